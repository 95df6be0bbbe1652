"""Random changes to a function, some of which are right."""

from evidence.generator.graphs import DIAMOND, TRIANGLE
from evidence.generator.sources import BINARY, CALL_ATTRIBUTES, FLAGS, PREDICATES, WRAPS, Maker, splat
from evidence.programs import BOOL


def toggled(words, word):
    return tuple(sorted(set(words) ^ {word}))


class Mutator(Maker):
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
            function = function.with_block(label, before + after)
            if old.name:
                return function.with_uses_replaced(old.result, self.pick(alike or [self.operand(old.type, scope)]))
            return function
        if way == "move" and after and old.op != "phi":
            function = function.with_block(label, before + after)
            label = self.pick(list(self.graph))
            block = function.blocks[label]
            position = self.random.randrange(sum(each.op == "phi" for each in block), len(block))
            return function.with_block(label, (*block[:position], old, *block[position:]))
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
        return None if is_mixed else function.with_block(label, (*before, *new, *after))

    def with_other_attributes(self, function):
        if self.may_not_end and self.chance(0.5):
            word = self.pick(("mustprogress", "willreturn"))
            return function._replace(attributes=toggled(function.attributes, word))
        if self.chance(0.4):
            return function._replace(result=self.attributes(function.type))
        changed = [(each, self.attributes(each.type) if self.chance(0.6) else old) for each, old in function.parameters]
        return function._replace(parameters=tuple(changed))

    def edited(self, old):
        flags = CALL_ATTRIBUTES if old.op == "call" else FLAGS.get(old.op)
        if flags and self.chance(0.7):
            return old._replace(flags=toggled(old.flags, self.pick(flags)))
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
            return step("xor", value, splat(value.type, -1))

        match old.op, old.operands:
            case "add", (a, b) if a == b:
                step(*self.pick((("shl", a, splat(type_, 1)), ("mul", a, splat(type_, 2)))), flags=old.flags)
            case "add", (a, b):
                step("add", step("and", a, b), step("or", a, b), flags=old.flags)
            case "sub", (a, b):
                step("add", a, step("sub", splat(type_, 0), b), flags=old.flags)
            case "or", (a, b) if old.flags:
                step("add", a, b, flags=WRAPS)
            case "and" | "or", (a, b) if type_.width == 1:
                step("select", a, *((b, splat(type_, 0)) if old.op == "and" else (splat(type_, 1), b)))
            case "and" | "or", (a, b):
                inverted(step("or" if old.op == "and" else "and", inverted(a), inverted(b)))
            case "xor", (a, b):
                step("sub", step("or", a, b), step("and", a, b))
            case "shl", (a, b):
                step("mul", a, step("shl", splat(type_, 1), b), flags=old.flags)
            case "lshr", (a, b):
                step("udiv", a, step("shl", splat(type_, 1), b), flags=old.flags)
            case "urem" | "srem", (a, b):
                step("sub", a, step("mul", step(old.op[0] + "div", a, b), b))
            case "select", (c, a, b) if c.type == type_:
                step("or", step("and", c, a), step("and", inverted(c), b))
            case "select", (c, a, b):
                step("select", inverted(c), b, a)
            case "br", (c,):
                inverse = inverted(c)
                return [*steps, old._replace(operands=(inverse,), detail=old.detail[::-1])]
            case "phi", (a, b) if self.graph in (TRIANGLE, DIAMOND):
                step("select", function.blocks["entry"][-1].operands[0], *((a, b) if self.graph is DIAMOND else (b, a)))
            case _:
                return None
        return [*steps[:-1], steps[-1]._replace(name=old.name)]
