"""Each rule of refinement, with pairs on both sides of it. A refuted pair is named by its kind of failure."""

from dataclasses import replace
from functools import partial

import pytest
from evidence import checking
from evidence.brute_force import proved_by_induction

from speccheck.checks.verify import read_rewrite
from speccheck.execute import side
from speccheck.model.catalogue.column import baseline_model
from speccheck.refine.facts import check_fact
from speccheck.solve.budget import Budget
from speccheck.solve.settings import Settings
from speccheck.term.node import FALSE

MODULE = """
declare i8 @f(i8)
declare void @g(i8)
declare void @h(i8)
declare float @real(float)
declare noundef i8 @defined(i8 noundef)
declare range(i8 0, 4) i8 @small(i8 range(i8 0, 8))
declare i8 @same(i8 returned)
declare i8 @pure(i8) memory(none)
declare i8 @total(i8) memory(none) willreturn nounwind
declare i8 @reads(i8) memory(read) willreturn nounwind
declare i8 @safe(i8) memory(none) speculatable willreturn nounwind
"""
outcome = partial(checking.outcome, module=MODULE)
X, XY, SETTLED = "i8 (i8 %x)", "i8 (i8 %x, i8 %y)", "i8 (i8 noundef %x)"
F, FF = "float (float %x)", "float (float %x, float %y)"
V = "<2 x i8> (<2 x i8> %x)"
VOID = "void (i8 %x)"


def rows(*cases):
    return pytest.mark.parametrize(("expected", "head", "source", "target"), cases, ids=range(len(cases)))


# Values


@rows(
    ("proved", V, "ret <2 x i8> <i8 poison, i8 1>", "ret <2 x i8> <i8 7, i8 1>"),
    ("value", V, "ret <2 x i8> <i8 poison, i8 1>", "ret <2 x i8> <i8 7, i8 2>"),
    ("proved", "{i8, i32} ()", "ret {i8, i32} {i8 poison, i32 1}", "ret {i8, i32} {i8 3, i32 1}"),
    ("poison", "{i8, i32} ()", "ret {i8, i32} {i8 poison, i32 1}", "ret {i8, i32} poison"),
    ("value", X, "%p = add nuw i8 255, 1; ret i8 0", "%p = add nuw i8 255, 1; %r = freeze i8 %p; ret i8 %r"),
    ("poison", X, "ret i8 0", "%r = and i8 poison, 0; ret i8 %r"),
)
def test_poison_is_per_lane_and_field_and_hides_its_bits(expected, head, source, target):
    assert outcome(head, source, target) == expected


@pytest.mark.parametrize(("order", "right", "wrong"), [("e", 0x0201, 0x0102), ("E", 0x0102, 0x0201)])
def test_bitcast_joins_lanes_in_the_order_of_the_datalayout(order, right, wrong):
    cast, layout = "%r = bitcast <2 x i8> <i8 1, i8 2> to i16; ret i16 %r", f'target datalayout = "{order}"\n'
    assert outcome("i16 ()", cast, f"ret i16 {right}", module=layout) == "proved"
    assert outcome("i16 ()", cast, f"ret i16 {wrong}", module=layout) == "value"


def test_a_lane_of_a_bitcast_is_poison_only_if_it_overlaps_poison():
    cast = "%r = bitcast <3 x i4> <i4 poison, i4 0, i4 0> to <2 x i6>; ret <2 x i6> %r"
    assert outcome("<2 x i6> ()", cast, "ret <2 x i6> <i6 poison, i6 0>") == "proved"
    assert outcome("<2 x i6> ()", cast, "ret <2 x i6> poison") == "poison"


SPLAT = "%r = shufflevector <2 x i8> %x, <2 x i8> poison, <2 x i32> zeroinitializer; "
DIFFERENCE = "%w = bitcast <2 x i8> %r to i16; %n = call i16 @llvm.ctpop(i16 %w); %t = trunc i16 %n to i1; ret i1 %t"


@rows(
    ("undef", X, "%r = and i8 %x, 0; ret i8 %r", "%r = xor i8 %x, %x; ret i8 %r"),
    (
        "undef",
        X,
        "%r = and i8 %x, 0; ret i8 %r",
        "%s = add i8 %x, %x; %d = shl i8 %x, 1; %r = sub i8 %s, %d; ret i8 %r",
    ),
    ("proved", X, "%r = add i8 %x, %x; ret i8 %r", "%r = mul i8 %x, 2; ret i8 %r"),
    ("proved", "i8 ()", "%a = shl i8 undef, 1; %r = xor i8 %a, %a; ret i8 %r", "ret i8 2"),
    ("value", "i8 ()", "%a = shl i8 undef, 1; %r = xor i8 %a, %a; ret i8 %r", "ret i8 1"),
    # Four readings of one bit can add up to 3, where two readings that are each used twice cannot.
    ("proved", "i8 ()", "%x = and i8 undef, 1; %a = add i8 %x, %x; %r = add i8 %a, %a; ret i8 %r", "ret i8 3"),
    ("proved", "i8 ()", "%a = add nuw i8 undef, 1; ret i8 %a", "ret i8 poison"),
    (
        "undef",
        "i1 (<2 x i8> %x)",
        "%e = extractelement <2 x i8> %x, i32 0; %t = icmp ult i8 %e, 0; ret i1 %t",
        SPLAT + DIFFERENCE,
    ),
    ("proved", "i1 (<2 x i8> noundef %x)", "ret i1 false", SPLAT + DIFFERENCE),
)
def test_each_use_reads_undef_afresh(expected, head, source, target):
    assert outcome(head, source, target) == expected


@pytest.mark.parametrize(
    ("expected", "rebuilt"),
    [
        ("proved", "%d = and i32 %x, %x"),
        ("proved", "%d = or i32 %x, %x"),
        ("proved", "%h = and i32 %x, -256; %l = and i32 %x, 255; %d = or i32 %h, %l"),
        ("proved", "%c = icmp ult i32 %x, 9; %d = select i1 %c, i32 %x, i32 %x"),
        ("value", "%h = xor i32 %x, %x; %l = shl i32 %h, 1; %d = xor i32 %l, %x"),
    ],
)
def test_one_reading_may_be_made_out_of_several(expected, rebuilt):
    use = "%r = call i32 @llvm.bitreverse(i32 {}); ret i32 %r".format
    assert outcome("i32 (i32 %x)", use("%x"), f"{rebuilt}; {use('%d')}") == expected


