"""How a reader can get a verdict again: a command, the files that it needs, and a link to the playground."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from docutils import nodes

from speccheck.model.catalogue.column import BASELINE, YAML_SUFFIXES, Column, Part, Source, wordings_in
from speccheck.sphinx.elements import Content, joined, listing, paragraph, site_link
from speccheck.sphinx.playground import link
from speccheck.sphinx.sources import is_catalogued, outermost, relinked

FOLDER = "files"
PLAYGROUND = "playground.html"


def _base_name(source: Source) -> str:
    """A reader lacks the author's folders. In a command, `+` and `:` would mean something else."""
    name = "".join(char if char.isprintable() else "-" for char in PurePath(source.file).name)
    name = re.sub(r'[+:\\<>"|?*#,\[\]{}]', "-", name).lstrip(".- ")
    return name if name.lower().endswith(YAML_SUFFIXES) else f"{name}.yaml"


@dataclass(frozen=True, slots=True)
class Reproducer:
    """The extension's has no files to offer, and no playground."""

    names: Mapping[Source, str] = field(default_factory=dict)
    """The files that the site serves."""
    playground: bool = False

    @classmethod
    def serving(cls, sources: Iterable[Source], *, playground: bool) -> Reproducer:
        names: dict[Source, str] = {}
        for source in (each for each in dict.fromkeys(sources) if not is_catalogued(each)):
            name = _base_name(source)
            # Some file systems ignore case.
            while name.lower() in map(str.lower, names.values()):
                name = f"other-{name}"
            names[source] = name
        return cls(names, playground)

    def files(self, parts: Sequence[Part]) -> dict[str, str]:
        """Their texts, by their paths in the site. `parts` are the wordings that they may include."""
        return {f"{FOLDER}/{name}": relinked(source, parts, self._word) for source, name in self.names.items()}

    def _name(self, source: Source) -> str:
        return self.names.get(source) or _base_name(source)

    def _word(self, part: Part) -> str:
        if is_catalogued(part.source):
            return part.name
        return self._name(part.source) + f":{part.name}" * (len(wordings_in(part.source)) > 1)

    def argument(self, column: Column) -> str:
        return "+".join(map(self._word, outermost(column))) or BASELINE

    def row(self, column: Column, name: str, source: Source | None) -> list[nodes.Node]:
        """`source` is the property's file. A law has none."""
        is_known = source is None or is_catalogued(source) or any(part.source == source for part in column.parts)
        own = [] if source is None or is_known else [source]
        words = ["check", self.argument(column), *map(self._name, own), "--only", name]
        state = link.of_property(column, source, name) if source else link.of_rows(column, [name])
        return self.command(words, column, self._downloads(own), state)

    def command(
        self, words: Sequence[str], column: Column, files: Sequence[Content] = (), state: link.State | None = None
    ) -> list[nodes.Node]:
        needed = [*self._downloads(part.source for part in column.parts), *files]
        offers = [*self.try_it(state), *(["It needs ", *joined(needed), "."] if needed else [])]
        shown = listing(shlex.join(["speccheck", *words]), "shell")
        shown["classes"].append("sc-command")
        return [shown, *([paragraph(*offers, style="offers")] if offers else [])]

    def _downloads(self, sources: Iterable[Source]) -> list[Content]:
        return [download(self.names[source]) for source in dict.fromkeys(sources) if source in self.names]

    def try_it(self, state: link.State | None) -> list[Content]:
        """Nothing where there is no playground, or where it would refuse so large a link."""
        fragment = link.fragment(state) if state and self.playground else None
        return [site_link(PLAYGROUND, "Try it", fragment=fragment, style="try"), " "] if fragment else []


def download(name: str) -> nodes.reference:
    return site_link(f"{FOLDER}/{name}", name, style="download")
