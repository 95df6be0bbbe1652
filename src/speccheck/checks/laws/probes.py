"""Small functions around one use of a definition, at sample types: what the laws are checked on."""

from __future__ import annotations

import ast
import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from speccheck.checks.laws.operands import FLAGS as FLAGS
from speccheck.checks.laws.sizes import notable_sizes, samples_at, with_notable_immediates
from speccheck.ir.function import (
    Aggregate,
    Attribute,
    Bits,
    Block,
    Call,
    Function,
    Instruction,
    Local,
    Operand,
    Parameter,
    Poison,
)
from speccheck.ir.layout import Layout
from speccheck.ir.printer import format_operand
from speccheck.ir.syntax import SCALAR, Count
from speccheck.ir.types import (
    FLOAT_TYPES,
    I1,
    VOID,
    ArrayType,
    FloatType,
    IntType,
    Type,
    is_scalable,
    lane_types,
    members,
)
from speccheck.model.catalogue.column import baseline_model
from speccheck.model.semantics.about_memory import is_about_memory, is_made_of_accesses
from speccheck.model.semantics.definition import Definition
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.reads import memoised
from speccheck.model.semantics.typecheck import Immediates, Pools, Sample, attribute_samples, sample_type, samples
from speccheck.record import record

_I4, _I8, _I16, _I32, _I64 = map(IntType, (4, 8, 16, 32, 64))
_HALF = FLOAT_TYPES["half"]
SMALL: Pools = {
    "int": (_I4, _I8, I1, _I16, _I32, _I64),
    "float": (_HALF, FLOAT_TYPES["float"], FLOAT_TYPES["double"]),
    "scalar": (_I8, _HALF, _I16),
    "any": (_I4, _HALF),
    "whole": (_I4, _I16),
    "lanes": (Count(2), Count(4), Count(3), Count(8), Count(6)),
    "lanes_or_scalar": (SCALAR, Count(2)),
}
_SHORT: Pools = {**SMALL, "lanes": (Count(2), Count(1))}
_MOST_SAMPLES = 6
_MOST_IMMEDIATES = 3
_MOST_TRIED = 400


