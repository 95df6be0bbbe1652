"""Proposals that are not in the catalogue, written as their authors first would."""

import json
import re
import textwrap

import pytest

import speccheck
from speccheck import shipped
from speccheck.checks.laws.job import LawJob
from speccheck.checks.laws.law import laws_of
from speccheck.checks.properties.job import PropertyJob
from speccheck.model.catalogue.column import Source, baseline_model, column_of, load_model
from speccheck.model.prose.sentences import describe
from speccheck.solve.settings import Settings


def column(**added):
    return column_of(Source("w.yaml", json.dumps({"wording": "w", "add": added})), "w")


def check(added, **prop):
    source = Source("p.yaml", json.dumps({"property": "p", **prop}))
    return PropertyJob(source, "p", column(**added)).run(Settings(timeout=60))


POWER = {"kind": "attribute", "types": {"T": "int"}, "operands": {"x": "T"}, "poison": {"other": "x & (x - 1) != 0"}}


@pytest.mark.parametrize(("attributes", "verdict"), [("pow2", "proved"), ("noundef", "refuted")])
def test_an_attribute_needs_no_value(attributes, verdict):
    result = check({"pow2": POWER}, inputs={"x": f"i8 {attributes}"}, source="icmp eq i8 %x, 3", target="ret i1 false")
    assert result.verdict == verdict


COMPRESS = {
    "types": {"T": "int", "N": "lanes"},
    "operands": {"v": "<N x T>", "mask": "<N x i1>"},
    "result": "<N x T>",
    "strict": ["mask"],
    "let": {"kept": "[v[i] for i in range(N) if mask[i]]"},
    "value": "kept[lane] if lane < lanes(kept) else 9",
    "poison": {"kept": "poison(kept[lane])"},
}


@pytest.mark.parametrize(
    ("mask", "wanted"), [("000", "<9, 9, 9>"), ("001", "<3, 9, 9>"), ("101", "<1, 3, 9>"), ("011", "<poison, 3, 9>")]
)
def test_a_list_filtered_by_an_operand_has_a_length_and_items(mask, wanted):
    """The mask is an input, so that the filter is not folded away."""
    lanes = [f"i8 {lane}" for lane in wanted.strip("<>").split(", ")]
    result = check(
        {"llvm.compress": COMPRESS},
        constants={"M": "<3 x i1>"},
        given=f"M == bit(wrap(0b{mask[::-1]}, i8), lane)",
        source="call <3 x i8> @llvm.compress(<3 x i8> <i8 1, i8 poison, i8 3>, <3 x i1> $M)",
        target=f"ret <3 x i8> <{', '.join(lanes)}>",
    )
    assert result.verdict == "proved"


def test_a_struct_may_hold_a_vector_and_a_scalar():
    counted = COMPRESS | {"result": ["<N x T>", "i32"], "value": "(kept[lane], lanes(kept))"}
    counted["poison"] = {"kept": "(poison(kept[lane]), false)"}
    call = "call {<3 x i8>, i32} @llvm.c(<3 x i8> <i8 1, i8 poison, i8 3>, <3 x i1> <i1 0, i1 1, i1 1>)"
    assert check({"llvm.c": counted}, examples=[f"{call} -> {{<poison, 3, 0>, 2}}"]).verdict == "proved"


def test_an_opaque_intrinsic_may_have_a_result():
    clock = {"llvm.clock": {"result": "i8", "opaque": ["willreturn", "nounwind"]}}
    source = "%a = call i8 @llvm.clock()\n%b = call i8 @llvm.clock()\nret i8 %{}"
    assert check(clock, source=source.format("a"), target=source.format("a")).verdict == "proved"
    assert check(clock, source=source.format("a"), target=source.format("b")).verdict == "refuted"


def test_the_prose_says_that_a_strict_vector_spoils_every_lane():
    sentences = {each.path: each.text for each in describe(load_model(column(**{"llvm.c": COMPRESS})), "llvm.c")}
    assert sentences["llvm.c.strict"] == "If any lane of `mask` is poison, the whole result is poison."


SPLICE = "%r = call <2 x i8> @llvm.vector.splice.{}(<2 x i8> splat (i8 1), <2 x i8> splat (i8 1), i32 $C)"


def test_a_symbolic_immediate_takes_only_valid_values():
    prop = {"constants": {"C": "i32"}, "source": SPLICE.format("left")}
    assert check({}, **prop, fact="r == 1").verdict == "proved"
    assert check({}, **prop, fact="C == 0").verdict == "refuted"
    assert check({}, **prop, target=SPLICE.format("right")).verdict == "proved"


def test_a_target_that_may_be_invalid_is_refused():
    prop = {"constants": {"C": "i32"}, "source": SPLICE.format("right"), "target": SPLICE.format("left")}
    result = check({}, **prop)
    assert (result.verdict, "not well formed for some `$C`" in result.message) == ("error", True)
    assert check({}, **prop, given="C != 2").verdict == "proved"


def test_a_reason_leaves_out_what_a_literal_says_itself():
    result = check({}, inputs={"x": "i4 noundef"}, source="ret i4 0", target="%r = srem i4 %x, -1")
    assert result.counterexample.target.steps[0].reason == "%x is the least signed value of i4"


def test_flags_says_how_to_apply_the_wording_in_its_file(tmp_path):
    path = tmp_path / "w.yaml"
    prop = "property: p\ninputs: {x: i8}\nsource: xor odd i8 %x, 1\ntarget: add i8 %x, 0"
    path.write_text(f"wording: w\nadd: {{xor.flags: [odd]}}\n---\n{prop}\n")
    (result,) = speccheck.flags(path).results
    assert f"-w {path}" in result.message


BLOCKS = re.findall(r"```yaml\n(.*?)```", (shipped.DOCS / "semantics.md").read_text(), re.DOTALL)


@pytest.mark.parametrize("block", BLOCKS, ids=lambda block: block.partition(":")[0])
def test_the_manuals_definitions_keep_their_laws(block):
    *_, name = re.findall(r"^(\S+):", block, re.MULTILINE)
    edit = "replace" if name in baseline_model().tree else "add"
    edited = column_of(Source("w.yaml", f"wording: w\n{edit}:\n{textwrap.indent(block, '  ')}"), "w")
    assert {LawJob(law, edited).run(Settings(timeout=60)).verdict for law in laws_of(load_model(edited), name)} == {
        "proved"
    }
