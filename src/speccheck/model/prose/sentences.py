"""The prose of an entry: a sentence for each clause, with those of the rules that it follows."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from speccheck.model.prose.english import Speaker, listed, quoted
from speccheck.model.prose.phrases import Phrase, chosen, fitting, largest_first, phrase_of, table
from speccheck.model.prose.unfolding import (
    FALSE,
    OPERAND,
    RESULT,
    Unfolder,
    as_condition,
    cases,
    free_in,
    is_truth,
    simplified,
    size,
    substituted,
)
from speccheck.model.semantics import schema
from speccheck.model.semantics.definition import Clause, Definition
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.signature import words
from speccheck.record import record

_PARAGRAPHS = (
    ("requires", "unsupported", "applies", "opaque", "parameters"),
    (*schema.FREE, "once", "pins", "settles", "rereads", "let"),
    ("ub", "forever"),
    ("predicates", "value", "rounding", "raises"),
    ("strict", "poison", "undef", "arbitrary"),
    ("before", "after"),
    ("effects",),
    ("doubt",),
)
"""The sections of each. UB comes before the result, since where there is UB there is none."""
_SHORT, _LONG = 40, 200
"""The most parts that a `let` may have to be written out: one of the entry's own, and one of a rule or function."""


@record
class Sentence:
    path: str
    text: str
    section: str = ""
    reads: frozenset[str] = frozenset()
    """The paths of the other clauses that are written out in it."""
    names: frozenset[str] = frozenset()
    """Those that it mentions."""
    defines: str = ""
    """The name that it gives a meaning, if it is a `let`."""
    is_idle: bool = False
    """Whether its clause can do nothing here."""


def _renamed(tree: ast.expr, section: str) -> ast.expr:
    return substituted(tree, {"value": ast.Name(RESULT)} | ({"x": ast.Name(OPERAND)} if section == "before" else {}))


@cache
def _templates(section: str) -> list[Phrase]:
    written = table()["sentences"][section]
    assert isinstance(written, dict)
    phrases = (phrase_of(*each) for each in written.items())
    return largest_first(replace(each, pattern=_renamed(each.pattern, section)) for each in phrases)


