"""Decide a pair that hangs on a rewrite flag, by rewriting its source.

It is proved if the target refines some variant of the source. It is refuted if the variants are all that the flags
permit, and at one input the target matches none of them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from speccheck.execute.run import execute
from speccheck.ir.function import Function, Instruction
from speccheck.ir.syntax import TERMINATORS
from speccheck.model.semantics.model import Model
from speccheck.refine.asking import ask
from speccheck.refine.claim import compared, matching, refined
from speccheck.refine.gate import Finding
from speccheck.refine.rewrite import Rewrite, possible, run_both, source_side
from speccheck.refine.rewriting.completeness import is_complete, participants
from speccheck.refine.rewriting.search import Likeness, variants
from speccheck.refine.rewriting.steps import Variant, instructions, with_flags
from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.claims import Goal
from speccheck.term.logic import all_of, any_of, not_

_MOST_TRIED = 6
"""Variants that go to the solver, in the search for a proof."""
_MOST_BEATEN = 32
"""Variants that one counterexample is asked to beat."""


def by_rewriting(rewrite: Rewrite, check: Callable[[Rewrite], Finding], budget: Budget) -> Finding | None:
    """`check` decides a pair without rewriting it. Gives `None` where rewriting decides nothing either."""
    with suppress(Undecided):
        return _proof(rewrite, check, budget) or _refutation(rewrite, budget)
    return None


def _proof(rewrite: Rewrite, check: Callable[[Rewrite], Finding], budget: Budget) -> Finding | None:
    found, _ = variants(rewrite.source, rewrite.model, budget)
    likeness = Likeness(rewrite.target, rewrite.model)
    for variant in sorted(found, key=likeness.distance)[:_MOST_TRIED]:
        with suppress(Undecided), budget.slice(budget.left() / 3):
            for source in _with_justified_flags(rewrite, variant, budget):
                aligned = likeness.with_the_targets_flags(source)
                if (
                    aligned != rewrite.source
                    and (finding := check(replace(rewrite, source=aligned))).verdict == "proved"
                ):
                    steps = ", ".join(dict.fromkeys(variant.steps))
                    return replace(finding, message=f"after rewriting by {steps}") if steps else finding
    return None


def _with_justified_flags(rewrite: Rewrite, variant: Variant, budget: Budget) -> Iterator[Function]:
    """New instructions do not inherit a flag such as `ninf`: a regrouped sum may overflow where the old one did not.

    So first comes the variant without such flags, and then with those that are shown to add no poison.
    """
    rewriting = rewrite.model.rewriting
    new = [each for each in instructions(variant.function) if each.name in variant.new]
    doubtful = sorted({flag for each in new for flag in each.flags} - {*rewriting.carriers, *rewriting.inherited})

    def without(flags: Sequence[str]) -> Function:
        return with_flags(
            variant.function, lambda each: [x for x in each.flags if x not in flags or each.name not in variant.new]
        )

    yield without(doubtful)
    dropped = doubtful
    for flag in doubtful:
        fewer = [each for each in dropped if each != flag]
        if _adds_no_poison(rewrite, without(fewer), budget):
            dropped = fewer
    if dropped != doubtful:
        yield without(dropped)


def _without_rewrite_flags(function: Function, model: Model) -> Function:
    return with_flags(function, lambda each: [flag for flag in each.flags if flag not in model.rewriting.carriers])


def _adds_no_poison(rewrite: Rewrite, variant: Function, budget: Budget) -> bool:
    model = rewrite.model

    def shows_poison(instruction: Instruction) -> bool:
        # A `freeze`, a store or a call could take in new poison without making the result poison.
        definition = model.definition(instruction.opcode)
        return definition.signature.form in TERMINATORS or ("speculatable" in definition.laws and not definition.pins)

    if not all(map(shows_poison, instructions(variant))):
        return False
    source, target = (_without_rewrite_flags(each, model) for each in (rewrite.source, variant))
    with suppress(Undecided), budget.slice(budget.left() / 3):
        runs = run_both(replace(rewrite, source=source, target=target), budget)
        no_more_poison = [refined(each) for each in compared(runs.source, runs.target)]
        return ask(runs, partial(runs.claim, no_more_poison), budget)[0].verdict == "proved"
    return False


def _refutation(rewrite: Rewrite, budget: Budget) -> Finding | None:
    model = rewrite.model
    leeway = [(participants(rewrite.source, flag, model), extra) for flag, extra in model.rewriting.leeway.items()]

    def lenient(instruction: Instruction) -> list[str]:
        extra = [flag for names, flags in leeway if instruction.name in names for flag in flags]
        return [
            *instruction.flags,
            *(flag for flag in extra if flag in model.syntax.signatures[instruction.opcode].flags),
        ]

    found, are_all = variants(with_flags(rewrite.source, lenient), model, budget)
    functions = [each.function for each in found]
    if not are_all or len(found) > _MOST_BEATEN or not is_complete(functions, rewrite.target, model):
        return None
    first, *others = (_without_rewrite_flags(each, model) for each in functions)
    runs = run_both(replace(rewrite, source=first), budget)
    more = [execute(each, source_side(runs.rewrite, runs.world, runs.excluded), budget, 0) for each in others]
    matches = [runs.match, *(matching(each, runs.target) for each in more)]
    pairs = [pair for match in matches for goal in match for pair in goal.pairs]
    notes = [each.side.notes() for each in more]
    runs = replace(
        runs,
        excluded=any_of([runs.excluded, *(each.ub for each in more), *(not_(each.assumed) for each in notes)]),
        match=[Goal(any_of([all_of([goal.holds for goal in match]) for match in matches]), pairs)],
        doubts=[*runs.doubts, *possible((doubt for each in notes for doubt in each.doubts), budget)],
    )
    finding, refutation = ask(runs, runs.claim, budget)
    if refutation is None:
        return None
    from speccheck.refine.failure import explained

    finding = explained(finding, runs, refutation, budget)
    assert finding.counterexample
    beaten = f"It matches none of the {len(others)} permitted rewritings either." if others[1:] else ""
    beaten = beaten or (
        "It does not match the one permitted rewriting either." if others else "No rewriting is permitted."
    )
    example = replace(finding.counterexample, note=f"{finding.counterexample.note} {beaten}".lstrip())
    return replace(finding, counterexample=example)
