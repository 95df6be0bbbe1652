"""A derived definition follows every edit to its plain one, to its derivations and to itself."""

import pytest

from speccheck.checks.laws.law import laws_of
from speccheck.checks.properties.job import PropertyJob
from speccheck.errors import InputError
from speccheck.model.catalogue.column import Source, baseline_model, column_of, load_model
from speccheck.model.semantics.comparison import changed_entries
from speccheck.solve.settings import Settings


def column(edits):
    return column_of(Source("w.yaml", f"wording: w\n{edits}\n"), "w")


def yields(edits, name, a, b, result):
    """Lane 0 is enabled, and lane 1 is not."""
    call = f"call <2 x i8> @{name}(<2 x i8> <i8 {a}, i8 0>, <2 x i8> <i8 {b}, i8 0>, <2 x i1> <i1 1, i1 0>, i32 2)"
    source = Source("p.yaml", f"property: p\nexamples:\n  - {call} -> {result}")
    return PropertyJob(source, "p", column(edits)).run(Settings(timeout=120)).verdict == "proved"


@pytest.mark.parametrize(
    ("edits", "a", "b", "result"),
    [
        ("replace: {add.value: a - b}", 5, 3, "<2, poison>"),
        ("add: {add.ub.zero: a == 0}", 0, 3, "ub"),
        ("add: {add.ub.zero: a == 0}", 5, 3, "<8, poison>"),
        ("replace: {add.poison.nsw: nsw or a == 5}", 5, 3, "poison"),
        ("add: {add.let.mask: a & 1}\nreplace: {add.value: mask + b}", 5, 3, "<4, poison>"),
        ("remove: [under-mask.poison.masked_off]", 5, 3, "<8, 0>"),
        ("remove: [llvm.vp.add.poison.masked_off]\nreplace: {add.value: a - b}", 5, 3, "<2, 0>"),
        ("replace: {llvm.vp.add.value: a * b}", 5, 3, "<15, poison>"),
        ("replace: {llvm.vp.add.value: plain * 2, add.value: a - b}", 5, 3, "<4, poison>"),
        ("replace: {llvm.vp.add.from: xor}", 5, 3, "<6, poison>"),
    ],
)
def test_an_edit_carries_over(edits, a, b, result):
    assert yields(edits, "llvm.vp.add", a, b, result)


def test_a_glob_reaches_a_derived_definition_once():
    clauses = load_model(column("add: {'*udiv.ub.one': a == 1}")).clauses("llvm.vp.udiv")
    assert clauses["llvm.vp.udiv.ub.one"] == "lane < unsigned(evl) and ((poison(mask) or mask) and (a == 1))"


def test_an_edit_to_a_derived_definition_leaves_the_others_alone():
    assert changed_entries(baseline_model(), load_model(column("replace: {llvm.vp.add.value: a}"))) == {"llvm.vp.add"}


def test_a_wording_can_derive_a_new_definition_which_gets_laws():
    edits = "add:\n  llvm.vp.clmul: {from: llvm.clmul, by: [under-mask, under-length]}"
    assert yields(edits, "llvm.vp.clmul", 3, 3, "<5, poison>")
    assert [law.kind for law in laws_of(load_model(column(edits)), "llvm.vp.clmul")] == ["monotone", "inhabited"]


def test_an_edit_is_judged_by_the_laws_of_what_it_edits():
    assert laws_of(baseline_model(), "llvm.vp.sdiv")
    assert not laws_of(baseline_model(), "llvm.vp.srem")
    assert not laws_of(load_model(column("remove: [sdiv.ub.overflow]")), "llvm.vp.sdiv")
    assert laws_of(load_model(column("remove: [under-mask.ub.each]")), "llvm.vp.sdiv")


def test_removing_the_plain_definition_removes_the_derived_one():
    assert "llvm.vp.ctpop" not in load_model(column("remove: [llvm.ctpop]")).syntax.signatures


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{from: addd}", "there is no instruction `addd`; did you mean `add`"),
        ("{from: add, by: [under-msk]}", "there is no derivation `under-msk`; did you mean `under-mask`"),
        ("{from: llvm.new}", "`llvm.new` is derived from itself"),
        ("{from: add, vaule: a}", "has no key `vaule`"),
        ("{from: add, without: [posion]}", "`posion` is no part of a definition"),
    ],
)
def test_a_mistake_is_named_on_its_line(entry, message):
    with pytest.raises(InputError) as raised:
        load_model(column(f"add:\n  llvm.new: {entry}"))
    assert message in raised.value.message
    assert raised.value.place.line == 3
