"""What is not modelled exactly: each kind with a pair that must stay open, and a neighbour that must be decided."""

from dataclasses import replace
from functools import partial

import pytest
from evidence import checking

import speccheck

MODULE = """
declare void @write(i8)
declare i8 @pure(i8) memory(none) willreturn nounwind
declare i8 @peek() memory(read) willreturn nounwind
declare i8 @device() memory(inaccessiblemem: read) willreturn nounwind
declare i8 @arguments(i8) memory(argmem: readwrite) willreturn nounwind
declare i8 @errno(i8) memory(errnomem: write) willreturn nounwind
declare i8 @vote(i8) convergent memory(none) willreturn nounwind
declare void @barrier() noduplicate
declare i32 @labs(i32) nobuiltin
declare void @abort()
define i8 @seven() {
  ret i8 7
}
"""
outcome = partial(checking.outcome, module=MODULE)
X = "i8 (i8 noundef %x)"


def rows(*cases):
    return pytest.mark.parametrize(("expected", "head", "source", "target"), cases, ids=range(len(cases)))


def verdict(tmp_path, text):
    (path := tmp_path / "property.yaml").write_text(text)
    (result,) = speccheck.check([str(path)], options=speccheck.Options(jobs=1, cache=False, timeout=30)).results
    return result.verdict


F = "float (float noundef %x, float noundef %y)"


@rows(
    (
        "unknown",
        F,
        "%s = fdiv float %x, %y; %r = fadd arcp float %s, -0.0; ret float %r",
        "%r = fdiv arcp float %x, %y; ret float %r",
    ),
    (
        "unknown",
        F,
        "%s = fmul float %x, %y; %r = fmul reassoc float %s, 1.0; ret float %r",
        "%r = fmul reassoc float %x, %y; ret float %r",
    ),
    ("proved", F, "%r = fmul reassoc float %x, %y; ret float %r", "%r = fmul reassoc float %y, %x; ret float %r"),
)
def test_an_approximation_stays_with_its_operation(expected, head, source, target):
    assert outcome(head, source, target) == expected


ZERO = "%z = fmul nsz half 0.0, 1.0; "
EITHER_ZERO = "%e = select i1 undef, half -0.0, half 0.0; ret half %e"
FROZEN_IF = ZERO + "br i1 %c, label %a, label %b; a:; %f = freeze half %z; ret half %f; b:; ret half %z"


@rows(
    ("proved", "half ()", ZERO + "ret half %z", EITHER_ZERO),
    ("undef", "half ()", ZERO + "%f = freeze half %z; ret half %f", EITHER_ZERO),
    ("proved", "half ()", ZERO + "%f = freeze half %z; ret half %f", "ret half -0.0"),
    ("undef", "half (i1 noundef %c)", FROZEN_IF, EITHER_ZERO),
    ("proved", "half (i1 noundef %c)", FROZEN_IF, f"br i1 %c, label %a, label %b; a:; ret half 0.0; b:; {EITHER_ZERO}"),
)
def test_a_choice_is_frozen_in_the_runs_that_freeze_it(expected, head, source, target):
    assert outcome(head, source, target) == expected


ONCE = "%a = call i8 @{0}(i8 %x); %r = add i8 %a, %a; ret i8 %r".format
TWICE = "%a = call i8 @{0}(i8 %x); %b = call i8 @{0}(i8 %x); %r = add i8 %a, %b; ret i8 %r".format


def test_one_call_that_cannot_write_may_not_become_two():
    assert outcome(X, TWICE("pure"), ONCE("pure")) == "proved"
    assert outcome(X, ONCE("pure"), TWICE("pure")) == "unknown"
    assert outcome(X, ONCE("pure"), TWICE("pure"), "alive2") == "proved"
    assert outcome(X, TWICE("pure"), TWICE("pure").replace("%a, %b", "%b, %a")) == "proved"
    assert outcome(X, TWICE("pure"), TWICE("pure").replace("add", "sub")) == "value"


def test_a_callee_that_only_writes_may_repeat_itself():
    assert outcome(X, TWICE("errno"), ONCE("errno")) == "unknown"
    assert outcome(X, ONCE("errno"), "ret i8 0") == "value"


