import difflib
import json
import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from langref.documents import DEBIAN, diff, document, line_of, needs_debian, section

from speccheck.checks.langref import patch
from speccheck.cli.main import run
from speccheck.shipped import DOCS

MARKUPS = pytest.mark.parametrize("markup", ["rst", "md"])
OLD = document()
WRONG = OLD.replace("i8: 6", "i8: 7")


@pytest.fixture
def langref(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(text, *options, name="doc", format="json"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        status = run(["langref", name, "--format", format, "-j1", *options])
        out = capsys.readouterr().out
        return status, json.loads(out) if format == "json" else out

    return call


def faults(report):
    return {each["line"]: ", ".join(each["faults"]) for each in report["results"] if each["verdict"] == "refuted"}


@MARKUPS
def test_a_sound_document_passes(langref, markup):
    status, report = langref(document(markup))
    counts = report["examples"][0]
    assert (status, counts["checked"], counts["right"], counts["unstated"]) == (0, 5, 5, 2)
    assert report["flags"] == report["unmodelled"] == []


@MARKUPS
def test_faults_are_reported_by_line(langref, markup):
    text = document(markup).replace("i8: 6", "i8: 7").replace("yields poison", "undefined").replace("0xH7E00", "NaN")
    status, report = langref(text, name=f"LangRef.{markup}")
    expected = {"i8: 7": "wrong", "undefined": "stale", "NaN": "unparseable"}
    assert (status, faults(report)) == (1, {line_of(text, part): fault for part, fault in expected.items()})


@pytest.mark.parametrize(
    "saved",
    [
        WRONG.replace("\n", "\r\n").encode(),
        WRONG.encode("utf-16"),
        WRONG.encode("utf-8-sig"),
        WRONG.replace("      ", "\t"),
    ],
)
def test_as_editors_save_it(langref, saved):
    assert faults(langref(saved)[1]) == {line_of(WRONG, "i8: 7"): "wrong"}


@MARKUPS
def test_syntax_lines_are_compared_with_the_flags(langref, markup):
    text = document(markup).replace("shl nuw nsw", "shl nuw tidy").replace("[fast-math flags] ", "")
    status, report = langref(text)
    found = {each["definition"]: (each["unlisted"][:1], each["undeclared"]) for each in report["flags"]}
    assert (status, found) == (0, {"shl": (["nsw"], ["tidy"]), "select": (["nnan"], [])})
    assert report["flags"][0]["line"] == line_of(text, "tidy")


def test_what_is_not_modelled_is_no_fault(langref):
    text = OLD + section("va_arg", "<result> = va_arg ptr <p>, <ty>", "Reads.", "%r = va_arg ptr %p, i8 ; yields 1")
    example = "%r = call i8 @llvm.novel.i8(i8 1) ; yields 1"
    text += section("llvm.novel.*", "declare i8 @llvm.novel.i8(i8)", "New.", example, kind="Intrinsic")
    status, report = langref(text)
    assert (status, report["examples"][0]["unmodelled"]) == (3, 2)
    assert [(each["names"], each["reason"]) for each in report["unmodelled"]] == [
        (["va_arg"], "variable arguments"),
        (["llvm.novel"], "not written yet"),
    ]
    real = "%r = call i8 @llvm.experimental.vector.histogram.add.i8(i8 1) ; yields 6"
    assert langref(OLD.replace("%y = shl i8 %x, 1", real))[0] == 3
    assert langref(OLD.replace("= shl i8 3, 1", "= shll i8 3, 1"))[0] == 1


def test_each_wording_is_a_column(langref):
    status, report = langref(OLD, "-w", "llvm-22", "-w", "select-flags-on-arms")
    assert (status, [each["wrong"] for each in report["examples"]]) == (1, [0, 1])
    text = OLD + section("sitofp", "", "", "%r = sitofp nsz i8 1 to half ; yields 1.0")
    assert list(faults(langref(text)[1]).values()) == ["unparseable"]
    status, report = langref(text, "-w", "llvm-22", "-w", "itofp-nsz")
    assert (status, report["results"][-2]["message"]) == (0, "not in this wording")


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("", [], "no unified diff"),
        ("<!DOCTYPE html>\n", [], "web page"),
        (diff("a\n", "b\n", "lib/IR/Verifier.cpp"), [], "changes no LangRef"),
        (OLD, ["--source", "doc"], "goes with a patch"),
        (diff(OLD, WRONG), ["--source", "missing"], "cannot read"),
        (diff("a\n", "b\n"), ["--source", "doc"], "does not fit"),
        (diff(OLD, WRONG), ["--stub", "doc"], "cannot write the stub"),
    ],
)
def test_bad_input(langref, text, options, cause):
    status, report = langref(text, *options)
    assert status == 2
    assert cause in report["results"][-1]["message"]


