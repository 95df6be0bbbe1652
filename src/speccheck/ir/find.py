"""Find the rewrites in a file as it comes. Nothing here reads an instruction, or needs the table of syntax."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from speccheck.errors import InputError, Place
from speccheck.ir.entities import DATALAYOUT, entity_name
from speccheck.ir.extract.context import context_of
from speccheck.ir.extract.directives import Checks, find_checks
from speccheck.ir.extract.lines import Text, clean
from speccheck.ir.extract.outline import DUMP, UNNAMED, Definition, Outline, Position, outline
from speccheck.ir.extract.pairing import by_name, couple, partner_name
from speccheck.ir.llvm import disassemble, is_bitcode
from speccheck.ir.pair import Found, Line, NoCode, Pair, Skipped, Snippet
from speccheck.ir.text import check_size, decode
from speccheck.record import record

__all__ = ["find_pairs", "pair_modules", "without_partial_targets"]

_CUT_OFF = "it is cut off"
_OUTSIDE = "they are outside any function"
_NO_TARGET = "its CHECK lines give no whole target: "
_INSTRUCTIONS = "(instructions)"
_BINARY = "the file is neither text nor bitcode: it has NUL or other control bytes, or an unknown encoding"
_DEFINE_INSIDE = r"^[^;@]*define\s[^@;]{1,200}@[^(]{1,200}\(.*\{"
_ASCII_WORD = re.compile(r"[!-~]{2}")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")


@record
class _File:
    name: str
    text: Text
    outline: Outline

    def snippet(self, definition: Definition, lines: tuple[Line, ...] | None = None) -> Snippet:
        """The function, or other lines in its place."""
        lines = lines or definition.lines
        context = context_of(self.outline, lines, definition.position, definition.name)
        return Snippet(self.name, definition.name, lines, context)

    def skip(self, definition: Definition, reason: str) -> Skipped:
        return Skipped(self.name, definition.name, definition.position.line, reason if definition.whole else _CUT_OFF)


@dataclass(slots=True)
class _Findings:
    pairs: list[Pair] = field(default_factory=list)
    unpaired: list[Snippet] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    handwritten: set[Snippet] = field(default_factory=set)

    def finish(self) -> Found:
        """In the file's order, with a number after each name that comes again."""
        pairs = sorted(self.pairs, key=lambda pair: pair.source.lines[0][0])
        names = {pair.name for pair in pairs}
        seen: Counter[str] = Counter()
        for index, pair in enumerate(pairs):
            seen[pair.name] += 1
            if seen[pair.name] > 1:
                while (name := f"{pair.name}#{seen[pair.name]}") in names:
                    seen[pair.name] += 1
                pairs[index] = replace(pair, name=name)
        skipped = sorted(self.skipped, key=lambda each: (each.file, each.line))
        handwritten = frozenset(pair.name for pair in pairs if self.handwritten and pair.target in self.handwritten)
        return Found(tuple(pairs), tuple(self.unpaired), tuple(skipped), handwritten)


def find_pairs(file: str, data: bytes, *, lone_functions: bool = False) -> Found:
    """A file with no pair is an `InputError`, unless it has a function and `lone_functions` allows that."""
    source = _open(file, data)
    found = _Findings()
    # Two tests of one patch may each have an @f, and RUN lines of their own.
    parts = source.text.parts() if source.text.files else ()
    for part in [_File(file, text, outline(text.lines, text.quoting)) for text in parts] or [source]:
        _add_functions(part, found)
    _add_chains(source, found)
    if not found.pairs and not (lone_functions and any(each.whole for each in source.outline.definitions)):
        raise _refusal(source, found.skipped)
    return found.finish()