NAN = "%n = fdiv float 0.0, 0.0; %a = bitcast float %n to i32; "
OTHER_NAN = "%m = fdiv float 0.0, 0.0; %b = bitcast float %m to i32; "


@rows(
    ("proved", X, "ret i8 0", "%f = freeze i8 %x; %r = xor i8 %f, %f; ret i8 %r"),
    ("value", X, "ret i8 0", "%f = freeze i8 %x; %g = freeze i8 %x; %r = xor i8 %f, %g; ret i8 %r"),
    ("proved", "i32 ()", "ret i32 0", NAN + "%r = xor i32 %a, %a; ret i32 %r"),
    ("value", "i32 ()", "ret i32 0", NAN + OTHER_NAN + "%r = xor i32 %a, %b; ret i32 %r"),
    ("proved", V, "%r = freeze <2 x i8> poison; ret <2 x i8> %r", "ret <2 x i8> <i8 1, i8 2>"),
    ("proved", "i32 ()", "ret i32 0", NAN + 'call void @llvm.assume(i1 true) ["noundef"(i32 %a)]; ret i32 0'),
)
def test_frozen_values_and_choices_are_made_once_for_an_instruction_and_lane(expected, head, source, target):
    assert outcome(head, source, target) == expected


# The question


@rows(
    ("proved", F, "%r = fmul float %x, 1.0; ret float %r", "ret float %x"),
    ("value", F, "ret float %x", "%r = fmul float %x, 1.0; ret float %r"),
    ("undef", X, "%r = freeze i8 undef; ret i8 %r", "ret i8 undef"),
    ("proved", X, "ret i8 undef", "%r = freeze i8 undef; ret i8 %r"),
    ("proved", X, "%r = freeze i8 undef; ret i8 %r", "%f = freeze i8 %x; %r = mul i8 %f, 3; ret i8 %r"),
    ("undef", X, "%f = freeze i8 undef; %r = add i8 %f, %x; %s = freeze i8 %r; ret i8 %s", "ret i8 undef"),
    # The frozen value decides which of two halves the result lies in, so no one value covers both.
    ("value", X, "%f = freeze i8 undef; %u = and i8 undef, 127; %r = xor i8 %f, %u; ret i8 %r", "ret i8 undef"),
    ("proved", X, "%f = freeze i8 undef; %r = xor i8 %f, undef; ret i8 %r", "ret i8 undef"),
    ("proved", X, "%f = freeze i8 undef; %r = udiv i8 1, %f; ret i8 %r", "unreachable"),
    ("ub", X, "ret i8 poison", "%f = freeze i8 undef; %r = udiv i8 1, %f; ret i8 %r"),
)
def test_the_order_of_the_quantifiers(expected, head, source, target):
    assert outcome(head, source, target) == expected


def test_a_source_that_is_always_ub_is_proved_with_a_note():
    def verified(source):
        return checking.verify(checking.function("src", X, source) + checking.function("tgt", X, "ret i8 0"))

    result = verified("%z = and i8 %x, 0; %r = udiv i8 1, %z; ret i8 %r")
    assert (result.verdict, result.message) == ("proved", "the source always has UB")
    assert verified("%r = udiv i8 0, %x; ret i8 %r").message == ""


# UB and attributes

CHECKS = [
    "%c = trunc i8 {} to i1; br i1 %c, label %a, label %a; a:; ret i8 0",
    "switch i8 {}, label %a []; a:; ret i8 0",
    'call void @llvm.assume(i1 true) ["noundef"(i8 {})]; ret i8 0',
    "%r = call i8 @safe(i8 noundef {}); ret i8 0",
]


@pytest.mark.parametrize("check", CHECKS)
def test_a_check_is_ub_if_a_reading_is_poison_or_two_differ(check):
    for value in ("poison", "undef", "%x"):
        assert outcome(X, "ret i8 0", check.format(value)) == "ub"
    assert outcome(X, "%u = and i8 undef, 1; " + check.format("%u"), "unreachable") == "proved"
    assert outcome(X, "ret i8 0", "%u = or i8 undef, -1; " + check.format("%u")) == "proved"
    assert outcome(X, "%u = or i8 undef, -1; " + check.format("%u"), "unreachable") == "ub"


@rows(
    ("proved", X, "ret i8 0", "%d = or i8 undef, 1; %r = udiv i8 %x, %d; ret i8 0"),
    ("ub", X, "ret i8 0", "%d = or i8 %x, 1; %r = udiv i8 1, %d; ret i8 0"),
    ("proved", X, "%r = urem i8 1, undef; ret i8 0", "unreachable"),
    ("ub", X, "ret i8 0", "%r = sdiv i8 poison, -1; ret i8 0"),
    ("ub", X, "ret i8 0", "%r = srem i8 -128, -1; ret i8 0"),
    ("proved", X, "ret i8 0", "%r = sdiv i8 %x, -2; ret i8 0"),
    ("ub", X, "ret i8 0", "call void @llvm.assume(i1 undef); ret i8 0"),
    ("ub", X, "ret i8 0", "call void @llvm.assume(i1 poison); ret i8 0"),
    ("ub", X, "ret i8 0", "call void @llvm.assert(i1 poison); ret i8 0"),
    ("proved", X, "ret i8 0", "%c = or i1 undef, true; call void @llvm.assert(i1 %c); ret i8 0"),
    ("ub", X, "call void @g(i8 poison); ret i8 poison", "call void @g(i8 poison); unreachable"),
    ("proved", X, "call void @g(i8 poison); ret i8 poison", "call void @g(i8 undef); ret i8 undef"),
)
def test_divisors_assumptions_and_plain_arguments(expected, head, source, target):
    assert outcome(head, source, target) == expected


