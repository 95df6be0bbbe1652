"""What `check` will run: rows by columns for each question, and one job for all the cells that must agree."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property

from speccheck.checks.job import Job
from speccheck.checks.laws.job import Law, LawJob, has_undef, law_fingerprint, laws_of, may_call, shared_by_laws
from speccheck.checks.properties.job import PropertyJob
from speccheck.errors import InputError, nearest
from speccheck.model.catalogue.collection import Catalogue
from speccheck.model.catalogue.column import BASELINE, Column, baseline_model, load_model, wordings_in
from speccheck.model.catalogue.property import Property
from speccheck.model.catalogue.reach import Reach, reach_of
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.wording import Question, Wording
from speccheck.record import record

BASELINE_COLUMN = Column(BASELINE)


@record
class Subject:
    """What a row is about: a property or a law."""

    name: str
    kind: str
    """`rewrite`, `fact`, `example` or `law`."""
    says: str
    theme: str
    """For a law, which one it is: `law.monotone`."""
    question: str
    definitions: tuple[str, ...]
    """The instructions and attributes that it uses."""


@record
class Header:
    """A column, and what is known about it."""

    column: Column
    wording: Wording | None = None
    """The baseline and a composition have none."""
    asked: bool = False
    """Whether its verdicts decide the exit status. A rival's do not."""

    @property
    def name(self) -> str:
        return self.wording.name if self.wording else self.column.label


@record
class Request:
    """One table to fill. Beside the properties named here, it gets whatever its wordings can affect."""

    name: str
    headers: tuple[Header, ...]
    """The baseline comes first."""
    central: tuple[str, ...] = ()
    """The properties of its question."""
    given: tuple[str, ...] = ()
    """The properties and laws that were asked for, by name or by file."""
    complete: bool = False
    """Whether it takes every law and every property that has no question, affected or not."""
    narrow: bool = False
    """Whether it takes only what was asked for."""


@record
class Cell:
    job: int | None
    """Its position among the plan's jobs. A law has none in a column that lacks it."""
    expected: str | None
    decides: bool
    """Whether it bears on the exit status."""


@record
class Table:
    request: Request
    question: Question | None
    subjects: tuple[Subject, ...]
    cells: tuple[tuple[Cell, ...], ...]


@record
class Plan:
    catalogue: Catalogue
    tables: tuple[Table, ...]
    jobs: tuple[Job, ...]
    faults: tuple[InputError, ...] = ()
    """Bad input, which leaves the rest to be checked."""


def make_plan(catalogue: Catalogue, requests: Iterable[Request], only: Sequence[str] = ()) -> Plan:
    """`only` holds patterns, one of which each row's name must match. Nothing is solved."""
    planner = _Planner(catalogue, only)
    tables = [planner.table(request) for request in requests]
    for pattern in only:
        if pattern not in planner.matched:
            planner.faults.append(InputError(f"`{pattern}` names no property or law{nearest(pattern, planner.names)}"))
    kept = tuple(table for table in tables if table.subjects or not only)
    return Plan(catalogue, kept, tuple(planner.jobs), tuple(planner.faults))


