"""Tokens, and a position among them that can say where it is in the user's file."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain

from speccheck.errors import InputError, Place, Unsupported
from speccheck.ir.pair import Line

_TOKEN = re.compile(
    r"""((?:\s+|;[^\n]*|/\*(?s:.*?)(?:\*/|\Z))*+)
    ( [%@][-A-Za-z0-9_$.\#][-A-Za-z0-9_$.\#%]*
    | [%@!c]?"[^"\n]*"
    | [-+]?[0-9]++\.?[0-9]*+[eE]\+[0-9]+
    | [-+]?0x[0-9A-Fa-f]++\.[0-9A-Fa-f]*+[pP]\+[0-9]+
    | ![-A-Za-z0-9_$.\\]+
    | [\#+]?[-A-Za-z0-9_$.]+
    | \S | \Z )""",
    re.VERBOSE,
)
_PLAIN = re.compile(r"[-A-Za-z$._][-A-Za-z0-9$._]*")
_ESCAPE = re.compile(rb"\\([0-9A-Fa-f]{2}|\\)")
_NEEDS_ESCAPE = re.compile(r'[\x00-\x1f"\\\x7f\udc80-\udcff]')
_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
_LARGEST_ALIGNMENT = 2**32
_SHOWN = 40


def unescape(token: str) -> bytes:
    """What stands between a token's quotes."""
    inner = token[token.index('"') + 1 : -1].encode(errors="replace")
    return _ESCAPE.sub(lambda match: b"\\" if match[1] == b"\\" else bytes([int(match[1], 16)]), inner)


def plain_name(token: str) -> str:
    """A name with its sigil, in one spelling: with no quotes, escapes or leading zeros that it does not need."""
    if token[-1] != '"':
        return token[0] + (token[1:].lstrip("0") or "0") if token[1:2] == "0" and token[1:].isdigit() else token
    inner = unescape(token).decode(errors="surrogateescape")
    if _PLAIN.fullmatch(inner):
        return token[0] + inner
    escaped = _NEEDS_ESCAPE.sub(lambda match: f"\\{ord(match[0]) & 0xFF:02X}", inner)
    return f'{token[0]}"{escaped}"'


def is_name(token: str, sigil: str) -> bool:
    return len(token) > 1 and token[0] == sigil


def is_string(token: str) -> bool:
    return len(token) > 1 and token[0] == '"'


def is_word(token: str) -> bool:
    return token[:1].isalpha() and token[-1] != '"'


def is_digits(token: str) -> bool:
    return token.isascii() and token.isdigit()


def quote(token: str) -> str:
    """A token as a message shows it."""
    if not token:
        return "the end of the text"
    if not token.isascii() and len(token) == 1:
        return f"the character U+{ord(token):04X}"
    return f"`{token[:_SHOWN]}...`" if len(token) > _SHOWN else f"`{token}`"


class Cursor:
    """`token` is the next token, which is empty at the end, and `at` is its index."""

    def __init__(self, file: str, lines: Sequence[Line]) -> None:
        self.file = file
        self.lines = lines
        found = _TOKEN.findall("\n".join([text for _, text in lines]))
        self._gaps: tuple[str, ...]
        self.tokens: tuple[str, ...]
        self._gaps, self.tokens = zip(*found, strict=True)
        self._offsets = list(accumulate(map(len, chain.from_iterable(found))))[::2]
        self._line_starts = [0, *accumulate([len(text) + 1 for _, text in lines])]
        self.has_star = "*" in self.tokens
        """Only then can a type be a pointer in its old spelling, such as `i8*`."""
        self.at = 0
        self.token = self.tokens[0]

    def move_to(self, position: int) -> None:
        self.at, self.token = position, self.tokens[position]

    def take(self) -> str:
        token = self.token
        if token:
            self.at += 1
            self.token = self.tokens[self.at]
        return token

    def ahead(self, distance: int = 1) -> str:
        return self.tokens[min(self.at + distance, len(self.tokens) - 1)]

    def accept(self, token: str) -> bool:
        if self.token != token:
            return False
        self.take()
        return True

    def expect(self, token: str) -> None:
        if self.token != token:
            raise self.expected(quote(token))
        self.take()

    def number(self) -> int:
        """A count or an index."""
        if not is_digits(self.token) or len(self.token) > 20:
            raise self.expected("a number")
        return int(self.take())

    def alignment(self) -> int:
        start, number = self.at, self.number()
        self.check_alignment(number, start)
        return number

    def check_alignment(self, number: int, start: int) -> None:
        if number.bit_count() != 1 or number > _LARGEST_ALIGNMENT:
            raise self.error(f"an alignment is a power of two, at most 2^32, so it cannot be {number}", start)

    def string(self) -> str:
        """Without its quotes and escapes."""
        if not is_string(self.token):
            raise self.expected("a string")
        return unescape(self.take()).decode(errors="backslashreplace")

    def items(self, closer: str) -> Iterator[None]:
        """Stop before each item of a list with commas, and take its closer."""
        if self.accept(closer):
            return
        yield
        while self.accept(","):
            yield
        if not self.accept(closer):
            raise self.expected(f"`,` or `{closer}`")

    def skip_group(self) -> None:
        """Pass the bracket that opens here, and all up to its partner."""
        opener, depth = self.take(), 1
        while depth:
            if not self.token:
                raise self.expected(quote(_CLOSERS[opener]))
            token = self.take()
            depth += (token == opener) - (token == _CLOSERS[opener])

    @property
    def starts_line(self) -> bool:
        return "\n" in self._gaps[self.at]

    def text(self, start: int, end: int) -> str:
        """Tokens as they were written, on one line."""
        pairs = zip(self._gaps[start:end], self.tokens[start:end], strict=True)
        return "".join([" " + token if gap else token for gap, token in pairs]).lstrip()

    def place(self, start: int | None = None, end: int | None = None) -> Place:
        """Where the tokens from `start` up to `end` are; by default, the next token."""
        start = self.at if start is None else start
        if not self.lines:
            return Place(self.file)
        while start and not self.tokens[start]:
            start -= 1
        last = start if end is None else max(start, end - 1)
        row = bisect_right(self._line_starts, self._offsets[start]) - 1
        number, text = self.lines[row]
        column = self._offsets[start] - self._line_starts[row]
        length = min(self._offsets[last] + len(self.tokens[last]) - self._offsets[start], len(text) - column)
        return Place(self.file, number, column + 1, max(length, 1), text)

    def error(self, message: str, start: int | None = None) -> InputError:
        """About the tokens taken since `start`, or else the next one."""
        return InputError(message, self.place(start, self.at))

    def expected(self, what: str) -> InputError:
        if self.starts_line and self.at and self.token:
            # A token that is missing between two lines nearly always belongs at the end of the first.
            message = f"expected {what} after {quote(self.tokens[self.at - 1])}, not {quote(self.token)}"
            return InputError(message, self.place(self.at - 1))
        return self.error(f"expected {what}, not {quote(self.token)}")

    def unsupported(self, construct: str, start: int | None = None) -> Unsupported:
        return Unsupported(construct, self.place(start, self.at))
