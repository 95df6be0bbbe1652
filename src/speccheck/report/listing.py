"""The reports of `list`: each kind of thing as JSON records, and the same records as blocks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from speccheck.checks.langref.coverage import STATUSES, anchor_of, coverage, langref_url
from speccheck.checks.laws.law import STATEMENTS, laws_of
from speccheck.model.catalogue.collection import Catalogue
from speccheck.model.semantics.model import Model
from speccheck.report.document import Block, Bullets, Heading, Paragraph, Span, Table, count

Record = dict[str, Any]


def _questions(catalogue: Catalogue, model: Model) -> list[Record]:
    return [
        {"name": name, "title": question.title, "wordings": [each.name for each in catalogue.wordings_of(name)]}
        for name, question in catalogue.questions.items()
    ]


def _wordings(catalogue: Catalogue, model: Model) -> list[Record]:
    return [
        {"name": name, "status": wording.status, "question": wording.question, "text": wording.text}
        for name, wording in catalogue.wordings.items()
    ]


def _instructions(catalogue: Catalogue, model: Model) -> list[Record]:
    return [
        {
            "name": name,
            "kind": model.kinds[name],
            "file": model.tree[name].span.file,
            "flags": list(signature.flags),
            "langref": langref_url(anchor_of(model, name)),
        }
        for name, signature in model.syntax.signatures.items()
    ]


def _properties(catalogue: Catalogue, model: Model) -> list[Record]:
    return [
        {
            "name": name,
            "kind": prop.kind,
            "group": prop.question or prop.theme + " examples" * (prop.kind == "example"),
            "expect": prop.expect and prop.expect.verdict,
            "says": prop.says,
        }
        for name, prop in catalogue.properties.items()
    ]


def _laws(catalogue: Catalogue, model: Model) -> list[Record]:
    return [
        {"name": law.name, "law": law.kind, "definition": law.definition, "says": law.says} for law in laws_of(model)
    ]


def _coverage(catalogue: Catalogue, model: Model) -> list[Record]:
    return [
        {"name": ", ".join(each.entry.names), "status": each.status, "reason": each.reason, "langref": each.entry.url}
        for each in coverage(model).sections
    ]


RECORDS: dict[str, Callable[[Catalogue, Model], list[Record]]] = {
    "questions": _questions,
    "wordings": _wordings,
    "instructions": _instructions,
    "properties": _properties,
    "laws": _laws,
    "coverage": _coverage,
}


def _grouped(records: Sequence[Record], key: Callable[[Record], str]) -> dict[str, list[Record]]:
    groups: dict[str, list[Record]] = {}
    for record in records:
        groups.setdefault(key(record), []).append(record)
    return groups


def _names(records: Sequence[Record], key: str = "name") -> Paragraph:
    pieces = [piece for record in records for piece in (", ", Span(record[key], "code"))]
    return Paragraph(tuple(pieces[1:]))


def _code(text: str) -> Span:
    return Span(text, "code")


def list_blocks(what: str, records: Sequence[Record]) -> Iterator[Block]:
    match what:
        case "questions":
            yield Bullets([(_code(each["name"]), f": {each['title']}") for each in records])
        case "wordings":
            rows = [[_code(each["name"]), each["status"], each["question"]] for each in records]
            yield Table(["wording", "status", "question"], rows)
        case "instructions":
            for file, group in _grouped(records, lambda each: each["file"]).items():
                yield from (Heading(file), _names(group))
        case "properties":
            for title, group in _grouped(records, lambda each: each["group"]).items():
                rows = [[_code(each["name"]), each["kind"], each["expect"] or ""] for each in group]
                yield Table([title, "kind", "expect"], rows)
        case "laws":
            for law, group in _grouped(records, lambda each: each["law"]).items():
                yield Heading(f"law.{law}.NAME: {STATEMENTS[law].format('NAME')}")
                yield _names(group, "definition")
        case "coverage":
            groups = _grouped(records, lambda each: ": ".join(filter(None, (each["status"], each["reason"]))))
            for title, group in sorted(groups.items(), key=lambda pair: pair[0].startswith("not yet")):
                yield from (Heading(f"{title} ({len(group)})"), _names(group))
            yield Paragraph(_covered(records))


def _covered(records: Sequence[Record]) -> str:
    counts = Counter(record["status"] for record in records)
    totals = ", ".join(f"{counts[status]} {status}" for status in STATUSES)
    return f"Of the LangRef's {count(len(records), 'section')} on instructions and intrinsics: {totals}."


def overview_blocks(everything: dict[str, list[Record]]) -> Iterator[Block]:
    yield from list_blocks("wordings", everything["wordings"])
    totals = [f"{len(records):,} {what}" for what, records in everything.items() if what != "coverage"]
    yield Paragraph(f"{', '.join(totals)}. {_covered(everything['coverage'])}")
    yield Paragraph(f"`speccheck list WHAT` lists the {', '.join(everything)}; `speccheck show NAME` shows one.")