@dataclass
class _Planner:
    catalogue: Catalogue
    only: Sequence[str]
    jobs: list[Job] = field(default_factory=list)
    positions: dict[Hashable, int] = field(default_factory=dict)
    faults: list[InputError] = field(default_factory=list)
    matched: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)

    @cached_property
    def reaches(self) -> dict[str, Reach]:
        return {name: reach_of(prop) for name, prop in self.catalogue.properties.items()}

    @cached_property
    def baseline_laws(self) -> dict[str, Law]:
        return {law.name: law for law in laws_of(baseline_model())}

    @cached_property
    def baseline_prints(self) -> dict[str, Hashable]:
        return {name: law_fingerprint(baseline_model(), law) for name, law in self.baseline_laws.items()}

    def laws(self, model: Model) -> dict[str, Law]:
        changed = model.edited_definitions
        kept = {name: law for name, law in self.baseline_laws.items() if law.definition not in changed}
        present = [name for name in model.syntax.signatures if name in changed]
        return kept | {law.name: law for law in (laws_of(model, *present) if present else ())}

    def changed_prints(self, model: Model, laws: Mapping[str, Law]) -> dict[str, Hashable]:
        """By row, for those whose semantics differ from the baseline's."""
        if not model.changes:
            return {}
        changed: dict[str, Hashable] = {}
        for name, reach in self.reaches.items():
            if fingerprint := reach.fingerprint(model):
                changed[name] = fingerprint
        edited = model.edited_definitions
        is_everywhere = not edited.isdisjoint(shared_by_laws(model))
        for name, law in laws.items():
            if is_everywhere or law.definition in edited or may_call(model, law.definition):
                fingerprint = law_fingerprint(model, law)
                if fingerprint != self.baseline_prints.get(name):
                    # Undef alone makes no difference: what the baseline's laws prove with it holds without it.
                    changed[name] = fingerprint, has_undef(model)
        return changed

    def table(self, request: Request) -> Table:
        properties = self.catalogue.properties
        models = [load_model(header.column) for header in request.headers]
        laws = [self.laws(model) for model in models]
        all_laws = {name: law for each in laws for name, law in each.items()}
        prints = [self.changed_prints(model, each) for model, each in zip(models, laws, strict=True)]
        known = [*all_laws, *properties]
        self.names.update(known)
        expected = [self.expectations(header, known) for header in request.headers]
        wanted = set[str]().union(*prints, *expected)
        if request.complete:
            wanted |= {*all_laws, *(name for name, prop in properties.items() if not prop.question)}
        names = [*request.given]
        if not request.narrow:
            names += [*request.central, *(name for name in known if self.only or name in wanted)]
        subjects, cells = [], []
        for name in dict.fromkeys(names):
            matching = [pattern for pattern in self.only if fnmatchcase(name, pattern)]
            self.matched.update(matching)
            # A row that is named in full is run even where nothing affects it, unless every question would run it.
            is_named = name in matching and request.headers[0].asked is (len(request.headers) == 1)
            if self.only and not (
                is_named or (matching and (name in wanted or name in (*request.given, *request.central)))
            ):
                continue
            prop = None if name in all_laws else properties[name]
            subjects.append(self.subject(prop, models) if prop else _law_subject(all_laws[name]))
            row = []
            for header, own_laws, own_prints, own_expected in zip(request.headers, laws, prints, expected, strict=True):
                job = self.job(name, own_laws, header.column, own_prints)
                speaks = prop is not None and self.speaks_of(prop, header)
                verdict = own_expected.get(name) or (prop.expect.verdict if prop and prop.expect and speaks else None)
                row.append(Cell(job, verdict, header.asked or (speaks and name in request.given)))
            cells.append(tuple(row))
        return Table(request, self.catalogue.questions.get(request.name), tuple(subjects), tuple(cells))

    def subject(self, prop: Property, models: Sequence[Model]) -> Subject:
        reach = self.reaches[prop.name]
        used = {name for model in models for name in reach.entries(model) if name in model.syntax.signatures}
        used -= {*models[0].with_form("ret"), *(() if reach.has_calls else models[0].with_form("call"))}
        return Subject(prop.name, prop.kind, prop.says, prop.theme, prop.question, tuple(sorted(used)))

    def job(self, name: str, laws: Mapping[str, Law], column: Column, prints: Mapping[str, Hashable]) -> int | None:
        if name not in laws and name not in self.catalogue.properties:
            return None
        key = name, prints.get(name)
        if key not in self.positions:
            # Run under the baseline where that is the same, so that the cache serves every wording.
            column = column if name in prints else BASELINE_COLUMN
            self.positions[key] = len(self.jobs)
            sources = self.catalogue.property_sources
            self.jobs.append(LawJob(laws[name], column) if name in laws else PropertyJob(sources[name], name, column))
        return self.positions[key]

    def speaks_of(self, prop: Property, header: Header) -> bool:
        """A property's `expect` speaks of the wordings in its own file, or if there are none of the baseline."""
        source = self.catalogue.property_sources[prop.name]
        if not wordings_in(source):
            return not header.column.parts
        return header.wording is not None and header.column.parts[-1].source.text == source.text

    def expectations(self, header: Header, known: Sequence[str]) -> dict[str, str]:
        """A name in full overrides a pattern."""
        verdicts: dict[str, str] = {}
        stated = header.wording.expect if header.wording else {}
        names = set(known)
        for pattern in sorted(stated, key=lambda each: "*" not in each):
            matching = [name for name in (known if "*" in pattern else names & {pattern}) if fnmatchcase(name, pattern)]
            if not matching and header.asked:
                message = f"`{pattern}` names no property or law{nearest(pattern, known)}"
                self.faults.append(InputError(message, stated[pattern].place))
            verdicts |= dict.fromkeys(matching, stated[pattern].verdict)
        return verdicts


def _law_subject(law: Law) -> Subject:
    return Subject(law.name, "law", law.says, f"law.{law.kind}", "", (law.definition,))
