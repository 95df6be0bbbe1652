"""Every term operator in a solver and in the interpreter, and random terms made of them."""

import random
from itertools import permutations
from typing import get_args

from term import plain

from speccheck.ir.types import FLOAT_TYPES
from speccheck.solve import solvers
from speccheck.solve.budget import Budget
from speccheck.solve.samples import corners
from speccheck.solve.settings import Settings
from speccheck.solve.smtlib import script
from speccheck.term.evaluate import Assignment
from speccheck.term.logic import all_of, any_of, implies
from speccheck.term.node import Op, const, node
from speccheck.term.softfloat import Rounding, data_of

FORMATS = {name: type_.format for name, type_ in FLOAT_TYPES.items()}
WAYS = get_args(Rounding)
WIDTHS = (1, 2, 7, 32, 65)
PREDICATES = ("eq", "ult", "slt", "umulo", "smulo")
BINARY = ("and", "xor", "add", "mul", "udiv", "urem", "sdiv", "srem", "shl", "lshr", "ashr")
NOT_COMPUTED = {"const", "var", "apply"}
ALL = set(get_args(Op)) - NOT_COMPUTED


def integer_signatures(width):
    """The operator, its width, its data, and for each argument a width and a float format or `None`."""
    x = (width, None)
    yield from ((op, width, None, (x, x)) for op in BINARY)
    yield from ((op, 1, None, (x, x)) for op in PREDICATES)
    yield from ((op, width, None, (x,)) for op in ("not", "neg"))
    yield "ite", width, None, ((1, None), x, x)
    yield "concat", width + 1, None, (x, (1, None))
    yield "sext", width + 3, width + 3, (x,)
    yield from (("extract", high - width // 2 + 1, (high, width // 2), (x,)) for high in {width // 2, width - 1})


def float_signatures(fmt, others=(), ways=WAYS):
    whole, size = (fmt.width, fmt), (fmt.width - 1, fmt)
    yield "with_nan", fmt.width, fmt, (whole, whole)
    yield "float_mod", fmt.width - 1, fmt, (size, size)
    yield from (("float_round", fmt.width - 1, (fmt, way), (size,)) for way in get_args(Rounding))
    for way in ways:
        data = data_of(way, fmt)
        yield from ((op, fmt.width, data, (whole,) * n) for op, n in (("float_add", 2), ("float_fma", 3)))
        yield from ((op, fmt.width - 1, data, (size, size)) for op in ("float_mul", "float_div"))
        yield "float_sqrt", fmt.width - 1, data, (size,)
        yield from (("float_of_unsigned", fmt.width - 1, data, ((width, None),)) for width in (1, 3, fmt.fraction + 6))
        for other in others:
            yield "float_convert", fmt.width - 1, data_of(way, other, fmt), ((other.width - 1, other),)


def signatures(name):
    if name not in FORMATS:
        return list(integer_signatures(name))
    return list(
        float_signatures(FORMATS[name], [b for a, b in permutations(FORMATS.values(), 2) if a == FORMATS[name]])
    )


def draw(width, fmt, generator):
    """A corner value, any bits, or a float of middling size, which is where rounding shows."""
    way = generator.random()
    if way < 0.35:
        return generator.choice(corners(fmt.width if fmt else width, fmt)) % (1 << width)
    if fmt and way < 0.8:
        field = generator.randint(max(fmt.bias - 4, 0), min(fmt.bias + fmt.fraction + 1, 2 * fmt.bias))
        fraction = generator.getrandbits(fmt.fraction) & -(1 << generator.randrange(fmt.fraction))
        return (generator.getrandbits(1) * fmt.sign | field << fmt.fraction | fraction) % (1 << width)
    return generator.getrandbits(generator.choice((width, generator.randint(1, width))))


def disagreements(terms, solver):
    """Of terms without variables: those to which the solver gives, or allows, another value than the interpreter."""
    values, outputs = Assignment().evaluate(terms), [plain.var(term.width) for term in terms]
    found = plain.solve(all_of(node("eq", 1, pair) for pair in zip(terms, outputs, strict=True)), solver)
    wrong = [term for term, output, value in zip(terms, outputs, values, strict=True) if found.value(output) != value]
    other = any_of(plain.differ(term, const(term.width, value)) for term, value in zip(terms, values, strict=True))
    return wrong or ([] if plain.solve(other, solver) is None else terms)


def compare(name, solver, cases, seed=0):
    """The number of points tried at a width or a float type, and those at which the two disagree."""
    generator, count, wrong = random.Random(f"{name} {seed}"), 0, []
    for op, width, data, takes in signatures(name):
        points = [tuple(const(arg[0], draw(*arg, generator)) for arg in takes) for _ in range(cases)]
        wrong += disagreements([node(op, width, point, data) for point in points], solver)
        count += cases
    return count, wrong


def holds_under_a_quantifier(term, values):
    """Whether Z3 finds that the term has the interpreter's value wherever its variables have these."""
    (value,) = Assignment(values).evaluate([term])
    pinned = all_of(node("eq", 1, (var, const(var.width, at))) for var, at in values.items())
    claim = implies(pinned, node("eq", 1, (term, const(term.width, value))))
    return solvers.solve_with_z3(script(claim, [("forall", list(values))]), Budget(Settings(60))) is not None


def random_term(generator, leaves, signatures, width, depth, build=node):
    """Any term is cut or widened to fit, so that operators meet each other's results."""
    if depth == 0 or generator.random() < 0.1:
        term = generator.choice(leaves) if generator.random() < 0.8 else const(width, draw(width, None, generator))
    else:
        fitting = [each for each in signatures if each[1] == width] if generator.random() < 0.8 else []
        op, own, data, takes = generator.choice(fitting or signatures)
        args = tuple(random_term(generator, leaves, signatures, arg, depth - 1, build) for arg, _ in takes)
        term = build(op, own, args, data)
    if term.width > width:
        return build("extract", width, (term,), (width - 1, 0))
    if term.width < width:
        extra = width - term.width
        padding = generator.choice([const(extra, 0), *(leaf for leaf in leaves if leaf.width == extra)])
        return build("concat", width, (padding, term) if generator.random() < 0.7 else (term, padding), None)
    return term
