"""What the commands have in common: options, the three formats, and the handling of bad input.

A command is a function called `command` that returns its exit status. One that solves is written so:

    @solving
    def command(wording: Wordings = None, *, options: Options, output: Output) -> int:
        results = run_jobs(jobs, options)
        output.report(results, lambda: [matrix(...)])
        return exit_status(results, failed=...)

One that does not uses `@printing`, and takes `output` alone. Either may raise `InputError`.
"""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from speccheck.batch.options import MEMORY, TIMEOUT, Options
from speccheck.errors import InputError

if TYPE_CHECKING:
    from speccheck.ir.pair import Skipped
    from speccheck.refine.result import Result
    from speccheck.report.document import Block

Command = Callable[..., int | None]


class Format(StrEnum):
    text = "text"
    json = "json"
    markdown = "markdown"


class Solver(StrEnum):
    auto = "auto"
    z3 = "z3"
    bitwuzla = "bitwuzla"


def complete_wording(incomplete: str) -> list[str]:
    from speccheck.model.catalogue.column import BASELINE, shipped_wordings

    head, plus, tail = incomplete.rpartition("+")
    return [head + plus + name for name in (BASELINE, *shipped_wordings()) if name.startswith(tail)]


def paths_argument(metavar: str, help: str) -> Any:
    """A path argument that Typer neither normalises nor checks, so that our messages can show it as it was typed."""
    return typer.Argument(metavar=metavar, help=help, allow_dash=True, readable=False, show_default=False)


Wordings = Annotated[
    list[str] | None,
    typer.Option(
        "--wording",
        "-w",
        metavar="WORDING",
        help="A column: a shipped name, a path, or several joined by +. Repeat it for more.  [default: llvm-22]",
        autocompletion=complete_wording,
        show_default=False,
    ),
]


@dataclass(frozen=True, slots=True)
class Output:
    """Prints in the format that the user chose."""

    format: Format

    def report(
        self,
        results: Sequence["Result"],
        blocks: Callable[[], Iterable["Block"]],
        *,
        skipped: Sequence["Skipped"] = (),
        extra: Mapping[str, Any] | None = None,
    ) -> None:
        """Errors and warnings go to standard error. `extra` holds further top-level JSON fields."""
        from speccheck.cli import terminal
        from speccheck.report.document import Bullets
        from speccheck.report.errors import error_listings, skipped_text

        errors = error_listings(results)
        warnings = [skipped_text(function) for function in skipped]
        for warning in warnings:
            terminal.warn(warning)
        if self.format is Format.json:
            from speccheck.report.data import to_json

            terminal.write(to_json(results, skipped, extra))
        elif self.format is Format.markdown:
            from speccheck.report.markdown import to_markdown

            # Markdown is pasted into a review, without standard error, so it must hold the errors and warnings itself.
            terminal.write(to_markdown([*blocks(), *errors, Bullets(warnings)]))
        else:
            terminal.show(blocks())
        # Errors come last, where a long report cannot push them off the screen.
        terminal.complain(errors)

    def refuse(self, error: InputError) -> int:
        from speccheck.refine.result import error_result
        from speccheck.report.report import BAD_INPUT

        self.report([error_result(error, error.place.file or "", "", "")], list)
        return BAD_INPUT


def _output(
    format: Annotated[Format, typer.Option("--format", help="The form of the report.")] = Format.text,
) -> Output:
    return Output(format)


def _options(
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="All the time for one pair or property under one wording.")
    ] = TIMEOUT,
    jobs: Annotated[
        int | None, typer.Option("--jobs", "-j", metavar="N", help="Worker processes.  [default: one a core]")
    ] = None,
    solver: Annotated[Solver, typer.Option(help="The solver to ask.")] = Solver.auto,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Neither read nor write the cache.")] = False,
    memory: Annotated[int, typer.Option(metavar="MIB", help="The memory limit of one worker.")] = MEMORY,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
    dump_smt: Annotated[Path | None, typer.Option(metavar="DIR", help="Write each query there as SMT-LIB.")] = None,
    reference: Annotated[bool, typer.Option("--reference", help="Use the plain, slow encoding, on Z3.")] = False,
) -> Options:
    from speccheck.cli.terminal import ProgressBar, occupy_closed_streams, warn

    occupy_closed_streams()
    return Options(
        timeout=timeout,
        jobs=jobs,
        solver=solver.value,
        cache=not no_cache,
        memory=memory,
        scheduler=scheduler,
        dump_smt=dump_smt,
        reference=reference,
        partial=True,
        progress=ProgressBar().update,
        warn=warn,
    )


def printing(command: Command) -> Command:
    """Gives a command `--format`, as its parameter `output`."""
    return _with_groups(command, {"output": _output})


def solving(command: Command) -> Command:
    """Gives a command `--format` as `output`, and `--timeout` and its kin as `options`."""
    return _with_groups(command, {"output": _output, "options": _options})


def _with_groups(command: Command, groups: Mapping[str, Callable[..., object]]) -> Command:
    members = {name: inspect.signature(build).parameters for name, build in groups.items()}

    def run(**given: Any) -> int | None:
        for name, build in groups.items():
            given[name] = build(**{member: given.pop(member) for member in members[name]})
        return command(**given)

    own = [each for each in inspect.signature(command, eval_str=True).parameters.values() if each.name not in groups]
    shared = [each for group in members.values() for each in group.values()]
    parameters = [each.replace(kind=inspect.Parameter.KEYWORD_ONLY) for each in (*own, *shared)]
    # Typer reads a command's options from these.
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    run.__doc__ = command.__doc__
    return run
