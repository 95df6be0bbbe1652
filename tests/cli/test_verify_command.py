import io
import json
import os
import pty
import subprocess
import sys

import pytest
from api.pairs import LOAD, PROVED, REFUTED, function, write

import speccheck
from speccheck.cli import terminal
from speccheck.cli.main import COMMANDS, run

PROGRAM = [sys.executable, "-m", "speccheck"]


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, good=PROVED, bad=REFUTED, load=LOAD, typo=PROVED.replace("shl", "shll"))

    def call(line):
        return run(line.split()), *capsys.readouterr()

    return call


@pytest.mark.parametrize(
    ("files", "status", "verdicts"),
    [
        ("good.ll", 0, "proved"),
        ("good.ll load.ll", 3, "proved unsupported"),
        ("load.ll bad.ll", 1, "unsupported refuted"),
        ("typo.ll missing.ll bad.ll good.ll", 2, "error error refuted proved"),
    ],
)
def test_statuses_and_json(cli, files, status, verdicts):
    got, out, _ = cli(f"verify {files} --format json")
    document = json.loads(out)
    assert (got, document["schema"], document["skipped"]) == (status, 1, [])
    assert [(r["file"], r["verdict"]) for r in document["results"]] == list(
        zip(files.split(), verdicts.split(), strict=True)
    )


def test_a_refutation_in_each_format(cli):
    [result] = json.loads(cli("verify ./bad.ll --format json")[1])["results"]
    assert (result["file"], result["name"], result["wording"]) == ("./bad.ll", "src", "llvm-22")
    assert (result["failure"], result["counterexample"]["inputs"]) == ("poison", {"%x": "127"})
    text, markdown = cli("verify bad.ll")[1], cli("verify bad.ll --format markdown")[1]
    assert "src is refuted under llvm-22: the target is more poisonous" in text
    assert "| `src` | **refuted** |" in markdown
    assert all("add.poison.nsw" in report and "%x = 127" in report for report in (text, markdown))


def test_bad_input_is_underlined_on_standard_error(cli):
    _, out, err = cli("verify typo.ll good.ll")
    heading, line, carets = err.splitlines()
    assert heading.startswith("typo.ll:6:8: error: ")
    assert line.index("shll") == carets.index("^^^^")
    assert "proved" in out


@pytest.mark.parametrize("option", ["-w no-such-wording", "--timeout 0", "--against missing.ll", "--dump-smt bad.ll"])
def test_json_is_printed_when_nothing_can_be_checked(cli, option):
    status, out, err = cli(f"verify good.ll --format json {option}")
    [result] = json.loads(out)["results"]
    assert (status, result["verdict"]) == (2, "error")
    assert result["message"] in err


@pytest.mark.parametrize("line", ["", "verfy", "verify", "verify good.ll --format yaml", "verify good.ll --jobs x"])
def test_bad_usage(cli, line):
    assert cli(line)[0] == 2


def test_a_fault_of_ours_is_no_traceback_and_no_refutation(cli, monkeypatch):
    monkeypatch.setattr("speccheck.report.pairs.verify_blocks", lambda *_, **__: 1 / 0)
    status, _, err = cli("verify good.ll")
    assert status == 2
    assert err.startswith("error: internal error: ZeroDivisionError")


def test_a_skipped_function_is_a_warning(cli, tmp_path):
    write(tmp_path, extra=PROVED + function("lonely", "add i8 %x, 1"))
    status, out, err = cli("verify extra.ll --format json")
    assert status == 0
    assert [(each["file"], each["line"]) for each in json.loads(out)["skipped"]] == [("extra.ll", 9)]
    assert err.startswith("warning: extra.ll:9: skipped")


def test_dumped_queries_are_smt_lib(cli, tmp_path):
    import z3

    assert cli("verify bad.ll good.ll --reference --dump-smt queries")[0] == 1
    answers = set()
    for path in (tmp_path / "queries").iterdir():
        solver = z3.Solver()
        solver.from_file(str(path))
        answers.add((path.name.split("-")[1], str(solver.check())))
    assert ("bad", "sat") in answers
    assert {answer for name, answer in answers if name == "good"} == {"unsat"}


def test_version(cli):
    assert cli("--version")[:2] == (0, f"speccheck {speccheck.__version__}\n")


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example_and_fits(cli, name):
    status, out, _ = cli(f"{name} --help")
    assert status == 0
    assert f"  speccheck {name}" in out
    assert max(map(len, out.splitlines())) <= 80


def test_help_imports_nothing_heavy():
    traced = subprocess.run([sys.executable, "-X", "importtime", *PROGRAM[1:], "-h"], capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in traced.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"z3", "bitwuzla", "yaml", "rich", "sphinx", "llvmlite", "speccheck.model", "multiprocessing"}


def test_the_shell_completes_wordings():
    words = {"COMP_WORDS": "speccheck verify -w llv", "COMP_CWORD": "3", "_SPECCHECK_COMPLETE": "complete_bash"}
    assert "llvm-22" in subprocess.check_output(PROGRAM, env=os.environ | words, text=True).split()


def test_a_closed_pipe_keeps_the_status(cli):
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run([*PROGRAM, "verify", "load.ll"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (3, b"")


def test_standard_input_in_an_ascii_locale():
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    text = REFUTED.replace("%x", '%"é"').encode()
    ended = subprocess.run([*PROGRAM, "verify", "-"], input=text, capture_output=True, env=ascii_only)
    assert (ended.returncode, ended.stderr) == (1, b"")
    assert ended.stdout.isascii()
    assert b"= 127" in ended.stdout


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal(cli, no_color, coloured):
    ours, theirs = pty.openpty()
    subprocess.run(
        [*PROGRAM, "verify", "good.ll"], stdout=theirs, env=os.environ | {"NO_COLOR": no_color, "TERM": "xterm"}
    )
    shown = os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)
    assert b"proved" in shown
    assert (b"\x1b[" in shown) == coloured


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_shows_on_a_terminal_alone(monkeypatch, is_terminal):
    class Stream(io.StringIO):
        def isatty(self):
            return is_terminal

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(terminal, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(sys, "stderr", stream := Stream())
    bar = terminal.ProgressBar()
    for done in (0, 3, 7):
        bar.update(done, 7)
    assert "3/7" in stream.getvalue() if is_terminal else not stream.getvalue()


def test_a_check_line_that_matches_the_start_of_an_instruction_is_skipped_and_no_error(cli, tmp_path):
    checks = "; CHECK: %r = select i1 %c, i8 1\n; CHECK: ret i8 %r\n"
    write(tmp_path, partial=PROVED + f"define i8 @f(i1 %c) {{\n{checks}  ret i8 1\n}}\n")
    status, out, _ = cli("verify partial.ll --format json")
    [skipped] = json.loads(out)["skipped"]
    assert (status, skipped["name"]) == (0, "f")
    assert "expected `,`" in skipped["reason"]
