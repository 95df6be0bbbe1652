"""Find the rewrites in a file as it comes. Nothing here reads an instruction, or needs the table of syntax."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import TYPE_CHECKING

from speccheck.errors import InputError, Place, nearest
from speccheck.ir.entities import DATALAYOUT, SOURCE_FILENAME, TRIPLE
from speccheck.ir.extract import dumps
from speccheck.ir.extract.context import Entity, choose, context_of, global_name, with_attributes_comment, with_groups
from speccheck.ir.extract.directives import Checks, Run, find_checks
from speccheck.ir.extract.doubts import (
    is_local,
    with_remarks,
    with_unseen_callees,
    with_unseen_callers,
    with_unseen_users,
)
from speccheck.ir.extract.lines import Text, clean, without_comment
from speccheck.ir.extract.outline import UNNAMED, Definition, Outline, Position, outline
from speccheck.ir.extract.pairing import by_name, couple, partner_name
from speccheck.ir.extract.refusal import BINARY, CUT_OFF, INSTRUCTIONS, NO_TARGET, no_rewrite, refusal
from speccheck.ir.llvm import disassemble, is_bitcode
from speccheck.ir.pair import Found, Line, Names, Pair, Skipped, Snippet
from speccheck.ir.text import check_size, decode
from speccheck.record import record

if TYPE_CHECKING:
    from speccheck.ir.extract.checked_module import Output

__all__ = ["find_pairs", "pair_modules", "without_partial_targets"]


@record
class _File:
    name: str
    text: Text
    outline: Outline

    def snippet(
        self, definition: Definition, lines: Entity | None = None, instead: Mapping[str, Entity] | None = None
    ) -> Snippet:
        """The function, or other lines in its place."""
        found, position = self.outline, definition.position
        lines = lines or with_attributes_comment(found, definition.lines, position, global_name(definition.name))
        context = context_of(found, lines, position, definition.name, instead)
        return Snippet(self.name, definition.name, lines, context, self._shows_header(position))

    def _shows_header(self, position: Position) -> bool:
        found = self.outline
        if position.section in found.dumps:
            return bool(found.module_ids.get(position.module))
        if self.text.old_lines is None:
            return True
        # The first hunk must reach a function, since the header ends only there.
        first = next(each.position for each in found.definitions if each.position.module == position.module)
        return first.section in found.first_hunks

    def fault(self, definition: Definition) -> tuple[str, Place] | None:
        message = f"@{definition.name} is cut off: its `define`, its closing brace or some of its lines are missing"
        return None if definition.whole else (message, Place(self.name, definition.position.line))

    def pair(self, name: str, source: Definition, target: Definition) -> Pair:
        found, foreign = self.outline, self._foreign_header(source, target)
        before, after = (self.snippet(each, instead=foreign) for each in (source, target))
        pair = Pair(name, before, after, self.fault(source) or self.fault(target))
        if not after.header_shown:
            pair = with_unseen_callees(pair)
        if foreign:
            pair = replace(pair, source=replace(before, header_shown=False), target=replace(after, header_shown=False))
        above, below = found.remarks.get(found.previous.get(source), ()), found.remarks.get(target, ())
        # A condition below the target is the next function's, if there is one.
        near = [*above, *found.remarks.get(source, ()), *(below if target is found.definitions[-1] else ())]
        return with_remarks(pair, near, below, has_arrow=target.after_arrow)

    def _foreign_header(self, source: Definition, target: Definition) -> dict[str, Entity]:
        """The `target` lines, made empty, that stand in another fence with functions: they may be of those alone."""
        found, own = self.outline, (source.position.section, target.position.section)
        if self.text.old_lines is not None or found.banners:
            return {}
        chosen = {name: choose(found, name, source.position) for name in (DATALAYOUT, TRIPLE)}
        return {
            name: ()
            for name, (place, lines) in chosen.items()
            if lines and place.section not in own and any(x.position[:2] == place[:2] for x in found.definitions)
        }

    def origin(self, definition: Definition) -> str:
        """What tells its module from another translation unit, if anything does."""
        if lines := choose(self.outline, SOURCE_FILENAME, definition.position)[1]:
            return lines[0][1].strip()
        identifier = self.outline.module_ids.get(definition.position.module, "")
        return identifier if is_local(definition.lines[0][1]) else ""

    def skip(self, definition: Definition, reason: str) -> Skipped:
        return Skipped(self.name, definition.name, definition.position.line, reason if definition.whole else CUT_OFF)

    def refusal(self, skipped: Sequence[Skipped]) -> InputError:
        return refusal(self.name, self.text, self.outline, skipped)


@dataclass(slots=True)
class _Findings:
    pairs: list[Pair] = field(default_factory=list)
    unpaired: list[Snippet] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    handwritten: set[Snippet] = field(default_factory=set)

    def finish(self) -> Found:
        """In the file's order, with a number after each name that comes again."""
        pairs = sorted(map(with_unseen_users, self.pairs), key=lambda pair: pair.source.lines[0][0])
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
    for part in [_File(file, text, outline(text.lines)) for text in parts] or [source]:
        _add_functions(part, found)
    _add_chains(source, found)
    if not found.pairs and not (lone_functions and any(each.whole for each in source.outline.definitions)):
        raise source.refusal(found.skipped)
    return found.finish()


