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

MEMORY = ("effects", "doubt")
"""The sections that say what becomes of memory, and when the model cannot tell whether there is UB."""

_COMMON = ("kind", "langref", "says")
_BODY = ("let", *FREE, "value")
_DEFINITION: tuple[str, ...] = (
    *_COMMON,
    "types",
    "operands",
    "result",
    "strict",
    "pins",
    "settles",
    "requires",
    *_BODY,
    *BAD,
)
_DEFINITION += MEMORY

SWITCHES = (
    "poison_inputs",
    "undef_inputs",
    "undef_by_bit",
    "undef_call_results",
    "undef_memory",
    "calls_unwind",
    "calls_choose",
    "poison_per_lane",
    "any_vscale",
)
COMPARISONS = ("same_result", "same_argument")
WORD_LISTS = ("abi_attributes", "unsupported_gains")
NO_WRITE = "nowrite"
"""In an intrinsic's `opaque`: it is observed, but changes nothing that a callee can read."""
UNDEF_CONSTANT = ("undef", "frozen", "poison")

CALLABLE = ("function", "hook", "type")
"""The kinds of entry that an expression can call."""
DERIVING = ("from", "by", "without")
_INSTRUCTION = (
    *_DEFINITION,
    *("form", "aliases", "lifted", "flags", "predicates", "immediates", "broadcast", "scalars", "rereads", "laws"),
    *("once", "opaque", "applies", "unsupported", "strings", "rounding", "raises", "forever"),
)

KEYS: dict[str, tuple[str, ...]] = {
    "instruction": (*_INSTRUCTION, *DERIVING),
    "derivation": (*_INSTRUCTION, "without", "checked_on"),
    "attribute": (*_DEFINITION, "argument", "words", "applies", "last", "yields", "as_metadata"),
    "rule": (
        *_COMMON,
        "flags",
        "floats_only",
        "shorthands",
        "parameters",
        "let",
        *FREE,
        "before",
        "after",
        *BAD,
        *MEMORY,
        "guards",
    ),
    "function": (*_COMMON, "phrase", "parameters", *_BODY, "poison", "undef"),
    "hook": (*_COMMON, "phrase", "parameters", *_BODY, "ub", "doubt"),
    "type": (*_COMMON, "spelling", "fields", "stored", "literals", "let", "from_outside", "refines", "laws"),
    "ending": (*_COMMON, "let", "ub"),
    "rewriting": (*_COMMON, "identities", "carriers", "inherited", "complete_for", "open_ended", "leeway", "barriers"),
    "options": (*_COMMON, *SWITCHES, "undef_constant", *COMPARISONS, "harmless_call", *WORD_LISTS),
}

EXPRESSIONS = (
    *_BODY,
    *BAD,
    *COMPARISONS,
    *CONDITIONS,
    *MEMORY,
    "literals",
    "from_outside",
    "refines",
    "predicates",
    "rounding",
    "raises",
    "forever",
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
    return [*KEYS[kind], *(rules if kind in ("instruction", "attribute", "derivation") else ())]
