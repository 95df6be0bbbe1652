"""`speccheck impact`."""

from typing import Annotated

import typer

from speccheck.batch.options import Options
from speccheck.cli.shared import Output, complete_wording, paths_argument, solving


@solving
def command(
    wording: Annotated[
        str,
        typer.Argument(
            metavar="WORDING", help="A shipped name, a path, or several joined by +.", autocompletion=complete_wording
        ),
    ],
    paths: Annotated[
        list[str] | None, paths_argument("[PATH]...", "Pairs, tests with CHECK lines, or lone functions.")
    ] = None,
    baseline: Annotated[
        str | None,
        typer.Option(
            metavar="WORDING",
            help="What to compare it with.  [default: its base, or llvm-22]",
            autocompletion=complete_wording,
        ),
    ] = None,
    opt: Annotated[str | None, typer.Option(metavar="PATH", help="Make every target with this `opt`.")] = None,
    passes: Annotated[
        str | None,
        typer.Option(metavar="PIPELINE", help="The pipeline for --opt.  [default: SimplifyCFG, then InstCombine]"),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Name every fold of a long list.")] = False,
    *,
    options: Options,
    output: Output,
) -> int:
    """Find the real folds that a wording breaks or repairs.

    With no PATH, it tries what LLVM 22 does to the starter set, and to functions made round each edited instruction.
    Exits 2 on bad input, else 1 if a fold breaks, else 3 if one is undecided or none exercised an edited definition.

    \b
    Examples:
      speccheck impact select-flags-on-arms
      speccheck impact mine.yaml llvm/test/Transforms/InstCombine
      speccheck impact mine.yaml tests/ --opt build/bin/opt --passes instcombine
    """
    from speccheck.api.impact import impact
    from speccheck.report.impact import impact_blocks, impact_fields

    found = impact(wording, paths or (), baseline=baseline, opt=opt, passes=passes, options=options)
    output.report(
        found.results,
        lambda: impact_blocks(found, everything=everything),
        skipped=found.skipped,
        extra=impact_fields(found),
    )
    return found.status
