"""One run proves a law only where the full check does, and it is enough for the usual definitions."""

import pytest
from checks.test_laws import edited, run

from speccheck.checks.diff.job import isolated
from speccheck.checks.laws import statements
from speccheck.checks.laws.copying import OneRun
from speccheck.checks.laws.law import entries_around, entries_in, laws_of
from speccheck.model.catalogue.column import baseline_model, load_model, resolve_column

_PLAIN = {"types": {"T": "int"}, "operands": {"x": "T"}, "result": "T", "value": "x", "flags": ["f"]}
_TWO = {"operands": {"x": "T", "y": "T"}, "strict": []}
_MAY_BE = "x + 1 if may_be(x, wrap(1, T)) else x"
_FILLED = "filled(x) - filled(x if f else y) if poison(x) and poison(y) else zero(T)"
_NOT_REFLEXIVE = {"options.same_result": "bits(source) == bits(target) and bits(source) != 0"}


@pytest.mark.parametrize(
    ("law", "definition", "replaced", "verdict"),
    [
        ("flag-droppable", {"value": "choose(T) if f else x"}, {}, "proved"),
        ("flag-droppable", {"value": "x if f else choose(T)"}, {}, "refuted"),
        ("flag-droppable", {"value": "choose(T) & 1 if f else x"}, {}, "refuted"),
        ("flag-droppable", {"value": "frozen(T) if f else x"}, {}, "refuted"),
        ("flag-droppable", {"undef": {"f": "f"}}, {}, "proved"),
        ("flag-droppable", {"arbitrary": {"f": "f"}}, {}, "refuted"),
        ("flag-droppable", {"value": "choose(T) if f else x"}, {"ret.pins": ["x"]}, "proved"),
        ("flag-droppable", {"poison": {"f": "not f and x == 1"}}, {}, "refuted"),
        ("flag-droppable", {"ub": {"f": "not f and undef(x)"}}, {}, "refuted"),
        ("monotone", {**_TWO, "value": "y if poison(x) else x", "poison": {"y": "poison(y)"}}, {}, "refuted"),
        ("monotone", {"strict": [], "value": "filled(x)", "pins": ["x"]}, {}, "proved"),
        ("monotone", {"strict": [], "value": "filled(x)"}, {}, "refuted"),
        ("monotone", {"undef": {"x": "undef(x)"}}, {}, "proved"),
        ("monotone", {"ub": {"x": "poison(x) or undef(x)"}}, {}, "proved"),
        ("monotone", {"value": "x + 1 if may_be(x, wrap(1, T)) else x"}, {}, "refuted"),
        ("monotone", {"value": "x + 1 if # a comment\nmay_be(x, wrap(1, T)) else x"}, {}, "refuted"),
        ("monotone", {"value": _MAY_BE, "ub": {"p": "poison(x)"}}, {}, "refuted"),
        ("monotone", {"value": "x + 1 if may_be(filled(x), wrap(1, T)) else x"}, {}, "refuted"),
        (
            "flag-droppable",
            {**_TWO, "let": {"p": "x if f else y"}, "value": "x if among(x, [p]) else y"},
            {},
            "refuted",
        ),
        ("flag-droppable", {**_TWO, "value": _FILLED}, {}, "refuted"),
        ("flag-droppable", {"value": "x + 1 if is_constant(wrap(1, T) if f else x) else x"}, {}, "refuted"),
        (
            "flag-droppable",
            {"value": "choose(T) if f else x"},
            {"ret.poison.other": "may_be(x, zero(T)) and bits(x) != 0"},
            "refuted",
        ),
        ("flag-droppable", {"poison": {"p": "(1 if f else x) + unsigned_max(T) == 0"}}, {}, "refuted"),
        ("monotone", {}, _NOT_REFLEXIVE, "refuted"),
        ("lanewise", {}, _NOT_REFLEXIVE, "refuted"),
        ("lanewise", {"choose": {"c": "T"}, "value": "c"}, {}, "proved"),
        ("lanewise", {"choose": {"c": "T"}, "value": "c", "once": ["c"]}, {}, "refuted"),
        ("lanewise", {"poison": {"shape": "vector"}}, {}, "refuted"),
        ("lanewise", {}, {"ret.ub.captures": "vector"}, "refuted"),
    ],
)
def test_one_run_agrees_with_the_full_check(monkeypatch, law, definition, replaced, verdict):
    added = {key: value for key, value in replaced.items() if key.endswith((".pins", ".other"))}
    rest = {key: value for key, value in replaced.items() if key not in added}
    column = edited(add={"llvm.new": _PLAIN | definition, **added}, replace=rest)
    quick = run(f"{law}.llvm.new", column)
    monkeypatch.setattr(OneRun, "shows", lambda *_: False)
    full = run(f"{law}.llvm.new", column)
    assert (quick.verdict, full.verdict, quick.instances) == (verdict, verdict, full.instances)


@pytest.mark.parametrize("wording", ["llvm-22", "fmf-violation-undef"])
@pytest.mark.parametrize("law", ["monotone.fadd", "flag-droppable.fadd", "lanewise.fadd", "monotone.select"])
def test_one_run_is_enough(monkeypatch, law, wording):
    monkeypatch.delattr(statements, "check_refinement")
    assert run(law, resolve_column(wording)).verdict == "proved"


def test_a_law_uses_nothing_but_its_definition_and_the_entries_around_it():
    model = baseline_model()
    around = set(entries_around(model))
    assert all(set(entries_in(law, model)) <= {law.definition, *around} for law in laws_of(model))


def test_subjects_that_differ_alike_share_their_models():
    models = baseline_model(), load_model(resolve_column("fmf-violation-undef+select-flags-on-arms"))
    _, theirs = isolated("fadd", *models)
    assert isolated("fmul", *models)[1] is theirs
    assert theirs.text("select") == models[0].text("select") != isolated("select", *models)[1].text("select")
