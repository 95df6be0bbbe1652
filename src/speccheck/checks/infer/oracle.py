"""One instance of a rewrite, as the teacher: it judges examples, and finds those that a formula gets wrong."""

from __future__ import annotations

import random
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product
from typing import Literal

from speccheck.checks.infer.points import Point, samples
from speccheck.checks.properties.named_values import intermediates, last_value, word_for
from speccheck.checks.properties.premises import declared, lane_scopes
from speccheck.errors import InputError
from speccheck.execute.inputs import Input
from speccheck.execute.outcome import Outcome
from speccheck.execute.side import SOURCE, Side
from speccheck.execute.trace import format_input
from speccheck.ir.types import ScalarType
from speccheck.model.catalogue.instances import Instance
from speccheck.model.catalogue.property import Property, expression_of
from speccheck.model.language.evaluator import evaluator, test
from speccheck.model.language.values import Scalar
from speccheck.record import record
from speccheck.refine.gate import judge
from speccheck.refine.instances import mapped
from speccheck.refine.rewrite import Runs
from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.claims import Claim, Goal, decide
from speccheck.solve.forall import EXISTENTIAL, without_domains
from speccheck.solve.satisfy import satisfy
from speccheck.term.arithmetic import eq
from speccheck.term.domains import restricted, unbounded
from speccheck.term.evaluate import Assignment, evaluate_columns
from speccheck.term.logic import all_of, and_, any_of, not_, or_
from speccheck.term.node import FALSE, OUTER, TRUE, Term, Variable, const, sibling, variable, variables, walk
from speccheck.term.rewrite import substitute

Judgement = Literal["bad", "useful", "idle"]
"""The rewrite fails; it holds; it holds, but only because the source is always poison or UB."""
_SCORED_AT = 24
_WITNESS_TERMS = 150
_ODD_TRIES = 16


@record
class View:
    """What a precondition may speak of, and which inputs count."""

    inputs: tuple[str, ...] = ()
    """Those that are parameters, beside the constants and flags. The rewrite must hold for all values of the others."""
    plain_inputs: bool = True
    """Whether undef and poison inputs are left out."""
    trusts_target: bool = False
    """Whether inputs at which the target is poison or UB are left out, for a second condition to rule out."""
    assumed: str = ""
    """A condition that is already taken."""


def _is_idle(run: Outcome) -> Term:
    poison = all_of(lane.is_poison for lane in run.result) if run.result and not run.calls else FALSE
    return or_(run.ub, and_(run.returned, poison))


def _oddities(inputs: Sequence[Input]) -> dict[Term, int]:
    """The values that make these inputs neither undef nor poison."""
    terms = (term for each in inputs for x in each.lanes for term in (x.poison, x.domain and x.domain.mask))
    return {term: 0 for term in terms if term and term.op == "var"}