def _add_functions(source: _File, found: _Findings) -> None:
    definitions = source.outline.definitions
    reasons: dict[Definition, str] = {}
    paired: set[Definition] = set()
    snippets: dict[Definition, Snippet] = {}
    for both in couple(definitions):
        if all(definition.whole for definition in both):
            snippets |= {definition: source.snippet(definition) for definition in both if definition not in snippets}
            pair = Pair(both[0].name, snippets[both[0]], snippets[both[1]])
            if both[1].position.section in source.outline.dumps and (reason := _hidden_by_dump(pair)):
                found.skipped.append(source.skip(both[1], reason))
            else:
                found.pairs.append(pair)
            paired.update(both)
        else:
            reasons |= {ours: f"its partner @{theirs.name} is cut off" for ours, theirs in (both, both[::-1])}
    checks = find_checks(source.text.lines, definitions)
    old = _old_side(source)
    for definition in definitions:
        if definition.whole and definition in checks.of_function:
            _add_checked(source, definition, checks, found)
        elif definition in paired:
            continue
        elif (
            definition.whole and (before := old.get(definition.name)) and _code(before.lines) != _code(definition.lines)
        ):
            found.pairs.append(Pair(definition.name, before, source.snippet(definition)))
        else:
            partner = partner_name(definition.name)
            reason = f"it has no @{partner}" if partner else "it has neither a partner nor CHECK lines"
            found.skipped.append(source.skip(definition, reasons.get(definition, reason)))
            found.unpaired += [source.snippet(definition)] if definition.whole else []
    kept = {definition.name for definition in definitions}
    found.skipped += [
        Skipped(source.name, name, snippet.lines[0][0], "the diff removes it")
        for name, snippet in old.items()
        if name not in kept
    ]


def _hidden_by_dump(pair: Pair) -> str | None:
    from speccheck.ir.extract.dumps import hidden_callee

    callee = hidden_callee(pair.source, pair.target)
    return callee and f"the dump does not show the attributes of {callee}: add -print-module-scope"


def pair_modules(file: str, data: bytes, other_file: str, other_data: bytes) -> Found:
    """Each function of the first module, with that of the same name in the second as its target."""
    before, after = _open(file, data), _open(other_file, other_data)
    found = _Findings()
    for side in (before, after):
        if not side.outline.definitions:
            raise _refusal(side, ())
    sources, targets = by_name(before.outline.definitions), by_name(after.outline.definitions)
    paired: set[Definition] = set()
    for name, group in sources.items():
        for source, target in zip(group, targets.get(name, ()), strict=False):
            if source.whole and target.whole:
                found.pairs.append(Pair(name, before.snippet(source), after.snippet(target)))
                paired.update((source, target))
    for side, other in ((before, after), (after, before)):
        reason = f"{other.name} has no whole function of that name"
        found.skipped += [side.skip(each, reason) for each in side.outline.definitions if each not in paired]
    if not found.pairs:
        raise InputError(f"no function here has one of the same name in {other_file}", Place(file))
    return found.finish()


def _open(file: str, data: bytes) -> _File:
    check_size(file, data)
    if is_bitcode(data):
        try:
            text = disassemble(data)
        except InputError as error:
            raise InputError(error.message, Place(file)) from None
    else:
        try:
            text = decode(file, data)
        except InputError:
            raise InputError(_BINARY, Place(file)) from None
    if not text.strip():
        raise InputError("the file is empty", Place(file))
    cleaned = clean(text)
    return _File(file, cleaned, outline(cleaned.lines, cleaned.quoting))


def _old_side(source: _File) -> dict[str, Snippet]:
    """The functions as they were before a diff, where the name says which is meant."""
    if source.text.old_lines is None:
        return {}
    old = _File(source.name, source.text, outline(source.text.old_lines, source.text.quoting))
    named = by_name(old.outline.definitions)
    return {name: old.snippet(group[0]) for name, group in named.items() if len(group) == 1 and group[0].whole}


def _code(lines: Sequence[Line]) -> list[str]:
    return [word for _, text in lines for word in text.partition(";")[0].split()]


def _add_checked(source: _File, definition: Definition, checks: Checks, found: _Findings) -> None:
    # Imported late, as `chains` is: compiling their patterns takes longer than finding the pairs of a plain file.
    from speccheck.ir.extract.filecheck import expected_targets

    excerpt = source.text.old_lines is not None
    targets = list(expected_targets(definition, checks, source.outline.entities, excerpt=excerpt))
    for target in targets:
        name = definition.name if len(targets) == 1 else f"{definition.name}:{target.prefix}"
        if target.problem:
            found.skipped.append(Skipped(source.name, name, definition.position.line, _NO_TARGET + target.problem))
            continue
        sides = [source.snippet(definition), source.snippet(definition, target.lines)]
        has_layout = any(entity_name(text) == DATALAYOUT for _, text in sides[0].context)
        if layout := target.layout or (None if has_layout else checks.triple_layout):
            sides = [replace(side, context=(*side.context, layout)) for side in sides]
        found.pairs.append(Pair(name, sides[0], sides[1]))
        found.handwritten.update(sides[1:] if target.handwritten else ())


