"""What each law asks of a definition, as a list of small checks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from speccheck.checks.laws.copying import OneRun, allows_replacing, alone, can_drop, is_monotone, is_reflexive
from speccheck.checks.laws.inhabited import inhabited
from speccheck.checks.laws.law import OF_BYTES, Law
from speccheck.checks.laws.operands import FLAGS, declare, refine_lane
from speccheck.checks.laws.probes import Probe, law_samples, names_in, probes
from speccheck.checks.laws.storage import Part, parts_of_bytes, parts_of_type
from speccheck.errors import InputError
from speccheck.execute.inputs import World
from speccheck.execute.outcome import Outcome
from speccheck.ir.function import Aggregate, Function, Instruction, Local, Operand
from speccheck.ir.syntax import SCALAR, Count, bind
from speccheck.ir.types import ArrayType, StructType, VectorType, lane_types, members
from speccheck.model.semantics.model import Model
from speccheck.refine.facts import check_fact
from speccheck.refine.gate import judge, weakest
from speccheck.refine.refinement import Finding, Rewrite, Setup, check_refinement
from speccheck.solve.budget import Budget
from speccheck.term.logic import not_
from speccheck.term.node import Term

_PAIR = Count(2)
_OF_THE_SHAPE = frozenset({"vector", "result_type", "lane", "lane_count"})


def parts_of(law: Law, model: Model, budget: Budget, *, undef: bool = True) -> list[Part]:
    """With `undef`, operands may be undef, in any of their bits."""
    if law.definition in model.syntax.types:
        return parts_of_type(law.kind, law.definition, model, budget)
    if law.kind in OF_BYTES:
        return list(parts_of_bytes(law.kind, model, budget, undef=undef))
    definition = model.definition(law.definition)
    if law.kind == "inhabited":
        return [("", partial(inhabited, model, definition, budget))]
    shapes = [_PAIR] if law.kind == "lanewise" else [SCALAR]
    asks = model.mentions(law.definition, "vector", "lane", "lane_count")
    if law.kind != "lanewise" and definition.signature.lifted and not definition.signature.vectors_only and asks:
        shapes.append(_PAIR)
    return [
        (probe.label, partial(_placed, check, probe, budget))
        for shape in shapes
        for sample in law_samples(model, definition, shape)
        if law.kind != "lanewise" or sample.binding.shape == _PAIR
        for probe in probes(model, definition, sample)
        for check in _CHECKS[law.kind](replace(probe, undef=undef))
    ]


def _placed(check: Check, probe: Probe, budget: Budget) -> Finding:
    """Loading type-checks a definition at two types only, so a fault can first show here."""
    try:
        return check(budget)
    except InputError as error:
        message = f"{error.message} (in `{probe.definition.name}` at {probe.label}, which `requires` can rule out)"
        raise InputError(message, error.place) from None


def _declare(probe: Probe, flags: Sequence[str], parameters: Sequence[Local], world: World) -> Term:
    return declare(flags, parameters, world, undef=probe.undef)


def _symbolic(flags: Sequence[str]) -> tuple[str, ...]:
    return (FLAGS,) if flags else ()


Check = Callable[[Budget], Finding]


def _refines(probe: Probe, source: Function, target: Function, setup: Setup, headline: str) -> Check:
    def check(budget: Budget) -> Finding:
        finding = check_refinement(Rewrite(source, target, probe.model, setup, compares_unmodelled=False), budget)
        return _worded(finding, probe, headline)

    return check


def _unless(run: OneRun, law: Callable[[Outcome, Budget], bool], checks: Iterable[Check]) -> Check:
    """The checks, up to the first that is refuted, unless one run shows that they all hold."""

    listed = cache(lambda: tuple(checks))

    def check(budget: Budget) -> Finding:
        if run.shows(law, budget):
            return judge((), holds=True)
        findings, waiting = [judge((), holds=True)], list(listed())
        while waiting and not findings[-1].counterexample:
            with budget.slice(budget.left() * (0.8 if waiting[1:] else 1)):
                findings.append(waiting.pop(0)(budget))
        return weakest(findings)

    return check


def _worded(finding: Finding, probe: Probe, headline: str) -> Finding:
    if finding.counterexample:
        is_open = probe.model.mentions(probe.definition.name, "unknown")
        return replace(finding, message=headline + ", for some function that its definition allows" * is_open)
    return replace(finding, message="") if finding.verdict == "proved" else finding


def _monotone(probe: Probe) -> Iterator[Check]:
    flags = () if probe.definition.signature.form == "call" else probe.flags
    checks = _lane_by_lane(probe)
    yield from [_unless(OneRun(alone(probe, flags)), is_monotone, checks)] if allows_replacing(probe) else checks


def _lane_by_lane(probe: Probe) -> Iterator[Check]:
    """Refine one lane of one operand at a time. Refinement is transitive, so that covers any combination."""
    signature, operands = probe.definition.signature, probe.operands
    flags = () if signature.form == "call" else _symbolic(probe.flags)
    kinds = ("poison", "undef") if probe.undef else ("poison",)
    for position, (name, operand) in enumerate(operands.items()):
        if name not in signature.operands:
            continue
        refined = Local(operand.type, f"{operand.name}.refined")
        parameters = [*operands.values(), refined]
        source = probe.using(parameters, operands, flags)
        target = probe.using(parameters, operands | {name: refined}, flags)
        for lane in range(len(lane_types(operand.type))):
            for what in kinds:
                setup = partial(
                    refine_lane, probe.flags if flags else (), parameters, position, lane, what, undef=probe.undef
                )
                yield _refines(
                    probe, source, target, setup, f"refining {what} in {operand.name} does not refine the result"
                )


def _flag_droppable(probe: Probe) -> Iterator[Check]:
    operands = probe.operands
    parameters = list(operands.values())
    if probe.attribute:
        source, target = probe.using(parameters, operands, ()), probe.unchanged(parameters, operands)
        yield _refines(probe, source, target, partial(_declare, probe, (), parameters), "dropping it is no refinement")
    elif probe.sample.flags and not probe.flags:
        yield lambda _: judge((), holds=True, note="none of its flags is modelled")
    run = OneRun(alone(probe, probe.flags))
    for flag in probe.flags:
        checks = _without_flag(probe, flag)
        yield from [_unless(run, partial(can_drop, flag), checks)] if allows_replacing(probe) else checks


def _without_flag(probe: Probe, flag: str) -> Iterator[Check]:
    """With no other flag first, where a counterexample is plainer and quicker to find."""
    parameters = list(probe.operands.values())
    for others in dict.fromkeys(((), tuple(other for other in probe.flags if other != flag))):
        source = probe.using(parameters, probe.operands, (flag, *_symbolic(others)))
        target = probe.using(parameters, probe.operands, _symbolic(others))
        setup = partial(_declare, probe, others, parameters)
        yield _refines(probe, source, target, setup, f"dropping `{flag}` is no refinement")


def _speculatable(probe: Probe) -> Iterator[Check]:
    def check(budget: Budget) -> Finding:
        finding = check_fact(alone(probe, probe.flags), lambda run: [not_(run.ub)], budget, ub_excuses=False)
        return _worded(replace(finding, failure="ub" if finding.counterexample else None), probe, "it can have UB")

    yield check


def _commutative(probe: Probe) -> Iterator[Check]:
    operands, flags = probe.operands, _symbolic(probe.flags)
    parameters = list(operands.values())
    if len(parameters) < 2 or parameters[0].type != parameters[1].type:
        yield lambda _: judge((), holds=False, note="it has no two leading operands of one type")
        return
    first, second, *_ = operands
    swapped = operands | {first: operands[second], second: operands[first]}
    source, target = probe.using(parameters, operands, flags), probe.using(parameters, swapped, flags)
    setup = partial(_declare, probe, probe.flags, parameters)
    yield _refines(probe, source, target, setup, "swapping its operands is no refinement")


def _lanewise(probe: Probe) -> Iterator[Check]:
    if probe.definition.yields:
        yield lambda _: judge((), holds=True, note="it is applied to each lane alone")
    elif _has_separate_lanes(probe):
        yield _unless(OneRun(alone(_on_scalars(probe), probe.flags)), is_reflexive, _beside_its_lanes(probe))
    else:
        yield from _beside_its_lanes(probe)


def _has_separate_lanes(probe: Probe) -> bool:
    """Whether the lanes share nothing, and none can tell that it is in a vector. Sound for proving.

    The engine then evaluates each as it does a scalar, so the law holds if the scalar form refines itself.
    """
    model, signature = probe.model, probe.definition.signature
    used = (probe.definition, model.of_form("ret"))
    return (
        model.options.poison_per_lane
        and len(signature.result) < 2
        and not signature.scalars
        and all(pattern.count is None for pattern in signature.operands.values())
        and _on_scalars(probe).sample.binding.variables == probe.sample.binding.variables
        and all(not each.once and names_in(model, each.name).isdisjoint(_OF_THE_SHAPE) for each in used)
    )


def _beside_its_lanes(probe: Probe) -> Iterator[Check]:
    """Compare the vector form with its lanes. Those go in an array, where whole-vector poison does not spread."""
    flags = _symbolic(probe.flags)
    lanes = {
        name: [Local(type_, f"{operand.name}.{index}") for index, type_ in enumerate(lane_types(operand.type))]
        for name, operand in probe.operands.items()
    }
    parameters = [lane for each in lanes.values() for lane in each]
    vectors = {
        name: lanes[name][0] if name in probe.definition.signature.scalars else Aggregate(each.type, tuple(lanes[name]))
        for name, each in probe.operands.items()
    }
    together, scalar = probe.instruction(vectors, flags), _on_scalars(probe)
    whole = probe.function(parameters, [together])
    steps = [
        scalar.instruction({name: each[index % len(each)] for name, each in lanes.items()}, flags, f"%r.{index}")
        for index in range(_PAIR.count)
    ]
    gathered = _array(steps) if together.name else None
    if len(probe.definition.signature.result) > 1:
        # Extracting a field reads undef afresh, so both sides must extract theirs to be comparable.
        own = _fields(probe.model, together)
        whole = probe.function(parameters, [together, *own], _struct([_value(step) for step in own]))
        fields = [_fields(probe.model, step) for step in steps]
        gathered = _struct([_array(column) for column in zip(*fields, strict=True)])
        steps += [step for each in fields for step in each]
    apart = probe.function(parameters, steps, gathered)
    setup = partial(_declare, probe, probe.flags, parameters)
    yield _refines(probe, apart, whole, setup, "the vector form does not refine its lanes")
    yield _refines(probe, whole, apart, setup, "its lanes do not refine the vector form")


def _value(step: Instruction) -> Local:
    return Local(step.type, step.name or "")


def _array(steps: Sequence[Instruction]) -> Aggregate:
    return Aggregate(ArrayType(len(steps), steps[0].type), tuple(map(_value, steps)))


def _struct(values: Sequence[Operand]) -> Aggregate:
    return Aggregate(StructType(tuple(value.type for value in values)), tuple(values))


def _fields(model: Model, step: Instruction) -> list[Instruction]:
    opcode = next(name for name in model.with_form("indexed") if len(model.syntax.signatures[name].operands) == 1)
    return [
        Instruction(
            opcode,
            type_,
            (_value(step),),
            f"{step.name}.{index}",
            indices=(index,),
            text=f"{step.name}.{index} = {opcode} {step.type} {step.name}, {index}",
        )
        for index, type_ in enumerate(members(step.type))
    ]


def _on_scalars(probe: Probe) -> Probe:
    signature, sample = probe.definition.signature, probe.sample
    types = tuple(each.element if isinstance(each, VectorType) else each for each in sample.types)
    result = sample.binding.result
    fields = [
        lane_types(each)[0] for each in (members(result) if signature.result[1:] else [result]) if lane_types(each)
    ]
    binding = bind(signature, types, StructType(tuple(fields)) if fields[1:] else fields[0] if fields else None)
    return replace(probe, sample=replace(sample, types=types, binding=binding))


_CHECKS: dict[str, Callable[[Probe], Iterator[Check]]] = {
    "monotone": _monotone,
    "flag-droppable": _flag_droppable,
    "speculatable": _speculatable,
    "commutative": _commutative,
    "lanewise": _lanewise,
}
