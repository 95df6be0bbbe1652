"""`speccheck diff`."""

from typing import Annotated

import typer

from speccheck.batch.options import Options
from speccheck.cli.shared import Output, complete_wording, solving

_WORDING = "A shipped name, a path, or several joined by +."


@solving
def command(
    a: Annotated[str, typer.Argument(metavar="A", help=_WORDING, autocompletion=complete_wording)],
    b: Annotated[
        str | None,
        typer.Argument(
            metavar="[B]",
            help="The other wording. With none, A is set against its base.",
            autocompletion=complete_wording,
        ),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Show a witness for every member of a family.")] = False,
    *,
    options: Options,
    output: Output,
) -> int:
    """Show how two wordings differ, instruction by instruction.

    Exits 2 on bad input, else 3 if a comparison is undecided. A difference alone exits 0.

    \b
    Examples:
      speccheck diff select-flags-on-result select-flags-on-arms
      speccheck diff llvm-22 llvm-main
      speccheck diff mine.yaml
    """
    from speccheck.api.diff import diff
    from speccheck.report.diff import diff_blocks, diff_fields

    found = diff(a, b, options=options)
    output.report(found.results, lambda: diff_blocks(found, everything=everything), extra=diff_fields(found))
    return found.status
