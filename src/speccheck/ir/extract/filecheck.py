"""Rebuild the target that a function's CHECK lines spell out, or say why they do not."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Sequence

from speccheck.ir import words
from speccheck.ir.entities import DATALAYOUT, NAME
from speccheck.ir.extract import captures
from speccheck.ir.extract.captures import CAPTURE, LABEL, Incomplete, Lookup, capture_names
from speccheck.ir.extract.directives import Checks, Directive, Run
from speccheck.ir.extract.gaps import ENDS_BLOCK, check_gaps
from speccheck.ir.extract.outline import Definition
from speccheck.ir.pair import Line
from speccheck.record import record

_BLANK_PATTERN = re.compile(r"\{\{(?:\^|\$|\^? [*+]|\[\[:space:\]\][*+]?)\}\}")
_PATTERN = re.compile(r"\{\{.{0,200}?\}\}")
_CASE = re.compile(r"i\d+\s+\S+\s*,\s*label\s+\S+|\](?:,.*)?")
_WHOLE = re.compile(
    r"""ret\s+(?:void|\S+\s+\S.*) | br\s+(?:label\s+\S+|i1\s.*,\s*label\s.*,\s*label\s+\S+)(?:,.*)? | unreachable\b.*
    | switch\s.*,\s*label\s.*\[.* | (?:to|unwind)\s.* | (?:\S+\s*=\s*)?(?:\w+\s+)?call\s[^(]*+\([^)]*+\).*
    | \S+\s*=\s*(?!(?:\w+\s+)?call\s)\w+\s.*(?:[%,\]].*|\d|poison|undef)(?<![,(\[])""",
    re.VERBOSE,
)
# LLVM prints all the digits of a float's bits and never a name with `[[`. Tests of rounding give only the first digits.
_UNFINISHED = re.compile(r"\{\{|\[\[|\b0x[0-9A-F]{1,15}$|\b0x[HR][0-9A-F]{1,3}$|\b0xL[0-9A-F]{1,31}$")
_GENERATED = re.compile(r"\[\[\w+(?::%\.\*)?\]\] = |(?!.* = )")
_BIG_ENDIAN_PREFIX = re.compile(r"(?<![A-Z])(?:BE|EB)(?![A-Z])|BIG")
_NAMED = re.compile(rf"\s%({NAME})\s*$")
_SEPARATOR = re.compile(r'"[^"]*"|[,()<>{}\[\]]')


@record
class Expected:
    """What one run expects of a function: its lines, or why there are none."""

    prefix: str
    lines: tuple[Line, ...] = ()
    layout: Line | None = None
    problem: str | None = None
    handwritten: bool = False


@record
class _Header:
    before: str
    """Up to the name."""
    parameters: list[str]
    after: str
    """From the closing parenthesis on, without it."""


def expected_targets(
    definition: Definition, checks: Checks, types: Container[str], *, excerpt: bool
) -> Iterator[Expected]:
    """One for each different set of lines that a run checks. An `excerpt` may show only some of the runs."""
    directives = checks.of_function[definition]
    prefixes = dict.fromkeys(directive.prefix for directive in directives)
    runs = [run for run in checks.runs if not run.prefixes.isdisjoint(prefixes)]
    seen_runs = bool(runs)
    if checks.runs and not runs and not excerpt:
        yield Expected("", problem=f"no RUN line uses the prefix {directives[0].prefix}")
        return
    if not runs:
        labelled = {directive.prefix for directive in directives if directive.function}
        if labelled and len(labelled) < len(prefixes):
            yield Expected("", problem="they mix prefixes, and no RUN line says which go together")
            return
        runs = [Run(frozenset([prefix])) for prefix in prefixes]
    seen = set()
    for run in runs:
        own = tuple(directive for directive in directives if directive.prefix in run.prefixes)
        key = (own, run.layout and "E" in run.layout[1])
        if key in seen:
            continue
        seen.add(key)
        prefix = ",".join(dict.fromkeys(directive.prefix for directive in own))

        def lookup(name: str, run: Run = run) -> str | None:
            return next(filter(None, (checks.of_module.get((each, name)) for each in sorted(run.prefixes))), None)

        try:
            if not seen_runs and DATALAYOUT not in types and _BIG_ENDIAN_PREFIX.search(prefix):
                raise Incomplete(f"{prefix} may be a big-endian run, whose RUN line is not shown")
            lines, handwritten = _rebuild(definition, own, lookup, types)
            yield Expected(prefix, lines, run.layout, handwritten=handwritten)
        except Incomplete as problem:
            yield Expected(prefix, problem=str(problem))


def _rebuild(
    definition: Definition, directives: Sequence[Directive], lookup: Lookup, types: Container[str]
) -> tuple[tuple[Line, ...], bool]:
    """And whether no script wrote them."""
    first = directives[0]
    inside = all(definition.position.line < each.line < definition.lines[-1][0] for each in directives)
    if first.function != definition.name and (first.function or not inside):
        raise Incomplete("they do not start with the function's name")
    end = next((index for index, each in enumerate(directives) if index and each.kind != "SAME"), len(directives))
    end *= first.function is not None
    written = "".join(_BLANK_PATTERN.sub("", directive.text) for directive in directives[:end])
    source = _split_header(" ".join(text.partition(";")[0].strip() for _, text in definition.header))
    if source is None:
        raise Incomplete("the function's own header is not whole")
    header = _target_header(written, source, lookup)
    body, gap = _body(directives[end:], _entry_label(definition), lookup, anchored=end > 0)
    if gap:
        check_gaps(definition, body, gap)
    name = definition.name if re.fullmatch(NAME, definition.name) else f'"{definition.name}"'
    line = (first.line, f"{header.before}@{name}({', '.join(header.parameters)}){header.after}")
    lines = captures.resolve(line, body, _parameter_names(header), types, has_gaps=bool(gap))
    return (*lines, (body[-1][0], "}")), bool(gap) or not all(_GENERATED.match(text) for _, text in body)


def _split_header(text: str) -> _Header | None:
    masked = _PATTERN.sub(lambda match: "*" * len(match[0]), text)
    masked = CAPTURE.sub(lambda match: "*" * len(match[0]), masked)
    name = re.search(rf"@{NAME}\s*\(", masked)
    if name is None:
        return None
    parameters, start, depth = [], name.end(), 1
    for match in _SEPARATOR.finditer(masked, start):
        depth += (match[0] in "(<{[") - (match[0] in ")>}]")
        if not depth or (depth == 1 and match[0] == ","):
            parameters.append(text[start : match.start()].strip())
            start = match.end()
        if not depth:
            return _Header(text[: name.start()], [each for each in parameters if each], text[start:])
    return None


def _target_header(written: str, source: _Header, lookup: Lookup) -> _Header:
    """Whatever the CHECK lines leave out of the header is taken to be unchanged."""
    header = _split_header(captures.inline_metadata(written, lookup))
    if header is None or any("{{" in parameter for parameter in header.parameters):
        if CAPTURE.search(written):
            raise Incomplete("they show only some of the parameters")
        return source
    if len(header.parameters) != len(source.parameters):
        raise Incomplete("they show other parameters than the function has")
    whole = header.before.startswith("define") and "{{" not in header.before and header.before.strip() != "define"
    after = captures.inline_groups(header.after, lookup)
    if after is None or "{{" in after or "[[" in after or not after.rstrip().endswith("{"):
        after = source.after
    return _Header(header.before if whole else source.before, header.parameters, after)


def _parameter_names(header: _Header) -> list[str]:
    """Those that are not captures, with LLVM's numbers for the unnamed."""
    names, number = [], 0
    for parameter in header.parameters:
        if not CAPTURE.search(parameter):
            match = _NAMED.search(parameter)
            names.append(match[1] if match else str(number))
            number = int(names[-1]) + 1 if names[-1].isdecimal() and len(names[-1]) < 12 else number
    return names


def _entry_label(definition: Definition) -> str | None:
    rest = (text.partition(";")[0].strip() for _, text in definition.lines[len(definition.header) :])
    match = LABEL.fullmatch(next(filter(None, rest), ""))
    return match[3] if match else None


def _body(
    directives: Sequence[Directive], entry: str | None, lookup: Lookup, *, anchored: bool
) -> tuple[list[Line], int]:
    """And the first line before which instructions could hide, or 0. None can between a block's end and a label."""
    body: list[Line] = []
    closed, gap = False, 0
    for directive in directives:
        text = _BLANK_PATTERN.sub(" ", directive.text).strip()
        if directive.kind in ("EMPTY", "NOT") or (text == "}" and closed):
            continue
        label = LABEL.fullmatch(text)
        if directive.kind not in ("", "NEXT") and not (label and directive.kind == "LABEL"):
            raise Incomplete(f"line {directive.line} is a {directive.prefix}-{directive.kind}")
        starts_block = label and (
            closed or (not body and entry and (label[3] == entry or label[1] in capture_names(entry)))
        )
        if (directive.kind != "NEXT" or not (anchored or body)) and not starts_block:
            if label and not body:
                raise Incomplete(f"the entry block may be missing before line {directive.line}")
            gap = gap or directive.line
        if body and bool(label) != closed:
            raise Incomplete(f"a block is not whole at line {directive.line}")
        if text.startswith("#dbg_") or "@llvm.dbg." in text:
            continue
        if not label:
            text = _instruction(text, directive.line, lookup)
        closed = not label and ENDS_BLOCK.match(text) is not None
        body.append((directive.line, text))
    if not closed:
        raise Incomplete("they stop before the function's end")
    return body, gap


def _instruction(text: str, number: int, lookup: Lookup) -> str:
    text = captures.inline_metadata(text, lookup)
    inlined = captures.inline_groups(text, lookup)
    if inlined is None and "@llvm." not in text:
        raise Incomplete(f"they do not show the attributes of the call on line {number}")
    text = inlined or captures.drop_groups(text)
    whole = _WHOLE.fullmatch(text) or _CASE.fullmatch(text) or not words.UNMODELLED_OPCODES.isdisjoint(text.split()[:3])
    if _UNFINISHED.search(CAPTURE.sub("", text)) or not whole:
        raise Incomplete(f"line {number} leaves part of an instruction open")
    return text
