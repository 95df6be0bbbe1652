"""The report of `check`: the rows on which wordings differ come first, and those that agree are only counted."""

from __future__ import annotations

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from speccheck.checks.plan import Header
from speccheck.errors import nearest
from speccheck.model.catalogue.collection import shipped_catalogue
from speccheck.model.catalogue.column import Column, base_of, load_model
from speccheck.model.prose.edited import describe_edits
from speccheck.model.prose.sentences import Sentence
from speccheck.refine.result import NOT_IN_THIS_WORDING, Result
from speccheck.report.checked import CheckedRow, CheckReport, Section
from speccheck.report.conflicts import conflict_blocks
from speccheck.report.counterexample import listed, refutation
from speccheck.report.document import Block, Bullets, Heading, Listing, Paragraph, Span, Table, Text, count
from speccheck.report.report import Row, differs, is_interrupted
from speccheck.report.verdicts import refutations, remarks, tally, verdict_span

_ALIKE = 3
"""When many rows have the same verdicts, this many are named and the rest are summarised."""
_FEW_ROWS = 14
"""A table no longer than this names all its properties."""
_MOST_SENTENCES = 12
_MOST_QUESTIONS = 3
"""A report on more questions than this shows counterexamples only for unexpected verdicts."""


def check_blocks(report: CheckReport, *, everything: bool = False, selected: bool = False) -> list[Block]:
    """`selected` says that the rows were picked by name, so that each is shown."""
    brief = len(report.sections) > _MOST_QUESTIONS and not everything and not selected
    blocks = [
        block
        for section in report.sections
        for block in section_blocks(section, everything=everything, selected=selected, brief=brief)
    ]
    if brief:
        blocks.append(Paragraph("`speccheck check QUESTION` shows the counterexamples of one question."))
    return [*blocks, *_summary(report)] if report.sections else []


def shown_columns(section: Section) -> list[int]:
    """The indices of the columns to print.

    A wording with no edits would repeat the baseline's column, so the baseline is then left out, unless one of its own
    results affects the exit status.
    """
    same = any(header.wording and not load_model(header.column).changes for header in section.headers)
    stands_apart = any(
        result in (*row.failures, *row.doubts) for row in section.rows for result in row.results[:1] if row.decides[0]
    )
    return list(range(same and not stands_apart, len(section.headers)))


def column_titles(headers: Sequence[Header]) -> list[str]:
    """Each wording's status, and its name without the words that all of them begin with."""
    names = [header.name.split("-") for header in headers if header.wording]
    leading = zip(*(name[:-1] for name in names), strict=False)
    shared = len(list(takewhile(lambda words: len(set(words)) == 1, leading))) if len(names) > 1 else 0
    return [
        f"{'-'.join(header.name.split('-')[shared:])} ({header.wording.status})" if header.wording else header.name
        for header in headers
    ]


