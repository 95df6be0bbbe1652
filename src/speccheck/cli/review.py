"""`speccheck review`."""

from typing import Annotated

import typer

from speccheck.batch.options import Options
from speccheck.cli.shared import Format, Output, complete_wording, paths_argument, solving


@solving
def command(
    wording: Annotated[
        str,
        typer.Argument(
            metavar="WORDING", help="A shipped name, a path, or several joined by +.", autocompletion=complete_wording
        ),
    ],
    paths: Annotated[
        list[str] | None, paths_argument("[PATH]...", "Folds, files of properties, or a patch to the LangRef.")
    ] = None,
    source: Annotated[
        str | None, typer.Option(metavar="FILE", help="The whole LangRef, from before the patch or after it.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Show what Markdown folds, and cut no list short.")] = False,
    *,
    options: Options,
    output: Output,
) -> int:
    """Write one comment for a wording's review, conclusion first.

    It runs check, diff and impact, and checks the examples of a LangRef patch. Exits 2 on bad input, else 1 if any of
    those would, else 3 if something is undecided or no fold exercised an edited definition.

    \b
    Examples:
      speccheck review select-flags-on-arms
      speccheck review mine.yaml proposal.patch --format markdown
      speccheck review mine.yaml llvm/test/Transforms/InstCombine
    """
    from speccheck.api.review import review
    from speccheck.report.review import review_blocks, review_fields

    found = review(wording, paths or (), source=source, options=options)
    folded = everything or output.format is Format.markdown
    output.report(
        found.results,
        lambda: review_blocks(found, folded=folded, everything=everything),
        skipped=found.skipped,
        extra=review_fields(found),
    )
    return found.status
