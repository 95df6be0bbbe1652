"""`speccheck new`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from speccheck.cli.shared import Output, complete_wording, printing
from speccheck.errors import InputError, Place


@printing
def command(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The wording's name. It is written to NAME.yaml.")],
    question: Annotated[
        str | None, typer.Option("--question", metavar="QUESTION", help="The shipped question that it answers.")
    ] = None,
    like: Annotated[
        str | None,
        typer.Option("--from", metavar="WORDING", help="Start from a copy of it.", autocompletion=complete_wording),
    ] = None,
    base: Annotated[
        str,
        typer.Option(
            metavar="WORDING", help="What it is a change to, such as llvm-main.", autocompletion=complete_wording
        ),
    ] = "llvm-22",
    *,
    output: Output,
) -> None:
    """Start a wording.

    The file checks as it stands. One that exists is never overwritten.

    \b
    Examples:
      speccheck new my-proposal
      speccheck new my-patch --base llvm-main
      speccheck new my-select --from select-flags-on-arms
    """
    from speccheck.model.catalogue.column import YAML_SUFFIXES
    from speccheck.model.catalogue.template import new_wording
    from speccheck.report.document import Paragraph, Span

    path = Path(name if name.endswith(YAML_SUFFIXES) else f"{name}.yaml")
    text = new_wording(path.name.rpartition(".")[0], question=question, like=like, base=base)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        why = "it exists already" if isinstance(error, FileExistsError) else error.strerror
        raise InputError(f"cannot write it: {why}", Place(str(path))) from None
    then = Span(f"speccheck check {shlex.quote(str(path))}", "code")
    output.report([], lambda: [Paragraph((f"Wrote {path}. Next: ", then))], extra={"file": str(path)})
