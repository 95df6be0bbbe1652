"""Rewrites that move lanes, proved with a symbolic length and lane; and those that must not be."""

import pytest
from evidence import checking

from speccheck.checks.verify import read_rewrite
from speccheck.model.catalogue.column import baseline_model
from speccheck.refine.lanes.proof import for_every_vscale
from speccheck.solve.budget import Budget
from speccheck.solve.settings import Settings

V, W, F, M = "<vscale x 2 x i8>", "<vscale x 4 x i8>", "<vscale x 2 x half>", "<vscale x 2 x i1>"
XY, FLOATS = f"{V} ({V} %x, {V} %y)", f"{F} ({F} %x, {F} %y)"


def reverse(name, value, type_=V):
    return f"%{name} = call {type_} @llvm.vector.reverse({type_} %{value}); "


def splat(name, value):
    first = f"%{name}.0 = insertelement {V} poison, i8 %{value}, i32 0; "
    return f"{first}%{name} = shufflevector {V} %{name}.0, {V} poison, <vscale x 2 x i32> zeroinitializer; "


def inside(operation, type_=V):
    return reverse("a", "x", type_) + reverse("b", "y", type_) + f"%r = {operation} {type_} %a, %b; ret {type_} %r"


def outside(operation, type_=V):
    return f"%a = {operation} {type_} %x, %y; " + reverse("r", "a", type_) + f"ret {type_} %r"


def splice(way, name, a, b, n):
    return f"%{name} = call {V} @llvm.vector.splice.{way}({V} %{a}, {V} %{b}, i32 {n}); "


ZIPPED = f"%z = call {W} @llvm.vector.interleave2({V} %x, {V} %y); "
UNZIPPED = f"{ZIPPED}%p = call {{{V}, {V}}} @llvm.vector.deinterleave2({W} %z); %r = extractvalue {{{V}, {V}}} %p, "
STEPS = f"%s = call {V} @llvm.stepvector(); "
LAST = "%v = call i64 @llvm.vscale(); %n = shl nuw i64 %v, 1; %i = sub i64 %n, 1; "
RET = f"ret {V} %r"


def is_proved(head, source, target, target_head=None):
    """By itself: in the whole pipeline, a counterexample at a small `vscale` would hide a wrong proof."""
    text = checking.function("src", head, source) + checking.function("tgt", target_head or head, target)
    budget = Budget(Settings(timeout=120))
    return for_every_vscale(read_rewrite(checking.pair_in(text), baseline_model(), budget), budget) is not None


RIGHT = [
    (XY, reverse("a", "x") + reverse("r", "a") + RET, f"ret {V} %x"),
    (XY, inside("add nsw"), outside("add")),
    (XY, inside("udiv"), outside("udiv")),
    (XY, outside("udiv"), inside("udiv")),
    (FLOATS, inside("fadd nsz", F), outside("fadd nsz", F)),
    (XY, f"{UNZIPPED}1; {RET}", f"ret {V} %y"),
    (XY, splice("left", "a", "x", "x", 1) + splice("right", "r", "a", "a", 1) + RET, f"ret {V} %x"),
    (f"{V} (i8 %x)", splat("a", "x") + reverse("r", "a") + RET, splat("r", "x") + RET),
    (
        f"i8 ({V} %x)",
        f"{LAST}%r = extractelement {V} %x, i64 %i; ret i8 %r",
        reverse("a", "x") + f"%r = extractelement {V} %a, i64 0; ret i8 %r",
    ),
]


@pytest.mark.parametrize(("head", "source", "target"), RIGHT, ids=range(len(RIGHT)))
def test_it_is_proved_for_every_vscale(head, source, target):
    assert is_proved(head, source, target)


WRONG = [
    (XY, reverse("r", "x") + RET, f"ret {V} %x"),
    (XY, inside("add"), outside("add nsw")),
    (XY, f"{UNZIPPED}0; {RET}", f"ret {V} %y"),
    # Only from lane 200 on.
    (f"{M} ()", f"{STEPS}%r = icmp ult {V} %s, splat (i8 200); ret {M} %r", f"ret {M} splat (i1 true)"),
    # UB in a lane that the result does not depend on.
    (XY, f"ret {V} %x", f"{STEPS}%d = sub {V} %s, splat (i8 99); %q = udiv {V} %x, %d; ret {V} %x"),
    (XY, f"ret {V} %x", f"%a = call {V} @llvm.vector.reverse({V} noundef %y); ret {V} %x"),
    # The source's division is by a lane that there may not be.
    (XY, f"%e = extractelement {V} %y, i64 0; %q = udiv i8 1, %e; ret {V} %x", f"%q = udiv {V} %x, %y; ret {V} %x"),
    # Undef is read twice.
    (
        XY,
        reverse("a", "x") + f"%r = shl {V} %a, splat (i8 1); {RET}",
        reverse("a", "x") + f"%r = add {V} %a, %a; {RET}",
    ),
    # The source has one choice for all lanes, and the target one for each.
    (
        f"{F} ({F} %x)",
        f"%a = fadd nsz half 0.0, 0.0; %b = insertelement {F} poison, half %a, i32 0; "
        f"%r = shufflevector {F} %b, {F} poison, <vscale x 2 x i32> zeroinitializer; ret {F} %r",
        f"%r = fadd nsz {F} zeroinitializer, zeroinitializer; ret {F} %r",
    ),
    (XY, "%f = freeze i8 poison; " + splat("r", "f") + RET, f"%r = freeze {V} poison; {RET}"),
    # Each lane of the source's is seen by two of the result.
    (
        f"{W} ({V} %x)",
        f"%f = freeze {V} %x; %r = call {W} @llvm.vector.interleave2({V} %f, {V} %f); ret {W} %r",
        f"%z = call {W} @llvm.vector.interleave2({V} %x, {V} %x); %r = freeze {W} %z; ret {W} %r",
    ),
]


@pytest.mark.parametrize(("head", "source", "target"), WRONG, ids=range(len(WRONG)))
def test_it_is_not_proved(head, source, target):
    assert not is_proved(head, source, target)


def test_the_targets_attributes_count():
    body = reverse("r", "x") + RET
    assert not is_proved(XY, body, body, f"{V} ({V} %x, {V} noundef %y)")
    assert not is_proved(XY, body, body, f"{XY} noreturn")
    assert is_proved(f"{V} ({V} %x, {V} noundef %y)", body, body)


def test_the_verdict_is_proved_and_not_bounded():
    assert checking.outcome(XY, inside("add"), outside("add")) == "proved"
    assert checking.outcome(*WRONG[3]) == "bounded"