@record
class Probe:
    """One use of a definition, with everything chosen but its flags and its operands' values."""

    model: Model
    definition: Definition
    sample: Sample
    immediates: Immediates
    predicate: str | None
    attribute: Attribute | None
    """For the definition of an attribute: the attribute itself, with sample arguments."""
    function_attributes: tuple[Attribute, ...]
    big_endian: bool = False
    strings: tuple[str, ...] = ()
    undef: bool = True
    """Whether its operands may be undef."""
    indices: tuple[IntType, ...] = (_I8,)
    """For an address computation: the type of each index."""

    @property
    def _indices(self) -> dict[str, Type]:
        is_address = self.definition.signature.form == "address"
        return {f"index{n or ''}": type_ for n, type_ in enumerate(self.indices) if is_address}

    @property
    def label(self) -> str:
        types = [type_ for name, type_ in self._typed.items() if name not in self.immediates]
        if self.definition.signature.form == "cast" or not types:
            types.append(self.sample.binding.result)
        words = [*map(str, dict.fromkeys(types)), self.predicate, *self.strings]
        words += [f"{name} {format_operand(self._immediate(name))}" for name in self.immediates]
        words += [spelled_attribute(each) for each in (self.attribute, *self.function_attributes) if each]
        words += ["big-endian"] * self.big_endian
        return ", ".join(filter(None, words))

    @property
    def _typed(self) -> dict[str, Type]:
        return dict(zip(self.definition.signature.operands, self.sample.types, strict=True))

    @property
    def operands(self) -> dict[str, Local]:
        """The operands that are not immediates, each as a parameter of the same name."""
        typed = self._typed | ({"argument": self.sample.types[0]} if self.definition.yields else {})
        typed |= self._indices
        return {name: Local(type_, f"%{name}") for name, type_ in typed.items() if name not in self.immediates}

    @property
    def flags(self) -> tuple[str, ...]:
        """The flags that are allowed at these types, less those that are only approximated."""
        unmodelled = unmodelled_flags(self.model, self.definition.name)
        return tuple(flag for flag in self.sample.flags if flag not in unmodelled)

    def _immediate(self, name: str) -> Operand:
        type_ = self._typed[name]
        lanes = [
            Poison(lane) if value is None else Bits(lane, value)
            for lane, value in zip(lane_types(type_), self.immediates[name], strict=True)
        ]
        return lanes[0] if lanes[0].type == type_ else Aggregate(type_, tuple(lanes))

    def instruction(self, operands: Mapping[str, Operand], flags: Sequence[str], name: str = "%r") -> Instruction:
        signature, result = self.definition.signature, self.sample.binding.result
        given = tuple(operands.get(each) or self._immediate(each) for each in signature.operands)
        given += tuple(operands[each] for each in self._indices)
        element: Type = ArrayType(1, _I16) if self.indices[1:] else _I16
        typed = ", ".join(f"{each.type} {format_operand(each)}" for each in given)
        typed += "".join(f', metadata !"{each}"' for each in self.strings)
        opcode, call = signature.name, None
        words = " ".join(filter(None, (*flags, self.predicate)))
        match signature.form:
            case "intrinsic" | "call":
                call = Call(
                    f"@{opcode if signature.form == 'intrinsic' else 'f'}", ((),) * len(given), strings=self.strings
                )
                text = f"call {words} {result} {call.callee}({typed})"
            case "binary":
                text = f"{opcode} {words} {given[0].type} {', '.join(map(format_operand, given))}"
            case "phi":
                text = f"{opcode} {words} {result} [ {format_operand(given[0])}, %entry ]"
            case "load" | "result_first":
                text = f"{opcode} {words} {result}, {typed}"
            case "address" | "alloca":
                text = f"{opcode} {words} {element}, {typed}"
            case "attribute":
                assert self.attribute
                text = f"{typed} with {spelled_attribute(self.attribute)}"
            case form:
                text = f"{opcode} {words} {typed}" + {"cast": f" to {result}", "indexed": ", 0"}.get(form, "")
        is_named = result != VOID and signature.form not in ("br", "switch", "ret")
        return Instruction(
            opcode,
            result,
            given,
            name if is_named else None,
            tuple(flags),
            self.predicate,
            indices=(0,) * (signature.form == "indexed"),
            labels=("%entry",) * (signature.form == "phi"),
            attributes=(self.attribute,) if self.attribute else (),
            call=call,
            element_type=element if signature.form in ("address", "alloca") else None,
            align=2 if signature.form in ("load", "store", "alloca") else None,
            text=f"{name} = " * is_named + " ".join(text.split()),
        )

    def function(
        self, parameters: Sequence[Local], instructions: Sequence[Instruction], result: Operand | None = None
    ) -> Function:
        """It returns `result`, or else the last instruction's value, or for a branch the way that it takes."""
        last, form = instructions[-1], self.definition.signature.form
        if form in ("br", "switch"):
            return self._branching(parameters, last)
        if form in ("ret", "unreachable"):
            return self._of(parameters, last.type, [Block("%entry", tuple(instructions))])
        result = result or (Local(last.type, last.name) if last.name else None)
        blocks = [Block("%join" if form == "phi" else "%entry", (*instructions, self._returning(result)))]
        if form == "phi":
            jump = Instruction(self.model.of_form("br").name, VOID, labels=("%join",), text="br label %join")
            blocks.insert(0, Block("%entry", (jump,)))
        return self._of(parameters, result.type if result else VOID, blocks)

    def using(
        self,
        parameters: Sequence[Local],
        operands: Mapping[str, Local],
        flags: Sequence[str] = (FLAGS,),
    ) -> Function:
        """The function that uses the definition once."""
        if not self.definition.yields:
            return self.function(parameters, [self.instruction(operands, flags)])
        # An attribute that ties the result to an argument stands on that argument.
        assert self.attribute
        function = self.unchanged(parameters, operands)
        tied = [
            replace(each, attributes=(self.attribute,)) if each.name == operands["argument"].name else each
            for each in function.parameters
        ]
        return replace(function, parameters=tuple(tied))

    def unchanged(self, parameters: Sequence[Local], operands: Mapping[str, Local]) -> Function:
        """The function that returns the first operand."""
        value = next(iter(operands.values()))
        return self._of(parameters, value.type, [Block("%entry", (self._returning(value),))])

    def _branching(self, parameters: Sequence[Local], branch: Instruction) -> Function:
        (tested,) = lane_types(branch.operands[0].type)
        is_switch = self.definition.signature.form == "switch"
        cases = [Bits(tested, value) for value in range(min(2, tested.width))] if is_switch else []
        labels = tuple(f"%way{number}" for number in range(1 + len(cases) if is_switch else 2))
        branch = replace(
            branch, type=VOID, operands=(*branch.operands, *cases), labels=labels, text=f"{branch.text}, ..."
        )
        ways = [Block(label, (self._returning(Bits(_I8, number)),)) for number, label in enumerate(labels)]
        return self._of(parameters, _I8, [Block("%entry", (branch,)), *ways])

    def _returning(self, value: Operand | None) -> Instruction:
        name = self.model.of_form("ret").name
        text = f"{name} {value.type} {format_operand(value)}" if value else f"{name} void"
        return Instruction(name, VOID, (value,) if value else (), text=text)

    def _of(self, parameters: Sequence[Local], type_: Type, blocks: Sequence[Block]) -> Function:
        declared = tuple(Parameter(each.type, each.name) for each in parameters)
        attributes = (*self.function_attributes, *self._vscale_range())
        return Function("law", type_, declared, tuple(blocks), attributes=attributes, layout=Layout(self.big_endian))

    def _vscale_range(self) -> list[Attribute]:
        """Scalable types are tried at a `vscale` of 2. A definition that only reads `vscale` is tried from 1 to 16."""
        if any(map(is_scalable, (*self.sample.types, self.sample.binding.result))):
            return [Attribute("vscale_range", (2, 2))]
        return [Attribute("vscale_range", (1, 16))] * self.model.mentions(self.definition.name, "vscale")


