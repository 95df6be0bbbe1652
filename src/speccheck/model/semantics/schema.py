"""The keys that each kind of entry in `semantics/` takes. They are the segments of clause paths."""

from __future__ import annotations

from collections.abc import Mapping

from speccheck.model.yamlfile import Fields, choice_of

BAD = ("poison", "undef", "arbitrary", "ub")
"""The sections whose clauses say when something goes wrong, in the order in which they are evaluated."""
FREE = ("choose", "frozen", "shared")
CONDITIONS = ("unsupported", "requires")
"""The sections whose clauses limit the types and immediates, in the order in which they are evaluated."""
ARGUMENTS = (
    "none",
    "range",
    "classes",
    "integer",
    "bytes",
    "optional_bytes",
    "alignment",
    "type",
    "offsets",
    "captures",
)
LIFTED = ("true", "false", "vectors")
RAISES = ("watched", "kept", "never")
LAWS = ("speculatable", "commutative")

_COMMON = ("kind", "langref", "says")
_BODY = ("let", *FREE, "value")
_DEFINITION = (*_COMMON, "types", "operands", "result", "strict", "pins", "requires", *_BODY, *BAD)

SWITCHES = ("undef_inputs", "undef_by_bit", "undef_call_results", "calls_unwind", "calls_choose", "poison_per_lane")
COMPARISONS = ("same_result", "same_argument")
WORD_LISTS = ("abi_attributes", "unsupported_gains")
NO_WRITE = "nowrite"
"""In an intrinsic's `opaque`: it is observed, but changes nothing that a callee can read."""
UNDEF_CONSTANT = ("undef", "frozen", "poison")

DERIVING = ("from", "by", "without")
_INSTRUCTION = (
    *_DEFINITION,
    *("form", "aliases", "lifted", "flags", "predicates", "immediates", "broadcast", "scalars", "rereads", "laws"),
    *("once", "opaque", "unsupported", "strings", "rounding", "raises"),
)

KEYS: dict[str, tuple[str, ...]] = {
    "instruction": (*_INSTRUCTION, *DERIVING),
    "derivation": (*_INSTRUCTION, "without", "checked_on"),
    "attribute": (*_DEFINITION, "argument", "words", "applies", "last", "yields"),
    "rule": (*_COMMON, "flags", "floats_only", "shorthands", "parameters", "let", *FREE, "before", "after", *BAD),
    "function": (*_COMMON, "parameters", *_BODY),
    "ending": (*_COMMON, "let", "ub"),
    "rewriting": (*_COMMON, "identities", "carriers", "inherited", "complete_for", "open_ended", "leeway"),
    "options": (*_COMMON, *SWITCHES, "undef_constant", *COMPARISONS, "harmless_call", *WORD_LISTS),
}

EXPRESSIONS = (
    *_BODY,
    *BAD,
    *COMPARISONS,
    *CONDITIONS,
    "predicates",
    "rounding",
    "raises",
    "applies",
    "before",
    "after",
    "parameters",
    "harmless_call",
)
"""The keys beneath which every value is an expression."""

Tree = Mapping[str, Fields]
"""Every entry by name."""


def kind_of(entry: Fields) -> str:
    node = entry.get("kind")
    return "instruction" if node is None else str(choice_of(node, "`kind`", KEYS))


def rule_names(tree: Tree) -> list[str]:
    return [name for name, entry in tree.items() if kind_of(entry) == "rule"]


def keys_of(entry: Fields, rules: list[str]) -> list[str]:
    """An instruction opts into a rule by using its name as a key."""
    kind = kind_of(entry)
    return [*KEYS[kind], *(rules if kind in ("instruction", "derivation") else ())]
