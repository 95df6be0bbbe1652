"""What a `given` may say, and which value a name stands for."""

import pytest
from folds.checking_folds import checked, fold

from speccheck import shipped
from speccheck.model.catalogue.column import baseline_model


@pytest.mark.parametrize(
    ("instructions", "fact"),
    [
        ("%r = call $T @llvm.ctpop($T %x)", "r == ctpop(x) and is_power_of_2(x) == (r == 1)"),
        ("%r = call $T @llvm.cttz($T %x, i1 false)", "r == cttz(x)"),
        ("%r = call $T @llvm.ctlz($T %x, i1 false)", "r == ctlz(x) and (x == 0 or lshr(x, log2(x)) == 1)"),
        ("%r = add $T %x, 0", "is_shifted_mask(x) == (x != 0 and ctlz(x) + ctpop(x) + cttz(x) == width(T))"),
        *(
            (f"%r = {op} n{sign}w $T %x, %y", f"poison(r) == {sign}{op}_overflows(x, y)")
            for op in ("add", "sub", "mul", "shl")
            for sign in "us"
        ),
    ],
)
def test_the_words_agree_with_the_instructions(instructions, fact):
    text = fold(instructions, "", types="{T: [i1, i5]}", inputs="{x: T noundef, y: T noundef}", fact=fact)
    assert checked(text).verdict == "proved"


def test_the_manual_has_every_word():
    manual = (shipped.DOCS / "expressions.md").read_text()
    words = [name for name, entry in baseline_model().tree.items() if entry.span.file.endswith("analysis.yaml")]
    assert "cttz" in words
    assert [name for name in words if f"| `{name}(" not in manual] == []


@pytest.mark.parametrize(
    ("given", "verdict"), [("not sign_bit(a)", "proved"), ("not sign_bit(x)", "refuted"), ("a != a", "vacuous")]
)
def test_a_given_speaks_of_an_intermediate_value(given, verdict):
    text = fold("%a = add $T %x, 1; %r = ashr $T %a, 1", "%a = add $T %x, 1; %r = lshr $T %a, 1", given=given)
    assert checked(text).verdict == verdict


@pytest.mark.parametrize(("given", "verdict"), [("a != 0", "refuted"), ("not poison(a)", "proved")])
def test_poison_passes_for_any_value(given, verdict):
    source, target = "%a = add nuw $T %x, 1; ret i1 false", "%r = icmp eq $T %x, -1"
    assert checked(fold(source, target, inputs="{x: T noundef}", given=given)).verdict == verdict


def test_a_given_must_hold_in_every_run():
    assert checked(fold("%a = freeze $T poison", "ret $T 1", given="a == 0")).verdict == "vacuous"


def test_a_given_about_a_loop_is_unsupported():
    loop = "e:; br label %l; l:; %i = phi $T [0, %e], [%n, %l]; %n = add $T %i, 1; %c = icmp eq $T %n, %x"
    text = fold(f"{loop}; br i1 %c, label %d, label %l; d:; ret $T %n", "ret $T 1", given="i == 0")
    assert checked(text).verdict == "unsupported"


@pytest.mark.parametrize(
    ("source", "fact"),
    [
        ("%result = and $T %x, 0; %s = or $T %x, 1", "result == 0"),
        ("%a.b = and $T %x, 0; %a_b = or $T %x, 1", "a_b != 0"),
        ("%C = and $T %x, 0", "C == 0"),
        ("%lane = or $T %x, 1", "lane == 0"),
    ],
)
def test_a_name_with_two_meanings_is_an_error(source, fact):
    result = checked(fold(source, "", inputs="{x: T noundef}", constants="{C: T}", fact=fact))
    assert result.verdict == "error"
    assert "is ambiguous" in result.message


def test_a_returned_value_may_be_called_result():
    assert checked(fold("%result = and $T %x, 0", "", inputs="{x: T noundef}", fact="result == 0")).verdict == "proved"


def test_a_function_is_not_the_value_of_that_name():
    source = "br i1 %c, label %a, label %b; a:; %abs = add i8 0, 0; ret i8 0; b:; ret i8 1"
    assert checked(fold(source, "", inputs="{c: i1 noundef}", fact="abs(signed(result)) == 0")).verdict == "refuted"


def test_examples_have_the_attributes_of_their_property():
    assert checked("attributes: ['vscale_range(2,2)']\nexamples:\n  - call i8 @llvm.vscale() -> 2").verdict == "proved"
