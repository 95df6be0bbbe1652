"""Read the syntax of a definition from its YAML."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import get_args

from speccheck.errors import InputError, nearest
from speccheck.ir.syntax import AttributeSyntax, Form, Kind, Pattern, Signature
from speccheck.ir.types import FLOAT_TYPES, IntType
from speccheck.model.language.expression import is_type_name
from speccheck.model.semantics.schema import ARGUMENTS, LIFTED, Tree, kind_of
from speccheck.model.yamlfile import Fields, Node, Text, choice_of, fields_of, string_of, text_of, texts_of

_VECTOR = re.compile(r"<\s*(\w+)\s+x\s+(\w+)\s*>")
_NAME = re.compile(r"[A-Za-z_][\w.]*")
_COUNTS = ("lanes", "lanes_or_scalar")
_STRUCT = "only a result can be a struct, and it is written as a list of types: `result: [T, i1]`"


def is_true(node: Node | None, what: str) -> bool:
    return node is not None and bool(choice_of(node, what, ("true", "false")) == "true")


def identifier(text: Text, what: str) -> str:
    if not text.value.isidentifier() or not text.value.isascii() or is_type_name(text.value):
        raise InputError(
            f"`{text.value}` cannot name {what}: use letters, digits and `_`, and no type's name", text.place
        )
    return text.value


def words(entry: Fields, key: str) -> tuple[str, ...]:
    return tuple(text.value for text in texts_of(entry.get(key), f"`{key}`"))


def operand_names(entry: Fields, key: str, operands: Collection[str]) -> tuple[str, ...]:
    for text in texts_of(entry.get(key), f"`{key}`"):
        if text.value not in operands:
            raise InputError(f"there is no operand `{text.value}`{nearest(text.value, operands)}", text.place)
    return words(entry, key)


def _kind(text: Text, variable: str, tree: Tree) -> str:
    alternatives = text.value.split(" or ")
    if text.value in get_args(Kind) or all(
        each in ("int", "float") or (each in tree and kind_of(tree[each]) == "type") for each in alternatives
    ):
        return text.value
    declared = [name for name, entry in tree.items() if kind_of(entry) == "type"]
    return str(choice_of(text, f"the kind of `{variable}`", [*get_args(Kind), *declared]))


def _pattern(text: Text, variables: Mapping[str, str]) -> Pattern:
    vector = _VECTOR.fullmatch(text.value.strip())
    count, element = vector.groups() if vector else (None, text.value.strip())
    if element.startswith("{"):
        raise InputError(_STRUCT, text.place)
    if element.startswith("<"):
        raise InputError(
            "a vector is written `<N x T>` or `<4 x T>`. A variable of the kind `lanes` stands for scalable lengths "
            "too, and `requires` can relate two of them",
            text.place,
        )
    if not is_type_name(element) and variables.get(element, "lanes") in _COUNTS:
        known = [name for name, kind in variables.items() if kind not in _COUNTS]
        raise InputError(f"`{element}` is no type, nor one declared in `types`{nearest(element, known)}", text.place)
    if count and not count.isdigit() and variables.get(count) not in _COUNTS:
        raise InputError(f"`{count}` must be declared in `types` as `lanes`", text.place)
    scalar = element if element in variables else FLOAT_TYPES.get(element) or IntType(int(element[1:]))
    return Pattern(scalar, int(count) if count and count.isdigit() else count)


def _usual_form(name: str, operands: list[Pattern], result: tuple[Pattern, ...]) -> Form:
    if name.startswith("llvm."):
        return "intrinsic"
    if len(operands) == 2 and operands[0] == operands[1]:
        return "binary"
    return "cast" if len(operands) == 1 and result and result[0] != operands[0] else "typed"


def _result(entry: Fields, variables: Mapping[str, str], operands: Mapping[str, Pattern]) -> tuple[Pattern, ...]:
    node = entry.get("result")
    if isinstance(node, Fields):
        raise InputError(_STRUCT, node.place)
    result = tuple(_pattern(text, variables) for text in texts_of(node, "`result`") if text.value != "void")
    if kind_of(entry) != "attribute":
        return result
    if node and result != tuple(operands.values()):
        raise InputError("an attribute's result has the type of its operand", node.place)
    return tuple(operands.values())


def _strings(entry: Fields, form: Form, predicates: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    """The metadata operands, each with the strings that it may be."""
    written, strings = fields_of(entry.get("strings"), "`strings`"), {}
    for name, key in written.keys.items():
        strings[identifier(key, "a metadata operand")] = allowed = words(written, name)
        if form != "intrinsic" or entry.get("opaque"):
            raise InputError("only an intrinsic that is not opaque can take a metadata operand", key.place)
        if not allowed:
            raise InputError(f"list the strings that `{name}` may be", key.place)
        if name == "predicate" and predicates and (others := set(allowed).difference(predicates)):
            raise InputError(f"`{min(others)}` is not among the `predicates`", key.place)
    return strings


def read_signature(name: str, entry: Fields, tree: Tree) -> Signature:
    if not _NAME.fullmatch(name):
        raise InputError(f"`{name}` cannot be written in IR: use letters, digits, `_` and `.`, and no `@`", entry.place)
    declared = fields_of(entry.get("types"), "`types`")
    variables = {
        identifier(declared.keys[key], "a type"): _kind(text_of(node, f"the kind of `{key}`"), key, tree)
        for key, node in declared.values.items()
    }
    written = fields_of(entry.get("operands"), "`operands`")
    operands = {
        identifier(written.keys[key], "an operand"): _pattern(text_of(node, f"the type of `{key}`"), variables)
        for key, node in written.values.items()
    }
    result = _result(entry, variables, operands)
    by_lane = "whole" not in variables.values() and all(p.count is None for p in (*operands.values(), *result))
    form: Form = "attribute" if kind_of(entry) == "attribute" else _usual_form(name, list(operands.values()), result)
    if node := entry.get("form"):
        form = choice_of(node, "`form`", get_args(Form))
    rules = [tree[key] for key in entry.values if key in tree and kind_of(tree[key]) == "rule"]
    flags = [identifier(text, "a flag") for part in (entry, *rules) for text in texts_of(part.get("flags"), "`flags`")]
    lifted = choice_of(written_lifted, "`lifted`", LIFTED) if (written_lifted := entry.get("lifted")) else "true"
    shorthands = [fields_of(rule.get("shorthands"), "`shorthands`") for rule in rules]
    predicates = tuple(fields_of(entry.get("predicates"), "`predicates`").values)
    strings = _strings(entry, form, predicates)
    return Signature(
        name,
        form,
        variables,
        operands,
        result,
        lifted=by_lane and lifted != "false",
        flags=tuple(dict.fromkeys(flags)),
        float_flags=tuple(
            flag for rule in rules if is_true(rule.get("floats_only"), "`floats_only`") for flag in words(rule, "flags")
        ),
        shorthands={key: words(each, key) for each in shorthands for key in each.values},
        predicates=() if "predicate" in strings else predicates,
        strings=strings,
        immediates=operand_names(entry, "immediates", operands),
        broadcast=operand_names(entry, "broadcast", operands),
        scalars=operand_names(entry, "scalars", operands),
        vectors_only=by_lane and lifted == "vectors",
        aliases=words(entry, "aliases"),
    )


def read_attribute_syntax(entry: Fields, signature: Signature) -> AttributeSyntax:
    if len(signature.operands) != 1 or len(signature.variables) != 1 or not signature.lifted:
        example = "`types: {T: int}` and `operands: {x: T}`"
        raise InputError(
            f"an attribute of a value describes one lane, with one type and one operand, as in {example}; "
            'a function attribute needs no entry: ask for it with has_attribute("name")',
            entry.place,
        )
    masks = {}
    for word, node in fields_of(entry.get("words"), "`words`").values.items():
        if not string_of(node, f"`{word}`").isdecimal():
            raise InputError(f"`{word}` must be a decimal number", node.place)
        masks[word] = int(string_of(node, word))
    form = entry.get("argument")
    argument = choice_of(form, "`argument`", ARGUMENTS) if form else "none"
    as_metadata = is_true(entry.get("as_metadata"), "`as_metadata`")
    return AttributeSyntax(argument, next(iter(signature.variables.values())), masks, as_metadata)  # type: ignore[arg-type]