@MARKUPS
@pytest.mark.parametrize("context", [0, 1, 3, 9])
def test_a_patch_has_only_its_own_examples_checked(langref, markup, context):
    old = document(markup).replace("yields poison", "undefined")
    new = old.replace("i8: 6", "i8: 7")
    status, report = langref(diff(old, new, f"LangRef.{markup}", context))
    assert (status, faults(report), len(report["results"])) == (1, {line_of(new, "i8: 7"): "wrong"}, 1)
    assert report["results"][0]["in_file"] == f"LangRef.{markup}"
    assert report["definitions"] == ["shl"]
    assert "shift-overflow" in report["questions"]
    assert "minmax-zero" not in report["questions"]


def test_a_mail_with_several_files(langref):
    notes = diff("", "::\n\n  %r = add i8 1, 1 ; yields 3\n", "docs/ReleaseNotes.rst")
    mail = f"From 0123 Mon Sep 17 00:00:00 2001\nSubject: [PATCH] x\n\n---\n{notes}{diff(OLD, WRONG)}-- \n2.39.5\n\n"
    assert faults(langref(mail.replace("\n \n", "\n\n"))[1]) == {line_of(WRONG, "i8: 7"): "wrong"}
    assert langref(mail + diff(WRONG, OLD))[0] == 0


@pytest.mark.parametrize("applied", [False, True])
def test_the_source_shows_what_a_hunk_cannot(langref, tmp_path, applied):
    new = OLD.replace("lshr i8 64", "lshr i8 32").replace("One.", "Once.")
    assert faults(langref(diff(OLD, new))[1]) == {}
    (tmp_path / "LangRef.rst").write_text("\n\n" + (new if applied else OLD))
    _, report = langref(diff(OLD, new), "--source", "LangRef.rst")
    assert faults(report) == {line_of(new, part) + 2: "wrong" for part in ("%b =", "%c =")}
    assert [each["section"] for each in report["touched"]] == ["shl Instruction", "lshr Instruction"]


@MARKUPS
@pytest.mark.parametrize(
    ("old", "new", "definitions"),
    [
        ("gives poison", "gives 0", ["shl"]),
        ("Bits move down.", "", ["lshr"]),
        ("%y = shl i8 %x, 1", "; none", ["shl"]),
        ("Four.", "Mind ``nnan``.", ["fast_math"]),
    ],
)
def test_a_section_is_found_from_what_the_hunk_shows(langref, markup, old, new, definitions):
    text = document(markup)
    context = 9 if old.startswith("Bits") else 2
    _, report = langref(diff(text, text.replace(old, new), f"LangRef.{markup}", context))
    assert report["definitions"] == definitions


def test_a_removed_section_is_the_one_touched(langref, tmp_path):
    (tmp_path / "LangRef.rst").write_text(OLD)
    new = OLD[: OLD.index(".. _i_select")]
    assert langref(diff(OLD, new), "--source", "LangRef.rst")[1]["definitions"] == ["select"]


def test_the_stub_holds_the_prose_and_can_be_edited(langref, tmp_path):
    prose = "The flags of a ``select``: both arms # all\n---\nreplace: {x: y}\x07"
    new = OLD.replace("The flags of a ``select`` see its result.", prose.replace("---", "--- a"))
    status, report = langref(diff(OLD, new), "--stub", "stub.yaml", name="0001-Both-arms.patch")
    assert (status, report["questions"][0]) == (0, "select-fast-math-scope")
    assert "phi-to-select-keeps-flags" in report["properties"]
    stub = (tmp_path / "stub.yaml").read_text()
    text = prose.replace("---", "--- a")[:-1] + "\n"
    assert yaml.safe_load(stub) == {"wording": "both-arms", "status": "proposed", "text": text}
    assert run(["check", "stub.yaml"]) == 0


