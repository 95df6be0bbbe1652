"""The manual: the pages of `docs/`, and a reference made from the commands' own help."""

from __future__ import annotations

import re
import shutil
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from speccheck.sphinx.elements import box, cell, code, listing, paragraph, quoting, section, table

FOLDER = "manual"


@dataclass(frozen=True, slots=True)
class CommandHelp:
    name: str
    usage: str
    text: str
    """Its docstring. A paragraph that starts with a backspace keeps its lines."""
    parameters: Sequence[tuple[str, str]]
    """How each is written, and what it does."""


def copy_manual(docs: Path, sources: Path) -> list[str]:
    """The documents' names: the index, those that it links to in that order, and the rest."""
    shutil.copytree(docs, sources / FOLDER)
    pages = {path.relative_to(docs).with_suffix("").as_posix() for path in docs.rglob("*.md")}
    index = (docs / "index.md").read_text(encoding="utf-8") if "index" in pages else ""
    rows = "\n".join(line for line in index.splitlines() if line.startswith("|"))
    linked = re.findall(r"\]\((?:\./)?([\w/-]+)\.md", rows + index)
    return [f"{FOLDER}/{name}" for name in dict.fromkeys(["index", *linked, *sorted(pages)]) if name in pages]


def unlink_repository(app: Sphinx, document: nodes.document) -> None:
    """The manual is also read in the repository, where it may link to files that the site does not have."""
    for reference in list(document.findall(addnodes.pending_xref)):
        if reference.get("reftype") == "myst" and reference["reftarget"].startswith("../"):
            reference.replace_self(reference.children)


def command_reference(commands: Sequence[CommandHelp]) -> list[nodes.Node]:
    return [paragraph("This is what ", code("speccheck COMMAND --help"), " prints."), *map(_command, commands)]


def _command(command: CommandHelp) -> nodes.section:
    made: list[nodes.Node] = [listing(command.usage)]
    for part in command.text.split("\n\n"):
        if part.startswith("\b"):
            caption, _, lines = part.lstrip("\b\n").partition("\n")
            made += [paragraph(caption), listing(textwrap.dedent(lines), "shell")]
        else:
            made.append(paragraph(*quoting(" ".join(part.split()))))
    rows = [[cell(code(written)), cell(*quoting(meaning))] for written, meaning in command.parameters]
    made += [table([cell("argument"), cell("meaning")], rows)] if rows else []
    return section(f"speccheck {command.name}", box(*made, style="shown"))
