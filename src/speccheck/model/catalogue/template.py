"""The text of a new wording."""

from __future__ import annotations

import re
from string import Template

from speccheck import shipped
from speccheck.errors import InputError, nearest
from speccheck.model.catalogue.collection import shipped_catalogue
from speccheck.model.catalogue.column import BASELINE, documents_in
from speccheck.model.semantics.formats import CURRENT
from speccheck.model.semantics.wording import NAME

_TEMPLATE = shipped.SPEC / "new-wording.template"
_COPIED = (
    "# This began as a copy of {}. Change its text and its edits, then run `speccheck check` on this file.\n"
    "# `speccheck show NAME` lists the clause paths of a definition.\n"
)


def new_wording(name: str, *, question: str | None = None, like: str | None = None, base: str = BASELINE) -> str:
    """A commented example, or a copy of the shipped wording `like`."""
    catalogue = shipped_catalogue()
    if not NAME.fullmatch(name):
        raise InputError(f"`{name}` cannot name a wording: use letters, digits, `-`, `_` and `.`")
    if name == BASELINE or name in catalogue.wordings:
        raise InputError(f"`{name}` is a shipped wording: pick another name, and pass `--from {name}` to start from it")
    for given, known, what in (
        (question, catalogue.questions, "question"),
        (like, catalogue.wordings, "wording"),
        (base, [BASELINE, *catalogue.wordings], "wording"),
    ):
        if given is not None and given not in known:
            hint = nearest(given, known) or f"; `speccheck list {what}s` names them"
            raise InputError(f"there is no shipped {what} `{given}`{hint}")
    if like is None:
        line = f"question: {question}" if question else "# question: select-fast-math-scope"
        template = Template(_TEMPLATE.read_text(encoding="utf-8"))
        return template.safe_substitute(name=name, question=line, base=base, format=CURRENT)
    first, *others = documents_in(catalogue.wording_sources[like])
    text = "\n".join(first.span.lines[first.span.row : others[0].span.row - 1 if others else None])
    for key, value in {"wording": name, "status": "proposed", "question": question}.items():
        text = re.sub(rf"(?m)^{key}:.*", f"{key}: {value}", text) if value else text
    if base != BASELINE:
        text = re.sub(r"(?m)^wording:.*", rf"\g<0>\nbase: {base}", text)
    return _COPIED.format(like) + text.rstrip() + "\n"
