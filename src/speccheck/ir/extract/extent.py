"""Where a function or another top-level entity ends. As for LLVM, brackets decide that and line ends do not."""

from __future__ import annotations

import re

from speccheck.ir.entities import HEAD, NAME

DUMP = "*** IR Dump "
BREAK = re.compile(
    r"^[^\S\n]*+(?:```|~~~|@@ |Expand (?:All|Up|Down)\b|[▲▼]|Show (?:All|First|Last|\d+) |-----|;? ?\*\*\* IR Dump "
    r"|[=-]++>[^\S\n]*+$|diff --git |de(?:fine|clare)[\s<{\[])",
    re.MULTILINE,
)
"""A line that no entity can run over."""
TYPE = r"(?:i\d+\b|half\b|bfloat\b|float\b|double\b|x86_fp80\b|fp128\b|ptr\b|void\b|[<\[](?:\d+|vscale) x |\{ ?i\d)"
INSTRUCTION = re.compile(
    rf"""\s*+(?: %{NAME}\s*=\s*\S | ret\s+{TYPE} | br\s+(?:label|i1)\s | unreachable\s*$ | fence\s+(?:seq_|acq|rel|sync)
    | (?:[a-z_]+\s+){{1,8}}{TYPE}(?:[^%@]{{0,40}}[%@][-\w$.]+\s*(?:[,(]|to\s|$)|\s+-?\d[\w.+]*\s*,) )""",
    re.VERBOSE,
)
"""The start of a line that is surely an instruction, and no sentence."""

_SKIPPED = r'"[^"\n]*"|;.*|/\*[\s\S]*?(?:\*/|\Z)'
_BRACKET = re.compile(rf"{_SKIPPED}|[(){{}}]")
_TOKEN = re.compile(rf'[%@!$]?"[^"\n]*"|{_SKIPPED}|[%@!$#^]?[-+\w$.\\]+|\S')
_LONE_BRACE = re.compile(r"^[^\S\n]*+\}(?=[^\S\n]*+$)", re.MULTILINE)
_REST_OF_LINE = re.compile(r".*")
_NO_PROSE = re.compile(rf'"[^"\n]*"|;.*|[%@!$]{NAME}|\([^()]*\)')
_PROSE = re.compile(r"\b[A-Z]|[:?'`]|\.(?:\s|$)|[=-]>|^\s*[-*+#]+\s|[^\0-\x7f]")
_GLOBAL_KIND = re.compile(r"\b(?:global|constant|alias|ifunc)\b")
_OPENERS, _CLOSERS = "([{", ")]}"


def limit_after(text: str, start: int) -> int:
    found = BREAK.search(text, start)
    return max(found.start() - 1, start) if found else len(text)


def function_extent(text: str, parameters: int, limit: int) -> tuple[int | None, int | None]:
    """The offsets after the braces that open and close its body, each if it is there."""
    opening = None
    depth = 1
    for match in _BRACKET.finditer(text, parameters, limit):
        bracket = match[0]
        if opening is not None:
            depth += (bracket == "{") - (bracket == "}")
            if not depth:
                return opening, match.end()
        elif bracket == "{" and not depth and text[match.start() - 1] != "!":
            opening, depth = match.end(), 1
        else:
            depth += (bracket == "(") - (bracket == ")")
    # A bracket is missing inside. The reader can say which, if it gets the whole function.
    brace = _LONE_BRACE.search(text, parameters, limit)
    return opening, brace and brace.end()


def entity_end(text: str, head: re.Match[str], name: str, limit: int) -> int:
    """It ends where the next one starts, or where its last line is followed by something other than IR."""
    is_declaration = head[0].endswith("(")
    # Only these have a tail of any length. The others end with their one value.
    has_tail = name[0] == "@"
    end, depth, last = head.end(), int(is_declaration), "="
    for match in _TOKEN.finditer(text, end, limit):
        token = match[0]
        if token.startswith((";", "/*")):
            continue
        on_new_line = text.find("\n", end, match.start()) >= 0
        if (on_new_line or not depth) and HEAD.match(text, match.start()):
            break
        is_due = last in ("=", ",", "!", "<", "distinct") or (last[0] == "!" and token == "(")
        if on_new_line and not depth and not is_due and not (has_tail and _goes_on(text, match.start(), head)):
            break
        if token == "`":
            break
        depth += (token in _OPENERS) - (token in _CLOSERS)
        end, last = match.end(), token
    return end


def _goes_on(text: str, start: int, head: re.Match[str]) -> bool:
    """Whether a line holds more of a declaration's attributes, or more of a global variable."""
    line = next(_REST_OF_LINE.finditer(text, start))[0]
    # What follows the next entity's start is not this one's.
    following = next((each.start() for each in _TOKEN.finditer(line) if HEAD.match(text, start + each.start())), None)
    bare = _NO_PROSE.sub(" ", line[:following])
    if _PROSE.search(bare) or (INSTRUCTION.match(line[:following]) and not _GLOBAL_KIND.search(bare)):
        return False
    return not head[0].endswith("(") or re.fullmatch(r"[\w\s#=(]*", bare) is not None
