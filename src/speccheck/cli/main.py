"""The `speccheck` program: its table of commands, and what holds for all of them."""

import functools
import gc
import io
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Annotated, Any, NoReturn

import typer

import speccheck

# Each module has a function `command`, and imports what is heavy inside it. The order is that of `--help`.
COMMANDS = {
    "review": "speccheck.cli.review",
    "check": "speccheck.cli.check",
    "verify": "speccheck.cli.verify",
    "diff": "speccheck.cli.diff",
    "flags": "speccheck.cli.flags",
    "infer": "speccheck.cli.infer",
    "impact": "speccheck.cli.impact",
    "export": "speccheck.cli.export",
    "langref": "speccheck.cli.langref",
    "run": "speccheck.cli.run",
    "show": "speccheck.cli.show",
    "list": "speccheck.cli.list",
    "new": "speccheck.cli.new",
    "site": "speccheck.cli.site",
}


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # This process allocates much and frees little, so garbage collection mostly wastes time. Run it rarely, and not at
    # exit.
    gc.set_threshold(200_000, 20, 20)
    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)


def run(arguments: Sequence[str]) -> int:
    """The exit status of one command line."""
    app = typer.Typer(
        # Plain help: importing Rich to format it would double the time of `--help`.
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        no_args_is_help=True,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_program)
    for name in [arguments[0]] if arguments and arguments[0] in COMMANDS else COMMANDS:
        module = import_module(COMMANDS[name])
        app.command(name, context_settings=getattr(module, "CONTEXT", None))(_guarded(module.command))
    try:
        app(list(arguments), prog_name="speccheck")
    except SystemExit as ending:
        return int(ending.code or 0)
    return 0


def _version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"speccheck {speccheck.__version__}")
        raise typer.Exit


def _program(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Check what follows from a wording of LLVM's LangRef.

    \b
    Example:
      speccheck review select-flags-on-arms
    """


def _guarded(command: Callable[..., int | None]) -> Callable[..., None]:
    @functools.wraps(command)
    def guarded(**given: Any) -> None:
        from speccheck.cli.shared import Format, Output
        from speccheck.errors import InputError
        from speccheck.report.report import STOPPED

        output = Output(given.get("format", Format.text))
        try:
            status = command(**given)
        except InputError as error:
            status = output.refuse(error)
        except KeyboardInterrupt:
            output.report([], list, extra={"interrupted": True})
            status = STOPPED
        except (typer.Exit, typer.Abort, typer.BadParameter):
            raise
        except Exception as error:
            from speccheck.batch.worker import internal_error

            # An uncaught exception would exit with status 1, which scripts would take for a refutation.
            status = output.refuse(InputError(internal_error(error)))
        raise typer.Exit(status or 0)

    return guarded
