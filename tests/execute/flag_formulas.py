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
_NEVER_POISON = {"nsz", "reassoc", "arcp", "contract", "afn"}
# Their operands are not all operated on, so the flags look at the result alone.
_MOVERS = tuple(
    f"llvm.vector.{name}" for name in ("reverse", "splice", "insert", "extract", "interleave", "deinterleave")
)
_MOVERS += tuple(
    f"llvm.experimental.{name}" for name in ("vector.extract", "vector.compress", "vp.reverse", "vp.splice")
)
_CHOOSERS = ("select", "phi", "llvm.vp.select", "llvm.vp.merge", *_MOVERS)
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
    if type_.width > 8:
        return [*range(0, 1 << type_.width, 1 << (type_.width - 8)), 1]
    return range(1 << type_.width)


def _argument(signature, sample, position):
    """A parameter, or a constant that turns every lane on."""
    name, type_ = list(signature.operands)[position], sample.types[position]
    if ".vp." in signature.name and name == "mask":
        return "splat (i1 true)"
    if ".vp." in signature.name and type_ == IntType(32) and name not in signature.immediates:
        return str(max(len(lane_types(each)) for each in sample.types))
    return "0" if signature.name.startswith(_MOVERS) and name in signature.immediates else f"%a{position}"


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
    """At each point: the operands' typed lanes, the result without the flag, and whether it is poison with it."""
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
    # Only the result's first lane is compared. The lanes that are left out here are zero.
    each = 1 if signature.lifted else None
    lanes = [lane for position in range(len(given)) for lane in runs.world.inputs[position].lanes[:each]]
    lanes = lanes[: 3 if signature.name.startswith(_MOVERS) else None]
    points = list(product(*(_points(lane.type) for lane in lanes)))
    columns = dict(zip((lane.base for lane in lanes), zip(*points, strict=True), strict=True))
    roots = [runs.source.ub, runs.source.result[0].bits, runs.target.result[0].is_poison]
    found = evaluate_columns(walk(roots), lambda var: columns.get(var) or [0] * len(points), len(points), {})
    types, rows = [lane.type for lane in lanes], zip(points, *map(found.get, roots), strict=True)
    return [(list(zip(types, point, strict=True)), bits, poison) for point, ub, bits, poison in rows if not ub]


def _expected(name, flag, predicate, sample, lanes, bits):
    result, point = sample.binding.result, [value for _, value in lanes]
    if flag in _TESTS:
        seen = [(lane_types(result)[0], bits), *(() if name.startswith(_CHOOSERS) else lanes)]
        return any(_TESTS[flag](exact.number(t.format, value)) for t, value in seen if isinstance(t, FloatType))
    if set(flag.split()) <= _NEVER_POISON:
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
            lanes = {"lanes": tuple(map(Count, range(1, 9))), "scalar": floats}
        sample = next(each for each in samples(model, definition, pools | lanes) if each.flags or not signature.flags)
        values = [_argument(signature, sample, n) for n in range(len(sample.types))]
        if name in _BY_IMMEDIATE:
            assert sample.types[1] == I1
            flags.add((name, "immediate"))
            for ((_, x),), _, poison in _runs(model, signature, sample, "", "", ["%a", "true"]):
                points += 1
                wrong += [(name, x)] * (poison != _BY_IMMEDIATE[name](x, width))
        # Those that never give poison are tried together.
        harmless = " ".join(flag for flag in signature.flags if flag in _NEVER_POISON)
        tried = [flag for flag in signature.flags if flag not in _NEVER_POISON] + [harmless] * bool(harmless)
        for flag, predicate in product(tried, signature.predicates or [""]):
            if flag in _TESTS or predicate in (
                "",
                *signature.predicates[: 1 if flag == harmless else None],
            ):
                flags.update((name, each) for each in flag.split())
                for point, bits, poison in _runs(model, signature, sample, f"{flag} {predicate}", predicate, values):
                    points += 1
                    wrong += [(name, flag, predicate, point)] * (
                        poison != _expected(name, flag, predicate, sample, point, bits)
                    )
    return len(flags), points, wrong
