"""Bytes to text."""

from __future__ import annotations

import math

from speccheck import limits
from speccheck.errors import InputError, Place

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def check_size(file: str, data: bytes) -> None:
    if len(data) > limits.FILE_BYTES:
        raise InputError(f"the file is larger than the limit of {limits.FILE_BYTES >> 20} MiB", Place(file))


def decode(file: str, data: bytes) -> str:
    """The text of a file, without its byte order mark."""
    from charset_normalizer import from_bytes

    check_size(file, data)
    # Code is all punctuation, which the default threshold takes for a wrong decoding.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    # The ranking is made for prose: it puts Windows-1252 above valid UTF-8 that has an arrow or a minus sign.
    best = min(matches, key=lambda match: ("\0" in str(match), match.encoding != "utf_8"), default=None)
    if best is None or "\0" in str(best):
        raise InputError("the file is not text in UTF-8, UTF-16 or Windows-1252", Place(file))
    return str(best)
