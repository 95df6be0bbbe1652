"""Run single instructions: read the operands, apply the definition and the attributes, and keep the record."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from speccheck.errors import InputError, UnknownSyntax
from speccheck.execute.doubts import Remedy
from speccheck.execute.exceptions import Raising, raisings
from speccheck.execute.hidden_bits import looks_under_poison
from speccheck.execute.history import ENVIRONMENT, History
from speccheck.execute.outcome import CallMade, Record
from speccheck.execute.side import SOURCE, Side, Value, rename_lane
from speccheck.execute.state import State
from speccheck.execute.steady import input_read, plain_reading
from speccheck.ir import function as ir
from speccheck.ir.function import Attribute, Function, Instruction, Operand
from speccheck.ir.printer import format_operand
from speccheck.ir.types import IntType, ScalarType, Type, VectorType, lane_types, members
from speccheck.model.language import numbers
from speccheck.model.language.builtins.engine import on_call
from speccheck.model.language.scope import Context, Scope
from speccheck.model.language.values import Scalar
from speccheck.model.language.values import Value as Evaluated
from speccheck.model.semantics.definition import PLACES, Definition
from speccheck.model.semantics.effect import Doubted, Effect, Use, binding_of, effect, holds, runs_forever
from speccheck.solve.budget import Budget
from speccheck.term.bits import zero_extend
from speccheck.term.logic import and_, any_of, ite, not_
from speccheck.term.node import FALSE, READING, TRUE, Term, const
from speccheck.term.rewrite import substitute

if TYPE_CHECKING:
    from speccheck.execute.pointers import Pointers


def field_offset(aggregate: Type, indices: Sequence[int], vscale: int) -> int:
    offset = 0
    for index in indices:
        fields = members(aggregate)
        offset += sum(len(lane_types(field, vscale)) for field in fields[:index])
        aggregate = fields[index]
    return offset


def _undef_part(type_: ScalarType) -> ScalarType:
    """An undef pointer may have any provenance. Of any other declared type, only the stored bits are undef."""
    return IntType(type_.stored_bits) if type_.space is None and type_.stored_bits < type_.width else type_


class Stepper:
    """It keeps the log from which the run's `Outcome` is made."""

    def __init__(self, function: Function, side: Side, budget: Budget) -> None:
        self.function = function
        self.side = side
        self.world = side.world
        self.model = self.world.model
        self.budget = budget
        self.ub: list[Term] = []
        self.unwound: list[Term] = []
        self.calls: list[CallMade] = []
        self.records: list[Record] = []
        self.doubted: list[Doubted] = []
        self.pointers: Pointers | None = None
        """None where neither side has any. Most checks then never import what memory needs."""
        self.raisings: list[Raising] = []
        self.forever = FALSE
        """The runs in which the last instruction never returns."""

    def context(self, attributes: Sequence[Attribute] | None = None) -> Context:
        return Context(self.side, self.model.function, self.function.attributes if attributes is None else attributes)

    def read(self, operand: Operand, state: State) -> Sequence[Scalar]:
        if type(operand) is ir.Local:
            return self.side.read(state.values[operand.name], state.guard)
        return self.as_a_whole(operand.type, self.constant(operand, state))

    def constant(self, operand: Operand, state: State, undef: str | None = None) -> Sequence[Scalar]:
        types = lane_types(operand.type, self.world.vscale)
        if isinstance(operand, ir.Undef):
            undef = undef or self.model.options.undef_constant
        match operand:
            case ir.Bits(type_, value):
                return [Scalar(type_, const(type_.width, value), FALSE)]
            case ir.Undef() if undef != "poison":
                kind = "reading" if undef == "undef" else "frozen"
                free = [self.side.free(kind, _undef_part(lane), "undef", 0) for lane in types]  # type: ignore[arg-type]
                return [Scalar(lane, zero_extend(x, lane.width), FALSE) for lane, x in zip(types, free, strict=True)]
            case ir.Zero() | ir.Poison() | ir.Undef():
                return [
                    Scalar(lane, const(lane.width, 0), FALSE if type(operand) is ir.Zero else TRUE) for lane in types
                ]
            case ir.Splat(_, element):
                return [lane for _ in types for lane in self.constant(element, state, undef)]
            case ir.Aggregate(_, elements):
                return [lane for element in elements for lane in self.constant(element, state, undef)]
            case ir.Symbol(type_, name):
                lanes = self.world.symbols.get(name, ())
                lanes = list(lanes) * len(types) if len(lanes) == 1 else lanes
                if [lane.type for lane in lanes] != list(types):
                    raise InputError(f"`{name}` is {'not of type ' + str(type_) if lanes else 'not declared'}")
                return lanes
            case ir.Global() | ir.Literal():
                assert self.pointers
                return [self.pointers.constant(operand)]
            case ir.ConstantExpression(_, instruction):
                return self.compute(instruction, state)
        return self.read(operand, state)

    def as_a_whole(self, type_: Type, lanes: Sequence[Scalar]) -> Sequence[Scalar]:
        """Where poison is not per lane, spread it over each vector."""
        if len(lanes) < 2 or self.model.options.poison_per_lane:
            return lanes
        if isinstance(type_, VectorType):
            poison = any_of([lane.is_poison for lane in lanes])
            return [Scalar(lane.type, lane.bits, poison) for lane in lanes]
        spread: list[Scalar] = []
        for field in members(type_):
            spread += self.as_a_whole(
                field, lanes[len(spread) : len(spread) + len(lane_types(field, self.world.vscale))]
            )
        return spread

    def flags(self, instruction: Instruction, definition: Definition) -> dict[str, Term]:
        flags: dict[str, Term] = {}
        for word in instruction.flags:
            if word.startswith("$") and word not in self.world.flag_sets:
                raise InputError(f"`{word}` is not declared under `flags`", instruction.place)
            for flag, term in self.world.flag_sets.get(word, {word: TRUE}).items():
                if flag not in definition.signature.flags and word.startswith("$"):
                    raise UnknownSyntax(
                        f"{instruction.opcode} does not take `{flag}`, which is in `{word}`", instruction.place
                    )
                flags[flag] = any_of((flags.get(flag, FALSE), term))
        return flags

    def arguments(self, instruction: Instruction, state: State, *, on_intrinsic: bool) -> list[Sequence[Scalar]]:
        """Each operand's reading, with a call's attributes applied."""
        signature = self.model.syntax.signatures[instruction.opcode]
        immediates = [name in signature.immediates for name in signature.operands]
        read = []
        for position, operand in enumerate(instruction.operands):
            # An immediate is part of the instruction: `undef` there is a hole, not a value with readings.
            is_immediate = position < len(immediates) and immediates[position] and signature.form != "call"
            lanes = self.constant(operand, state, "poison") if is_immediate else self.read(operand, state)
            if instruction.call and (attributes := instruction.call.argument_attributes[position]):
                names = {"on_intrinsic": on_intrinsic, "on_argument": True}
                lanes = self.attributes(
                    attributes, operand, lanes, state, names, where=(instruction.call.callee, position)
                )
            read.append(lanes)
        for name, operands in instruction.call.bundles if instruction.call else ():
            self._assume(name, operands, state)
        return read

    def _assume(self, name: str, operands: Sequence[Operand], state: State) -> None:
        """A bundle holds the values that an attribute is said of, or one such value and the attribute's arguments."""
        count = len(operands) if self.model.syntax.attributes[name].argument == "none" else 1
        names: dict[str, Evaluated] = {"in_assumption": True}
        for key, operand in zip(("number", "offset"), operands[count:], strict=False):
            (lane,) = self.read(operand, state)
            names[key] = (numbers.unsigned if key == "number" else numbers.signed)(lane.bits)
            self.ub.append(and_(state.guard, lane.is_poison))
        for operand in operands[:count]:
            self.attributes([Attribute(name)], operand, self.read(operand, state), state, names)

    def compute(self, instruction: Instruction, state: State) -> Sequence[Scalar]:
        """An instruction that is neither control flow nor an opaque call."""
        definition = self.model.definition(instruction.opcode)
        if definition.signature.form == "address":
            assert self.pointers
            return self.pointers.address(definition, instruction, state)
        on_intrinsic = instruction.call is not None and not self.model.mentions(definition.name, "unknown")
        operands = self.arguments(instruction, state, on_intrinsic=on_intrinsic)
        lanes = (
            operands[0]
            if definition.signature.form == "attribute"
            else self.apply(definition, instruction, operands, state)
        )
        return self.result(instruction, self.yielded(instruction, operands, lanes), state, on_intrinsic=on_intrinsic)

    def yielded(
        self, instruction: Instruction, arguments: Sequence[Sequence[Scalar]], otherwise: Sequence[Scalar]
    ) -> Sequence[Scalar]:
        """The argument that an attribute ties a call's result to, if there is one."""
        known = self.model.syntax.attributes
        for position, attached in enumerate(instruction.call.argument_attributes if instruction.call else ()):
            if any(each.name in known and self.model.definition(each.name).yields for each in attached):
                return self.side.reread(arguments[position])
        return otherwise

    def result(
        self, instruction: Instruction, lanes: Sequence[Scalar], state: State, *, on_intrinsic: bool = False
    ) -> Sequence[Scalar]:
        if not instruction.attributes:
            return lanes
        subject = ir.Local(instruction.type, instruction.name or "the result")
        names, where = {"on_intrinsic": on_intrinsic, "on_result": True}, instruction.call and instruction.call.callee
        return self.attributes(instruction.attributes, subject, lanes, state, names, fresh=True, where=where)

    def apply(
        self,
        definition: Definition,
        instruction: Instruction,
        operands: Sequence[Sequence[Scalar]],
        state: State,
        *,
        types: tuple[Type, ...] | None = None,
        names: Mapping[str, Evaluated] | None = None,
    ) -> Sequence[Scalar]:
        """With `types`, the operands are not the instruction's own, and the result has the first one's type."""
        own = types is None
        types = tuple(operand.type for operand in instruction.operands) if types is None else types
        if definition.signature.form == "indexed":
            names = {"offset": field_offset(types[0], instruction.indices, self.world.vscale)}
        elif self.pointers and instruction.align:
            names = self.pointers.form_names(instruction)
        binding = binding_of(definition, types, instruction.type if own else None)
        flags = self.flags(instruction, definition)
        use = Use(definition, binding, types, flags, instruction.predicate, names or {}, instruction.strings)
        is_plain = definition.signature.form in ("br", "switch") or (own and not instruction.call)
        subjects = instruction.operands if is_plain else ()
        done, operands = self.run(use, operands, subjects, state, instruction)
        named = dict(zip(definition.signature.operands, operands, strict=True))
        self.records.append(
            Record(state.guard, instruction.text, binding.result, done.lanes, done.fired, instruction, named)
        )
        return done.lanes

    def attributes(
        self,
        attributes: Sequence[Attribute],
        subject: Operand,
        lanes: Sequence[Scalar],
        state: State,
        names: Mapping[str, Evaluated] | None = None,
        *,
        fresh: bool = False,
        where: object = None,
    ) -> Sequence[Scalar]:
        """With `fresh`, the lanes are a new value, and `subject` only names it. `where` is the same on both sides."""
        known = self.model.syntax.attributes
        chosen = [(self.model.definition(each.name), each) for each in dict.fromkeys(attributes) if each.name in known]
        types = lane_types(subject.type, self.world.vscale)
        for definition, attribute in sorted(chosen, key=lambda pair: pair[0].last):
            scope = {
                **dict.fromkeys(PLACES, False),
                "from_metadata": attribute.from_metadata,
                "offset": 0,
                **(names or {}),
            }
            applies = definition.applies
            if not lanes or definition.yields != ("argument" in scope):
                continue
            if applies and holds(applies, applies.run(Scope(self.context(), scope, {}))) is FALSE:
                continue
            if known[attribute.name].argument == "range":
                bounds = [Scalar(types[0], const(types[0].width, number)) for number in attribute.numbers]
                scope["ranges"] = tuple(zip(bounds[::2], bounds[1::2], strict=True))
            elif attribute.numbers:
                scope["number"] = attribute.numbers[0]
            if self.pointers:
                scope |= self.pointers.attribute_names(attribute, attributes, lanes[0])
            use = Use(definition, binding_of(definition, (subject.type,), None), (subject.type,), names=scope)
            done, _ = self.run(use, [lanes], () if fresh else (subject,), state, where=(where, attribute))
            # From here on the lanes are no longer a plain reading of the subject.
            fresh = True
            lanes = done.lanes
            text = f"{attribute.name} on {format_operand(subject)}"
            self.records.append(Record(state.guard, text, subject.type, lanes, done.fired, is_attribute=True))
        return lanes

    def run(
        self,
        use: Use,
        operands: Sequence[Sequence[Scalar]],
        subjects: Sequence[Operand],
        state: State,
        instruction: Instruction | None = None,
        where: object = None,
    ) -> tuple[Effect, Sequence[Sequence[Scalar]]]:
        side, definition, call = self.side, use.definition, instruction and instruction.call
        self.budget.check()
        context = self.context((*self.function.attributes, *map(on_call, call.function_attributes if call else ())))
        if (looks := looks_under_poison(self.model, use, operands, context)) is not FALSE:
            if Remedy.EXPOSED_BITS in self.world.remedies:
                operands, subjects = [[self._exposed(lane) for lane in lanes] for lanes in operands], ()
            else:
                side.doubt("the bits under poison", "neither", Remedy.EXPOSED_BITS, looks)
        if definition.pins:
            pinned = zip(definition.signature.operands, operands, strict=True)
            operands = [side.pin(lanes, state.guard) if name in definition.pins else lanes for name, lanes in pinned]
            subjects = ()
        if history := state.components.get(History):
            context.epochs = cast(History, history).count(ENVIRONMENT)
        side.differences.clear()
        context.operation, context.commutes = f"{definition.name} {use.predicate}", "commutative" in definition.laws
        if self.pointers:
            done, operands = self.pointers.run(use, operands, subjects, state, context, instruction, where)
        else:
            done = effect(use, operands, context, lambda position: side.rereader(operands[position]))
        if definition.raises and not self.world.ignores_exceptions:
            self.raisings += raisings(use, operands, context, state.guard, state.get(History).count(), side)
        if definition.forever:
            # Control goes one way, whatever later uses of the operands read.
            self.forever = side.renamer(side.role.reading)(runs_forever(use, operands, context))
            has_poison = any_of([lane.is_poison for lanes in operands for lane in lanes])
            about = f"whether {definition.name} returns when an operand is poison"
            side.doubt(about, "neither", when=and_(has_poison, not_(done.ub)))
        if side.differences and self.world.takes_shortcuts:
            done = self._settle(done, operands, subjects, state)
        if (ub := done.ub) is not FALSE:
            self.ub.append(and_(state.guard, ub))
        return replace(done, lanes=self.as_a_whole(use.binding.result, done.lanes)), operands

    def _exposed(self, lane: Scalar) -> Scalar:
        if lane.is_poison is FALSE:
            return lane
        return Scalar(
            lane.type, ite(lane.is_poison, self.side.free("reading", lane.type, "undef", 0), lane.bits), lane.poison
        )

    def _settle(
        self, done: Effect, operands: Sequence[Sequence[Scalar]], subjects: Sequence[Operand], state: State
    ) -> Effect:
        """Where it is UB for an operand's readings to differ, one reading will do for the rest of the path."""
        certain = {fired.condition for fired in done.fired if fired.clause.section == "ub"} | {FALSE}
        read = [lane for lanes in operands for lane in lanes if lane.marks & READING]
        if not all(self.side.differences.get((lane.bits, lane.is_poison)) in certain for lane in read):
            return done
        if self.side.role is SOURCE and state.guard is TRUE:
            for lane in read:
                if (domain := input_read(lane.bits)) and lane.is_poison in certain:
                    self.side.settle(domain)
                elif lane.is_poison in certain:
                    self.side.checked[lane.bits.shape] = lane.bits
        if (plain := plain_reading([term for lane in read for term in (lane.bits, lane.is_poison)])) is None:
            fix = self.side.renamer(self.side.role.reading)
        else:
            # Any reading will do, so take the one that needs no quantifier. The check compares a second one with it.
            def fix(term: Term) -> Term:
                return substitute([term], plain, READING)[0]

        for subject, lanes in zip(subjects, operands, strict=False):
            if type(subject) is ir.Local:
                origin = state.values[subject.name].origin
                state.values[subject.name] = Value([rename_lane(lane, fix) for lane in lanes], origin)
        return fixed(done, fix)


def fixed(done: Effect, fix: Callable[[Term], Term]) -> Effect:
    fired = [replace(each, condition=fix(each.condition)) for each in done.fired]
    return replace(done, lanes=[rename_lane(lane, fix) for lane in done.lanes], fired=fired)
