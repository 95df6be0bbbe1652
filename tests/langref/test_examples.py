import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from langref.documents import judged, run_last

from speccheck.checks.langref.document import CodeBlock
from speccheck.checks.langref.examples import examples_in
from speccheck.checks.langref.stated import read_stated

FORMS = [
    "yields i8 {}",
    "yields i8:{}",
    "yields i8 :{}",
    "yields i8:result = {}",
    "yields i8:r = i8 {}",
    "yields: result={}",
    "Yields {}.",
    "%r = {}",
    "%r = i8: {} (0b101)",
    "%r = {} (2 x 3 -> clamped)",
    "%r is {}",
    "always {}",
    "==> i8 {}",
    "; returns {}, because it wraps",
]


@settings(max_examples=60)
@given(st.sampled_from(FORMS), st.integers(0, 255), st.integers(0, 255), st.sampled_from([0, 0, 1, 128]), st.booleans())
def test_a_sum_is_judged_by_its_value_however_it_is_stated(form, a, b, error, signed):
    value = (a + b + error) % 256
    stated = form.format(value - 256 if signed and value > 127 else value)
    assert judged(f"%r = add i8 {a}, {b} ; {stated}") == ("wrong" if error else "proved")


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("%r = fdiv float 2.0, 3.0 ; yields 0.667", "proved"),
        ("%r = fdiv float 2.0, 3.0 ; yields 0.665", "wrong"),
        ("%r = fadd float 2.0, 0.03125 ; yields 2.00", "wrong"),
        ("%r = shl i8 3, 6 ; yields 11000000", "proved"),
        ("%r = shl i8 3, 6 ; yields 0b11000000", "proved"),
        ("%r = shl i8 3, 6 ; yields 0b01100000", "wrong"),
        ("%r = and i8 undef, 6 ; can be 2 or 4", "proved"),
        ("%r = and i8 undef, 6 ; can be 2 or 3", "wrong"),
        ("%r = shl i8 1, 9 ; can be 0", "wrong"),
        ("<result> = lshr i8 -2, 1 ; yields i8:result = 0x7F", "proved"),
        ("%r = add <2 x i8> < i8 1, i8 2>,\n  <i8 1, i8 1> ; yields: result=<2 x i8> < i8 2, i8 3>", "proved"),
        ("%r = add <2 x i8> <i8 1, i8 2>, <i8 1, i8 1> ; yields <i8 2, i8 4>", "wrong"),
        ("%r = insertvalue {i8, half} poison, i8 1, 0 ; yields {i8 1, half poison}", "proved"),
        ("%r = fdiv half 1.0, 0.0 ; yields half:+infinity", "proved"),
        ("%r = fdiv half -1.0, 0.0 ; yields half:+infinity", "wrong"),
        ("%r = fneg half 0xH7E01 ; yields NaN", "proved"),
        ("%r = fneg half 1.0 ; yields NaN", "wrong"),
        ("%r = add i8 1, 1\n  ; yields i8 3", "wrong"),
        ("i8 llvm.ctpop.i8(i8 7); ==> i8 3", "proved"),
        ("%r = add i8 1, 1 ; yields i16 2", "wrong"),
        ("%r = add i8 1, 1 ; yields 258", "wrong"),
        # Poison may be refined to any value, but is none of them.
        ("%r = add nuw i8 255, 1 ; yields 0", "wrong"),
        ("%r = udiv i8 1, 0 ; yields poison", "wrong"),
        ("%r = xor i8 undef, 1 ; yields 0", "wrong"),
        ("%r = add nuw i8 255, 1 ; Results in a poison value.", "proved"),
        ("%r = and i8 poison, 0 ; 0, but also poison.", "proved"),
        ("%r = udiv i8 1, 0 ; undefined behavior", "proved"),
        ("call void @llvm.assume(i1 true) ; UB", "wrong"),
        ("%r = udiv i8 1, 0 ; undefined", "proved"),
        ("%r = xor i8 undef, 1 ; undefined", "proved"),
        ("%r = shl i8 1, 8 ; undefined", "stale"),
        ("%r = shl i8 1, 8 ; yields undef", "stale"),
        ("%r = shl i8 1, 7 ; undefined", "wrong"),
        # One of several.
        ("%r = call i4 @llvm.umul.fix.i4(i4 5, i4 1, i32 1) ; %r = 2 (or 3) (2.5 x 0.5)", "proved"),
        ("%r = call i4 @llvm.umul.fix.i4(i4 5, i4 1, i32 1) ; %r = 3", "proved"),
        ("%r = call i4 @llvm.umul.fix.i4(i4 5, i4 1, i32 1) ; %r = 3 (or 4)", "wrong"),
        ("%r = fadd nsz half 0.0, 0.0 ; yields 0.0", "proved"),
        ("%r = freeze i1 poison ; can be true or false", "proved"),
        ("%r = bitcast <2 x i4> <i4 1, i4 2> to i8 ; yields 0x12", "proved"),
        ("%r = bitcast <2 x i4> <i4 1, i4 2> to i8 ; yields 0x13", "wrong"),
        # Free names.
        ("%r = sub i8 %x, %x ; yields 0", "proved"),
        ("%r = add nuw i8 %x, 1 ; poison", "wrong"),
        ("br i1 %is_255, label %a, label %b\na:\n%r = add nuw i8 %x, 1 ; poison", "unsupported"),
        # Earlier lines.
        ("%w = i8 undef\n%r = add i8 %w, %w ; undef", "proved"),
        ("%x = add i8 1, 1\n%y = add i8 %x, 1\n%x = add i8 %x, %y\n%r = mul i8 %x, %y ; yields 15", "proved"),
        ("%7 = add i8 1, 1\n%2 = add i8 %7, 1 ; yields 3", "proved"),
        ("%u = udiv i8 1, 0\n%p = alloca i8\n%r = add i8 1, 1 ; yields 2", "proved"),
        ("%x = load i8, ptr %p\n%r = add i8 %x, 1 ; yields 2", "unsupported"),
        ("%p = alloca i8\nstore i8 3, ptr %p\n%x = load i8, ptr %p ; yields 3", "proved"),
        ("%p = alloca i8\nstore i8 3, ptr %p\n%x = load i8, ptr %p ; yields 4", "wrong"),
        ("%x = add 1, 1\n%r = add i8 %x, 1 ; yields 3", "unsupported"),
        ("%r = call i8 @f() ; yields 2", "unsupported"),
        ("%r = call half @llvm.sin.f16(half 0.0) ; yields 0.0", "unknown"),
        # Syntax.
        ("%r = add i8 1, i8 1 ; yields 2", "unparseable"),
        ("%r = add exact i8 1, 1 ; yields 2", "unparseable"),
        ("%r = fadd float 0.1, 0.0 ; yields 0.1", "unparseable"),
        ("%r = fptoui float 1.0E+99 to i8 ; yields undefined:1", "unparseable, stale"),
    ],
)
def test_judgements(code, expected):
    assert judged(code) == expected


