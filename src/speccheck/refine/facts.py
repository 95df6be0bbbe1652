"""Facts, which hold in every run that has no UB, and examples, which state all that an instruction may yield."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from speccheck.execute.inputs import World
from speccheck.execute.outcome import Outcome
from speccheck.execute.run import execute
from speccheck.execute.side import SOURCE, Side
from speccheck.execute.trace import trace
from speccheck.ir.function import Block, Function, Instruction, Operand, Symbol
from speccheck.ir.reader import read_constant
from speccheck.ir.types import VOID
from speccheck.model.semantics.model import Model
from speccheck.refine import goals
from speccheck.refine.counterexample import describe_inputs, flags_chosen, runs_of
from speccheck.refine.refinement import Finding, Rewrite, check_refinement, new_sides
from speccheck.refine.result import Counterexample
from speccheck.refine.scalable import vscales
from speccheck.solve.budget import Budget
from speccheck.solve.claims import Claim, Goal, decide
from speccheck.solve.shrink import shrink
from speccheck.term.arithmetic import eq
from speccheck.term.logic import all_of, and_, any_of, not_, or_
from speccheck.term.node import FALSE, LATE, MIDDLE, TRUE, Term, sibling, variables
from speccheck.term.rewrite import substitute

_LOOP_BOUND = 8


def check_fact(
    rewrite: Rewrite, fact: Callable[[Outcome], Sequence[Term]], budget: Budget, *, ub_excuses: bool = True
) -> Finding:
    """`fact` gives what must hold of the rewrite's source. Raises `Undecided`."""
    values, complete = vscales(rewrite.source, rewrite.source, rewrite.model)
    finding = Finding("proved")
    for vscale in values or [1]:
        this = _at_one_vscale(replace(rewrite, vscale=vscale), fact, budget, ub_excuses=ub_excuses)
        if this.verdict == "refuted":
            return this
        finding = finding if this.verdict == "proved" else this
    if finding.verdict == "proved" and not complete:
        return Finding("bounded", message=f"no counterexample at vscale {', '.join(map(str, values))}")
    return finding


def _at_one_vscale(
    rewrite: Rewrite, fact: Callable[[Outcome], Sequence[Term]], budget: Budget, *, ub_excuses: bool
) -> Finding:
    # Every run must satisfy a fact, as every run of a target must be matched.
    _, side, excluded = new_sides(rewrite, "ignore", "free")
    world, outcome = side.world, execute(rewrite.source, side, budget, _LOOP_BOUND)
    stated = fact(outcome)
    # With these frozen values and choices, any reading that leads to UB makes the whole run UB.
    readings = {var: sibling(var, LATE) for var in variables([outcome.ub], MIDDLE)}
    (ub,) = substitute([outcome.ub], readings, MIDDLE) if ub_excuses else (FALSE,)
    excuse = or_(excluded, ub)
    claim = goals.without_settled(
        Claim(excuse, [Goal(or_(outcome.cut, each)) for each in stated], [(ub, outcome.ub)]), world
    )
    found = decide(claim, budget)
    doubts = sorted(side.approximated | {name.partition(":")[0] for name in world.unknown_functions})
    # Merged readings may have hidden the UB that excuses this run.
    if side.merged and (ub_excuses or not found):
        return Finding("unknown", message="undef is read in more ways than can be followed")
    if found and doubts:
        found = None if side.approximated else decide(goals.for_every_function(claim, world.unknown_functions), budget)
        if found is None:
            return Finding("unknown", message=f"the answer hangs on {', '.join(doubts)}, which is not modelled")
    if found:
        found = shrink(found, world.variables(), budget)
        example = Counterexample(
            describe_inputs(world, found), trace(outcome, runs_of(found)[0]), instance=flags_chosen(world, found)
        )
        return Finding("refuted", "value", example, "the fact is false in this run")
    if decide(goals.without_settled(Claim(excuse, [Goal(not_(outcome.cut))]), world), budget):
        return Finding("bounded", message=f"no counterexample within {_LOOP_BOUND} rounds")
    return Finding("proved")


