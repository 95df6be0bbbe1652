"""`speccheck check`: its rows, columns and exit statuses."""

import json
from pathlib import Path

import pytest

import speccheck
from speccheck import shipped
from speccheck.cli.main import run

NEW = "wording: w\nadd:\n  llvm.new: {types: {T: int}, operands: {x: T}, result: T, value: x + 1}\n"
NOSY = "wording: w\nadd:\n  llvm.new: {operands: {x: i8}, result: i1, strict: [], value: poison(x)}\n"
RIVAL = "wording: {}\nquestion: mine\n"


def prop(name="p", target="%x", extra=""):
    return f"property: {name}\ninputs: {{x: i8}}\nsource: ret i8 %x\ntarget: ret i8 {target}\n{extra}\n"


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(line, **files):
        for name, text in files.items():
            Path(f"{name}.yaml").write_text(text)
        return run(line.split()), *capsys.readouterr()

    return call


def verdicts(out):
    return {(result["name"], result["wording"]): result["verdict"] for result in json.loads(out)["results"]}


@pytest.mark.parametrize(
    ("text", "status"),
    [
        (prop(extra="expect: proved"), 0),
        (prop(target="0"), 0),
        (prop(target="0", extra="expect: proved"), 1),
        (prop(extra="given: x != x\nexpect: proved"), 3),
        (prop(extra="given: x != x"), 3),
        (prop(extra="given: x != x\nexpect: vacuous"), 0),
        (prop(target="0", extra="expect: proved") + "---\n" + prop("q", extra="given: x != x"), 1),
        (prop(target="0", extra="expect: proved") + "---\n" + prop("q", "%y"), 2),
        (NEW, 0),
        (NEW + "expect: {law.monotone.llvm.new: refuted}", 1),
        (NEW + "expect: {law.monotone.llvm.nwe: proved}", 2),
        (NOSY, 1),
        (NOSY + "expect: {law.monotone.llvm.new: refuted}", 0),
        (NOSY + "expect: {law.*.llvm.new: proved, law.monotone.llvm.new: refuted}", 0),
        (NOSY + "expect: {law.*.llvm.new: refuted}", 1),
    ],
)
def test_exit_status(cli, text, status):
    assert cli("check a.yaml", a=text)[0] == status


def test_an_expect_speaks_of_its_own_wording_alone(cli):
    files = {"a": NOSY + "expect: {law.monotone.llvm.new: refuted}", "b": "wording: b\n"}
    assert cli("check a.yaml+b.yaml", **files)[0] == 1
    assert cli("check c.yaml", c="wording: c\nincludes: [a.yaml]")[0] == 1
    assert cli("check d.yaml+b.yaml", d=NEW + "expect: {law.monotone.llvm.new: refuted}")[0] == 0


def test_a_rival_is_shown_and_decides_nothing(cli):
    text = RIVAL.format("good") + "---\n" + NOSY + "question: mine\n"
    status, out, _ = cli("check a.yaml:good --format json", a=text)
    assert (status, verdicts(out)["law.monotone.llvm.new", "w"]) == (0, "refuted")
    assert cli("check a.yaml")[0] == 1


def test_the_select_rfc(cli):
    only = "--only phi-to-select-keeps-flags --only select-to-maxnum-keeps-ninf --only law.monotone.select"
    status, out, _ = cli(f"check select-flags-on-arms {only} --format json")
    found = verdicts(out)
    columns = ("llvm-22", "select-flags-on-result", "select-flags-on-arms")
    assert status == 0
    assert [found["phi-to-select-keeps-flags", each] for each in columns] == ["proved", "proved", "refuted"]
    assert [found["select-to-maxnum-keeps-ninf", each] for each in columns] == ["refuted", "refuted", "proved"]
    assert [found["law.monotone.select", each] for each in columns] == ["proved", "proved", "refuted"]
    text = cli(f"check select-flags-on-arms {only}")[1]
    assert "on-result (current)" in text
    assert "llvm-22" not in text
    assert "select.fast_math.checks: %b is" in text
    assert "$F" not in text


