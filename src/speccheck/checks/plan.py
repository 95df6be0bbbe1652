"""What `check` will run: for each question a table, with properties and laws as rows and wordings as columns."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache, partial

from speccheck import shipped
from speccheck.checks.bearing import Edited, edited_between
from speccheck.checks.job import Job
from speccheck.checks.laws.job import LawJob
from speccheck.checks.laws.law import Law, entries_around, entries_in, laws_of
from speccheck.checks.properties.job import PropertyJob
from speccheck.checks.properties.survey import Survey, shipped_surveys, survey
from speccheck.errors import InputError, nearest
from speccheck.model.catalogue.collection import Catalogue
from speccheck.model.catalogue.column import (
    BASELINE,
    Column,
    Source,
    baseline_model,
    is_shipped,
    load_model,
    wordings_in,
)
from speccheck.model.catalogue.property import Property
from speccheck.model.semantics.about_memory import is_made_of_accesses
from speccheck.model.semantics.answers import agree
from speccheck.model.semantics.formats import is_newer, without_newer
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
    chain: str = ""
    """The chain that it is a step of."""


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
    """The baseline comes first, or the base that the others name."""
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
    tentative: frozenset[str] = frozenset()
    """The rows that nobody asked for. Each is reported only if its run under the baseline read something edited."""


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
    return Plan(
        catalogue,
        kept,
        tuple(planner.jobs),
        tuple({str(each.place) + each.message: each for each in planner.faults}.values()),
    )


@dataclass
class _Planner:
    catalogue: Catalogue
    only: Sequence[str]
    jobs: list[Job] = field(default_factory=list)
    positions: dict[tuple[str, str], int] = field(default_factory=dict)
    faults: list[InputError] = field(default_factory=list)
    matched: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)
    surveys: dict[str, Survey] = field(default_factory=dict)
    edits: dict[tuple[str, str], Edited] = field(default_factory=dict)
    laws_by_column: dict[str, dict[str, Law]] = field(default_factory=dict)

    @cached_property
    def baseline_laws(self) -> dict[str, Law]:
        return {law.name: law for law in laws_of(baseline_model())}

    def edited(self, base: Column, column: Column) -> Edited:
        if (key := (base.digest, column.digest)) not in self.edits:
            self.edits[key] = edited_between(load_model(base), load_model(column))
        return self.edits[key]

    def laws(self, column: Column) -> dict[str, Law]:
        if column.digest not in self.laws_by_column:
            self.laws_by_column[column.digest] = self.laws_of(load_model(column), self.edited(BASELINE_COLUMN, column))
        return self.laws_by_column[column.digest]

    def laws_of(self, model: Model, edited: Edited) -> dict[str, Law]:
        kept = {name: law for name, law in self.baseline_laws.items() if law.definition not in edited.entries}
        present = [name for name in (*model.syntax.signatures, *model.syntax.types) if name in edited.entries]
        return kept | {law.name: law for law in (laws_of(model, *present) if present else ())}

    def laws_that_may_differ(self, base: Model, model: Model, edited: Edited, laws: Mapping[str, Law]) -> Iterator[str]:
        is_wide = edited.bears_on(entries_around(model))
        for name, law in laws.items():
            if not is_wide and law.definition not in edited.entries:
                continue
            if is_made_of_accesses(model, law.definition):
                yield from [name] * (law.definition in edited.named or law.definition not in base.kinds)
            elif edited.bears_on(entries_in(law, model)):
                yield name

    def property_may_differ(self, name: str, base: Model, model: Model, edited: Edited) -> bool:
        found = self.survey(name)
        if _holds_shipped_examples(self.catalogue.property_sources[name]):
            return edited.bears_on_example(found.entries or frozenset(), base)
        return found.entries is None or edited.bears_on(found.entries) or not agree(found.reads, base, model)

    def may_differ(self, base: Column, column: Column) -> Callable[[str], bool]:
        """Whether a row is worth running to see if a column changes it from the first one."""
        models, edited, laws = (load_model(base), load_model(column)), self.edited(base, column), self.laws(column)
        if not edited.entries:
            return lambda _: False
        differing, properties = set(self.laws_that_may_differ(*models, edited, laws)), self.catalogue.properties

        def test(name: str) -> bool:
            if name in laws or name not in properties:
                return name in differing
            return self.property_may_differ(name, *models, edited)

        return test

    def survey(self, name: str) -> Survey:
        if name not in self.surveys:
            source, prop = self.catalogue.property_sources[name], self.catalogue.properties[name]
            self.surveys[name] = shipped_surveys(source)[name] if is_shipped(source) else survey(prop, baseline_model())
        return self.surveys[name]

    def table(self, request: Request) -> Table:
        properties = self.catalogue.properties
        models = [load_model(header.column) for header in request.headers]
        may_differ = [self.may_differ(request.headers[0].column, header.column) for header in request.headers[1:]]
        laws = [self.laws(header.column) for header in request.headers]
        all_laws = {name: law for each in laws for name, law in each.items()}
        known = [*all_laws, *properties]
        for name in sorted(all_laws.keys() & properties.keys()):
            # A stored property keeps a name that it had before the law did.
            if not self.is_gained(1, name):
                self.faults.append(InputError(f"`{name}` is the name of a law: pick another", properties[name].place))
                properties = {key: prop for key, prop in properties.items() if key != name}
        self.names.update(known)
        expected = [self.expectations(header, known) for header in request.headers]
        wanted = {*request.given, *request.central}.union(*expected)
        if request.complete:
            wanted |= {*all_laws, *(name for name, prop in properties.items() if not prop.question)}
        subjects, cells, tentative = [], [], set()
        for name in dict.fromkeys(request.given if request.narrow else (*request.given, *request.central, *known)):
            matching = [pattern for pattern in self.only if fnmatchcase(name, pattern)]
            self.matched.update(matching)
            if self.only and not matching:
                continue
            # A row that is named in full is run even where nothing affects it, unless every question would run it.
            is_named = name in matching and request.headers[0].asked is (len(request.headers) == 1)
            if not is_named and name not in wanted:
                if not any(test(name) for test in may_differ):
                    continue
                tentative.add(name)
            prop = properties.get(name)
            subjects.append(
                self.subject(prop, models[:1] if name in tentative else models)
                if prop
                else _law_subject(all_laws[name])
            )
            row = []
            for header, own_laws, own_expected in zip(request.headers, laws, expected, strict=True):
                job = self.job(name, prop, own_laws, header.column)
                speaks = prop is not None and self.speaks_of(prop, header)
                verdict = own_expected.get(name) if job is not None else None
                verdict = verdict or (prop.expect.verdict if prop and prop.expect and speaks else None)
                row.append(Cell(job, verdict, header.asked or (speaks and name in request.given)))
            cells.append(tuple(row))
        question = self.catalogue.questions.get(request.name)
        return Table(request, question, tuple(subjects), tuple(cells), frozenset(tentative))

    def subject(self, prop: Property, models: Sequence[Model]) -> Subject:
        entries = self.survey(prop.name).entries
        for model in models[1:]:
            entries = survey(prop, model).entries if entries is None else entries
        used = {name for name in entries or () if any(name in model.syntax.signatures for model in models)}
        used -= {*models[0].with_form("ret"), *models[0].with_form("attribute")}
        return Subject(prop.name, prop.kind, prop.says, prop.theme, prop.question, tuple(sorted(used)), prop.chain)

    def job(self, name: str, prop: Property | None, laws: Mapping[str, Law], column: Column) -> int | None:
        source = self.catalogue.property_sources[name] if prop else None
        if not source and name not in laws:
            return None
        key = name, column.digest
        if key not in self.positions:
            self.positions[key] = len(self.jobs)
            self.jobs.append(PropertyJob(source, name, column) if source else LawJob(laws[name], column))
        return self.positions[key]

    def speaks_of(self, prop: Property, header: Header) -> bool:
        """A property's `expect` speaks of the wordings in its own file, or if there are none of the baseline."""
        source = self.catalogue.property_sources[prop.name]
        if not wordings_in(source):
            return not header.column.parts
        return header.wording is not None and header.column.parts[-1].source.text == source.text

    def is_gained(self, format_: int, name: str) -> bool:
        """Whether a shipped law or property came after this format."""
        if name in self.baseline_laws:
            return is_newer("law", name, format_)
        source = self.catalogue.property_sources.get(name)
        return bool(source and is_shipped(source)) and is_newer("property", name, format_)

    def expectations(self, header: Header, known: Sequence[str]) -> dict[str, str]:
        """A name in full overrides a pattern."""
        verdicts: dict[str, str] = {}
        stated = header.wording.expect if header.wording else {}
        names = set(known)
        for pattern in sorted(stated, key=lambda each: "*" not in each):
            matching = [name for name in (known if "*" in pattern else names & {pattern}) if fnmatchcase(name, pattern)]
            if header.wording and "*" in pattern:
                matching = without_newer(matching, partial(self.is_gained, header.wording.format))
            if not matching and header.asked:
                message = f"`{pattern}` names no property or law{nearest(pattern, known)}"
                self.faults.append(InputError(message, stated[pattern].place))
            verdicts |= dict.fromkeys(matching, stated[pattern].verdict)
        if header.wording and is_shipped(header.column.parts[-1].source):
            # A user's property may have had its name before a shipped one did. This wording speaks of the shipped one.
            for name in verdicts.keys() & self.catalogue.properties.keys():
                if not is_shipped(self.catalogue.property_sources[name]) and is_newer("property", name, 1):
                    del verdicts[name]
        return verdicts


@lru_cache(maxsize=512)
def _holds_shipped_examples(source: Source) -> bool:
    return is_shipped(source) and (shipped.ROOT / source.file).parent == shipped.EXAMPLES


def _law_subject(law: Law) -> Subject:
    return Subject(law.name, "law", law.says, f"law.{law.kind}", "", (law.definition,))
