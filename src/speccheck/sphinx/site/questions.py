"""The front page, and the page of each question."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from pathlib import PurePath

from docutils import nodes

from speccheck.model.catalogue.column import BASELINE, is_shipped
from speccheck.report.checked import Section
from speccheck.report.document import count
from speccheck.report.impact import Impact
from speccheck.sphinx.elements import (
    Content,
    box,
    cell,
    code,
    details,
    joined,
    label,
    link,
    listing,
    paragraph,
    section,
    span,
    table,
    target,
    web_link,
)
from speccheck.sphinx.lexer import LANGUAGE
from speccheck.sphinx.matrix import argument
from speccheck.sphinx.properties import property_card
from speccheck.sphinx.prose import inline, prose
from speccheck.sphinx.site.findings import Findings, front_matter
from speccheck.sphinx.verdicts import reason
from speccheck.sphinx.wordings import brief_card, full_card, full_cards

_FRONT_ROWS = 12
_SHOWN_GROUPS = 3


def _title(question: Section) -> str:
    return " ".join(question.question.title.replace("``", "").split()) if question.question else ""


def name_of(question: Section) -> str:
    """The question's title. A composition, or a wording with no question, is named by its files' base names."""
    return "+".join(PurePath(word).name for word in question.name.split("+"))


def front_page(found: Findings) -> nodes.section:
    lead = paragraph(front_matter()["lead"], style="lead")
    proposed = [question for question in found.questions if found.proposed_in(question)]
    featured = proposed or sorted(found.questions, key=lambda each: each.name != front_matter()["question"])[:1]
    shown = [_featured(found, question) for question in featured]
    listed = [section("The questions", _question_table(found))] if found.questions else []
    if proposed:
        return section("What follows from the proposal", *shown, section("About this site", lead), *listed)
    return section("What does a wording cost?", lead, *shown, *listed)


def _featured(found: Findings, question: Section) -> nodes.section:
    matrix, proposals = found.matrix(question), found.proposed_in(question)
    if proposals:
        cards = box(*(full_card(each, found.cost(question, each), "proposal") for each in proposals), style="stack")
    else:
        cards = box(*(brief_card(each, found.cost(question, each)) for each in question.headers[1:]), style="cards")
    rows = [row for row in matrix.differing if row.is_central or row.subject.kind != "example"][:_FRONT_ROWS]
    more = len(matrix.differing) - len(rows)
    agreeing = len(question.rows) - len(matrix.differing)
    onward = paragraph(
        f"They differ on {more:,} more, and agree on {agreeing:,}. " if more else f"They agree on {agreeing:,}. ",
        link("question", question.name, "The whole question, with every counterexample"),
        ".",
    )
    shown = [matrix.table(rows)] if rows else []
    return section(_title(question) or name_of(question), cards, *shown, onward)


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
    cards = full_cards(question, found.cost, found.proposals)
    made.append(section("Wordings", cards, *_files(question)))
    verdicts = matrix.whole()
    if left_out := found.left_out[question.name]:
        command = code(f"speccheck check {question.name}")
        verdicts.append(
            paragraph(
                f"That is a sample. These wordings may reach {left_out:,} more rows, which ",
                command,
                " runs.",
                style="faint",
            )
        )
    made.append(section("Verdicts", *verdicts))
    if found.impacts:
        made.append(section("Impact on real folds", *_impact(found, question)))
    if reasons := matrix.reasons():
        made.append(section("Counterexamples", *reasons))
    properties = found.plan.catalogue.properties.values()
    if own := [prop for prop in properties if prop.question == question.name and prop.name in found.rows]:
        made.append(section("Properties", *map(property_card, own)))
    return target(section(name_of(question), *made), "question", question.name)


def _files(question: Section) -> Iterator[nodes.Node]:
    """The user's wording files in full: the page's commands name them, and a reader has no other way to get them."""
    parts = (part for header in question.headers for part in header.column.parts)
    for source in dict.fromkeys(part.source for part in parts if not is_shipped(part.source)):
        summary: list[Content] = ["To run the commands below, save this as ", code(PurePath(source.file).name)]
        yield details(summary, listing(source.text.replace("\r\n", "\n").rstrip(), "yaml"))


def _impact(found: Findings, question: Section) -> Iterator[nodes.Node]:
    impacts = [(header, found.impacts[header.column.label]) for header in question.headers[1:]]
    if not impacts:
        return
    first = impacts[0][1]
    total = len(first.rows) + first.unaffected + first.untried
    yield paragraph(
        f"LLVM's optimiser made {count(total, 'fold')} of the starter set's functions. A fold is broken if it is "
        f"proved under {BASELINE} and refuted under the wording, and repaired if it is the other way round."
    )
    kinds = ("broken", "repaired", "undecided")
    rows = [
        [
            cell(link("wording", header.name), _sampled(impact)),
            cell(f"{len(impact.rows):,}", style="number"),
            *(cell(_figure(impact.counts[kind], kind), style="number") for kind in kinds),
        ]
        for header, impact in impacts
    ]
    yield table([cell("wording"), *(cell(kind, style="number") for kind in ("affected", *kinds))], rows)
    for header, impact in impacts:
        groups = sorted(impact.groups, key=lambda group: -len(group.results))
        shown: list[nodes.Node] = []
        for group in groups[:_SHOWN_GROUPS]:
            blamed = joined((link("clause", clause) for clause in group.clauses[:3]), " or ")
            others = f" or {len(group.clauses) - 3} more" * (len(group.clauses) > 3)
            shown.append(label(f"{count(len(group.results), 'fold')} broken by ", *blamed, others, ", such as"))
            pair = group.pairs[0]
            sides = (box(listing(side.text, LANGUAGE), style="side") for side in (pair.source, pair.target))
            shown += [box(*sides, style="sides"), reason(group.results[0], [header.name])]
        if shown:
            command = listing(shlex.join(["speccheck", "impact", argument(header), "--all"]), "shell")
            yield details(["What ", code(header.name), " breaks"], *shown, command)


def _sampled(impact: Impact) -> Content:
    note = f" A sample: {impact.untried:,} more folds use something that it edits, and were not tried."
    return span(note, style="says") if impact.untried else ""


def _figure(number: int, kind: str) -> Content:
    style = {"broken": "bad", "repaired": "good", "undecided": "doubt"}[kind]
    return span(f"{number:,}", style=style) if number else "0"
