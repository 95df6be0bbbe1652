"""Random functions on small integers."""

from evidence.generator.graphs import GRAPHS
from evidence.programs import BOOL, Attributes, Function, Instruction, Operand, Type

WRAPS = ("nuw", "nsw")
FLAGS = dict.fromkeys(("add", "sub", "mul", "shl", "trunc"), WRAPS)
FLAGS |= dict.fromkeys(("udiv", "sdiv", "lshr", "ashr"), ("exact",))
FLAGS |= {"or": ("disjoint",), "icmp": ("samesign",), "zext": ("nneg",)}
CALL_ATTRIBUTES = ("willreturn", "nounwind", "noreturn")
BINARY = ("add", "sub", "mul", "and", "or", "xor", "shl", "lshr", "ashr", "udiv", "sdiv", "urem", "srem")
PREDICATES = ("eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge")


def splat(type_, number):
    return Operand(type_, (number % (1 << type_.width),) * type_.lanes)


class Maker:
    def __init__(self, family, generator):
        self.family, self.random, self.names = family, generator, 0
        self.pick = generator.choice
        self.graph = self.pick(GRAPHS[family])
        self.has_vectors = family == "vectors" or (family == "loops" and self.chance(0.15))
        width = self.pick((1, 2) if self.has_vectors or family == "calls" else (1, 2, 2, 2, 3))
        self.type = Type(width, 2 if self.has_vectors else 1)
        self.types = [self.type] * 4 + [BOOL]
        self.types += [Type(width), Type(1, 2), Type(2)] if self.has_vectors else [Type(self.pick((2, 3)))]
        self.has_calls = family == "calls" or (family == "loops" and self.chance(0.2))
        self.may_not_end = family in ("loops", "calls", "unobserved")

    def chance(self, probability):
        return self.random.random() < probability

    def new(self, op, operands, type_, flags=(), detail=None):
        self.names += 1
        return Instruction(op, tuple(operands), type_, f"%v{self.names}" if type_ else None, flags, detail)

    def operand(self, type_, scope):
        named = [each for each in scope if each.type == type_]
        if named and self.chance(0.75):
            return named[-1] if self.chance(0.4) else self.pick(named)
        ways = [*range(1 << type_.width)] * (12 >> type_.width) + ["undef", "undef", "poison"]
        return Operand(type_, tuple(self.pick(ways) for _ in range(type_.lanes)))

    def attributes(self, type_):
        bounds = tuple(self.random.sample(range(1 << type_.width), 2))
        return Attributes(self.chance(0.6 if self.family == "loops" else 0.2), bounds if self.chance(0.1) else None)

    def instruction(self, scope, type_=None):
        type_ = type_ or self.pick(self.types)
        other = self.pick(scope).type
        kinds = [*BINARY[:6], *BINARY[:9], self.pick(BINARY[9:]), *["select", "freeze"] * 3]
        if other.lanes == type_.lanes:
            kinds += ["icmp"] * 20 * (type_.width == 1)
            kinds += ["trunc"] * 6 * (other.width > type_.width) + ["zext", "sext"] * 6 * (other.width < type_.width)
        elif other.width * other.lanes == type_.width * type_.lanes:
            kinds += ["bitcast"] * 20
        if self.has_vectors:
            kinds += ["insertelement", "shufflevector"] * 4 if type_.lanes > 1 else ["extractelement"] * 12
        op = self.pick(kinds)
        detail = {
            "icmp": self.pick(PREDICATES),
            "shufflevector": tuple(self.random.choices((0, 1, 2, 3, "poison"), k=2)),
        }
        wanted = {
            "select": (Type(1, self.pick((1, type_.lanes))), type_, type_),
            "freeze": (type_,),
            "icmp": (other, other),
            "extractelement": (Type(type_.width, 2), self.pick((BOOL, Type(2)))),
            "insertelement": (type_, Type(type_.width), self.pick((BOOL, Type(2)))),
        } | dict.fromkeys(("zext", "sext", "trunc", "bitcast"), (other,))
        operands = [self.operand(each, scope) for each in wanted.get(op, (type_, type_))]
        return self.new(op, operands, type_, tuple(f for f in FLAGS.get(op, ()) if self.chance(0.3)), detail.get(op))

    def comparison(self, operands):
        return self.new("icmp", operands, BOOL, detail=self.pick(PREDICATES))

    def effect(self, scope):
        if not self.has_calls:
            return self.new("assume", [self.operand(BOOL, scope)], None)
        callee, type_ = self.pick((("@f", BOOL), ("@g", None)))
        flags = tuple(each for each in CALL_ATTRIBUTES if self.chance(0.05 if each == "noreturn" else 0.4))
        return self.new("call", [self.operand(self.type, scope)], type_, flags, callee)

    def scope(self, function, label, position=None):
        above = self.graph[label][0]
        outer = self.scope(function, above) if above else [each for each, _ in function.parameters]
        return outer + [each.result for each in function.blocks[label][:position] if each.name]

    def scope_of_operand(self, function, label, position, index):
        instruction = function.blocks[label][position]
        if instruction.op == "phi":
            return self.scope(function, instruction.detail[index])
        return self.scope(function, label, position)

    def well_formed(self, function):
        return all(
            not isinstance(operand.value, str) or operand in self.scope_of_operand(function, label, position, index)
            for label, block in function.blocks.items()
            for position, instruction in enumerate(block)
            for index, operand in enumerate(instruction.operands)
        )

    def parameters(self):
        second = self.pick([BOOL, self.type] if self.type.width * self.type.lanes < 3 else [BOOL, Type(2)])
        given = [Operand(self.type, "%x"), Operand(second, "%y")][: 1 if self.chance(0.25) else 2]
        return tuple((each, self.attributes(each.type)) for each in given)

    def function(self):
        parameters = self.parameters()
        result = self.attributes(self.type) if self.chance(0.3) else Attributes()
        promises = ("mustprogress", "willreturn") if self.may_not_end else ()
        function = Function(parameters, {}, self.type, result, tuple(each for each in promises if self.chance(0.15)))
        for label in self.graph:
            function = function.with_block(label, self.block(function.with_block(label, ()), label))
        for label, block in function.blocks.items():
            filled = [self.filled(function, each) if each.op == "phi" else each for each in block]
            function = function.with_block(label, filled)
        return function

    def filled(self, function, phi):
        scopes = [self.scope(function, label) for label in phi.detail]
        return phi._replace(operands=tuple(self.operand(phi.type, scope) for scope in scopes))

    def block(self, function, label):
        origins = tuple(each for each, (_, successors) in self.graph.items() if label in successors)
        successors, outer = self.graph[label][1], self.scope(function, label)
        phis = self.pick((1, 2)) if len(origins) > 1 else 0
        block = [self.new("phi", (), self.type, detail=origins) for _ in range(phis)]

        def scope():
            return outer + [each.result for each in block if each.name]

        if label == "head" and self.chance(0.7):
            block.append(self.new("add", (block[0].result, splat(self.type, self.pick((1, -1)))), self.type))
        for _ in range(self.random.randint(1, 4) if len(self.graph) == 1 else self.pick((0, 1, 1, 2))):
            effect = self.chance(0.35 if self.has_calls else 0.05)
            block.append(self.effect(scope()) if effect else self.instruction(scope()))
        if len(successors) == 3:
            tested = Type(self.type.width)
            cases = [splat(tested, each) for each in self.random.sample(range(1 << tested.width), 2)]
            return [*block, Instruction("switch", (self.operand(tested, scope()), *cases), detail=successors)]
        if len(successors) == 2 and self.type.lanes == 1 and self.chance(0.7):
            block.append(self.comparison([self.operand(self.type, scope()) for _ in range(2)]))
            return [*block, Instruction("br", (block[-1].result,), detail=successors)]
        if successors:
            return [*block, Instruction("br", (self.operand(BOOL, scope()),) * len(successors[1:]), detail=successors)]
        if label == "else" and self.chance(0.3):
            return [*block, Instruction("unreachable")]
        if len(self.graph) == 1 or self.chance(0.4):
            block.append(self.instruction(scope(), self.type))
        return [*block, Instruction("ret", ([each for each in scope() if each.type == self.type][-1],))]
