"""English for an expression, from the same tree that the solver and the interpreter read.

Names and literals stand between backticks; nothing else is markup.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from speccheck.model.language.builtins import BUILTINS
from speccheck.model.prose.phrases import SLOT, TRUTHS, Functions, Phrase, Slots, fitting, function_phrase, phrases_for
from speccheck.record import record

_DENIED: dict[type, ast.cmpop] = {ast.NotEq: ast.Eq(), ast.NotIn: ast.In()}
_ARITHMETIC = ("signed", "unsigned", "width", "lanes")
"""A formula may call these and still be clearer as it is written than in words."""


@record
class _Words:
    text: str
    slots: int = 0
    """How many parts it has of its own. With two or more, a reader may not see where it ends."""
    depth: int = 0
    """Of `and` and `or`."""

    @property
    def has_comma(self) -> bool:
        """Other than in brackets, or in a list of names."""
        return "," in re.sub(r"`[^`]*`(, (?=`))?|\([^()]*\)", "", self.text)


def quoted(name: str) -> str:
    return name if " " in name else f"`{name}`"


def listed(items: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if items[1:] else items[0]


@dataclass(frozen=True, slots=True)
class Speaker:
    name: Callable[[str], str] = quoted
    flags: frozenset[str] = frozenset()
    functions: Functions = lambda _: ()

    def noun(self, node: ast.expr) -> str:
        return self._noun(node).text

    def statement(self, node: ast.expr) -> str:
        return self._statement(node, denied=False).text

    def is_statement(self, node: ast.expr) -> bool:
        """Whether its shape shows that it is true or false."""
        match node:
            case ast.BoolOp() | ast.Compare() | ast.UnaryOp(ast.Not()):
                return True
            case ast.IfExp(_, then, otherwise):
                return self.is_statement(then) or self.is_statement(otherwise)
            case ast.Name(word):
                return word in self.flags
        found = self._phrase(node)
        return bool(found and found[0].is_statement)

    def filled(self, phrase: Phrase, slots: Slots, *, denied: bool = False) -> str:
        template = phrase.text(denied=denied)
        is_whole = phrase.is_statement or template.endswith(".")
        crowded = not is_whole and len(SLOT.findall(template)) > 1

        def fill(slot: re.Match[str]) -> str:
            if (node := slots.get(slot[1])) is None:
                return slot[0]
            words, rest = self._slot(node, slot[2] or ""), template[slot.end() :]
            if words.has_comma and (slot[2] == "if" or isinstance(node, ast.List) or rest == "."):
                return words.text
            # The first part of "X, rounded" ends at the comma.
            is_open = words.slots > 1 and not is_whole and (crowded or not words.text.startswith("the "))
            is_open = is_open and not (slot.start() == 0 and rest.startswith(","))
            return f"({words.text})" if is_open or words.has_comma else words.text

        return SLOT.sub(fill, template)

    def _slot(self, node: ast.expr, how: str) -> _Words:
        match how, node:
            case "if", _:
                return self._statement(node, denied=False)
            case "or" | "one of", ast.List([_, *_] as items):
                return _Words(listed([self._closed(item) for item in items], "or"))
            case "one of", _:
                return _Words(f"one of {self._closed(node)}")
            case _, ast.Name("true" | "false" as truth) if "|" in how:
                return _Words(how.split("|")[truth == "false"])
            case _ if "|" in how:
                yes, _, no = how.partition("|")
                return _Words(f"{yes} (or {no} unless {self.statement(node)})")
        return self._noun(node)

    def _closed(self, node: ast.expr) -> str:
        words = self._noun(node)
        return f"({words.text})" if words.slots > 1 or words.has_comma else words.text

    def _phrase(self, node: ast.expr) -> tuple[Phrase, Slots] | None:
        found = fitting(node, phrases_for(node))
        if (
            not found
            and isinstance(node, ast.Call)
            and (own := function_phrase(ast.unparse(node.func), self.functions))
        ):
            return fitting(node, [own])
        return found

    def _noun(self, node: ast.expr) -> _Words:
        match node:
            case ast.Name(word) if word not in self.flags:
                return _Words(word if word in TRUTHS else self.name(word))
            case ast.Constant(value):
                return _Words(
                    f"`{value}`" if value and isinstance(value, str) else "empty" if value == "" else str(value)
                )
            case ast.UnaryOp(ast.USub(), ast.Constant(value)):
                return _Words(f"-{value!s}")
            case ast.IfExp(test, then, otherwise):
                return _Words(f"{self.noun(then)} if {self.statement(test)}, and otherwise {self.noun(otherwise)}", 3)
            case _ if self.is_statement(node):
                return _Words(f"whether {self.statement(node)}", 2)
            case ast.BinOp() | ast.Subscript() if _is_formula(node):
                return _Words(f"`{ast.unparse(self._renamed(node))}`")
            case ast.BinOp(left, ast.Add(), right) if _is_list(left) or _is_list(right):
                return _Words(f"{self._closed(left)} followed by {self._closed(right)}", 2)
            case ast.List(items) | ast.Tuple(items):
                return _Words(listed(list(map(self._closed, items))) if items else "nothing")
            case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops):
                return _Words(f"the list of {self._closed(item)} for each {self._loops(loops)}", 2)
            case ast.Call(ast.Name("fold"), [ast.ListComp() | ast.GeneratorExp() as steps], [start]):
                total, step = self.name(start.arg or ""), self._closed(steps.elt)
                text = f"the last {total}, which starts as {self._closed(start.value)} and becomes {step}"
                return _Words(f"{text} for each {self._loops(steps.generators)} in turn", 3)
            case ast.Call(ast.Name(function), [*given, mode]) if _has_rounding_mode(function, given):
                rounded = self.noun(ast.Call(node.func, given, []))
                return _Words(f"{rounded} in the rounding mode {self._closed(mode)}", 2)
        if found := self._phrase(node):
            return _Words(self.filled(*found), len(SLOT.findall(found[0].template)))
        return self._plain(node)

    def _plain(self, node: ast.expr) -> _Words:
        """What no phrase fits."""
        match node:
            case ast.Attribute(whole, field):
                return _Words(f"the `{field}` field of {self._closed(whole)}", 1)
            case ast.Call(ast.Name(function), given, [_, *_] as fields):
                parts = listed([f"`{each.arg}` set to {self._closed(each.value)}" for each in fields])
                return _Words(f"{self._closed(given[0]) if given else f'a blank `{function}`'} with {parts}", 2)
            case ast.Call(ast.Name(function), [_, *_] as given):
                return _Words(f"the `{function}` of {listed(list(map(self._closed, given)))}", len(given))
        return _Words(f"`{ast.unparse(self._renamed(node))}`")

    def _renamed(self, node: ast.expr) -> ast.expr:
        return rebuilt(node, lambda part: ast.Name(self.name(part.id).strip("`")) if type(part) is ast.Name else part)

    def _loops(self, loops: list[ast.comprehension]) -> str:
        return " and ".join(
            f"{self.noun(loop.target)} in {self._closed(loop.iter)}"
            + "".join(f" such that {self.statement(test)}" for test in loop.ifs)
            for loop in loops
        )

    def _statement(self, node: ast.expr, *, denied: bool) -> _Words:
        match node:
            case ast.Call(
                ast.Name("any" | "all" as which), [ast.ListComp(item, loops) | ast.GeneratorExp(item, loops)]
            ):
                if not (found := self._phrase(node)) or len(found[1]) == 1:
                    some = "some" if (which == "any") != denied else "every"
                    claim = self._bracketed(self._statement(item, denied=denied))
                    return _Words(f"{claim} for {some} {self._loops(loops)}", depth=2)
            case ast.Call(ast.Name("any"), [listing]) if self.is_statement(listing):
                return self._statement(listing, denied=denied)
        if (found := self._phrase(node)) and found[0].is_statement and not self._equates_truths(node, found[0]):
            return _Words(self.filled(*found, denied=denied))
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                return self._statement(operand, denied=not denied)
            case ast.BoolOp(op, parts):
                return self._joined(list(self._runs(op, parts, denied=denied)), isinstance(op, ast.And) != denied)
            case ast.Compare(left, [op, *more], [right, *rest]) if more:
                both = [ast.Compare(left, [op], [right]), ast.Compare(right, more, rest)]
                return self._statement(ast.BoolOp(ast.And(), list(both)), denied=denied)
            case ast.Compare(left, [op], right) if type(op) in _DENIED:
                return self._statement(ast.Compare(left, [_DENIED[type(op)]], right), denied=not denied)
            case ast.Compare(left, _, [right]):
                sides = " and ".join(f"({self.statement(side)})" for side in (left, right))
                return _Words(f"exactly one of {sides} holds" if denied else f"both or neither of {sides} hold")
            case ast.IfExp(test, then, otherwise):
                yes, no = (self._bracketed(self._statement(part, denied=denied)) for part in (then, otherwise))
                return _Words(f"{yes} where {self.statement(test)}, or {no} where not", depth=2)
            case ast.Name(word) if word in self.flags:
                return _Words(f"the {self.name(word)} flag is {'absent' if denied else 'present'}")
            case ast.Name("true" | "false" as truth):
                return _Words("always" if (truth == "true") != denied else "never")
        return _Words(f"{self._closed(node)} is {'false' if denied else 'true'}")

    def _equates_truths(self, node: ast.expr, phrase: Phrase) -> bool:
        """Whether only the bare phrase of `==` fits it, and a side is a statement."""
        match node, phrase.pattern:
            case ast.Compare(left, [ast.Eq()], [right]), ast.Compare(ast.Name(), _, [ast.Name()]):
                return self.is_statement(left) or self.is_statement(right)
        return False

    def _runs(self, op: ast.boolop, parts: list[ast.expr], *, denied: bool) -> Iterator[_Words]:
        """Two parts in a row may have one phrase."""
        position = 0
        while position < len(parts):
            pair = self._phrase(ast.BoolOp(op, parts[position : position + 2]))
            yield _Words(self.filled(*pair, denied=denied)) if pair else self._statement(parts[position], denied=denied)
            position += 2 if pair else 1

    def _bracketed(self, words: _Words) -> str:
        return f"({words.text})" if words.depth or words.has_comma else words.text

    def _joined(self, parts: Sequence[_Words], is_all: bool) -> _Words:
        """One level of nesting is told by commas, with "either" and "both". Deeper ones get brackets."""
        if not parts[1:]:
            return parts[0]
        if not is_all and (merged := _merged(parts)):
            return _Words(merged)
        word, inner = ("and", "either") if is_all else ("or", "both")
        texts = [
            f"{inner} {each.text}" if each.depth == 1 and not each.has_comma else self._bracketed(each)
            for each in parts
        ]
        depth = 1 + max(each.depth for each in parts)
        return _Words(f", {word} ".join(texts) if depth > 1 else listed(texts, word), depth=depth)


def _merged(parts: Sequence[_Words]) -> str:
    """Alternatives that share all but one end, as in "`a` or `b` is NaN" and "`b` is poison or 0"."""
    found = [re.fullmatch(r"(`[^`]+`) is ((?!not )(?:(?! or | and ).)+)", each.text) for each in parts]
    pairs = [each.groups() for each, part in zip(found, parts, strict=True) if each and not part.depth]
    if len(pairs) != 2 or len(parts) != 2:
        return ""
    (first, what), (second, other) = pairs
    is_one = first == second and " " not in what
    return f"{first} or {second} is {what}" if what == other else f"{first} is {what} or {other}" * is_one


def _has_rounding_mode(function: str, others: Sequence[ast.expr]) -> bool:
    builtin = BUILTINS.get(function)
    return bool(builtin and builtin.rounds and len(others) == len(builtin.parameters))


def _is_list(node: ast.expr) -> bool:
    return isinstance(node, ast.List | ast.ListComp) or (isinstance(node, ast.BinOp) and _is_list(node.left))


def _is_formula(node: ast.BinOp | ast.Subscript) -> bool:
    """Whether it is an index, or arithmetic with several operators, and has nothing that words would say better."""
    parts = list(ast.walk(node))
    wordy = (ast.IfExp, ast.Compare, ast.BoolOp, ast.List, ast.ListComp, ast.GeneratorExp)
    if any(isinstance(part, wordy) or (isinstance(part, ast.Name) and " " in part.id) for part in parts):
        return False
    if any(isinstance(part, ast.Call) and ast.unparse(part.func) not in _ARITHMETIC for part in parts):
        return False
    return isinstance(node, ast.Subscript) or sum(isinstance(part, ast.BinOp) for part in parts) > 1


def rebuilt(node: ast.expr, change: Callable[[ast.expr], ast.expr]) -> ast.expr:
    """A copy in which `change` has been applied to each part, from the leaves up. A callee's name is no part."""

    def copy(part: object) -> object:
        if isinstance(part, list):
            return list(map(copy, part))
        if not isinstance(part, ast.AST):
            return part
        made = type(part)(**{key: value if key == "func" else copy(value) for key, value in ast.iter_fields(part)})
        return change(made) if isinstance(made, ast.expr) else made

    made = copy(node)
    assert isinstance(made, ast.expr)
    return made
