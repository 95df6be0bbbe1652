"""Terms as SMT-LIB text, which is what both solvers and `--dump-smt` take. One-bit terms become `Bool`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from speccheck.record import record
from speccheck.term.node import APPLY, FLOAT, Term, walk
from speccheck.term.softfloat import Format, parameters

Prefix = Sequence[tuple[str, Sequence[Term]]]
"""Quantifiers, outermost first: `forall` or `exists`, and the variables bound."""

_BOOLEAN = {"not": "not", "and": "and", "xor": "xor"}
_NAMES = {"eq": "=", "concat": "concat"}
_PREDICATES = ("eq", "ult", "slt", "umulo", "smulo")
_COMMUTATIVE = ("and", "xor", "eq", "add", "mul", "umulo", "smulo")
_SIGNED_FLOATS = ("float_add", "float_fma")
_MODES = {"even": "RNE", "away": "RNA", "down": "RTZ", "up": "RTP"}


@record
class Script:
    text: str
    """Declarations and assertions, with no commands around them."""
    logic: str
    formats: frozenset[Format]
    free: dict[Term, str]
    """The terms whose values make up an assignment: variables, applications and their arguments."""

    def complete(self) -> str:
        return f"(set-logic {self.logic})\n{self.text}\n(check-sat)\n"


def script(formula: Term, prefix: Prefix = ()) -> Script:
    """With a prefix, the text uses `fp.to_ieee_bv`, which only Z3 knows."""
    printer = _Printer(prefix)
    for term in walk([formula]):
        printer.define(term)
    body = "".join(printer.lets) + printer.names[formula] + ")" * len(printer.lets)
    for quantifier, variables in reversed(prefix):
        bound = [f"({printer.names[var]} {_sort(var.width)})" for var in variables if var in printer.names]
        body = f"({quantifier} ({' '.join(bound)}) {body})" if bound else body
    theories = ("UF" if formula.marks & APPLY else "") + "BV" + ("FP" if formula.marks & FLOAT else "")
    logic = "ALL" if prefix or theories == "UFBVFP" else f"QF_{theories}"
    text = "\n".join([*printer.lines, f"(assert {body})"])
    return Script(text, logic, frozenset(printer.formats), printer.free)


def _sort(width: int) -> str:
    return "Bool" if width == 1 else f"(_ BitVec {width})"


def _literal(width: int, value: int) -> str:
    return f"#x{value:0{width // 4}x}" if width % 4 == 0 else f"#b{value:0{width}b}"


def _to_fp(fmt: Format) -> str:
    return f"(_ to_fp {fmt.exponent} {fmt.fraction + 1})"


def result_format(term: Term) -> Format:
    return parameters(term.data).result


class _Printer:
    def __init__(self, prefix: Prefix) -> None:
        self.bound = {var for _, variables in prefix for var in variables}
        self.names: dict[Term, str] = {}
        self.numbers: dict[Term, int] = {}
        self.floats: dict[Term, str] = {}
        self.functions: dict[Any, str] = {}
        self.formats: set[Format] = set()
        self.free: dict[Term, str] = {}
        self.lines: list[str] = []
        self.lets: list[str] = []

    def define(self, term: Term) -> None:
        if term.op == "const":
            self.names[term] = _literal(term.width, term.data) if term.width > 1 else ("false", "true")[term.data]
            return
        self.numbers[term] = len(self.numbers)
        name = self.names[term] = f"t{len(self.numbers)}"
        if self.bound and not self.bound.isdisjoint(term.args):
            self.bound.add(term)
        if term.op == "var":
            if term not in self.bound:
                self.lines.append(f"(declare-const {name} {_sort(term.width)})")
                self.free[term] = name
        elif term.op.startswith("float_"):
            self._define_float(term, name)
        else:
            self._name(term, name, _sort(term.width), self._expression(term))

    def _name(self, term: Term, name: str, sort: str, expression: str) -> None:
        if term in self.bound:
            self.lets.append(f"(let (({name} {expression}))\n")
        else:
            self.lines.append(f"(define-fun {name} () {sort} {expression})")

    def _bits(self, term: Term) -> str:
        return f"(ite {self.names[term]} #b1 #b0)" if term.width == 1 else self.names[term]

    def _expression(self, term: Term) -> str:
        op, args = term.op, term.args
        if op in _COMMUTATIVE:
            # Sort by position in this script. Lanes that differ only in their variables then give the same text, and
            # `solvers.py` remembers the answer to it.
            args = tuple(sorted(args, key=lambda arg: self.numbers.get(arg, len(self.numbers))))
        if op == "ite" or (op in _BOOLEAN and term.width == 1):
            return f"({op} {' '.join([self.names[arg] for arg in args])})"
        if op == "apply":
            return self._application(term)
        if op == "with_nan":
            fmt, (value, nan) = term.data, map(self._bits, args)
            chosen = f"(ite {self._is_nan(fmt, nan)} {nan} {_literal(fmt.width, fmt.nan)})"
            return f"(ite {self._is_nan(fmt, value)} {chosen} {value})"
        if op == "extract":
            head = f"(_ extract {term.data[0]} {term.data[1]})"
        elif op == "sext":
            head = f"(_ sign_extend {term.width - args[0].width})"
        else:
            head = _NAMES.get(op) or f"bv{op}"
        text = f"({head} {' '.join([self._bits(arg) for arg in args])})"
        return f"(= {text} #b1)" if term.width == 1 and op not in _PREDICATES else text

    @staticmethod
    def _is_nan(fmt: Format, bits: str) -> str:
        return f"(bvugt ((_ extract {fmt.width - 2} 0) {bits}) {_literal(fmt.width - 1, fmt.infinity)})"

    def _application(self, term: Term) -> str:
        if term.data not in self.functions:
            self.functions[term.data] = f"u{len(self.functions)}"
            sorts = " ".join(_sort(arg.width) for arg in term.args)
            self.lines.append(f"(declare-fun {self.functions[term.data]} ({sorts}) {_sort(term.width)})")
        if term not in self.bound:
            self.free.update({part: self.names[part] for part in (term, *term.args) if part.op != "const"})
        name = self.functions[term.data]
        return f"({name} {' '.join(self.names[arg] for arg in term.args)})" if term.args else name

    def _define_float(self, term: Term, name: str) -> None:
        fmt = result_format(term)
        self.formats.add(fmt)
        number = self.floats[term] = f"f{name}"
        self._name(term, number, f"(_ FloatingPoint {fmt.exponent} {fmt.fraction + 1})", self._float_expression(term))
        nan = _literal(term.width, fmt.nan)
        if term in self.bound:
            bits = f"((_ extract {term.width - 1} 0) (fp.to_ieee_bv {number}))"
            self._name(term, name, _sort(term.width), f"(ite (fp.isNaN {number}) {nan} {bits})")
        else:
            whole = name if term.op in _SIGNED_FLOATS else f"(concat #b0 {name})"
            self.lines.append(f"(declare-const {name} {_sort(term.width)})")
            self.lines.append(
                f"(assert (ite (fp.isNaN {number}) (= {name} {nan}) (= ({_to_fp(fmt)} {whole}) {number})))"
            )

    def _float(self, term: Term, fmt: Format) -> str:
        """A float's bits, or a magnitude's, as a term of SMT-LIB's float sort.

        If they are the result of a float operator, that result is used directly, which spares the solver two
        conversions.
        """
        if term in self.floats and result_format(term) == fmt:
            return self.floats[term]
        if term.op == "extract" and term.data == (fmt.width - 2, 0) and term.args[0].op in _SIGNED_FLOATS:
            if result_format(term.args[0]) == fmt:
                return f"(fp.abs {self.floats[term.args[0]]})"
        elif term.op == "concat" and term.width == fmt.width and term.args[1].marks & FLOAT and term.args[0].width == 1:
            size = self._float(term.args[1], fmt)
            return f"(ite {self.names[term.args[0]]} (fp.neg {size}) {size})"
        bits = self.names[term] if term.width == fmt.width else f"(concat #b0 {self.names[term]})"
        return f"({_to_fp(fmt)} {bits})"

    def _float_expression(self, term: Term) -> str:
        source, fmt, rounding = parameters(term.data)
        mode = _MODES[rounding]
        if term.op == "float_of_unsigned":
            return f"((_ to_fp_unsigned {fmt.exponent} {fmt.fraction + 1}) {mode} {self._bits(term.args[0])})"
        if term.op == "float_convert":
            self.formats.add(source)
            return f"({_to_fp(fmt)} {mode} {self._float(term.args[0], source)})"
        args = " ".join(self._float(arg, fmt) for arg in term.args)
        if term.op == "float_round":
            return f"(fp.roundToIntegral {mode} {args})"
        if term.op == "float_mod":
            # `fp.rem` rounds the quotient to nearest, and we need it truncated. If it was rounded up, the remainder is
            # negative, and adding the divisor corrects that exactly.
            divisor = self._float(term.args[1], fmt)
            return f"(let ((r (fp.rem {args}))) (ite (fp.isNegative r) (fp.add RNE r {divisor}) r))"
        return f"(fp.{term.op.removeprefix('float_')} {mode} {args})"
