"""Whether the listed identities are all that the rewrite flags permit for a pair. A refutation needs that.

Each test here rules out a way in which a compiler could take a step that the search does not see. A pair that fails one
stays `unknown`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from speccheck.ir.function import Function, Instruction, Local, Operand
from speccheck.ir.types import FloatType
from speccheck.model.semantics.model import Model
from speccheck.refine.rewriting.steps import instructions, uses


def participants(source: Function, flag: str, model: Model) -> set[str]:
    """The names of the instructions that might take part in a step which the flag permits."""
    body, carriers = instructions(source), model.rewriting.carriers[flag]
    names = {each.name or "" for each in body if flag in each.flags}
    return names if carriers == "all" else _with_operands(body, names)


def is_complete(variants: Sequence[Function], target: Function, model: Model) -> bool:
    """The variants are the source, and then all that the listed identities make of it."""
    source, rewriting = variants[0], model.rewriting
    body = instructions(source)
    # A loop, or a block that is duplicated, could have one instruction rewritten in several ways at once.
    if len(source.blocks) > 1 or any(flag.startswith("$") for each in body for flag in each.flags):
        return False
    everyone: set[str] = set()
    for flag in rewriting.carriers:
        names = participants(source, flag, model)
        own = [each for each in body if each.name in names]
        if not own:
            continue
        if not any({each.opcode for each in own} <= group for group in rewriting.complete_for.get(flag, ())):
            return False
        if flag in rewriting.open_ended:
            if _brings_in_more(source, target, own):
                return False
        elif any(_operand_names(each) & names for each in own) and not _only_regroups(variants, target):
            return False
        everyone |= names
    # So could the lanes of a vector, and the copies of an instruction that has several uses.
    counts = uses(source)
    if any(counts[each.name] > 1 or not isinstance(each.type, FloatType) for each in body if each.name in everyone):
        return False
    # An instruction in between might be moved out of the way, as `fneg` or `select` can be.
    return _with_operands(body, everyone) & _with_users(body, everyone) == everyone


def _operand_names(instruction: Instruction) -> set[str]:
    return {operand.name for operand in instruction.operands if isinstance(operand, Local)}


def _with_operands(body: Sequence[Instruction], names: Iterable[str]) -> set[str]:
    found, defined = set(names), {each.name for each in body}
    for each in reversed(body):
        if each.name in found:
            found.update(name for name in _operand_names(each) if name in defined)
    return found


def _with_users(body: Sequence[Instruction], names: Iterable[str]) -> set[str]:
    found = set(names)
    for each in body:
        if each.name and not found.isdisjoint(_operand_names(each)):
            found.add(each.name)
    return found


def _opcodes(function: Function) -> Counter[str]:
    return Counter(each.opcode for each in instructions(function))


def _leaves(function: Function) -> Counter[Operand | int]:
    """How often each constant is used, and each parameter, which goes by its position."""
    positions = {each.name: position for position, each in enumerate(function.parameters)}
    operands = [operand for each in instructions(function) for operand in each.operands]
    leaves = (positions.get(each.name) if isinstance(each, Local) else each for each in operands)
    return Counter(leaf for leaf in leaves if leaf is not None)


def _brings_in_more(source: Function, target: Function, flagged: Sequence[Instruction]) -> bool:
    """Whether the target has an operation that the source lacks, or constants that one fold does not explain.

    Three constants may have been folded exactly, to a number that no order of rounded steps gives.
    """
    ours, theirs = (
        Counter({leaf: count for leaf, count in _leaves(each).items() if not isinstance(leaf, int)})
        for each in (source, target)
    )
    foldable = Counter(operand for each in flagged for operand in each.operands)
    new, gone = (theirs - ours).total(), ((ours - theirs) & foldable).total()
    if new > 1 or (new and gone > 2):
        return True
    return len(_leaves(target).keys() - _leaves(source).keys()) > 1 or not _opcodes(target) <= _opcodes(source)


def _only_regroups(variants: Sequence[Function], target: Function) -> bool:
    """Whether the target folds and cancels nothing, and has no other kind of operation, such as one in a wider type.

    An expression that is rounded only once can be computed in those ways too, and `contract` may permit that.
    """
    known = {opcode for each in variants for opcode in _opcodes(each)}
    return _leaves(target) == _leaves(variants[0]) and _opcodes(target).keys() <= known
