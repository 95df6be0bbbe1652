"""Callees of which LLVM knows more than we do, since we take every call to be opaque."""

from __future__ import annotations

from speccheck.ir import vocabulary
from speccheck.ir.entities import entity_name
from speccheck.ir.function import Attribute, Instruction
from speccheck.ir.pair import Pair
from speccheck.ir.types import FloatType, IntType


def defined_callees(pair: Pair) -> set[str]:
    """Those that the module of either side defines."""
    context = (*pair.source.context, *pair.target.context)
    return {entity_name(text) or "" for _, text in context if text.lstrip().startswith("define")}


def is_of_c_library(instruction: Instruction) -> bool:
    """The types tell the logarithm from a logger."""
    assert instruction.call
    name, attributes = instruction.call.callee[1:], instruction.call.function_attributes
    if not instruction.operands or (
        Attribute(vocabulary.NOT_BUILTIN) in attributes and Attribute("builtin") not in attributes
    ):
        return False
    types = instruction.type, instruction.operands[0].type
    if name in vocabulary.REAL["c_integer_functions"]:
        return all(isinstance(each, IntType) for each in types)
    name = name.removeprefix("__").removesuffix("_finite")
    floats = vocabulary.REAL["c_float_functions"]
    is_known = name in floats or (name.endswith(("f", "l")) and name[:-1] in floats)
    return is_known and isinstance(types[0], IntType | FloatType) and isinstance(types[1], FloatType)
