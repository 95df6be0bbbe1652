"""Rewrites in Alive's language."""

import pytest
from ir.samples import find, pairs

from speccheck.checks.alive.job import AliveJob
from speccheck.errors import InputError
from speccheck.model.catalogue.column import resolve_column
from speccheck.solve.settings import Settings


def checked(text, **options):
    [pair] = find(text.replace("; ", "\n")).pairs
    return AliveJob(pair, resolve_column("llvm-22"), **options).run(Settings(timeout=120))


@pytest.mark.parametrize(
    ("condition", "rewrite"),
    [
        ("isPowerOf2(C)", "%r = mul i8 %x, C; =>; %r = shl %x, log2(C)"),
        ("(C1 & C2) == 0 &&;   hasOneUse(%a)", "%a = and %x, C1; %r = and %a, C2; =>; %r = 0"),
        ("C1 & C2 == C2", "%a = and %x, C1; %r = and %a, C2; =>; %r = and %x, C2"),
        ("C == width(%x) - 1", "%r = lshr %x, C; =>; %a = lshr %x, C; %r = and %a, -1 u>> width(%x) - 1"),
        ("MaskedValueIsZero(%x, C)", "%r = add %x, C; =>; %r = or disjoint %x, C"),
        ("WillNotOverflowUnsignedAdd(%in, %0)", "%r = add %in, %0; =>; %r = add nuw %in, %0"),
        ("%a >= 0", "%a = xor i8 %x, %y; %r = ashr %a, 1; =>; %r = lshr %a, 1"),
        ("!isSignBit(C)", "%r = sub nsw %x, C; =>; C2 = -C; %r = add nsw %x, C2"),
    ],
)
def test_a_rewrite_holds_with_its_precondition_and_not_without(condition, rewrite):
    with_it = checked(f"Name: it; Pre: {condition}; {rewrite}")
    assert (with_it.name, with_it.verdict) == ("it", "proved")
    assert checked(f"Pre: true; {rewrite}").verdict == "refuted"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Pre: C == 0; Name: first; Pre: C2 == 0; %a = or %x, C; %r = or %a, C2; =>; %x", "proved"),
        ("%w = zext %x; %r = trunc %w; =>; %r = trunc %w", "proved"),
        ("%w = sext %x; %r = icmp slt %w, 0; =>; %r = icmp slt %x, 0", "proved"),
        ("%w = zext %x; %r = icmp slt %w, 0; =>; %r = icmp slt %x, 0", "refuted"),
        ("%a = and %x, 256; %r = icmp ult %a, 256; =>; %r = icmp eq %a, 0", "proved"),
        ("%c = icmp ult %x, C; %r = select %c, %x, C; =>; %r = umin %x, C", "proved"),
        ("%r = select i1 %c, %a, %a; =>; %r = %a", "proved"),
        ("%r = fadd %x, 0.0; =>; %r = %x", "refuted"),
        ("%r = fneg %x; =>; %r = fneg %x", "proved"),
        ("%r = add %x, 1; =>; %r = add %x, 2; %t = add %x, 1", "refuted"),
        ("Pre: C != C; %r = add %x, C; =>; %x", "vacuous"),
        # No type is tried at which a number would wrap or change its sign.
        ("Pre: C > 8; %r = icmp slt C, 0; =>; %r = false", "proved"),
        ("Pre: C >= width(%x); %r = shl %x, C; =>; %r = undef", "proved"),
        ("Pre: ctlz(C1) == C2 && C2 == 0; %r = select i1 %c, C2, C2; %s = icmp slt C1, 0; =>; %s = true", "proved"),
        ("Pre: C u< width(%x); %z = trunc i257 %x to i8; %r = or %z, C; =>; %z", "vacuous"),
        # A failed analysis tells nothing: %y may be a power of two all the same.
        ("Pre: !isPowerOf2(%y); %r = icmp eq i8 %y, 4; =>; %r = false", "refuted"),
        ("Pre: hasNSW(%r); %r = add %x, C; =>; %r = add nsw %x, C", "unsupported"),
    ],
)
def test_verdicts(text, verdict):
    assert checked(text).verdict == verdict


def test_a_proof_names_its_types_and_a_reversed_rewrite_is_another_claim():
    text = "%r = add nsw %x, C; =>; %r = add %x, C"
    assert checked(text).message == "at i4; i8; i1; i16; i32"
    assert checked("%r = and %x, 65536; =>; %r = and 65536, %x").message == "at i32"
    assert checked(text, reverse=True).failure == "poison"


@pytest.mark.parametrize(("target", "verdict"), [("%r = add %a, 0", "proved"), ("%a = and %x, 0; %a", "unsupported")])
def test_a_reversed_rewrite_keeps_the_meaning_of_its_condition(target, verdict):
    assert checked(f"Pre: %a == 0; %a = and i8 %x, 1; %r = or %a, 0; =>; {target}", reverse=True).verdict == verdict


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Pre: C9 > 0; %r = add %x, C1; =>; %x", 1, "no C9"),
        ("Pre: C u< 257; %r = or i8 %x, C; =>; %x", 1, "257 does not fit in i8"),
        ("Pre: x is even; %r = add %x, C1; =>; %x", 1, "expected a value"),
        ("Pre: C1 + 1; %r = add %x, C1; =>; %x", 1, "not a number"),
        ("%r = add %x, C1; =>; %r = add %x, %x + 1", 3, "is no constant"),
        ("%r = add %x, C1; =>; %r = add %y, C1", 3, "%y is neither"),
        ("%r = add %x, C1; =>; %r = addd %x, C1", 3, "did you mean `add`"),
        ("%r = add i8 %x, C1; =>; %r = add i16 %x, C1", 3, "both i8 and i16"),
        ("%r = add %x, C1; =>; %r = add %x, C1 nsw", 3, "expected an operator"),
    ],
)
def test_a_fault_is_told_its_line(text, line, cause):
    result = checked(text)
    assert (result.verdict, result.place.line) == ("error", line)
    assert cause in result.message


def test_a_reader_of_ir_never_takes_the_rewrite_without_its_condition():
    with pytest.raises(InputError, match="Alive's language"):
        pairs("Pre: %x > 0\n%r = sdiv i8 %x, 2\n=>\n%r = lshr i8 %x, 1")