def test_the_report_leads_with_differences_and_counts_the_rest(cli):
    text = "wording: w\ntext: Any <b>|bytes|</b> @src\nremove: [llvm.bswap.laws]\nadd:\n  llvm.bswap.poison.x: x == 1\n"
    _, out, _ = cli("check a.yaml --format markdown", a=text)
    table, footer = out.split("\n\n")[:2]
    assert "law.monotone.llvm.bswap" not in table
    assert "more agree" in footer or footer.startswith("all ")
    assert r"Any \<b\>\|bytes\|\</b\> `@src`" in out
    assert "If `x` is 1, the result is poison" in out
    assert "law.monotone.llvm.bswap" in cli("check a.yaml --all")[1]


def test_many_rows_that_differ_alike_are_summarised(cli):
    text = 'wording: w\nadd:\n  "{and,or,xor,mul}.ub.x": poison(a)\n'
    status, out, _ = cli("check a.yaml --only law.speculatable.*", a=text)
    assert (status, out.count("it can have UB"), "and 3 more of law.speculatable" in out) == (1, 1, True)
    assert cli("check a.yaml --only law.speculatable.* --all")[1].count("it can have UB") == 4


def test_a_bad_file_in_a_folder_loses_no_other_result(cli):
    Path("b.yml").write_text(prop("q"))
    status, out, err = cli("check . nonsense --format json", a="wording: [")
    assert (status, verdicts(out)["q", "llvm-22"]) == (2, "proved")
    assert "a.yaml:2:1: error: bad YAML" in err
    assert "`nonsense`" in err


def test_names_of_rows(cli):
    assert verdicts(cli("check law.monotone.add --format json")[1]) == {("law.monotone.add", "llvm-22"): "proved"}
    status, _, err = cli("check samesign --only law.monotone.icpm")
    assert (status, "did you mean `law.monotone.icmp`" in err) == (2, True)
    found = verdicts(cli("check samesign-signum --only law.monotone.add --format json")[1])
    assert found == {("law.monotone.add", each): "proved" for each in ("llvm-22", "samesign-signum")}


def test_a_wording_adds_a_flag_and_an_intrinsic_with_no_python():
    path = str(shipped.ROOT / "examples" / "flag-and-intrinsic.yaml")
    report = speccheck.check(path, only=["nneg-add-*", "*floordiv*"])
    assert report.status == 0
    assert {row.subject.name: [each.verdict for each in row.results] for row in report.rows if row.is_given} == {
        "nneg-add-gains-nuw": ["unsupported", "proved"],
        "nneg-add-gains-nsw": ["unsupported", "refuted"],
        "floordiv-by-four-to-ashr": ["unsupported", "proved"],
        "floordiv-to-sdiv": ["unsupported", "refuted"],
    }
    assert report.result("law.inhabited.llvm.floordiv", path).verdict == "proved"


@pytest.mark.parametrize(
    ("name", "only", "expected"),
    [("lanes-and-bits", ["*prefix*", "extract-of-high*"], 3), ("flush-to-zero", ["*flushing", "law.*.fmul"], 2)],
)
def test_the_other_example_wordings(name, only, expected):
    report = speccheck.check(shipped.ROOT / "examples" / f"{name}.yaml", only=only)
    assert report.status == 0
    assert sum(result.verdict == result.expected for result in report.results) == expected


ATTRIBUTES = """
wording: w
add:
  llvm.bitreverse.ub.checked: has_attribute("checked") and (poison(x) or x == 0)
  multipleof:
    {kind: attribute, argument: integer, types: {T: int}, operands: {x: T}, result: T, value: x,
     poison: {other: unsigned(x) % number != 0}}
remove: [llvm.bitreverse.laws]
---
property: low-bits-are-clear
inputs: {x: i8 multipleof(4)}
source: "%r = and i8 %x, 3"
target: ret i8 0
expect: proved
---
property: checked-call-can-be-hoisted
attributes: [checked]
inputs: {x: i8 noundef}
source: ret void
target: |
  %r = call i8 @llvm.bitreverse(i8 %x)
  ret void
expect: refuted
"""


def test_a_new_value_attribute_and_a_bare_function_attribute(cli):
    status, out, _ = cli("check a.yaml --format json", a=ATTRIBUTES)
    found = verdicts(out)
    assert status == 0
    assert found["checked-call-can-be-hoisted", "llvm-22"] == found["low-bits-are-clear", "llvm-22"] == "unsupported"
    assert found["law.flag-droppable.multipleof", "a.yaml"] == "proved"
