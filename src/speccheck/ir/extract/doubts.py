"""What a log or an excerpt leaves out, though a verdict may hang on it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from speccheck.ir.entities import NAME, entity_name
from speccheck.ir.pair import Line, Pair, Snippet

CONDITION = re.compile(r"[\s*_]*(?:Pre|Preconditions?|Requires|Assume|Assuming|Given)[*_]*\s*:[*_]*", re.IGNORECASE)

_CALL = re.compile(rf"[^;@]*\bcall\b[^;@]*(@(?!llvm\.){NAME})\(")
_LOCAL_VARIABLE = re.compile(rf"\s*(@{NAME})\s*=\s*(?:internal|private)\s+(?:\w+(?:\([^()]*\))?\s+)*?global\b")
_SIX_DECIMALS = re.compile(r'"[^"\n]*"|;.*|(?<![\w.%@])(\d+\.\d{6})(?![\w.])')
_ALIVE2_LABEL = re.compile(r"\s*(?:#\w+|%[-\w$.#]+):")
_CORRECT, _INCORRECT = "Transformation seems to be correct", "Transformation doesn't verify"
_UNDECIDED = re.compile(r"not unsound|ERROR: (?:Timeout|SMT Error|Out of memory|program doesn't type|Couldn't prove)")
# From these sizes on, the values of a type are so far apart that six decimals name only one.
_EXACT_FLOAT, _EXACT_DOUBLE = 2**4, 2**33


def with_unseen_callees(pair: Pair) -> Pair:
    """An excerpt lacks its declarations. Their attributes may bound a value, end a run, or let a call move or go."""
    for side in (pair.source, pair.target):
        shown = {entity_name(text) for _, text in side.context}
        for _, text in side.lines:
            if (call := _CALL.match(text)) and call[1] not in shown:
                return replace(pair, refutation_doubt=f"the unseen declaration of {call[1]}")
    return pair


def is_local(header: str) -> bool:
    """Whether only its own module can call the function that this line defines."""
    return not {"internal", "private"}.isdisjoint(header.split()[:2])


def with_unseen_callers(pair: Pair) -> Pair:
    """A pass over the whole module, such as IPSCCP, may fit a local function to all of its calls."""
    if pair.source.name != pair.target.name or not is_local(pair.source.lines[0][1]):
        return pair
    return replace(pair, refutation_doubt=f"what the callers of the local @{pair.source.name} pass and use")


def with_unseen_users(pair: Pair) -> Pair:
    """The rest of the module may show what a local variable holds, or that no pointer or callee can reach it."""
    for _, text in () if pair.refutation_doubt else pair.source.context:
        if variable := _LOCAL_VARIABLE.match(text):
            return replace(pair, refutation_doubt=f"what the rest of the module does with {variable[1]}")
    return pair


def with_remarks(pair: Pair, near: Sequence[Line], below: Sequence[Line], *, has_arrow: bool) -> Pair:
    """The doubts that come of the text `near` a pair, which may state its condition, and of that `below` its target."""
    if stated := next((number for number, text in near if CONDITION.match(text)), None):
        pair = replace(pair, refutation_doubt=f"the condition on line {stated}")
    said = next((each for _, text in below[:1] for each in (_CORRECT, _INCORRECT) if each in text), None)
    sides = (pair.source, pair.target)
    is_log = (has_arrow and bool(said)) or any(_ALIVE2_LABEL.match(text) for side in sides for _, text in side.lines)
    if said == _INCORRECT and any(_UNDECIDED.search(text) for _, text in below[:2]):
        # Alive2 has the same headline for a check that it gave up.
        said = None
    if is_log:
        pair = replace(pair, source=replace(sides[0], header_shown=False), target=replace(sides[1], header_shown=False))
    if (is_log or has_arrow) and (constant := _rounded(pair.source) or _rounded(pair.target)):
        # Alive2 checked the exact constants, so its own verdict vouches for the same one of ours.
        doubt = f"Alive2's rounding of a constant to {constant} in its log"
        pair = replace(
            pair,
            proof_doubt="" if said == _CORRECT else doubt,
            refutation_doubt=pair.refutation_doubt if said == _INCORRECT else doubt,
        )
    return pair


def _rounded(side: Snippet) -> str | None:
    text = side.text
    exact = _EXACT_DOUBLE if "double" in text else _EXACT_FLOAT
    return next((each for each in _SIX_DECIMALS.findall(text) if each and float(each) < exact), None)
