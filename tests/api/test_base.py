"""A wording that is a change to `llvm-main`, and input that only `llvm-main` reads."""

import pytest

from speccheck import check, diff, impact, verify
from speccheck.batch.options import Options
from speccheck.model.catalogue.column import resolve_column
from speccheck.model.catalogue.template import new_wording
from speccheck.shipped import DOCS

OPTIONS = Options(jobs=1, timeout=120)
ON_MAIN = "wording: patch\nbase: llvm-main\nadd: {llvm.umulh.poison.zero: a == 0}\n"


def pair(tmp_path, source, target):
    path = tmp_path / "pair.ll"
    define = "define {0} @{1}(i4 %x, i32 %n) {{\n  %r = {2}\n  ret {0} %r\n}}\n".format
    path.write_text(define(source[0], "src", source[1]) + define(source[0], "tgt", target))
    return path


@pytest.fixture
def patch(tmp_path):
    (tmp_path / "patch.yaml").write_text(ON_MAIN)
    return tmp_path / "patch.yaml"


def test_diff_of_one_wording_is_against_its_base(patch):
    found = diff(patch, options=OPTIONS)
    assert found.wordings[0] == "llvm-main"
    assert [(each.name, each.relation) for each in found.differences] == [("llvm.umulh", "b_stricter")]


def test_impact_is_against_the_base(patch, tmp_path):
    fold = pair(tmp_path, ("i4", "and i4 0, 0"), "call i4 @llvm.umulh(i4 0, i4 3)")
    found = impact(patch, fold, options=OPTIONS)
    assert [(each.wording, each.verdict) for each in found.results] == [
        ("llvm-main", "proved"),
        (str(patch), "refuted"),
    ]


def test_check_sets_a_wording_beside_its_base(patch):
    (section,) = check(patch, only="law.commutative.*", options=OPTIONS).sections
    assert [header.name for header in section.headers] == ["llvm-main", "patch"]
    assert {row.subject.name: [each.verdict for each in row.results] for row in section.rows} == {
        "law.commutative.llvm.umulh": ["proved", "refuted"]
    }


def test_new_offers_a_base():
    assert "\nbase: llvm-main\n" in new_wording("w", base="llvm-main")
    assert "\nbase: llvm-main\n" in new_wording("w", like="samesign-signum", base="llvm-main")


@pytest.mark.parametrize(
    ("type_", "instruction"),
    [
        ("i4", "call i4 @llvm.pext.i4(i4 %x, i4 %x)"),
        ("half", "uitofp ninf i4 %x to half"),
        ("<2 x i4>", "call <2 x i4> @llvm.vector.splice.left(<2 x i4> poison, <2 x i4> poison, i32 %n)"),
    ],
)
def test_syntax_that_only_main_has_names_the_option(tmp_path, type_, instruction):
    path = pair(tmp_path, (type_, instruction), instruction)
    (alone,) = verify(path, options=OPTIONS).results
    assert alone.message.endswith("give `-w llvm-main`")
    both = verify(path, ["llvm-22", "llvm-main"], options=OPTIONS)
    assert ([each.verdict for each in both.results], both.status) == (["unsupported", "proved"], 0)


def test_a_typo_is_not_blamed_on_the_wording(tmp_path):
    (result,) = verify(pair(tmp_path, ("i4", "add nsww i4 %x, 1"), "add i4 %x, 1"), options=OPTIONS).results
    assert "did you mean `nsw`" in result.message


def test_a_derived_definition_is_named_under_its_plain_one(tmp_path):
    (tmp_path / "w.yaml").write_text("wording: w\nadd: {xor.poison.zero: a == 0}")
    (only,) = diff(tmp_path / "w.yaml", options=OPTIONS).differences
    assert (only.name, only.derived, only.causes) == ("xor", ("llvm.vp.xor",), ("w",))


def test_the_page_names_each_part_of_main():
    page = (DOCS / "llvm-main.md").read_text()
    assert [part.name for part in resolve_column("llvm-main").parts if f"`{part.name}`" not in page] == []
