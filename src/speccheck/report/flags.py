"""The report of `flags`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from speccheck.refine.result import DECIDED, HEADLINES, Result
from speccheck.report.counterexample import counterexample_lines, listed
from speccheck.report.document import Block, Bullets, Heading, Listing, Paragraph, Span, Table, Text
from speccheck.report.pairs import pair_names
from speccheck.report.report import Report, exit_status, is_interrupted
from speccheck.report.verdicts import verdict_span

Choice = Mapping[str, Sequence[str]]


@dataclass(frozen=True, slots=True)
class FlagsReport(Report):
    @property
    def status(self) -> int:
        """The exit status of `speccheck flags`. That no choice is valid is an answer, and no failure."""
        return exit_status(self.results, failed=False)


def flags_blocks(report: Report) -> Iterator[Block]:
    rows = [row for row in report.rows if row[0].name]
    for row in rows:
        alike: dict[str, list[Result]] = {}
        for result in row:
            if result.verdict != "error" and not is_interrupted(result):
                said = [result.details.get(key) for key in ("maximal", "needs", "undecided")]
                alike.setdefault(repr((result.verdict, result.message, result.counterexample, said)), []).append(result)
        for results in alike.values():
            name = Span(pair_names(rows)[1](row) if len(rows) > 1 else row[0].name, "code")
            yield Heading((name, " under ", *listed([result.wording for result in results])))
            yield from _answer(results[0])


def _choice(choice: Choice, result: Result, side: str) -> tuple[str | Span, ...]:
    opcodes = result.details["opcodes"].get(side, {})
    pieces: list[str | Span] = []
    for name, flags in choice.items():
        pieces += [
            ", " * bool(pieces),
            Span(" ".join(flags), "strong"),
            " on ",
            Span(name, "code"),
            f" ({opcodes[name]})",
        ]
    return tuple(pieces) or ("no flags",)


def _answer(result: Result) -> Iterator[Block]:
    details = result.details
    given = "With all the flags that the source may have, the" if "needs" in details else "The"
    if result.counterexample:
        caption = (Span("No choice of flags is valid.", "bad"), f" With none, {HEADLINES[result.failure or 'value']}:")
        yield Listing(caption, counterexample_lines(result.counterexample))
    elif details["maximal"] and "target" not in details["opcodes"]:
        yield Paragraph("The rewrite is valid, and no instruction of its target takes a flag.")
    elif details["maximal"] == [{}] and result.verdict == "proved":
        yield Paragraph(f"{given} rewrite is valid only if its target carries no flags.")
    elif maximal := details["maximal"]:
        most = "at most" if result.verdict == "proved" else "at least"
        yield Paragraph(f"{given} target may carry {most}{' one of these' * (len(maximal) > 1)}:")
        yield Bullets([_choice(choice, result, "target") for choice in maximal])
    if "needs" in details:
        rows = [row for entry in details["needs"] for row in _needs(entry, result)]
        yield Table(["the target with", "needs the source to have"], rows)
        yield Bullets(list(_reasons(details["needs"], result)))
    if result.verdict not in DECIDED:
        doubts: list[Text] = [
            (*_choice(each["flags"], result, "target"), f": {each['message']}") for each in details.get("undecided", ())
        ]
        yield Paragraph(("The answer is ", verdict_span(result), ":" if doubts else f": {result.message}"))
        yield Bullets(doubts)
    if result.instances:
        yield Paragraph(Span(f"Checked at {'; '.join(result.instances)}.", "faint"))


def _reasons(entries: Sequence[Mapping[str, Any]], result: Result) -> Iterator[Text]:
    """Each need, with an input that fails without it. What the rewrite needs with no target flag is said once."""
    anyway = [failure["without"] for failure in entries[0]["failures"]]
    for entry in entries:
        subject = _choice(entry["target"], result, "target") if entry["target"] else ("the rewrite",)
        for failure in entry["failures"]:
            if entry["target"] and failure["without"] in anyway:
                continue
            options = [{name: [flag]} for name, flags in failure["without"].items() for flag in flags]
            pieces = [piece for option in options for piece in (" or ", *_choice(option, result, "source"))][1:]
            verb = " always needs " if len(options) == 1 else " needs " if options else " is never valid"
            yield (*subject, verb, *pieces, ": ", *_witness(failure["counterexample"], otherwise=bool(options)))


def _witness(example: Mapping[str, Any], *, otherwise: bool) -> Iterator[str | Span]:
    inputs = ", ".join(f"{name} = {value}" for name, value in example["inputs"].items())
    yield "otherwise " * otherwise
    yield from ("at ", Span(inputs, "code")) if inputs else ()
    yield f" ({example['instance']}) " if example["instance"] else " " * bool(inputs)
    ours, theirs = example["source"]["outcome"], example["target"]["outcome"]
    yield "their calls differ" if ours == theirs else f"the source gives {ours} and the target {theirs}"


def _needs(entry: Mapping[str, Any], result: Result) -> Iterator[list[Text]]:
    ways: list[Text] = [
        ("or " * bool(number), *_choice(choice, result, "source")) for number, choice in enumerate(entry["source"])
    ]
    if "undecided" in entry:
        ways.append(Span("undecided" + " whether less will do" * bool(ways), "doubt"))
    for number, way in enumerate(ways or [Span("more than any flags can give", "bad")]):
        yield ["" if number else _choice(entry["target"], result, "target"), way]
