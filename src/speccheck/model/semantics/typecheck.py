"""Type-check definitions by elaborating them at sample types, with every flag and operand unknown."""

from __future__ import annotations

import ast
import itertools
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from speccheck.errors import InputError, Unsupported
from speccheck.ir.declared import instantiate
from speccheck.ir.function import Attribute
from speccheck.ir.layout import DEFAULT_LAYOUT
from speccheck.ir.parse.structured import denormal_samples
from speccheck.ir.syntax import SCALAR, Binding, Count, Pattern, bind, takes_float_flags
from speccheck.ir.types import FLOAT_TYPES, I1, IntType, ScalarType, StructType, Type, VectorType, lane_types
from speccheck.model.language.builtins.memory import NeedsMemory
from speccheck.model.language.expression import callee
from speccheck.model.language.scope import Context, FreeKind, Scope
from speccheck.model.language.values import Scalar, Value
from speccheck.model.semantics.definition import ENDING_NAMES, PLACES, Clause, Definition
from speccheck.model.semantics.derivation import origins
from speccheck.model.semantics.effect import Use, effect, holds, raised, requirements, runs_forever, unmet
from speccheck.model.semantics.model import PLUMBING, Model
from speccheck.model.semantics.schema import NO_WRITE
from speccheck.model.yamlfile import texts_of
from speccheck.record import record
from speccheck.term.node import FALSE, OUTER, TRUE, Term, Variable, const, variable

_HALF, _FLOAT = FLOAT_TYPES["half"], FLOAT_TYPES["float"]
_I8, _I16, _I32, _I64 = map(IntType, (8, 16, 32, 64))
Pools = Mapping[str, Sequence[Any]]
POOLS: Pools = {
    "int": (_I8, _I16, _I32, _I64, I1),
    "float": (_HALF, _FLOAT, FLOAT_TYPES["double"]),
    "scalar": (_I8, _HALF, _I16),
    "any": (_I8, _HALF),
    "whole": (_I8, VectorType(2, _I8)),
    "lanes": tuple(map(Count, (2, 4, 1, 3, 8, 5, 6, 7))),
    "lanes_or_scalar": (SCALAR, Count(2)),
}
_FIELDS = StructType((_I8, _HALF))
_CHECKED = 2
_MOST_IMMEDIATES = 64
_MOST_COMBINATIONS = 32

Immediates = Mapping[str, tuple[int | None, ...]]
"""The lanes of each immediate operand. `None` is a poison lane."""


@record
class Sample:
    """Types at which a definition may be used."""

    binding: Binding
    types: tuple[Type, ...]
    flags: tuple[str, ...]
    """Those that are allowed at these types."""
    immediates: tuple[Immediates, ...] = ({},)
    """Some values that the immediate operands may have here: zeros first, if those are allowed."""
    strings: tuple[tuple[str, ...], ...] = ((),)
    """Some choices of the metadata operands, which together use each string that is allowed here."""


class BlankHost:
    """Gives a new variable for whatever is asked of it."""

    big_endian = False

    def __init__(self, vscale: int = 1) -> None:
        self.vscale = vscale

    def asked_vscale(self) -> int:
        return self.vscale

    def free(self, kind: FreeKind, type_: ScalarType, name: str, family: int) -> Term:
        return blank(type_.width)

    def differs(self, x: Scalar) -> Term:
        return blank(1)

    def may_be(self, x: Scalar, bits: Term) -> Term:
        return blank(1)

    def unknown(self, name: str, type_: ScalarType, args: Sequence[Term]) -> Term:
        return blank(type_.width)

    def approximate(self, x: Scalar, flag: str, when: Term, scope: Scope) -> Term:
        return x.bits


def blank(width: int) -> Term:
    return variable(width, OUTER, Variable("blank"))


def blank_lanes(type_: Type, vscale: int = 1) -> list[Scalar]:
    return [Scalar(lane, blank(lane.width), blank(1)) for lane in lane_types(type_, vscale)]


def _operands(
    definition: Definition, types: Sequence[Type], immediates: Immediates, blanks: Sequence[list[Scalar]] = ()
) -> list[list[Scalar]]:
    blanks = blanks or [blank_lanes(type_) for type_ in types]
    return [
        [
            Scalar(lane, const(lane.width, value or 0), TRUE if value is None else FALSE)
            for lane, value in zip(lane_types(type_), immediates[name], strict=True)
        ]
        if name in immediates
        else lanes
        for name, type_, lanes in zip(definition.signature.operands, types, blanks, strict=True)
    ]