def _function_of(like: Function, *instructions: Instruction) -> Function:
    return replace(like, blocks=(Block("%0", instructions),), result_attributes=())


def yielding(like: Function, result: str, model: Model) -> Function:
    if result.lower() == "ub":
        return _function_of(like, Instruction(model.of_form("unreachable").name, VOID, text="UB"))
    operands: tuple[Operand, ...] = (
        () if like.type == VOID and result == "void" else (read_constant(result, like.type, model.syntax),)
    )
    return _function_of(
        like, Instruction(model.of_form("ret").name, VOID, operands, text=f"the example states {result}")
    )


def check_example(function: Function, results: Sequence[str], model: Model, budget: Budget) -> Finding:
    """Whether a function yields each of the results, and nothing else.

    A result is a constant, `poison`, `undef`, `void`, `ub`, or `arbitrary` for one value that may be any.
    """
    stated = " or ".join(results)
    if list(results) == ["arbitrary"]:
        return _check_arbitrary(function, model, budget)
    expected = [yielding(function, result, model) for result in results]
    if len(expected) == 1:
        finding = check_refinement(Rewrite(expected[0], function, model), budget)
        example = finding.counterexample
        finding = replace(finding, counterexample=example and replace(example, source=example.target, target=None))
    else:
        finding = check_fact(
            Rewrite(function, function, model), lambda run: [_is_among(run, expected, budget)], budget, ub_excuses=False
        )
    if finding.counterexample and finding.counterexample.source:
        outcome = "undef bits" if finding.failure == "undef" else finding.counterexample.source.outcome
        return replace(finding, message=f"it can yield {outcome}, where {stated} is stated")
    for result, constant in zip(results, expected, strict=True):
        if finding.verdict == "proved":
            finding = _can_yield(Rewrite(function, constant, model), result, budget)
    return replace(finding, message="") if finding.verdict == "proved" else finding


def _can_yield(rewrite: Rewrite, result: str, budget: Budget) -> Finding:
    finding = check_refinement(rewrite, budget)
    if finding.counterexample and finding.counterexample.source:
        example = replace(finding.counterexample, target=None, note="")
        return replace(
            finding,
            counterexample=example,
            message=f"it yields {finding.counterexample.source.outcome}, and cannot yield {result}",
        )
    return finding


def _is_among(run: Outcome, expected: Sequence[Function], budget: Budget) -> Term:
    ways = []
    for function in expected:
        other = execute(function, run.side, budget)
        lanes = zip(run.result, other.result, strict=False)
        same = [and_(eq(a.is_poison, b.is_poison), or_(a.is_poison, eq(a.bits, b.bits))) for a, b in lanes]
        ways.append(run.ub if other.ub is TRUE else all_of([not_(run.ub), run.returned, *same]))
    return any_of(ways)


def _check_arbitrary(function: Function, model: Model, budget: Budget) -> Finding:
    """It is never poison or undef, and it refines to any one value."""

    def is_one_value(run: Outcome) -> list[Term]:
        return [not_(run.ub), *(not_(or_(lane.is_poison, run.side.differs(lane))) for lane in run.result)]

    finding = check_fact(Rewrite(function, function, model), is_one_value, budget, ub_excuses=False)
    if finding.verdict != "proved":
        return replace(finding, message="it is not one defined value") if finding.counterexample else finding

    def declare(world: World) -> Term:
        given = world.input("$any", "the value", function.type, undef=False, poison=False)
        world.symbols["$any"] = Side(world, SOURCE).input(given).lanes
        return FALSE

    any_value = _function_of(
        function, Instruction(model.of_form("ret").name, VOID, (Symbol(function.type, "$any"),), text="the value")
    )
    return _can_yield(Rewrite(function, any_value, model, declare), "every value", budget)
