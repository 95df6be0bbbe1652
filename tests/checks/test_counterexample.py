"""What a refutation shows."""

import random

import pytest

from speccheck.checks.verify import VerifyJob
from speccheck.ir.find import find_pairs
from speccheck.model.catalogue.column import resolve_column
from speccheck.solve import claims
from speccheck.solve.settings import Settings


def verify(head, source, target, **settings):
    result, _, parameters = head.partition(" ")
    sides = (("src", source), ("tgt", target))
    text = "".join(f"define {result} @{name}{parameters} {{\n{body}\n}}\n" for name, body in sides)
    (pair,) = find_pairs("pair.ll", text.replace("; ", "\n").encode()).pairs
    return VerifyJob(pair, resolve_column("llvm-22")).run(Settings(timeout=60, **settings))


def test_a_call_shows_what_it_was_passed():
    found = verify("i8 ()", "%r = call i8 @f(i8 1); ret i8 %r", "%r = call i8 @f(i8 2); ret i8 %r").counterexample
    assert found.source.steps[0].value == "passes 1, gives 0"
    assert found.target.steps[0].value == "passes 2, gives 0"


def test_plain_inputs_are_shown_where_some_fail():
    result = verify("i2 (i2 %x)", "%r = and i2 %x, 0; ret i2 %r", "%r = and i2 %x, 1; ret i2 %r")
    assert (result.failure, result.counterexample.inputs) == ("value", {"%x": "1"})


def test_plain_inputs_are_sought_in_every_lane():
    """Only poison refutes the first lane, and only a rare number the second."""
    target = (
        "%z = and i32 %x, 0; %m = mul i32 %y, 40503; %c = icmp eq i32 %m, 7; %n = zext i1 %c to i32; "
        "%a = insertelement <2 x i32> poison, i32 %z, i32 0; %r = insertelement <2 x i32> %a, i32 %n, i32 1"
    )
    head = "<2\tx\ti32> (i32 %x, i32 noundef %y)"
    result = verify(head, "ret <2 x i32> zeroinitializer", f"{target}; ret <2 x i32> %r")
    assert (result.failure, result.counterexample.inputs["%x"]) == ("value", "0")


def test_undef_is_shown_where_it_is_needed():
    result = verify("i4 (i4 %x)", "%r = and i4 %x, 0; ret i4 %r", "%r = sub i4 %x, %x; ret i4 %r")
    assert (result.failure, result.counterexample.inputs) == ("undef", {"%x": "undef"})


@pytest.mark.parametrize(
    ("failure", "otherwise"), [("ub", "udiv i8 1, %f"), ("poison", "shl i8 1, %f"), ("undef", "or i8 %u, 1")]
)
def test_the_failure_is_the_first_that_any_run_shows_at_the_inputs(failure, otherwise):
    """Most runs of the target only give another value."""
    target = f"%f = freeze i8 poison; %u = and i8 undef, %f; %r = {otherwise}; ret i8 %r"
    assert verify("i8 ()", "ret i8 6", target).failure == failure


def test_a_refutation_that_needs_no_solver_still_dumps_its_claim():
    result = verify("i8 (i8 noundef %x)", "ret i8 %x", "ret i8 0", dump_smt=True)
    (query,) = result.queries
    assert "(set-info :status sat)" in query
    assert "declare-const" in query


def test_a_fault_past_any_unrolling_is_found_by_a_long_run():
    def loop(step):
        return (
            "entry:; br label %l; l:; %i = phi i16 [0, %entry], [%j, %l]; %j = add i16 %i, 1; "
            f"%r = {step}; %c = icmp ult i16 %j, %n; br i1 %c, label %l, label %e; e:; ret i16 %r"
        )

    result = verify("i16 (i16 noundef %n)", loop("or i16 %i, 0"), loop("urem i16 %i, 300"))
    assert result.counterexample.inputs == {"%n": "303"}
    assert (result.counterexample.source.outcome, result.counterexample.target.outcome) == ("302", "2")


@pytest.mark.parametrize("stages_agree", [True, False])
def test_the_reference_encoding_shows_an_input_that_fails(monkeypatch, stages_agree):
    if not stages_agree:
        monkeypatch.setattr(claims, "_decide_parts", lambda *_: None)
    target = "%c = icmp eq i8 %x, 77; %r = zext i1 %c to i8; ret i8 %r"
    result = verify("i8 (i8 noundef %x)", "ret i8 0", target, reference=True)
    assert (result.failure, result.counterexample.inputs) == ("value", {"%x": "77"})


def test_each_fresh_reading_of_undef_is_marked():
    found = verify("i8 (i8 %x)", "%r = mul i8 %x, 2; ret i8 %r", "%r = add i8 %x, %x; ret i8 %r").counterexample
    assert found.inputs == {"%x": "undef"}
    added, returned = found.target.steps
    first, second = (int(each.removeprefix("%x as ")) for each in added.readings.split(", "))
    assert (first + second) % 2 == int(added.value) % 2 == 1
    assert returned.readings is None


def test_the_traces_of_a_refutation_end_differently():
    generator, seen = random.Random(0), set()

    def body():
        values = ["%x", "%x", "undef", "1"]
        first, second = (
            generator.choice(["freeze i2 {}", "add i2 {}, {}", "and i2 {}, {}", "xor i2 {}, {}", "shl i2 {}, {}"])
            for _ in range(2)
        )
        first = first.format(*generator.choices(values, k=2))
        return f"%a = {first}; %r = {second.format('%a', generator.choice([*values, '%a']))}; ret i2 %r"

    for _ in range(80):
        source, target = body(), body()
        result = verify("i2 (i2 %x)", source, target)
        if found := result.counterexample:
            seen.add(result.failure)
            assert found.source.outcome != found.target.outcome, (source, target)
    assert seen == {"poison", "undef", "value"}
