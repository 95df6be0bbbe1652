"""Turn a rewrite in Alive's language into a generic property."""

from __future__ import annotations

import keyword
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from speccheck.checks.alive.constants import CONSTANT, Names, literal_type, translate
from speccheck.checks.alive.unify import Unknown
from speccheck.errors import InputError, Place, UnknownSyntax, Unsupported, nearest
from speccheck.ir.pair import Line, Pair
from speccheck.ir.syntax import Pattern, Signature, Syntax
from speccheck.model.catalogue.property import Property, read_property
from speccheck.model.yamlfile import Fields, Items, Node, Span, Text

_TYPE = r"(?:i\d+|half|bfloat|float|double|fp128|<\d+ x \w+>)(?![\w(])"
_STATEMENT = re.compile(r"\s*(?:(%[-\w.]+|C\w*)\s*=(?!=)|ret\b)?\s*(.*)")
_OPERAND = re.compile(rf"\s*({_TYPE})?\s*(.*?)\s*")
_RESULT_TYPE = re.compile(rf"(.*?)(?:\sto\s+({_TYPE})\s*)?")
_LITERAL = re.compile(r"undef|poison|true|false|zeroinitializer|nan|-?inf|-?\d+\.\d*(?:e[-+]?\d+)?|<.*>|splat.*")
_LOCAL = re.compile(r"%[-\w.]+")
_SLOT = re.compile("\0(\\d+)\0")
_FORMS = ("binary", "typed", "cast")


class _Statement(NamedTuple):
    line: int
    name: str
    text: str
    uses: list[str]


def to_property(pair: Pair, syntax: Syntax, *, reverse: bool = False) -> Property:
    return _Translation(pair, syntax).property(reverse=reverse)


