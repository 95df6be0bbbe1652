"""Compare the flags in a section's syntax lines with those that its definition declares."""

from __future__ import annotations

import re
from collections.abc import Iterator

from speccheck.checks.langref.document import Section
from speccheck.checks.langref.examples import Statement, examples_in
from speccheck.checks.langref.stated import SCALAR_TYPE
from speccheck.ir import vocabulary
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.signature import words
from speccheck.record import record


@record
class FlagDifference:
    definition: str
    line: int
    unlisted: tuple[str, ...]
    """Declared, but in no syntax line."""
    undeclared: tuple[str, ...]
    """In a syntax line, but not declared."""


def syntax_lines(section: Section, model: Model) -> Iterator[tuple[str, Statement]]:
    """With the definition that each is for. An excerpt may lack the heading, so the line itself has to say."""
    for block in section.blocks:
        for example in examples_in(block):
            statement = example.statement
            first = re.match(r"(?:\[[^][]*\] *)*(\w+)", statement.code)
            is_ours = first and (first[1] in section.names or not section.title)
            if first and is_ours and statement.is_template and model.kinds.get(first[1]) == "instruction":
                yield first[1], statement


def _written(name: str, statement: Statement, model: Model) -> list[str]:
    """The flags between the opcode and the first operand. A rule's name in brackets stands for all of its flags."""
    flags: list[str] = []
    after = re.split(rf"(?<![\w|]){re.escape(name)}\b(?! *[]|])", statement.code, maxsplit=1)[-1]
    for bracketed, word in re.findall(r"\[([^][]*)\]|([^][\s*]+)", after):
        rules = [rule for rule in model.named("rule") if re.sub(r"\W", "_", bracketed).startswith(rule)]
        if rules:
            flags += words(model.tree[rules[0]], "flags")
        elif re.fullmatch(rf"<.*|\w*ty\d?|{SCALAR_TYPE}", word):
            break
        # A call's other brackets are conventions and attributes.
        elif word or model.syntax.signatures[name].form != "call":
            flags += re.findall(r"\w+", re.sub(r"\(.*\)", "", word or bracketed))
    return [flag for flag in flags if flag not in vocabulary.REAL["modifiers"]]


def flag_differences(section: Section, model: Model, *, whole: bool = True) -> list[FlagDifference]:
    """Unless the section is `whole`, a flag that is not seen may yet be listed."""
    written: dict[str, dict[str, int]] = {}
    first: dict[str, int] = {}
    for name, statement in syntax_lines(section, model):
        first.setdefault(name, statement.line)
        written[name] = dict.fromkeys(_written(name, statement, model), statement.line) | written.get(name, {})
    differences = []
    for name, flags in written.items():
        signature = model.syntax.signatures[name]
        unlisted = tuple(flag for flag in signature.flags if flag not in flags and whole)
        undeclared = tuple(flag for flag in flags if flag not in (*signature.flags, *signature.shorthands))
        if unlisted or undeclared:
            line = min((flags[flag] for flag in undeclared), default=first[name])
            differences.append(FlagDifference(name, line, unlisted, undeclared))
    return differences
