"""What the CHECK lines of one run show of the output outside its functions."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from speccheck.ir.entities import DATALAYOUT, TRIPLE, entity_name
from speccheck.ir.extract.captures import BLANK_PATTERN, BODY, Incomplete, capture_names
from speccheck.ir.extract.context import Entity
from speccheck.ir.extract.directives import ATTRIBUTES, Directive
from speccheck.ir.extract.outline import Outline

_STRING = r'"[^"\n]*"'
_GROUP_LINE = re.compile(rf"(?:attributes\s+)?#?(?:{BODY}|(\d+))\s*=\s*\{{(.*)\}}")
_NODE_LINE = re.compile(rf"(?:!?{BODY}|(!\d+))\s*=\s*((?:distinct\s+)?!.*)")
_GROUP = re.compile(rf"{_STRING}|\s#(?:{BODY}|(\d+)|\{{\{{.*?\}}\}})|\s\[\[(ATTR\w*)(?::#.*?)?\]\]")
_NODE = re.compile(rf"{_STRING}|!?{BODY}|(!\d+)")
_ATTACHMENT = re.compile(rf"{_STRING}|(\s![A-Za-z][\w.]*\s+)(?:!?{BODY}|(!\d+)|!?(\{{\{{.*?\}}\}}))")
_GLOBAL = re.compile(rf"@\[\[(\w+)(?::.*?[+*])?\]\](\(?)|{_STRING}")


class Output:
    """It numbers its attribute groups and metadata afresh, so the input's numbers say nothing of them."""

    def __init__(self, directives: Sequence[Directive], found: Outline) -> None:
        self.input = found
        self.types, self._globals = (_by_capture(found, sigil) for sigil in "%@")
        self.entities: dict[str, Entity] = {}
        self.declared: list[str] = []
        """The callees whose declarations it shows."""
        numbers = [
            int(name[1:]) for name in found.entities if name[0] == "!" and name[1:].isdecimal() and len(name) < 12
        ]
        self._first_number = max(numbers, default=-1) + 1
        self._nodes: dict[str, str] = {}
        lines = [(each.line, BLANK_PATTERN.sub("", each.text)) for each in directives]
        groups = filter(None, (_GROUP_LINE.fullmatch(text) for _, text in lines))
        self._groups = {group[1] or group[3]: group[4].strip() for group in groups}
        for (_, above), (number, text) in pairwise([(0, ""), *lines]):
            comment = ATTRIBUTES.match(above)
            self._add(number, text, comment[1] if comment else None)

    def _add(self, number: int, written: str, comment: str | None) -> None:
        if node := _NODE_LINE.fullmatch(written):
            name = self._node(node[1] or node[3])
            held = _NODE.sub(lambda each: self._node(key) if (key := each[1] or each[3]) else each[0], node[4])
            self.entities[name] = ((number, f"{name} = {held}"),)
            return
        # An intrinsic has the same attributes in every module, whether or not its declaration spells them out.
        text = None if "@llvm." in written or "]](" in written else self.resolve(written, comment)
        shown = text and entity_name(text)
        if text and shown and shown[0] not in "#!" and shown not in (DATALAYOUT, TRIPLE):
            self.entities[shown] = ((number, text),)
            self.declared += [shown] if text.startswith("declare") else []

    def _node(self, key: str) -> str:
        """A number that the input does not use."""
        return self._nodes.setdefault(key, f"!{self._first_number + len(self._nodes)}")

    def resolve(self, text: str, unseen_group: str | None = None) -> str | None:
        """With its groups written out, and its globals and metadata named. None if a group is not shown."""
        if "@[[" in text:
            text = _GLOBAL.sub(self._global, text)
        if "!" in text:
            text = _ATTACHMENT.sub(lambda m: m[1] + self._node(m[2] or m[4] or m[5]) if m[1] else m[0], text)
        for match in reversed([each for each in _GROUP.finditer(text) if each[0][0] != '"']):
            group = self._groups.get(match[1] or match[3] or match[4] or "", unseen_group)
            if group is None:
                return None
            text = f"{text[: match.start()]} {group}{text[match.end() :]}"
        return text

    def _global(self, match: re.Match[str]) -> str:
        if match[2]:
            raise Incomplete("they leave a callee open")
        return f"@{self._globals.get(match[1], match[1])}" if match[1] else match[0]


def _by_capture(found: Outline, sigil: str) -> dict[str, str]:
    return {capture: name[1:] for name in found.entities if name[0] == sigil for capture in capture_names(name[1:])}
