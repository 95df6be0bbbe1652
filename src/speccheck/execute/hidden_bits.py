"""Nothing may depend on the bits under poison. Where a wording's clauses would, those bits are read as undef."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from speccheck.model.catalogue.column import is_as_shipped
from speccheck.model.language.builtins.memory import NeedsMemory
from speccheck.model.language.scope import Context
from speccheck.model.language.values import Scalar
from speccheck.model.semantics.effect import Effect, Use, effect
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.reads import Read, memoised, note_all, recording
from speccheck.model.semantics.typecheck import BlankHost, blank, blank_lanes
from speccheck.term.arithmetic import eq
from speccheck.term.logic import all_of, and_, any_of, ite, not_, or_
from speccheck.term.node import FALSE, TRUE, Term
from speccheck.term.rewrite import substitute


class _Host(BlankHost):
    def differs(self, x: Scalar) -> Term:
        return FALSE


def _could_look(use: Use) -> bool:
    definition, off = use.definition, use.flags_off
    bodies = (definition.body, *(rule.body for rule in definition.rules))
    clauses = [clause for body in bodies for clause in body.bad.without(off)]
    return len(definition.strict) < len(definition.signature.operands) or any(each.section == "ub" for each in clauses)


def looks_under_poison(model: Model, use: Use, given: Sequence[Sequence[Scalar]], context: Context) -> Term:
    """A condition that can hold if, for some operands, other bits under poison would change the effect.

    The `monotone` law shows that the shipped clauses do not look, so only edited ones are in doubt.
    """
    if use.definition.settles or not _could_look(use):
        return FALSE
    flags = tuple((flag, term is TRUE) for flag, term in use.flags.items())
    key = use.definition.name, tuple(use.types), use.binding.result, use.predicate, tuple(use.strings), flags
    known, key_in_context = _shipped(model), (key, tuple(context.attributes), context.host.vscale)
    # Immediates, and the names that a form adds, are terms of one check, so that answer cannot be kept.
    if key_in_context in known and not (use.names or use.definition.signature.immediates):
        note_all(known[key_in_context])
        return FALSE
    with recording() as reads:
        try:
            done, lanes = _on_blanks(replace(use, definition=model.definition(use.definition.name)), given, context)
        except NeedsMemory:
            # What looks at memory cannot be tried on blanks. The `monotone` law judges it.
            return FALSE
    if not is_as_shipped(reads, model):
        return _depends_on_hidden_bits(done, lanes)
    known[key_in_context] = reads
    return FALSE


@memoised
def _shipped(model: Model) -> dict[object, set[Read]]:
    """The uses that evaluate only shipped clauses, each with what it looked up."""
    return {}


def _on_blanks(use: Use, given: Sequence[Sequence[Scalar]], context: Context) -> tuple[Effect, list[Scalar]]:
    """Immediates keep their `given` values: a clause may need them to be constants."""
    signature, vscale = use.definition.signature, context.host.vscale
    operands: list[Sequence[Scalar]] = [blank_lanes(type_, vscale) for type_ in use.types]
    lanes = [lane for operand in operands for lane in operand]
    for position, (name, value) in enumerate(zip(signature.operands, given, strict=False)):
        if name in signature.immediates:
            operands[position] = value
    flags = {flag: term if term is TRUE else blank(1) for flag, term in use.flags.items()}
    return effect(
        replace(use, flags=flags), operands, replace(context, host=_Host(vscale), fillers=[], memory=None)
    ), lanes


def _depends_on_hidden_bits(done: Effect, lanes: Sequence[Scalar]) -> Term:
    others = {lane.bits: ite(lane.is_poison, blank(lane.bits.width), lane.bits) for lane in lanes}
    ub, *rest = substitute([done.ub, *(term for lane in done.lanes for term in (lane.bits, lane.is_poison))], others)
    same = [
        and_(eq(lane.is_poison, poison), or_(poison, eq(lane.bits, bits)))
        for lane, bits, poison in zip(done.lanes, rest[::2], rest[1::2], strict=True)
    ]
    return any_of([not_(eq(done.ub, ub)), and_(not_(ub), not_(all_of(same)))])
