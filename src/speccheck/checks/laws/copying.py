"""Prove a law from one run, by letting the source copy the target's free values. Sound for proving only.

The two sides of a law are one instruction, on operands or flags that differ a little. So the terms of each are those
of one run, with a few variables replaced. Whatever is not replaced is common to both: the source takes the reading,
choice or frozen value that the target took, which its quantifiers allow. What is left to show has no quantifier.

Where this shows nothing, the law is put to the solver in full. Every refutation comes from there.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from speccheck.checks.laws.operands import FLAGS, declare
from speccheck.checks.laws.probes import Probe
from speccheck.execute.doubts import Remedy
from speccheck.execute.inputs import InputLane, World
from speccheck.execute.memory.uses import uses_records
from speccheck.execute.outcome import Outcome
from speccheck.execute.run import execute
from speccheck.execute.side import SOURCE, Side
from speccheck.ir.function import Function
from speccheck.model.language.values import Scalar, mixed_selections
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.reads import memoised
from speccheck.refine.claim import matching, refinement
from speccheck.refine.gate import Finding, judge
from speccheck.refine.rewrite import Rewrite, open_world, possible
from speccheck.refine.scalable import at_each_vscale
from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.forall import satisfy_in_domains
from speccheck.term.domains import unbounded
from speccheck.term.node import FALSE, LATE, RARE, TRUE, Term, const, variables, walk
from speccheck.term.rewrite import substitute

_SHARE_OF_TIME = 0.4


def alone(probe: Probe, flags: Sequence[str]) -> Rewrite:
    """One use of a definition on any operands, with these flags as solver booleans. Both sides are that use."""
    parameters = list(probe.operands.values())
    function = probe.using(parameters, probe.operands, (FLAGS,) if flags else ())
    rewrite = Rewrite(function, function, probe.model, partial(declare, flags, parameters, undef=probe.undef))
    # The bits under poison are undef to a clause that looks at them. Taking them to be so saves asking if one does.
    return rewrite.with_remedies(Remedy.EXPOSED_BITS)


def allows_replacing(probe: Probe) -> bool:
    """Whether a constant that is put for a variable in the run gives the run that is built with that constant.

    It does not for a clause that asks how a value was made, rather than what it is.
    """
    model = probe.model
    return not any(_asks_how_made(model, name) for name in (probe.definition.name, model.of_form("ret").name))


@memoised
def _asks_how_made(model: Model, name: str) -> bool:
    if not model.mentions(name, "may_be", "is_constant", "among", "filled"):
        return False
    if _arguments(model.nodes(name), "may_be", "is_constant"):
        return True
    # The other two tell operands apart, and `a if c else b` is the very operand `a` only where `c` is a constant.
    clauses = [(part, clause) for part in (name, *sorted(model.uses(name))) for clause in model.expressions(part)]
    asked: list[ast.AST] = []
    for part, clause in clauses:
        nodes = list(ast.walk(clause.expression.tree))
        found = _arguments(nodes, "among", "filled")
        # A parameter or a loop's variable may stand for anything.
        if found and (model.kinds[part] == "function" or any(isinstance(each, ast.comprehension) for each in nodes)):
            return True
        asked += found
    for node in asked:
        if isinstance(node, ast.List | ast.Tuple):
            asked += node.elts
        elif isinstance(node, ast.Name):
            meanings = [each.expression.tree for _, each in clauses if node.id in each.path.split(".")[2:]]
            asked += [each for each in meanings if each not in asked]
        else:
            return True
    return False


def _arguments(nodes: Sequence[ast.AST], *functions: str) -> list[ast.expr]:
    calls = [node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") in functions]
    return [argument for call in calls for argument in call.args]


class OneRun:
    """The run of a rewrite's source, built once for each `vscale`."""

    def __init__(self, rewrite: Rewrite) -> None:
        self._rewrite = rewrite
        self._runs: dict[int, Outcome | None] = {}

    def shows(self, law: Callable[[Outcome, Budget], bool], budget: Budget) -> bool:
        # Those who ask for the reference encoding, or for the queries, are to get the law as it is stated.
        if budget.settings.reference or budget.settings.dump_smt or uses_records(self._rewrite.source):
            return False

        def check(rewrite: Rewrite) -> Finding:
            if rewrite.vscale not in self._runs:
                self._runs[rewrite.vscale] = _plain_run(rewrite.source, open_world(rewrite, budget)[0], budget)
            if not ((run := self._runs[rewrite.vscale]) and law(run, budget)):
                raise Undecided
            return judge((), holds=True)

        with suppress(Undecided), budget.slice(budget.left() * _SHARE_OF_TIME):
            return at_each_vscale(self._rewrite, check, budget, by_lanes=False).verdict == "proved"
        return False


