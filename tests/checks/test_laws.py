"""Each law holds of the baseline, and fails for a wording that is built to break it."""

import json
from dataclasses import replace

import pytest

from speccheck.checks.laws import statements as laws_parts
from speccheck.checks.laws.job import LawJob
from speccheck.checks.laws.law import laws_of
from speccheck.model.catalogue.column import (
    BASELINE,
    Column,
    Source,
    baseline_model,
    column_of,
    load_model,
    resolve_column,
)
from speccheck.model.semantics.model import Model
from speccheck.solve.budget import Budget
from speccheck.solve.settings import Settings


def edited(**edits):
    return column_of(Source("w.yaml", json.dumps({"wording": "w", **edits})), "w")


def run(name, column):
    (law,) = [law for law in laws_of(load_model(column), name.split(".", 1)[1]) if law.name == f"law.{name}"]
    return LawJob(law, column).run(Settings(timeout=60))


def new(**definition):
    return edited(add={"llvm.new": {"types": {"T": "int"}, "operands": {"x": "T"}, "result": "T", **definition}})


# The test of the whole catalogue runs them all. These have the unusual forms.
FORMS = "select phi br switch ret unreachable call range returned extractvalue bitcast llvm.sadd.with.overflow"
FORMS += " llvm.smul.fix llvm.udiv.fix llvm.sin llvm.vscale llvm.assume llvm.vector.extract"


@pytest.mark.parametrize("definition", FORMS.split())
def test_the_baseline_keeps_its_laws(definition):
    results = [LawJob(law, Column(BASELINE)).run(Settings(timeout=60)) for law in laws_of(baseline_model(), definition)]
    assert {result.verdict for result in results} == {"proved"}


def test_the_rejected_select_is_not_monotone():
    result = run("monotone.select", resolve_column("select-flags-on-arms"))
    example = result.counterexample
    assert (result.verdict, result.failure) == ("refuted", "poison")
    assert (example.inputs["%c"], example.inputs["%a"]) == ("false", "poison")
    assert example.inputs["%a.refined"] in ("inf", "-inf", "NaN")
    assert example.target.steps[0].clause == "select.fast_math.checks"
    assert example.target.steps[0].instruction.split()[3] in ("nnan", "ninf")


@pytest.mark.parametrize(
    ("law", "edits", "failure"),
    [
        ("monotone.add", {"add": {"add.ub.x": "not poison(b) and b == 3"}}, "ub"),
        ("monotone.phi", {"replace": {"phi.strict": [], "phi.value": "from_bits(0, T) if poison(x) else x"}}, "value"),
        ("monotone.br", {"remove": ["br.ub"], "replace": {"br.value": "poison(c) or c"}}, "value"),
        ("monotone.switch", {"remove": ["switch.ub"], "replace": {"switch.value": "0 if poison(c) else c"}}, "value"),
        ("monotone.llvm.abs", {"add": {"llvm.abs.ub.x": "min_is_poison and not poison(x) and x == 0"}}, "ub"),
        ("monotone.add", {"add": {"add.ub.x": 'attribute("m") == "on" and not poison(a)'}}, "ub"),
        ("flag-droppable.add", {"replace": {"add.value": "a | b if nsw and nuw else a + b"}}, "value"),
        ("flag-droppable.range", {"replace": {"range.value": "x + 1"}}, "value"),
        ("speculatable.shl", {"add": {"shl.ub.x": "too_far"}}, "ub"),
        ("commutative.add", {"add": {"add.poison.x": "nsw and a == 2"}}, "poison"),
        ("lanewise.add", {"add": {"add.poison.x": "vector and a == 2"}}, "poison"),
        ("lanewise.llvm.uadd.with.overflow", {"replace": {"options.poison_per_lane": "false"}}, "poison"),
        ("inhabited.add", {"add": {"add.poison.x": "ult(a, 0)"}}, "value"),
        ("inhabited.sub", {"add": {"sub.ub.x": "true"}}, "value"),
    ],
)
def test_a_wording_that_breaks_a_law_is_caught(law, edits, failure):
    result = run(law, edited(**edits))
    assert (result.verdict, result.failure) == ("refuted", failure)


