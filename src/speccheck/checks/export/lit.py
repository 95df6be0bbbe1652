"""A rewrite as a lit test: constants at which it applies, and a negative case for each thing that it needs."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from speccheck.checks.export.functions import Case, Written, conjuncts, written
from speccheck.checks.export.module import Module, comment, described
from speccheck.checks.export.pairs import flags_under
from speccheck.checks.properties.instance import check_instance, rewrite_of
from speccheck.checks.properties.named_values import values_named
from speccheck.errors import InputError
from speccheck.execute.flow import instructions_of
from speccheck.model.catalogue.instances import Instance, functions
from speccheck.model.catalogue.property import Property, expression_of
from speccheck.model.language.expression import Expression
from speccheck.model.semantics.model import Model
from speccheck.refine.gate import judge
from speccheck.refine.rewrite import Runs, run_both
from speccheck.solve.budget import Budget
from speccheck.solve.claims import Claim, Goal, decide
from speccheck.term.arithmetic import add, eq, ult
from speccheck.term.logic import all_of, any_of, not_, or_
from speccheck.term.node import Term, const

_LOCAL = re.compile(r"%[\w.]+")
HEADER = (
    "; RUN: opt < %s -passes=instcombine -S | FileCheck %s",
    "; The CHECK lines state the rewrite. Once it is implemented, regenerate them with update_test_checks.py.",
)


def _given(prop: Property, parts: Sequence[Expression]) -> Property:
    return replace(prop, given={str(number): part for number, part in enumerate(parts)})


def _tastes(prop: Property, runs: Runs) -> Iterator[Term]:
    """What the constants should be like, the best first: 0, 1 and -1 would set off other folds before this one."""
    values = [runs.world.symbols[f"${name}"] for name in (*prop.constants, *prop.computed)]
    splat = all_of(eq(lanes[0].bits, lane.bits) for lanes in values for lane in lanes)
    integers = [lanes[0].bits for lanes in values if lanes[0].type.kind == "int" and lanes[0].bits.width > 3]
    free = [x for x in integers if x.op != "const"]
    ordinary = [not_(ult(add(x, const(x.width, 1)), const(x.width, 3))) for x in free]
    distinct = [not_(eq(a, b)) for at, a in enumerate(free) for b in free[:at] if a.width == b.width]
    small = [ult(add(x, const(x.width, 32)), const(x.width, 64)) for x in free if x.width > 6]
    for wishes in ([*ordinary, *distinct, *small], [*ordinary, *distinct], ordinary, ordinary[:1], []):
        yield all_of([splat, *wishes])


def _case(prop: Property, instance: Instance, model: Model, budget: Budget, *, fails: bool) -> Case | None:
    """Constants that meet the `given`: with `fails`, some at which the rewrite is wrong."""
    runs = run_both(rewrite_of(prop, instance, model, budget), budget)
    claim = runs.claim()
    if not fails:
        # Its counterexamples are the inputs at which the source gives a value.
        claim = runs.prepared(Claim(claim.excuse, [Goal(any_of(lane.is_poison for lane in runs.source.result))]))
    elif judge(runs.doubts, holds=False).doubts:
        return None
    for taste in dict.fromkeys(_tastes(prop, runs)):
        if found := decide(Claim(or_(claim.excuse, not_(taste)), claim.goals, claim.pairs), budget):
            bits = found.assignment.evaluate([runs.world.symbols[f"${name}"][0].bits for name in prop.constants])
            return Case(
                instance, flags_under(runs.world, found.assignment), dict(zip(prop.constants, bits, strict=True))
            )
    return None


def _weakened(prop: Property, instance: Instance, model: Model) -> Iterator[tuple[str, Property, Property]]:
    """What each negative case lacks, the property to find its constants with, and the one to write."""
    parts = conjuncts(prop)
    for part in parts:
        without = _given(prop, [each for each in parts if each is not part])
        is_constant = values_named(part) <= {*prop.constants, *prop.computed, *prop.flags, *prop.types}
        denied = _given(prop, [*without.given.values(), expression_of(f"not ({part.text})")])
        yield part.text, denied if is_constant else without, without
    for each in instructions_of(functions(prop, instance, model.syntax)[0]):
        for flag in (flag for flag in each.flags if not flag.startswith("$")):
            lines = tuple(
                (row, re.sub(rf" {flag}\b", "", text) if row == each.place.line else text) for row, text in prop.source
            )
            if lines != prop.source:
                yield f"{flag} on {each.name}", replace(prop, source=lines), replace(prop, source=lines)


def _test(name: str, function: Written, expected: Written) -> list[str]:
    """`opt` may rename the values, so the CHECK lines capture them."""
    captures: dict[str, str] = {}
    defined = {line.split()[0] for line in expected.own if " = " in line}

    def captured(found: re.Match[str]) -> str:
        if found[0] not in defined:
            return found[0]
        is_new = found[0] not in captures
        return f"[[{captures.setdefault(found[0], f'V{len(captures) + 1}')}{':%.*' * is_new}]]"

    checks = [f"; CHECK:       {_LOCAL.sub(captured, line)}" for line in expected.own]
    first, *rest = function.named(name)
    return [first, f"; CHECK-LABEL: @{name}(", *checks, ";", *rest]


def add_tests(module: Module, prop: Property, instances: Sequence[Instance], model: Model, budget: Budget) -> None:
    """Raises `InputError` if the rewrite is refuted, and `Undecided`."""
    for instance in instances:
        if check_instance(prop, instance, model, budget).verdict == "refuted":
            raise InputError(
                f"`{prop.name}` is refuted at {instance.label}: see why with `speccheck check`", prop.place
            )
        if case := _case(prop, instance, model, budget, fails=False):
            source, target = (written(prop, case, model, is_source=side) for side in (True, False))
            note = ": ".join(filter(None, (prop.name, described(case))))
            module.add([comment(note), *_test(module.new_name(prop.name, instance.label), source, target)], [source])
    # At a few bits there are few constants to choose from.
    roomy = next(
        (each for each in instances if any(getattr(x, "width", 0) >= 8 for x in each.types.values())), instances[0]
    )
    for lacking, to_search, to_write in _weakened(prop, roomy, model):
        if case := _case(to_search, roomy, model, budget, fails=True):
            source = written(to_write, case, model, is_source=True)
            note = comment(f"Negative test: the fold is wrong without `{lacking}`.")
            module.add([note, *_test(module.new_name(prop.name, "negative"), source, source)], [source])
