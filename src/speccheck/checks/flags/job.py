"""The jobs that find which flags a target may carry, and which flags of the source each of those needs."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any, Literal

from speccheck.checks.answering import with_finding
from speccheck.checks.diff.probes import modelled_flags
from speccheck.checks.flags.search import Found, hitting_sets, largest_sets
from speccheck.checks.properties.job import RowJob, instances_of, rewrite_of
from speccheck.checks.properties.premises import intermediates_in_given
from speccheck.checks.verify import PairJob
from speccheck.execute.inputs import World
from speccheck.ir.function import Function, Instruction
from speccheck.model.catalogue.column import load_model
from speccheck.model.semantics.model import Model
from speccheck.record import record
from speccheck.refine.gate import weakest
from speccheck.refine.refinement import Finding, Rewrite, check_refinement
from speccheck.refine.result import Result
from speccheck.refine.rewrite import is_vacuous, open_world
from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.settings import Settings
from speccheck.term.logic import any_of, not_, truth, xor
from speccheck.term.node import FALSE, TRUE, Term


@record
class Slot:
    """One flag that one instruction may have."""

    side: Literal["source", "target"]
    instruction: str
    flag: str


def _label(instruction: Instruction) -> str:
    return instruction.name or instruction.text


def _instructions(function: Function) -> Iterator[Instruction]:
    return (instruction for block in function.blocks for instruction in block.instructions)


def _allowed(instruction: Instruction, model: Model) -> tuple[str, ...]:
    types = [operand.type for operand in instruction.operands]
    return modelled_flags(model, instruction.opcode, types, instruction.type)


def slots_of(rewrite: Rewrite, budget: Budget) -> list[Slot]:
    """Every flag that the target could have, and those that the source has through a symbolic set."""
    model = rewrite.model
    sets = open_world(rewrite, budget)[0].flag_sets
    slots = [
        Slot("target", _label(each), flag) for each in _instructions(rewrite.target) for flag in _allowed(each, model)
    ]
    for each in _instructions(rewrite.source):
        symbolic = {flag for word in each.flags for flag in sets.get(word, ())}.difference(each.flags)
        slots += [Slot("source", _label(each), flag) for flag in _allowed(each, model) if flag in symbolic]
    return slots


def _written(instruction: Instruction, flags: Sequence[str], model: Model) -> Instruction:
    """With these flags in place of its own, in its text too."""
    if tuple(flags) == instruction.flags:
        return instruction
    old = "|".join(map(re.escape, (*instruction.flags, *model.syntax.signatures[instruction.opcode].shorthands)))
    text = re.sub(rf" (?:{old})(?= )", "", instruction.text) if old else instruction.text
    opcode = re.search(rf"(?<!\S)(?:call|{re.escape(instruction.opcode)})(?= )", text)
    end = opcode.end() if opcode else len(text)
    return replace(instruction, flags=tuple(flags), text=" ".join((text[:end], *flags)) + text[end:])


def with_slots(rewrite: Rewrite, values: Mapping[Slot, Term], *, tied: bool) -> Rewrite:
    """Each slot's flag is on when its term holds. With `tied`, a `given` that reads a set of flags sees these."""
    sets: dict[str, dict[str, Term]] = {}

    def flagged(side: str, instruction: Instruction) -> Instruction:
        own = {s.flag: term for s, term in values.items() if (s.side, s.instruction) == (side, _label(instruction))}
        flags = [flag for flag in instruction.flags if side == "source" and not flag.startswith("$")]
        flags += [flag for flag, term in own.items() if term is TRUE]
        if symbolic := {flag: term for flag, term in own.items() if term.op != "const"}:
            flags.append(f"${side} {_label(instruction)}")
            sets[flags[-1]] = symbolic
        return _written(instruction, flags, rewrite.model)

    def changed(side: str, function: Function) -> Function:
        blocks = [
            replace(b, instructions=tuple(flagged(side, each) for each in b.instructions)) for b in function.blocks
        ]
        return replace(function, blocks=tuple(blocks))

    def set_up(world: World) -> Term:
        excluded = [rewrite.setup(world) if rewrite.setup else FALSE]
        for each in _instructions(rewrite.source) if tied else ():
            for flag, term in (item for word in each.flags for item in world.flag_sets.get(word, {}).items()):
                if flag not in each.flags:
                    excluded.append(xor(term, values.get(Slot("source", _label(each), flag), FALSE)))
        world.flag_sets = sets
        return any_of(excluded)

    source, target = changed("source", rewrite.source), changed("target", rewrite.target)
    return replace(rewrite, source=source, target=target, setup=set_up if sets or rewrite.setup else None)


def by_instruction(slots: Iterable[Slot], order: Sequence[Slot]) -> dict[str, list[str]]:
    chosen: dict[str, list[str]] = {}
    for slot in sorted(slots, key=order.index):
        chosen.setdefault(slot.instruction, []).append(slot.flag)
    return chosen


