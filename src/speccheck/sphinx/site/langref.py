"""The pages about the LangRef itself: how much of it is modelled, and where it contradicts itself."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from docutils import nodes

from speccheck.checks.langref.coverage import Covered, coverage, langref_url
from speccheck.checks.langref.gaps import Gap, Witness, outcome, witness_source
from speccheck.checks.properties.job import PropertyJob
from speccheck.model.catalogue.collection import properties_in
from speccheck.model.catalogue.column import baseline_model
from speccheck.refine.result import Result
from speccheck.report.document import count
from speccheck.sphinx.elements import (
    box,
    bullets,
    cell,
    code,
    details,
    joined,
    link,
    listing,
    paragraph,
    quoting,
    section,
    span,
    table,
    web_link,
)
from speccheck.sphinx.lexer import LANGUAGE
from speccheck.sphinx.properties import fact, statement
from speccheck.sphinx.reproduce import Reproducer
from speccheck.sphinx.verdicts import badge, reason


def coverage_page() -> nodes.section:
    found = coverage(baseline_model())
    totals = [[cell(status), cell(f"{number:,}", style="number")] for status, number in found.totals.items()]
    made: list[nodes.Node] = [
        paragraph(f"LangRef 22 has {count(len(found.sections), 'section')} on instructions and intrinsics."),
        table([cell("status"), cell("sections", style="number")], totals, "narrow"),
        paragraph(
            "The flags ",
            *joined(map(code, found.approximated_flags)),
            " permit rewrites, not values. A verdict that hangs on one which is not listed is unknown.",
        ),
    ]
    for status in found.totals:
        groups: dict[str, list[Covered]] = {}
        for each in found.having(status):
            groups.setdefault(each.reason or each.entry.group, []).append(each)
        rows = [[cell(*quoting(key)), cell(*joined(map(_name, group), ", "))] for key, group in groups.items()]
        if rows:
            heading = "group" if status == "modelled" else "why"
            made.append(section(status.capitalize(), table([cell(heading), cell("sections")], rows, "coverage")))
    return section("Coverage by section", *made)


def _name(covered: Covered) -> nodes.Node:
    """The section's names, linked to our definition if there is one, and otherwise to the LangRef."""
    names = " / ".join(covered.entry.names)
    return (
        link("definition", covered.definitions[0], names) if covered.definitions else web_link(covered.entry.url, names)
    )


def gaps_page(gaps: Sequence[Gap], results: Mapping[str, Sequence[Result]], reproducer: Reproducer) -> nodes.section:
    lead = paragraph(
        "Places where LangRef 22 says two things, or nothing. A witness is a statement whose verdict turns on the "
        "reading, or an example of the LangRef's that is faulty. Each was checked when this page was built."
    )
    shown = [
        section(
            gap.title,
            paragraph(*quoting(gap.text)),
            paragraph(
                "In the LangRef: ",
                *joined((web_link(langref_url(anchor), f"#{anchor}") for anchor in gap.anchors), " "),
                style="faint",
            ),
            *(
                box(*_witness(witness, results[witness.name], reproducer), style="property")
                for witness in gap.witnesses
            ),
        )
        for gap in gaps
    ]
    return section("Contradictions and gaps", lead, *shown)


def _witness(witness: Witness, results: Sequence[Result], reproducer: Reproducer) -> Iterator[nodes.Node]:
    if witness.says:
        yield paragraph(*quoting(witness.says))
    prop = properties_in(witness_source()).get(witness.name)
    if prop is None:
        yield listing(witness.name, LANGUAGE)
        for result in results:
            yield paragraph(span(outcome(result), style="bad"), ": " * bool(result.message), *quoting(result.message))
        return
    yield from statement(prop)
    yield bullets(([badge(each.verdict), " under ", link("wording", each.wording)] for each in results), "verdicts")
    columns = [job.column for job in witness.jobs if isinstance(job, PropertyJob)]
    reasons = [
        reason(each, each.wording, *reproducer.row(column, prop.name, witness_source()), claim=fact(prop))
        for each, column in zip(results, columns, strict=True)
    ]
    yield details(["Why, and how to check it"], *reasons)
