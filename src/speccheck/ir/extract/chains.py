"""Find bare instructions joined by arrows, as RFCs write a rewrite."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from speccheck.ir.entities import NAME
from speccheck.ir.extract.outline import ARROW, FENCE
from speccheck.ir.pair import Line

_TYPE = r"(?:i\d+\b|half\b|bfloat\b|float\b|double\b|fp128\b|ptr\b|void\b|[<\[](?:\d+|vscale) x |\{ ?i\d)"
_ARROW = re.compile(r"(?<![^\s`])(?:={1,3}|-{1,3})>(?![^\s`])")
_INSTRUCTION = re.compile(
    rf"""\s*+(?: %{NAME}\s*=\s*\S | ret\s+{_TYPE} | br\s+(?:label|i1)\s | unreachable\s*$ | \]\s*$
    | i\d+\s+-?\w+\s*,\s*label\s
    | (?:[a-z_]+\s+){{1,8}}{_TYPE}(?:[^%@]{{0,40}}[%@][-\w$.]+\s*(?:[,(]|to\s|$)|\s+-?\d[\w.+]*\s*,) )""",
    re.VERBOSE,
)
_VALUE = re.compile(rf"\s*(?:{_TYPE}.*|%{NAME}|-?\d[\w.+]*|poison|undef|true|false|zeroinitializer|nan|-?inf)\s*")
_LABEL = re.compile(r"\s*([-\w$.]+):\s*")
_USED_NAME = re.compile(r"%([-\w$.]+)")
_REMARK = re.compile(rf"(?<=\s)\((?!{_TYPE})[A-Za-z]+[\s)][^()]*+\)?\s*$")
_CONDITION = r"(?:Pre|Precondition|(?:only )?(?:iff?|when)|where|provided|assuming|unless)\b"
_PRECONDITION = re.compile(rf"\s*{_CONDITION}", re.IGNORECASE)
_CONDITIONAL_REMARK = re.compile(rf"\s\({_CONDITION}[^()]*%", re.IGNORECASE)
_BULLET = re.compile(r"\s*+(?:[-*+\u2022]|\d+[.)])\s")
_ASSIGNMENT = re.compile(rf"(%{NAME})\s*=\s*(?:[a-z_]+\s+){{1,8}}{_TYPE}")
_UNCLEAR = "blank lines leave it unclear where one rewrite ends"
_END = "\n"
"""A piece that ends a chain."""
_HAS_PRECONDITION = "it has a precondition, which is not IR"


@dataclass(slots=True)
class Chain:
    """With one step, it is only instructions outside any function."""

    steps: list[list[Line]] = field(default_factory=lambda: [[]])
    problem: str | None = None


def find_chains(lines: Sequence[Line]) -> list[Chain]:
    branches = (text for _, text in lines if "label" in text or "[" in text)
    labels = {"entry", *(name for text in branches for name in _USED_NAME.findall(text))}
    conditional = {number for number, text in lines if _CONDITIONAL_REMARK.search(text.partition(";")[0])}
    chains = []
    chain = Chain()
    # Where, in the last step, a blank line stood before something other than a label.
    gaps: list[int] = []
    blank = False
    previous = ""
    for number, piece in _pieces(lines):
        step = chain.steps[-1]
        if piece is None:
            if gaps and len(chain.steps) > 1:
                # What lies between two arrows is one rewrite's end and the next one's start.
                problem = _UNCLEAR if len(gaps) > 1 else None
                chain.steps[-1], chain.problem = step[: gaps[0]], chain.problem or problem
                chains.append(chain)
                chain = Chain([step[gaps[0] :]], problem)
            if step:
                chain.steps.append([])
            gaps, blank = [], False
            continue
        label = _LABEL.fullmatch(piece)
        if not piece:
            blank = True
        elif piece == _END:
            # An arrow may stand between two fences.
            if step:
                chains.append(_ended(chain, gaps))
                chain, gaps, previous = Chain(), [], ""
        elif (label and label[1] in labels) or _INSTRUCTION.match(piece) or _is_last_value(chain, piece):
            if not step and len(chain.steps) == 1 and previous.lstrip().startswith("Pre:"):
                chain.problem = _HAS_PRECONDITION
            if number in conditional:
                chain.problem = _HAS_PRECONDITION
            if blank and step and not label:
                gaps.append(len(step))
            step.append((number, piece))
            blank = False
        elif not label or step:
            if step and not blank and _PRECONDITION.match(piece):
                chain.problem = _HAS_PRECONDITION
            chains.append(_ended(chain, gaps))
            chain, gaps, previous = Chain(), [], piece
    chains.append(_ended(chain, gaps))
    for chain in chains:
        chain.steps = [step for step in chain.steps if step]
    chains = [chain for chain in chains if any(not _LABEL.fullmatch(text) for step in chain.steps for _, text in step)]
    _mark_broken(chains, {number for number, text in lines if text.strip() and not FENCE.match(text)})
    _mark_unread(chains, lines)
    return chains


def _ended(chain: Chain, gaps: Sequence[int]) -> Chain:
    """After a blank line, values that do not use the one before it may be of no rewrite, and would be its result."""
    step = [text.lstrip() for _, text in chain.steps[-1]]
    if len(chain.steps) == 1 or any(text.startswith("ret ") for text in step):
        return chain
    last_use = {name: index for index, text in enumerate(step) for name in _USED_NAME.findall(text)}
    last_value = max((index for index, text in enumerate(step) if "=" in text), default=0)
    for gap in gaps:
        value = _USED_NAME.match(step[gap - 1])
        if value and last_use[value[1]] < gap <= last_value:
            chain.problem = chain.problem or _UNCLEAR
    return chain


def _mark_unread(chains: Sequence[Chain], lines: Sequence[Line]) -> None:
    """An instruction in the sentence that leads to a rewrite, or after a `;` in it, is not read as part of it."""
    written = [line for line in lines if line[1].strip() and not FENCE.match(line[1])]
    numbers = [number for number, _ in written]
    owners = {number: chain for chain in chains if len(chain.steps) > 1 for step in chain.steps for number, _ in step}
    for chain in (each for each in chains if len(each.steps) > 1):
        code = " ".join(text for step in chain.steps for _, text in step)
        used, defined = set(_USED_NAME.findall(code)), set(_ASSIGNMENT.findall(code))
        start, end = bisect_left(numbers, chain.steps[0][0][0]), bisect_right(numbers, chain.steps[-1][-1][0])
        for number, text in written[max(start - 1, 0) : end]:
            for name in _ASSIGNMENT.findall(text) if owners.get(number, chain) is chain else ():
                if name not in defined and (name[1:] in used or number in owners):
                    problem = f"the definition of {name} on line {number} is not among its instructions"
                    chain.problem = chain.problem or problem


def _mark_broken(chains: Sequence[Chain], written: Container[int]) -> None:
    """Instructions that only an odd line, such as `...`, parts from a rewrite may be some of it."""
    for before, after in pairwise(chains):
        between = range(before.steps[-1][-1][0] + 1, after.steps[0][0][0])
        if between and 1 in (len(before.steps), len(after.steps)) and all(number in written for number in between):
            for chain in (before, after):
                chain.problem = chain.problem or f"line {between[0]} is among its instructions, but is none"


def _is_last_value(chain: Chain, piece: str) -> bool:
    return len(chain.steps) > 1 and not chain.steps[-1] and _VALUE.fullmatch(piece) is not None


def _pieces(lines: Sequence[Line]) -> Iterator[tuple[int, str | None]]:
    """The stretches of each line between its arrows, without comments and remarks, and None for each arrow.

    A fence ends a chain, and so does a line that is a whole rewrite when the next is one too.
    """
    was_whole = fenced = False
    for number, text in lines:
        if FENCE.match(text) or not text.strip():
            fenced = fenced or bool(text.strip())
            yield number, ""
            continue
        code = "=>" if ARROW.fullmatch(text) else text.partition(";")[0].partition("//")[0]
        if (bullet := _BULLET.match(code)) and _ARROW.search(code):
            code = " " * bullet.end() + code[bullet.end() :]
        pieces = [_REMARK.sub("", piece.replace("`", " ")).rstrip() for piece in _ARROW.split(code)]
        is_whole = len(pieces) > 1 and all(pieces)
        if pieces[0] and (fenced or (was_whole and is_whole)):
            yield number, _END
        was_whole, fenced = is_whole, fenced and not any(pieces) and len(pieces) == 1
        for index, piece in enumerate(pieces):
            if index:
                yield number, None
            if piece:
                yield number, piece
