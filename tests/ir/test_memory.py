"""What is read of pointers, globals, structured attributes and metadata."""

import pytest
from ir.memory_syntax import memory_syntax
from ir.oracle import complaints
from ir.samples import find, read

from speccheck.errors import InputError, UnknownSyntax, Unsupported
from speccheck.ir import vocabulary
from speccheck.ir.function import INDIRECT, Attribute, Bits, Global, Literal, Local, find_attribute
from speccheck.ir.reader import read_pair, read_type
from speccheck.ir.types import ArrayType, IntType

I8, I32 = IntType(8), IntType(32)
PTR = read_type("ptr", memory_syntax())


def function(body="", rest="", own=""):
    return read(f"define void @f(ptr %p, i64 %n) {own} {{\n  {body}\n  ret void\n}}\n{rest}", memory_syntax())


def first(body, rest=""):
    return function(body, rest).blocks[0].instructions[0]


def test_an_access_without_an_alignment_has_the_layouts():
    load, store, alloca, _ = (
        function("load volatile i64, ptr %p\nstore i8 1, ptr null\nalloca i64").blocks[0].instructions
    )
    assert (load.align, load.flags, load.operands) == (4, ("volatile",), (Local(PTR, "%p"),))
    assert (store.align, store.operands) == (1, (Bits(I8, 1), Literal(PTR, "null")))
    assert (alloca.align, alloca.element_type, alloca.operands, alloca.type) == (8, IntType(64), (Bits(I32, 1),), PTR)


def test_a_type_in_memory_may_have_more_lanes_than_a_value():
    assert first("alloca [1000000000000 x i8], i64 %n").element_type == ArrayType(10**12, I8)


def test_an_address_is_a_vector_if_any_operand_is():
    address = first("getelementptr nuw { i8, i8 }, ptr %p, i64 %n, <2 x i32> splat (i32 1)")
    assert (str(address.type), address.flags, address.operands[2]) == ("<2 x ptr>", ("nuw",), Bits(I32, 1))


@pytest.mark.parametrize(
    "written", ["i8*", "%node**", "void (i8*, ...)*", "{ %node, x86_fp80 }*", "[2 x i8] addrspace(0)*"]
)
def test_an_old_pointer_is_ptr_whatever_it_points_to(written):
    assert first(f"load {written}, {written}* %p", "%node = type { %node* }").type == PTR


def test_a_declared_type_has_its_own_literals():
    assert first("store b8 -1, ptr %p").operands[0].word == "255"
    with pytest.raises(UnknownSyntax):
        read("define void @f(q8 %x) {\n ret void\n}")


GLOBALS = """
@table = internal unnamed_addr constant [2 x ptr] [ptr @weak, ptr @h]
@weak = weak global [5 x i32] zeroinitializer
@late = thread_local externally_initialized global [5 x i32] zeroinitializer
@maybe = extern_weak global %hidden, align 2
@unused = global x86_fp80 undef
%hidden = type opaque
declare void @h()
"""


def test_a_function_has_the_globals_that_it_reaches():
    found = function("store ptr @table, ptr @late\nload i8, ptr @maybe", GLOBALS).globals
    assert set(found) == {"@table", "@weak", "@late", "@maybe", "@h"}
    table, weak, late, maybe = (found[name] for name in ("@table", "@weak", "@late", "@maybe"))
    assert (table.constant, table.unnamed_addr, table.exact_size, table.align) == (True, True, True, 8)
    assert table.initializer.elements == (Global(PTR, "@weak"), Global(PTR, "@h"))
    assert (weak.initializer, weak.exact_size, weak.align, weak.may_be_null) == (None, False, 4, False)
    assert (late.initializer, late.exact_size, late.align, late.thread_local) == (None, True, 16, True)
    assert (maybe.may_be_null, maybe.align, found["@h"].value_type) == (True, 2, None)


