"""A user's files as a reader gets them: away from the author's folders, so no `includes` may hold a path."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from speccheck.errors import InputError
from speccheck.model.catalogue.collection import properties_in, shipped_catalogue
from speccheck.model.catalogue.column import Column, Part, Source, wordings_in

_SEPARATOR = re.compile(r"^---(?:\s.*)?\n", re.MULTILINE)


@lru_cache(maxsize=1024)
def is_catalogued(source: Source) -> bool:
    """Whether a command finds what it defines by name alone."""
    catalogue = shipped_catalogue()
    return source in catalogue.wording_sources.values() or source in catalogue.property_sources.values()


def outermost(column: Column) -> list[Part]:
    """The wordings that were named for a column, without those that they include."""
    included = {name for part in column.parts for name in part.builds_on}
    return [part for part in column.parts if part.name not in included]


def relinked(source: Source, parts: Sequence[Part], word: Callable[[Part], str]) -> str:
    """The file's text, with `word(part)` wherever it includes one of `parts` by a path."""
    lines = source.text.splitlines()
    wordings = wordings_in(source).values()
    includes = {text.span: text for each in wordings for text in (*each.includes, each.base) if text}.values()
    # From the end, so that an edit does not move the next one.
    for text in sorted(includes, key=lambda each: (each.span.row, each.span.column), reverse=True):
        path = os.path.join(os.path.dirname(source.file), text.value)
        for part in (each for each in parts if path in (each.source.file, f"{each.source.file}:{each.name}")):
            line, start = lines[text.span.row], text.span.column
            lines[text.span.row] = line[:start] + line[start:].replace(text.value, word(part), 1)
            break
    return "\n".join(lines) + "\n"


def property_text(source: Source, name: str) -> str:
    """The document that states a property, or the whole file if the document cannot stand alone."""
    row, passed = properties_in(source)[name].place.line or 1, 0
    for document in _SEPARATOR.split(source.text):
        passed += document.count("\n") + 1
        if row <= passed:
            break
    try:
        return document if name in properties_in(Source(source.file, document)) else source.text
    except InputError:
        return source.text
