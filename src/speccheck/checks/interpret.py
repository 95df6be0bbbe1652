"""The job that runs one function on given arguments, and looks for its other results."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from speccheck.checks.answering import answer, with_finding
from speccheck.errors import InputError, Unsupported, nearest
from speccheck.execute.doubts import Remedy
from speccheck.execute.inputs import Input, InputLane, World
from speccheck.execute.instructions import Stepper
from speccheck.execute.outcome import Outcome
from speccheck.execute.side import TARGET, Side
from speccheck.execute.state import State
from speccheck.execute.trace import format_input, trace
from speccheck.execute.validate import validate, vscale_range
from speccheck.ir.function import Function, Parameter
from speccheck.ir.pair import Line, Pair, Snippet
from speccheck.ir.reader import read_constant, read_fragment, read_function, read_pair
from speccheck.ir.types import lane_types
from speccheck.model.catalogue.column import Column, load_model
from speccheck.record import record
from speccheck.refine.gate import judge
from speccheck.refine.result import Counterexample, Result
from speccheck.refine.rewrite import Rewrite, run_alone
from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.claims import Claim, Goal, decide
from speccheck.solve.satisfy import satisfy
from speccheck.solve.settings import Settings
from speccheck.term.arithmetic import eq
from speccheck.term.evaluate import Assignment
from speccheck.term.logic import all_of, and_, any_of, ite, not_, ones
from speccheck.term.node import FALSE, TRUE, Domain, Term, const

_OTHERS = 4
_NAMED = re.compile(r"%?([\w.$-]+)=(.*)", re.DOTALL)


@record
class RunJob:
    """A finished run says `ran`, with its inputs and trace as the counterexample, and `others` among the details."""

    file: str
    name: str
    code: tuple[Line, ...] | Snippet | tuple[Pair, int]
    """Bare instructions, a function, or one side of a pair."""
    arguments: tuple[str, ...]
    column: Column
    bound: int
    vscale: int | None = None

    @property
    def wording(self) -> str:
        return self.column.label

    def key(self) -> str:
        return repr(("run", self.code, self.arguments, self.bound, self.vscale))

    def run(self, settings: Settings) -> Result:
        return answer(self, settings, self._work)

    def _function(self) -> Function:
        syntax = load_model(self.column).syntax
        match self.code:
            case Snippet():
                return read_function(self.code, syntax)
            case (Pair() as pair, int(side)):
                return read_pair(pair, syntax)[side]
        return read_fragment(self.code, self.file, syntax, symbols=True)

    def _work(self, result: Result, budget: Budget) -> Result:
        model, function = load_model(self.column), self._function()
        validate(function, model, budget)
        texts = _by_position(self.arguments, function.parameters)
        vscale, bound = self.vscale or (vscale_range(function) or (1,))[0], min(self.bound, 8)
        rewrite = Rewrite(function, function, model, partial(_pass, function, texts, budget), vscale)
        rewrite = rewrite.with_remedies(Remedy.EXACT_MEMORY)
        while True:
            runs = run_alone(replace(rewrite, bound=bound), budget)
            run, world = runs.target, runs.world
            first = _first_run(run, budget)
            is_cut = first.holds(and_(run.cut, not_(run.ub)))
            if bound == self.bound or not is_cut:
                break
            bound = min(self.bound, 8 * bound)
        inputs = {given.name: format_input(given, first, world) for given in world.inputs.values()}
        example = Counterexample(inputs, trace(run, first))
        if is_cut:
            message = f"it does not end within {bound:,} back edges; `--bound` allows more"
            return replace(result, verdict="bounded", message=message, counterexample=example)
        # The run that is shown must be a real one, as a counterexample must. To list them all takes a proof.
        if (finding := judge(runs.doubts, holds=False)).doubts:
            return with_finding(result, finding)
        others, complete = _others(run, first, budget)
        complete = complete and all(doubt.is_bound for doubt in runs.doubts)
        return replace(result, verdict="ran", counterexample=example, details={"others": others, "complete": complete})


def _is_possible(run: Outcome) -> Term:
    return and_(run.notes.assumed, run.notes.constraint)


def _first_run(run: Outcome, budget: Budget) -> Assignment:
    """Every free value is 0, unless that is not allowed, as for the address of a local."""
    if Assignment().holds(_is_possible(run)):
        return Assignment()
    if (found := satisfy(_is_possible(run), budget)) is None:
        raise Undecided("its objects do not fit in memory")
    return found


def _pass(function: Function, texts: Sequence[str], budget: Budget, world: World) -> Term:
    stepper = Stepper(function, Side(world, TARGET), budget)
    for position, (parameter, text) in enumerate(zip(function.parameters, texts, strict=True)):
        world.inputs[position] = _argument(parameter, text, stepper)
    return FALSE


def _by_position(arguments: Sequence[str], parameters: Sequence[Parameter]) -> list[str]:
    """An argument is a value, or `NAME=VALUE`. The unnamed ones fill the remaining parameters in order."""
    names = [parameter.name[1:] for parameter in parameters]
    named: dict[str, str] = {}
    for found in filter(None, map(_NAMED.fullmatch, arguments)):
        if found[1] not in names or found[1] in named:
            why = "is given twice" if found[1] in named else f"is no parameter{nearest(found[1], names)}"
            raise InputError(f"`%{found[1]}` {why}")
        named[found[1]] = found[2]
    if len(arguments) != len(parameters):
        wanted = ", ".join(f"{parameter.type} {parameter.name}" for parameter in parameters) or "none"
        raise InputError(f"give one argument for each parameter ({wanted}), not {len(arguments)}")
    unnamed = (argument for argument in arguments if not _NAMED.fullmatch(argument))
    return [named[name] if name in named else next(unnamed) for name in names]


def _argument(parameter: Parameter, text: str, stepper: Stepper) -> Input:
    model = stepper.model
    try:
        constant = read_constant(text.strip().removeprefix(f"{parameter.type} "), parameter.type, model.syntax)
    except InputError as error:
        raise InputError(f"`{text}` is no {parameter.type} for {parameter.name}: {error.message}") from None
    if any(lane.stored_bits != lane.width for lane in lane_types(parameter.type)):
        raise Unsupported(f"an argument of the type {parameter.type}: give the function a local or a global instead")
    lanes = []
    for lane in stepper.constant(constant, State(), "undef"):
        if lane.is_poison is not FALSE and not model.options.poison_inputs:
            raise Unsupported("a poison argument, which this wording rules out")
        if lane.bits.op == "const":
            lanes.append(InputLane(lane.type, lane.bits, lane.is_poison, None))
        elif model.options.undef_inputs:
            zero = const(lane.type.width, 0)
            lanes.append(InputLane(lane.type, zero, FALSE, Domain(zero, ones(lane.type.width))))
        else:
            raise Unsupported("an undef argument, which this wording rules out")
    return Input(parameter.name, parameter.type, lanes)


def _others(run: Outcome, first: Assignment, budget: Budget) -> tuple[list[str], bool]:
    """A few of the other ways in which it can end, UB first, and whether those are all."""
    defined = not_(run.ub)
    observed = [run.ub, *(and_(defined, term) for term in (run.returned, run.unwound, run.cut))]
    for lane in run.result:
        is_poison = all_of([defined, run.returned, lane.is_poison])
        has_bits = all_of([defined, run.returned, not_(lane.is_poison)])
        observed += [is_poison, ite(has_bits, lane.bits, const(lane.bits.width, 0))]

    def same_as(assignment: Assignment) -> Term:
        values = assignment.evaluate(observed)
        return all_of([eq(term, const(term.width, value)) for term, value in zip(observed, values, strict=True)])

    seen, others = [same_as(first)], list[str]()
    try:
        for aim in (run.ub, any_of([lane.is_poison for lane in run.result]), *[TRUE] * (_OTHERS + 1)):
            found = decide(Claim(not_(and_(aim, _is_possible(run))), [Goal(any_of(seen))]), budget)
            if aim is TRUE and (found is None or len(others) >= _OTHERS):
                return others, found is None
            if found:
                seen.append(same_as(found.assignment))
                others.append(trace(run, found.assignment).outcome)
    except Undecided:
        pass
    return others, False
