"""The shipped questions, wordings and properties: complete, distinct, composable, and true to what they expect."""

import itertools
import re

import pytest

from speccheck.api.check import check
from speccheck.api.diff import diff
from speccheck.batch.options import Options
from speccheck.checks.properties.job import PropertyJob
from speccheck.errors import InputError
from speccheck.model.catalogue.collection import properties_in, shipped_catalogue
from speccheck.model.catalogue.column import BASELINE, Source, baseline_tree, column_of, load_model, resolve_column
from speccheck.model.semantics.edits import apply_wordings
from speccheck.model.semantics.typecheck import check_model
from speccheck.solve.settings import Settings

CATALOGUE = shipped_catalogue()
# The examples of single instructions have tests of their own.
STATED = [
    prop for name, prop in CATALOGUE.properties.items() if "/examples/" not in CATALOGUE.property_sources[name].file
]
LIBRARY = [prop for prop in STATED if not prop.question]
SETTINGS = Settings(timeout=120)


def expected(prop, name):
    """A wording lists only the verdicts that differ from the baseline's."""
    stated = {} if name == BASELINE else CATALOGUE.wordings[name].expect
    return stated.get(prop.name, prop.expect).verdict


def verdict(source, name, column):
    result = PropertyJob(source, name, column).run(SETTINGS)
    return "unsupported" if result.foreign_syntax else result.verdict


def surprises(properties, names):
    found = {
        (prop.name, name): verdict(CATALOGUE.property_sources[prop.name], prop.name, resolve_column(name))
        for prop in properties
        for name in names
    }
    return {key: each for key, each in found.items() if each != expected(CATALOGUE.properties[key[0]], key[1])}


def laws_named(wording):
    return [subject.replace("*", "add") for subject in wording.expect if subject.startswith("law.")]


def columns(question):
    return [BASELINE, *(wording.name for wording in CATALOGUE.wordings_of(question))]


def test_every_question_and_wording_has_prose_links_and_a_home():
    for each in (*CATALOGUE.questions.values(), *CATALOGUE.wordings.values()):
        assert each.text, each.name
        assert each.links, each.name
        assert all(link.startswith("https://") for link in each.links), each.name
    for name, question in CATALOGUE.questions.items():
        assert question.title.endswith("?"), name
        assert CATALOGUE.wordings_of(name), name
    for name, wording in CATALOGUE.wordings.items():
        assert wording.question in CATALOGUE.questions
        assert CATALOGUE.wording_sources[name].file == f"spec/questions/{wording.question}/{name}.yaml"


def test_every_property_says_one_sentence_and_expects_a_verdict():
    for prop in STATED:
        assert prop.says.endswith("."), prop.name
        assert not re.search(r"\.\s+[A-Z]", prop.says), prop.name
        assert prop.expect, prop.name
        assert prop.question in ("", *CATALOGUE.questions), prop.name


def test_the_library_is_large_and_holds_wrong_folds_too():
    verdicts = [prop.expect.verdict for prop in LIBRARY]
    assert set(verdicts) == {"proved", "refuted"}
    assert verdicts.count("proved") >= 150
    assert verdicts.count("refuted") >= 50


@pytest.mark.parametrize("name", CATALOGUE.wordings)
def test_a_shipped_wording_type_checks_and_expects_only_differences(name):
    # Loading a shipped wording skips this check.
    model = load_model(resolve_column(name))
    check_model(model, {change.path[0] for change in model.changes})
    for subject, expectation in CATALOGUE.wordings[name].expect.items():
        if not subject.startswith("law."):
            assert expectation.verdict != CATALOGUE.properties[subject].expect.verdict, subject


@pytest.mark.parametrize("question", CATALOGUE.questions)
def test_a_question_gives_the_expected_verdicts(question):
    assert surprises(CATALOGUE.properties_of(question), columns(question)) == {}


@pytest.mark.parametrize("question", CATALOGUE.questions)
def test_columns_look_alike_only_if_their_wordings_are_equal(question):
    properties = CATALOGUE.properties_of(question)
    for a, b in itertools.combinations(columns(question), 2):
        if all(expected(prop, a) == expected(prop, b) for prop in properties):
            assert diff(a, b, options=Options(timeout=SETTINGS.timeout, jobs=1)).equal, (a, b)


