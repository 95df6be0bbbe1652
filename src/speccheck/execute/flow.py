"""The shape of a function's control flow: block order, loop headers, and which names are live where."""

from __future__ import annotations

from collections.abc import Iterator

from speccheck.ir.function import Aggregate, Block, ConstantExpression, Function, Instruction, Local, Operand, Splat
from speccheck.ir.syntax import Syntax
from speccheck.record import record


@record
class Flow:
    blocks: list[Block]
    """The reachable ones, in reverse postorder. An edge to a block that is no later is a back edge."""
    index: dict[str, int]
    phis: list[int]
    """How many each block starts with."""
    live: list[frozenset[str]]
    """The names that are needed once a block's phis have their values."""
    headers: list[int]

    def successors(self, block: int) -> list[int]:
        return [self.index[label] for label in self.blocks[block].instructions[-1].labels]

    def latches(self, header: int) -> list[int]:
        return [block for block in range(header, len(self.blocks)) if header in self.successors(block)]

    def loop(self, header: int) -> frozenset[int]:
        """The header, and the blocks that reach a latch without it. If the entry is one, there is a second way in."""
        before: dict[int, list[int]] = {}
        for block in range(len(self.blocks)):
            for successor in self.successors(block):
                before.setdefault(successor, []).append(block)
        found, waiting = {header}, self.latches(header)
        while waiting:
            if (block := waiting.pop()) not in found:
                found.add(block)
                waiting += before.get(block, ())
        return frozenset(found)


def _nested(operand: Operand) -> Iterator[Instruction]:
    match operand:
        case ConstantExpression(_, instruction):
            yield instruction
            for inner in instruction.operands:
                yield from _nested(inner)
        case Aggregate(_, elements):
            for element in elements:
                yield from _nested(element)
        case Splat(_, element):
            yield from _nested(element)


def instructions_of(function: Function) -> Iterator[Instruction]:
    """All of them: in unreachable blocks and constant expressions too."""
    for block in function.blocks:
        for instruction in block.instructions:
            yield instruction
            for operand in instruction.operands:
                yield from _nested(operand)


def locals_of(instruction: Instruction) -> Iterator[str]:
    bundled = [operand for _, operands in instruction.call.bundles for operand in operands] if instruction.call else []
    called = [instruction.call.pointer] if instruction.call else []
    return (operand.name for operand in (*instruction.operands, *bundled, *called) if type(operand) is Local)


def flow_of(function: Function, syntax: Syntax) -> Flow:
    by_label = {block.label: block for block in function.blocks}
    entry = function.blocks[0]
    order, seen, stack = [], {entry.label}, [(entry, list(entry.instructions[-1].labels))]
    while stack:
        successors = stack[-1][1]
        if not successors:
            order.append(stack.pop()[0])
        elif (label := successors.pop()) not in seen:
            seen.add(label)
            stack.append((by_label[label], list(by_label[label].instructions[-1].labels)))
    order.reverse()
    index = {block.label: number for number, block in enumerate(order)}
    phis = [sum(syntax.signatures[each.opcode].form == "phi" for each in block.instructions) for block in order]
    headers = {
        index[label]
        for number, block in enumerate(order)
        for label in block.instructions[-1].labels
        if index[label] <= number
    }
    return Flow(order, index, phis, _liveness(order, index, phis) if len(order) > 1 else [frozenset()], sorted(headers))


def _liveness(order: list[Block], index: dict[str, int], phis: list[int]) -> list[frozenset[str]]:
    """Follows each use back to its definition."""
    home = {each.name: number for number, block in enumerate(order) for each in block.instructions if each.name}
    phi_names = {each.name for block, count in zip(order, phis, strict=True) for each in block.instructions[:count]}
    before: list[list[int]] = [[] for _ in order]
    uses = []
    for number, block in enumerate(order):
        for label in block.instructions[-1].labels:
            before[index[label]].append(number)
        for phi in block.instructions[: phis[number]]:
            edges = zip(phi.operands, phi.labels, strict=True)
            uses += [(value.name, index[label]) for value, label in edges if type(value) is Local and label in index]
        uses += [(name, number) for each in block.instructions[phis[number] :] for name in locals_of(each)]
    live: list[set[str]] = [set() for _ in order]
    while uses:
        name, number = uses.pop()
        if home.get(name) == number:
            if name in phi_names:
                live[number].add(name)
        elif name not in live[number]:
            live[number].add(name)
            uses += [(name, earlier) for earlier in before[number]]
    return [frozenset(names) for names in live]
