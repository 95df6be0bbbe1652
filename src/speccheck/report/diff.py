"""The report of `diff`."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from speccheck.model.prose.edited import Contrast
from speccheck.model.semantics.wording import Wording
from speccheck.refine.result import DECIDED, Result
from speccheck.report.counterexample import counterexample_lines, listed
from speccheck.report.document import (
    Block,
    Bullets,
    Heading,
    Listing,
    Paragraph,
    Span,
    Style,
    Table,
    Text,
    count,
    plain,
    spans,
)
from speccheck.report.report import OK, UNDECIDED, Report, Row, exit_status

# fmt: off
Relation = Literal[
    "equal", "a_stricter", "b_stricter", "incomparable", "only_a", "only_b", "differs",
    "a_stricter_or_equal", "b_stricter_or_equal", "undecided",
]
# fmt: on

_WORDS: dict[Relation, tuple[str, Style]] = {
    "incomparable": ("incomparable", "bad"),
    "a_stricter": ("A stricter", "strong"),
    "b_stricter": ("B stricter", "strong"),
    "only_a": ("only in A", "strong"),
    "only_b": ("only in B", "strong"),
    "differs": ("differs", "strong"),
    "a_stricter_or_equal": ("A stricter or equal", "doubt"),
    "b_stricter_or_equal": ("B stricter or equal", "doubt"),
    "undecided": ("undecided", "doubt"),
    "equal": ("equal", "good"),
}
_STRICTER = (
    "The stricter wording promises a program less: on some input it allows UB, poison, undef or a result that the "
    "other rules out, and never the reverse. Two are incomparable if each does so somewhere."
)
_MORE = {
    "ub": "{} has UB where {} has none",
    "poison": "{} gives poison where {} does not",
    "undef": "{} is more undefined than {}",
    "value": "{} allows a result that {} does not",
}
_SIDES = "AB"
_NAMED, _MOST_TYPES, _MOST_DETAILED = 6, 8, 15


@dataclass(frozen=True, slots=True)
class Difference:
    name: str
    """An instruction, an attribute, `ending`, or `options.` and a key."""
    relation: Relation
    clauses: Mapping[str, tuple[str | None, str | None]]
    """The clauses that differ, by path: A's text and B's, or `None` where one lacks the clause."""
    row: Row
    """Two results, if the two were compared: whether A's behaviour refines B's, and the reverse. A refutation's
    counterexample shows the difference.
    """
    note: str = ""
    left_out: tuple[str, ...] = ()
    """The flags that the comparison left out, because they are not modelled."""
    derived: tuple[str, ...] = ()
    """The derived definitions that differ for the same reason. They were not compared on their own."""
    causes: tuple[str, ...] = ()
    """The wordings whose edits make the difference."""
    contrasts: tuple[Contrast, ...] = ()
    """The same in words. Clauses that have no sentence, such as `laws`, are left out."""

    @property
    def syntax(self) -> list[list[str]]:
        """What A alone can read, and what B alone can."""
        return [result.details.get("syntax", []) for result in self.row] or [[], []]

    @property
    def types(self) -> tuple[str, ...]:
        """The types at which one wording was proved to refine the other."""
        return next((result.instances for result in self.row if result.verdict == "proved"), ())


@dataclass(frozen=True, slots=True)
class Diff(Report):
    differences: tuple[Difference, ...] = ()
    made_of: tuple[tuple[Wording, ...], tuple[Wording, ...]] = ((), ())
    """For A and for B, if it is built from several wordings: those that the other lacks."""

    @property
    def equal(self) -> bool:
        return all(each.relation == "equal" and not any(each.syntax) for each in self.differences)

    @property
    def status(self) -> int:
        """The exit status of `speccheck diff`."""
        status = exit_status([result for result in self.results if result.verdict != "vacuous"], failed=False)
        return UNDECIDED if status == OK and any(each.relation == "undecided" for each in self.differences) else status


def diff_fields(diff: Diff) -> dict[str, Any]:
    def fields(each: Difference) -> dict[str, Any]:
        witnesses = {
            side: asdict(result.counterexample)
            for side, result in zip("ab", each.row, strict=False)
            if result.counterexample
        }
        return {
            "name": each.name,
            "relation": each.relation,
            "clauses": {path: dict(zip("ab", texts, strict=True)) for path, texts in each.clauses.items()},
            "words": [{"summary": x.summary, "a": x.texts[0], "b": x.texts[1]} for x in each.contrasts],
            "witnesses": witnesses,
            "syntax": dict(zip("ab", each.syntax, strict=True)),
            "types": each.types,
            "left_out": each.left_out,
            "note": each.note,
            "derived": each.derived,
            "causes": each.causes,
        }

    a, b = diff.wordings
    return {"a": a, "b": b, "equal": diff.equal, "differences": [fields(each) for each in diff.differences]}


def diff_blocks(diff: Diff, *, everything: bool = False) -> list[Block]:
    key = Bullets([(f"{side} is ", Span(name, "code")) for side, name in zip(_SIDES, diff.wordings, strict=True)])
    if not diff.differences:
        return [key, Paragraph(("The two are ", Span("equal", "good"), ": they write every clause alike."))]
    ordered = sorted(diff.differences, key=lambda each: list(_WORDS).index(each.relation))
    rows = [[Span(each.name, "code"), _relation(each)] for each in ordered]
    blocks: list[Block] = [key, Table(["definition", "relation"], rows)]
    groups: dict[object, list[Difference]] = {}
    for each in ordered:
        # One edit often changes a whole family of instructions alike. Those are grouped, and share one counterexample.
        written = [(path.removeprefix(each.name), texts) for path, texts in each.clauses.items()]
        edit = [(said.subject, said.summary, *map(bool, said.texts)) for said in each.contrasts] or written
        doubts = [(r.verdict, r.cause or r.message) for r in each.row]
        alike = repr((each.relation, edit, each.note, each.syntax, doubts))
        groups.setdefault(each.name if everything else alike, []).append(each)
    if len(groups) > _MOST_DETAILED and any(diff.made_of) and not everything:
        return [key, *_account(diff, ordered), *_summary(diff)]
    for group in groups.values():
        blocks += _details(group, everything=everything)
    return blocks + list(_summary(diff))


def _account(diff: Diff, ordered: Sequence[Difference]) -> Iterator[Block]:
    """Wording by wording, where there are too many differences to show a witness for each."""
    for side, wordings in zip(_SIDES, diff.made_of, strict=True):
        for wording in wordings:
            yield Heading((Span(wording.name, "code"), f", in {side}"))
            yield Paragraph(" ".join(wording.text.replace("``", "`").split()))
            groups: dict[Text, list[str]] = {}
            for each in ordered:
                if wording.name in each.causes and (each.relation != "equal" or any(each.syntax)):
                    groups.setdefault(_relation(each), []).append(each.name)
            found = [(*spans(relation), ": ", *_some(names)) for relation, names in groups.items()]
            yield Bullets([*found, *wording.links])
    yield Paragraph(
        ("`--all` shows the clauses and a witness for each, and ", "`speccheck diff NAME` for one wording.")
    )


def _some(names: Sequence[str]) -> list[str | Span]:
    return [*listed(names)] if len(names) <= _NAMED else [*listed(names[:1]), f" and {len(names) - 1} more"]


def _relation(each: Difference) -> Text:
    return Span(*_WORDS[each.relation]), ", other syntax" * any(each.syntax)


def _types(each: Difference) -> str:
    more = len(each.types) - _MOST_TYPES
    return "; ".join(each.types[:_MOST_TYPES]) + f"; {more} more" * (more > 0)


def _in_words(group: Sequence[Difference]) -> Iterator[Block]:
    """Each change once. Where the members of a family put it differently, each sentence says whose it is."""
    for position, contrast in enumerate(group[0].contrasts):
        if contrast.summary:
            yield from [Paragraph(contrast.summary)] * (contrast not in group[0].contrasts[:position])
            continue
        items: list[Text] = []
        for index, side in enumerate(_SIDES):
            owners: dict[str, list[str]] = {}
            for each in group:
                owners.setdefault(each.contrasts[position].texts[index], []).append(each.name)
            only = "" if all(contrast.texts) else " only"
            for text, names in owners.items() if contrast.texts[index] else ():
                whose = (", for ", *_some(names)) if len(owners) > 1 else ()
                items.append((Span(side + only, "strong"), *whose, f": {text}"))
        yield Bullets(items)


def _details(group: Sequence[Difference], *, everything: bool) -> Iterator[Block]:
    first, names = group[0], [each.name for each in group]
    yield Heading((*_some(names), f": {_WORDS[first.relation][0]}" + ", other syntax" * any(first.syntax)))
    yield from _in_words(group)
    for path, texts in first.clauses.items() if everything or not first.contrasts else ():
        lines = [
            f"{label:3}{line}"
            for side, text in zip(_SIDES, texts, strict=True)
            for label, line in zip(side + " " * 99, textwrap.wrap(text or "(no such clause)", 74), strict=False)
        ]
        yield Listing(Span(path, "code"), lines)
    if first.contrasts and not everything:
        yield Paragraph(Span(f"The clauses of {first.name}: {plain(tuple(_some(list(first.clauses))))}.", "faint"))
    notes = [f"only {side} reads {', '.join(said)}" for side, said in zip(_SIDES, first.syntax, strict=True) if said]
    notes += [first.note] if first.note else []
    if derived := [name for each in group for name in each.derived]:
        notes.append(f"derived, and so changed in the same way: {plain(tuple(_some(derived)))}")
    for position, result in enumerate(first.row):
        ours, theirs = _SIDES[position], _SIDES[1 - position]
        if result.counterexample:
            yield _witness(result, ours, theirs)
        elif result.verdict not in (*DECIDED, "vacuous", "error"):
            subject = f"for {first.name}, " * (len(group) > 1)
            notes.append(f"{subject}whether {ours} allows more than {theirs} is {result.verdict}: {result.message}")
    yield Bullets(notes)
    if types := _types(first):
        yield Paragraph(Span(f"{first.name} was compared at {types}.", "faint"))


def _witness(result: Result, ours: str, theirs: str) -> Listing:
    example = result.counterexample
    assert example
    if not example.source:
        return Listing(f"{ours} tells apart two values that {theirs} takes as the same:", counterexample_lines(example))
    note = example.note.replace("The source", theirs).replace("the source", theirs).replace("the target", ours)
    lines = counterexample_lines(replace(example, note=note), (theirs, ours))
    return Listing(_MORE[result.failure or "value"].format(ours, theirs) + ":", lines)


def _summary(diff: Diff) -> Iterator[Block]:
    counts = Counter(each.relation for each in diff.differences)
    tally = ", ".join(f"{counts[relation]} {words}" for relation, (words, _) in _WORDS.items() if counts[relation])
    flags = sorted({flag for each in diff.differences for flag in each.left_out})
    left_out = f" The flags that are not modelled are left out: {', '.join(flags)}." if flags else ""
    if any("stricter" in relation or relation == "incomparable" for relation in counts):
        yield Paragraph(Span(_STRICTER, "faint"))
    verdict: tuple[str | Span, ...] = ("The two are ", Span("equal", "good"), ". ") if diff.equal else ()
    yield Paragraph((*verdict, f"{count(len(diff.differences), 'definition')} written differently: {tally}.{left_out}"))
