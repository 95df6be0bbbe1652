"""The values and simple conditions that a precondition is made of, as text, each with its cost to a reader."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from speccheck.record import record


@record
class Phrase:
    text: str
    cost: float
    opposite: str = ""
    """Of a condition, where `not` before it would read badly."""
    is_literal: bool = False


@record
class Group:
    """Names that have one type."""

    type: str
    """How an expression names the type."""
    kind: str
    widths: tuple[int, ...]
    """In each instance."""
    names: tuple[Phrase, ...]
    shifts_by: frozenset[str]
    """The names that the rewrite uses as a shift amount."""
    multiplies: bool
    """Whether the rewrite has a product or a quotient."""


_OF_ONE = {
    "~{a}": 1, "-{a}": 1, "{a} + 1": 1.4, "{a} - 1": 1.4, "cttz({a})": 1.2, "ctlz({a})": 1.2, "log2({a})": 1.4,
    "num_sign_bits({a})": 1.6, "low_bits({a})": 1.5, "high_bits({a})": 1.5, "lshr(all_ones({T}), {a})": 1.7,
    "shl(all_ones({T}), {a})": 1.7, "shl(wrap(1, {T}), {a})": 1.7, "{a} & signed_max({T})": 2,
}  # fmt: skip
_OF_TWO = {"{a} & {b}": 1.2, "{a} | {b}": 1.2, "{a} ^ {b}": 1.2, "{a} + {b}": 1.2, "{a} * {b}": 1.6}
_OF_TWO_IN_ORDER = {
    "{a} - {b}": 1.2, "shl({a}, {b})": 1.4, "lshr({a}, {b})": 1.4, "ashr({a}, {b})": 1.6, "urem({a}, {b})": 1.6,
    "srem({a}, {b})": 1.8, "udiv({a}, {b})": 1.8, "sdiv({a}, {b})": 2, "{a} & ~{b}": 2,
}  # fmt: skip
PATTERNS = {
    "sign_bit": 0.9, "is_power_of_2": 1.2, "is_power_of_2_or_zero": 1.3, "is_mask": 1.3, "is_mask_or_zero": 1.4,
    "is_negated_power_of_2": 1.5, "is_shifted_mask": 1.8,
}  # fmt: skip
"""Conditions on any one integer."""
_ON_TWO_INTEGERS = {
    **{f"{sign}{op}_overflows({{a}}, {{b}})": 1.1 for sign in "us" for op in ("add", "mul", "shl")},
    "ssub_overflows({a}, {b})": 1.1,
    "sign_bit({a}) == sign_bit({b})": 2,
    "signed({a}) <= signed({b}) + 1": 2.5,
    "unsigned({a}) <= unsigned({b}) + 1": 2.5,
    "unsigned({a}) + unsigned({b}) < width({T})": 2.5,
    "unsigned({a}) + unsigned({b}) <= width({T})": 2.6,
    "unsigned({a}) + unsigned({b}) == width({T})": 2.6,
}
_ON_A_FLOAT = {
    **{f"is_{name}({{a}})": 1 for name in ("nan", "inf", "zero", "finite", "neg_zero", "pos_zero")},
    **{f"is_{name}({{a}})": 1.3 for name in ("normal", "subnormal", "signalling", "integer")},
    **{f"feq({{a}}, {number})": 2 for number in ("1.0", "-1.0", "2.0", "0.5")},
    "sign_bit({a})": 1, "has_exact_inverse({a})": 1.5, "flt({a}, 0.0)": 2, "flt(0.0, {a})": 2, "fle({a}, 0.0)": 2.1,
    "fle(0.0, {a})": 2.1, "flt(fabs({a}), 1.0)": 3, "fle(fabs({a}), 1.0)": 3, "feq(fabs({a}), 1.0)": 3,
}  # fmt: skip
_ON_TWO_FLOATS = {
    "feq({a}, {b})": 1, "flt({a}, {b})": 1, "fle({a}, {b})": 1.1, "bits({a}) == bits({b})": 1.5,
    "feq({a}, fneg({b}))": 2, "sign_bit({a}) == sign_bit({b})": 2, "feq(fmul({a}, {b}), 1.0)": 3,
}  # fmt: skip
_BESIDE_ANOTHER_TYPE = {
    ("int", "int"): (
        "fits_unsigned(unsigned({a}), {U})", "fits_signed(signed({a}), {U})", "unsigned({a}) < width({U})",
        "unsigned({a}) <= width({U})", "unsigned({a}) == width({U})", "unsigned({a}) <= width({T}) - width({U})",
        "unsigned({a}) == width({T}) - width({U})", "unsigned({a}) < width({T}) - width({U})",
    ),
    ("float", "float"): ("feq(convert(convert({a}, {U}), {T}), {a})",),
}  # fmt: skip
_SHIFT, _PRODUCT = re.compile("sh[lr]|(low|high)_bits"), re.compile(r"\*|[us](div|rem|mul)")
_FOREIGN = 3
"""The extra cost of an operation that the rewrite does not have. A condition that uses one is mostly a mere trick."""
_OPPOSITES = {" == ": " != ", " <= ": " > ", " < ": " >= "}


def _filled(templates: dict[str, float], group: Group, a: Phrase, b: Phrase | None = None) -> Iterator[Phrase]:
    for template, cost in templates.items():
        text = template.format(a=a.text, b=b and b.text, T=group.type)
        last = b or a
        is_foreign = _SHIFT.search(template) and last.text not in group.shifts_by
        is_foreign = is_foreign or (_PRODUCT.search(template) and not group.multiplies)
        yield Phrase(text, cost + a.cost + (b.cost if b else 0) + _FOREIGN * bool(is_foreign))


def values(group: Group, groups: Sequence[Group], literals: Sequence[int]) -> list[Phrase]:
    """Of an integer type, cheapest first."""
    found = list(group.names)
    fixed = {"0": 0.8, "1": 1, "-1": 1, "2": 1.6, **{str(n): 1.5 for n in literals if n not in (0, 1, -1)}}
    fixed |= {"signed_min({T})": 1.2, "signed_max({T})": 1.2, "width({T})": 1.1, "width({T}) - 1": 1.6}
    found += [Phrase(text.format(T=group.type), cost, is_literal=True) for text, cost in fixed.items()]
    for a in group.names:
        found += _filled(_OF_ONE, group, a)
    for a, b in combinations(group.names, 2):
        found += [*_filled(_OF_TWO, group, a, b), *_filled(_OF_TWO_IN_ORDER, group, a, b)]
        found += _filled(_OF_TWO_IN_ORDER, group, b, a)
    for other in (each for each in groups if each.kind == "int" and each is not group):
        casts = ("zext", "sext") if other.widths < group.widths else ("trunc",)
        found += [Phrase(f"{cast}({a.text}, {group.type})", a.cost + 1) for cast in casts for a in other.names]
    return sorted(found, key=lambda phrase: phrase.cost)


def conditions(group: Group, groups: Sequence[Group]) -> Iterator[Phrase]:
    """Those that are not a pattern or a comparison of `values`."""
    if group.kind == "bool":
        yield from group.names
        yield from (
            Phrase(f"{a.text} == {b.text}", 3, f"{a.text} != {b.text}") for a, b in combinations(group.names, 2)
        )
        return
    found: list[Phrase] = []
    for a in group.names:
        if group.kind == "float":
            found += _filled(_ON_A_FLOAT, group, a)
        for other in (each for each in groups if each is not group):
            templates = _BESIDE_ANOTHER_TYPE.get((group.kind, other.kind), ())
            found += _filled({each.replace("{U}", other.type): 2 + len(each) / 50 for each in templates}, group, a)
    for a, b in permutations(group.names, 2):
        found += _filled(_ON_TWO_FLOATS if group.kind == "float" else _ON_TWO_INTEGERS, group, a, b)
    for each in found:
        opposites = (each.text.replace(old, new) for old, new in _OPPOSITES.items() if old in each.text)
        yield Phrase(each.text, each.cost, next(opposites, ""))
