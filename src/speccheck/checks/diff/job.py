"""Compare one instruction, attribute or option under two wordings: run it under each, and decide refinement."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from speccheck.checks.answering import answer
from speccheck.checks.diff.memory import MEMORY, memory_trials, paths_of_memory
from speccheck.checks.diff.probes import Trial, ending_trials, instruction_trials, value_trials
from speccheck.checks.laws.probes import FLAGS, spelled_attribute
from speccheck.checks.properties.job import check_parts
from speccheck.execute.doubts import Remedy
from speccheck.execute.flow import instructions_of
from speccheck.execute.inputs import World
from speccheck.execute.side import TARGET, Side
from speccheck.execute.trace import format_input
from speccheck.model.catalogue.column import Column, baseline_model, baseline_tree, load_model
from speccheck.model.language.scope import Context, Scope
from speccheck.model.language.values import Scalar
from speccheck.model.semantics import schema
from speccheck.model.semantics.about_memory import is_about_memory
from speccheck.model.semantics.comparison import changed_clauses, changed_entries, changed_options
from speccheck.model.semantics.effect import holds
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.reads import memoised
from speccheck.model.semantics.typecheck import POOLS
from speccheck.record import record
from speccheck.refine.gate import judge
from speccheck.refine.refinement import Finding, Rewrite, check_refinement
from speccheck.refine.result import Counterexample, Result, Trace
from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.claims import Claim, Goal, decide
from speccheck.solve.settings import Settings
from speccheck.solve.shrink import shrink
from speccheck.term.logic import not_
from speccheck.term.node import FALSE, OUTER, RARE, Term, Variable, variable

OPTION = "options."
RUN_OPTIONS = ("undef_constant", "poison_per_lane")
"""The options that change what a function does, and not only which inputs it gets or what is compared."""


def subjects(a: Model, b: Model) -> dict[str, list[str]]:
    """Each instruction, attribute and option that the two write differently, with the clauses that differ."""
    changed, found = changed_clauses(a, b), {}
    if of_memory := paths_of_memory(changed, (a, b)):
        found[MEMORY] = of_memory
    for name in sorted(changed_entries(a, b)):
        if name in ("ending", "rewriting") or name in a.syntax.signatures or name in b.syntax.signatures:
            behind = {name}.union(*(model.uses(name) for model in (a, b) if name in model.tree))
            # A derived definition holds the clauses of its derivations in full.
            behind -= {*a.named("derivation"), *b.named("derivation")}
            paths = [path for path, entry in changed.items() if entry in behind]
            if not (paths and set(paths) <= set(of_memory) and name in a.tree and name in b.tree):
                found[name] = paths
    functions = a.uses("options") | b.uses("options")
    for key in changed_options(a, b):
        used = [path for path, entry in changed.items() if entry in functions and key not in schema.SWITCHES]
        found[OPTION + key] = [OPTION + key] * (OPTION + key in changed) + used
    return found


@memoised
def _of_memory(a: Model, b: Model) -> set[str]:
    """The entries in which they differ about memory, and those that are derived from them."""
    changed = changed_clauses(a, b)
    entries = {changed[path] for path in paths_of_memory(changed, (a, b))}
    return entries | {name for name in changed_entries(a, b) if is_about_memory(a, name) and name in b.tree}


def isolated(subject: str, a: Model, b: Model) -> tuple[Model, Model]:
    """The baseline with each one's subject put in, so that no other difference is laid at its door."""
    entry, _, key = subject.partition(".") if subject.startswith(OPTION) else (subject, "", "")
    entries, baseline = _of_memory(a, b) if subject == MEMORY else [entry], baseline_tree()

    def edited_in(model: Model) -> frozenset[str]:
        parts = (part for name in entries if name in model.tree for part in (name, *model.uses(name)))
        return frozenset(part for part in parts if model.tree[part] is not baseline.get(part))

    # The subjects that differ through one rule or function get the same two models, which are compiled once.
    return _put_in(a, b, edited_in(a), edited_in(b), key)


@memoised
def _put_in(a: Model, b: Model, of_a: frozenset[str], of_b: frozenset[str], option: str) -> tuple[Model, Model]:
    options = a.tree["options"]
    for key in changed_options(a, b):
        # A switch that is off allows fewer inputs, and a witness must be an input under both.
        off = next(model for model in (a, b) if not getattr(model.options, key)) if key in schema.SWITCHES else None
        neutral = (off.tree if off else baseline_tree())["options"]
        options = options.changed(key, options.keys[key], neutral.values[key])

    def around(model: Model, names: frozenset[str]) -> Model:
        tree = {name: model.tree[name] for name in model.named("function", "type")} | {**baseline_tree()}
        tree |= {name: model.tree[name] for name in sorted(names)}
        own = model.tree["options"]
        tree["options"] = options.changed(option, own.keys[option], own.values[option]) if option else options
        return Model(tree, (*a.changes, *b.changes), baseline_model())

    return around(a, of_a), around(b, of_b)


