"""Texts that hold several modules, files or dumps, where a function could get the wrong partner or context."""

import quopri

import pytest
from ir.samples import find, pairs, texts
from ir.test_find import define, values

from speccheck.errors import InputError
from speccheck.ir.function import Attribute


def added(path, text, header="diff --git a/{0} b/{0}\n--- a/{0}\n+++ b/{0}\n@@ -0,0 +1,9 @@\n"):
    return header.format(path) + "".join(f"+{line}\n" for line in text.splitlines())


def with_checks(name, before, after, prefix="CHECK"):
    return define(name, before).replace("\n", f"\n; {prefix}-LABEL: @{name}(\n; {prefix}-NEXT: ret i8 {after}\n", 1)


def results(text):
    return [(texts(source)[-1][7:], texts(target)[-1][7:]) for source, target in pairs(text)]


@pytest.mark.parametrize("header", [{}, {"header": "\n{0}\n\n"}, {"header": "Index: {0}\n=====\n"}])
def test_one_name_in_two_files_of_a_patch_is_no_pair(header):
    text = added("test/a.ll", with_checks("f", 1, 2), **header) + added("test/b.ll", with_checks("f", 3, 4), **header)
    assert results(text) == [("1", "2"), ("3", "4")]


def test_each_file_of_a_patch_has_its_own_runs():
    big = '; RUN: opt -data-layout="E" | FileCheck\n' + with_checks("f", 1, 1)
    text = added("a.ll", big) + added("b.ll", "; RUN: opt | FileCheck\n" + with_checks("g", 1, 1))
    assert [source.layout.big_endian for source, _ in pairs(text)] == [True, False]


def test_a_patch_between_before_and_after_does_not_part_them():
    fenced = "```diff\n" + added("lib/Fold.cpp", "return X;") + added("test/a.ll", define("f", 9)) + "```\n"
    assert values(find(define("f", 1) + fenced + define("f", 2))) == [("f", 1, 2)]


@pytest.mark.parametrize("gap", ["@@ -40,3 +40,3 @@", "▲ Show 20 Lines • Show All 71 Lines"])
def test_check_lines_after_a_gap_are_not_those_of_the_function_before_it(gap):
    text = (
        added("a.ll", with_checks("f", 1, 2))
        + f"{gap}\n ; CHECK: late:\n-; CHECK-NEXT: ret i8 5\n+; CHECK-NEXT: ret i8 6\n"
    )
    [(_, target)] = pairs(text)
    assert texts(target) == ["ret i8 2"]


def test_a_run_that_may_be_big_endian_is_not_read_as_little_endian():
    text = with_checks("f", 0, 1, "LE").replace("  ret", "; BE64-LABEL: @f(\n; BE64-NEXT: ret i8 2\n  ret")
    found = find(added("a.ll", text))
    assert [(each.name, each.source.header_shown) for each in found.pairs] == [("f:LE", False), ("f:BE64", False)]


@pytest.mark.parametrize(
    ("names", "wanted"),
    [
        ("g f => g f", [("g", 0, 3), ("f", 1, 4)]),
        ("f g => f", [("f", 0, 3)]),
        ("src1 src2 => tgt1 tgt2", [("src1", 0, 3), ("src2", 1, 4)]),
        ("a => b a => b a => b", [("a", 0, 2), ("a#2", 3, 5), ("a#3", 6, 8)]),
        ("helper a => b", [("a", 1, 3)]),
        ("src tgt src src tgt tgt", [("src", 0, 1), ("src#2", 2, 4), ("src#3", 3, 5)]),
        ("_Z3srci _Z3tgti fold_tgt_2 fold_src_2 resrcs retgts", [("_Z3srci", 0, 1), ("fold_src_2", 3, 2)]),
    ],
)
def test_pairing_among_several_functions(names, wanted):
    text = "".join("=>\n" if name == "=>" else define(name, index) for index, name in enumerate(names.split()))
    assert values(find(text)) == wanted


def test_an_arrow_reaches_over_the_head_of_a_module():
    head = '; ModuleID = \'b\'\nsource_filename = "b.c"\ntarget triple = "riscv64"\n@g = global i8 0\n'
    assert values(find(define("old", 1) + "=>\n" + head + define("new", 2))) == [("old", 1, 2)]


def dump(body, groups=""):
    return f"*** IR Dump After SomePass on f ***\ndefine i8 @f(){groups} {{\n{body}\n  ret i8 0\n}}\n"


START = """\
*** IR Dump At Start ***
; ModuleID = 'm'
target datalayout = "E"
declare i8 @g() #0
define i8 @f() #1 {
  %a = call i8 @g()
  %b = call i8 @g()
  ret i8 0
}
attributes #0 = { willreturn }
attributes #1 = { cold }
"""


def test_a_dumped_function_has_the_declarations_and_layout_of_its_module_but_not_its_numbering():
    [(_, target)] = pairs(START + dump("  %a = call i8 @g()", " #0"))
    assert target.layout.big_endian
    assert target.blocks[0].instructions[0].call.function_attributes == (Attribute("willreturn"),)
    assert target.attributes == (Attribute("#0"),)


def test_a_dump_that_drops_a_call_of_an_unseen_callee_cannot_be_refuted():
    [pair] = find(dump("  call void @g()") + dump("  call void @g()") + dump("")).pairs
    assert (pair.target.lines[0][0], pair.refutation_doubt) == (12, "the unseen declaration of @g")


