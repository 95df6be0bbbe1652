"""A generic property at each of its concrete types and words."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace

from speccheck import limits
from speccheck.errors import InputError, Place, nearest
from speccheck.ir.function import Attribute, Function, Parameter
from speccheck.ir.pair import Line, Snippet
from speccheck.ir.reader import read_fragment, read_function, read_type
from speccheck.ir.syntax import Syntax
from speccheck.ir.types import FLOAT_TYPES, I1, FloatType, IntType, ScalarType, Type, VectorType
from speccheck.ir.vocabulary import RETURNED
from speccheck.model.catalogue.property import Property
from speccheck.model.semantics.formats import is_newer
from speccheck.model.semantics.type_sets import type_sets
from speccheck.model.yamlfile import Node, Text, texts_of
from speccheck.record import record

EVERY_INT = "every_int"
_WORD = re.compile(r"\$\{(\w+)\}|\$(\w+)")
_DERIVED = re.compile(r"(bool|bits|wider|element)\((\w+)\)")


@record
class Instance:
    types: Mapping[str, Type]
    words: Mapping[str, str]
    label: str
    syntax: Syntax = field(compare=False, repr=False)
    """For the types that the semantics declare."""

    def fill(self, text: str) -> str:
        """With `$T` and the words of `each` written out. Constants and flags keep their `$`."""
        text = _WORD.sub(lambda found: self.words.get(found[1] or found[2], found[0]), text)
        return _WORD.sub(lambda found: str(self.types.get(found[1] or found[2], found[0])), text)

    def lines(self, lines: Sequence[Line]) -> list[Line]:
        return [(number, self.fill(text)) for number, text in lines]

    def spelled(self, text: Text) -> str:
        """Outside IR, a type's name needs no `$`."""
        return re.sub(r"\b[A-Za-z_]\w*", lambda word: str(self.types.get(word[0], word[0])), self.fill(text.value))

    def type_of(self, text: Text) -> Type:
        try:
            return read_type(self.spelled(text), self.syntax)
        except InputError as error:
            hint = nearest(text.value, [*self.types, *type_sets(), *FLOAT_TYPES])
            raise type(error)(f"`{text.value}` is no type here{hint}", text.place) from None


def _derive(how: str, type_: Type, text: Text) -> Type:
    element = type_.element if isinstance(type_, VectorType) else type_
    if not isinstance(element, IntType | FloatType):
        raise InputError(f"{how}(...) needs a scalar or a vector, not {type_}", text.place)
    new: ScalarType = {"bool": I1, "bits": IntType(element.width)}.get(how, element)
    if how == "wider":
        floats = [each for each in FLOAT_TYPES.values() if each.width == 2 * element.width]
        if isinstance(element, FloatType) and not floats:
            raise InputError(f"no float type is wider than {element}", text.place)
        new = floats[0] if isinstance(element, FloatType) else IntType(2 * element.width)
    return replace(type_, element=new) if isinstance(type_, VectorType) and how != "element" else new


def _choices(node: Node, name: str, earlier: Sequence[str]) -> list[Text]:
    """A set that is newer than stored properties does not hide a type variable of the same name."""
    choices: list[Text] = []
    for text in texts_of(node, f"`{name}`"):
        is_own = text.value in earlier and is_newer("types", text.value, 1)
        choices += (text,) if is_own else type_sets().get(text.value, (text,))
    if not choices:
        raise InputError(f"`{name}` has no types", node.place)
    return choices


def every_width_variables(prop: Property) -> list[str]:
    """The type variables that stand for all integer widths."""
    found = []
    for name, node in prop.types.items():
        written = [text.value for text in texts_of(node, f"`{name}`")]
        if EVERY_INT in written:
            if len(written) > 1 or prop.kind == "example":
                raise InputError(f"`{EVERY_INT}` stands alone, in a rewrite or a fact", node.place)
            found.append(name)
    return found


