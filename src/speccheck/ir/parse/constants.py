"""Read constants."""

from __future__ import annotations

from dataclasses import replace
from decimal import Decimal

from speccheck import limits
from speccheck.errors import InputError
from speccheck.ir import vocabulary
from speccheck.ir.function import (
    Aggregate,
    Bits,
    ConstantExpression,
    Global,
    Instruction,
    Literal,
    Operand,
    Poison,
    Splat,
    Symbol,
    Undef,
    Zero,
)
from speccheck.ir.parse.addresses import parse_address
from speccheck.ir.parse.cursor import Cursor, is_name, plain_name, quote, unescape
from speccheck.ir.parse.module import Module, PaddingFound
from speccheck.ir.parse.numbers import NAN_WORDS, float_bits, integer_bits, integer_value, nan_bits
from speccheck.ir.parse.operations import check_cast, check_flags, check_operands, take_flags
from speccheck.ir.parse.types import is_pointer, parse_memory_type, parse_type, starts_type
from speccheck.ir.types import (
    ArrayType,
    FloatType,
    IntType,
    RecordType,
    ScalarType,
    StructType,
    Type,
    VectorType,
    members,
)

_BYTE = IntType(8)
_CLOSERS = {"<": ">", "[": "]", "{": "}"}


def parse_constant(cursor: Cursor, module: Module, type_: Type, depth: int = 0) -> Operand:
    token = cursor.token
    if depth > limits.NESTING:
        raise cursor.error(f"this constant is nested deeper than the limit of {limits.NESTING}")
    if isinstance(type_, ScalarType) and (bits := _scalar(cursor, module, type_)) is not None:
        return bits
    # A property is generic over scalars and vectors, so there a plain number stands in every lane.
    if module.symbols and isinstance(type_, VectorType) and (bits := _scalar(cursor, module, type_.element)):
        return Splat(type_, bits)
    if cursor.accept("undef"):
        return Undef(type_)
    if cursor.accept("poison"):
        return Poison(type_)
    if cursor.accept("zeroinitializer"):
        return Bits(type_, 0) if isinstance(type_, IntType | FloatType) else Zero(type_)
    if module.symbols and is_name(token, "$"):
        return Symbol(type_, cursor.take())
    if is_name(token, "@") and is_pointer(type_):
        module.global_uses.append((found := Global(type_, plain_name(token)), cursor.place()))
        cursor.take()
        return found
    if token in _CLOSERS:
        return _aggregate(cursor, module, type_, depth)
    if token == "splat" and isinstance(type_, VectorType):
        cursor.take()
        cursor.expect("(")
        element = _element(cursor, module, type_.element, depth, typed=not module.loose_values)
        cursor.expect(")")
        return Splat(type_, element)
    if token.startswith('c"'):
        data = unescape(token)
        if type_ != ArrayType(len(data), _BYTE):
            raise cursor.error(f"this string is [{len(data)} x i8], not {type_}")
        cursor.take()
        return Aggregate(type_, tuple(Bits(_BYTE, byte) for byte in data))
    is_allowed = token in vocabulary.ALLOWED["in_constant_expressions"]
    if token in module.syntax.signatures and (is_allowed or not cursor.starts_line):
        return _expression(cursor, module, type_, depth)
    if token in vocabulary.REAL["constants"] or (token in vocabulary.REAL["opcodes"] and not cursor.starts_line):
        raise cursor.unsupported(token)
    if is_name(token, "%") and module.alive2:
        raise cursor.unsupported("a constant that Alive2 printed with a value inside it")
    raise cursor.expected(f"{'a constant' if depth or module.loose_values else 'a value'} of type {type_}")


def _scalar(cursor: Cursor, module: Module, type_: ScalarType) -> Bits | Literal | None:
    if isinstance(type_, RecordType):
        return _literal(cursor, type_)
    is_nan = cursor.token in NAN_WORDS or (module.loose_floats and cursor.token == "NaN")
    if is_nan and isinstance(type_, FloatType) and cursor.ahead() == "(":
        return _nan(cursor, type_)
    try:
        if isinstance(type_, FloatType):
            value = float_bits(cursor.token, type_, loose=module.loose_floats, exact=module.exact_decimals)
        else:
            value = integer_bits(cursor.token, type_, loose=module.loose_values)
    except InputError as error:
        raise cursor.error(error.message) from None
    if value is None:
        return None
    cursor.take()
    return Bits(type_, value)


def _nan(cursor: Cursor, type_: FloatType) -> Bits:
    """LLVM's `+nan(0x5)` gives a payload. A report's `NaN(0xfd01)` gives all the bits."""
    start, word = cursor.at, cursor.take()
    cursor.expect("(")
    inside = cursor.take()
    cursor.expect(")")
    try:
        value = nan_bits(word, inside, type_) if word in NAN_WORDS else float_bits(inside, type_, loose=True)
    except InputError as error:
        raise cursor.error(error.message, start) from None
    if value is None or (type_.decoded(value) or 0) & (type_.format.sign - 1) <= type_.format.infinity:
        raise cursor.error(f"{quote(inside)} is not a NaN of type {type_}", start)
    return Bits(type_, value)


def _literal(cursor: Cursor, type_: RecordType) -> Literal | None:
    """A number is cut to the type's stored bits, as an integer's is, and so has one spelling."""
    if cursor.token in type_.literals and cursor.token != "number":
        return Literal(type_, cursor.take())
    try:
        value = integer_value(cursor.token) if "number" in type_.literals else None
    except InputError as error:
        raise cursor.error(error.message) from None
    if value is None:
        return None
    cursor.take()
    return Literal(type_, f"{Decimal(value & ((1 << type_.stored_bits) - 1)):f}")