def test_calls_through_pointers_and_with_more_arguments():
    call = first("tail call cc 8 void (i8, ...) %p(i8 1, i64 noundef %n)").call
    assert (call.callee, call.pointer, call.fixed_arguments) == (INDIRECT, Local(PTR, "%p"), 1)
    assert (call.convention, call.callee_convention, call.tail) == ("fastcc", None, True)
    assert call.argument_attributes == ((), (Attribute("noundef"),))


def test_metadata_strings_are_not_operands():
    found = first('call i8 @llvm.rounded.i8(metadata !"up", i8 1)', "declare i8 @llvm.rounded.i8(metadata, i8)")
    assert (found.operands, found.call.strings) == ((Bits(I8, 1),), ("up",))


def test_an_old_lifetime_marker_loses_its_size():
    assert first("call void @llvm.lifetime.start.p0i8(i64 4, i8* %p)").operands == (Local(PTR, "%p"),)


def test_a_bundle_keeps_the_arguments_of_its_attribute():
    call = first('call void @llvm.assume(i1 true) [ "ignore"(i8 undef), "align"(ptr %p, i32 8, i32 1) ]').call
    assert call.bundles == (("align", (Local(PTR, "%p"), Bits(I32, 8), Bits(I32, 1))),)


@pytest.mark.parametrize(
    ("site", "declared", "wanted"),
    [
        ("align 8", "", Attribute("align", (8,))),
        ("initializes((-4, 0), (8, 12))", "", Attribute("initializes", (-4, 0, 8, 12))),
        ("", "byval(i8)", Attribute("byval", type=I8)),
        ("dead_on_return(4)", "", Attribute("dead_on_return", (4,))),
        ("nocapture", "captures(address)", Attribute("captures", parts=(("other", "none"), ("ret", "none")))),
        (
            "captures(address, ret: provenance)",
            "captures(address_is_null, read_provenance)",
            Attribute("captures", parts=(("other", "address_is_null"), ("ret", "read_provenance"))),
        ),
    ],
)
def test_the_arguments_of_attributes(site, declared, wanted):
    assert first(f"call void @g(ptr {site} %p)", f"declare void @g(ptr {declared})").call.argument_attributes == (
        (wanted,),
    )


@pytest.mark.parametrize(
    ("written", "modes"),
    [
        ("denormal_fpenv(dynamic, float: preservesign|ieee)", "dynamic dynamic preservesign ieee"),
        ("denormal_fpenv(float: positivezero)", "ieee ieee positivezero positivezero"),
        ('"denormal-fp-math"="preserve-sign,ieee"', "preservesign ieee preservesign ieee"),
        ('"denormal-fp-math-f32"="dynamic" "denormal-fp-math"="ieee"', "ieee ieee dynamic dynamic"),
        ('"denormal-fp-math"="ieee,ieee"', None),
    ],
)
def test_denormal_modes_have_one_spelling(written, modes):
    found = find_attribute(function(own=written).attributes, "denormal_fpenv")
    assert (found and " ".join(mode for _, mode in found.parts)) == modes


def test_a_loads_metadata_becomes_attributes_or_canonical_text():
    rest = '!3 = !{!4, i64 0}\n!4 = !{!"int"}\n!7 = distinct !{!7}\n!8 = distinct !{!8}'
    load = first("load ptr, ptr %p, !tbaa !3, !align !{i64 4}, !nontemporal !{i32 1}, !noalias !{!8, !7, !8}", rest)
    assert load.attributes == (Attribute("align", (4,), from_metadata=True),)
    one, two = (f"distinct {number} !{{distinct {number}}}" for number in (0, 1))
    assert load.metadata == (("noalias", f"!{{{one}, {two}, {one}}}"), ("tbaa", '!{!{!"int"}, i64 0}'))


