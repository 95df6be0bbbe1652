"""Which parts of the semantics a property can depend on, judged from its words alone and erring towards more."""

from __future__ import annotations

import re
from dataclasses import dataclass

from speccheck.model.instances import Instance
from speccheck.model.model import Model
from speccheck.model.property import Property

_WORD = re.compile(r"[A-Za-z_][\w.]*")
_CALLS = re.compile(r'@(?!"?llvm\.)')
_ABOUT_INPUTS = ("undef_inputs", "undef_by_bit")
_ABOUT_CALLS = ("undef_call_results", "calls_unwind", "same_argument", "harmless_call", "unsupported_gains")


@dataclass(frozen=True, slots=True)
class Reach:
    words: frozenset[str]
    """Every word of its IR, each dotted name's beginnings, and the functions that its expressions call."""
    text: str
    has_calls: bool
    has_inputs: bool
    has_vectors: bool
    is_example: bool

    def entries(self, model: Model) -> list[str]:
        """The instructions, attributes and functions that it names."""
        named = {model.spellings[word] for word in self.words & model.spellings.keys()}
        return sorted(named)

    def fingerprint(self, model: Model) -> tuple[object, ...]:
        """Equal in two models if the property must have the same result in both."""
        entries = self.entries(model)
        has_calls = self.has_calls or any(model.tree[name].get("opaque") for name in entries)
        forms = ["ret", *["unreachable"] * self.is_example, *["call", "attribute"] * has_calls]
        # Every intrinsic is written with the word `call`, but only an opaque call has that definition's meaning.
        entries = [name for name in entries if name not in model.with_form("call")]
        entries += [*(name for form in forms for name in model.with_form(form)), "ending"]
        ignored = [
            *(() if has_calls else _ABOUT_CALLS),
            *(() if has_calls or self.has_inputs else _ABOUT_INPUTS),
            *(() if "undef" in self.words else ("undef_constant",)),
            *(() if self.has_vectors else ("poison_per_lane",)),
        ]
        return (
            *((name, model.fingerprint(name)) for name in entries),
            *(text for key, text in model.option_fingerprints.items() if key not in ignored),
            *sorted(name for name in model.syntax.function_attributes if name in self.text),
        )


def reach_of(prop: Property) -> Reach:
    lines = [*prop.source, *prop.target, *(line for example in prop.examples for line in example.lines)]
    written = [text for _, text in lines] + [result for example in prop.examples for result in example.results]
    written += [text.value for text in (*prop.inputs.values(), *prop.constants.values(), *prop.attributes)]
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
        has_vectors=bool(prop.types) or "<" in text,
        is_example=prop.kind == "example",
    )
