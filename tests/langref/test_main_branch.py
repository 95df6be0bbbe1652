"""A LangRef as LLVM's main branch writes it: in Markdown, with its literals and its new sections."""

from langref.documents import diff, section

from speccheck.api.langref import check_langref
from speccheck.batch.options import Options

OPTIONS = Options(jobs=1, timeout=120)
PEXT = section(
    "llvm.pext.*",
    "declare i8 @llvm.pext.i8(i8 %x, i8 %m)",
    "It packs bits.",
    "%r = call i8 @llvm.pext.i8(i8 10, i8 12) ; %r = 2",
    "md",
    "Intrinsic",
)
FLOATS = section(
    "fadd",
    "<result> = fadd [fast-math flags]* <ty> <a>, <b>",
    "It adds.",
    "%a = fadd float 0.1, 0.0 ; yields float f0x3DCCCCCD\n%b = fadd half +inf, -inf ; yields half +qnan\n"
    "%c = fneg half +snan(0x1) ; yields half -snan(0x1)\n%d = uitofp ninf i32 70000 to half ; yields poison",
    "md",
)


def checked(tmp_path, name, text, *wordings):
    (tmp_path / name).write_text(text)
    return check_langref(tmp_path / name, wordings, options=OPTIONS)


def test_its_examples_hold_under_main(tmp_path):
    report = checked(tmp_path, "LangRef.md", FLOATS + PEXT, "llvm-main")
    assert [each.verdict for each in report.results] == ["proved"] * 5
    assert not report.unmodelled


def test_the_baseline_names_the_wording_that_it_needs(tmp_path):
    report = checked(tmp_path, "LangRef.md", FLOATS + PEXT)
    assert ["-w llvm-main" in each.message for each in report.results] == [False] * 3 + [True] * 2
    assert [covered.reason for _, covered in report.unmodelled] == ["defined with `-w llvm-main`"]


def test_the_stub_of_a_patch_keeps_the_base(tmp_path):
    patch = diff(PEXT, PEXT.replace("It packs bits.", "It packs the bits."), "docs/LangRef.md", context=20)
    stub = checked(tmp_path, "change.patch", patch, "llvm-main").stub
    assert "\nbase: llvm-main\n" in stub
    assert "llvm.pext.value" in stub