def without_partial_targets(found: Found, fault: Callable[[Pair], str | None], *, lone_functions: bool) -> Found:
    """Skip the handwritten targets in which the reader finds a `fault`: only it can tell where an instruction ends."""
    faults = {pair.name: problem for pair in found.pairs if pair.name in found.handwritten and (problem := fault(pair))}
    skipped = [
        Skipped(pair.source.file, pair.name, pair.source.lines[0][0], _NO_TARGET + faults[pair.name])
        for pair in found.pairs
        if pair.name in faults
    ]
    pairs = tuple(pair for pair in found.pairs if pair.name not in faults)
    if not pairs and not lone_functions:
        raise _no_rewrite(skipped)
    return Found(pairs, found.unpaired, tuple(sorted([*found.skipped, *skipped], key=lambda each: each.line)))


def _add_chains(source: _File, found: _Findings) -> None:
    outside = source.outline.outside
    has_functions = any(definition.header for definition in source.outline.definitions)
    if has_functions and not any(">" in text for _, text in outside):
        return
    from speccheck.ir.extract.chains import find_chains

    chains = find_chains(outside)
    if has_functions:
        # An interpreter's trace has an arrow on every line, so one warning stands for all.
        if joined := next((chain for chain in chains if len(chain.steps) > 1), None):
            reason = "bare instructions are read only in a file with no `define`"
            found.skipped.append(Skipped(source.name, _INSTRUCTIONS, joined.steps[0][0][0], reason))
        return
    for chain in chains:
        line = chain.steps[0][0][0]
        if problem := (_OUTSIDE if len(chain.steps) == 1 else chain.problem):
            found.skipped.append(Skipped(source.name, _INSTRUCTIONS, line, problem))
        else:
            for before, after in zip(chain.steps, chain.steps[1:], strict=False):
                name = f"step{len(found.pairs) + 1}"
                contexts = (context_of(source.outline, step, Position(0, 0, line)) for step in (before, after))
                sides = (Snippet(source.name, name, tuple(step), next(contexts)) for step in (before, after))
                found.pairs.append(Pair(name, next(sides), next(sides)))


def _no_rewrite(named: Sequence[Skipped]) -> InputError:
    first = next((each for each in named if each.reason == _CUT_OFF), named[0])
    cause = f"@{first.name}{first.reason[2:]}" if first.reason[:3] == "it " else f"@{first.name}: {first.reason}"
    others = f" (and {len(named) - 1} more functions are in no pair)" if len(named) > 2 else ""
    # That a function is alone is the fault of no line.
    line = first.line if first.reason.startswith((_CUT_OFF, _NO_TARGET)) else None
    return InputError(f"there is no rewrite to check: {cause}{others}", Place(first.file, line))


def _refusal(source: _File, skipped: Sequence[Skipped]) -> InputError:
    named = [each for each in skipped if each.name not in (_INSTRUCTIONS, UNNAMED)]
    for definition in source.outline.definitions:
        if definition.name == UNNAMED and definition.header:
            number, text = definition.header[0]
            message = "there is no rewrite to check: this `define` lacks `@name(...)`"
            return InputError(message, Place(source.name, number, text=text))
    line = None
    texts = [text for _, text in source.text.lines]
    if source.text.old_lines is not None and any(DUMP in text for text in texts):
        message = "a dump in the form of a diff leaves out each `define`: use -print-changed without =diff"
    elif named:
        return _no_rewrite(named)
    elif any(each.name == UNNAMED for each in skipped):
        message = "there is no rewrite to check: the only function here is cut off, or has no name"
    elif unread := [each for each in skipped if each.reason != _OUTSIDE]:
        message, line = f"this rewrite cannot be read: {unread[0].reason}", unread[0].line
    elif skipped:
        message = "these instructions are outside any function: write @src and @tgt, or join two sides with `=>`"
    elif any(map(_CONTROL.search, texts)) or not any(map(_ASCII_WORD.search, texts)):
        message = _BINARY
    elif line := next((number for number, text in source.text.lines if re.search(_DEFINE_INSIDE, text)), None):
        message = "this line has a `define`, but other text stands before it: start a line with each function"
    elif any("://" in text for text in texts):
        return NoCode("the file holds a link, and no IR to read: paste the functions themselves", Place(source.name))
    else:
        return NoCode("the file holds no function, and no instructions joined by `=>`", Place(source.name))
    return InputError(message, Place(source.name, line))