def section_blocks(
    section: Section, *, everything: bool = False, selected: bool = False, brief: bool = False
) -> Iterator[Block]:
    columns = shown_columns(section)
    headers = [section.headers[index] for index in columns]

    def named(row: CheckedRow) -> Row:
        return tuple(replace(row.results[index], wording=section.headers[index].name) for index in columns)

    rows = [row for row in section.rows if not all(map(is_interrupted, row.results))]
    rows.sort(key=lambda row: (not row.failures, not _differs(row), not row.is_central, _RANKS[row.subject.kind]))
    notable = [row for row in rows if everything or selected or _is_notable(row)]
    shown, summarised = (notable, []) if everything else _summarised(notable)
    names = {row.subject.name for row in notable}
    unnamed = [row for row in rows if row.subject.name not in names]
    rest = [row.results[0] for row in unnamed if not differs(row.results)]
    partial = [_present(row)[0] for row in unnamed if differs(row.results)]
    lines: list[list[Text]] = [
        [Span(row.subject.name, "code"), *(_cell(row, index) for index in columns)] for row in shown
    ]
    lines += [
        [Span(_group_name(group), "faint"), *(_cell(group[0], index) for index in columns)] for group in summarised
    ]
    agree = "" if len(section.headers) == 1 else " agrees" if len(rest) == 1 else " agree"
    counted = f"{len(rest):,} more" if lines else f"all {len(rest):,}" if len(rest) > 1 else "1 row"
    footer = f"{counted}{agree}: {tally(rest)}" if rest else ""
    if partial:
        footer += f"{'; ' * bool(footer)}{count(len(partial), 'law')} of what only some wordings have: {tally(partial)}"
    titles = column_titles(headers) if len(section.headers) > 1 else ["verdict"]
    is_repeated = len(headers) > 1 and section.question is None and any(each.name == section.name for each in headers)
    yield Table(["property or law" if is_repeated else Span(section.name, "code"), *titles], lines, footer)
    if not section.rows:
        yield Paragraph("No property or law uses what it edits.")
    yield from conflict_blocks(section) if not brief else ()
    for row in shown:
        if row.failures or not brief:
            yield from _refutations(row, named(row), [header.asked for header in headers], everything=everything)
    yield remarks([tuple(_remarked(named(row))) for row in shown if row.doubts or not brief])
    if not brief and any(result.cause == "absent" for row in shown for result in row.results):
        yield Paragraph(Span(f"`unsupported` without a remark means {NOT_IN_THIS_WORDING}.", "faint"))
    if summarised and not brief:
        yield Paragraph("`--all` lists every row, and `--only NAME` shows one with its counterexample.")
    if not brief and not selected:
        for header in section.headers:
            if header.asked and header.column.parts:
                yield from prose_blocks(header, everything=everything)
    yield from _unknown_question(section)


_RANKS = {"law": 0, "rewrite": 1, "fact": 1, "example": 2}


def _differs(row: CheckedRow) -> bool:
    """Whether the columns disagree. For a law, those that lack the instruction altogether do not count."""
    return differs(_present(row) if row.subject.kind == "law" else row.results)


def _present(row: CheckedRow) -> Row:
    return tuple(result for result in row.results if result.cause != "absent") or row.results


def _is_notable(row: CheckedRow) -> bool:
    is_broken_law = row.subject.kind == "law" and any(result.verdict == "refuted" for result in row.results)
    has_error = any(result.verdict == "error" for result in row.results)
    return row.is_given or bool(row.failures or row.doubts) or _differs(row) or is_broken_law or has_error


def _summarised(rows: Sequence[CheckedRow]) -> tuple[list[CheckedRow], list[list[CheckedRow]]]:
    """The rows to name, and groups of the others that have the same verdicts."""
    groups: dict[object, list[CheckedRow]] = {}
    for row in rows:
        subject = row.subject
        is_own = row.is_central or (subject.kind != "law" and bool(row.failures))
        family = subject.name if is_own else subject.theme if subject.kind == "law" else _RANKS[subject.kind]
        verdicts = tuple(result.verdict for result in row.results)
        groups.setdefault((family, verdicts, bool(row.failures), bool(row.doubts)), []).append(row)
    left_out = []
    for group in groups.values():
        # A law that fails alike on many instructions is named once, for the first of them.
        named = 1 if group[0].subject.kind == "law" else _ALIKE if len(rows) > _FEW_ROWS else len(group)
        left_out += [group[named:]] * (len(group) > max(named + 1, _ALIKE))
    names = {row.subject.name for group in left_out for row in group}
    return [row for row in rows if row.subject.name not in names], left_out


def _group_name(group: Sequence[CheckedRow]) -> str:
    subject = group[0].subject
    what = {"law": f"of {subject.theme}", "example": "examples"}.get(subject.kind, "properties")
    return f"and {len(group)} more {what}"


def _cell(row: CheckedRow, index: int) -> Text:
    result = row.results[index]
    if result.cause == "absent" and not result.expected:
        return Span("unsupported", "faint")
    return (verdict_span(result), Span(" (!)", "bad")) if result in row.failures else verdict_span(result)


def _remarked(row: Row) -> Iterator[Result]:
    """The row without its "not in this wording" messages, which are given once, under the table."""
    return (replace(result, message="") if result.cause == "absent" else result for result in row)


