"""When input uses syntax that its wording lacks, name a shipped wording that has it."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from speccheck.errors import InputError, Place, UnknownIntrinsic, UnknownSyntax, Unsupported
from speccheck.model.catalogue.column import Column, load_model, resolve_column, shipped_wordings
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.reads import recording

ADVICE = "; a shipped wording has it: give "
_T = TypeVar("_T")


def read_or_advise(read: Callable[[Model], _T], model: Model) -> _T:
    """What `read` gives. If it meets unknown syntax, the error names the option that would help."""
    try:
        return read(model)
    except (UnknownSyntax, UnknownIntrinsic) as error:
        with recording(alone=True):
            knowing = next((each.label for each in _candidates() if _reads_past(read, each, error.place)), None)
        if knowing is None:
            raise
        what = error.message.partition("; did you mean")[0] if isinstance(error, InputError) else error.construct
        raise type(error)(f"{what}{ADVICE}`-w {knowing}`", error.place) from None


def wording_that_defines(name: str) -> str | None:
    with recording(alone=True):
        return next((each.label for each in _candidates() if name in load_model(each).kinds), None)


@cache
def _candidates() -> list[Column]:
    """The largest first, without those that another includes and those that only replace clauses."""
    columns = [resolve_column(name) for name in shipped_wordings()]
    included = {name for column in columns for name in column.parts[-1].builds_on}
    return [
        column
        for column in sorted(columns, key=lambda column: -len(column.parts))
        if column.label not in included
        and any(edit.action != "replace" for part in column.parts for edit in part.wording.edits)
    ]


def _reads_past(read: Callable[[Model], object], column: Column, place: Place) -> bool:
    try:
        read(load_model(column))
    except (InputError, Unsupported) as error:
        return (error.place.line or 0) > (place.line or 0)
    return True