def test_the_sides_of_one_module_number_distinct_nodes_alike():
    loads = [f"load i8, ptr %p, !alias.scope !{{!{number}}}\n" for number in (0, 1)]
    text = f"define void @src(ptr %p) {{\n{loads[0]}{loads[1]}ret void\n}}\n"
    text += f"define void @tgt(ptr %p) {{\n{loads[1]}ret void\n}}\n!0 = distinct !{{}}\n!1 = distinct !{{}}"
    source, target = (side.blocks[0].instructions for side in read_pair(find(text).pairs[0], memory_syntax()))
    assert source[0].metadata != source[1].metadata == target[0].metadata


def test_nodes_that_share_their_parts_stay_short():
    rest = "".join(f"!{level} = !{{!{level + 1}, !{level + 1}}}\n" for level in range(30)) + "!30 = !{}"
    assert len(first("load i8, ptr %p, !mine !0", rest).metadata[0][1]) < 10_000


def test_a_use_list_order_means_nothing():
    assert (
        len(read("define i8 @f(i8 %x) {\n %y = add i8 %x, %x\n ret i8 %y\n uselistorder i8 %x, { 1, 0 }\n}").blocks)
        == 1
    )


@pytest.mark.parametrize(
    ("body", "kind", "message"),
    [
        ("load atomic i8, ptr %p unordered, align 1", Unsupported, "load atomic"),
        ("load i8, ptr getelementptr inrange(0, 1) (i8, ptr @g, i8 1)", Unsupported, "inrange"),
        ("load i8, ptr @alias", Unsupported, "the alias @alias"),
        ("call void @alias()", Unsupported, "an alias"),
        ("load i8, ptr @missing", Unsupported, "does not declare"),
        ("getelementptr %missing, ptr %p, i8 1", Unsupported, "does not define"),
        ("call void @h(ptr swifterror %p)", Unsupported, "swifterror"),
        ("call void @llvm.assume.i1(i1 true)", Unsupported, "takes no suffix"),
        ("load i8, ptr addrspace(1) @g", InputError, "@g is ptr, but is used as ptr addrspace(1)"),
        ("load i8, i64 %n", InputError, "needs a pointer"),
        ("alloca i8, align 3", InputError, "power of two"),
        ("alloca i8, ptr %p", InputError, "must be an integer"),
        ("getelementptr { i8 }, ptr %p, i64 0, i64 0", InputError, "constant i32"),
        ("getelementptr [1 x i8], ptr %p, <2 x i8> undef, <3 x i8> undef", InputError, "number of lanes"),
        ("call ptr @h(), !nonnull !{}", InputError, "cannot carry"),
        ("call void @h() noundef", InputError, "not an attribute of a function"),
        ('call i8 @llvm.rounded.i8(i8 1, metadata !"dwon")', UnknownSyntax, "did you mean `down`"),
    ],
)
def test_a_fault_is_named(body, kind, message):
    with pytest.raises((InputError, Unsupported)) as caught:
        first(body, "@g = global i8 0\n@alias = alias i8, ptr @g")
    assert (type(caught.value), message in str(caught.value)) == (kind, True), str(caught.value)


def test_the_vocabulary_places_each_attribute_as_llvm_does():
    """Those that need an argument, a partner or a later LLVM are left out. So is one that its verifier overlooks."""
    special = """align alignstack byref byval captures dereferenceable dereferenceable_or_null elementtype
        immarg inalloca initializes nofpclass nofreeobj noread nowrite preallocated range returned sret
        writeonly"""
    names = sorted(vocabulary.VALUE_ATTRIBUTES.keys() - special.split())
    headers = [f"void @f({type_} {name} %x)" for name in names for type_ in ("i8", "ptr", "float", "<2 x ptr>")]
    headers += [f"{name} {type_} @f()" for name in names for type_ in ("i8", "ptr")]
    modules = [f"define {header} {{\n  unreachable\n}}" for header in headers]
    wrong = []
    for module, complaint in zip(modules, complaints(modules), strict=True):
        try:
            read(module, memory_syntax())
            is_error = False
        except (InputError, Unsupported) as error:
            is_error = isinstance(error, InputError)
        if is_error != bool(complaint):
            wrong.append((module, complaint))
    assert wrong == []
