"""Tiny functions as plain data, and their text. Nothing here comes from the checker."""

import math
import struct
from typing import NamedTuple

# The one float type. Two bits of fraction are the fewest that give a signalling NaN and two quiet ones.
FLOAT_NAME, EXPONENT_BITS, FRACTION_BITS = "tiny", 2, 2
SIGN = 1 << (EXPONENT_BITS + FRACTION_BITS)
INFINITY = SIGN - (1 << FRACTION_BITS)
QUIET = 1 << (FRACTION_BITS - 1)

# The callees whose calls are not observed, with their declared attributes. Each takes and returns an `i1`.
NOT_WRITING = {
    "@pure": "memory(none)",
    "@reader": "memory(read)",
    "@harmless": "memory(none) speculatable willreturn nounwind",
}
SIDE_EFFECT = "@llvm.sideeffect"
_INTRINSICS = {"assume", "fabs", "copysign", "minnum", "maxnum", "minimum", "maximum", "vscale", "get.active.lane.mask"}


def float_value(bits):
    exponent, fraction = divmod(bits & ~SIGN, 1 << FRACTION_BITS)
    if bits & INFINITY == INFINITY:
        size = math.nan if fraction else math.inf
    else:
        bias = (1 << (EXPONENT_BITS - 1)) - 1
        size = (bool(exponent) + fraction / (1 << FRACTION_BITS)) * 2.0 ** (max(exponent, 1) - bias)
    return math.copysign(size, -1 if bits & SIGN else 1)


def _float_text(bits):
    """A NaN is written as the `double` that has its sign and payload."""
    if math.isfinite(number := float_value(bits)):
        return repr(number)
    (infinity,) = struct.unpack(">Q", struct.pack(">d", math.copysign(math.inf, number)))
    return f"0x{infinity | bits % (1 << FRACTION_BITS) << (52 - FRACTION_BITS):X}"


class Type(NamedTuple):
    width: int
    lanes: int = 1
    scalable: bool = False
    is_float: bool = False
    is_pointer: bool = False

    def __str__(self):
        if self.is_pointer:
            return "ptr"
        if self.is_float:
            return FLOAT_NAME
        if self.scalable:
            return f"<vscale x {self.lanes} x i{self.width}>"
        return f"i{self.width}" if self.lanes == 1 else f"<{self.lanes} x i{self.width}>"


BOOL = Type(1)
BYTE, WORD, INDEX, POINTER = Type(8), Type(16), Type(64), Type(64, is_pointer=True)
FLOAT = Type(1 + EXPONENT_BITS + FRACTION_BITS, is_float=True)


class Operand(NamedTuple):
    type: Type
    value: str | tuple
    """A name, or for each lane a number, "undef" or "poison"."""

    def bare(self):
        if isinstance(self.value, str):
            return self.value
        if self.type.is_pointer and self.value == (0,):
            return "null"
        if isinstance(first := self.value[0], int) and self.type.is_float:
            return _float_text(first)
        if self.type.scalable:
            return f"splat (i{self.type.width} {first})" if isinstance(first, int) else first
        lanes = ", ".join(f"i{self.type.width} {lane}" for lane in self.value)
        return str(first) if self.type.lanes == 1 else f"<{lanes}>"

    def __str__(self):
        return f"{self.type} {self.bare()}"


class Instruction(NamedTuple):
    op: str
    operands: tuple = ()
    type: Type | None = None
    name: str | None = None
    flags: tuple = ()
    """Of a call: its function attributes."""
    detail: object = None
    """A predicate, a callee, a shuffle's mask, labels, an alignment, a stride, or a local's size and alignment."""

    @property
    def result(self):
        return Operand(self.type, self.name)


class Attributes(NamedTuple):
    noundef: bool = False
    range: tuple | None = None
    words: tuple = ()
    """Those of a pointer, as they are written."""

    def on(self, type_):
        within = f"range(i{type_.width} %d, %d) " % self.range if self.range else ""
        return "noundef " * self.noundef + within + "".join(f"{word} " for word in self.words)


