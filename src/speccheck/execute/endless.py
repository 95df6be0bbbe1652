"""Runs that go on forever: those that come back to a loop header in a state that they had there before."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from speccheck.execute.endings import end, forbidden
from speccheck.execute.flow import Flow
from speccheck.execute.history import History, as_term
from speccheck.execute.instructions import Stepper
from speccheck.execute.outcome import Record
from speccheck.execute.side import SOURCE, Value
from speccheck.execute.state import State
from speccheck.execute.steady import steady, variation
from speccheck.ir.function import Attribute
from speccheck.ir.types import VOID
from speccheck.record import record
from speccheck.term.arithmetic import eq
from speccheck.term.logic import all_of, and_, any_of, not_, or_, truth
from speccheck.term.node import FALSE, TRUE, Term

_RECENT = 4
"""A state is compared with so many earlier ones by the solver, and with the rest only if it is plainly the same."""


@record
class Visit:
    """The runs that enter one block in one round."""

    block: int
    guard: Term
    state: State | None
    """Just after the phis, if the block is a loop header."""


def endless(stepper: Stepper, flow: Flow, visits: Sequence[Visit], header: int, state: State) -> Term:
    """The runs that are in `state` at a header for the second time. They end here, by running forever.

    Such a run can make the same choices again and again. If it can also make others and leave, then so can the shorter
    run that skips the cycle, which is among the rest.
    """
    promises = _promises(flow)
    if promises is None or stepper.raisings:
        return FALSE
    has_left = dict.fromkeys(promises, FALSE)
    repeats, inside = [], {loop: list[Term]() for loop in promises}
    compared = 0
    for visit in reversed(visits):
        if visit.block == header and visit.state:
            same, compared = all_of(_sameness(visit.state, state)), compared + 1
            if same is TRUE or compared <= _RECENT:
                repeats.append(and_(visit.guard, same))
                for loop in promises:
                    inside[loop].append(and_(repeats[-1], not_(has_left[loop])))
        for loop in promises:
            if visit.block not in loop:
                has_left[loop] = or_(has_left[loop], visit.guard)
    forever, function = and_(state.guard, any_of(repeats)), stepper.function
    if forever is not FALSE:
        text = f"the loop at %{flow.blocks[header].label.removeprefix('%')} repeats a state"
        stepper.records.append(Record(forever, text, VOID, (), branches=[(TRUE, "runs forever")]))
        end(stepper, f"@{function.name}", forever, function.attributes, forever=TRUE)
        if stepper.side.role is SOURCE and _may_hide_a_promise(stepper, flow):
            stepper.side.doubt("whether an unseen attribute forbids an endless loop", "proving", when=forever)
        for loop, attributes in promises.items():
            text = f"the loop at %{flow.blocks[min(loop)].label.removeprefix('%')}"
            end(stepper, text, and_(forever, any_of(inside[loop])), attributes, forever=TRUE)
    return any_of(repeats)


def _may_hide_a_promise(stepper: Stepper, flow: Flow) -> bool:
    """Metadata that is left on a latch is a node that the input does not show, or else a promise of its own."""
    latches = [flow.blocks[latch].instructions[-1] for header in flow.headers for latch in flow.latches(header)]
    is_hidden = not stepper.function.shows_attributes or any(each.metadata for each in latches)
    return is_hidden and not forbidden(stepper, stepper.function.attributes, forever=TRUE)


def _promises(flow: Flow) -> Mapping[frozenset[int], Sequence[Attribute]] | None:
    """The loops that have attributes, by their blocks. `None` if it is not clear which loop has one."""
    found = {}
    for header in flow.headers:
        first, *others = (flow.blocks[latch].instructions[-1].attributes for latch in flow.latches(header))
        if any(set(each) != set(first) for each in others) or (first and 0 in flow.loop(header)):
            return None
        if first:
            found[flow.loop(header)] = first
    return found


def _sameness(before: State, now: State) -> Iterator[Term]:
    for kind, component in now.components.items():
        if kind is History:
            yield eq(as_term(before.get(History).count()), as_term(now.get(History).count()))
        else:
            yield truth(before.components[kind] is component)
    for name, value in now.values.items():
        yield from _same_value(before.values[name], value)


def _same_value(a: Value, b: Value) -> Iterator[Term]:
    """Two sets of readings count as the same only where each has one member."""
    for x, y in zip(a.lanes, b.lanes, strict=True) if a.origin is not b.origin else ():
        terms = (x.bits, x.is_poison, y.bits, y.is_poison)
        yield not_(any_of([variation(term)[1] for term in terms]))
        x_bits, x_poison, y_bits, y_poison = steady(terms)
        yield and_(eq(x_poison, y_poison), or_(x_poison, eq(x_bits, y_bits)))
