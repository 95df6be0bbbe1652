"""The small functions on which two wordings are compared, and the syntax that only one of them has."""

from __future__ import annotations

import ast
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from speccheck.checks.laws.probes import FLAGS, SMALL, Probe, few_samples, probes, unmodelled_flags
from speccheck.checks.laws.sizes import notable_sizes, samples_at, with_notable_immediates
from speccheck.errors import InputError, Unsupported
from speccheck.execute.flow import instructions_of
from speccheck.execute.validate import validate
from speccheck.ir.function import Attribute, Call, Function, Instruction, Local
from speccheck.ir.pair import Snippet
from speccheck.ir.reader import read_function
from speccheck.ir.syntax import Count, bind, takes_float_flags
from speccheck.ir.types import FLOAT_TYPES, IntType, Type
from speccheck.model.semantics.comparison import is_written_alike
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.typecheck import Sample, samples
from speccheck.record import record
from speccheck.solve.budget import Budget

_USUAL = (IntType(8), IntType(32), FLOAT_TYPES["float"], Count(3))
_MOST_IMMEDIATES = 12
_WIDEST, _MOST_LANES = 128, 16
_VECTOR = Count(2)


@record
class Trial:
    """One function, to be run under both wordings."""

    function: Function
    types: str
    flags: tuple[str, ...] = ()
    """What its `$F` ranges over."""


def _notable(name: str, models: Sequence[Model]) -> list[Type | Count]:
    """The usual ones, and each width, count and type that only one of the two mentions: they may part just there."""
    a, b = ({*model.literals(name, int), *_names(model, name)} for model in models)
    new = a ^ b
    near = [n for n in range(2, _WIDEST + 1) if n in new or n - 1 in new or f"i{n}" in new]
    floats = [each for word, each in FLOAT_TYPES.items() if word in new or each.width in new]
    counts = [Count(count) for count in near if count <= _MOST_LANES]
    bounds = [*notable_sizes(name, *models), *notable_sizes(name, *models[::-1])]
    return list(dict.fromkeys((*_USUAL, *map(IntType, near), *floats, *counts, *bounds)))


def _names(model: Model, name: str) -> set[str]:
    return {node.id for node in model.nodes(name) if isinstance(node, ast.Name)}


def _samples(model: Model, name: str, notable: Sequence[Type | Count]) -> Iterator[Sample]:
    """The narrowest first and vectors last, so that the first witness is the smallest."""
    definition = model.definition(name)
    lifted = definition.signature.lifted
    last = [size for size in notable if lifted and isinstance(size, Count)]
    yield from few_samples(model, definition)
    yield from samples_at(model, name, [size for size in notable if size not in last], SMALL)
    if lifted and definition.signature.operands:
        yield from few_samples(model, definition, _VECTOR)[:2]
    yield from samples_at(model, name, last, SMALL)
    if model.mentions(name, "is_scalable", "vscale") and not model.tree[name].get("requires"):
        scalable = Count(2, scalable=True)
        yield from itertools.islice(samples(model, definition, {**SMALL, "lanes": (scalable,)}, scalable), 1)


def _probes(model: Model, other: Model, name: str, notable: Sequence[Type | Count]) -> Iterator[Probe]:
    distinct = {(each.types, each.binding.result): each for each in _samples(model, name, notable)}
    for sample in distinct.values():
        few = with_notable_immediates(sample, _MOST_IMMEDIATES, name, model, other)
        yield from probes(model, model.definition(name), few, [other])


def _accepts(model: Model, probe: Probe, function: Function, budget: Budget) -> bool:
    ours, theirs = probe.definition.signature, model.syntax.signatures[probe.definition.name]

    def immediates(names: Sequence[str], chosen: Sequence[str]) -> set[int]:
        return {position for position, name in enumerate(names) if name in chosen}

    if ours.form != theirs.form or (probe.predicate or "") not in (theirs.predicates or ("",)):
        return False
    allowed = list(theirs.strings.values())
    if len(allowed) != len(probe.strings) or any(x not in each for x, each in zip(probe.strings, allowed, strict=True)):
        return False
    if not immediates(list(theirs.operands), theirs.immediates) <= immediates(list(ours.operands), ours.immediates):
        return False
    if (
        probe.attribute
        and probe.model.syntax.attributes[ours.name].argument != model.syntax.attributes[ours.name].argument
    ):
        return False
    try:
        bind(theirs, probe.sample.types, probe.sample.binding.result)
        validate(function, model, budget)
    except (InputError, Unsupported):
        return False
    return True


def modelled_flags(model: Model, name: str, types: Sequence[Type], result: Type) -> tuple[str, ...]:
    """Those that an instruction may have at these types."""
    signature = model.syntax.signatures[name]
    refused = () if takes_float_flags(result, types, signature.form) else signature.float_flags
    left_out = {*refused, *unmodelled_flags(model, name)}
    return tuple(flag for flag in signature.flags if flag not in left_out)


def _spellings(model: Model, name: str, rival: Model) -> Iterator[str]:
    signature = model.syntax.signatures[name]
    yield from (f"`{word}`" for word in (*signature.flags, *signature.predicates))
    yield from (f'`!"{word}"` as `{name}`' for name, allowed in signature.strings.items() for word in allowed)
    yield from (f"`{word}` for `{' '.join(flags)}`" for word, flags in signature.shorthands.items())
    yield from (f"one scalar `{operand}` for all lanes" for operand in signature.broadcast)
    constant = rival.syntax.signatures[name].immediates
    yield from (f"a variable `{each}`" for each in constant if each in signature.operands.keys() - signature.immediates)
    yield from (f"the alias `{alias}`" for alias in signature.aliases)
    if attribute := model.syntax.attributes.get(name):
        yield from (f"`{word}` for the bits {bits}" for word, bits in attribute.words.items())


