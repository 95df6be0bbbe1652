"""Functions and fragments: what is read, and how each kind of fault is refused."""

import contextlib
from dataclasses import replace

import pytest
from ir.oracle import complaints
from ir.samples import MODULES, pairs, read, syntax, texts

from speccheck import limits
from speccheck.errors import InputError, UnknownIntrinsic, UnknownSyntax, Unsupported
from speccheck.ir.function import Attribute, Bits, Local, Parameter, Symbol, find_attribute
from speccheck.ir.reader import read_fragment, read_type
from speccheck.ir.syntax import Syntax
from speccheck.ir.types import I1, IntType, StructType

I8 = IntType(8)


def module(body, rest="", header="i8 @f(i8 %x, float %y)"):
    return f"define {header} {{\n  {body}\n  ret i8 %x\n}}\n{rest}"


def first(body, rest=""):
    return read(module(body, rest)).blocks[0].instructions[0]


def fragment(text, **options):
    return read_fragment(list(enumerate(text.split("\n"), 1)), "t.yaml", syntax(), **options)


def test_an_instruction_keeps_its_parts_text_and_place():
    found = first("%r = icmp samesign  ult i8 %x, -1, !dbg !4 ; why")
    assert (found.opcode, found.flags, found.predicate, found.type) == ("icmp", ("samesign",), "ult", I1)
    assert found.operands == (Local(I8, "%x"), Bits(I8, 255))
    assert found.text == "%r = icmp samesign ult i8 %x, -1"
    assert (found.place.line, found.place.column, found.place.length) == (2, 3, 33)


def test_a_shorthand_is_expanded():
    assert set(first("%r = fneg nnan fast float %y").flags) == set(syntax().signatures["fneg"].shorthands["fast"])


def test_a_switch_lists_its_default_first():
    switch = read(MODULES[0]).blocks[1].instructions[-1]
    assert switch.labels == ("%join", "%right", "%join", "%dead")
    assert [case.value for case in switch.operands[1:]] == [1, 2, 3]


def test_unnamed_values_and_blocks_get_llvms_numbers():
    function = read('define i8 @f(i8, i8 %"b") {\n add i8 %0, %b\n br label %3\n ret i8 %2\n}')
    assert [parameter.name for parameter in function.parameters] == ["%0", "%b"]
    assert [block.label for block in function.blocks] == ["%1", "%3"]


@pytest.mark.parametrize(
    ("callee", "opcode"),
    [("smul.fix.sat.i8", "llvm.smul.fix.sat"), ("smul.fix", "llvm.smul.fix"), ("smul.fix.v2i64", "llvm.smul.fix")],
)
def test_an_intrinsic_is_the_longest_name_before_type_suffixes(callee, opcode):
    assert first(f"%r = call i8 @llvm.{callee}(i8 %x, i8 %x, i32 1)").opcode == opcode


def test_a_call_joins_its_attributes_with_its_callees():
    call = first(
        "%r = call range(i8 0, 5) i8 @g(i8 noundef %x) readonly, !range !0",
        'declare noundef i8 @g(i8 zeroext) #0\nattributes #0 = { argmemonly nounwind "a"="b" }\n!0 = !{i8 -2, i8 3}',
    )
    assert call.attributes == (Attribute("range", (0, 5)), Attribute("noundef"), Attribute("range", (254, 3)))
    assert call.call.argument_attributes == ((Attribute("noundef"), Attribute("zeroext")),)
    nounwind, memory, string = sorted(call.call.function_attributes, key=lambda each: each.name, reverse=True)
    assert (nounwind, string) == (Attribute("nounwind"), Attribute("a", text="b"))
    assert allowed(memory) == {"argmem": "read"}


def allowed(memory):
    return {location: access for location, access in memory.parts if access != "none"}


@pytest.mark.parametrize(
    ("written", "wanted"),
    [
        ("readnone", {}),
        ("readonly writeonly", {}),
        ("memory(none)", {}),
        ("inaccessiblememonly", {"inaccessiblemem": "readwrite"}),
        ("memory(inaccessiblemem: readwrite)", {"inaccessiblemem": "readwrite"}),
        ("memory(readwrite)", None),
    ],
)
def test_memory_has_one_spelling(written, wanted):
    found = find_attribute(first(f"call void @g() {written}").call.function_attributes, "memory")
    assert (found and allowed(found)) == wanted