def _refutations(row: CheckedRow, results: Row, asked: Sequence[bool], *, everything: bool) -> Iterator[Block]:
    """One counterexample: that of a wording which was asked for, where there is one."""
    refuted = [result for _, result in sorted(zip(asked, results, strict=True), key=lambda pair: not pair[0])]
    refuted = [result for result in refuted if result.verdict == "refuted"]
    if not refuted:
        return
    first = refuted[0]
    same = [
        each.wording for each in refuted if (each.message, each.counterexample) == (first.message, first.counterexample)
    ]
    blocks = refutations([results]) if everything else [refutation(first, wordings=same)]
    for block in blocks:
        assert isinstance(block, Listing)
        yield block


def edits_in_words(column: Column) -> list[Sentence]:
    return describe_edits(load_model(column), load_model(base_of(column)), column.inherited)


def prose_blocks(header: Header, *, everything: bool = False) -> Iterator[Block]:
    """What its author wrote, then what its edits say, so that a reviewer can compare the two."""
    sentences = edits_in_words(header.column)
    yield Heading((Span(header.name, "code"), ", in words"))
    for wording in [header.wording] if header.wording else [part.wording for part in header.column.parts]:
        if text := " ".join(wording.text.replace("``", "`").split()):
            yield Paragraph((Span("Its text: " if header.wording else f"The text of {wording.name}: ", "strong"), text))
    if not sentences:
        yield Paragraph((Span("Its edits: ", "strong"), "none, so it is the baseline."))
        return
    kept = sentences if everything or len(sentences) <= _MOST_SENTENCES else sentences[: _MOST_SENTENCES - 1]
    yield Paragraph(Span("Its edits say:", "strong"))
    items: list[Text] = [(Span(each.path, "code"), f": {each.text}") for each in kept]
    yield Bullets(items + [f"and {len(sentences) - len(kept)} more; `--all` lists them"] * (len(kept) < len(sentences)))


def _unknown_question(section: Section) -> Iterator[Block]:
    asks = any(header.wording and header.wording.question == section.name for header in section.headers)
    if asks and section.question is None and (hint := nearest(section.name, shipped_catalogue().questions)):
        yield Paragraph(f"The question `{section.name}` is a new one, with no shipped rivals{hint}")


def _summary(report: CheckReport) -> Iterator[Block]:
    failures: dict[tuple[str, str], list[str]] = {}
    for row in report.rows:
        for result in row.failures:
            what = f"{result.verdict} where `expect` says {result.expected}" if result.expected else ""
            failures.setdefault((result.wording, what), []).append(result.name)
    items: list[Text] = []
    for (wording, what), all_names in failures.items():
        names = list(dict.fromkeys(all_names))
        some = (
            [*listed(names[:_ALIKE])]
            if len(names) <= _ALIKE
            else [Span(names[0], "code"), f" and {len(names) - 1} more"]
        )
        if what:
            items.append(("(!) Under ", Span(wording, "code"), ", ", *some, f" {'are' if names[1:] else 'is'} {what}."))
        else:
            advice = f". If that is meant, add `{names[0]}: refuted` to its `expect`." if "+" not in wording else "."
            items.append(("(!) ", Span(shlex.quote(wording), "code"), " breaks ", *some, advice))
    yield Bullets(items)
    subjects = {row.subject.name: row.subject.kind == "law" for row in report.rows}
    laws = sum(subjects.values())
    wordings = len({result.wording for row in report.rows for result in row.results})
    deciding = {
        (result.name, result.wording): result
        for row in report.rows
        for result, decides in zip(row.results, row.decides, strict=True)
        if decides
    }
    met = sum(result.expected == result.verdict for result in deciding.values())
    doubts = {(result.name, result.wording) for row in report.rows for result in row.doubts}
    failed = sum(len(set(names)) for names in failures.values())
    outcome = [f"{met:,} as expected"] * bool(met) + [f"{failed:,} not"] * bool(failed and met)
    outcome += [f"{failed:,} unexpected"] * bool(failed and not met) + [f"{len(doubts):,} undecided"] * bool(doubts)
    what = f"{count(len(subjects) - laws, 'property', 'properties')} and {count(laws, 'law')}"
    yield Paragraph(f"{what} under {count(wordings, 'wording')}{': ' * bool(outcome)}{', '.join(outcome)}.")