def test_a_dump_in_diff_form_is_refused_with_the_option_to_use():
    with pytest.raises(InputError, match="without =diff"):
        find(START + "*** IR Dump After SomePass on f ***\n-  %b = call i8 @g()\n   ret i8 0\n")


PAIR = "define i8 @src(i8 %x) {\n  %r = add i8 %x, 1\n  ret i8 %r\n}\ndefine i8 @tgt(i8 %x) {\n  ret i8 7\n}\n"


@pytest.mark.parametrize(
    "text",
    [
        PAIR.replace("(i8 %x)", "(unsigned char, void (*)(int))(i8 %x)"),
        PAIR.replace("@", "@<!-- -->"),
        PAIR.replace("define", "Then: define"),
        *("".join(f"{margin}{line}\n" for line in PAIR.splitlines()) for margin in ("// ", "# | ", "    AB> ")),
        added("a.ll", PAIR).replace("+  ret i8 7\n", "+  ret i8 7\n-}\n\\ No newline at end of file\n"),
        PAIR.replace("%x, 1", "%x, /* 2; */ 1") + "/* It was:\n" + define("tgt") + "*/\n",
        "See test/*.ll, and /* this\n```\n" + PAIR + "```\nends here */",
        "Content-Transfer-Encoding: quoted-printable\n\n"
        + quopri.encodestring(PAIR.replace("add ", "add" + " " * 90).encode()).decode(),
    ],
)
def test_more_forms(text):
    [(source, target)] = pairs(text)
    assert (texts(source), texts(target)) == (["%r = add i8 %x, 1", "ret i8 %r"], ["ret i8 7"])


def test_a_wrapped_declaration_keeps_its_attributes():
    text = "declare void @g() nounwind\nwillreturn\ncold calls are rare.\n"
    source, _ = pairs(text + PAIR.replace("  %r =", "  call void @g()\n  %r ="))[0]
    assert {each.name for each in source.blocks[0].instructions[0].call.function_attributes} == {
        "nounwind",
        "willreturn",
    }


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("%a = and i8 %x, 1\n...\n%r = lshr i8 %a, 1\n=>\n0", 2, "touches"),
        ("%r = mul i8 %x, 3\n=>\n%d = shl i8 %x, 1\n<snip>\n%r = add i8 %d, %x", 4, "touches"),
        ("%r = udiv i8 %x, %x\n=>\n1 (if %x is not 0)", 3, "is not IR"),
        ("Take %a = and i8 %x, 1\n%r = lshr i8 %a, 1\n=>\n0", 1, "touches"),
        ("```\n%a = and i8 %x, 1\n```\n```\n%r = lshr i8 %a, 1\n=>\n0\n```", 2, "definition of %a"),
        ("%a = and i8 %x, 1; %r = lshr i8 %a, 1\n=>\n0", 1, "definition of %r"),
        ("%r = mul i8 %x, 2\n=>\n%r = shl i8 %x, 1\n\n%q = mul i8 %x, 3", 5, "unclear"),
        ("Saved:\n" + repr(PAIR), 2, "other text stands before it"),
        (PAIR.replace("@tgt", "tgt"), 5, "@tgt is cut off"),
        (PAIR.replace("@src", "src"), 1, "lacks `@name"),
        (PAIR.replace("define i8 @tgt", "defne i8 @tgt"), 7, "@tgt is cut off"),
        (PAIR.rstrip() + " noreturn", 7, "nothing after"),
        (PAIR.removesuffix("}\n"), 5, "@tgt is cut off"),
    ],
)
def test_a_rewrite_with_a_part_missing_is_refused_at_its_line(text, line, message):
    with pytest.raises(InputError, match=message) as caught:
        pairs(text)
    assert caught.value.place.line == line


def test_an_arrow_in_a_comment_joins_instructions():
    assert results("sub i8 %x, %x\n; =>\n0")[0][1] == "0"


def test_an_arrow_joins_functions_from_a_comment_only_if_it_is_all_of_it():
    assert values(find(define("a", 1) + "; =>\n; Function Attrs: cold\n" + define("b", 2))) == [("a", 1, 2)]
    assert not find(define("a") + "; x * 2\n; =>\n; x << 1\n" + define("b"), lone_functions=True).pairs


def test_instructions_in_another_fence_are_of_no_rewrite():
    fences = ("%q = udiv i8 1, 0", "%r = mul i8 %x, 2\n=>\n%r = shl i8 %x, 1", "%s = mul i8 %x, 3")
    [both] = pairs("".join(f"```\n{each}\n```\n" for each in fences))
    assert [texts(side) for side in both] == [["%r = mul i8 %x, 2", "ret i8 %r"], ["%r = shl i8 %x, 1", "ret i8 %r"]]


@pytest.mark.parametrize("bullet", ["", "- ", "* ", "1. "])
def test_a_list_has_one_rewrite_on_each_line(bullet):
    text = f"{bullet}%a = mul i8 %x, 2 => %b = shl i8 %x, 1\n{bullet}%c = or i8 %y, 0 -> %y\n"
    assert results(text) == [("%a", "%b"), ("%c", "%y")]


def test_a_diff_of_one_call_needs_no_header():
    [(source, target)] = pairs(" define void @f() {\n-  call void @g()\n   ret void\n }\n")
    assert (texts(source), texts(target)) == (["call void @g()", "ret void"], ["ret void"])
