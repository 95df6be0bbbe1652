"""Finding pairs: the forms that a text comes in, the rules of pairing, and refusals."""

import html

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from ir.samples import PASTES, find, pairs, syntax, texts
from llvmlite import binding

from speccheck import limits
from speccheck.errors import InputError
from speccheck.ir.find import find_pairs, pair_modules
from speccheck.ir.function import Attribute
from speccheck.ir.reader import read_pair
from speccheck.ir.text import decode

CLEAN = """\
declare <2 x i8> @g(<2 x i8>) nounwind
define <2 x i8> @src(<2 x i8> %x) {
  %r = call <2 x i8> @g(<2 x i8> %x)
  ret <2 x i8> %r
}
define <2 x i8> @tgt(<2 x i8> %x) {
  ret <2 x i8> splat (i8 -1)
}
"""


def each_line(pattern):
    return "".join(pattern.format(line=line, number=number) + "\n" for number, line in enumerate(CLEAN.splitlines(), 1))


def define(name, value=0):
    return f"define i8 @{name}() {{\n  ret i8 {value}\n}}\n"


def values(found):
    return [
        (pair.name, *(int(side.lines[1][1].split()[-1]) for side in (pair.source, pair.target))) for pair in found.pairs
    ]


def meaning(data):
    [pair] = find_pairs("t.ll", data).pairs
    functions = read_pair(pair, syntax())
    return [(each.opcode, each.operands, each.call) for side in functions for each in side.blocks[0].instructions]


