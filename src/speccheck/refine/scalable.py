"""Scalable vectors: which values of `vscale` to try, and when those stand for all."""

from __future__ import annotations

from speccheck.errors import Unsupported
from speccheck.execute.validate import instructions_of, vscale_range
from speccheck.ir.function import Function
from speccheck.ir.types import VectorType, is_scalable
from speccheck.model.semantics.model import Model
from speccheck.refine.rewrite import Runs
from speccheck.term.node import EARLY, LATE, variables

_LARGEST = 16
_TRIED = 3


def _uses_vscale(function: Function, model: Model) -> bool:
    types = {function.type, *(parameter.type for parameter in function.parameters)}
    opcodes = set()
    for instruction in instructions_of(function):
        opcodes.add(instruction.opcode)
        types.update((instruction.type, *(operand.type for operand in instruction.operands)))
    return any(map(is_scalable, types)) or any(
        model.mentions(opcode, "vscale") and not model.mentions(opcode, "is_scalable") for opcode in opcodes
    )


def vscales(source: Function, target: Function, model: Model) -> tuple[list[int], bool]:
    """The values to try, none if it plays no part, and whether they are all that there can be."""
    if not (_uses_vscale(source, model) or _uses_vscale(target, model)):
        return [], True
    low, high = vscale_range(source) or (1, None)
    least, greatest = vscale_range(target) or (1, None)
    if (
        least > low
        or (greatest and (high is None or greatest < high))
        or (vscale_range(target) and not vscale_range(source))
    ):
        raise Unsupported("a target that narrows `vscale_range`", target.place)
    if high and high <= _LARGEST:
        return [low << step for step in range((high // low).bit_length())], True
    if low > _LARGEST:
        raise Unsupported(f"a `vscale` that is always above {_LARGEST}", source.place)
    return [low << step for step in range(_TRIED) if not high or low << step <= high], False


def is_lanewise(runs: Runs) -> bool:
    """Whether a counterexample at any `vscale` would give one at the least: repeat its failing lane in every lane.

    That takes lanes which neither meet nor know their number, and no value of the source's that they must agree on.
    """
    model, function = runs.world.model, runs.source.function
    if runs.can_be_cut or not model.options.poison_per_lane or runs.source.side.merged:
        return False
    if is_scalable(function.type) and not isinstance(function.type, VectorType):
        return False
    for instruction in (each for side in (runs.source, runs.target) for each in instructions_of(side.function)):
        signature = model.syntax.signatures[instruction.opcode]
        scalable = any(is_scalable(each.type) for each in (instruction, *instruction.operands))
        if model.mentions(instruction.opcode, "vscale") or (
            scalable
            and (
                not signature.lifted
                or signature.form == "call"
                or model.mentions(instruction.opcode, "lane", "lane_count")
            )
        ):
            return False
    if not is_scalable(function.type):
        return True
    paths = [
        runs.source.returned,
        *(term for call in runs.source.calls for lane in call.arguments for term in (lane.bits, lane.is_poison)),
    ]
    seen = set(variables(paths, EARLY | LATE))
    for lane in runs.source.result:
        own = set(variables([lane.bits, lane.is_poison], EARLY | LATE))
        if own & seen:
            return False
        seen |= own
    return True
