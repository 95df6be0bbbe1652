"""`run`, `show`, `list` and `new`, and the commands and files that the manual prints."""

import json
import re
import shlex
from pathlib import Path

import pytest

from speccheck import shipped
from speccheck.cli.main import run
from speccheck.model.catalogue.column import Source, column_of, load_model, shipped_wordings

LOOP = """define i32 @sum(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %total = phi i32 [ 0, %entry ], [ %more, %loop ]
  %more = add i32 %total, %i
  %next = add i32 %i, 1
  %done = icmp eq i32 %i, %n
  br i1 %done, label %end, label %loop
end:
  ret i32 %more
}
"""


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("sum.ll").write_text(LOOP)
    return lambda line: (run(shlex.split(line)), *capsys.readouterr())


@pytest.fixture
def data(cli):
    return lambda line: json.loads(cli(f"{line} --format json")[1])


@pytest.mark.parametrize(
    ("line", "outcomes"),
    [
        ("'add nsw i8 127, 1'", {"poison"}),
        ("'sub i8 %a, %b' -1 3", {"-4"}),
        ("'sub i8 %a, %b' b=-1 3", {"4"}),
        ("'and i8 %a, 1' undef", {"0", "1"}),
        ("'udiv i2 1, %a' undef", {"UB", "1", "0"}),
        ("'fneg half %a' -inf", {"inf"}),
        ("'fadd nsz half 0.0, 0.0'", {"0.0", "-0.0"}),
        ("'add <2 x i8> %v, splat (i8 1)' '<1, poison>'", {"<2, poison>"}),
        ("'add i8 undef, 0' -w undef-removed", {"poison"}),
        ("sum.ll 100", {"5050"}),
        ("sum.ll poison", {"UB"}),
    ],
)
def test_run_gives_every_result(data, line, outcomes):
    (found,) = data(f"run {line}")["runs"]
    assert ({found["outcome"], *found["others"]}, found["complete"]) == (outcomes, True)


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("'freeze i8 poison'", 0, "and more"),
        ("sum.ll 100 --bound 20", 3, "within 20 back edges"),
        ("'call half @llvm.sin(half 1.0)'", 3, "hangs on sin"),
        ("sum.ll undef -w no-undef-inputs", 3, "rules out"),
        ("sum.ll", 2, "one argument for each parameter (i32 %n)"),
        ("sum.ll 1.5", 2, "`1.5` is no i32 for %n"),
        ("sum.ll m=1", 2, "`%m` is no parameter"),
        ("sum.ll 1 --function sun", 2, "did you mean `sum`"),
        ("sum.ll 1 --bond 3", 2, "no option --bond"),
        ("gone.ll", 2, "cannot read it"),
    ],
)
def test_run_says_what_it_cannot_tell(cli, line, status, said):
    got, out, err = cli(f"run {line}")
    assert (got, said in " ".join((out + err).split())) == (status, True)


def test_run_takes_both_sides_of_a_pair_under_each_wording(data):
    path = shipped.ROOT / "examples" / "phi-to-select.ll"
    runs = data(f"run {path} true 1.0 NaN -w llvm-22 -w select-flags-on-arms")["runs"]
    assert [each["outcome"] for each in runs] == ["1.0", "1.0", "1.0", "poison"]
    assert runs[-1]["steps"][0]["clause"] == "select.fast_math.checks"


@pytest.mark.parametrize(
    ("name", "verdicts"), [("phi-to-select", ["proved", "refuted"]), ("select-to-maxnum", ["refuted", "proved"])]
)
def test_the_example_folds_part_the_two_readings(data, name, verdicts):
    found = data(f"verify {shipped.ROOT}/examples/{name}.ll -w select-flags-on-result -w select-flags-on-arms")
    assert [result["verdict"] for result in found["results"]] == verdicts


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("abs", ["instruction"]),
        ("fmax", ["instruction"]),
        ("llvm.smul.fix.sat.value", ["clause"]),
        ("fast_math", ["rule"]),
        ("nan_rule", ["function"]),
        ("noundef", ["attribute"]),
        ("options", ["options"]),
        ("alive2", ["question", "wording"]),
        ("phi-to-select-keeps-flags", ["rewrite"]),
        ("law.monotone.br", ["law"]),
        ("fits_signed", ["builtin"]),
    ],
)
def test_show_finds_each_kind_of_name(cli, data, name, kinds):
    assert [each["kind"] for each in data(f"show {name}")["shown"]] == kinds
    assert cli(f"show {name}")[0] == 0


