"""Highlighting for IR as properties write it: with `$T` for a type, and with flags that only a wording knows."""

from __future__ import annotations

from typing import ClassVar

from pygments.lexer import inherit
from pygments.lexers.asm import LlvmLexer
from pygments.token import Comment, Name, Text

LANGUAGE = "speccheck-ir"


class IrLexer(LlvmLexer):
    tokens: ClassVar = {
        "root": [(r"\$(\w+|\{\w+\})", Name.Builtin), (r";.*", Comment), inherit, (r"\w+", Name), (r"(?s:.)", Text)],
    }
