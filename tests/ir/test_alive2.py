"""Functions as Alive2 prints them."""

import pytest
from ir.samples import PASTES, pairs, read

from speccheck.errors import Unsupported
from speccheck.ir.function import Attribute
from speccheck.ir.printer import format_operand


def body(text, header="void @f(i8 noundef %a, half %h, <2 x i8> %v)"):
    return read(f"define {header} {{\n#0:\n{text}\n  ret void\n}}").blocks[0].instructions


def meaning(instruction):
    return instruction.opcode, instruction.type, instruction.operands, instruction.flags


@pytest.mark.parametrize(
    ("printed", "written"),
    [
        ("umax i8 noundef %a, noundef %a", "call i8 @llvm.umax(i8 %a, i8 %a)"),
        ("ctlz <2 x i8> %v, 1", "call <2 x i8> @llvm.ctlz(<2 x i8> %v, i1 true)"),
        ("ucmp i2 i8 1, 255", "call i2 @llvm.ucmp(i8 1, i8 -1)"),
        ("fshl i8 1, i8 2, i8 3", "call i8 @llvm.fshl(i8 1, i8 2, i8 3)"),
        ("fmax nsz half %h, 0x3c00", "call nsz half @llvm.maxnum(half %h, half 1.0)"),
        ("trunc half %h", "call half @llvm.trunc(half %h)"),
        ("fptosi_sat half %h to i8", "call i8 @llvm.fptosi.sat(half %h)"),
        ("fadd float 0.100000, 0x7fc00000", "fadd float 0x3FB99999A0000000, 0x7FF8000000000000"),
        ("fadd double -inf, 2.500000", "fadd double 0xFFF0000000000000, 2.5"),
        (f"fneg fp128 {0x3FFF << 112}", "fneg fp128 0xL00000000000000003FFF000000000000"),
        ("add <2 x i8> %v, { 255, poison }", "add <2 x i8> %v, <i8 -1, i8 poison>"),
        (
            "shufflevector <2 x i8> %v, <2 x i8> %v, 3, 4294967295",
            "shufflevector <2 x i8> %v, <2 x i8> %v, <2 x i32> <i32 3, i32 poison>",
        ),
    ],
)
def test_a_printed_instruction_is_the_written_one(printed, written):
    one, other, _ = body(f"%#1 = {printed}\n%#2 = {written}")
    assert meaning(one) == meaning(other)


def test_range_is_an_instruction_with_its_attribute():
    found = body("%#range_0_%a = !range i8 noundef %a, i8 1, i8 255, welldefined")[0]
    assert (found.opcode, found.name) == ("range", "%#range_0_%a")
    assert found.attributes == (Attribute("range", (1, 255)), Attribute("noundef"))


def test_a_parameters_attributes_are_not_the_calls():
    plain, marked, _ = body("call void @g(i8 noundef %a) nothrow\ncall void @g(zeroext i8 noundef %a)")
    assert (plain.call.argument_attributes, plain.call.function_attributes) == (((),), (Attribute("nounwind"),))
    assert marked.call.argument_attributes == ((Attribute("zeroext"),),)


def test_an_assumption_of_false_ends_a_block():
    function = read("define i8 @f() {\n%0:\n  assume i1 0\n}")
    assert [each.opcode for each in function.blocks[0].instructions] == ["llvm.assume", "unreachable"]


def test_a_copy_stands_for_its_operand():
    found = body("%__copy_0 = <2 x i8> { undef, 1 }\n%r = freeze <2 x i8> %__copy_0")[0]
    assert format_operand(found.operands[0]) == "<i8 undef, i8 1>"


def test_padding_is_no_field():
    [(source, target)] = pairs(PASTES[1])
    assert str(source.type) == "{ i32, i1 }"
    assert source.result_attributes == (Attribute("noundef"),)
    assert format_operand(target.blocks[0].instructions[0].operands[0]) == "{ i32 1, i1 false }"
    field = body("%s = sadd_overflow i24 1, 2\n%o = extractvalue {i24, i8, i1, i24} %s, 2")[1]
    assert (str(field.type), field.indices) == ("i1", (1,))


@pytest.mark.parametrize(
    "line",
    ["call void @g({i32, i1, i24} poison)", "%r = fadd half %h, %h, rounding=dynamic", "%r = gep ptr null, 1 x i64 1"],
)
def test_what_cannot_be_recovered_is_unsupported(line):
    with pytest.raises(Unsupported):
        body(line)
