"""The operators and built-in functions at a symbolic width. Any other use of that width is refused."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from functools import partial

from speccheck.checks.properties.widths.symbolic import LARGEST_FIXED, SYMBOLIC, NotGeneric, Width
from speccheck.checks.properties.widths.wholes import Linear, Product, Whole, Wholes, Wide
from speccheck.ir.types import FloatType, IntType, StructType, VectorType, lane_types
from speccheck.model.language import operators
from speccheck.model.language.builtins.table import as_integer, int_type_of, type_of
from speccheck.model.language.numbers import Number
from speccheck.model.language.values import Guarded, Lanes, Scalar, Value, boolean, condition, flatten, select
from speccheck.term.arithmetic import eq
from speccheck.term.logic import and_, any_of, not_, or_, truth, xor
from speccheck.term.node import TRUE, Term

_SYMBOLIC_WHOLES = (Linear, Wide, Product)


def is_fixed(value: Value) -> bool:
    """Whether it is known to have nothing to do with the symbolic width."""
    if isinstance(value, tuple):
        return all(map(is_fixed, value))
    if isinstance(value, Guarded):
        return is_fixed(value.value)
    if isinstance(value, Scalar | Lanes):
        return is_fixed(value.type)
    if isinstance(value, VectorType | StructType):
        return is_fixed(lane_types(value))
    if isinstance(value, IntType):
        return value.width <= LARGEST_FIXED
    return value is None or isinstance(value, int | float | str | Number | FloatType)


def _is_whole(value: Value) -> bool:
    return isinstance(value, int | Number | Linear | Wide | Product) and not isinstance(value, bool)


def _is_symbolic(value: Value) -> bool:
    return isinstance(value, Scalar) and value.type == SYMBOLIC


class Operations:
    """The operators and built-in functions, for arguments of which some are not fixed."""

    def __init__(self, width: Width) -> None:
        self.width, self.wholes = width, Wholes(width)

    def term(self, value: Value) -> Term:
        if _is_symbolic(value):
            assert isinstance(value, Scalar)
            return value.bits
        return self.wholes.wrapped(self.whole(value))

    @staticmethod
    def whole(value: Value) -> Whole:
        if not _is_whole(value):
            raise NotGeneric("a mix of the type with another")
        number: Whole = value
        return number

    def binary(self, op: type, a: Value, b: Value) -> Value:
        width, wholes = self.width, self.wholes
        if op is ast.Add and isinstance(a, tuple | Lanes):
            return operators.binary(op, a, b)
        on_wholes = {ast.Add: wholes.add, ast.Sub: wholes.sub, ast.Mult: wholes.mul, ast.LShift: wholes.shift_left}
        on_terms: dict[type, Callable[[Term, Term], Term]]
        on_terms = {ast.Add: width.add, ast.Sub: width.sub, ast.Mult: width.mul, ast.LShift: width.shl}
        on_terms |= {ast.BitAnd: and_, ast.BitOr: or_, ast.BitXor: xor}
        if _is_whole(a) and _is_whole(b) and op in on_wholes:
            return on_wholes[op](a, b)
        if (_is_symbolic(a) or _is_symbolic(b)) and op in on_terms:
            return as_integer(on_terms[op](self.term(a), self.term(b)))
        raise NotGeneric("arithmetic on the width, beyond sums and multiples")

    def unary(self, op: type, a: Value) -> Value:
        if _is_symbolic(a):
            return as_integer(self.width.neg(a.bits) if op is ast.USub else not_(a.bits))
        return self.wholes.sub(0 if op is ast.USub else -1, self.whole(a))

    def compare(self, op: type, a: Value, b: Value) -> Term:
        if is_fixed((a, b)):
            return operators.compare(op, a, b)
        if op in (ast.NotEq, ast.NotIn):
            return not_(self.compare(ast.Eq if op is ast.NotEq else ast.In, a, b))
        if op is ast.In:
            items = [each if isinstance(each, Guarded) else Guarded(TRUE, each) for each in flatten(b)]
            return any_of([and_(each.condition, self.compare(ast.Eq, a, each.value)) for each in items])
        if op is ast.Eq and isinstance(a, IntType | FloatType) and isinstance(b, IntType | FloatType):
            self.width.exceeds(max((each.width for each in (a, b) if each != SYMBOLIC), default=0))
            return truth(a == b)
        if op is ast.Eq and (_is_symbolic(a) or _is_symbolic(b)):
            return eq(self.term(a), self.term(b))
        x, y = self.whole(a), self.whole(b)
        if op is ast.Eq:
            return self.wholes.equal(x, y)
        below = self.wholes.less(x, y) if op in (ast.Lt, ast.GtE) else self.wholes.less(y, x)
        return below if op in (ast.Lt, ast.Gt) else not_(below)

    def select(self, test: Term, a: Value, b: Value) -> Value:
        if not isinstance(a, _SYMBOLIC_WHOLES) and not isinstance(b, _SYMBOLIC_WHOLES):
            return select(test, a, b)
        if _is_whole(a) and _is_whole(b):
            return self.wholes.choose(test, a, b)
        return select(test, *(each if _is_symbolic(each) else as_integer(self.term(each)) for each in (a, b)))

    def call(self, name: str, args: Sequence[Value]) -> Value:
        width, wholes = self.width, self.wholes
        on_terms: dict[str, Callable[[Term, Term], Term]]
        on_terms = {"shl": width.shl, "udiv": width.udiv, "urem": width.urem, "sdiv": width.sdiv, "srem": width.srem}
        on_terms |= {"lshr": partial(width.right, signed=False), "ashr": partial(width.right, signed=True)}
        match name, args:
            case _, [a, b] if name in on_terms:
                return as_integer(on_terms[name](self.term(a), self.term(b)))
            case (("ult" | "ugt" | "ule" | "uge" | "slt" | "sgt" | "sle" | "sge"), [a, b]):
                x, y = (wholes.reading(self.term(each), signed=name[0] == "s") for each in (a, b))
                below = wholes.less(x, y) if name[1:] in ("lt", "ge") else wholes.less(y, x)
                return boolean(below if name[2] == "t" else not_(below))
            case (("signed" | "unsigned"), [x]) if _is_symbolic(x):
                return wholes.reading(x.bits, signed=name == "signed")
            case "sign_bit", [x] if _is_symbolic(x):
                return boolean(width.sign(x.bits))
            case "bit", [x, n] if _is_symbolic(x):
                return boolean(width.bit(x.bits, self._position(n)))
            case "slice", [x, low, int(count)] if _is_symbolic(x) and count > 0:
                start = self._position(low)
                if start >= 0 or start + count <= 0:
                    return as_integer(width.slice(x.bits, start, count))
            case (("min" | "max"), [a, b]):
                first = wholes.less(self.whole(a), self.whole(b))
                return wholes.choose(first if name == "min" else not_(first), a, b)
            case "abs", [n]:
                return wholes.choose(wholes.less(self.whole(n), 0), wholes.sub(0, n), n)
            case (("width" | "signed_min" | "signed_max" | "unsigned_max"), [type_]) if type_of(type_) == SYMBOLIC:
                greatest, signed = name.endswith("max"), name.startswith("signed")
                return Linear(1, 0) if name == "width" else wholes.limit(signed=signed, greatest=greatest)
            case (("wrap" | "fits_signed" | "fits_unsigned" | "zext" | "sext" | "trunc" | "from_bits"), [x, type_]):
                if int_type_of(type_) == SYMBOLIC:
                    return self._into_symbolic(name, x)
                return self._into_fixed(name, x, int_type_of(type_).width)
        raise NotGeneric(f"`{name}` of something that depends on the width")

    def _position(self, n: Value) -> int:
        """Of a bit. One that counts down from the width is negative."""
        if isinstance(n, Linear) and n.slope == 1 and n.offset < 0:
            return n.offset
        if type(n) is not int or n < 0:
            raise NotGeneric("a bit at a position that is not fixed")
        return n

    def _into_symbolic(self, name: str, x: Value) -> Value:
        if name.startswith("fits"):
            return boolean(self.wholes.fits(self.whole(x), signed=name == "fits_signed"))
        if name in ("zext", "sext") and is_fixed(x):
            return as_integer(
                self.width.extend(x.bits if isinstance(x, Scalar) else condition(x), signed=name == "sext")
            )
        return as_integer(self.term(x))

    def _into_fixed(self, name: str, x: Value, bits: int) -> Value:
        self.width.exceeds(bits)
        if name.startswith("fits"):
            low, high = (-(1 << (bits - 1)), 1 << (bits - 1)) if name == "fits_signed" else (0, 1 << bits)
            return boolean(and_(not_(self.wholes.less(self.whole(x), low)), self.wholes.less(x, high)))
        if name not in ("wrap", "trunc"):
            raise NotGeneric(f"`{name}` from the type to a fixed one")
        return as_integer(self.width.slice(self.term(x), 0, bits))