def instances(prop: Property, syntax: Syntax, widths: Sequence[int] = ()) -> Iterator[Instance]:
    """In the order written, so the narrowest first. `where` is not applied.

    `every_int` stands for the `widths`, or with none for the few types that its set lists.
    """
    choices = {name: _choices(node, name, list(prop.types)[:at]) for at, (name, node) in enumerate(prop.types.items())}
    every = every_width_variables(prop)
    choices |= {name: [Text(f"i{width}", prop.types[name].span) for width in widths] for name in every if widths}
    if math.prod(map(len, choices.values())) * len(prop.rows) > limits.PROPERTY_INSTANCES:
        raise InputError(f"more than {limits.PROPERTY_INSTANCES} instances, which is the limit", prop.place)
    partial = [Instance({}, {}, "", syntax)]
    for name, texts in choices.items():
        partial = [
            _extended(each, name, text, is_choice=len(texts) > 1 or name in every or not each.label)
            for each in partial
            for text in texts
        ]
    for each in partial:
        for row in prop.rows:
            yield Instance(each.types, row, ", ".join(filter(None, (each.label, *row.values()))), syntax)


def _extended(instance: Instance, name: str, text: Text, *, is_choice: bool) -> Instance:
    derived = _DERIVED.fullmatch(text.value.replace(" ", ""))
    type_ = (
        _derive(derived[1], instance.type_of(replace(text, value=derived[2])), text)
        if derived
        else instance.type_of(text)
    )
    label = ", ".join(filter(None, (instance.label, str(type_)))) if is_choice else instance.label
    return Instance({**instance.types, name: type_}, {}, label, instance.syntax)


def header(prop: Property, instance: Instance, syntax: Syntax) -> tuple[tuple[Parameter, ...], tuple[Attribute, ...]]:
    """Inputs may carry attributes, so they are read as LLVM reads a function's parameters."""
    first = prop.place.line or 1
    lines = [(first, "define void @property(")]
    for number, (name, text) in enumerate(prop.inputs.items()):
        spelling, *attributes = re.split(r"\s+(?=[a-z]\w*(?:\(|\s|$))(?![^<\[{]*[>\]}])", text.value)
        type_ = instance.type_of(replace(text, value=spelling))
        if RETURNED in attributes:
            lines[0] = (first, f"define {type_} @property(")
        lines.append((text.place.line or 1, f"{', ' * bool(number)}{instance.spelled(text)} %{name}"))
    # On one line, as in IR: only there does the reader take an unknown word for an attribute.
    row = next((text.place.line for text in prop.attributes if text.place.line), first)
    spelled = " ".join(instance.fill(text.value) for text in prop.attributes)
    lines += [(row, f") {spelled} {{"), (first, "unreachable"), (first, "}")]
    function = read_function(Snippet(prop.place.file or "", "property", tuple(lines)), syntax)
    return function.parameters, function.attributes


def functions(prop: Property, instance: Instance, syntax: Syntax) -> list[Function]:
    """The source, then the target if there is one."""
    parameters, attributes = header(prop, instance, syntax)
    file = prop.place.file or ""
    try:
        read = [
            replace(
                read_fragment(instance.lines(lines), file, syntax, parameters=parameters, symbols=True),
                attributes=attributes,
                name=name,
            )
            for name, lines in (("source", prop.source), ("target", prop.target))
            if lines
        ]
    except InputError as error:
        own = (*prop.types, *instance.words, *prop.constants, *prop.computed, *prop.flags)
        if bare := [name for name in own if f"`{name}`" in error.message]:
            raise InputError(f"in IR, `{bare[0]}` is written `${bare[0]}`", error.place) from None
        raise
    if read[0].type != read[-1].type:
        place = Place(prop.place.file, prop.target[-1][0], text=prop.target[-1][1])
        raise InputError(f"the source yields {read[0].type} and the target {read[-1].type}", place)
    return read
