"""`speccheck verify`."""

from typing import Annotated

import typer

from speccheck.batch.options import Options
from speccheck.cli.shared import Output, Wordings, paths_argument, solving


@solving
def command(
    files: Annotated[list[str], paths_argument("FILE...", "Files, folders, or - for standard input.")],
    wording: Wordings = None,
    against: Annotated[
        str | None, typer.Option(metavar="FILE", help="Take each target from this module, by its function's name.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="List every pair of a long batch.")] = False,
    *,
    options: Options,
    output: Output,
) -> int:
    """Check concrete source and target pairs.

    Exits 2 on bad input, else 1 if a pair is refuted, else 3 if one is undecided.

    \b
    Examples:
      speccheck verify fold.ll
      speccheck verify fold.ll -w select-flags-on-result -w select-flags-on-arms
      speccheck verify before.ll --against after.ll
    """
    from speccheck.api.verify import verify
    from speccheck.report.pairs import verify_blocks

    report = verify(files, wording or (), against=against, options=options)
    output.report(report.results, lambda: verify_blocks(report, everything=everything), skipped=report.skipped)
    return report.status