@memoised
def unmodelled_flags(model: Model, name: str) -> list[str]:
    """The flags that cannot be solver booleans: those passed to `approximated`, and those that make it an event."""
    calls = [node for node in model.nodes(name) if isinstance(node, ast.Call) and _is_call(node, "approximated")]
    named = {node.id for call in calls for node in ast.walk(call.args[-1]) if isinstance(node, ast.Name)}
    named.update(
        word for each in model.expressions(name) if each.section == "effects" for word in each.expression.names()
    )
    return [flag for flag in model.syntax.signatures[name].flags if flag in named]


@memoised
def names_in(model: Model, name: str) -> frozenset[str]:
    """The values and functions that an entry mentions, itself or through what it uses."""
    return frozenset(node.id for node in model.nodes(name) if isinstance(node, ast.Name))


def _is_call(node: ast.AST, *names: str) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in names and bool(node.args)


def spelled_attribute(attribute: Attribute) -> str:
    if attribute.parts:
        return f"{attribute.name}({'|'.join(dict.fromkeys(value for _, value in attribute.parts))})"
    if attribute.text is not None:
        return f'"{attribute.name}"="{attribute.text}"'
    return attribute.name + (f"({', '.join(map(str, attribute.numbers))})" if attribute.numbers else "")


def _traits(bound: Mapping[str, Type | Count]) -> set[object]:
    """What tells samples apart for a law: each type's kind, whether it has one bit, and which of two is wider."""

    def size(value: Type | Count) -> int:
        return value.count if isinstance(value, Count) else sum(lane.width for lane in lane_types(value))

    traits: set[object] = {(name, type(value), size(value) == 1) for name, value in bound.items()}
    for (a, x), (b, y) in itertools.combinations(bound.items(), 2):
        if type(x) is type(y) and not members(x if not isinstance(x, Count) else I1):
            traits.add((a, b, size(x) < size(y), size(x) > size(y)))
    return traits | {None}


@memoised
def law_samples(model: Model, definition: Definition, shape: Count) -> list[Sample]:
    """`few_samples`, and samples at the sizes and immediates that a wording's edits compare with."""
    name, baseline = definition.name, baseline_model()
    # A vector of accesses takes seconds at each size, and `load` and `store` are tried at them all.
    sizes = [] if is_made_of_accesses(model, name) else notable_sizes(name, model, baseline)
    notable = list(samples_at(model, name, sizes, SMALL, shape))
    if definition.signature.float_flags and not few_samples(model, definition, shape):
        notable += samples_at(model, name, sizes, {**SMALL, "scalar": (_HALF,)}, shape)
    distinct = {(each.types, each.binding.result): each for each in (*few_samples(model, definition, shape), *notable)}
    return [with_notable_immediates(each, _MOST_IMMEDIATES, name, model, baseline) for each in distinct.values()]


