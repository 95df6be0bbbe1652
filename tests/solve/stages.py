"""The shortcuts of the solving stages, against enumeration at small widths and in tiny float formats."""

import random
from itertools import product
from unittest import mock

from term import operators, plain

from speccheck.solve import abstraction, float_facts, integer_facts, satisfy, splitting
from speccheck.solve.bounds import within_bounds
from speccheck.solve.budget import Budget, OutOfTime
from speccheck.solve.claims import Claim, Goal, decide
from speccheck.solve.conversions import lowered
from speccheck.solve.polynomials import merge_equal_polynomials
from speccheck.solve.settings import Settings
from speccheck.solve.sweeping import swept
from speccheck.term.bits import concat
from speccheck.term.evaluate import Assignment
from speccheck.term.logic import all_of, any_of, not_
from speccheck.term.node import EARLY, LATE, MIDDLE, OUTER, Domain, Term, Variable, const, node, variable, variables
from speccheck.term.rewrite import rebuild
from speccheck.term.softfloat import Format

STAGES = [each for each in vars(satisfy).values() if isinstance(each, satisfy.Stage)]
_RING = ("add", "mul", "neg", "not", "shl", "concat", "sext", "extract")


def always(statements):
    """For each statement: how many assignments it has, and whether it holds in them all."""
    for statement in statements:
        (values,) = plain.every_value([statement], variables([statement]))
        yield len(values), all(values)


def _uses(fmt, others):
    for op, width, data, takes in operators.float_signatures(fmt, others):
        if op != "with_nan":
            yield node(op, width, tuple(plain.var(size) for size, _ in takes), data)


def float_statements(fmt, others, most_bits):
    """Each fact with the operation itself as its result, and each circuit that stands for an operation."""
    for use in _uses(fmt, others):
        if sum(arg.width for arg in use.args) <= most_bits:
            yield float_facts.facts(use, use)
            yield float_facts.facts(use, use, only_nans=True)
            yield node("eq", 1, (use, lowered(use)))


def congruences(fmt, most_bits):
    for first, second in zip(_uses(fmt, [Format(3, 1)]), _uses(fmt, [Format(3, 1)]), strict=True):
        seconds = [second]
        if 2 * sum(arg.width for arg in first.args) > most_bits and first.op in ("float_add", "float_fma"):
            # Too many to enumerate: keep the sizes, in either order, and free the signs.
            a, b, *rest = (
                concat(plain.var(1), node("extract", fmt.width - 1, (x,), (fmt.width - 2, 0))) for x in first.args
            )
            seconds = [node(first.op, first.width, (*pair, *rest), first.data) for pair in ((a, b), (b, a))]
        yield from (float_facts.congruence(first, first, other, other) for other in seconds)


def integer_statements(width):
    def times(a, b):
        return integer_facts.Product(a, b, node("mul", width, (a, b)), node("umulo", 1, (a, b)))

    def over(a, b):
        return integer_facts.Quotient(a, b, node("udiv", width, (a, b)), node("urem", width, (a, b)))

    a, b, c, d = (plain.var(width) for _ in range(4))
    for second in (b, *(const(width, value) for value in range(1 << width))):
        quotient = over(a, second)
        yield from integer_facts.product_facts(times(a, second))
        yield from integer_facts.quotient_facts(quotient, times(quotient.value, second))
        yield from integer_facts.power_facts(quotient)
    yield integer_facts.products_agree(times(a, b), times(c, d))
    yield integer_facts.quotients_agree(over(a, b), over(c, d))


def simplifying(op, width, args, data):
    return rebuild(Term(op, width, (), data, 0, 0), args)


def _terms(generator, kind):
    """Variables, and a maker of terms over them."""
    width = 5 if kind == "floats" else generator.choice((3, 4))
    leaves = [plain.var(width), plain.var(width), plain.var(1)]
    signatures = list(operators.integer_signatures(width))
    if kind == "ring":
        signatures = [each for size in (width, width - 1, width + 1) for each in operators.integer_signatures(size)]
        signatures = [each for each in signatures if each[0] in _RING]
    if kind == "floats":
        signatures = [
            *operators.float_signatures(Format(2, 2), [Format(3, 2)]),
            ("ite", 5, None, ((1, 0), (5, 0), (5, 0))),
        ]
    return leaves, lambda size=width, depth=2: operators.random_term(
        generator, leaves, signatures, size, depth, simplifying
    )


