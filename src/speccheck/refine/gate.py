"""The gate: the only place where an answer becomes `proved` or `refuted`."""

from __future__ import annotations

from collections.abc import Iterable

from speccheck.execute.doubts import Doubt
from speccheck.record import record
from speccheck.refine.result import Counterexample, Failure, Verdict


@record
class Finding:
    verdict: Verdict
    failure: Failure | None = None
    counterexample: Counterexample | None = None
    message: str = ""
    doubts: tuple[Doubt, ...] = ()
    """Those that kept it from being decided."""


def judge(doubts: Iterable[Doubt], *, holds: bool, note: str = "") -> Finding:
    """The verdict on a claim that was found to hold or to fail, of runs that have these doubts."""
    needed = "proving" if holds else "refuting"
    standing = tuple(dict.fromkeys(doubt for doubt in doubts if doubt.sound_for != needed))
    if not standing:
        return Finding("proved", message=note) if holds else Finding("refuted", "value", message=note)
    bounds = sorted({doubt.about for doubt in standing if doubt.is_bound})
    others = sorted({doubt.about for doubt in standing if not doubt.is_bound})
    if others:
        named = [each for each in others if each not in {doubt.about for doubt in standing if doubt.is_shortcut}]
        message = f"the answer hangs on {', '.join(named or others)}, which is not modelled"
        return Finding("unknown", message=message, doubts=standing)
    return Finding("bounded", message=f"no counterexample {' and '.join(bounds)}", doubts=standing)


def weakest(findings: Iterable[Finding]) -> Finding:
    """The verdict on several claims that must all hold. One that is vacuous does not count."""
    order = ("refuted", "unknown", "bounded", "proved", "vacuous")
    return min(findings, key=lambda finding: order.index(finding.verdict))
