"""Run a function's blocks: all paths at once, with loops unrolled up to a bound."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Sequence
from dataclasses import replace

from speccheck.execute import calls
from speccheck.execute.endings import end
from speccheck.execute.endless import Visit, endless
from speccheck.execute.flow import Flow, flow_of
from speccheck.execute.history import History
from speccheck.execute.instructions import Stepper
from speccheck.execute.outcome import Outcome, Record
from speccheck.execute.side import Side, Value, rename_lane
from speccheck.execute.state import State, joined_components
from speccheck.ir.function import Attribute, Function, Instruction, Local
from speccheck.ir.types import VOID
from speccheck.model.language.values import Scalar, select
from speccheck.record import record
from speccheck.solve.budget import Budget
from speccheck.term.arithmetic import eq
from speccheck.term.logic import all_of, and_, any_of, conjuncts, not_
from speccheck.term.node import FALSE, TRUE, Term


@record
class Edge:
    """The runs that leave one block for another."""

    origin: str
    state: State


def execute(function: Function, side: Side, budget: Budget, bound: int = 0) -> Outcome:
    """Runs that would take more than `bound` back edges are cut."""
    runner = Runner(function, side, budget)
    runner.walk(0, runner.enter(), bound)
    return runner.finish()


def merge(guards: Sequence[Term], values: Sequence[Sequence[Scalar]]) -> Sequence[Scalar]:
    """The value on whichever of several exclusive paths is taken."""
    lanes = values[-1]
    for guard, value in zip(guards[-2::-1], values[-2::-1], strict=True):
        lanes = [select(guard, a, b) for a, b in zip(value, lanes, strict=True)]
    return lanes


def factor(guards: Sequence[Term]) -> tuple[list[Term], list[Term]]:
    """What all the guards share, and the rest of each."""
    shared = [part for part in conjuncts(guards[0]) if all(part in conjuncts(guard) for guard in guards[1:])]
    return shared, [all_of([part for part in conjuncts(guard) if part not in shared]) for guard in guards]


class Runner:
    def __init__(self, function: Function, side: Side, budget: Budget) -> None:
        self.function = function
        self.side = side
        self.stepper = Stepper(function, side, budget)
        if side.world.table.is_in_use:
            from speccheck.execute.pointers import Pointers

            self.stepper.pointers = Pointers(self.stepper)
        self.model = side.world.model
        self.flow: Flow = flow_of(function, self.model.syntax)
        self.arguments: list[Value] = []
        self._returns: list[tuple[Term, Sequence[Scalar]]] = []
        self._cuts: list[Term] = []
        self._defined: list[tuple[Term, str, Value]] = []

    def enter(self) -> State:
        state, stepper = State(), self.stepper
        state.put(History({}))
        world, parameters = self.side.world, self.function.parameters
        given = [self.side.input(world.input(n, each.name, each.type)).lanes for n, each in enumerate(parameters)]
        given = stepper.pointers.enter(given, state) if stepper.pointers else given
        for position, (parameter, lanes) in enumerate(zip(parameters, given, strict=True)):
            lanes, subject = stepper.as_a_whole(parameter.type, lanes), Local(parameter.type, parameter.name)
            names = {"on_parameter": True}
            lanes = stepper.attributes(parameter.attributes, subject, lanes, state, names, fresh=True, where=position)
            self._define(parameter.name, lanes, state)
            self.arguments.append(state.values[parameter.name])
        if stepper.pointers:
            stepper.pointers.take_parameters([each.lanes for each in self.arguments])
        return state

    def walk(
        self, start: int, state: State, bound: int, stops: Callable[[int, Term], Term] | None = None
    ) -> dict[int, State]:
        """From just after the phis of block `start`.

        Of the runs that reach a block, `stops` says which end there, after its phis.
        """
        waiting: dict[tuple[int, int], list[Edge]] = {}
        queue: list[tuple[int, int]] = []
        stopped: dict[int, list[Edge]] = {}
        visits: list[Visit] = []
        rounds, number = 0, start
        while True:
            if self.flow.headers:
                visits.append(Visit(number, state.guard, state.fork(TRUE) if number in self.flow.headers else None))
            for label, edge in self._block(number, state):
                successor = self.flow.index[label]
                key = rounds + (successor <= number), successor
                if stops and (when := stops(successor, edge.state.guard)) is not FALSE:
                    stopped.setdefault(successor, []).append(Edge(edge.origin, edge.state.fork(when)))
                    edge.state.guard = and_(edge.state.guard, not_(when))
                if edge.state.guard is not FALSE:
                    if key not in waiting:
                        heapq.heappush(queue, key)
                    waiting.setdefault(key, []).append(edge)
            while queue and queue[0][0] > bound:
                key = heapq.heappop(queue)
                self._cut(key[1], waiting.pop(key), () if stops else visits, bound)
            if not queue:
                return {stop: self._join(stop, edges) for stop, edges in stopped.items()}
            rounds, number = key = heapq.heappop(queue)
            state = self._join(number, waiting.pop(key))

    def _cut(self, header: int, edges: list[Edge], visits: Sequence[Visit], bound: int) -> None:
        """The runs that get past the bound, but for those that are seen to go on forever."""
        state = self._join(header, edges)
        cut = and_(state.guard, not_(endless(self.stepper, self.flow, visits, header, state)))
        if cut is not FALSE:
            self._cuts.append(cut)
            self.side.doubt(f"within the loop bound of {bound} back edges", "refuting", is_bound=True)

    def finish(self) -> Outcome:
        stepper, guards = self.stepper, [guard for guard, _ in self._returns]
        return Outcome(
            self.function,
            self.side,
            ub=any_of(stepper.ub),
            returned=any_of(guards),
            unwound=any_of(stepper.unwound),
            cut=any_of(self._cuts),
            result=merge(factor(guards)[1], [lanes for _, lanes in self._returns]) if guards else (),
            calls=stepper.calls,
            defined=self._defined,
            records=stepper.records,
            notes=self.side.notes(),
            raisings=stepper.raisings,
            heap=stepper.pointers.heap if stepper.pointers else None,
            doubted=stepper.doubted,
        )

    def _define(self, name: str, lanes: Sequence[Scalar], state: State) -> None:
        lanes = self.side.with_fewer_readings(lanes)
        state.values[name] = Value(lanes)
        self._defined.append((state.guard, name, state.values[name]))
        if self.stepper.pointers:
            self.stepper.pointers.heap.values[name] = lanes

    def _join(self, number: int, edges: list[Edge]) -> State:
        shared, own = factor([edge.state.guard for edge in edges])
        state = State(all_of([*shared, any_of(own)]), {}, joined_components(own, [edge.state for edge in edges]))
        phis = self.flow.blocks[number].instructions[: self.flow.phis[number]]
        for name in sorted(self.flow.live[number].difference(phi.name for phi in phis)):
            values = [edge.state.values[name] for edge in edges]
            if all(value is values[0] for value in values):
                state.values[name] = values[0]
            elif all(value.origin is values[0].origin for value in values):
                state.values[name] = values[0].origin
            else:
                read = [self.side.read(value, edge.state.guard) for value, edge in zip(values, edges, strict=True)]
                state.values[name] = Value(merge(own, read))
        for phi in phis:
            incoming = dict(zip(phi.labels, phi.operands, strict=True))
            lanes = merge(own, [self.stepper.read(incoming[edge.origin], edge.state) for edge in edges])
            lanes = self.stepper.apply(self.model.definition(phi.opcode), phi, [lanes], state, types=(phi.type,))
            self._define(phi.name or "", lanes, state)
        return state

    def _block(self, number: int, state: State) -> list[tuple[str, Edge]]:
        block = self.flow.blocks[number]
        for instruction in block.instructions[self.flow.phis[number] : -1]:
            if calls.is_opaque(self.model, instruction):
                lanes = calls.call(self.stepper, instruction, state)
            else:
                lanes = self.stepper.compute(instruction, state)
                if self.stepper.forever is not FALSE:
                    self._stay(instruction, state)
                if (site := instruction.call) and site.function_attributes:
                    text = f"the call of {site.callee}"
                    end(self.stepper, text, state.guard, site.function_attributes, returns=TRUE)
            if instruction.name:
                self._define(instruction.name, lanes, state)
        ways = self._terminator(block.instructions[-1], state)
        edges = [(label, Edge(block.label, state.fork(when))) for when, label in ways]
        return [(label, edge) for label, edge in edges if edge.state.guard is not FALSE]

    def _stay(self, instruction: Instruction, state: State) -> None:
        """End the runs in which an instruction never returns."""
        stepper, site = self.stepper, instruction.call
        stays, stepper.forever = state.fork(stepper.forever).guard, FALSE
        stepper.records.append(
            Record(stays, instruction.text, VOID, (), instruction=instruction, branches=[(TRUE, "runs forever")])
        )
        attributes = (*self.function.attributes, *(site.function_attributes if site else ()))
        end(stepper, instruction.text, stays, attributes, forever=TRUE)
        state.guard = and_(state.guard, not_(stays))

    def _terminator(self, instruction: Instruction, state: State) -> list[tuple[Term, str]]:
        stepper, definition = self.stepper, self.model.definition(instruction.opcode)
        form, labels = definition.signature.form, instruction.labels
        if form == "ret":
            self._return(instruction, state)
            return []
        if form == "unreachable":
            stepper.apply(definition, instruction, [], state)
            return []
        if not instruction.operands:
            return [(TRUE, labels[0])]
        operand = instruction.operands[0]
        (tested,) = stepper.apply(definition, instruction, [stepper.read(operand, state)], state, types=(operand.type,))
        # Control goes one way, whatever later uses of the condition read.
        bits = rename_lane(tested, self.side.renamer(self.side.role.reading)).bits
        if form == "br":
            ways = [(bits, labels[0]), (not_(bits), labels[1])]
        else:
            cases = [eq(bits, stepper.constant(case, state)[0].bits) for case in instruction.operands[1:]]
            ways = list(zip([not_(any_of(cases)), *cases], labels, strict=True))
        by_label: dict[str, list[Term]] = {}
        for when, label in ways:
            by_label.setdefault(label, []).append(when)
        ways = [(any_of(conditions), label) for label, conditions in by_label.items()]
        stepper.records[-1] = replace(stepper.records[-1], branches=ways)
        return ways

    def _return(self, instruction: Instruction, state: State) -> None:
        function, stepper = self.function, self.stepper
        lanes: Sequence[Scalar] = ()
        if instruction.operands:
            (operand,) = instruction.operands
            lanes = stepper.read(operand, state)
            lanes = stepper.apply(
                self.model.definition(instruction.opcode), instruction, [lanes], state, types=(operand.type,)
            )
            result = Local(operand.type, "the result")
            for parameter, argument in zip(function.parameters, self.arguments, strict=True):
                if parameter.attributes and parameter.type == operand.type:
                    lanes = self._tied(parameter.attributes, argument, lanes, state)
            lanes = stepper.attributes(
                function.result_attributes, result, lanes, state, {"on_result": True}, fresh=True
            )
        else:
            stepper.records.append(Record(state.guard, instruction.text, VOID, ()))
        end(stepper, f"@{function.name}", state.guard, function.attributes, returns=TRUE)
        self._returns.append((state.guard, lanes))
        if stepper.pointers:
            stepper.pointers.heap.doubt_hidden_pointers(lanes)
            stepper.pointers.end(state.guard, state, returns=True)

    def _tied(
        self, attributes: Sequence[Attribute], argument: Value, lanes: Sequence[Scalar], state: State
    ) -> Sequence[Scalar]:
        """The result under the attributes that tie it to an argument, lane by lane."""
        tied: list[Scalar] = []
        for lane, given in zip(lanes, self.side.reread(argument.lanes), strict=True):
            subject = Local(lane.type, "the result")
            tied += self.stepper.attributes(attributes, subject, [lane], state, {"argument": given}, fresh=True)
        return self.stepper.as_a_whole(self.function.type, tied)
