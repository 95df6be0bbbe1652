"""`speccheck flags`."""

from typing import Annotated

from speccheck.batch.options import Options
from speccheck.cli.shared import Output, Wordings, paths_argument, solving


@solving
def command(
    file: Annotated[str, paths_argument("FILE", "Pairs, a YAML file of properties, or a shipped property's name.")],
    wording: Wordings = None,
    *,
    options: Options,
    output: Output,
) -> int:
    """Find which flags a rewrite's target may carry.

    Where the source has symbolic flags, it also says which of them each flag of the target needs. Exits 2 on bad
    input, else 3 if a choice of flags is undecided.

    \b
    Examples:
      speccheck flags fold.ll -w select-flags-on-result -w select-flags-on-arms
      speccheck flags examples/select-to-maxnum.yaml
    """
    from speccheck.api.flags import flags
    from speccheck.report.flags import flags_blocks

    report = flags(file, wording or (), options=options)
    output.report(report.results, lambda: flags_blocks(report), skipped=report.skipped)
    return report.status
