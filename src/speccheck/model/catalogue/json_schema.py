"""JSON Schemas for editors, made from the same tables of keys that the readers use."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import Any, get_args

from speccheck.ir.declared import Spelling
from speccheck.ir.syntax import Form, Kind
from speccheck.model.catalogue.column import baseline_tree
from speccheck.model.catalogue.property import PROPERTY_KEYS
from speccheck.model.semantics import schema
from speccheck.model.semantics.formats import CURRENT
from speccheck.model.semantics.rewriting import Carriers
from speccheck.model.semantics.wording import EXPECTABLE, NAME, QUESTION_KEYS, STATUSES, WORDING_KEYS

Schema = dict[str, Any]
KINDS = ("semantics", "wording", "property")


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _mapping(values: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": values}


def _enum(words: Iterable[str | bool]) -> Schema:
    return {"enum": list(words)}


# An editor's YAML reads `true` and `8` as a boolean and a number, where speccheck keeps every scalar as text.
_SCALARS = ["string", "number", "boolean", "null"]
_SHARED: dict[str, Schema] = {
    "text": {"type": _SCALARS},
    "list": {"type": [*_SCALARS, "array"], "items": _ref("text")},
    "name": {"type": ["string", "number"], "pattern": f"^{NAME.pattern}$"},
    "switch": {"enum": [True, False, "true", "false"]},
}
_TEXT, _LIST, _NAME, _SWITCH = map(_ref, _SHARED)
_EXPRESSION, _CLAUSES = _LIST, _mapping(_LIST)
_Keys = Mapping[str, tuple[Schema, str]]

_ENTRY: _Keys = {
    "kind": (_enum(schema.KEYS), "What this entry is. The default is `instruction`."),
    "langref": (_TEXT, "The anchor of its section in the LangRef."),
    "says": (_TEXT, "A note for people."),
    "phrase": (_TEXT, "What stands for a call of it in generated prose, with `{NAME}` for each parameter."),
    "types": (
        _mapping({"anyOf": [_enum(get_args(Kind)), _TEXT]}),
        "Its type variables, each with a kind, or with declared types as in `int or ptr`.",
    ),
    "operands": (_mapping(_TEXT), "Each operand's name and type, in order."),
    "result": (_LIST, "Its type, or the types of a struct's fields."),
    "strict": (_LIST, "The operands whose poison spreads to the result. The default is all."),
    "pins": (_LIST, "The operands of whose undef every use sees one reading."),
    "settles": (_LIST, "The operands that it is UB to read differently twice. Its clauses see one plain reading."),
    "effects": (_CLAUSES, "What it does to memory, in order."),
    "doubt": (_CLAUSES, "When it may have UB for a reason that is not modelled."),
    "guards": (_SWITCH, "Whether its `ub` clauses come before the instruction's value."),
    "spelling": (_enum(get_args(Spelling)), "How the type is written in IR."),
    "fields": (_mapping(_TEXT), "Each field's type or width, highest bits first."),
    "stored": (_LIST, "The last fields, which take room in memory. The default is all."),
    "literals": (_CLAUSES, "The value of each word, and of any `number`."),
    "from_outside": (_EXPRESSION, "Turns any bits `x` into a value that an argument can be."),
    "refines": (_EXPRESSION, "When the value `target` may stand for the value `source`."),
    "requires": (_CLAUSES, "What must hold of the types and immediates, or it is not well formed."),
    "unsupported": (_CLAUSES, "Types and immediates that LLVM accepts, but that the definition gives no meaning."),
    "let": (_mapping({"anyOf": [_EXPRESSION, _CLAUSES]}), "Named expressions, or named lists of cases."),
    "choose": (_CLAUSES, "Values, by type, that are chosen once for all uses."),
    "frozen": (_CLAUSES, "Values, by type, that are arbitrary as those of `freeze` are."),
    "shared": (_CLAUSES, "Values, by type, that are unknown but the same on both sides."),
    "value": (_EXPRESSION, "The result."),
    "poison": (_CLAUSES, "When the result is poison."),
    "undef": (_CLAUSES, "When the result is undef."),
    "arbitrary": (_CLAUSES, "When the result is one arbitrary value."),
    "ub": (_CLAUSES, "When the behaviour is undefined."),
    "form": (_enum(get_args(Form)), "How it is written, where that cannot be guessed."),
    "aliases": (_LIST, "The names that Alive2 prints for it."),
    "lifted": (
        _enum([True, False, *schema.LIFTED]),
        "False if it takes no vectors, `vectors` if it takes nothing else.",
    ),
    "flags": (_LIST, "Its flags. Each is a truth value in its expressions."),
    "predicates": (_CLAUSES, "What `predicate` means for each word."),
    "strings": (_CLAUSES, "Its metadata operands, each with the strings that it may be."),
    "rounding": (_EXPRESSION, "The mode in which its float arithmetic rounds."),
    "forever": (_CLAUSES, "When a call of it never returns."),
    "raises": (_CLAUSES, "When its floating-point exceptions are `watched`, must be `kept`, or `never` occur."),
    "immediates": (_LIST, "The operands that must be constants."),
    "broadcast": (_LIST, "The operands that may be one scalar for all lanes."),
    "scalars": (_LIST, "The operands that must be one scalar for all lanes."),
    "from": (_TEXT, "The plain definition that it is derived from."),
    "by": (_LIST, "The derivations that are applied to the plain definition, in order."),
    "without": (_LIST, "The paths of the plain definition that are not inherited."),
    "checked_on": (_LIST, "The derived definitions whose laws stand for those of the rest."),
    "once": (_LIST, "The free values and `let`s that are made once for all lanes."),
    "rereads": (_LIST, "The operands that each lane reads anew."),
    "laws": (
        {"anyOf": [_enum(schema.LAWS), {"type": "array", "items": _enum(schema.LAWS)}, _CLAUSES]},
        "The laws it claims.",
    ),
    "opaque": (_LIST, "Makes it an opaque call, with these function attributes."),
    "argument": (_enum(schema.ARGUMENTS), "What stands in the attribute's parentheses."),
    "words": (_mapping(_TEXT), "The bits that each word of the argument sets."),
    "applies": (_EXPRESSION, "Where the attribute has any effect."),
    "as_metadata": (_SWITCH, "Whether a load may carry it as metadata, though LLVM 22 has only the attribute."),
    "last": (_SWITCH, "Whether it is applied after the other attributes."),
    "yields": (_SWITCH, "Whether it ties the result to the argument that has it."),
    "floats_only": (_SWITCH, "Whether its flags are allowed only on floats."),
    "shorthands": (_CLAUSES, "Words that stand for several flags."),
    "parameters": ({"anyOf": [_LIST, _CLAUSES]}, "A function's names, or a rule's names and defaults."),
    "before": (_CLAUSES, "Steps that change each operand `x`."),
    "after": (_CLAUSES, "Steps that change `value`."),
    **dict.fromkeys(schema.SWITCHES, (_SWITCH, "An option.")),
    **dict.fromkeys(schema.COMPARISONS, (_EXPRESSION, "When a `source` lane and a `target` lane count as equal.")),
    **dict.fromkeys(schema.WORD_LISTS, (_LIST, "Attributes whose differences are not judged.")),
    "identities": (_mapping(_mapping(_TEXT)), "For each rewrite flag, the steps that it permits: `A -> B`."),
    "carriers": (_mapping(_enum(get_args(Carriers))), "Which instructions of a step must carry each flag."),
    "inherited": (_LIST, "The other flags that new instructions take from the old ones."),
    "complete_for": (_mapping(_CLAUSES), "For each flag, the groups of instructions whose steps are all listed."),
    "open_ended": (_LIST, "The flags that permit more steps than can be listed."),
    "leeway": (_CLAUSES, "For each flag, the flags with which a counterexample must still stand."),
    "barriers": (_LIST, "The instructions that no step may cross."),
    "undef_constant": (_enum(schema.UNDEF_CONSTANT), "What the constant `undef` means."),
    "harmless_call": (_EXPRESSION, "When a call that cannot write always comes back without UB."),
}
_EDITS = {"type": ["object", "array", "null"]}
_ANY_DOCUMENT: _Keys = {
    "question": (_NAME, "The question that it belongs to."),
    "links": (_LIST, "Where it was discussed."),
    "text": (_TEXT, "Prose for people."),
}
_WORDING: _Keys = {
    **_ANY_DOCUMENT,
    "wording": (_NAME, "Its name."),
    "format": ({"type": "integer", "minimum": 1, "maximum": CURRENT}, "Which release's names it was written against."),
    "status": (_enum(STATUSES), "Where it stands."),
    "base": (_TEXT, "The wording that it changes, and is compared with. The default is `llvm-22`."),
    "includes": (_LIST, "Wordings, by name or path, that are applied first."),
    "add": (_EDITS, "New clauses and entries, by path."),
    "replace": (_EDITS, "New values for clauses, by path."),
    "remove": (_LIST, "The paths of clauses to remove."),
    "expect": (_mapping(_enum(EXPECTABLE)), "Verdicts under this wording, by the name of a property or law."),
}
_QUESTION: _Keys = {
    **_ANY_DOCUMENT,
    "title": (_TEXT, "The question, in one line."),
    "properties": (_LIST, "Properties of the library that bear on it."),
}
_PROPERTY: _Keys = {
    **_ANY_DOCUMENT,
    "property": (_NAME, "Its name."),
    "says": (_TEXT, "What it claims, for people."),
    "theme": (_TEXT, "Its group. The default is the file's name."),
    "types": (_CLAUSES, "For each type variable, its types or a named set."),
    "each": ({"anyOf": [_CLAUSES, {"type": "array", "items": _mapping(_TEXT)}]}, "Words to substitute."),
    "where": (_EXPRESSION, "Which instances count."),
    "flags": (_CLAUSES, "Sets of flags, every subset of which is checked."),
    "inputs": (_mapping(_TEXT), "Each input's type, with any attributes."),
    "constants": (_mapping(_TEXT), "Each symbolic constant's type."),
    "computed": (_CLAUSES, "Constants that are computed from the others."),
    "given": ({"anyOf": [_EXPRESSION, _CLAUSES]}, "What is assumed of the inputs, constants and flags."),
    "attributes": (_LIST, "Function attributes, on both sides."),
    "source": (_LIST, "IR."),
    "target": (_LIST, "IR that must refine the source."),
    "steps": (_mapping({"type": "object"}), "A chain of rewrites, by name: each has a `target`, `says` and `expect`."),
    "fact": (_EXPRESSION, "What must hold in every run of the source."),
    "examples": (_LIST, "Lines such as `add i8 1, 2 -> 3`."),
    "expect": (_enum(EXPECTABLE), "Its verdict under the baseline, or under the wordings in its own file."),
}


def _object(keys: Iterable[str], described: _Keys, *required: str) -> Schema:
    # Draft 7 ignores whatever stands beside a `$ref`.
    properties = {key: {"description": described[key][1], "allOf": [described[key][0]]} for key in keys}
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


def _semantics() -> Schema:
    tree, cases = baseline_tree(), []
    rules = dict.fromkeys(schema.rule_names(tree), (_CLAUSES, "Follows this rule, with these parameters."))
    for kind, keys in schema.KEYS.items():
        is_default = kind == "instruction"
        test = {"properties": {"kind": {"const": kind}}, "required": [] if is_default else ["kind"]}
        own_rules = rules if is_default or kind in ("derivation", "attribute") else ()
        cases.append({"if": test, "then": _object([*keys, *own_rules], {**_ENTRY, **rules})})
    return _mapping({"type": "object", "properties": {"kind": _enum(schema.KEYS)}, "allOf": cases})


def json_schema(kind: str) -> Schema:
    """A wording's file may also hold properties and a question."""
    prop = _object(PROPERTY_KEYS, _PROPERTY, "property")
    prop["oneOf"] = [
        *({"required": ["source", key]} for key in ("target", "steps", "fact")),
        {"required": ["examples"]},
    ]
    question = {"if": {"required": ["question"]}, "then": _object(QUESTION_KEYS, _QUESTION, "question")}
    wording = _object(WORDING_KEYS, _WORDING, "wording")
    other = {"if": {"required": ["property"]}, "then": prop, "else": {**question, "else": wording}}
    body = {"property": prop, "wording": {"if": {"required": ["wording"]}, "then": wording, "else": other}}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"speccheck {kind}",
        "definitions": _SHARED,
        **(body.get(kind) or _semantics()),
    }


def schema_text(kind: str) -> str:
    return json.dumps(json_schema(kind), indent=1) + "\n"