def _add_functions(source: _File, found: _Findings) -> None:
    definitions = source.outline.definitions
    reasons: dict[Definition, str] = {}
    paired = _add_dumps(source, found)
    for first, later in couple([each for each in definitions if each not in paired]):
        if first.name == later.name and not later.after_arrow:
            if len({source.origin(first), source.origin(later)} - {""}) == 2:
                reason = "another source file has its own function of that name: to compare them, put `=>` between"
                reasons |= dict.fromkeys((first, later), reason)
                continue
            if source.text.old_lines is not None and not (first.whole and later.whole):
                # One function, of which two hunks each show a part.
                continue
        found.pairs.append(with_unseen_callers(source.pair(first.name, first, later)))
        paired |= {first, later}
    for first, later in pairwise(definitions) if source.text.old_lines is None else ():
        if later.name == UNNAMED and first not in paired and (partner := partner_name(first.name)):
            # What is left of its partner has lost the line with its name.
            found.pairs.append(source.pair(first.name, first, replace(later, name=partner, whole=False)))
            paired |= {first, later}
    checks = find_checks(source.text.lines, definitions)
    outputs: dict[Run, Output] = {}
    old = _old_side(source)
    for definition in definitions:
        if definition.whole and definition in checks.of_function:
            _add_checked(source, definition, checks, outputs, found)
        elif definition in paired:
            continue
        elif (
            definition.whole and (before := old.get(definition.name)) and _code(before.lines) != _code(definition.lines)
        ):
            pair = with_unseen_callers(Pair(definition.name, before, source.snippet(definition)))
            found.pairs.append(pair if pair.target.header_shown else with_unseen_callees(pair))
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


def _add_dumps(source: _File, found: _Findings) -> set[Definition]:
    """Pair each pass's output with its input, where they differ. Gives the functions that this accounts for."""
    sections, taken = source.outline.banners, set[Definition]()

    def code(definition: Definition) -> list[str]:
        snippet = source.snippet(definition)
        nodes = [line for line in snippet.context if line[1].lstrip().startswith("!")] if whole_modules else []
        return with_groups(source.outline, " ".join(_code([*snippet.lines, *nodes])), definition.position).split()

    whole_modules = not any(each.position.section in source.outline.dumps for each in source.outline.definitions)
    for name, copies in by_name(source.outline.definitions).items() if sections else ():
        if any(each.position.section in sections for each in copies):
            steps = list(dumps.steps(source.outline, copies))
            steps = [step for step in steps if len({source.origin(each) for each in step[:2]} - {""}) < 2]
            for step in [step for step in steps if code(step.before) != code(step.after)] or steps[:1]:
                pair = source.pair(f"{name}:{step.pass_name}" if step.pass_name else name, step.before, step.after)
                found.pairs.append(pair if step.sees_one_function else with_unseen_callers(pair))
            taken.update(each for step in steps for each in step[:2])
    return taken