def _types(probe: Probe) -> str:
    """Those that the sample chose, and not those that the definition fixes."""
    signature, sample = probe.definition.signature, probe.sample
    patterns = zip(signature.operands.values(), sample.types, strict=True)
    chosen = [type_ for pattern, type_ in patterns if isinstance(pattern.element, str)] or sample.types
    first, *others = dict.fromkeys(map(str, (*chosen, sample.binding.result)))
    return (
        f"{first} to {others[-1]}"
        if signature.form == "cast" and others
        else ", ".join(dict.fromkeys(map(str, chosen)))
    )


def instruction_trials(name: str, models: Sequence[Model], budget: Budget) -> tuple[list[Trial], list[list[str]]]:
    """What both accept, and for each model the syntax that it alone accepts."""
    signatures = [model.syntax.signatures[name] for model in models]
    is_step = signatures[0].form == "attribute" and name not in models[0].syntax.attributes
    subject = models[0].of_form("call").name if is_step else name
    notable = _notable(name, models)
    trials: dict[Trial, None] = {}
    alone: list[list[str]] = []
    for model, other in (models, models[::-1]):
        predicates = other.syntax.signatures[subject].predicates
        known = set(_spellings(other, name, model))
        said = [each for each in _spellings(model, name, other) if each not in known]
        refused = []
        for probe in _probes(model, other, subject, notable):
            types, result = probe.sample.types, probe.sample.binding.result
            flags = tuple(flag for flag in probe.flags if flag in modelled_flags(other, subject, types, result))
            function = probe.using(list(probe.operands.values()), probe.operands, (FLAGS,) * bool(flags))
            widened = set(probe.flags).intersection(other.syntax.signatures[subject].flags).difference(flags)
            refused += [f"`{flag}` at {_types(probe)}" for flag in sorted(widened)]
            if _accepts(other, probe, function, budget):
                placed = _placements(probe, function, models)
                trials |= dict.fromkeys(Trial(each, _types(probe), flags) for each in placed)
            elif probe.predicate is None or probe.predicate in predicates:
                refused.append(f"some uses, such as `{next(instructions_of(function)).text}`")
        alone.append(said + refused[:1])
    return list(trials), alone


def _placements(probe: Probe, function: Function, models: Sequence[Model]) -> Iterator[Function]:
    """The use itself, and the same in each other setting that its definition can tell apart."""
    name = probe.definition.name
    yield function
    if probe.attribute and not probe.definition.yields and any(model.mentions(name, "on_\\w+") for model in models):
        use = next(instructions_of(function))
        (operand,) = use.operands
        assert isinstance(operand, Local)
        for opcode, callee in _carriers(operand.type, models):
            for call in _calls_with(probe.attribute, use, opcode, callee):
                yield probe.function([operand], [call])


def _carriers(type_: Type, models: Sequence[Model]) -> Iterator[tuple[str, str]]:
    """An opaque callee, and the first intrinsic that takes and gives this type, and that both define alike."""
    model = models[0]
    yield model.of_form("call").name, "@f"
    for name in model.with_form("intrinsic"):
        if is_written_alike(name, models[0], models[-1]) and not model.definition(name).requires:
            try:
                bind(model.syntax.signatures[name], (type_,), type_)
            except InputError:
                continue
            yield name, f"@{name}"
            return


def _calls_with(attribute: Attribute, use: Instruction, opcode: str, callee: str) -> Iterator[Instruction]:
    spelled = use.text.rpartition(" with ")[2]
    type_, operand = use.type, use.operands[0]
    assert isinstance(operand, Local)
    text = f"{use.name} = call {spelled} {type_} {callee}({type_} {operand.name})"
    yield replace(use, opcode=opcode, call=Call(callee, ((),)), text=text)
    text = f"{use.name} = call {type_} {callee}({type_} {spelled} {operand.name})"
    yield replace(use, opcode=opcode, call=Call(callee, ((attribute,),)), attributes=(), text=text)


def _read(model: Model, *lines: str, context: Sequence[str] = ()) -> Function:
    return read_function(Snippet("", "trial", tuple(enumerate(lines)), tuple(enumerate(context))), model.syntax)


def value_trials(model: Model) -> list[Trial]:
    """Functions that only return a value, which the options alone give a meaning."""
    returned = [("", "i8", "undef"), ("<2 x i8> %x", "<2 x i8>", "%x")]
    return [
        Trial(_read(model, f"define {type_} @trial({parameters}) {{", f"ret {type_} {value}", "}"), type_)
        for parameters, type_, value in returned
    ]


def ending_trials(models: Sequence[Model]) -> Iterator[Trial]:
    """A return, and a call that is or is not observed, with each function attribute on the caller or on the callee."""
    asked = dict.fromkeys(
        name for model in models for entry in ("ending", "options") for name in model.literals(entry, str)
    )
    plain = _read(models[0], "define void @trial() {", "ret void", "}")
    calling = [
        _read(
            models[0],
            "define void @trial() {",
            f"call void @f(){memory}",
            "ret void",
            "}",
            context=["declare void @f()"],
        )
        for memory in ("", " memory(none)")
    ]
    for attributes in ((), *((Attribute(name),) for name in asked)):
        for function in (plain, *calling):
            yield Trial(replace(function, attributes=attributes), "void")
        for function in calling if attributes else ():
            (block,) = function.blocks
            call, end = block.instructions
            assert call.call
            site = replace(call.call, function_attributes=(*call.call.function_attributes, *attributes))
            call = replace(call, call=site, text=f"{call.text} {attributes[0].name}")
            yield Trial(replace(function, blocks=(replace(block, instructions=(call, end)),)), "void")
