"""YAML that means something else than its author meant is an error that names the cure."""

import pytest

from speccheck.errors import InputError
from speccheck.model.catalogue.property import read_property
from speccheck.model.language.builtins import BUILTINS
from speccheck.model.language.evaluator import evaluator
from speccheck.model.language.expression import parse_expression
from speccheck.model.language.scope import Context, Scope
from speccheck.model.yamlfile import plain
from speccheck.model.yamlload import load_documents


def value(text):
    return load_documents("t.yaml", text)[0].values["key"]


@pytest.mark.parametrize(
    ("text", "line", "cure"),
    [
        ("a: 1\nkey: ! poison(x)", 2, "write `not`"),
        ("key: !(x == 0)", 1, "write `not`"),
        ("key:\n  G: [a]\n  H: {F: exact, disjoint}", 3, r"`disjoint` for a key with no value: write a list as \["),
        ("key: {x:i8}", 1, "space after the `:`"),
        ("key: {K: umin(a, b)}", 1, "quote it"),
        ("key: a == 1  # first\n  or b == 1\n", 2, r"start it with `\|`"),
    ],
)
def test_a_trap_is_an_error(text, line, cure):
    with pytest.raises(InputError, match=cure) as caught:
        value(text)
    assert caught.value.place.line == line


@pytest.mark.parametrize(
    ("text", "wanted"),
    [("key:\nother: 1", ""), ("key: {a: , b : }", {"a": "", "b": ""}), ("key: !!str no", "no"), ("key: '!a'", "!a")],
)
def test_what_was_always_read_rightly_still_is(text, wanted):
    assert plain(value(text)) == wanted


@pytest.mark.parametrize("form", [">\n  {}\n  {}\n", ">-\n  {}\n  {}", '"{}\n  {}"\n', "'{}\n  {}'\nnext: 1"])
@pytest.mark.parametrize("marker", [";", "#"])
def test_a_line_that_is_folded_into_a_comment_is_an_error(form, marker):
    value("key: " + form.format("one", f"two {marker} last")).check_comments(marker)
    value("key: " + form.format(f"one {marker} a remark", f"{marker} in two lines")).check_comments(marker)
    with pytest.raises(InputError, match=r"start the value with `\|`"):
        value("key: " + form.format(f"one {marker} a remark", "two")).check_comments(marker)


def test_a_comment_ends_at_its_line():
    text = value("key: |\n  f('#')  # one\n  or bad # two\nnext: 1")
    bare = text.without_comments("#")
    assert plain(bare).split() == ["f('#')", "or", "bad"]
    assert str(bare.place_of(bare.value.index("bad"), 3)) == "t.yaml:3:6"
    assert plain(text) != plain(value("key: |\n  f('#')  # one or bad # two\n"))


def test_an_expression_goes_on_after_a_comment():
    assert parse_expression(value("key: |\n  a  # one\n  or b\n"), "it").text == "a or b"


def test_ir_that_is_folded_into_a_comment_is_an_error():
    text = "property: p\nsource: ret i8 0\ntarget: >\n  %a = or i8 0, 0{}\n  %b = or i8 %a, 1\n"
    assert len(read_property(load_documents("t.yaml", text.format(""))[0]).target) == 1
    with pytest.raises(InputError, match=r"t\.yaml:4:19: YAML joins"):
        read_property(load_documents("t.yaml", text.format(" ; zero"))[0])


def test_loops_that_would_pass_the_limit_are_refused_early():
    expression = parse_expression(value("key: sum(sum(i * j for j in range(3000)) for i in range(3000))"), "it")
    context = Context(None, BUILTINS.get)
    with pytest.raises(InputError, match="rounds, which is the limit"):
        evaluator(expression)(Scope(context, {}, {}))
    assert context.steps < 20_000
