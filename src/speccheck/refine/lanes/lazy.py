"""Run a function of one block backwards: a lane of a value is computed when something asks for it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from speccheck.execute.calls import is_opaque
from speccheck.execute.instructions import Stepper
from speccheck.execute.side import SOURCE, Role, Side, rename_lane
from speccheck.execute.state import State
from speccheck.ir import function as ir
from speccheck.ir.function import Attribute, Function, Instruction, Operand, Parameter
from speccheck.ir.syntax import Count
from speccheck.ir.types import StructType, Type, VectorType, members
from speccheck.model.catalogue.column import is_as_shipped
from speccheck.model.language import numbers
from speccheck.model.language.builtins.engine import on_call
from speccheck.model.language.numbers import Whole
from speccheck.model.language.values import Lanes, Scalar, Value
from speccheck.model.semantics.effect import Effect, Use, binding_of, instruction_names, one_lane
from speccheck.model.semantics.reads import recording
from speccheck.refine.lanes.indices import ONLY, Indices, NotSymbolic, element
from speccheck.solve.budget import Budget
from speccheck.term.logic import and_, ite
from speccheck.term.node import LATE, Term, variables

Fetch = Callable[[Term], Scalar]


class _Side(Side):
    def __init__(self, indices: Indices, role: Role, function: Function) -> None:
        super().__init__(indices.world, role, big_endian=function.layout.big_endian)
        self.indices = indices

    def asked_vscale(self) -> Any:
        return self.indices.vscale


class LazyRun:
    """Readings of undef are simplified in the direction that is sound for proving.

    One use of each value in the target takes its lanes as they are, and every other use reads each lane anew. The
    source takes them as they are throughout, unless `rereads` lets it read anew where a definition says so.
    """

    def __init__(self, function: Function, role: Role, indices: Indices, budget: Budget, *, rereads: bool) -> None:
        self.function, self.indices, self.rereads = function, indices, rereads
        self.side = _Side(indices, role, function)
        self.stepper, self.model = Stepper(function, self.side, budget), indices.world.model
        (block,) = function.blocks
        self.steps = block.instructions
        self.chooses: dict[object, list[tuple[Term, Term]]] = {}
        """Where it made readings or choices of the source: each lane's number, and whether there is such a lane."""
        self._definitions = {each.name: each for each in self.steps}
        self._last_use = {
            operand.name: (id(each), position)
            for each in self.steps
            for position, operand in enumerate(each.operands)
            if isinstance(operand, ir.Local)
        }
        self._done: dict[tuple[int, Term], Sequence[Scalar]] = {}
        self._seen: set[Term] = set()
        self._picked: dict[tuple[int, Term], dict[str, set[Whole]]] = {}

    def shape(self, step: Instruction | Parameter) -> Type:
        """The type whose lanes it computes. The fields of a struct are computed together."""
        if isinstance(step, Instruction) and step is self.steps[-1] and step.operands:
            return step.operands[0].type
        fields = members(step.type) if isinstance(step.type, StructType) else (step.type,)
        if len({(each.count, each.scalable) if isinstance(each, VectorType) else None for each in fields}) != 1:
            raise NotSymbolic
        return fields[0]

    def lane(self, step: Instruction | Parameter, at: Term) -> Sequence[Scalar]:
        """One for each field of its value."""
        if (key := (id(step), at)) not in self._done:
            state = State(self.indices.inside(self.shape(step), numbers.unsigned(at)))
            lanes = self._compute(step, at, state) if isinstance(step, Instruction) else self._argument(step, at, state)
            if made := set(variables([term for x in lanes for term in (x.bits, x.is_poison)], LATE)) - self._seen:
                # A rule may choose for each lane that a clause picks, and two numbers might name one lane.
                if any(len(picked) > 1 for picked in self._picked.get(key, {}).values()):
                    raise NotSymbolic
                self._seen |= made
                self.chooses.setdefault(id(step), []).append((at, state.guard))
            self._done[key] = lanes
        return self._done[key]

    def _argument(self, parameter: Parameter, at: Term, state: State) -> Sequence[Scalar]:
        given = self.indices.input(self.function.parameters.index(parameter), parameter, at)
        return [self._attributed(parameter.attributes, given, state, on_parameter=True)]

    def _attributed(self, attributes: Sequence[Attribute], x: Scalar, state: State, **places: bool) -> Scalar:
        for name in (each.name for each in attributes if each.name in self.model.syntax.attributes):
            if self.model.definition(name).yields or self.model.mentions(name, "lane", "lane_count", "vector"):
                raise NotSymbolic
        return self.stepper.attributes(attributes, ir.Local(x.type, "%lane"), [x], state, places, fresh=True)[0]

    def _compute(self, step: Instruction, at: Term, state: State) -> Sequence[Scalar]:
        definition = self.model.definition(step.opcode)
        form, is_return = definition.signature.form, step is self.steps[-1]
        if is_opaque(self.model, step) or definition.once or definition.raises or (step.call and step.call.bundles):
            raise NotSymbolic
        if (
            definition.forever
            or form == "attribute"
            or (form == "indexed" and (len(step.operands) > 1 or self.model.is_edited(step.opcode)))
        ):
            raise NotSymbolic
        types = tuple(operand.type for operand in step.operands)
        binding = binding_of(definition, types, None if is_return else step.type)
        use = Use(definition, binding, types, self.stepper.flags(step, definition), step.predicate, {}, step.strings)
        with recording() as reads:
            lanes = self._evaluate(step, use, at, state, exposed=False)
        if self.side.role is not SOURCE and not is_as_shipped(reads, self.model):
            lanes = self._evaluate(step, use, at, state, exposed=True)
        attributes = self.function.result_attributes if is_return else step.attributes
        places = {"on_result": True, "on_intrinsic": self._is_intrinsic(step)}
        return [self._attributed(attributes, x, state, **places) for x in lanes]

    def _is_intrinsic(self, step: Instruction) -> bool:
        return step.call is not None and not self.model.mentions(step.opcode, "unknown")

    def _evaluate(self, step: Instruction, use: Use, at: Term, state: State, *, exposed: bool) -> list[Scalar]:
        """With `exposed`, the bits under poison are undef, since a wording's clauses may look at them."""
        indices, signature = self.indices, use.definition.signature
        on_this_call = map(on_call, step.call.function_attributes if step.call else ())
        context = self.stepper.context((*self.function.attributes, *on_this_call))
        context.operation = f"{use.definition.name} {use.predicate}"
        context.commutes = "commutative" in use.definition.laws
        names = instruction_names(use, context)
        names |= {"lane": numbers.unsigned(at), "lane_count": indices.count(self.shape(step))}
        for name, bound in use.binding.variables.items():
            if isinstance(bound, Count) and bound.scalable:
                names[name] = numbers.ring("*", indices.vscale, bound.count)
        for position, (name, pattern) in enumerate(signature.operands.items()):
            type_, fetch = use.types[position], self._operand(step, position, name, exposed)
            if signature.form == "indexed":
                # The field stands for the whole aggregate, at offset 0.
                type_, names["offset"] = step.type, 0
            if pattern.count is not None or signature.variables.get(str(pattern.element)) == "whole":
                names[name] = self._whole(
                    type_, fetch, self._picked.setdefault((id(step), at), {}).setdefault(name, set())
                )
            else:
                names[name] = fetch(at if isinstance(type_, VectorType) else ONLY)
        fields = members(use.binding.result) if len(signature.result) > 1 else (use.binding.result,)
        done = Effect([], [])
        lanes = one_lane(use, names, [element(each) for each in fields] if signature.result else [], context, done)
        self.stepper.ub.append(and_(state.guard, done.ub))
        return lanes

    def _whole(self, type_: Type, fetch: Fetch, picked: set[Whole]) -> Value:
        def lane(at: Whole) -> Scalar:
            picked.add(at)
            return fetch(self.indices.term(at))

        element(type_)
        return Lanes(type_, self.indices.count(type_), lane, partial(self.indices.inside, type_))

    def _operand(self, step: Instruction, position: int, name: str, exposed: bool) -> Fetch:
        definition, operand, side = self.model.definition(step.opcode), step.operands[position], self.side
        is_source, is_reread = side.role is SOURCE, name in definition.rereads
        is_first = isinstance(operand, ir.Local) and self._last_use[operand.name] == (id(step), position)
        fetched: dict[Term, Scalar] = {}

        def fetch(at: Term) -> Scalar:
            if at not in fetched:
                x = self._read(step, operand, at, is_immediate=name in definition.signature.immediates)
                if is_source and is_reread and self.rereads:
                    # Two numbers might name one lane, which has only one reading here.
                    if fetched:
                        raise NotSymbolic
                    x = rename_lane(x, side.renamer(side.role.reading))
                elif not is_source and (is_reread or not is_first):
                    (x,) = side.reread([x])
                fetched[at] = self.passed(step, position, x, at)
                if exposed:
                    bits = ite(fetched[at].is_poison, side.free("reading", x.type, "undef", 0), fetched[at].bits)
                    fetched[at] = Scalar(x.type, bits, fetched[at].is_poison)
                if name in definition.pins:
                    (fetched[at],) = side.pin([fetched[at]], self.indices.inside(operand.type, numbers.unsigned(at)))
            return Scalar(fetched[at].type, fetched[at].bits, fetched[at].is_poison)

        return fetch

    def passed(self, step: Instruction, position: int, x: Scalar, at: Term) -> Scalar:
        if not (step.call and (attributes := step.call.argument_attributes[position])):
            return x
        state = State(self.indices.inside(step.operands[position].type, numbers.unsigned(at)))
        return self._attributed(attributes, x, state, on_argument=True, on_intrinsic=self._is_intrinsic(step))

    def _read(self, step: Instruction, operand: Operand, at: Term, *, is_immediate: bool = False) -> Scalar:
        match operand:
            case ir.Local(type_, name):
                parameters = (each for each in self.function.parameters if each.name == name)
                lanes = self.lane(self._definitions.get(name) or next(parameters), at)
                if len(step.indices) != isinstance(type_, StructType):
                    raise NotSymbolic
                return lanes[step.indices[0] if step.indices else 0]
            case _ if step.indices:
                raise NotSymbolic
            case ir.ConstantExpression(_, instruction):
                return self.lane(instruction, at)[0]
            case ir.Splat(_, inner):
                return self._read(step, inner, ONLY, is_immediate=is_immediate)
            case ir.Aggregate(VectorType(), elements) if at.op == "const" and at.data < len(elements):
                return self._read(step, elements[at.data], ONLY, is_immediate=is_immediate)
            case ir.Symbol(_, name) if len({x.bits for x in self.indices.world.symbols[name]}) == 1:
                return self.indices.world.symbols[name][0]
            case ir.Undef(type_) if self.side.role is SOURCE and not is_immediate:
                # Several lanes of the result may see this one, so the source gives up its choice.
                is_poison = self.model.options.undef_constant == "poison"
                return self.stepper.constant((ir.Poison if is_poison else ir.Zero)(element(type_)), State())[0]
            case ir.Bits() | ir.Zero() | ir.Poison() | ir.Undef():
                scalar = replace(operand, type=element(operand.type))
                return self.stepper.constant(scalar, State(), "poison" if is_immediate else None)[0]
        raise NotSymbolic

    def look_everywhere(self) -> None:
        """Compute any one lane of each value and operand, so that the stepper has all of the run's UB."""
        for parameter in self.function.parameters:
            for at in self.indices.any_lane(parameter.type) if parameter.attributes else ():
                self.lane(parameter, at)
        for step in self.steps:
            self._look_at(step)

    def _look_at(self, step: Instruction) -> None:
        for at in self.indices.any_lane(self.shape(step)):
            self.lane(step, at)
        for position, operand in enumerate(step.operands):
            if isinstance(operand, ir.ConstantExpression):
                self._look_at(operand.instruction)
            if step.call and step.call.argument_attributes[position]:
                for at in self.indices.any_lane(operand.type):
                    self.passed(step, position, self.side.reread([self._read(step, operand, at)])[0], at)
