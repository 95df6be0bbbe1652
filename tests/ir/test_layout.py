"""The data layout, and the layouts of triples, against LLVM's."""

import itertools
import json
import subprocess
import sys
from random import Random

import pytest
from ir.memory_syntax import memory_syntax
from ir.oracle import complaints
from ir.samples import read
from llvmlite import binding

from speccheck.errors import InputError
from speccheck.ir.layout import DEFAULT_LAYOUT, parse_layout
from speccheck.ir.reader import read_type
from speccheck.ir.types import StructType
from speccheck.ir.vocabulary import layout_of_triple

PARTS = """E p:32:32 p:64:32:64:32 p:24:32 p1:16:16 p2:128:64:128:48 i1:16 i16:32 i32:16:64 i64:64 i24:8 i128:128 f16:32
    f64:32:64 f128:64 v16:32 v64:32 v96:32 v128:64:128 a:0:32 a:32 a0:64:128 n8:16 S128 m:e ni:1"""
SCALARS = ["i1", "i7", "i8", "i16", "i24", "i33", "i64", "i65", "i200", "half", "bfloat", "float", "double", "fp128"]
POINTERS = ["ptr", "ptr addrspace(1)", "ptr addrspace(2)", "ptr addrspace(7)"]


def random_type(random, depth=3):
    roll, scalar = random.random() * (depth > 0), random.choice(SCALARS + POINTERS)
    if roll < 0.4:
        return random.choice([scalar, f"<{random.randint(1, 5)} x {scalar}>"])
    if roll < 0.55:
        return f"[{random.randint(0, 3)} x {random_type(random, depth - 1)}]"
    body = "{" + ", ".join(random_type(random, depth - 1) for _ in range(random.randint(0, 4))) + "}"
    return f"<{body}>" if roll < 0.7 else body


def test_sizes_alignments_and_offsets_are_llvms():
    random, structs = Random(1), 0
    for _ in range(600):
        text, written = "-".join(random.sample(PARTS.split(), random.randint(0, 6))), random_type(random)
        module = f'target datalayout = "{text}"\ndefine void @f({written} %x) {{\n alloca {written}\n ret void\n}}'
        function, parsed = read(module, memory_syntax()), binding.parse_assembly(module, binding.create_context())
        layout, type_ = function.layout, function.parameters[0].type
        data, theirs = binding.create_target_data(text), next(parsed.get_function("f").arguments).type
        assert layout.allocation_size(type_) == data.get_abi_size(theirs), module
        assert layout.alignment(type_) == data.get_abi_alignment(theirs), module
        assert f", align {layout.preferred_alignment(type_)}\n" in str(parsed), module
        if isinstance(type_, StructType):
            structs += 1
            offsets = tuple(data.get_element_offset(theirs, index) for index in range(len(type_.fields)))
            assert layout.field_offsets(type_) == offsets, module
    assert structs > 200


@pytest.mark.parametrize(
    ("type_", "bits", "stored", "allocated"),
    [
        ("i17", 17, 3, 4),
        ("<3 x i1>", 3, 1, 1),
        ("<vscale x 3 x i8>", 96, 12, 16),
        ("<vscale x 2 x i1>", 8, 4, 4),
        ("{ <vscale x 1 x i8>, <vscale x 1 x i32> }", 256, 32, 32),
    ],
)
def test_three_sizes_at_a_vscale_of_four(type_, bits, stored, allocated):
    sizes = DEFAULT_LAYOUT.size_in_bits, DEFAULT_LAYOUT.store_size, DEFAULT_LAYOUT.allocation_size
    assert [size(read_type(type_), 4) for size in sizes] == [bits, stored, allocated]


def test_pointers_by_address_space():
    layout = parse_layout("ni:3-p:32:32-p1:128:128:128:64-pu2:64:64-po4:32:32-A5-G1-P2")
    found = [(each.width, each.index_width, each.non_integral) for each in map(layout.pointer, (0, 1, 2, 3, 9))]
    assert found == [(32, 32, False), (128, 64, False), (64, 64, True), (32, 32, True), (32, 32, False)]
    assert [layout.pointer(space).null_is_zero for space in (0, 4)] == [True, False]
    assert (layout.alloca_space, layout.globals_space, layout.program_space) == (5, 1, 2)