def _formula(generator, make, depth=2):
    if depth == 0:
        return simplifying(generator.choice(("eq", "ult", "slt")), 1, (make(), make()), None)
    shared = [make(1, 1), make(1, 1)]
    parts = [
        _formula(generator, make, depth - 1) if generator.random() < 0.6 else generator.choice(shared) for _ in "abc"
    ]
    return (any_of if depth % 2 else all_of)([not_(part) if generator.random() < 0.3 else part for part in parts])


def keeps_meaning(seed):
    """Whether each normal form and each split of a random formula holds exactly where the formula does."""
    generator = random.Random(seed)
    leaves, make = _terms(generator, generator.choice(("ring", "ring", "integers")))
    formula, joined = _formula(generator, make), concat(make(depth=3), concat(make(depth=3), make(depth=3)))
    if generator.random() < 0.5:
        equal = (leaves[0], generator.choice((leaves[1], const(leaves[0].width, 3))))
        formula = all_of([formula, simplifying("eq", 1, equal, None), simplifying("eq", 1, (leaves[1], make()), None)])

    def is_impossible(difference):
        return not any(plain.every_value([difference], leaves)[0])

    changes = [merge_equal_polynomials, within_bounds, lambda term: swept(term, is_impossible, Budget(Settings()))]
    forms = [splitting.propagate(formula), *(change(formula) for change in changes)]
    splits = (splitting.by_disjunct, splitting.by_condition, splitting.by_choice)
    forms += [any_of(split(formula)) for split in splits]
    truths = plain.every_value([formula, *forms], leaves)
    values = plain.every_value([joined, *(change(joined) for change in changes)], leaves)
    return all(each == same[0] for same in (truths, values) for each in same)


def stages_that_lose_a_solution(seed):
    """The formula says what several terms are at one point, so it has few solutions, and none can be spared."""
    generator = random.Random(seed)
    leaves, make = _terms(generator, generator.choice(("integers", "integers", "floats")))
    point = Assignment({leaf: operators.draw(leaf.width, None, generator) for leaf in leaves})
    terms = [make() for _ in range(4)] + [leaf for leaf in leaves if generator.random() < 0.7]
    values = (const(term.width, value) for term, value in zip(terms, point.evaluate(terms), strict=True))
    formula = all_of(simplifying("eq", 1, pair, None) for pair in zip(terms, values, strict=True))
    wrong = []
    for stage in STAGES:
        try:
            with mock.patch.object(abstraction, "_CHEAP_WIDTH", 0):
                found = stage.run(formula, Budget(Settings(timeout=5)))
        except OutOfTime:
            continue
        if stage.can != "refute" if found is None else stage.can != "prove" and not found.holds(formula):
            wrong.append(stage.name)
    return wrong


def claim_and_truth(seed):
    """A random claim with all four quantifiers and a domain, and whether it holds."""
    generator = random.Random(seed)
    base, mask = (variable(2, OUTER, Variable(name)) for name in ("base", "mask"))
    early, middle, late = (variable(2, marks, Variable("free")) for marks in (EARLY, MIDDLE, LATE))
    theirs, ours = (variable(2, marks, Variable("base", Domain(base, mask))) for marks in (MIDDLE, LATE))
    signatures = [each for each in operators.integer_signatures(2) if each[0] in ("and", "xor", "add", "mul", "not")]

    def make(*leaves):
        return operators.random_term(generator, generator.sample(leaves, 2), signatures, 2, 2, simplifying)

    sides = [(make(base, early, late, ours), make(base, middle, theirs)) for _ in range(generator.choice((1, 2)))]
    goals = [Goal(simplifying("eq", 1, pair, None), [pair]) for pair in sides]
    claim = Claim(simplifying("ult", 1, (make(base, ours, early), const(2, generator.random() < 0.3)), None), goals)
    (fails,) = plain.every_value([claim.failure()], [ours, late, theirs, middle, early, mask, base])

    def holds(b, m):
        members = [n for n in range(4) if n | m == b | m]
        return any(
            all(any(not fails[b << 12 | m << 10 | e << 8 | t << 4 | s] for s in inner(members)) for t in inner(members))
            for e in range(4)
        )

    def inner(members):
        return [free << 2 | member for free in range(4) for member in members]

    return claim, all(holds(b, m) for b, m in product(range(4), repeat=2))


def decides_rightly(seed, **settings):
    """Whether the claim holds, and whether `decide` says so."""
    claim, truth = claim_and_truth(seed)
    return truth, (decide(claim, Budget(Settings(timeout=60, **settings))) is None) == truth
