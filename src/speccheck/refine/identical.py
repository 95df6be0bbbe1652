"""Whether two functions are one, up to names. The source can then copy whatever the target does."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from speccheck.errors import NOWHERE
from speccheck.ir.function import Function, Instruction, Local, Operand
from speccheck.model.catalogue.column import is_as_shipped
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.reads import recording
from speccheck.model.semantics.schema import COMPARISONS


def is_reflexive(model: Model) -> bool:
    """Whether each value is known to count as the same as itself, as it does under the shipped comparisons."""
    with recording() as reads:
        for key in COMPARISONS:
            model.clause(f"options.{key}")
        for name in model.uses("options"):
            model.text(name)
    return is_as_shipped(reads, model)


def are_identical(source: Function, target: Function) -> bool:
    return _nameless(source) == _nameless(target)


def are_identical_up_to(source: Function, target: Function, is_marked: Callable[[Instruction], bool]) -> bool:
    """Whether they have the same instructions on every path that leads to a marked one."""
    return _nameless(_leading_to(source, is_marked))[1] == _nameless(_leading_to(target, is_marked))[1]


def _leading_to(function: Function, is_marked: Callable[[Instruction], bool]) -> Function:
    marked = {block.label for block in function.blocks if any(map(is_marked, block.instructions))}
    before: set[str] = set()
    while more := {x.label for x in function.blocks if (marked | before) & {*x.instructions[-1].labels}} - before:
        before |= more
    blocks = [block for block in function.blocks if block.label in marked | before]
    for index, block in enumerate(blocks):
        if block.label not in before:
            last = max(n for n, each in enumerate(block.instructions) if is_marked(each))
            blocks[index] = replace(block, instructions=block.instructions[: last + 1])
    return replace(function, blocks=tuple(blocks))


def _nameless(function: Function) -> tuple[object, ...]:
    """A name that it does not define becomes the empty one."""
    instructions = [each for block in function.blocks for each in block.instructions]
    names = [*(each.name for each in function.parameters), *(each.name for each in instructions)]
    names += [block.label for block in function.blocks]
    numbers = {name: str(number) for number, name in enumerate(names) if name}

    def operands(given: tuple[Operand, ...]) -> tuple[Operand, ...]:
        return tuple(
            Local(each.type, numbers.get(each.name, "")) if isinstance(each, Local) else each for each in given
        )

    def plain(each: Instruction) -> Instruction:
        call = each.call and replace(each.call, bundles=tuple((name, operands(x)) for name, x in each.call.bundles))
        if call and call.pointer:
            call = replace(call, pointer=operands((call.pointer,))[0])
        labels = tuple(numbers.get(label, "") for label in each.labels)
        return replace(
            each, name=None, text="", place=NOWHERE, operands=operands(each.operands), labels=labels, call=call
        )

    parameters = [(each.type, each.attributes) for each in function.parameters]
    blocks = [list(map(plain, block.instructions)) for block in function.blocks]
    return parameters, blocks, function.result_attributes, set(function.attributes)