@pytest.mark.parametrize("name", [name for name, each in CATALOGUE.wordings.items() if laws_named(each)])
def test_a_wording_breaks_the_laws_that_it_says_it_does(name):
    options = Options(timeout=SETTINGS.timeout, jobs=1)
    report = check(name, only=laws_named(CATALOGUE.wordings[name])[:2], options=options)
    assert report.status == 0
    assert any(each.verdict == "refuted" for each in report.results if each.wording == name)


@pytest.mark.parametrize("theme", sorted({prop.theme for prop in LIBRARY}))
def test_the_library_gives_the_expected_verdicts(theme):
    assert surprises([prop for prop in LIBRARY if prop.theme == theme], [BASELINE]) == {}


def test_wordings_of_different_questions_compose():
    parts = {name: resolve_column(name).parts for name in CATALOGUE.wordings}
    # A wording that includes another takes sides on that one's question too.
    questions = {name: {part.wording.question for part in own} for name, own in parts.items()}
    # Two that touch no entry in common cannot clash. A glob may match an entry that the other one adds.
    edited = {name: {change.path[0] for change in load_model(resolve_column(name)).changes} for name in parts}
    reached = {name: {entry if entry in baseline_tree() else "new" for entry in own} for name, own in edited.items()}
    for name, own in parts.items():
        reached[name] |= {"new" for part in own if "*" in part.source.text}
    clashes = set()
    for a, b in itertools.combinations(CATALOGUE.wordings.values(), 2):
        if questions[a.name].isdisjoint(questions[b.name]) and not reached[a.name].isdisjoint(reached[b.name]):
            try:
                apply_wordings(baseline_tree(), [part.wording for part in dict.fromkeys(parts[a.name] + parts[b.name])])
            except InputError:
                clashes.add((a.name, b.name))
    assert clashes == set()


def test_the_two_rules_of_the_2017_table_compose():
    column = resolve_column("select-poison-cond-ub+select-poison-either-arm")
    wanted = {
        "branch-to-select": "refuted",
        "select-to-branch": "proved",
        "select-to-or": "proved",
        "select-of-equal-arms-is-dropped": "proved",
        "select-sinks-into-divisor": "proved",
        "select-is-speculated": "refuted",
    }
    assert {name: verdict(CATALOGUE.property_sources[name], name, column) for name in wanted} == wanted


@pytest.mark.parametrize(
    ("condition", "wanted"), [("filled(c)", "proved"), ("frozen(i1) if poison(c) else c", "refuted")]
)
def test_only_filled_freezes_a_scalar_condition_once_for_all_lanes(condition, wanted):
    text = f"wording: picks\nreplace:\n  select.strict: []\n  select.let.takes_first: {condition}\n"
    name = "select-picks-one-whole-vector"
    assert verdict(CATALOGUE.property_sources[name], name, column_of(Source("picks.yaml", text), "picks")) == wanted


LANES = """
property: poison-lanes-agree
source: |
  %r = select <2 x i1> poison, <2 x i8> 1, <2 x i8> 2
  %first = extractelement <2 x i8> %r, i32 0
  %second = extractelement <2 x i8> %r, i32 1
fact: first == second
---
property: a-number-fills-every-lane
source: |
  %r = add <3 x i8> 5, <i8 0, i8 1, i8 2>
fact: not poison(r) and r == 5 + lane
"""


def test_a_vector_condition_is_frozen_lane_by_lane_and_a_number_fills_a_vector():
    source, column = Source("lanes.yaml", LANES), resolve_column("select-poison-cond-picks")
    assert [verdict(source, name, column) for name in properties_in(source)] == ["refuted", "proved"]


UNMODELLED = """
property: false-whatever-sin-is
source: "%r = call half @llvm.sin(half poison)"
fact: not poison(r)
---
property: false-for-some-sin
source: "%r = call half @llvm.sin(half 1.0)"
fact: not is_inf(r)
"""


def test_a_fact_is_refuted_only_if_it_fails_for_every_unmodelled_function():
    source, column = Source("unmodelled.yaml", UNMODELLED), resolve_column(BASELINE)
    assert [verdict(source, name, column) for name in properties_in(source)] == ["refuted", "unknown"]
