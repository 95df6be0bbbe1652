"""Which of a wording's edits a counterexample points to."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from speccheck.checks.bearing import entries_of, entries_used
from speccheck.execute.flow import instructions_of
from speccheck.ir.function import Function
from speccheck.model.semantics.model import Model
from speccheck.refine.result import Counterexample


def blame(
    example: Counterexample, functions: Sequence[Function], changed: Mapping[str, str], models: Sequence[Model]
) -> tuple[str, ...]:
    """The edited clause that the trace names, or else the fewest edited clauses among which the cause must lie.

    `changed` gives the entry of each edited path, and `functions` are read under the last of the `models`.
    """
    model = models[-1]

    def behind(entries: Iterable[str]) -> set[str]:
        own = set(entries)
        return own.union(*(each.uses(name) for each in models for name in own if name in each.tree))

    def edits(entries: Collection[str]) -> tuple[str, ...]:
        return tuple(path for path, entry in changed.items() if entry in entries)

    def suspects() -> Iterator[tuple[str, ...]]:
        steps = [step for trace in (example.target, example.source) if trace for step in trace.steps if step.clause]
        yield from ((path,) for step in steps for path in changed if path == step.clause)
        instructions = {each.text: each for function in functions for each in instructions_of(function)}
        for step in steps:
            # Poison that an instruction only passes on is not of its making.
            if (found := instructions.get(step.instruction)) and step.clause != f"{found.opcode}.strict":
                yield edits(behind(entries_of(found, model)))
        yield edits(behind({"options"}.union(*(entries_used(function, model) for function in functions))))

    return next(filter(None, suspects()), tuple(changed))