def _immediates(model: Model, definition: Definition, types: Sequence[Type]) -> Iterator[Immediates]:
    """Small numbers, then those around the widths and around the numbers that the definition mentions."""
    signature = definition.signature
    if not signature.immediates:
        yield {}
        return
    notable = {lane.width for type_ in types for lane in lane_types(type_)} | set(model.literals(definition.name, int))
    numbers = [0, 1, 3, 2, *(number + step for number in sorted(notable) for step in (0, -1, 1)), -1]
    choices: dict[str, list[tuple[int | None, ...]]] = {}
    for name, type_ in zip(signature.operands, types, strict=True):
        if name in signature.immediates:
            lanes = lane_types(type_)
            values: list[tuple[int | None, ...]] = [tuple(n % (1 << lane.width) for lane in lanes) for n in numbers]
            if len(lanes) > 1:
                spread = tuple((3 * index + 1) % 5 % (1 << lane.width) for index, lane in enumerate(lanes))
                values[1:1] = [(None, *values[1][1:]), spread, (*values[1][1:], 2 % (1 << lanes[0].width))]
            choices[name] = list(dict.fromkeys(values))
    # A product that is cut short would vary only the last of several.
    zeros = {name: each[0] for name, each in choices.items()}
    alone = [tuple((zeros | {name: value}).values()) for name in choices for value in choices[name][:_MOST_IMMEDIATES]]
    alike = zip(*(each[:4] for each in choices.values()), strict=False)
    small = itertools.islice(itertools.product(*(each[:4] for each in choices.values())), _MOST_IMMEDIATES)
    together = itertools.islice(itertools.product(*choices.values()), _MOST_IMMEDIATES * (len(choices) < 3))
    for choice in dict.fromkeys((*alone, *alike, *together, *small)):
        yield dict(zip(choices, choice, strict=True))


def sample_type(model: Model, name: str) -> ScalarType:
    """Of a declared type: in address space 0, and with 8 for the number in its name."""
    return instantiate(model.syntax.types[name], DEFAULT_LAYOUT, number=8)


def _pool(model: Model, kind: str, pools: Pools) -> list[Any]:
    if kind == "whole":
        written = [name for name in model.named("type") if model.syntax.types[name].spelling != "none"]
        return [*pools.get(kind, (_I8,)), *(sample_type(model, name) for name in written)]
    alternatives = [
        pools.get(word, (_I8,)) if word in POOLS else (sample_type(model, word),) for word in kind.split(" or ")
    ]
    return [type_ for each in alternatives for type_ in each]


def samples(
    model: Model,
    definition: Definition,
    pools: Pools = POOLS,
    shape: Count = SCALAR,
    wanted: Callable[[Mapping[str, Type | Count]], bool] = lambda _: True,
) -> Iterator[Sample]:
    """Every choice from the pools that the definition accepts. A lifted one is lifted over `shape`.

    `wanted` sees the type variables of each choice first, since trying its immediates is slow.
    """
    signature = definition.signature
    if signature.form == "indexed":
        types: tuple[Type, ...] = (_FIELDS, _I8)[: len(signature.operands)]
        yield Sample(bind(signature, types, _FIELDS if types[1:] else _I8), types, signature.flags)
        return
    # One that is supported only under some function attribute is sampled with it.
    asks = any("has_attribute" in clause.expression.names() for clause in definition.requires)
    context = Context(BlankHost(), model.function, attribute_samples(definition.name, model)[-1] if asks else ())
    for choice in itertools.product(*(_pool(model, kind, pools) for kind in signature.variables.values())):
        bound = dict(zip(signature.variables, choice, strict=True))
        if not wanted(bound):
            continue
        lifted = Count(2) if signature.vectors_only and shape == SCALAR else shape if signature.lifted else SCALAR
        types = tuple(
            _instance(pattern, bound, SCALAR if name in (*signature.immediates, *signature.scalars) else lifted)
            for name, pattern in signature.operands.items()
        )
        fields = [_instance(pattern, bound, lifted) for pattern in signature.result]
        binding = bind(signature, types, StructType(tuple(fields)) if fields[1:] else fields[0] if fields else None)
        use = Use(definition, binding, types)
        if not (strings := _strings(model, use, context)):
            continue
        use = replace(use, strings=strings[0])
        blanks = [blank_lanes(type_) for type_ in types] if definition.requires else []
        allowed = tuple(
            immediates
            for immediates in _immediates(model, definition, types)
            if not definition.requires or _is_accepted(use, _operands(definition, types, immediates, blanks), context)
        )
        if allowed:
            is_float = takes_float_flags(binding.result, types, signature.form)
            flags = tuple(flag for flag in signature.flags if is_float or flag not in signature.float_flags)
            yield Sample(binding, types, flags, allowed, strings)


