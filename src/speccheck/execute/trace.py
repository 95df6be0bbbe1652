"""One run, step by step, as the interpreter sees it under an assignment."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from speccheck.errors import InputError
from speccheck.execute.inputs import Input, InputLane, World
from speccheck.execute.outcome import Outcome, Record
from speccheck.execute.steps import Step, Trace
from speccheck.ir.function import Local
from speccheck.ir.printer import format_bits, format_lanes, format_operand
from speccheck.ir.types import Type, lane_types
from speccheck.model.language.values import Scalar
from speccheck.model.prose.english import Speaker
from speccheck.model.prose.explain import explain
from speccheck.model.semantics.effect import Fired
from speccheck.term.domains import free_bits
from speccheck.term.evaluate import Assignment, evaluate_columns
from speccheck.term.node import READING, Term, const, walk

if TYPE_CHECKING:
    from speccheck.execute.memory.heap import Heap
    from speccheck.execute.memory.scene import Scene

Pointers = tuple["Scene", "Heap"]
"""What it takes to show a pointer as an object and an offset."""
_MOST_STEPS = 120


def format_input(given: Input, assignment: Assignment, world: World, pointers: Pointers | None = None) -> str:
    def shown(lane: InputLane, value: int) -> str:
        if pointers and lane.type.space is not None:
            return pointers[0].argument(pointers[1], lane, value)
        return format_bits(lane.type, (assignment.value(lane.hidden) << lane.base.width if lane.hidden else 0) | value)

    lanes = []
    for lane in given.lanes:
        free = free_bits(lane.domain, assignment.value(lane.domain.mask)) if lane.domain else 0
        value = assignment.value(lane.base)
        if assignment.holds(lane.poison):
            lanes.append("poison")
        elif free == (1 << lane.base.width) - 1:
            lanes.append("undef")
        elif free:
            lanes.append(f"{shown(lane, value & ~free)} with undef bits {free:#x}")
        else:
            lanes.append(shown(lane, value))
    return format_lanes(given.type, lanes, world.vscale)


def scene_of(assignment: Assignment, *runs: Outcome) -> Scene | None:
    """None where there are no pointers."""
    if not (heaps := [run.heap for run in runs if run.heap]):
        return None
    from speccheck.execute.memory.scene import Scene, completed

    return Scene(completed(assignment, heaps))


def trace(outcome: Outcome, assignment: Assignment, scene: Scene | None = None) -> Trace:
    """Traces that share a `scene` give each object the same name."""
    scene = scene or scene_of(assignment, outcome)
    return _Tracer(outcome, scene.assignment.updated(assignment.values) if scene else assignment, scene).trace()


class _Tracer:
    def __init__(self, outcome: Outcome, assignment: Assignment, scene: Scene | None) -> None:
        self.outcome, self.scene = outcome, scene
        # A reading that nothing depends on shows the value of the copy that did matter.
        values = dict(assignment.values)
        for var, copy in reversed(outcome.notes.copies):
            if var not in values and copy in values:
                values[var] = values[copy]
        self.assignment = Assignment(values, assignment.tables)
        roots = [term for lane in outcome.result for term in (lane.bits, lane.is_poison)]
        for record in outcome.records:
            lanes = [*record.lanes, *(lane for operand in record.operands.values() for lane in operand)]
            roots += [
                record.guard,
                *(fired.condition for fired in record.fired),
                *(when for when, _ in record.branches),
            ]
            roots += [term for lane in lanes for term in (lane.bits, lane.is_poison)]
        order = walk(roots)
        self.values = evaluate_columns(order, lambda var: [self.assignment.value(var)], 1, assignment.tables)
        self.varying: set[Term] = set()
        """The terms that have undef beneath them, at these inputs."""
        for term in (each for each in order if each.marks & READING):
            domain = term.data.domain if term.op == "var" else None
            is_undef = term.op == "var" and (not domain or self.assignment.value(domain.mask))
            if is_undef or not self.varying.isdisjoint(term.args):
                self.varying.add(term)

    def holds(self, term: Term) -> bool:
        return self.values[term] == [1] if term in self.values else self.assignment.holds(term)

    def show(self, type_: Type, lanes: Sequence[Scalar]) -> str:
        shown = ["poison" if self.holds(x.is_poison) else self.lane(x) for x in lanes]
        return format_lanes(type_, shown, self.outcome.side.vscale) if shown else ""

    def lane(self, x: Scalar) -> str:
        value = self.values[x.bits][0]
        if self.scene and self.outcome.heap and x.type.space is not None:
            return self.scene.pointer(self.outcome.heap, Scalar(x.type, const(x.bits.width, value)))
        return format_bits(x.type, value)

    def trace(self) -> Trace:
        steps: list[Step] = []
        ending, shown = "cut at the loop bound", dict[str, str]()
        for record in self.outcome.records:
            step = self.step(record) if self.holds(record.guard) else None
            if step is None:
                continue
            if (
                steps
                and record.instruction
                and record.instruction.call
                and steps[-1].instruction == self.with_flags(step.instruction)
            ):
                # An opaque call has two records: what it was passed, then what it gave.
                passed = steps.pop().value
                step = replace(step, value=f"{passed}, gives {step.value}") if passed else step
            steps.append(
                replace(step, instruction=self.with_flags(step.instruction), readings=self.readings(record, shown))
            )
            if record.instruction and record.instruction.name:
                shown[record.instruction.name] = self.show(record.type, record.lanes) if step.value != "UB" else ""
            if step.value == "UB":
                ending = step.value
                break
            ending = step.value if step.value in ("runs forever", "unwinds") else ending
        if ending != "UB" and self.assignment.holds(self.outcome.returned):
            ending = self.show(self.outcome.function.type, self.outcome.result) or "returns"
        if len(steps) > _MOST_STEPS:
            half = _MOST_STEPS // 2
            steps[half:-half] = [Step(f"... {len(steps) - _MOST_STEPS} more steps", "")]
        return Trace(tuple(steps), ending)

    def readings(self, record: Record, shown: Mapping[str, str]) -> str | None:
        """The operands that have undef beneath them, unless the trace has shown each with this very value."""
        instruction, read = record.instruction, []
        signatures = self.outcome.side.world.model.syntax.signatures
        # For these two, the record holds one value that is no operand of the instruction.
        if instruction is None or signatures[instruction.opcode].form in ("phi", "call"):
            return None
        for operand, lanes in zip(instruction.operands, record.operands.values(), strict=False):
            if any(lane.bits in self.varying or lane.is_poison in self.varying for lane in lanes):
                read.append((format_operand(operand), self.show(operand.type, lanes)))
        if all(shown.get(name) == value for name, value in read):
            return None
        return ", ".join(f"{name} as {value}" for name, value in read)

    def with_flags(self, text: str) -> str:
        """With each `$F` spelled as the flags that it holds in this run."""
        for name, flags in self.outcome.side.world.flag_sets.items():
            chosen = "".join(f" {flag}" for flag, term in flags.items() if self.assignment.holds(term))
            text = re.sub(rf" +{re.escape(name)}\b", chosen, text)
        return text

    def step(self, record: Record) -> Step | None:
        fired = sorted(
            (each for each in record.fired if self.holds(each.condition)), key=lambda each: each.clause.section != "ub"
        )
        instruction, value = record.instruction, ""
        inherited = self.inherited(record)
        if fired and fired[0].clause.section == "ub":
            return Step(record.text, "UB", *self.why(record, fired[0]))
        if record.is_ub:
            return Step(record.text, "UB", None, "it was given no way to reach that object")
        if record.branches:
            value = next((label for when, label in record.branches if self.holds(when)), "")
            if not value and instruction and instruction.call and record.lanes:
                value = f"passes {self.passed(record)}"
        elif record.is_attribute and not fired:
            return None
        else:
            value = self.show(record.type, record.lanes)
        if inherited and instruction and (not fired or len(record.lanes) == 1):
            is_return = instruction.name is None
            return (
                Step(record.text, value)
                if is_return
                else Step(record.text, value, f"{instruction.opcode}.strict", inherited)
            )
        return Step(record.text, value, *(self.why(record, fired[0]) if fired else ()))

    def passed(self, record: Record) -> str:
        assert record.instruction
        shown, start = [], 0
        for operand in record.instruction.operands:
            count = len(lane_types(operand.type, self.outcome.side.vscale))
            shown.append(self.show(operand.type, record.lanes[start : start + count]))
            start += count
        return ", ".join(shown)

    def names(self, record: Record) -> dict[str, str]:
        instruction = record.instruction
        if instruction is None or not record.operands:
            return {}
        form = self.outcome.side.world.model.syntax.signatures[instruction.opcode].form
        if form in ("phi", "call"):
            return dict.fromkeys(record.operands, "the incoming value" if form == "phi" else "the result")
        written = (each.name if isinstance(each, Local) else format_operand(each) for each in instruction.operands)
        return dict(zip(record.operands, written, strict=False))

    def inherited(self, record: Record) -> str | None:
        """The strict operand that is poison, if one is."""
        if record.instruction and record.operands and not record.branches:
            for name in self.outcome.side.world.model.definition(record.instruction.opcode).strict:
                if any(self.holds(lane.is_poison) for lane in record.operands.get(name, ())):
                    return f"{self.names(record).get(name, name)} is poison"
        return None

    def why(self, record: Record, fired: Fired) -> tuple[str, str | None]:
        model = self.outcome.side.world.model
        flags = frozenset(model.syntax.signatures[record.instruction.opcode].flags if record.instruction else ())
        try:
            path, reason = explain(fired, self.holds, self.names(record), Speaker(flags=flags, functions=model.phrase))
        except InputError:
            # Explaining evaluates parts that the clause itself stopped short of, and one may be ill-typed here.
            return fired.clause.path, None
        return path, reason or None