class Oracle:
    """A `given` speaks of one lane, so the lanes of each parameter are all taken to be equal."""

    def __init__(self, prop: Property, instance: Instance, runs: Runs, view: View) -> None:
        self.instance, self.world = instance, runs.world
        self.is_exact = not judge(runs.doubts, holds=False).doubts
        """Whether each failure that it finds is a real one."""
        self.can_prove = not judge(runs.doubts, holds=True).doubts
        """Whether the rewrite really holds wherever it finds no failure. Past a loop's bound it finds none."""
        world = self.world
        self._inputs = inputs = [each for key, each in world.inputs.items() if isinstance(key, int)]
        self._shown = [world.inputs[f"${name}"] for name in prop.constants]
        self._shown += [each for each in inputs if each.name[1:] in view.inputs]
        flags = [term for flag_set in world.flag_sets.values() for term in flag_set.values() if term.op == "var"]
        self.parameters = list(dict.fromkeys([*(each.lanes[0].base for each in self._shown), *flags]))
        self._splat = {lane.base: each.lanes[0].base for each in self._shown for lane in each.lanes[1:]}
        lanes = [lane for each in inputs for lane in each.lanes]
        self._defined = {lane.poison: FALSE for lane in lanes if lane.poison.op == "var"}
        self._defined |= {lane.domain.mask: const(lane.domain.mask.width, 0) for lane in lanes if lane.domain}
        self.names = self._names(prop, runs.source, inputs, has_loop=runs.rewrite.bound > 0)
        self._terms: dict[tuple[str, str], Term | None] = {}
        self._patterns: dict[tuple[str, str], tuple[Term, Term, dict[int, int]]] = {}
        claim = runs.claim()
        if view.trusts_target:
            claim = Claim(claim.excuse, [Goal(or_(_is_idle(runs.target), x.holds), x.pairs) for x in claim.goals])
        if view.assumed:
            claim = Claim(or_(claim.excuse, not_(self.condition(view.assumed) or TRUE)), claim.goals, claim.pairs)
        self._whole = whole = mapped(claim, lambda roots: substitute(roots, self._splat))
        self._plain_claim = mapped(whole, self._plain)
        self.claim = self._plain_claim if view.plain_inputs else whole
        self.needed_odd_inputs = False
        """Whether some point was bad only because of an undef or poison input."""
        idle = [claim.excuse, _is_idle(runs.source), _is_idle(runs.target) if view.trusts_target else FALSE]
        (self._idle,) = self._plain([any_of(idle)])
        self._bad: list[Point] = []
        self._witnesses: list[Term] = []
        """Each holds wherever the rewrite does."""

    def _names(self, prop: Property, source: Outcome, inputs: Sequence[Input], *, has_loop: bool) -> dict[str, Scalar]:
        """The constants, inputs and values of the source that depend on the parameters alone."""
        names = {name: self.world.symbols[f"${name}"][0] for name in (*prop.constants, *prop.computed)}
        names |= {each.name[1:]: Scalar(each.lanes[0].type, each.lanes[0].base) for each in inputs}
        locals_ = intermediates(source.function)
        # A condition on what is returned, or on the comparisons that it is made of, would only restate the rewrite.
        returned = [each for block in source.function.blocks for each in block.instructions[-1].operands]
        for local in (
            x for x in locals_ if not has_loop and not any(getattr(each, "name", "") == x for each in returned)
        ):
            if (found := last_value(source, local)) and found[0] is TRUE and len(found[1]) == 1:
                names |= {word_for(local): lane for lane in found[1] if lane.bits.width > 1}
        words = [word for word, _ in declared(prop, self.instance)] + list(map(word_for, locals_))
        plain = {name: Scalar(x.type, self._plain([x.bits])[0]) for name, x in names.items() if words.count(name) == 1}
        return {name: x for name, x in plain.items() if name.isidentifier() and self._is_known(x.bits)}

    def _plain(self, roots: list[Term]) -> list[Term]:
        members = (var for var in variables(roots) if var.data.domain and var.data.domain.mask in self._defined)
        roots = substitute(roots, self._defined | {var: var.data.domain.base for var in members})
        return substitute(roots, self._splat)

    def _is_known(self, term: Term) -> bool:
        return set(variables([term])).issubset(self.parameters)

    def _evaluated(self, text: str, type_: str, names: Mapping[str, Scalar]) -> Term | None:
        """With no type, it is a condition."""
        named = {name: lambda x=x: [x] for name, x in names.items()}
        try:
            expression = expression_of(f"from_bits({text}, {type_})" if type_ else text)
            scope = lane_scopes(expression, self.instance, Side(self.world, SOURCE), named)[0]
            term: Term = evaluator(expression)(scope).bits if type_ else test(expression)(scope)
        except InputError:
            return None
        return term

    def value(self, text: str, type_: str) -> Term | None:
        """`None` if it has no meaning in this instance, or needs more than the parameters."""
        if (text, type_) not in self._terms:
            term = self._evaluated(text, type_, self.names)
            self._terms[text, type_] = term if term and self._is_known(term) else None
        return self._terms[text, type_]

    def condition(self, text: str) -> Term | None:
        return self.value(text, "")

    def applied(self, pattern: str, type_: ScalarType, column: Sequence[int]) -> list[int]:
        """A condition on one integer, at each of these values."""
        if (pattern, str(type_)) not in self._patterns:
            hole = variable(type_.width, OUTER, Variable("hole"))
            term = self._evaluated(f"{pattern}(hole)", "", {"hole": Scalar(type_, hole)}) or FALSE
            self._patterns[pattern, str(type_)] = hole, term, {}
        hole, term, known = self._patterns[pattern, str(type_)]
        if new := list(set(column) - known.keys()):
            known |= zip(new, evaluate_columns(walk([term]), lambda _: new, len(new), {})[term], strict=True)
        return [known[value] for value in column]

    def columns(self, terms: Sequence[Term], points: Sequence[Point]) -> list[list[int]]:
        given = {var: [point[index] for point in points] for index, var in enumerate(self.parameters)}
        values = evaluate_columns(walk(terms), given.__getitem__, len(points), {})
        return [values[term] for term in terms]

    def shown(self, point: Point) -> dict[str, str]:
        return self._described(self._shown, dict(zip(self.parameters, point, strict=True)))

    def _described(self, inputs: Sequence[Input], values: dict[Term, int]) -> dict[str, str]:
        assignment = Assignment(values | {lane: values[first] for lane, first in self._splat.items()})
        flags = {
            name: " ".join(flag for flag, term in terms.items() if assignment.holds(term)) or "none"
            for name, terms in self.world.flag_sets.items()
        }
        return {each.name: format_input(each, assignment, self.world) for each in inputs} | flags

    def _holds_for(self, values: Mapping[Term, int], budget: Budget) -> bool:
        """Whatever the other variables are, undef and poison inputs included."""
        fixed = {var: const(var.width, value) for var, value in values.items()}

        def at_values(roots: list[Term]) -> list[Term]:
            # A substitution does not reach into a reading's domain, so that is spelled out first.
            readings = [var for var in variables(roots) if var.data.domain and var.data.domain.mask in fixed]
            return substitute(substitute(roots, {var: restricted(var, unbounded(var)) for var in readings}), fixed)

        return self.can_prove and not decide(mapped(self._whole, at_values), budget)

    def holds_at(self, point: Point, guarded: Collection[str], budget: Budget) -> bool:
        """Proved for all values of the other inputs, of which the guarded ones are neither undef nor poison."""
        plain = [each for each in self._inputs if each in self._shown or each.name[1:] in guarded]
        return self._holds_for(_oddities(plain) | dict(zip(self.parameters, point, strict=True)), budget)

    def harmless_oddity(self, name: str, *, poison: bool, budget: Budget) -> dict[str, str] | None:
        """Inputs at which the rewrite holds, though the one of this name is poison, or else undef."""
        (lane, *_) = next(each for each in self._inputs if each.name[1:] == name).lanes
        odd = lane.poison if poison else lane.domain and lane.domain.mask
        others = [each for each in self._inputs if each not in self._shown]
        free = [*self.parameters, *(lane.base for each in others for lane in each.lanes)]
        if not odd or odd.op != "var" or any(lane.hidden for each in others for lane in each.lanes):
            return None
        for mask, point in product(((1 << odd.width) - 1, 1 << odd.width - 1), samples(free, _ODD_TRIES, ())):
            values = _oddities(self._inputs) | dict(zip(free, point, strict=True)) | {odd: mask}
            if self._holds_for(values, budget):
                return self._described([*self._shown, *others], values)
        return None

    def _at(self, point: Point) -> dict[Term, Term]:
        return {var: const(var.width, value) for var, value in zip(self.parameters, point, strict=True)}

    def _failure_at(self, point: Point, budget: Budget) -> Assignment | None:
        fixed = self._at(point)
        for claim in [self._plain_claim] + [self.claim] * (self.claim.failure() is not self._plain_claim.failure()):
            if found := decide(mapped(claim, lambda roots: substitute(roots, fixed)), budget):
                self.needed_odd_inputs |= claim is not self._plain_claim
                return found.assignment
        return None

    def judged(self, points: Sequence[Point], budget: Budget) -> Iterator[tuple[Point, Judgement]]:
        """As many as there is time for."""
        try:
            for point in points:
                budget.check()
                if self._failure_at(point, budget):
                    self._bad.append(point)
                    yield point, "bad"
                else:
                    (idle,) = substitute([self._idle], self._at(point))
                    yield point, "useful" if decide(Claim(FALSE, [Goal(idle)]), budget) else "idle"
        except Undecided:
            return

    def _point(self, assignment: Assignment) -> Point:
        return tuple(assignment.value(var) for var in self.parameters)

    def wrongly_admitted(self, condition: Term, budget: Budget) -> Point | None:
        """A point where the condition holds and the rewrite fails."""
        found = decide(Claim(or_(self.claim.excuse, not_(condition)), self.claim.goals, self.claim.pairs), budget)
        return self._point(found.assignment) if found else None

    def needlessly_excluded(self, condition: Term, budget: Budget, *, idle_too: bool) -> Point | None:
        """A point where the rewrite holds and the condition does not. By CEGIS: each wrong guess adds a witness."""
        wanted = not_(condition) if idle_too else and_(not_(condition), not_(self._idle))
        while found := satisfy(all_of([wanted, *self._witnesses]), budget):
            point = self._point(found)
            if (failure := self._failure_at(point, budget)) is None:
                return point
            self._bad.append(point)
            self._witnesses.append(not_(all_of(eq(var, value) for var, value in self._at(point).items())))
            self._witnesses.append(self._witness(point, failure))
        return None

    def _witness(self, point: Point, failure: Assignment) -> Term:
        """That the rewrite holds at one input, which is written in terms of the parameters where that rules out more.

        For `urem x, C` the input `x = C` stands for a different number at each `C`.
        """
        holds = not_(self.claim.failure())
        members = [var for var in variables([holds]) if var.data.domain]
        holds, copies = without_domains(holds, members)
        failure = failure.updated({copy: failure.value(var) for var, copy in zip(members, copies, strict=True)})
        free = [var for var in variables([holds]) if var not in self.parameters and not var.marks & EXISTENTIAL]
        chosen = {var: const(var.width, failure.value(var)) for var in free}
        (holds,) = substitute([holds], {var: chosen[var] for var in free if var in self._defined})
        points = [point, *random.Random(0).sample(self._bad, min(len(self._bad), _SCORED_AT))]
        pool = [term for term in dict.fromkeys(self._terms.values()) if term]
        for var in (each for each in variables([holds]) if each in chosen):
            (rest,) = substitute([holds], {other: term for other, term in chosen.items() if other is not var})
            if set(variables([rest])).issubset([var, *self.parameters]):
                terms = [chosen[var], *[term for term in pool if term.width == var.width][:_WITNESS_TERMS]]
                chosen[var] = self._most_telling(rest, var, terms, points)
        (holds,) = substitute([holds], chosen)
        return substitute([holds], {var: sibling(var, OUTER) for var in variables([holds], EXISTENTIAL)})[0]

    def _most_telling(self, holds: Term, var: Term, terms: Sequence[Term], points: Sequence[Point]) -> Term:
        """The term for `var` that makes the rewrite fail at the first point, and at most of the others."""
        given = {each: [point[index] for point in points] * len(terms) for index, each in enumerate(self.parameters)}
        given[var] = [value for column in self.columns(terms, points) for value in column]
        outcomes = evaluate_columns(walk([holds]), given.__getitem__, len(given[var]), {})[holds]
        rows = [outcomes[start : start + len(points)] for start in range(0, len(outcomes), len(points))]
        return terms[min(range(len(terms)), key=lambda index: (rows[index][0], sum(rows[index])))]