@pytest.mark.parametrize(
    ("expected", "source", "target"),
    [
        ("proved", "i8 (i8 range(i8 0, 4) %x)", "i8 (i8 range(i8 0, 5) %x)"),
        ("poison", "i8 (i8 range(i8 0, 5) %x)", "i8 (i8 range(i8 0, 4) %x)"),
        ("proved", "i8 (i8 range(i8 -2, 2) %x)", "range(i8 -3, 2) i8 (i8 %x)"),
        ("ub", "i8 (i8 noundef %x)", "i8 (i8 noundef range(i8 0, 4) %x)"),
        ("proved", "i8 (i8 noundef range(i8 0, 4) %x)", "noundef range(i8 0, 4) i8 (i8 %x)"),
        ("ub", "range(i8 0, 4) i8 (i8 noundef %x)", "noundef range(i8 0, 4) i8 (i8 %x)"),
        ("proved", "float (float nofpclass(nan inf) %x)", "nofpclass(nan) float (float %x)"),
        ("poison", "float (float nofpclass(qnan) %x)", "nofpclass(nan) float (float %x)"),
        ("ub", "float (float noundef %x)", "float (float noundef nofpclass(nzero) %x)"),
        ("unsupported", "i8 (i8 zeroext %x)", "i8 (i8 signext %x)"),
        ("unsupported", "zeroext i8 (i8 %x)", "i8 (i8 %x)"),
        ("proved", "zeroext i8 (i8 signext %x)", "zeroext i8 (i8 signext %x)"),
        ("proved", "i8 (i8 %x)", "i8 (i8 returned %x)"),
    ],
)
def test_each_side_applies_its_own_attributes(expected, source, target):
    body = "ret float %x" if "float" in source else "ret i8 %x"
    assert outcome(source, body, body, target_head=target) == expected


CALL = "%r = call i8 @f(i8 %x); "


@rows(
    ("proved", X, "%r = call i8 @small(i8 %x); ret i8 %r", "%r = call i8 @small(i8 %x); %s = and i8 %r, 3; ret i8 %s"),
    ("value", X, "%r = call i8 @small(i8 %x); ret i8 %r", "%r = call i8 @small(i8 %x); %s = and i8 %r, 1; ret i8 %s"),
    ("proved", X, "%r = call i8 @small(i8 9); ret i8 0", "%r = call i8 @small(i8 10); ret i8 0"),
    ("value", X, "%r = call i8 @small(i8 7); ret i8 0", "%r = call i8 @small(i8 6); ret i8 0"),
    ("proved", X, "%r = call i8 @defined(i8 %x); ret i8 %r", "%r = call noundef i8 @defined(i8 noundef %x); ret i8 %r"),
    ("ub", X, CALL + "ret i8 %r", "%r = call noundef i8 @f(i8 %x); ret i8 %r"),
    ("ub", X, CALL + "ret i8 %r", "%r = call i8 @f(i8 noundef %x); ret i8 %r"),
    ("unsupported", X, CALL + "ret i8 %r", "%r = call i8 @f(i8 zeroext %x); ret i8 %r"),
    ("proved", X, "%r = call i8 @same(i8 %x); ret i8 %r", "%r = call i8 @same(i8 %x); ret i8 %x"),
    ("value", X, CALL + "ret i8 %r", CALL + "ret i8 %x"),
    (
        "proved",
        "i8 (i8 noundef returned %x)",
        "ret i8 3",
        "%c = icmp eq i8 %x, 3; %r = select i1 %c, i8 3, i8 4; ret i8 %r",
    ),
    ("poison", "i8 (i8 returned %x)", "ret i8 %x", "ret i8 3"),
)
def test_the_attributes_of_calls_and_their_declarations(expected, head, source, target):
    assert outcome(head, source, target) == expected


# Opaque calls

G, H = "call void @g(i8 %x)", "call void @h(i8 %x)"
TRAP, EFFECT = "call void @llvm.trap(); ", "call void @llvm.sideeffect(); "


@rows(
    ("ub", VOID, f"{G}; unreachable", "unreachable"),
    ("ub", VOID, f"{G} willreturn; unreachable", "unreachable"),
    ("ub", VOID, f"{G} nounwind; unreachable", "unreachable"),
    ("proved", VOID, f"{G} willreturn nounwind; unreachable", "unreachable"),
    ("proved", VOID, f"{G} noreturn; ret void", f"{G}; unreachable"),
    ("ub", VOID, f"{G}; ret void", f"{G} noreturn; ret void"),
    ("ub", VOID, f"{G}; ret void", f"{G} willreturn; ret void"),
    ("ub", VOID, f"{G}; ret void", f"{G} nounwind; ret void"),
    ("proved", VOID + " willreturn nounwind", f"{G}; ret void", f"{G} willreturn nounwind; ret void"),
    ("proved", VOID + " noreturn", "ret void", "unreachable"),
    ("proved", VOID, TRAP + "ret void", TRAP + "unreachable"),
    ("ub", VOID, TRAP + "unreachable", "unreachable"),
    ("proved", VOID, EFFECT + "unreachable", "unreachable"),
    ("value", VOID, EFFECT + "ret void", "ret void"),
    ("undef", X, CALL + "%s = and i8 %r, 0; ret i8 %s", CALL + "%s = sub i8 %r, %r; ret i8 %s"),
    ("poison", X, CALL + "ret i8 0", CALL + "%s = and i8 %r, 0; ret i8 %s"),
)
def test_what_a_callee_may_do_and_what_attributes_forbid(expected, head, source, target):
    assert outcome(head, source, target) == expected


TWICE = "%a = call i8 @{0}(i8 %x); {1}%b = call i8 @{0}(i8 %x); ret i8 %{2}".format
BRANCHED = "br i1 %c, label %t, label %e; t:; %p = call i8 @f(i8 0); br label %e; e:; %r = call i8 @f(i8 0); ret i8 %r"


