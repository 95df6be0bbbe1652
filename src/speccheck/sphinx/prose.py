"""The prose of a wording or question: the harmless part of reStructuredText.

It comes from strangers, and docutils' parser would run every role and directive that the project has registered. So
this reads paragraphs, lists, literal blocks, emphasis, literals and web links, and leaves all else as it was typed.
"""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator

from docutils import nodes

from speccheck.sphinx.elements import Content, bullets, code, listing, paragraph, strong, web_link
from speccheck.sphinx.lexer import LANGUAGE

_INLINE = re.compile(
    r"""(?<![\w`*\\])(?:
        ``(?P<literal>\S.{0,400}?)``
      | \*\*(?P<strong>[^\s*](?:[^*]{0,400}[^\s*])?)\*\*
      | \*(?P<emphasis>[^\s*](?:[^*]{0,400}[^\s*])?)\*
      | `(?P<title>[^`<]{1,400})\s<(?P<address>https?://[^`>]{1,400})>`__?
      | :ref:`(?P<reference>[^`<]{1,400})(?:<[^`>]{1,400}>)?`
      | `(?P<quoted>[^`]{1,400})`
      | (?P<bare>https?://[^\s<>"`]*[\w/])
    )(?!\w)""",
    re.VERBOSE,
)
_BULLET = re.compile(r"^[-*+] +", re.MULTILINE)
_NUMBER = re.compile(r"^(?:\d+|#)\. +", re.MULTILINE)
_CODE = re.compile(r"\.\. code(?:-block)?::\s*(\w*)")


def prose(text: str) -> list[nodes.Node]:
    made: list[nodes.Node] = []
    # An indented part belongs to whatever stands before it.
    for block in re.split(r"\n(?:[ \t]*\n)+(?=\S)", text.strip()):
        head, *rest = re.split(r"\n[ \t]*\n", block, maxsplit=1)
        indented = textwrap.dedent("".join(rest)).strip("\n")
        if _BULLET.match(block):
            made.append(bullets(map(inline, _BULLET.split(block)[1:])))
        elif _NUMBER.match(block):
            items = bullets(map(inline, _NUMBER.split(block)[1:])).children
            made.append(nodes.enumerated_list("", *items, enumtype="arabic", prefix="", suffix="."))
        elif (opening := _CODE.fullmatch(head.strip())) and indented:
            made.append(listing(indented, LANGUAGE if opening[1] == "llvm" else "none"))
        elif head.startswith(".."):
            made.append(listing(block))
        elif head.strip():
            lead = re.sub(r"(?:^|\s)::$", "", head.rstrip()) if indented else head
            made += [paragraph(*inline(re.sub("::$", ":", lead)))] if lead else []
            made += [listing(indented)] if indented else []
    return made


def inline(text: str) -> list[Content]:
    return list(_inline(" ".join(text.split())))


def _inline(text: str) -> Iterator[Content]:
    position = 0
    for found in _INLINE.finditer(text):
        yield text[position : found.start()]
        position = found.end()
        if found["strong"]:
            yield strong(found["strong"])
        elif found["emphasis"]:
            yield nodes.emphasis("", "", *paragraph(found["emphasis"]).children)
        elif found["address"]:
            yield web_link(found["address"], found["title"])
        elif found["bare"]:
            yield web_link(found["bare"])
        elif found["reference"]:
            yield found["reference"].strip()
        else:
            yield code(found["literal"] or found["quoted"])
    yield text[position:]
