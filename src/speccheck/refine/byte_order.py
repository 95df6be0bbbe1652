"""An excerpt, such as a diff's hunk, may not show its byte order. A verdict must then be the same in both."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from speccheck.execute.doubts import Doubt
from speccheck.execute.side import ByteOrderWithheld
from speccheck.ir.function import Function
from speccheck.refine.gate import Finding, judge, weakest
from speccheck.refine.rewrite import Rewrite


def with_byte_order(function: Function, *, big_endian: bool) -> Function:
    return replace(function, layout=replace(function.layout, big_endian=big_endian))


def in_each_byte_order(rewrite: Rewrite, check: Callable[[Rewrite], Finding]) -> Finding:
    try:
        return check(rewrite)
    except ByteOrderWithheld as withheld:
        doubt = Doubt(withheld.construct, "neither")
    findings = []
    for order in (False, True):
        source, target = (with_byte_order(side, big_endian=order) for side in (rewrite.source, rewrite.target))
        findings.append(check(replace(rewrite, source=source, target=target)))
    little, big = findings
    if (little.verdict == "refuted") != (big.verdict == "refuted"):
        return judge([doubt], holds=False)
    finding = weakest(findings)
    if example := finding.counterexample:
        note = f"{example.note} This run is little-endian, and a big-endian one fails too.".lstrip()
        return replace(finding, counterexample=replace(example, note=note))
    return finding