def test_show_gives_syntax_clauses_and_edits(cli, data):
    (shown,) = data("show select -w select-flags-on-arms")["shown"]
    assert shown["syntax"] == "%r = select [FLAGS] i1 %c, T %a, T %b"
    assert shown["langref"].endswith("#i-select")
    assert [(each["path"], each["value"]) for each in shown["clauses"] if each["edited"]] == [
        ("select.fast_math.checks", ["a", "b"])
    ]
    status, _, err = cli("show select.poison.chosen")
    assert (status, "did you mean `select.poison.chosen_arm`" in err) == (2, True)


def test_list(cli, data):
    everything = data("list")
    assert {each["name"] for each in everything["wordings"]} == set(shipped_wordings())
    assert f"{len(everything['coverage'])} sections" in " ".join(cli("list")[1].split())
    for what in ("questions", "wordings", "instructions", "properties", "laws", "coverage"):
        assert everything[what][0]["name"].split(".")[-1] in cli(f"list {what}")[1]
    added = data(f"list laws -w {shipped.ROOT}/examples/flag-and-intrinsic.yaml")["laws"]
    assert "law.monotone.llvm.floordiv" in [each["name"] for each in added]


def test_a_new_wording_checks_and_is_never_overwritten(cli, data):
    assert cli("new mine")[0] == 0
    results = data("check mine.yaml")["results"]
    assert [each["verdict"] for each in results if each["name"] == "mine-xor-to-add"] == ["unsupported", "proved"]
    assert cli("check mine.yaml")[0] == 0
    Path("mine.yaml").write_text("precious")
    assert (cli("new mine")[0], Path("mine.yaml").read_text()) == (2, "precious")
    assert [cli(f"new {bad}")[0] for bad in ("'a b'", "alive2", "x --question undeff", "x --from y")] == [2] * 4
    assert not Path("x.yaml").exists()


@pytest.mark.parametrize("name", ["select-flags-strict-arms", "samesign-signum"])
def test_a_copy_means_what_its_original_does(cli, name):
    assert cli(f"new copy --from {name}")[0] == 0
    copy, original = Source("c", Path("copy.yaml").read_text()), Source("o", shipped_wordings()[name].read_text())
    assert load_model(column_of(copy, "copy")).clauses() == load_model(column_of(original, name)).clauses()


def blocks(page):
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```", (shipped.DOCS / page).read_text())


@pytest.mark.parametrize("page", ["tutorial.md", "fold.md"])
def test_a_guide_runs_as_printed(cli, page):
    """A YAML block is written to the file that its first line names, or added to it. `...` stands for any lines."""
    commands = 0
    for language, text in blocks(page):
        if language == "yaml":
            with open(re.search(r"\S+\.yaml", text)[0], "a") as file:
                file.write(text)
        for line, printed in re.findall(r"(?ms)^\$ speccheck (.*?)\n(.*?)(?=^\$ |\Z)", text):
            _, out, err = cli(line)
            # Which counterexample a solver finds may vary, so of `check` only the table is compared.
            wanted = printed.split("\n\n")[0] + "\n...\n" if line.startswith("check") else printed
            assert re.fullmatch(
                ".*".join(map(re.escape, wanted.replace("...\n\n", "").split("...\n"))), out + err, re.DOTALL
            )
            commands += 1
    assert commands >= 5


def test_the_manuals_properties_and_wording_hold(cli, data):
    Path("p.yaml").write_text("---\n".join(text for language, text in blocks("properties.md") if language == "yaml"))
    results = data("check p.yaml")["results"]
    assert [result["verdict"] for result in results] == [result["expected"] for result in results]
    assert len(results) > 5
    Path("w.yaml").write_text(blocks("wordings.md")[0][1])
    assert cli("check w.yaml --only law.*.shl")[0] == 0