def test_a_layout_is_refused_when_llvm_refuses_it():
    texts = """e- x Ee i8:16 i32 i32:24 i32:64:32 i0:8 i32:8:8:8 f32:0 v64:32:48 a:0:0 a:8 a8:8 a0:0:64 p:0:8
        p:32 p:32:0 p:32:32:32:64 p:32:32:32:0 p1:32:32:32:16 pu:64:64 pe1:64:64 ni:0 ni ni:1:2 Fi8 Fx8 Fi12 A
        A1 m:q m:e n8:16 S128 s0:64:64 S12 n0 A16777216 i16777216:8 p16777216:8:8 S0""".split()  # noqa: SIM905
    for text, complaint in zip(texts, complaints([f'target datalayout = "{each}"' for each in texts]), strict=True):
        if complaint:
            with pytest.raises(InputError):
                parse_layout(text)
        else:
            parse_layout(text)


ARCHITECTURES = """x86_64 amd64 i386 i686 aarch64 arm64 arm64e aarch64_be arm armv6 armv7 armv7a armv8a
    thumbv7m thumbv7em thumbv8m.main thumbv8.1m.main armeb thumbebv7 powerpc ppc powerpc64 ppc64le powerpc64le
    s390x riscv32 riscv64 loongarch64 wasm32 wasm64 mips mipsel mips64 mips64el sparc sparcv9 sparc64 nvptx
    nvptx64 amdgcn"""
SYSTEMS = """- -- -unknown -unknown-unknown -linux -linux-gnu --linux-gnu -unknown-linux-gnu -pc-linux-gnu
    -unknown-linux-musl -linux-android -unknown-freebsd13 -none-eabi -arm-none-eabi -unknown-linux-gnueabihf
    -none-elf -apple-darwin10 -apple-macosx10.15.0 -apple-ios -pc-windows-msvc -pc-win32 -w64-windows-gnu
    -linux-gnux32 -linux-gnu_ilp32 -linux-gnuabin32 -linux-gnuabi64 -ibm-linux -ibm-aix -pc-elfiamcu
    -unknown-wasi -amd-amdhsa -nvidia-cuda"""
ASK_LLVM = """
import json, sys
from llvmlite import binding
binding.initialize_all_targets()
for triple in json.load(sys.stdin):
    print(binding.Target.from_triple(triple).create_target_machine(codemodel="default").target_data, flush=True)
"""


def test_a_triple_has_the_layout_that_llvm_gives_it():
    triples = map("".join, itertools.product(ARCHITECTURES.split(), ["", *SYSTEMS.split()]))
    # LLVM aborts on an object format that an architecture lacks.
    formats = ("apple", "win", "aix")
    likely = [
        each
        for each in triples
        if each.startswith(("x86", "i", "aarch64-", "arm64")) or not any(map(each.count, formats))
    ]
    known = [each for each in likely if layout_of_triple(each) is not None and "aix" not in each]
    command = [sys.executable, "-P", "-c", ASK_LLVM]
    child = subprocess.run(command, input=json.dumps(known), capture_output=True, text=True, check=False)
    assert child.returncode == 0, (known[child.stdout.count("\n")], child.stderr)
    # These two only repeat the default.
    layouts = child.stdout.replace("-v256:256:256-v512:512:512", "")
    pairs = zip(known, layouts.splitlines(), strict=True)
    assert [triple for triple, theirs in pairs if parse_layout(layout_of_triple(triple)) != parse_layout(theirs)] == []
    assert len(known) > 500


@pytest.mark.parametrize(
    ("lines", "big_endian"),
    [
        ("", False),
        ('target triple = "s390x-unknown-linux-gnu"', True),
        ('target triple = "s390x"\ntarget datalayout = ""', True),
        ('target triple = "s390x"\ntarget datalayout = "e"', False),
        ('target triple = "m68k-unknown-linux-gnu"', None),
    ],
)
def test_a_triple_decides_only_where_there_is_no_layout(lines, big_endian):
    assert read(lines + "\ndefine void @f() {\n ret void\n}").layout.big_endian is big_endian
