"""The address of the playground with a wording, a property or a pair in it. `static/link.js` reads it."""

from __future__ import annotations

import json
import zlib
from base64 import urlsafe_b64encode
from collections.abc import Mapping, Sequence
from functools import lru_cache

from speccheck import limits
from speccheck.model.catalogue.column import Column, Source
from speccheck.sphinx.sources import is_catalogued, outermost, property_text, relinked

State = Mapping[str, str]
"""`check` is `rows`, `property` or `pair`. `wording`, `only`, `property` and `pair` are what the fields hold."""


def fragment(state: State) -> str | None:
    """What follows the `#`, unless the page would refuse it for its size."""
    data = json.dumps({key: text for key, text in state.items() if text}, separators=(",", ":")).encode()
    packed = urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    return packed if len(packed) <= limits.LINK_CHARACTERS and len(data) <= limits.LINK_BYTES else None


def of_rows(column: Column, names: Sequence[str]) -> State:
    return {"check": "rows", "wording": _wording_text(column), "only": "\n".join(names)}


def of_property(column: Column, source: Source, name: str) -> State:
    if any(part.source == source for part in column.parts):
        # The wording's editor holds it already, or the catalogue does.
        return of_rows(column, [name])
    return {"check": "property", "wording": _wording_text(column), "property": property_text(source, name)}


def of_pair(column: Column, text: str) -> State:
    return {"check": "pair", "wording": _wording_text(column), "pair": text}


@lru_cache(maxsize=256)
def _wording_text(column: Column) -> str:
    """One text for the editor. It holds each of the user's files that the column needs; shipped ones go by name."""
    named = outermost(column)
    own = [part for part in column.parts if not is_catalogued(part.source)]
    sources = dict.fromkeys(part.source for part in (*named[: len(named) == 1], *own))
    texts = [relinked(source, own, lambda part: part.name) for source in sources]
    composition = [f"wording: composition\nincludes: [{', '.join(part.name for part in named)}]\n"] * (len(named) > 1)
    return "---\n".join([*composition, *texts])
