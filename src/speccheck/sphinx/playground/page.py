"""The playground's page in the site."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from string import Template

from docutils import nodes

from speccheck import limits
from speccheck.sphinx.elements import paragraph, section, target
from speccheck.sphinx.playground.link import State, fragment


def playground_page(imports: Mapping[str, str], first: State) -> nodes.section:
    """`first` is what the page holds when its address has no state."""
    form = Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8")).substitute(
        imports=json.dumps({"imports": imports}),
        characters=limits.LINK_CHARACTERS,
        bytes=limits.LINK_BYTES,
        first=fragment(first) or "",
    )
    lead = paragraph("Edit, and press Run. This is speccheck itself, running in your browser: nothing is sent away.")
    return target(section("Playground", lead, nodes.raw("", form, format="html")), "page", "playground")
