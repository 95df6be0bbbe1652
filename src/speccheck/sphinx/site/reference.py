"""The pages of definitions and of properties, and their indexes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath

from docutils import nodes

from speccheck.checks.diff.grid import grid_axes
from speccheck.checks.laws.law import laws_of
from speccheck.checks.plan import BASELINE_COLUMN, Header
from speccheck.model.catalogue.column import BASELINE, load_model
from speccheck.model.catalogue.property import Property
from speccheck.report.checked import CheckedRow, Section
from speccheck.report.verdicts import tally
from speccheck.sphinx.definitions import clause_table, introduction, law_table, semantics
from speccheck.sphinx.elements import (
    Content,
    bullets,
    cell,
    details,
    joined,
    link,
    paragraph,
    section,
    span,
    table,
    target,
)
from speccheck.sphinx.grids import grid_nodes
from speccheck.sphinx.matrix import Matrix, verdict_link
from speccheck.sphinx.site.findings import Findings

_BASELINE = Header(BASELINE_COLUMN)
_UNFOLDED = 24


def _alone(found: Findings, header: Header, rows: Sequence[CheckedRow], scope: str) -> Matrix:
    return Matrix(Section(scope, None, (header,), tuple(rows)), found.plan.catalogue, scope, (), found.reproducer)


def _elsewhere(found: Findings, row: CheckedRow) -> list[list[Content]]:
    """The wordings under which the verdict is another, for a row of one column."""
    verdicts = {
        header.name: [verdict_link(result, question.name, header.name), " under ", link("wording", header.name)]
        for question, other in found.rows[row.subject.name]
        for header, result in zip(question.headers[1:], other.results[1:], strict=True)
        if result.verdict != row.results[0].verdict
    }
    return list(verdicts.values())


def definition_page(found: Findings, name: str) -> nodes.section:
    home, editors = found.definitions[name], found.editors(name)
    model = load_model(home.column)
    made: list[nodes.Node] = [introduction(model, name)]
    made += [section(f"Semantics under {home.name}", *said)] if (said := semantics(model, name)) else []
    made.append(section("Clauses", clause_table(model, name)))
    if home.column.parts:
        made.insert(0, paragraph(f"{BASELINE} does not have this. ", link("wording", home.name), " adds it."))
    laws = laws_of(model, name) if name in model.syntax.signatures else []
    if rows := [row for law in laws if (row := found.row_under(law.name, home))]:
        others = {
            row.subject.name: [span(*line, " ", style="line") for line in lines]
            for row in rows
            if (lines := _elsewhere(found, row))
        }
        reasons = _alone(found, home, rows, name).reasons(rows)
        made.append(section("Laws", law_table(rows, name, home.name, others), *reasons))
    if editors:
        items = (
            [link("question", question), ": ", *joined(link("wording", each.name, each.name) for each in headers)]
            for question, headers in editors.items()
        )
        made.append(section("Questions", bullets(items)))
    if grid := found.grids.get((name, home.column.label)):
        rivals = {
            question: [replace(found.grids[name, each.column.label], wording=each.name) for each in headers]
            for question, headers in editors.items()
        }
        if shown := grid_nodes(name, grid_axes(model, name), grid, rivals):
            made.append(section("Special values", *shown))
    if users := found.users.get(name):
        listed = bullets(([link("property", each, each)] for each in sorted(users)), "columns")
        summary = [f"{len(users)} properties use it"]
        made.append(section("Properties", listed if len(users) <= _UNFOLDED else details(summary, listed)))
    return target(section(name, *made), "definition", name)


def definition_index(found: Findings) -> nodes.section:
    families: dict[str, list[str]] = {}
    for name, home in found.definitions.items():
        file = load_model(home.column).tree[name].span.file
        families.setdefault("added by wordings" if home.column.parts else PurePath(file).stem, []).append(name)
    shown = [
        section(family, paragraph(*joined((link("definition", name) for name in names), " "), style="names"))
        for family, names in families.items()
    ]
    lead = paragraph("Instructions, intrinsics and attributes, with the rules and functions that they share.")
    return section("Instructions", lead, *shown)


def themes(found: Findings) -> dict[str, list[Property]]:
    """The properties that are on no question's page."""
    questions = {question.name for question in found.questions}
    grouped: dict[str, list[Property]] = {}
    for prop in found.plan.catalogue.properties.values():
        if prop.name in found.rows and prop.question not in questions:
            theme = prop.question or prop.theme
            grouped.setdefault(f"examples: {theme}" if prop.kind == "example" else theme, []).append(prop)
    return dict(sorted(grouped.items(), key=lambda each: (each[1][0].kind == "example", each[0])))


def _baseline_rows(found: Findings, properties: Sequence[Property]) -> list[CheckedRow]:
    return [row for prop in properties if (row := found.row_under(prop.name, _BASELINE))]


def theme_page(found: Findings, theme: str, properties: Sequence[Property]) -> nodes.section:
    rows = _baseline_rows(found, properties)
    matrix = _alone(found, _BASELINE, rows, theme)
    cards = []
    for row in rows:
        own: list[Content] = [verdict_link(row.results[0], theme, BASELINE), f" under {BASELINE}"]
        verdicts = bullets([own, *_elsewhere(found, row)], "verdicts")
        cards.append(found.card(found.plan.catalogue.properties[row.subject.name], verdicts, *matrix.reasons([row])))
    return target(section(theme, *cards), "theme", theme)


def theme_index(found: Findings, grouped: Mapping[str, Sequence[Property]]) -> nodes.section:
    rows = [
        [
            cell(link("theme", theme, theme)),
            cell(tally([row.results[0] for row in _baseline_rows(found, each)])),
        ]
        for theme, each in grouped.items()
    ]
    lead = paragraph(
        "Statements that are checked under every wording that can affect them. Some are wrong on purpose, to show "
        "that a condition is needed. A question's own properties are on its page."
    )
    return section("Properties", lead, *([table([cell("theme"), cell(f"under {BASELINE}")], rows)] if rows else []))
