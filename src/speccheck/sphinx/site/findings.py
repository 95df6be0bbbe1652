"""All that the site shows, computed before any page is."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from docutils import nodes

from speccheck.api.check import plan_check
from speccheck.api.impact import impacts
from speccheck.api.review import review_without_folds
from speccheck.batch.options import Options
from speccheck.batch.run import run_jobs
from speccheck.checks.diff.grid import GridJob, grid_axes
from speccheck.checks.langref.gaps import shipped_gaps, witness_source
from speccheck.checks.plan import BASELINE_COLUMN, Header, Plan
from speccheck.model.catalogue.column import BASELINE, baseline_model, is_shipped, load_model, wordings_in
from speccheck.model.catalogue.property import Property
from speccheck.model.yamlfile import plain
from speccheck.model.yamlload import load_documents
from speccheck.refine.result import Result
from speccheck.report.checked import CheckedRow, CheckReport, Section, assemble
from speccheck.report.impact import Impact
from speccheck.report.reviewed import Review
from speccheck.sphinx.elements import Content
from speccheck.sphinx.matrix import Matrix
from speccheck.sphinx.playground import link
from speccheck.sphinx.properties import property_card
from speccheck.sphinx.reproduce import Reproducer
from speccheck.sphinx.sources import is_catalogued
from speccheck.sphinx.wordings import cost

_TRIED = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class Extent:
    """How much a site holds."""

    catalogue: bool = True
    """Whether it has the shipped catalogue, or only what its arguments bear on."""
    folds: bool = True
    """Whether it has the impact on the starter set."""
    playground: bool = False


@dataclass(frozen=True)
class Findings:
    plan: Plan
    report: CheckReport
    proposals: tuple[str, ...]
    """The names of the wordings that come first."""
    definitions: Mapping[str, Header]
    """Each definition to show, with the column to show it under: the baseline, or the wording that adds it."""
    grids: Mapping[tuple[str, str], Result]
    """The tables of results on special values, by definition and column."""
    impacts: dict[str, Impact]
    """Each wording's impact on the starter set, by column."""
    witnesses: Mapping[str, Sequence[Result]]
    """The results that demonstrate each gap in the LangRef, by the gap's name."""
    reviews: Mapping[str, Review]
    """Of each proposal, by column."""
    reproducer: Reproducer

    @cached_property
    def questions(self) -> list[Section]:
        """The sections of the questions. Those that have one of the user's wordings come first."""
        sections = [section for section in self.report.sections if section.name != BASELINE]
        return sorted(sections, key=lambda section: (not self.proposed_in(section), section.name))

    def proposed_in(self, section: Section) -> list[Header]:
        return [header for header in section.headers if header.name in self.proposals]

    def cost(self, section: Section, header: Header) -> nodes.Node:
        return cost(section, header, self.impacts.get(header.column.label))

    def try_wording(self, section: Section, header: Header) -> list[Content]:
        return self.reproducer.try_it(self.state_of(section, header))

    def state_of(self, section: Section, header: Header) -> link.State:
        """The playground with a wording, and a few rows that it changes. The rest could take minutes there."""
        index = section.headers.index(header)
        own = {part.source for part in header.column.parts}
        rows = [
            row
            for row in self.matrix(section).differing or section.rows
            if not (source := self.plan.catalogue.property_sources.get(row.subject.name))
            or source in own
            or is_catalogued(source)
        ]
        changed = [row for row in rows if row.results[index].verdict != row.results[0].verdict]
        readable = [row for row in changed or rows if row.results[index].cause != "absent"]
        return link.of_rows(header.column, [row.subject.name for row in readable[:_TRIED]])

    def card(self, prop: Property, *verdicts: nodes.Node) -> nodes.Node:
        """The link opens it under the first column that can read it."""
        section, row = self.rows[prop.name][0]
        columns = (each.column for each, x in zip(section.headers, row.results, strict=True) if x.cause != "absent")
        state = link.of_property(
            next(columns, BASELINE_COLUMN), self.plan.catalogue.property_sources[prop.name], prop.name
        )
        return property_card(prop, *verdicts, offers=self.reproducer.try_it(state))

    def files(self) -> dict[str, str]:
        parts = [part for each in self.report.sections for header in each.headers for part in header.column.parts]
        return self.reproducer.files(parts)

    def matrix(self, section: Section) -> Matrix:
        return Matrix(section, self.plan.catalogue, section.name, self.proposals, self.reproducer)

    @cached_property
    def rows(self) -> dict[str, list[tuple[Section, CheckedRow]]]:
        """Every row about each property and law."""
        rows: dict[str, list[tuple[Section, CheckedRow]]] = {}
        for section in self.report.sections:
            for row in section.rows:
                rows.setdefault(row.subject.name, []).append((section, row))
        return rows

    def row_under(self, name: str, header: Header) -> CheckedRow | None:
        """The row of this property or law, cut down to one column."""
        for section, row in self.rows.get(name, ()):
            for each, result, decides in zip(section.headers, row.results, row.decides, strict=True):
                if each.column == header.column:
                    return replace(row, results=(result,), decides=(decides,))
        return None

    @cached_property
    def users(self) -> dict[str, list[str]]:
        """The properties that use each definition."""
        users: dict[str, list[str]] = {}
        for name, ((_, row), *_) in self.rows.items():
            for definition in row.subject.definitions if row.subject.kind != "law" else ():
                users.setdefault(definition, []).append(name)
        return users

    def editors(self, definition: str) -> dict[str, list[Header]]:
        """By question, the wordings that edit it or something that it uses."""
        found = {section.name: [h for h in section.headers if _edits(h, definition)] for section in self.questions}
        return {name: headers for name, headers in found.items() if headers}


