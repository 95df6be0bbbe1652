"""`review`: its conclusion claims what its parts found, and no more."""

import json
import re
import shlex

import pytest
import yaml
from langref.documents import diff, document

from speccheck import shipped
from speccheck.cli.main import run

ARMS = "select-flags-on-arms"
HOISTED = """define i16 @f(i1 %c, i16 %x) {
entry:
  br i1 %c, label %then, label %join
then:
  %s = call i16 @llvm.bswap(i16 %x)
  br label %join
join:
  %r = phi i16 [ %s, %then ], [ 0, %entry ]
  ret i16 %r
}
"""
OVERFLOWS = "wording: mine\nremove: [llvm.umul.fix.ub.overflow]\n"


@pytest.fixture
def review(tmp_path, monkeypatch, capsys):
    """With one fold, of `llvm.bswap`: the starter set would take seconds."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "fold.ll").write_text(HOISTED)

    def call(wording, *more, format="json"):
        if "\n" in wording:
            (tmp_path / "mine.yaml").write_text(wording)
        status = run(["review", "mine.yaml" if "\n" in wording else wording, "fold.ll", *more, "--format", format])
        out = capsys.readouterr().out
        return status, json.loads(out) if format == "json" else out

    return call


def test_a_wording_that_breaks_a_law_is_not_coherent_even_if_it_expects_to(review):
    status, found = review(ARMS)
    conclusion = found["conclusion"]
    assert (conclusion["coherent"], conclusion["strictness"]) == (False, "stricter")
    assert conclusion["broken_laws"] == ["law.monotone.select"]
    assert "phi-to-select-keeps-flags" in conclusion["losses"] and "select-to-maxnum-keeps-ninf" in conclusion["gains"]
    assert "any fold of select, since none exercised it" in conclusion["unchecked"]
    assert status == 3


def test_the_comment_has_the_conclusion_the_rows_and_one_counterexample_above_its_folds(review):
    comment = review(ARMS, format="markdown")[1]
    above, _, folded = comment.partition("<details>")
    assert above.startswith(f"`{ARMS}` is **not coherent**")
    assert "| `phi-to-select-keeps-flags` | **loss** | A phi that joins a triangle" in above
    assert "| `select-to-maxnum-keeps-ninf` | gain |" in above
    assert above.count("```text") == 1 and "`law.monotone.select` is **refuted**" in above
    assert folded.count("</details>") == folded.count("<details>") + 1 >= 4


def test_new_ub_is_stricter_and_breaks_a_fold(review):
    status, found = review("wording: mine\nadd:\n  llvm.bswap.ub.zero: x == 0\n")
    assert (status, found["conclusion"]["strictness"], found["broken"]) == (
        1,
        "stricter",
        [{"file": "fold.ll", "name": "f"}],
    )
    assert found["conclusion"]["broken_laws"] == ["law.speculatable.llvm.bswap"]


def test_less_ub_is_looser_and_coherent(review):
    conclusion = review(OVERFLOWS)[1]["conclusion"]
    assert (conclusion["coherent"], conclusion["strictness"]) == (True, "looser")


def test_an_instruction_that_is_always_poison_is_not_coherent(review):
    status, found = review("wording: mine\nadd:\n  llvm.bswap.poison.always: true\n")
    assert (status, found["conclusion"]["broken_laws"]) == (1, ["law.inhabited.llvm.bswap"])


def test_the_same_meaning_in_other_words_passes(review):
    status, found = review("wording: mine\nadd:\n  llvm.bswap.let.unused: x\nreplace:\n  llvm.bswap.strict: [x, x]\n")
    assert (status, found["conclusion"]["strictness"], found["changes"]) == (0, "equal", [])


@pytest.mark.parametrize(("result", "said", "status"), [("poison", "1 right", 3), ("half 1.0", "1 wrong", 1)])
def test_a_patchs_examples_are_checked_under_the_wording(review, tmp_path, result, said, status):
    old = document().replace("yields half 1.0", "yields half 2.0")
    (tmp_path / "change.patch").write_text(diff(old, old.replace("yields half 2.0", f"yields {result}")))
    got, found = review(ARMS, "change.patch")
    assert f"The patch change.patch: 1 example checked, {said}." in found["conclusion"]["findings"]
    assert got == status


def test_a_file_that_cannot_be_read_is_named_as_not_checked(review):
    status, found = review(OVERFLOWS, "absent.ll")
    assert status == 2 and "1 input that could not be read" in found["conclusion"]["unchecked"]


def test_the_manuals_ci_job_runs_review_and_posts_its_output():
    job = yaml.safe_load(re.search(r"```yaml\n(.*?)```", (shipped.DOCS / "ci.md").read_text(), re.DOTALL)[1])
    *_, made, posted = (step["run"] for step in job["jobs"]["wording"]["steps"] if "run" in step)
    words = shlex.split(made)
    assert words[:2] == ["speccheck", "review"] and f"--body-file {words[-1]}" in posted
