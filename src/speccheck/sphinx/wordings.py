"""A wording: its prose, the prose generated from its clauses, its edits, and what it costs."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from docutils import nodes

from speccheck.checks.plan import Header
from speccheck.model.catalogue.column import BASELINE, baseline_model, load_model
from speccheck.model.semantics.model import Model
from speccheck.report.check import edits_in_words
from speccheck.report.checked import Section
from speccheck.report.document import count
from speccheck.report.impact import Impact
from speccheck.report.report import is_undecided
from speccheck.sphinx.elements import (
    Content,
    box,
    bullets,
    details,
    joined,
    label,
    link,
    listing,
    paragraph,
    quoting,
    span,
    target,
    web_link,
)
from speccheck.sphinx.prose import prose

_UNFOLDED_LINES = 12
_UNFOLDED_SENTENCES = 5


def brief_card(header: Header, price: nodes.Node) -> nodes.container:
    name = paragraph(link("wording", header.name, header.name), " ", _status(header), style="name")
    return box(name, price, *_text(header), style="card")


def full_card(header: Header, price: nodes.Node, style: str = "") -> nodes.container:
    model = load_model(header.column)
    links = header.wording.links if header.wording else ()
    written = [label("Its text"), *_text(header)]
    written += [paragraph(*joined(map(web_link, links), " · "), style="faint")] if links else []
    name = paragraph(header.name, " ", _status(header), style="name")
    sides = box(
        box(*written, style="side"), box(label("What its clauses say"), *_said(header), style="side"), style="sides"
    )
    return box(name, price, sides, *_difference(model), style=f"card {style}")


def full_cards(
    section: Section, price: Callable[[Section, Header], nodes.Node], first: Sequence[str] = ()
) -> nodes.container:
    cards = [
        target(full_card(header, price(section, header), "proposal" * (header.name in first)), "wording", header.name)
        for header in sorted(section.headers[1:], key=lambda header: header.name not in first)
    ]
    return box(*cards, style="cards wide")


def _status(header: Header) -> nodes.inline:
    return span(header.wording.status if header.wording else "composed", style="status")


def _text(header: Header) -> list[nodes.Node]:
    wordings = [header.wording] if header.wording else [part.wording for part in header.column.parts]
    return [node for wording in wordings for node in prose(wording.text)] or [paragraph("It has none.", style="faint")]


def _said(header: Header) -> list[nodes.Node]:
    items = [
        [*quoting(each.text), " ", span(link("clause", each.path, each.path), style="says")]
        for each in edits_in_words(header.column)
    ]
    if not items:
        return [paragraph(f"It edits nothing, so it is the baseline, {BASELINE}.")]
    rest = items[_UNFOLDED_SENTENCES:]
    return [bullets(items[:_UNFOLDED_SENTENCES]), *([details([f"{len(rest)} more"], bullets(rest))] if rest else [])]


def written(value: object) -> str:
    """A clause's value, as YAML has it."""
    return f"[{', '.join(map(str, value))}]" if isinstance(value, list) else str(value)


def _difference(model: Model) -> list[nodes.Node]:
    entries = list(dict.fromkeys(change.path[0] for change in model.changes))
    if not entries:
        return []
    before, after = baseline_model().clauses(*entries), model.clauses(*entries)
    lines = [
        f"{sign} {path}: {written(side[path])}"
        for path in {**before, **after}
        if before.get(path) != after.get(path)
        for sign, side in (("-", before), ("+", after))
        if side.get(path, {}) != {}
    ]
    shown = listing("\n".join(lines), "diff")
    return [
        label(f"Its difference from {BASELINE}"),
        shown if len(lines) <= _UNFOLDED_LINES else details([count(len(lines), "line")], shown),
    ]


def cost(
    section: Section, header: Header, impact: Impact | None = None, *, is_sample: bool = False
) -> nodes.bullet_list:
    """What a wording gains and loses. Examples are not counted: they restate the baseline, so any edit fails some."""
    index = section.headers.index(header)
    rows = [row for row in section.rows if row.subject.kind != "example"]

    def moved(*, laws: bool, to: str) -> int:
        chosen = (row.results for row in rows if (row.subject.kind == "law") == laws)
        # A row that the baseline cannot read is no gain or loss, except for a law that the wording breaks.
        origins = ("proved", "refuted", "unsupported") if laws and to == "refuted" else ("proved", "refuted")
        return sum(each[index].verdict == to != each[0].verdict and each[0].verdict in origins for each in chosen)

    some = "at least " * is_sample
    least = "at least " if impact and impact.untried else ""

    def lines() -> Iterator[list[Content]]:
        if lost := moved(laws=False, to="refuted"):
            yield [span(f"Refutes {some}{count(lost, 'property', 'properties')}", style="bad loss")]
        if broken := moved(laws=True, to="refuted"):
            yield [span(f"Breaks {count(broken, 'law')}", style="bad loss")]
        if impact and impact.broken:
            yield [span(f"Outlaws {least}{count(len(impact.broken), 'real fold')}", style="bad loss")]
        if gained := moved(laws=False, to="proved"):
            yield [
                span(f"Proves {some}{gained:,} more {'property' if gained == 1 else 'properties'}", style="good gain")
            ]
        if mended := moved(laws=True, to="proved"):
            yield [span(f"Restores {count(mended, 'law')}", style="good gain")]
        if impact and impact.repaired:
            yield [span(f"Allows {least}{count(len(impact.repaired), 'more fold')}", style="good gain")]
        if new := sum(row.results[0].verdict == "unsupported" != row.results[index].verdict for row in rows):
            yield [f"Can state {count(new, 'property or law', 'properties or laws')} that {BASELINE} cannot"]
        doubts = sum(is_undecided(row.results[index]) and not is_undecided(row.results[0]) for row in rows)
        if doubts := doubts + (impact.counts["undecided"] if impact else 0):
            yield [span(f"Leaves {doubts:,} undecided", style="doubt")]

    return bullets(
        list(lines()) or [[f"No change from {BASELINE}" if not (least or some) else "No change in the sample"]], "cost"
    )
