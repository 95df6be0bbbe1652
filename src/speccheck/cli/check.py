"""`speccheck check`."""

from functools import partial
from typing import Annotated

import typer

from speccheck.batch.options import Options
from speccheck.cli.shared import Output, complete_wording, solving


@solving
def command(
    arguments: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[WORDING | PATH]...",
            help="Wordings, files of wordings or properties, folders, or names of questions, properties and laws.",
            autocompletion=complete_wording,
            show_default=False,
        ),
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Keep these rows alone. It takes *, and may be repeated.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="List every row and every counterexample.")] = False,
    *,
    options: Options,
    output: Output,
) -> int:
    """Check properties and laws under a wording and its rivals.

    With no argument, check the whole catalogue. Exits 2 on bad input, else 1 if an `expect` fails or a law is broken
    without an `expect` that says so, else 3 if something is undecided.

    \b
    Examples:
      speccheck check select-flags-on-arms
      speccheck check my-wording.yaml --format markdown
      speccheck check undef --only 'square-*'
    """
    from speccheck.api.check import check
    from speccheck.report.check import check_blocks
    from speccheck.report.conflicts import conflict_fields

    report = check(arguments or (), only=only or (), options=options)
    blocks = partial(check_blocks, report, everything=everything, selected=bool(only))
    output.report(report.results, blocks, extra=conflict_fields(report))
    return report.status
