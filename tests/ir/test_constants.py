"""Constants: LLVM's spellings against LLVM's reading of them, and printed values against the reader."""

import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ir.samples import read, syntax
from llvmlite import binding

from speccheck.errors import InputError
from speccheck.ir.function import Bits
from speccheck.ir.printer import format_bits, format_lanes, format_operand
from speccheck.ir.reader import read_constant, read_type
from speccheck.ir.types import FLOAT_TYPES, IntType


def returning(constant, type_):
    return f"define {type_} @f() {{\n  ret {type_} {constant}\n}}"


def ours(constant, type_):
    return read(returning(constant, type_)).blocks[0].instructions[0].operands[0]


def llvms(constant, type_):
    """As LLVM prints it again."""
    return str(binding.parse_assembly(returning(constant, type_)).get_function("f"))


def loose(text, type_):
    return read_constant(text, read_type(type_), syntax())


@st.composite
def scalars(draw):
    type_ = draw(st.sampled_from([*FLOAT_TYPES.values(), *map(IntType, (1, 8, 65))]))
    bits = draw(st.integers(0, 2**type_.width - 1))
    if not isinstance(type_, IntType):
        bits |= draw(st.sampled_from([0, 0, type_.format.infinity, type_.format.one]))
    return Bits(type_, bits)


@pytest.mark.parametrize(
    ("type_", "constants"),
    [
        ("i8", "256 -129 u0x1FF s0x0F s0x80 s0x0 -0 007 zeroinitializer"),
        ("i1", "true false 2 -1"),
        ("half", "0xH7C01 0xH1 0x3FF0000000000000 -0.0 6.5504e+04 0x7FF4000000000000"),
        ("bfloat", "0xR3F80 1.5"),
        ("float", "1.0e999 0x7FF0000020000000 0x36A0000000000000 +2. 0x0"),
        ("double", "0.1 0x1 4.9e-324 1.0e-999 0xFFF8000000000001"),
        ("fp128", "0xL00000000000000013FFF000000000000 0xL1 0xL00000000000000003FFF"),
        ("[3 x i8]", r'c"a\00\\" zeroinitializer'),
    ],
)
def test_a_spelling_means_what_it_means_to_llvm(type_, constants):
    for constant in constants.split():
        assert llvms(format_operand(ours(constant, type_)), type_) == llvms(constant, type_), constant


@pytest.mark.parametrize(
    ("type_", "constant"),
    [
        ("<2 x i8>", "splat (i8 -3)"),
        ("<2 x half>", "<half 0xH3C00, half undef>"),
        ("{ {}, [1 x i1], <{ i8 }> }", "{ {} {}, [1 x i1] [i1 true], <{ i8 }> <{ i8 poison }> }"),
        ("{ <2 x i1> }", "{ <2 x i1> zeroinitializer }"),
        ("i8", "add nsw (i8 trunc (i16 1 to i8), i8 2)"),
    ],
)
def test_an_aggregate_or_expression_prints_as_it_was_written(type_, constant):
    assert format_operand(ours(constant, type_)) == constant


@pytest.mark.parametrize(
    ("type_", "constant"),
    [
        ("i8", "true"),
        ("i8", "+1"),
        ("i8", "0x10"),
        ("i8", "mul (i8 2, i8 3)"),
        ("half", "70000.0"),
        ("float", "1"),
        ("float", "0xH3C00"),
        ("float", "0x7FF0000000000001"),
        ("double", "1e5"),
        ("fp128", "1"),
        ("<2 x i8>", "<i8 1>"),
        ("<2 x i8>", "<1, 2>"),
        ("<2 x i8>", "<i8 1, i16 2>"),
        ("<vscale x 1 x i8>", "<i8 1>"),
    ],
)
def test_what_llvm_refuses_is_refused(type_, constant):
    with pytest.raises(RuntimeError):
        llvms(constant, type_)
    with pytest.raises(InputError):
        ours(constant, type_)


@given(scalars())
def test_a_scalar_reads_back_from_both_spellings(bits):
    assert read_constant(format_bits(bits.type, bits.value), bits.type, syntax()) == bits
    assert ours(format_operand(bits), bits.type) == bits


