"""A wording: its prose, the prose generated from its clauses, its edits, and what it costs."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from docutils import nodes

from speccheck.checks.plan import Header
from speccheck.model.catalogue.column import BASELINE, baseline_model, load_model
from speccheck.model.prose.edited import describe_originals
from speccheck.model.semantics.derivation import origins
from speccheck.report.check import edits_in_words
from speccheck.report.checked import Section
from speccheck.report.document import count
from speccheck.report.impact import Impact
from speccheck.report.report import is_undecided
from speccheck.sphinx.elements import (
    Content,
    box,
    bullets,
    clause_link,
    code,
    details,
    joined,
    label,
    link,
    paragraph,
    quoting,
    span,
    target,
    web_link,
)
from speccheck.sphinx.prose import prose

_UNFOLDED_CLAUSES = 6
_UNFOLDED_SENTENCES = 5


def brief_card(section: Section, header: Header, price: nodes.Node, offers: Sequence[Content]) -> nodes.container:
    name = paragraph(
        link("wording", header.name, header.name), " ", _status(header, section), " ", *offers, style="name"
    )
    return box(name, price, *_text(header, section), style="card")


def carded(section: Section) -> Sequence[Header]:
    """Its wordings. What they are compared with has a card too, unless a wording with no edits stands for it."""
    base, *others = section.headers
    return others if any(each.column.parts and not _has_edits(each) for each in others) else [base, *others]


def full_card(
    section: Section, header: Header, price: nodes.Node, style: str = "", offers: Sequence[Content] = ()
) -> nodes.container:
    links = header.wording.links if header.wording else ()
    written = [label("Its text"), *_text(header, section)]
    written += [paragraph(*joined(map(web_link, links), " · "), style="faint")] if links else []
    name = paragraph(header.name, " ", _status(header, section), " ", *offers, style="name")
    said = box(label("What its clauses say"), *_said(section, header), style="side")
    difference = () if header is section.headers[0] else _difference(header)
    return box(name, price, box(box(*written, style="side"), said, style="sides"), *difference, style=f"card {style}")


def full_cards(
    section: Section,
    price: Callable[[Section, Header], nodes.Node],
    first: Sequence[str] = (),
    offers: Callable[[Section, Header], Sequence[Content]] = lambda *_: (),
) -> nodes.container:
    cards = []
    for header in sorted(carded(section), key=lambda header: header.name not in first):
        style = "proposal" * (header.name in first)
        card = full_card(section, header, price(section, header), style, offers(section, header))
        # The baseline has a card in many questions, and none is the place to send a link.
        cards.append(card if header is section.headers[0] else target(card, "wording", header.name))
    return box(*cards, style="cards wide")


def _has_edits(header: Header) -> bool:
    return any(part.wording.edits for part in header.column.parts)


def _status(header: Header, section: Section) -> nodes.inline:
    status = "current" if header is section.headers[0] else header.wording.status if header.wording else "composed"
    return span(status, style="status")


def _text(header: Header, section: Section) -> list[nodes.Node]:
    if header is section.headers[0]:
        return [paragraph("The LangRef as it stands, with none of these wordings.")]
    wordings = [header.wording] if header.wording else [part.wording for part in header.column.parts]
    return [node for wording in wordings for node in prose(wording.text)] or [paragraph("It has none.", style="faint")]


def _said(section: Section, header: Header) -> list[nodes.Node]:
    """A wording with no edits says what the baseline does, at the clauses that its rivals edit."""
    if header is section.headers[0] or not _has_edits(header):
        rivals = [load_model(each.column) for each in section.headers[1:]]
        sentences = describe_originals(load_model(header.column), rivals)
    else:
        sentences = edits_in_words(header.column)
    items = [[*quoting(each.text), " ", span(clause_link(each.path, header.name), style="says")] for each in sentences]
    if not items:
        return [paragraph("It has none of the clauses that the others add.")]
    rest = items[_UNFOLDED_SENTENCES:]
    return [bullets(items[:_UNFOLDED_SENTENCES]), *([details([f"{len(rest)} more"], bullets(rest))] if rest else [])]


def written(value: object) -> str:
    """A clause's value, as YAML has it."""
    return f"[{', '.join(map(str, value))}]" if isinstance(value, list) else str(value)