@record
class DiffJob:
    """Whether all that the subject may do under `column`, it may do under `other` too. A refutation is a witness."""

    subject: str
    column: Column
    other: Column

    @property
    def file(self) -> str:
        return ""

    @property
    def name(self) -> str:
        return self.subject

    @property
    def wording(self) -> str:
        return self.column.label

    def key(self) -> str:
        return repr(("diff", self.subject, self.column.digest, self.other.digest))

    def run(self, settings: Settings) -> Result:
        return answer(self, settings, self._work)

    def _work(self, result: Result, budget: Budget) -> Result:
        if self.subject == "rewriting":
            raise Undecided("which rewrites the flags permit is not compared here: `check` shows it on properties")
        ours, theirs = isolated(self.subject, load_model(self.column), load_model(self.other))
        key = self.subject.removeprefix(OPTION)
        alone: Sequence[str] = ()
        if key in schema.COMPARISONS:
            parts = list(_comparisons(key, ours, theirs, budget))
        else:
            if self.subject in ours.syntax.signatures:
                trials, (alone, _) = instruction_trials(self.subject, (ours, theirs), budget)
            elif self.subject == MEMORY:
                questions = {part.wording.question for each in (self.column, self.other) for part in each.parts}
                entries = _of_memory(load_model(self.column), load_model(self.other))
                trials = list(memory_trials(entries, questions, (ours, theirs)))
            else:
                trials = list(ending_trials((ours, theirs))) if key == "ending" else value_trials(ours)
            parts = [(trial.types, partial(_compare, trial, ours, theirs, budget)) for trial in trials]
        checked = check_parts(parts, result, budget, otherwise="no use of it is valid under both")
        if example := checked.counterexample:
            checked = replace(checked, counterexample=replace(example, instance=""))
        return replace(checked, details={"syntax": list(alone)})


def _declare(flags: Sequence[str], world: World) -> Term:
    world.flag_sets = {FLAGS: {flag: variable(1, OUTER, Variable(flag, None, RARE)) for flag in flags}}
    return FALSE


def _compare(trial: Trial, ours: Model, theirs: Model, budget: Budget) -> Finding:
    function = trial.function
    rewrite = Rewrite(function, function, theirs, partial(_declare, trial.flags), target_model=ours)
    with budget.slice(budget.left() * 0.7):
        finding = check_refinement(rewrite, budget)
    if finding.verdict == "unknown" and not finding.doubts:
        # Few witnesses need undef, and the search is far quicker without it. It proves nothing, though.
        plain = check_refinement(rewrite.with_remedies(Remedy.NO_UNDEF_INPUTS), budget)
        finding = plain if plain.counterexample else finding
    if not (example := finding.counterexample):
        return replace(finding, message="") if finding.verdict == "proved" else finding
    chosen = "".join(f" {word}" for word in example.instance.split()[1:] if word in trial.flags)

    def spelled(trace: Trace | None) -> Trace | None:
        steps = (
            [replace(step, instruction=step.instruction.replace(f" {FLAGS}", chosen)) for step in trace.steps]
            if trace
            else []
        )
        return trace and replace(trace, steps=tuple(steps))

    attributes = " ".join(map(spelled_attribute, function.attributes))
    setting = {"function attributes": attributes} if attributes else {}
    for each in instructions_of(function):
        setting |= {each.name: each.text.partition(" = ")[2]} if each.name and each.attributes and not each.call else {}
    setting |= {"byte order": "big-endian"} if function.layout.big_endian else {}
    example = replace(
        example,
        inputs=example.inputs | setting,
        source=spelled(example.source),
        target=spelled(example.target),
        instance="",
    )
    return replace(finding, counterexample=example)


def _comparisons(key: str, ours: Model, theirs: Model, budget: Budget) -> Iterator[tuple[str, partial[Finding]]]:
    """The stricter comparison is the one that tells more values apart."""

    def compare(position: int) -> Finding:
        world = World(ours)
        type_ = POOLS["any"][position]
        given = {name: world.input(name, name, type_, undef=False, poison=False) for name in ("source", "target")}
        values = {name: Scalar(type_, each.lanes[0].base) for name, each in given.items()}
        side = Side(world, TARGET)
        clauses = [(getattr(model.options, key), Context(side, model.function)) for model in (ours, theirs)]
        same, same_there = (holds(clause, clause.run(Scope(context, dict(values), {}))) for clause, context in clauses)
        found = decide(Claim(same, [Goal(not_(same_there))]), budget)
        finding = judge(side.notes().doubts, holds=found is None)
        if not found or finding.doubts:
            return finding
        assignment = shrink(found, world.variables(), budget).assignment
        inputs = {f"{name} ({type_})": format_input(each, assignment, world) for name, each in given.items()}
        return replace(finding, counterexample=Counterexample(inputs))

    return ((str(type_), partial(compare, position)) for position, type_ in enumerate(POOLS["any"]))