@rows(
    ("value", VOID, f"{G}; {H}; ret void", f"{H}; {G}; ret void"),
    ("value", VOID, f"{G}; {G}; ret void", f"{G}; ret void"),
    ("value", VOID, "ret void", f"{G}; ret void"),
    ("value", VOID, "call void @g(i8 1); ret void", "call void @g(i8 2); ret void"),
    ("poison", VOID, "call void @g(i8 undef); ret void", "call void @g(i8 poison); ret void"),
    ("undef", VOID, "%f = freeze i8 undef; call void @g(i8 %f); ret void", "call void @g(i8 undef); ret void"),
    ("value", X, TWICE("f", "", "a"), TWICE("f", "", "b")),
    (
        "proved",
        "i8 (i1 %c)",
        BRANCHED,
        "%p = call i8 @f(i8 0); br i1 %c, label %t, label %e; t:; %r = call i8 @f(i8 0); ret i8 %r; e:; ret i8 %p",
    ),
)
def test_calls_that_may_write_are_observed_in_order(expected, head, source, target):
    assert outcome(head, source, target) == expected


@pytest.mark.parametrize(
    ("memory", "expected"),
    [
        ("memory(none)", "proved"),
        ("memory(read)", "proved"),
        ("memory(argmem: read)", "proved"),
        ("readnone", "proved"),
        ("readonly", "proved"),
        ("writeonly", "value"),
        ("memory(write)", "value"),
        ("memory(readwrite)", "value"),
        ("memory(read, inaccessiblemem: readwrite)", "value"),
        ("memory(errnomem: write)", "value"),
    ],
)
def test_which_calls_may_write(memory, expected):
    assert outcome(VOID, f"{G} willreturn nounwind {memory}; ret void", "ret void") == expected


@rows(
    ("proved", X, TWICE("pure", f"{G}; ", "b"), f"%a = call i8 @pure(i8 %x); {G}; ret i8 %a"),
    ("proved", X, TWICE("reads", "", "b"), TWICE("reads", "", "a")),
    ("value", SETTLED, TWICE("reads", f"{G}; ", "b"), TWICE("reads", f"{G}; ", "a")),
    ("ub", X, "%r = call i8 @total(i8 1); ret i8 %r", "%r = call i8 @total(i8 2); ret i8 %r"),
    ("value", X, "%r = call i8 @safe(i8 1); ret i8 %r", "%r = call i8 @safe(i8 2); ret i8 %r"),
    ("proved", X, "%r = call i8 @pure(i8 poison); ret i8 %r", "%r = call i8 @pure(i8 %x); ret i8 %r"),
    ("proved", X, "%r = call i8 @pure(i8 undef); ret i8 %r", "%r = call i8 @pure(i8 2); ret i8 %r"),
    ("value", X, "%r = call i8 @safe(i8 undef); ret i8 %r", "%r = call i8 @safe(i8 poison); ret i8 %r"),
    ("proved", X, "%r = call i8 @total(i8 %x); ret i8 0", "ret i8 0"),
    ("value", X, "%r = call i8 @pure(i8 %x) willreturn; ret i8 0", "ret i8 0"),
    ("value", X, "%r = call i8 @pure(i8 %x) nounwind; ret i8 0", "ret i8 0"),
    ("value", X + " mustprogress", "%r = call i8 @pure(i8 %x) nounwind; ret i8 0", "ret i8 0"),
    ("proved", X, "%r = call i8 @pure(i8 %x) nounwind mustprogress; ret i8 0", "ret i8 0"),
    ("ub", X + " mustprogress", f"{G} nounwind; unreachable", "unreachable"),
    ("ub", X, "ret i8 0", "%r = call i8 @total(i8 %x); ret i8 0"),
    ("proved", X, "ret i8 0", "%r = call i8 @safe(i8 %x); ret i8 0"),
    ("ub", X, f"{G}; %r = call i8 @total(i8 1); ret i8 %r", f"%r = call i8 @total(i8 1); {G}; ret i8 %r"),
    ("unsupported", X, CALL + "ret i8 %r", "%r = call i8 @f(i8 %x) memory(read); ret i8 %r"),
)
def test_other_calls_are_functions_of_their_arguments(expected, head, source, target):
    assert outcome(head, source, target) == expected


@pytest.mark.parametrize("callee", ["pure", "safe"])
def test_the_source_may_pass_undef_for_poison(callee):
    passing = f"%a = {{}}; %r = call i8 @{callee}(i8 %a); %s = sub i8 %r, %r; ret i8 %s".format
    assert outcome(X, passing("add i8 poison, 0"), passing("add i8 undef, 0")) == "proved"
    assert outcome(XY, passing("add nsw i8 %x, %y"), passing("add i8 %x, %y")) == "proved"


@pytest.mark.parametrize("gain", ["memory(none)", "nounwind", "nofree"])
def test_only_a_target_without_calls_may_gain_a_promise_about_callees(gain):
    assert outcome(VOID, f"{G}; ret void", f"{G}; ret void", target_head=f"{VOID} {gain}") == "unsupported"
    assert outcome(f"{VOID} {gain}", f"{G}; ret void", f"{G}; ret void", target_head=VOID) == "proved"
    assert outcome(VOID, "ret void", "ret void", target_head=f"{VOID} {gain}") == "proved"


@pytest.mark.parametrize("wording", ["llvm-22", "undef-removed"])
@pytest.mark.parametrize("memory", ["", "memory(none)"])
def test_the_flags_of_a_call_see_what_the_source_passes_for_poison(memory, wording):
    passing = f"%a = fneg {{}} float %x; %r = call nnan float @real(float %a) {memory}; ret float %r".format
    assert outcome(F, passing("nnan"), passing(""), wording) == "proved"
    assert outcome(F, passing("nnan"), passing("").replace("ret float %r", "ret float poison"), wording) == "poison"


def test_one_choice_is_not_blamed_for_the_two_readings_of_one_call():
    passing = "%a = {}; %r = call float @real(float %a) memory(none) {}; ret float %r".format
    times_one, same, negated = "fmul float %x, 1.0", "bitcast float %x to float", "fneg float %x"
    assert outcome(F, passing(times_one, ""), passing(same, "")) == "unknown"
    assert outcome(F, passing(times_one, "willreturn nounwind"), passing(same, "willreturn nounwind")) == "proved"
    assert outcome(F, passing(times_one, ""), passing(negated, "")) == "ub"


