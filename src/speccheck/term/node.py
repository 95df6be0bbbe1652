"""Terms: expression graphs over bit-vectors, of which a truth value is the one-bit case.

They are hash-consed: building the same operation on the same arguments twice gives the same object, so equal parts are
shared and `is` compares terms.
"""

from __future__ import annotations

import itertools
import zlib
from collections.abc import Callable, Iterable
from functools import cache
from operator import attrgetter
from typing import Any, Literal, TypeVar, cast, get_args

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

# A variable's mark says which quantifier binds it. Every claim has the form: for all OUTER variables, there are EARLY
# ones such that, for all MIDDLE ones, there are LATE ones that make it true.
OUTER, EARLY, MIDDLE, LATE = 1, 2, 4, 8
READING = 16
"""Marks a variable that stands for undef: each use of a value gets a new copy of it."""
FLOAT, NONLINEAR, APPLY = 32, 64, 128
VARIABLE = OUTER | EARLY | MIDDLE | LATE

_CODES: dict[str, int] = {op: code for code, op in enumerate(get_args(Op))}
_MARKS: dict[str, int] = {op: FLOAT for op in _CODES if op.startswith("float_")}
_MARKS |= dict.fromkeys(("mul", "udiv", "urem", "sdiv", "srem", "umulo", "smulo"), NONLINEAR) | {"apply": APPLY}


class Term:
    """One node of the graph. Two terms are equal only if they are the same object.

    `marks` is the union of the marks of everything in the term, so a walk can skip the parts that have no float
    operator, say, or no `LATE` variable.

    `shape` is a structural hash in which the copies of a variable count as the same. Two readings of `undef + 1` are
    different terms of one shape, which is how parts of a source are paired with parts of a target.

    `data` is a constant's value, a `Variable`, or an operator's parameters. `serial` counts terms as they are made.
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
    """The values that a partly undef input can be read as: those equal to `base` in every bit that `mask` leaves 0.

    A one-bit mask applies to all the bits at once. A variable that ranges over a domain is called a member of it.
    """

    base: Term
    mask: Term


@record
class Variable:
    name: str
    domain: Domain | None = None
    hint: Any = None
    """A float format, or `RARE`. It only guides which values are tried first, and never changes an answer."""
    is_from_set: bool = False
    """Whether it stands for the readings of an unknown set, of which no particular value is known to be one."""


RARE = "rare"
"""The hint of a variable that is 0 for ordinary inputs, such as a poison flag or an undef mask."""


_serials = itertools.count()
_table: dict[tuple[Any, ...], Term] = {}
_memos: list[Any] = []
_F = TypeVar("_F", bound=Callable[..., Any])
_serial = attrgetter("serial")


def const(width: int, value: int) -> Term:
    value &= (1 << width) - 1
    key = (width, value)
    term = _table.get(key)
    if term is None:
        term = _table[key] = Term("const", width, (), value, 0, hash(key))
    return term


FALSE = const(1, 0)
TRUE = const(1, 1)


def remembered(constructor: _F) -> _F:
    """For a pure function of terms: a call that was made before in this job costs one look-up."""
    _memos.append(memo := cache(constructor))
    return cast(_F, memo)


def forget() -> None:
    """Empty the hash-consing table, between jobs. Of the terms made so far, only `TRUE` and `FALSE` stay usable."""
    for memo in _memos:
        memo.cache_clear()
    _table.clear()
    _table.update({(1, 0): FALSE, (1, 1): TRUE})


def count() -> int:
    """How many terms have been made since `forget`."""
    return len(_table)


def variable(width: int, marks: int, info: Variable, family: int = 0) -> Term:
    """A new variable, distinct from every other.

    Variables with the same name, width and `family` get the same shape. A member of a domain gets that of its base.
    """
    shape = info.domain.base.shape if info.domain else hash((zlib.crc32(info.name.encode()), width, family))
    return Term("var", width, (), info, marks, shape)


def sibling(var: Term, marks: int) -> Term:
    """A new variable with the same name, domain and shape as `var`, under other marks."""
    return Term("var", var.width, (), var.data, marks, var.shape)


def node(op: Op, width: int, args: tuple[Term, ...], data: Any = None) -> Term:
    """The shared node for an operation, unsimplified. Use the constructors in the other modules, which simplify."""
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
    """All the subterms of the roots, in topological order. With `marks`, only those that carry one of them."""
    seen = {root for root in roots if marks is None or root.marks & marks}
    found = list(seen)
    for term in found:
        for arg in term.args:
            if arg not in seen and (marks is None or arg.marks & marks):
                seen.add(arg)
                found.append(arg)
    return sorted(found, key=_serial)


def variables(roots: Iterable[Term], marks: int = VARIABLE) -> list[Term]:
    """The variables in the roots that carry one of `marks`, oldest first."""
    return [term for term in walk(roots, marks) if term.op == "var"]


def _show(term: Term, depth: int) -> str:
    if term.op == "const":
        return f"{term.data:#x}:{term.width}"
    if term.op == "var":
        return f"{term.data.name}#{term.serial}"
    head = term.op if term.data is None else f"{term.op}{term.data}"
    return f"({head} {' '.join(_show(arg, depth - 1) for arg in term.args) if depth else '...'})"
