"""The gate, and that nothing goes round it."""

import ast
from dataclasses import replace
from pathlib import Path

import pytest
from evidence import checking

import speccheck
from speccheck.checks.verify import read_rewrite
from speccheck.execute.doubts import Doubt
from speccheck.execute.run import Runner
from speccheck.execute.side import SOURCE, Side
from speccheck.ir.types import IntType
from speccheck.model.catalogue.column import baseline_model
from speccheck.refine import claim
from speccheck.refine.facts import check_fact
from speccheck.refine.gate import judge
from speccheck.refine.refinement import check_refinement
from speccheck.refine.result import DECIDED
from speccheck.refine.rewrite import run_both
from speccheck.solve.budget import Budget
from speccheck.solve.claims import Goal, decide
from speccheck.solve.settings import Settings
from speccheck.term.arithmetic import eq, ult
from speccheck.term.node import FALSE, TRUE, const

PACKAGE = Path(speccheck.__file__).parent
VERDICT_POSITION = {"Finding": 0, "Result": 3}


def verdicts_made(code):
    """The lines that give a verdict other than an undecided one or a copy of another's."""
    for call in (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)):
        given = [keyword.value for keyword in call.keywords if keyword.arg == "verdict"]
        position = VERDICT_POSITION.get(ast.unparse(call.func).rpartition(".")[2])
        given += call.args[position : position + 1] if position is not None else []
        for value in given:
            is_undecided = isinstance(value, ast.Constant) and value.value not in DECIDED
            if not is_undecided and not (isinstance(value, ast.Attribute) and value.attr == "verdict"):
                yield value.lineno


@pytest.mark.parametrize(
    "code",
    ['Finding("proved")', 'replace(r, verdict="refuted")', 'Result(f, n, w, "proved")', "gate.Finding(a if b else c)"],
)
def test_each_way_to_make_a_verdict_is_noticed(code):
    assert list(verdicts_made(code)) == [1]


def test_only_the_gate_makes_proved_and_refuted():
    makers = {
        path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py") if any(verdicts_made(path.read_text()))
    }
    assert makers == {"refine/gate.py"}


def test_execution_calls_no_solver():
    imported = {
        node.module
        for path in (PACKAGE / "execute").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("speccheck.solve")
    }
    assert imported == {"speccheck.solve.budget"}


@pytest.mark.parametrize(
    ("doubts", "holds", "fails"),
    [
        ([], "proved", "refuted"),
        ([Doubt("a", "proving")], "proved", "unknown"),
        ([Doubt("a", "refuting")], "unknown", "refuted"),
        ([Doubt("a", "neither")], "unknown", "unknown"),
        ([Doubt("a", "proving"), Doubt("b", "refuting")], "unknown", "unknown"),
        ([Doubt("a", "refuting", is_bound=True)], "bounded", "refuted"),
        ([Doubt("a", "refuting", is_bound=True), Doubt("b", "refuting")], "unknown", "refuted"),
    ],
)
def test_a_doubt_stops_what_it_is_not_sound_for(doubts, holds, fails):
    assert (judge(doubts, holds=True).verdict, judge(doubts, holds=False).verdict) == (holds, fails)


def budget(**settings):
    return Budget(Settings(timeout=30, **settings))


def rewrite_of(head, source, target):
    pair = checking.pair_in(checking.function("src", head, source) + checking.function("tgt", head, target))
    return read_rewrite(pair, baseline_model(), budget())


COUNT = (
    "entry:; br label %l; l:; %i = phi i8 [0, %entry], [%j, %l]; %j = add i8 %i, 1; %c = icmp eq i8 %j, %x; "
    "br i1 %c, label %e, label %l; e:; {}"
).format
LOOPS = "i8 (i8 noundef %x)", COUNT("ret i8 %j"), COUNT("%r = add i8 %i, 1; ret i8 %r")


def on_entry(monkeypatch, act):
    enter = Runner.enter

    def entered(runner):
        state = enter(runner)
        act(runner.side, state)
        return state

    monkeypatch.setattr(Runner, "enter", entered)


