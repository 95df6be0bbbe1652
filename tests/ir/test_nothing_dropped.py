"""No line of a function, a fragment or a module is lost or changed on its way to the reader."""

from random import Random

import pytest
from ir.samples import find, pairs, texts
from ir.test_find import define, values
from llvmlite import binding

from speccheck.errors import InputError
from speccheck.ir.entities import entity_name
from speccheck.ir.find import find_pairs
from speccheck.ir.standalone import standalone

MODULE = """\
target datalayout = "E" ; not `e`
target triple = "sparc"
%two = type <{ i8 , i16 }>
$kept = comdat any
@first = internal constant %two <{ i8 1 , i16 2 }> , align 4
@kept = global ptr @first , comdat , section "Data"
@far = external global i8
declare noundef i8 @g ( ptr , ptr ) nounwind memory ( read ) #1 "key" = "value"
attributes #1 = { willreturn }
!0 = !{ i8 0 , i8 9 }
define i8 @f ( ) #0 { %r = call i8 @g ( ptr @kept , ptr @far ) , !range !0 ret i8 %r }
attributes #0 = { cold }
attributes #0 = { nounwind }
"""


def printed(text):
    return str(binding.parse_assembly(text, binding.create_context()))


@pytest.mark.parametrize("seed", range(40))
def test_entities_are_found_whatever_the_line_ends(seed):
    random, rate = Random(seed), (seed / 39) ** 2
    words = MODULE.replace("; not `e`", "").split()
    gaps = ["\n", "\n\n", " ; a comment: @x = 1\n"]
    text = "".join(word + (random.choice(gaps) if random.random() < rate else " ") for word in words)
    [function] = find(text, lone_functions=True).unpaired
    assert sorted(printed(standalone(function)).splitlines()) == sorted(printed(MODULE).splitlines())


@pytest.mark.parametrize("name", ["a&lt;b", "a\u00d7b", "a\u2212b", "<span>a</span>", "f(x)(y)", "/* a */", "a\xa0b"])
def test_nothing_in_quotes_is_rewritten(name):
    body = f'() {{\n  call void @"{name}"()\n  ret void\n}}\n'
    [(source, _)] = pairs(f"define void @src{body}define void @tgt{body}")
    assert source.blocks[0].instructions[0].text == f'call void @"{name}"()'


def test_a_lookalike_does_not_make_one_name_of_two():
    with pytest.raises(InputError, match="00D7"):
        pairs("%axb = add i8 %x, 1\n%r = mul i8 %a\u00d7b, 2\n=>\n%x")


@pytest.mark.parametrize("encoding", ["shift_jis", "gbk", "cp1251", "euc_kr"])
def test_a_comment_may_be_in_any_encoding(encoding):
    data = ("; \u0416\u0430\u0440\n" + define("src", 1) + define("tgt", 2)).encode(encoding)
    assert values(find_pairs("t.ll", data)) == [("src", 1, 2)]


def test_a_line_that_lost_its_quote_mark_is_read():
    quoted = "".join(f"> {line}\n" for line in (define("src") + define("tgt")).splitlines())
    head, _, tail = quoted.rpartition(">   ret")
    assert texts(pairs(f"{head}%q = sdiv i8 1, 0\n>   ret{tail}")[0][1]) == ["%q = sdiv i8 1, 0", "ret i8 0"]
    with pytest.raises(InputError) as caught:
        pairs(f"{head}Why is that?\n>   ret{tail}")
    assert caught.value.place.line == 5


def test_a_glob_in_prose_opens_no_comment():
    text = define("src1") + define("tgt1") + "See $(DIR)/*.c\n" + define("src2") + define("tgt2") + "or lib/**/x.c\n"
    assert [pair.name for pair in find(text).pairs] == ["src1", "src2"]