def few_samples(model: Model, definition: Definition, shape: Count = SCALAR) -> list[Sample]:
    """The narrowest sample, and then each that has a trait which none before it had."""
    return _few_samples(model.owner(definition.name), definition, shape)


@memoised
def _few_samples(model: Model, definition: Definition, shape: Count) -> list[Sample]:
    chosen, seen = [], set[object]()
    # What is about memory is slow to check, and hardly hangs on the widths.
    most = 1 if is_about_memory(model, definition.name) else _MOST_SAMPLES
    # Three lengths have too many combinations, and most of those that fit are large.
    has_three = list(definition.signature.variables.values()).count("lanes") > 2
    for pools in (_SHORT, SMALL) if has_three else (SMALL,):
        found = samples(model, definition, pools, shape, lambda bound: not _traits(bound) <= seen)
        for sample in itertools.islice(found, most):
            chosen.append(sample)
            seen.update(_traits(sample.binding.variables))
        if chosen:
            break
    return chosen


def many_samples(model: Model, definition: Definition) -> Iterator[Sample]:
    """Samples for a search that stops at its first find: scalars, then vectors, then scalable vectors."""
    scalable = Count(2, scalable=True)
    early = (Count(2), scalable) if model.mentions(definition.name, "is_scalable") else ()
    written = [name for name in model.named("type") if model.syntax.types[name].spelling not in ("none", "pointer")]
    pools = {
        **SMALL,
        "int": (*SMALL["int"], IntType(3), IntType(128)),
        "float": tuple(dict.fromkeys((*SMALL["float"], *FLOAT_TYPES.values()))),
        "any": (*SMALL["any"], *(sample_type(model, name) for name in written)),
        "lanes": tuple(dict.fromkeys((*early, *SMALL["lanes"], scalable, Count(1)))),
        "lanes_or_scalar": (*SMALL["lanes_or_scalar"], scalable),
    }
    for shape in (SCALAR, Count(4), scalable) if definition.signature.lifted else (SCALAR,):
        yield from itertools.islice(samples(model, definition, pools, shape), _MOST_TRIED)
    yield from samples_at(model, definition.name, notable_sizes(definition.name, model, baseline_model()), SMALL)


def probes(model: Model, definition: Definition, sample: Sample, rivals: Sequence[Model] = ()) -> Iterator[Probe]:
    """A probe for each predicate, immediate, function attribute and byte order that it or the `rivals` ask about."""
    choices = itertools.product(
        sample.immediates,
        definition.signature.predicates or (None,),
        _own_attributes(model, definition, sample),
        attribute_samples(definition.name, model, *rivals),
        (False, True) if any(each.mentions(definition.name, "big_endian") for each in (model, *rivals)) else (False,),
        sample.strings,
    )
    return (Probe(model, definition, sample, *choice) for choice in choices)


def _own_attributes(model: Model, definition: Definition, sample: Sample) -> Sequence[Attribute | None]:
    syntax = model.syntax.attributes.get(definition.name)
    if syntax is None:
        return [None]
    lane = lane_types(sample.types[0])[0]
    masks = list(syntax.words.values())
    arguments: Mapping[str, Sequence[tuple[int, ...]]] = {
        "range": [(1, 0)] if lane.width == 1 else [(1, 3), (3, 1)],
        "classes": [(mask,) for mask in (masks if isinstance(lane, FloatType) else masks[:1])],
        "integer": [(number,) for number in dict.fromkeys((2, 1, 0, *model.literals(definition.name, int)))],
        **dict.fromkeys(("bytes", "alignment"), ((2,),)),
        "offsets": [(0, 2)],
    }
    type_ = _I16 if syntax.argument == "type" else None
    parts = (("other", "none"), ("ret", "none")) if syntax.argument == "captures" else ()
    return [Attribute(definition.name, each, None, type_, parts) for each in arguments.get(syntax.argument, [()])]
