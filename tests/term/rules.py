"""Proves the simplifier's rules, on cases that are generated and not listed.

Each constructor is applied to every tuple of a few variables and constants; then to each new shape of term that this
gave, beside those, its own parts and its kin; and then once more. The interpreter compares every case that the
simplifier changed with the plain term. The solver proves those that take a new way through the constructors, and a rule
counts as proved only if such a case reached its line.
"""

import ast
import inspect
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import permutations, product

from term import plain

from speccheck.solve.samples import corners
from speccheck.term import arithmetic, bits, floats, logic
from speccheck.term.meaning import meaning
from speccheck.term.node import Term, const, forget, node, walk
from speccheck.term.rewrite import rebuild
from speccheck.term.softfloat import Format

MODULES = (logic, bits, arithmetic, floats)
_FILES = {module.__file__ for module in MODULES}
_SOURCES = {module: ast.parse(inspect.getsource(module)) for module in MODULES}
MEMOS = [each for module in MODULES for each in vars(module).values() if hasattr(each, "cache_clear")]
_PREDICATES = ("eq", "ult", "slt", "umulo", "smulo")
_BINARY = ("and", "xor", "add", "mul", "udiv", "urem", "sdiv", "srem", "shl", "lshr", "ashr")
SMALL, MIDDLE, LARGE = FORMATS = Format(3, 2), Format(3, 3), Format(4, 3)
_RUNS = 48


@dataclass(frozen=True)
class Operation:
    """A sort is a width or a float format."""

    takes: tuple
    gives: object
    simplified: Callable[..., Term]
    plain: Callable[..., Term]


def _width(sort):
    return sort.width if isinstance(sort, Format) else sort


def primitive(op, takes, gives, data=None):
    def unsimplified(*args):
        return node(op, _width(gives), args, data)

    model = Term(op, _width(gives), (), data, 0, 0)
    return Operation(takes, gives, lambda *args: rebuild(model, args), unsimplified)


def _derived(build, takes, gives):
    """Its plain form is what it builds from variables, which other tests compare with an independent formula."""
    variables = [plain.var(_width(sort)) for sort in takes]
    general = build(*variables)
    return Operation(takes, gives, build, lambda *args: plain.replaced(general, zip(variables, args, strict=True)))


def integer_operations(width):
    half = width // 2
    for w in (1, width):
        yield from (primitive(op, (w, w), w) for op in _BINARY)
        yield from (primitive(op, (w, w), 1) for op in _PREDICATES)
        yield from (primitive(op, (w,), w) for op in ("not", "neg"))
        yield primitive("ite", (1, w, w), w)
        yield from (_derived(build, (w, w), w) for build in (logic.or_, arithmetic.sub))
    yield Operation((), width, partial(logic.ones, width), partial(const, width, 2**width - 1))
    yield from (Operation((), 1, partial(logic.truth, value), partial(const, 1, value)) for value in (0, 1))
    yield _derived(logic.implies, (1, 1), 1)
    yield _derived(lambda *args: logic.any_of(args), (1, 1), 1)
    yield _derived(lambda *args: logic.any_of(logic.disjuncts(*args)), (1,), 1)
    yield _derived(arithmetic.absolute, (width,), width)
    yield from (_derived(build, (width, width), 1) for build in (arithmetic.ule, arithmetic.sle))
    yield _derived(lambda *args: bits.join(args), (half, width - half), width)
    sizes = sorted({1, half, width - half, width - 1, width})
    for small, large in product(sizes, repeat=2):
        if small + large in sizes:
            yield primitive("concat", (small, large), small + large)
        if small < large:
            yield primitive("sext", (small,), large, large)
            yield from (primitive("extract", (large,), small, (n + small - 1, n)) for n in range(large - small + 1))
        for extend in (bits.zero_extend, bits.sign_extend):
            yield _derived(partial(extend, width=large), (small,), large)


def _maybe_flipped(fmt, x, sign):
    """What a flag that ignores the sign of zero makes of an operand."""
    return logic.ite(floats.is_zero(fmt, x), floats.with_sign(x, sign), x)


