import json
import os
import sys
from dataclasses import replace

import pytest

import speccheck
from speccheck.api import folds
from speccheck.checks.impact import generated, optimise
from speccheck.checks.impact.starter import starter_functions
from speccheck.checks.verify import VerifyJob
from speccheck.cli.main import run
from speccheck.ir.reader import read_function
from speccheck.model.catalogue.column import baseline_model, resolve_column
from speccheck.solve.settings import Settings

ARMS = "select-flags-on-arms"
FLOATS = "i1 %c, half %a, half %b"
PHI = """entry:
  br i1 %c, label %then, label %else
then:
  br label %join
else:
  br label %join
join:
  %r = phi nnan half [ %a, %then ], [ %b, %else ]
  ret half %r"""


def function(name, body, parameters=FLOATS, result="half"):
    return f"define {result} @{name}({parameters}) {{\n{body}\n}}\n"


def pair(source, target, *signature):
    return function("src", source, *signature) + function("tgt", target, *signature)


def select(flags):
    return f"  %r = select {flags} i1 %c, half %a, half %b\n  ret half %r"


BROKEN = pair(PHI, select("nnan"))
LOOKS_AT_A = """  %u = fcmp uno half %a, 0.0
  %s = select i1 %c, half %a, half %b
  %r = select i1 %u, half poison, half %s
  ret half %r"""
REPAIRED = pair(select("nnan"), LOOKS_AT_A, "i1 %c, half noundef %a, half %b")
NO_SELECT = pair("  %r = fneg nnan half %a\n  ret half %r", "  %r = fneg half %a\n  ret half %r")
SAME_QUERY = pair(select(""), "  ret half %a")
CHECKS = """; CHECK-LABEL: @checked(
; CHECK-NEXT: [[R:%.*]] = select nnan i1 [[C:%.*]], half [[A:%.*]], half [[B:%.*]]
; CHECK-NEXT: ret half [[R]]
"""
UNMODELLED = pair(*["  %r = va_arg ptr %p, half\n  ret half %r"] * 2, "ptr %p")


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(**texts):
        names = [f"{name}.{'yaml' if text.startswith('wording') else 'll'}" for name, text in texts.items()]
        for name, text in zip(names, texts.values(), strict=True):
            (tmp_path / name).write_text(text)
        return names

    return write


def counts(found):
    return {kind: number for kind, number in found.counts.items() if number}


def test_each_outcome_is_counted_apart(files, capsys):
    paths = files(broken=BROKEN, repaired=REPAIRED, other=NO_SELECT, same=SAME_QUERY, unmodelled=UNMODELLED)
    assert run(["impact", ARMS, *paths, "--format", "json"]) == 1
    document = json.loads(capsys.readouterr().out)
    assert document["broken"] == [{"file": "broken.ll", "name": "src"}]
    assert document["repaired"] == [{"file": "repaired.ll", "name": "src"}]
    assert [group["clauses"] for group in document["groups"]] == [["select.fast_math.checks"]]
    wanted = {"broken": 1, "repaired": 1, "unsupported": 1, "unaffected": 2}
    assert {kind: number for kind, number in document["counts"].items() if number} == wanted


@pytest.mark.parametrize(("text", "status"), [(SAME_QUERY, 0), (UNMODELLED, 3), (BROKEN, 1), ("define", 2)])
def test_status(files, text, status):
    assert speccheck.impact(ARMS, files(exercises_the_edit=REPAIRED, fold=text)).status == status


@pytest.mark.parametrize("text", [NO_SELECT, SAME_QUERY, pair(select("nnan"), select("nnan"))])
def test_an_edit_that_no_fold_exercised_is_no_pass(files, capsys, text):
    assert run(["impact", ARMS, *files(fold=text)]) == 3
    assert "No fold exercised select, so this says nothing about it" in " ".join(capsys.readouterr().out.split())


def test_each_edited_definition_has_its_own_count(files):
    found = speccheck.impact(f"{ARMS}+samesign-signum", files(broken=BROKEN, repaired=REPAIRED, other=NO_SELECT))
    assert {each.name: each.folds for each in found.exercised} == {"select": 2, "icmp": 0}


@pytest.mark.parametrize(
    ("edit", "clause"),
    [
        ("replace", "llvm.get.active.lane.mask.value: count == 0 or unsigned(base) + lane < unsigned(count)"),
        ("add", "llvm.bitreverse.poison.always: true"),
        ("add", "llvm.bswap.ub.zero: x == 0"),
    ],
)
def test_folds_are_made_for_what_the_starter_set_lacks(files, monkeypatch, edit, clause):
    starters(monkeypatch, [])
    monkeypatch.setattr(generated, "_MOST", 48)
    found = speccheck.impact(*files(mine=f"wording: mine\n{edit}:\n  {clause}\n"))
    assert [group.clauses for group in found.groups] == [(clause.partition(":")[0],)]
    assert (found.status, found.unexercised) == (1, [])


