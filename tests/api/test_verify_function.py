import os
import signal
from pathlib import Path

import pytest
from api.pairs import PROVED, REFUTED, function, pair, write

import speccheck
from speccheck.api import inputs
from speccheck.ir import find

NEW_FLAG = """\
wording: never-zero
text: With ``nonzero``, a sum of zero is poison.
replace:
  add.flags: [nuw, nsw, nonzero]
add:
  add.poison.nonzero: nonzero and a + b == 0
"""


def verdicts(report):
    return [(Path(result.file).name, result.verdict) for result in report.results]


def test_every_public_name_exists():
    assert [getattr(speccheck, name).__name__ for name in speccheck.__all__] == speccheck.__all__
    assert not hasattr(speccheck, "run_jobs")


def test_a_folder_is_read_in_order_and_each_file_once(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / ".git").mkdir()
    (tmp_path / "notes.tsv").write_text("not IR")
    write(tmp_path / ".git", hidden=REFUTED)
    write(tmp_path / "deep", c=PROVED)
    again = write(tmp_path, b=PROVED, a=REFUTED, empty="")[0]
    report = speccheck.verify([tmp_path, again])
    assert verdicts(report) == [("a.ll", "refuted"), ("b.ll", "proved"), ("empty.ll", "error"), ("c.ll", "proved")]
    assert report.status == 2


def test_an_empty_folder_is_an_error(tmp_path):
    assert "holds no file" in speccheck.verify(tmp_path).results[0].message


def test_a_file_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(inputs, "FILE_BYTES", len(PROVED))
    report = speccheck.verify(write(tmp_path, at=PROVED, past=PROVED + "\n"))
    assert verdicts(report) == [("at.ll", "proved"), ("past.ll", "error")]


def test_a_file_that_crashes_its_reader_costs_no_other(tmp_path, monkeypatch):
    find_pairs = find.find_pairs

    def fragile(file, data, **options):
        if file.endswith("f70.ll"):
            os.kill(os.getpid(), signal.SIGKILL)
        return find_pairs(file, data, **options)

    monkeypatch.setattr(find, "find_pairs", fragile)
    found = inputs.find_inputs(write(tmp_path, **{f"f{n}": PROVED for n in range(200)}), speccheck.Options())
    assert [n for n, each in enumerate(found) if isinstance(each.found, speccheck.InputError)] == [70]


def test_two_modules_pair_by_name(tmp_path):
    before, after = write(
        tmp_path,
        before=function("f", "mul i8 %x, 2") + function("g", "add i8 %x, 1"),
        after=function("g", "add i8 %x, 2") + function("f", "shl i8 %x, 1"),
    )
    report = speccheck.verify(before, against=after)
    assert [(result.name, result.verdict) for result in report.results] == [("f", "proved"), ("g", "refuted")]
    with pytest.raises(speccheck.InputError, match="one file"):
        speccheck.verify([before, after], against=after)


def test_a_flag_that_one_column_knows(tmp_path):
    wording = tmp_path / "wording.yaml"
    wording.write_text(NEW_FLAG)
    files = write(tmp_path, drop=pair("add nonzero i8 %x, 1", "add i8 %x, 1"))
    both = speccheck.verify(files, ["llvm-22", wording])
    assert [(r.wording, r.verdict) for r in both.results] == [("llvm-22", "unsupported"), (str(wording), "proved")]
    assert (both.status, speccheck.verify(files).status) == (0, 2)


@pytest.mark.usefixtures("empty_cache")
def test_the_cache_follows_the_contents_of_a_file_and_of_a_wording(tmp_path):
    wording = tmp_path / "wording.yaml"

    def outcome(text, edits):
        wording.write_text(edits)
        [result] = speccheck.verify(write(tmp_path, a=text), wording).results
        return result.verdict, "cached" in result.details

    gains = pair("add i8 %x, 1", "add nonzero i8 %x, 1")
    assert outcome(gains, NEW_FLAG) == ("refuted", False)
    assert outcome(gains, NEW_FLAG) == ("refuted", True)
    assert outcome(gains, NEW_FLAG.replace("a + b == 0", "a != a")) == ("proved", False)
    assert outcome(PROVED, NEW_FLAG) == ("proved", False)


def dropping(call, module=""):
    return f"{module}define void @src() {{\n  %r = call {call}\n  ret void\n}}\ndefine void @tgt() {{\n  ret void\n}}\n"


EVEN = """
define float @src(float noundef %x) {
  %n = fneg float %x
  %r = call float @cosf(float %n)
  ret float %r
}
define float @tgt(float noundef %x) {
  %r = call float @cosf(float %x)
  ret float %r
}
"""


@pytest.mark.parametrize(
    ("text", "verdict", "reason"),
    [
        (dropping("i32 @abs(i32 1)"), "unknown", "the C library's @abs"),
        (EVEN, "unknown", "the C library's @cosf"),
        (dropping("i8 @helper()", "define i8 @helper() {\n  ret i8 0\n}\n"), "unknown", "the body of @helper"),
        (dropping("i32 @abs(i32 1) memory(none) willreturn nounwind"), "proved", ""),
        (dropping("i32 @log(i32 1)"), "refuted", ""),
        (dropping("i32 @abs(i32 1) nobuiltin"), "refuted", ""),
        (dropping("float @noise(float 0.0)"), "refuted", ""),
    ],
)
def test_a_callee_that_llvm_knows_refutes_nothing(tmp_path, text, verdict, reason):
    (tmp_path / "pair.ll").write_text(text)
    [result] = speccheck.verify(tmp_path / "pair.ll").results
    assert result.verdict == verdict
    assert reason in result.message
