"""Floating-point exceptions, and the rounding mode over calls and loops: what must not be proved."""

import pytest

from speccheck.api.verify import verify
from speccheck.batch.options import Options


def op(name, operands, exceptions="strict", mode="dynamic"):
    strings = f'metadata !"round.{mode}", metadata !"fpexcept.{exceptions}"'
    return f"call half @llvm.experimental.constrained.{name}.f16({operands}, {strings})"


def verdict(folder, source, target, attributes="strictfp"):
    sides = [
        f"define half @{name}(half noundef %x, i1 noundef %c) {attributes} {{\n{body.replace(';', chr(10))}\n}}\n"
        for name, body in (("src", source), ("tgt", target))
    ]
    (folder / "pair.ll").write_text("".join(sides))
    (result,) = verify([folder / "pair.ll"], options=Options(timeout=120, jobs=1, cache=False)).results
    return result.verdict


def inverse(exceptions="strict", mode="dynamic"):
    return "%q = " + op("fdiv", "half 1.0, half %x", exceptions, mode)


CALL = "call void @f() strictfp"
FLAGS = "call half @flags() strictfp memory(inaccessiblemem: read) nounwind willreturn"
GUARDED = "br i1 %c, label %a, label %b; a:; {}; ret half %q; b:; ret half %x"
LOOP = "br label %l; l:; {}; %more = call i1 @more() strictfp; br i1 %more, label %l, label %e; e:; ret half %q"
PAIRS = {
    "a strict operation is dropped": (f"{inverse()}; ret half %x", "ret half %x", "unknown"),
    "an inexact one is folded": (
        f"%q = {op('fdiv', 'half 1.0, half 3.0', mode='upward')}; ret half %q",
        "ret half 0xH3556",
        "unknown",
    ),
    "one that may trap is speculated": (
        GUARDED.format(inverse("maytrap")),
        f"{inverse('maytrap')}; %r = select i1 %c, half %q, half %x; ret half %r",
        "unknown",
    ),
    "one that may trap is sunk": (
        f"{inverse('maytrap')}; %r = select i1 %c, half %q, half %x; ret half %r",
        GUARDED.format(inverse("maytrap")),
        "proved",
    ),
    "strict is weakened": (f"{inverse()}; ret half %q", f"{inverse('maytrap')}; ret half %q", "unknown"),
    "maytrap is weakened": (f"{inverse('maytrap')}; ret half %q", f"{inverse('ignore')}; ret half %q", "unknown"),
    "two equal ones are merged": (
        f"{inverse()}; {inverse().replace('%q', '%p')}; ret half %p",
        f"{inverse()}; ret half %q",
        "proved",
    ),
    "an exception crosses a call": (
        f"{inverse()}; {CALL}; ret half %x",
        f"{CALL}; {inverse()}; ret half %x",
        "unknown",
    ),
    "an exception crosses a call that reads the flags": (
        f"{inverse()}; %f = {FLAGS}; ret half %f",
        f"%f = {FLAGS}; {inverse()}; ret half %f",
        "unknown",
    ),
    "the flags are read once, and not after the exception too": (
        f"%e = {FLAGS}; {inverse()}; %f = {FLAGS}; ret half %f",
        f"%e = {FLAGS}; {inverse()}; ret half %e",
        "unknown",
    ),
    "a wrong value is still refuted": (f"{inverse()}; ret half %q", f"{inverse()}; ret half %x", "refuted"),
    "a call that only reads keeps the mode": (
        f"{inverse('ignore')}; {CALL} memory(read) nounwind willreturn; ret half %q",
        f"{CALL} memory(read) nounwind willreturn; {inverse('ignore')}; ret half %q",
        "proved",
    ),
    "the dynamic mode is hoisted over a loop's calls": (
        LOOP.format(inverse("ignore")),
        f"{inverse('ignore')}; {LOOP.format('')}",
        "refuted",
    ),
    "fesetround is no arbitrary callee": (
        f"%t = call i32 @fesetround(i32 0) strictfp; {inverse('ignore')}; ret half %q",
        f"%t = call i32 @fesetround(i32 0) strictfp; {inverse('ignore', 'tonearest')}; ret half %q",
        "unknown",
    ),
    "a library function may differ in each mode": (
        f"%q = {op('sin', 'half %x', 'ignore')}; ret half %q",
        "%s = call half @llvm.sin(half %x); %q = call half @llvm.canonicalize(half %s); ret half %q",
        "unknown",
    ),
}