SOURCE, TARGET = "%r = udiv i8 %x, 4\n", "%r = lshr i8 %x, 2\n"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"{SOURCE}=>\n{TARGET}q = lshr exact i8 %x, 2\n", 4),
        (f"a = udiv i8 1, 0\n{SOURCE}=>\n{TARGET}", 1),
        (f"```llvm %a = udiv i8 1\n{SOURCE}=>\n{TARGET}```\n", 1),
        (f"{SOURCE}=>\n{TARGET}unless it is odd\n", 4),
        (f"{SOURCE}=>\n{TARGET.strip()} (exact)\n", 3),
        (f"{SOURCE.strip()} (when x is small)\n=>\n{TARGET}", 1),
        (f"{SOURCE}=>\n{TARGET}Pre: %x > 0\n", 4),
        (f"{SOURCE}=>\n{TARGET}\nPrecondition: %x > 0\n", 5),
        (f"Pre: %x > 0\n\nThen this holds.\n\n{SOURCE}=>\n{TARGET}", 1),
        (f"{SOURCE}=>\n\nSomething shorter.\n", 2),
        (f"{SOURCE}=>\n{TARGET}%s = add i8 %r, 1\n", 4),
    ],
)
def test_a_line_that_touches_a_fragment_is_ir_or_an_error(text, line):
    with pytest.raises(InputError) as caught:
        pairs(text)
    assert caught.value.place.line == line


def test_a_bad_fragment_loses_no_other():
    bad, good = find(f"{SOURCE}...\n=>\n{TARGET}\nAnd:\n\n{SOURCE}=>\n{TARGET}").pairs
    assert (bad.fault[1].line, good.fault) == (2, None)


def test_the_result_of_a_target_is_the_value_that_has_the_name_of_the_sources():
    [(_, target)] = pairs(f"{SOURCE}=>\n{TARGET}%other = add i8 %x, 1\n")
    assert texts(target)[-1] == "ret i8 %r"


def test_a_condition_above_two_functions_stops_a_refutation():
    [pair] = find("Pre: %x is even\n" + define("src") + define("tgt")).pairs
    assert (pair.proof_doubt, pair.refutation_doubt) == ("", "the condition on line 1")


@pytest.mark.parametrize(
    ("first", "second", "linkage", "paired"),
    [
        ('source_filename = "x.c"', 'source_filename = "y.c"', "", False),
        ("", "", "internal ", False),
        ('source_filename = "x.c"', 'source_filename = "x.c"', "internal ", True),
        ("", "", "", True),
    ],
)
def test_two_translation_units_have_their_own_functions(first, second, linkage, paired):
    function = define("f").replace("define ", f"define {linkage}")
    text = f"; ModuleID = 'x'\n{first}\n{function}; ModuleID = 'y'\n{second}\n{function}"
    assert bool(find(text, lone_functions=True).pairs) == paired


def dumped(*steps):
    return "".join(f"; *** IR Dump {banner} ***\n" + (define("f", value) if value else "") for banner, value in steps)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (dumped(("At Start", 1), ("After A on f", 2), ("After B on f", 2), ("After C on f", 3)), ["A12", "C23"]),
        (dumped(("Before A on f", 1), ("After A on f", 2), ("Before A on f", 3), ("After A on f", 3)), ["A12", "f23"]),
        (dumped(("At Start", 1), ("After OnCalls on (f)", 2)), ["OnCalls12"]),
        (dumped(("Before A on f", 1), ("Before B on f", 2), ("Before C on f", 3)), ["A12", "B23"]),
        (dumped(("At Start", 1), ("After Tidy up (tidy)", 2), ("At Start", 5), ("After B on f", 6)), ["tidy12", "B56"]),
        (
            dumped(("At Start", 1), ("After L on loop", 0)) + "; Preheader:\n" + dumped(("After B on f", 2)),
            ["L..B12"],
        ),
    ],
)
def test_each_pass_is_paired_with_its_own_input(text, wanted):
    assert [f"{name.removeprefix('f:')}{before}{after}" for name, before, after in values(find(text))] == wanted


def test_a_dumped_function_has_the_attributes_of_its_comment():
    whole = "; ModuleID = 'm'\n" + define("f", 1).replace("{", "#0 {") + 'attributes #0 = { cold "cpu"="a" }\n'
    later = "*** IR Dump After A on f ***\n; Function Attrs: nounwind\n" + define("f", 2).replace("{", "#4 {")
    [pair] = find("*** IR Dump At Start ***\n" + whole + later).pairs
    assert pair.target.lines[0][1] == 'define i8 @f() nounwind "cpu"="a" {'


