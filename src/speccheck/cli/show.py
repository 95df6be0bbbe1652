"""`speccheck show`."""

from enum import StrEnum
from typing import Annotated

import typer

from speccheck.cli.shared import Output, Wordings, printing


class Kind(StrEnum):
    semantics = "semantics"
    wording = "wording"
    property = "property"


@printing
def command(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[NAME]...",
            help="A definition, rule, function, clause path, wording, question, property, law or table.",
            show_default=False,
        ),
    ] = None,
    wording: Wordings = None,
    schema: Annotated[Kind | None, typer.Option(help="Print the JSON Schema of this kind of file.")] = None,
    *,
    output: Output,
) -> None:
    """Read a definition, with the paths of its clauses.

    \b
    Examples:
      speccheck show select
      speccheck show select.fast_math -w select-flags-on-arms
      speccheck show phi-to-select-keeps-flags
      speccheck show --schema wording
    """
    if schema and not names:
        from speccheck.cli.terminal import write
        from speccheck.model.catalogue.json_schema import schema_text

        write(schema_text(schema.value))
        return
    if schema or not names:
        raise typer.BadParameter("give either a NAME or --schema")
    from speccheck.api.show import show

    shown = show(names, wording or ())
    blocks = [block for each in shown for block in each.blocks]
    output.report([], lambda: blocks, extra={"shown": [each.fields for each in shown]})
