"""The examples in a code block: each instruction, what its comment states, and the earlier lines that it needs."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from speccheck.checks.langref.document import CodeBlock
from speccheck.checks.langref.stated import SCALAR_TYPE, Stated, read_stated
from speccheck.record import record

LOCAL = re.compile(r"%[-\w.$]+")
_ASSIGNMENT = re.compile(rf"({LOCAL.pattern}|<result\w*>) *= *(?! |type\b)(.*)")
_BARE_CALL = re.compile(r"(?!declare\b)(?:([^@(]*?) +)?(llvm\.[\w.]+ *\(.*)")
_CALL = re.compile(r"(?!declare\b)[^@]*@llvm\.[\w.]+ *\(.*")
_PLACEHOLDER = re.compile(r"<[A-Za-z][\w.]*>|\.\.\.")
_CONTROL_FLOW = re.compile(r"\blabel\b|, *%[-\w.$]+ *\]")
_POINTER = re.compile(r"\bptr\b[^,]* [%@]")
_MOST_LINES = 16


@record
class Statement:
    line: int
    last_line: int
    name: str
    """With its sigil, or nothing."""
    code: str
    """What follows the `=`."""
    comment: str = ""

    @property
    def text(self) -> str:
        return f"{self.name} = {self.code}" if self.name else self.code

    @property
    def is_template(self) -> bool:
        """As the lines under Syntax are."""
        return bool(_PLACEHOLDER.search(self.code))

    @property
    def is_runnable(self) -> bool:
        """Pseudo-code has placeholders or no types, and control flow means nothing without its function."""
        return not self.is_template and bool(re.search(SCALAR_TYPE, self.code)) and not _CONTROL_FLOW.search(self.code)


@record
class Example:
    statement: Statement
    stated: Stated | None
    """Nothing, if there is nothing to check."""
    needs: tuple[Statement, ...] = ()
    """The earlier statements whose values it uses, at any depth, in order."""
    inputs_are_free: bool = True
    """False where lines that are unseen, or not run, may say more of a name that no statement defines."""


def _is_open(code: str) -> bool:
    return code.endswith((",", "=", " to")) or sum(map(code.count, "([<")) > sum(map(code.count, ")]>"))


def _joined(block: CodeBlock) -> list[Statement]:
    """With continuation lines joined, and names not yet split off."""
    joined: list[Statement] = []
    for number, text in block.lines:
        code, _, comment = (" ".join(part.split()) for part in text.partition(";"))
        last = joined[-1] if joined and joined[-1].last_line == number - 1 else None
        if last and number - last.line < _MOST_LINES:
            continues = code and _is_open(last.code) and not _ASSIGNMENT.match(code)
            # A comment below a line is about that line only if it reads as the rest of a sentence.
            if continues or (not code and not last.comment and re.match(r"==?>|yields\b", comment)):
                joined[-1] = Statement(last.line, number, "", f"{last.code} {code}".strip(), comment or last.comment)
                continue
        if code:
            joined.append(Statement(number, number, "", code, comment))
    return joined


def _as_instruction(raw: Statement) -> Statement | None:
    if assigned := _ASSIGNMENT.fullmatch(raw.code):
        return replace(raw, name="%result" if assigned[1][0] == "<" else assigned[1], code=assigned[2])
    if bare := _BARE_CALL.fullmatch(raw.code):
        return replace(raw, code=f"call {bare[1] or '<type>'} @{bare[2]}")
    return raw if _CALL.fullmatch(raw.code) else None


def _needs(statement: Statement, operands: Mapping[Statement, Sequence[Statement]]) -> tuple[Statement, ...]:
    found: set[Statement] = set()
    waiting = [statement]
    while waiting:
        new = set(operands[waiting.pop()]) - found
        found |= new
        waiting += new
    return tuple(sorted(found, key=lambda each: each.line))


def _with_effects(
    statement: Statement,
    needs: tuple[Statement, ...],
    effects: Sequence[Statement],
    operands: Mapping[Statement, Sequence[Statement]],
) -> tuple[Statement, ...]:
    """What is read through a pointer also needs the earlier lines that may have written there."""
    if not any(_POINTER.search(each.code) for each in (*needs, statement)):
        return needs
    found = {*needs, *effects, *(each for effect in effects for each in _needs(effect, operands))}
    return tuple(sorted(found, key=lambda each: each.line))


def _has_inputs(statements: Sequence[Statement]) -> bool:
    names = {each.name for each in statements[:-1]}
    return any(name not in names for each in statements for name in LOCAL.findall(each.code))


def examples_in(block: CodeBlock) -> Iterator[Example]:
    """One for each instruction that has a value or calls an intrinsic."""
    defined: dict[str, Statement] = {}
    operands: dict[Statement, list[Statement]] = {}
    effects: list[Statement] = []
    inputs_are_free = not block.headless
    for raw in _joined(block):
        statement = _as_instruction(raw)
        if statement:
            operands[statement] = [defined[name] for name in LOCAL.findall(statement.code) if name in defined]
            stated = read_stated(statement.comment, statement.name) if statement.is_runnable else None
            needs = _needs(statement, operands) if stated else ()
            needs = _with_effects(statement, needs, effects, operands) if stated else ()
            # Which of several results comes about is then up to the inputs, and the comment does not say how.
            if stated and (stated.is_partial or len(stated.results) > 1) and _has_inputs((*needs, statement)):
                stated, needs = None, ()
            yield Example(statement, stated, needs, inputs_are_free)
        if statement and statement.name:
            defined[statement.name] = statement
        elif not raw.code.startswith("declare"):
            if _POINTER.search(raw.code) and not raw.code.startswith("define"):
                effects.append(statement or raw)
                operands[effects[-1]] = [defined[name] for name in LOCAL.findall(raw.code) if name in defined]
            inputs_are_free = False
            if raw.code.startswith("define"):
                defined, effects = {}, []
