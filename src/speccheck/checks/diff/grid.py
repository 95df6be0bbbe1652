"""Everything that a definition with two float operands may yield, for each pair of special values."""

from __future__ import annotations

import ast
import itertools
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from speccheck.checks.answering import answer
from speccheck.execute.inputs import World
from speccheck.execute.side import TARGET, Side
from speccheck.ir.printer import format_bits
from speccheck.ir.types import FLOAT_TYPES, I1, FloatType, ScalarType, lane_types
from speccheck.model.catalogue.column import Column, load_model
from speccheck.model.language.scope import Context
from speccheck.model.language.values import Scalar
from speccheck.model.semantics.effect import Use, effect
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.typecheck import Sample, samples
from speccheck.record import record
from speccheck.refine.result import Result
from speccheck.solve.budget import Budget
from speccheck.solve.claims import Claim, Goal, decide
from speccheck.solve.settings import Settings
from speccheck.term.arithmetic import eq
from speccheck.term.bits import concat, extract
from speccheck.term.evaluate import evaluate_columns
from speccheck.term.floats import is_nan
from speccheck.term.logic import all_of, any_of, ite
from speccheck.term.node import FALSE, OUTER, TRUE, Term, const, walk

TYPE = FLOAT_TYPES["half"]
_F = TYPE.format
VALUES: dict[str, int | None] = {
    "-inf": _F.sign | _F.infinity,
    "-0.0": _F.sign,
    "0.0": 0,
    "1.0": _F.one,
    "inf": _F.infinity,
    "qNaN": _F.nan,
    "sNaN": _F.infinity | 1,
    "poison": None,
}
_KINDS = ("", "undef", "poison", "UB")
_MOST_OUTCOMES = 4
_TRIAL_RUNS = 24


@record
class Variant:
    """All that a grid holds fixed."""

    flag: str = ""
    predicate: str = ""
    conditions: tuple[tuple[str, str], ...] = ()
    """Each `i1` operand, with `true`, `false` or `poison`."""

    def __str__(self) -> str:
        words = " ".join(filter(None, (self.flag, self.predicate)))
        return ", ".join(filter(None, (words, *(f"{name} = {value}" for name, value in self.conditions))))


def _sample(model: Model, name: str) -> Sample | None:
    if model.kinds.get(name) != "instruction":
        return None
    definition = model.definition(name)
    signature = definition.signature
    if not signature.lifted or len(signature.result) != 1 or signature.immediates or signature.strings:
        return None
    if definition.opaque is not None:
        return None
    sample = next(samples(model, definition, dict.fromkeys(("float", "scalar", "any"), (TYPE,))), None)
    return sample if sample and [type_ for type_ in sample.types if type_ != I1] == [TYPE, TYPE] else None


def grid_axes(model: Model, name: str) -> list[str]:
    """The two operands that run over the special values, or nothing if the definition's types allow no grid."""
    sample = _sample(model, name)
    if not sample:
        return []
    operands = model.syntax.signatures[name].operands
    return [operand for operand, type_ in zip(operands, sample.types, strict=True) if type_ != I1]


def variants(model: Model, name: str) -> Iterator[Variant]:
    """The plainest first; then each that differs from it in one respect."""
    definition, axes = model.definition(name), grid_axes(model, name)
    predicates = [
        key
        for key, clause in definition.predicates.items()
        if ast.unparse(clause.expression.tree) not in ("true", "false")
    ]
    conditions = {operand: "true" for operand in definition.signature.operands if operand not in axes}
    plain = Variant("", next(iter(predicates or definition.predicates), ""), tuple(conditions.items()))
    yield plain
    for operand, value in itertools.product(conditions, ("false", "poison")):
        yield replace(plain, conditions=tuple((conditions | {operand: value}).items()))
    yield from (replace(plain, flag=flag) for flag in definition.signature.flags)
    yield from (replace(plain, predicate=predicate) for predicate in predicates[1:])