@pytest.mark.parametrize(
    ("reader", "between", "expected"),
    [
        ("peek", "call void @llvm.sideeffect()", "proved"),
        ("peek", "%w = call i8 @arguments(i8 1)", "proved"),
        ("peek", "%w = call i8 @errno(i8 1)", "value"),
        ("device", "%w = call i8 @errno(i8 1)", "proved"),
        ("device", "call void @write(i8 1)", "value"),
    ],
)
def test_a_callee_sees_only_writes_to_what_it_reads(reader, between, expected):
    first = f"%a = call i8 @{reader}(); {between}; "
    assert outcome("i8 ()", first + f"%b = call i8 @{reader}(); ret i8 %b", first + "ret i8 %a") == expected


WRITE = "call void @write(i8 {}); ret i8 0".format
QUIET = f"{X} memory(read) willreturn nounwind"


def test_a_function_binds_its_calls():
    assert outcome(QUIET, WRITE(1), "ret i8 0") == "proved"
    assert outcome(QUIET, WRITE(1), "ret i8 0", target_head=X) == "proved"
    assert outcome(f"{X} memory(read) nounwind", WRITE(1), "ret i8 0") == "value"
    assert outcome(QUIET, "ret i8 0", WRITE(1)) == "ub"
    assert (
        outcome(QUIET, WRITE(1), WRITE(1).replace("ret i8 0", "%r = add i8 0, 0; ret i8 %r"), target_head=X) == "proved"
    )
    assert outcome(QUIET, f"call void @write(i8 2); {WRITE(1)}", WRITE(1), target_head=X) == "unknown"


def test_a_trap_never_unwinds():
    assert (
        outcome("void ()", "call void @llvm.trap(); ret void", "call void @llvm.trap() nounwind; ret void") == "proved"
    )


VOTE, BRANCH = "%v = call i8 @vote(i8 %x); ", "%c = icmp eq i8 %x, {}; br i1 %c, label %a, label %b; a:; ".format
BOTH = "%c = icmp eq i8 %x, {}; br i1 %c, label %a, label %b; a:; {call}; ret i8 0; b:; {call}; ret i8 0"
BARRIERS = partial(BOTH.format, call="call void @barrier()")


@rows(
    ("unsupported", X, VOTE + BRANCH(0) + "ret i8 %v; b:; ret i8 0", BRANCH(0) + VOTE + "ret i8 %v; b:; ret i8 0"),
    ("unsupported", X, "call void @barrier(); ret i8 0", BARRIERS(0)),
    ("unsupported", X, BARRIERS(0), BARRIERS(1)),
    (
        "proved",
        X,
        VOTE + BRANCH(0) + "ret i8 %v; b:; ret i8 0",
        VOTE + "%c = icmp eq i8 %x, 0; %r = select i1 %c, i8 %v, i8 0; ret i8 %r",
    ),
    # Other threads see the argument even where this one drops the result.
    ("unknown", X, VOTE + "ret i8 0", "%v = call i8 @vote(i8 0); ret i8 0"),
)
def test_a_call_that_is_tied_to_other_threads_keeps_its_place(expected, head, source, target):
    assert outcome(head, source, target) == expected


@rows(
    ("unknown", "i8 ()", "%r = call i8 @seven(); ret i8 %r", "%r = call i8 @seven(); ret i8 7"),
    ("proved", "i8 ()", "%r = call i8 @seven(); ret i8 %r", "%r = call i8 @seven(); %s = or i8 %r, 0; ret i8 %s"),
    ("unknown", "i32 ()", "%r = call i32 @labs(i32 -9) builtin; ret i32 %r", "ret i32 9"),
    ("value", "i32 ()", "%r = call i32 @labs(i32 -9); ret i32 %r", "ret i32 9"),
    ("unknown", "void ()", "call void @abort(); ret void", "call void @abort(); unreachable"),
)
def test_a_known_callee_refutes_nothing(expected, head, source, target):
    assert outcome(head, source, target) == expected


def test_a_known_callee_refutes_no_property_or_fact(tmp_path):
    source = "property: p\nsource: |\n  %r = call float @floorf(float 1.5)\n"
    assert verdict(tmp_path, source + "target: ret float 1.0\n") == "unknown"
    assert verdict(tmp_path, source + "fact: not is_nan(r)\n") == "unknown"


@pytest.mark.parametrize("call", ["@llvm.pow(half 1.0, half {})", "@llvm.powi(half {}, i32 0)"])
def test_two_powers_of_a_signalling_nan_may_differ(call):
    def agree(nan):
        both = "".join(
            f"%{name} = call half {call.format(nan)}; %n{name} = fcmp uno half %{name}, 0.0; " for name in "ab"
        )
        return outcome("i1 ()", "ret i1 true", both + "%r = icmp eq i1 %na, %nb; ret i1 %r")

    assert (agree("0xH7D00"), agree("0xH7E00")) == ("unknown", "proved")


