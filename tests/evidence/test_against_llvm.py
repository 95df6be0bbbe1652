"""LLVM's folder and JIT agree with each definition, and the docs list those that neither can confirm."""

import re
from pathlib import Path

import pytest
from evidence import against_llvm
from evidence.checking import outcome

DOCS = Path(__file__).parents[2] / "docs" / "evidence.md"


@pytest.fixture(scope="module")
def comparison():
    return against_llvm.compare(6)


def test_what_llvm_yields_refines_each_definition(comparison):
    assert [f"{case.verdict}: {case}" for case in comparison.disagreements()] == []


def test_the_docs_list_each_definition_that_llvm_does_not_confirm(comparison):
    section = DOCS.read_text(encoding="utf-8").partition("### Out of LLVM's reach")[2].partition("\n#")[0]
    listed = set(re.findall(r"`([\w.]+)`", section))
    assert [name for name in comparison.unreached() if name not in listed] == []


def test_a_wrong_answer_would_be_noticed(comparison):
    case = next(each for each in comparison.cases if each.signature.name == "xor" and each.is_plain)
    other = f"{case.instruction()}\n%w = freeze {case.result} poison\nret {case.result} %w"
    assert (case.verdict, case.refined_by(other).verdict) == ("proved", "refuted")


def test_a_huge_exponent_overflows_whatever_llvm_folds_it_to():
    source = "%r = call double @llvm.ldexp(double 1.0, i64 4294967296); ret double %r"
    assert outcome("double ()", source, "ret double 0x7FF0000000000000") == "proved"
    assert outcome("double ()", source, "ret double 1.0") == "value"
