"""The `define` line of a target that CHECK lines spell out.

It has three parts: before the name, the parameters, and after them. A part that the lines show whole is taken from
them. Any other is the source's, provided that the source's matches what they do show of it.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from speccheck.ir.entities import NAME
from speccheck.ir.extract.captures import CAPTURE, PATTERN, Incomplete
from speccheck.ir.extract.checked_module import Output
from speccheck.ir.extract.context import global_name, string_attributes
from speccheck.ir.extract.outline import Definition

_NAMED = re.compile(rf"\s%({NAME})\s*$")
_SEPARATOR = re.compile(r'"[^"]*"|[,()<>{}\[\]]')
_NO_ATTRIBUTES = re.compile(r"\s*(?:\w*unnamed_addr\s*)?\{")


class Header(NamedTuple):
    text: str
    names: list[str]
    """Of the parameters that are not captures."""
    doubt: str
    """What the lines hint at, and a proof would need to see."""


class _Parts(NamedTuple):
    before: str
    parameters: list[str]
    after: str | None
    """None if the parameters are not closed."""


def target_header(written: str, comment: str, definition: Definition, output: Output) -> Header:
    """`comment` is what a `Function Attrs` line lists."""
    source = _split(" ".join(re.sub(r'("[^"]*")|;.*', r"\1", text).strip() for _, text in definition.header))
    if source.after is None:
        raise Incomplete("the function's own header is not whole")
    shown = _split(written)
    before = shown.before
    if not before.startswith("define") or "{{" in before or before.strip() == "define":
        before = _unchanged(before, source.before)
    parameters = shown.parameters
    if shown.after is None or any("{{" in each for each in parameters):
        if any(map(CAPTURE.search, parameters)):
            raise Incomplete("they show only some of the parameters")
        _unchanged(",".join(parameters), ",".join(source.parameters))
        parameters = source.parameters
    elif len(parameters) != len(source.parameters):
        raise Incomplete("they show other parameters than the function has")
    if comment:
        # The comment leaves out string attributes, which passes keep.
        comment += " " + (string_attributes(output.input, definition.header, definition.position) or "")
    after, doubt = _after(shown.after or "", comment, source.after, output)
    text = f"{before}{global_name(definition.name)}({', '.join(parameters)}){after}"
    return Header(text, _names(parameters), doubt)


def _after(written: str, comment: str, source: str, output: Output) -> tuple[str, str]:
    after = output.resolve(written, comment or None)
    if after is None:
        gains = _NO_ATTRIBUTES.match(source)
        return source, "the unseen attribute group that the target gains" if gains else ""
    if "{{" not in after and "[[" not in after and ("#" in written or after.rstrip().endswith("{")):
        return after.rstrip().removesuffix("{") + " {", ""
    if "{{" in comment:
        raise Incomplete("they show only some of the function's attributes")
    return (f" {comment} {{" if comment else _unchanged(after, source)), ""


def _unchanged(shown: str, source: str) -> str:
    """The source's part. Names of values do not count, and a pattern stands for any text."""
    rest = _words(source)
    for literal in PATTERN.split(shown):
        _, found, rest = rest.partition(_words(literal)) if _words(literal) else ("", "-", rest)
        if not found:
            raise Incomplete(f"they show only a part of the header, and `{literal.strip()}` is new in it")
    return source


def _words(text: str) -> str:
    return "".join(re.sub(rf"%{NAME}?", "", text).split())


def _split(text: str) -> _Parts:
    masked = PATTERN.sub(lambda match: "*" * len(match[0]), text)
    masked = CAPTURE.sub(lambda match: "*" * len(match[0]), masked)
    name = re.search(rf"@{NAME}[\s*]*(\()?", masked)
    if name is None or not name[1]:
        return _Parts(text[: name.start()] if name else "", [], None)
    before, parameters, start, depth = text[: name.start()], [], name.end(), 1
    for match in _SEPARATOR.finditer(masked, start):
        depth += (match[0] in "(<{[") - (match[0] in ")>}]")
        if not depth or (depth == 1 and match[0] == ","):
            parameters.append(text[start : match.start()].strip())
            start = match.end()
        if not depth:
            return _Parts(before, [each for each in parameters if each], text[start:])
    return _Parts(before, [*parameters, text[start:]], None)


def _names(parameters: list[str]) -> list[str]:
    """With LLVM's numbers for the unnamed."""
    names, number = [], 0
    for parameter in parameters:
        if not CAPTURE.search(parameter):
            match = _NAMED.search(parameter)
            names.append(match[1] if match else str(number))
            number = int(names[-1]) + 1 if names[-1].isdecimal() and len(names[-1]) < 12 else number
    return names