def _difference(header: Header) -> list[nodes.Node]:
    """Each clause that is not as the baseline has it. A link to a clause under this wording leads here."""
    models = baseline_model(), load_model(header.column)
    own = {change.path[0] for change in models[1].changes}
    entries = own | {name for name, entry in models[1].tree.items() if own.intersection(origins(entry))}
    before, after = (model.clauses(*sorted(entries)) if entries else {} for model in models)
    edits: dict[bool, list[nodes.Node]] = {True: [], False: []}
    for path in (path for path in {**before, **after} if before.get(path, {}) != after.get(path, {})):
        lines = [
            span(code(f"{sign} {path}: {written(side[path])}"), style=f"line {style}")
            for sign, side, style in (("-", before, "removed"), ("+", after, "added"))
            if side.get(path, {}) != {}
        ]
        is_own = any(path.startswith(f"{name}.") for name in own)
        edits[is_own].append(target(paragraph(*lines, style="edit"), "edit", f"{path} {header.name}"))
    shown, derived = edits[True], edits[False]
    made = shown if len(shown) <= _UNFOLDED_CLAUSES else [details([count(len(shown), "clause")], *shown)]
    made += [details([f"{count(len(derived), 'clause')} of derived definitions"], *derived)] if derived else []
    return [label(f"Its difference from {BASELINE}"), *made] if made else []


def cost(section: Section, header: Header, impact: Impact | None = None, *, is_part: bool = False) -> nodes.bullet_list:
    """What a wording gains and loses. `is_part` says that the section has only some of the rows."""
    index, rows, base = section.headers.index(header), section.rows, section.headers[0].name
    if not index:
        return bullets([["What the others are compared with"]], "cost")

    def moved(*, laws: bool, to: str) -> int:
        chosen = (row.results for row in rows if (row.subject.kind == "law") == laws)
        # A row that the baseline cannot read is no gain or loss, except for a law that the wording breaks.
        origins = ("proved", "refuted", "unsupported") if laws and to == "refuted" else ("proved", "refuted")
        return sum(each[index].verdict == to != each[0].verdict and each[0].verdict in origins for each in chosen)

    some = "at least " * is_part

    def lines() -> Iterator[list[Content]]:
        if lost := moved(laws=False, to="refuted"):
            yield [span(f"Refutes {some}{count(lost, 'property', 'properties')}", style="bad loss")]
        if broken := moved(laws=True, to="refuted"):
            yield [span(f"Breaks {count(broken, 'law')}", style="bad loss")]
        if impact and impact.broken:
            yield [span(f"Outlaws {count(len(impact.broken), 'real fold')}", style="bad loss")]
        if gained := moved(laws=False, to="proved"):
            yield [
                span(f"Proves {some}{gained:,} more {'property' if gained == 1 else 'properties'}", style="good gain")
            ]
        if mended := moved(laws=True, to="proved"):
            yield [span(f"Restores {count(mended, 'law')}", style="good gain")]
        if impact and impact.repaired:
            yield [span(f"Allows {count(len(impact.repaired), 'more fold')}", style="good gain")]
        if new := sum(row.results[0].verdict == "unsupported" != row.results[index].verdict for row in rows):
            yield [f"Can state {count(new, 'property or law', 'properties or laws')} that {base} cannot"]
        if gone := sum(row.results[index].cause == "absent" != row.results[0].cause for row in rows):
            yield [f"Cannot state {count(gone, 'property or law', 'properties or laws')} that {base} can"]
        if impact and impact.unexercised:
            yield [span(f"No fold exercised {count(len(impact.unexercised), 'edited definition')}", style="doubt")]
        doubts = sum(is_undecided(row.results[index]) and not is_undecided(row.results[0]) for row in rows)
        if doubts := doubts + (impact.counts["undecided"] if impact else 0):
            yield [span(f"Leaves {doubts:,} undecided", style="doubt")]

    return bullets(
        list(lines()) or [["No change in these rows" if is_part else f"No verdict differs from {base}"]], "cost"
    )
