"""The table of built-in functions, and the checks of their arguments."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from speccheck.ir.types import I1, FloatType, IntType, ScalarType, VectorType
from speccheck.model.language.values import (
    Lanes,
    Mismatch,
    Scalar,
    Value,
    describe,
    same_type,
)
from speccheck.record import record
from speccheck.term.node import Term
from speccheck.term.softfloat import Format


@record
class Builtin:
    name: str
    parameters: tuple[str, ...]
    group: str
    run: Callable[..., Value]
    wants_scope: bool = False
    rounds: bool = False
    """Whether a rounding mode may follow its arguments."""


BUILTINS: dict[str, Builtin] = {}
_F = TypeVar("_F", bound=Callable[..., Value])


def define_builtin(
    group: str,
    signature: str,
    run: Callable[..., Value],
    *,
    wants_scope: bool = False,
    rounds: bool = False,
) -> None:
    name, _, parameters = signature.rstrip(")").partition("(")
    BUILTINS[name] = Builtin(name, tuple(filter(None, parameters.split(", "))), group, run, wants_scope, rounds)


def builtin(group: str, signature: str, *, wants_scope: bool = False, rounds: bool = False) -> Callable[[_F], _F]:
    def register(run: _F) -> _F:
        define_builtin(group, signature, run, wants_scope=wants_scope, rounds=rounds)
        return run

    return register


def type_of(value: Value) -> ScalarType:
    """A type, or the type of a value or of its lanes."""
    type_ = value.type if isinstance(value, Scalar | Lanes) else I1 if isinstance(value, bool) else value
    type_ = type_.element if isinstance(type_, VectorType) else type_
    if not isinstance(type_, ScalarType):
        raise Mismatch(f"expected a scalar type, not {describe(value)}")
    return type_


def int_type_of(value: Value) -> IntType:
    if not isinstance(type_ := type_of(value), IntType):
        raise Mismatch(f"expected an integer type, not {type_}")
    return type_


def float_type_of(value: Value) -> FloatType:
    if not isinstance(type_ := type_of(value), FloatType):
        raise Mismatch(f"expected a float, not {type_}")
    return type_


def format_of(value: Value) -> Format:
    return float_type_of(value).format


def scalar_of(value: Value) -> Scalar:
    return same_type(value)[0]


def as_integer(term: Term) -> Scalar:
    return Scalar(IntType(term.width), term)


def string_of(value: Value) -> str:
    if not isinstance(value, str):
        raise Mismatch(f"expected a name in quotes, not {describe(value)}")
    return value
