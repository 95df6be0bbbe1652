"""The conclusion of a review: plain data, and the few sentences that say it. They claim only what was shown."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from speccheck.refine.result import DECIDED
from speccheck.report.counterexample import some
from speccheck.report.diff import Diff
from speccheck.report.document import Bullets, Paragraph, Span, Style, count, plain
from speccheck.report.impact import Impact
from speccheck.report.report import is_interrupted
from speccheck.report.reviewed import Compared, Effect, Review

Strictness = Literal["equal", "stricter", "looser", "mixed", "undecided"]
Words = tuple[str | Span, ...]
Names = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Conclusion:
    wording: str
    baseline: str
    coherent: bool | None
    """False if it breaks a law. `None` if a law is undecided, or if no law bears on its edits."""
    strictness: Strictness
    broken_laws: Names
    """Those that it refutes and the baseline does not."""
    gains: Names
    """The properties and laws that the baseline refutes and it proves."""
    losses: Names
    """The properties that the baseline proves and it refutes."""
    findings: tuple[Words, ...]
    """A sentence or two on each of coherence, strictness, gains, losses and a patch."""
    unchecked: tuple[Words, ...]
    """All that was undecided, not exercised or not run."""

    @property
    def text(self) -> str:
        return " ".join(map(plain, (*self.findings, ("Not checked: ", *_joined(self.unchecked, "; "), "."))))


def conclude(review: Review) -> Conclusion:
    rows = review.rows
    laws = [row for row in rows if row.subject.kind == "law" and row.after.cause != "absent"]
    broken = _names([row for row in laws if row.after.verdict == "refuted" and row.before.verdict != "refuted"])
    is_open = not laws or any(row.after.verdict not in DECIDED for row in laws)
    gains = _names(_with(rows, "gain"))
    losses = _names([row for row in _with(rows, "loss") if row.subject.kind != "law"])
    strictness, comparison = _strictness(review)
    findings = (
        _coherence(review, laws, broken),
        comparison,
        _changes("Gains", "good", gains, _folds(review.impact, "repaired"), "become{} provable"),
        _changes("Breaks", "bad", losses, _folds(review.impact, "broken"), "no longer hold{}"),
        *_others(review),
    )
    return Conclusion(
        review.wording.label,
        review.baseline.label,
        False if broken else None if is_open else True,
        strictness,
        broken,
        gains,
        losses,
        findings,
        tuple(_unchecked(review)),
    )


def conclusion_blocks(conclusion: Conclusion) -> list[Paragraph | Bullets]:
    unchecked = (Span("Not checked: ", "strong"), *_joined(conclusion.unchecked, "; "), ".")
    return [Paragraph(conclusion.findings[0]), Bullets([*conclusion.findings[1:], unchecked])]


def _with(rows: Sequence[Compared], effect: Effect) -> list[Compared]:
    return [row for row in rows if row.effect == effect]


def _names(rows: Sequence[Compared]) -> Names:
    return tuple(row.subject.name for row in rows)


def _joined(parts: Sequence[Words], between: str) -> Words:
    return tuple(piece for part in parts for piece in (between, *part))[1:]


def _coherence(review: Review, laws: Sequence[Compared], broken: Names) -> Words:
    name = Span(review.wording.label, "code")
    inherited = _names([row for row in laws if row.before.verdict == row.after.verdict == "refuted"])
    also = (" It leaves ", *some(inherited), " broken, as the baseline does.") if inherited else ()
    if broken:
        says = next(row.subject.says for row in laws if row.subject.name == broken[0])
        which = "The first says" if broken[1:] else "That law says"
        return (name, " is ", Span("not coherent", "bad"), ": it breaks ", *some(broken), f". {which}: {says}", *also)
    if not laws:
        return ("No law that was run bears on what ", name, " edits, so its coherence is untested.")
    kept = sum(row.after.verdict == "proved" for row in laws)
    if undecided := len(laws) - kept - len(inherited):
        return (name, f" breaks no law that was decided, but {undecided} of {len(laws)} were not.", *also)
    if inherited:
        return (name, f" breaks no further law, and keeps {kept} of the {len(laws)} that bear on it.", *also)
    which = f"all {len(laws):,} laws that bear" if laws[1:] else "the one law that bears"
    return (name, " is ", Span("coherent", "strong"), f": it keeps {which} on its edits.")


def _strictness(review: Review) -> tuple[Strictness, Words]:
    baseline, diff = Span(review.baseline.label, "code"), review.diff
    if diff is None:
        return "undecided", ("It was not compared with ", baseline, " definition by definition.")
    stricter, looser, both = (_related(diff, each) for each in ("b_stricter", "a_stricter", "incomparable"))
    open_, added, removed = _undecided(diff), _related(diff, "only_b"), _related(diff, "only_a")
    other = _related(diff, "differs")
    extended = tuple(each.name for each in diff.differences if each.syntax[1])
    narrowed = tuple(each.name for each in diff.differences if each.syntax[0])
    parts: list[Words] = [
        (*lead, *some(names), tail)
        for names, lead, tail in (
            (stricter, ("is ", Span("stricter", "strong"), " (it promises programs less) for "), ""),
            (looser, ("is ", Span("looser", "strong"), " (it promises programs more) for "), ""),
            (both, ("is ", Span("stricter on some inputs and looser on others", "strong"), " for "), ""),
            (other, ("changes ", ""), ", where the two cannot be ranked"),
            (open_, ("changes ", ""), ", where the comparison is undecided"),
            (added, ("adds ", ""), ""),
            (removed, ("removes ", ""), ""),
            (extended, ("adds syntax to ", ""), ""),
            (narrowed, ("takes syntax from ", ""), ""),
        )
        if names
    ]
    is_same = not (stricter or looser or both or open_ or other)
    if is_same and not parts:
        how = "is written otherwise, but behaves alike" if diff.differences else "edits nothing"
        return "equal", ("Against ", baseline, f", it {how}.")
    rest = " What both can read behaves alike." if is_same else ""
    words = ("Against ", baseline, ", it ", *_joined(parts, "; it "), ".", rest)
    if both or (stricter and looser):
        return "mixed", words
    return "undecided" if open_ or other else "stricter" if stricter else "looser" if looser else "equal", words


def _related(diff: Diff, *relations: str) -> Names:
    return tuple(each.name for each in diff.differences if each.relation in relations)


def _undecided(diff: Diff) -> Names:
    return _related(diff, "undecided", "a_stricter_or_equal", "b_stricter_or_equal")


def _folds(impact: Impact | None, outcome: Literal["broken", "repaired"]) -> tuple[int, int]:
    """How many folds have this outcome, and out of how many."""
    return (len(impact.having(outcome)), impact.decided) if impact else (0, 0)


def _changes(title: str, style: Style, names: Names, folds: tuple[int, int], verb: str) -> Words:
    changed, tried = folds
    lead = Span(f"{title}: ", style if style == "bad" and (names or changed) else "strong")
    of_folds = f"of the {count(tried, 'fold')} that {'use' if tried > 1 else 'uses'} what it edits"
    if not names and not changed:
        return (lead, "no property that was decided" + f", and none {of_folds}" * bool(tried) + ".")
    number = len(names) + changed
    parts = [count(len(names), "property", "properties")] * bool(names) + [f"{changed:,} {of_folds}"] * bool(changed)
    return (lead, f"{' and '.join(parts)} {verb.format('s' * (number == 1))}.")


def _others(review: Review) -> Iterator[Words]:
    rows = [row for row in review.rows if row.subject.kind != "law"]
    if new := _with(rows, "new"):
        proved = sum(row.after.verdict == "proved" for row in new)
        what = count(len(new), "property", "properties")
        yield (Span("New syntax: ", "strong"), f"of {what} that only it can state, {proved} proved.")
    if gone := _names(_with(rows, "gone")):
        yield (Span("Lost syntax: ", "strong"), "it cannot state ", *some(gone), ".")
    if unexpected := _names([row for row in review.rows if row.is_unexpected]):
        yield (Span("Against its own `expect`: ", "bad"), *some(unexpected), ".")
    for report in review.patches:
        counts = report.counts(0)
        faults = ", ".join(f"{counts[kind]} {kind}" for kind in ("wrong", "stale", "unparseable") if counts[kind])
        outcome = f"{count(counts['checked'], 'example')} checked, " + (faults or f"{counts['right']} right")
        outcome = outcome if counts["checked"] else "it has no example that could be checked"
        yield (Span("The patch ", "bad" if faults else "strong"), Span(report.file, "code"), f": {outcome}.")


def _unchecked(review: Review) -> Iterator[Words]:
    if any(map(is_interrupted, review.results)):
        yield (Span("all that was left when the run was interrupted", "doubt"),)
    if errors := {(each.file, each.name) for each in review.results if each.verdict == "error"}:
        yield (f"{count(len(errors), 'input')} that could not be read",)
    if undecided := _names(_with(review.rows, "undecided")):
        yield (*some(undecided), f", which {'are' if undecided[1:] else 'is'} undecided")
    yield from _unchecked_folds(review.impact)
    for report in review.patches:
        counts = report.counts(0)
        if number := counts["undecided"] + counts["unmodelled"] + counts["unstated"]:
            yield (f"{count(number, 'example')} of the patch",)
    if flags := sorted({flag for each in (review.diff.differences if review.diff else ()) for flag in each.left_out}):
        yield ("strictness with ", *some(flags, len(flags)))
    yield ("types other than the samples at which each proof was made",)
    yield ("whether its prose says what its edits do",)


def _unchecked_folds(impact: Impact | None) -> Iterator[Words]:
    if impact is None:
        yield ("LLVM's folds",)
        return
    if names := impact.unexercised:
        yield (Span("any fold of ", "doubt"), *some(names), f", since none exercised {'them' if names[1:] else 'it'}")
    if unread := [path for each in impact.exercised if each.folds for path in each.unread]:
        yield ("folds that reach ", *some(unread))
    counts = impact.counts
    if number := counts["undecided"] + counts["unsupported"] + counts["unusable"]:
        yield (f"{count(number, 'fold')} that could not be decided",)
    if impact.skipped:
        yield (f"{count(len(impact.skipped), 'function')} that had no partner",)
    yield ("folds other than those given" if impact.given else "LLVM's folds beyond a sample of small functions",)