FORMS = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace(" ", "\t"),
    "odd spaces": CLEAN.replace(" ", "\xa0").replace("%r", "\u200b%r"),
    "minus sign": CLEAN.replace("-", "\u2212"),
    "mail": "You wrote:\n" + each_line("> > {line}") + "\nI define a fold for @src below.\n",
    "fence": f"Proof:\n```llvm\n{CLEAN.rstrip()}```\nDone.",
    "html": f"<pre><code>{html.escape(CLEAN)}</code></pre>",
    "colours": each_line("\x1b[32m{line}\x1b[0m"),
    "line numbers": each_line("{number:3} | {line}"),
    "cat -n": each_line("{number:6}\t{line}"),
    "added by a diff": "--- /dev/null\n+++ b/t.ll\n@@ -0,0 +1,8 @@\n" + each_line("+{line}"),
    "wrapped": CLEAN.replace(" @src(", "\n@src(").replace("@g(", "@g(\n"),
    "tight": CLEAN.replace("define <", "define<").replace("declare <", "declare<"),
    "brace below": CLEAN.replace(" {", "\n{"),
    "double spaced": CLEAN.replace("\n", "\n\n"),
    "one line": CLEAN.replace("\n", " "),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_as_the_clean_one(form):
    assert meaning(FORMS[form].encode()) == meaning(CLEAN.encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_every_encoding_gives_the_same_text(encoding):
    text = "; café \xd7 2\n" + CLEAN
    assert decode("t.ll", text.encode(encoding)) == text


@example("::::aéé→中", "utf-8")
@given(st.text("aé→≫ß中 :%\n{}", min_size=1, max_size=12), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_a_short_text_is_decoded(text, encoding):
    assert decode("t.yaml", f"says: {text}\n".encode(encoding)) == f"says: {text}\n"


def test_bitcode_is_read_and_bad_bitcode_is_refused():
    data = binding.parse_assembly(CLEAN).as_bitcode()
    assert meaning(data) == meaning(CLEAN.encode())
    with pytest.raises(InputError, match=r"t\.bc: LLVM cannot read this bitcode"):
        find_pairs("t.bc", data[:100])


def test_an_error_has_the_users_line():
    with pytest.raises(InputError, match=r"t\.ll:5:16: %q is never defined"):
        pairs(FORMS["mail"].replace("ret <2 x i8> %r", "ret <2 x i8> %q"))


@pytest.mark.parametrize(
    ("names", "wanted", "skipped"),
    [
        ("tgt_b src_a src_b tgt_a helper", [("src_a", 1, 3), ("src_b", 2, 0)], ["helper"]),
        ("fold_src fold_tgt src2", [("fold_src", 0, 1)], ["src2"]),
        ("f f f", [("f", 0, 1), ("f#2", 0, 2)], []),
        ("src tgt src tgt", [("src", 0, 1), ("src#2", 2, 3)], []),
        ("src src tgt tgt", [("src", 0, 2), ("src#2", 1, 3)], []),
        ("src tgt tgt", [("src", 0, 1), ("src#2", 0, 2)], []),
        ("src tgt src", [("src", 0, 1)], ["src"]),
        ("f => f f => f", [("f", 0, 2), ("f#2", 3, 5)], []),
        ("f => f => f", [("f", 0, 2), ("f#2", 0, 4)], []),
        ("a => b => c", [("a", 0, 2), ("b", 2, 4)], []),
    ],
)
def test_pairing(names, wanted, skipped):
    found = find("".join("=>\n" if name == "=>" else define(name, index) for index, name in enumerate(names.split())))
    assert values(found) == wanted
    assert [each.name for each in found.skipped] == [each.name for each in found.unpaired] == skipped


def test_a_cut_off_function_keeps_its_partner_from_another():
    text = define("src") + "define i8 @tgt() {\n  ...\n}\n" + define("src", 1) + define("tgt", 2) + "define i8 @g() {"
    found = find(text)
    cut, whole = found.pairs
    assert (cut.fault[0][:15], cut.fault[1].line) == ("@tgt is cut off", 4)
    assert (whole.fault, whole.source.lines[1][1], whole.target.lines[1][1]) == (None, "  ret i8 1", "  ret i8 2")
    assert [(each.name, each.line, each.reason) for each in found.skipped] == [("g", 13, "it is cut off")]


@pytest.mark.parametrize("joint", ["\n", "```\n```\n", "; ModuleID = 'b'\n"])
def test_each_pasted_module_has_its_own_groups(joint):
    module = "define void @f() #0 {{\n  ret void\n}}\nattributes #0 = {{ {} }}\n"
    [(source, target)] = pairs(module.format("cold") + joint + module.format("hot"))
    assert (source.attributes, target.attributes) == ((Attribute("cold"),), (Attribute("hot"),))


def test_a_snippet_carries_only_what_it_needs():
    text = "".join(f"declare void @g{n}() #{n}\nattributes #{n} = {{ cold }}\n!{n} = !DIFile()\n" for n in range(50))
    found = find(text + "define void @f() !dbg !1 {\n  call void @g7(), !dbg !2\n  ret void\n}", lone_functions=True)
    assert [text for _, text in found.unpaired[0].context] == ["declare void @g7() #7", "attributes #7 = { cold }"]


def test_a_diff_of_a_body_is_a_pair():
    [(source, target)] = pairs(PASTES[2])
    assert (texts(source)[0], texts(target)[0]) == ("%r = mul i8 %x, 2", "%r = shl i8 %x, 1")


def test_a_diff_of_check_lines_gives_the_new_target_and_a_hunk_cuts_a_function():
    text = " define i8 @f() {\n ; CHECK-LABEL: @f(\n-; CHECK-NEXT: ret i8 1\n+; CHECK-NEXT: ret i8 2\n   ret i8 0\n }\n"
    text += " define i8 @g() {\n@@ -9,2 +9,2 @@ define i8 @h() {\n   ret i8 0\n }\n"
    assert texts(pairs(text)[0][1]) == ["ret i8 2"]
    assert [each.name for each in find(text).skipped] == ["g", "h"]


def test_modules_are_paired_by_name():
    before, after = define("f", 1) + define("g") + define("src", 3), define("src", 4) + define("h") + define("f", 2)
    found = pair_modules("a.ll", before.encode(), "b.ll", after.encode())
    assert values(found) == [("f", 1, 2), ("src", 3, 4)]
    assert [(each.file, each.name) for each in found.skipped] == [("a.ll", "g"), ("b.ll", "h")]


def test_a_chain_is_a_pair_for_each_arrow():
    (one, two), (_, three) = pairs(PASTES[3])
    assert [each.name for each in one.parameters] == [each.name for each in two.parameters] == ["%x", "%y"]
    assert texts(three) == ["ret i8 poison"]


@pytest.mark.parametrize(
    ("text", "targets"),
    [
        ("`add i8 %x, 0` -> `%x`", [["ret i8 %x"]]),
        ("Before:\n```\nsub i8 %x, %x\n```\n\u2192\n```\n0\n```\nThat is all.", [["ret i8 0"]]),
        ("or i8 %x, 0 => %x\n\nand i8 %y, 0 => i8 0", [["ret i8 %x"], ["ret i8 0"]]),
        (
            "%a = add i8 %x, 1\n%r = mul i8 %a, 2\n=>\n%r = shl i8 %a, 1",
            [["%a = add i8 %x, 1", "%r = shl i8 %a, 1", "ret i8 %r"]],
        ),
        (
            "entry:\nbr label %end\n\nend:\n%x = phi half [ %v, %entry ]\n->\n%x = fadd half %v, nan ; as said above",
            [["%x = fadd half %v, nan", "ret half %x"]],
        ),
    ],
)
def test_chains_as_people_write_them(text, targets):
    assert [texts(target) for _, target in pairs(text)] == targets


def test_a_chain_beside_functions_is_named_but_not_read():
    found = find(define("src") + define("tgt") + "add i8 %x, 0\n=>\n%x\n")
    assert (len(found.pairs), [each.line for each in found.skipped]) == (1, [7])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \n", "empty"),
        (bytes(range(256)), "neither text nor bitcode"),
        (define("src").encode() + b"\0" + define("tgt").encode(), "NUL"),
        (define("src").encode() + b"\0 " + define("tgt").encode(), "NUL"),
        (b"See https://example.org/z/abc", "a link"),
        (b"Looks good to me -> merge", "no function"),
        (b"%a = add i8 %x, 1\nret i8 %a", "outside any function"),
        (define("src").encode(), "@src has no @tgt"),
    ],
)
def test_a_file_without_a_pair_is_refused(data, message):
    with pytest.raises(InputError, match=message) as caught:
        find_pairs("t.ll", data)
    assert (caught.value.place.file, caught.value.place.line) == ("t.ll", None)


def test_a_large_file_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 100)
    with pytest.raises(InputError, match="larger than the limit"):
        find(CLEAN)


def test_a_snippet_reaches_globals_and_all_that_they_name():
    used = [
        'target triple = "riscv32"',
        "@table = constant %pair { ptr @count, ptr @callee }, !type !0",
        "%pair = type { ptr, ptr }",
        "@count = global i8 0, comdat",
        "define void @callee() {",
        '!0 = !{!1, !"@unused"}',
        "$count = comdat any",
        "!1 = !{}",
    ]
    text = "\n".join(used).replace("() {", "() {\n  ret void\n}") + "\n@unused = global i8 1\n"
    found = find(text + "define ptr @f() {\n  ret ptr @table ; not @unused\n}", lone_functions=True)
    assert [text for _, text in found.unpaired[1].context] == used