def test_the_stubs_clauses_are_valid_edits(langref, tmp_path):
    stub = langref(diff(OLD, OLD.replace("see its result", "see both arms")))[1]["stub"]
    (tmp_path / "w.yaml").write_text(re.sub(r"(?m)^# (replace:|  )", r"\1", stub).replace("[value]", "[a, b]"))
    assert faults(langref(OLD, "-w", "w.yaml")[1]) == {line_of(OLD, "0xH7E00"): "wrong"}


def test_text_and_markdown(langref):
    number = line_of(WRONG, "i8: 7")
    _, out = langref(WRONG, format="text")
    assert f"doc:{number}: wrong: it yields 6, where 7 is stated" in out
    assert "5 examples checked: 4 right, 1 wrong." in out
    _, out = langref(diff(OLD, WRONG.replace("No more.", "\x1b[2J```"), "<b>LangRef.rst"), format="markdown")
    assert f"`<b>LangRef.rst:{number}`: **wrong**" in out
    assert "\x1b" not in out


TEXTS = st.lists(st.sampled_from(["a", "b", "c", "", "- d", "+ e"]), max_size=25)


@given(TEXTS, TEXTS, TEXTS, st.integers(0, 3))
def test_applying_a_series_gives_the_last_text(first, second, third, context):
    texts = [[f"{number}" for number in range(3)] + lines for lines in (first, second, third)]
    # Each version is told apart by its last line, as the source may be from before the series or after it.
    one, two, three = ("".join(f"{line}\n" for line in [*lines, f"v{at}"]) for at, lines in enumerate(texts))
    hunks = patch.read_hunks("p", (diff(one, two, context=context) + diff(two, three, context=context)).split("\n"))
    for source in (one, three):
        patched = patch.applied(hunks, "s", source.splitlines())
        assert [text for _, text in patched.lines] == three.splitlines()
        assert len(patched.lines) in patched.added


@needs_debian
def test_llvm_22s_own(langref):
    status, report = langref(DEBIAN.read_bytes())
    found = [(each["name"].split()[2], *each["faults"]) for each in report["results"] if "faults" in each]
    assert found == [
        ("load", "unparseable"),
        *[(opcode, "stale") for opcode in ("shl", "lshr", "ashr")],
        *[("fptoui", "unparseable", "stale")] * 2,
        ("fptosi", "unparseable", "wrong"),
        ("fptosi", "unparseable", "stale"),
        *[("uitofp", "unparseable")] * 2,
        *[("select", "unparseable")] * 2,
        ("add", "wrong"),
        ("call", "wrong"),
    ]
    assert [(each["definition"], each["unlisted"]) for each in report["flags"]] == [
        ("zext", ["nneg"]),
        ("uitofp", ["nneg"]),
    ]
    counts = report["examples"][0]
    assert (status, counts["undecided"]) == (1, 0)
    page = " ".join((DOCS / "langref.md").read_text().split())
    assert (
        "{checked} examples checked: {right} right, {wrong} wrong, {stale} stale, {unparseable} unparseable.".format(
            **counts
        )
        in page
    )
    assert (
        "Skipped: {unstated} examples with no checkable result, and {unmodelled} beyond the model.".format(**counts)
        in page
    )


@pytest.mark.parametrize("form", ["> {}", "\x1b[32m{}\x1b[m"])
def test_a_quoted_or_coloured_patch_is_read(langref, form):
    status, report = langref("\n".join(map(form.format, diff(OLD, WRONG).splitlines())) + "\nLooks fine.")
    assert (status, faults(report)) == (1, {line_of(WRONG, "i8: 7"): "wrong"})


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(difflib.context_diff(OLD.splitlines(), WRONG.splitlines(), lineterm="")),
        "@@ -1 +1 @@\n   %r = add i8 1, 1 ; yields [-2-]{+3+}\n",
    ],
)
def test_another_kind_of_diff_is_refused(tmp_path, capsys, text):
    (tmp_path / "p").write_text(text)
    assert run(["langref", str(tmp_path / "p")]) == 2
    assert re.search(r"p:\d+: error: .*(context|word)\s+diff", capsys.readouterr().err, re.DOTALL)
