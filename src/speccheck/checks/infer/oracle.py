"""One instance of a rewrite, as the teacher: it judges examples, and finds those that a formula gets wrong."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Literal

from speccheck.checks.properties.named_values import intermediates, last_value, word_for
from speccheck.checks.properties.premises import declared, lane_scopes
from speccheck.errors import InputError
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
from speccheck.solve.samples import corners
from speccheck.solve.satisfy import satisfy
from speccheck.term.arithmetic import eq
from speccheck.term.evaluate import Assignment, evaluate_columns
from speccheck.term.logic import all_of, and_, not_, or_
from speccheck.term.node import FALSE, OUTER, TRUE, Term, Variable, const, sibling, variable, variables, walk
from speccheck.term.rewrite import substitute

Point = tuple[int, ...]
"""A value for each parameter."""
Judgement = Literal["bad", "useful", "idle"]
"""The rewrite fails; it holds; it holds, but only because the source is always poison or UB."""
_SCORED_AT = 24
_WITNESS_TERMS = 150


@record
class View:
    """What a precondition may speak of, and which inputs count."""

    about_inputs: bool
    plain_inputs: bool
    """Whether undef and poison inputs are left out."""


class Oracle:
    """A `given` speaks of one lane, so the lanes of each parameter are all taken to be equal."""

    def __init__(self, prop: Property, instance: Instance, runs: Runs, view: View) -> None:
        self.instance, self.world = instance, runs.world
        self.is_exact = not judge(runs.doubts, holds=False).doubts
        """Whether each failure that it finds is a real one."""
        world = self.world
        inputs = [each for key, each in world.inputs.items() if isinstance(key, int)]
        self._shown = [world.inputs[f"${name}"] for name in prop.constants] + inputs * view.about_inputs
        flags = [term for flag_set in world.flag_sets.values() for term in flag_set.values() if term.op == "var"]
        self.parameters = list(dict.fromkeys([*(each.lanes[0].base for each in self._shown), *flags]))
        self._splat = {lane.base: each.lanes[0].base for each in self._shown for lane in each.lanes[1:]}
        lanes = [lane for each in inputs for lane in each.lanes]
        self._defined = {lane.poison: FALSE for lane in lanes if lane.poison.op == "var"}
        self._defined |= {lane.domain.mask: const(lane.domain.mask.width, 0) for lane in lanes if lane.domain}
        whole = mapped(runs.claim(), lambda roots: substitute(roots, self._splat))
        self._plain_claim = mapped(whole, self._plain)
        self.claim = self._plain_claim if view.plain_inputs else whole
        self.leaves_out_inputs = self.claim.failure() is not whole.failure()
        source = runs.source
        poison = all_of(lane.is_poison for lane in source.result) if source.result and not source.calls else FALSE
        (self._idle,) = self._plain([or_(whole.excuse, and_(source.returned, poison))])

        self.names = {name: world.symbols[f"${name}"][0] for name in (*prop.constants, *prop.computed)}
        self.names |= {each.name[1:]: Scalar(each.lanes[0].type, each.lanes[0].base) for each in inputs}
        words = [word for word, _ in declared(prop, instance)] + [word_for(x) for x in intermediates(source.function)]
        # A condition on what is returned would only restate the rewrite.
        returned = [each for block in source.function.blocks for each in block.instructions[-1].operands]
        inner = [x for x in intermediates(source.function) if not any(getattr(y, "name", "") == x for y in returned)]
        for local in inner if view.about_inputs else ():
            if (found := last_value(source, local)) and found[0] is TRUE and len(found[1]) <= len(lanes):
                self.names.setdefault(word_for(local), found[1][0])
        plain = {name: Scalar(x.type, self._plain([x.bits])[0]) for name, x in self.names.items()}
        self.names = {
            name: x
            for name, x in plain.items()
            if name.isidentifier() and words.count(name) == 1 and self._is_known(x.bits)
        }
        self._terms: dict[tuple[str, str], Term | None] = {}
        self._patterns: dict[tuple[str, str], tuple[Term, Term, dict[int, int]]] = {}
        self._bad: list[Point] = []
        self._witnesses: list[Term] = []
        """Each holds wherever the rewrite does."""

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
        values = dict(zip(self.parameters, point, strict=True))
        assignment = Assignment(values | {lane: values[first] for lane, first in self._splat.items()})
        flags = {
            name: " ".join(flag for flag, term in terms.items() if assignment.holds(term)) or "none"
            for name, terms in self.world.flag_sets.items()
        }
        return {each.name: format_input(each, assignment, self.world) for each in self._shown} | flags

    def samples(self, most: int, literals: Sequence[int]) -> list[Point]:
        """Every point, if there are few enough."""
        generator = random.Random(0)
        if 1 << sum(var.width for var in self.parameters) <= most:
            points = list(product(*(range(1 << var.width) for var in self.parameters)))
            return generator.sample(points, len(points))

        def draw(var: Term, earlier: Sequence[int]) -> int:
            near = [n + step for n in (*literals, *earlier) for step in (-1, 0, 0, 1)] + [~n for n in earlier]
            small, any_ = generator.randrange(var.width + 1), generator.getrandbits(var.width)
            ways = (generator.choice(corners(var.width, var.data.hint)), generator.choice(near or [any_]), small)
            return generator.choice((*ways, ways[0], any_, any_)) % (1 << var.width)

        points = []
        for _ in range(most):
            point: Point = ()
            for var in self.parameters:
                point = (*point, draw(var, point))
            points.append(point)
        return points

    def around(self, point: Point) -> list[Point]:
        """The point and some neighbours, which show where a boundary runs."""
        generator, points = random.Random(0), [point]
        for index, (var, value) in enumerate(zip(self.parameters, point, strict=True)):
            flips = [value ^ 1 << generator.randrange(var.width) for _ in range(2)]
            for other in (value - 1, value + 1, value ^ 1 << var.width - 1, *flips):
                points.append((*point[:index], other % (1 << var.width), *point[index + 1 :]))
        return points

    def _at(self, point: Point) -> dict[Term, Term]:
        return {var: const(var.width, value) for var, value in zip(self.parameters, point, strict=True)}

    def _failure_at(self, point: Point, budget: Budget) -> Assignment | None:
        fixed = self._at(point)
        for claim in [self._plain_claim] + [self.claim] * (self.claim.failure() is not self._plain_claim.failure()):
            if found := decide(mapped(claim, lambda roots: substitute(roots, fixed)), budget):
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
