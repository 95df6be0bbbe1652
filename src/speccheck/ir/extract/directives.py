"""Find FileCheck's directives, and sort them by function and by run."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from speccheck.ir.entities import DATALAYOUT, NAME, TRIPLE
from speccheck.ir.extract.extent import BREAK
from speccheck.ir.extract.outline import Definition
from speccheck.ir.extract.pairing import by_name
from speccheck.ir.pair import Line
from speccheck.record import record

_KIND = r"(?:-(LABEL|NEXT|SAME|NOT|DAG|EMPTY|COUNT-\d+))?(?:\{LITERAL\})?:(.*)"
_FIRST_IN_COMMENT = re.compile(rf"\s*+;++\s*+([A-Za-z][\w-]*?){_KIND}")
_HEADER = re.compile(rf"(?:define\b(?:\{{\{{.*?\}}\}}|[^@{{]|\{{(?!\{{))*+|\{{\{{.*?\}}\}}|[^@=%]*)@({NAME})")
_MODULE_LINE = re.compile(
    r"attributes\s|declare\s|target\s|source_filename|\{\{\.\*\}\}$|[@!$]\S+\s*=|\S+\s*=\s*(?:distinct|type\b|[!{])"
)
ATTRIBUTES = re.compile(r"(?:;\s*)?Function Attrs:(.*)")
_PREFIXES = re.compile(r"""-check-prefix(?:es)?(?:=|\s+)['"]?([\w,-]+)""")
_OPTIONS = {
    DATALAYOUT: re.compile(r"""-(?:default-)?data-layout(?:=|\s+)['"]?([^\s'"]*)"""),
    TRIPLE: re.compile(r"""-m?triple(?:=|\s+)['"]?([^\s'"]*)"""),
}
_EDITED = re.compile(r"\b(?:sed|echo|cat|llvm-link|split-file)\s|-march\b|(?:triple|layout)\W+%|%\{(?!fs-)")
_ADDS_ATTRIBUTES = re.compile(r"-(?:denormal-fp-math|enable-[\w-]+-fp-math|force-(?:remove-)?attribute|forceattrs-csv)")
_NEXT_COMMAND = re.compile(r"&&|\|\||;\s")
_NEGATED = re.compile(r"\bnot\s+FileCheck")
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
    options: tuple[tuple[str, Line], ...] = ()
    """The datalayout and the triple that it asks for, each as the line of a module that says the same."""
    is_plain: bool = True
    """Whether that is all that it does to the module's header. A `sed` may do anything."""
    rewrites: bool = False
    """Whether `sed` changes the input, so that the optimiser may have seen another function."""
    unseen: str = ""
    """An option that gives the functions attributes which the text does not show, or a `not` before FileCheck."""


@dataclass(slots=True)
class Checks:
    runs: list[Run] = field(default_factory=list)
    of_function: dict[Definition, list[Directive]] = field(default_factory=dict)
    of_module: list[Directive] = field(default_factory=list)
    """Those for the output's globals, declarations, attribute groups and metadata."""


def find_checks(lines: Sequence[Line], definitions: Sequence[Definition]) -> Checks:
    named = by_name(definitions)
    comments = [(number, match) for number, text in lines if ";" in text and (match := _FIRST_IN_COMMENT.match(text))]
    checks = Checks(list(_runs([(number, match[3].strip()) for number, match in comments if match[1] == "RUN"])))
    # Any other word before a colon is part of a comment.
    prefixes = {_DEFAULT_PREFIX, *(prefix for run in checks.runs for prefix in run.prefixes)} | {
        match[1]
        for _, match in comments
        if match[1] not in _REMARKS and (match[2] or (match[1].isupper() and _function("", match[3].strip(), named)))
    }
    # As for FileCheck, a directive may stand anywhere in its line, unless `COM:` or `RUN:` comes first.
    directive = re.compile(rf"(?<![\w-])({'|'.join(map(re.escape, prefixes))}|COM|RUN){_KIND}")
    directives: list[Directive] = []
    for number, text in lines:
        if directives and directives[-1].prefix and BREAK.match(text) and not text.lstrip().startswith("de"):
            directives.append(Directive(number, "", "", "", None))
        if ";" in text and (match := directive.search(text, text.index(";"))) and match[1] in prefixes:
            kind, pattern = match[2] or "", match[3].strip()
            directives.append(Directive(number, match[1], kind, pattern, _function(kind, pattern, named)))
    _assign(directives, definitions, checks)
    return checks


def _function(kind: str, pattern: str, named: Container[str]) -> str | None:
    if kind in ("", "LABEL") and (name := pattern.removesuffix("(").removesuffix("()")) in named:
        return name
    header = _HEADER.match(pattern) if kind == "LABEL" or pattern.startswith(("define", "@")) else None
    return header[1].strip('"') if header and not pattern[header.end() :].lstrip().startswith("=") else None


def _commands(lines: Sequence[Line]) -> Iterator[Line]:
    """A command may go on over several lines, and a line may hold several."""
    joined = ""
    for number, text in lines:
        joined += " " + text.removesuffix("\\")
        if not text.endswith("\\"):
            yield from ((number, command) for command in _NEXT_COMMAND.split(joined))
            joined = ""


def _runs(lines: Sequence[Line]) -> Iterator[Run]:
    """A FileCheck that reads a temporary file may check what any command before it made."""
    earlier = ""
    for number, command in _commands(lines):
        options = tuple(
            (name, (number, f'target {name} = "{values[-1]}"'))
            for name, option in _OPTIONS.items()
            if (values := option.findall(command))
        )
        inherited = earlier * ("%t" in command)
        is_plain = not _EDITED.search(inherited + command) and not any(x.search(inherited) for x in _OPTIONS.values())
        rewrites = "sed" in (inherited + command).split()
        unseen = _ADDS_ATTRIBUTES.search(inherited + command) or _NEGATED.search(command)
        for arguments in command.split("FileCheck")[1:]:
            prefixes = [prefix for group in _PREFIXES.findall(arguments) for prefix in group.split(",")]
            yield Run(
                frozenset(prefixes or [_DEFAULT_PREFIX]), options, is_plain, rewrites, unseen[0] if unseen else ""
            )
        earlier += command * ("%t" in command)


def _assign(directives: Sequence[Directive], definitions: Sequence[Definition], checks: Checks) -> None:
    """A directive belongs to the function that it is in, or else to the one that the last label named."""
    starts = [definition.position.line for definition in definitions]
    named = by_name(definitions)
    current = None
    # A `Function Attrs` line goes where the line after it goes.
    waiting: list[Directive] = []
    for directive in directives:
        waiting.append(directive)
        if ATTRIBUTES.match(directive.text):
            continue
        index = bisect_right(starts, directive.line) - 1
        is_inside = index >= 0 and directive.line <= definitions[index].lines[-1][0]
        if not directive.prefix:
            current = None
        elif is_inside and not directive.text.startswith(("declare ", "attributes ")):
            current = definitions[index]
        elif _MODULE_LINE.match(directive.text):
            checks.of_module += waiting if directive.kind != "NOT" else []
            waiting = []
        elif directive.function is not None:
            group = named.get(directive.function, [])
            after = bisect_right(group, directive.line, key=lambda definition: definition.position.line)
            current = group[min(after, len(group) - 1)] if group else None
        if current and waiting:
            checks.of_function.setdefault(current, []).extend(waiting)
        waiting = []