def test_calls_of_one_callee_must_agree_on_its_memory():
    two = "call void @g(i8 1) {}; call void @g(i8 2) {}; ret void".format
    assert outcome(VOID, two("", "memory(read)"), two("", "")) == "unsupported"
    assert outcome(VOID, two("memory(none)", "memory(read)"), two("memory(none)", "memory(none)")) == "unsupported"
    assert outcome(VOID, two("memory(read)", "memory(read)"), two("memory(read)", "memory(read)")) == "proved"


def test_two_modules_must_agree_on_whether_a_callee_is_harmless():
    def declaring(promise):
        sides = (checking.function(name, X, "%r = call i8 @p(i8 %x); ret i8 %r") for name in ("src", "tgt"))
        return checking.pair_in(f"declare i8 @p(i8) memory(none) {promise}\n" + "".join(sides))

    harmless = declaring("speculatable")
    assert checking.verify_pair(harmless).verdict == "proved"
    assert checking.verify_pair(replace(harmless, target=declaring("").target)).verdict == "unsupported"


COUNTED = "%r = call i8 @llvm.ctpop(i8 {} %x) {}; ret i8 %r".format


@rows(
    ("ub", SETTLED, COUNTED("", ""), COUNTED("", "noreturn")),
    ("proved", SETTLED, COUNTED("", "noreturn"), "ret i8 77"),
    ("proved", SETTLED, COUNTED("", ""), COUNTED("", "willreturn nounwind")),
    ("value", SETTLED, COUNTED("", ""), COUNTED("returned", "")),
    ("proved", SETTLED, COUNTED("returned", ""), "ret i8 %x"),
)
def test_the_call_of_an_intrinsic_has_its_attributes_too(expected, head, source, target):
    assert outcome(head, source, target) == expected


# Loops


def loop(carried="", body="", after="ret i8 %i", *, before="", until="%x", type_="i8"):
    """Counts `%i` up from 0, and leaves when `%j`, the next count, is `until`."""
    return (
        f"entry:; {before}br label %head; head:; %i = phi {type_} [0, %entry], [%j, %head]; {carried}{body}"
        f"%j = add {type_} %i, 1; %done = icmp eq {type_} %j, {until}; br i1 %done, label %exit, label %head; "
        f"exit:; {after}"
    )


SPIN = "entry:; br label %head; head:; {}br label %head".format
UNDECIDED = ("bounded", "unknown")


def test_running_forever_is_an_ending():
    outcome = partial(checking.outcome, timeout=1)
    assert outcome(VOID, SPIN(""), SPIN("")) == "proved"
    assert outcome(VOID, SPIN(""), "ret void") == "value"
    assert outcome(VOID, "ret void", SPIN("")) == "value"
    for promise in ("willreturn", "mustprogress"):
        assert outcome(VOID, SPIN(""), SPIN(""), target_head=f"{VOID} {promise}") == "ub"
        assert outcome(f"{VOID} {promise}", SPIN(""), SPIN(""), target_head=VOID) == "proved"
        assert outcome(f"{VOID} {promise}", SPIN(""), "ret void") == "proved"
    observed = SPIN(EFFECT)
    assert outcome(f"{VOID} mustprogress", observed, observed, target_head=f"{VOID} willreturn") in (*UNDECIDED, "ub")


def test_a_run_that_is_cut_proves_and_refutes_nothing():
    outcome = partial(checking.outcome, timeout=2)
    long = partial(loop, until="100000", type_="i32", after="ret i32 %i")
    assert outcome("i32 ()", long(), "ret i32 99999") in ("bounded", "proved")
    assert outcome("i32 ()", long(), "ret i32 5") in ("bounded", "value")
    assert outcome("i32 ()", "ret i32 99999", long()) in ("bounded", "proved")
    assert outcome(X, loop(until="5"), "ret i8 4") == "proved"
    assert outcome(X, loop(until="5"), "ret i8 5") == "value"


def test_a_call_that_only_a_late_round_reaches_still_counts():
    def calling(attributes):
        when = "%k = icmp eq i8 %i, 9; br i1 %k, label %c, label %d; "
        body = f"{when}c:; call void @g(i8 1) {attributes}; br label %d; d:; "
        return loop(body=body).replace("[%j, %head]", "[%j, %d]")

    assert outcome(SETTLED, calling(""), calling("")) == "proved"
    assert outcome(SETTLED, calling(""), calling(""), target_head=f"{SETTLED} memory(none)") == "unsupported"
    assert outcome(SETTLED, calling("memory(read)"), calling("memory(none)")) == "unsupported"


def test_induction_keeps_the_lanes_of_one_reading_together():
    """The source's two lanes are always equal. The target's shuffle reads them apart."""
    carrying = partial(
        loop,
        "%v = phi <2 x i1> [%s, %entry], [%v, %head]; ",
        before="%s = select i1 undef, <2 x i1> zeroinitializer, <2 x i1> <i1 1, i1 1>; ",
        until="5",
    )
    shuffled = "%r = shufflevector <2 x i1> %v, <2 x i1> poison, <2 x i32> <i32 0, i32 1>; ret <2 x i1> %r"
    assert outcome("<2 x i1> ()", carrying(after="ret <2 x i1> %v"), carrying(after=shuffled)) == "value"


@pytest.mark.parametrize(
    ("expected", "source", "target"),
    [
        ("undef", "%r = freeze i8 %v; ret i8 %r", "ret i8 %v"),
        ("proved", "ret i8 %v", "%r = freeze i8 %v; ret i8 %r"),
        ("value", "%r = shl i8 %v, 1; ret i8 %r", "%r = add i8 %v, %v; ret i8 %r"),
        ("proved", "%r = add i8 %v, %v; ret i8 %r", "%r = shl i8 %v, 1; ret i8 %r"),
        ("ub", "ret i8 %v", "switch i8 %v, label %end []; end:; ret i8 %v"),
    ],
)
def test_undef_that_is_carried_round_a_loop_is_still_undef(expected, source, target):
    carrying = partial(loop, "%v = phi i8 [undef, %entry], [%v, %head]; ", until="5")
    assert outcome(X, carrying(after=source), carrying(after=target)) == expected


