"""The plain table of syntax that the reader is handed, and the matching of types against its signatures."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Literal

from speccheck.errors import InputError
from speccheck.ir.declared import TypeSyntax, spelled
from speccheck.ir.layout import Layout
from speccheck.ir.types import (
    VOID,
    ArrayType,
    FloatType,
    RecordType,
    ScalarType,
    StructType,
    Type,
    VectorType,
    VoidType,
    lane_types,
    members,
)
from speccheck.record import record

Form = Literal[
    "binary",  # op flags [predicate] T a, b
    "typed",  # op flags T a, U b, ...
    "result_first",  # op flags R, T a, U b, ...
    "cast",  # op flags T a to U
    "indexed",  # op T a[, U b], 0, 1
    "intrinsic",  # call flags R @llvm.name.suffixes(T a, ...)
    "load",  # load flags T, ptr p, align 4
    "store",  # store flags T x, ptr p, align 4
    "alloca",  # alloca T, i32 count, align 4
    "address",  # op flags T, ptr p, indices...
    "library",  # stands in for an opaque call for which its `applies` holds
    "call",
    "phi",
    "br",
    "switch",
    "ret",
    "unreachable",
    "attribute",  # applied by the engine; `AttributeSyntax` says how it is written
]
TERMINATORS = ("br", "switch", "ret", "unreachable")

Kind = Literal["int", "float", "scalar", "any", "whole", "lanes", "lanes_or_scalar"]
"""What a type variable stands for. `any` is a lane of any value, aggregates included; `whole` is the value itself.

A declared type's name is a kind too, and so are scalar kinds joined by `or`: `int or ptr`.
"""


@record
class Pattern:
    """A type in a signature: `T`, `i1`, `<N x T>` or `<4 x T>`."""

    element: str | ScalarType
    count: str | int | None = None


@record
class Signature:
    name: str
    form: Form
    variables: Mapping[str, str]
    operands: Mapping[str, Pattern]
    result: tuple[Pattern, ...]
    """Empty for `void`; several for a struct."""
    lifted: bool
    """Whether it describes one lane, so that each pattern also matches a vector of it."""
    flags: tuple[str, ...] = ()
    """All of them, `float_flags` included."""
    float_flags: tuple[str, ...] = ()
    """Those that LLVM accepts only where the type is floating-point: see `takes_float_flags`."""
    shorthands: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    predicates: tuple[str, ...] = ()
    immediates: tuple[str, ...] = ()
    """Operands that must be constants. In a lifted definition they are scalars."""
    broadcast: tuple[str, ...] = ()
    """Operands of a lifted definition that may be one scalar for all lanes."""
    aliases: tuple[str, ...] = ()
    """The names that Alive2 prints for it, as an instruction: `fmax`, `uadd_overflow`."""
    scalars: tuple[str, ...] = ()
    """Operands of a lifted definition that must be one scalar for all lanes."""
    vectors_only: bool = False
    strings: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """An intrinsic's `metadata !"..."` arguments, in order, each with the strings that it may be."""


@record
class AttributeSyntax:
    """An attribute of a parameter, argument or result."""

    argument: Literal[
        "none", "range", "classes", "integer", "bytes", "optional_bytes", "alignment", "type", "offsets", "captures"
    ] = "none"
    kind: str = "any"
    words: Mapping[str, int] = field(default_factory=dict)
    """For `classes`: the bits that each word sets."""
    as_metadata: bool = False


@record
class Syntax:
    signatures: Mapping[str, Signature]
    attributes: Mapping[str, AttributeSyntax]
    function_attributes: frozenset[str]
    """Those that the semantics give a meaning, string attributes included."""
    forms: Mapping[str, Signature] = field(default_factory=dict)
    """The first signature of each form."""
    aliases: Mapping[str, Signature] = field(default_factory=dict)
    types: Mapping[str, TypeSyntax] = field(default_factory=dict)

    def declared_type(self, word: str, space: int, layout: Layout) -> RecordType | None:
        """`ptr`, `b8`, or None if this wording has no such type."""
        return spelled(self.types, word, space, layout)


@record
class Count:
    """What a `lanes` variable is bound to. A scalar has `vector` false."""

    count: int
    scalable: bool = False
    vector: bool = True

    def of(self, element: ScalarType) -> Type:
        return VectorType(self.count, element, self.scalable) if self.vector else element


SCALAR = Count(1, vector=False)


@record
class Binding:
    """A signature at concrete types."""

    variables: Mapping[str, Type | Count]
    shape: Count | ArrayType | StructType
    """What a lifted definition is lifted over."""
    result: Type


def takes_float_flags(result: Type, operands: Sequence[Type], form: Form) -> bool:
    """Whether `float_flags` are allowed: on a float result, or on an instruction that compares floats."""
    if isinstance(result, StructType):
        return len(set(result.fields)) == 1 and not members(result.fields[0]) and _all_floats(result)
    if form == "binary":
        return _all_floats(operands[0])
    while isinstance(result, ArrayType):
        result = result.element
    return not isinstance(result, StructType) and _all_floats(result)


def _all_floats(type_: Type) -> bool:
    lanes = lane_types(type_)
    return bool(lanes) and all(isinstance(lane, FloatType) for lane in lanes)