@given(st.floats(allow_nan=False, allow_infinity=False))
def test_a_double_has_the_digits_that_python_gives_it(number):
    def digits(text):
        return text.partition("e")[0].replace(".", "").strip("-0")

    shown = format_bits(FLOAT_TYPES["double"], int.from_bytes(struct.pack(">d", number)))
    assert (float(shown), digits(shown)) == (number, digits(repr(number)))


@pytest.mark.parametrize(
    ("type_", "value", "text"),
    [
        ("i1", 1, "true"),
        ("i8", 253, "-3"),
        ("half", 0x8000, "-0.0"),
        ("half", 0x5BF8, "255.0"),
        ("half", 0x7BFF, "65504.0"),
        ("half", 0x2E66, "0.1"),
        ("half", 1, "6.0e-8"),
        ("half", 0xFC00, "-inf"),
        ("half", 0x7E00, "NaN"),
        ("half", 0xFD01, "NaN(0xfd01)"),
    ],
)
def test_lanes_as_people_read_them(type_, value, text):
    assert format_bits(read_type(type_), value) == text
    assert loose(text, type_).value == value


def test_the_widest_integer_prints_and_reads():
    type_ = IntType(2**15)
    assert read_constant(format_bits(type_, 2**32767), type_, syntax()).value == 2**32767


@pytest.mark.parametrize(
    ("type_", "lanes", "vscale", "text", "spelled"),
    [
        ("<2 x i8>", ["1", "poison"], 1, "<1, poison>", "<i8 1, i8 poison>"),
        ("<vscale x 1 x i8>", ["1", "2"], 2, "<1, 2>", "<i8 1, i8 2>"),
        ("{ i8, [1 x i1] }", ["1", "true"], 1, "{ 1, [true] }", "{ i8 1, [1 x i1] [i1 true] }"),
        ("[1 x { {}, i8 }]", ["undef"], 1, "[{ {}, undef }]", "[{ {}, i8 } { {} {}, i8 undef }]"),
        ("<{ i8 }>", ["1"], 1, "<{ 1 }>", "<{ i8 1 }>"),
    ],
)
def test_a_whole_value_reads_back(type_, lanes, vscale, text, spelled):
    assert format_lanes(read_type(type_), lanes, vscale) == text
    assert format_operand(loose(text, type_)) == spelled
    assert loose(spelled, type_) == loose(f"{type_} {spelled}", type_) == loose(text, type_)


def test_a_typed_value_is_rounded_but_never_cut():
    assert [loose(text, "half").value for text in ("nan", "1", "1e9", "-1e-9")] == [0x7E00, 0x3C00, 0x7C00, 0x8000]
    assert loose("0xff", "i8").value == 255
    for text, type_ in (("256", "i8"), ("NaN(0x0001)", "half"), ("1 2", "i8"), ("", "half")):
        with pytest.raises(InputError):
            loose(text, type_)


@pytest.mark.parametrize(
    ("type_", "constant", "bits"),
    [
        ("float", "f0x3F800000", 0x3F800000),
        ("bfloat", "f0xffc1", 0xFFC1),
        ("fp128", "f0x3FFF8000000000000000000000000001", 0x3FFF8 << 108 | 1),
        ("half", "+inf", 0x7C00),
        ("half", "-qnan", 0xFE00),
        ("half", "+nan(0x5)", 0x7E05),
        ("half", "-snan(0x1)", 0xFC01),
        ("half", "-0x1.8p1", 0xC200),
        ("half", "0x1.p+2", 0x4400),
        ("float", "0x1.0p-149", 1),
        ("float", "0.1", 0x3DCCCCCD),
        ("half", "1.000000e-01", 0x2E66),
        ("fp128", "0.1", 0x3FFB999999999999999999999999999A),
        # A double would put this exactly between two floats, and a second rounding would then go down.
        ("float", "1.00000005960464477539062500000001", 0x3F800001),
        ("half", "2049.0", 0x6800),
    ],
)
def test_the_literals_of_llvm_main(type_, constant, bits):
    assert ours(constant, type_).value == bits


@pytest.mark.parametrize(
    ("constant", "message"),
    [
        ("f0x3C0", "4 digits"),
        ("qnan", "expected a value"),
        ("+nan(0x200)", "to 0x1FF"),
        ("+snan(0x0)", "from 0x1"),
        ("1.0e-9", "too small"),
        ("0x1.0p99999999999999999999", "too large"),
    ],
)
def test_what_llvm_main_refuses(constant, message):
    with pytest.raises(InputError, match=message):
        ours(constant, "half")