@pytest.mark.parametrize(
    ("inside", "after", "expected"), [("zext", "zext", "proved"), ("sext", "sext", "proved"), ("zext", "sext", "value")]
)
def test_a_loop_may_carry_undef_at_a_narrower_type(inside, after, expected):
    wide = loop("%v = phi i16 [0, %entry], [%w, %head]; ", after="ret i16 %v", before=f"%w = {inside} i8 %y to i16; ")
    narrow = loop("%v = phi i8 [0, %entry], [%y, %head]; ", after=f"%w = {after} i8 %v to i16; ret i16 %w")
    head = "i16 (i8 noundef %x, i8 %y)"
    assert outcome(head, wide, narrow, timeout=3) == expected
    text = checking.function("src", head, wide) + checking.function("tgt", head, narrow)
    assert proved_by_induction(text, "llvm-22") == (expected == "proved")


# What is not modelled

SUM = "%s = fadd {0} float %x, %y; %t = fadd {0} float %s, 1.0; ".format
REGROUPED = "%s = fadd {0} float %y, 1.0; %t = fadd {0} float %x, %s; ".format
RET = "ret float %t"


@pytest.mark.parametrize("flag", ["reassoc", "arcp", "contract", "afn"])
def test_no_verdict_rests_on_more_than_a_rewrite_flag_permits(flag):
    assert outcome(FF, SUM(flag) + RET, SUM("") + RET) == "proved"
    assert outcome(FF, SUM(flag) + RET, SUM(flag) + RET) == "proved"
    assert outcome(FF, SUM("") + RET, SUM(flag) + RET) == "unknown"
    assert outcome(FF, SUM(flag) + RET, REGROUPED(flag) + RET) == ("proved" if flag == "reassoc" else "value")
    assert outcome(FF, SUM(flag) + RET, "ret float poison") == "poison"
    # The source may pick a NaN, which `nnan` then makes poison.
    assert outcome(FF, SUM(f"nnan {flag}").replace("fadd", "fdiv") + RET, "ret float poison") == "unknown"


def test_a_result_that_the_source_picks_freely_still_has_its_readings():
    square = "%r = fmul float %t, %t; ret float %r"
    assert outcome(FF, SUM("reassoc") + square, REGROUPED("reassoc") + square) == "proved"


def test_a_flag_that_is_not_modelled_is_one_function_and_no_other_flags():
    assert outcome(FF, SUM("reassoc") + RET, SUM("arcp") + RET) == "unknown"


SIN = "%t = call {} float @llvm.sin(float {}); ".format


@rows(
    ("proved", FF, "%s = fadd float %x, %y; " + SIN("", "%s") + RET, "%s = fadd float %y, %x; " + SIN("", "%s") + RET),
    ("unknown", F, SIN("", "0.0") + RET, "ret float 0.0"),
    ("unknown", F, SIN("", "%x") + RET, "%t = call float @llvm.cos(float %x); " + RET),
    ("proved", F, "ret float %x", SIN("", "%x") + "ret float %x"),
    ("poison", F, "ret float 0.0", SIN("", "%x") + RET),
    ("poison", F, SIN("", "%x") + RET, SIN("nnan", "%x") + RET),
    ("proved", F, SIN("nnan", "%x") + RET, SIN("", "%x") + RET),
    ("unknown", F, SIN("", "1.0") + RET, SIN("nnan", "1.0") + RET),
    ("unknown", F, SIN("", "1.0") + RET, SIN("", "1.0") + "%r = fneg float %t; ret float %r"),
    (
        "proved",
        "float (<2 x float> %v)",
        "%s = call <2 x float> @llvm.sin(<2 x float> %v); %t = extractelement <2 x float> %s, i32 1; " + RET,
        "%x = extractelement <2 x float> %v, i32 1; " + SIN("", "%x") + RET,
    ),
)
def test_a_verdict_holds_whatever_an_unknown_function_is(expected, head, source, target):
    assert outcome(head, source, target) == expected


# Shortcuts


def doubling(times, last):
    steps = [f"%v{n + 1} = add i8 %v{n}, %v{n}" for n in range(times)]
    return "; ".join(["%v0 = and i8 %x, 1", *steps, last.format(f"%v{times}")])


def test_merged_readings_count_only_in_the_direction_in_which_they_are_sound(monkeypatch):
    monkeypatch.setattr(side, "READING_BUDGET", -1)
    summed, shifted = doubling(3, "ret i8 {}"), "%v = and i8 %x, 1; %r = shl i8 %v, 3; ret i8 %r"
    assert outcome(X, summed, shifted) == "proved"
    assert outcome(X, shifted, summed) == "unknown"
    assert outcome(X, shifted, doubling(2, "ret i8 {}")) == "value"
    assert outcome(X, summed, "ret i8 1") == "value"
    assert outcome(X, summed.replace("%x", "undef"), "ret i8 1") == "unknown"
    branch = "%c = trunc i8 %v to i1; br i1 %c, label %a, label %a; a:; ret i8 0"
    assert outcome(X, "%v = add i8 undef, 1; " + branch, "unreachable") in ("unknown", "proved")
    assert outcome(X, "ret i8 0", "%v = add i8 undef, 1; " + branch) in ("unknown", "ub")


def test_merged_readings_refute_no_fact(monkeypatch):
    """Only two different readings make the divisor zero, and that UB excuses even a fact that never holds."""
    body = "%a = and i8 undef, 1; %d = sub i8 %a, %a; %e = add i8 %d, 1; %r = udiv i8 1, %e; ret i8 %r"
    pair = checking.pair_in(checking.function("src", X, body) + checking.function("tgt", X, body))
    rewrite = read_rewrite(pair, baseline_model(), Budget(Settings()))
    assert check_fact(rewrite, lambda _: [FALSE], Budget(Settings())).verdict == "proved"
    monkeypatch.setattr(side, "READING_BUDGET", -1)
    assert check_fact(rewrite, lambda _: [FALSE], Budget(Settings())).verdict == "unknown"


def test_readings_past_the_real_budget_give_no_proof():
    shifted = "%v = and i8 %x, 1; %r = shl i8 %v, 7; %s = shl i8 %r, 7; ret i8 %s"
    assert outcome(X, shifted, doubling(14, "ret i8 {}"), timeout=1) in ("unknown", "undef", "value")


