from dataclasses import replace

import pytest

from speccheck.errors import Place
from speccheck.refine.result import NOT_IN_THIS_WORDING, Result
from speccheck.report.report import Report, reconcile


def result(verdict, message="", foreign_at=None):
    place = Place("a.ll", foreign_at, 1) if foreign_at else None
    return Result("a.ll", "src", "w", verdict, message=message, place=place, foreign_syntax=bool(foreign_at))


@pytest.mark.parametrize(
    ("verdicts", "status"),
    [
        ("", 0),
        ("proved", 0),
        ("proved bounded", 3),
        ("vacuous", 3),
        ("unsupported", 3),
        ("unknown refuted", 1),
        ("unknown refuted error", 2),
    ],
)
def test_the_first_status_that_applies(verdicts, status):
    assert Report(("w",), tuple((result(verdict),) for verdict in verdicts.split())).status == status


def test_an_interrupted_run_is_no_answer():
    assert Report(("w",), ((result("refuted"),), (replace(result("unknown"), cause="interrupted"),))).status == 130


@pytest.mark.parametrize(("verdict", "alone"), [("error", 2), ("unsupported", 3)])
def test_syntax_that_only_some_columns_know(verdict, alone):
    foreign = result(verdict, "no such thing", foreign_at=2)
    row = reconcile([foreign, result("proved")])
    assert (row[0].verdict, row[0].message) == ("unsupported", NOT_IN_THIS_WORDING)
    assert Report(("a", "b"), (row,)).status == 0
    assert reconcile([foreign, foreign]) == (foreign, foreign)
    assert Report(("a", "b"), ((foreign, foreign),)).status == alone


def test_a_typo_after_syntax_that_one_column_knows_is_the_only_error():
    row = reconcile([result("error", "new flag", foreign_at=2), result("error", "typo", foreign_at=3)])
    assert [each.message for each in row] == [NOT_IN_THIS_WORDING, "typo"]