def test_a_baseline_that_read_the_bits_under_poison_would_be_caught():
    """A wording's clauses get those bits as undef, so this takes a model that has no record of edits."""
    model = Model(load_model(new(value="x", strict=[])).tree)
    (law,) = [law for law in laws_of(model, "llvm.new") if law.kind == "monotone"]
    verdicts = {check().verdict for _, check in laws_parts.parts_of(law, model, Budget(Settings()))}
    assert "refuted" in verdicts
    law = replace(law, definition="freeze")
    assert {check().verdict for _, check in laws_parts.parts_of(law, model, Budget(Settings()))} == {"proved"}


@pytest.mark.parametrize(
    "definition",
    [
        {"value": "x", "poison": {"wide": "width(T) > 32 and x == 9"}},
        {"value": "x", "poison": {"off": "false"}},
        {"value": "x", "poison": {"late": "lane == 3"}},
        {"value": "x", "poison": {"order": "big_endian"}},
        {"value": "x", "ub": {"asked": 'has_attribute("a") and attribute("b") == "c"'}},
        {"value": 'unknown("g", T, [x])', "poison": {"zero": "value == 0"}},
        {
            "operands": {"x": "T", "n": "i32"},
            "immediates": ["n"],
            "requires": {"positive": "n != 0"},
            "value": "x",
            "poison": {"odd": "n == 77"},
        },
    ],
)
def test_inhabited_looks_beyond_the_narrowest_use(definition):
    assert run("inhabited.llvm.new", new(**definition)).verdict == "proved"


def test_which_laws_a_definition_gets():
    def kinds(name, model=None):
        return " ".join(law.kind for law in laws_of(model or baseline_model(), name))

    assert kinds("add") == "monotone flag-droppable inhabited speculatable commutative lanewise"
    assert kinds("udiv") == "monotone flag-droppable inhabited lanewise"
    assert kinds("unreachable") == "inhabited"
    assert kinds("llvm.new", load_model(new(value="x + wrap(lane, T)"))) == "monotone inhabited"


def test_an_unknown_function_leaves_no_law_unknown():
    result = run("flag-droppable.llvm.sin", resolve_column("fmf-violation-frozen"))
    assert (result.verdict, result.counterexample.inputs) == ("refuted", {"%x": "undef"})
    assert "for some function" in result.message


@pytest.mark.parametrize(
    "definition",
    [
        {"ub": {"wide": "width(T) == 32"}},
        {"ub": {"wide": "size > 64"}, "let": {"size": "width(T)"}},
        {"ub": {"named": "T == i24"}},
        {"ub": {"always": "true"}, "requires": {"odd": "width(T) == 24"}},
        {"ub": {"late": "lane == 5"}},
        {"ub": {"order": "big_endian"}},
        {"ub": {"long": "vscale > 2"}},
        {"ub": {"scalable": "is_scalable(result_type)"}},
        {"ub": {"long": "lane_count > 1"}},
        {"ub": {"after_a_comment": "# why\nvector"}},
        {"ub": {"long": "N > 4"}, "types": {"T": "int", "N": "lanes"}, "operands": {"x": "T", "v": "<N x T>"}},
        {"ub": {"odd": "m == 77"}, "operands": {"x": "T", "m": "i32", "n": "i32"}, "immediates": ["m", "n"]},
        {"ub": {"any_other": 'attribute("mode") not in ["", "plain"]'}},
    ],
)
def test_a_law_is_tried_where_the_definition_draws_a_line(definition):
    result = run("speculatable.llvm.new", new(value="x", laws=["speculatable"], **definition))
    assert (result.verdict, result.failure) == ("refuted", "ub")


def test_a_fault_at_a_narrow_type_names_it():
    result = run("monotone.llvm.new", new(value="x << 4"))
    assert (result.verdict, "at i1, which `requires` can rule out" in result.message) == ("error", True)
