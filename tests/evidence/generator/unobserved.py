"""Functions on `i1` that call one callee which cannot write, among calls that are observed."""

from evidence.generator.mutations import Mutator
from evidence.programs import BOOL, NOT_WRITING, SIDE_EFFECT, Attributes


class Unobserved(Mutator):
    def __init__(self, family, generator):
        super().__init__(family, generator)
        self.type, self.types, self.has_calls = BOOL, [BOOL], True
        self.callee = self.pick([*NOT_WRITING, "@pure", "@reader"])

    def parameters(self):
        return super().parameters()[: self.pick((1, 1, 2))]

    def attributes(self, type_):
        return Attributes(self.chance(0.4))

    def call(self, argument):
        flags = tuple(each for each in ("nounwind", "willreturn") if self.chance(0.75))
        return self.new("call", (argument,), BOOL, flags, self.callee)

    def instruction(self, scope, type_=None):
        if self.chance(0.6):
            return super().instruction(scope, type_)
        return self.call(self.operand(BOOL, scope))

    def effect(self, scope):
        if self.chance(0.5):
            return self.call(self.operand(BOOL, scope))
        if self.chance(0.5):
            return self.new("call", (), None, (), SIDE_EFFECT)
        return self.new("call", (self.operand(BOOL, scope),), None, ("nounwind", "willreturn"), "@g")

    def other_operand(self, operand, scope):
        if self.chance(0.7):
            return super().other_operand(operand, scope)
        # A new call whose result is not used.
        return [self.call(self.operand(BOOL, scope))], operand

    def mutated(self, function):
        """Often a call is made a second time, further down, for the instruction that uses its result."""
        made = {each.result: each for each in function.instructions() if each.op == "call" and each.name}
        label = self.pick(list(function.blocks))
        block = function.blocks[label]
        position = self.random.randrange(len(block))
        user = block[position]
        uses = [index for index, each in enumerate(user.operands) if each in made]
        if not uses or user.op == "phi" or self.chance(0.3):
            return super().mutated(function)
        index = self.pick(uses)
        first = made[user.operands[index]]
        again = self.new("call", first.operands, BOOL, first.flags, first.detail)
        between = [self.effect([each for each, _ in function.parameters])] if self.chance(0.2) else []
        user = user._replace(operands=(*user.operands[:index], again.result, *user.operands[index + 1 :]))
        return function.with_block(label, (*block[:position], *between, again, user, *block[position + 1 :]))
