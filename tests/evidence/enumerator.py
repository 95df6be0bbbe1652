"""Refinement decided by enumeration, straight from its definition. It shares no code with the checker.

A value is the set of its readings, and a reading is a tuple of lanes. Every use reads afresh, so an instruction's
result is its image over all combinations of its operands' readings. A run fixes the frozen values. `rules` is a set of
wordings' names.
"""

import operator
from collections import defaultdict
from contextlib import suppress
from functools import cache
from itertools import product

POISON, UB = "poison", "UB"
FAILURES = ("ub", "poison", "undef", "value")
_NO_UNDEF_INPUTS = {"no-undef-inputs", "undef-frozen", "undef-removed"}
_MOST_STEPS = 60_000
_MOST_CALLS = 12

_EXACT = {"add": operator.add, "sub": operator.sub, "mul": operator.mul, "shl": operator.lshift}
_BITWISE = {"and": operator.and_, "or": operator.or_, "xor": operator.xor}


class TooLarge(Exception):
    pass


class _Unanswered(Exception):
    """A run has reached a call whose outcome is not yet among the inputs."""


def signed(n, width):
    return n - (1 << width) if n >> (width - 1) else n


def scalar(op, flags, detail, width, to, rules, *lanes):
    """All that one lane of an instruction can be, from one reading of each operand."""
    a, b = lanes[0], lanes[-1]
    if op == "select":
        if "select-poison-either-arm" in rules and POISON in lanes[1:] and a != POISON:
            return [POISON]
        if a == POISON:
            return [UB if "select-poison-cond-ub" in rules else POISON]
        return [lanes[1] if a else b]
    if op in ("udiv", "urem", "sdiv", "srem") and b in (POISON, 0):
        return [UB]
    if op in ("sdiv", "srem") and signed(b, width) == -1 and a in (POISON, 1 << (width - 1)):
        return [UB]
    if POISON in lanes:
        return [POISON]
    if op in ("shl", "lshr", "ashr") and b >= width:
        return range(1 << width) if "shift-overflow-undef" in rules else [POISON]
    x, y = signed(a, width), signed(b, width)
    as_unsigned, as_signed, rest = a, x, 0
    if op in _EXACT:
        value = as_unsigned = _EXACT[op](a, b)
        as_signed = _EXACT[op](x, b if op == "shl" else y)
    elif op in _BITWISE:
        value = _BITWISE[op](a, b)
    elif op in ("lshr", "ashr"):
        value, rest = divmod(a if op == "lshr" else x, 1 << b)
    elif op in ("udiv", "urem", "sdiv", "srem"):
        n, d = (a, b) if op[0] == "u" else (x, y)
        quotient = int(n / d)
        rest = n - d * quotient
        value = quotient if op.endswith("div") else rest
    elif op == "icmp":
        value = int(getattr(operator, detail[-2:])(*((x, y) if detail[0] == "s" else (a, b))))
    else:
        value = {"zext": a, "trunc": a, "sext": x}[op]
    broken = {
        "nuw": not 0 <= as_unsigned < 1 << to,
        "nsw": not -(1 << (to - 1)) <= as_signed < 1 << (to - 1),
        "exact": rest != 0,
        "disjoint": a & b != 0,
        "samesign": (x < 0) != (y < 0),
        "nneg": x < 0,
    }
    return [POISON if any(broken[flag] for flag in flags) else value % (1 << to)]


def _lanes(op, flags, detail, given, type_, rules, *read):
    """For each lane of the result, all that it can be."""
    if op == "extractelement":
        vector, (index,) = read
        return [[vector[index] if index in range(len(vector)) else POISON]]
    if op == "insertelement":
        vector, (new,), (index,) = read
        inside = index in range(len(vector))
        return [[POISON if not inside else new if at == index else old] for at, old in enumerate(vector)]
    if op == "bitcast":
        bits = [lane if lane == POISON else lane >> at & 1 for lane in read[0] for at in range(given.width)]
        parts = [bits[at : at + type_.width] for at in range(0, len(bits), type_.width)]
        return [[POISON if POISON in part else sum(bit << at for at, bit in enumerate(part))] for part in parts]
    columns = [[each[at % len(each)] for each in read] for at in range(type_.lanes)]
    return [scalar(op, flags, detail, given.width, type_.width, rules, *column) for column in columns]


