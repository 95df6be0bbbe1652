"""Find bare instructions joined by arrows, as RFCs and Alive write a rewrite.

The text is cut into paragraphs. A paragraph that holds an instruction is code as a whole, so that no line is lost.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from speccheck.ir.entities import NAME
from speccheck.ir.extract.doubts import CONDITION
from speccheck.ir.extract.extent import INSTRUCTION, TYPE
from speccheck.ir.extract.outline import ARROW, FENCE
from speccheck.ir.pair import Line

_ARROW = re.compile(r"(?<![^\s`])(?:={1,3}|-{1,3})>(?![^\s`])")
_CODE = re.compile(r'(?:"[^"]*"|(?!//)[^;])*')
_VALUE = re.compile(rf"\s*(?:{TYPE}.*|%{NAME}|-?\d[\w.+]*|poison|undef|true|false|zeroinitializer|nan|-?inf|C\d*)\s*")
_OPENING_FENCE = re.compile(r"^\s*[`~]+\w*")
_LABEL = re.compile(rf"\s*{NAME}:\s*")
_TITLE = re.compile(r"\s*Name:(.*)")
_SENTENCE = re.compile(r"\s*(?!C\w*\s*=)(?:[A-Z(#*]|[.<]\.\.|…|<snip)")
_REMARK = re.compile(rf"(?<=\s)\((?!{TYPE})[a-z]{{2,}}(?:\s[^()]*+)?\)$")
_BULLET = re.compile(r"\s*+(?:[-*+\u2022]|\d+[.)])\s")
_LOCAL = re.compile(rf"%{NAME}")
_RESULT = re.compile(rf"\s*(%{NAME})\s*=")
_ASSIGNMENT = re.compile(rf"(%{NAME})\s*=\s*(?:[a-z_]+\s+){{1,8}}{TYPE}")
_GENERIC = re.compile(
    rf"""(?:[^"]*[\s(,~-])?C[0-9A-Z]?\w{{0,2}}(?![\w:])  # a symbolic constant
    | (?!.*{TYPE})\s*%{NAME}\s*=\s*(?:[a-z_]+\s+)+[-%\d(~]  # an instruction with no type
    | .*=\s*\w+\s+i1\s+\S+,\s*\S+,\s*\S+$  # a choice between two values with no type""",
    re.VERBOSE,
)
_NO_VALUE = re.compile(r"\s*(?:store|fence|(?:\w+\s+)?call\s+void)\b")
_UNCLEAR = "blank lines leave it unclear where this rewrite ends: remove them, or put each rewrite in a fence"
_TO, _GAP = "=>", ""
"""The pieces that stand for an arrow and for a blank line."""


@dataclass(slots=True)
class Chain:
    """With one step, it is only instructions outside any function."""

    steps: list[list[Line]] = field(default_factory=list)
    name: str = ""
    precondition: list[Line] = field(default_factory=list)
    fault: Line | None = None
    """The line at which it cannot be read, and why."""

    @property
    def is_generic(self) -> bool:
        """Whether it is in Alive's language, and not IR."""
        return bool(self.precondition) or any(_GENERIC.match(text) for step in self.steps for _, text in step)

    def refuse(self, number: int, cause: str) -> None:
        self.fault = self.fault or (number, cause)


def find_chains(lines: Sequence[Line]) -> list[Chain]:
    chains = [chain for run in _runs(lines) for chain in _chains(run)]
    texts = dict(lines)
    previous_end = 0
    for index, chain in enumerate(chains):
        if chain.precondition and len(chain.steps) < 2:
            for neighbour in chains[max(index - 1, 0) : index + 2]:
                neighbour.refuse(chain.precondition[0][0], "this condition is of no rewrite: put it just above its own")
        elif len(chain.steps) > 1:
            end = chain.steps[-1][-1][0] + 1
            _check_lines(chain, [(number, texts.get(number, "")) for number in range(previous_end, end)])
            _keep_root(chain)
            previous_end = end
    return [chain for chain in chains if chain.steps]


def _paragraphs(lines: Sequence[Line]) -> Iterator[tuple[list[Line], bool]]:
    """Each as the stretches between its arrows and a `_TO` for each arrow, and whether it surely starts afresh."""
    paragraph: list[Line] = []
    apart = was_whole = False
    for number, text in [*lines, (0, "")]:
        code = _TO if ARROW.fullmatch(text) else next(_CODE.finditer(text))[0]
        if (bullet := _BULLET.match(code)) and _ARROW.search(code):
            code = " " * bullet.end() + code[bullet.end() :]
        if is_fence := FENCE.match(text) is not None:
            code = _OPENING_FENCE.sub(lambda fence: " " * len(fence[0]), code)
            code = code if INSTRUCTION.match(code) else ""
        parts = [code] if _TITLE.match(code) else [part.replace("`", " ").rstrip() for part in _ARROW.split(code)]
        # A list may have one whole rewrite on each line.
        is_whole = len(parts) > 1 and all(parts)
        starts = is_fence or (is_whole and was_whole) or _TITLE.match(code) is not None
        if starts or not text.strip():
            if paragraph:
                yield paragraph, apart
                paragraph, apart = [], False
            apart = apart or starts
        was_whole = is_whole
        for index, part in enumerate(parts):
            paragraph += [(number, piece) for piece in (_TO * bool(index), part) if piece]


def _runs(lines: Sequence[Line]) -> list[list[Line]]:
    """Paragraphs of code with no prose between them. A fence parts two, unless an arrow is next to it."""
    runs: list[list[Line]] = [[]]
    for paragraph, apart in _paragraphs(lines):
        run, pieces = runs[-1], [piece for _, piece in paragraph]
        has_heading = any(map(_is_heading, pieces))
        is_code = has_heading or any(map(INSTRUCTION.match, pieces))
        joined = pieces[0] == _TO or (bool(run) and run[-1][1] == _TO)
        if joined and not _TITLE.match(pieces[0]):
            if is_code or all(piece == _TO or _VALUE.fullmatch(piece) for piece in pieces[:2]):
                run += paragraph
            elif not all(map(_LABEL.fullmatch, pieces)):
                runs.append([])
        elif not is_code:
            runs.append([])
        elif (apart or _is_heading(pieces[0])) and any(INSTRUCTION.match(piece) for _, piece in run):
            runs.append(paragraph)
        else:
            run += [(paragraph[0][0], _GAP), *paragraph]
    return [run for run in runs if run]


def _is_heading(piece: str) -> bool:
    return bool(_TITLE.match(piece) or CONDITION.match(piece))


def _chains(run: list[Line]) -> Iterator[Chain]:
    chain = Chain()
    start = _read_heading(chain, run)
    stretches = [list(group) for is_arrow, group in groupby(run[start:], lambda each: each[1] == _TO) if not is_arrow]
    for index, stretch in enumerate(stretches):
        first, *others = _split_at_gaps(stretch)
        if others and 0 < index < len(stretches) - 1:
            # What lies between two arrows is one rewrite's end and the next one's start.
            chain.steps.append(first)
            following = Chain([[line for each in others for line in each]])
            for each in (chain, following) if len(others) > 1 else ():
                each.refuse(others[0][0][0], _UNCLEAR)
            yield chain
            chain = following
            continue
        step = [line for each in (first, *others) for line in each]
        # What follows a blank line would be the result, though it may be of no rewrite.
        for before, after in zip([first, *others], others if index else (), strict=False):
            value, later = (
                _RESULT.match(before[-1][1]),
                " ".join(text for number, text in step if number >= after[0][0]),
            )
            if value and value[1] not in _LOCAL.findall(later) and not re.search(r"\bret\s", later):
                chain.refuse(after[0][0], _UNCLEAR)
        chain.steps.append(step)
    if chain.steps and run[-1][1] == _TO:
        chain.steps.append([run[-1]])
        chain.refuse(run[-1][0], "no instruction or value follows this arrow")
    yield chain


def _read_heading(chain: Chain, run: Sequence[Line]) -> int:
    """Take the `Name:` and `Pre:` lines, and say how many pieces they are. A condition may go on over lines."""
    for index, (number, piece) in enumerate(run):
        if title := _TITLE.match(piece):
            chain.name = title[1].strip()
        elif start := CONDITION.match(piece):
            joint = "&&" * bool(chain.precondition)
            chain.precondition.append((number, joint.ljust(start.end()) + piece[start.end() :]))
        elif piece and chain.precondition and piece != _TO and not _starts_code(piece):
            chain.precondition.append((number, piece))
        elif piece:
            return index
    return len(run)


def _starts_code(piece: str) -> bool:
    return bool(INSTRUCTION.match(piece.replace("==", "?")) or _LABEL.fullmatch(piece))


def _split_at_gaps(stretch: Sequence[Line]) -> list[list[Line]]:
    """A blank line before a label is no gap."""
    parts: list[list[Line]] = []
    for is_gap, group in groupby(stretch, lambda each: each[1] == _GAP):
        lines = list(group)
        if not is_gap and parts and _LABEL.fullmatch(lines[0][1]):
            parts[-1] += lines
        elif not is_gap:
            parts.append(lines)
    return parts


def _check_lines(chain: Chain, since_last: Sequence[Line]) -> None:
    """The reader refuses what is no instruction. These are the faults that it would miss, or explain badly."""
    own = [line for step in chain.steps for line in step]
    for number, piece in own:
        if _is_heading(piece) or (_SENTENCE.match(piece) and not _LABEL.fullmatch(piece)):
            cure = "move it above the source" if _is_heading(piece) else "put `;` before it, or a blank line between"
            chain.refuse(number, f"this line touches a rewrite, but is no instruction: {cure}")
        elif remark := _REMARK.search(piece):
            chain.refuse(
                number, f"`{remark[0]}` is not IR: write it as IR, or put `;` before it if it is only a remark"
            )
    used = {name for _, piece in own for name in _LOCAL.findall(piece)}
    defined = {match[1] for _, piece in own if (match := _RESULT.match(piece))}
    numbers = {number for number, _ in own}
    for number, text in since_last:
        for name in _ASSIGNMENT.findall(text) if not text.lstrip().startswith(";") else ():
            if name not in defined and (name in used or number in numbers):
                chain.refuse(number, f"this definition of {name} is not among the instructions of the rewrite")


def _keep_root(chain: Chain) -> None:
    """The result is the source's last value. If the target defines that name, that is its result too."""
    for source, target in zip(chain.steps, chain.steps[1:], strict=False):
        ours, theirs = ([text for _, text in step if not _NO_VALUE.match(text)] or [""] for step in (source, target))
        root = _LOCAL.match(ours[-1].strip())
        at = [index for index, text in enumerate(theirs) if root and (m := _RESULT.match(text)) and m[1] == root[0]]
        if root and at and (later := theirs[at[0] + 1 :]) and _RESULT.match(later[-1]):
            if root[0] in _LOCAL.findall(" ".join(later)):
                chain.refuse(target[-1][0], f"the result may be {root[0]}, as in the source, or this: add a `ret`")
            target.append((target[-1][0], root[0]))
