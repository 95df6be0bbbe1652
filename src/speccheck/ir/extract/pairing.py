"""Decide which functions are the source and the target of one rewrite."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Container, Iterator, Sequence
from itertools import groupby, pairwise

from speccheck.ir.extract.outline import UNNAMED, Definition

Couple = tuple[Definition, Definition]
_SOURCE, _TARGET = "src", "tgt"


def partner_name(name: str) -> str | None:
    """`tgt2` for `src2`, `fold_src` for `fold_tgt`, `_Z3tgti` for `_Z3srci`."""
    at = _role_at(name)
    if at is None:
        return None
    return name[:at] + (_TARGET if name.startswith(_SOURCE, at) else _SOURCE) + name[at + len(_SOURCE) :]


def _role_at(name: str) -> int | None:
    """Where the name says which side it is: at its start, at its end, or once and after no letter."""
    roles = (_SOURCE, _TARGET)
    if name.startswith(roles):
        return 0
    if name.endswith(roles):
        return len(name) - len(_SOURCE)
    if name.count(_SOURCE) + name.count(_TARGET) != 1:
        return None
    at = max(map(name.find, roles))
    return None if name[at - 1].isalpha() else at


def by_name(definitions: Sequence[Definition]) -> dict[str, list[Definition]]:
    named: dict[str, list[Definition]] = {}
    for definition in definitions:
        if definition.name != UNNAMED:
            named.setdefault(definition.name, []).append(definition)
    return named


def couple(definitions: Sequence[Definition]) -> list[Couple]:
    """By arrows, then by `src` and `tgt`, then by one name.

    Cut-off functions take part, so that their partners are not given to another.
    """
    couples = list(_by_arrows(definitions))
    taken = {definition for both in couples for definition in both}
    named = by_name([definition for definition in definitions if definition not in taken])
    for name, group in named.items():
        partner = partner_name(name)
        if partner is None or partner not in named:
            couples.extend((group[0], later) for later in group[1:])
        elif name.startswith(_SOURCE, _role_at(name)):
            couples.extend(_match(group, named[partner]))
    return couples


def _by_arrows(definitions: Sequence[Definition]) -> Iterator[Couple]:
    # The functions that stand together, in one fence or module and with no arrow among them.
    runs: list[list[Definition]] = []
    for definition in definitions:
        if definition.after_arrow or not runs or runs[-1][-1].position[:2] != definition.position[:2]:
            runs.append([])
        runs[-1].append(definition)
    first = last = None
    for index, (left, right) in enumerate(pairwise(runs)):
        before, after = left[-1], right[0]
        if not after.after_arrow:
            continue
        # A function that another arrow joins is spoken for.
        goes_on = index + 2 < len(runs) and runs[index + 2][0].after_arrow
        others = left[before is not left[0] and left[0] is last : -1], right[1 : -1 if goes_on else None]
        if _joins_modules(before, after, *({each.name for each in side} for side in others)):
            continue
        first = first if first and last is before and first.name == before.name == after.name else before
        last = after
        yield first, after


def _joins_modules(before: Definition, after: Definition, earlier: Container[str], later: Container[str]) -> bool:
    """Whether the functions next to an arrow have their counterparts further from it."""
    if after.name in (before.name, partner_name(before.name)):
        return False
    return any(
        name in side
        for definition, side in ((after, earlier), (before, later))
        for name in (definition.name, partner_name(definition.name))
        if name
    )


def _match(sources: Sequence[Definition], targets: Sequence[Definition]) -> Iterator[Couple]:
    """A thread may hold several proofs that are all called `src` and `tgt`."""
    source_lines = [source.position.line for source in sources]
    before = [bisect_left(source_lines, target.position.line) for target in targets]
    in_two_runs = len(set(before)) == 1
    targets_lead = before == list(range(len(targets)))
    if len(sources) == len(targets) and (in_two_runs or targets_lead):
        yield from zip(sources, targets, strict=True)
        return
    taken = 0
    for count, run in groupby(zip(before, targets, strict=True), lambda each: each[0]):
        ours, theirs = sources[taken:count], [target for _, target in run]
        if len(ours) != len(theirs):
            ours = [sources[max(count - 1, 0)]] * len(theirs)
        yield from zip(ours, theirs, strict=True)
        taken = count
