"""`verify` with the options of alive-tv."""

import json
import sys

import pytest

from speccheck.cli.main import run


def define(name, body, parameters="i8 %x"):
    return f"define i8 @{name}({parameters}) {{\n  %r = {body}\n  ret i8 %r\n}}\n"


TWICE, SUM, SHIFT = "mul i8 %x, 2", "add i8 %x, %x", "shl i8 %x, 1"
COUNT = """\
define i8 @{}(i8 noundef %n) {{
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %done = icmp eq i8 %i, %n
  br i1 %done, label %end, label %loop
end:
  %r = and i8 %i, {}
  ret i8 %r
}}
"""


@pytest.fixture
def verify(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def verdicts(arguments, *, text=False, **files):
        for name, content in files.items():
            (tmp_path / name).write_text(content)
        run(["verify", "--jobs", "1", "--timeout", "120", *arguments.split(), *["--format=json"] * (not text)])
        out = capsys.readouterr().out
        return (
            out if text else {each["name"] or each["message"]: each["verdict"] for each in json.loads(out)["results"]}
        )

    return verdicts


def test_two_files_are_two_modules_unless_they_hold_pairs(verify):
    a, b = define("f", TWICE) + define("src", TWICE), define("tgt", SUM) + define("f", SHIFT)
    assert verify("a b", a=a, b=b) == {"f": "proved", "src": "refuted"}
    assert verify("a b -func f") == {"f": "proved"}
    assert verify("a b --src-fn=src -tgt-fn=f") == {"src": "proved"}
    assert list(verify("c a", c=define("src", SUM) + define("tgt", SUM)).values()) == ["proved", "error"]


def test_named_functions_in_both_directions(verify):
    text = define("one", SUM) + define("other", TWICE) + define("third", TWICE)
    wanted = {"one": "proved", "one (reversed)": "refuted"}
    assert verify("a -src-fn one --tgt-fn @other -bidirectional -smt-to=120000", a=text) == wanted
    assert verify("a -src-fn on -tgt-fn other") == {"there is no function @on; did you mean `one`?": "error"}


def test_two_files_in_both_directions_and_a_function_that_one_lacks(verify):
    shown = verify("a b -bidirectional", text=True, a=define("f", SUM) + define("g", SUM), b=define("f", TWICE))
    assert "f (reversed) is refuted" in shown
    assert list(verify("a b -func g").values()) == ["error"]


def test_inputs_can_be_kept_from_being_undef_or_poison(verify):
    text = define("src1", TWICE) + define("tgt1", SUM) + define("src2", "freeze i8 %x") + define("tgt2", "or i8 %x, 0")
    assert verify("a -disable-undef-input", a=text) == {"src1": "proved", "src2": "refuted"}
    assert verify("a --disable-poison-input") == {"src1": "refuted", "src2": "refuted"}
    both = verify("a --disable-poison-input --disable-undef-input -w select-flags-on-arms", text=True)
    assert "with no undef or poison arguments: 2 proved" in both


def test_the_unroll_options_bound_the_loops(verify):
    assert verify("a -src-unroll=2 -tgt-unroll=3", a=COUNT.format("src", -1) + COUNT.format("tgt", 3)) == {
        "src": "bounded"
    }
    assert verify("a --src-unroll 5") == {"src": "refuted"}


def test_quiet_shows_inputs_and_no_trace(verify):
    shown = verify("a -quiet", text=True, a=define("src", TWICE) + define("tgt", "mul i8 %x, 3"))
    assert "%x = " in shown
    assert "mul" not in shown


def test_passes_runs_the_opt_on_the_path_or_says_how_to_get_one(verify, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    [message] = verify("a -passes=doubling", a=define("f", TWICE) + define("g", SHIFT))
    assert "apt install llvm" in message
    script = f"print(sys.stdin.read().replace({TWICE!r}, {SUM!r} if '-passes=doubling' in sys.argv else {SHIFT!r}))"
    (tmp_path / "opt-22").write_text(f"#!{sys.executable}\nimport sys\n{script}\n")
    (tmp_path / "opt-22").chmod(0o755)
    assert verify("a -passes=doubling") == {"f": "refuted", "g": "proved"}
    assert verify("a --opt ./opt-22 --passes other --func f") == {"f": "proved"}
