"""What a float instruction does, in a format so small that rounding is a search through all its numbers.

Python's own floats do the arithmetic. With three significant bits, their results are exact, or too far from a tie for
a second rounding to show.
"""

import math
import operator
from functools import cache
from itertools import product

from evidence.enumerator.values import POISON
from evidence.programs import FRACTION_BITS, INFINITY, QUIET, SIGN, float_value

_FRACTION = (1 << FRACTION_BITS) - 1
_PREFERRED_NAN = INFINITY | QUIET
# The number that would follow the largest one. What rounds to it overflows.
_TOO_LARGE = 2 * float_value(INFINITY - (1 << FRACTION_BITS))
_MAGNITUDES = [*map(float_value, range(INFINITY)), _TOO_LARGE]


def _divided(x, y):
    return x / y if y else x * math.copysign(math.inf, y)


def _remainder(x, y):
    return math.nan if math.isinf(x) or y == 0 else math.fmod(x, y)


_ARITHMETIC = {"fadd": operator.add, "fsub": operator.sub, "fmul": operator.mul, "fdiv": _divided, "frem": _remainder}
_PICKS = {"minnum": min, "maxnum": max, "minimum": min, "maximum": max}
_RELATIONS = {"eq": "=", "ne": "<>", "lt": "<", "le": "<=", "gt": ">", "ge": ">=", "rd": "<=>", "no": ""}
_MAKE_NANS = {*_ARITHMETIC, *_PICKS}


def _is_nan(bits):
    return bits & ~SIGN > INFINITY


def _rounded(number):
    """To the nearest, and of two as near to the even one."""
    if math.isnan(number):
        return _PREFERRED_NAN
    size = min(abs(number), _TOO_LARGE)
    nearest = min(range(INFINITY + 1), key=lambda bits: (abs(_MAGNITUDES[bits] - size), bits % 2))
    return nearest | SIGN * (math.copysign(1, number) < 0)


def _nan(wanted, operands):
    """The wanted NaN if the LangRef allows it: the preferred one, or an operand's, quieted or not, with either sign."""
    payloads = [each & _FRACTION for each in operands if _is_nan(each)]
    allowed = {QUIET, *payloads, *(each | QUIET for each in payloads)}
    return wanted if wanted & _FRACTION in allowed else _PREFERRED_NAN


def _picked(op, a, b, wanted_nan):
    nans = [each for each in (a, b) if _is_nan(each)]
    if not nans:
        return _PICKS[op](a, b, key=lambda bits: (float_value(bits), not bits & SIGN))
    if op.endswith("num") and not all(each & QUIET for each in nans):
        return _nan(wanted_nan, nans) | QUIET
    if op.endswith("num") and len(nans) == 1:
        return b if _is_nan(a) else a
    return _nan(wanted_nan, nans)


@cache
def _computed(op, detail, width, wanted_nan, *lanes):
    """With no flags. `width` is that of the integer in a conversion."""
    a, b = lanes[0], lanes[-1]
    if op in ("uitofp", "sitofp"):
        return _rounded(a - (1 << width) if op == "sitofp" and a >> (width - 1) else a)
    x, y = float_value(a), float_value(b)
    if op in _ARITHMETIC:
        bits = _rounded(_ARITHMETIC[op](x, y))
        return _nan(wanted_nan, lanes) if _is_nan(bits) else bits
    if op in _PICKS:
        return _picked(op, a, b, wanted_nan)
    if op == "fcmp":
        relation = "<" if x < y else ">" if x > y else "=" if x == y else None
        return int(relation in _RELATIONS[detail[1:]] if relation else detail[0] == "u")
    if op in ("fptoui", "fptosi"):
        least = -(1 << (width - 1)) if op == "fptosi" else 0
        return int(x) % (1 << width) if math.isfinite(x) and 0 <= int(x) - least < 1 << width else POISON
    return {"fneg": a ^ SIGN, "fabs": a & ~SIGN, "copysign": a & ~SIGN | b & SIGN, "select": a}[op]


def chooses(op, flags):
    return op in _MAKE_NANS or "nsz" in flags


@cache
def _choices(op, flags, count):
    """Each is a NaN, then a sign for each operand and for the result, to be used if that is a zero."""
    nans = [bits for bits in range(2 * SIGN) if _is_nan(bits)] if op in _MAKE_NANS else [None]
    signs = (0, SIGN) if "nsz" in flags and op != "fcmp" else (None,)
    return list(product(nans, *[signs] * (count + 1)))


def _with_sign_if_zero(bits, sign):
    return bits if sign is None or bits & ~SIGN else sign


def _breaks(flags, floats):
    return any(("nnan" in flags and _is_nan(x)) or ("ninf" in flags and x & ~SIGN == INFINITY) for x in floats)


@cache
def _under_each_choice(op, flags, detail, width, *lanes):
    if op == "select":
        # Its flags see the chosen operand alone.
        lanes = (POISON if lanes[0] == POISON else lanes[1] if lanes[0] else lanes[2],)
    choices = _choices(op, flags, len(lanes))
    if POISON in lanes or _breaks(flags, lanes):
        return (POISON,) * len(choices)
    results = []
    for wanted_nan, *signs, last in choices:
        bits = _computed(op, detail, width, wanted_nan, *map(_with_sign_if_zero, lanes, signs))
        results.append(POISON if op != "fcmp" and _breaks(flags, [bits]) else _with_sign_if_zero(bits, last))
    return tuple(results)


@cache
def images(op, flags, detail, width, *values):
    """The values that it may give. A choice is made once, and holds for every reading of the operands."""
    rows = {_under_each_choice(op, flags, detail, width, *(lane for (lane,) in read)) for read in product(*values)}
    return {frozenset((lane,) for lane in column) for column in zip(*rows, strict=True)}
