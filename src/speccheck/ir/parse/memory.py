"""Read the instructions that reach memory: the forms `load`, `store` and `alloca`."""

from __future__ import annotations

from speccheck.ir.function import Bits, Instruction, Operand
from speccheck.ir.parse.cursor import is_digits
from speccheck.ir.parse.metadata import at_attachment
from speccheck.ir.parse.operations import check_flags, take_flags
from speccheck.ir.parse.scope import Scope
from speccheck.ir.parse.types import is_pointer, parse_memory_type, parse_type, pointer_type, take_address_space
from speccheck.ir.syntax import Signature
from speccheck.ir.types import VOID, IntType, Type

_ONE = Bits(IntType(32), 1)
_REFUSED_PREFIXES = ("atomic", "inalloca", "swifterror")


def parse_access(scope: Scope, signature: Signature, start: int) -> Instruction:
    """From the word after the opcode."""
    cursor, module = scope.cursor, scope.module
    if cursor.token in _REFUSED_PREFIXES and cursor.token not in signature.flags:
        raise cursor.unsupported(f"{signature.name} {cursor.token}", start)
    positions = take_flags(cursor, module, signature)
    element = None
    operands: tuple[Operand, ...]
    if signature.form == "alloca":
        element = parse_memory_type(cursor, module)
        if is_digits(cursor.token):
            raise cursor.unsupported(f"{signature.name} as Alive2 prints it", start)
        operands = (_count(scope),)
        align = _alignment(scope) or module.layout.preferred_alignment(element)
        has_space = cursor.ahead() == "addrspace" and cursor.accept(",")
        type_: Type = pointer_type(cursor, module, take_address_space(cursor, module) if has_space else 0)
    else:
        stored = (scope.typed_operand(),) if signature.form == "store" else ()
        accessed = stored[0].type if stored else parse_type(cursor, module)
        cursor.expect(",")
        position, pointer = cursor.at, scope.typed_operand()
        if not is_pointer(pointer.type):
            raise cursor.error(f"{signature.name} needs a pointer here, not {pointer.type}", position)
        operands, type_ = (*stored, pointer), VOID if stored else accessed
        align = _alignment(scope) or module.layout.alignment(accessed)
    flags = check_flags(cursor, signature, positions, type_, operands)
    return Instruction(signature.name, type_, operands, flags=flags, element_type=element, align=align)


def _count(scope: Scope) -> Operand:
    cursor = scope.cursor
    if cursor.ahead() in ("align", "addrspace") or at_attachment(cursor) or not cursor.accept(","):
        return _ONE
    position, count = cursor.at, scope.typed_operand()
    if not isinstance(count.type, IntType):
        raise cursor.error(f"the number of elements must be an integer, not {count.type}", position)
    return count


def _alignment(scope: Scope) -> int | None:
    cursor = scope.cursor
    if cursor.ahead() != "align" or not cursor.accept(","):
        return None
    cursor.take()
    return cursor.alignment()
