"""Nothing may depend on the bits under poison. Where a wording's clauses would, those bits are read as undef."""

from __future__ import annotations

from collections.abc import Sequence

from speccheck.ir.function import Attribute
from speccheck.model.catalogue.column import is_as_shipped
from speccheck.model.language.scope import Context
from speccheck.model.language.values import Scalar
from speccheck.model.semantics.definition import Definition
from speccheck.model.semantics.effect import Effect, Use, effect
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.reads import Read, memoised, note_all, recording
from speccheck.model.semantics.typecheck import BlankHost, blank, blank_lanes
from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.satisfy import satisfy
from speccheck.term.arithmetic import eq
from speccheck.term.logic import all_of, and_, any_of, ite, not_, or_
from speccheck.term.node import FALSE, TRUE, Term
from speccheck.term.rewrite import substitute

Operands = Sequence[Sequence[Scalar]]


class _Host(BlankHost):
    def differs(self, x: Scalar) -> Term:
        return FALSE


def _could_look(definition: Definition) -> bool:
    clauses = [clause for body in (definition.body, *(rule.body for rule in definition.rules)) for clause in body.bad]
    return len(definition.strict) < len(definition.signature.operands) or any(each.section == "ub" for each in clauses)


def looks_under_poison(
    model: Model, use: Use, given: Operands, attributes: Sequence[Attribute], vscale: int, budget: Budget
) -> bool:
    """Only edited clauses are put to the solver. The `monotone` law shows that the shipped ones do not look."""
    if not _could_look(use.definition):
        return False
    flags = {flag: term if term is TRUE else blank(1) for flag, term in use.flags.items()}
    key = (use.definition.name, tuple(use.types), use.binding.result, use.predicate, tuple(attributes), vscale)
    key += (tuple((flag, term is TRUE) for flag, term in flags.items()),)  # type: ignore[assignment]
    known = _answers(model)
    # Immediates, and the names that a form adds, are terms of one check, so that answer cannot be kept.
    if key not in known or use.names or use.definition.signature.immediates:
        with recording() as reads:
            probe = Use(model.definition(use.definition.name), use.binding, use.types, flags, use.predicate, use.names)
            done, lanes = _on_blanks(probe, Context(_Host(vscale), model.function, attributes), given)
        known[key] = not is_as_shipped(reads, model) and _depends_on_hidden_bits(done, lanes, budget), reads
    looks, reads = known[key]
    note_all(reads)
    return looks


@memoised
def _answers(model: Model) -> dict[object, tuple[bool, set[Read]]]:
    return {}


def _on_blanks(use: Use, context: Context, given: Operands) -> tuple[Effect, list[Scalar]]:
    """Immediates keep their `given` values: a clause may need them to be constants."""
    operands: list[Sequence[Scalar]] = [blank_lanes(type_, context.host.vscale) for type_ in use.types]
    lanes = [lane for operand in operands for lane in operand]
    for position, (name, value) in enumerate(zip(use.definition.signature.operands, given, strict=False)):
        if name in use.definition.signature.immediates:
            operands[position] = value
    return effect(use, operands, context), lanes


def _depends_on_hidden_bits(done: Effect, lanes: Sequence[Scalar], budget: Budget) -> bool:
    others = {lane.bits: ite(lane.is_poison, blank(lane.bits.width), lane.bits) for lane in lanes}
    ub, *rest = substitute([done.ub, *(term for lane in done.lanes for term in (lane.bits, lane.is_poison))], others)
    same = [
        and_(eq(lane.is_poison, poison), or_(poison, eq(lane.bits, bits)))
        for lane, bits, poison in zip(done.lanes, rest[::2], rest[1::2], strict=True)
    ]
    try:
        with budget.slice(0.5):
            return satisfy(any_of([not_(eq(done.ub, ub)), and_(not_(ub), not_(all_of(same)))]), budget) is not None
    except Undecided:
        return True
