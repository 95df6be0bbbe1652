"""Functions on the tiny float type, rich in zeros and NaNs since that is where instructions choose."""

from evidence.generator.mutations import Mutator, toggled
from evidence.programs import BOOL, FLOAT, FRACTION_BITS, INFINITY, QUIET, SIGN, Attributes, Operand, Type

_FLAGS = ("ninf", "nnan", "nsz")
_BINARY = ("fadd", "fsub", "fmul", "fdiv", "frem", "copysign", "minnum", "maxnum", "minimum", "maximum")
_PREDICATES = (*(order + relation for order in "ou" for relation in ("eq", "ne", "lt", "le", "gt", "ge")), "ord", "uno")
_ZERO, _MINUS_ZERO, _ONE, _UNDEF = (Operand(FLOAT, (each,)) for each in (0, SIGN, 1 << FRACTION_BITS, "undef"))
_CORNERS = (0, 0, 0, SIGN, SIGN, *_ONE.value * 2, INFINITY, INFINITY | QUIET, INFINITY | 1, "undef", "poison")


class Floats(Mutator):
    def __init__(self, family, generator):
        super().__init__(family, generator)
        self.type, self.types = FLOAT, [FLOAT] * 7 + [BOOL, BOOL, Type(2)]
        self.choosing = set()

    def parameters(self):
        # Two floats that may each be undef in any bits would make too many inputs.
        second = self.pick((None, None, BOOL, BOOL, FLOAT))
        given = [Operand(FLOAT, "%x"), *([Operand(second, "%y")] if second else [])]
        return tuple((each, Attributes(second == FLOAT or self.chance(0.4))) for each in given)

    def attributes(self, type_):
        return Attributes(self.chance(0.2))

    def operand(self, type_, scope):
        if type_ != FLOAT:
            return super().operand(type_, scope)
        if self.chance(0.6):
            named = [each for each in scope if each.type == FLOAT]
            return named[-1] if self.chance(0.6) else self.pick(named)
        return Operand(FLOAT, (self.pick(_CORNERS) if self.chance(0.8) else self.random.randrange(2 * SIGN),))

    def flags(self):
        return tuple(each for each in _FLAGS if self.chance(0.45 if each == "nsz" else 0.2))

    def comparison(self, operands):
        return self.new("fcmp", operands, BOOL, self.flags(), self.pick(_PREDICATES))

    def instruction(self, scope, type_=None):
        type_, a, b = type_ or self.pick(self.types), self.operand(FLOAT, scope), self.operand(FLOAT, scope)
        if type_ != FLOAT:
            return self.comparison((a, b)) if type_ == BOOL else self.new(self.pick(("fptoui", "fptosi")), (a,), type_)
        if scope[-1].value in self.choosing and self.chance(0.4):
            return self.new("freeze", (scope[-1],), FLOAT)
        op = self.pick([*_BINARY, *_BINARY[:3], "fneg", "fabs", "convert", *["select"] * 2, *["freeze"] * 5])
        if op == "convert":
            integer = self.pick([each.type for each in scope if each.type != FLOAT] or [Type(2)])
            return self.new(self.pick(("uitofp", "sitofp")), (self.operand(integer, scope),), FLOAT)
        operands = (a, b) if op in _BINARY else (self.operand(BOOL, scope), a, b) if op == "select" else (a,)
        made = self.new(op, operands, FLOAT, () if op == "freeze" else self.flags())
        if op in _BINARY or "nsz" in made.flags:
            self.choosing.add(made.name)
        return made

    def edited(self, old):
        if old.op in (*_BINARY, "fneg", "fabs", "fcmp", "select") and old.operands[-1].type == FLOAT:
            if self.chance(0.6):
                return old._replace(flags=toggled(old.flags, self.pick(_FLAGS)))
            if old.op == "fcmp":
                return old._replace(detail=self.pick(_PREDICATES))
        if old.op in _BINARY:
            return (
                old._replace(op=self.pick(_BINARY)) if self.chance(0.3) else old._replace(operands=old.operands[::-1])
            )
        return super().edited(old)

    def other_operand(self, operand, scope):
        if operand.type != FLOAT or self.chance(0.3):
            return ([], self.operand(FLOAT, scope)) if operand.type == FLOAT else super().other_operand(operand, scope)
        op, *rest = self.pick((("freeze",), ("freeze",), ("fmul", _ONE), ("fadd", _MINUS_ZERO), ("fadd", _ZERO)))
        added = self.new(op, (operand, *rest), FLOAT, self.flags() if rest else ())
        return [added], added.result

    def rewritten(self, function, old):
        """A rewrite that is right for ordinary numbers, or that turns a choice into undef."""
        steps = []

        def step(op, *operands, flags=old.flags, detail=None):
            steps.append(self.new(op, operands, BOOL if detail else FLOAT, flags, detail))
            return steps[-1].result

        match old.op, old.operands:
            case op, _ if old.type == FLOAT and op != "phi" and (op == "freeze" or self.chance(0.15)):
                value = step(op, *old.operands)
                if self.chance(0.3):
                    step("copysign", value, _UNDEF, flags=())
                else:
                    # Only the sign of a zero or a NaN is left open.
                    is_special = step("fcmp", value, _ZERO, flags=(), detail=self.pick(("oeq", "uno", "ueq")))
                    step("select", is_special, step("copysign", value, _UNDEF, flags=()), value, flags=())
            case "fadd", (a, b):
                step("fsub", a, step("fneg", b))
            case "fsub", (a, b):
                step("fneg", step("fsub", b, a))
            case "fmul" | "fdiv", (a, b):
                step(old.op, step("fneg", a), step("fneg", b))
            case "fneg", (a,):
                step("fsub", self.pick((_ZERO, _MINUS_ZERO)), a)
            case "fabs", (a,):
                step("select", step("fcmp", a, _ZERO, detail=self.pick(("olt", "ole"))), step("fneg", a), a)
            case "minnum" | "maxnum" | "minimum" | "maximum", (a, b):
                step("select", step("fcmp", a, b, detail=self.pick("ou") + ("lt" if "min" in old.op else "gt")), a, b)
            case "br" | "phi", _:
                return super().rewritten(function, old)
            case _:
                return None
        return [*steps[:-1], steps[-1]._replace(name=old.name)]
