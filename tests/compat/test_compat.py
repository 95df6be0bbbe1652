"""What a release offered stays, and a file that was stored then keeps its meaning."""

import json
from pathlib import Path

import pytest
import yaml
from compat.names import names

import speccheck
from speccheck import InputError, Options, shipped
from speccheck.api.show import show
from speccheck.model.catalogue.collection import properties_in, shipped_catalogue
from speccheck.model.catalogue.column import Source, baseline_model, column_of, load_model, read_source, resolve_column
from speccheck.model.semantics import formats

STORED = sorted(Path(__file__).with_name("format-1").glob("*.yaml"))


@pytest.mark.parametrize("format_", range(1, formats.CURRENT))
def test_every_released_name_remains_or_has_an_upgrade_step(format_):
    changelog = (shipped.ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    gone = formats.released(format_) - names()
    assert sorted(name for name in gone if f"`{name.split()[-1]}`" not in changelog) == []


@pytest.mark.parametrize("file", STORED, ids=lambda file: file.stem)
def test_a_stored_file_gives_the_verdicts_that_it_gave(file):
    expected = {name: prop.expect.verdict for name, prop in properties_in(read_source(file)).items()}
    report = speccheck.check(file, only=expected, options=Options(timeout=60, jobs=1, warn=print))
    assert report.errors == ()
    assert {name: report.result(name, str(file)).verdict for name in expected} == expected


@pytest.fixture
def stored(monkeypatch, request):
    """Loads a wording as if format 1 had lacked the names that start in these ways."""

    def load(lacking, **keys):
        kept = frozenset(line for line in formats.released(1) if not line.startswith(tuple(lacking)))
        monkeypatch.setattr(formats, "released", lambda _: kept)
        # Models are kept by their text, so each test's is its own.
        text = json.dumps({"wording": "w", "text": request.node.name, **keys})
        return load_model(column_of(Source("w.yaml", text), "w"))

    return load


def test_a_clause_or_a_flag_takes_the_place_of_one_that_the_baseline_gained(stored):
    edits = {"add.flags": ["nsw"], "add.poison.nsw": "nsw and a == 0"}
    model = stored(["path add.flags.nsw", "path add.poison.nsw"], add=edits)
    assert model.clauses("add")["add.poison.nsw"] == "nsw and a == 0"
    assert model.syntax.signatures["add"].flags == ("nuw", "nsw")
    assert model.notes[-1] == "w.yaml:1: the baseline has gained `add.poison.nsw`; yours takes its place"


@pytest.mark.parametrize(("lacking", "format_"), [([], 1), (["path add.poison.nsw"], formats.CURRENT)])
def test_adding_what_the_author_could_see_is_still_an_error(stored, lacking, format_):
    with pytest.raises(InputError, match="exists already"):
        stored(lacking, format=format_, add={"add.poison.nsw": "nsw"})


def test_a_let_and_the_baselines_let_of_that_name_each_keep_their_meaning(stored):
    edits = {"select.poison.mine": "chosen and not has_attribute('chosen')", "select.let.chosen": "not c"}
    clauses = stored(["path select.let.chosen"], add=edits).clauses("select")
    assert (clauses["select.value"], clauses["select.let.my_chosen"]) == ("chosen", "not c")
    assert clauses["select.poison.mine"] == "my_chosen and not has_attribute('chosen')"


def test_a_function_and_the_baselines_function_of_that_name_each_keep_their_meaning(stored):
    own = {"kind": "function", "parameters": ["x"], "value": "x"}
    edits = {"add": {"nan_rule": own}, "replace": {"fneg.value": "nan_rule(x)", "nan_rule.value": "fneg(x)"}}
    clauses = stored(["path nan_rule"], **edits).clauses()
    assert (clauses["fneg.value"], clauses["my_nan_rule.value"]) == ("my_nan_rule(x)", "fneg(x)")
    assert clauses["fadd.value"].startswith("nan_rule(")


def test_names_that_became_built_in_or_predefined_stay_the_wordings(stored):
    function = {"kind": "function", "parameters": ["half"], "value": "half + 1"}
    entry = {"operands": {"lane": "i8"}, "result": "i8", "strict": ["lane"], "value": "is_nan(lane)"}
    clauses = stored(["function is_nan", "value lane", "value half"], add={"next": entry, "is_nan": function}).clauses()
    assert (clauses["next.strict"], clauses["next.value"]) == (["my_lane"], "my_is_nan(my_lane)")
    assert clauses["my_is_nan.value"] == "my_half + 1"


def test_a_rule_is_renamed_where_the_wording_uses_it(stored):
    rule = {"kind": "rule", "parameters": {"when": "false"}, "poison": {"mine": "when"}}
    model = stored(["path fast_math"], add={"fast_math": rule, "add.fast_math": {"when": "a == 0"}})
    ours, theirs = ([rule.name for rule in model.definition(name).rules] for name in ("add", "fadd"))
    assert ours == ["my_fast_math"]
    assert "fast_math" in theirs


@pytest.mark.parametrize(("format_", "edited"), [(1, ["udiv"]), (formats.CURRENT, ["sdiv", "udiv"])])
def test_a_glob_matches_what_it_matched_in_its_format(stored, format_, edited):
    model = stored(["path sdiv"], format=format_, remove=["*div.poison.exact"])
    assert sorted(change.path[0] for change in model.changes) == edited
    assert len(model.notes) == 2 - len(edited)


def test_a_newer_entry_that_an_edit_breaks_is_left_out(stored):
    base = baseline_model()
    users = [name for name in base.tree if "quieted" in base.uses(name)]
    model = stored([f"path {name}" for name in users], remove=["quieted"])
    assert users
    assert model.tree.keys() == base.tree.keys() - {"quieted", *users}
    assert "are left out of this wording" in model.notes[0]


def test_a_property_may_not_take_the_name_of_a_released_law(tmp_path):
    file = tmp_path / "p.yaml"
    file.write_text("property: law.monotone.add\nsource: ret i8 0\ntarget: ret i8 1\n")
    report = speccheck.check(file)
    assert report.status == 2
    assert [(each.message, each.place.line) for each in report.errors] == [
        ("`law.monotone.add` is the name of a law: pick another", 1)
    ]


def test_a_shipped_wording_that_needs_todays_names_states_todays_format():
    for name, wording in shipped_catalogue().wordings.items():
        has_glob = any("*" in each for each in (*wording.expect, *(edit.path.value for edit in wording.edits)))
        assert wording.format == formats.CURRENT or not has_glob, name
        assert load_model(resolve_column(name)).notes == [], name


def test_show_knows_each_name_at_the_top_of_a_file_of_tables():
    names = [name for path in (shipped.VOCABULARY, shipped.PHRASES) for name in yaml.safe_load(path.read_text())]
    assert {each.fields["name"] for each in show(names, ())} == set(names)
