"""Calls where there are pointers: through a pointer, and of callees that touch memory."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from speccheck.execute.endings import forbidden
from speccheck.execute.history import IN_REACH, OUT_OF_REACH, Access, History, as_term
from speccheck.execute.memory import calling, versions
from speccheck.execute.memory.callees import Callee
from speccheck.execute.memory.heap import Heap
from speccheck.execute.memory.log import Log
from speccheck.execute.memory.uses import has_pointer
from speccheck.execute.outcome import Record
from speccheck.execute.state import State
from speccheck.ir import function as ir
from speccheck.ir.callees import by_name
from speccheck.ir.function import Attribute, Instruction
from speccheck.ir.types import VOID, RecordType
from speccheck.model.language.values import Scalar
from speccheck.model.semantics.effect import Fired
from speccheck.term.arithmetic import eq
from speccheck.term.logic import and_, any_of, not_
from speccheck.term.node import FALSE, TRUE, Term
from speccheck.term.rewrite import apply

if TYPE_CHECKING:
    from speccheck.execute.instructions import Stepper

Operands = Sequence[Sequence[Scalar]]


class PointerCalls:
    def __init__(self, stepper: Stepper, heap: Heap) -> None:
        self.stepper, self.side, self.heap = stepper, stepper.side, heap
        self._tied = 0

    def for_callees(self, bound: Access, call: Access) -> Access:
        """What the function's `memory` leaves a callee: locals are exempt, and `argmem` differs between the two."""
        has_more = bool(self.heap.objects.own) or "argmem" in call.reads | call.writes
        reads, writes = (
            each | IN_REACH if has_more or each & IN_REACH else each for each in (bound.reads, bound.writes)
        )
        if not call.writes & bound.writes - {"errnomem"} and call.writes & writes and bound != Access():
            self.heap.may_observe_too_much = True
        return Access(reads, writes)

    def for_arguments(self, access: Access, lanes: Sequence[Scalar], state: State) -> Access:
        """A callee that may write only through its arguments writes nothing if they plainly admit no write."""
        heap, log = self.heap, state.get(Log)
        if access.writes != {"argmem"}:
            return access
        for lane in (each for each in lanes if each.type.space is not None):
            assert isinstance(lane.type, RecordType)
            provenance = lane.field("provenance").bits
            if not heap.objects.global_at(provenance):
                return access
            o = heap.objects.scalar(heap.objects.lookup(heap.place(lane, log), log), lane.type)
            if any(heap.hook("callee_access", o, kind, False).holds is not FALSE for kind in ("write", "free")):
                return access
        return Access(access.reads, frozenset())

    def called(self, instruction: Instruction, state: State) -> Scalar:
        """The pointer that an indirect call calls."""
        stepper = self.stepper
        assert instruction.call and instruction.call.pointer
        pointer = instruction.call.pointer
        definition = stepper.model.definition(f"{stepper.model.of_form('call').name}_pointer")
        (lane,) = stepper.apply(definition, instruction, [stepper.read(pointer, state)], state, types=(pointer.type,))
        stepper.records[-1] = replace(stepper.records[-1], is_attribute=True)
        listed = tuple(stepper.constant(each, state)[0] for each in instruction.call.callees)
        others = [
            each for each in self.heap.table.globals.values() if each.declaration and not by_name(instruction, each)
        ]
        mismatched = tuple(
            stepper.constant(ir.Global(each.type, each.name), state)[0] for each in others if each.type == pointer.type
        )
        self._break(
            f"the call of {instruction.call.callee}",
            self.heap.hook("indirect_call", lane, listed, mismatched).ub,
            state,
        )
        return lane

    def _break(self, text: str, broken: Sequence[Fired], state: State) -> None:
        if broken:
            self.stepper.ub.append(and_(state.guard, any_of([each.condition for each in broken])))
            self.stepper.records.append(Record(state.guard, text, VOID, (), broken, is_attribute=True))

    def functions_at(self, pointer: Scalar, instruction: Instruction) -> list[tuple[Term, Instruction]]:
        """Exclusive cases: a direct call of each function whose address is taken, and last the call of any other."""
        ways, rest, objects = [], TRUE, self.heap.objects
        for function in (each for each in self.heap.table.globals.values() if each.declaration):
            place = objects.of_global(function)
            objects.initially(place.provenance, place.type)
            is_it = eq(pointer.field("address").bits, place.address) if place.type == pointer.type else FALSE
            direct = by_name(instruction, function)
            if direct is None or function.may_be_null:
                self.side.doubt(f"what a call of {function.name} does through this pointer", "proving", when=is_it)
            elif (when := and_(rest, is_it)) is not FALSE:
                ways.append((when, direct))
                rest = and_(rest, not_(is_it))
        return ways if rest is FALSE else [*ways, (rest, instruction)]

    def call(
        self,
        instruction: Instruction,
        arguments: Operands,
        lanes: Sequence[Scalar],
        attributes: tuple[Attribute, ...],
        access: Access,
        state: State,
        *,
        observed: bool,
    ) -> Callee:
        """The state goes on with memory as the callee leaves it, whether it returns or unwinds."""
        stepper, heap, site = self.stepper, self.heap, instruction.call
        assert site
        if stepper.model.is_opaque(instruction.opcode) and all(x.type.space is None for x in lanes):
            access &= Access(OUT_OF_REACH, OUT_OF_REACH)
        heap.doubt_hidden_pointers(lanes)
        history, called = state.get(History), lanes[sum(map(len, arguments)) :]
        earlier = as_term(history.count(site.callee)) if observed else history.seen_by(access)
        must_return = all(forbidden(stepper, attributes, **{way: TRUE}) for way in ("forever", "unwinds"))
        callee, log, broken = calling.call(
            heap,
            instruction,
            arguments,
            called,
            attributes,
            access,
            earlier,
            state.guard,
            state.get(Log),
            must_return=must_return,
            is_observed=observed,
        )
        state.put(log)
        self._break(f"{site.callee} keeps a pointer", broken, state)
        doubts = heap.hook("any_call", tuple(callee.frame.parameters), log=callee.before, frame=callee.frame).doubts
        stepper.doubted += [((*key, site.callee), and_(state.guard, when)) for key, when in doubts]
        stepper.doubted += [((f"!{kind}", node, site.callee), state.guard) for kind, node in instruction.metadata]
        for number, pointer in enumerate(callee.arguments if has_pointer(instruction.type) else ()):
            doubts = heap.hook("callee_may_return", pointer, frame=callee.frame).doubts
            stepper.doubted += [((*key, site.callee, number), and_(state.guard, when)) for key, when in doubts]
        return callee

    def tie_doubts(self, callee: str, key: Sequence[Term]) -> None:
        """A promise about one call says nothing of another, so the callee's new doubts hold of this call alone.

        Which calls are marked is an input, so only a twin, which has the same `key`, is sure to be marked too.
        """
        doubted, first = self.stepper.doubted, self._tied
        self._tied = len(doubted)
        for index in () if self.heap.is_exact else range(first, len(doubted)):
            about, when = doubted[index]
            if _mentions(about, callee):
                doubted[index] = about, and_(when, apply(f"{callee} is marked", 1, tuple(map(self.heap.steady, key))))

    def seen_by(self, callee: Callee, lanes: Sequence[Scalar], access: Access) -> list[Scalar]:
        """All that the outcome of a call which is not observed is a function of."""
        seen = versions.seen_by(callee, access) if "read" in callee.kinds else []
        return [*(calling.as_argument(self.heap, x) for x in lanes), *seen]


def _mentions(key: object, callee: str) -> bool:
    return any(_mentions(each, callee) for each in key) if isinstance(key, tuple) else key == callee