class _Search:
    """Over the instances of one rewrite. A choice of flags is valid if it is proved at them all."""

    def __init__(
        self, rewrites: Sequence[Rewrite], budget: Budget, *, tied: bool = False, labels: Sequence[str] = ()
    ) -> None:
        self.rewrites, self.budget, self.tied, self.labels = rewrites, budget, tied, labels
        first, *others = (slots_of(each, budget) for each in rewrites)
        self.slots = [slot for slot in first if all(slot in other for other in others)]
        self.source = [slot for slot in self.slots if slot.side == "source"]
        self.target = [slot for slot in self.slots if slot.side == "target"]
        self.findings: dict[frozenset[Slot], tuple[Finding, int]] = {}

    def check(self, present: frozenset[Slot]) -> tuple[Finding, int]:
        if present not in self.findings:
            findings = []
            for rewrite in self.rewrites:
                findings.append(
                    self._at(with_slots(rewrite, {s: truth(s in present) for s in self.slots}, tied=self.tied))
                )
                if findings[-1].verdict == "refuted":
                    break
            worst = weakest(findings)
            self.findings[present] = worst, findings.index(worst)
        return self.findings[present]

    def _at(self, rewrite: Rewrite) -> Finding:
        try:
            if is_vacuous(rewrite, self.budget):
                return Finding("vacuous", message="its `given` cannot hold")
        except Undecided as doubt:
            return Finding("unknown", message=str(doubt))
        return check_refinement(rewrite, self.budget)

    def _symbolic(self, values: Mapping[Slot, Term], instance: int) -> Rewrite:
        return with_slots(self.rewrites[instance], values, tied=self.tied)

    def largest(self, source: frozenset[Slot]) -> Found[Slot]:
        """Sets of the target's flags."""
        fixed = dict.fromkeys(source, TRUE)
        return largest_sets(
            self.target,
            lambda chosen: self.check(source | chosen),
            lambda switches, instance: self._symbolic({**fixed, **switches}, instance),
            self.budget,
        )

    def needs(self, target: frozenset[Slot]) -> Found[Slot]:
        """The smallest sets of the source's flags, found as the largest sets that it can do without."""
        everything, fixed = frozenset(self.source), dict.fromkeys(target, TRUE)
        found = largest_sets(
            self.source,
            lambda absent: self.check(target | (everything - absent)),
            lambda switches, instance: self._symbolic(fixed | {s: not_(t) for s, t in switches.items()}, instance),
            self.budget,
        )
        doubts = [(everything - absent, finding) for absent, finding in found.doubts]
        return Found([everything - absent for absent in found.largest], doubts, found.checks)

    def _failures(self, target: frozenset[Slot], ways: Sequence[frozenset[Slot]]) -> Iterator[dict[str, Any]]:
        """A counterexample for each smallest set of flags that the source cannot do without all at once."""
        for absent in sorted(hitting_sets(ways), key=lambda slots: (len(slots), sorted(map(self.slots.index, slots)))):
            finding, number = self.check(target | (frozenset(self.source) - absent))
            if example := finding.counterexample:
                example = replace(example, instance=self.labels[number] if self.labels else "")
                yield {
                    "without": by_instruction(absent, self.slots),
                    "failure": finding.failure,
                    "counterexample": asdict(example),
                }

    def result(self, blank: Result) -> Result:
        source = frozenset(self.source)
        found = self.largest(source)
        doubts = [finding for _, finding in found.doubts]
        details: dict[str, Any] = self._sets(found, "maximal")
        details["opcodes"] = {
            side: {_label(each): each.opcode for each in _instructions(function) if _label(each) in labels}
            for side, function in (("source", self.rewrites[0].source), ("target", self.rewrites[0].target))
            if (labels := {slot.instruction for slot in self.slots if slot.side == side})
        }
        for slots in ([], *([slot] for slot in self.target)) if source else ():
            needs = self.needs(frozenset(slots))
            doubts += [finding for _, finding in needs.doubts]
            entry = {"target": by_instruction(slots, self.slots)} | self._sets(needs, "source")
            if needs.largest and not needs.doubts:
                entry["always"] = by_instruction(frozenset.intersection(*needs.largest), self.slots)
            entry["failures"] = [] if needs.doubts else list(self._failures(frozenset(slots), needs.largest))
            details.setdefault("needs", []).append(entry)
        details["checks"] = len(self.findings)
        if doubts:
            finding = doubts[0]
        elif found.largest:
            finding = replace(self.check(source | found.largest[0])[0], message="")
        else:
            finding = self.check(source)[0]
        return replace(with_finding(blank, finding), details=details)

    def _sets(self, found: Found[Slot], key: str) -> dict[str, Any]:
        doubts = [{"flags": by_instruction(slots, self.slots), "message": why.message} for slots, why in found.doubts]
        ordered = sorted(found.largest, key=lambda slots: sorted(map(self.slots.index, slots)))
        return {key: [by_instruction(slots, self.slots) for slots in ordered]} | (
            {"undecided": doubts} if doubts else {}
        )


@record
class PairFlagsJob(PairJob):
    def key(self) -> str:
        return repr(("flags", self.pair))

    def run(self, settings: Settings) -> Result:
        return self.checked(settings, lambda rewrite, blank, budget: _Search([rewrite], budget).result(blank))


@record
class PropertyFlagsJob(RowJob):
    def key(self) -> str:
        return repr(("flags", RowJob.key(self)))

    def _work(self, result: Result, budget: Budget) -> Result:
        prop, model = self.one_row, load_model(self.column)
        chosen = instances_of(prop, model)
        if not chosen:
            return replace(result, verdict="vacuous", message="its `where` lets no instance through")
        read = (each.names() for each in (*prop.given.values(), *prop.computed.values()))
        rewrites = [rewrite_of(prop, instance, model, budget) for instance in chosen]
        tied = any(name in prop.flags for names in read for name in names)
        # Whether a value of the source is poison depends on the source's flags.
        tied = tied or bool(intermediates_in_given(prop, chosen[0], rewrites[0].source))
        search = _Search(rewrites, budget, tied=tied, labels=[each.label for each in chosen])
        return replace(search.result(result), instances=tuple(filter(None, (each.label for each in chosen))))
