"""What a wording can say in YAML alone."""

import json
from pathlib import Path

import pytest
from evidence import checking
from folds.checking_folds import checked, fold

import speccheck
from speccheck.batch.options import Options
from speccheck.model.catalogue.collection import properties_in
from speccheck.model.catalogue.column import Source

PULL_REQUESTS = sorted((Path(__file__).parents[2] / "examples" / "pull-requests").glob("*.yaml"))
OPTIONS = Options(jobs=1, cache=False, timeout=60)


def adding(**added):
    return f"format: 2\nadd: {json.dumps(added)}"


def verdict(edits, source, target="", **keys):
    return checked(fold(source, target, **{"types": "{T: [i8]}", **keys}), edits).verdict


@pytest.mark.parametrize(("asks", "wanted"), [("call_has_attribute", "proved"), ("has_attribute", "refuted")])
def test_a_clause_can_ask_about_the_callee(asks, wanted):
    edits = adding(**{"call.ub.tame": f'{asks}("tame") and (poison(x) or undef(x))'})
    call = "declare i8 @f() tame; %r = call i8 @f(); "
    assert verdict(edits, f"{call}%z = freeze i8 %r", f"{call}ret i8 %r") == wanted


@pytest.mark.parametrize(("once", "wanted"), [(["c"], "proved"), ([], "refuted")])
def test_one_choice_can_serve_all_lanes(once, wanted):
    splat = {"types": {"N": "lanes"}, "result": "<N x i8>", "choose": {"c": "i8"}, "once": once, "value": "c"}
    lanes = "; ".join(f"%{name} = extractelement <2 x i8> %r, i32 {n}" for n, name in enumerate("ab"))
    assert verdict(adding(**{"llvm.any": splat}), f"%r = call <2 x i8> @llvm.any(); {lanes}", fact="a == b") == wanted


@pytest.mark.parametrize(("asks", "wanted"), [("false", "proved"), ("true", "refuted")])
def test_vscale_counts_only_where_a_clause_reaches_it(asks, wanted):
    scaled = {"operands": {"s": "i1"}, "immediates": ["s"], "result": "i8", "value": "wrap(vscale if s else 1, i8)"}
    assert verdict(adding(**{"llvm.n": scaled}), f"%r = call i8 @llvm.n(i1 {asks})", "ret i8 1") == wanted


@pytest.mark.parametrize(("limit", "wanted"), [(10, "proved"), (11, "refuted")])
def test_a_bundle_can_have_a_meaning(limit, wanted):
    below = {"from": "llvm.assume", "operands": {"x": "i8", "n": "i8"}, "ub": {"no": "poison([x, n]) or uge(x, n)"}}
    source = f'call void @llvm.assume(i1 true) ["below"(i8 %x, i8 {limit})]; %r = icmp ult i8 %x, 10'
    edits = adding(**{"llvm.assume.bundle.below": below})
    assert verdict(edits, source, "ret i1 true", inputs="{x: T noundef}") == wanted


def test_a_relaxed_immediate_is_not_in_the_baseline(tmp_path):
    (path := tmp_path / "w.yaml").write_text(
        "wording: w\nremove: [llvm.ctlz.immediates]\n---\nproperty: p\n"
        + fold("%r = call i8 @llvm.ctlz(i8 1, i1 %c)", "ret i8 7", inputs="{c: i1}", expect="proved")
    )
    report = speccheck.check(path, only=["p"], options=OPTIONS)
    assert ([each.verdict for each in report.results], report.status) == (["unsupported", "proved"], 0)


SPINS = {"operands": {"c": "i1"}, "lifted": False, "forever": {"asked": "c"}}


def test_running_forever_needs_a_meaning_for_poison_and_obeys_mustprogress():
    edits, call = adding(**{"llvm.spin": SPINS}), "call void @llvm.spin(i1 %c); ret i8 0"
    assert verdict(edits, call, "ret i8 0", inputs="{c: i1}") == "unknown"
    edits = adding(**{"llvm.spin": SPINS | {"ub": {"poison": "poison(c)"}}})
    assert verdict(edits, call, "ret i8 0", inputs="{c: i1}") == "refuted"
    assert verdict(edits, call, "ret i8 0", inputs="{c: i1}", attributes="[mustprogress]") == "proved"
    refused = checked(
        fold(call, "ret i8 0", inputs="{c: i1}"), adding(**{"llvm.spin": SPINS | {"laws": ["speculatable"]}})
    )
    assert refused.verdict == "error"
    assert "`forever` needs" in refused.message


@pytest.mark.parametrize("path", PULL_REQUESTS, ids=lambda path: path.stem)
def test_a_real_pull_request_can_be_stated(path):
    names = list(properties_in(Source(path.name, path.read_text())))
    own = [each for each in speccheck.check(path, only=names, options=OPTIONS).results if each.wording != "llvm-22"]
    assert [each.verdict for each in own] == [each.expected for each in own] != []


PURE = "declare i8 @f(i8) memory(none) nounwind willreturn\n"
NOTED = '%r = call i8 @f(i8 1) {} ["{}"(i8 {})]; ret i8 %r'.format


@pytest.mark.parametrize(
    ("wanted", "source", "target"),
    [
        ("proved", NOTED("", "note", 1), NOTED("", "note", 1)),
        ("value", NOTED("", "note", 1), NOTED("", "note", 2)),
        ("value", NOTED("", "note", 1), "%r = call i8 @f(i8 1); ret i8 %r"),
        # The callee is still pure.
        ("proved", NOTED("", "note", 1), "%s = call i8 @f(i8 1); " + NOTED("", "note", 1)[:-1] + "s"),
        ("unknown", NOTED("memory(none)", "note", 1), "%r = call i8 @f(i8 1); ret i8 %r"),
        ("unsupported", NOTED("", "gc-live", 1), NOTED("", "gc-live", 1)),
    ],
)
def test_a_bundle_that_llvm_does_not_know_is_an_effect(wanted, source, target):
    assert checking.outcome("i8 ()", source, target, module=PURE) == wanted