@record
class GridJob:
    """Its result's `details["grids"]` has, for each variant that is modelled, the outcomes of its cells, by rows."""

    name: str
    column: Column
    file: str = ""

    @property
    def wording(self) -> str:
        return self.column.label

    def key(self) -> str:
        return repr(("grid", self.name))

    def run(self, settings: Settings) -> Result:
        return answer(self, settings, self._work)

    def _work(self, result: Result, budget: Budget) -> Result:
        model = load_model(self.column)
        sample = _sample(model, self.name)
        if not sample:
            return replace(result, verdict="unsupported", message="it does not have two float operands")
        grids = {str(each): _grid(model, self.name, sample, each, budget) for each in variants(model, self.name)}
        return replace(result, verdict="ran", details={"grids": {key: grid for key, grid in grids.items() if grid}})


def _scalar(type_: ScalarType, bits: int | None) -> list[Scalar]:
    return [Scalar(type_, const(type_.width, bits or 0), TRUE if bits is None else FALSE)]


def _grid(model: Model, name: str, sample: Sample, variant: Variant, budget: Budget) -> list[list[str]]:
    definition, side = model.definition(name), Side(World(model), TARGET)
    flags = {variant.flag: TRUE} if variant.flag else {}
    use = Use(definition, sample.binding, sample.types, flags, variant.predicate or None)
    fixed = {key: _scalar(I1, {"true": 1, "false": 0}.get(value)) for key, value in variant.conditions}
    cells = []
    for pair in itertools.product(VALUES.values(), repeat=2):
        free = iter(pair)
        operands = [fixed.get(operand) or _scalar(TYPE, next(free)) for operand in definition.signature.operands]
        done = effect(use, operands, Context(side, model.function))
        if side.notes().doubts:
            return []
        cells.append(_outcome(done.lanes[0], done.ub, side))
    (type_,) = lane_types(sample.binding.result)
    return [_described(found, type_) for found in _values_of(cells, budget)]


def _outcome(lane: Scalar, ub: Term, side: Side) -> Term:
    """An index into `_KINDS`, then the value's bits. Of a NaN, only whether it is quiet is kept."""
    width, bits = lane.type.width, lane.bits
    if isinstance(lane.type, FloatType):
        fmt = lane.type.format
        is_quiet = extract(bits, fmt.fraction - 1, fmt.fraction - 1)
        bits = ite(is_nan(fmt, bits), ite(is_quiet, const(width, fmt.nan), const(width, fmt.infinity | 1)), bits)
    outcome = concat(const(2, 0), bits)
    for kind, when in enumerate((side.differs(lane), lane.is_poison, ub), 1):
        outcome = ite(when, const(width + 2, kind << width), outcome)
    return side.renamer(OUTER)(outcome)


def _values_of(terms: Sequence[Term], budget: Budget) -> list[set[int]]:
    """Trial runs find most values. The solver finds the rest, and shows that there are no more."""
    seeded, likely = random.Random(0), [bits for bits in VALUES.values() if bits is not None]

    def trials(var: Term) -> list[int]:
        pool = likely if var.width == TYPE.width else []
        return [seeded.choice([*pool, seeded.getrandbits(var.width)]) for _ in range(_TRIAL_RUNS)]

    values: Mapping[Term, list[int]] = evaluate_columns(walk(terms), trials, _TRIAL_RUNS, {})
    found = [set(values[term]) for term in terms]
    while True:
        complete = all_of(
            any_of(eq(term, const(term.width, value)) for value in known)
            for term, known in zip(terms, found, strict=True)
            if len(known) <= _MOST_OUTCOMES
        )
        another = decide(Claim(FALSE, [Goal(complete)]), budget)
        if not another:
            return found
        for known, value in zip(found, another.assignment.evaluate(terms), strict=True):
            known.add(value)


def _described(outcomes: set[int], type_: ScalarType) -> list[str]:
    kinds = [_KINDS[kind] for kind in sorted({outcome >> type_.width for outcome in outcomes}) if kind]
    values = sorted(outcome for outcome in outcomes if not outcome >> type_.width)
    if "undef" in kinds:
        # Two readings of an undef may happen to agree.
        return kinds
    if len(outcomes) > _MOST_OUTCOMES:
        return ["many", *kinds]
    nans = {type_.format.nan: "qNaN", type_.format.infinity | 1: "sNaN"} if isinstance(type_, FloatType) else {}
    return [*(nans.get(value) or format_bits(type_, value) for value in values), *kinds]
