"""`speccheck verify`."""

from dataclasses import replace
from typing import Annotated, Any

import typer

from speccheck.batch.options import Options
from speccheck.cli.shared import Output, Wordings, paths_argument, solving


def _as_in_alive_tv(name: str, help: str, metavar: str | None = None, least: int | None = None) -> Any:
    """LLVM's tools take each option with one dash or two."""
    return typer.Option(f"--{name}", f"-{name}", help=help, metavar=metavar, min=least, show_default=False)


@solving
def command(
    files: Annotated[list[str], paths_argument("FILE...", "Files, folders, or - for standard input.")],
    wording: Wordings = None,
    against: Annotated[
        str | None, typer.Option(metavar="FILE", help="Take each target from this module, by its function's name.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="List every pair of a long batch.")] = False,
    src_fn: Annotated[str | None, _as_in_alive_tv("src-fn", "The source function.", "NAME")] = None,
    tgt_fn: Annotated[str | None, _as_in_alive_tv("tgt-fn", "The target function.", "NAME")] = None,
    func: Annotated[list[str] | None, _as_in_alive_tv("func", "Check only this. Repeat it for more.", "NAME")] = None,
    passes: Annotated[str | None, _as_in_alive_tv("passes", "Check what `opt` does with these.", "PIPELINE")] = None,
    opt: Annotated[str | None, _as_in_alive_tv("opt", "The `opt` to run.  [default: on the PATH]", "PATH")] = None,
    no_undef: Annotated[bool, _as_in_alive_tv("disable-undef-input", "No argument is undef.")] = False,
    no_poison: Annotated[bool, _as_in_alive_tv("disable-poison-input", "No argument is poison.")] = False,
    src_unroll: Annotated[int | None, _as_in_alive_tv("src-unroll", "Follow at most N back edges.", "N", 0)] = None,
    tgt_unroll: Annotated[int | None, _as_in_alive_tv("tgt-unroll", "The same: the larger counts.", "N", 0)] = None,
    smt_to: Annotated[int | None, _as_in_alive_tv("smt-to", "--timeout, in milliseconds.", "MS", 1)] = None,
    bidirectional: Annotated[bool, _as_in_alive_tv("bidirectional", "Check each pair in reverse too.")] = False,
    quiet: Annotated[bool, _as_in_alive_tv("quiet", "Show a counterexample's inputs, but no traces.")] = False,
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
      speccheck verify before.ll after.ll
      speccheck verify test.ll --passes=instcombine
    """
    from speccheck.api.verify import verify
    from speccheck.report.pairs import verify_blocks

    unroll = max((each for each in (src_unroll, tgt_unroll) if each is not None), default=options.unroll)
    report = verify(
        files,
        wording or (),
        against=against,
        source_name=src_fn,
        target_name=tgt_fn,
        functions=[name for each in func or () for name in each.split(",")],
        passes=passes,
        opt=opt,
        bidirectional=bidirectional,
        undef_inputs=not no_undef,
        poison_inputs=not no_poison,
        options=replace(options, unroll=unroll, timeout=smt_to / 1000 if smt_to else options.timeout),
    )
    ruled_out = ["undef"] * no_undef + ["poison"] * no_poison
    output.report(
        report.results,
        lambda: verify_blocks(report, everything=everything, traces=not quiet, ruled_out=ruled_out),
        skipped=report.skipped,
        extra={"inputs_never": ruled_out} if ruled_out else None,
    )
    return report.status