@cache
def _image(op, flags, detail, given, type_, rules, *values):
    if op == "shufflevector":
        # Each lane reads anew.
        lanes = [{each[at] for each in value} for value in values for at in range(given.lanes)]
        return frozenset(product(*([POISON] if at == POISON else lanes[at] for at in detail)))
    each_reading = (_lanes(op, flags, detail, given, type_, rules, *read) for read in product(*values))
    value = frozenset(reading for lanes in each_reading for reading in product(*lanes))
    return UB if any(UB in reading for reading in value) else value


def _frozen(value, type_):
    filled = (product(*(range(1 << type_.width) if lane == POISON else [lane] for lane in each)) for each in value)
    return {reading for readings in filled for reading in readings}


def _is_defined(value):
    return len(value) == 1 and POISON not in next(iter(value))


def _attributed(value, attributes, type_):
    if attributes.range:
        low, high = attributes.range
        inside = {(low + step) % (1 << type_.width) for step in range((high - low) % (1 << type_.width))}
        value = frozenset(tuple(lane if lane in inside else POISON for lane in each) for each in value)
    return UB if attributes.noundef and not _is_defined(value) else value


@cache
def _constant(operand, rules):
    """The values that it may be in a run: several only where undef is frozen."""
    undef = [POISON] if "undef-removed" in rules else range(1 << operand.type.width)
    readings = list(product(*(undef if lane == "undef" else [lane] for lane in operand.value)))
    return [frozenset([each]) for each in readings] if "undef-frozen" in rules else [frozenset(readings)]


@cache
def _inputs(type_, rules):
    numbers = range(1 << type_.width)
    masks = [0] if rules & _NO_UNDEF_INPUTS else [0, numbers[-1]] if "alive2" in rules else numbers
    lanes = {tuple(n for n in numbers if n | mask == base | mask) for base in numbers for mask in masks}
    return [frozenset(product(*each)) for each in product([*sorted(lanes), (POISON,)], repeat=type_.lanes)]


def _results(instruction, values, rules):
    """The values that it may give: one for each way to fix what it freezes."""
    op, operands, type_, _, flags, detail = instruction
    if op == "freeze":
        return [frozenset([each]) for each in _frozen(values[0], type_)]
    if op == "assume":
        return [None if values[0] == {(1,)} else UB]
    options = [values]
    if op == "select" and "select-poison-cond-picks" in rules:
        picks = product((0, 1), repeat=type_.lanes)
        conditions = {
            frozenset(
                tuple(c if c != POISON else p for c, p in zip(each * type_.lanes, pick, strict=False))
                for each in values[0]
            )
            for pick in picks
        }
        options = [(condition, *values[1:]) for condition in conditions]
    return [_image(op, flags, detail, operands[0].type, type_, rules, *each) for each in options]