@pytest.mark.parametrize(
    "code",
    [
        "%r = add i8 1, 1",
        "%r = add i8 1, 1 ; 7",
        "%r = add i8 1, 1 ; yields i8",
        "%r = add <4 x i8> %a, %b ; yields <4 x i8>",
        "%r = add i8 4, %x ; yields i8:result = 4 + %x",
        "%r = add i8 4, %x ; %x = 3",
        "%r = add nuw i8 4, %x ; poison if it wraps",
        "%r = add i8 4, %x ; yields 5 (when %x is 1)",
        "%r = add i8 4, 1 ; yields 6 - 1",
        "%r = freeze i8 undef ; not undef",
        "%r = add %x, undef ; undef",
        "<result> = add <ty> <a>, i8 1 ; yields poison",
        "%r = phi i8 [ 1, %a ], [ 1, %b ] ; yields 1",
    ],
)
def test_what_states_nothing_is_left_alone(code):
    assert judged(code) == "unstated"


def test_a_name_may_be_defined_above_an_excerpt():
    assert judged("%r = add i8 %w, %w ; undef", headless=True) == "unsupported"
    assert judged("%r = add i8 1, 1 ; undef", headless=True) == "wrong"


def test_a_wording_decides_what_is_stale():
    assert judged("%r = shl i8 1, 8 ; undefined", "shift-overflow-undef") == "proved"
    assert judged("%r = shl i8 1, 8 ; poison", "shift-overflow-undef") == "wrong"


def test_messages_say_what_it_yields():
    assert run_last("%r = add i8 100, 100 ; yields 201").message == "it yields -56 (200 unsigned), where 201 is stated"
    assert run_last("%r = and i8 undef, 1 ; yields 0").message == "it can yield undef bits, where 0 is stated"
    assert run_last("%r = add nuw i1 %x, true ; poison").message.startswith("with %x = false, ")


@given(
    st.lists(st.sampled_from([*"()<>{},:=-; ", "yields", " or ", "i8", "%r", "1", "poison", "x", "\x1b"]), max_size=12)
)
def test_any_comment_can_be_read(pieces):
    stated = read_stated("".join(pieces), "%r")
    assert stated is None or all(stated.results)


@pytest.mark.parametrize("comment", ["can be poison", "yields 0 or 1"])
def test_what_only_some_inputs_give_is_not_checkable(comment):
    [example] = examples_in(CodeBlock(((1, f"%r = lshr exact i8 %x, 7 ; {comment}"),)))
    assert example.stated is None