@cache
def front_matter() -> Mapping[str, str]:
    (document,) = load_documents("site.yaml", Path(__file__).with_name("site.yaml").read_text(encoding="utf-8"))
    return dict(plain(document))


def _edits(header: Header, definition: str) -> bool:
    model = load_model(header.column)
    return definition in model.tree and model.is_edited(definition)


def find(arguments: Sequence[str], options: Options, extent: Extent) -> Findings:
    """Compute all that the site shows. A bad argument raises, since a site without its proposal would mislead."""
    plan = plan_check(arguments, whole=extent.catalogue)
    if plan.faults:
        raise plan.faults[0]
    headers = {header.column.label: header for table in plan.tables for header in table.request.headers[1:]}
    proposals = {
        label: header.name
        for label, header in headers.items()
        if label in arguments or not all(is_shipped(part.source) for part in header.column.parts)
    }
    definitions = _definitions(list(headers.values()), whole=extent.catalogue)
    grids = [
        GridJob(name, header.column)
        for name, home in definitions.items()
        if grid_axes(load_model(home.column), name)
        for header in (home, *(each for each in headers.values() if each != home and _edits(each, name)))
    ]
    witnesses = [witness for gap in shipped_gaps() for witness in gap.witnesses]
    results = run_jobs([*plan.jobs, *grids, *(job for witness in witnesses for job in witness.jobs)], options)
    rest = iter(results[len(plan.jobs) :])
    by_grid = {(job.name, job.wording): next(rest) for job in grids}
    by_witness = {witness.name: [next(rest) for _ in witness.jobs] for witness in witnesses}
    found = dict(zip(headers, impacts(headers, options=options), strict=True)) if extent.folds and headers else {}
    sources = [part.source for header in headers.values() for part in header.column.parts]
    sources += [*plan.catalogue.property_sources.values(), witness_source()]
    reproducer = Reproducer.serving(sources, playground=extent.playground)
    loose = [each.file for each in reproducer.names if not is_shipped(each) and not wordings_in(each)]
    reviews = {
        label: replace(review_without_folds(headers[label].column, loose, options), impact=found.get(label))
        for label in proposals
    }
    report = assemble(plan, results)
    return Findings(
        plan, report, tuple(proposals.values()), definitions, by_grid, found, by_witness, reviews, reproducer
    )


def _definitions(headers: Sequence[Header], *, whole: bool) -> dict[str, Header]:
    homes = dict.fromkeys(baseline_model().tree, Header(BASELINE_COLUMN))
    for header in headers:
        homes |= {name: header for name in load_model(header.column).tree if name not in homes}
    if whole:
        return homes
    # The definitions that the wordings edit, and those that these use.
    wanted = set()
    for model in (load_model(header.column) for header in headers):
        edited = {change.path[0] for change in model.changes} & model.tree.keys()
        wanted |= edited.union(*map(model.uses, edited))
    return {name: home for name, home in homes.items() if name in wanted}