CHECKED = "br i1 %c, label %t, label %e; t:; switch i8 %x, label %u []; u:; {}; e:; {}".format
ZERO, CANCELLED = "%z{0} = and i8 %x, 0; ret i8 %z{0}".format, "%z{0} = sub i8 %x, %x; ret i8 %z{0}".format


@rows(
    ("proved", "i8 (i8 %x, i1 %c)", CHECKED(ZERO(1), ZERO(2)), CHECKED(CANCELLED(1), ZERO(2))),
    ("undef", "i8 (i8 %x, i1 %c)", CHECKED(ZERO(1), ZERO(2)), CHECKED(ZERO(1), CANCELLED(2))),
    ("undef", "i8 (i8 %x, i1 %c)", CHECKED("br label %e", ZERO(2)), CHECKED("br label %e", CANCELLED(2))),
    ("undef", X, "%b = and i8 %x, 1; switch i8 %b, label %a []; a:; " + ZERO(1), CANCELLED(1)),
    ("undef", X, "%d = udiv i8 1, %x; " + ZERO(1), CANCELLED(1)),
    ("undef", X, "call void @g(i8 0); " + ZERO(1), "call void @g(i8 0); " + CANCELLED(1)),
    (
        "undef",
        VOID,
        "%z = and i8 %x, 0; call void @g(i8 %z); call void @h(i8 noundef %x); ret void",
        "%z = sub i8 %x, %x; call void @g(i8 %z); call void @h(i8 noundef %x); ret void",
    ),
)
def test_a_check_settles_its_own_operand_on_its_own_path(expected, head, source, target):
    assert outcome(head, source, target) == expected


EITHER = "%r = select i1 {}, <2 x i8> zeroinitializer, <2 x i8> <i8 1, i8 1>; ret <2 x i8> %r".format


@rows(
    ("value", V, EITHER("undef"), "ret <2 x i8> <i8 0, i8 1>"),
    ("value", V, "%c = freeze i1 poison; " + EITHER("%c"), "ret <2 x i8> <i8 0, i8 1>"),
    ("proved", V, "%c = freeze i1 poison; " + EITHER("%c"), "ret <2 x i8> <i8 1, i8 1>"),
    ("proved", V, "%r = udiv <2 x i8> %x, <i8 1, i8 0>; ret <2 x i8> %r", "ret <2 x i8> <i8 9, i8 9>"),
    (
        "value",
        "{i8, i8} ()",
        "%f = freeze i8 undef; %a = insertvalue {i8, i8} poison, i8 %f, 0; "
        "%r = insertvalue {i8, i8} %a, i8 %f, 1; ret {i8, i8} %r",
        "ret {i8, i8} {i8 0, i8 1}",
    ),
    ("value", X, "%f = freeze i8 undef; call void @g(i8 %f); ret i8 %f", "call void @g(i8 0); ret i8 1"),
)
def test_lanes_that_share_a_source_variable_are_proved_together(expected, head, source, target):
    assert outcome(head, source, target) == expected


def test_a_rewrite_is_decided_at_its_own_width():
    source, target = (
        "%r = urem i{0} %x, 255; ret i{0} %r",
        "%c = icmp eq i{0} %x, 255; %r = select i1 %c, i{0} 0, i{0} %x; ret i{0} %r",
    )
    assert outcome("i8 (i8 noundef %x)", source.format(8), target.format(8)) == "proved"
    assert outcome("i9 (i9 noundef %x)", source.format(9), target.format(9)) == "value"


# Scalable vectors

S = "<vscale x 1 x i8>"
SCALABLE = f"{S} ({S} %x)"
FIRST = f"%e = extractelement {S} %x, i32 {{0}}; ret i8 %e".format
VSCALE_BELOW = "%v = call i32 @llvm.vscale.i32(); %c = icmp ult i32 %v, {}; ret i1 %c".format


@rows(
    ("proved", SCALABLE, f"%r = add {S} %x, %x; ret {S} %r", f"%r = shl {S} %x, splat (i8 1); ret {S} %r"),
    ("value", SCALABLE, f"%r = shl {S} %x, splat (i8 1); ret {S} %r", f"%r = add {S} %x, %x; ret {S} %r"),
    ("value", SCALABLE, f"ret {S} %x", f"%r = call {S} @llvm.vector.reverse({S} %x); ret {S} %r"),
    ("bounded", f"i8 ({S} %x)", FIRST(7), "ret i8 poison"),
    ("poison", f"i8 ({S} %x) vscale_range(1, 8)", FIRST(7), "ret i8 poison"),
    ("proved", f"i8 ({S} %x) vscale_range(1, 4)", FIRST(7), "ret i8 poison"),
    ("bounded", "i1 ()", VSCALE_BELOW(5), "ret i1 true"),
    ("proved", "i1 () vscale_range(1, 16)", VSCALE_BELOW(17), "ret i1 true"),
    ("value", "i1 () vscale_range(1, 16)", VSCALE_BELOW(16), "ret i1 true"),
    ("bounded", "i1 () vscale_range(1, 64)", VSCALE_BELOW(33), "ret i1 true"),
    ("proved", "i1 () vscale_range(2, 4)", VSCALE_BELOW(2), "ret i1 false"),
    # The lanes share a frozen value, so what holds of a few of them says nothing of more.
    (
        "bounded",
        f"{S} ({S} noundef %x, i1 noundef %c)",
        f"%f = freeze i1 poison; %r = select i1 %f, {S} %x, {S} zeroinitializer; ret {S} %r",
        f"ret {S} %x",
    ),
)
def test_scalable_vectors(expected, head, source, target):
    assert outcome(head, source, target) == expected


def test_a_target_may_not_narrow_vscale():
    body = VSCALE_BELOW(3)
    assert (
        outcome("i1 () vscale_range(1, 4)", body, "ret i1 true", target_head="i1 () vscale_range(1, 2)")
        == "unsupported"
    )
    assert outcome("i1 () vscale_range(1, 2)", body, "ret i1 true", target_head="i1 ()") == "proved"


# Where Alive2 departs