class _Writer:
    def __init__(self, model: Model, name: str) -> None:
        self.model, self.name, self.kind = model, name, model.kinds[name]
        self.definition = model.definition(name) if self.kind in ("instruction", "attribute") else None
        flags = self.definition.signature.flags if self.definition else words(model.tree[name], "flags")
        self.speaker = Speaker(flags=frozenset(flags), functions=model.phrase)
        self.own = Unfolder(_lets(model, name), self._is_condition)

    def _is_condition(self, name: str, tree: ast.expr) -> bool:
        return size(tree) <= _SHORT and (self.speaker.is_statement(tree) or isinstance(tree, ast.Name | ast.Constant))

    def sentences(self) -> Iterator[Sentence]:
        for clause in self.model.expressions(self.name):
            yield self._sentence(clause, self.own)
        for rule in self.definition.rules if self.definition else ():
            given = {}
            for parameter in rule.parameters:
                source = rule.body.sources[parameter]
                tree, read = self.own.unfold(source.expression.tree)
                if isinstance(tree, ast.IfExp) and parameter not in self._names():
                    # It would be too long to repeat in each sentence.
                    text = f"Let `{parameter}` be {self.speaker.noun(tree)}."
                    yield Sentence(source.path, text, "let", read, frozenset(free_in(tree)), parameter)
                    tree = ast.Name(parameter)
                given[parameter] = tree, read | {source.path}
            unfolder = Unfolder(_lets(self.model, rule.name), lambda _, tree: size(tree) <= _LONG, given)
            for clause in self.model.expressions(rule.name):
                if clause.section not in ("let", "parameters"):
                    yield self._sentence(clause, unfolder)

    def _names(self, *, but: str = "") -> set[str]:
        """Those that its clauses mention, leaving out the section `but`."""
        clauses = (each for each in self.model.expressions(self.name) if each.section != but)
        return {name for each in clauses for name in free_in(each.expression.tree)}

    def _sentence(self, clause: Clause, unfolder: Unfolder) -> Sentence:
        section, own = clause.section, clause.path.rpartition(".")[2]
        tree = _renamed(clause.expression.tree, section)
        # A `let` that only names the value is no use to a reader.
        is_label = section == "value" and isinstance(tree, ast.Name) and tree.id not in self._names(but="value")
        tree, reads = unfolder.unfold(tree, always=is_label)
        if self.definition and self.definition.predicates:
            tree = substituted(tree, {"predicate": ast.Name("whether the predicate holds")})
        if section == "value":
            tree, reads = self._opened(tree, reads)
        operands = list(self.definition.signature.operands) if self.definition else None
        tree = simplified(_renamed(tree, ""), operands)
        tree = as_condition(tree) if section == "doubt" else tree
        unchanged = isinstance(tree, ast.Name) and (section, tree.id) in (("before", OPERAND), ("after", RESULT))
        if is_idle := unchanged or (section in (*schema.BAD, *schema.MEMORY) and is_truth(tree, FALSE)):
            text = f"`{clause.path}` never applies."
        else:
            text = self._text(clause, own, tree)
        defines = clause.path.removeprefix(f"{self.name}.let.").partition(".")[0] * (section == "let")
        names = frozenset(free_in(tree))
        return Sentence(clause.path, text[0].upper() + text[1:], section, reads, names, defines, is_idle)

    def _text(self, clause: Clause, own: str, tree: ast.expr) -> str:
        section, say = clause.section, self.speaker
        group = clause.path.removeprefix(f"{self.name}.let.").partition(".")[0]
        if section == "let" and group != own:
            return f"The case `{own}` of `{group}` is that {say.statement(tree)}."
        if section in ("let", "value") and say.is_statement(tree):
            return f"{quoted(own) if section == 'let' else RESULT} is true exactly if {say.statement(tree)}."
        if section == "value" and isinstance(tree, ast.IfExp):
            (test, first), *others, (_, last) = cases(tree)
            said = [f"If {say.statement(test)}, the result is {say.noun(first)}."]
            said += [f"Otherwise, if {say.statement(test)}, it is {say.noun(value)}." for test, value in others]
            return " ".join([*said, f"Otherwise it is {say.noun(last)}."])
        if section not in table()["sentences"]:
            return f"For the rule `{section}`, `{own}` is {say.noun(tree)}."
        found = fitting(tree, _templates(section))
        assert found
        template, slots = found
        if section in ("before", "after") and "e" in slots:
            slots["e"] = substituted(slots["e"], dict.fromkeys((OPERAND, RESULT), ast.Name("that value")))
        start, article, rest = say.filled(template, slots | {"own": ast.Name(own)}).partition(OPERAND)
        return start + article + (rest.replace(OPERAND, "that operand") if section == "before" else rest)

    def _opened(self, tree: ast.expr, reads: frozenset[str]) -> tuple[ast.expr, frozenset[str]]:
        """Where the whole value is one call of a function that has cases, they are the definition."""
        if not isinstance(tree, ast.Call) or self.model.kinds.get(name := ast.unparse(tree.func)) != "function":
            return tree, reads
        clauses, parameters = self.model.expressions(name), self.model.phrase(name)[2:]
        is_plain = len(parameters) == len(tree.args) and all(isinstance(each, ast.Name) for each in tree.args)
        if not is_plain or {each.section for each in clauses} - {"let", "value"}:
            return tree, reads
        value = next(each for each in clauses if each.section == "value")
        lets = _lets(self.model, name)
        body, read = Unfolder(lets, lambda _, tree: size(tree) <= _LONG).unfold(value.expression.tree)
        is_closed = not any(each.section == "let" and each.path.split(".")[2] in free_in(body) for each in clauses)
        if not any(isinstance(part, ast.IfExp) for part in ast.walk(body)) or not is_closed:
            return tree, reads
        return substituted(body, dict(zip(parameters, tree.args, strict=True))), reads | read | {value.path}


def _lets(model: Model, name: str) -> dict[str, Clause]:
    """Those that are one expression."""
    lets = {each.path.removeprefix(f"{name}.let."): each for each in model.expressions(name) if each.section == "let"}
    return {key: clause for key, clause in lets.items() if "." not in key}


def _names(names: Sequence[str], joiner: str = "and") -> str:
    return listed(list(map(quoted, names)), joiner)


