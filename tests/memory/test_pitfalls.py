"""The pairs of the YAML files beside this one, and what a whole pipeline adds to a module."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from evidence.checking import function, pair_in, verify, verify_pair

ROWS = [
    {"never": never, **row}
    for name, never in (
        ("right_targets.yaml", "refuted"),
        ("wrong_targets.yaml", "proved"),
        ("clause_pitfalls.yaml", None),
    )
    for row in yaml.safe_load(Path(__file__).with_name(name).read_text(encoding="utf-8"))
]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["name"])
def test_a_pitfall(row):
    source = function("src", row["head"], row["source"])
    target = function("tgt", row.get("target_head", row["head"]), row.get("target", row["source"]))
    text = row.get("module", "").replace("; ", "\n") + "\n" + source + target
    result = verify(text, row.get("wording", "llvm-22"), timeout=2 if row["verdict"] == "unknown" else 20)
    assert result.verdict == row["verdict"], result.message
    assert result.verdict != row["never"]


def across_modules(head, source, target, before, after, target_head=None):
    """The verdict where each side has a module of its own."""
    sides = [
        pair_in(f"{module}\n{function('src', own_head, body)}{function('tgt', own_head, body)}")
        for module, own_head, body in ((before, head, source), (after, target_head or head, target))
    ]
    return verify_pair(replace(sides[0], target=sides[1].target)).verdict


@pytest.mark.parametrize(
    ("gained", "verdict"),
    [
        ('nofree allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)', "proved"),
        ('allockind("alloc,zeroed")', "unsupported"),
        ("memory(none)", "unknown"),
    ],
)
def test_malloc_may_gain_only_what_is_true_of_it(gained, verdict):
    body, declared = "%p = call ptr @malloc(i64 1); ret ptr %p", "declare ptr @malloc(i64) "
    assert across_modules("ptr ()", body, body, declared, declared + gained) == verdict


@pytest.mark.parametrize(
    ("kind", "type_", "source", "target", "verdict"),
    [
        ("constant", "i8", "%v = load i8, ptr @g; ret i8 %v", "%v = load i8, ptr @g; ret i8 %v", "proved"),
        ("constant", "ptr", "ret ptr @g", "ret ptr @g", "unsupported"),
        ("global", "i8", "%v = load i8, ptr @g; ret i8 %v", "%v = load i8, ptr @g; ret i8 1", "unknown"),
    ],
)
def test_a_global_may_gain_unnamed_addr(kind, type_, source, target, verdict):
    modules = (f"@g = internal {word} {kind} i8 1" for word in ("", "unnamed_addr"))
    assert across_modules(f"{type_} ()", source, target, *modules) == verdict


@pytest.mark.parametrize(
    ("body", "callee"),
    [("store volatile i8 0, ptr %p", ""), ("call void @f(ptr %p)", "declare void @f(ptr) nocallback nofree")],
)
def test_a_function_may_gain_what_its_instructions_promise(body, callee):
    head, body = "void (ptr %p)", f"{body}; ret void"
    assert across_modules(head, body, body, callee, callee, f"{head} nofree norecurse") == "proved"


def test_a_callee_exposes_what_it_captures():
    head = "%a = alloca i8; %n = call i64 @f(ptr %a); "
    end = "%q = inttoptr i64 %n to ptr; %v = load i8, ptr %q; ret i8 %v"
    sides = function("src", "i8 ()", f"{head}store i8 1, ptr %a; {end}") + function("tgt", "i8 ()", head + end)
    assert verify("declare i64 @f(ptr)\n" + sides, "inttoptr-exposed", timeout=1).verdict != "proved"


def test_a_callee_need_not_expose_what_it_finds():
    head = "%a = alloca i8; store ptr %a, ptr @g; call void @f(); "
    cast = "%n = ptrtoaddr ptr %a to i64; %q = inttoptr i64 %n to ptr; store i8 1, ptr %q; "
    sides = function("src", "void ()", f"{head}ret void") + function("tgt", "void ()", f"{head}{cast}ret void")
    assert verify("declare void @f()\n@g = global ptr null\n" + sides, "inttoptr-exposed").verdict == "refuted"


def test_a_poison_lane_does_not_hide_the_next():
    body = "%a = alloca i8; %v = getelementptr inbounds i8, ptr %a, <2 x i64> <i64 9, i64 0>; store i8 1, ptr %a; "
    body += "store <2 x ptr> %v, ptr @g; call void @f(); %r = load i8, ptr %a; ret i8 "
    sides = function("src", "i8 ()", f"{body}%r") + function("tgt", "i8 ()", f"{body}1")
    assert verify("declare void @f()\n@g = global <2 x ptr> undef\n" + sides, timeout=1).verdict != "proved"


@pytest.mark.parametrize(
    ("before", "after", "attribute", "added"),
    [
        ("%n = ptrtoint ptr %p to i64", "call void @f(i64 %n)", "readonly", ""),
        ("%v = load i8, ptr %p, !invariant.load !0", "store i8 %v, ptr %p", "", "store i8 7, ptr %p; "),
    ],
)
def test_induction_minds_what_came_before_a_loop(before, after, attribute, added):
    start = f"{before}; br label %l; l:; br i1 %c, label %l, label %o; o:; "
    source = function("src", "void (ptr %p, i1 %c)", f"{start}{after}; ret void")
    target = function("tgt", f"void (ptr {attribute} %p, i1 %c)", f"{start}{added}{after}; ret void")
    assert verify("declare void @f(i64)\n!0 = !{}\n" + source + target, timeout=1).verdict != "proved"
