"""The directives: a definition, a question's matrix, and a property."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import partial
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from docutils.parsers.rst.states import RSTState
from sphinx.util.docutils import SphinxDirective

from speccheck import shipped
from speccheck.api.check import plan_check, run_plan
from speccheck.batch.run import run_jobs
from speccheck.checks.diff.grid import GridJob, grid_axes
from speccheck.checks.laws.law import laws_of
from speccheck.checks.plan import BASELINE_COLUMN, Header, Plan, Request, Table, make_plan
from speccheck.errors import NOWHERE, InputError, Place, nearest
from speccheck.model.catalogue.collection import Catalogue, properties_in
from speccheck.model.catalogue.column import BASELINE, Source, load_model, wordings_in
from speccheck.model.semantics.wording import EXPECTABLE
from speccheck.report.checked import CheckedRow, Section
from speccheck.report.document import visible
from speccheck.sphinx import project
from speccheck.sphinx.definitions import clause_table, introduction, law_table, semantics
from speccheck.sphinx.elements import DOMAIN, box, code, details, label, paragraph, quoting, target
from speccheck.sphinx.grids import grid_nodes
from speccheck.sphinx.matrix import Matrix
from speccheck.sphinx.properties import property_card
from speccheck.sphinx.reproduce import Reproducer
from speccheck.sphinx.wordings import cost, full_cards


class _Directive(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        project.note_inputs(self.env)
        try:
            made = self.show(project.catalogue_of(self.env))
        except InputError as error:
            self.warn(error.message, error.place, "input")
            made = [paragraph(*quoting(f"speccheck: {error.message}"), style="bad")]
        shown = box(*made, style="shown")
        self.set_source_info(shown)
        return [shown]

    def show(self, catalogue: Catalogue) -> list[nodes.Node]:
        raise NotImplementedError

    @property
    def scope(self) -> str:
        return f"{self.env.docname} {self.lineno}"

    def warn(self, message: str, place: Place, subtype: str) -> None:
        # Only shipped files have relative names.
        where = f"{shipped.ROOT / place.file}:{place.line or ''}" if place.file else self.get_location()
        project.logger.warning("%s", visible(message), location=where, type=DOMAIN, subtype=subtype)
        # Read this page again next time. Otherwise an incremental build would skip it, and pass with no warning.
        self.env.note_reread()

    def solve(self, plan: Plan, stated: Mapping[str, str] | None = None) -> Section:
        """Run a plan that has one table. `stated` holds the verdicts that the directive expects, by wording."""
        report = run_plan(plan, project.options_of(self.env))
        (section,) = report.sections
        errors = ((each.message, each.place or NOWHERE) for each in report.results if each.verdict == "error")
        for message, place in dict.fromkeys(errors):
            self.warn(message, place, "input")
        for row in section.rows:
            for header, result in zip(section.headers, row.results, strict=True):
                claims = [((stated or {}).get(header.name), NOWHERE)]
                claims.append((result.expected, _place_of_expect(row, header, plan.catalogue)))
                for verdict, place in claims:
                    if verdict and result.verdict not in (verdict, "error"):
                        message = f"`{result.name}` is {result.verdict} under {header.name}, not {verdict} as expected"
                        self.warn(message + f": {result.message}" * bool(result.message), place, "expect")
        return section


def _place_of_expect(row: CheckedRow, header: Header, catalogue: Catalogue) -> Place:
    name, stated = row.subject.name, header.wording.expect if header.wording else {}
    prop = catalogue.properties.get(name)
    matching = [each for pattern, each in stated.items() if fnmatchcase(name, pattern)]
    expectation = stated.get(name) or (matching[-1] if matching else prop.expect if prop else None)
    return expectation.place if expectation else NOWHERE


def _narrow_plan(catalogue: Catalogue, headers: Sequence[Header], names: Sequence[str]) -> Plan:
    columns = (Header(BASELINE_COLUMN), *(header for header in headers if header.column.parts))
    return make_plan(catalogue, [Request("", columns, given=tuple(names), narrow=True)])


def _with_tables(plan: Plan, kept: Sequence[Table]) -> Plan:
    """The plan, without the jobs that only its other tables need."""
    needed = dict.fromkeys(cell.job for table in kept for row in table.cells for cell in row if cell.job is not None)
    moved: dict[int | None, int] = {old: new for new, old in enumerate(needed)}
    renumbered = (
        replace(each, cells=tuple(tuple(replace(cell, job=moved.get(cell.job)) for cell in row) for row in each.cells))
        for each in kept
    )
    return replace(plan, tables=tuple(renumbered), jobs=tuple(plan.jobs[old] for old in needed))


class DefinitionDirective(_Directive):
    required_arguments = 1
    option_spec: ClassVar = {"wording": directives.unchanged_required, "laws": directives.flag, "grid": directives.flag}

    def show(self, catalogue: Catalogue) -> list[nodes.Node]:
        (name,) = self.arguments
        header = project.header_of(self.options.get("wording", BASELINE), catalogue)
        model = load_model(header.column)
        if name not in model.tree:
            raise InputError(f"there is no definition `{name}`{nearest(name, model.tree)}")
        title = label(code(name), f" under {header.name}" * bool(header.column.parts))
        made: list[nodes.Node] = [
            target(title, "definition", name),
            introduction(model, name),
            *semantics(model, name),
            clause_table(model, name),
        ]
        if "laws" in self.options and name in model.syntax.signatures and (laws := laws_of(model, name)):
            section = self.solve(_narrow_plan(catalogue, [header], [law.name for law in laws]))
            section = replace(section, headers=section.headers[-1:], rows=tuple(_last_column(section)))
            made += [
                law_table(section.rows, self.scope, header.name, {}),
                *Matrix(section, catalogue, self.scope).reasons(),
            ]
        if "grid" in self.options:
            if not (axes := grid_axes(model, name)):
                raise InputError(f"`{name}` has no grid: that takes two float operands")
            columns = dict.fromkeys([BASELINE_COLUMN, header.column])
            jobs = [GridJob(name, column) for column in columns if grid_axes(load_model(column), name)]
            first, *others = run_jobs(jobs, project.options_of(self.env))
            made += grid_nodes(name, axes, first, {header.name: others})
        return made


def _last_column(section: Section) -> Iterator[CheckedRow]:
    return (replace(row, results=row.results[-1:], decides=row.decides[-1:]) for row in section.rows)


class QuestionDirective(_Directive):
    required_arguments = 1
    option_spec: ClassVar = {"only": directives.unchanged_required, "wordings": directives.flag}

    def show(self, catalogue: Catalogue) -> list[nodes.Node]:
        (name,) = self.arguments
        known = {*catalogue.questions, *(wording.question for wording in catalogue.wordings.values())} - {""}
        if name not in known:
            raise InputError(f"there is no question `{name}`{nearest(name, known)}")
        plan = plan_check([*project.own_files(self.env), name], only=self.options.get("only", "").split())
        if plan.faults:
            raise plan.faults[0]
        if not (tables := [table for table in plan.tables if table.request.name == name]):
            raise InputError(f"`only` leaves no row of `{name}`")
        section = self.solve(_with_tables(plan, tables))
        matrix = Matrix(section, plan.catalogue, self.scope)
        made: list[nodes.Node] = (
            [full_cards(section, partial(cost, is_part="only" in self.options))] if "wordings" in self.options else []
        )
        made += matrix.whole()
        if reasons := matrix.reasons():
            made.append(details(["Counterexamples"], *reasons))
        return [target(box(*made, style="question"), "question", name)]


class PropertyDirective(_Directive):
    optional_arguments = 1
    has_content = True
    option_spec: ClassVar = {"under": directives.unchanged_required}

    def show(self, catalogue: Catalogue) -> list[nodes.Node]:
        names, wordings = list(self.arguments), dict[str, str]()
        if self.content:
            source = self._source()
            catalogue = catalogue.extended([source])
            names, wordings = list(properties_in(source)), dict.fromkeys(wordings_in(source), "")
        if not names:
            raise InputError("name a property, or write one as the directive's content")
        if names[0] not in catalogue.properties:
            raise InputError(f"there is no property `{names[0]}`{nearest(names[0], catalogue.properties)}")
        for word in self.options.get("under", "").replace(",", " ").split():
            wording, _, verdict = word.partition("=")
            if verdict and verdict not in EXPECTABLE:
                raise InputError(f"`{verdict}` is no verdict{nearest(verdict, EXPECTABLE)}")
            wordings[wording] = verdict
        headers = [project.header_of(wording, catalogue) for wording in wordings]
        section = self.solve(_narrow_plan(catalogue, headers, names), wordings)
        matrix = Matrix(section, catalogue, self.scope, reproducer=None if self.content else Reproducer())
        return [
            property_card(catalogue.properties[row.subject.name], matrix.verdicts(row), *matrix.reasons([row]))
            for row in section.rows
        ]

    def _source(self) -> Source:
        """The directive's YAML, padded with blank lines so that its line numbers are those of the document."""
        file, line = self.get_source_info()
        # docutils counts the offset from the start of its input, and MyST from the directive.
        before = (line or 1) + self.content_offset - (self.lineno if isinstance(self.state, RSTState) else 0)
        lines = [""] * (before - 1) + ["".join(f"property: {name}" for name in self.arguments), *self.content]
        return Source(str(self.env.srcdir / (file or "")), "\n".join(lines) + "\n")


DIRECTIVES = {"definition": DefinitionDirective, "question": QuestionDirective, "property": PropertyDirective}