def test_a_defined_callee_gives_the_attributes_of_its_header():
    call = first("call void @g()", "define internal void @g() noreturn { store i8 0, ptr null\n unreachable }")
    assert call.call.function_attributes == (Attribute("noreturn"),)


def test_the_empty_range_is_valid():
    assert first("%r = call range(i8 0, 0) i8 @g()").attributes == (Attribute("range", (0, 0)),)


def test_a_quoted_attribute_is_not_the_real_one():
    assert not find_attribute(first('call void @g() "noreturn"').call.function_attributes, "noreturn")


def test_what_no_function_uses_costs_nothing():
    rest = "declare ptr @malloc(i64, ...)\n@g = global i8 0\ndeclare i8 @llvm.ctpop.i8(i8) nocreateundeforpoison"
    debug = "call void @llvm.dbg.value(metadata i8 %x, metadata !1, metadata !DIExpression()), !dbg !2"
    assert first(f"{debug}\n#dbg_value(i8 %x, !1)\n%r = call i8 @llvm.ctpop.i8(i8 %x)", rest).opcode == "llvm.ctpop"


def test_loop_metadata_datalayout_and_named_types():
    function = read(
        'target datalayout = "E-p:32:32"\n%pair = type { i8, i1 }\n'
        "define void @f(%pair %p) vscale_range(2) {\n br label %l\nl:\n br label %l, !llvm.loop !0\n}\n"
        '!0 = distinct !{!0, !1}\n!1 = !{!"llvm.loop.mustprogress"}'
    )
    assert function.layout.big_endian
    assert function.parameters[0].type == StructType((I8, I1))
    assert function.attributes == (Attribute("vscale_range", (2, 2)),)
    assert [block.instructions[-1].attributes for block in function.blocks] == [(), (Attribute("mustprogress"),)]


def test_a_table_can_add_a_flag_and_a_function_attribute():
    signatures = {**syntax().signatures, "xor": replace(syntax().signatures["xor"], flags=("odd",))}
    table = Syntax(signatures, syntax().attributes, frozenset({"strictfp", "calm"}), syntax().forms)
    function = read(module("%r = xor odd i8 %x, 1", header="i8 @f(i8 %x) strictfp calm"), table)
    assert function.blocks[0].instructions[0].flags == ("odd",)
    assert [attribute.name for attribute in function.attributes] == ["strictfp", "calm"]


