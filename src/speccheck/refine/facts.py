"""Facts, which hold in every run that has no UB, and examples, which state all that an instruction may yield."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from speccheck.execute.doubts import Remedy
from speccheck.execute.inputs import World
from speccheck.execute.outcome import Outcome
from speccheck.execute.run import execute
from speccheck.execute.side import SOURCE, Side
from speccheck.ir.function import Block, Function, Instruction, Operand, Symbol
from speccheck.ir.reader import read_constant
from speccheck.ir.types import VOID
from speccheck.model.semantics.model import Model
from speccheck.refine.asking import ask, with_remedies
from speccheck.refine.claim import invariant
from speccheck.refine.counterexample import counterexample
from speccheck.refine.failure import plainest
from speccheck.refine.refinement import Finding, Rewrite, check_refinement
from speccheck.refine.rewrite import run_alone
from speccheck.refine.scalable import at_each_vscale
from speccheck.solve.budget import Budget
from speccheck.solve.claims import Claim
from speccheck.term.arithmetic import eq
from speccheck.term.logic import all_of, and_, any_of, not_, or_
from speccheck.term.node import FALSE, TRUE, Term

_LOOP_BOUND = 8


def check_fact(
    rewrite: Rewrite, fact: Callable[[Outcome], Sequence[Term]], budget: Budget, *, ub_excuses: bool = True
) -> Finding:
    """`fact` gives what must hold of the rewrite's source. Raises `Undecided`."""

    def attempt(rewrite: Rewrite) -> Finding:
        if Remedy.UNKNOWN_APPROXIMATIONS in rewrite.remedies:
            # There is no other side for an unknown function to agree with, and two equal operations may differ.
            rewrite = rewrite.with_remedies(Remedy.FREE_TARGET_APPROXIMATIONS)
        runs = run_alone(rewrite, budget, fact)
        run, stated = runs.target, [goal.holds for goal in runs.match]
        if ub_excuses:
            # A reading that was left out may be the one whose UB excuses a counterexample.
            exact = (Remedy.EVERY_FUNCTION, Remedy.UNKNOWN_APPROXIMATIONS)
            lost = [x for x in runs.doubts if x.sound_for == "refuting" and not x.is_bound and x.remedy not in exact]
            runs = replace(runs, doubts=[replace(x, sound_for="neither") if x in lost else x for x in runs.doubts])

        def claim(*, cuts_match: bool) -> Claim:
            return runs.prepared(invariant(run, runs.excluded, stated, ub_excuses=ub_excuses, cuts_match=cuts_match))

        finding, found = ask(runs, claim, budget)
        if not found:
            return finding
        with budget.aside():
            found = plainest(claim(cuts_match=True), found, runs.world, budget)
        return replace(
            finding, counterexample=counterexample(found, found, runs), message="the fact is false in this run"
        )

    rewrite = replace(rewrite, target=rewrite.source, bound=_LOOP_BOUND)
    return at_each_vscale(rewrite, lambda each: with_remedies(each, attempt), budget, by_lanes=False)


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
        finding = check_refinement(Rewrite(expected[0], function, model, compares_memory=False), budget)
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
            finding = _can_yield(Rewrite(function, constant, model, compares_memory=False), result, budget)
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
    return _can_yield(Rewrite(function, any_value, model, declare, compares_memory=False), "every value", budget)
