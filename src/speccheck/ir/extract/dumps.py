"""What a pair needs and `opt` leaves out, when it prints a function without its module."""

from __future__ import annotations

import re

from speccheck.ir.entities import NAME, entity_name
from speccheck.ir.pair import Snippet

_CALL = re.compile(rf"^[^;@]*(@(?!llvm\.){NAME})\(.*?(#\d+)?(?:,\s*![^#]*)?$")


def hidden_callee(source: Snippet, target: Snippet) -> str | None:
    """A callee whose attributes are not shown, though they may be why the two sides differ."""
    (ours, our_groups), (theirs, their_groups) = _calls(source), _calls(target)
    for callee in dict.fromkeys(name for name, _ in (*ours, *theirs)):
        before, after = ([known for name, known in calls if name == callee] for calls in (ours, theirs))
        if (len(before) != len(after) and not all(before + after)) or callee in our_groups - their_groups:
            return callee
    return None


def _calls(side: Snippet) -> tuple[list[tuple[str, bool]], set[str]]:
    """Each callee with whether all that is said of the call is shown, and those called with a group that is."""
    shown = {entity_name(text) for _, text in side.context}
    calls = [match.groups() for _, text in side.lines[1:] if (match := _CALL.match(text))]
    known = [(callee, callee in shown and (not group or group in shown)) for callee, group in calls]
    return known, {callee for callee, group in calls if group and group in shown}
