import itertools
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import speccheck
from speccheck.checks.flags.job import PairFlagsJob
from speccheck.checks.verify import VerifyJob
from speccheck.cli.main import run
from speccheck.ir.find import find_pairs
from speccheck.model.catalogue.column import Source, column_of, resolve_column
from speccheck.solve.settings import Settings

EXAMPLE = Path(__file__).parents[2] / "examples" / "select-to-maxnum.yaml"
BASELINE = resolve_column("llvm-22")


def text(source, target, type_="i4"):
    bodies = ("\n".join((*lines, f"ret {type_} %r")) for lines in (source, target))
    header = f"define {type_} @{{}}({type_} %x, {type_} %y) {{{{\n{{}}\n}}}}\n"
    return "".join(header.format(name, body) for name, body in zip(("src", "tgt"), bodies, strict=True))


def pair(*arguments):
    return find_pairs("fold.ll", text(*arguments).encode()).pairs[0]


def search(source, target, type_="i4", column=BASELINE):
    return PairFlagsJob(pair(source, target, type_), column).run(Settings(timeout=60))


def test_json_is_the_same_whatever_the_target_has_written(tmp_path, capsys):
    for written in ("", "fast", "ninf"):
        path = tmp_path / "fold.ll"
        path.write_text(text(["%r = fneg nnan nsz half %x"], [f"%r = fneg {written} half %x"], "half"))
        assert run(["flags", str(path), "--format", "json"]) == 0
        (result,) = json.loads(capsys.readouterr().out)["results"]
        assert (result["verdict"], result["maximal"]) == ("proved", [{"%r": ["nnan", "nsz"]}])


def test_no_flags_and_no_valid_choice():
    assert search(["%r = add i4 %x, %y"], ["%r = add nuw i4 %y, %x"]).details["maximal"] == [{}]
    wrong = search(["%r = add i4 %x, %y"], ["%r = sub nuw i4 %x, %y"])
    assert (wrong.verdict, wrong.failure, wrong.details["maximal"]) == ("refuted", "value", [])
    assert wrong.counterexample.target.steps[0].instruction == "%r = sub i4 %x, %y"


def wording(edits):
    return column_of(Source("mine.yaml", f"wording: mine\n{edits}\n"), "mine")


def test_several_largest_sets():
    either = wording("add: {xor.flags: [left, right], xor.poison.both: left and right}")
    found = search(["%r = xor i4 %x, %y"], ["%r = xor i4 %y, %x"], column=either)
    assert found.details["maximal"] == [{"%r": ["left"]}, {"%r": ["right"]}]


def test_a_flag_need_not_be_droppable():
    needed = wording("add: {xor.flags: [a1, a2, a3], xor.poison.odd: a3 or a1 != a2}")
    assert search(["%r = xor i4 %x, %y"], ["%r = xor i4 %y, %x"], column=needed).details["maximal"] == [
        {"%r": ["a1", "a2"]}
    ]
    only = wording("add: {xor.flags: [safe, fussy], xor.poison.odd: fussy or not safe}")
    assert search(["%r = xor safe i4 %x, %y"], ["%r = xor i4 %y, %x"], column=only).details["maximal"] == [
        {"%r": ["safe"]}
    ]


def test_it_learns_instead_of_trying_each_subset():
    names = ["%x", *(f"%t{number}" for number in range(7)), "%r"]
    lines = [f"{new} = add {'nsw' * (n % 2)} i8 {old}, %y" for n, (old, new) in enumerate(itertools.pairwise(names))]
    found = search(lines, lines, "i8", resolve_column("no-undef-inputs"))
    assert found.verdict == "proved"
    assert all(choice.get("%r") == ["nsw"] for choice in found.details["maximal"])
    assert found.details["checks"] < 40


def test_what_is_undecided_is_said():
    found = search(["%r = call half @llvm.sin.f16(half %x)"], ["%r = call half @llvm.cos.f16(half %x)"], "half")
    assert (found.verdict, found.details["maximal"]) == ("unknown", [])
    assert "not modelled" in found.details["undecided"][0]["message"]


