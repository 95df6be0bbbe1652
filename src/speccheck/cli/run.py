"""`speccheck run`."""

from typing import Annotated

import typer

from speccheck.batch.options import Options
from speccheck.cli.shared import Output, Wordings, paths_argument, solving

# Otherwise the arguments -1 and -inf would be refused as unknown options.
CONTEXT = {"ignore_unknown_options": True}


@solving
def command(
    code: Annotated[str, paths_argument("FILE | INSTRUCTION", "A file of IR, or instructions in quotes.")],
    arguments: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ARGUMENT]...", help="A constant, poison or undef, or NAME=VALUE.", show_default=False),
    ] = None,
    wording: Wordings = None,
    function: Annotated[str | None, typer.Option(metavar="NAME", help="The function to run.")] = None,
    bound: Annotated[int, typer.Option(metavar="N", min=0, help="The most back edges that a run may take.")] = 1000,
    vscale: Annotated[int | None, typer.Option(metavar="N", min=1, max=64, help="The value of vscale.")] = None,
    *,
    options: Options,
    output: Output,
) -> int:
    """Interpret a function or an instruction, with a trace.

    It says when other runs give other results. Exits 2 on bad input, and 3 if the result is not known.

    \b
    Examples:
      speccheck run 'add nsw i8 127, 1'
      speccheck run 'fadd nnan half 1.0, %x' NaN -w fmf-violation-undef
      speccheck run examples/select-to-maxnum.ll -inf
    """
    from speccheck.api.run import run
    from speccheck.report.report import exit_status
    from speccheck.report.run import run_blocks, run_fields

    for argument in (code, *(arguments or ())):
        if argument.startswith("--"):
            raise typer.BadParameter(f"there is no option {argument}")
    rows = run(code, arguments or (), wording or (), function=function, bound=bound, vscale=vscale, options=options)
    results = [result for row in rows for result in row]
    runs = [run_fields(result) for result in results if result.counterexample]
    # A run is no verdict, so `results` holds only what kept one from finishing.
    output.report([each for each in results if each.verdict != "ran"], lambda: run_blocks(rows), extra={"runs": runs})
    return exit_status(results, failed=False)
