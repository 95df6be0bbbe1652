"""Bad input as a person sees it: the place, the cause, and the line underlined."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from speccheck.errors import Place
from speccheck.ir.pair import Skipped
from speccheck.refine.result import Result
from speccheck.report.document import Listing, Span, Text, cells, visible

_EXCERPT = 68


def error_listing(message: str, place: Place) -> Listing:
    where = f"{place}: " if str(place) else ""
    first, *rest = message.split("\n")
    return Listing((where, Span("error", "bad"), f": {first}"), [*rest, *_underlined(place)])


def error_listings(results: Iterable[Result]) -> list[Listing]:
    """Each error once, however many columns met it."""
    errors = ((result.message, _located(result)) for result in results if result.verdict == "error")
    return [error_listing(message, place) for message, place in dict.fromkeys(errors)]


def skipped_text(function: Skipped) -> str:
    return f"{Place(function.file, function.line)}: skipped `{function.name}`: {function.reason}"


def _located(result: Result) -> Place:
    place = result.place or Place()
    return replace(place, file=place.file or result.file or None)


def _underlined(place: Place) -> list[Text]:
    if not place.text or not place.text.strip():
        return []
    line = place.text.rstrip()
    start = place.column - 1 if place.column else len(line) - len(line.lstrip())
    end = start + max(place.length, 1) if place.column else len(line)
    before, marked, after = (visible(part) for part in (line[:start][-200:], line[start:end][:200], line[end:][:200]))
    if len(before + marked + after) > _EXCERPT:
        before = before if len(before) <= _EXCERPT // 2 else "..." + before[3 - _EXCERPT // 2 :]
        if len(before + marked + after) > _EXCERPT:
            room = _EXCERPT - len(before) - 3
            marked, after = marked[:room], after[: max(room - len(marked), 0)] + "..."
    gutter = str(place.line or "")
    carets = Span("^" * max(cells(marked), 1), "bad")
    return [f"{gutter} | {before}{marked}{after}", (f"{' ' * len(gutter)} | {' ' * cells(before)}", carets)]
