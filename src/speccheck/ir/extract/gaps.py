"""Decide whether CHECK lines that pass over some of the output still make up one whole function."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from speccheck.ir.entities import NAME
from speccheck.ir.extract.captures import Incomplete
from speccheck.ir.extract.lines import without_comment
from speccheck.ir.extract.outline import Definition
from speccheck.ir.pair import Line

ENDS_BLOCK = re.compile(
    r"(?:ret|br|unreachable|resume|indirectbr)\b|\]|switch\s.*\[(?:\s*|\s*i\d.*[^\]]|\s*i\d.*\]\s+)\]|.*\bunwind label "
)

_GLOBAL = re.compile(rf"@{NAME}(?=\s*\()")
_ACCESS = re.compile(r"(?<!\S)(store|fence|volatile|atomic|atomicrmw|cmpxchg)\s")
_YIELDS = re.compile(rf"%{NAME}\s*=")


def check_gaps(definition: Definition, body: Sequence[Line], gap: int) -> None:
    """A value that the lines use cannot hide in a gap, or it would be undefined. A block or an effect could."""
    ours = [code for _, text in definition.lines[len(definition.header) :] if (code := without_comment(text).strip())]
    theirs = [text for _, text in body]
    if _blocks(theirs) < _blocks(ours):
        raise Incomplete(f"blocks may be missing before line {gap}")
    if missing := _effects(ours) - _effects(theirs):
        raise Incomplete(f"`{next(iter(missing))}` may be missing before line {gap}")


def _blocks(lines: Sequence[str]) -> int:
    return sum(ENDS_BLOCK.match(text) is not None for text in lines)


def _effects(lines: Sequence[str]) -> Counter[str]:
    """Each callee, unless it is an intrinsic whose value is named, and each access that is made for its effect."""
    callees = (
        callee
        for text in lines
        for callee in _GLOBAL.findall(text)
        if not callee.startswith("@llvm.dbg.") and not (callee.startswith("@llvm.") and _YIELDS.match(text))
    )
    return Counter([*callees, *(word for text in lines for word in _ACCESS.findall(text))])
