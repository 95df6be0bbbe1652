"""What an integer instruction, or a `select`, does in one lane."""

import operator

from evidence.enumerator.values import POISON, UB

_EXACT = {"add": operator.add, "sub": operator.sub, "mul": operator.mul, "shl": operator.lshift}
_BITWISE = {"and": operator.and_, "or": operator.or_, "xor": operator.xor}


def signed(n, width):
    return n - (1 << width) if n >> (width - 1) else n


def scalar(op, flags, detail, width, to, rules, *lanes):
    """All that one lane of an instruction can be, from one reading of each operand."""
    a, b = lanes[0], lanes[-1]
    if op == "select":
        if "select-poison-either-arm" in rules and POISON in lanes[1:] and a != POISON:
            return [POISON]
        if a == POISON:
            return [UB if "select-poison-cond-ub" in rules else POISON]
        return [lanes[1] if a else b]
    if op in ("udiv", "urem", "sdiv", "srem") and b in (POISON, 0):
        return [UB]
    if op in ("sdiv", "srem") and signed(b, width) == -1 and a in (POISON, 1 << (width - 1)):
        return [UB]
    if POISON in lanes:
        return [POISON]
    if op in ("shl", "lshr", "ashr") and b >= width:
        return range(1 << width) if "shift-overflow-undef" in rules else [POISON]
    x, y = signed(a, width), signed(b, width)
    as_unsigned, as_signed, rest = a, x, 0
    if op in _EXACT:
        value = as_unsigned = _EXACT[op](a, b)
        as_signed = _EXACT[op](x, b if op == "shl" else y)
    elif op in _BITWISE:
        value = _BITWISE[op](a, b)
    elif op in ("lshr", "ashr"):
        value, rest = divmod(a if op == "lshr" else x, 1 << b)
    elif op in ("udiv", "urem", "sdiv", "srem"):
        n, d = (a, b) if op[0] == "u" else (x, y)
        quotient = int(n / d)
        rest = n - d * quotient
        value = quotient if op.endswith("div") else rest
    elif op == "icmp":
        value = int(getattr(operator, detail[-2:])(*((x, y) if detail[0] == "s" else (a, b))))
    else:
        value = {"zext": a, "trunc": a, "sext": x}[op]
    broken = {
        "nuw": not 0 <= as_unsigned < 1 << to,
        "nsw": not -(1 << (to - 1)) <= as_signed < 1 << (to - 1),
        "exact": rest != 0,
        "disjoint": a & b != 0,
        "samesign": (x < 0) != (y < 0),
        "nneg": x < 0,
    }
    return [POISON if any(broken[flag] for flag in flags) else value % (1 << to)]
