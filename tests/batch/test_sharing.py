"""A result that is taken from another column, or from the cache, is the one that its own run gives."""

import json
from dataclasses import replace
from functools import lru_cache

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from speccheck import InputError, Options
from speccheck.batch.run import run_jobs
from speccheck.checks.bearing import edited_between
from speccheck.checks.job import SAME_AS
from speccheck.checks.laws.job import LawJob
from speccheck.checks.laws.law import entries_in, laws_of
from speccheck.checks.properties.job import PropertyJob
from speccheck.checks.properties.survey import survey
from speccheck.model.catalogue.column import BASELINE, Column, Source, baseline_model, column_of, load_model
from speccheck.model.semantics import answers, type_sets
from speccheck.model.semantics.reads import EVERYTHING, memoised, recording
from speccheck.solve.settings import Settings

OPTIONS = Options(jobs=1, timeout=60, cache=False)
BASE = Column(BASELINE)


@pytest.fixture(autouse=True)
def _no_type_check(monkeypatch):
    """These wordings are well typed, and checking every user of `fast_math` would take most of the time."""
    monkeypatch.setattr("speccheck.model.catalogue.column.check_model", lambda *_: None)


def wording(edits, name="w"):
    return column_of(Source(f"{name}.yaml", json.dumps({"wording": name, **edits})), name)


def job(prop, column=BASE):
    return PropertyJob(Source("p.yaml", json.dumps({"property": "p", **prop})), "p", column)


def rewrite(inputs, source, target):
    return {"inputs": inputs, "source": source, "target": target}


def select(flags):
    chosen = "%r = select {} i1 %c, half %x, half 1.0"
    return rewrite({"c": "i1", "x": "half"}, chosen.format(""), chosen.format(flags))


CALL = "%r = call i2 @f(i2 {}) memory(none) willreturn nounwind\n%s = xor i2 %r, %r"
PURE_CALL = rewrite({"x": "i2"}, CALL.format("poison"), CALL.format("%x"))
ADD = rewrite({"x": "i4"}, "%r = add i4 %x, %x", "%r = shl i4 %x, 1")
ON_ARMS = {"replace": {"select.fast_math.checks": ["a", "b"]}}
NEW_FUNCTION = {"add": {"twice": {"kind": "function", "parameters": ["x"], "value": "x + x"}}}
NEW_INTRINSIC = {"add": {"llvm.mine": {"operands": {"x": "i8"}, "result": "i8", "value": "x"}}}
AS_UNDEF = {"remove": ["fast_math.poison.nnan"], "add": {"fast_math.undef.nnan": "breaks_nnan"}}


@pytest.mark.parametrize(
    ("edits", "prop", "is_shared"),
    [
        (ON_ARMS, select(""), True),
        (ON_ARMS, select("nsz"), True),
        (ON_ARMS, select("nnan"), False),
        (ON_ARMS, select("$F") | {"flags": {"F": ["ninf"]}}, False),
        (AS_UNDEF, select("ninf"), True),
        (AS_UNDEF, select("nnan"), False),
        ({"add": {"add.poison.odd": "nsw and bit(a, 0)"}}, ADD, True),
        ({"add": {"add.poison.odd": "any(nsw for nsw in [true])"}}, ADD, False),
        ({"add": {"add.poison.odd": "not nsw"}}, ADD, False),
        ({"replace": {"fast_math.let.breaks_nnan": "not nnan"}}, select(""), False),
        ({"replace": {"select.strict": []}}, select(""), False),
        ({"replace": {"ret.value": "from_bits(0, x)"}}, ADD, False),
        ({"replace": {"options.poison_per_lane": "false"}}, ADD, True),
        ({"replace": {"options.undef_inputs": "false"}}, ADD, False),
        ({"replace": {"options.calls_unwind": "false"}}, ADD, True),
        ({"replace": {"options.undef_constant": "frozen"}}, ADD, True),
        ({"replace": {"options.undef_constant": "frozen"}}, PURE_CALL, False),
        (NEW_FUNCTION, ADD | {"given": "x != 0"}, True),
        (NEW_INTRINSIC, select("nnan"), True),
    ],
)
def test_a_result_is_shared_just_where_its_run_read_nothing_edited(edits, prop, is_shared):
    before, after = run_jobs([job(prop), job(prop, wording(edits))], OPTIONS)
    assert before.verdict in ("proved", "refuted")
    assert (after.wording, after.details.get(SAME_AS)) == ("w", BASELINE if is_shared else None)


def test_two_wordings_share_what_the_baseline_cannot():
    columns = [BASE, wording(ON_ARMS, "a"), wording(ON_ARMS | NEW_INTRINSIC, "b")]
    results = run_jobs([job(select("nnan"), column) for column in columns], replace(OPTIONS, jobs=2))
    assert [result.details.get(SAME_AS) for result in results] == [None, None, "a"]


