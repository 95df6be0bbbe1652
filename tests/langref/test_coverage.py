import re

import pytest
from langref.documents import DEBIAN, document, needs_debian

from speccheck.checks.langref.coverage import (
    LANGREF,
    SECTIONS,
    Entry,
    anchor_of,
    coverage,
    entries_of,
    entries_yaml,
    langref_url,
    shipped_entries,
)
from speccheck.checks.langref.document import markup_of, names_in, read_sections, split_lines
from speccheck.model.catalogue.column import Source, baseline_model, column_of, load_model
from speccheck.shipped import DOCS


def entries_in(text):
    lines = split_lines(text)
    return entries_of(read_sections(list(enumerate(lines, 1)), markup_of("", lines)))


def by_name(model):
    return {section.entry.names[0]: section for section in coverage(model).sections}


@pytest.mark.parametrize("markup", ["rst", "md"])
def test_sections_are_read_from_either_markup(markup):
    expected = [Entry((name,), f"{name}-instruction", "Arithmetic") for name in ("shl", "lshr", "select")]
    assert entries_in(document(markup)) == expected


@pytest.mark.parametrize(
    ("title", "names"),
    [
        ("'``zext .. to``' Instruction", ("zext",)),
        ("'`llvm.f.*`' Intrinsics", ("llvm.f",)),
        ("'``llvm.f2/3``' Intrinsic", ("llvm.f2", "llvm.f3")),
        ("'``llvm.a``', '``llvm.b``', and '``llvm.c``' Intrinsics", ("llvm.a", "llvm.b", "llvm.c")),
        ("'``llvm.f.*``' Intrinsics Compared", ()),
        ("Matrix Intrinsics", ()),
    ],
)
def test_names_in_titles(title, names):
    assert names_in(title) == names


def test_statuses():
    sections = by_name(baseline_model())
    statuses = [sections[name].status for name in ("add", "llvm.sin", "llvm.vector.reduce.fmax", "fence")]
    assert statuses == ["modelled", "approximated", "approximated", "not yet"]
    reasons = [sections[name].reason for name in ("invoke", "llvm.seh.try.begin", "fence")]
    assert reasons == ["exceptions", "exceptions", "threads and atomics"]


def test_coverage_follows_the_semantics():
    text = "wording: w\nreplace:\n  llvm.sin.value: x\nremove: [fast_math.after.afn, llvm.vector.interleave2]"
    model = load_model(column_of(Source("w.yaml", text), "w"))
    assert by_name(model)["llvm.sin"].status == "modelled"
    assert "llvm.vector.interleave2" not in by_name(model)["llvm.vector.interleave2"].definitions
    assert coverage(model).approximated_flags == ("reassoc", "arcp", "contract")


def test_the_page_states_todays_figures():
    found, page = coverage(baseline_model()), (DOCS / "coverage.md").read_text()
    rows = {label: int(number) for label, number in re.findall(r"(?m)^\| ([^|]+) \| (\d+) \|", page)}
    assert rows == {**found.totals, "all": len(found.sections), **found.reasons}
    listed = [*found.having("approximated"), *(each for each in found.sections if each.reason == "not written yet")]
    for name in (*found.approximated_flags, *(section.entry.names[-1].removeprefix("llvm.") for section in listed)):
        assert f"`{name}`" in page


def test_a_label_becomes_its_address():
    assert langref_url("i_intr_llvm.Thing") == f"{LANGREF}#i-intr-llvm-thing"
    assert langref_url("") == LANGREF


@needs_debian
def test_the_list_is_debians():
    entries = entries_in(DEBIAN.read_text())
    assert entries_yaml(entries) == SECTIONS.read_text()
    assert tuple(entries) == shipped_entries()


@needs_debian
def test_every_anchor_is_on_the_page():
    ids, model = set(re.findall(r'id="([^"]+)"', (DEBIAN.parent.parent / "LangRef.html").read_text())), baseline_model()
    anchors = [*(entry.anchor for entry in shipped_entries()), *filter(None, (anchor_of(model, n) for n in model.tree))]
    assert {langref_url(anchor).partition("#")[2] for anchor in anchors} <= ids
