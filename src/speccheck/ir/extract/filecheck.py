"""Rebuild the target that a function's CHECK lines spell out, or say why they do not."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from speccheck.ir.entities import DATALAYOUT, TRIPLE
from speccheck.ir.extract import captures
from speccheck.ir.extract.captures import BLANK_PATTERN, CAPTURE, LABEL, Incomplete, capture_names
from speccheck.ir.extract.checked_header import target_header
from speccheck.ir.extract.checked_module import Output
from speccheck.ir.extract.context import Entity
from speccheck.ir.extract.directives import ATTRIBUTES, Checks, Directive, Run
from speccheck.ir.extract.gaps import ENDS_BLOCK, check_gaps
from speccheck.ir.extract.outline import Definition, Outline
from speccheck.ir.pair import Line

_CASE = re.compile(r"i\d+\s+\S+\s*,\s*label\s+\S+|\](?:,.*)?")
_WHOLE = re.compile(
    r"""ret\s+(?:void|\S+\s+\S.*) | br\s+(?:label\s+\S+|i1\s.*,\s*label\s.*,\s*label\s+\S+)(?:,.*)? | unreachable\b.*
    | switch\s.*,\s*label\s.*\[.* | (?:to|unwind)\s.* | (?:\S+\s*=\s*)?(?:\w+\s+)?call\s[^(]*+\([^)]*+\).*
    | \S+\s*=\s*(?!(?:\w+\s+)?call\s)\w+\s.*(?:[%,\]].*|\d|poison|undef)(?<![,(\[])
    | (?!ret|br|switch)[a-z]+\s.*,.*(?<![,(\[]) | fence\s.* | resume\s.* | \S+\s*=\s*alloca\s.*""",
    re.VERBOSE,
)
# LLVM prints all the digits of a float's bits and never a name with `[[`. Tests of rounding give only the first digits.
_UNFINISHED = re.compile(r"\{\{|\[\[|\b0x[0-9A-F]{1,15}$|\b0x[HR][0-9A-F]{1,3}$|\b0xL[0-9A-F]{1,31}$")
_GENERATED = re.compile(r"\[\[\w+(?::%\.\*)?\]\] = |(?!.* = )")
_DEBUG = re.compile(r"#dbg_|[^@;]*@llvm\.dbg\.")
_MODULE_REFERENCE = re.compile(r"!|@[^\s(]++(?!\()")


@dataclass(frozen=True, slots=True)
class Expected:
    """What one run expects of a function: its lines, or why there are none."""

    prefix: str
    problem: str | None = None
    lines: tuple[Line, ...] = ()
    entities: Mapping[str, Entity] = field(default_factory=dict)
    """Those that the CHECK lines show of the output."""
    options: Mapping[str, Entity] = field(default_factory=dict)
    """The `target` lines that the run's options stand for."""
    header_shown: bool = True
    may_be_partial: bool = False
    """Whether a line may match only the start of an instruction, or name something that no line shows."""
    proof_doubt: str = ""
    refutation_doubt: str = ""


def expected_targets(
    definition: Definition, checks: Checks, found: Outline, outputs: dict[Run, Output], *, excerpt: bool
) -> Iterator[Expected]:
    """One for each different set of lines that a run checks. An `excerpt` may show only some of the runs.

    `outputs` keeps what each run shows of the module, from one function to the next.
    """
    directives = checks.of_function[definition]
    prefixes = dict.fromkeys(directive.prefix for directive in directives)
    runs = [run for run in checks.runs if not run.prefixes.isdisjoint(prefixes)]
    if checks.runs and not runs and not excerpt:
        yield Expected("", f"no RUN line uses the prefix {directives[0].prefix}")
        return
    if not runs:
        labelled = {directive.prefix for directive in directives if directive.function}
        if labelled and len(labelled) < len(prefixes):
            yield Expected("", "they mix prefixes, and no RUN line says which go together")
            return
        runs = [Run(frozenset([prefix]), is_plain=False) for prefix in prefixes]
    seen = set()
    for run in runs:
        own = tuple(directive for directive in directives if directive.prefix in run.prefixes)
        if (key := (own, run.is_plain, run.rewrites, run.unseen, *(text for _, (_, text) in run.options))) in seen:
            continue
        seen.add(key)
        prefix = ",".join(dict.fromkeys(directive.prefix for directive in own))
        if run not in outputs:
            outputs[run] = Output([each for each in checks.of_module if each.prefix in run.prefixes], found)
        try:
            expected = _rebuild(prefix, definition, own, outputs[run])
            if run.rewrites:
                expected = replace(expected, refutation_doubt="what the `sed` of a RUN line makes of the input")
            if run.unseen:
                doubt = f"the {run.unseen} of a RUN line"
                expected = replace(expected, proof_doubt=doubt, refutation_doubt=doubt)
            options = {name: (line,) for name, line in run.options}
            # Its module's own `target` lines may not be those that the run used.
            hidden: dict[str, Entity] = {} if run.is_plain or not checks.runs else {DATALAYOUT: (), TRIPLE: ()}
            yield replace(expected, options=options | hidden, header_shown=run.is_plain)
        except Incomplete as problem:
            yield Expected(prefix, str(problem))


def _rebuild(prefix: str, definition: Definition, given: Sequence[Directive], output: Output) -> Expected:
    comments = [match[1] for each in given if (match := ATTRIBUTES.match(each.text)) and each.kind != "NOT"]
    directives = [each for each in given if not ATTRIBUTES.match(each.text)]
    if not directives:
        raise Incomplete("they show only its attributes")
    first = directives[0]
    inside = all(definition.position.line < each.line < definition.lines[-1][0] for each in directives)
    if first.function != definition.name and (first.function or not inside):
        raise Incomplete("they do not start with the function's name")
    end = next((index for index, each in enumerate(directives) if index and each.kind != "SAME"), len(directives))
    end *= first.function is not None
    written = " ".join(BLANK_PATTERN.sub("", directive.text) for directive in directives[:end])
    header = target_header(written, " ".join(comments), definition, output)
    body, gap = _body(directives[end:], _entry_label(definition), output, anchored=end > 0)
    if gap:
        check_gaps(definition, body, gap)
    lines = captures.resolve((first.line, header.text), body, header.names, output.types, has_gaps=bool(gap))
    changed = next((name for name in output.declared if any(f"{name}(" in text for _, text in body)), None)
    is_generated = all(_GENERATED.match(text) and not _MODULE_REFERENCE.search(text) for _, text in body)
    return Expected(
        prefix,
        lines=(*lines, (body[-1][0], "}")),
        entities=output.entities,
        may_be_partial=bool(gap or changed or comments) or not is_generated,
        proof_doubt=header.doubt,
        refutation_doubt=f"what the optimiser knows of {changed}" if changed else "",
    )


def _entry_label(definition: Definition) -> str | None:
    rest = (text.partition(";")[0].strip() for _, text in definition.lines[len(definition.header) :])
    match = LABEL.fullmatch(next(filter(None, rest), ""))
    return match[3] if match else None


def _body(
    directives: Sequence[Directive], entry: str | None, output: Output, *, anchored: bool
) -> tuple[list[Line], int]:
    """The lines of the body, and the first line before which a plain `CHECK:` could pass over instructions, or 0."""
    body: list[Line] = []
    closed, gap = False, 0
    for directive in directives:
        text = BLANK_PATTERN.sub(" ", directive.text).strip()
        if directive.kind in ("EMPTY", "NOT") or (text == "}" and closed):
            continue
        label = LABEL.fullmatch(text)
        if directive.kind not in ("", "NEXT") and not (label and directive.kind == "LABEL"):
            raise Incomplete(f"line {directive.line} is a {directive.prefix}-{directive.kind}")
        # Nothing can hide between the end of a block and a label.
        starts_block = label and (
            closed or (not body and entry and (label[3] == entry or label[1] in capture_names(entry)))
        )
        if (directive.kind != "NEXT" or not (anchored or body)) and not starts_block:
            if label and not body:
                raise Incomplete(f"the entry block may be missing before line {directive.line}")
            gap = gap or directive.line
        if body and bool(label) != closed:
            raise Incomplete(f"a block is not whole at line {directive.line}")
        if _DEBUG.match(text):
            continue
        if not label:
            text = _instruction(text, directive.line, output)
        closed = not label and ENDS_BLOCK.match(text) is not None
        body.append((directive.line, text))
    if not closed:
        raise Incomplete("they stop before the function's end")
    return body, gap


def _instruction(written: str, number: int, output: Output) -> str:
    text = output.resolve(written)
    if text is None:
        raise Incomplete(f"they do not show the attributes of the call on line {number}")
    whole = _WHOLE.fullmatch(text) or _CASE.fullmatch(text)
    if _UNFINISHED.search(CAPTURE.sub("", text)) or not whole:
        raise Incomplete(f"line {number} leaves part of an instruction open")
    return text