def _strictness(definition: Definition) -> str:
    """An operand whose poison is UB gives no result at all, so it is left out."""
    operands = definition.signature.operands
    tests = [clause.expression.tree for clause in definition.body.bad if clause.section == "ub"]
    reasons = {
        ast.unparse(each)
        for test in tests
        for each in (test.values if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.Or) else [test])
    }
    strict = [name for name in definition.strict if f"poison({name})" not in reasons]
    if not strict:
        return (
            ""
            if definition.strict or {f"poison({name})" for name in operands} <= reasons
            else "A poison operand does not by itself make the result poison."
        )
    if any(operands[name].count is not None for name in strict):
        return f"If any lane of {_names(strict, 'or')} is poison, the whole result is poison."
    return f"If {_names(strict, 'or')} is poison, the result is poison."


def _operand_sentences(definition: Definition) -> Iterator[Sentence]:
    signature, said = definition.signature, {}
    if signature.result and signature.operands and definition.opaque is None:
        said["strict"] = _strictness(definition)
    for key, names, template in (
        ("pins", definition.pins, "Every use sees the same reading of {}, even if it is undef."),
        ("settles", definition.settles, "Later uses see the reading of {} that this one took."),
        ("rereads", definition.rereads, "Each lane reads {} anew."),
        ("once", definition.once, "All lanes share one {}."),
    ):
        said[key] = template.format(_names(names)) if names else ""
    if definition.opaque is not None:
        said["opaque"] = f"It is an opaque call{f', with {_names(definition.opaque)}' if definition.opaque else ''}."
    return (Sentence(f"{definition.name}.{key}", text, key) for key, text in said.items() if text)


def _settings(model: Model, name: str, described: Sequence[Sentence]) -> Iterator[Sentence]:
    """The keys of `options` and its like that are no expressions."""
    known = {each.path for each in described} | {f"{name}.{key}" for key in ("kind", "says", "langref")}
    for path, value in model.clauses(name).items():
        key = path.removeprefix(f"{name}.")
        if name == "options" and key in table()["switches"]:
            yield Sentence(path, chosen(table()["switches"][key], denied=value != "true"))
        elif path not in known:
            yield Sentence(path, f"`{key}` is {_names(value) if value and isinstance(value, list) else f'`{value}`'}.")


def describe(model: Model, name: str) -> list[Sentence]:
    """A sentence for each clause of an entry, and then for each clause of its rules, as it applies here."""
    writer = _Writer(model, name)
    said = [*(_operand_sentences(writer.definition) if writer.definition else ()), *writer.sentences()]
    return [*said, *(_settings(model, name, said) if writer.kind in ("options", "rewriting") else ())]


def paragraphs(model: Model, name: str) -> list[str]:
    """All that an entry says, as running text."""
    said = [each for each in describe(model, name) if not each.is_idle and model.kinds.get(each.section) != "rule"]
    lets = [each for each in said if each.section == "let"]
    kept = [each for each in said if each.section != "let"]
    # A `let` that was written out wherever it is used needs no sentence. A derivation's may be used elsewhere.
    for sentence in kept:
        names = sentence.names | set(words(model.tree[name], "once"))
        used = [each for each in lets if each.defines in names]
        kept += [each for each in used if each not in kept]
    kept = [each for each in said if each in kept or model.kinds[name] == "derivation"]
    placed = {section for sections in _PARAGRAPHS for section in sections}
    groups = [[each for section in sections for each in kept if each.section == section] for sections in _PARAGRAPHS]
    groups.append([each for each in kept if each.section not in placed])
    return [_run_together([each.text for each in group]) for group in groups if group]


def _run_together(texts: Sequence[str]) -> str:
    """Sentences that differ only in the flag that they open with become one."""
    flags: dict[str, list[str]] = {}
    for text in texts:
        found = re.fullmatch(r"If the (`\w+`)( flag is present, [^,]*)", text)
        flags.setdefault(found[2] if found else text, []).extend([found[1]] if found else [])
    return " ".join(f"If the {listed(names, 'or')}{rest}" if names else rest for rest, names in flags.items())


def clause_prose(model: Model, name: str) -> dict[str, str]:
    """By the paths of an entry's own clauses. What it gives a rule is told by the rule's sentences that read it."""
    said, found = describe(model, name), {}
    for each in (each for each in said if each.path.startswith(f"{name}.")):
        readers = [other.text for other in said if each.path in other.reads and not other.path.startswith(f"{name}.")]
        found[each.path] = " ".join(readers) if readers and model.kinds.get(each.section) == "rule" else each.text
    return found
