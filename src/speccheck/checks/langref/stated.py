"""The result that an example's comment states, in each of the LangRef's ways. Any other comment states nothing."""

from __future__ import annotations

import re

from speccheck.ir.types import FLOAT_TYPES
from speccheck.record import record

UNDEFINED = "undefined"
"""As the LangRef uses it: undef or UB."""

SCALAR_TYPE = rf"\b(?:i\d+|ptr|void|ppc_fp128|{'|'.join(FLOAT_TYPES)})\b"
_TYPE = rf"{SCALAR_TYPE}|<(?:vscale x )?\d+ x \w+>|\[\d+ x \w+\]"
_WORDS = r"true|false|poison|undef|zeroinitializer|[-+][qs]?nan\(0x[\dA-Fa-f]+\)|[-+]?(?i:inf(?:inity)?|q?nan)"
_LITERAL = rf"(?<![\w.])(?:[usf]?0x[HRL]?[\dA-Fa-f]+|0b[01]+|[-+]?\d+(?:\.\d*)?(?:[eE][-+]?\d+)?|{_WORDS})(?![\w.])"
_VERB = (
    r"(?i:(?:also )?(?:yields?|returns?|results? in|gives|produces|evaluates to|always|can be|(?:the )?result is))\b"
)
_NAME = r"%?[A-Za-z_][\w.]*|%\d+|<result>"
_CONDITION = re.compile(r"\b(?:if|when|unless|on|for|only|otherwise|or|depend\w*|assum\w*|provided)\b|endian")
_PHRASES = {
    r"(?:an? )?poison(?: value)?|\w+, but (?:also )?poison": "poison",
    r"(?:an? )?undef(?: value)?": "undef",
    r"(?:an? )?undefined(?: value| result|:\w+)?": UNDEFINED,
    r"(?:immediate )?(?:ub|undefined behaviou?r)": "ub",
}


@record
class Stated:
    results: tuple[str, ...]
    """Constants, `ub` or `undefined`. Several are alternatives."""
    type: str = ""
    is_partial: bool = False
    """Whether it says only that these can come about."""

    def __str__(self) -> str:
        return " or ".join("UB" if result == "ub" else result for result in self.results)


def read_stated(comment: str, name: str) -> Stated | None:
    """`name` is that of the value which the commented line defines."""
    text = _without_remarks(" ".join(comment.lstrip("; ").split()).rstrip("."))
    is_partial = re.match(r"(?i)(?:also )?can be\b", text) is not None
    text, introduced = _after(rf"(?:{_VERB}|==?>|->) ?:? ?", text)
    text, named = _after_name(text, name)
    typed = re.match(rf"({_TYPE}) ?:? ?", text)
    text, named_later = _after_name(text[typed.end() :] if typed else text, name)
    results = [_result(each) for each in text.split(" or ")]
    # A bare number may as well be a size or a step.
    is_claim = introduced or named or typed or named_later or all(each in _PHRASES.values() for each in results)
    return Stated(tuple(results), typed[1] if typed else "", is_partial) if is_claim and all(results) else None


def _after(prefix: str, text: str) -> tuple[str, bool]:
    found = re.match(prefix, text)
    return (text[found.end() :], True) if found else (text, False)


def _after_name(text: str, name: str) -> tuple[str, bool]:
    found = re.match(rf"({_NAME})(?: ?==? ?| is )", text)
    is_ours = found and found[1].strip("%<>") in (name.lstrip("%"), "result")
    return (text[found.end() :], True) if found and is_ours else (text, False)


def _without_remarks(text: str) -> str:
    """An explanation goes. A remark that sets a condition stays, and so keeps the comment from being read."""
    text = re.sub(r" ?\((or [^()]+)\)", r" \1", text)
    text = re.sub(r",? (?:because|since) .*", "", text)
    while (remark := re.search(r" \([^()]*\)$| --? [A-Za-z][A-Za-z ,]{3,}$", text)) and not _CONDITION.search(
        remark[0]
    ):
        text = text[: remark.start()]
    return text


def _result(text: str) -> str:
    for phrase, result in _PHRASES.items():
        if re.fullmatch(phrase, text, re.IGNORECASE):
            return result
    bare = re.sub(rf"(?:vscale x )?\b\d+ x |{SCALAR_TYPE}|\bsplat\b", "", text).strip()
    is_aggregate = (
        bare[:1] in "<[{(" and re.search(_LITERAL, bare) and not re.sub(rf"{_LITERAL}|[][<>{{}}(), ]", "", bare)
    )
    if not is_aggregate and not re.fullmatch(_LITERAL, bare):
        return ""
    text = re.sub(r"\b0b[01]+\b", lambda bits: hex(int(bits[0], 2)), text)
    return re.sub(r"(?i)\+?\bq?nan\b(?!\()", "nan", re.sub(r"(?i)\binf(?:inity)?\b", "inf", text))
