"""The words of LLVM's syntax and what is done with each, as `semantics/vocabulary.yaml` lists and explains them."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any, Literal, get_args

from speccheck import shipped
from speccheck.compiled import compiled

Status = Literal["modelled", "inert", "promise", "compared", "pinned", "refused"]


def _parse() -> Any:
    import yaml

    return yaml.load(_TEXT, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


_TEXT = shipped.VOCABULARY.read_text(encoding="utf-8")
_TABLE = compiled("vocabulary", _TEXT, _parse, Path(__file__))


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _statuses(section: str) -> dict[str, Status]:
    groups = _TABLE[section]
    return {
        word: each for group in groups for each in get_args(Status) if each in group for word in group["words"].split()
    }


FUNCTION_ATTRIBUTES = _statuses("function_attributes")
STRING_ATTRIBUTES = _statuses("string_attributes")
VALUE_ATTRIBUTES = _statuses("value_attributes")
METADATA = _statuses("metadata")
LOOP_PROPERTIES = _statuses("loop_properties")
BUNDLES = _statuses("bundles")
CONVENTIONS: dict[str, int] = {name: int(number) for name, number in _TABLE["conventions"].items()}

REAL: dict[str, frozenset[str]] = {kind: _words(text) for kind, text in _TABLE["real"].items()}
ALLOWED: dict[str, frozenset[str]] = {where: _words(text) for where, text in _TABLE["allowed"].items()}
CLASHES = tuple(map(_words, _TABLE["clashes"]))
NEEDS: dict[str, str] = _TABLE["needs"]
COMPARED_BY_OPTION = _words(_TABLE["compared_by_option"])
KEPT_BY_LEAVES = _words(_TABLE["kept_by_leaves"])
KEPT_BY_ACCESSES = _words(_TABLE["kept_by_accesses"])
KEPT_BY_READERS = _words(_TABLE["kept_by_readers"])
KEPT_BY_CALLEES_WITH: dict[str, str] = _TABLE["kept_by_callees_with"]
C_ALLOCATORS: dict[str, list[str]] = _TABLE["c_allocators"]
OF_ALLOCATORS = _words(_TABLE["of_allocators"])
ONCE_SIZED = _words(_TABLE["once_sized"])
ONCE_ALIGNED: dict[str, int] = {name: int(position) for name, position in _TABLE["once_aligned"].items()}
ALIVE2_SPELLINGS: dict[str, str] = _TABLE["alive2_spellings"]

# The few attributes that the reader itself must be able to name.
IMMEDIATE = "immarg"
RETURNED = "returned"
WELL_DEFINED = "noundef"
NOT_BUILTIN = "nobuiltin"
ALIGNED = "align"
COPIED = "byval"
CAPTURES = "captures"


def layout_of_triple(triple: str) -> str | None:
    """The data layout that LLVM infers for a target, if it is known here."""
    layouts: dict[str, str] = _TABLE["triples"]
    found = next((layout for pattern, layout in layouts.items() if re.fullmatch(pattern, triple)), "unknown")
    return None if found == "unknown" else found
