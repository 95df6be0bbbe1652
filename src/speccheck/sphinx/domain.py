"""The `speccheck` domain: where each thing is shown, and the roles that link there."""

from __future__ import annotations

from collections.abc import Iterator, Set
from typing import Any, ClassVar

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.domains import Domain, ObjType
from sphinx.environment import BuildEnvironment
from sphinx.roles import XRefRole
from sphinx.util.nodes import make_refnode

from speccheck.sphinx.elements import DOMAIN, TARGET, slug

# The kinds of thing that can be linked to, each with its priority in the site's search: 0 is the highest.
KINDS = {"definition": 0, "question": 0, "wording": 0, "property": 1, "clause": 2}
_TABLES = ("anchors", "stamps")


class SpeccheckDomain(Domain):
    name = DOMAIN
    label = "speccheck"
    object_types: ClassVar = {kind: ObjType(kind, kind) for kind in KINDS}
    roles: ClassVar = {kind: XRefRole(warn_dangling=True) for kind in KINDS}
    initial_data: ClassVar = {table: {} for table in _TABLES}

    @property
    def anchors(self) -> dict[str, dict[tuple[str, str], str]]:
        """For each document, the anchor of each thing that it shows, by kind and name."""
        anchors: dict[str, dict[tuple[str, str], str]] = self.data["anchors"]
        return anchors

    def process_doc(self, env: BuildEnvironment, docname: str, document: nodes.document) -> None:
        elements = list(document.findall(nodes.Element))
        taken = {anchor for element in elements for anchor in element["ids"]}
        for element in elements:
            for kind, name in element.attributes.pop(TARGET, ()):
                here = self.anchors.setdefault(docname, {})
                if (kind, name) in here:
                    continue
                if not element["ids"]:
                    anchor = slug(name if kind == "clause" else f"{kind}-{name}")
                    while anchor in taken:
                        anchor += "-"
                    taken.add(anchor)
                    element["ids"].append(anchor)
                here[kind, name] = element["ids"][0]

    def clear_doc(self, docname: str) -> None:
        for table in _TABLES:
            self.data[table].pop(docname, None)

    def merge_domaindata(self, docnames: Set[str], otherdata: dict[str, Any]) -> None:
        for table in _TABLES:
            self.data[table].update({name: found for name, found in otherdata[table].items() if name in docnames})

    def resolve_xref(
        self,
        env: BuildEnvironment,
        fromdocname: str,
        builder: Builder,
        typ: str,
        target: str,
        node: pending_xref,
        contnode: nodes.Element,
    ) -> nodes.reference | None:
        """Resolve a link. If several documents show its target, the one that holds the link is preferred."""
        for key in (*[("edit", f"{target} {node.get('under')}")] * ("under" in node), (typ, target)):
            if homes := [docname for docname, found in self.anchors.items() if key in found]:
                home = fromdocname if fromdocname in homes else min(homes)
                return make_refnode(builder, fromdocname, home, self.anchors[home][key], contnode)
        return None

    def resolve_any_xref(
        self,
        env: BuildEnvironment,
        fromdocname: str,
        builder: Builder,
        target: str,
        node: pending_xref,
        contnode: nodes.Element,
    ) -> list[tuple[str, nodes.reference]]:
        found = {kind: self.resolve_xref(env, fromdocname, builder, kind, target, node, contnode) for kind in KINDS}
        return [(f"{DOMAIN}:{kind}", reference) for kind, reference in found.items() if reference]

    def get_objects(self) -> Iterator[tuple[str, str, str, str, str, int]]:
        seen = set()
        for docname, found in sorted(self.anchors.items()):
            for (kind, name), anchor in found.items():
                if kind in KINDS and (kind, name) not in seen:
                    seen.add((kind, name))
                    yield name, name, kind, docname, anchor, KINDS[kind]


def keep_unlinked(app: Sphinx, env: BuildEnvironment, node: pending_xref, content: nodes.Node) -> nodes.Node | None:
    """Leave a generated link whose target is missing as plain text, with no warning even under `nitpicky`."""
    return content if node.get("refdomain") == DOMAIN and node.get("optional") else None
