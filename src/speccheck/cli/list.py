"""`speccheck list`."""

from enum import StrEnum
from typing import Annotated

import typer

from speccheck.cli.shared import Output, complete_wording, printing


class What(StrEnum):
    questions = "questions"
    wordings = "wordings"
    instructions = "instructions"
    properties = "properties"
    laws = "laws"
    coverage = "coverage"


@printing
def command(
    what: Annotated[What | None, typer.Argument(help="What to list.  [default: the wordings, and totals]")] = None,
    wording: Annotated[
        str | None,
        typer.Option(
            "--wording", "-w", metavar="WORDING", help="Include what it adds.", autocompletion=complete_wording
        ),
    ] = None,
    *,
    output: Output,
) -> None:
    """See what exists.

    \b
    Examples:
      speccheck list
      speccheck list coverage
      speccheck list laws -w my-wording.yaml
    """
    from speccheck.api.inputs import load_columns
    from speccheck.model.catalogue.collection import catalogue_with
    from speccheck.model.catalogue.column import load_model
    from speccheck.report.listing import RECORDS, list_blocks, overview_blocks

    (column,) = load_columns([wording] if wording else [])
    catalogue, model = catalogue_with([column]), load_model(column)
    records = {name: RECORDS[name](catalogue, model) for name in ([what.value] if what else RECORDS)}
    output.report(
        [], lambda: list_blocks(what.value, records[what.value]) if what else overview_blocks(records), extra=records
    )
