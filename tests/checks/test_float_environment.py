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
    assert {outcome("i1 ()", test, f"ret i1 {answer}") for answer in ("true", "false")} == {"unknown"}
