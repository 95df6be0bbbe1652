"""Whether two functions are one, up to names. The source can then copy whatever the target does."""

from __future__ import annotations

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


def _nameless(function: Function) -> object:
    instructions = [each for block in function.blocks for each in block.instructions]
    names = [*(each.name for each in function.parameters), *(each.name for each in instructions)]
    names += [block.label for block in function.blocks]
    numbers = {name: str(number) for number, name in enumerate(names) if name}

    def operands(given: tuple[Operand, ...]) -> tuple[Operand, ...]:
        return tuple(Local(each.type, numbers[each.name]) if isinstance(each, Local) else each for each in given)

    def plain(each: Instruction) -> Instruction:
        call = each.call and replace(each.call, bundles=tuple((name, operands(x)) for name, x in each.call.bundles))
        if call and call.pointer:
            call = replace(call, pointer=operands((call.pointer,))[0])
        labels = tuple(numbers[label] for label in each.labels)
        return replace(
            each, name=None, text="", place=NOWHERE, operands=operands(each.operands), labels=labels, call=call
        )

    parameters = [(each.type, each.attributes) for each in function.parameters]
    blocks = [list(map(plain, block.instructions)) for block in function.blocks]
    return parameters, blocks, function.result_attributes, set(function.attributes)
