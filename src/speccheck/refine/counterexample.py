"""From a refutation to what a person reads: shrunk inputs, and a trace of each side."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import TYPE_CHECKING

from speccheck.execute.inputs import World
from speccheck.execute.outcome import Outcome
from speccheck.execute.trace import Pointers, format_input, scene_of, trace
from speccheck.ir.printer import format_bits
from speccheck.refine.result import Counterexample, Memory, Trace
from speccheck.refine.rewrite import Runs
from speccheck.solve.claims import Refutation
from speccheck.solve.forall import EXISTENTIAL, in_domains
from speccheck.solve.matching import Guesses, Instance
from speccheck.solve.samples import corners
from speccheck.term.evaluate import Assignment
from speccheck.term.node import variables

if TYPE_CHECKING:
    from speccheck.execute.memory.scene import Scene


def describe_inputs(world: World, refutation: Refutation, pointers: Pointers | None = None) -> dict[str, str]:
    """Every argument, and those of the other inputs that the refutation involves."""
    assignment, involved = refutation.assignment, set(variables([refutation.formula]))
    inputs = {
        given.name: format_input(given, assignment, world, pointers)
        for key, given in world.inputs.items()
        if isinstance(key, int)
        or key in world.symbols
        or any(lane.base in involved or lane.poison in involved for lane in given.lanes)
    }
    inputs |= {description: "true" for description, var in world.switches.items() if assignment.value(var)}
    for (name, width, _), table in assignment.tables.items():
        is_of_memory = name in world.table.deeds or " writes " in name
        is_switch = name.startswith("@") and width == 1 and not name.rpartition(" ")[2].isdigit()
        if is_switch and any(table.values()) and not is_of_memory:
            inputs[name] = "true"
    return inputs


def flags_chosen(world: World, found: Refutation) -> str:
    chosen = {
        name: " ".join(flag for flag, term in flags.items() if found.assignment.holds(term)) or "none"
        for name, flags in world.flag_sets.items()
    }
    return ", ".join(f"{'flags' if len(chosen) == 1 else name} {flags}" for name, flags in chosen.items())


def runs_of(refutation: Refutation) -> Sequence[Assignment]:
    """Assignments to trace: one for each reading of the target that takes part, with the source's nearest run."""
    assignment, formula = refutation.assignment, refutation.formula
    # Shrinking moves the inputs, and with them only the readings that the formula mentions.
    assignment = in_domains(assignment, list(assignment.values))
    guess = Guesses(formula, variables([formula], EXISTENTIAL), refutation.pairs).first
    assignment = assignment.updated(dict(zip(guess, assignment.evaluate(list(guess.values())), strict=True)))
    renamed = [{var: assignment.value(copy) for var, copy in each.items()} for each in refutation.copies]
    return [assignment.updated(values) for values in renamed] or [assignment]


def _has_other_runs(source: Outcome, run: Assignment) -> bool:
    """Whether a few other readings and choices show a different result. It only words a note."""
    lanes = [*source.result, *(lane for call in source.calls for lane in call.arguments)]
    shown = [source.returned, *(call.guard for call in source.calls), *(lane.bits for lane in lanes)]
    free, seen = variables(shown, EXISTENTIAL), run.evaluate(shown)
    generator = random.Random(0)
    for _ in range(12 if free else 0):
        values = {var: generator.choice(corners(var.width, var.data.hint)) for var in free}
        if in_domains(run.updated(values), free).evaluate(shown) != seen:
            return True
    return False


def _difference(shown: Trace, other: Trace) -> str | None:
    if other.outcome != shown.outcome:
        return f"gives {other.outcome}"
    changed = [b for a, b in zip(shown.steps, other.steps, strict=False) if a != b]
    return f"shows `{changed[-1].value}` at `{changed[-1].instruction}`" if changed else None


def computed_constants(world: World, run: Assignment) -> dict[str, str]:
    """A property's computed constants are not among its inputs, and its traces do not spell them out."""
    shown = {}
    for name, lanes in world.symbols.items():
        if name not in world.inputs:
            values = ", ".join(format_bits(lane.type, run.evaluate([lane.bits])[0]) for lane in lanes)
            shown[name] = values if len(lanes) == 1 else f"<{values}>"
    return shown


def counterexample(
    found: Refutation, refutation: Refutation, both: Runs, second_readings: Sequence[Instance] = ()
) -> Counterexample:
    """`found` has the inputs, and `refutation` the runs to show at them. For a fact, there is no target to trace.

    `second_readings` give the target's readings their twins, where the refutation rests on two that differ.
    """
    source, target = both.source, both.target
    runs, world = list(runs_of(refutation)), both.world
    scene = scene_of(runs[0], source, target)
    inputs = describe_inputs(world, found, (scene, source.heap) if scene and source.heap else None)
    runs += [
        run.updated(second)
        for run in runs
        for twins in second_readings
        if (second := {var: run.value(twin) for var, twin in twins.items() if twin in run.values})
    ]
    ours = trace(source, runs[0], scene)
    flags, computed = flags_chosen(world, refutation), computed_constants(world, runs[0])
    if source is target:
        return Counterexample(inputs, ours, None, flags, "", computed, _memory(scene, both, has_ub=True))
    theirs = [trace(target, run, scene) for run in runs]
    # Of several readings, the one to show is one that the source's trace does not match.
    shown = next((each for each in theirs if each.outcome != ours.outcome), theirs[0])
    note = ""
    if other := next(filter(None, (_difference(shown, each) for each in theirs)), None):
        note = f"Another reading of the target {other}, and no one run of the source matches both."
    elif second_readings:
        note = "Another reading of the target gives another value, and no one run of the source matches both."
    elif _has_other_runs(source, runs[0]):
        note = "The source has other runs on these inputs, and none of them matches."
    memory = _memory(scene, both, has_ub=shown.outcome == "UB")
    return Counterexample(inputs, ours, shown, flags, note, computed, memory)


def _memory(scene: Scene | None, both: Runs, *, has_ub: bool) -> Memory | None:
    if scene is None:
        return None
    from speccheck.refine.memory.explanation import described

    return described(scene, [run.heap for run in (both.source, both.target) if run.heap], both.in_memory, has_ub=has_ub)