def test_dumps_have_the_layout_of_the_output_that_follows_them():
    def one_run(order, value):
        output = f'; ModuleID = "m"\ntarget datalayout = "{order}"\n' + define("f", value + 1)
        return dumped(("Before A on f", value), ("After A on f", value + 1)) + output

    assert [target.layout.big_endian for _, target in pairs(one_run("E", 1) + one_run("e", 5))] == [True, False]


def test_the_optimiser_is_told_the_layout_that_a_triple_stands_for():
    [function] = find('target triple = "s390x-ibm-linux"\n' + define("f"), lone_functions=True).unpaired
    assert 'target datalayout = "E' in standalone(function)


@pytest.mark.parametrize(
    ("text", "is_doubted"),
    [
        (define("src") + define("tgt"), False),
        (define("f") + define("f"), True),
        (dumped(("At Start", 1), ("After A on f", 2)), False),
        (dumped(("Before A on f", 1), ("After A on f", 2)), False),
        (dumped(("After A on f", 1), ("After A on f", 2)), True),
        (dumped(("At Start", 1), ("After A on [module]", 2)), True),
    ],
)
def test_a_local_function_may_have_been_fitted_to_its_callers(text, is_doubted):
    assert not find(text).pairs[0].refutation_doubt
    assert ("callers" in find(text.replace("define", "define internal")).pairs[0].refutation_doubt) == is_doubted


HUNK = " define i8 @f() {\n-  ret i8 1\n+  ret i8 2\n }\n"
LOG = "define i1 @f(double %x) {{\n#0:\n  %r = fcmp oeq double %x, {}\n  ret i1 %r\n}}\n"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (define("src") + define("tgt"), True),
        ("@@ -1,3 +1,3 @@\n" + HUNK, True),
        ("@@ -7,3 +7,3 @@\n" + HUNK, False),
        ("@@ -1,2 +1,2 @@\n ; A note\n@@ -7,3 +7,3 @@\n" + HUNK, False),
        (dumped(("Before A on f", 1), ("After A on f", 2)), False),
        (LOG.format("1.0") + "=>\n" + LOG.format("1.0"), False),
    ],
)
def test_an_excerpt_does_not_show_its_header(text, shown):
    [pair] = find(text).pairs
    assert (pair.source.header_shown, pair.target.header_shown) == (shown, shown)


@pytest.mark.parametrize(
    ("constant", "said", "doubts"),
    [
        ("0.000001", "", (True, True)),
        ("0.000001", "Transformation seems to be correct!", (False, True)),
        ("0.000001", "Transformation doesn't verify!", (True, False)),
        ("0.000001", "Transformation doesn't verify! (not unsound)", (True, True)),
        ("0.000001", "Transformation doesn't verify!\nERROR: Timeout", (True, True)),
        ("90000000000.500000", "", (False, False)),
        ("1.000000e-06", "", (False, False)),
    ],
)
def test_a_rounded_constant_leaves_only_the_logs_own_verdict(constant, said, doubts):
    [pair] = find(LOG.format(constant) + "=>\n" + LOG.format(constant) + said).pairs
    assert (bool(pair.proof_doubt), bool(pair.refutation_doubt)) == doubts


def lit(checks, *, run="", module="", header="i8 @f(i8 %x)"):
    lines = "".join(f"; {line.strip()}\n" for line in checks.split("|"))
    return f"; RUN: opt -S {run} | FileCheck %s\n{module}\ndefine {header} {{\n{lines}  ret i8 %x\n}}\n"


def checked(*arguments, **options):
    [pair] = find(lit(*arguments, **options)).pairs
    return pair


RETURN = "| CHECK-NEXT: ret i8 %x"


@pytest.mark.parametrize(
    ("checks", "header"),
    [
        ("CHECK-LABEL: define range(i8 0, 2) i8 @f(", "define range(i8 0, 2) i8 @f(i8 %x) {"),
        ("CHECK: Function Attrs: noreturn| CHECK-LABEL: @f(", "define i8 @f(i8 %x) noreturn {"),
        ("CHECK: ; Function Attrs: cold| CHECK-NEXT: define i8 @f(i8 %x) #3 {", "define i8 @f(i8 %x) cold {"),
        ("CHECK: define i8 @f(i8 %x) #3| CHECK: attributes #3 = { hot }", "define i8 @f(i8 %x) hot {"),
        ("CHECK-LABEL: define {{.*}} @f(i8 noundef %x)", "define i8 @f(i8 noundef %x) {"),
        ("CHECK-LABEL: i8 @f(i8", "define i8 @f(i8 %x) {"),
    ],
)
def test_check_lines_keep_what_they_show_of_the_header(checks, header):
    assert " ".join(checked(checks + RETURN).target.lines[0][1].split()) == header


