"""What running a function takes where there are pointers: it ties the stepper to the heap and its log."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from speccheck.execute.endings import end
from speccheck.execute.history import OUT_OF_REACH, History
from speccheck.execute.library_calls import LibraryCalls
from speccheck.execute.memory import layout
from speccheck.execute.memory.actions import Changes
from speccheck.execute.memory.frames import Frame, with_origin
from speccheck.execute.memory.heap import Heap
from speccheck.execute.memory.log import Access, Log, Mark
from speccheck.execute.memory.reach import Reach, is_known
from speccheck.execute.memory.view import view_of
from speccheck.execute.outcome import CallMade, Record
from speccheck.execute.pointer_calls import PointerCalls
from speccheck.execute.side import SOURCE, Value
from speccheck.execute.state import State
from speccheck.ir import function as ir
from speccheck.ir.function import Attribute, Instruction, Operand
from speccheck.ir.layout import vscale_of
from speccheck.ir.types import VOID, ArrayType, StructType, Type, lane_types
from speccheck.model.language.records import choose_bits
from speccheck.model.language.scope import Context
from speccheck.model.language.values import Scalar
from speccheck.model.language.values import Value as Evaluated
from speccheck.model.semantics.definition import Definition
from speccheck.model.semantics.effect import Effect, Fired, Use, binding_of, effect
from speccheck.model.semantics.hooks import answer
from speccheck.term.arithmetic import eq
from speccheck.term.logic import all_of, and_, any_of, disjuncts, not_
from speccheck.term.node import FALSE, READING, TRUE, Term, const, variables

if TYPE_CHECKING:
    from speccheck.execute.instructions import Stepper

Operands = Sequence[Sequence[Scalar]]


class Pointers:
    def __init__(self, stepper: Stepper) -> None:
        self.stepper, self.side = stepper, stepper.side
        self.heap = Heap(stepper.function, stepper.side, lambda operand: stepper.constant(operand, State()))
        self.calls = PointerCalls(stepper, self.heap)
        self.library = LibraryCalls(stepper, self.calls)
        self._unstable: list[tuple[Term, Access]] = []
        """The stores of non-integral pointers."""

    def enter(self, arguments: Operands, state: State) -> list[Sequence[Scalar]]:
        """Each pointer argument becomes the origin of those that are based on it."""
        state.put(Log({}))
        known = [[self.heap.from_outside(x, Reach(self.heap, on_entry=True)) for x in lanes] for lanes in arguments]
        numbered: list[Sequence[Scalar]] = [
            [x if x.type.space is None or _is_aggregate(each) else with_origin(x, number) for x in lanes]
            for number, (each, lanes) in enumerate(zip(self.heap.function.parameters, known, strict=True), 1)
        ]
        self.take_parameters(numbered)
        return numbered

    def take_parameters(self, arguments: Operands) -> None:
        heap, given = self.heap, zip(self.heap.function.parameters, arguments, strict=True)
        pointers = [
            heap.subject(x, each.attributes) for each, lanes in given for x in lanes if x.type.space is not None
        ]
        heap.frame = Frame(heap.function.attributes, pointers)

    def end(self, guard: Term, state: State, *, returns: bool, thrown: Sequence[Scalar] = ()) -> None:
        """A callee that cannot write may still let the pointers in `thrown` out with its exception."""
        if guard is FALSE:
            return
        log = state.get(Log)
        for pointer in thrown if any(own.fields["heap"] is not FALSE for own in self.heap.objects.own.values()) else ():
            log = log if is_known(pointer) else log.after(Mark("escaped", pointer))
        self.heap.endings[returns].append((guard, log))

    def constant(self, operand: ir.Global | ir.Literal) -> Scalar:
        heap, type_ = self.heap, operand.type
        if isinstance(operand, ir.Literal):
            is_number = operand.word not in heap.model.declared(type_.kind).literals
            literal = heap.model.declared(type_.kind).literals["number" if is_number else operand.word]
            value = answer(literal, self.stepper.context(), [type_, int(operand.word) if is_number else 0])
            return Scalar(type_, value.of_type(type_).bits, FALSE)
        variable = heap.table.globals[operand.name]
        place = heap.objects.of_global(variable)
        # Looking it up states where it may lie, which a comparison of its address needs too.
        heap.objects.initially(place.provenance, place.type)
        is_null = self.side.world.switch(f"{operand.name} is null") if variable.may_be_null else FALSE
        return Scalar(type_, choose_bits(type_, is_null, const(type_.width, 0), place.pointer.bits), FALSE)

    def _vscale_for(self, type_: Type | None) -> int:
        """No value need have this type, so nothing else may show that the run hangs on `vscale`."""
        return self.side.asked_vscale() if type_ and vscale_of(type_, 2) != 1 else self.side.vscale

    def form_names(self, instruction: Instruction) -> dict[str, Evaluated]:
        """Of a load, a store or an `alloca`."""
        element = instruction.element_type
        size = self.heap.layout.allocation_size(element, self._vscale_for(element)) if element else 0
        return {"align": instruction.align, "element_size": size}

    def attribute_names(self, attribute: Attribute, others: Sequence[Attribute], lane: Scalar) -> dict[str, Evaluated]:
        names: dict[str, Evaluated] = {"subject": self.heap.subject(lane, others)}
        if attribute.type:
            vscale = self._vscale_for(attribute.type)
            names["type_size"] = self.heap.layout.allocation_size(attribute.type, vscale)
            names["type_store_size"] = self.heap.layout.store_size(attribute.type, vscale)
            names["type_alignment"] = self.heap.layout.alignment(attribute.type)
        return names

    def run(
        self,
        use: Use,
        operands: Operands,
        subjects: Sequence[Operand],
        state: State,
        context: Context,
        instruction: Instruction | None,
        where: object,
    ) -> tuple[Effect, Operands]:
        """Evaluate a definition, and do to the state what its effects say."""
        side, definition, given = self.side, use.definition, operands
        named = zip(definition.signature.operands, operands, strict=True)
        operands = [list(map(side.steadied, lanes)) if name in definition.settles else lanes for name, lanes in named]
        context.memory = view = view_of(self.heap, state, instruction)
        names = definition.signature.operands
        view.has_one_pointer = all(
            len(x) == 1 for name, x in zip(names, given, strict=True) if name in definition.settles
        )
        done = effect(use, operands, context, lambda position: side.rereader(operands[position]))
        changes, earlier = Changes(view), len(self.heap.accesses)
        for when, action in done.actions:
            changes.apply(when, action)
        if state.components:
            state.put(changes.log)
        done.fired.extend(changes.broken)
        if instruction and any(pointer.non_integral for _, pointer in self.heap.layout.pointers):
            self._doubt_unstable_bits(definition, instruction, self.heap.accesses[earlier:])
        where = where or (instruction and instruction.call and instruction.call.callee)
        self.stepper.doubted += [((*key, where), and_(state.guard, when)) for key, when in done.doubts]
        if instruction and instruction.call and definition.signature.form == "intrinsic":
            self.calls.tie_doubts(instruction.call.callee, [x.bits for lanes in operands for x in lanes])
        if side.variations:
            self._doubt_confused_lanes(definition, given, operands)
            self._settle(definition, done, given, operands, subjects, state)
            side.variations.clear()
        for name, values, may_stop in changes.events:
            self._observe(name, values, state, done, may_stop=may_stop)
        return done, operands

    def _doubt_unstable_bits(
        self, definition: Definition, instruction: Instruction, accesses: Sequence[tuple[Term, Access]]
    ) -> None:
        """To store a non-integral pointer and read its bytes as anything else is a cast, and two casts may differ."""
        heap = self.heap

        def is_unstable(type_: Type) -> bool:
            return any(x.space is not None and heap.layout.pointer(x.space).non_integral for x in lane_types(type_))

        named = zip(definition.signature.operands, instruction.operands, strict=False)
        stores_one = any(is_unstable(each.type) for name, each in named if name not in definition.settles)
        for guard, access in accesses:
            if access.kind == "write" and stores_one:
                self._unstable.append((guard, access))
            elif access.kind == "read" and not is_unstable(instruction.type):
                for number, (also, write) in enumerate(self._unstable):
                    is_same = heap.same(access.place.provenance, write.place.provenance)
                    meets = all_of([guard, also, is_same, access.place.overlaps(access.size, write.place, write.size)])
                    self.stepper.doubted.append((("the bits of a non-integral pointer", number), meets))

    def _doubt_confused_lanes(self, definition: Definition, given: Operands, steady: Operands) -> None:
        """`undef(x)` knows a lane by its plain reading, which `p + undef` shares with `p`."""
        shapes: dict[tuple[Term, Term], tuple[int, int]] = {}
        for name, before, after in zip(definition.signature.operands, given, steady, strict=True):
            for x, plain in zip(before, after, strict=True) if name in definition.settles else ():
                key, shape = (plain.bits, plain.is_poison), (x.bits.shape, x.is_poison.shape)
                if shapes.setdefault(key, shape) != shape:
                    about = f"which operand or lane of {definition.name} is undef"
                    self.side.doubt(about, "neither", when=self.side.variations.get(key, FALSE))

    def _settle(
        self,
        definition: Definition,
        done: Effect,
        given: Operands,
        steady: Operands,
        subjects: Sequence[Operand],
        state: State,
    ) -> None:
        """An operand that has passed the check for undef has one reading for the rest of the path."""
        side, certain = self.side, {*disjuncts(done.ub), FALSE}
        if not any(each.clause.section == "ub" and "undef" in each.clause.expression.names() for each in done.fired):
            if done.lanes or done.actions:
                varies = any_of(side.variations.values())
                side.doubt(f"an undef operand of {definition.name}", "neither", when=and_(varies, _acts(done)))
            return
        if not side.world.takes_shortcuts:
            return
        for subject, before, after in zip(subjects, given, steady, strict=False):
            varies = any_of([side.variations.get((x.bits, x.is_poison), FALSE) for x in after])
            if type(subject) is ir.Local and before is not after and set(disjuncts(varies)) <= certain:
                state.values[subject.name] = Value(after, state.values[subject.name].origin)
        terms = [x.bits for lanes in given for x in lanes] if side.role is SOURCE and state.guard is TRUE else []
        for domain in (var.data.domain for var in variables(terms, READING)):
            if domain and not_(eq(domain.mask, const(domain.mask.width, 0))) in certain:
                side.settle(domain)

    def _observe(self, name: str, values: Sequence[Scalar], state: State, done: Effect, *, may_stop: bool) -> None:
        """As a call that changes nothing which the program can read."""
        stepper, history, name = self.stepper, state.get(History), f"volatile {name}"
        stepper.calls.append(CallMade(state.guard, name, history.count(), values, tuple(x.type for x in values), True))
        state.put(history.after_call(name, OUT_OF_REACH))
        if may_stop:
            counts = history.count(name).items()
            stops = any_of([and_(when, self.side.world.switch(f"{name} {n + 1} never ends")) for n, when in counts])
            # What the instruction itself does wrong is UB whether or not it ends.
            stepper.ub.append(and_(state.guard, done.ub))
            end(
                stepper,
                f"@{stepper.function.name}",
                state.guard,
                stepper.function.attributes,
                forever=stops,
                observed=TRUE,
            )
            stepper.records.append(
                Record(state.guard, name, VOID, (), branches=[(stops, "runs forever")], is_attribute=True)
            )
            state.guard = and_(state.guard, not_(stops))

    def address(self, definition: Definition, instruction: Instruction, state: State) -> list[Scalar]:
        """Lane by lane, with the indices as a list. A scalar operand stands in every lane."""
        stepper = self.stepper
        base, *indices = [stepper.read(each, state) for each in instruction.operands]
        strides, offsets = layout.steps(instruction, self.heap.layout, self._vscale_for(instruction.element_type))
        lanes, fired, types = list[Scalar](), list[Fired](), (base[0].type,)
        use = Use(definition, binding_of(definition, types, None), types, stepper.flags(instruction, definition))
        for lane in range(len(lane_types(instruction.type, self.side.vscale))):
            names = {"indices": tuple(x[lane % len(x)] for x in indices), "strides": strides, "field_offsets": offsets}
            done, _ = stepper.run(replace(use, names=names), [[base[lane % len(base)]]], (), state, instruction)
            lanes += done.lanes
            fired += done.fired
        lanes = list(stepper.as_a_whole(instruction.type, lanes))
        named = dict.fromkeys(definition.signature.operands, base)
        stepper.records.append(
            Record(state.guard, instruction.text, instruction.type, lanes, fired, instruction, named)
        )
        return lanes


def _is_aggregate(parameter: ir.Parameter) -> bool:
    """A pointer inside one is no pointer argument."""
    return isinstance(parameter.type, ArrayType | StructType)


def _acts(done: Effect) -> Term:
    """An empty copy has no use for its pointers."""
    sizes = [each.arguments[1] for _, each in done.actions if each.name == "access"]
    return TRUE if done.lanes or any(size != 0 for size in sizes) else FALSE