def _on_sizes(op, data):
    """An operator on magnitudes, given whole floats."""
    operation = primitive(op, (), SMALL.width - 1, data)

    def around(build):
        return lambda *args: node("concat", SMALL.width, (const(1, 0), build(*map(_magnitude, args))))

    return Operation(
        (SMALL,) * (1 + (op != "float_round")), SMALL, around(operation.simplified), around(operation.plain)
    )


def _magnitude(x):
    return bits.extract(x, x.width - 2, 0)


def float_operations():
    f = SMALL
    for build in (floats.plus, floats.times, floats.over, floats.modulo):
        yield _derived(partial(build, f), (f, f), f)
    yield from (_derived(partial(build, f), (f, f), 1) for build in (floats.less, floats.equal))
    for build in (floats.is_nan, floats.is_inf, floats.is_zero, floats.is_subnormal):
        yield _derived(partial(build, f), (f,), 1)
    for ways in (("even", "even"), ("down", "up")):
        yield _derived(lambda x, ways=ways: floats.round_to_integer(f, x, floats.Mode(*ways)), (f,), f)
    yield _derived(partial(floats.plus, f, mode=floats.DOWNWARD), (f, f), f)
    yield _derived(partial(floats.times, f, mode=floats.UPWARD), (f, f), f)
    yield _derived(partial(floats.fused, f, mode=floats.DOWNWARD), (f, f, f), f)
    yield _derived(partial(floats.convert, LARGE, f, mode=floats.TOWARD_ZERO), (LARGE,), f)
    for source, target in (*permutations(FORMATS, 2), (f, f)):
        yield _derived(partial(floats.convert, source, target), (source,), target)
    yield from (_on_sizes(op, f) for op in ("float_mul", "float_div"))
    yield _on_sizes("float_round", (f, "away"))
    yield primitive("with_nan", (f, f), f, f)
    yield primitive("ite", (1, f, f), f)
    yield _derived(partial(floats.fused, f), (f, f, f), f)
    yield _derived(partial(floats.square_root, f), (f,), f)
    yield _derived(floats.negate, (f,), f)
    yield _derived(floats.with_sign, (f, 1), f)
    yield _derived(partial(_maybe_flipped, f), (f, 1), f)
    yield _derived(partial(floats.of_signed, f), (4,), f)
    yield Operation(
        (4,),
        4,
        lambda x: floats.to_signed(f, floats.of_signed(f, bits.extract(x, 2, 0)), 4),
        lambda x: bits.sign_extend(bits.extract(x, 2, 0), 4),
    )
    yield _derived(partial(floats.scale, f), (f, 4), f)
    yield _derived(lambda x: floats.to_signed(f, x, 4), (f,), 4)
    yield _derived(partial(bits.zero_extend, width=4), (1,), 4)


def _leaves(sort):
    if isinstance(sort, Format):
        one, step = sort.one, 1 << sort.fraction
        numbers = (0, sort.sign, one, (one + step) | sort.sign, one - step, one + 1, sort.infinity, sort.infinity + 1)
    else:
        top = 1 << (sort - 1)
        numbers = (0, 1, 2, 3, top, top + 1, -1)
    variables = [plain.var(_width(sort), name) for name in "xyz"[: 3 if sort == 1 else 2]]
    return [*variables, *dict.fromkeys(const(_width(sort), number) for number in numbers)]


def _outline(term, depth):
    return (
        (term.op, term.width, term.data, *(_outline(arg, depth - 1) for arg in term.args if depth))
        if term.args
        else term.op
    )


def rule_lines():
    """Each statement that gives or replaces a term, in each function that builds one."""
    for module in MODULES:
        for function in _SOURCES[module].body:
            if isinstance(function, ast.FunctionDef) and "Term" in ast.unparse(function.returns):
                for statement in ast.walk(function):
                    if isinstance(statement, ast.Return | ast.Assign):
                        yield function.name, module.__file__, statement


def _steps(build, args):
    """Each pair of lines that were run one after the other."""
    steps = set()

    def on_call(frame, event, _):
        file, last = frame.f_code.co_filename, 0

        def on_line(frame, event, _):
            nonlocal last
            steps.add((file, last, frame.f_lineno))
            last = frame.f_lineno
            return on_line

        return on_line if file in _FILES else None

    before = sys.gettrace()
    for memo in MEMOS:
        memo.cache_clear()
    sys.settrace(on_call)
    try:
        build(*args)
    finally:
        sys.settrace(before)
    return frozenset(steps)