class _Machine:
    """A run's outcome is `UB`, or its calls, its ending and its result."""

    def __init__(self, rules):
        self.rules = rules
        self.steps = 0

    def outcomes(self, function, arguments, answers):
        names = {
            each.value: _attributed(value, attributes, each.type)
            for (each, attributes), value in zip(function.parameters, arguments, strict=True)
        }
        if UB in names.values():
            return {UB}
        self.function, self.answers, self.found, self.on_path = function, answers, set(), {}
        self.run("entry", 0, names, ())
        return self.found

    def reads(self, operands, names):
        return product(*([names[v.value]] if isinstance(v.value, str) else _constant(v, self.rules) for v in operands))

    def end(self, calls, ending, result=None, site=(), *, silent=False):
        forbidden = {"forever": {"willreturn"}, "unwinds": {"nounwind"}, "returns": {"noreturn"}}[ending]
        forbidden |= {"mustprogress"} if silent else set()
        is_ub = result == UB or forbidden & {*site, *self.function.attributes}
        self.found.add(UB if is_ub else (calls, ending, result))

    def jump(self, origin, label, names, calls):
        phis = [each for each in self.function.blocks[label] if each.op == "phi"]
        for values in self.reads([phi.operands[phi.detail.index(origin)] for phi in phis], names):
            entered = names | {phi.name: value for phi, value in zip(phis, values, strict=True)}
            state = label, frozenset(entered.items()), calls
            if state not in self.on_path:
                self.on_path[state] = True
                self.run(label, len(phis), entered, calls)
                self.on_path[state] = False
            elif self.on_path[state]:
                self.end(calls, "forever", silent=True)

    def run(self, label, position, names, calls):
        self.steps += 1
        if self.steps > _MOST_STEPS or len(calls) > _MOST_CALLS or sum(self.on_path.values()) > 40:
            raise TooLarge
        instruction = self.function.blocks[label][position]
        op, operands, _, name, _, detail = instruction
        for values in self.reads(operands, names):
            if op == "unreachable":
                self.found.add(UB)
            elif op == "ret":
                self.end(calls, "returns", _attributed(values[0], self.function.result, self.function.type))
            elif op == "br" and not operands:
                self.jump(label, detail[0], names, calls)
            elif op in ("br", "switch") and not (_is_defined(values[0]) or "branch-poison-jumps" in self.rules):
                self.found.add(UB)
            elif op in ("br", "switch"):
                cases = [case.value for case in operands[1:]] if op == "switch" else [(0,)]
                for tested in _frozen(values[0], operands[0].type):
                    self.jump(label, detail[cases.index(tested) + 1 if tested in cases else 0], names, calls)
            elif op == "call":
                made = (*calls, (detail, values[0]))
                answer = self.answer(instruction, calls)
                if answer in ("forever", "unwinds"):
                    self.end(made, answer, site=instruction.flags)
                elif "noreturn" in instruction.flags:
                    self.found.add(UB)
                else:
                    self.run(label, position + 1, names | {name: answer}, made)
            else:
                for result in _results(instruction, values, self.rules):
                    if result == UB:
                        self.found.add(UB)
                    else:
                        self.run(label, position + 1, names | {name: result}, calls)

    def answer(self, call, calls):
        key = call.detail, [callee for callee, _ in calls].count(call.detail)
        with suppress(KeyError):
            return self.answers[key]
        if "alive2" in self.rules:
            ways = ["forever", *(_inputs(call.type, frozenset(_NO_UNDEF_INPUTS)) if call.type else [None])]
        else:
            ways = ["forever", "unwinds", *(_inputs(call.type, self.rules) if call.type else [None])]
        raise _Unanswered(key, ways)


@cache
def _value_matches(source, target, through):
    def allows(at, a, b):
        if POISON in (a, b) or through == "poison":
            return a == POISON or b != POISON
        if through == "value":
            return a == b
        return {each[at] for each in source} != {a} or {each[at] for each in target} <= {b, POISON}

    return all(any(all(map(allows, range(len(t)), s, t)) for s in source) for t in target)


def _matches(source, target, through):
    if UB in (source, target) or through == "ub":
        return source == UB or target != UB
    (our_calls, our_ending, ours), (their_calls, their_ending, theirs) = source, target
    if through == "value" and (our_ending, [c for c, _ in our_calls]) != (their_ending, [c for c, _ in their_calls]):
        return False
    values = [(a, b) for (f, a), (g, b) in zip(our_calls, their_calls, strict=False) if f == g]
    return all(_value_matches(a, b, through) for a, b in [*values, (ours, theirs)] if a and b)


def failure(source, target, rules):
    """The first kind of failure, or `None` if the target refines the source. Raises `TooLarge`."""
    machine, kinds = _Machine(rules), list(FAILURES)
    waiting = [(given, {}) for given in product(*(_inputs(each.type, rules) for each, _ in source.parameters))]
    first = None
    while waiting and kinds:
        arguments, answers = waiting.pop()
        try:
            ours = machine.outcomes(source, arguments, answers)
            theirs = () if UB in ours else machine.outcomes(target, arguments, answers)
        except _Unanswered as unanswered:
            key, ways = unanswered.args
            waiting += [(arguments, answers | {key: way}) for way in ways]
            continue
        while kinds and not all(any(_matches(s, t, kinds[-1]) for s in ours) for t in theirs):
            first = kinds.pop()
    return first


def behaviours(function):
    """What it does on arguments that are plain numbers, where every callee returns 1. Raises `TooLarge`."""
    machine, rules = _Machine(frozenset()), frozenset(_NO_UNDEF_INPUTS)
    answers = defaultdict(lambda: frozenset([(1,)]))
    plain = (filter(_is_defined, _inputs(each.type, rules)) for each, _ in function.parameters)
    return {outcome for given in product(*plain) for outcome in machine.outcomes(function, given, answers)}
