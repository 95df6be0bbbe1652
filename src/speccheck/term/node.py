"""The term itself: one sort (a bit-vector, of which a truth value is the one-bit case), shared by hash-consing."""

from __future__ import annotations

import itertools
import zlib
from collections.abc import Iterable
from typing import Any, Literal, get_args

from speccheck.record import record

# fmt: off
Op = Literal[
    "const", "var", "apply",
    "not", "and", "xor", "ite", "eq", "ult", "slt",
    "neg", "add", "mul", "udiv", "urem", "sdiv", "srem", "umulo", "smulo",
    "shl", "lshr", "ashr", "extract", "concat", "sext",
    "with_nan", "float_add", "float_fma", "float_mul", "float_div", "float_mod", "float_sqrt", "float_round",
    "float_convert", "float_of_unsigned",
]
# fmt: on

# A claim has the shape: for all OUTER, there are EARLY, such that for all MIDDLE, there are LATE.
OUTER, EARLY, MIDDLE, LATE = 1, 2, 4, 8
READING = 16
"""On a variable that each use of a value draws afresh."""
FLOAT, NONLINEAR, APPLY = 32, 64, 128
VARIABLE = OUTER | EARLY | MIDDLE | LATE

_CODES: dict[str, int] = {op: code for code, op in enumerate(get_args(Op))}
_MARKS: dict[str, int] = {op: FLOAT for op in _CODES if op.startswith("float_")}
_MARKS |= dict.fromkeys(("mul", "udiv", "urem", "sdiv", "srem", "umulo", "smulo"), NONLINEAR) | {"apply": APPLY}


class Term:
    """Compared by identity.

    `marks` says what occurs beneath it. `shape` is a hash that ignores which variable of a family is which, so that
    corresponding parts of two formulas can be paired. `data` is a constant's value, a `Variable`, or an operator's
    parameters.
    """

    __slots__ = ("args", "data", "marks", "op", "serial", "shape", "width")

    def __init__(self, op: Op, width: int, args: tuple[Term, ...], data: Any, marks: int, shape: int) -> None:
        self.op = op
        self.width = width
        self.args = args
        self.data = data
        self.marks = marks
        self.shape = shape
        self.serial = next(_serials)

    def __repr__(self) -> str:
        return _show(self, 6)


@record
class Domain:
    """The values that agree with `base` outside `mask`. A one-bit mask frees all bits or none."""

    base: Term
    mask: Term


@record
class Variable:
    name: str
    domain: Domain | None = None
    hint: Any = None
    """A float format, or `RARE`. It guides the search for values, and nothing else."""


RARE = "rare"
"""The hint of a variable that is best left 0."""


_serials = itertools.count()
_table: dict[tuple[Any, ...], Term] = {}


def const(width: int, value: int) -> Term:
    value &= (1 << width) - 1
    key = (width, value)
    term = _table.get(key)
    if term is None:
        term = _table[key] = Term("const", width, (), value, 0, hash(key))
    return term


FALSE = const(1, 0)
TRUE = const(1, 1)


def forget() -> None:
    """Free the table between jobs. Only `TRUE` and `FALSE` may be used afterwards."""
    _table.clear()
    _table.update({(1, 0): FALSE, (1, 1): TRUE})


def count() -> int:
    """How many terms have been made since `forget`."""
    return len(_table)


def variable(width: int, marks: int, info: Variable, family: int = 0) -> Term:
    """A new variable. Those of one name and family have one shape, and so do a domain's members and its base."""
    shape = info.domain.base.shape if info.domain else hash((zlib.crc32(info.name.encode()), width, family))
    return Term("var", width, (), info, marks, shape)


def sibling(var: Term, marks: int) -> Term:
    """A new variable like this one."""
    return Term("var", var.width, (), var.data, marks, var.shape)


def node(op: Op, width: int, args: tuple[Term, ...], data: Any = None) -> Term:
    """An operation exactly as given. `build` and `floats` simplify first."""
    key = (op, args, data)
    term = _table.get(key)
    if term is None:
        marks = _MARKS.get(op, 0)
        shape = _CODES[op] + 64 * width
        for arg in args:
            marks |= arg.marks
            shape = hash((shape, arg.shape))
        if data is not None:
            shape = hash((shape, data if op == "extract" else zlib.crc32(repr(data).encode())))
        term = _table[key] = Term(op, width, args, data, marks, shape)
    return term


def walk(roots: Iterable[Term], marks: int | None = None) -> list[Term]:
    """Every term beneath the roots, each after its arguments; with `marks`, only those that carry one of them."""
    seen = {root for root in roots if marks is None or root.marks & marks}
    stack = list(seen)
    while stack:
        for arg in stack.pop().args:
            if arg not in seen and (marks is None or arg.marks & marks):
                seen.add(arg)
                stack.append(arg)
    return sorted(seen, key=_serial)


def variables(roots: Iterable[Term], marks: int = VARIABLE) -> list[Term]:
    """In order of creation."""
    return [term for term in walk(roots, marks) if term.op == "var"]


def _serial(term: Term) -> int:
    return term.serial


def _show(term: Term, depth: int) -> str:
    if term.op == "const":
        return f"{term.data:#x}:{term.width}"
    if term.op == "var":
        return f"{term.data.name}#{term.serial}"
    head = term.op if term.data is None else f"{term.op}{term.data}"
    return f"({head} {' '.join(_show(arg, depth - 1) for arg in term.args) if depth else '...'})"
