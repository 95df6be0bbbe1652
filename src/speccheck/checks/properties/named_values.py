"""The values of a source that a `fact` or a `given` may name."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Collection, Sequence

from speccheck.errors import Unsupported
from speccheck.execute.flow import instructions_of
from speccheck.execute.inputs import World
from speccheck.execute.outcome import Outcome
from speccheck.execute.run import execute, merge
from speccheck.execute.side import SOURCE, Side
from speccheck.ir.function import Function
from speccheck.model.language.expression import Expression
from speccheck.model.language.values import Scalar
from speccheck.solve.budget import Budget
from speccheck.term.logic import and_, any_of, ite, not_
from speccheck.term.node import FALSE, OUTER, Term, Variable, variable

RESULT = "result"


def word_for(local: str) -> str:
    """`%sum.1` is `sum_1` in an expression."""
    return re.sub(r"\W", "_", local[1:])


def values_named(expression: Expression) -> set[str]:
    """The names that it reads as values. A function may share its name with a value, as in `abs(signed(abs))`."""
    called = {id(call.func) for call in expression.calls()}
    return {node.id for node in ast.walk(expression.tree) if isinstance(node, ast.Name) and id(node) not in called}


def intermediates(source: Function) -> list[str]:
    """The locals that its instructions define."""
    return [instruction.name for instruction in instructions_of(source) if instruction.name]


def refuse_ambiguous(expression: Expression, meanings: Sequence[tuple[str, str]]) -> None:
    """`meanings` pairs each word with what it could stand for."""
    for word in sorted(values_named(expression)):
        candidates = list(dict.fromkeys(meaning for each, meaning in meanings if each == word))
        if len(candidates) > 1:
            raise expression.error(f"`{word}` is ambiguous: it could be {' or '.join(candidates)}; rename one")


def last_value(outcome: Outcome, local: str | None) -> tuple[Term, Sequence[Scalar]] | None:
    """The runs that define a local, and a fresh reading of it: in a loop, the last. `None` names what is returned."""
    if local is None:
        times = [(outcome.returned, outcome.result)] if outcome.result else []
    else:
        times = [(guard, value.lanes) for guard, name, value in outcome.defined if name == local]
    if not times:
        return None
    guards, values = zip(*reversed(times), strict=True)
    return any_of(guards), outcome.side.reread(merge(guards, values))


def known_values(
    source: Function, wanted: Collection[str], world: World, budget: Budget
) -> dict[str, Callable[[], Sequence[Scalar]]]:
    """Locals as an analysis sees them. They come from a run of their own, so a `given` must hold in every run.

    ValueTracking may claim anything of poison. So a local that is poison, or that is not reached, has whichever bits
    suit the `given`, just as an input that is poison has.
    """
    outcome = execute(source, Side(world, SOURCE, big_endian=source.layout.big_endian), budget)
    if outcome.cut is not FALSE:
        raise Unsupported("a `given` about a value of a source that has a loop")

    def reader(local: str) -> Callable[[], Sequence[Scalar]]:
        found = last_value(outcome, local)
        if found is None:
            raise Unsupported(f"a `given` about {local}, which no run reaches")
        reached, lanes = found
        seen = [
            Scalar(x.type, ite(and_(reached, not_(x.is_poison)), x.bits, _any_bits(local, x)), x.is_poison)
            for x in lanes
        ]
        return lambda: outcome.side.reread(seen)

    readers = {word_for(local): reader(local) for local in wanted}
    world.premises.append(outcome.side.notes)
    return readers


def _any_bits(local: str, x: Scalar) -> Term:
    return variable(x.bits.width, OUTER, Variable(f"{local} under poison"))
