"""`speccheck langref`."""

from typing import Annotated

import typer

from speccheck.batch.options import Options
from speccheck.cli.shared import Output, Wordings, paths_argument, solving
from speccheck.errors import InputError, Place


@solving
def command(
    file: Annotated[str, paths_argument("FILE", "A LangRef source, a patch to one, or - for standard input.")],
    wording: Wordings = None,
    source: Annotated[
        str | None, typer.Option(metavar="FILE", help="The whole LangRef, from before the patch or after it.")
    ] = None,
    stub: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write a patch's wording stub to this new file.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Cut no list short.")] = False,
    *,
    options: Options,
    output: Output,
) -> int:
    """Check a LangRef source, or a patch to one.

    Runs the examples that state their result, and compares syntax lines with the declared flags. Prose is not read.
    Exits 2 on bad input, else 1 if an example is wrong, stale or unparseable, else 3 if one is undecided.

    \b
    Examples:
      speccheck langref llvm/docs/LangRef.rst
      git diff | speccheck langref - --source llvm/docs/LangRef.rst
      speccheck langref proposal.patch --stub proposal.yaml
    """
    from speccheck.api.langref import check_langref
    from speccheck.report.langref import langref_blocks, langref_fields
    from speccheck.report.report import BAD_INPUT

    report = check_langref(file, wording or (), source=source, options=options)
    results = list(report.results)
    if stub is not None and (error := _write(stub, report.stub)):
        from speccheck.refine.result import error_result

        results.append(error_result(error, stub, "", ""))
        stub = None
    output.report(
        results,
        lambda: langref_blocks(report, everything=everything, stub_file=stub or ""),
        extra=langref_fields(report),
    )
    return report.status if len(results) == len(report.results) else BAD_INPUT


def _write(path: str, stub: str) -> InputError | None:
    if not stub:
        return InputError("only a patch gives a wording stub", Place(path))
    try:
        with open(path, "x", encoding="utf-8") as stream:
            stream.write(stub)
    except OSError as error:
        return InputError(f"cannot write the stub: {error.strerror}", Place(path))
    return None