@pytest.mark.parametrize("name", PAIRS)
def test_pair(name, tmp_path):
    source, target, wanted = PAIRS[name]
    assert verdict(tmp_path, source, target) == wanted


def test_a_misspelt_mode_is_an_error(tmp_path):
    assert verdict(tmp_path, f"{inverse(mode='up')}; ret half %q", "ret half %x") == "error"


def test_no_verdict_rests_on_an_x87_value_with_a_wrong_leading_bit():
    from evidence.checking import outcome

    test = "%r = fcmp uno x86_fp80 0xK40000000000000000001, 0xK00000000000000000000; ret i1 %r"
    assert {outcome("i1 ()", test, f"ret i1 {answer}") for answer in ("true", "false")} == {"unsupported"}


@pytest.mark.parametrize(
    ("body", "memory", "wanted"),
    [
        (inverse(), "inaccessiblemem: read", "unsupported"),
        (inverse(), "inaccessiblemem: readwrite", "proved"),
        ("%q = call i32 @llvm.get.rounding()", "none", "unsupported"),
        ("%q = call i32 @llvm.get.rounding()", "inaccessiblemem: read", "proved"),
    ],
)
def test_the_environment_is_inaccessible_memory(body, memory, wanted, tmp_path):
    sides = (("src", ""), ("tgt", f"memory({memory})"))
    text = "".join(f"define void @{name}(half %x) strictfp {own} {{\n{body}\nret void\n}}\n" for name, own in sides)
    (tmp_path / "pair.ll").write_text(text)
    assert verify([tmp_path / "pair.ll"], options=Options(jobs=1, cache=False)).results[0].verdict == wanted


MASKED = "<1 x i1> zeroinitializer, i32 0"
UNDER_MAIN = {
    "vp.icmp is plain": (
        "%r = icmp eq <1 x i8> <i8 1>, <i8 1>",
        f'%r = call <1 x i1> @llvm.vp.icmp(<1 x i8> <i8 1>, <1 x i8> <i8 1>, metadata !"eq", {MASKED})',
    ),
    "vp.fcmp is plain": (
        "%r = fcmp oeq <1 x half> zeroinitializer, zeroinitializer",
        "%r = call <1 x i1> @llvm.vp.fcmp(<1 x half> zeroinitializer, <1 x half> zeroinitializer, "
        f'metadata !"oeq", {MASKED})',
    ),
    "vp.ptrtoint is plain": (
        "%r = ptrtoint <1 x ptr> zeroinitializer to <1 x i1>",
        f"%r = call <1 x i1> @llvm.vp.ptrtoint(<1 x ptr> zeroinitializer, {MASKED})",
    ),
    "a new reduction flushes": (
        "%m = call half @llvm.vector.reduce.fmaximumnum(<2 x half> <half -1.0, half 0xH0001>); "
        "%r = call i1 @llvm.is.fpclass(half %m, i32 96)",
        "%r = or i1 true, true",
    ),
    "a constrained maxnum skips no signalling NaN": (
        "%r = or i1 true, true",
        '%m = call half @llvm.experimental.constrained.maxnum(half 0xH7C01, half 1.0, metadata !"fpexcept.ignore"); '
        "%r = call i1 @llvm.is.fpclass(half %m, i32 3)",
    ),
}


def test_what_main_changes_reaches_each_kin(tmp_path):
    text = ""
    for number, sides in enumerate(UNDER_MAIN.values()):
        type_ = "<1 x i1>" if "<1 x" in sides[0] else "i1"
        for name, body in zip(("src", "tgt"), sides, strict=True):
            text += f"define {type_} @{name}{number}() strictfp denormal_fpenv(preservesign) {{\n"
            text += f"{body.replace(';', chr(10))}\nret {type_} %r\n}}\n"
    (tmp_path / "pairs.ll").write_text(text)
    results = verify([tmp_path / "pairs.ll"], ["llvm-main"], options=Options(jobs=1, cache=False)).results
    assert dict(zip(UNDER_MAIN, (each.verdict for each in results), strict=True)) == dict.fromkeys(UNDER_MAIN, "proved")


def test_a_call_may_not_forbid_its_own_exceptions(tmp_path):
    assert verdict(tmp_path, f"{inverse()}; ret half %q", f"{inverse()} memory(none); ret half %q") == "unsupported"
