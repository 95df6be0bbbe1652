"""`speccheck export`."""

from typing import Annotated

import typer

from speccheck.batch.options import TIMEOUT
from speccheck.cli.shared import Format, Output, complete_wording, paths_argument, printing


@printing
def command(
    file: Annotated[str, paths_argument("FILE", "A YAML file of properties, or a shipped property's name.")],
    lit: Annotated[bool, typer.Option("--lit", help="Write a lit test, with negative cases.")] = False,
    at: Annotated[str | None, typer.Option(metavar="TYPE", help="Only the instances with this type.")] = None,
    wording: Annotated[
        str | None,
        typer.Option("--wording", "-w", metavar="WORDING", help="Read it under this.", autocompletion=complete_wording),
    ] = None,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", help="For one property's lit test.")] = TIMEOUT,
    *,
    output: Output,
) -> None:
    """Write a rewrite as pairs for Alive2, or as a lit test.

    \b
    Examples:
      speccheck export fold.yaml --at i8 > proof.ll
      speccheck export fold.yaml --lit > test.ll
    """
    from speccheck.api.export import export
    from speccheck.cli import terminal
    from speccheck.report.document import Listing

    text = export(file, wording, lit=lit, at=at, timeout=timeout)
    if output.format is Format.text:
        terminal.write(text)
    else:
        output.report([], lambda: [Listing("", text.splitlines())], extra={"ir": text})
