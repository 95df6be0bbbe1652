"""What the browser's worker calls: the page's state in, and the blocks of the usual report out, as JSON."""

from __future__ import annotations

import contextlib
import json
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from speccheck.api.check import plan_check, run_plan
from speccheck.api.verify import verify
from speccheck.batch.options import Options
from speccheck.batch.worker import internal_error
from speccheck.errors import InputError, Place
from speccheck.model.catalogue.collection import properties_in
from speccheck.model.catalogue.column import BASELINE, base_of, documents_in, read_source, resolve_column, wordings_in
from speccheck.refine.result import Result, error_result
from speccheck.report.check import check_blocks
from speccheck.report.document import Block, Bullets, Folded, Heading, Listing, Paragraph, Table, Text, spans
from speccheck.report.errors import error_listings, skipped_text
from speccheck.report.pairs import verify_blocks

FILES = {"wording": "wording.yaml", "property": "property.yaml", "pair": "pair.ll"}
"""The file that stands for each editor."""

_Answer = tuple[Sequence[Result], Sequence[Block]]


def answer(request: str, send: Callable[[str], None]) -> None:
    """Send the run's progress, and then its report."""
    state = json.loads(request)
    warnings: list[str] = []
    options = Options(
        solver="z3",
        progress=lambda done, total: send(json.dumps({"kind": "progress", "done": done, "total": total})),
        warn=warnings.append,
    )
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for editor, file in FILES.items():
            Path(file).write_text(state.get(editor, ""), encoding="utf-8", errors="replace")
        try:
            results, blocks = _run(state, options)
        except Exception as error:
            fault = error if isinstance(error, InputError) else InputError(internal_error(error))
            results, blocks = [error_result(fault, fault.place.file or "", "", "")], []
    shown = [*error_listings(results), *blocks, Bullets(list(dict.fromkeys(warnings)))]
    send(json.dumps({"kind": "report", "blocks": list(map(_block, shown)), "errors": _errors(results)}))


def _run(state: Mapping[str, str], options: Options) -> _Answer:
    file = FILES["wording"]
    names = list(wordings_in(read_source(file)))
    wordings = [f"{file}:{name}" if names[1:] else file for name in names]
    if state["check"] == "rows":
        only = state.get("only", "").replace(",", " ").split()
        if not names and not only:
            raise InputError(f"write a wording, or name the rows to check under {BASELINE}", Place(file, 1))
        return _checked([file if documents_in(read_source(file)) else BASELINE], only, options)
    if state["check"] == "property":
        if not (properties := list(properties_in(read_source(FILES["property"])))):
            raise InputError("there is no property here: one starts with `property: NAME`", Place(FILES["property"], 1))
        return _checked([*wordings, FILES["property"]], properties, options)
    bases = [base_of(resolve_column(wording)).label for wording in wordings]
    report = verify(FILES["pair"], [*(base for base in bases if base not in names), *wordings], options=options)
    return report.results, [*verify_blocks(report), Bullets(list(map(skipped_text, report.skipped)))]


def _checked(arguments: Sequence[str], only: Sequence[str], options: Options) -> _Answer:
    plan = plan_check(arguments, only=only, rivals=False)
    if plan.faults:
        raise plan.faults[0]
    report = run_plan(plan, options)
    return report.results, check_blocks(report, selected=bool(only))


def _errors(results: Sequence[Result]) -> list[dict[str, object]]:
    """Each error that an editor can mark."""
    editors = {file: editor for editor, file in FILES.items()}
    errors = dict.fromkeys(
        (each.message, each.place or Place(), each.file) for each in results if each.verdict == "error"
    )
    return [
        {"editor": editor, "message": message, "line": place.line, "column": place.column, "length": place.length}
        for message, place, file in errors
        if (editor := editors.get(place.file or file))
    ]


def _text(text: Text) -> list[tuple[str, str]]:
    return [(span.text, span.style) for span in spans(text)]


def _block(block: Block) -> dict[str, object]:
    match block:
        case Heading(text):
            return {"kind": "heading", "text": _text(text)}
        case Paragraph(text):
            return {"kind": "paragraph", "text": _text(text)}
        case Bullets(items):
            return {"kind": "bullets", "items": list(map(_text, items))}
        case Table(header, rows, footer):
            head, *body = ([_text(each) for each in row] for row in (header, *rows))
            return {"kind": "table", "header": head, "rows": body, "footer": _text(footer)}
        case Listing(caption, lines):
            return {"kind": "listing", "caption": _text(caption), "lines": list(map(_text, lines))}
        case Folded(title, blocks):
            return {"kind": "folded", "title": _text(title), "blocks": list(map(_block, blocks))}
