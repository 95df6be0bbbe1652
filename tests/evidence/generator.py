"""Seeded random pairs: a source, and a target that is one or two mutations or classic rewrites away from it."""

import random
from functools import lru_cache

from evidence import enumerator
from evidence.programs import Attributes, Function, Instruction, Operand, Type

FAMILIES = ("straight", "branches", "vectors", "calls", "loops")
BOOL = Type(1)
_WRAPS = ("nuw", "nsw")
FLAGS = dict.fromkeys(("add", "sub", "mul", "shl", "trunc"), _WRAPS)
FLAGS |= dict.fromkeys(("udiv", "sdiv", "lshr", "ashr"), ("exact",))
FLAGS |= {"or": ("disjoint",), "icmp": ("samesign",), "zext": ("nneg",)}
_CALL_ATTRIBUTES = ("willreturn", "nounwind", "noreturn")
BINARY = ("add", "sub", "mul", "and", "or", "xor", "shl", "lshr", "ashr", "udiv", "sdiv", "urem", "srem")
PREDICATES = ("eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge")

# For each block: the one that dominates it, and those that it may go to.
_STRAIGHT = {"entry": (None, ())}
_TRIANGLE = {"entry": (None, ("then", "join")), "then": ("entry", ("join",)), "join": ("entry", ())}
_DIAMOND = {"entry": (None, ("then", "else")), "then": ("entry", ("join",)), "else": ("entry", ("join",))}
_DIAMOND |= {"join": ("entry", ())}
_EXITS = {"entry": (None, ("then", "else")), "then": ("entry", ()), "else": ("entry", ())}
_SWITCH = _DIAMOND | {"entry": (None, ("join", "then", "else"))}
_NESTED = _DIAMOND | {"then": ("entry", ("else", "join"))}
_DO_WHILE = {"entry": (None, ("head",)), "head": ("entry", ("head", "exit")), "exit": ("head", ())}
_GUARDED = _DO_WHILE | {"entry": (None, ("head", "exit")), "exit": ("entry", ())}
_WHILE = {"entry": (None, ("head",)), "head": ("entry", ("body", "exit")), "body": ("head", ("head",))}
_WHILE |= {"exit": ("head", ())}
_TWO_EXITS = _WHILE | {"body": ("head", ("head", "exit"))}
_GRAPHS = {
    "straight": [_STRAIGHT],
    "branches": [_TRIANGLE, _DIAMOND, _EXITS, _SWITCH, _NESTED],
    "vectors": [_STRAIGHT, _STRAIGHT, _TRIANGLE],
    "calls": [_STRAIGHT, _STRAIGHT, _TRIANGLE, _DIAMOND],
    "loops": [_DO_WHILE, _GUARDED, _WHILE, _TWO_EXITS],
}


@lru_cache(maxsize=16)
def random_pair(family, seed):
    maker = _Maker(family, random.Random(f"{family} {seed}"))
    while not (_is_lively(source := maker.function()) or maker.chance(0.03)):
        pass
    target = source
    for _ in range(maker.random.choice((1, 1, 2))):
        while (changed := maker.mutated(target)) in (None, source, target) or not maker.well_formed(changed):
            pass
        target = changed
    return (source, target) if maker.chance(0.7) else (target, source)


def _is_lively(function):
    """Most random functions give UB, poison or one constant whatever they are passed, and so would test little."""
    try:
        outcomes = enumerator.behaviours(function) - {enumerator.UB}
    except enumerator.TooLarge:
        return False
    return sum(not any(enumerator.POISON in reading for reading in result or ()) for *_, result in outcomes) > 1


def _splat(type_, number):
    return Operand(type_, (number % (1 << type_.width),) * type_.lanes)


def _with_block(function, label, instructions):
    return function._replace(blocks=function.blocks | {label: tuple(instructions)})


def _with_uses_replaced(function, old, new):
    def changed(instruction):
        return instruction._replace(operands=tuple(new if each == old else each for each in instruction.operands))

    return function._replace(blocks={label: tuple(map(changed, block)) for label, block in function.blocks.items()})


def _toggled(words, word):
    return tuple(sorted(set(words) ^ {word}))


