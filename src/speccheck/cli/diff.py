"""`speccheck diff`."""

from typing import Annotated

import typer

from speccheck.batch.options import Options
from speccheck.cli.shared import Output, complete_wording, solving

_WORDING = "A shipped name, a path, or several joined by +."


@solving
def command(
    a: Annotated[str, typer.Argument(metavar="A", help=_WORDING, autocompletion=complete_wording)],
    b: Annotated[str, typer.Argument(metavar="B", help="The other wording.", autocompletion=complete_wording)],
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
      speccheck diff llvm-22 mine.yaml
    """
    from speccheck.api.diff import diff
    from speccheck.report.diff import diff_blocks, diff_fields

    found = diff(a, b, options=options)
    output.report(found.results, lambda: diff_blocks(found, everything=everything), extra=diff_fields(found))
    return found.status
