"""A function and its context as a module that LLVM can read."""

from __future__ import annotations

import re

from speccheck.ir import vocabulary
from speccheck.ir.entities import DATALAYOUT, NAME, TRIPLE, entity_name
from speccheck.ir.pair import Snippet
from speccheck.ir.parse.header import LINKAGES

# Each pattern takes strings first, so that nothing inside a name or a literal is changed.
_STRING = r'("[^"\n]*")'
_ATTACHMENT = re.compile(rf"{_STRING}|,?\s*![A-Za-z][\w.]*\s+(!\d+)")
_NODE = re.compile(rf"{_STRING}|(!\d+)")
_COMDAT = re.compile(rf"{_STRING}|(?<=\s)comdat(?:\s*\(\${NAME}\))?(?=[\s{{])")
_DEBUG_NODE = re.compile(r"(\s*!\d+\s*=\s*)(?:distinct\s+)?!DI.*", re.DOTALL)
_DEFINE = re.compile(rf"\s*define\s+(?:(?:{'|'.join(sorted(LINKAGES))})\s+)?")
_BODY = re.compile(r"(?:\s(?:personality|prefix|prologue)\s.*)?\{\s*$", re.DOTALL)


def standalone(snippet: Snippet) -> str:
    """A context lacks the debug information and the bodies of callees, so nothing may refer to them."""
    entities: list[str] = []
    for _, text in snippet.context:
        if entity_name(text) or not entities:
            entities.append(text)
        else:
            entities[-1] += "\n" + text
    targets = {entity_name(text): text.partition('"')[2].partition('"')[0] for text in entities}
    if DATALAYOUT not in targets and (layout := targets.get(TRIPLE) and vocabulary.layout_of_triple(targets[TRIPLE])):
        # The reader infers this from the triple, and llvmlite or an old `opt` would not.
        entities.append(f'target datalayout = "{layout}"')
    # LLVM wants the `target` lines first, and a type before a constant of that type.
    entities.sort(key=lambda text: not text.lstrip().startswith(("target", "%")))
    shown = {entity_name(text) for text in entities}
    lines = [
        *(_declared(text) for text in entities if "@llvm.dbg." not in text),
        *(text for _, text in snippet.lines if "@llvm.dbg." not in text and not text.lstrip().startswith("#dbg_")),
    ]
    module = "".join(f"{text}\n" for text in lines)
    module = _ATTACHMENT.sub(lambda match: match[0] if match[1] or match[2] in shown else "", module)
    missing = {node for _, node in _NODE.findall(module) if node} - shown
    return module + "".join(f"{node} = !{{}}\n" for node in sorted(missing))


def _declared(text: str) -> str:
    if match := _DEFINE.match(text):
        return "declare " + _BODY.sub("", _COMDAT.sub(r"\1", _ATTACHMENT.sub(r"\1", text[match.end() :])))
    return _DEBUG_NODE.sub(r"\1!{}", text)