class Function(NamedTuple):
    parameters: tuple
    """Pairs of an operand and its attributes."""
    blocks: dict
    """From labels to instructions. The first is `entry`."""
    type: Type
    result: Attributes = Attributes()
    attributes: tuple = ()
    vscale_range: tuple | None = None

    def instructions(self):
        return [each for block in self.blocks.values() for each in block]

    def with_block(self, label, instructions):
        return self._replace(blocks=self.blocks | {label: tuple(instructions)})

    def with_uses_replaced(self, old, new):
        def changed(instruction):
            return instruction._replace(operands=tuple(new if each == old else each for each in instruction.operands))

        return self._replace(blocks={label: tuple(map(changed, block)) for label, block in self.blocks.items()})


def _line(instruction):
    op, operands, type_, _, flags, detail = instruction
    head, typed = " ".join((op, *flags)), ", ".join(map(str, operands))
    match op:
        case "br":
            return "br " + ", ".join([*map(str, operands), *(f"label %{label}" for label in detail)])
        case "switch":
            cases = " ".join(f"{case}, label %{label}" for case, label in zip(operands[1:], detail[1:], strict=True))
            return f"switch {operands[0]}, label %{detail[0]} [ {cases} ]"
        case "phi":
            edges = (f"[ {value.bare()}, %{label} ]" for value, label in zip(operands, detail, strict=True))
            return f"phi {type_} {', '.join(edges)}"
        case "call":
            return f"call {type_ or 'void'} {detail}({typed}) {' '.join(flags)}"
        case "alloca":
            return f"alloca [{detail[0]} x i8], align {detail[1]}"
        case "getelementptr":
            return f"{head} i{8 * detail}, {typed}"
        case "load":
            return f"load {type_}, {typed}, align {detail}"
        case "store":
            return f"store {typed}, align {detail}"
        case "memset" | "memcpy" | "memmove":
            return f"call void @llvm.{op}({typed}, i1 false)"
        case _ if op in _INTRINSICS or op.startswith(("vector.", "lifetime.")):
            return " ".join(("call", *flags, f"{type_ or 'void'} @llvm.{op}({typed})"))
        case "zext" | "sext" | "trunc" | "bitcast" | "uitofp" | "sitofp" | "fptoui" | "fptosi":
            return f"{head} {typed} to {type_}"
        case "shufflevector":
            return f"{head} {typed}, {Operand(type_._replace(width=32), detail)}"
        case "select" | "fneg" | "freeze" | "ret" | "unreachable" | "extractelement" | "insertelement":
            return f"{head} {typed}"
    return f"{head} {detail + ' ' if detail else ''}{operands[0]}, {operands[1].bare()}"


def definition_text(function, name):
    parameters = ", ".join(f"{each.type} {given.on(each.type)}{each.value}" for each, given in function.parameters)
    head = f"{function.result.on(function.type)}{function.type} @{name}({parameters})"
    vscale_range = [f"vscale_range{function.vscale_range}"] if function.vscale_range else []
    lines = [" ".join(("define", head, *function.attributes, *vscale_range, "{"))]
    for label, instructions in function.blocks.items():
        lines += [f"{label}:", *(f"  {each.name + ' = ' if each.name else ''}{_line(each)}" for each in instructions)]
    return "\n".join([*lines, "}\n"])


def _declaration(call):
    types = ", ".join(str(each.type) for each in call.operands)
    return f"declare {call.type or 'void'} {call.detail}({types}) {NOT_WRITING.get(call.detail, '')}\n"


def pair_text(source, target):
    declared = {_declaration(each) for side in (source, target) for each in side.instructions() if each.op == "call"}
    return "".join([*sorted(declared), definition_text(source, "src"), definition_text(target, "tgt")])
