"""The front page, and the page of each question."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePath

from docutils import nodes

from speccheck.checks.plan import Header
from speccheck.report.checked import Section
from speccheck.report.conclusion import conclude, conclusion_blocks
from speccheck.report.conflicts import conflict_blocks
from speccheck.report.document import Bullets, Paragraph
from speccheck.sphinx.elements import (
    Content,
    box,
    bullets,
    cell,
    joined,
    link,
    paragraph,
    report_text,
    section,
    site_link,
    span,
    table,
    target,
    web_link,
)
from speccheck.sphinx.prose import inline, prose
from speccheck.sphinx.reproduce import PLAYGROUND
from speccheck.sphinx.site.findings import Findings, front_matter
from speccheck.sphinx.site.folds import changed, impact_table
from speccheck.sphinx.wordings import brief_card, carded, full_card, full_cards

_FRONT_ROWS = 12
TUTORIAL = "manual/tutorial.html"


def _title(question: Section) -> str:
    return " ".join(question.question.title.replace("``", "").split()) if question.question else ""


def name_of(question: Section) -> str:
    """The question's title. A composition, or a wording with no question, is named by its files' base names."""
    return base_names(question.name)


def base_names(label: str) -> str:
    return "+".join(PurePath(word).name for word in label.split("+"))


def front_page(found: Findings, *, has_tutorial: bool) -> nodes.section:
    ways: list[Content] = [site_link(TUTORIAL, "Read the tutorial")] if has_tutorial else []
    ways += [site_link(PLAYGROUND, "Try it in your browser")] if found.reproducer.playground else []
    lead = [paragraph(front_matter()["lead"], style="lead"), *([paragraph(*joined(ways, " · "))] if ways else [])]
    proposed = [question for question in found.questions if found.proposed_in(question)]
    listed = [section("The questions", _question_table(found))] if found.questions else []
    if proposed:
        shown = [_proposal(found, each, header) for each in proposed for header in found.proposed_in(each)]
        return section("What follows from the proposal", *shown, section("About this site", *lead), *listed)
    featured = sorted(found.questions, key=lambda each: each.name != front_matter()["question"])[:1]
    return section("What does a wording cost?", *lead, *(_featured(found, each) for each in featured), *listed)


def _proposal(found: Findings, question: Section, header: Header) -> nodes.section:
    matrix, index = found.matrix(question), question.headers.index(header)
    card = full_card(question, header, found.cost(question, header), "proposal", found.try_wording(question, header))
    rows = [row for row in matrix.differing if row.results[index].verdict != row.results[0].verdict]
    shown = [matrix.table(rows, "it changes")] if rows else []
    folds: list[Content] = (
        [link("folds", header.name, "Every fold that it changes"), " · "] if has_folds(found, header) else []
    )
    onward = paragraph(*folds, link("question", question.name, "The whole question, with every counterexample"))
    return section(header.name, _conclusion(found, header), *shown, onward, box(card, style="stack"))


def _conclusion(found: Findings, header: Header) -> nodes.Node:
    review, name = found.reviews[header.column.label], found.reproducer.argument
    # A label may be a path on the author's machine.
    wording = replace(review.wording, label=header.name if header.wording else name(review.wording))
    conclusion = conclude(
        replace(review, wording=wording, baseline=replace(review.baseline, label=name(review.baseline)))
    )
    return box(*_as_nodes(conclusion_blocks(conclusion)), style="conclusion")


def _as_nodes(blocks: Iterable[Paragraph | Bullets]) -> list[nodes.Node]:
    return [
        bullets(map(report_text, block.items)) if isinstance(block, Bullets) else paragraph(*report_text(block.text))
        for block in blocks
    ]


def has_folds(found: Findings, header: Header) -> bool:
    impact = found.impacts.get(header.column.label)
    return bool(impact and changed(impact))


def _featured(found: Findings, question: Section) -> nodes.section:
    matrix = found.matrix(question)
    cards = [
        brief_card(question, each, found.cost(question, each), found.try_wording(question, each))
        for each in carded(question)
    ]
    rows = matrix.differing[:_FRONT_ROWS]
    more = len(matrix.differing) - len(rows)
    agreeing = len(question.rows) - len(matrix.differing)
    onward = paragraph(
        f"They differ on {more:,} more, and agree on {agreeing:,}. " if more else f"They agree on {agreeing:,}. ",
        link("question", question.name, "The whole question, with every counterexample"),
        ".",
    )
    shown = [matrix.table(rows)] if rows else []
    return section(_title(question) or name_of(question), box(*cards, style="cards"), *shown, onward)


def _question_table(found: Findings) -> nodes.table:
    rows = [
        [
            cell(link("question", each.name, name_of(each)), span(" ", _title(each), style="says")),
            cell(str(len(each.headers) - 1), style="number"),
            cell(f"{len(found.matrix(each).differing):,} of {len(each.rows):,}", style="number"),
        ]
        for each in found.questions
    ]
    return table([cell("question"), cell("wordings", style="number"), cell("rows that differ", style="number")], rows)


def question_page(found: Findings, question: Section) -> nodes.section:
    matrix, about = found.matrix(question), question.question
    made: list[nodes.Node] = []
    if about:
        made += [paragraph(*inline(about.title), style="lead strong")] if about.title else []
        made += prose(about.text)
        made += [paragraph(*joined(map(web_link, about.links), " · "), style="faint")] if about.links else []
    made.append(section("Wordings", full_cards(question, found.cost, found.proposals, found.try_wording)))
    made.append(section("Verdicts", *matrix.whole()))
    if clashes := _as_nodes(conflict_blocks(question)):
        made.append(section("What cannot live together", *clashes))
    if found.impacts and question.headers[1:]:
        made.append(section("Impact on real folds", *impact_table(found, question)))
    if reasons := matrix.reasons():
        made.append(section("Counterexamples", *reasons))
    properties = found.plan.catalogue.properties.values()
    if own := [prop for prop in properties if prop.question == question.name and prop.name in found.rows]:
        made.append(section("Properties", *map(found.card, own)))
    return target(section(name_of(question), *made), "question", question.name)
