"""The sections and examples that a patch touches, and the definitions that those sections are about."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from speccheck.checks.langref.coverage import anchor_of, shipped_entries
from speccheck.checks.langref.document import Markup, Section, html_id, read_sections
from speccheck.checks.langref.examples import Example, examples_in
from speccheck.checks.langref.patch import Patched
from speccheck.ir.pair import Line
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.signature import words
from speccheck.record import record

_QUOTED = re.compile(r"`+@?([\w.]+)")
_INTRINSIC = re.compile(r"\bllvm\.[\w.]*\w")
_OPCODE = re.compile(r"\s*(?:\S+ *= *)?([a-z]\w*) ")


@record
class Touched:
    """A section, or as much of it as is to be checked."""

    document: str
    section: Section
    definitions: tuple[str, ...]
    examples: tuple[Example, ...]
    line: int
    """Of the first change."""
    prose: tuple[str, ...] = ()
    """The paragraphs that are new or changed."""
    whole: bool = True
    """Whether all of the section's text is known."""


def definitions_in(code: Iterable[str], model: Model) -> list[str]:
    """The instruction or intrinsic of each line of IR."""
    names = []
    for line in code:
        line = line.partition(";")[0]
        opcode = _OPCODE.match(line)
        names += [_defined(name, model) for name in _INTRINSIC.findall(line) or ([opcode[1]] if opcode else [])]
    return list(dict.fromkeys(filter(None, names)))


def _defined(name: str, model: Model) -> str:
    """Without an intrinsic's type suffixes."""
    name = name.rstrip(".")
    while name not in model.syntax.signatures and re.search(r"\.\w*\d\w*$", name):
        name = name.rpartition(".")[0]
    return name if name in model.syntax.signatures else ""


def _quoted(prose: Iterable[str], model: Model) -> list[str]:
    """The definitions that it names. Failing those, the ones that declare a flag which it names."""
    quoted = [word for text in prose for word in _QUOTED.findall(text)]
    named = [name for word in quoted if (name := _defined(word, model))]
    return named or [name for name, entry in model.tree.items() if set(words(entry, "flags")) & set(quoted)]


def _own_definitions(section: Section, model: Model) -> list[str]:
    if section.names:
        return [name for name in section.names if name in model.tree]
    anchors = section.anchors
    return [name for name in model.tree if html_id(anchor_of(model, name)) in anchors]


def whole_section(document: str, section: Section, model: Model) -> Touched:
    examples = tuple(example for block in section.blocks for example in examples_in(block))
    return Touched(document, section, tuple(_own_definitions(section, model)), examples, section.line)


def touched_sections(patched: Patched, markup: Markup, model: Model, *, excerpt: bool) -> Iterator[Touched]:
    sections = read_sections(patched.lines, markup, excerpt=excerpt)
    changes = [line for line in patched.lines if line[0] in patched.added]
    for number, run in groupby(patched.removed, lambda line: line[0]):
        rest, *gone = read_sections(list(run), markup, excerpt=True)
        changes += [(number + (number + 1 in patched.added), text) for _, text in rest.lines]
        yield from (replace(whole_section(patched.document, each, model), examples=(), whole=False) for each in gone)
    for section, following in zip(sections, [*sections[1:], None], strict=True):
        ours = [
            (number, text)
            for number, text in changes
            if text.strip() and section.line <= number and (not following or number < following.line)
        ]
        if not ours:
            continue
        changed = {number for number, _ in ours}
        touched = whole_section(patched.document, section, model)
        guessed = [] if section.names else _guess(section, following, [text for _, text in ours], model)
        yield replace(
            touched,
            definitions=tuple(dict.fromkeys((*touched.definitions, *guessed))),
            examples=tuple(each for each in touched.examples if _is_touched(each, patched.added)),
            line=min(changed),
            prose=tuple(_paragraphs(section.prose, patched.added)),
            whole=not excerpt or bool(section.title and following and following.title),
        )


def _guess(section: Section, following: Section | None, changed: Sequence[str], model: Model) -> list[str]:
    """For text whose heading is out of sight, or names no instruction."""
    if section.title:
        return list(dict.fromkeys([*definitions_in(_code(section, changed), model), *_quoted(changed, model)]))
    seen = [text for _, text in section.prose]
    mentioned = [*definitions_in(_code(section), model), *_quoted([*changed, *seen], model)]
    next_names = set(following.names or _own_definitions(following, model)) if following else set()
    before = [
        name
        for entry, after in pairwise(shipped_entries())
        for name in entry.names
        if next_names.intersection(after.names) and entry.group == after.group and name in model.tree
    ]
    return before or mentioned or definitions_in((text for text in changed if " = " in text), model)


def _code(section: Section, among: Sequence[str] | None = None) -> list[str]:
    return [text for block in section.blocks for _, text in block.lines if among is None or text in among]


def _is_touched(example: Example, added: frozenset[int]) -> bool:
    statements = (*example.needs, example.statement)
    return any(number in added for each in statements for number in range(each.line, each.last_line + 1))


def _paragraphs(prose: Sequence[Line], added: frozenset[int]) -> Iterator[str]:
    # Within a run of consecutive lines, a line's number less its position is constant.
    written = [line for line in prose if line[1].strip()]
    for _, run in groupby(enumerate(written), lambda each: each[1][0] - each[0]):
        lines = [line for _, line in run]
        if any(number in added for number, _ in lines):
            yield "\n".join(text.strip() for _, text in lines)
