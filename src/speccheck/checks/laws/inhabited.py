"""The law that a definition has a defined result, and that each of its clauses can hold."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from speccheck.checks.laws.copying import alone
from speccheck.checks.laws.probes import Probe, many_samples, probes
from speccheck.execute.doubts import Direction, Doubt, Remedy
from speccheck.ir.types import IntType, VectorType
from speccheck.model.semantics.about_memory import asks_about_memory
from speccheck.model.semantics.definition import PLACES, Definition
from speccheck.model.semantics.model import Model
from speccheck.refine.gate import judge
from speccheck.refine.refinement import Finding
from speccheck.refine.rewrite import run_alone
from speccheck.solve.budget import Budget
from speccheck.solve.claims import Claim, Goal, decide
from speccheck.term.logic import all_of, and_, any_of, not_
from speccheck.term.node import FALSE, Term

_VSCALES = (1, 2, 16)
_OPPOSITE: dict[Direction, Direction] = {"proving": "refuting", "refuting": "proving", "neither": "neither"}


def inhabited(model: Model, definition: Definition, budget: Budget) -> Finding:
    """Seek inputs for each clause, and for a defined result.

    A clause written `false` and `unreachable` are exempt. So is a clause about memory or about where an attribute
    stands, which one instruction cannot set up.
    """
    signature, defined = definition.signature, ""
    written = [clause for clause in definition.body.bad if clause.expression.text.lower() != "false"]
    written = [clause for clause in written if clause.expression.names().isdisjoint(PLACES)]
    wanted = [clause.path for clause in written if not asks_about_memory(model, definition.name, clause)]
    wanted += [defined] * bool(signature.result or signature.operands)
    tried, doubts = 0, list[Doubt]()
    for sample in many_samples(model, definition):
        tried += 1
        is_scaled = model.mentions(definition.name, "vscale") or "vscale" in str((*map(str, sample.types),))
        found = list(probes(model, definition, sample))
        # Two indices, and ones that are wider than a pointer, have more ways to go wrong.
        found += [replace(each, indices=(IntType(72),) * 2) for each in found if signature.form == "address"]
        for probe in found:
            for vscale in _VSCALES if is_scaled and not _has_scalable_immediate(probe) else (1,):
                happens, more = _conditions(probe, vscale, budget)
                # This law asks that a run exists, so leaving runs out is sound for proving it.
                doubts += [replace(doubt, sound_for=_OPPOSITE[doubt.sound_for]) for doubt in more]
                wanted = [path for path in wanted if not _can_hold(happens.get(path, FALSE), budget)]
                if not wanted:
                    return judge(doubts, holds=True)
    if not tried:
        return Finding("vacuous", message="none of the sample types suits its definition")
    what = f"`{wanted[0]}` never holds" if wanted[0] != defined else "no input gives a defined result"
    return judge(doubts, holds=False, note=what + (f", at any of {tried} sample types" if tried > 1 else ""))


def _has_scalable_immediate(probe: Probe) -> bool:
    typed = zip(probe.definition.signature.operands, probe.sample.types, strict=True)
    return any(name in probe.immediates and isinstance(type_, VectorType) and type_.scalable for name, type_ in typed)


def _conditions(probe: Probe, vscale: int, budget: Budget) -> tuple[dict[str, Term], Sequence[Doubt]]:
    """When each clause holds, by its path, and under the empty path when the result is defined."""
    runs = run_alone(replace(alone(probe, probe.flags), vscale=vscale).with_remedies(Remedy.EXACT_MEMORY), budget)
    run = runs.target
    fired: dict[str, list[Term]] = {}
    for record in run.records:
        for each in record.fired:
            fired.setdefault(each.clause.path, []).append(and_(record.guard, each.condition))
    conditions = {path: any_of(terms) for path, terms in fired.items()}
    bad = [run.ub, *conditions.values(), *(lane.is_poison for lane in run.result)]
    is_real = and_(run.notes.assumed, run.notes.constraint)
    return {
        path: and_(is_real, when) for path, when in (conditions | {"": all_of(map(not_, bad))}).items()
    }, runs.doubts


def _can_hold(condition: Term, budget: Budget) -> bool:
    return condition is not FALSE and decide(Claim(FALSE, [Goal(not_(condition))]), budget) is not None
