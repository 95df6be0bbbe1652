"""A property's expressions as instructions. It works from their terms, so any function of the language is covered."""

from __future__ import annotations

import ast
from collections.abc import Collection, Sequence
from functools import reduce
from itertools import count

from speccheck.errors import Unsupported
from speccheck.ir.function import Bits
from speccheck.ir.printer import format_operand
from speccheck.ir.types import I1, IntType, ScalarType, Type, VectorType
from speccheck.model.language.evaluator import Compiler
from speccheck.model.language.expression import Expression, callee
from speccheck.model.language.scope import Scope, Thunk
from speccheck.model.language.values import Scalar, Value, same_type
from speccheck.model.semantics.model import Model
from speccheck.term.arithmetic import eq, neg, ult
from speccheck.term.bits import top_bit
from speccheck.term.logic import and_, is_value, ite, not_, ones, or_
from speccheck.term.node import OUTER, Term, Variable, const, variable
from speccheck.term.rewrite import apply

# These functions have an instruction of their own, which reads far better than their terms would.
_AS_ONE = {
    "ctpop": "call {T} @llvm.ctpop({T} {0})",
    "cttz": "call {T} @llvm.cttz({T} {0}, i1 false)",
    "ctlz": "call {T} @llvm.ctlz({T} {0}, i1 false)",
    "is_nan": "fcmp uno {T} {0}, {0}",
    "feq": "fcmp oeq {T} {0}, {1}",
    "flt": "fcmp olt {T} {0}, {1}",
    "fle": "fcmp ole {T} {0}, {1}",
    **{name: f"{name} {{T}} {{0}}, {{1}}" for name in ("fadd", "fsub", "fmul", "fdiv")},
}
_NEGATED = {"eq": "ne", "ult": "uge", "slt": "sge"}


