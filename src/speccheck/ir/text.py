"""Bytes to text."""

from __future__ import annotations

import math

from speccheck import limits
from speccheck.errors import InputError, Place

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
"""Latin-1 takes any bytes, as LLVM does in a comment or a string."""


def check_size(file: str, data: bytes) -> None:
    if len(data) > limits.FILE_BYTES:
        raise InputError(f"the file is larger than the limit of {limits.FILE_BYTES >> 20} MiB", Place(file))


def decode(file: str, data: bytes) -> str:
    """The text of a file, without its byte order mark."""
    from charset_normalizer import from_bytes

    check_size(file, data)
    # The library ranks by how much a sample looks like prose, which code does not, and so misreads valid UTF-8. With a
    # sample of one byte it goes by the byte order mark, and then by the order of the list.
    best = from_bytes(
        data, steps=1, chunk_size=1, threshold=math.inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if best is None or "\0" in str(best):
        raise InputError("the file has NUL bytes: it is not text, or is UTF-16 with no byte order mark", Place(file))
    return str(best)
