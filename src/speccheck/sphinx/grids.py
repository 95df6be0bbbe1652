"""A definition's results over the special values, with the cells marked on which wordings differ."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from string import ascii_uppercase

from docutils import nodes

from speccheck.checks.diff.grid import TYPE, VALUES
from speccheck.refine.result import Result
from speccheck.report.document import count
from speccheck.sphinx.elements import Content, box, cell, code, details, joined, link, paragraph, span, table

Cells = Sequence[Sequence[str]]
"""Each cell's outcomes, by rows."""


def grid_nodes(
    name: str, axes: Sequence[str], baseline: Result | None, by_question: Mapping[str, Sequence[Result]]
) -> list[nodes.Node]:
    """The baseline's own grids, then for each question those in which a wording differs from it."""
    results = [*([baseline] if baseline else []), *(each for group in by_question.values() for each in group)]
    made: list[nodes.Node] = [
        paragraph("Under ", code(each.wording), f" the grid is {each.verdict}: {each.message}")
        for each in results
        if each.verdict != "ran"
    ]
    base = next((grids for each in results if (grids := _grids(each))), {})
    if not base:
        return made
    made.append(
        paragraph(
            f"All that it may yield at {TYPE}, with ",
            code(axes[0]),
            " down and ",
            code(axes[1]),
            " across. A NaN is shown as quiet or signalling, whatever its sign and payload.",
        )
    )
    groups: list[tuple[str, list[nodes.Node]]] = [
        (f"Where {question} parts from the baseline", disputed)
        for question, group in by_question.items()
        if (disputed := list(_disputed(name, axes, base, group)))
    ]
    first, *rest = (_grid(name, variant, axes, cells, {}) for variant, cells in base.items())
    made += [first, *([details([count(len(rest), "more grid")], *rest)] if rest else [])]
    return made + [details([title], *grids) for title, grids in groups]


def _grids(result: Result) -> Mapping[str, Cells]:
    grids: Mapping[str, Cells] = result.details.get("grids", {})
    return grids


def _disputed(
    name: str, axes: Sequence[str], base: Mapping[str, Cells], results: Sequence[Result]
) -> Iterator[nodes.Node]:
    """The grids in which wordings differ. One is skipped if an earlier one highlights the same cells."""
    seen: set[tuple[str, int]] = set()
    for variant in dict.fromkeys(key for each in results for key in _grids(each)):
        # The baseline has no grid for a flag that the wording adds, so its grid with no flags is used.
        ours = base.get(variant) or next(iter(base.values()))
        rivals = {each.wording: cells for each in results if (cells := _grids(each).get(variant, ours)) != ours}
        marks = {
            (wording, position)
            for wording, cells in rivals.items()
            for position, outcomes in enumerate(cells)
            if outcomes != ours[position]
        }
        if not marks <= seen:
            seen |= marks
            yield _grid(name, variant, axes, ours, rivals)


def _shown(outcomes: Sequence[str]) -> str:
    return "±0.0" if set(outcomes) == {"0.0", "-0.0"} else " or ".join(outcomes)


def _grid(name: str, variant: str, axes: Sequence[str], ours: Cells, rivals: Mapping[str, Cells]) -> nodes.Node:
    letters = dict(zip(rivals, ascii_uppercase, strict=False))

    def entry(position: int) -> nodes.entry:
        theirs: dict[str, str] = {}
        for wording, letter in letters.items():
            if rivals[wording][position] != ours[position]:
                shown = _shown(rivals[wording][position])
                theirs[shown] = theirs.get(shown, "") + letter
        others = [span(f" {keys}: {shown}", style="rival") for shown, keys in theirs.items()]
        return cell(_shown(ours[position]), *others, style="differs" if others else "")

    size = len(VALUES)
    rows = [[cell(value), *map(entry, range(row * size, (row + 1) * size))] for row, value in enumerate(VALUES)]
    caption: list[Content] = [code(name), f" {variant}"]
    for wording, letter in letters.items():
        caption += [" · ", span(f"{letter}: ", link("wording", wording), style="key")]
    header = [cell(*joined(axes, " \\ ")), *map(cell, VALUES)]
    return box(paragraph(*caption), table(header, rows, "grid"), style="figure")