def _strings(model: Model, use: Use, context: Context) -> tuple[tuple[str, ...], ...]:
    definition, lists = use.definition, list(use.definition.signature.strings.values())
    if not lists:
        return ((),)
    operands = _operands(definition, use.types, next(_immediates(model, definition, use.types)))
    # Taking the lists in step uses every string in few choices. The rest make up for those that are refused.
    in_step = [tuple(each[n % len(each)] for each in lists) for n in range(max(map(len, lists)))]
    chosen, used = [], set[tuple[int, str]]()
    for choice in (*in_step, *itertools.islice(itertools.product(*lists), _MOST_IMMEDIATES)):
        if not used.issuperset(enumerate(choice)) and _is_accepted(replace(use, strings=choice), operands, context):
            chosen.append(choice)
            used.update(enumerate(choice))
    return tuple(chosen)


def _is_accepted(use: Use, operands: Sequence[Sequence[Scalar]], context: Context) -> bool:
    try:
        return unmet(use, operands, context) is None
    except Unsupported:
        return False


def attribute_samples(name: str, *models: Model) -> list[tuple[Attribute, ...]]:
    """Function attributes to try an entry with: none, each that it asks about in some model, pairs, then all.

    One whose value is read gets each value that it might be compared with, and one that is none of those.
    """
    asked: dict[Attribute, None] = {}
    nodes = [node for model in models if model.mentions(name, "(?:has_)?attribute") for node in model.nodes(name)]
    calls = [node for node in nodes if isinstance(node, ast.Call) and node.args]
    names = {call.args[0] for call in calls if callee(call) in ("attribute", "has_attribute")}
    strings = [node for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]
    labels: set[ast.AST] = {
        part for call in calls if callee(call) in ("unknown", "approximated", "shared") for part in call.args
    }
    # The modes of an attribute with parts are no values of any other attribute.
    asking = [_asking_for_parts(name, model) for model in models]
    shipped = [(model, part) for model, parts in zip(models, asking, strict=True) for part in parts - {name}]
    labels |= {node for model, part in shipped if not model.is_edited(part) for node in model.nodes(part)}
    texts = [str(node.value) for node in strings if node not in names and node not in labels]
    other = next(text for text in ("other" + "_" * n for n in itertools.count()) if text not in texts)
    for call in calls:
        match call:
            case ast.Call(ast.Name("has_attribute"), [ast.Constant(str(word))]) if word != "memory":
                asked[Attribute(word)] = None
            case ast.Call(ast.Name("attribute"), [ast.Constant(str(word))]):
                asked |= {Attribute(word, text=text): None for text in (*texts, other)}
    if any(parts != asking[0] or any(map(model.is_edited, parts)) for model, parts in zip(models, asking, strict=True)):
        asked |= dict.fromkeys(denormal_samples())
    pairs = [pair for pair in itertools.combinations(asked, 2) if pair[0].name != pair[1].name]
    by_name = [list(group) for _, group in itertools.groupby(sorted(asked, key=_name), _name)]
    everything = itertools.islice(itertools.product(*by_name), _MOST_COMBINATIONS)
    return list(dict.fromkeys([(), *((each,) for each in asked), *pairs[:_MOST_COMBINATIONS], *everything]))


def _asking_for_parts(name: str, model: Model) -> set[str]:
    """The entries through which it asks for a part of an attribute. An edit to those is tried in each denormal mode."""
    if name not in model.tree:
        return set()
    used = {part for part in model.uses(name) if model.kinds[part] in ("rule", "function")}
    own = {name} if "part_of_attribute" in model.text(name) else set()
    return own | {part for part in used if "denormal" in model.text(part) and model.mentions(part, "part_of_attribute")}


def _name(attribute: Attribute) -> str:
    return attribute.name


def _instance(pattern: Pattern, bound: Mapping[str, Any], shape: Count) -> Type:
    count = (
        shape
        if pattern.count is None
        else Count(pattern.count)
        if isinstance(pattern.count, int)
        else bound[pattern.count]
    )
    element = bound[pattern.element] if isinstance(pattern.element, str) else pattern.element
    return count.of(element) if isinstance(element, ScalarType) else cast(Type, element)


def form_names(types: Sequence[Type]) -> dict[str, Value]:
    """Sample values for the names that forms and attributes add."""
    lanes = blank_lanes(types[0])[:1] if types else []
    names: dict[str, Value] = {"offset": 0, "arguments": tuple(lanes), "call": blank_lanes(I1)[0]}
    names |= {"callee": "f", "label": "call 1 of f"}
    names |= dict.fromkeys(PLACES, False)
    names |= dict.fromkeys(("number", "align", "element_size", "type_size", "type_store_size", "type_alignment"), 1)
    names |= {"indices": tuple(blank_lanes(_I64)), "strides": (1,), "field_offsets": (0,)}
    return names | ({"ranges": ((lanes[0], lanes[0]),), "argument": lanes[0], "subject": lanes[0]} if lanes else {})


