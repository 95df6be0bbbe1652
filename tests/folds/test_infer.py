"""`infer`: its answers are proved, and `weakest` is said only where it is so."""

import json
import random

import pytest
from folds.checking_folds import SETTINGS, checked, column, fold, source_of

from speccheck.checks.infer import learner
from speccheck.checks.infer.formula import Formula
from speccheck.checks.infer.job import InferJob
from speccheck.cli.main import run
from speccheck.solve.budget import Budget

PLAIN = "{x: T noundef}"
OR_TO_XOR = fold("%r = or $T %x, $C", "%r = xor $T %x, $C", inputs=PLAIN, constants="{C: T}")
ADD_TO_XOR = fold("%r = add $T %x, $C", "%r = xor $T %x, $C", types="{T: [i8, <2 x i4>]}", constants="{C: T}")


def inferred(text, edits=""):
    return InferJob(source_of(text), "p", column(edits), 0).run(SETTINGS)


def assert_equivalent(text, result, wanted):
    found = result.details["precondition"]
    assert (result.verdict, result.details["weakest"]) == ("proved", True)
    assert checked(f"{text}given: {json.dumps(f'({found}) != ({wanted})')}").verdict == "vacuous", found


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (ADD_TO_XOR, "C == 0 or is_sign_mask(C)"),
        (OR_TO_XOR, "x & C == 0"),
        (
            fold("%a = or $T %x, $A; %r = and $T %a, $B", "ret $T $B", constants="{A: T, B: T}"),
            "B & ~A == 0",
        ),
        (
            fold("%r = fmul $T %x, $C", "%r = fneg $T %x", types="{T: [half]}", inputs=PLAIN, constants="{C: T}"),
            "feq(C, -1.0)",
        ),
        (
            fold("%a = add $F $T %x, 1; %r = icmp ugt $T %a, %x", "ret i1 true", inputs=PLAIN, flags="{F: [nuw, nsw]}"),
            '"nuw" in F',
        ),
    ],
)
def test_it_finds_the_weakest_precondition(text, wanted):
    assert_equivalent(text, inferred(text), wanted)


def test_cases_where_the_source_is_poison_are_told_apart():
    text = fold("%a = lshr $T %x, $N; %r = icmp eq $T %a, 0", "%r = icmp ult $T %x, $C", constants="{N: T, C: T}")
    details = inferred(text).details
    assert details["core"] == "C == shl(wrap(1, T), N)"
    assert details["precondition"] == "C == shl(wrap(1, T), N) or uge(N, width(T))"


def test_the_answer_depends_on_the_wording():
    text = fold("%r = shl $T %x, $N", "ret $T 0", constants="{N: T}")
    assert inferred(text, "remove: [shl.poison.too_far]").details["precondition"] == "uge(N, width(T))"


def test_undef_is_ruled_out_where_it_must_be():
    details = inferred(fold("%r = mul $T %x, 2", "%r = add $T %x, %x")).details
    assert (details["precondition"], details["weakest"]) == ("not undef(x)", False)


def test_a_guard_against_poison_comes_with_a_poison_input_that_is_harmless():
    details = inferred(
        fold("%r = select i1 %c, i1 %x, i1 false", "%r = and i1 %c, %x", inputs="{c: i1, x: i1}")
    ).details
    assert details["precondition"] == "not poison(x)"
    assert details["excludes"]["inputs"] == {"%c": "true", "%x": "poison"}


@pytest.mark.parametrize(("type_", "is_weakest"), [("i4", True), ("i8", False)])
def test_a_loop_that_is_cut_shows_no_input_as_needlessly_excluded(type_, is_weakest):
    loop = "e:; br label %l; l:; %i = phi $T [0, %e], [%n, %l]; %n = add $T %i, 1; %c = icmp uge $T %n, $C"
    source = f"{loop}; br i1 %c, label %d, label %l; d:; ret $T %i"
    details = inferred(fold(source, "ret $T 0", types=f"{{T: [{type_}]}}", inputs="{}", constants="{C: T}")).details
    assert (details["precondition"], details["weakest"], "excludes" in details) == ("ule(C, 1)", is_weakest, False)


def test_it_learns_at_a_vscale_that_the_function_allows():
    source = "%v = call i8 @llvm.vscale(); %r = icmp ugt i8 %v, $C"
    text = fold(source, "ret i1 true", types="{T: [i8]}", constants="{C: T}", attributes="['vscale_range(2,4)']")
    assert_equivalent(text, inferred(text), "ule(C, 1)")


def test_a_condition_that_is_not_the_weakest_comes_with_what_it_excludes():
    text = fold("%r = srem $T %x, %y", "%r = urem $T %x, %y", types="{T: [i4]}", inputs="{x: T noundef, y: T noundef}")
    result = inferred(text)
    assert (result.verdict, result.details["weakest"]) == ("proved", False)
    assert result.details["excludes"]["instance"] == "i4"
    x, y = result.details["excludes"]["inputs"].values()
    assert checked(f"{text}given: x == {x} and y == {y}").verdict == "proved"
    assert checked(f"{text}given: x == {x} and y == {y} and ({result.details['precondition']})").verdict == "vacuous"


def test_a_right_rewrite_needs_nothing_and_a_hopeless_one_gets_nothing():
    assert inferred(fold("%r = add $T %x, 0", "ret $T %x")).details == {"precondition": "true", "weakest": True}
    hopeless = inferred(fold("%r = add $T %x, 1", "ret $T %x", inputs=PLAIN))
    assert (hopeless.verdict, hopeless.details, hopeless.message) == ("unknown", {}, "no precondition was found")


def test_an_answer_is_not_reused_under_a_longer_timeout():
    assert len({InferJob(source_of(OR_TO_XOR), "p", column(), 0, timeout).key() for timeout in (5, 5.0, 60)}) == 2


def test_the_command_prints_a_given_and_what_the_old_one_missed(tmp_path, capsys):
    (path := tmp_path / "fold.yaml").write_text(f"property: p\n{ADD_TO_XOR}given: is_sign_mask(C)")
    options = [str(path), "--jobs", "1", "--timeout", "120"]
    assert run(["infer", *options]) == 0
    said = " ".join(capsys.readouterr().out.split())
    assert "own given needlessly excludes $C = 0" in said
    assert run(["infer", *options, "--format", "json"]) == 0
    (result,) = json.loads(capsys.readouterr().out)["results"]
    assert result["weakest"] is True
    assert f"given: {result['precondition']} It is proved" in said


@pytest.mark.parametrize("seed", range(10))
def test_what_the_learner_returns_fits_its_examples(seed):
    generator, budget, every = random.Random(seed), Budget(SETTINGS), (1 << 200) - 1
    conditions = [Formula(f"c{n}", 2, generator.getrandbits(200)) for n in range(30)]
    a, b, c = (each.holds_at for each in generator.sample(conditions, 3))
    good = generator.choice([a & b | c, (a | b) & c])
    assert learner.exact(conditions, good, every & ~good, 20, budget).holds_at & every == good
    assert learner.partial(conditions, good, every & ~good, budget).holds_at & every & ~good == 0