def test_every_member_of_an_edited_family_gets_folds(files, monkeypatch):
    starters(monkeypatch, [])
    monkeypatch.setattr(generated, "_MOST", 2)
    monkeypatch.setattr(generated, "_FEWEST", 2)
    found = speccheck.impact(*files(mine='wording: mine\nadd:\n  "llvm.vector.reduce.*.poison.always": true\n'))
    assert len(found.exercised) > 10 and found.unexercised == []


def test_the_baseline_may_be_any_wording(files):
    found = speccheck.impact("llvm-22", files(fold=BROKEN), baseline=ARMS)
    assert (counts(found), found.status) == ({"repaired": 1}, 0)


def test_groups_follow_the_clause_and_put_the_smallest_first(files):
    compare = "  %p = and i8 %x, 7\n  %r = icmp {} ult i8 %p, 3\n  ret i1 %r"
    samesign = pair(compare.format(""), compare.format("samesign"), "i8 %x", "i1")
    paths = files(large=pair(PHI, "  %q = fneg half %a\n" + select("nnan")), sign=samesign, small=BROKEN)
    found = speccheck.impact(f"{ARMS}+samesign-signum", paths)
    groups = {group.clauses[0].split(".")[0]: [each.file for each in group.results] for group in found.groups}
    assert groups == {"icmp": ["sign.ll"], "select": ["small.ll", "large.ll"]}


def test_a_difference_in_a_later_round_of_a_loop_is_not_skipped(files):
    loop = """entry:
  br label %loop
loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %v = phi half [ 0.0, %entry ], [ %a, %loop ]
  %r = select FLAGS i1 true, half 1.0, half %v
  br i1 %again, label %loop, label %end
end:
  ret half %r"""
    found = speccheck.impact(ARMS, files(loop=pair(loop.replace("FLAGS", ""), loop.replace("FLAGS", "nnan"))))
    assert counts(found) == {"broken": 1}


def test_a_difference_at_a_larger_vscale_is_not_skipped(files):
    wide = "<vscale x 1 x i8>"
    wording, fold = files(
        late="wording: late\nadd:\n  xor.poison.late: lane == 1\n",
        fold=pair(f"  ret {wide} %x", f"  %r = xor {wide} %x, zeroinitializer\n  ret {wide} %r", f"{wide} %x", wide),
    )
    assert counts(speccheck.impact(wording, fold)) == {"broken": 1}


@pytest.mark.parametrize(
    ("edit", "text"),
    [
        (
            "remove: [ending.ub.noreturn]",
            function("src", "  ret i8 0", "", "i8").replace("{", "noreturn {")
            + function("tgt", "  ret i8 1", "", "i8"),
        ),
        (
            "remove: [noundef.ub.poison]",
            function("src", "  ret i8 %x", "i8 noundef %x", "i8")
            + function("tgt", "  %p = or i8 %x, 1\n  %r = udiv i8 1, %p\n  ret i8 %x", "i8 %x", "i8"),
        ),
        (
            "replace: {options.undef_constant: poison}",
            pair("  ret i8 0", "  %s = and i8 undef, 0\n  ret i8 %s", "", "i8"),
        ),
    ],
)
def test_what_is_no_instruction_reaches_a_fold_too(files, edit, text):
    wording, fold = files(mine=f"wording: mine\n{edit}\n", fold=text)
    assert counts(speccheck.impact(wording, fold)) == {"broken": 1}


def test_an_edit_that_only_one_flag_meets_skips_even_a_loop(files):
    loop = "entry:\n  br label %loop\nloop:\n  %r = select nsz i1 %c, half %a, half %b\n  br label %loop"
    assert counts(speccheck.impact(ARMS, files(loop=pair(loop, loop)))) == {"unaffected": 1}


def test_new_syntax_is_neither_broken_nor_repaired(files):
    convert = "  %r = sitofp {} i8 %x to half\n  ret half %r"
    paths = files(
        both=pair(convert.format(""), convert.format("nsz"), "i8 %x"),
        lone=function("f", convert.format("nsz"), "i8 %x"),
    )
    found = speccheck.impact("itofp-nsz", paths)
    assert (counts(found), found.status) == ({"new_syntax": 2}, 3)
    assert "sitofp" in found.unexercised


def test_lone_functions_and_check_lines(files):
    checked = function(
        "checked",
        CHECKS + PHI,
    )
    found = speccheck.impact(ARMS, files(test=checked + function("lone", PHI) + function("idle", "  ret half %a")))
    assert sorted(row[1].name for row in found.broken) == ["checked", "lone"]
    assert (found.unoptimised, found.skipped) == (1, ())


def test_a_bad_lone_function_gets_its_line_and_loses_no_other(files):
    found = speccheck.impact(ARMS, files(test=function("bad", "  ret half %nothing") + function("lone", PHI)))
    assert counts(found) == {"broken": 1, "error": 1}
    assert found.having("error")[0][0].place.line == 2


