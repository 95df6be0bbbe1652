"""`speccheck infer`."""

from typing import Annotated

from speccheck.batch.options import Options
from speccheck.cli.shared import Output, Wordings, paths_argument, solving


@solving
def command(
    file: Annotated[str, paths_argument("FILE", "A YAML file of properties, or a shipped property's name.")],
    wording: Wordings = None,
    *,
    options: Options,
    output: Output,
) -> int:
    """Find the weakest readable precondition of a rewrite.

    It is printed as a `given` to paste, and proved at all the property's types. Exits 2 on bad input, else 3 if no
    precondition was found and proved.

    \b
    Examples:
      speccheck infer fold.yaml
      speccheck infer fold.yaml -w llvm-22 -w undef-removed
    """
    from speccheck.api.infer import infer
    from speccheck.report.infer import infer_blocks

    report = infer(file, wording or (), options=options)
    output.report(report.results, lambda: infer_blocks(report))
    return report.status