def _plain_run(function: Function, world: World, budget: Budget) -> Outcome | None:
    """Only if it has a result, UB and nothing else to it."""
    with budget.stage("building terms"), mixed_selections() as tests:
        run = execute(function, Side(world, SOURCE, big_endian=function.layout.big_endian), budget)
    # The laws put constants for flags, poison and masks, which are the rare variables.
    if any(var.data.hint == RARE for var in variables(tests)):
        return None
    notes = run.notes
    is_plain = run.returned is TRUE and notes.assumed is TRUE and notes.constraint is TRUE and not run.calls
    return run if is_plain and not possible(notes.doubts, budget) else None


def _terms(run: Outcome) -> list[Term]:
    return [run.ub, *(lane.is_poison for lane in run.result), *(lane.bits for lane in run.result)]


def _with(run: Outcome, replacements: Mapping[Term, Term]) -> Outcome:
    ub, *rest = substitute(_terms(run), replacements)
    lanes = zip(run.result, rest[len(run.result) :], rest, strict=False)
    return replace(run, ub=ub, result=[Scalar(lane.type, bits, poison) for lane, bits, poison in lanes])


def _refines(source: Outcome, target: Outcome, budget: Budget) -> bool:
    """Whether it does for all values of all the variables, whatever their marks."""
    failure = refinement(source, target, FALSE, matching(source, target), cuts_match=True).failure()
    # A wording's way of comparing values may bring doubts of its own.
    if source.side.notes().doubts != source.notes.doubts:
        return False
    return failure is FALSE or satisfy_in_domains(failure, budget) is None


def is_reflexive(run: Outcome, budget: Budget) -> bool:
    """Whether it refines itself. A wording may compare values in a way under which it does not."""
    return _refines(run, run, budget)


def is_monotone(run: Outcome, budget: Budget) -> bool:
    """Whether refining the poison or undef of any one lane of an input refines the run."""
    inputs, present = run.side.world.inputs, variables(_terms(run))
    if not is_reflexive(run, budget):
        return False
    for lane in (lane for position in range(len(run.function.parameters)) for lane in inputs[position].lanes):
        readings = [var for var in present if lane.domain and var.data.domain == lane.domain]
        # Only `undef` and `may_be` bring in the mask. Without it the source reads an undef as the value that the
        # target is given, and the two are one run.
        mask = lane.domain.mask if lane.domain and lane.domain.mask in present else None
        if not _refines_poison(run, lane, readings, budget):
            return False
        if mask:
            steady = _with(run, dict.fromkeys(readings, lane.base) | {lane.poison: FALSE})
            if not _is_refined_at_zero(steady, mask, mask, budget):
                return False
    return True


def _refines_poison(run: Outcome, lane: InputLane, readings: list[Term], budget: Budget) -> bool:
    ub, *poisons = substitute([run.ub, *(each.is_poison for each in run.result)], {lane.poison: TRUE})
    if ub is TRUE or (run.ub is FALSE and all(each is TRUE for each in poisons)):
        return True
    # The bits under the source's poison have nothing to do with those that the target is given.
    spoiled = dict.fromkeys((lane.base, *readings), unbounded(lane.base)) | {lane.poison: TRUE}
    if lane.domain:
        spoiled[lane.domain.mask] = const(lane.domain.mask.width, 0)
    return _refines(_with(run, spoiled), run, budget)


def can_drop(flag: str, run: Outcome, budget: Budget) -> bool:
    """Whether the run with a flag is refined by the run without it."""
    return _is_refined_at_zero(run, run.side.world.flag_sets[FLAGS][flag], TRUE, budget)


def _is_refined_at_zero(run: Outcome, switch: Term, setting: Term, budget: Budget) -> bool:
    """Whether the run with a variable at some setting is refined by the run with it at 0.

    The variable may put a free value in place of another, as `nsz` does with a zero. The source then takes what the
    target has there. A frozen value cannot follow the target's readings, so it is only ever copied.
    """
    places: dict[Term, Term] = {}
    above, off = {switch}, {switch: const(switch.width, 0)}
    for term in walk(_terms(run)):
        if not above.isdisjoint(term.args):
            above.add(term)
            if term.op == "ite" and term.args[0] in above:
                places = {var: term for var in _passed_on(term) if var.width == term.width} | places
    taken = dict(zip(places, substitute(list(places.values()), off), strict=True))
    return _refines(_with(run, {switch: setting, **taken}), _with(run, off), budget)


def _passed_on(choice: Term) -> Iterator[Term]:
    """The source's unrestricted choices and readings whose bits stand in an arm of an `ite`."""
    parts = list(choice.args[1:])
    for part in parts:
        if part.op in ("concat", "extract", "not"):
            parts += [arg for arg in part.args if arg.marks & LATE and arg not in parts]
        elif part.op == "var" and part.marks & LATE and not part.data.domain:
            yield part
