"""An edit changes the clauses that it names, and no others."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speccheck.errors import InputError
from speccheck.model.catalogue.column import (
    Source,
    baseline_model,
    baseline_tree,
    column_of,
    load_model,
    shipped_source,
    shipped_wordings,
    wordings_in,
)
from speccheck.model.prose.edited import describe_edits
from speccheck.model.semantics.edits import apply_wordings, leaves
from speccheck.model.semantics.formats import CURRENT
from speccheck.model.semantics.typecheck import check_model
from speccheck.model.yamlfile import plain

# Derived definitions follow their plain ones, which `test_derivation.py` tests.
WRITTEN = [name for name, entry in baseline_tree().items() if not entry.get("from")]
BASELINE = baseline_model().clauses(*WRITTEN)
PATHS = st.sampled_from([path for path in BASELINE if ".poison." in path or ".let." in path or ".ub." in path])
quick = settings(max_examples=25)


def wording(name, **edits):
    return wordings_in(Source(f"{name}.yaml", json.dumps({"wording": name, "format": CURRENT, **edits})))[name]


def clauses(*wordings):
    tree, *_ = apply_wordings(baseline_tree(), wordings)
    tree = {name: tree[name] for name in WRITTEN}
    return {
        ".".join(path): plain(node) for path, node in leaves(tree) if plain(node) != {} or ".".join(path) in BASELINE
    }


@quick
@given(st.sets(PATHS, min_size=1, max_size=4))
def test_replace_and_remove_touch_only_their_paths(paths):
    edits = dict.fromkeys(sorted(paths), "new")
    assert clauses(wording("a", replace=edits)) == BASELINE | edits
    assert clauses(wording("a", remove=sorted(paths))) == {key: BASELINE[key] for key in BASELINE if key not in paths}


@quick
@given(PATHS)
def test_adding_undoes_removing(path):
    assert clauses(wording("a", remove=[path], add={path: BASELINE[path]})) == BASELINE


@quick
@given(PATHS, PATHS, st.sampled_from(["one", "two"]))
def test_wordings_compose_in_either_order_unless_they_disagree(first, second, value):
    for other in (first, second):
        a, b = wording("a", replace={first: "one"}), wording("b", replace={other: value})
        if other == first and value != "one":
            with pytest.raises(InputError, match="do not compose"):
                clauses(a, b)
        else:
            assert clauses(a, b) == clauses(b, a) == BASELINE | {first: "one", other: value}


@settings(max_examples=8)
@given(PATHS, st.integers(0, 100))
def test_a_typo_is_never_a_silent_edit(path, at):
    at %= len(path)
    with pytest.raises(InputError, match="matches no clause"):
        clauses(wording("a", replace={f"{path[:at]}q{path[at:]}": "new"}))


@pytest.mark.parametrize(
    ("pattern", "entries"),
    [("*.poison.exact", "udiv sdiv lshr ashr"), ("{{u,s}div,lshr}.poison.exa*", "udiv sdiv lshr")],
)
def test_globs_and_braces(pattern, entries):
    changed = clauses(wording("a", replace={pattern: "new"}))
    assert changed == BASELINE | {f"{name}.poison.exact": "new" for name in entries.split()}


def test_the_baseline_type_checks_and_every_shipped_wording_has_prose():
    # `tests/spec` type-checks the wordings.
    check_model(baseline_model())
    for name, path in shipped_wordings().items():
        model = load_model(column_of(shipped_source(path), name))
        assert bool(describe_edits(model, baseline_model())) == bool(model.changes)
