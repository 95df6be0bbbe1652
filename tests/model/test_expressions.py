"""The expression language: its manual's examples, and its arithmetic against Python's."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speccheck import limits, shipped
from speccheck.execute.inputs import World
from speccheck.execute.side import TARGET, Side
from speccheck.ir.function import Attribute
from speccheck.ir.types import FLOAT_TYPES, IntType, VectorType
from speccheck.model.catalogue.column import baseline_model
from speccheck.model.language import evaluator, numbers
from speccheck.model.language.builtins import BUILTINS
from speccheck.model.language.builtins.memory import PRIMITIVES
from speccheck.model.language.expression import parse_expression
from speccheck.model.language.scope import Context, Scope
from speccheck.model.language.values import Lanes, Scalar, condition
from speccheck.model.semantics.typecheck import blank
from speccheck.model.yamlfile import Span, Text
from speccheck.solve.budget import Budget
from speccheck.solve.satisfy import satisfy
from speccheck.solve.settings import Settings
from speccheck.term.evaluate import Assignment
from speccheck.term.logic import not_
from speccheck.term.meaning import to_signed
from speccheck.term.node import FALSE, TRUE, const

I8, HALF = IntType(8), FLOAT_TYPES["half"]
MANUAL = (shipped.DOCS / "expressions.md").read_text()
ROWS = [
    line.strip("| ").split(" | ") for line in MANUAL.splitlines() if line.count(" | ") == 2 and line.endswith("` |")
]


def parsed(text):
    return parse_expression(Text(text, Span("test", (text,), 0, 0)), "it")


def evaluate(text, **names):
    model, attributes = baseline_model(), [Attribute("nounwind"), Attribute("mode", text="fast")]
    return evaluator.evaluator(parsed(text))(
        Scope(Context(Side(World(model), TARGET), model.function, attributes), names, {})
    )


def known(type_, bits, poison=FALSE):
    return Scalar(type_, const(type_.width, bits), poison)


@pytest.mark.parametrize("example", [row[2].strip("`") for row in ROWS])
def test_the_manuals_example_is_true(example):
    value = evaluate(
        example,
        x=known(I8, 5),
        m=known(I8, -3),
        p=known(I8, 0, TRUE),
        f=known(HALF, 0x3E00),
        z=known(HALF, 0x8000),
        v=Lanes(VectorType(3, I8), 3, lambda index: known(I8, index + 1)),
    )
    assert satisfy(not_(condition(value)), Budget(Settings())) is None


def test_the_manual_has_every_builtin_with_an_example_of_it():
    documented = {row[0].strip("`"): row[2] for row in ROWS}
    for name, builtin in BUILTINS.items():
        signature = f"{name}({', '.join(builtin.parameters)})"
        # A primitive of memory needs a running function, so its examples are those of the definitions that use it.
        assert f"| `{signature}` |" in MANUAL if name in PRIMITIVES else f"{name}(" in documented.get(signature, ""), (
            name
        )


def test_the_manual_states_every_limit():
    stated = dict(re.findall(r"\| `([A-Z_]+)` \| (.+?) \|", (shipped.DOCS / "limits.md").read_text()))
    actual = {name: f"{value:,}" for name, value in vars(limits).items() if name.isupper()}
    assert stated == actual | {"FILE_BYTES": f"{limits.FILE_BYTES // 2**20} MiB"}


def whole_numbers(inner):
    return st.one_of(
        st.builds("({} {} {})".format, inner, st.sampled_from(["+", "-", "*", "//", "%"]), inner),
        st.builds("({} {} {})".format, inner, st.sampled_from(["<<", ">>"]), st.sampled_from(["3", "unsigned(c)"])),
        st.builds("{}({}, {})".format, st.sampled_from(["min", "max"]), inner, inner),
        st.builds("{}({})".format, st.sampled_from(["abs", "-", "~"]), inner),
        st.builds("({} if {} {} {} else {})".format, inner, inner, st.sampled_from(["<", ">=", "=="]), inner, inner),
    )


LEAVES = st.sampled_from(["signed(a)", "unsigned(a)", "signed(b)", "unsigned(b)", "signed(c)"])
WHOLE = st.recursive(LEAVES | st.integers(-300, 300).map("({})".format), whole_numbers, max_leaves=6)
BYTES = st.sampled_from([0, 1, 127, 128, 255]) | st.integers(0, 255)


@settings(max_examples=400)
@given(WHOLE, BYTES, BYTES, st.integers(0, 7))
def test_whole_numbers_are_pythons_integers(text, a, b, c):
    given_values = {"a": (8, a), "b": (8, b), "c": (3, c)}
    reference = {"signed": lambda x: to_signed(x[1], x[0]), "unsigned": lambda x: x[1], **given_values}
    try:
        wanted = eval(text, reference)
    except ZeroDivisionError:
        return
    # As unknowns, so that the terms do the arithmetic and constant folding does not.
    names = {name: Scalar(IntType(width), blank(width)) for name, (width, _) in given_values.items()}
    run = Assignment({names[name].bits: value for name, (_, value) in given_values.items()})
    number = evaluate(text, **names)
    low, high = numbers.bounds(number)
    assert low <= wanted <= high
    assert to_signed(run.evaluate([numbers.to_bits(number, 200)])[0], 200) == wanted
    assert run.holds(numbers.fits(number, 8, as_signed=True)) == (-128 <= wanted < 128)
    assert run.holds(numbers.fits(number, 8, as_signed=False)) == (0 <= wanted < 256)


MODULAR = st.recursive(
    st.sampled_from(["a", "b"]),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from("+-*&|^"), inner | st.integers(0, 999))
        | st.builds("{}({})".format, st.sampled_from("-~"), inner)
    ),
    max_leaves=8,
)


@given(MODULAR, BYTES, BYTES)
def test_typed_integers_wrap(text, a, b):
    x, y = Scalar(I8, blank(8)), Scalar(I8, blank(8))
    (got,) = Assignment({x.bits: a, y.bits: b}).evaluate([evaluate(text, a=x, b=y).bits])
    assert got == eval(text, {"a": a, "b": b}) % 256
