"""Each flag's poison condition, as a function runs it, against a formula in plain Python."""

import math
from itertools import product

from evidence.checking import function
from evidence.enumerator import integers
from evidence.enumerator.integers import POISON
from term import exact

from speccheck.execute.doubts import Remedy
from speccheck.ir.find import find_pairs
from speccheck.ir.reader import read_pair
from speccheck.ir.syntax import Count
from speccheck.ir.types import FLOAT_TYPES, I1, FloatType, IntType, lane_types
from speccheck.model.catalogue.column import baseline_model
from speccheck.model.semantics.typecheck import POOLS, samples
from speccheck.refine.rewrite import Rewrite, run_both
from speccheck.solve.budget import Budget
from speccheck.solve.settings import Settings
from speccheck.term.evaluate import evaluate_columns
from speccheck.term.node import walk

_TESTS = {"nnan": math.isnan, "ninf": math.isinf}
# Their operands are not all operated on, so the flags look at the result alone.
_MOVERS = tuple(
    f"llvm.vector.{name}" for name in ("reverse", "splice", "insert", "extract", "interleave", "deinterleave")
)
_CHOOSERS = ("select", "phi", *_MOVERS)
# These take the same rule as all the others, and only immediates that suit their vectors. Their examples cover them.
_OF_SHAPES = ("llvm.matrix.",)
_BY_IMMEDIATE = {
    "llvm.abs": lambda x, width: x == 1 << (width - 1),
    "llvm.ctlz": lambda x, width: x == 0,
    "llvm.cttz": lambda x, width: x == 0,
}


def _points(type_):
    if isinstance(type_, FloatType):
        f = type_.format
        sizes = (0, 1, f.one, f.infinity - 1, f.infinity, f.infinity + 1, f.nan)
        return [*sizes, f.sign, f.one | f.sign, f.infinity | f.sign]
    return range(1 << type_.width)


def _body(signature, sample, words, values):
    name, result = signature.name, sample.binding.result
    typed = ", ".join(f"{type_} {value}" for type_, value in zip(sample.types, values, strict=True))
    line = {
        "binary": f"{name} {words} {sample.types[0]} {', '.join(values)}",
        "cast": f"{name} {words} {typed} to {result}",
        "intrinsic": f"call {words} {result} @{name}({typed})",
        "phi": f"phi {words} {result} [{values[0]}, %entry]",
    }.get(signature.form, f"{name} {words} {typed}")
    return f"entry:; br label %next; next:; %r = {line}; ret {result} %r"


def _runs(model, signature, sample, words, plain_words, values=None):
    """At each point: the operands' lanes, the result without the flag, and whether it is poison with it."""
    values = values or [f"%a{n}" for n in range(len(sample.types))]
    given = [(type_, value) for type_, value in zip(sample.types, values, strict=True) if value.startswith("%")]
    head = f"{sample.binding.result} ({', '.join(f'{type_} {value}' for type_, value in given)})"
    text = "".join(
        function(name, head, _body(signature, sample, each, values))
        for name, each in (("src", plain_words), ("tgt", words))
    )
    (pair,) = find_pairs("flag.ll", text.encode()).pairs
    runs = run_both(
        Rewrite(*read_pair(pair, model.syntax), model, remedies=frozenset([Remedy.NO_UNDEF_INPUTS])),
        Budget(Settings(60)),
    )
    lanes = [lane for position in range(len(given)) for lane in runs.world.inputs[position].lanes]
    points = list(product(*(_points(lane.type) for lane in lanes)))
    columns = dict(zip((lane.base for lane in lanes), zip(*points, strict=True), strict=True))
    roots = [runs.source.ub, runs.source.result[0].bits, runs.target.result[0].is_poison]
    found = evaluate_columns(walk(roots), lambda var: columns.get(var) or [0] * len(points), len(points), {})
    return [
        (point, bits, poison) for point, ub, bits, poison in zip(points, *map(found.get, roots), strict=True) if not ub
    ]


def _expected(name, flag, predicate, sample, point, bits):
    result = sample.binding.result
    if flag in _TESTS:
        types = [lane for type_ in sample.types for lane in lane_types(type_)]
        seen = [(lane_types(result)[0], bits), *(() if name.startswith(_CHOOSERS) else zip(types, point, strict=True))]
        return any(_TESTS[flag](exact.number(t.format, value)) for t, value in seen if isinstance(t, FloatType))
    if flag in ("nsz", "reassoc", "arcp", "contract", "afn"):
        return False
    if name == "uitofp":
        return {"nneg": point[0] >= 2 ** (sample.types[0].width - 1)}[flag]
    given = sample.types[0].width
    return integers.scalar(name, (flag,), predicate, given, result.width, frozenset(), *point) == [POISON]


def compare(widths=(4,), float_names=("half",)):
    """How many flags and points were compared, and where the two differ. A flag with no formula is a `KeyError`."""
    model, flags, points, wrong = baseline_model(), set(), 0, []
    for name, width, float_name in product(model.named("instruction"), widths, float_names):
        definition = model.definition(name)
        signature, floats = definition.signature, (FLOAT_TYPES[float_name], FLOAT_TYPES["double"])
        pools = {**POOLS, "int": (IntType(width), IntType(2), IntType(7)), "float": floats, "any": floats}
        if signature.form in ("call", "attribute", "address", "load", "store") or not (
            signature.flags or name in _BY_IMMEDIATE
        ):
            continue
        if signature.strings or name.startswith(_OF_SHAPES):
            continue
        lanes = {"lanes": (Count(2),)}
        if name.startswith(_MOVERS):
            lanes = {"lanes": tuple(map(Count, (1, 2, 3, 4))), "scalar": floats}
        sample = next(samples(model, definition, pools | lanes))
        values = [
            "0" if name.startswith(_MOVERS) and operand in signature.immediates else f"%a{n}"
            for n, operand in enumerate(signature.operands)
        ]
        if name in _BY_IMMEDIATE:
            assert sample.types[1] == I1
            flags.add((name, "immediate"))
            for (x,), _, poison in _runs(model, signature, sample, "", "", ["%a", "true"]):
                points += 1
                wrong += [(name, x)] * (poison != _BY_IMMEDIATE[name](x, width))
        for flag, predicate in product(signature.flags, signature.predicates or [""]):
            if flag in _TESTS or predicate in (
                "",
                *signature.predicates[: 1 if flag in signature.float_flags else None],
            ):
                flags.add((name, flag))
                for point, bits, poison in _runs(model, signature, sample, f"{flag} {predicate}", predicate, values):
                    points += 1
                    wrong += [(name, flag, predicate, point)] * (
                        poison != _expected(name, flag, predicate, sample, point, bits)
                    )
    return len(flags), points, wrong