def pair_modules(file: str, data: bytes, other_file: str, other_data: bytes, names: Names | None = None) -> Found:
    """Each function of the first module, with that of the same name in the second as its target.

    With `names`, only those two functions. A `@src` that the second module lacks goes with its `@tgt`.
    """
    before = _open(file, data)
    after = before if (file, data) == (other_file, other_data) else _open(other_file, other_data)
    found = _Findings()
    sources, targets = by_name(before.outline.definitions), by_name(after.outline.definitions)
    for side, named, name in zip((before, after), (sources, targets), names or (None, None), strict=True):
        if not side.outline.definitions:
            raise side.refusal(())
        if name is not None and name not in named:
            raise InputError(f"there is no function @{name}{nearest(name, named)}", Place(side.name))
    paired: set[Definition] = set()
    partners = {name: name if name in targets else partner_name(name) for name in sources}
    for name, partner in [names] if names else partners.items():
        is_spoken_for = not names and partner != name and partner in sources
        for source, target in zip(sources[name], () if is_spoken_for else targets.get(partner or "", ()), strict=False):
            fault = before.fault(source) or after.fault(target)
            found.pairs.append(with_unseen_callers(Pair(name, before.snippet(source), after.snippet(target), fault)))
            paired.update((source, target))
    for side, other in () if names else ((before, after), (after, before)):
        reason = f"{other.name} has no function of that name"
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
            raise InputError(BINARY, Place(file)) from None
    if not text.strip():
        raise InputError("the file is empty", Place(file))
    cleaned = clean(text)
    return _File(file, cleaned, outline(cleaned.lines))


def _old_side(source: _File) -> dict[str, Snippet]:
    """The functions as they were before a diff, where the name says which is meant."""
    if source.text.old_lines is None:
        return {}
    old = _File(source.name, source.text, outline(source.text.old_lines))
    named = by_name(old.outline.definitions)
    return {name: old.snippet(group[0]) for name, group in named.items() if len(group) == 1 and group[0].whole}


def _code(lines: Sequence[Line]) -> list[str]:
    return [word for _, text in lines for word in without_comment(text).split()]


def _add_checked(
    source: _File, definition: Definition, checks: Checks, outputs: dict[Run, Output], found: _Findings
) -> None:
    # Imported late, as `chains` is: compiling their patterns takes longer than finding the pairs of a plain file.
    from speccheck.ir.extract.filecheck import expected_targets

    is_diff = source.text.old_lines is not None
    targets = list(expected_targets(definition, checks, source.outline, outputs, excerpt=is_diff))
    for target in targets:
        name = definition.name if len(targets) == 1 else f"{definition.name}:{target.prefix}"
        if target.problem:
            found.skipped.append(Skipped(source.name, name, definition.position.line, NO_TARGET + target.problem))
            continue
        before = source.snippet(definition, instead=target.options)
        after = source.snippet(definition, target.lines, {**target.options, **target.entities})
        if not target.header_shown:
            before, after = replace(before, header_shown=False), replace(after, header_shown=False)
        pair = with_unseen_callers(Pair(name, before, after, None, target.proof_doubt, target.refutation_doubt))
        found.pairs.append(with_unseen_callees(pair) if is_diff else pair)
        found.handwritten.update([after] if target.may_be_partial else ())


def without_partial_targets(found: Found, fault: Callable[[Pair], str | None], *, lone_functions: bool) -> Found:
    """Skip the handwritten targets in which the reader finds a `fault`: only it can tell where an instruction ends."""
    faults = {pair.name: problem for pair in found.pairs if pair.name in found.handwritten and (problem := fault(pair))}
    skipped = [
        Skipped(pair.source.file, pair.name, pair.source.lines[0][0], NO_TARGET + faults[pair.name])
        for pair in found.pairs
        if pair.name in faults
    ]
    pairs = tuple(pair for pair in found.pairs if pair.name not in faults)
    if not pairs and not lone_functions:
        raise no_rewrite(skipped)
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
            found.skipped.append(Skipped(source.name, INSTRUCTIONS, joined.steps[0][0][0], reason))
        return
    texts = dict(outside)
    for chain in chains:
        line = chain.steps[0][0][0]
        if len(chain.steps) == 1:
            found.skipped.append(Skipped(source.name, INSTRUCTIONS, line, "they are outside any function"))
        precondition = tuple(chain.precondition) if chain.is_generic and not chain.fault else None
        if chain.is_generic:
            chain.refuse(line, "this rewrite is in Alive's language, which only `speccheck verify` reads")
        fault = chain.fault and (chain.fault[1], Place(source.name, chain.fault[0], text=texts.get(chain.fault[0])))
        for steps in pairwise(chain.steps):
            name = chain.name or f"step{len(found.pairs) + 1}"
            before, after = (
                Snippet(source.name, name, tuple(step), context_of(source.outline, step, Position(0, 0, line)))
                for step in steps
            )
            found.pairs.append(Pair(name, before, after, fault, precondition=precondition))
