"""Loops that repeat a state, and loops that do not run in step."""

import random
from functools import partial

import pytest
from evidence import checking

from speccheck.checks.verify import read_rewrite
from speccheck.execute.flow import flow_of
from speccheck.ir.find import find_pairs
from speccheck.model.catalogue.column import baseline_model
from speccheck.refine.loops.alignment import alignments
from speccheck.refine.loops.induction import by_induction
from speccheck.solve.budget import Budget
from speccheck.solve.settings import Settings

MODULE = 'declare void @g(i8)\n!0 = distinct !{!0, !1}\n!1 = !{!"llvm.loop.mustprogress"}\n'
HEAD = "i8 (i8 noundef %n)"
outcome = partial(checking.outcome, module=MODULE, timeout=20, unroll=8)
MUST = ", !llvm.loop !0"


def stepping(step, note=""):
    """Goes round until `%i` is 7."""
    return (
        f"entry:; br label %head; head:; %i = phi i8 [%n, %entry], [%j, %head]; {step}; "
        f"%done = icmp eq i8 %j, 7; br i1 %done, label %exit, label %head{note}; exit:; ret i8 7"
    )


def nested(inner="", outer=""):
    """The inner loop always ends at once, and the outer one never does."""
    return (
        "entry:; br label %outer; outer:; br label %inner; "
        f"inner:; br i1 false, label %inner, label %latch{inner}; latch:; br label %outer{outer}"
    )


@pytest.mark.parametrize(
    ("expected", "source", "target"),
    [
        ("value", stepping("%j = xor i8 %i, 1"), "ret i8 7"),
        ("value", "ret i8 7", stepping("%j = xor i8 %i, 1")),
        ("proved", stepping("%j = xor i8 %i, 1", MUST), "ret i8 7"),
        ("ub", stepping("%j = xor i8 %i, 1"), stepping("%j = xor i8 %i, 1", MUST)),
        ("proved", stepping("%j = or i8 %i, 1"), stepping("%k = or i8 %i, 1; %j = or i8 %k, %i")),
        ("value", nested(inner=MUST), "ret i8 7"),
        ("proved", nested(outer=MUST), "ret i8 7"),
        # A call that is observed is progress, so the state is not the same.
        ("value", stepping("call void @g(i8 0); %j = or i8 %i, 1", MUST), "ret i8 7"),
        # The source may leave at any time, and the target may stay.
        ("proved", stepping("%j = freeze i8 poison"), "ret i8 7"),
        ("value", "ret i8 7", stepping("%j = freeze i8 poison")),
    ],
)
def test_a_loop_that_repeats_a_state_runs_forever(expected, source, target):
    assert outcome(HEAD, source, target) == expected


def test_a_long_loop_is_not_taken_for_an_endless_one():
    assert outcome(HEAD, stepping("%j = add i8 %i, 1"), "ret i8 7") == "bounded"


def rounds(count, first, counter, total, body):
    """The text of so many rounds, and the names of the counter and the total after them."""
    text = ""
    for number in range(first, first + count):
        text += f"%s{number} = {body.format(s=total, i=counter)}; call void @g(i8 %s{number}); "
        text += f"%i{number} = add i8 {counter}, 1; "
        counter, total = f"%i{number}", f"%s{number}"
    return text, counter, total


def counted(body="add i8 {s}, {i}", *, peeled=0, unrolled=1, tests_first=False, test="ne", start=0):
    """Runs the body until the counter is `%m`, a multiple of 4, with a test after each peeled round."""
    text, exits, counter, total, block = "entry:; %m = shl i8 %n, 2; ", [], str(start), "1", "%entry"
    for number in range(0 if tests_first else peeled + 1):
        if number:
            more, counter, total = rounds(1, 10 + number, counter, total, body)
            text += more
        text += (
            f"%c{number} = icmp {test} i8 {counter}, %m; br i1 %c{number}, label %p{number}, label %exit; p{number}:; "
        )
        exits.append(f"[{total}, {block}]")
        block = f"%p{number}"
    more, next_counter, next_total = rounds(unrolled, 0, "%i", "%s", body)
    text += f"br label %head; head:; %i = phi i8 [{counter}, {block}], [{next_counter}, %body]; "
    text += f"%s = phi i8 [{total}, {block}], [{next_total}, %body]; "
    if tests_first:
        text += f"%c = icmp {test} i8 %i, %m; br i1 %c, label %body, label %exit; body:; {more}br label %head; "
        exits.append("[%s, %head]")
    else:
        text += f"br label %body; body:; {more}%c = icmp {test} i8 {next_counter}, %m; "
        text += "br i1 %c, label %head, label %exit; "
        exits.append(f"[{next_total}, %body]")
    return f"{text}exit:; %r = phi i8 {', '.join(exits)}; ret i8 %r"


def proved_by_aligning(source, target, target_head=HEAD):
    """In the whole pipeline, a counterexample in the first rounds would hide a wrong proof."""
    text = MODULE + checking.function("src", HEAD, source) + checking.function("tgt", target_head, target)
    (pair,) = find_pairs("pair.ll", text.encode()).pairs
    budget, model = Budget(Settings(timeout=120)), baseline_model()
    rewrite = read_rewrite(pair, model, budget)
    found = alignments(flow_of(rewrite.source, model.syntax), flow_of(rewrite.target, model.syntax))
    return any((finding := by_induction(rewrite, budget, each)) and finding.verdict == "proved" for each in found)


SHAPES = [{"tests_first": True}, {"peeled": 1}, {"peeled": 2}, {"unrolled": 2}, {"unrolled": 4}]


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_a_loop_may_be_rotated_peeled_or_unrolled(shape):
    assert outcome(HEAD, counted(), counted(**shape)) == "proved"
    assert proved_by_aligning(counted(**shape), counted())


@pytest.mark.parametrize("seed", range(4))
def test_no_alignment_proves_a_wrong_loop(seed):
    generator = random.Random(seed)
    faults = [{"body": "add nuw i8 {s}, {i}"}, {"body": "or i8 {s}, {i}"}, {"test": "slt"}, {"start": 4}]
    assert not proved_by_aligning(counted(), counted(**generator.choice(SHAPES), **faults[seed]))


def test_an_unrolled_loop_may_not_step_over_its_exit():
    odd = counted().replace("shl i8 %n, 2", "or i8 %n, 65")
    assert not proved_by_aligning(odd, counted(unrolled=2).replace("shl i8 %n, 2", "or i8 %n, 65"))


def test_a_target_that_is_out_of_step_may_not_promise_to_end():
    assert not proved_by_aligning(counted(), counted(peeled=1), f"{HEAD} willreturn")
