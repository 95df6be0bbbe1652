"""Callees of which LLVM knows more than we do, since we take every call to be opaque."""

from __future__ import annotations

from dataclasses import replace
from itertools import zip_longest

from speccheck.ir import vocabulary
from speccheck.ir.function import Attribute, GlobalVariable, Instruction
from speccheck.ir.parse.structured import join
from speccheck.ir.types import FloatType, IntType


def is_pinned(instruction: Instruction) -> bool:
    """Whether it is a call that may not be moved or copied freely, as one that is `convergent`."""
    attributes = instruction.call.function_attributes if instruction.call else ()
    return any(vocabulary.FUNCTION_ATTRIBUTES.get(each.name) == "pinned" for each in attributes)


def by_name(instruction: Instruction, function: GlobalVariable) -> Instruction | None:
    """What an indirect call is where it calls this function. None if their types or conventions differ."""
    site, declared = instruction.call, function.declaration
    assert site and declared
    fixed = instruction.operands[: site.fixed_arguments]
    ours = instruction.type, [each.type for each in fixed], site.fixed_arguments is not None, site.convention
    if ours != (declared.type, [each.type for each in declared.parameters], declared.variadic, declared.convention):
        return None
    attached = zip_longest(site.argument_attributes, [each.attributes for each in declared.parameters], fillvalue=())
    direct = replace(
        site,
        callee=function.name,
        pointer=None,
        argument_attributes=tuple(join(own, its) for own, its in attached),
        function_attributes=join(declared.attributes, site.function_attributes),
        callee_attributes=declared.attributes,
        is_defined=declared.is_defined,
    )
    return replace(instruction, call=direct, attributes=join(instruction.attributes, declared.result_attributes))


def known_meaning(instruction: Instruction) -> str | None:
    """Where LLVM could learn what the callee does."""
    assert instruction.call
    if instruction.call.is_defined:
        return f"the body of {instruction.call.callee}"
    return f"the C library's {instruction.call.callee}" if _is_of_c_library(instruction) else None


def _is_of_c_library(instruction: Instruction) -> bool:
    """The types tell the logarithm from a logger."""
    assert instruction.call
    name, attributes = instruction.call.callee[1:], instruction.call.function_attributes
    if Attribute(vocabulary.NOT_BUILTIN) in attributes and Attribute("builtin") not in attributes:
        return False
    if name in vocabulary.REAL["c_other_functions"]:
        return True
    if not instruction.operands:
        return False
    types = instruction.type, instruction.operands[0].type
    if name in vocabulary.REAL["c_integer_functions"]:
        return all(isinstance(each, IntType) for each in types)
    name = name.removeprefix("__").removesuffix("_finite")
    floats = vocabulary.REAL["c_float_functions"]
    is_known = name in floats or (name.endswith(("f", "l")) and name[:-1] in floats)
    return is_known and isinstance(types[0], IntType | FloatType) and isinstance(types[1], FloatType)