@pytest.mark.parametrize("start", ["define {{.*}}noundef i8 @f(", "@f(i8 noundef", "@f(i8 %x) {{.*}} noreturn"])
def test_a_part_of_a_header_that_shows_something_new_is_no_target(start):
    [skipped] = find(lit(f"CHECK-LABEL: {start}{RETURN}"), lone_functions=True).skipped
    assert "is new in it" in skipped.reason


def test_a_group_that_is_gained_but_not_shown_stops_a_proof():
    assert "the target gains" in checked("CHECK: define i8 @f(i8 %x) #[[ATTR0:[0-9]+]] {" + RETURN).proof_doubt


@pytest.mark.parametrize("line", ["arm-v7-NEXT:", "and then CHECK-NEXT:", "CHECK-NEXT{LITERAL}:"])
def test_every_directive_of_a_run_is_read(line):
    text = lit(f"CHECK-LABEL: @f(| {line} call void @g()| COM: CHECK-NEXT: unreachable{RETURN}")
    [(_, target)] = pairs(text.replace("%s", "%s -check-prefixes CHECK,arm-v7"))
    assert texts(target) == ["call void @g()", "ret i8 %x"]


def test_a_run_passes_on_its_triple_and_layout():
    pair = checked("CHECK-LABEL: @f(" + RETURN, run="-mtriple m68k --data-layout='e'", module='target triple = "x"')
    wanted = ['target datalayout = "e"', 'target triple = "m68k"']
    assert [[text for _, text in side.context] for side in (pair.source, pair.target)] == [wanted, wanted]


def test_a_run_that_edits_its_input_shows_no_header():
    pair = checked("CHECK-LABEL: @f(" + RETURN, run="| sed s/e/E/ | opt", module='target datalayout = "e"')
    assert (pair.source.context, pair.source.header_shown) == ((), False)


def test_the_target_has_the_globals_types_and_metadata_of_the_check_lines():
    module = """\
%struct.s = type { i8 }
@the.count = global i8 1
@same = global i8 2
; CHECK: @[[THE_COUNT:[a-zA-Z0-9_$"\\\\.-]+]] = constant i8 1
!0 = !{i8 0, i8 1}
; CHECK: [[META0]] = !{[[META1:![0-9]+]], !"[[x]]"}
; CHECK: [[META1]] = distinct !{[[META1]]}"""
    checks = """CHECK-LABEL: @f(| CHECK-NEXT: store [[STRUCT_S:%.*]] zeroinitializer, ptr @same, align 1
        | CHECK-NEXT: [[R:%.*]] = load i8, ptr @[[THE_COUNT]], !noalias [[META0:![0-9]+]]| CHECK-NEXT: ret i8 [[R]]"""
    target = checked(checks, module=module).target
    assert [text.strip() for _, text in target.lines[1:3]] == [
        "store %struct.s zeroinitializer, ptr @same, align 1",
        "%r = load i8, ptr @the.count, !noalias !1",
    ]
    assert {entity_name(text): text.partition(" = ")[2] for _, text in target.context} == {
        "%struct.s": "type { i8 }",
        "@same": "global i8 2",
        "@the.count": "constant i8 1",
        "!1": '!{!2, !"[[x]]"}',
        "!2": "distinct !{!2}",
    }


def test_a_gap_may_hide_no_store():
    text = lit("CHECK-LABEL: @f(| CHECK: ret i8 %x").replace("  ret i8 %x", "  store i8 0, ptr null\n  ret i8 %x")
    assert "`store` may be missing" in find(text, lone_functions=True).skipped[0].reason


def test_a_results_attribute_is_not_taken_from_among_the_functions():
    with pytest.raises(InputError, match="`noundef` is not an attribute of a function"):
        pairs(define("src").replace(" {", " noundef {") + define("tgt"))
