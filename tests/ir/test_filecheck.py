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
    found = [(source.layout.big_endian, texts(function)) for source, function in pairs(text)]
    assert found == [(False, ["ret i8 1"]), (True, ["ret i8 2"])]


@pytest.mark.parametrize("start", ["CHECK-LABEL: @f(|", "CHECK: @f|", "CHECK-LABEL: f|", "CHECK-NOT: mul|", ""])
def test_plain_lines_that_make_a_whole_function_are_read(start):
    function = target(checked(start + "CHECK: %[[D:.*]] = shl i8 %x, 1| CHECK-NOT: add| CHECK: ret i8 %[[D]]"))
    assert texts(function) == ["%d = shl i8 %x, 1", "ret i8 %d"]


@pytest.mark.parametrize(
    ("source", "shown", "reason"),
    [
        ("call void @use(i8 %x)", "CHECK: call void @use(i8 %x)", "`@use` may be missing"),
        ("call void @llvm.trap()", "CHECK: call void @llvm.trap()", "`@llvm.trap` may be missing"),
        ("br label %end\nend:", "CHECK: br label %end| CHECK: end:", "blocks may be missing"),
    ],
)
def test_a_gap_may_hide_no_effect_and_no_block(source, shown, reason):
    def text(checks):
        return checked(f"CHECK-LABEL: @f(| {checks} CHECK: ret i8 1").replace("  ret i8 0", f"{source}\n  ret i8 0")

    assert texts(target(text(shown + "|"))) == [source.partition("\n")[0], "ret i8 1"]
    [skipped] = find(text(""), lone_functions=True).skipped
    assert reason in skipped.reason


def test_a_plain_line_may_capture_the_entry_label():
    text = checked("CHECK-LABEL: @f(| CHECK: [[TOP:.*]]:| CHECK: ret i8 1").replace("  ret i8 0", "top:\n  ret i8 0")
    assert [block.label for block in target(text).blocks] == ["%top"]


def test_lines_without_a_name_belong_to_no_function_above_them():
    text = (
        "; CHECK: @f\ndefine i8 @f() {\n  ret i8 0\n}\n; CHECK: g\n; CHECK: ret i8 1\ndefine i8 @g() {\n  ret i8 1\n}"
    )
    assert [pair.name for pair in find(text).pairs] == ["g"]


def test_lines_that_no_run_uses_are_not_read():
    text = checked("OLD-LABEL: @f(| OLD-NEXT: ret i8 1", before="; RUN: opt -S | FileCheck %s\n")
    assert "no RUN line uses the prefix OLD" in find(text, lone_functions=True).skipped[0].reason


def test_the_line_that_stands_for_unused_prefixes_is_of_no_function():
    assert texts(target(checked("CHECK-LABEL: @f(| CHECK-NEXT: ret i8 1", after="; CHECK: {{.*}}"))) == ["ret i8 1"]


def test_checks_may_stand_above_the_function():
    text = "; Note: a comment\n; CHECK-LABEL: @f(\n; CHECK-NEXT: ret i8 1\ndefine i8 @f() {\n  ret i8 0\n}"
    assert texts(target(text)) == ["ret i8 1"]


@pytest.mark.parametrize(
    ("checks", "reason"),
    [
        ("CHECK: ret i8 %hidden", "without defining"),
        ("CHECK: ret i8 [[X:%.*]]", "without defining"),
        ("CHECK-DAG: ret i8 0", "CHECK-DAG"),
        ("CHECK-NEXT: %r = fneg double 0x3FE5| CHECK-NEXT: ret i8 0", "open"),
        ("CHECK-NEXT: %r = add i8 %x, [[#N]]| CHECK-NEXT: ret i8 0", "open"),
        ("CHECK-NEXT: [[X:%.*]] = add i8 [[X:%.*]], 1| CHECK-NEXT: ret i8 [[X]]", "two values"),
        ("CHECK: later:| CHECK-NEXT: ret i8 0", "missing"),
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
        ("CHECK-SAME: i8 [[X:%.*]]) {| CHECK-NEXT: ret i8 0", "other parameters"),
        ("OTHER-NEXT: call void @g()| CHECK-NEXT: ret i8 0", "mix prefixes"),
    ],
)
def test_incomplete_lines_give_a_reason_and_no_target(checks, reason):
    found = find(checked("CHECK-LABEL: @f(|" + checks, after="attributes #0 = { cold }"), lone_functions=True)
    assert (found.pairs, found.unpaired) == ((), ())
    [skipped] = found.skipped
    assert reason in skipped.reason
