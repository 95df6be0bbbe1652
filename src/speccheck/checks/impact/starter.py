"""The starter set: small functions, generated from the templates in `spec/starter/`."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from speccheck import shipped
from speccheck.ir.pair import Snippet
from speccheck.model.catalogue.column import documents_in, shipped_source
from speccheck.model.yamlfile import plain

FOLDER = shipped.SPEC / "starter"
_VOCABULARY = FOLDER / "words.yaml"
_WORD = re.compile(r"\$([A-Z]+)\d?")


@cache
def starter_functions() -> tuple[Snippet, ...]:
    """Each template with every choice of its words, in the order written."""
    vocabulary = plain(documents_in(shipped_source(_VOCABULARY))[0])
    functions: list[Snippet] = []
    for source in (shipped_source(path) for path in sorted(FOLDER.glob("*.yaml")) if path != _VOCABULARY):
        for name, template in plain(documents_in(source)[0]).items():
            for number, text in enumerate(_filled(template, vocabulary["words"]), 1):
                functions.append(_function(source.file, f"{name}.{number}", text, vocabulary["arguments"]))
    return tuple(functions)


def _filled(template: str, words: Mapping[str, Sequence[str]]) -> Iterator[str]:
    holes = {found[0]: words[found[1]] for found in _WORD.finditer(template)}
    form = _WORD.sub(r"{\g<0>}", template.replace("{", "{{").replace("}", "}}"))
    for choice in itertools.product(*holes.values()):
        yield form.format_map(dict(zip(holes, choice, strict=True)))


def _function(file: str, name: str, text: str, arguments: Mapping[str, str]) -> Snippet:
    lines = [" ".join(line.split()) for line in re.split(r"[;\n]", text) if line.strip()]
    declarations = [line for line in lines if line.startswith("declare ")]
    body = [line for line in lines if line not in declarations]
    names = set(re.findall(r"%(\w+)", text))
    parameters = ", ".join(f"{type_} %{argument}" for argument, type_ in arguments.items() if argument in names)
    result = body[-1].removeprefix("ret ").rpartition(" ")[0]
    own = [f"define {result} @{name}({parameters}) {{", *body, "}"]
    return Snippet(file, name, tuple(enumerate(own, 1)), tuple(enumerate(declarations, len(own) + 1)))