class _Translation:
    def __init__(self, pair: Pair, syntax: Syntax) -> None:
        self.pair, self.syntax, self.names = pair, syntax, Names()
        self.texts = dict([*pair.target.lines[::-1], *pair.source.lines, *(pair.precondition or ())])
        self.words: dict[str, str] = {}
        self.computed: dict[str, Line] = {}
        self.line = pair.source.lines[0][0]

    def word(self, name: str) -> str:
        """A value's name in IR and in expressions alike, so it must be an identifier of its own."""
        if name not in self.words:
            word = re.sub(r"\W", "_", name.removeprefix("%"))
            is_reserved = re.fullmatch(rf"\d.*|{_TYPE}|[KT]\d*|lane|true|false", word) or keyword.iskeyword(word)
            word = f"v{word}" if is_reserved else word
            while word in self.words.values():
                word += "_"
            self.words[name] = word
        return self.words[name]

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        self.line, place = line, Place(self.pair.source.file, line, text=self.texts.get(line))
        try:
            yield
        except InputError as error:
            raise type(error)(error.message, place) from None
        except Unsupported as error:
            raise Unsupported(error.construct, place) from None

    def property(self, *, reverse: bool) -> Property:
        source, target = self.side(self.pair.source.lines), self.side(self.pair.target.lines)
        with self.at(target[-1].line):
            self.names.value(source[-1].name).unify(self.names.value(target[-1].name))
        defined = {each.name for each in (*source, *target)}
        inputs = [name for name in self.names.values if name[0] == "%" and name not in defined]
        given = self.precondition()
        constants = [name for name in self.names.values if name[0] != "%" and self.word(name) not in self.computed]
        used = {name for each in source for name in each.uses}
        for each in target:
            with self.at(each.line):
                if stray := next((name for name in each.uses if name in inputs and name not in used), None):
                    raise InputError(f"{stray} is neither an input of the source nor defined")
        target = [*self.borrowed(source, target), *target]
        if reverse:
            self.refuse_changed_premises(source, target)
            source, target = target, source
        with self.at(given[0] if given else target[-1].line):
            self.names.keep_numbers_whole()
        return read_property(self.document(inputs, constants, given, {"source": source, "target": target}))

    def refuse_changed_premises(self, source: Sequence[_Statement], target: Sequence[_Statement]) -> None:
        """A `given` speaks of the source. With the sides swapped, each name in it must still mean the same."""
        named = {name for _, text in self.pair.precondition or () for name in _LOCAL.findall(text)}
        kept = {_SLOT.sub("", each.text) for each in target}
        for each in reversed(source):
            if each.name in named:
                if _SLOT.sub("", each.text) not in kept:
                    with self.at(each.line):
                        raise Unsupported(f"a reversed rewrite whose condition rests on the source's {each.name}")
                named.update(each.uses)

    def precondition(self) -> Line | None:
        if not self.pair.precondition:
            return None
        known = set(self.names.values)
        with self.at(self.pair.precondition[0][0]):
            found = translate(" ".join(text for _, text in self.pair.precondition), self.names, self.word)
            if found.type:
                raise InputError("a precondition is a condition, such as `C != 0`, and not a number")
            if strays := [name for name in self.names.values if name not in known]:
                raise InputError(f"the rewrite has no {strays[0]}{nearest(strays[0], known)}")
        return self.line, found.text

    def side(self, lines: Sequence[Line]) -> list[_Statement]:
        statements = []
        for number, text in lines:
            name, rest = next(_STATEMENT.finditer(text)).groups()
            with self.at(number):
                if name and name[0] != "%":
                    if name in self.names.values:
                        raise InputError(f"{name} is used before this line defines it")
                    self.computed[self.word(name)] = self.calculation(rest, self.names.value(name))
                    continue
                name = name or f"%result.{len(self.names.values)}"
                written = f"%{self.word(name)} = {self.instruction(rest, self.names.value(name))}"
                uses = _LOCAL.findall(re.sub(r"width\([^()]*\)|%u\b(?=\s*[\w(~-])", "", rest))
                statements.append(_Statement(number, name, written, uses))
        if not statements:
            raise InputError("this side has no instruction", Place(self.pair.source.file, lines[0][0]))
        return statements

    def borrowed(self, source: Sequence[_Statement], target: Sequence[_Statement]) -> list[_Statement]:
        """The instructions of the source whose values the target uses."""
        own = {each.name for each in target}
        wanted = {name for each in target for name in each.uses} - own
        copies = []
        for each in reversed(source):
            if each.name in wanted:
                with self.at(each.line):
                    if redefined := own.intersection(each.uses):
                        raise InputError(f"the target uses {each.name} and redefines {min(redefined)}: write both out")
                wanted.update(each.uses)
                copies.append(each)
        return copies[::-1]

    def instruction(self, text: str, result: Unknown) -> str:
        head = re.match(r"([a-z][\w.]*)(?:\s+|$)", text)
        if not head or re.match(_TYPE, text) or _LITERAL.fullmatch(text.strip()):
            return self.operand(text, result)
        signature = self.syntax.signatures.get(head[1])
        if not signature or signature.form not in _FORMS:
            signature = self.syntax.aliases.get(head[1])
        if signature is None and (head[1] in self.syntax.signatures or ":" in text):
            raise Unsupported(f"`{head[1]}` in a rewrite with a precondition, symbolic constants or untyped values")
        if signature is None:
            raise UnknownSyntax(f"`{head[1]}` is no opcode{nearest(head[1], self.syntax.signatures)}")
        words, rest = [head[1]], text[head.end() :]
        allowed = {*signature.flags, *signature.shorthands}
        while (word := rest.partition(" ")[0]) in allowed or word in signature.predicates:
            words.append(word)
            rest = rest[len(word) :].lstrip()
            if word in signature.predicates:
                break
        if signature.predicates and words[-1] not in signature.predicates:
            raise Unsupported(f"`{head[1]}` with no predicate")
        return f"{' '.join(words)} {self.operands(signature, rest, result)}"

    def operands(self, signature: Signature, text: str, result: Unknown) -> str:
        listed, written = next(filter(None, [_RESULT_TYPE.fullmatch(text)])).groups()
        parts, patterns = _split(listed), list(signature.operands.values())
        if len(parts) != len(patterns):
            raise InputError(f"{signature.name} takes {len(patterns)} operands, not {len(parts)}")
        if not signature.lifted or len(signature.result) != 1:
            raise Unsupported(
                f"{signature.name} in a rewrite with a precondition, symbolic constants or untyped values"
            )
        kinds = signature.variables
        variables = {name: Unknown(kind=kind if kind in ("int", "float") else None) for name, kind in kinds.items()}

        def type_of(pattern: Pattern) -> Unknown:
            return variables[pattern.element] if isinstance(pattern.element, str) else Unknown(str(pattern.element))

        result.unify(type_of(signature.result[0]))
        result.unify(Unknown(written))
        typed = [self.operand(part, type_of(pattern)) for part, pattern in zip(parts, patterns, strict=True)]
        if signature.form == "binary":
            typed[1:] = [each.partition(" ")[2] for each in typed[1:]]
        is_open = isinstance(signature.result[0].element, str) and signature.result[0] not in patterns
        return ", ".join(typed) + (f" to ${self.names.slot(result)}" if is_open else "")

    def operand(self, text: str, type_: Unknown) -> str:
        written, value = next(filter(None, [_OPERAND.fullmatch(text)])).groups()
        type_.unify(Unknown(written, is_of_a_value=True))
        if _LOCAL.fullmatch(value) or CONSTANT.fullmatch(value):
            type_.unify(self.names.value(value))
            value = ("%" if value[0] == "%" else "$") + self.word(value)
        elif value in ("true", "false"):
            type_.unify(Unknown("i1"))
        elif re.fullmatch(r"-?\d{1,100}", value):
            type_.unify(literal_type(int(value)))
            value += ".0" * (type_.root.kind == "float")
        elif not _LITERAL.fullmatch(value):
            name = f"K{len(self.computed) + 1}"
            self.computed[name], value = self.calculation(value, type_), f"${name}"
        return f"${self.names.slot(type_)} {value}"

    def calculation(self, text: str, type_: Unknown) -> Line:
        found = translate(text, self.names, self.word)
        if found.type is None or not found.is_constant:
            raise InputError(f"`{text.strip()}` is no constant: only constants and `width` can be calculated with")
        type_.unify(found.type)
        return self.line, found.text

    def document(
        self, inputs: list[str], constants: list[str], given: Line | None, sides: Mapping[str, list[_Statement]]
    ) -> Fields:
        """What its author would have written in YAML, with each part at the line that it came from."""
        names, first = self.names, self.pair.source.lines[0][0]
        roots = list(dict.fromkeys(each.root for each in (*names.values.values(), *names.types)))
        variables = {root: f"T{number}" for number, root in enumerate(roots, 1)}
        rows = tuple(self.texts.get(number, "") for number in range(1, max(self.texts) + 1))

        def text(line: int, value: str) -> Text:
            filled = _SLOT.sub(lambda slot: variables[names.types[int(slot[1])].root], value)
            return Text(filled, Span(self.pair.source.file, rows, line - 1, 0))

        def items(lines: Sequence[Line]) -> Items:
            return Items(tuple(text(*line) for line in lines), text(first, "").span)

        def fields(values: Mapping[str, Node]) -> Fields:
            return Fields(values, {key: text(first, key) for key in values}, text(first, "").span)

        def declared(listed: Sequence[str]) -> Fields:
            return fields({self.word(name): text(first, names.slot(names.value(name))) for name in listed})

        def code(side: list[_Statement]) -> Items:
            last = side[-1]
            returned = f"ret ${names.slot(names.value(last.name))} %{self.word(last.name)}"
            return items([*((each.line, each.text) for each in side), (last.line, returned)])

        return fields(
            {
                "property": text(first, "rewrite"),
                "types": fields({variables[root]: items([(first, each) for each in root.choices()]) for root in roots}),
                "where": text(first, " and ".join(["true", *names.width_rules])),
                "inputs": declared(inputs),
                "constants": declared(constants),
                "computed": fields({name: text(*line) for name, line in self.computed.items()}),
                "given": fields({"precondition": text(*given)} if given else {}),
                **{key: code(side) for key, side in sides.items()},
            }
        )


def _split(text: str) -> list[str]:
    """At the commas that no bracket encloses."""
    parts, depth = [""], 0
    for token in re.findall(r"<[^<>]*\d+ x [^<>]*>|<\w+ [^<>]*>|.", text):
        depth += (token == "(") - (token == ")")
        parts[-1:] = [parts[-1], ""] if token == "," and not depth else [parts[-1] + token]
    return parts
