"""Decide which functions are the source and the target of one rewrite."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise

from speccheck.ir.extract.outline import UNNAMED, Definition

Couple = tuple[Definition, Definition]
_SOURCE, _TARGET = "src", "tgt"


def partner_name(name: str) -> str | None:
    """`tgt2` for `src2`, `fold_src` for `fold_tgt`."""
    for ours, theirs in ((_SOURCE, _TARGET), (_TARGET, _SOURCE)):
        if name.startswith(ours):
            return theirs + name.removeprefix(ours)
    for ours, theirs in ((_SOURCE, _TARGET), (_TARGET, _SOURCE)):
        if name.endswith(ours):
            return name.removesuffix(ours) + theirs
    return None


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
        elif name.startswith(_SOURCE) or (name.endswith(_SOURCE) and not name.startswith(_TARGET)):
            couples.extend(_match(group, named[partner]))
    return couples


def _by_arrows(definitions: Sequence[Definition]) -> Iterator[Couple]:
    first = None
    for before, after in pairwise(definitions):
        if not after.after_arrow:
            first = None
            continue
        first = first if first and first.name == before.name == after.name else before
        yield first, after


def _match(sources: Sequence[Definition], targets: Sequence[Definition]) -> Iterator[Couple]:
    """A thread may hold several proofs that are all called `src` and `tgt`."""
    source_lines = [source.position.line for source in sources]
    before = [bisect_left(source_lines, target.position.line) for target in targets]
    in_two_runs = len(set(before)) == 1
    targets_lead = before == list(range(len(targets)))
    if len(sources) == len(targets) and (in_two_runs or targets_lead):
        return zip(sources, targets, strict=True)
    return ((sources[max(count - 1, 0)], target) for count, target in zip(before, targets, strict=True))
