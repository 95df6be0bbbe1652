"""Whether a wording can reach a pair: by what the pair uses, by its instructions' terms, and by its finished query."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from speccheck.checks.answering import answer
from speccheck.checks.impact.same_effect import has_same_effect
from speccheck.checks.verify import PairJob, read_rewrite
from speccheck.errors import InputError, Unsupported
from speccheck.execute.validate import instructions_of
from speccheck.ir.function import Function, Instruction
from speccheck.ir.pair import Pair
from speccheck.ir.reader import read_pair
from speccheck.ir.types import FloatType, IntType, VoidType
from speccheck.model.catalogue.column import Column, load_model
from speccheck.model.semantics.model import Model
from speccheck.record import record
from speccheck.refine.identical import are_identical
from speccheck.refine.mismatches import refuse_mismatched_attributes
from speccheck.refine.refinement import run_both
from speccheck.refine.result import Result
from speccheck.refine.scalable import vscales
from speccheck.solve.budget import Budget
from speccheck.solve.claims import reference_script
from speccheck.solve.settings import Settings
from speccheck.term import node


@lru_cache(maxsize=8)
def changed_entries(a: Model, b: Model) -> frozenset[str]:
    """Those that are written differently, or that use something which is."""
    return frozenset(name for name in a.tree.keys() | b.tree.keys() if a.fingerprint(name) != b.fingerprint(name))


def changed_clauses(a: Model, b: Model) -> dict[str, str]:
    """The entry of each path whose value differs. What is only for people to read is left out."""
    changed = {}
    for name in sorted(changed_entries(a, b)):
        ours, theirs = a.clauses(name), b.clauses(name)
        for path in {**ours, **theirs}:
            # A section that a wording empties says no more than one that is absent.
            differs = ours.get(path, {}) != theirs.get(path, {})
            if differs and path not in (f"{name}.says", f"{name}.langref"):
                changed[path] = name
    return changed


def changed_parts(a: Model, b: Model) -> frozenset[str]:
    """As `changed_entries`, with each option apart, to be compared with what a survey lists."""
    options = (key for key, text in a.option_fingerprints.items() if text != b.option_fingerprints[key])
    return changed_entries(a, b).union(f"options.{key}" for key in options)


def _options_used(functions: Sequence[Function], model: Model) -> set[str]:
    instructions = [each for function in functions for each in instructions_of(function)]
    types = {each.type for each in instructions} | {x.type for each in instructions for x in each.operands}
    types |= {x.type for each in instructions if each.call for _, bundle in each.call.bundles for x in bundle}
    types |= {parameter.type for function in functions for parameter in function.parameters}
    has_lanes = not all(isinstance(type_, IntType | FloatType | VoidType) for type_ in types)
    return {f"options.{key}" for key in model.option_fingerprints if has_lanes or key != "poison_per_lane"}


def read_alike(a: Model, b: Model) -> bool:
    """Whether both know the same attributes. One that a model lacks may be passed over in reading, and not be seen."""
    return a.syntax.attributes.keys() == b.syntax.attributes.keys() and (
        a.syntax.function_attributes == b.syntax.function_attributes
    )


def entries_of(instruction: Instruction, model: Model) -> Iterator[str]:
    """Those that running it evaluates, less the rules and functions that they use in turn."""
    yield instruction.opcode
    attributes = [attribute.name for attribute in instruction.attributes]
    if call := instruction.call:
        attributes += [attribute.name for each in call.argument_attributes for attribute in each]
        attributes += [name for name, _ in call.bundles]
        definition = model.definition(instruction.opcode)
        if definition.signature.form == "call" or definition.opaque is not None:
            yield "ending"
            signatures = model.syntax.signatures
            yield from (name for name in model.named("instruction") if signatures[name].form in ("call", "attribute"))
    yield from (name for name in attributes if name in model.syntax.attributes)


def entries_used(function: Function, model: Model) -> set[str]:
    attributes = [*function.result_attributes, *(each for given in function.parameters for each in given.attributes)]
    used = {"options", *(each.name for each in attributes if each.name in model.syntax.attributes)}
    used.update(name for instruction in instructions_of(function) for name in entries_of(instruction, model))
    return used | {"ending"} if function.attributes else used


@record
class SurveyJob(PairJob):
    """`proved` means only that the pair was read. `uses` then lists its entries, and `identical` compares its sides."""

    def key(self) -> str:
        return repr(("survey", self.column.digest, self.pair))

    def run(self, settings: Settings) -> Result:
        def work(result: Result, budget: Budget) -> Result:
            model = load_model(self.column)
            rewrite = read_rewrite(self.pair, model, budget)
            used = entries_used(rewrite.source, model) | entries_used(rewrite.target, model)
            used |= _options_used((rewrite.source, rewrite.target), model)
            used.remove("options")
            opcodes = [[each.opcode for each in instructions_of(side)] for side in (rewrite.source, rewrite.target)]
            identical = opcodes[0] == opcodes[1] and are_identical(rewrite.source, rewrite.target)
            return replace(result, verdict="proved", details={"uses": sorted(used), "identical": identical})

        return answer(self, settings, work)


@record
class SameQueryJob(PairJob):
    """`proved` if both columns make the same queries of the pair, so that their verdicts must agree."""

    baseline: Column

    def key(self) -> str:
        return repr(("same query", self.column.digest, self.baseline.digest, self.pair))

    def run(self, settings: Settings) -> Result:
        def work(result: Result, budget: Budget) -> Result:
            if _instructions_agree(self.pair, load_model(self.baseline), load_model(self.column)):
                return replace(result, verdict="proved")
            first = _only_query(self.pair, load_model(self.baseline), budget)
            same = first is not None and first == _only_query(self.pair, load_model(self.column), budget)
            return replace(result, verdict="proved" if same else "refuted")

        return answer(self, settings, work)


def _instructions_agree(pair: Pair, a: Model, b: Model) -> bool:
    """Whether the edits reach the pair through single instructions alone, and each of those gives the same terms."""
    changed = changed_entries(a, b)
    if "options" in changed or not read_alike(a, b):
        return False
    try:
        functions = read_pair(pair, a.syntax)
    except (InputError, Unsupported):
        return False
    for function in functions:
        instructions = list(instructions_of(function))
        others = {name for each in instructions for name in list(entries_of(each, a))[1:]}
        others |= entries_used(function, a).difference(each.opcode for each in instructions)
        if not changed.isdisjoint(others):
            return False
        if not all(has_same_effect(each, function, a, b) for each in instructions if each.opcode in changed):
            return False
    return True


def _only_query(pair: Pair, model: Model, budget: Budget) -> str | None:
    """`None` where the verdict rests on more: other rounds of a loop, other `vscale`s, or what is not modelled."""
    # Terms are numbered in order of creation, so each model must start from nothing.
    node.forget()
    try:
        rewrite = read_rewrite(pair, model, budget)
        refuse_mismatched_attributes(rewrite.source, rewrite.target, model)
        if vscales(rewrite.source, rewrite.target, model)[0]:
            return None
        runs = run_both(rewrite, budget)
    except (InputError, Unsupported):
        return None
    sides = (runs.source.side, runs.target.side)
    if runs.can_be_cut or runs.world.unknown_functions or any(side.approximated or side.merged for side in sides):
        return None
    return reference_script(runs.claim().failure()).text
