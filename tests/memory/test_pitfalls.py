"""The pairs of `right_targets.yaml` and `wrong_targets.yaml`, and what a whole pipeline adds to a module."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from evidence.checking import function, pair_in, verify, verify_pair

ROWS = [
    {**row, "never": never}
    for name, never in (("right_targets.yaml", "refuted"), ("wrong_targets.yaml", "proved"))
    for row in yaml.safe_load(Path(__file__).with_name(name).read_text(encoding="utf-8"))
]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["name"])
def test_a_pitfall(row):
    source = function("src", row["head"], row["source"])
    target = function("tgt", row.get("target_head", row["head"]), row.get("target", row["source"]))
    result = verify(row.get("module", "").replace("; ", "\n") + "\n" + source + target)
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
