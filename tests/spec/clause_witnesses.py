"""Find the example that notices a mutant of `semantics/`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import yaml
from spec.clause_mutants import Mutant, model_of, type_checks

from speccheck import shipped
from speccheck.checks.answering import answer, with_finding
from speccheck.checks.properties.job import check_property, instances_of
from speccheck.checks.verify import read_rewrite
from speccheck.execute.flow import instructions_of
from speccheck.execute.memory.uses import uses_records
from speccheck.ir.function import Attribute
from speccheck.ir.pair import Pair, Snippet
from speccheck.ir.reader import read_fragment, read_pair
from speccheck.model.catalogue.collection import properties_in
from speccheck.model.catalogue.column import BASELINE, baseline_model, shipped_source
from speccheck.model.catalogue.instances import functions
from speccheck.model.semantics.about_memory import entries_of_memory
from speccheck.model.semantics.answers import agree
from speccheck.model.semantics.reads import recording
from speccheck.refine.refinement import check_refinement
from speccheck.solve.budget import OutOfTime
from speccheck.solve.settings import Settings

EXAMPLES = shipped.SPEC / "properties" / "examples"
HERE = Path(__file__).parent
_SETTINGS = Settings(timeout=30)
# To run out of time is not to notice, so a mutant that makes a witness hard is given up on early.
_FOR_MUTANTS = Settings(timeout=5)
_BASELINE_RUNS = {}
"""For each witness that has been run on the baseline: its result, and what it read of the model."""


@dataclass(frozen=True, eq=False)
class Witness:
    """A property of `spec/`, or a pair of `undecided.yaml`. It passes for a job."""

    file: str
    name: str
    expect: str
    entries: frozenset
    """Those of `semantics/` that it uses."""
    check: Callable
    wording: str = BASELINE

    def run(self, model, settings=_FOR_MUTANTS):
        return answer(self, settings, partial(self.check, model))

    def on_baseline(self):
        if self not in _BASELINE_RUNS:
            with recording() as reads:
                _BASELINE_RUNS[self] = self.run(baseline_model(), _SETTINGS), reads
        return _BASELINE_RUNS[self][0]

    def may_notice(self, mutant, model):
        """Once its run on the baseline is known, only if the mutant changes something that the run read."""
        if self in _BASELINE_RUNS:
            return not agree(_BASELINE_RUNS[self][1], baseline_model(), model)
        return mutant.entry in self.entries


@dataclass(frozen=True)
class Fate:
    mutant: Mutant | None
    """`None` if no candidate loads."""
    witness: Witness | None
    ill_formed: int
    """How many candidates did not load or type-check."""


def _entries(read):
    model, names = baseline_model(), set()
    for function in read:
        attributes = [*function.result_attributes, *(a for each in function.parameters for a in each.attributes)]
        for instruction in instructions_of(function):
            names.add(instruction.opcode)
            names.update("rewriting" for flag in instruction.flags if flag in model.rewriting.carriers)
            attributes += instruction.attributes
            if instruction.call:
                attributes += [a for each in instruction.call.argument_attributes for a in each]
                attributes += [Attribute(name) for name, _ in instruction.call.bundles]
        names |= {attribute.name for attribute in attributes} & model.tree.keys()
        if uses_records(function):
            calls = [each.call for each in instructions_of(function) if each.call]
            names.update(entries_of_memory(model), model.with_form("library") if calls else ())
            names.update("call_pointer" for call in calls if call.pointer)
    names |= {f"{name}_argument" for name in names} & model.tree.keys()
    return frozenset(names.union(*map(model.uses, names), model.named("options", "ending")))


def _of_property(file, prop):
    model, read = baseline_model(), []
    for instance in instances_of(prop, model):
        if prop.source:
            read += functions(prop, instance, model.syntax)
        read += [read_fragment(instance.lines(each.lines), file, model.syntax, symbols=True) for each in prop.examples]
    called = prop.fact.names() & set(model.named("function")) if prop.fact else set()
    entries = _entries(read).union(called, *map(model.uses, called))
    return Witness(file, prop.name, prop.expect.verdict, entries, partial(check_property, prop))


def _of_pair(row, label):
    """`each` lists the words that stand for `$WORD`, or gives each a name."""
    name, word = f"{row['name']} {label}", row["each"][label] if isinstance(row["each"], dict) else label
    sides = [
        Snippet("undecided.yaml", "f", tuple(enumerate(row[side].replace("$WORD", word).split("\n"), 1)))
        for side in ("source", "target")
    ]
    pair = Pair(name, *sides)

    def check(model, result, budget):
        return with_finding(result, check_refinement(read_rewrite(pair, model, budget), budget))

    return Witness("undecided.yaml", name, row["expect"], _entries(read_pair(pair, baseline_model().syntax)), check)


@cache
def examples():
    sources = map(shipped_source, sorted(EXAMPLES.glob("*.yaml")))
    return [_of_property(source.file, prop) for source in sources for prop in properties_in(source).values()]


@cache
def undecided():
    rows = yaml.safe_load((HERE / "undecided.yaml").read_text(encoding="utf-8"))
    return [_of_pair(row, label) for row in rows for label in row["each"]]


@cache
def equivalents():
    """The reason why each of these mutants means what the baseline means."""
    rows = yaml.safe_load((HERE / "equivalent.yaml").read_text(encoding="utf-8"))
    return {name: row["reason"] for row in rows for name in row["mutants"]}


def _notices(witness, mutant, model):
    """`None` if the mutant is ill-typed, which shows as soon as the faulty part is run."""
    try:
        result = witness.run(model)
    except Exception:
        # No type check has come first, so a value of the wrong type can get as far as the solver.
        return None
    if result.verdict == "error":
        # To refuse an instruction is what `requires` is for. Any other error is the mutant's own fault.
        return f"{mutant.clause} asks" in result.message if mutant.section == "requires" else None
    return result.verdict != witness.expect and str(OutOfTime()) not in result.message


def _likeliest_first(mutant):
    """Those that use the entry come first: by the words that they share with the clause's path, then by its file."""
    if mutant.section == "doubt" and mutant.how == "removed":
        # To doubt less changes no verdict that was reached.
        return undecided()
    family, words = Path(baseline_model().tree[mutant.entry].span.file).name, _words(mutant.clause)

    def rank(witness):
        shared = len(words & _words(witness.name))
        return mutant.entry not in witness.entries, -shared, Path(witness.file).name != family

    return sorted((*examples(), *undecided()), key=rank)


@cache
def _words(name):
    return frozenset(re.findall(r"[a-z]{3,}", name))


def fate_of(candidates):
    for number, mutant in enumerate(candidates):
        if model := model_of(mutant):
            users = (each for each in _likeliest_first(mutant) if each.may_notice(mutant, model))
            answers = ((each, _notices(each, mutant, model)) for each in users)
            witness, notices = next((each for each in answers if each[1] is not False), (None, False))
            # The type check is slow, and is needed only where no witness has had a say.
            if notices or (notices is False and type_checks(mutant, model)):
                return Fate(mutant, witness, number)
    return Fate(None, None, len(candidates))