def test_vscale_is_a_power_of_two_only_under_a_range():
    source, target = "%v = call i8 @llvm.vscale.i8(); %r = call i8 @llvm.ctpop(i8 %v); ret i8 %r", "ret i8 1"
    assert outcome("i8 ()", source, target) == "value"
    assert outcome("i8 () vscale_range(1, 8)", source, target) == "proved"


def test_a_property_that_numbers_its_lanes_is_not_proved_lane_by_lane(tmp_path):
    text = (
        "property: p\ntypes: {{T: [<vscale x 2 x i4>]}}\nconstants: {{A: T}}\ncomputed: {{B: {}}}\n"
        "source: ret $T $A\ntarget: ret $T $B\n"
    ).format
    assert verdict(tmp_path, text('"A if lane < 20 else ~A"')) == "bounded"
    assert verdict(tmp_path, text('"~~A"')) == "proved"


@pytest.mark.parametrize(("scaled", "expected"), [("false", "proved"), ("true", "bounded")])
def test_vscale_counts_only_if_a_clause_asks_for_it(tmp_path, scaled, expected):
    (wording := tmp_path / "w.yaml").write_text(
        "wording: w\nadd:\n  llvm.few:\n    operands: {scaled: i1}\n    immediates: [scaled]\n    result: i1\n"
        "    value: vscale < 99 if scaled else true\n"
    )
    assert outcome("i1 ()", f"%r = call i1 @llvm.few(i1 {scaled}); ret i1 %r", "ret i1 true", str(wording)) == expected


@pytest.mark.parametrize(
    ("lanes", "result", "expected"),
    [("1, i8 2", 513, "unknown"), ("1, i8 1", 257, "proved"), ("1, i8 2", 7, "refuted")],
)
def test_a_verdict_is_the_same_in_both_byte_orders_if_none_is_shown(lanes, result, expected):
    source = checking.function("src", "i16 ()", f"%r = bitcast <2 x i8> <i8 {lanes}> to i16; ret i16 %r")
    pair = checking.pair_in(source + checking.function("tgt", "i16 ()", f"ret i16 {result}"))
    excerpts = {side: replace(getattr(pair, side), header_shown=False) for side in ("source", "target")}
    assert checking.verify_pair(replace(pair, **excerpts)).verdict == expected


@pytest.mark.parametrize(
    ("passed", "expected"), [("i16 15360", "proved"), ("half 1.0", "ub"), ("<1 x i16> <i16 15360>", "ub")]
)
def test_a_variadic_callee_tells_the_types_of_its_arguments(passed, expected):
    module = "declare i8 @any(...) memory(none) willreturn nounwind\n"
    source, target = (f"%r = call i8 (...) @any({each}); ret i8 %r" for each in ("i16 15360", passed))
    assert checking.outcome("i8 ()", source, target, module=module) == expected


def test_two_integer_powers_may_multiply_in_different_orders():
    power = "call nnan half @llvm.powi(half %x, i32 5)"
    source, target = (f"%a = {power}; %b = {power}; %r = fcmp ueq half %a, {each}; ret i1 %r" for each in ("%a", "%b"))
    assert outcome("i1 (half noundef %x)", source, target) == "unknown"
    assert outcome("i1 (half noundef %x)", target, source) == "proved"


@pytest.mark.parametrize(
    ("group", "entry", "expected"),
    [("", "e", "value"), ("#0", "e", "unknown"), ("", "#0", "unknown")],
)
def test_an_unseen_attribute_may_forbid_an_endless_loop(group, entry, expected):
    loop = f"{entry}:; br label %h; h:; br i1 %c, label %h, label %o; o:; ret i8 0"
    assert outcome(f"i8 (i1 noundef %c) {group}", loop, "ret i8 0") == expected


@pytest.mark.parametrize(("end", "expected"), [("unreachable", "unknown"), ("ret i8 1", "value")])
def test_an_unseen_group_may_end_the_run_at_a_call(end, expected):
    assert outcome("i8 ()", "call void @write(i8 0) #1; ret i8 0", f"call void @write(i8 0) #1; {end}") == expected


@pytest.mark.parametrize(("test", "expected"), [("ne i8 %v, 3", "unknown"), ("eq i8 %v, 0", "value")])
def test_an_unseen_group_may_bound_vscale(test, expected):
    source = f"%v = call i8 @llvm.vscale(); %r = icmp {test}; ret i1 %r"
    assert outcome("i1 () #0", source, "ret i1 true") == expected
