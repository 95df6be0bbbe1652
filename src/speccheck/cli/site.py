"""`speccheck site`."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from speccheck.batch.options import Options
from speccheck.cli.shared import Output, paths_argument, solving
from speccheck.errors import InputError

if TYPE_CHECKING:
    from speccheck.sphinx.site.manual import CommandHelp


@solving
def command(
    folder: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="A new or empty folder, or an earlier site.")
    ],
    paths: Annotated[
        list[str] | None, paths_argument("[PATH]...", "YAML files or folders of your own, or shipped wordings.")
    ] = None,
    alone: Annotated[bool, typer.Option("--alone", help="Leave out the questions that no PATH bears on.")] = False,
    playground: Annotated[
        bool, typer.Option("--playground", help="Add a page that runs speccheck in the browser. Needs npm and pip.")
    ] = False,
    *,
    options: Options,
    output: Output,
) -> int:
    """Build the site, with every verdict computed.

    The wordings that you name come first. Exits 2 on bad input, and otherwise 0, whatever the verdicts.

    \b
    Examples:
      speccheck site -o site
      speccheck site my-wording.yaml -o site
      speccheck site my-wording.yaml -o site --alone --playground
    """
    from speccheck.report.document import Paragraph, Span, count
    from speccheck.report.report import BAD_INPUT, OK
    from speccheck.sphinx.site.build import build_site
    from speccheck.sphinx.site.findings import Extent

    if alone and not paths:
        raise InputError("--alone needs a PATH")
    extent = Extent(catalogue=not alone, playground=playground)
    built = build_site(folder, paths or (), extent=extent, commands=command_help(), options=options)
    index = (folder / "index.html").resolve()
    summary = f"{count(built.pages, 'page')}, with {count(built.verdicts, 'verdict')}. Open "
    output.report(
        built.errors,
        lambda: [Paragraph((summary, Span(index.as_uri(), "code")))],
        extra={"index": str(index), "pages": built.pages},
    )
    return BAD_INPUT if built.errors else OK


def command_help() -> list["CommandHelp"]:
    from speccheck.cli.main import COMMANDS
    from speccheck.sphinx.site.manual import CommandHelp

    helps = []
    for name, module in COMMANDS.items():
        app = typer.Typer(add_completion=False, rich_markup_mode=None)
        app.command(name)(import_module(module).command)
        built = typer.main.get_command(app)
        context = built.context_class(built)
        usage = " ".join(["speccheck", name, *built.collect_usage_pieces(context)])
        records = [record for each in built.params if (record := each.get_help_record(context))]
        helps.append(CommandHelp(name, usage, built.help or "", records))
    return helps
