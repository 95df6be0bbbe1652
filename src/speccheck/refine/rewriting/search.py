"""The functions that permitted steps lead to, and which of them look most like the target."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import replace

from speccheck.errors import NOWHERE
from speccheck.ir.function import Function, Instruction, Local, Operand
from speccheck.model.semantics.model import Model
from speccheck.refine.rewriting.steps import Variant, instructions, is_commutative, next_variants, with_flags
from speccheck.solve.budget import Budget

_MOST_VARIANTS = 200
_MOST_GROWTH = 4
"""In instructions. Some identities could go on for ever: `a / b` is `a * (1 / b)`, which is `a * (1 * (1 / b))`."""
_CONSTANT = -1


def variants(source: Function, model: Model, budget: Budget) -> tuple[list[Variant], bool]:
    """Breadth first, so the source itself leads. And whether they are all that there are."""
    found, is_complete = [Variant(source)], True
    numbers: dict[Hashable, int] = {}
    seen, largest = {_key(source, model, numbers)}, len(instructions(source)) + _MOST_GROWTH
    for variant in found:
        for new in budget.paced(next_variants(variant, model)):
            if (key := _key(new.function, model, numbers)) in seen:
                continue
            seen.add(key)
            if len(found) == _MOST_VARIANTS:
                return found, False
            if len(instructions(new.function)) > largest:
                is_complete = False
            else:
                found.append(new)
    return found, is_complete


def _key(function: Function, model: Model, numbers: dict[Hashable, int]) -> tuple[int, ...]:
    """Value numbering: equal for functions that differ only in names and in the order of commutative operands."""
    named: dict[str, int] = {}

    def number(thing: Hashable) -> int:
        return numbers.setdefault(thing, len(numbers))

    def of_operand(operand: Operand) -> int:
        return named[operand.name] if isinstance(operand, Local) and operand.name in named else number(operand)

    keys = []
    for each in instructions(function):
        bare = replace(each, name=None, text="", place=NOWHERE, operands=(), flags=tuple(sorted(each.flags)))
        keys.append(number((bare, _in_order(model, each, list(map(of_operand, each.operands))))))
        named[each.name or ""] = keys[-1]
    return tuple(sorted(keys))


def _in_order(model: Model, instruction: Instruction, operands: list[int]) -> tuple[int, ...]:
    return (*sorted(operands[:2]), *operands[2:]) if is_commutative(model, instruction.opcode) else tuple(operands)


class Likeness:
    """Compares functions with a target by the shapes of their expressions. Every constant expression has one shape."""

    def __init__(self, target: Function, model: Model) -> None:
        self._model = model
        self._numbers: dict[Hashable, int] = {}
        self._target = instructions(target)
        shapes = self._shapes(target)
        self._twins = {shapes[each.name]: each for each in self._target if each.name}

    def _shapes(self, function: Function) -> Mapping[str, int]:
        shapes = {each.name: -2 - position for position, each in enumerate(function.parameters)}
        for each in instructions(function):
            operands = [shapes.get(x.name, 0) if isinstance(x, Local) else _CONSTANT for x in each.operands]
            shape = (each.opcode, each.predicate, _in_order(self._model, each, operands))
            is_constant = set(operands) == {_CONSTANT}
            if each.name:
                shapes[each.name] = _CONSTANT if is_constant else self._numbers.setdefault(shape, len(self._numbers))
        return shapes

    def distance(self, variant: Variant) -> int:
        """How many shapes only one of the two has."""
        ours = {shape for shape in self._shapes(variant.function).values() if shape >= 0}
        return len(ours ^ (self._twins.keys() - {_CONSTANT}))

    def with_the_targets_flags(self, function: Function) -> Function:
        """Drop each rewrite flag that the target's instruction lacks. The two can then be compared flag for flag.

        Dropping a flag is always permitted, so a bad guess at the twin loses a proof and nothing else.
        """
        shapes, rewrite_flags = self._shapes(function), self._model.rewriting.carriers

        def kept(each: Instruction) -> list[str]:
            shape = shapes.get(each.name or "")
            alike = [other for other in self._target if other.opcode == each.opcode and shape != _CONSTANT]
            twins = [self._twins[shape]] if shape is not None and shape in self._twins else alike
            return [flag for flag in each.flags if flag not in rewrite_flags or any(flag in x.flags for x in twins)]

        return with_flags(function, kept)
