"""Scalable vectors: which values of `vscale` to try, and when those stand for all."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from speccheck.errors import Unsupported
from speccheck.execute.calls import is_opaque
from speccheck.execute.doubts import Doubt
from speccheck.execute.flow import instructions_of
from speccheck.execute.side import VscaleWithheld
from speccheck.execute.validate import vscale_range
from speccheck.ir.function import Function
from speccheck.ir.types import VectorType, is_scalable
from speccheck.refine.gate import Finding, judge, weakest
from speccheck.refine.rewrite import Rewrite, Runs, run_both
from speccheck.solve.budget import Budget, Undecided
from speccheck.term.node import EARLY, LATE, variables

_LARGEST = 16
_POWERS_TRIED = 3
_WITHOUT_A_RANGE = [1, 2, 3, 4]


def at_each_vscale(
    rewrite: Rewrite, check: Callable[[Rewrite], Finding], budget: Budget, *, by_lanes: bool = True
) -> Finding:
    """With `by_lanes`, the check is refinement, for which one lane may stand for all."""
    if not (_has_scalable_types(rewrite.source) or _has_scalable_types(rewrite.target)):
        with suppress(VscaleWithheld):
            return check(replace(rewrite, withholds_vscale=True))
    values, is_complete = vscales(rewrite.source, rewrite.target)
    if not rewrite.model.options.any_vscale:
        values = [each for each in values if each.bit_count() == 1]
    findings = []
    for vscale in values:
        findings.append(finding := check(replace(rewrite, vscale=vscale)))
        if example := finding.counterexample:
            if not (rewrite.source.shows_attributes or vscale_range(rewrite.source)):
                # A range may be among those that are left out, so it must fail whichever value that allows.
                others = (replace(rewrite, vscale=each) for each in values if each != vscale and each.bit_count() == 1)
                if not all(check(each).counterexample for each in others):
                    return judge([Doubt("a `vscale_range` that the input may not show", "proving")], holds=False)
            return replace(finding, counterexample=replace(example, inputs=example.inputs | {"vscale": str(vscale)}))
        if finding.verdict == "proved" and vscale == values[0] and by_lanes and not is_complete:
            with suppress(VscaleWithheld, Undecided):
                if _is_lanewise(run_both(replace(rewrite, vscale=2, withholds_vscale=True), budget)):
                    return replace(finding, message="lane by lane, so at every vscale")
    finding = weakest(findings)
    if finding.verdict != "proved":
        return finding
    if by_lanes and not is_complete and not budget.settings.reference:
        from speccheck.refine.lanes.proof import for_every_vscale

        if general := for_every_vscale(rewrite, budget):
            return general
    untried = Doubt(f"at vscale {', '.join(map(str, values))}", "refuting", is_bound=True)
    return judge([] if is_complete else [untried], holds=True)


def _has_scalable_types(function: Function) -> bool:
    types = {function.type, *(parameter.type for parameter in function.parameters)}
    for instruction in instructions_of(function):
        types.update((instruction.type, *(operand.type for operand in instruction.operands)))
    return any(map(is_scalable, types))


def vscales(source: Function, target: Function) -> tuple[list[int], bool]:
    """The values to try, and whether they are all that there can be. Only `vscale_range` makes it a power of two."""
    ours, theirs = vscale_range(source), vscale_range(target)
    if theirs and (not ours or theirs[0] > ours[0] or (theirs[1] and (not ours[1] or theirs[1] < ours[1]))):
        raise Unsupported("a target that narrows `vscale_range`", target.place)
    if not ours:
        return _WITHOUT_A_RANGE, False
    low, high = ours
    if high and high <= _LARGEST:
        return [low << step for step in range((high // low).bit_length())], True
    if low > _LARGEST:
        raise Unsupported(f"a `vscale` that is always above {_LARGEST}", source.place)
    return [low << step for step in range(_POWERS_TRIED) if not high or low << step <= high], False


def _is_lanewise(runs: Runs) -> bool:
    """Whether a counterexample at any `vscale` would give one at the least: repeat its failing lane in every lane.

    That takes lanes which neither meet nor know their number, and no value of the source's that they must agree on.
    """
    function = runs.source.function
    if runs.world.tells_lanes_apart or runs.can_be_cut:
        return False
    if is_scalable(function.type) and not isinstance(function.type, VectorType):
        return False
    for run in (runs.source, runs.target):
        model = run.side.world.model
        if not model.options.poison_per_lane:
            return False
        scalable = [
            each for each in instructions_of(run.function) if any(is_scalable(x.type) for x in (each, *each.operands))
        ]
        if any(is_opaque(model, each) or not model.syntax.signatures[each.opcode].lifted for each in scalable):
            return False
        names = {each.opcode for each in scalable}.union(model.syntax.attributes)
        if any(model.mentions(name, "lane", "lane_count") for name in names):
            return False
    if not is_scalable(function.type):
        return True
    paths = [
        runs.source.returned,
        runs.source.notes.constraint,
        *(term for call in runs.source.calls for lane in call.arguments for term in (lane.bits, lane.is_poison)),
    ]
    seen = set(variables(paths, EARLY | LATE))
    for lane in runs.source.result:
        own = set(variables([lane.bits, lane.is_poison], EARLY | LATE))
        if own & seen:
            return False
        seen |= own
    return True
