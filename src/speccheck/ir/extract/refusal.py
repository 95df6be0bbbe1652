"""Say why a text holds no rewrite."""

from __future__ import annotations

import re
from collections.abc import Sequence

from speccheck.errors import InputError, Place
from speccheck.ir.extract.extent import DUMP
from speccheck.ir.extract.lines import Text
from speccheck.ir.extract.outline import UNNAMED, Outline
from speccheck.ir.pair import NoCode, NoPair, Skipped

CUT_OFF = "it is cut off"
NO_TARGET = "its CHECK lines give no whole target: "
INSTRUCTIONS = "(instructions)"
BINARY = "the file is neither text nor bitcode: it has NUL or other control bytes, or is UTF-16 with no byte order mark"
_DEFINE_INSIDE = r"^[^;@]*define\s[^@;]{1,200}@[^(]{1,200}\(.*\{"
_ASCII_WORD = re.compile(r"[!-~]{2}")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")


def no_rewrite(named: Sequence[Skipped]) -> InputError:
    first = next((each for each in named if each.reason == CUT_OFF), named[0])
    cause = f"@{first.name}{first.reason[2:]}" if first.reason[:3] == "it " else f"@{first.name}: {first.reason}"
    others = f" (and {len(named) - 1} more functions are in no pair)" if len(named) > 2 else ""
    # That a function is alone is the fault of no line.
    line = first.line if first.reason.startswith((CUT_OFF, NO_TARGET)) else None
    return NoPair(f"there is no rewrite to check: {cause}{others}", Place(first.file, line))


def refusal(file: str, source: Text, found: Outline, skipped: Sequence[Skipped]) -> InputError:
    named = [each for each in skipped if each.name not in (INSTRUCTIONS, UNNAMED)]
    for definition in found.definitions:
        if definition.name == UNNAMED and definition.header:
            number, text = definition.header[0]
            message = "there is no rewrite to check: this `define` lacks `@name(...)`"
            return InputError(message, Place(file, number, text=text))
    line = None
    texts = [text for _, text in source.lines]
    if source.old_lines is not None and any(DUMP in text for text in texts):
        message = "a dump in the form of a diff leaves out each `define`: use -print-changed without =diff"
    elif named:
        return no_rewrite(named)
    elif any(each.name == UNNAMED for each in skipped):
        message = "there is no rewrite to check: the only function here is cut off, or has no name"
    elif skipped:
        message = "these instructions are outside any function: write @src and @tgt, or join two sides with `=>`"
    elif any(map(_CONTROL.search, texts)) or not any(map(_ASCII_WORD.search, texts)):
        message = BINARY
    elif line := next((number for number, text in source.lines if re.search(_DEFINE_INSIDE, text)), None):
        message = "this line has a `define`, but other text stands before it: start a line with each function"
    elif any("://" in text for text in texts):
        return NoCode("the file holds a link, and no IR to read: paste the functions themselves", Place(file))
    else:
        return NoCode("the file holds no function, and no instructions joined by `=>`", Place(file))
    return InputError(message, Place(file, line))