def _check_condition(clause: Clause, term: Term, definition: Definition) -> None:
    """It is asked of the IR as written, where no operand has a value and no flag is looked at."""
    if term.op != "const" or not clause.expression.names().isdisjoint(definition.signature.flags):
        raise clause.expression.error(
            f"`{clause.section}` sees only types and immediates: flags and values belong under `poison` or `ub`"
        )


def _check_opaque(model: Model, definition: Definition) -> None:
    """A word that no clause asks about would be a promise that nothing keeps."""
    known = sorted({*model.syntax.function_attributes.difference(PLUMBING), NO_WRITE})
    for text in texts_of(model.tree[definition.name].get("opaque"), "`opaque`"):
        if text.value not in known:
            raise InputError(f"`opaque` takes only these attributes: {', '.join(known)}", text.place)


def check_definition(model: Model, definition: Definition, *, briefly: bool = False) -> None:
    if definition.opaque is not None:
        _check_opaque(model, definition)
        return
    chosen = list(itertools.islice(samples(model, definition), _CHECKED))
    cases = itertools.product(chosen, attribute_samples(definition.name, model))
    for sample, present in itertools.islice(cases, 1 if briefly else None):
        choices = sample.strings[: 1 if briefly or sample is not chosen[0] else None]
        flags = {flag: blank(1) for flag in sample.flags}
        names = {key: value for key, value in form_names(sample.types).items() if key not in definition.body.lets}
        for predicate, strings in itertools.product(definition.signature.predicates or (None,), choices):
            use = Use(definition, sample.binding, sample.types, flags, predicate, names, strings)
            context = Context(BlankHost(), model.function, present)
            try:
                operands = _operands(definition, sample.types, sample.immediates[0])
                for clause, term in requirements(use, operands, context) if definition.requires else ():
                    _check_condition(clause, term, definition)
                effect(use, operands, context)
                if definition.forever:
                    runs_forever(use, operands, context)
                if definition.raises:
                    list(raised(use, operands, context))
                if definition.applies:
                    holds(definition.applies, definition.applies.run(Scope(context, names, definition.body.lets)))
            except NeedsMemory:
                # The rest needs a running function, so a fault there shows when its laws are checked.
                continue
            except RecursionError:
                message = f"the expressions, `let`s and functions of `{definition.name}` are together nested too deep"
                raise InputError(message, definition.place) from None
            except InputError as error:
                at = ", ".join(map(str, dict.fromkeys(sample.types)))
                raise InputError(f"{error.message} (in `{definition.name}`{at and ' at '}{at})", error.place) from None


def check_model(model: Model, entries: Collection[str] | None = None) -> None:
    """Check these entries and all that use them, or everything. Raises `InputError`."""
    compilers: Mapping[str, Callable[[str], object]] = {
        "rule": model.rule,
        "function": model.function,
        "hook": model.hook,
        "type": model.declared,
    }
    for name, kind in model.kinds.items():
        if entries is not None and name not in entries and model.uses(name).isdisjoint(entries):
            continue
        if kind in ("instruction", "attribute"):
            # An edit that a derived definition only inherits is checked in full on the plain one.
            plain, *derivations = origins(model.tree[name]) or [""]
            is_inherited = bool(plain) and entries is not None and {name, *derivations}.isdisjoint(entries)
            check_definition(model, model.definition(name), briefly=is_inherited)
        elif kind in compilers:
            compilers[kind](name)
        elif kind == "rewriting":
            _ = model.rewriting
    forms = {signature.form for signature in model.syntax.signatures.values()}
    for change in model.changes:
        if missing := {"call", "phi", "br", "switch", "ret", "unreachable"} - forms:
            raise InputError(f"`{change.wording}` leaves no definition of the form `{min(missing)}`")
    context = Context(BlankHost(), model.function)
    for clause in model.ending.bad:
        holds(
            clause, clause.run(Scope(context, {name: blank_lanes(I1)[0] for name in ENDING_NAMES}, model.ending.lets))
        )
    options = model.options
    for clause, type_ in itertools.product(
        (options.same_result, options.same_argument, options.harmless_call), POOLS["any"]
    ):
        holds(clause, clause.run(Scope(context, {side: blank_lanes(type_)[0] for side in ("source", "target")}, {})))
