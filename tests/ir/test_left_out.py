"""What a text hides behind markup, or does not show, though a verdict hangs on it."""

import pytest
from ir.samples import find, pairs, texts
from ir.test_find import define
from ir.test_nothing_dropped import LOG, RETURN, checked, lit

MAIL = "Content-Transfer-Encoding: quoted-printable\n\n"


@pytest.mark.parametrize(("start", "end"), [("", "<br>"), ("", "</div><div>"), ("", "&#10;"), (MAIL, "=0A")])
def test_a_comment_ends_at_a_line_end_that_markup_spells(start, end):
    [(_, target)] = pairs(f"{start}{define('src')}define i8 @tgt() {{ ; new{end}call void @g()\nret i8 0\n}}")
    assert texts(target) == ["call void @g()", "ret i8 0"]


def dump(*bodies):
    return "".join(
        f"*** IR Dump After P{number} on f ***\ndefine void @f() {{\n{body}\n}}\n" for number, body in enumerate(bodies)
    )


def test_a_callee_whose_declaration_is_not_shown_may_never_return():
    [pair] = find(dump("call void @g()\nret void", "call void @g()\nunreachable")).pairs
    assert "declaration of @g" in pair.refutation_doubt


def test_a_semicolon_in_a_name_hides_no_change():
    [pair] = find(dump(*(f'%"a;b" = udiv i8 1, {divisor}\nret void' for divisor in (1, 1, 0)))).pairs
    assert pair.name == "f:P2"


def test_alive2s_functions_have_rounded_constants_without_its_arrow_too():
    assert find(LOG.format("0.000000") * 2).pairs[0].proof_doubt


@pytest.mark.parametrize("layout", ["{}Pre: x > 0\n{}", "{}{}Pre: x > 0\n"])
def test_a_condition_may_stand_between_two_functions_or_below_them(layout):
    assert "condition" in find(layout.format(define("src"), define("tgt"))).pairs[0].refutation_doubt


@pytest.mark.parametrize("option", ["-denormal-fp-math=preserve-sign", "-force-attribute=f:noreturn"])
def test_an_option_may_add_attributes(option):
    pair = checked("CHECK-LABEL: @f(" + RETURN, run=option)
    assert pair.proof_doubt and pair.refutation_doubt


def test_a_substitution_may_hide_a_layout():
    assert not checked("CHECK-LABEL: @f(" + RETURN, run="%{options}").source.header_shown


def test_each_command_of_a_line_has_its_own_options():
    run = "-data-layout=E | FileCheck %s && opt -S -data-layout=e"
    found = find(lit("CHECK-LABEL: @f(" + RETURN, run=run)).pairs
    assert [pair.source.context[0][1][-2] for pair in found] == ["E", "e"]


def test_a_pattern_that_spells_a_name_outranks_the_name_of_its_capture():
    pair = checked("CHECK-LABEL: @f(| CHECK-NEXT: ret i8 [[X:%y]]", header="i8 @f(i8 %x, i8 %y)")
    assert pair.target.lines[1][1].strip() == "ret i8 %y"


def test_only_a_call_of_a_debug_intrinsic_is_passed_over():
    pair = checked("CHECK-LABEL: @f(| CHECK-NEXT: call void @g() ; not @llvm.dbg.value" + RETURN)
    assert "@g" in pair.target.text


def test_a_comment_may_speak_of_markup():
    assert len(pairs(define("src").replace("{", "{ ; a <br> tag") + define("tgt"))) == 1


def test_lines_that_must_not_match_are_no_target():
    text = lit("CHECK-LABEL: @f(" + RETURN).replace("FileCheck", "not FileCheck")
    [pair] = find(text).pairs
    assert pair.proof_doubt == pair.refutation_doubt == "the not FileCheck of a RUN line"


def test_sed_may_have_changed_the_source():
    pair = checked("CHECK-LABEL: @f(" + RETURN, run="| sed s/add/sub/ | opt")
    assert (bool(pair.proof_doubt), bool(pair.refutation_doubt)) == (False, True)


@pytest.mark.parametrize(("beside", "is_shown"), [("", True), (define("other"), False)])
def test_the_layout_of_another_fence_may_be_its_own(beside, is_shown):
    [pair] = find(f'```\ntarget datalayout = "E"\n{beside}```\n```\n{define("src")}{define("tgt")}```\n').pairs
    assert (pair.source.header_shown, bool(pair.source.context)) == (is_shown, is_shown)


@pytest.mark.parametrize("order", [1, -1])
def test_a_borrowed_instruction_keeps_its_place_among_calls(order):
    start = ["call void @h()", "%q = udiv i8 %x, %y"][::order]
    [(_, target)] = pairs("\n".join([*start, "%r = add i8 %q, 0", "=>", "call void @h()", "%r = or i8 %q, 0"]))
    assert texts(target)[:2] == start
