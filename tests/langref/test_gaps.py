import re

import llvmlite.binding as llvm
import pytest
from langref.documents import DEBIAN, needs_debian

from speccheck.checks.langref.document import html_id
from speccheck.checks.langref.gaps import outcome, shipped_gaps, witness_source
from speccheck.model.catalogue.collection import properties_in
from speccheck.model.catalogue.column import wordings_in
from speccheck.solve.settings import Settings

GAPS = shipped_gaps()
WITNESSES = [witness for gap in GAPS for witness in gap.witnesses]


@pytest.mark.parametrize("witness", WITNESSES, ids=lambda witness: witness.name)
def test_every_witness_shows_what_it_should(witness):
    assert tuple(outcome(job.run(Settings())) for job in witness.jobs) == witness.expected
    # A property shows a gap only if two readings part on it.
    assert set(witness.expected) == {"proved", "refuted"} or witness.expected[0] not in ("proved", "refuted")


def test_every_gap_has_a_witness_and_nothing_is_spare():
    assert all(gap.witnesses for gap in GAPS)
    assert set(properties_in(witness_source())) <= {witness.name for witness in WITNESSES}
    assert set(wordings_in(witness_source())) <= {job.wording for gap in GAPS for job in gap.jobs}


@pytest.mark.parametrize("witness", [each for each in WITNESSES if ";" in each.name], ids=lambda each: each.name)
def test_llvm_agrees_on_what_does_not_parse(witness):
    text = f"define void @f(i1 %x) {{\n{witness.name}\nret void\n}}"
    if "unparseable" in witness.expected[0]:
        with pytest.raises(RuntimeError):
            llvm.parse_assembly(text)
    else:
        llvm.parse_assembly(text).verify()


def test_llvm_declares_smul_fix_speculatable():
    assert "speculatable" in str(llvm.parse_assembly("declare i4 @llvm.smul.fix.i4(i4, i4, i32)"))


@needs_debian
def test_anchors_are_in_the_langref():
    ids = set(re.findall(r'id="([^"]+)"', (DEBIAN.parent.parent / "LangRef.html").read_text()))
    assert {html_id(anchor) for gap in GAPS for anchor in gap.anchors} <= ids
