"""Random functions over memory, and targets that are a mutation or a classic rewrite away.

A function is kept as one list of instructions, in which two `br`s may enclose a part that runs conditionally.
"""

import random
from functools import lru_cache
from itertools import count

from evidence.enumerator.memory_refinement import defined_outcome, world
from evidence.programs import BOOL, BYTE, INDEX, POINTER, WORD, Attributes, Function, Instruction, Operand

_P, _Q = Operand(POINTER, "%p"), Operand(POINTER, "%q")
_OTHERS = ((Operand(BYTE, "%x"), False), (Operand(BOOL, "%c"), True), (Operand(INDEX, "%i"), True))
_PROMISES = ("noalias", "readonly", "dereferenceable(2)", "nonnull", "align 2")
_TRANSFERS = ("memset", "memcpy", "memmove")
# Pointers are stored here and nowhere else, so that no number is made from a local's address.
_SLOT = Instruction("alloca", (), POINTER, "%slot", detail=(8, 8))
_JOIN = Instruction("br", detail=("exit",))


def _constant(type_, value):
    return Operand(type_, (value,))


def _function(body, promises):
    blocks, label = {"entry": ()}, "entry"
    for each in body:
        blocks[label] = (*blocks.get(label, ()), each)
        label = each.detail[0] if each.op == "br" else label
    parameters = (*promises.items(), *((each, Attributes(noundef)) for each, noundef in _OTHERS))
    return Function(parameters, blocks, body[-1].operands[0].type)


def _visible(body):
    """The values that an instruction after these may use, or `None` if one of these uses a value too soon."""
    seen, outside = [_P, _Q, *(each for each, _ in _OTHERS)], None
    for each in body:
        if any(isinstance(operand.value, str) and operand not in seen for operand in each.operands):
            return None
        if each.op == "br":
            seen, outside = (outside, None) if each == _JOIN else (seen, list(seen))
            if seen is None:
                return None
        elif each.name:
            seen.append(each.result)
    return seen