FLAGS = {"add": ("nuw", "nsw"), "sub": ("nuw", "nsw"), "shl": ("nuw", "nsw"), "lshr": ("exact",), "or": ("disjoint",)}
STEPS = st.tuples(st.sampled_from(list(FLAGS)), st.sampled_from(["%y", "1", "-1", "%x"]), st.integers(0, 3))


def subsets(items):
    return [chosen for size in range(len(items) + 1) for chosen in itertools.combinations(items, size)]


@settings(max_examples=15)
@given(STEPS, STEPS, st.booleans())
def test_it_agrees_with_trying_each_subset(first, second, freezes):
    def lines(flags):
        ordered = [" ".join(flag for name, flag in flags if name == each) for each in ("%p", "%q")]
        return [
            f"%p = {first[0]} {ordered[0]} i4 %x, {first[1]}",
            f"%q = {second[0]} {ordered[1]} i4 %p, {second[1]}",
            "%r = freeze i4 %q" if freezes else "%r = xor i4 %q, 0",
        ]

    steps = (("%p", first), ("%q", second))
    slots = [(name, flag) for name, step in steps for flag in FLAGS[step[0]]]
    source = lines(
        [(name, flag) for name, step in steps for bit, flag in enumerate(FLAGS[step[0]]) if step[2] >> bit & 1]
    )
    verdicts = {
        frozenset(chosen): VerifyJob(pair(source, lines(chosen)), BASELINE).run(Settings(60)).verdict
        for chosen in subsets(slots)
    }
    valid = [chosen for chosen, verdict in verdicts.items() if verdict == "proved"]
    found = search(source, lines([])).details["maximal"]
    reported = {frozenset((name, flag) for name, flags in choice.items() for flag in flags) for choice in found}
    assert reported == {chosen for chosen in valid if not any(chosen < other for other in valid)}


def test_ninf_on_maxnum_needs_ninf_on_the_compare():
    report = speccheck.flags(EXAMPLE, ["llvm-22", "select-flags-on-arms"], options=speccheck.Options(timeout=60))
    before, after = (
        next(e for e in each.details["needs"] if e["target"] == {"%r": ["ninf"]}) for each in report.results
    )
    assert before["always"] == {"%c": ["ninf"], "%r": ["nsz"]}
    assert {"%r": ["nnan", "ninf", "nsz"]} in after["source"]
    assert report.status == 0
    failures = {repr(each["without"]): each["counterexample"] for each in before["failures"]}
    assert list(failures) == ["{'%c': ['ninf']}", "{'%r': ['nsz']}", "{'%c': ['nnan'], '%r': ['nnan']}"]
    infinite, zeros, nan = (set(each["inputs"].values()) for each in failures.values())
    assert infinite & {"inf", "-inf"}
    assert zeros == {"0.0", "-0.0"}
    assert any("NaN" in value for value in nan)


PROPERTY = """property: commute
each: {OP: [add, mul]}
types: {T: [i4]}
flags: {F: [nuw, nsw]}
inputs: {x: T, y: T}
source: "%r = $OP $F $T %x, %y"
target: "%r = $OP $T %y, %x"
"""


def test_a_given_that_reads_the_flags_is_kept(tmp_path, capsys):
    path = tmp_path / "commute.yaml"
    path.write_text(PROPERTY + "given: '\"nuw\" in F'\n")
    results = speccheck.flags(path).results
    assert [result.name for result in results] == ["commute (add)", "commute (mul)"]
    assert [entry["source"] for entry in results[0].details["needs"]] == [[{"%r": ["nuw"]}]] * 2 + [
        [{"%r": ["nuw", "nsw"]}]
    ]
    assert run(["flags", str(path)]) == 0
    assert "nsw on %r (add) always needs nsw on %r (add): otherwise at %x = " in capsys.readouterr().out


def test_a_shipped_property_by_name():
    (result,) = speccheck.flags(
        "phi-to-select-keeps-flags", "select-flags-on-arms", options=speccheck.Options(timeout=60)
    ).results
    assert result.details["maximal"] == [{"%r": ["nsz"]}]
    with pytest.raises(speccheck.InputError, match="did you mean `phi-to-select-keeps-flags`"):
        speccheck.flags("phi-to-select-keep-flags")
