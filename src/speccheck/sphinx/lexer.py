"""Highlighting for IR as properties write it: with `$T` for a type, and with flags that only a wording knows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import ClassVar

from pygments.lexer import inherit
from pygments.lexers.asm import LlvmLexer
from pygments.token import Comment, Error, Name, _TokenType

LANGUAGE = "speccheck-ir"


class IrLexer(LlvmLexer):
    tokens: ClassVar = {"root": [(r"\$(\w+|\{\w+\})", Name.Builtin), (r";.*", Comment), inherit]}

    def get_tokens_unprocessed(
        self, text: str, stack: Iterable[str] = ("root",)
    ) -> Iterator[tuple[int, _TokenType, str]]:
        """What LLVM's lexer does not know is no error here, and most themes would frame it in red."""
        for position, kind, word in super().get_tokens_unprocessed(text, stack):
            yield position, Name if kind is Error else kind, word