class _Maker:
    def __init__(self, family, generator):
        self.family, self.random, self.names = family, generator, 0
        self.pick = generator.choice
        self.graph = self.pick(_GRAPHS[family])
        self.has_vectors = family == "vectors" or (family == "loops" and self.chance(0.15))
        width = self.pick((1, 2) if self.has_vectors or family == "calls" else (1, 2, 2, 2, 3))
        self.type = Type(width, 2 if self.has_vectors else 1)
        self.types = [self.type] * 4 + [BOOL]
        self.types += [Type(width), Type(1, 2), Type(2)] if self.has_vectors else [Type(self.pick((2, 3)))]
        self.has_calls = family == "calls" or (family == "loops" and self.chance(0.2))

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

    def effect(self, scope):
        if not self.has_calls:
            return self.new("assume", [self.operand(BOOL, scope)], None)
        callee, type_ = self.pick((("@f", BOOL), ("@g", None)))
        flags = tuple(each for each in _CALL_ATTRIBUTES if self.chance(0.05 if each == "noreturn" else 0.4))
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

    def function(self):
        second = self.pick([BOOL, self.type] if self.type.width * self.type.lanes < 3 else [BOOL, Type(2)])
        given = [Operand(self.type, "%x"), Operand(second, "%y")][: 1 if self.chance(0.25) else 2]
        parameters = tuple((each, self.attributes(each.type)) for each in given)
        result = self.attributes(self.type) if self.chance(0.3) else Attributes()
        promises = ("mustprogress", "willreturn") if self.family in ("loops", "calls") else ()
        function = Function(parameters, {}, self.type, result, tuple(each for each in promises if self.chance(0.15)))
        for label in self.graph:
            function = _with_block(function, label, self.block(_with_block(function, label, ()), label))
        for label, block in function.blocks.items():
            filled = [self.filled(function, each) if each.op == "phi" else each for each in block]
            function = _with_block(function, label, filled)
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
            block.append(self.new("add", (block[0].result, _splat(self.type, self.pick((1, -1)))), self.type))
        for _ in range(self.random.randint(1, 4) if len(self.graph) == 1 else self.pick((0, 1, 1, 2))):
            effect = self.chance(0.35 if self.has_calls else 0.05)
            block.append(self.effect(scope()) if effect else self.instruction(scope()))
        if len(successors) == 3:
            tested = Type(self.type.width)
            cases = [_splat(tested, each) for each in self.random.sample(range(1 << tested.width), 2)]
            return [*block, Instruction("switch", (self.operand(tested, scope()), *cases), detail=successors)]
        if len(successors) == 2 and self.type.lanes == 1 and self.chance(0.7):
            operands = [self.operand(self.type, scope()) for _ in range(2)]
            block.append(self.new("icmp", operands, BOOL, detail=self.pick(PREDICATES)))
            return [*block, Instruction("br", (block[-1].result,), detail=successors)]
        if successors:
            return [*block, Instruction("br", (self.operand(BOOL, scope()),) * len(successors[1:]), detail=successors)]
        if label == "else" and self.chance(0.3):
            return [*block, Instruction("unreachable")]
        if len(self.graph) == 1 or self.chance(0.4):
            block.append(self.instruction(scope(), self.type))
        return [*block, Instruction("ret", ([each for each in scope() if each.type == self.type][-1],))]

    def mutated(self, function):
        """It may be unchanged, ill-formed or `None`."""
        if self.chance(0.08):
            return self.with_other_attributes(function)
        places = [(label, position) for label, block in function.blocks.items() for position in range(len(block))]
        label, position = self.pick(places)
        block = function.blocks[label]
        old, before, after = block[position], block[:position], block[position + 1 :]
        way = self.pick(("edit", "edit", "operand", "operand", "remove", "rewrite", "rewrite", "rewrite", "move"))
        if way == "remove" and after:
            scope = self.scope(function, label, position)
            alike = [each for each in old.operands if each.type == old.type and self.chance(0.8)]
            function = _with_block(function, label, before + after)
            if old.name:
                return _with_uses_replaced(function, old.result, self.pick(alike or [self.operand(old.type, scope)]))
            return function
        if way == "move" and after and old.op != "phi":
            function = _with_block(function, label, before + after)
            label = self.pick(list(self.graph))
            block = function.blocks[label]
            position = self.random.randrange(sum(each.op == "phi" for each in block), len(block))
            return _with_block(function, label, (*block[:position], old, *block[position:]))
        if way == "operand" and old.operands:
            index = 0 if old.op == "switch" else self.random.randrange(len(old.operands))
            scope = self.scope_of_operand(function, label, position, index)
            added, operand = self.other_operand(old.operands[index], scope)
            new = [*added, old._replace(operands=(*old.operands[:index], operand, *old.operands[index + 1 :]))]
        else:
            new = self.rewritten(function, old) if way == "rewrite" else [self.edited(old)]
        if not new or (old.op == "phi" and any(each.op != "phi" for each in new) and after[0].op == "phi"):
            return None
        is_mixed = len(new) > 1 and new[-1].op == "phi"
        return None if is_mixed else _with_block(function, label, (*before, *new, *after))

    def with_other_attributes(self, function):
        if self.family in ("loops", "calls") and self.chance(0.5):
            word = self.pick(("mustprogress", "willreturn"))
            return function._replace(attributes=_toggled(function.attributes, word))
        if self.chance(0.4):
            return function._replace(result=self.attributes(function.type))
        changed = [(each, self.attributes(each.type) if self.chance(0.6) else old) for each, old in function.parameters]
        return function._replace(parameters=tuple(changed))

    def edited(self, old):
        flags = _CALL_ATTRIBUTES if old.op == "call" else FLAGS.get(old.op)
        if flags and self.chance(0.7):
            return old._replace(flags=_toggled(old.flags, self.pick(flags)))
        if old.op == "icmp":
            return old._replace(detail=self.pick(PREDICATES))
        if old.op in BINARY and self.chance(0.4):
            return old._replace(op=self.pick(BINARY), flags=())
        if old.op in (*BINARY, "select", "shufflevector"):
            return old._replace(operands=(*old.operands[:-2], old.operands[-1], old.operands[-2]))
        return old

    def other_operand(self, operand, scope):
        """Instructions to add, and an operand that is often equal to this one but for undef and poison."""
        type_, other = operand.type, self.operand(operand.type, scope)
        way = self.pick(("other", "other", "freeze", "freeze", "twice", "cancel", "select"))
        if way == "other":
            return [], other
        if way == "cancel":
            there, back = self.pick((("xor", "xor"), ("add", "sub"), ("or", "and")))
            first = self.new(there, (operand, other), type_)
            added = [first, self.new(back, (first.result, operand if back == "and" else other), type_)]
        elif way == "select":
            added = [self.new("select", (self.operand(BOOL, scope), operand, self.pick((operand, other))), type_)]
        elif way == "twice":
            added = [self.new(self.pick(("and", "or")), (operand, operand), type_)]
        else:
            added = [self.new("freeze", (operand,), type_)]
        return added, added[-1].result

    def rewritten(self, function, old):
        """A rewrite that is right for plain values."""
        type_, steps = old.type, []

        def step(op, *operands, flags=()):
            steps.append(self.new(op, operands, operands[-1].type, flags))
            return steps[-1].result

        def inverted(value):
            return step("xor", value, _splat(value.type, -1))

        match old.op, old.operands:
            case "add", (a, b) if a == b:
                step(*self.pick((("shl", a, _splat(type_, 1)), ("mul", a, _splat(type_, 2)))), flags=old.flags)
            case "add", (a, b):
                step("add", step("and", a, b), step("or", a, b), flags=old.flags)
            case "sub", (a, b):
                step("add", a, step("sub", _splat(type_, 0), b), flags=old.flags)
            case "or", (a, b) if old.flags:
                step("add", a, b, flags=_WRAPS)
            case "and" | "or", (a, b) if type_.width == 1:
                step("select", a, *((b, _splat(type_, 0)) if old.op == "and" else (_splat(type_, 1), b)))
            case "and" | "or", (a, b):
                inverted(step("or" if old.op == "and" else "and", inverted(a), inverted(b)))
            case "xor", (a, b):
                step("sub", step("or", a, b), step("and", a, b))
            case "shl", (a, b):
                step("mul", a, step("shl", _splat(type_, 1), b), flags=old.flags)
            case "lshr", (a, b):
                step("udiv", a, step("shl", _splat(type_, 1), b), flags=old.flags)
            case "urem" | "srem", (a, b):
                step("sub", a, step("mul", step(old.op[0] + "div", a, b), b))
            case "select", (c, a, b) if c.type == type_:
                step("or", step("and", c, a), step("and", inverted(c), b))
            case "select", (c, a, b):
                step("select", inverted(c), b, a)
            case "br", (c,):
                inverse = inverted(c)
                return [*steps, old._replace(operands=(inverse,), detail=old.detail[::-1])]
            case "phi", (a, b) if self.graph in (_TRIANGLE, _DIAMOND):
                step(
                    "select", function.blocks["entry"][-1].operands[0], *((a, b) if self.graph is _DIAMOND else (b, a))
                )
            case _:
                return None
        return [*steps[:-1], steps[-1]._replace(name=old.name)]
