"""Z3 and Bitwuzla: a script in, an assignment or `None` (unsatisfiable) out. Each is imported when first used."""

from __future__ import annotations

import importlib.util
import re
import time
from functools import cache
from typing import Any

from speccheck.solve.budget import Budget, OutOfTime, Undecided
from speccheck.solve.smtlib import Script
from speccheck.term.evaluate import Assignment
from speccheck.term.node import Term
from speccheck.term.softfloat import Format

_BITWUZLA_FORMATS = frozenset({Format(5, 10), Format(8, 23), Format(11, 52), Format(15, 112)})
_VALUE = re.compile(r"\((t\d+)\s+(true|false|#[xb][0-9a-f]+|\d+)\)")
_REMEMBERED = 2048
_MOST_PAUSED = 3
_NO_LIMIT = 2**32 - 1

_Values = dict[str, int]
"""By the names in a script."""

# Each solver's answers to recent scripts. Different lanes, types and wordings often give the same script.
_answers: dict[tuple[str, str], _Values | None] = {}


@cache
def has_bitwuzla() -> bool:
    return importlib.util.find_spec("bitwuzla") is not None


def uses_bitwuzla(budget: Budget) -> bool:
    return budget.settings.solver != "z3" and has_bitwuzla()


def solve(script: Script, budget: Budget, *, as_written: bool = False) -> Assignment | None:
    """With Bitwuzla where it is wanted and able; otherwise with Z3.

    `as_written` turns off most of Bitwuzla's own rewriting, which turns `a - b == 16` into a new sum for each number.
    """
    if uses_bitwuzla(budget) and script.formats <= _BITWUZLA_FORMATS:
        return _run("bitwuzla", script, budget, as_written)
    return solve_with_z3(script, budget)


def solve_with_z3(script: Script, budget: Budget) -> Assignment | None:
    return _run("z3", script, budget)


def _run(solver: str, script: Script, budget: Budget, as_written: bool = False) -> Assignment | None:
    if (solver, script.text) in _answers:
        values = _answers[solver, script.text]
    else:
        budget.check()
        values = _z3(script, budget) if solver == "z3" else _bitwuzla(script, budget, as_written)
        if len(script.text) < 2**15:
            _keep(_answers, (solver, script.text), values, _REMEMBERED)
    record(script, budget, f"one step, in the stage `{budget.current_stage}`", satisfiable=values is not None)
    return None if values is None else _assignment({term: values[name] for term, name in script.free.items()})


def _keep(recent: dict[Any, Any], key: object, value: object, most: int) -> None:
    recent[key] = value
    if len(recent) > most:
        del recent[next(iter(recent))]


def record(script: Script, budget: Budget, what: str, *, satisfiable: bool) -> None:
    if budget.settings.dump_smt:
        budget.queries.append(f"; {what}\n(set-info :status {'sat' if satisfiable else 'unsat'})\n{script.complete()}")


def _assignment(values: dict[Term, int]) -> Assignment:
    tables: dict[Any, dict[tuple[int, ...], int]] = {}
    for term, value in values.items():
        if term.op == "apply":
            tables.setdefault(term.data, {})[tuple(values.get(arg, arg.data) for arg in term.args)] = value
    return Assignment({term: value for term, value in values.items() if term.op == "var"}, tables)


def _bitwuzla(script: Script, budget: Budget, as_written: bool) -> _Values | None:
    import bitwuzla

    if (parser := budget.paused.pop((script.text, as_written), None)) is None:
        options = bitwuzla.Options()
        options.set(bitwuzla.Option.PRODUCE_MODELS, True)
        if as_written:
            options.set(bitwuzla.Option.REWRITE_LEVEL, 1)
            options.set(bitwuzla.Option.PREPROCESS, False)
        parser = bitwuzla.Parser(bitwuzla.TermManager(), options)
        parser.parse(script.text, False, False)
    solver, deadline, now = parser.bitwuzla(), budget.deadline, time.perf_counter
    solver.configure_terminator(lambda: now() > deadline)
    answer = solver.check_sat()
    if answer == bitwuzla.Result.UNSAT:
        return None
    if answer != bitwuzla.Result.SAT:
        if budget.is_sliced:
            _keep(budget.paused, (script.text, as_written), parser, _MOST_PAUSED)
        raise OutOfTime
    values = {}
    for term, name in script.free.items():
        value = solver.get_value(parser.parse_term(name))
        values[name] = int(value.value()) if term.width == 1 else int(value.value(2), 2)
    return values


@cache
def _z3_context() -> Any:
    import z3

    return z3.Context()


def _z3(script: Script, budget: Budget) -> _Values | None:
    import z3

    milliseconds = max(1, int(min(budget.left(), 1e6) * 1000))

    def run(commands: str) -> str:
        return str(z3.Z3_eval_smtlib2_string(_z3_context().ref(), commands)).strip()

    try:
        answer = run(f"(reset)(set-option :timeout {milliseconds}){script.complete()}")
        if answer == "unsat":
            return None
        if answer != "sat":
            raise OutOfTime
        listing = run(f"(set-option :timeout 0)(get-value ({' '.join(script.free.values())}))") if script.free else ""
    except z3.Z3Exception as error:
        if re.search("cancel|timeout", str(error)):
            raise OutOfTime from None
        raise Undecided(f"Z3 failed: {error}") from None
    finally:
        # The option is global: left as it is, it would cut short any other use of Z3 in this process.
        z3.set_param("timeout", _NO_LIMIT)
    found = dict(_VALUE.findall(listing))
    if len(found) != len(script.free):
        raise Undecided("Z3 gave no usable assignment")
    truths = {"true": "1", "false": "0"}
    return {name: int(truths.get(text, text).replace("#", "0"), 0) for name, text in found.items()}
