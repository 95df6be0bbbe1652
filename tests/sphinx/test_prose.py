"""A stranger's reStructuredText."""

import re

import pytest
from docutils import nodes
from hypothesis import given
from hypothesis import strategies as st

from speccheck.sphinx.elements import slug
from speccheck.sphinx.prose import prose


def shape(node):
    return str(node) if isinstance(node, nodes.Text) else (node.tagname, *map(shape, node.children))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A ``a * b``\nis *so*.", [("paragraph", "A ", ("literal", "a * b"), " is ", ("emphasis", "so"), ".")]),
        ("x*y*z and 2 * 3 * 4", [("paragraph", "x*y*z and 2 * 3 * 4")]),
        ("a :ref:`poison value <poisonvalues>`", [("paragraph", "a ", "poison value")]),
        ("`RFC <https://example.org/a>`_", [("paragraph", ("reference", "RFC"))]),
        ("- a\n  b\n- c", [("bullet_list", ("list_item", ("paragraph", "a b")), ("list_item", ("paragraph", "c")))]),
        ("So::\n\n  a\n\n   b\n\nEnd", [("paragraph", "So:"), ("literal_block", "a\n\n b"), ("paragraph", "End")]),
        (".. code-block:: llvm\n\n  ret void", [("literal_block", "ret void")]),
        (".. include:: file", [("literal_block", ".. include:: file")]),
        ("**open ``open", [("paragraph", "**open ``open")]),
        ("a\x1b[2J\u202e", [("paragraph", "a\\x1b[2J\\u202e")]),
    ],
)
def test_markup(text, expected):
    assert [shape(node) for node in prose(text)] == expected


PIECES = ["`", "``", "*", "**", "_", "<", ">", " ", "\n", "\n\n", "  ", "- ", "1. ", "::", ".. raw:: html", ":ref:"]
PIECES += ["javascript:x", "https://a.b/", "word", "\x00", '"', ".. code-block::"]
HARMLESS = {"paragraph", "literal", "emphasis", "strong", "reference", "inline", "literal_block"}
HARMLESS |= {"bullet_list", "enumerated_list", "list_item"}


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_harmless_nodes(text):
    for element in (each for node in prose(text) for each in node.findall(nodes.Element)):
        assert element.tagname in HARMLESS
        assert element.get("refuri", "https://").startswith("https://")


@given(st.text())
def test_a_slug_is_one_visible_file_name(name):
    assert re.fullmatch(r"\w[\w.-]*", slug(name), re.ASCII)