def _element(cursor: Cursor, module: Module, type_: Type, depth: int, *, typed: bool) -> Operand:
    start = cursor.at
    if typed or (module.loose_values and _at_written_type(cursor, module, type_)):
        written = parse_memory_type(cursor, module)
        if written != type_:
            raise cursor.error(f"this must be {type_}, not {written}", start)
    return parse_constant(cursor, module, type_, depth + 1)


def _at_written_type(cursor: Cursor, module: Module, type_: Type) -> bool:
    if not isinstance(type_, StructType):
        return starts_type(cursor, module)
    spelled = Cursor(cursor.file, [(1, str(type_))]).tokens[:-1]
    after = cursor.ahead(len(spelled))
    return cursor.tokens[cursor.at : cursor.at + len(spelled)] == spelled and after not in ("", ",", "}", "]", ">")


def parse_loose_constant(cursor: Cursor, module: Module, type_: Type) -> Operand:
    """With or without its type in front."""
    return _element(cursor, module, type_, 0, typed=False)


def _aggregate(cursor: Cursor, module: Module, type_: Type, depth: int) -> Operand:
    start = cursor.at
    packed = isinstance(type_, StructType) and type_.packed
    opener = "<" if isinstance(type_, VectorType) else "[" if isinstance(type_, ArrayType) else "{"
    if isinstance(type_, ScalarType) or (packed and not cursor.accept("<")):
        raise cursor.expected(f"a value of type {type_}")
    # Alive2 puts every aggregate in braces, and leaves out the types of its elements.
    untyped = cursor.token == "{" and (opener != "{" or not _elements_are_typed(cursor, module))
    if cursor.token != opener and not untyped:
        raise cursor.expected(f"a value of type {type_}")
    closer = _CLOSERS[cursor.take()]
    if isinstance(type_, ArrayType) and type_.count > max(len(cursor.tokens), limits.LANES):
        raise cursor.error(f"{type_} has more elements than are listed", start)
    fields = (type_.element,) * type_.count if isinstance(type_, VectorType) else members(type_)
    scalable = isinstance(type_, VectorType) and type_.scalable
    if scalable and not module.loose_values:
        raise cursor.error(f"the lanes of {type_} cannot be listed; use `splat`", start)
    elements: list[Operand] = []
    kept: list[int] = []
    position = -1
    unpadded = isinstance(type_, StructType) and type_ in module.kept_fields
    for position, _ in enumerate(cursor.items(closer)):
        if untyped and (cursor.token, cursor.ahead()) == ("[", "padding"):
            cursor.skip_group()
            continue
        index = 0 if scalable else len(elements) if unpadded else position
        if index >= len(fields):
            raise cursor.error(f"{type_} has only {len(fields)} elements")
        elements.append(_element(cursor, module, fields[index], depth, typed=not (untyped or module.loose_values)))
        kept.append(position)
    if packed:
        cursor.expect(">")
    if isinstance(type_, StructType) and not unpadded and 0 < len(kept) < position + 1 == len(fields):
        raise PaddingFound(type_, tuple(kept))
    if len(elements) != len(fields) and not (scalable and elements and len(elements) % len(fields) == 0):
        raise cursor.error(f"{type_} has {len(fields)} elements, not {len(elements)}", start)
    return Aggregate(type_, tuple(elements))


def _elements_are_typed(cursor: Cursor, module: Module) -> bool:
    """At a struct constant's brace. Typed elements make it look like a type, unless the first is an empty struct."""
    return starts_type(cursor, module) or (cursor.ahead(), cursor.ahead(2)) == ("{", "}")


def _expression(cursor: Cursor, module: Module, type_: Type, depth: int) -> Operand:
    start = cursor.at
    signature = module.syntax.signatures.get(cursor.token)
    if signature is None or cursor.token not in vocabulary.ALLOWED["in_constant_expressions"]:
        while cursor.take() and cursor.token != "(" and not cursor.starts_line:
            pass
        if cursor.token == "(":
            cursor.skip_group()
        if any(is_name(token, "@") for token in cursor.tokens[start : cursor.at]):
            raise cursor.unsupported("a constant expression over a global", start)
        raise cursor.error(f"LLVM 22 has no constant expression {quote(cursor.tokens[start])}", start)
    cursor.take()

    def typed_operand() -> Operand:
        return parse_constant(cursor, module, parse_type(cursor, module), depth + 1)

    if signature.form == "address":
        instruction = parse_address(cursor, module, signature, typed_operand, constant=True)
    else:
        positions = take_flags(cursor, module, signature) if signature.form == "binary" else []
        cursor.expect("(")
        operands, written = [], None
        for _ in cursor.items(")"):
            operands.append(typed_operand())
            if signature.form == "cast":
                cursor.expect("to")
                written = parse_type(cursor, module)
        result = check_operands(cursor, signature, operands, written, start)
        if written:
            check_cast(cursor, module, operands[0].type, result, start)
        flags = check_flags(cursor, signature, positions, result, operands)
        instruction = Instruction(signature.name, result, tuple(operands), flags=flags)
    if instruction.type != type_:
        raise cursor.error(f"this expression is {instruction.type}, not {type_}", start)
    text, place = cursor.text(start, cursor.at), cursor.place(start, cursor.at)
    return ConstantExpression(type_, replace(instruction, text=text, place=place))
