"""All that the site shows, computed before any page is."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from docutils import nodes

from speccheck.api.check import plan_check
from speccheck.api.impact import impacts
from speccheck.batch.options import Options
from speccheck.batch.run import run_jobs
from speccheck.checks.diff.grid import GridJob, grid_axes
from speccheck.checks.langref.gaps import shipped_gaps
from speccheck.checks.plan import BASELINE_COLUMN, Header, Plan, Table
from speccheck.model.catalogue.column import BASELINE, baseline_model, is_shipped, load_model
from speccheck.model.yamlfile import load_documents, plain
from speccheck.refine.result import Result
from speccheck.report.checked import CheckedRow, CheckReport, Section, assemble
from speccheck.report.impact import Impact
from speccheck.sphinx.matrix import Matrix
from speccheck.sphinx.pruning import sampled, trimmed, with_tables
from speccheck.sphinx.wordings import cost


@dataclass(frozen=True, slots=True, kw_only=True)
class Extent:
    """How much a site holds."""

    catalogue: bool = True
    """Whether it has the shipped catalogue, or only what its arguments bear on."""
    exhaustive: bool = False
    """Whether wide questions get every row and fold, as a question with a proposal always does."""
    folds: bool = True
    """Whether it has the impact on the starter set."""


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
    left_out: Mapping[str, int]
    """By question, the rows that were not run."""

    @cached_property
    def questions(self) -> list[Section]:
        """The sections of the questions. Those that have one of the user's wordings come first."""
        sections = [section for section in self.report.sections if section.name != BASELINE]
        return sorted(sections, key=lambda section: (not self.proposed_in(section), section.name))

    def proposed_in(self, section: Section) -> list[Header]:
        return [header for header in section.headers if header.name in self.proposals]

    def cost(self, section: Section, header: Header) -> nodes.Node:
        impact = self.impacts.get(header.column.label)
        return cost(section, header, impact, is_sample=bool(self.left_out[section.name]))

    def matrix(self, section: Section) -> Matrix:
        return Matrix(section, self.plan.catalogue, section.name, self.proposals)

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
    whole_plan = plan_check(arguments, whole=extent.catalogue)
    if whole_plan.faults:
        raise whole_plan.faults[0]
    headers = {header.column.label: header for table in whole_plan.tables for header in table.request.headers[1:]}
    proposals = {
        label: header.name
        for label, header in headers.items()
        if label in arguments or not all(is_shipped(part.source) for part in header.column.parts)
    }
    in_full = [
        table
        for table in whole_plan.tables
        if extent.exhaustive
        or table.request.name in (BASELINE, None if proposals else front_matter()["question"])
        or any(header.column.label in proposals for header in table.request.headers)
    ]
    plan = with_tables(whole_plan, (table if table in in_full else trimmed(table) for table in whole_plan.tables))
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
    return Findings(
        plan,
        assemble(plan, results),
        tuple(proposals.values()),
        definitions,
        by_grid,
        _impacts(list(headers), in_full, options) if extent.folds else {},
        by_witness,
        {
            table.request.name: len(before.subjects) - len(table.subjects)
            for before, table in zip(whole_plan.tables, plan.tables, strict=True)
        },
    )


def _impacts(labels: Sequence[str], in_full: Sequence[Table], options: Options) -> dict[str, Impact]:
    exact = [header.column.label for table in in_full for header in table.request.headers[1:]]
    found = dict(zip(exact, impacts(exact, options=options), strict=True)) if exact else {}
    if others := [label for label in labels if label not in found]:
        found |= zip(others, impacts(others, options=options, sample=sampled), strict=True)
    return found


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
