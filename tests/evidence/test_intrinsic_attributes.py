"""What LLVM's table says of each intrinsic agrees with what its definition implies, or the difference is explained."""

from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

import yaml
from evidence.intrinsic_attributes import declarations

from speccheck.checks.laws.probes import probes
from speccheck.ir.syntax import Count, bind
from speccheck.ir.types import FLOAT_TYPES, IntType
from speccheck.model.catalogue.column import Source, baseline_model, column_of, load_model
from speccheck.model.semantics.typecheck import POOLS, Sample, samples

EXPLAINED = yaml.safe_load(Path(__file__).with_name("intrinsic_attributes.yaml").read_text(encoding="utf-8"))
ENDINGS = ("noreturn", "nounwind", "willreturn")
# LLVM's verifier asks more of some types than the definitions do, and these suit it.
USUAL = {
    **POOLS,
    "int": tuple(map(IntType, (32, 64, 8, 1))),
    "float": (FLOAT_TYPES["float"], FLOAT_TYPES["double"]),
    "lanes": tuple(map(Count, (1, 2, 3, 4, 5, 6, 7, 8))),
}


def module_that_calls(model, name):
    definition = model.definition(name)
    sample = next(samples(model, definition, USUAL), None) or Sample(bind(definition.signature, (), None), (), ())
    probe = next(probes(model, definition, sample))
    parameters = ", ".join(f"{each.type} {each.name}" for each in probe.operands.values())
    return f"define void @f({parameters}) {{\n{probe.instruction(probe.operands, ()).text}\nret void\n}}"


def touched_in_the_table(attributes):
    said = next((each[7:-1] for each in attributes if each.startswith("memory(")), "readwrite")
    if "inaccessiblemem" in said:
        return {"environment"}
    return {way for way in ("read", "write") if way in said}


def touched_by_the_definition(model, name):
    keys = model.tree[name].values.keys()
    touched = {way for way, rule in (("read", "reading"), ("write", "writing")) if rule in keys}
    return touched | ({"environment"} if model.definition(name).raises else set())


def differences(model, name, declared):
    """Each as the words that `intrinsic_attributes.yaml` uses for it."""
    if isinstance(declared, str):
        yield "other immediates" if "immarg" in declared else "LLVM refuses the call"
        return
    (attributes, immediates), definition = declared, model.definition(name)
    signature, bad = definition.signature, definition.body.bad
    if immediates != [n for n, operand in enumerate(signature.operands) if operand in signature.immediates]:
        yield "other immediates"
    if definition.opaque is not None:
        yield from (f"differs in {word}" for word in ENDINGS if (word in attributes) != (word in definition.opaque))
        yield from ["opaque, but touches no memory"] * ("memory(none)" in attributes)
        return
    if not {"nounwind", "willreturn"} <= attributes:
        yield "may not return"
    is_safe = not any(clause.section == "ub" for clause in bad)
    if (touched := touched_in_the_table(attributes)) != touched_by_the_definition(model, name):
        yield "has an effect" if touched else "touches memory, but the table says none"
    elif not touched and is_safe != ("speculatable" in attributes):
        yield "not speculatable, but has no UB" if is_safe else "speculatable, but has UB"
    creates = any(clause.section in ("poison", "undef") and "poison" not in clause.expression.names() for clause in bad)
    if creates and "nocreateundeforpoison" in attributes:
        yield "nocreateundeforpoison, but makes poison"


def compared(model, names):
    answers = declarations([module_that_calls(model, name) for name in names])
    return {
        (name, each)
        for name, declared in zip(names, answers, strict=True)
        for each in differences(model, name, declared)
    }


@cache
def found():
    model = baseline_model()
    return compared(model, list(model.with_form("intrinsic")))


def explains(row, name, difference):
    return difference == row["difference"] and any(fnmatchcase(name, f"llvm.{each}") for each in row["intrinsics"])


def test_every_difference_is_explained():
    assert sorted(each for each in found() if not any(explains(row, *each) for row in EXPLAINED)) == []


def test_every_explanation_is_needed():
    rows = [{**row, "intrinsics": [pattern]} for row in EXPLAINED for pattern in row["intrinsics"]]
    assert [row for row in rows if not any(explains(row, *each) for each in found())] == []


def test_a_wrong_definition_is_noticed():
    text = """wording: wrong
remove: [llvm.ctlz.immediates]
add: {llvm.smax.ub.zero: a == 0, llvm.umin.poison.zero: a == 0}
replace: {llvm.sideeffect.opaque: [noreturn, nounwind, willreturn]}
"""
    model = load_model(column_of(Source("wrong.yaml", text), "wrong"))
    assert compared(model, ["llvm.ctlz", "llvm.smax", "llvm.umin", "llvm.sideeffect"]) == {
        ("llvm.ctlz", "other immediates"),
        ("llvm.smax", "speculatable, but has UB"),
        ("llvm.umin", "nocreateundeforpoison, but makes poison"),
        ("llvm.sideeffect", "differs in noreturn"),
    }
