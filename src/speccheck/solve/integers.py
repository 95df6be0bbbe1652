"""Solve over the integers instead of over bits ("int-blasting").

Whether one range of addresses lies within another is hard for a solver that works bit by bit, and easy in linear
arithmetic. Each term becomes an integer from 0 to 2**width - 1. Sums, comparisons and slices keep their meaning.
Every other operator becomes an unknown function, which only adds solutions, so this is sound for proving.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

from speccheck.solve.bounds import Bounds
from speccheck.solve.smtlib import Script
from speccheck.term.node import Term, walk

_WIDE = 32
_MOST_WRAPS = 4
_Sum = tuple[dict[Term, int], int]
"""How often each term is added, and a constant. It is equal to the term that it stands for, modulo 2**width."""


def is_about_ranges(formula: Term) -> bool:
    """Whether it orders wide values and adds them."""
    return {"ult", "add"} <= {term.op for term in walk([formula]) if term.args and term.args[0].width >= _WIDE}


def over_integers(formula: Term, *, nonlinear: bool = False) -> Script:
    """With `nonlinear`, products and unsigned quotients keep their meaning too. Z3 can then use algebra on them."""
    printer = _Printer(nonlinear)
    for term in walk([formula]):
        printer.define(term)
    text = "\n".join([*printer.lines, f"(assert {printer.names[formula]})"])
    return Script(text, "QF_UFNIA" if nonlinear else "QF_UFLIA", frozenset(), printer.free)


def _number(value: int) -> str:
    return str(value) if value >= 0 else f"(- {-value})"


def _sort(term: Term) -> str:
    return "Bool" if term.width == 1 else "Int"


class _Printer:
    def __init__(self, nonlinear: bool) -> None:
        self.nonlinear = nonlinear
        self.most = Bounds().most
        self.names: dict[Term, str] = {}
        self.sums: dict[Term, _Sum] = {}
        self.functions: dict[Any, str] = {}
        self.free: dict[Term, str] = {}
        self.lines: list[str] = []

    def define(self, term: Term) -> None:
        if term.op == "const":
            self.names[term] = str(term.data) if term.width > 1 else ("false", "true")[term.data]
            return
        name = self.names[term] = f"t{len(self.names)}"
        if self.nonlinear:
            # From the leaves up, so that no later question recurses deeply.
            self.most(term)
        meaning = None if term.op == "var" else self._exact(term)
        if term.op == "var":
            self.lines.append(f"(declare-const {name} {_sort(term)})")
        else:
            self.lines.append(f"(define-fun {name} () {_sort(term)} {meaning or self._unknown(term)})")
        if meaning is None and term.width > 1:
            self.lines.append(f"(assert (<= 0 {name} {(1 << term.width) - 1}))")
            self.lines += [f"(assert {fact})" for fact in self._facts(term)]
        if term.op in ("var", "apply"):
            self.free.update({part: self.names[part] for part in (term, *term.args) if part.op != "const"})

    def _facts(self, term: Term) -> Iterator[str]:
        """What a bitwise operator does to 0, to all ones and to equal operands. That is enough to compare two bytes."""
        if term.op not in ("and", "xor"):
            return
        name, (a, b), ones = self.names[term], (self.names[arg] for arg in term.args), (1 << term.width) - 1
        yield f"(=> (= {a} {b}) (= {name} {a}))" if term.op == "and" else f"(= (= {a} {b}) (= {name} 0))"
        for x, y in ((a, b), (b, a)):
            if term.op == "and":
                yield f"(and (<= {name} {x}) (=> (= {x} {ones}) (= {name} {y})))"
            else:
                yield f"(=> (= {x} 0) (= {name} {y}))"

    def _int(self, term: Term) -> str:
        return f"(ite {self.names[term]} 1 0)" if term.width == 1 else self.names[term]

    def _signed(self, term: Term) -> str:
        name = self._int(term)
        return f"(ite (< {name} {1 << (term.width - 1)}) {name} (- {name} {1 << term.width}))"

    def _exact(self, term: Term) -> str | None:
        op, args, width = term.op, term.args, term.width
        if op in ("ite", "eq") or (op in ("not", "and", "xor") and width == 1):
            return f"({'=' if op == 'eq' else op} {' '.join(self.names[arg] for arg in args)})"
        if op in ("ult", "slt"):
            return f"(< {' '.join(map(self._int if op == 'ult' else self._signed, args))})"
        if width > 1 and (linear := self._sum(term)):
            self.sums[term] = linear
            return self._wrapped(linear, width)
        if self.nonlinear and op in ("mul", "umulo", "udiv", "urem") and args[0].width > 1:
            return self._nonlinear(term)
        if op == "and" and args[1].op == "const" and (args[1].data + 1).bit_count() == 1:
            return f"(mod {self.names[args[0]]} {args[1].data + 1})"
        if op == "sext":
            name, low = self._int(args[0]), args[0].width
            return f"(ite (< {name} {1 << (low - 1)}) {name} (+ {name} {(1 << width) - (1 << low)}))"
        if op == "concat" and "const" in (args[0].op, args[1].op):
            return f"(+ (* {1 << args[1].width} {self._int(args[0])}) {self._int(args[1])})"
        if op == "extract":
            name, (high, low) = self.names[args[0]], term.data
            below = name if high == args[0].width - 1 else f"(mod {name} {2 << high})"
            return f"(>= {below} {1 << low})" if width == 1 else f"(div {below} {1 << low})" if low else below
        return None

    def _nonlinear(self, term: Term) -> str:
        (a, b), modulus = (self.names[arg] for arg in term.args), 1 << term.args[0].width
        match term.op:
            case "umulo":
                return f"(>= (* {a} {b}) {modulus})"
            case "udiv":
                return f"(ite (= {b} 0) {modulus - 1} (div {a} {b}))"
            case "urem":
                return f"(ite (= {b} 0) {a} (mod {a} {b}))"
        can_wrap = self.most(term.args[0]) * self.most(term.args[1]) >= modulus
        return f"(mod (* {a} {b}) {modulus})" if can_wrap else f"(* {a} {b})"

    def _sum(self, term: Term) -> _Sum | None:
        op, args = term.op, term.args
        if op == "add":
            parts, number = [(args[0], 1), (args[1], 1)], 0
        elif op in ("neg", "not"):
            parts, number = [(args[0], -1)], -(op == "not")
        elif op == "mul" and args[1].op == "const":
            parts, number = [(args[0], args[1].data)], 0
        elif op == "concat" and args[1].op == "const" and _is_low_part(args[0], term.width):
            parts, number = [(args[0].args[0], 1 << args[1].width)], args[1].data
        else:
            return None
        counts = Counter[Term]()
        for part, factor in parts:
            inner, constant = ({}, part.data) if part.op == "const" else self.sums.get(part, ({part: 1}, 0))
            number += factor * constant
            for atom, count in inner.items():
                counts[atom] += factor * count
        half = 1 << (term.width - 1)
        reduced = {atom: (count + half) % (2 * half) - half for atom, count in counts.items()}
        return {atom: count for atom, count in reduced.items() if count}, number % (2 * half)

    def _wrapped(self, linear: _Sum, width: int) -> str:
        (counts, number), modulus = linear, 1 << width
        ordered = sorted(counts.items(), key=lambda each: each[0].serial)
        total = f"(+ 0 {number} {' '.join(f'(* {_number(count)} {self.names[atom]})' for atom, count in ordered)})"
        least, most = (
            (number + sum(pick(n * (modulus - 1), 0) for n in counts.values())) // modulus for pick in (min, max)
        )
        if most - least > _MOST_WRAPS:
            return f"(mod {total} {modulus})"
        wraps = _number(most * modulus)
        for count in reversed(range(least, most)):
            wraps = f"(ite (< s {_number((count + 1) * modulus)}) {_number(count * modulus)} {wraps})"
        return f"(let ((s {total})) (- s {wraps}))"

    def _unknown(self, term: Term) -> str:
        key = (term.op, term.data, term.width, tuple(arg.width for arg in term.args))
        if key not in self.functions:
            self.functions[key] = f"u{len(self.functions)}"
            self.lines.append(f"(declare-fun {self.functions[key]} ({' '.join(map(_sort, term.args))}) {_sort(term)})")
        name = self.functions[key]
        return f"({name} {' '.join(self.names[arg] for arg in term.args)})" if term.args else name


def _is_low_part(term: Term, width: int) -> bool:
    """With a constant below it, such a part is its whole shifted left."""
    return term.op == "extract" and term.data[1] == 0 and term.args[0].width == width