EDITS = [
    ("replace", "select.fast_math.checks", ["a", "b"]),
    ("replace", "select.fast_math.checks", []),
    ("replace", "select.strict", ["a", "b", "c"]),
    ("replace", "select.poison.chosen_arm", "false"),
    ("replace", "fast_math.let.breaks_nnan", "false"),
    ("replace", "fast_math.let.breaks_nnan", "true"),
    ("add", "fast_math.ub.nnan", "breaks_nnan"),
    ("remove", "fast_math.poison.nnan", None),
    ("replace", "add.value", "a - b"),
    ("replace", "add.poison.nsw", "nsw"),
    ("remove", "add.poison.nsw", None),
    ("add", "add.ub.nsw", "nsw and a == 1"),
    ("add", "shl.poison.one", "b == 1"),
    ("replace", "nan_rule.value", "result"),
    ("replace", "udiv.strict", []),
    ("remove", "noundef.ub.poison", None),
    ("replace", "options.undef_constant", "frozen"),
    ("replace", "options.undef_constant", "poison"),
    ("replace", "options.undef_inputs", "false"),
    ("replace", "options.poison_per_lane", "false"),
    ("replace", "options.same_result", "true"),
    ("remove", "ending.ub.noreturn", None),
]
PROPERTIES = [
    ADD,
    PURE_CALL,
    select(""),
    select("nnan"),
    rewrite({"x": "i4"}, "%r = shl i4 %x, 1", "%r = add i4 %x, %x"),
    rewrite({"x": "i4"}, "%r = add i4 %x, 1", "%r = add nsw i4 %x, 1"),
    rewrite({"c": "i1", "x": "i1"}, "%r = select i1 %c, i1 %x, i1 false", "%r = and i1 %c, %x"),
    rewrite({"x": "i4 noundef"}, "ret i4 %x", "%r = freeze i4 %x"),
    rewrite({}, "%r = fadd half 0xH7E01, 1.0", "ret half 0xH7E01"),
    rewrite({}, "%r = and i4 undef, 0", "ret i4 poison"),
    rewrite({}, "%r = extractelement <2 x i4> <i4 1, i4 poison>, i32 0", "ret i4 poison"),
    rewrite({}, "call void @f() noreturn\nret i4 0", "call void @f() noreturn\nret i4 1"),
]
LAWS = ["law.monotone.select", "law.flag-droppable.add", "law.monotone.udiv", "law.lanewise.shl"]


def jobs_under(column):
    laws = [law for law in laws_of(baseline_model(), "select", "add", "udiv", "shl") if law.name in LAWS]
    return [*(job(prop, column) for prop in PROPERTIES), *(LawJob(law, column) for law in laws)]


def as_wording(edits, name):
    sections = {action: {path: value for each, path, value in edits if each == action} for action, _, _ in edits}
    return wording({action: list(each) if action == "remove" else each for action, each in sections.items()}, name)


def test_shared_and_cached_results_are_those_of_separate_runs(empty_cache):
    edits = st.lists(st.sampled_from(EDITS), min_size=1, max_size=2, unique_by=lambda edit: edit[1])
    ways = set()

    # Shrinking would run the solver for minutes, on what is at most three edits.
    @settings(max_examples=5, phases=[Phase.explicit, Phase.generate])
    @given(edits, edits)
    @example([EDITS[0], EDITS[-1]], [EDITS[0]])
    def check(first, second):
        columns = [as_wording(first, "a"), as_wording(first[1:] + second[:1], "b")]
        try:
            models = [load_model(column) for column in columns]
        except InputError:
            return
        jobs = [each for column in (BASE, *columns) for each in jobs_under(column)]
        results = run_jobs(jobs, replace(OPTIONS, cache=True))
        for each, result in zip(jobs, results, strict=True):
            way = "shared" if SAME_AS in result.details else "cached" if "cached" in result.details else None
            if way and each.column != BASE:
                ways.add(way)
                own = each.run(Settings(timeout=60))
                assert (result.verdict, result.failure) == (own.verdict, own.failure), (each, way)
        # What `check` would leave out must be something that shares the baseline's result.
        for model, column in zip(models, columns, strict=True):
            edited = edited_between(baseline_model(), model)
            for each, result in zip(jobs, results, strict=True):
                if each.column == column and not edited.bears_on(entries_named(each)):
                    assert result.details.get(SAME_AS) == BASELINE, each

    check()
    assert ways == {"shared", "cached"}


def entries_named(each):
    model = baseline_model()
    return entries_in(each.law, model) if isinstance(each, LawJob) else survey(each.prop, model).entries


def test_a_cached_result_does_not_outlive_an_edit_to_its_type_set(empty_cache, monkeypatch):
    stale = job(
        rewrite({"x": "T"}, "%r = lshr $T %x, 1\n%c = icmp ult $T %r, -1", "ret i1 true") | {"types": {"T": "s"}}
    )

    def verdict(*types):
        (shipped_set, *_) = type_sets.type_sets().values()
        sets = {"s": tuple(replace(shipped_set[0], value=each) for each in types)}
        monkeypatch.setattr(type_sets.type_sets(), "_items", {**type_sets.type_sets(), **sets})
        answers._answers(baseline_model()).clear()
        result = run_jobs([stale], replace(OPTIONS, cache=True))[0]
        return result.instances, "cached" in result.details

    assert verdict("i4") == (("i4",), False)
    assert verdict("i4") == (("i4",), True)
    assert verdict("i4", "i8") == (("i4", "i8"), False)
    answers._answers(baseline_model()).clear()


@pytest.mark.parametrize("route", [lambda model: model.changes, lru_cache(lambda model: None)])
def test_a_route_that_is_not_recorded_reads_everything(route):
    for _ in range(2):
        with recording() as reads:
            route(baseline_model())
        assert EVERYTHING in reads


def test_a_memoised_look_up_counts_each_time_and_so_does_one_that_finds_nothing():
    @memoised
    def has_mine(model):
        return "llvm.mine" in model.syntax.signatures

    for _ in range(2):
        with recording() as reads:
            assert not has_mine(baseline_model())
        assert reads == {("syntax.signatures", "llvm.mine")}
    assert not answers.agree(reads, baseline_model(), load_model(wording(NEW_INTRINSIC)))
    assert answers.agree(reads, baseline_model(), load_model(wording(ON_ARMS)))
