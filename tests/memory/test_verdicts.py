"""Pairs with pointers, beyond what the examples of single clauses show."""

import pytest
from evidence.checking import outcome, verify

CALLEE = "declare void @f(ptr)\n"
LOCAL = "%a = alloca i8; store i8 1, ptr %a; "


@pytest.mark.parametrize("wording", ["llvm-22", "alive2"])
def test_a_callee_can_write_an_escaped_local(wording):
    """Alive2 itself accepts this pair."""
    source, target = (f"{LOCAL}call void @f(ptr %a); {end}" for end in ("%r = load i8, ptr %a; ret i8 %r", "ret i8 1"))
    assert outcome("i8 ()", source, target, wording, module=CALLEE) in ("value", "poison")


@pytest.mark.parametrize("wording", ["llvm-22", "alive2"])
@pytest.mark.parametrize("passed", ["ptr %a", "ptr byval(i8) %a"])
def test_the_bytes_of_a_local_are_compared_when_it_is_passed(wording, passed):
    """Alive2 itself accepts this pair."""
    source = f"{LOCAL}call void @f({passed}); ret void"
    assert outcome("void ()", source, source.replace("i8 1", "i8 2"), wording, module=CALLEE) == "value"


@pytest.mark.parametrize("cast", ["", "%n = ptrtoint ptr %a to i64; "])
def test_the_source_cannot_move_a_local_so_that_a_callee_has_ub(cast):
    head = f"%a = alloca i8; {cast}%p = call ptr @g(ptr %a); store i8 1, ptr %a; store i8 2, ptr %p; "
    got = outcome(
        "i8 ()", head + "%r = load i8, ptr %a; ret i8 %r", head + "ret i8 1", module="declare ptr @g(ptr)\n", timeout=2
    )
    assert got == "value" or (cast and got == "unknown")


def test_two_stores_that_may_meet_do_not_share_a_reading():
    head = "%a = alloca [2 x i8]; %p = getelementptr inbounds i8, ptr %a, i1 %c; "
    call = "call void @f(ptr %a); ret void"
    source = head + "store i8 undef, ptr %a; store i8 undef, ptr %p; " + call
    assert outcome("void (i1 noundef %c)", source, head + call, module=CALLEE) == "proved"


def test_a_store_of_no_bytes_needs_no_object():
    assert outcome("void (ptr noundef %p)", "ret void", "store {} {}, ptr %p; ret void") == "proved"


@pytest.mark.parametrize(("layout", "low_byte"), [("e", 1), ("E", 2)])
def test_the_byte_order_is_the_layouts(layout, low_byte):
    source = "%a = alloca i16; store i16 513, ptr %a; %r = load i8, ptr %a; ret i8 %r"
    assert outcome("i8 ()", source, f"ret i8 {low_byte}", module=f'target datalayout = "{layout}"\n') == "proved"


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("%r = load atomic i8, ptr %p acquire, align 1", "atomic"),
        ("fence seq_cst", "fence"),
        ("%r = atomicrmw add ptr %p, i8 1 seq_cst", "atomicrmw"),
    ],
)
def test_what_needs_threads_is_refused_by_name(line, named):
    result = verify("".join(f"define void @{name}(ptr %p) {{\n{line}\nret void\n}}\n" for name in ("src", "tgt")))
    assert result.verdict == "unsupported"
    assert named in result.message


def loop(body, before=""):
    return (
        f"entry:; {before}br label %head; head:; %i = phi i64 [ 0, %entry ], [ %next, %head ]; "
        f"%at = getelementptr i8, ptr %p, i64 %i; {body}; %next = add i64 %i, 1; "
        "%more = icmp ult i64 %next, %n; br i1 %more, label %head, label %done; done:; ret void"
    )


HEAD = "void (ptr noundef %p, ptr noundef %q, i64 noundef %n)"


def test_a_loop_over_memory_is_proved_by_induction():
    source, target = (
        f"%v = load i8, ptr %at; %w = {each}; store i8 %w, ptr %at" for each in ("mul i8 %v, 4", "shl i8 %v, 2")
    )
    assert outcome(HEAD, loop(source), loop(target)) == "proved"


def test_induction_does_not_take_a_moving_pointer_for_an_undef_one():
    def walking(stored):
        return (
            "entry:; br label %head; head:; %i = phi i64 [ 0, %entry ], [ %next, %head ]; "
            "%at = phi ptr [ %p, %entry ], [ %on, %head ]; %late = icmp eq i64 %i, 900000; "
            f"%v = select i1 %late, i8 {stored}, i8 1; store i8 %v, ptr %at; %on = getelementptr i8, ptr %at, i64 1; "
            "%next = add i64 %i, 1; %more = icmp ult i64 %next, %n; "
            "br i1 %more, label %head, label %done; done:; ret void"
        )

    assert outcome("void (ptr %p, i64 noundef %n)", walking(1), walking(2), unroll=2) == "bounded"


def test_a_load_that_the_loop_overwrites_cannot_be_hoisted():
    source = loop("%v = load i8, ptr %q; %w = add i8 %v, 1; store i8 %w, ptr %at")
    target = loop("%w = add i8 %v, 1; store i8 %w, ptr %at", "%v = load i8, ptr %q; ")
    assert outcome(HEAD, source, target) == "value"


def test_induction_does_not_prove_a_promise_that_only_two_rounds_break():
    body = "%late = icmp eq i64 %i, 900; %to = select i1 %late, ptr %q, ptr %p; store i8 0, ptr %to"
    promising = HEAD.replace("ptr noundef %p", "ptr noundef noalias %p")
    assert outcome(HEAD, loop(body), loop(body), target_head=promising, timeout=1) != "proved"


def test_induction_does_not_prove_a_byte_that_differs_in_a_late_round():
    body = "%late = icmp eq i64 %i, 100000; %v = zext i1 %late to i8; store i8 %v, ptr %at"
    assert outcome(HEAD, loop(body), loop("store i8 0, ptr %at"), timeout=1) != "proved"


@pytest.mark.parametrize(("attribute", "is_proved"), [("", True), ('"no-builtins"', False)])
def test_a_caller_can_say_that_malloc_is_not_the_librarys(attribute, is_proved):
    source, module = "%p = call ptr @malloc(i64 1); ret void", "declare ptr @malloc(i64)\n"
    assert (outcome(f"void () {attribute}", source, "ret void", module=module) == "proved") == is_proved


def test_the_source_need_not_put_a_local_where_it_would_bring_a_pointer_in_bounds():
    target = "%q = getelementptr inbounds i8, ptr %p, i64 1; store i8 0, ptr %q; ret void"
    source = f"%a = alloca i64; store i8 0, ptr %a; {target}"
    assert outcome("void (ptr %p)", source, target, "inbounds-any-object", timeout=3) in ("proved", "unknown")
