"""Callees of which LLVM knows more than we do, since we take every call to be opaque."""

from __future__ import annotations

from collections import Counter

from speccheck.ir import words
from speccheck.ir.entities import entity_name
from speccheck.ir.function import Attribute, Function, Instruction
from speccheck.ir.pair import Pair
from speccheck.ir.types import FloatType, IntType


def known_callee(pair: Pair, source: Function, target: Function) -> str | None:
    """A description of one whose meaning may be why the rewrite is right."""
    sides = [
        [(each.call.callee, each) for block in side.blocks for each in block.instructions if each.call]
        for side in (source, target)
    ]
    ours, theirs = (Counter(callee for callee, _ in calls) for calls in sides)
    context = (*pair.source.context, *pair.target.context)
    defined = {entity_name(text) for _, text in context if text.lstrip().startswith("define")}
    for callee, instruction in (*sides[0], *sides[1]):
        if callee in defined and ours[callee] != theirs[callee]:
            return f"the body of {callee}"
        if _is_of_c_library(callee[1:], instruction):
            return f"the C library's {callee}"
    return None


def _is_of_c_library(name: str, instruction: Instruction) -> bool:
    """The types tell the logarithm from a logger."""
    if not instruction.operands or (
        instruction.call and Attribute(words.NOT_BUILTIN) in instruction.call.function_attributes
    ):
        return False
    types = instruction.type, instruction.operands[0].type
    if name in words.C_INTEGER_FUNCTIONS:
        return all(isinstance(each, IntType) for each in types)
    name = name.removeprefix("__").removesuffix("_finite")
    is_known = name in words.C_FLOAT_FUNCTIONS or (name.endswith(("f", "l")) and name[:-1] in words.C_FLOAT_FUNCTIONS)
    return is_known and isinstance(types[0], IntType | FloatType) and isinstance(types[1], FloatType)
