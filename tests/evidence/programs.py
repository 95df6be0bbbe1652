"""Tiny functions as plain data, and their text. Nothing here comes from the checker."""

from typing import NamedTuple


class Type(NamedTuple):
    width: int
    lanes: int = 1

    def __str__(self):
        return f"i{self.width}" if self.lanes == 1 else f"<{self.lanes} x i{self.width}>"


class Operand(NamedTuple):
    type: Type
    value: str | tuple
    """A name, or for each lane a number, "undef" or "poison"."""

    def bare(self):
        if isinstance(self.value, str):
            return self.value
        lanes = ", ".join(f"i{self.type.width} {lane}" for lane in self.value)
        return str(self.value[0]) if self.type.lanes == 1 else f"<{lanes}>"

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
    """A predicate, a callee, a shuffle's mask, or labels."""

    @property
    def result(self):
        return Operand(self.type, self.name)


class Attributes(NamedTuple):
    noundef: bool = False
    range: tuple | None = None

    def on(self, type_):
        return "noundef " * self.noundef + (f"range(i{type_.width} %d, %d) " % self.range if self.range else "")


class Function(NamedTuple):
    parameters: tuple
    """Pairs of an operand and its attributes."""
    blocks: dict
    """From labels to instructions. The first is `entry`."""
    type: Type
    result: Attributes = Attributes()
    attributes: tuple = ()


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
        case "assume":
            return f"call void @llvm.assume({typed})"
        case "zext" | "sext" | "trunc" | "bitcast":
            return f"{head} {typed} to {type_}"
        case "shufflevector":
            return f"{head} {typed}, {Operand(Type(32, type_.lanes), detail)}"
        case "select" | "freeze" | "ret" | "unreachable" | "extractelement" | "insertelement":
            return f"{head} {typed}"
    return f"{head} {detail + ' ' if detail else ''}{operands[0]}, {operands[1].bare()}"


def _definition(function, name):
    parameters = ", ".join(f"{each.type} {given.on(each.type)}{each.value}" for each, given in function.parameters)
    head = f"{function.result.on(function.type)}{function.type} @{name}({parameters})"
    lines = [" ".join(("define", head, *function.attributes, "{"))]
    for label, instructions in function.blocks.items():
        lines += [f"{label}:", *(f"  {each.name + ' = ' if each.name else ''}{_line(each)}" for each in instructions)]
    return "\n".join([*lines, "}\n"])


def pair_text(source, target):
    calls = [each for side in (source, target) for block in side.blocks.values() for each in block if each.op == "call"]
    declared = {f"declare {call.type or 'void'} {call.detail}({call.operands[0].type})\n" for call in calls}
    return "".join([*sorted(declared), _definition(source, "src"), _definition(target, "tgt")])
