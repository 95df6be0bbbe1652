"""Every example holds, and one of them notices when a clause is changed. `bench/clauses.py` tries every clause."""

import zlib

import pytest
from spec.clause_mutants import Mutant, all_mutants
from spec.clause_witnesses import EXAMPLES, equivalents, examples, fate_of, undecided

from speccheck import shipped
from speccheck.checks.properties.job import PropertyJob
from speccheck.model.catalogue.column import Source, baseline_model, column_of, resolve_column
from speccheck.solve.settings import Settings

MUTANTS = all_mutants()
# By name, so that a new clause does not change which of the others are tried.
SAMPLE = [each for each in MUTANTS if zlib.crc32(each[0].name.encode()) % 40 == 0]
# To show that nothing notices a mutant takes every witness, which is left to `bench/clauses.py`.
SAMPLE = [each for each in SAMPLE if equivalents().keys().isdisjoint(mutant.name for mutant in each)]


def test_every_example_holds():
    results = {witness: witness.on_baseline() for witness in (*examples(), *undecided())}
    assert {w.name: (r.verdict, r.message) for w, r in results.items() if r.verdict != w.expect} == {}
    assert {witness.expect for witness in examples()} == {"proved", "refuted"}


def test_every_entry_has_an_example():
    assert {path.name for path in EXAMPLES.glob("*.yaml")} == {path.name for path in shipped.definition_files()}
    assert baseline_model().tree.keys() - {name for witness in examples() for name in witness.entries} == set()


@pytest.mark.parametrize("candidates", SAMPLE, ids=lambda candidates: candidates[0].clause)
def test_a_mutant_is_noticed(candidates):
    fate = fate_of(candidates)
    if not fate.mutant:
        pytest.skip("every change to this clause is ill-typed")
    assert fate.witness, fate.mutant.name


def test_every_equivalent_mutant_exists():
    assert equivalents().keys() <= {mutant.name for candidates in MUTANTS for mutant in candidates}


def rewritten(value):
    return Mutant("add.value", f"as {value}", ((("add", "value"), value),))


def test_a_harmless_change_is_not_noticed():
    fate = fate_of([rewritten("b + a")])
    assert (fate.mutant.how, fate.witness) == ("as b + a", None)


def test_an_ill_formed_candidate_is_set_aside():
    fate = fate_of([rewritten("a + nothing"), rewritten("fadd(a, b)"), rewritten("a - b")])
    assert (fate.ill_formed, fate.witness.name) == (2, "example-add")


def run(text, column):
    return PropertyJob(Source("example.yaml", f"property: p\n{text}"), "p", column).run(Settings())


def test_a_wording_may_edit_a_definition_that_shifts_by_an_immediate():
    wording = Source(
        "wording.yaml", "wording: wraps\nremove: [llvm.smul.fix.ub.overflow]\nadd: {llvm.smul.fix.ub.z: a == 0}"
    )
    result = run("examples:\n  - call i8 @llvm.smul.fix(i8 64, i8 8, i32 2) -> -128", column_of(wording, "wraps"))
    assert (result.verdict, result.message) == ("proved", "")


def test_the_halves_of_a_fixed_vector_are_not_scalable():
    call = "call {<vscale x 1 x i8>, <vscale x 1 x i8>} @llvm.vector.deinterleave2(<2 x i8> poison)"
    result = run(f"examples:\n  - {call} -> poison", resolve_column("llvm-22"))
    assert result.verdict == "error"
    assert "requires.half" in result.message
