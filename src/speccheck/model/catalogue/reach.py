"""Which parts of the semantics a property can depend on, judged from its words alone and erring towards more."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from speccheck.ir.types import FLOAT_TYPES
from speccheck.model.catalogue.column import baseline_model
from speccheck.model.catalogue.instances import Instance, type_sets
from speccheck.model.catalogue.property import Property
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.residue import residue, without_floats
from speccheck.model.yamlfile import Items, Node, Text
from speccheck.record import record

_WORD = re.compile(r"[A-Za-z_][\w.]*")
_CALLS = re.compile(r'@(?!"?llvm\.)')
_ON_INTEGERS = "same_result on integers"
_ABOUT_INPUTS = ("undef_inputs", "undef_by_bit")
_ABOUT_CALLS = ("undef_call_results", "calls_unwind", "same_argument", "harmless_call", "unsupported_gains")


@record
class Reach:
    words: frozenset[str]
    """Every word of its IR, each dotted name's beginnings, and the functions that its expressions call."""
    text: str
    has_calls: bool
    has_inputs: bool
    has_floats: bool
    has_vectors: bool
    is_example: bool

    def entries(self, model: Model) -> list[str]:
        """The instructions, attributes and functions that it names."""
        named = {model.spellings[word] for word in self.words & model.spellings.keys()}
        return sorted(named)

    def fingerprint(self, model: Model) -> tuple[object, ...]:
        """All that the property can reach and that differs from the baseline. Equal ones give equal results."""
        baseline, change = baseline_model(), _difference(model)
        has_calls = self.has_calls or not self.words.isdisjoint(change.opaque)
        entries = {change.spellings[word] for word in self.words & change.spellings.keys()}
        for form, is_used in (("ret", True), ("unreachable", self.is_example), ("call", has_calls)):
            entries.update(change.unnamed[form] if is_used else ())
        if not (entries or change.options or change.function_attributes):
            return ()
        meanings = [(name, self._meaning(model, name)) for name in sorted(entries)]
        ignored = [
            *(() if has_calls else _ABOUT_CALLS),
            *(() if has_calls or self.has_inputs else _ABOUT_INPUTS),
            *(() if "undef" in self.words else ("undef_constant",)),
            *((_ON_INTEGERS,) if self.has_floats else ("same_result",)),
            *(() if self.has_vectors else ("poison_per_lane",)),
        ]
        return (
            *(pair for pair in meanings if pair[1] != self._meaning(baseline, pair[0])),
            *(pair for pair in change.options if pair[0] not in ignored),
            *(name for name in change.function_attributes if name in self.text),
        )

    def _meaning(self, model: Model, name: str) -> str:
        model, signature = model.owner(name), model.syntax.signatures.get(name)
        if signature is None:
            return model.fingerprint(name)
        short = sorted((word, signature.shorthands[word]) for word in self.words & signature.shorthands.keys())
        possible = self.words.intersection(signature.flags).union(*(flags for _, flags in short))
        return residue(model, name, possible) + (repr(short) if short else "")


@record
class _Difference:
    """Between a model and the baseline."""

    spellings: Mapping[str, str]
    """The words for the entries that are edited."""
    unnamed: Mapping[str, frozenset[str]]
    """The edited entries that a return, UB or an opaque call may use without a word for them."""
    opaque: frozenset[str]
    options: Sequence[tuple[str, str]]
    function_attributes: Sequence[str]


@lru_cache(maxsize=128)
def _difference(model: Model) -> _Difference:
    both, edited = (baseline_model(), model), model.edited_definitions

    def written_as(*forms: str) -> frozenset[str]:
        return edited & {name for each in both for form in forms for name in each.with_form(form)}

    # Every intrinsic is written with the word `call`, but only an opaque call has that definition's meaning.
    calls = written_as("call", "attribute")
    before, after = ({**each.option_fingerprints, _ON_INTEGERS: same_on_integers(each)} for each in both)
    return _Difference(
        {word: name for each in both for word, name in each.spellings.items() if name in edited and name not in calls},
        {"ret": written_as("ret") | (edited & {"ending"}), "unreachable": written_as("unreachable"), "call": calls},
        frozenset(word for each in both for word, name in each.spellings.items() if each.tree[name].get("opaque")),
        [(key, text) for key, text in after.items() if before.get(key) != text],
        sorted(both[0].syntax.function_attributes ^ model.syntax.function_attributes),
    )


@lru_cache(maxsize=128)
def same_on_integers(model: Model) -> str:
    """The fingerprint of `same_result`, for a row that has no floats."""
    clause = model.options.same_result
    functions = (name for name in sorted(clause.expression.names()) if model.kinds.get(name) == "function")
    return "\n".join([without_floats(clause), *map(model.fingerprint, functions)])


def _texts(node: Node) -> list[Text]:
    """Whatever its shape: a fault in it is for the property's own job to report."""
    if isinstance(node, Text):
        return [node]
    return [text for part in (node.items if isinstance(node, Items) else node.values.values()) for text in _texts(part)]


def reach_of(prop: Property) -> Reach:
    lines = [*prop.source, *prop.target, *(line for example in prop.examples for line in example.lines)]
    written = [text for _, text in lines] + [result for example in prop.examples for result in example.results]
    written += [text.value for text in (*prop.inputs.values(), *prop.constants.values(), *prop.attributes)]
    written += [text.value for node in (*prop.flags.values(), *prop.types.values()) for text in _texts(node)]
    written += [each.value for word in written for each in type_sets().get(word, ())]
    whole = "\n".join(written)
    text = "\n".join(dict.fromkeys(Instance({}, row, "").fill(whole) for row in prop.rows))
    words = set()
    for word in set(_WORD.findall(text)):
        parts = word.split(".")
        words |= {".".join(parts[:end]) for end in range(1, len(parts) + 1)}
    expressions = [prop.where, prop.fact, *prop.computed.values(), *prop.given.values()]
    words |= {f"{name}()" for expression in expressions if expression for name in expression.names()}
    return Reach(
        frozenset(words),
        text,
        has_calls=bool(_CALLS.search(text)),
        has_inputs=prop.kind != "example" or "%" in text,
        has_floats=any(name in text for name in FLOAT_TYPES),
        has_vectors="<" in text,
        is_example=prop.kind == "example",
    )
