"""Turn the captures of CHECK lines, such as `[[SUM:%.*]]`, back into names."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from speccheck.ir.entities import NAME
from speccheck.ir.pair import Line

BODY = r"\[\[([A-Za-z_]\w*)(?::((?:[^\[\]]|\[[^\]]{0,200}\]){0,200}+))?\]\]"
CAPTURE = re.compile(rf"([%@]?){BODY}")
LABEL = re.compile(rf"(?:{BODY}:?|({NAME}):)(?:\s*;.*)?")
PATTERN = re.compile(r"\{\{.{0,200}?\}\}")
BLANK_PATTERN = re.compile(r"\{\{(?:\^|\$|\^? [*+]|\[\[:space:\]\][*+]?)\}\}")
_NAME_CHARACTER = re.compile(r"[-\w$.]")
_LOCAL = re.compile(rf"%{NAME}")
_RESULT = re.compile(rf"(?:%?{BODY}|(%{NAME}))\s*=")
_PHI_EDGE = re.compile(rf",\s*(?:%?{BODY}|(%\d+))\s*\]")


class Incomplete(Exception):
    """The CHECK lines do not spell out one whole function."""


def capture_names(name: str) -> tuple[str, ...]:
    """What LLVM's update scripts call the capture of a value or block."""
    if name.isdigit():
        return f"TMP{name}", f"BB{name}", f"GLOB{name}"
    return (re.sub(r"[-.]", "_", re.sub(r"^\.", "dot", name)).upper(),)


def resolve(
    header: Line, body: Sequence[Line], parameters: Sequence[str], types: Mapping[str, str], *, has_gaps: bool
) -> list[Line]:
    """The target's lines. A capture that they use but never define is a parameter, a label or a type.

    `types` holds the module's, by their captures. With gaps, such a capture could as well be a value that the lines
    pass over, so it is not taken for a parameter.
    """
    texts = [header[1], *(text for _, text in body)]
    labels = [LABEL.fullmatch(text) for _, text in body]
    results = [match for _, text in body if (match := _RESULT.match(text))]
    own = [match[2] for match in CAPTURE.finditer(header[1])]
    own += [match[1] for match in (*labels, *results) if match and match[1]]
    literal = [*parameters, *(match[3] for match in labels if match and match[3])]
    defined = [*literal, *(match[3][1:] for match in results if match[3])]
    bound = Counter(match[2] for text in texts for match in CAPTURE.finditer(text) if match[3] is not None)
    if len(set(own)) < len(own) or len(set(defined)) < len(defined) or any(bound[name] > 1 for name in own):
        raise Incomplete("they give one name to two values")
    used = {name[1:] for text in texts for name in _LOCAL.findall(CAPTURE.sub("", text))}
    taken = {*defined, *used}
    names = {capture: _fresh(capture, taken) for capture in own}
    by_capture: dict[str, list[str]] = {}
    for name in literal[len(parameters) * has_gaps :]:
        for capture in capture_names(name):
            by_capture.setdefault(capture, []).append(name)
    for match in (match for text in texts for match in CAPTURE.finditer(text)):
        # A pattern that spells out a name says which value is meant, whatever the capture is called.
        if (spelled := match[1] + (match[3] or "")).replace(".", "_") == spelled and _LOCAL.fullmatch(spelled):
            by_capture[match[2]] = [name for name in literal if name == spelled[1:]]
    names |= {capture: found[0] for capture, found in by_capture.items() if len(found) == 1 and capture not in names}
    names = {**types, **names}
    free = {match[2] for text in texts for match in CAPTURE.finditer(text)} - names.keys()
    free |= {f"%{name}" for name in used - set(defined) - set(types.values())}
    entry: list[Line] = []
    edges = {match[1] or match[3] for text in texts for match in _PHI_EDGE.finditer(text)}
    if len(free) == 1 and free <= edges and not labels[0] and not _is_branched_to(min(free), texts):
        # An entry block without a name is not printed, though a phi names it.
        (edge,) = free
        names[edge] = edge[1:] if edge[0] == "%" else _fresh(edge, taken)
        entry = [(body[0][0], f"{names[edge]}:")]
    elif free:
        raise Incomplete(f"they use {min(free)} without defining it")
    lines = [(header[0], _substitute(header[1], names)), *entry]
    for (number, text), label in zip(body, labels, strict=True):
        lines.append((number, f"{label[3] or names[label[1]]}:" if label else "  " + _substitute(text, names)))
    return lines


def _is_branched_to(name: str, texts: Sequence[str]) -> bool:
    target = re.compile(rf"label\s+(?:%?\[\[)?{re.escape(name)}\b")
    return any(map(target.search, texts))


def _fresh(capture: str, taken: set[str]) -> str:
    name = capture.lower()
    while name in taken:
        name += "_"
    taken.add(name)
    return name


def _substitute(text: str, names: dict[str, str]) -> str:
    def name(match: re.Match[str]) -> str:
        sigil, capture, pattern = match.groups()
        if _NAME_CHARACTER.match(text, match.end()):
            raise Incomplete(f"[[{capture}]] is only part of a name")
        if not sigil and pattern is not None and not pattern.startswith("%"):
            raise Incomplete(f"[[{capture}]] stands for something other than a name")
        return f"%{names[capture]}"

    return CAPTURE.sub(name, text)
