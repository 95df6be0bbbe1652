"""How much of the LangRef the semantics cover, and where each definition's section is."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from functools import cache
from itertools import groupby
from typing import Literal, get_args

from speccheck import shipped
from speccheck.checks.langref.document import Section, html_id
from speccheck.model.catalogue.column import documents_in, shipped_source
from speccheck.model.semantics.model import Model
from speccheck.model.yamlfile import fields_of, string_of, texts_of
from speccheck.record import record

LANGREF = "https://releases.llvm.org/22.1.0/docs/LangRef.html"
SECTIONS = shipped.SPEC / "langref" / "sections.yaml"

Status = Literal["modelled", "approximated", "partly modelled", "not yet"]
STATUSES: tuple[Status, ...] = get_args(Status)

_APPROXIMATED = re.compile(r"""\bapproximated\(.*?["'](\w+)["']""")
_UNKNOWN = re.compile(r"\bunknown\(")


@record
class Entry:
    """The LangRef's section on one instruction or intrinsic, or on a few."""

    names: tuple[str, ...]
    anchor: str
    group: str

    @property
    def url(self) -> str:
        return langref_url(self.anchor)


@record
class Covered:
    entry: Entry
    status: Status
    definitions: tuple[str, ...]
    """Those of its names that the semantics define."""
    reason: str = ""
    """What is approximated, or why the rest is missing."""


@record
class Coverage:
    sections: tuple[Covered, ...]
    """In the LangRef's order."""
    approximated_flags: tuple[str, ...]
    """Flags that are read, and on whose effect no verdict may rest."""

    @property
    def totals(self) -> dict[Status, int]:
        return {status: len(self.having(status)) for status in STATUSES}

    @property
    def reasons(self) -> dict[str, int]:
        """How many sections are not yet modelled for each reason, the commonest first."""
        return dict(Counter(section.reason for section in self.having("not yet")).most_common())

    def having(self, status: Status) -> list[Covered]:
        return [section for section in self.sections if section.status == status]


def langref_url(anchor: str) -> str:
    """For a definition's `langref`, which is a label or the id of a heading."""
    return f"{LANGREF}#{html_id(anchor)}" if html_id(anchor) else LANGREF


def entries_of(sections: Iterable[Section]) -> list[Entry]:
    """Each with the anchor of its own heading, since some have no label and a few labels are misplaced."""
    return [Entry(each.names, html_id(each.title), each.group.replace("`", "")) for each in sections if each.names]


def entries_yaml(entries: Sequence[Entry]) -> str:
    """The text of `spec/langref/sections.yaml`."""
    lines = [
        "# LangRef 22's sections on instructions and intrinsics: group, anchor, names. Written by bench/sections.py."
    ]
    for group, members in groupby(entries, lambda entry: entry.group):
        lines += ["", f"{json.dumps(group)}:", *(f"  {each.anchor}: [{', '.join(each.names)}]" for each in members)]
    return "\n".join(lines) + "\n"


@cache
def shipped_entries() -> tuple[Entry, ...]:
    (document,) = documents_in(shipped_source(SECTIONS))
    return tuple(
        Entry(tuple(name.value for name in texts_of(names, anchor)), anchor, group)
        for group, members in document.values.items()
        for anchor, names in fields_of(members, group).values.items()
    )


@cache
def _reasons() -> list[tuple[str, str]]:
    (document,) = documents_in(shipped_source(SECTIONS.with_name("reasons.yaml")))
    return [(text.value, reason) for reason, node in document.values.items() for text in texts_of(node, reason)]


def reason_for(entry: Entry) -> str:
    """Why a section has no definition. A pattern for its name comes before one for its group."""
    # A patch seldom shows the group.
    groups = (each.group for each in shipped_entries() if each.names == entry.names)
    subjects = (*entry.names, *groups, entry.group)
    found = (reason for each in subjects for pattern, reason in _reasons() if fnmatchcase(each, pattern))
    return next(found, "not written yet")


def _approximation(model: Model, name: str) -> str:
    """How the value of a definition rests on an unknown function, if it does."""
    for part in (name, *sorted(model.uses(name))):
        if any(_UNKNOWN.search(str(clause)) for clause in model.clauses(part).values()):
            return "its value is an unknown function" if part == name else f"`{part}` leaves some values unknown"
    return ""


def cover(entry: Entry, model: Model) -> Covered:
    defined = tuple(name for name in entry.names if model.kinds.get(name) == "instruction")
    if len(defined) < len(entry.names):
        return Covered(entry, "partly modelled" if defined else "not yet", defined, reason_for(entry))
    if any(model.tree[name].get("opaque") for name in defined):
        return Covered(entry, "approximated", defined, "it is an opaque call")
    approximation = next(filter(None, (_approximation(model, name) for name in defined)), "")
    return Covered(entry, "approximated" if approximation else "modelled", defined, approximation)


def coverage(model: Model) -> Coverage:
    flags = (flag for clause in model.clauses().values() for flag in _APPROXIMATED.findall(str(clause)))
    return Coverage(tuple(cover(entry, model) for entry in shipped_entries()), tuple(dict.fromkeys(flags)))


def anchor_of(model: Model, name: str) -> str:
    """The `langref` of any entry of the semantics, or nothing."""
    return string_of(model.tree[name].get("langref"), "`langref`")
