"""Docutils nodes from plain text. No string that passes through here is ever parsed as markup."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar
from urllib.parse import quote

from docutils import nodes
from sphinx import addnodes

from speccheck.report.document import Text, spans, visible

Content = str | nodes.Node
AnyElement = TypeVar("AnyElement", bound=nodes.Element)

DOMAIN = "speccheck"
TARGET = "speccheck_target"
"""The attribute that marks a node as the place where something is shown."""

SITE_PATH = "speccheck_site_path"
"""The attribute that marks a link whose address starts at the site's root."""

_TEXT_WIDTH = 80
_WEB_ADDRESS = re.compile(r"https?://[^\s<>\"]+", re.IGNORECASE)
_QUOTED = re.compile(r"`([^`]+)`")


class Details(nodes.container):
    """An HTML `<details>` element, closed at first. Other builders treat it as a plain container."""


class Summary(nodes.paragraph):
    """The first child of `Details`."""


def html_tag(name: str) -> tuple[Callable[[Any, nodes.Element], None], Callable[[Any, nodes.Element], None]]:
    """What Sphinx's HTML writer calls on entering and leaving a node."""

    def enter(writer: Any, node: nodes.Element) -> None:
        writer.body.append(writer.starttag(node, name, ""))

    def leave(writer: Any, node: nodes.Element) -> None:
        writer.body.append(f"</{name}>\n")

    return enter, leave


def _filled(node: AnyElement, content: Iterable[Content], style: str = "") -> AnyElement:
    node.extend(nodes.Text(visible(each)) if isinstance(each, str) else each for each in content if each != "")
    node["classes"] += [f"sc-{word}" for word in style.split()]
    return node


def paragraph(*content: Content, style: str = "") -> nodes.paragraph:
    return _filled(nodes.paragraph(), content, style)


def span(*content: Content, style: str) -> nodes.inline:
    return _filled(nodes.inline(), content, style)


def strong(*content: Content) -> nodes.strong:
    return _filled(nodes.strong(), content)


def code(text: str) -> nodes.literal:
    return _filled(nodes.literal(), [text])


def box(*content: nodes.Node, style: str) -> nodes.container:
    # Without `is_div`, the HTML writer adds the class `container`, to which themes give margins of their own.
    return _filled(nodes.container(is_div=True, support_smartquotes=False), content, style)


def label(*content: Content) -> nodes.paragraph:
    """A heading that stays out of the table of contents."""
    return paragraph(*content, style="label")


def details(summary: Sequence[Content], *content: nodes.Node) -> Details:
    return Details("", _filled(Summary(), summary), *content)


def section(title: Content, *content: nodes.Node) -> nodes.section:
    heading = _filled(nodes.title(), [title])
    return nodes.section("", heading, *content, ids=[slug(heading.astext()).lower()])


def bullets(items: Iterable[Sequence[Content]], style: str = "") -> nodes.bullet_list:
    return _filled(nodes.bullet_list(), [nodes.list_item("", paragraph(*item)) for item in items], style)


def listing(text: str, language: str = "none") -> nodes.literal_block:
    shown = "\n".join(visible(line) for line in text.split("\n"))
    # `force` keeps the lexer from warning about syntax that only a wording knows.
    return nodes.literal_block(shown, shown, language=language, force=True)


def cell(*content: Content, style: str = "") -> nodes.entry:
    return _filled(nodes.entry(), [paragraph(*content)], style)


def table(header: Sequence[nodes.entry], rows: Iterable[Sequence[nodes.entry]], style: str = "") -> nodes.table:
    """The first cell of each row is its heading."""
    group = nodes.tgroup(cols=len(header))
    rows = list(rows)
    for position, entries in enumerate(zip(header, *rows, strict=True)):
        # HTML ignores the widths. The text builder wraps each cell to them.
        texts = [entry.astext() for entry in entries]
        longest_word = max(len(word) for text in texts for word in (*text.split(), ""))
        width = max(longest_word + 4, min(max(map(len, texts)) + 4, 2 * _TEXT_WIDTH // (len(header) + 2)))
        group += nodes.colspec(colwidth=width, stub=not position)
    group += nodes.thead("", nodes.row("", *header))
    group += nodes.tbody("", *(nodes.row("", *row) for row in rows))
    return _filled(nodes.table(classes=["colwidths-auto"]), [group], f"table {style}")


def joined(items: Iterable[Content], separator: str = ", ") -> list[Content]:
    return [each for item in items for each in (separator, item)][1:]


def quoting(text: str) -> list[Content]:
    """The text, with what stands between backticks as code. Messages and generated prose quote names so."""
    return [code(part) if position % 2 else part for position, part in enumerate(_QUOTED.split(text))]


def web_link(address: str, *content: Content) -> nodes.Element:
    """A link to an `http` or `https` address. Any other address, such as `javascript:`, stays plain text."""
    if not _WEB_ADDRESS.fullmatch(address) or not address.isprintable():
        return span(*(content or [address]), style="address")
    shown = re.sub(r"^https?://(www\.)?", "", address)
    return _filled(nodes.reference(refuri=address), content or [shown if len(shown) < 60 else f"{shown[:56]}…"])


def link(kind: str, name: str, *content: Content) -> addnodes.pending_xref:
    """A link to the place where a thing is shown. If no page shows it, the content appears unlinked."""
    shown = span(*content, style="link") if content else code(name)
    return addnodes.pending_xref("", shown, refdomain=DOMAIN, reftype=kind, reftarget=name, optional=True)


def clause_link(path: str, wording: str) -> addnodes.pending_xref:
    """To the clause as that wording has it. Where the wording leaves it alone, that is the baseline's."""
    made = link("clause", path, path)
    made["under"] = wording
    return made


def site_link(path: str, *content: Content, fragment: str = "", style: str = "") -> nodes.reference:
    """To a file of the site that is no document."""
    made = _filled(nodes.reference(refuri=quote(path) + f"#{fragment}" * bool(fragment), internal=True), content, style)
    made[SITE_PATH] = True
    return made


def report_text(text: Text) -> list[Content]:
    """A report's text, with its styles."""
    made: list[Content] = []
    for each in spans(text):
        if each.style == "code":
            made.append(code(each.text))
        else:
            made += [span(*quoting(each.text), style=each.style)] if each.style else quoting(each.text)
    return made


def target(node: AnyElement, kind: str, name: str) -> AnyElement:
    node[TARGET] = [*node.get(TARGET, ()), (kind, name)]
    return node


def slug(name: str) -> str:
    """The name, reduced to characters that are safe in a file name and in an anchor."""
    return re.sub(r"[^A-Za-z0-9_.]+", "-", name).strip("-.")[:120] or "x"