class Emitter:
    """An expression speaks of one lane. With a `shape`, every instruction works on vectors of that shape."""

    def __init__(self, model: Model, taken: Collection[str]) -> None:
        self.model, self.lines = model, list[str]()
        self.shape: VectorType | None = None
        self._names = (name for number in count(1) if (name := f"%t{number}") not in taken)
        self._held: dict[Term, tuple[str, Type]] = {}
        self._made: dict[str, str] = {}
        self._templates: dict[str, tuple[str, ScalarType, ScalarType]] = {}

    def holding(self, name: str, type_: Type) -> Scalar:
        """A lane of a value that the function has already."""
        element = type_.element if isinstance(type_, VectorType) else type_
        if not isinstance(element, ScalarType) or element.kind not in ("int", "float"):
            raise Unsupported(f"a condition on a value of type {type_}")
        var = variable(element.width, OUTER, Variable(name))
        self._held[var] = name, type_
        return Scalar(element, var)

    def compiler(self, expression: Expression) -> Compiler:
        return _Compiler(expression, self)

    def instruction(self, template: str, args: Sequence[Term], type_: ScalarType, result: ScalarType) -> Term:
        """A term that stands for one instruction, whose operands have that type."""
        self._templates[f"{template} at {type_}"] = template, type_, result
        return apply(f"{template} at {type_}", result.width, tuple(args))

    def shaped(self, type_: ScalarType) -> Type:
        return VectorType(self.shape.count, type_, self.shape.scalable) if self.shape else type_

    def add(self, text: str) -> str:
        if text not in self._made:
            self._made[text] = next(self._names)
            self.lines.append(f"{self._made[text]} = {text}")
        return self._made[text]

    def splat(self, name: str, whole: VectorType) -> str:
        first = self.add(f"insertelement {whole} poison, {whole.element} {name}, i64 0")
        mask = VectorType(whole.count, IntType(32), whole.scalable)
        return self.add(f"shufflevector {whole} {first}, {whole} poison, {mask} zeroinitializer")

    def operand(self, term: Term, type_: ScalarType | None = None) -> str:
        """The term's bits as a value of that type, which is an integer unless it is given."""
        type_ = type_ or IntType(term.width)
        if term.op == "const":
            literal = format_operand(Bits(type_, term.data))
            return f"splat ({type_} {literal})" if self.shape else literal
        name, own = self._value(term)
        return name if own == type_ else self.add(f"bitcast {self.shaped(own)} {name} to {self.shaped(type_)}")

    def _value(self, term: Term) -> tuple[str, ScalarType]:
        if term in self._held:
            name, type_ = self._held[term]
            if isinstance(type_, VectorType):
                return name, type_.element
            assert isinstance(type_, ScalarType)
            whole = self.shaped(type_)
            return self.splat(name, whole) if isinstance(whole, VectorType) else name, type_
        if term.op == "apply" and term.data[0] in self._templates:
            template, operands, result = self._templates[term.data[0]]
            args = [self.operand(arg, operands) for arg in term.args]
            return self.add(template.format(*args, T=self.shaped(operands))), result
        return self._integer(term), IntType(term.width)

    def _typed(self, term: Term) -> str:
        return f"{self.shaped(IntType(term.width))} {self.operand(term)}"

    def _binary(self, opcode: str, *args: Term) -> str:
        type_ = self.shaped(IntType(args[0].width))
        return reduce(lambda a, b: self.add(f"{opcode} {type_} {a}, {b}"), map(self.operand, args))

    def _cast(self, opcode: str, term: Term, width: int) -> str:
        return self.add(f"{opcode} {self._typed(term)} to {self.shaped(IntType(width))}")

    def _raw(self, opcode: str, a: Term, b: Term) -> Term:
        return self.instruction(f"{opcode} {{T}} {{0}}, {{1}}", (a, b), IntType(a.width), IntType(a.width))

    def _integer(self, term: Term) -> str:
        args, width = term.args, term.width
        match term.op:
            case "not" if args[0].op in _NEGATED:
                return self._binary(f"icmp {_NEGATED[args[0].op]}", *args[0].args)
            case "not" if args[0].op == "and" and all(arg.op in ("not", "const", *_NEGATED) for arg in args[0].args):
                return self._binary("or", *map(not_, args[0].args))
            case "not":
                return self._binary("xor", args[0], ones(width))
            case "add" if any(arg.op == "neg" for arg in args):
                a, b = sorted(args, key=lambda arg: arg.op == "neg")
                return self._binary("sub", a, neg(b))
            case "and" | "xor" | "add" | "mul":
                return self._binary(term.op, *args)
            case "eq" | "ult" | "slt":
                return self._binary(f"icmp {term.op}", *args)
            case "neg":
                return self._binary("sub", const(width, 0), args[0])
            case "ite":
                return self.add(f"select {', '.join(map(self._typed, args))}")
            case "sext":
                return self._cast("sext", args[0], width)
            case "concat" if is_value(args[0], 0):
                return self._cast("zext", args[1], width)
            case "concat":
                high, low = (self._widened(arg, width) for arg in args)
                moved = self._raw("shl", high, const(width, args[1].width))
                return self.operand(moved) if is_value(args[1], 0) else self._binary("or", moved, low)
            case "extract" if term is top_bit(args[0]):
                return self._binary("icmp slt", args[0], const(args[0].width, 0))
            case "extract":
                moved = self._raw("lshr", args[0], const(args[0].width, term.data[1])) if term.data[1] else args[0]
                return self._cast("trunc", moved, width)
            case "umulo" | "smulo":
                type_ = self.shaped(IntType(args[0].width))
                both = f"{{ {type_}, {self.shaped(I1)} }}"
                call = self.add(f"call {both} @llvm.{term.op[:4]}.with.overflow({', '.join(map(self._typed, args))})")
                return self.add(f"extractvalue {both} {call}, 1")
            case "shl" | "lshr" | "ashr" | "udiv" | "urem" | "sdiv" | "srem":
                return self.operand(self._total(term.op, *args))
        raise Unsupported("an expression that has no counterpart in IR, such as a float's rounding or a hidden input")

    def _widened(self, term: Term, width: int) -> Term:
        if term.op == "const":
            return const(width, term.data)
        return self.instruction(
            f"zext {{T}} {{0}} to {self.shaped(IntType(width))}", [term], IntType(term.width), IntType(width)
        )

    def _total(self, op: str, a: Term, b: Term) -> Term:
        """The expression has a value even where the instruction would be poison or UB."""
        zero, one, last = (const(a.width, n) for n in (0, 1, a.width - 1))
        if op == "ashr":
            return self._raw(op, a, ite(ult(b, last), b, last))
        if op in ("shl", "lshr") and a.width == 1:
            # A choice between truth values would become an `and`, which lets the shift's poison through.
            return and_(a, not_(b))
        if op in ("shl", "lshr"):
            return ite(ult(b, const(a.width, a.width)), self._raw(op, a, b), zero)
        by_zero, by_minus_one = eq(b, zero), eq(b, ones(a.width)) if op[0] == "s" else const(1, 0)
        result = self._raw(op, a, ite(or_(by_zero, by_minus_one), one, b))
        if op.endswith("rem"):
            return ite(by_zero, a, result)
        at_zero = ite(top_bit(a), one, ones(a.width)) if op == "sdiv" else ones(a.width)
        return ite(by_zero, at_zero, ite(by_minus_one, neg(a), result))


class _Compiler(Compiler):
    def __init__(self, expression: Expression, emitter: Emitter) -> None:
        super().__init__(expression)
        self.emitter = emitter

    def call(self, node: ast.Call) -> Thunk:
        name, usual = callee(node), super().call(node)
        if name not in _AS_ONE or self.emitter.model.is_edited(name):
            return usual

        def run(scope: Scope, *values: Value) -> Value:
            result, args = usual(scope), same_type(*values)
            if not isinstance(result, Scalar) or result.bits.op == "const":
                return result
            term = self.emitter.instruction(_AS_ONE[name], [x.bits for x in args], args[0].type, result.type)
            return Scalar(result.type, term)

        return self.placed(node, run, lambda scope: scope, *map(self.compile, node.args))