@pytest.mark.skipif(sys.platform != "linux", reason="the patch reaches the workers by fork")
def test_a_crash_in_llvm_loses_one_function(files, monkeypatch, empty_cache):
    real = optimise._run_llvmlite
    monkeypatch.setattr(optimise, "_run_llvmlite", lambda text: os._exit(134) if "@crash" in text else real(text))
    found = speccheck.impact(ARMS, files(test=function("crash", PHI) + function("lone", PHI)))
    assert counts(found) == {"broken": 1, "undecided": 1}


@pytest.fixture
def opt(tmp_path):
    script = tmp_path / "my opt"
    script.write_text(f"""#!{sys.executable}
import sys, time
text = sys.stdin.read()
if sys.argv[1:] != ["-S", "-passes=mine;<$x>"]:
    sys.exit("opt: unknown pass name")
if "@slow" in text:
    time.sleep(60)
if "@fails" in text:
    sys.exit("opt: <stdin>:1:1: error: no luck")
print(text.partition("{{")[0] + "{{\\n" + {select("nnan")!r} + "\\n}}" if text else "")
""")
    script.chmod(0o755)
    return script


def test_opt_makes_every_target(files, opt):
    paths = files(paired=pair(PHI, PHI), lone=function("fails", PHI) + function("slow", PHI) + function("f", PHI))
    found = speccheck.impact(ARMS, paths, opt=opt, passes="mine;<$x>", options=speccheck.Options(timeout=3))
    assert [row[1].name for row in found.broken] == ["src", "f"]
    assert [row[1].message.removeprefix(str(opt)) for row in found.having("undecided")] == [
        " failed: no luck",
        " ran out of time",
    ]


def test_a_wrong_opt_is_one_message(files, opt):
    paths = files(fold=BROKEN)
    for given, message in (
        ({"opt": opt, "passes": "typo"}, "unknown pass name"),
        ({"opt": "absent"}, "cannot run absent"),
        ({"passes": "x"}, "needs --opt"),
    ):
        with pytest.raises(speccheck.InputError, match=message):
            speccheck.impact(ARMS, paths, **given)


def test_the_starter_set_is_large_and_well_formed():
    functions = starter_functions()
    assert len({function.name for function in functions}) == len(functions) >= 1000
    for each in functions:
        read_function(each, baseline_model().syntax)


def starters(monkeypatch, chosen):
    monkeypatch.setattr(folds, "starter_functions", lambda: chosen)


def test_the_starter_set_shows_phi_to_select(monkeypatch, capsys):
    starters(monkeypatch, [each for each in starter_functions() if each.name.startswith("phi-to-select")])
    monkeypatch.setattr(generated, "_bodies", lambda *_: [])
    assert run(["impact", ARMS]) == 1
    out = capsys.readouterr().out
    assert "5 folds broken by select.fast_math.checks" in out
    assert "phi nnan half" in out


@pytest.mark.parametrize("wording", ["select-poison-either-arm", "vector-poison-whole"])
def test_skipping_changes_no_answer(monkeypatch, wording):
    starters(monkeypatch, starter_functions()[::41] + starter_functions()[-60::6])
    monkeypatch.setattr(generated, "_bodies", lambda *_: [])
    found = speccheck.impact(wording)
    changed = []
    for fold in folds.find_folds([], None, speccheck.Options()).folds:
        job = VerifyJob(fold.pair, resolve_column("llvm-22"))
        verdicts = {each.run(Settings()).verdict for each in (job, replace(job, column=resolve_column(wording)))}
        changed += [job.name] * (verdicts == {"proved", "refuted"})
    assert changed
    assert found.unaffected
    assert sorted(row[0].name for row in (*found.broken, *found.repaired)) == sorted(changed)


def test_a_function_of_a_module_with_debug_information_and_helpers_gets_a_target(files):
    helper = "$h = comdat any\ndefine linkonce_odr void @h() comdat !dbg !1 {\n  ret void\n}\n"
    body = PHI.replace("  ret", "  call void @h(), !dbg !2\n    #dbg_value(half %r, !3, !DIExpression(), !2)\n  ret")
    found = speccheck.impact(ARMS, files(m=helper + function('"f(half)"', body).replace(") {", ") !dbg !4 {")))
    assert counts(found) == {"undecided": 1, "unoptimised": 1}
    assert found.results[0].verdict == "proved"
    assert "the body of @h" in found.results[1].message


def test_a_file_with_no_function_is_skipped_in_a_folder_and_refused_by_name(files):
    _, only_globals = files(broken=BROKEN, only_globals="@g = global i8 0\n")
    found = speccheck.impact(ARMS, ".")
    assert (counts(found), [each.file for each in found.skipped]) == ({"broken": 1}, [os.path.join(".", only_globals)])
    assert counts(speccheck.impact(ARMS, only_globals)) == {"error": 1}
