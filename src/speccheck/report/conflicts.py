"""Which of a question's optimisations cannot live together, and at which step each chain of them goes wrong."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from speccheck.report.checked import CheckedRow, CheckReport, Section
from speccheck.report.counterexample import listed
from speccheck.report.document import Bullets, Paragraph, Span, Text

_MOST_SHOWN = 6
Group = tuple[str, ...]
"""Properties that the same columns refute."""


def conflicts(section: Section) -> list[tuple[Group, ...]]:
    """The smallest sets of properties that no column proves together, though some column proves each.

    Any one member of each group makes such a set. A property that some column leaves undecided is in none.
    """
    groups: dict[frozenset[int], list[str]] = {}
    # A whole chain is no optimisation of its own.
    chains = {row.subject.chain for row in section.rows}
    rows = [row for row in section.rows if row.is_central and row.subject.kind != "law"]
    for row in (row for row in rows if row.subject.name not in chains):
        verdicts = [result.verdict for result in row.results]
        if set(verdicts) == {"proved", "refuted"}:
            refuting = frozenset(index for index, verdict in enumerate(verdicts) if verdict == "refuted")
            groups.setdefault(refuting, []).append(row.subject.name)
    found: list[set[frozenset[int]]] = []
    for size in range(2, len(section.headers) + 1):
        for chosen in map(set, combinations(groups, size)):
            if len(frozenset().union(*chosen)) == len(section.headers) and not any(each <= chosen for each in found):
                found.append(chosen)
    return [tuple(tuple(names) for key, names in groups.items() if key in chosen) for chosen in found]


def blamed_steps(section: Section) -> dict[str, dict[str, list[str]]]:
    """For each chain, and each wording, the steps that it refutes."""
    blamed: dict[str, dict[str, list[str]]] = {}
    for row in (row for row in section.rows if row.subject.chain):
        for header, result in zip(section.headers, row.results, strict=True):
            steps = blamed.setdefault(row.subject.chain, {}).setdefault(header.name, [])
            steps += [_step_name(row)] * (result.verdict == "refuted")
    return blamed


def conflict_fields(report: CheckReport) -> dict[str, Any]:
    """For JSON."""
    return {
        "conflicts": [
            {"question": each.name, "groups": found} for each in report.sections for found in conflicts(each)
        ],
        "chains": [
            {"name": chain, "refuted_steps": steps}
            for each in report.sections
            for chain, steps in blamed_steps(each).items()
        ],
    }


def _step_name(row: CheckedRow) -> str:
    return row.subject.name.removeprefix(f"{row.subject.chain}.")


def conflict_blocks(section: Section) -> Iterator[Paragraph | Bullets]:
    for chain, by_wording in blamed_steps(section).items():
        alike: dict[tuple[str, ...], list[str]] = {}
        for wording, steps in by_wording.items():
            alike.setdefault(tuple(steps), []).append(wording)
        if any(alike):
            yield Paragraph(("The step to blame in the chain ", Span(chain, "code"), ":"))
            yield Bullets(
                [("under ", *listed(names), ": ", *(listed(steps) or ["none"])) for steps, names in alike.items()]
            )
    if found := conflicts(section):
        yield Paragraph("No wording here allows all the optimisations on one line:")
        items: list[Text] = [tuple(_conflict(each)) for each in found[:_MOST_SHOWN]]
        yield Bullets(items + [f"and {len(found) - _MOST_SHOWN} more, in the JSON"] * (len(found) > _MOST_SHOWN))


def _conflict(groups: Sequence[Group]) -> Iterator[str | Span]:
    for position, group in enumerate(groups):
        yield from (" with " * bool(position), Span(group[0], "code"))
        yield f" (or {len(group) - 1} like it)" * (len(group) > 1)
