"""Find FileCheck's directives, and sort them by function and by run."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from speccheck.ir.entities import NAME
from speccheck.ir.extract.outline import BREAK, Definition
from speccheck.ir.extract.pairing import by_name
from speccheck.ir.pair import Line
from speccheck.record import record

_DIRECTIVE = re.compile(
    r"\s*+;++\s*+([A-Z][\w-]*?)(?:-(LABEL|NEXT|SAME|NOT|DAG|EMPTY|COUNT-\d+))?(?:\{LITERAL\})?:(.*)"
)
_HEADER = re.compile(rf"(?:define\b(?:\{{\{{.*?\}}\}}|[^@{{]|\{{(?!\{{))*+|\{{\{{.*?\}}\}}|[^@=%]*)@({NAME})")
_MODULE_LINE = re.compile(r"(?:attributes\s+#)?(?:\[\[(\w+)(?::.*?)?\]\]|(!?\d+))\s*=\s*(?:distinct\s+)?([!{].*)")
_NOT_OF_A_BODY = re.compile(r"(?:; )?Function Attrs:|declare\s|@\S+ = |!\S+ = |target |\[\[\w+(?::.*?)?\]\] = distinct")
_PREFIXES = re.compile(r"-check-prefix(?:es)?[= ]['\"]?([\w,-]+)")
_LAYOUT = re.compile(r"-(?:default-)?data-layout[= ]['\"]?([^\s'\"]*)")
_BIG_ENDIAN_TRIPLE = re.compile(
    r"""triple\s*[= ]\s*['"]?"""
    r"""(?:\w+(?:_be|eb)|p(?:ower)?pc(?:32|64)?|mips(?:64)?|s390x|systemz|sparc(?:v9|64)?|m68k)\b"""
)
_REMARKS = ("BUG", "COM", "FIXME", "NOTE", "REQUIRES", "RUN", "TODO", "UNSUPPORTED", "XFAIL")
_DEFAULT_PREFIX = "CHECK"


class Directive(NamedTuple):
    line: int
    prefix: str
    """Empty where the text breaks off, as between two hunks."""
    kind: str
    """`NEXT`, `LABEL` and so on; empty for a plain one."""
    text: str
    function: str | None
    """The one whose checks start here."""


@record
class Run:
    """One `RUN` line."""

    prefixes: frozenset[str]
    layout: Line | None = None
    """The datalayout that its options ask for, as a line of a module."""


@dataclass(slots=True)
class Checks:
    runs: list[Run] = field(default_factory=list)
    of_function: dict[Definition, list[Directive]] = field(default_factory=dict)
    of_module: dict[tuple[str, str], str] = field(default_factory=dict)
    """The attribute groups and metadata of the output, by prefix and by capture or number."""
    triple_layout: Line | None = None
    """What `opt` infers from the module's triple when it has no datalayout."""


def find_checks(lines: Sequence[Line], definitions: Sequence[Definition]) -> Checks:
    checks = Checks()
    directives: list[Directive] = []
    named = by_name(definitions)
    command = ""
    for number, text in lines:
        if directives and directives[-1].prefix and BREAK.match(text) and not text.lstrip().startswith("de"):
            directives.append(Directive(number, "", "", "", None))
        if text.lstrip().startswith("target triple") and _BIG_ENDIAN_TRIPLE.search(text):
            checks.triple_layout = (number, 'target datalayout = "E"')
        if ";" not in text or not (match := _DIRECTIVE.match(text)):
            continue
        prefix, kind, pattern = match[1], match[2] or "", match[3].strip()
        if prefix == "RUN":
            command += " " + pattern
            if not command.endswith("\\"):
                checks.runs += [_run(number, command)] if "FileCheck" in command else []
                command = ""
        elif prefix not in _REMARKS and (kind or prefix.isupper()):
            directives.append(Directive(number, prefix, kind, pattern, _function(kind, pattern, named)))
    # Any other word before a colon is a comment.
    real = {directive.prefix for directive in directives if directive.kind or directive.function}
    real |= {"", _DEFAULT_PREFIX, *(prefix for run in checks.runs for prefix in run.prefixes)}
    _assign([directive for directive in directives if directive.prefix in real], definitions, checks)
    return checks


def _function(kind: str, pattern: str, named: Container[str]) -> str | None:
    if kind in ("", "LABEL") and (name := pattern.removesuffix("(").removesuffix("()")) in named:
        return name
    header = _HEADER.match(pattern) if kind == "LABEL" or pattern.startswith(("define", "@")) else None
    return header[1].strip('"') if header and not pattern[header.end() :].lstrip().startswith("=") else None


def _run(number: int, command: str) -> Run:
    prefixes = [prefix for group in _PREFIXES.findall(command) for prefix in group.split(",")]
    match = _LAYOUT.search(command)
    layout = match[1] if match else "E" if _BIG_ENDIAN_TRIPLE.search(command) else None
    line = None if layout is None else (number, f'target datalayout = "{layout}"')
    return Run(frozenset(prefixes or [_DEFAULT_PREFIX]), line)


def _assign(directives: Sequence[Directive], definitions: Sequence[Definition], checks: Checks) -> None:
    """A directive belongs to the function that it is in, or else to the one that the last label named."""
    starts = [definition.position.line for definition in definitions]
    named = by_name(definitions)
    current = None
    for directive in directives:
        index = bisect_right(starts, directive.line) - 1
        if not directive.prefix:
            current = None
        elif index >= 0 and directive.line <= definitions[index].lines[-1][0]:
            current = definitions[index]
        elif match := _MODULE_LINE.fullmatch(directive.text):
            checks.of_module[directive.prefix, match[1] or match[2]] = match[3]
            continue
        elif directive.function is not None:
            group = named.get(directive.function, [])
            after = bisect_right(group, directive.line, key=lambda definition: definition.position.line)
            current = group[min(after, len(group) - 1)] if group else None
        elif _NOT_OF_A_BODY.match(directive.text) or directive.text == "{{.*}}":
            continue
        if current and not directive.text.lstrip("; ").startswith("Function Attrs:"):
            checks.of_function.setdefault(current, []).append(directive)
