"""Callees of which LLVM knows more than we do, since we take every call to be opaque."""

from __future__ import annotations

from dataclasses import replace
from itertools import chain, zip_longest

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
    if _is_of_c_library(instruction):
        return f"the C library's {instruction.call.callee}"
    borne = chain(instruction.call.function_attributes, *instruction.call.argument_attributes)
    is_allocator = any(each.name in vocabulary.OF_ALLOCATORS for each in borne)
    return f"the allocator {instruction.call.callee}" if is_allocator else None


def is_c_allocator(instruction: Instruction) -> bool:
    site = instruction.call
    is_named = site is not None and not site.is_defined and site.callee[1:] in vocabulary.C_ALLOCATORS
    return is_named and _is_of_c_library(instruction)


def is_true_of_allocator(instruction: Instruction, position: int | str | None, attribute: Attribute) -> bool:
    """Whether it calls one of the C library's, of which or of whose parameter LLVM knows this attribute to hold."""
    if not instruction.call or not is_c_allocator(instruction):
        return False
    kinds = [name for name, value in attribute.parts if value != "false"]
    words = [position, attribute.name, *attribute.numbers, attribute.text, *sorted(kinds)]
    return " ".join(str(x) for x in words if x is not None) in vocabulary.C_ALLOCATORS[instruction.call.callee[1:]]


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