@pytest.mark.parametrize(
    ("body", "kind", "message"),
    [
        ("%r = addd i8 %x, 1", UnknownSyntax, "did you mean `add`"),
        ("%r = and nuw i8 %x, 1", UnknownSyntax, "and does not take `nuw`"),
        ("%r = call i8 @llvm.ctpop.foo(i8 %x)", UnknownSyntax, "neither declared nor"),
        ("call void @g() nounwnd", UnknownSyntax, "did you mean `nounwind`"),
        ("call void @g(i8 noundf %x)", UnknownSyntax, "did you mean `noundef`"),
        ("%r = call i8 @llvm.new.i8(i8 %x)", UnknownIntrinsic, "llvm.new"),
        ("%r = call i8 @llvm.x86.pick(i8 %x)", UnknownIntrinsic, "llvm.x86.pick"),
        ("%r = load i8, ptr @g", Unsupported, "does not declare"),
        ("%r = freeze i1 icmp eq (ptr @h, ptr null)", Unsupported, "global"),
        ("%r = fpext float %y to ppc_fp128", Unsupported, "ppc_fp128"),
        ("%r = add i8 %x, ptrtoint (ptr @g to i8)", Unsupported, "does not declare"),
        ('call void asm "", ""()', Unsupported, "inline assembly"),
        ("call void (i16, ...) @g(i8 %x)", InputError, "do not match the type void (i16, ...)"),
        ('call void @g() [ "gc-live"() ]', Unsupported, "gc-live"),
        ("call fastcc void @h(i8 %x)", Unsupported, "calling convention"),
        ("%r = call i8 @f(i8 %x, float %y)", Unsupported, "recursive"),
        ("%r = fdiv float %y, %y, !fpmath !0", Unsupported, "fpmath"),
        ("%r = select nnan i1 true, i8 %x, i8 0", InputError, "only where it yields a float"),
        ("%r = add nsw nsw i8 %x, 1", InputError, "twice"),
        ("%r = add i8 %r, 1", InputError, "its own definition"),
        ("%x = add i8 1, 1", InputError, "defined twice"),
        ("%0 = add i8 1, 1", InputError, "out of order"),
        ("%r = add i8 %x, %y", InputError, "%y is float, but is used as i8"),
        ("%r = add i8 %x, noundef %x", InputError, "cannot have attributes"),
        ("%r = fadd float %y, 0x3FB999999999999A", InputError, "the nearest is 0x3FB99999A0000000"),
        ("%r = fadd float %y, nan", InputError, "expected a value"),
        ("%r = add i8 %x, $C", InputError, "expected a value"),
        ("%r = add i8 %x, 1, !range !0", InputError, "cannot carry !range"),
        ("%r = call i8 @g(), !range !9", InputError, "never defined"),
        ("%r = call i8 @g(), !range !{i8 0, i8 2, i8 2, i8 4}", InputError, "neither overlap nor touch"),
        ("%r = call range(i8 3, 3) i8 @g()", InputError, "must differ"),
        ("%r = call nofpclass(nan) i8 @g()", InputError, "does not apply to i8"),
        ("%r = call i8 @llvm.abs.i8(i8 %x, i1 undef)", UnknownSyntax, "plain constant"),
        ("%r = extractvalue { i8 } undef, 1", InputError, "no field 1"),
        ("%r = call void @g()", InputError, "yields nothing"),
        ("call void @h(float %y)", Unsupported, "declared as void (i8)"),
        ("call addrspace(1) void @h(i8 1)", InputError, "address space"),
        ("call riscv_vls_cc(32) void @h(i8 1)", Unsupported, "calling convention"),
        ("%r = add i8 %x, 1, !noundef !{}", Unsupported, "other than a call"),
        ("%r = call i8 @llvm.experimental.vector.histogram.add.i8()", UnknownIntrinsic, "the intrinsic"),
        ("%r = call i8 @llvm.vector.splice.i8()", UnknownIntrinsic, "the intrinsic"),
        ("%r = call i8 @llvm.vector.revers.i8()", UnknownSyntax, "llvm.vector.reverse"),
        ("call void @h(i8 1) align 8", InputError, "cannot have `align`"),
        ("call void @h(i8 immarg 1)", InputError, "only an intrinsic"),
        ("%1st = add i8 %x, 1", InputError, "starts with a digit"),
        ("#dbg_valeu(i8 %x)", InputError, "expected an instruction"),
        ("br label %0", InputError, "entry block"),
        ("br label %nowhere", InputError, "never defined"),
        ("switch i8 %x, label %1 [ i8 1, label %1 i8 257, label %1 ]", InputError, "twice"),
        ("ret void", InputError, "result is i8"),
        (f"%r = add i{limits.INTEGER_WIDTH + 1} 0, 0", InputError, "limit"),
        ("%r = freeze [99999999999 x [99999999 x {}]] undef", InputError, "limit"),
        ("%r = freeze " + "{" * 5000, InputError, "limit"),
        ("%r = freeze i8 " + "xor (i8 1, i8 " * 5000, InputError, "limit"),
        ("%r = freeze i8 " + "9" * (limits.NUMBER_DIGITS + 1), InputError, "limit"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_fault_is_named_at_its_line(body, kind, message):
    with pytest.raises((InputError, Unsupported)) as caught:
        first(body, "declare i8 @llvm.new.i8(i8)\ndeclare void @h(i8)")
    assert type(caught.value) is kind
    assert message in str(caught.value)
    assert caught.value.place.line == 2


def test_a_header_is_refused_when_llvm_refuses_it():
    before = ["internal hidden", "dso_local internal", "extern_weak", "dllimport", "common", "weak dso_local protected"]
    after = ["builtin", "optnone", "noinline optnone", "noinline optnone optdebug", r"!a\41 !{} !b !{!{}}"]
    headers = [*(f"{each} void @f()" for each in before), *(f"void @f() {each}" for each in after)]
    modules = [f"define {each} {{\n  ret void\n}}" for each in (*headers, "riscv_vls_cc(64) void @f(i8 swiftself)")]
    for module, complaint in zip(modules, complaints(modules), strict=True):
        with pytest.raises(InputError, match=r"t\.ll:1:") if complaint else contextlib.nullcontext():
            read(module)


def test_a_value_must_dominate_its_use():
    with pytest.raises(InputError, match=r"t\.ll:20:10: %pick is not defined on every path"):
        read(MODULES[0].replace("ret i8 %out", "ret i8 %pick"))


def test_a_phi_has_a_value_for_each_edge_of_a_switch():
    with pytest.raises(InputError, match="each edge from %left: 2, not 1"):
        read(MODULES[0].replace("[ %half, %left ], ", "", 1))


def test_long_chains_need_no_recursion():
    blocks = "".join(
        f"b{n}:\n %v{n + 1} = add i8 %v{n}, 1\n br i1 %c, label %b{n + 1}, label %out\n" for n in range(5000)
    )
    function = read(f"define i8 @f(i8 %v0, i1 %c) {{\n{blocks}b5000:\n ret i8 %v5000\nout:\n ret i8 %v1\n}}")
    assert len(function.blocks) == 5002


def test_too_many_instructions_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "INSTRUCTIONS", 3)
    with pytest.raises(InputError, match="limit of 3"):
        read(MODULES[0])


@pytest.mark.parametrize(
    ("target", "message"),
    [
        ("i8 @tgt(i16 %x) { ret i8 0 }", r"parameter 1 \(%x\) is i8 in @src and i16 in @tgt"),
        ("i8 @tgt() { ret i8 0 }", "number of parameters"),
        ("i1 @tgt(i8 %x) { ret i1 0 }", "the result is i8 in @src and i1"),
        ("i8 @tgt(i8 %x) { call void @g() ret i8 0 }", r"@g is called as void \(\) here"),
    ],
)
def test_the_sides_of_a_pair_must_agree(target, message):
    with pytest.raises(InputError, match=message) as caught:
        pairs(f"define i8 @src(i8 %x) {{ call void @g(i8 %x) ret i8 %x }}\ndefine {target}")
    assert caught.value.place.line == 2


def test_a_fragment_takes_its_free_names_and_returns_its_last_value():
    function = fragment("%s = add i8 %b, %0\nicmp eq i8 %s, %a")
    assert [parameter.name for parameter in function.parameters] == ["%b", "%0", "%a"]
    assert function.type == I1
    compare, ret = function.blocks[0].instructions[1:]
    assert ret.operands == (Local(I1, compare.name),)
    assert compare.name != "%0"


def test_a_fragment_with_parameters_has_no_other_inputs():
    with pytest.raises(InputError, match="%b is never defined"):
        fragment("add i8 %a, %b", parameters=[Parameter(I8, "%a")])


def test_a_fragments_last_value_must_dominate_the_end():
    with pytest.raises(InputError, match="%v is not defined on every path"):
        fragment("br i1 %c, label %a, label %b\na:\n%v = add i8 1, 1\nbr label %b\nb:")


def test_a_property_has_symbols_and_declarations():
    function = fragment("declare i8 @g(i8) nounwind\n%a = add $F nsw i8 %x, $C\n%r = call i8 @g(i8 %a)", symbols=True)
    add, call, _ = function.blocks[0].instructions
    assert (add.flags, add.operands[1]) == (("$F", "nsw"), Symbol(I8, "$C"))
    assert call.call.function_attributes == (Attribute("nounwind"),)
    assert texts(function)[-1] == "ret i8 %r"


@pytest.mark.parametrize("text", ["i7", "<vscale x 2 x bfloat>", "[2 x { i8, <{ fp128 }>, {} }]", "void"])
def test_a_type_reads_back(text):
    assert str(read_type(text)) == text
