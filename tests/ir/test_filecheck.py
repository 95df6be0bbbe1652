"""Targets rebuilt from CHECK lines, and CHECK lines that must give none."""

import pytest
from ir.samples import PASTES, find, pairs, texts

from speccheck.ir.function import Attribute


def checked(checks, header="i8 @f(i8 %x, i8 %y.1)", before="", after=""):
    lines = "".join(f"; {line.strip()}\n" for line in checks.split("|"))
    return f"{before}define {header} {{\n{lines}  ret i8 0\n}}\n{after}"


def target(text):
    [(_, function)] = pairs(text)
    return function


@pytest.mark.parametrize(
    "checks",
    [
        "CHECK-LABEL: @f(| CHECK-NEXT: [[R:%.*]] = sub i8 [[Y_1:%.*]], [[X:%.*]]",
        "CHECK-LABEL: @f| CHECK-NEXT: %r = sub i8 %y.1, %x{{$}}",
        "CHECK: define i8 @f(i8 %a, i8 %b)| CHECK-NEXT: %[[R:[a-z]+]] = sub i8 %b, %a, !dbg [[DBG1:![0-9]+]]",
        "CHECK-LABEL: define {{[^@]+}}@f| CHECK-SAME: (i8 [[Y_1:%.*]], i8 [[X:%.*]]) {"
        "| CHECK-NEXT: [[R:%.*]] = sub i8 [[X]], [[Y_1]]",
    ],
)
def test_captures_find_their_parameters(checks):
    function = target(checked(checks + "| CHECK-NEXT: ret i8 " + ("[[R]]" if "[[R" in checks else "%r")))
    operands = function.blocks[0].instructions[0].operands
    assert [operand.name for operand in operands] == [parameter.name for parameter in reversed(function.parameters)]


def test_blocks_prefixes_and_attribute_groups():
    function = target(PASTES[0])
    assert [block.label for block in function.blocks] == ["%entry", "%then", "%end"]
    assert function.attributes == (Attribute("nounwind"),)
    assert function.blocks[2].instructions[0].place.line == 10


def test_numbered_blocks_and_an_entry_that_is_not_printed():
    function = target(
        checked(
            """CHECK-LABEL: @f(| CHECK-NEXT: switch i8 [[TMP0:%.*]], label [[TMP3:%.*]] [
            | CHECK-NEXT: i8 1, label [[IF_END:%.*]] | CHECK-NEXT: ] | CHECK: 3: | CHECK-NEXT: br label [[IF_END]]
            | CHECK: if.end: | CHECK-NEXT: [[DOT0:%.*]] = phi i8 [ 1, [[TMP1:%.*]] ], [ 2, [[TMP3]] ]
            | CHECK-NEXT: ret i8 [[DOT0]]""",
            header="i8 @f(i8)",
        )
    )
    assert function.blocks[2].instructions[0].labels == (function.blocks[0].label, "%3")


def test_metadata_comes_from_the_check_lines_and_not_from_the_input():
    checks = "CHECK-LABEL: @f(| CHECK-NEXT: [[R:%.*]] = call i8 @g(), !range [[RNG0:![0-9]+]]| CHECK-NEXT: ret i8 [[R]]"
    function = target(checked(checks, after="!0 = !{i8 5, i8 6}\n; CHECK: [[RNG0]] = !{i8 0, i8 2}"))
    assert function.blocks[0].instructions[0].attributes == (Attribute("range", (0, 2)),)


def test_each_run_gives_a_pair_with_its_own_byte_order():
    runs = "; RUN: opt -S | FileCheck --check-prefix=LE\n"
    runs += '; RUN: opt -data-layout="E" \\\n; RUN: | FileCheck -check-prefix BE\n'
    text = checked("LE-LABEL: @f(| LE-NEXT: ret i8 1| BE-LABEL: @f(| BE-NEXT: ret i8 2", before=runs)
    assert [pair.name for pair in find(text).pairs] == ["f:LE", "f:BE"]
    found = [(source.big_endian, texts(function)) for source, function in pairs(text)]
    assert found == [(False, ["ret i8 1"]), (True, ["ret i8 2"])]


def test_checks_may_stand_above_the_function():
    text = "; Note: a comment\n; CHECK-LABEL: @f(\n; CHECK-NEXT: ret i8 1\ndefine i8 @f() {\n  ret i8 0\n}"
    assert texts(target(text)) == ["ret i8 1"]


@pytest.mark.parametrize(
    ("checks", "reason"),
    [
        ("CHECK: ret i8 0", "missing"),
        ("CHECK-NEXT: call void @g()| CHECK: ret i8 0", "missing"),
        ("CHECK: later:| CHECK-NEXT: ret i8 0", "missing"),
        ("CHECK-NOT: add| CHECK-NEXT: ret i8 0", "CHECK-NOT"),
        ("CHECK-NEXT: %r = add i8 %x, 1", "stop before"),
        ("CHECK-NEXT: ret i8", "open"),
        ("CHECK-NEXT: ret i8 {{.*}}", "open"),
        ("CHECK-NEXT: add| CHECK-NEXT: ret i8 0", "open"),
        ("CHECK-NEXT: [[R:%.*]] = add {{.*}}i8 %x, 1| CHECK-NEXT: ret i8 [[R]]", "open"),
        ("CHECK-NEXT: ret i8 [[Z:%.*]]", "without defining"),
        ("CHECK-NEXT: ret i8 [[X:[0-9]+]]", "other than a name"),
        ("CHECK-NEXT: ret i8 [[X:%.*]].v", "part of a name"),
        ("CHECK-NEXT: br label %gone", "without defining"),
        ("CHECK-NEXT: ret i8 1| CHECK-NEXT: ret i8 0", "not whole"),
        ("CHECK-NEXT: call void @g() #0| CHECK-NEXT: ret i8 0", "attributes of the call"),
        ("CHECK-NEXT: call void @[[G:.*]]()| CHECK-NEXT: ret i8 0", "callee"),
        ("CHECK-NEXT: %r = call i8 @g(), !range !0| CHECK-NEXT: ret i8 %r", "!range"),
        ("CHECK-SAME: i8 [[X:%.*]]) {| CHECK-NEXT: ret i8 0", "other parameters"),
        ("OTHER-NEXT: call void @g()| CHECK-NEXT: ret i8 0", "mix prefixes"),
    ],
)
def test_incomplete_lines_give_a_reason_and_no_target(checks, reason):
    found = find(checked("CHECK-LABEL: @f(|" + checks, after="attributes #0 = { cold }"), lone_functions=True)
    assert (found.pairs, found.unpaired) == ((), ())
    [skipped] = found.skipped
    assert reason in skipped.reason
