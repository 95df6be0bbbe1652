"""Check a rewrite or a fact at one instance, and join the findings of several."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from speccheck.checks.answering import with_finding
from speccheck.checks.properties.immediates import symbolic_immediates, with_valid_immediates
from speccheck.checks.properties.named_values import RESULT, last_value, refuse_ambiguous, word_for
from speccheck.checks.properties.premises import Named, declared, lane_scopes, set_up
from speccheck.errors import InputError
from speccheck.execute.outcome import Outcome
from speccheck.execute.validate import validate
from speccheck.ir.function import Function, Local
from speccheck.model.catalogue.instances import Instance, functions
from speccheck.model.catalogue.property import Property
from speccheck.model.language.evaluator import test
from speccheck.model.language.expression import check_undef_tests
from speccheck.model.language.values import Scalar
from speccheck.model.semantics.model import Model
from speccheck.refine.facts import check_fact
from speccheck.refine.gate import weakest
from speccheck.refine.refinement import Finding, Rewrite, check_refinement
from speccheck.refine.result import Result
from speccheck.refine.rewrite import is_vacuous
from speccheck.solve.budget import Budget, Undecided
from speccheck.term.logic import all_of, implies, ite
from speccheck.term.node import Term


def rewrite_of(prop: Property, instance: Instance, model: Model, budget: Budget) -> Rewrite:
    """For a fact, the target is the source."""
    with budget.stage("reading"):
        read = functions(prop, instance, model.syntax)
        for function in read:
            validate(function, model, budget)
    rewrite = Rewrite(read[0], read[-1], model, partial(set_up, prop, instance, read[0], budget))
    return with_valid_immediates(rewrite, budget)


def check_parts(
    parts: Sequence[tuple[str, Callable[[], Finding]]], result: Result, budget: Budget, *, otherwise: str
) -> Result:
    """Stops at the first part that fails, which is the narrowest. With none, it is vacuous and `otherwise` says why."""
    findings: list[tuple[str, Finding]] = []
    for number, (label, check) in enumerate(parts):
        try:
            # One hard instance must leave time for a later one that is refuted.
            with budget.slice(budget.left() * (1 if number == len(parts) - 1 else 0.8)):
                finding = check()
        except Undecided as doubt:
            finding = Finding("unknown", message=str(doubt))
        if example := finding.counterexample:
            example = replace(example, instance=", ".join(filter(None, (label, example.instance))))
            return replace(
                with_finding(result, replace(finding, counterexample=example)), instances=(label,) * bool(label)
            )
        findings.append((label, finding))
    findings = findings or [("", Finding("vacuous", message=otherwise))]
    worst = weakest(finding for _, finding in findings)
    label = next(label for label, finding in findings if finding is worst)
    message = (
        f"at {label}: {worst.message}" if label and worst.message and worst.verdict != "vacuous" else worst.message
    )
    if worst.verdict == "proved" and any(each.message != worst.message for _, each in findings):
        message = ""
    proved = tuple(dict.fromkeys(label for label, each in findings if each.verdict == "proved" and label))
    return replace(with_finding(result, replace(worst, message=message)), instances=proved)


def check_instance(prop: Property, instance: Instance, model: Model, budget: Budget) -> Finding:
    try:
        return _check_rewrite(prop, instance, rewrite_of(prop, instance, model, budget), budget)
    except InputError as error:
        if error.place.line and error.place.file != prop.place.file:
            _blame_an_immediate(prop, instance, model)
        raise (error if error.place.line else type(error)(error.message, prop.place)) from None


def _blame_an_immediate(prop: Property, instance: Instance, model: Model) -> None:
    """For a fault that shows in a definition: one that shifts or slices by an immediate needs its value."""
    for function in functions(prop, instance, model.syntax):
        for instruction, symbol in symbolic_immediates(function, model):
            message = f"{instruction.opcode} needs a literal for `{symbol.name}`: list its values under `each`"
            raise InputError(message, instruction.place) from None


def _check_rewrite(prop: Property, instance: Instance, rewrite: Rewrite, budget: Budget) -> Finding:
    if is_vacuous(rewrite, budget):
        return Finding("vacuous", message="its `given` cannot hold")
    if prop.fact:
        return check_fact(rewrite, partial(stated, prop, instance), budget)
    return check_refinement(rewrite, budget)


def stated(prop: Property, instance: Instance, outcome: Outcome) -> list[Term]:
    """The fact in each lane, for the runs that give a value to every name in it."""
    fact, side = prop.fact, outcome.side
    assert fact
    check_undef_tests(fact, allowed_when=False)
    defined = list(dict.fromkeys(name for _, name, _ in outcome.defined))
    meanings = [*((word_for(local), local) for local in defined), *declared(prop, instance), ("lane", "the lane")]
    if outcome.result and not _returns_its_namesake(outcome.function):
        meanings.append((RESULT, "what is returned"))
    refuse_ambiguous(fact, meanings)
    reached = []

    def read(local: str | None) -> Sequence[Scalar]:
        found = last_value(outcome, local)
        assert found
        guard, lanes = found
        reached.append(guard)
        # The bits under poison are anything at all, so that no fact can rest on them.
        return [
            Scalar(x.type, ite(x.is_poison, side.free("choose", x.type, "hidden", 0), x.bits), x.is_poison)
            for x in lanes
        ]

    named: Named = {word_for(local): partial(read, local) for local in defined}
    if outcome.result:
        named = {RESULT: partial(read, None), **named}
    scopes = lane_scopes(fact, instance, side, named, outcome.heap.at_return() if outcome.heap else None)
    return [implies(all_of(reached), test(fact)(scope)) for scope in scopes]


def _returns_its_namesake(function: Function) -> bool:
    """Whether `result` means one thing, because `%result` is all that it returns."""
    last = function.blocks[0].instructions[-1]
    returned = [operand.name for operand in last.operands if isinstance(operand, Local)]
    return len(function.blocks) == 1 and returned == [f"%{RESULT}"]
