"""The documents of a YAML file. Importing the parser is put off, since most runs read only shipped files."""

from __future__ import annotations

from pathlib import Path

from speccheck.compiled import compiled
from speccheck.model.yamlfile import Fields

_PARSER = tuple(Path(__file__).with_name(name) for name in ("yamlfile.py", "yamlparser.py"))


def load_documents(file: str, text: str) -> list[Fields]:
    """Each document that is not empty."""
    from speccheck.model.yamlparser import parse_documents

    return parse_documents(file, text)


def shipped_documents(file: str, text: str) -> list[Fields]:
    return compiled(file, text, lambda: load_documents(file, text), *_PARSER)
