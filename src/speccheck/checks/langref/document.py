"""The sections and code blocks of a LangRef source, in reStructuredText or Markdown, or of an excerpt from one."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from speccheck.ir.pair import Line
from speccheck.record import record

Markup = Literal["rst", "md"]

_UNDERLINE = re.compile(r"([=\-^\"~*+#'])\1{2,}")
_USUAL_UNDERLINES = '=-^"'
_HASHES = re.compile(r"(#{1,6}) ++(.*)")
_LABEL = re.compile(r"\s*(?:\.\. _`?([^:`]+)`?:|\(([^()]+)\)=)")
_FENCE = re.compile(r"\s*(`{3,}|~{3,})([^`]*)")
_CODE_DIRECTIVE = re.compile(r"code-block|code|sourcecode|parsed-literal")
_ENTRY = re.compile(r"(?:'?`++[^`]++`++'?+(?:, and|,| and)?+ ?+)+(?:Instruction|Intrinsic)s?", re.IGNORECASE)
_PART = re.compile(r"(?:Syntax|Overview|Arguments?|Semantics|Examples?):?")
_CODE = re.compile(r"\s*(?:(?:%[-\w.$]+|<result\w*>) *=|declare .*@|;)")


@record
class CodeBlock:
    lines: tuple[Line, ...]
    headless: bool = False
    """Whether it began before the excerpt did."""


@dataclass(slots=True)
class Section:
    """With its Syntax, Semantics and other parts. What comes before the first heading has no title."""

    title: str = ""
    line: int = 0
    names: tuple[str, ...] = ()
    """The instructions or intrinsics that it defines."""
    labels: tuple[str, ...] = ()
    group: str = ""
    """The title of the section that holds it."""
    prose: list[Line] = field(default_factory=list)
    blocks: list[CodeBlock] = field(default_factory=list)

    @property
    def anchors(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, map(html_id, (*self.labels, self.title)))))

    @property
    def lines(self) -> list[Line]:
        return sorted([*self.prose, *(line for block in self.blocks for line in block.lines)])


@record
class _Heading:
    line: int
    title: str
    level: int


@lru_cache(maxsize=4096)
def html_id(anchor: str) -> str:
    """What Sphinx makes of a label or a title."""
    return re.sub(r"[^a-z0-9]+", "-", anchor.lower()).lstrip("-0123456789").rstrip("-")


def split_lines(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text.replace("\xa0", " "))


def markup_of(file: str, lines: Sequence[str]) -> Markup:
    suffixes = file.lower().split(".")[1:]
    if "md" in suffixes or "markdown" in suffixes or "rst" in suffixes:
        return "rst" if "rst" in suffixes else "md"
    return "md" if any(line.startswith("```") or re.match(r"#{2,6} \S", line) for line in lines) else "rst"


def names_in(title: str) -> tuple[str, ...]:
    """`llvm.abs.*` is `llvm.abs`, a cast loses its `.. to`, and `f2/3` is `f2` and `f3`."""
    names = []
    for quoted in re.findall(r"`+([^`]+)`+", title) if _ENTRY.fullmatch(title) else ():
        first, *others = (quoted.split() or [""])[0].rstrip(".*").split("/")
        names += [first, *(first.rstrip("0123456789") + other for other in others)]
    return tuple(filter(None, names))


def read_sections(lines: Sequence[Line], markup: Markup, *, excerpt: bool = False) -> list[Section]:
    lines = [(number, text.expandtabs().rstrip()) for number, text in lines]
    sections = [Section(line=lines[0][0] if lines else 1)]
    above: list[_Heading] = []
    labels: list[Line] = []
    for piece in (_markdown if markup == "md" else _restructured)(lines, excerpt=excerpt):
        current = sections[-1]
        match piece:
            case CodeBlock():
                current.blocks.append(piece)
            case _Heading(line, title, level):
                names = names_in(title)
                if _PART.fullmatch(title) or (current.names and not names and level > above[-1].level):
                    current.prose.append((line, title))
                else:
                    above = [*(heading for heading in above if heading.level < level), piece]
                    group = above[-2].title if len(above) > 1 else ""
                    start = labels[0][0] if labels else line
                    sections.append(Section(title, start, names, tuple(label for _, label in labels), group))
            case (number, text):
                if label := _LABEL.fullmatch(text):
                    labels.append((number, label[1] or label[2]))
                    continue
                current.prose.append((number, text))
                if not text:
                    continue
        labels = []
    # An excerpt may end between a label and its heading.
    return [*sections, Section("", labels[0][0], labels=(labels[-1][1],))] if labels and excerpt else sections


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())


def _is_code(lines: Sequence[Line]) -> bool:
    return any(_CODE.match(text) for _, text in lines)


def _indented_end(lines: Sequence[Line], start: int, indent: int) -> int:
    ends = (index for index in range(start, len(lines)) if lines[index][1] and _indent(lines[index][1]) <= indent)
    return next(ends, len(lines))


def _restructured(lines: Sequence[Line], *, excerpt: bool) -> Iterator[_Heading | CodeBlock | Line]:
    underlines = list(_USUAL_UNDERLINES * excerpt)
    at = _indented_end(lines, 0, 0)
    if _is_code(lines[:at]):
        yield CodeBlock(tuple(lines[:at]), headless=excerpt)
    else:
        at = 0
    while at < len(lines):
        number, text = lines[at]
        at += 1
        if _UNDERLINE.fullmatch(text):
            continue
        if text and not _indent(text) and at < len(lines) and (underline := _UNDERLINE.fullmatch(lines[at][1])):
            underlines += [underline[1]] * (underline[1] not in underlines)
            yield _Heading(number, text, underlines.index(underline[1]))
            continue
        if excerpt and at == len(lines) and names_in(text):
            yield _Heading(number, text, 0)
            continue
        directive = re.match(r"\s*\.\. +([\w-]+) ?::", text)
        opens = _CODE_DIRECTIVE.fullmatch(directive[1]) if directive else text.endswith("::")
        if not opens or (not directive and text.strip() != "::"):
            yield number, text
        if opens:
            bullet = re.match(r"\s*(?:(?:[-*+]|#\.|\d+\.) +)?", text)
            start, at = at, _indented_end(lines, at, bullet.end() if bullet else 0)
            yield CodeBlock(tuple(lines[start:at]))


def _headless_end(lines: Sequence[Line]) -> int:
    """Where the code that a Markdown excerpt opens in ends, or 0."""
    for index, (_, text) in enumerate(lines):
        if fence := _FENCE.fullmatch(text):
            return index if not fence[2] and _is_code(lines[:index]) else 0
    return len(lines) if _is_code(lines) else 0


def _markdown(lines: Sequence[Line], *, excerpt: bool) -> Iterator[_Heading | CodeBlock | Line]:
    at = _headless_end(lines) if excerpt else 0
    if at:
        yield CodeBlock(tuple(lines[:at]), headless=True)
        at += 1
    # An opening fence has code after it, so one with a blank line after it closes a block that began out of sight.
    in_doubt = excerpt and not at
    directives: list[str] = []
    while at < len(lines):
        number, text = lines[at]
        at += 1
        fence = _FENCE.fullmatch(text)
        if not fence:
            heading = _HASHES.fullmatch(text)
            yield _Heading(number, heading[2].rstrip(" #"), len(heading[1])) if heading else (number, text)
            continue
        directive = re.match(r"\s*\{([\w-]+)\}", fence[2])
        if directive and not _CODE_DIRECTIVE.fullmatch(directive[1]):
            directives.append(fence[1])
        elif directives and text.strip() == directives[-1]:
            directives.pop()
        elif not (in_doubt and not fence[2] and (at == len(lines) or not lines[at][1])):
            closer = re.compile(rf"\s*{fence[1]}+")
            end = next((index for index in range(at, len(lines)) if closer.fullmatch(lines[index][1])), len(lines))
            yield CodeBlock(tuple(lines[at:end]))
            at = end + 1
        in_doubt = False