class _Maker:
    def __init__(self, seed):
        self.random, self.names = random.Random(f"memory {seed}"), (f"%v{n}" for n in count())

    def chance(self, probability):
        return self.random.random() < probability

    def made(self, op, type_, *operands, **rest):
        return Instruction(op, operands, type_, next(self.names), **rest)

    def operand(self, type_, before):
        known = [each for each in _visible(before) if each.type == type_ and each != _SLOT.result]
        if type_ == POINTER and self.chance(0.02):
            return _constant(POINTER, self.random.choice((0, "poison")))
        if type_ == INDEX and self.chance(0.75):
            return _constant(INDEX, self.random.choice((0, 1, 1, 1, 2, 2, 3, -1, -2)))
        if type_ in (BYTE, WORD) and (not known or self.chance(0.4)):
            return _constant(type_, self.random.choice((0, 1, 7, 0x55 * 257 % (1 << type_.width), "undef", "poison")))
        return self.random.choice(known[-2:] if self.chance(0.4) else known)

    def statement(self, before):
        def some(type_):
            return self.operand(type_, before)

        choice = self.random.choice
        data = choice((BYTE, BYTE, WORD))
        alignment = choice((1, 1, 2)) if data == WORD else 1
        locals_ = [each.result for each in before if each.op == "alloca" and each != _SLOT]
        match choice(
            ("load", "store", "store", "address") * 3 + ("transfer", "compute") * 3 + ("pointer",) * 2 + ("life",)
        ):
            case "load":
                return [self.made("load", data, some(POINTER), detail=alignment)]
            case "store":
                return [Instruction("store", (some(data), some(POINTER)), detail=alignment)]
            case "address":
                flags = choice(((), (), ("inbounds",), ("inbounds",), ("inbounds",), ("nuw",), ("inbounds", "nuw")))
                stride = choice((1, 1, 2))
                return [self.made("getelementptr", POINTER, some(POINTER), some(INDEX), flags=flags, detail=stride)]
            case "transfer":
                op = choice(_TRANSFERS)
                return [Instruction(op, (some(POINTER), some(BYTE if op == "memset" else POINTER), some(INDEX)))]
            case "compute":
                options = [self.made(choice(("xor", "and", "or")), data, some(data), some(data))]
                options += [self.made("trunc", BYTE, some(WORD)), self.made("zext", WORD, some(BYTE))]
                # A second one would give the source 65,536 runs.
                options += [self.made("freeze", BYTE, some(BYTE))] * all(each.op != "freeze" for each in before)
                return [choice(options)]
            case "life" if locals_:
                return [Instruction(choice(("lifetime.start", "lifetime.start", "lifetime.end")), (choice(locals_),))]
            case "pointer" if _SLOT in before and self.chance(0.6):
                spill = Instruction("store", (some(POINTER), _SLOT.result), detail=8)
                return [spill, self.made("load", POINTER, _SLOT.result, detail=8)]
        compared = self.made("icmp", BOOL, some(POINTER), some(POINTER), detail="eq")
        return [choice((compared, self.made("select", POINTER, some(BOOL), some(POINTER), some(POINTER))))]

    def source(self):
        choice, body = self.random.choice, [_SLOT] * self.chance(0.25)
        for _ in range(choice((0, 1, 1, 2))):
            body.append(self.made("alloca", POINTER, detail=(choice((2, 3, 4)), choice((1, 2, 2)))))
        parts = [self.random.randint(2, 6)] if self.chance(0.7) else [self.random.randint(1, 3) for _ in range(3)]
        for number, length in enumerate(parts):
            if number:
                fork = Instruction("br", (self.operand(BOOL, body),), detail=("then", "exit"))
                body.append(fork if number == 1 else _JOIN)
            for _ in range(length):
                body += self.statement(body)
        if self.chance(0.5):
            body.append(self.made("load", choice((BYTE, WORD)), self.operand(POINTER, body), detail=1))
            result = body[-1].result
        else:
            result = self.operand(choice((BYTE, BYTE, WORD, POINTER)), body)
        promises = {each: Attributes(self.chance(0.8), words=self.promises()) for each in (_P, _Q)}
        return [*body, Instruction("ret", (result,))], promises

    def promises(self):
        return tuple(word for word in _PROMISES if self.chance(0.2 if word == "noalias" else 0.06))

    def altered(self, old, before):
        """The same instruction with another flag, alignment, overlap rule or operand."""
        if old.op == "getelementptr" and self.chance(0.6):
            return old._replace(flags=tuple(sorted({*old.flags} ^ {self.random.choice(("inbounds", "nuw"))})))
        if old.op in ("load", "store") and old.detail < 8 and self.chance(0.3):
            return old._replace(detail=3 - old.detail)
        if old.op in ("memcpy", "memmove") and self.chance(0.5):
            return old._replace(op="memcpy" if old.op == "memmove" else "memmove")
        if old.op == "alloca" and old != _SLOT:
            return old._replace(detail=(self.random.choice((2, 3, 4)), self.random.choice((1, 2))))
        if not old.operands or old.op.startswith("lifetime") or _SLOT.result in old.operands:
            return old
        at = self.random.randrange(len(old.operands))
        new = self.operand(old.operands[at].type, before)
        return old._replace(operands=(*old.operands[:at], new, *old.operands[at + 1 :]))

    def lowered(self, old):
        """What does nearly the same by other instructions."""
        if old.op == "load" and old.type != POINTER:
            return [old, Instruction("store", (old.result, old.operands[0]), detail=old.detail)]
        if old.op == "store" and old.operands[0].type == BYTE:
            return [Instruction("memset", (*reversed(old.operands), _constant(INDEX, 1)))]
        if old.op == "getelementptr":
            half = self.made(old.op, POINTER, old.operands[0], old.operands[1], flags=old.flags, detail=1)
            return [half, old._replace(operands=(half.result, old.operands[1]), detail=1)] if old.detail == 2 else [old]
        if old.op not in _TRANSFERS or old.operands[2].value not in ((1,), (2,)):
            return [old]
        to, given, (_, (size,)) = old.operands
        if old.op != "memset":
            loaded = self.made("load", (BYTE, WORD)[size - 1], given, detail=1)
            return [loaded, Instruction("store", (loaded.result, to), detail=1)]
        second = self.made("getelementptr", POINTER, to, _constant(INDEX, size - 1), flags=("inbounds",), detail=1)
        return [second, *(Instruction("store", (given, each), detail=1) for each in (to, second.result))]

    def without(self, old, before, after):
        """A load gives way to what was last stored or loaded, and anything else to some value of its type."""
        if not old.name:
            return [*before, *after]
        held = [
            each.operands[0] if each.op == "store" else each.result for each in before if each.op in ("load", "store")
        ]
        held = [each for each in held if each.type == old.type and old.op == "load"]
        new = held[-1] if held and self.chance(0.8) else self.operand(old.type, before)
        after = [each for each in after if not (each.op.startswith("lifetime") and old.result in each.operands)]
        renamed = {old.result: new}
        return [*before, *(each._replace(operands=tuple(renamed.get(x, x) for x in each.operands)) for each in after)]

    def mutated(self, body, promises):
        at = self.random.randrange(len(body))
        before, old, after = body[:at], body[at], body[at + 1 :]
        match self.random.choice(("move", "move", "move", "drop", "drop", "alter", "lower", "lower", "add", "promise")):
            case "move" if old.op not in ("br", "ret", "alloca"):
                rest, to = [*before, *after], max(0, min(len(body) - 2, at + self.random.choice((-2, -1, 1, 2))))
                return [*rest[:to], old, *rest[to:]], promises
            case "drop" if old.op not in ("br", "ret") and old != _SLOT:
                return self.without(old, before, after), promises
            case "alter":
                return [*before, self.altered(old, before), *after], promises
            case "lower":
                return [*before, *self.lowered(old), *after], promises
            case "add":
                return [*before, *self.statement(before), old, *after], promises
            case "promise" if self.chance(0.5):
                which, word = self.random.choice((_P, _Q)), self.random.choice(_PROMISES)
                words = tuple(sorted({*promises[which].words} ^ {word}))
                return body, promises | {which: promises[which]._replace(words=words)}
        return body, promises


def _is_lively(function):
    """Most random functions have UB on nearly every input, and so would test little."""
    return sum(defined_outcome(function, world(number)) is not None for number in range(40)) >= 3


def _is_usable(body):
    return _visible(body) is not None and sum(each.op == "freeze" for each in body) < 2


@lru_cache(maxsize=16)
def random_pair(seed):
    maker = _Maker(seed)
    while not (_is_lively(_function(*(source := maker.source()))) or maker.chance(0.02)):
        pass
    target = source
    for _ in range(maker.random.choice((1, 1, 2))):
        while (changed := maker.mutated(*target)) in (source, target) or not _is_usable(changed[0]):
            pass
        target = changed
    pair = _function(*source), _function(*target)
    return pair if maker.chance(0.7) else pair[::-1]