def bind(signature: Signature, operands: Sequence[Type], result: Type | None = None) -> Binding:
    """Match operand types, and the result's where it is written, or raise an `InputError` with no place.

    A phi, `br`, `switch` or `ret` is matched on its one value operand, and an `indexed` form needs its result.
    """
    if len(operands) != len(signature.operands):
        raise InputError(f"{signature.name} takes {len(signature.operands)} operands, not {len(operands)}")
    matcher = _Matcher(signature)
    deferred = []
    for (name, pattern), type_ in zip(signature.operands.items(), operands, strict=True):
        scalar = isinstance(type_, ScalarType)
        must_be_scalar = name in signature.immediates or name in signature.scalars
        if signature.lifted and must_be_scalar and not scalar:
            raise InputError(f"operand `{name}` of {signature.name} must be a scalar, not {type_}")
        if scalar and (must_be_scalar or name in signature.broadcast):
            deferred.append((pattern, type_, name))
        else:
            matcher.match(pattern, type_, f"operand `{name}`")
    for pattern, type_, name in deferred:
        matcher.match(pattern, type_, f"operand `{name}`", lift=False)
    if result is not None and signature.result:
        parts = (result,) if len(signature.result) == 1 else members(result)
        if len(parts) != len(signature.result):
            raise InputError(f"{signature.name} yields a struct of {len(signature.result)} fields, not {result}")
        for pattern, part in zip(signature.result, parts, strict=True):
            matcher.match(pattern, part, "the result")
    if signature.vectors_only and matcher.shape in (None, SCALAR):
        raise InputError(f"{signature.name} takes only vectors")
    types = tuple(map(matcher.instantiate, signature.result))
    found = VOID if not types else types[0] if len(types) == 1 else StructType(types)
    if result is not None and result != found:
        raise InputError(f"{signature.name} yields {found} here, not {result}")
    return Binding(matcher.bound, matcher.shape or SCALAR, found)


_KIND_NAMES = {"int": "an integer", "float": "a float", "scalar": "a scalar"}


def is_of_kind(type_: Type, kind: str) -> bool:
    if kind in ("any", "whole"):
        return True
    return isinstance(type_, ScalarType) and (kind == "scalar" or type_.kind in kind.split(" or "))


class _Matcher:
    def __init__(self, signature: Signature) -> None:
        self.signature = signature
        self.bound: dict[str, Type | Count] = {}
        self.shape: Count | ArrayType | StructType | None = None

    def match(self, pattern: Pattern, type_: Type, what: str, *, lift: bool = True) -> None:
        what = f"{what} of {self.signature.name}"
        kind = self.signature.variables.get(pattern.element) if isinstance(pattern.element, str) else None
        if isinstance(type_, VoidType):
            raise InputError(f"{what} cannot be void")
        element = type_
        if kind != "whole":
            count = Count(type_.count, type_.scalable) if isinstance(type_, VectorType) else SCALAR
            element = type_.element if isinstance(type_, VectorType) else type_
            if self.signature.lifted and lift:
                self._match_shape(type_ if isinstance(type_, ArrayType | StructType) else count, type_, what)
            elif not self._match_count(pattern.count, count):
                raise InputError(f"{what} cannot be {type_}: it has the wrong number of lanes")
        if not isinstance(pattern.element, str):
            if element != pattern.element:
                raise InputError(f"{what} must be {pattern.element}, not {element}")
            return
        if kind and not is_of_kind(element, kind):
            wanted = " or ".join(_KIND_NAMES.get(each, f"a `{each}`") for each in kind.split(" or "))
            raise InputError(f"{what} must be {wanted}, not {type_}")
        if self.bound.setdefault(pattern.element, element) != element:
            raise InputError(f"{what} must be {self.bound[pattern.element]}, not {element}")

    def _match_shape(self, shape: Count | ArrayType | StructType, type_: Type, what: str) -> None:
        if self.shape not in (None, shape):
            raise InputError(f"{what} cannot be {type_}: its lanes differ from those of the other operands")
        self.shape = shape

    def _match_count(self, wanted: str | int | None, count: Count) -> bool:
        if not isinstance(wanted, str):
            return count == (SCALAR if wanted is None else Count(wanted))
        if not count.vector and self.signature.variables[wanted] == "lanes":
            return False
        return self.bound.setdefault(wanted, count) == count

    def instantiate(self, pattern: Pattern) -> Type:
        element = self._bound(pattern.element) if isinstance(pattern.element, str) else pattern.element
        assert not isinstance(element, Count)
        if not isinstance(element, ScalarType):
            return element
        count: object = self.shape or SCALAR
        if not self.signature.lifted:
            wanted = pattern.count
            count = SCALAR if wanted is None else Count(wanted) if isinstance(wanted, int) else self._bound(wanted)
        if not isinstance(count, Count):
            raise InputError(f"{self.signature.name} cannot yield {element} for each field of {count}")
        return count.of(element)

    def _bound(self, name: str) -> Type | Count:
        if name not in self.bound:
            raise InputError(f"the result type of {self.signature.name} must be written out")
        return self.bound[name]
