"""Shortcuts that keep readings of undef from multiplying. `tests/evidence` compares them with brute force."""

import pytest
from evidence.checking import outcome

HEAD = "i32 (i32 %v0, i32 %y)"


def branches(count):
    steps = (
        f"%c{n} = icmp ult i32 %v{n}, {7 * n + 3}; br i1 %c{n}, label %t{n}, label %j{n + 1}; "
        f"t{n}:; %a{n} = add i32 %v{n}, %y; br label %j{n + 1}; "
        f"j{n + 1}:; %v{n + 1} = phi i32 [ %a{n}, %t{n} ], [ %v{n}, %j{n} ]; "
        for n in range(count)
    )
    return f"j0:; {''.join(steps)}ret i32 %v{count}"


def selects(count):
    steps = (
        f"%c{n} = icmp ult i32 %v{n}, {7 * n + 3}; %a{n} = add i32 %v{n}, %y; "
        f"%v{n + 1} = select i1 %c{n}, i32 %a{n}, i32 %v{n}; "
        for n in range(count)
    )
    return f"{''.join(steps)}ret i32 %v{count}"


def test_a_long_row_of_branches_becomes_selects():
    assert outcome(HEAD, branches(25), selects(25)) == "proved"


def test_selects_do_not_become_branches():
    assert outcome(HEAD, selects(2), branches(2)) == "ub"


@pytest.mark.parametrize(("tested", "wanted"), [("%x", "proved"), ("%f", "undef")])
def test_a_branch_vouches_only_for_the_readings_that_it_takes(tested, wanted):
    # Both conditions are a square to the eye, but the frozen one has a single reading.
    source = (
        f"%f = freeze i8 %x; %a = mul i8 {tested}, {tested}; %c = icmp eq i8 %a, 0; "
        "br i1 %c, label %t, label %e; t:; ret i1 true; e:; ret i1 false"
    )
    target = "%a = mul i8 %x, %x; %c = icmp eq i8 %a, 0; ret i1 %c"
    assert outcome("i1 (i8 %x)", source, target) == wanted


def test_the_arms_of_a_select_share_no_reading_with_anything_else():
    target = "%s = select i1 %c, i8 %x, i8 %y; %t = select i1 %c, i8 %x, i8 %y; %r = sub i8 %s, %t; ret i8 %r"
    source = "%s = select i1 %c, i8 %x, i8 %y; %r = and i8 %s, 0; ret i8 %r"
    assert outcome("i8 (i1 noundef %c, i8 %x, i8 %y)", source, target) == "undef"


def test_joined_arms_do_not_take_a_reading_that_another_path_has():
    head = "i8 (i1 noundef %c, i1 noundef %d, i8 %x)"
    ending = "%k = or i1 %c, %d; %v = select i1 %k, i8 0, i8 %r; ret i8 %v"
    by_paths = (
        "br i1 %c, label %A, label %B; A:; br label %J; B:; br label %J; J:; "
        "%p = phi i8 [ %x, %A ], [ 0, %B ]; %q = phi i8 [ 0, %A ], [ %x, %B ]; "
        f"%s = select i1 %d, i8 %p, i8 %x; %r = sub i8 %s, %q; {ending}"
    )
    assert outcome(head, "%v = and i8 %x, 0; ret i8 %v", by_paths) == "undef"
    assert outcome(head, by_paths, f"%r = sub i8 %x, %x; {ending}") == "proved"
