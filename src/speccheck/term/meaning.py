"""What each operator computes, on Python integers. Division by zero and long shifts follow SMT-LIB."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from speccheck.term import softfloat
from speccheck.term.node import Op

Meaning = Callable[..., int]


def to_signed(value: int, width: int) -> int:
    return value - ((value >> (width - 1)) << width)


@lru_cache(maxsize=4096)
def meaning(op: Op, width: int, last_width: int, data: Any) -> Meaning:
    """The Python function that computes `op`, given the widths of its result and of its last argument."""
    if op == "with_nan" or op.startswith("float_"):
        return _float_meaning(op, data)
    ones, size = (1 << width) - 1, last_width
    top = 1 << (size - 1)

    def signed(value: int) -> int:
        return (value ^ top) - top

    def quotient(a: int, b: int) -> int:
        x, y = signed(a), signed(b)
        size_of = abs(x) // abs(y) if y else ones
        return (-size_of if (x < 0) != (y < 0) else size_of) & ones

    def remainder(a: int, b: int) -> int:
        x, y = signed(a), signed(b)
        size_of = abs(x) % abs(y) if y else abs(x)
        return (-size_of if x < 0 else size_of) & ones

    table: dict[str, Meaning] = {
        "not": ones.__xor__,
        "and": operator.and_ if width > 1 else min,
        "xor": operator.xor,
        "ite": lambda c, a, b: a if c else b,
        "eq": lambda a, b: 1 if a == b else 0,
        "ult": lambda a, b: 1 if a < b else 0,
        "slt": lambda a, b: 1 if a ^ top < b ^ top else 0,
        "neg": lambda a: -a & ones,
        "add": lambda a, b: (a + b) & ones,
        "mul": lambda a, b: (a * b) & ones,
        "udiv": lambda a, b: a // b if b else ones,
        "urem": lambda a, b: a % b if b else a,
        "sdiv": quotient,
        "srem": remainder,
        "umulo": lambda a, b: 1 if (a * b) >> size else 0,
        "smulo": lambda a, b: 0 if -top <= signed(a) * signed(b) < top else 1,
        "shl": lambda a, b: (a << b) & ones if b < width else 0,
        "lshr": lambda a, b: a >> b if b < width else 0,
        "ashr": lambda a, b: (signed(a) >> min(b, width)) & ones,
        "extract": lambda a: (a >> data[1]) & ones,
        "concat": lambda a, b: a << size | b,
        "sext": lambda a: signed(a) & ones,
    }
    return table[op]


def _float_meaning(op: Op, data: Any) -> Meaning:
    source, fmt, rounding = softfloat.parameters(data)

    size, infinity = fmt.sign - 1, fmt.infinity

    def is_nan(bits: int) -> bool:
        return bits & size > infinity

    table: dict[str, Meaning] = {
        "with_nan": lambda value, nan: value if not is_nan(value) else nan if is_nan(nan) else fmt.nan,
        "float_add": partial(softfloat.add, fmt, rounding=rounding),
        "float_fma": partial(softfloat.fused_multiply_add, fmt, rounding=rounding),
        "float_mul": partial(softfloat.multiply, fmt, rounding=rounding),
        "float_div": partial(softfloat.divide, fmt, rounding=rounding),
        "float_mod": partial(softfloat.modulo, fmt),
        "float_sqrt": partial(softfloat.square_root, fmt, rounding=rounding),
        "float_round": partial(softfloat.round_to_integer, fmt, rounding),
        "float_convert": partial(softfloat.convert, source, fmt, rounding=rounding),
        "float_of_unsigned": lambda a: softfloat.pack(fmt, a, 0, rounding),
    }
    return table[op]