REAL = "%t = call {} float @real(float {}); ret float %t".format
COS = "%t = call {} float @llvm.cos(float %x); ret float %t".format
PHI = "entry:; br label %a; a:; %r = phi {1} {0} [%x, %entry]; ret {0} %r".format
QUIET_NAN, SIGNALLING_NAN = "0x7FF8000000000000", "0x7FF4000000000000"
CANONICAL = f"%t = call float @llvm.canonicalize(float {SIGNALLING_NAN}); ret float %t"


@pytest.mark.parametrize(
    ("baseline", "alive2", "head", "source", "target"),
    [
        ("ub", "proved", VOID, f"{G}; ret void", f"{G} nounwind; ret void"),
        ("undef", "proved", X, CALL + "%s = and i8 %r, 0; ret i8 %s", CALL + "%s = sub i8 %r, %r; ret i8 %s"),
        ("poison", "poison", X, CALL + "ret i8 0", CALL + "%s = and i8 %r, 0; ret i8 %s"),
        ("poison", "proved", F, REAL("", "%x"), REAL("ninf", "%x")),
        ("value", "proved", F, REAL("", "%x"), REAL("nsz", "%x")),
        ("poison", "proved", F, COS(""), COS("ninf nsz")),
        ("poison", "ub", F, REAL("", "%x"), REAL("nnan", "%x")),
        ("proved", "value", F, REAL("nnan", QUIET_NAN), REAL("", QUIET_NAN).replace("ret float %t", "ret float 0.0")),
        ("poison", "proved", "<2 x float> (<2 x float> %x)", "ret <2 x float> %x", PHI("<2 x float>", "nnan")),
        ("poison", "poison", F, "ret float %x", PHI("float", "nnan")),
        (
            "poison",
            "proved",
            F,
            "%t = call float @llvm.fabs(float %x); " + RET,
            "%t = call nofpclass(nan) float @llvm.fabs(float nofpclass(inf) %x); " + RET,
        ),
        (
            "poison",
            "proved",
            X,
            "%r = call i8 @llvm.ctpop(i8 %x); ret i8 %r",
            "%r = call i8 @llvm.ctpop(i8 range(i8 0, 4) %x); ret i8 %r",
        ),
        (
            "poison",
            "poison",
            X,
            "%r = call i8 @llvm.ctpop(i8 %x); ret i8 %r",
            "%r = call range(i8 0, 4) i8 @llvm.ctpop(i8 %x); ret i8 %r",
        ),
        ("value", "proved", F, CANONICAL, f"ret float {SIGNALLING_NAN}"),
        (
            "proved",
            "value",
            F,
            "ret float 0.0",
            "%n = fdiv float 0.0, 0.0; %b = bitcast float %n to i32; %p = and i32 %b, 1; %t = uitofp i32 %p to float; "
            + RET,
        ),
    ],
)
def test_the_alive2_wording_follows_its_departures(baseline, alive2, head, source, target):
    assert (outcome(head, source, target), outcome(head, source, target, "alive2")) == (baseline, alive2)


@rows(
    ("value", X, loop(until="3"), "ret i8 0"),
    # One source run gives poison in the first lane, and another the right value in the second.
    (
        "poison",
        V,
        "%r = select i1 undef, <2 x i8> <i8 poison, i8 0>, <2 x i8> <i8 0, i8 poison>; ret <2 x i8> %r",
        "ret <2 x i8> poison",
    ),
    (
        "value",
        V,
        "%r = select i1 undef, <2 x i8> <i8 poison, i8 0>, <2 x i8> <i8 1, i8 1>; ret <2 x i8> %r",
        "ret <2 x i8> <i8 poison, i8 1>",
    ),
    ("value", X, "%f = freeze i8 undef; %u = and i8 undef, 1; %r = xor i8 %f, %u; ret i8 %r", "ret i8 undef"),
    ("proved", "i8 (i8 noundef range(i8 0, 4) %x)", "ret i8 0", "%r = lshr i8 %x, 2; ret i8 %r"),
    ("proved", X, "ret i8 0", "%r = call i8 @safe(i8 %x); ret i8 0"),
    ("ub", VOID + " willreturn", f"{G}; ret void", "unreachable"),
    ("poison", "i8 (<4 x i8> noundef %v)", "%r = extractelement <4 x i8> %v, i2 3; ret i8 %r", "ret i8 poison"),
)
def test_the_alive2_wording_has_none_of_its_limits(expected, head, source, target):
    assert outcome(head, source, target, "alive2") == expected


def test_a_parameter_may_gain_noundef_where_the_source_checks_it():
    assert outcome(X, CHECKS[1].format("%x"), "ret i8 0", "alive2", target_head=SETTLED) == "proved"


def test_a_callee_can_refute_whatever_the_source_passes_for_poison():
    source = "%r = call i32 @wide(i32 poison) memory(none) willreturn nounwind; ret i32 %r"
    assert outcome("i32 ()", source, "ret i32 0") == "value"


def test_a_frozen_value_may_be_the_result_of_a_target_that_reads_a_checked_input():
    check = "%z = icmp eq i32 %x, 0; br i1 %z, label %a, label %a; a:"
    source, target = f"{check}; %r = freeze i32 undef; ret i32 %r", "%r = mul i32 %x, 12345; ret i32 %r"
    assert outcome("i32 (i32 %x)", source, target, "alive2") == "proved"


def test_two_arbitrary_clauses_of_one_instruction_give_one_value():
    source = "%v = select i1 undef, half 0xH7E00, half 0xH7C00; %r = fneg nnan ninf half %v; ret half %r"
    varying = "%r = select i1 undef, half 1.0, half 2.0; ret half %r"
    assert outcome("half ()", source, varying, "fmf-violation-frozen") == "undef"
    assert outcome("half ()", source, "ret half 2.0", "fmf-violation-frozen") == "proved"


def test_a_frozen_value_is_matched_across_rewritten_operands():
    source = "%n = fneg double %y; %r = fadd nnan ninf double %x, %n; ret double %r"
    target = "%r = fsub nnan ninf double %x, %y; ret double %r"
    assert outcome("double (double %x, double %y)", source, target, "fmf-violation-frozen") == "proved"
