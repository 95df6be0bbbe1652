"""`export`: the pairs mean what the property means, and a lit test has its negative cases."""

import re

import pytest
from folds.checking_folds import checked, fold
from ir.oracle import complaints

import speccheck
from speccheck.batch.options import Options

CONSTANT = {"constants": "{C: T}"}
REMAINDER = ("%r = urem $T %x, $C", "%r = and $T %x, $M")
MASK = {**CONSTANT, "computed": "{M: C - 1}"}


def exported(tmp_path, text, **how):
    (path := tmp_path / "fold.yaml").write_text(f"property: p\n{text}")
    return speccheck.export(path, **how)


def verdicts(tmp_path, text):
    (path := tmp_path / "pairs.ll").write_text(text)
    return {each.verdict for each in speccheck.verify(path, options=Options(jobs=1, cache=False)).results}


@pytest.mark.parametrize(
    ("wanted", "text"),
    [
        ("proved", fold(*REMAINDER, **MASK, given="is_power_of_2(C)")),
        ("refuted", fold(*REMAINDER, **MASK, given="is_shifted_mask(C)")),
        ("proved", fold(*REMAINDER, **MASK, given="is_power_of_2(C)", types="{T: [<2 x i4>]}")),
        ("proved", fold("%r = mul $T %x, $C", "%r = shl $T %x, $N", **CONSTANT,
                        computed="{N: log2(C)}", given="ctpop(C) == 1")),
        ("refuted", fold("%r = sub $F $T %x, $C", "%r = add $F $T %x, $D", **CONSTANT,
                         computed="{D: -C}", flags="{F: [nsw]}")),
        ("proved", fold("%r = fcmp oeq $T $C, $C", "ret i1 true", **CONSTANT,
                        types="{T: [half]}", given="not is_nan(C)")),
    ],
)  # fmt: skip
def test_the_pairs_are_valid_ir_with_the_propertys_verdict(tmp_path, wanted, text):
    pairs = exported(tmp_path, text)
    assert checked(text).verdict == wanted
    assert not any(complaints([pairs]))
    assert verdicts(tmp_path, pairs) - {"proved"} == {wanted} - {"proved"}


def test_there_is_a_pair_for_each_type_and_choice_of_flags(tmp_path):
    text = fold("%r = add $F $T %x, 0", "ret $T %x", flags="{F: [nsw, nuw]}")
    assert exported(tmp_path, text).count(" @src_") == 8
    assert exported(tmp_path, text, at="i8").count(" @src_") == 4
    with pytest.raises(speccheck.InputError, match="no instance at i9"):
        exported(tmp_path, text, at="i9")


def test_a_lit_test_has_constants_that_meet_the_condition_and_others_that_break_it(tmp_path):
    test = exported(tmp_path, fold(*REMAINDER, **MASK, given="is_power_of_2(C)"), lit=True, at="i8")
    applies, fails = (int(each) % 256 for each in re.findall(r"%r = urem i8 %x, (-?\d+)", test))
    assert applies.bit_count() == 1 < fails.bit_count()
    assert f"and i8 %x, {applies - 1}" in test
    assert not any(complaints([test]))


def test_a_flag_that_the_fold_needs_gets_a_negative_case(tmp_path):
    text = fold("%a = add nsw $T %x, 1; %r = icmp sgt $T %a, %x", "ret i1 true")
    assert "the fold is wrong without `nsw on %a`" in exported(tmp_path, text, lit=True)


def test_a_wrong_rewrite_gets_no_lit_test(tmp_path):
    with pytest.raises(speccheck.InputError, match="is refuted"):
        exported(tmp_path, fold(*REMAINDER, **MASK), lit=True)


@pytest.mark.parametrize(
    ("wanted", "text"),
    [
        # At i1 the shift may be poison, which the `given` is not.
        ("refuted", fold("ret $T $C", "ret $T 0", types="{T: [i1]}", constants="{C: T, N: T}", given="shl(C, N) == 0")),
        # The call may never return, so the `assume` must come before it.
        ("proved", fold("%a = xor $T %x, 1; call void @f($T %a); ret void", "call void @f($T 1)",
                        inputs="{x: T noundef}", given="a == 1")),
        ("proved", fold(*(f'target datalayout = "E"; {each}' for each in (
            "%v = bitcast i16 %x to <2 x i8>; %r = extractelement <2 x i8> %v, i32 1", "%r = trunc i16 %x to i8",
        )), inputs="{x: i16}")),
        # Names like those that an export makes up.
        ("proved", fold("%v1 = add $T %x, $t1; %1 = add $T %v1, 1; br label %t2; t2:; ret $T %1", "ret $T %x",
                        constants="{t1: T}", given="t1 + 1 == 0 and sign_bit(t1)")),
    ],
)  # fmt: skip
def test_what_an_export_adds_changes_no_verdict(tmp_path, wanted, text):
    test_the_pairs_are_valid_ir_with_the_propertys_verdict(tmp_path, wanted, text)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (fold("switch $T %x, label %a [$T $C, label %a]; a:; ret i1 0", "ret i1 0", **CONSTANT), "needs a literal"),
        (fold("ret $T %x", "ret $T 0", given="width(T) > 100"), "cannot hold"),
        (
            fold("ret $T %x", "ret $T %x") + "---\nproperty: q\n" + fold(*['target datalayout = "E"; ret $T %x'] * 2),
            "another data layout",
        ),
    ],
)
def test_what_no_module_can_state_is_an_error(tmp_path, text, why):
    with pytest.raises(speccheck.InputError, match=why):
        exported(tmp_path, text)
