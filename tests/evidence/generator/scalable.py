"""Functions on `<vscale x 1 x i1>`, with instructions that mix lanes or can tell how many there are."""

from evidence.generator.mutations import Mutator
from evidence.generator.sources import splat
from evidence.programs import BOOL, Attributes, Operand, Type

_VECTOR = Type(1, scalable=True)
_INDEX = Type(3)
_REDUCTIONS = tuple(f"vector.reduce.{op}" for op in ("add", "and", "or", "umax"))


class Scalable(Mutator):
    def __init__(self, family, generator):
        super().__init__(family, generator)
        self.type, self.types = _VECTOR, [_VECTOR] * 3 + [BOOL, BOOL, _INDEX, _INDEX]
        self.vscale_range = self.pick((None, None, None, (1, 2), (1, 4), (2, 2), (2, 4)))
        # Such a function can be proved for every `vscale` at once.
        self.is_lanewise = self.chance(0.3)

    def parameters(self):
        given = [Operand(_VECTOR, "%x"), Operand(BOOL, "%y")][: self.pick((1, 2))]
        return tuple((each, self.attributes(each.type)) for each in given)

    def attributes(self, type_):
        return Attributes(self.chance(0.3))

    def function(self):
        return super().function()._replace(vscale_range=self.vscale_range)

    def index(self, scope):
        named = [each for each in scope if each.type == _INDEX]
        return self.pick(named) if named and self.chance(0.6) else splat(_INDEX, self.pick((0, 0, 1, 2, 3)))

    def instruction(self, scope, type_=None):
        if type_ and scope[-1].type == BOOL:
            # So that the result depends on what was just computed.
            return self.new("select", (scope[-1], self.operand(type_, scope), self.operand(type_, ())), type_)
        type_ = type_ or (_VECTOR if self.is_lanewise else self.pick(self.types))
        a, b, bit = (self.operand(each, scope) for each in (_VECTOR, _VECTOR, BOOL))
        if scope[-1].type == _INDEX and type_ != _VECTOR:
            predicate = self.pick(("eq", "ne", "eq", "ne", "ult", "ugt"))
            return self.new("icmp", (scope[-1], splat(_INDEX, self.pick((2, 3, 3, 4)))), BOOL, detail=predicate)
        if type_ == _INDEX:
            return self.new("vscale", (), _INDEX)
        if type_ == BOOL:
            if self.chance(0.5):
                return self.new(self.pick(_REDUCTIONS), (a,), BOOL)
            return self.new("extractelement", (a, self.index(scope)), BOOL)
        ways = [(op, (a, b)) for op in ("add", "and", "or", "xor", "udiv")]
        ways += [("freeze", (a,)), ("select", (bit, a, b)), ("select", (self.operand(_VECTOR, scope), a, b))]
        if not self.is_lanewise:
            ways += [
                ("insertelement", (a, bit, self.index(scope))),
                ("shufflevector", (a, b)),
                ("vector.reverse", (a,)),
            ]
            ways += [("select", (bit, a, b)), ("get.active.lane.mask", (self.index(scope), self.index(scope)))]
        op, operands = self.pick(ways)
        return self.new(op, operands, _VECTOR, detail=(0,) if op == "shufflevector" else None)

    def edited(self, old):
        return old._replace(op=self.pick(_REDUCTIONS)) if old.op in _REDUCTIONS else super().edited(old)

    def other_operand(self, operand, scope):
        """Often one that differs at a single value of `vscale`, which a checker that skips that value will miss."""
        if self.is_lanewise or self.chance(0.6):
            return super().other_operand(operand, scope)
        vscale = self.new("vscale", (), _INDEX)
        is_it = self.new("icmp", (vscale.result, splat(_INDEX, self.pick((2, 3, 3, 4)))), BOOL, detail="eq")
        picked = self.new("select", (is_it.result, self.operand(operand.type, scope), operand), operand.type)
        return [vscale, is_it, picked], picked.result
