"""A function and its context as a module that LLVM can read."""

from __future__ import annotations

import re

from speccheck.ir import words
from speccheck.ir.entities import NAME, entity_name
from speccheck.ir.pair import Snippet

_ATTACHMENT = re.compile(r",?\s*!([A-Za-z][\w.]*)\s+(!\d+)")
_NODE = re.compile(r"!\d+")
_DEBUG_NODE = re.compile(r"(\s*!\d+\s*=\s*)(?:distinct\s+)?!DI.*", re.DOTALL)
_COMDAT = re.compile(rf"(?<=\s)comdat(?:\s*\(\${NAME}\))?(?=[\s{{])")
_DEFINE = re.compile(rf"\s*define\s+(?:(?:{'|'.join(sorted(words.LINKAGE[0]))})\s+)?")
_BODY = re.compile(r"(?:\s(?:personality|prefix|prologue)\s.*)?\{\s*$", re.DOTALL)


def standalone(snippet: Snippet) -> str:
    """A context lacks the debug information, the comdats and the bodies of callees, so nothing may refer to them."""
    entities: list[str] = []
    for _, text in snippet.context:
        if entity_name(text) or not entities:
            entities.append(text)
        else:
            entities[-1] += " " + text
    shown = {entity_name(text) for text in entities}
    lines = [
        *(_declared(text) for text in entities if "@llvm.dbg." not in text),
        *(text for _, text in snippet.lines if "@llvm.dbg." not in text and not text.lstrip().startswith("#dbg_")),
    ]

    def attachment(match: re.Match[str]) -> str:
        return match[0] if match[2] in shown and match[1] not in words.INERT_METADATA else ""

    module = _COMDAT.sub("", _ATTACHMENT.sub(attachment, "".join(f"{text}\n" for text in lines)))
    return module + "".join(f"{node} = !{{}}\n" for node in sorted(set(_NODE.findall(module)) - shown))


def _declared(text: str) -> str:
    if match := _DEFINE.match(text):
        return "declare " + _BODY.sub("", _ATTACHMENT.sub("", text[match.end() :]))
    return _DEBUG_NODE.sub(r"\1!{}", text)
