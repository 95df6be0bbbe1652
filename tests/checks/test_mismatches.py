"""What is not modelled never lets a difference between the sides pass unseen."""

import pytest
from evidence.checking import verify

MODULE = """
declare void @w()
declare i8 @get(i8)
declare void @print(i8, ...)
declare i8 @pure(i8, ...) memory(none) nounwind willreturn
declare i8 @vote(i8) convergent memory(none) nounwind willreturn
!0 = !{i8 0, i8 2}
!1 = !{i8 0, i8 3}
"""
CALL, TWICE = "call void @w()", "%unused = add i8 %x, %x"


def side(name, text):
    """From `[CONVENTION |] ATTRIBUTES: BODY`."""
    head, _, body = text.partition(": ")
    before, _, after = head.rpartition("|")
    lines = body.replace("; ", "\n")
    return (
        f"define {before} i8 @{name}(i8 noundef %x) {after} {{\n{lines}\n{'' if 'ret ' in body else 'ret i8 0'}\n}}\n"
    )


@pytest.mark.parametrize(
    ("verdict", "cause", "source", "target"),
    [
        ("proved", "", f"cold: {CALL} noinline", f'minsize "target-cpu"="z": {CALL} hot'),
        ("proved", "", f"nosync norecurse: {CALL} nocallback", f": {CALL}"),
        ("proved", "", f": {TWICE}", "nosync nofree norecurse: call i8 @llvm.ctpop.i8(i8 %x) nosync"),
        ("unsupported", "gains `nosync`", f": {CALL}", f"nosync: {CALL}"),
        ("unsupported", "@w that gains `nofree`", f": {CALL}", f": {CALL} nofree"),
        ("unsupported", "gains `nosync`", f": {CALL} nosync; {CALL}", f": {CALL}; {CALL} nosync"),
        ("proved", "", f": {CALL} nosync; {CALL}", f": {CALL} nosync; {CALL}"),
        ("unsupported", "gains `speculatable`", ": udiv i8 1, %x", "speculatable: udiv i8 1, %x"),
        ("unsupported", '`"mode"`', '"mode"="a": ', '"mode"="b": '),
        ("unsupported", '`"mode"`', f': {CALL} "mode"', f": {CALL}"),
        ("proved", "", f'"mode"="a": {TWICE}', '"mode"="a": '),
        ("unsupported", "`swiftself`", ": call i8 @get(i8 %x)", ": call i8 @get(i8 swiftself %x)"),
        ("unsupported", "`zeroext`", "zeroext |: ", ": "),
        ("unsupported", "conventions", ": ", "coldcc |: "),
        ("proved", "", "cc 9 |: ", "coldcc |: "),
        ("unsupported", "convention", ": call void @unseen()", ": call fastcc void @unseen()"),
        ("unsupported", "`!rnage`", ": call i8 @get(i8 1)", ": call i8 @get(i8 1), !rnage !0"),
        ("unsupported", "`!mine`", ": call i8 @get(i8 1), !mine !1", ": call i8 @get(i8 1), !mine !0"),
        ("proved", "", f": {TWICE}; {CALL}, !mine !0", f": {CALL}, !mine !{{i8 0, i8 2}}, !prof !1"),
        ("proved", "", f": {CALL}, !mine !0", f": {CALL}"),
        ("unknown", "!mine", ": %r = call i8 @get(i8 1), !mine !0; ret i8 %r", ": call i8 @get(i8 1)"),
        ("unsupported", "`!callback`", ": ", "!callback !0: "),
        ("unknown", "#7", f": {CALL}", f": {CALL} #7"),
        ("unknown", "#7", f": {CALL} #7", ": "),
        ("unknown", "#7", f": {CALL} #7; {CALL} #7", f": {CALL} #7"),
        ("unknown", "#7", "#7: ", ": "),
        ("proved", "", f"#7: {TWICE}; {CALL} #8", f"#07: {CALL} #8"),
        ("proved", "", f": {TWICE}; call i8 @vote(i8 %x)", ": call i8 @vote(i8 %x)"),
        (
            "unsupported",
            "`convergent`",
            ": call i8 @vote(i8 %x); br label %b; b:",
            ": br label %b; b:; call i8 @vote(i8 %x)",
        ),
        (
            "proved",
            "",
            f": {TWICE}; call void (i8, ...) @print(i8 1, i8 %x)",
            ": call void (i8, ...) @print(i8 1, i8 %x)",
        ),
        ("refuted", "", ": call void (i8, ...) @print(i8 1, i8 %x)", ": call void (i8, ...) @print(i8 1)"),
        ("refuted", "", ": call void (i8, ...) @print(i8 1, i16 0)", ": call void (i8, ...) @print(i8 1, half 0.0)"),
    ],
)
def test_a_difference_is_inert_or_named(verdict, cause, source, target):
    result = verify(side("src", source) + side("tgt", target) + MODULE)
    assert (result.verdict, cause in (result.message or "")) == (verdict, True), result.message
