"""The named sets of types that a property may range over."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

from speccheck import shipped
from speccheck.model.semantics.reads import Table
from speccheck.model.yamlfile import Text, texts_of
from speccheck.model.yamlload import shipped_documents


@cache
def type_sets() -> Mapping[str, tuple[Text, ...]]:
    (document,) = shipped_documents("spec/types.yaml", (shipped.SPEC / "types.yaml").read_text(encoding="utf-8"))
    return Table("type_sets", {name: texts_of(node, name) for name, node in document.values.items()})