@dataclass
class Findings:
    compared: int = 0
    proved: int = 0
    wrong: list = field(default_factory=list)
    steps: set = field(default_factory=set)

    def unreached(self):
        lines = {(file, line) for file, _, line in self.steps}
        return [
            f"{name}: {ast.unparse(statement)}"
            for name, file, statement in rule_lines()
            if not any((file, line) in lines for line in range(statement.lineno, statement.end_lineno + 1))
        ]


class Explorer:
    def __init__(self, operations, findings, breadth, every_way):
        self.operations, self.findings, self.breadth, self.every_way = operations, findings, breadth, every_way
        self.random = random.Random(0)
        self.leaves = {sort: _leaves(sort) for each in operations for sort in (*each.takes, each.gives)}
        self.values, self.outlines, self.ways, self.traced = {}, Counter(), set(), Counter()
        self.new = defaultdict(dict)
        for sort, leaves in self.leaves.items():
            special = corners(sort.width, sort) if isinstance(sort, Format) else ()
            for leaf in leaves:
                drawn = plain.random_column(leaf.width, _RUNS, self.random, special)
                self.values[leaf] = drawn if leaf.op == "var" else [leaf.data] * _RUNS

    def value(self, term):
        if term not in self.values:
            if term.args:
                function = meaning(term.op, term.width, term.args[-1].width, term.data)
                self.values[term] = list(map(function, *map(self.value, term.args)))
            else:
                self.values[term] = [term.data] * _RUNS
        return self.values[term]

    def explore(self):
        for operation in self.operations:
            for args in product(*(self.leaves[sort] for sort in operation.takes)):
                self.check(operation, args)
        first = self.new
        for breadth in self.breadth:
            compound, self.new = self.new, defaultdict(dict)
            for operation in self.operations:
                for position, sort in enumerate(operation.takes):
                    cases = self.around(operation, position, list(compound[sort]), first, breadth)
                    for args in cases:
                        self.check(operation, args)

    def around(self, operation, position, terms, first, breadth):
        """About `breadth` tuples with one of the terms in that position, and as many for each of them."""
        self.random.shuffle(terms)
        for term in terms[:breadth]:
            parts = walk([term])
            parts += [logic.not_(part) for part in parts if part.width == 1]
            pools = []
            for sort in operation.takes:
                own = [part for part in parts if part.width == _width(sort)]
                kin = [other for other in first[sort] if other.op == term.op]
                pools.append(list(dict.fromkeys([*self.leaves[sort], *own, *kin])))
            pools[position] = [term]
            cases = list(product(*pools))
            yield from self.random.sample(cases, min(len(cases), max(1, breadth // len(terms))))

    def check(self, operation, args):
        simplified, unsimplified = operation.simplified(*args), operation.plain(*args)
        outline = operation.gives, _outline(simplified, 1)
        if simplified.args and self.outlines[outline] < 3 and simplified not in self.new[operation.gives]:
            self.outlines[outline] += 1
            self.new[operation.gives][simplified] = None
        findings = self.findings
        if simplified is not unsimplified:
            findings.compared += 1
            if simplified.width != unsimplified.width or self.value(simplified) != self.value(unsimplified):
                findings.wrong.append(f"{unsimplified} became {simplified}")
                return
        # Tracing is slow, and cases that look alike mostly go the same way.
        look = id(operation), outline, *(_outline(arg, 1) for arg in args)
        self.traced[look] += 1
        if self.traced[look] > 2:
            return
        steps = _steps(operation.simplified, args)
        if not (steps <= findings.steps and (steps in self.ways or not self.every_way)):
            self.ways.add(steps)
            findings.proved += 1
            if plain.solve(plain.differ(simplified, unsimplified)) is None:
                findings.steps |= steps
            else:
                findings.wrong.append(f"the solver parts {unsimplified} from {simplified}")


def prove_rules(widths=(4,), effort=1, *, every_way=False):
    """With `every_way`, the solver proves a case for each set of lines, and not only for each new line."""
    findings = Findings()
    for width in widths:
        forget()
        Explorer(list(integer_operations(width)), findings, (500 * effort, 150 * effort), every_way).explore()
    Explorer(list(float_operations()), findings, (120 * effort, 40 * effort), every_way=False).explore()
    return findings
