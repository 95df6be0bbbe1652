"""Calls for which a definition stands in, as one does for each allocator."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import TYPE_CHECKING

from speccheck.execute.endings import end, forbidden
from speccheck.execute.memory import calling
from speccheck.execute.memory.callees import Callee
from speccheck.execute.memory.frames import Frame
from speccheck.execute.memory.log import Access as Made
from speccheck.execute.memory.log import Called, Log
from speccheck.execute.memory.uses import left_out
from speccheck.execute.memory.view import view_of
from speccheck.execute.outcome import Record
from speccheck.execute.pointer_calls import PointerCalls
from speccheck.execute.side import SOURCE
from speccheck.execute.state import State
from speccheck.ir import function as ir
from speccheck.ir.callees import is_c_allocator
from speccheck.ir.function import Instruction, find_attribute
from speccheck.ir.types import I1, lane_types
from speccheck.model.language.scope import Scope
from speccheck.model.language.values import Scalar
from speccheck.model.language.values import Value as Evaluated
from speccheck.model.semantics.effect import Use, binding_of, holds
from speccheck.term.arithmetic import add
from speccheck.term.bits import zero_extend
from speccheck.term.logic import and_, not_
from speccheck.term.node import TRUE, Term, const
from speccheck.term.rewrite import apply

if TYPE_CHECKING:
    from speccheck.execute.instructions import Stepper

_COUNT_WIDTH = 16


class LibraryCalls:
    def __init__(self, stepper: Stepper, calls: PointerCalls) -> None:
        self.stepper, self.side, self.heap, self.calls = stepper, stepper.side, calls.heap, calls
        self._counts: dict[str, Term] = {}

    def call(self, instruction: Instruction, state: State) -> Sequence[Scalar] | None:
        """The result of a call for which a definition stands in, or None if there is no such definition."""
        stepper, heap, site, model = self.stepper, self.heap, instruction.call, self.heap.model
        assert site
        types = [lane_types(each.type) for each in instruction.operands]
        if site.pointer or site.is_defined or any(len(each) != 1 for each in types):
            return None

        def names(arguments: Sequence[Scalar]) -> dict[str, Evaluated]:
            copies = tuple(Scalar(x.type, x.bits, x.is_poison) for x in arguments)
            heap.attributes_of.update(zip(copies, site.argument_attributes, strict=True))
            return {
                "callee": site.callee[1:],
                "label": self._label(instruction),
                "call": heap.subject(Scalar(I1, TRUE), site.function_attributes),
                "arguments": copies,
            }

        # Whether it applies may hang on a constant argument, but on no other's value.
        written = [
            state.values[each.name].lanes[0]
            if isinstance(each, ir.Local)
            else Scalar(lane, const(lane.width, each.value))
            if isinstance(each, ir.Bits)
            else Scalar(lane, self.side.free("shared", lane, "argument", 0))
            for each, (lane,) in zip(instruction.operands, types, strict=True)
        ]
        for definition in map(model.definition, model.with_form("library")):
            wanted = [definition.signature.variables.get(str(each.element)) for each in definition.signature.result]
            if wanted != [lane.kind for lane in lane_types(instruction.type)] or not definition.applies:
                continue
            context = replace(stepper.context(), memory=view_of(heap, state, instruction))
            if (
                holds(definition.applies, definition.applies.run(Scope(context, names(written), definition.body.lets)))
                is TRUE
            ):
                read = [
                    self.side.steadied(lane) for (lane,) in stepper.arguments(instruction, state, on_intrinsic=False)
                ]
                use = Use(definition, binding_of(definition, (), instruction.type), (), names=names(read))
                before, first = state.get(Log), len(heap.accesses)
                done, _ = stepper.run(use, [], (), state, instruction)
                stepper.records.append(
                    Record(state.guard, instruction.text, instruction.type, done.lanes, done.fired, instruction)
                )
                self._doubt_promises(site, read, heap.accesses[first:], before)
                if any(action.name == "write" for _, action in done.actions):
                    self._may_write_more(instruction, state)
                self._may_not_return(instruction, state)
                end(stepper, f"the call of {site.callee}", state.guard, site.function_attributes, returns=TRUE)
                heap.library_calls.append(instruction)
                self.calls.tie_doubts(site.callee, [calling.as_argument(heap, x).bits for x in read])
                subject = ir.Local(instruction.type, instruction.name or "the result")
                places = {"on_result": True, "on_allocation": True}
                return stepper.attributes(
                    instruction.attributes, subject, done.lanes, state, places, fresh=True, where=site.callee
                )
        return None

    def _may_not_return(self, instruction: Instruction, state: State) -> None:
        """An allocator that is not C's may throw or exit, and so keep later UB from happening. The run then stops.

        Its nth call does the same on both sides. A call may be optimised away, so one that the target lacks returns.
        """
        stepper, site = self.stepper, instruction.call
        assert site
        ways = [x for x in ("forever", "unwinds") if not forbidden(stepper, site.function_attributes, **{x: TRUE})]
        if is_c_allocator(instruction) or not ways:
            return
        if (earlier := self._counted(f"{site.callee} returns", instruction, state)) is None:
            return
        for way in ways:
            stops = apply(f"{site.callee} {way}", 1, (earlier,))
            text, attributes = f"@{stepper.function.name}", stepper.function.attributes
            end(stepper, text, state.guard, attributes, observed=TRUE, **{way: stops})
            if self.heap.is_exact and self.side.role is SOURCE:
                # The target may leave it out on some paths only.
                self.side.doubt(f"whether {site.callee} returns", "refuting")
                self.heap.impossible["access"].append(self.heap.steady(and_(state.guard, stops)))
            state.guard = and_(state.guard, not_(stops))

    def _may_write_more(self, instruction: Instruction, state: State) -> None:
        """An allocator's definition writes one byte that stands for all. A proof must hold if several change."""
        heap, site, log = self.heap, instruction.call, state.get(Log)
        assert site
        if heap.is_exact or not any(find_attribute(site.function_attributes, x) for x in ("allockind", "memory")):
            return
        if (earlier := self._counted(f"{site.callee} writes", instruction, state)) is not None:
            frame = Frame(site.function_attributes, [])
            callee = Callee(heap, site.callee, (earlier,), frame, log, state.guard, ["write"], is_tail=False)
            state.put(log.after(Called(callee)))

    def _counted(self, name: str, instruction: Instruction, state: State) -> Term | None:
        """How many calls have been counted under this name before this one. None if the target leaves it out."""
        if self._is_left_out(instruction):
            return None
        earlier = self._counts.get(name, const(_COUNT_WIDTH, 0))
        self._counts[name] = add(earlier, zero_extend(self.heap.steady(state.guard), _COUNT_WIDTH))
        return earlier

    def _is_left_out(self, instruction: Instruction) -> bool:
        assert instruction.call
        callee, function = instruction.call.callee, self.stepper.function
        dropped = (x for other in self.heap.table.functions for x in left_out(callee, function, other))
        return self.side.role is SOURCE and any(each is instruction for each in dropped)

    def _label(self, instruction: Instruction) -> str:
        """It differs for each call that a side makes. The calls that both make get theirs in order."""
        assert instruction.call
        callee, is_left_out = instruction.call.callee, self._is_left_out(instruction)
        alike = [x for x in self.heap.library_calls if x.call and x.call.callee == callee]
        number = 1 + sum(self._is_left_out(each) == is_left_out for each in alike)
        return f"{'dropped ' * is_left_out}call {number} of {callee}"

    def _doubt_promises(
        self, site: ir.Call, arguments: Sequence[Scalar], accesses: Sequence[tuple[Term, Made]], log: Log
    ) -> None:
        """A call may forbid its callee what the definition that stands in for it does, as `nofree` would `free`."""
        heap, attached = self.heap, zip(arguments, site.argument_attributes, strict=True)
        pointers = [heap.subject(x, its) for x, its in attached if x.type.space is not None]
        frame = Frame(site.function_attributes, pointers).renumbered(heap)
        for (guard, access), pointer in product(accesses, frame.parameters):
            place = replace(access.place, origin=pointer.field("origin").bits)
            when = and_(guard, heap.points_to(pointer, place.provenance))
            self.stepper.doubted += [
                ((each.clause.path, site.callee), and_(when, each.condition))
                for each in heap.broken_by(place, access.kind, log, frame)
            ]