@pytest.mark.parametrize(
    ("sound_for", "when", "holds", "fails"),
    [
        ("proving", TRUE, "proved", "unknown"),
        ("refuting", TRUE, "unknown", "refuted"),
        ("neither", FALSE, "proved", "refuted"),
    ],
)
def test_a_new_doubt_reaches_pairs_facts_and_loops(monkeypatch, sound_for, when, holds, fails):
    on_entry(monkeypatch, lambda side, _: side.doubt("the weather", sound_for, when=when))
    right, wrong = (rewrite_of("i8 (i8 %x)", "ret i8 1", f"%r = add i8 0, {n}; ret i8 %r") for n in (1, 2))
    assert [check_refinement(each, budget()).verdict for each in (right, wrong)] == [holds, fails]
    facts = [check_fact(right, lambda _, t=t: [t], budget(), ub_excuses=False).verdict for t in (TRUE, FALSE)]
    assert facts == [holds, fails]
    assert check_refinement(rewrite_of(*LOOPS), budget(unroll=2)).verdict == holds


def test_induction_refuses_a_state_that_it_cannot_relate(monkeypatch):
    class Weather:
        def havocked(self, header, side):
            return self

    on_entry(monkeypatch, lambda _, state: state.put(Weather()))
    assert check_refinement(rewrite_of(*LOOPS), budget(unroll=2)).verdict == "bounded"


@pytest.mark.parametrize("reference", [False, True])
@pytest.mark.parametrize(("ours", "theirs", "holds"), [(10, 5, True), (5, 10, False), (0, 5, False), (5, 0, True)])
def test_the_target_picks_any_value_that_it_may_and_the_source_must_pick_one(
    monkeypatch, ours, theirs, holds, reference
):
    """Each side picks a number below its own limit, and the two must be equal."""
    picked = []

    def pick(side: Side, _):
        picked.append(side.free("frozen", IntType(8), "address", 0))
        side.constrain(ult(picked[-1], const(8, ours if side.role is SOURCE else theirs)))

    on_entry(monkeypatch, pick)
    runs = run_both(rewrite_of("void ()", "ret void", "ret void"), budget(reference=reference))
    assert (decide(runs.claim([Goal(eq(*picked))]), budget(reference=reference)) is None) == holds


def test_a_source_is_not_excused_by_ub_in_a_run_that_it_may_not_take():
    runs = run_both(rewrite_of("i8 ()", "%f = freeze i8 poison; %r = udiv i8 0, %f; ret i8 0", "ret i8 1"), budget())
    (divisor,) = runs.source.defined[0][2].lanes
    assert decide(runs.claim(), budget()) is None
    source = replace(runs.source, notes=replace(runs.source.notes, constraint=ult(const(8, 0), divisor.bits)))
    assert decide(claim.refinement(source, runs.target, FALSE, runs.match, cuts_match=True), budget())


@pytest.mark.parametrize(("limit", "verdict"), [(4, "proved"), (5, "refuted")])
def test_either_side_may_state_a_fact_about_the_inputs(monkeypatch, limit, verdict):
    def assume(side, _):
        if side.role is not SOURCE:
            side.assume(ult(side.world.inputs[0].lanes[0].base, const(8, limit)))

    on_entry(monkeypatch, assume)
    rewrite = rewrite_of("i8 (i8 noundef %x)", "ret i8 0", "%r = lshr i8 %x, 2; ret i8 %r")
    assert check_refinement(rewrite, budget()).verdict == verdict


def test_the_reference_takes_no_shortcut():
    rewrite = rewrite_of("i8 (i8 noundef %x)", "ret i8 %x", "ret i8 %x")
    assert run_both(rewrite, budget()).claim().failure() is FALSE
    assert run_both(rewrite, budget(reference=True)).claim().failure() is not FALSE
    assert check_refinement(rewrite, budget(reference=True)).verdict == "proved"
