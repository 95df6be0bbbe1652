"""The rules that speak of a whole function: names, edges, dominance and the result's type."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from speccheck.errors import InputError, Unsupported, nearest
from speccheck.ir.dominators import Dominators
from speccheck.ir.function import Block, Instruction, Operand
from speccheck.ir.parse.alive2 import find_padding
from speccheck.ir.parse.calls import describe
from speccheck.ir.parse.module import PaddingFound
from speccheck.ir.parse.scope import Scope, Use
from speccheck.ir.types import VOID, StructType, Type

_HINTED_NAMES = 200
"""Looking for a close name is slow, so only this many are compared."""


def verify(scope: Scope, blocks: Sequence[Block], result: Type | None) -> Type:
    """The result's type, which a fragment takes from its first `ret`."""
    for label, position in scope.label_uses:
        if label not in scope.blocks:
            problem = "a value, not a block" if label in scope.values else "never defined"
            hint = nearest(label, list(scope.blocks)[:_HINTED_NAMES])
            raise InputError(f"the label {label} is {problem}{hint}", scope.cursor.place(position))
    successors = [[scope.blocks[label] for label in block.instructions[-1].labels] for block in blocks]
    dominators = Dominators(successors) if len(blocks) > 1 else None
    for use in scope.uses:
        _check_use(scope, use, dominators)
    signatures = scope.module.syntax.signatures
    edges: list[Counter[str]] = [Counter() for _ in blocks]
    for block, targets in zip(blocks, successors, strict=True):
        if 0 in targets:
            raise InputError(f"nothing may branch to the entry block {blocks[0].label}", block.instructions[-1].place)
        for target in targets:
            edges[target][block.label] += 1
    for block, incoming in zip(blocks, edges, strict=True):
        for instruction in block.instructions:
            if signatures[instruction.opcode].form != "phi":
                break
            _check_phi(instruction, block, incoming)
            if block is blocks[0]:
                raise Unsupported("a phi in the entry block", instruction.place)
        last = block.instructions[-1]
        if signatures[last.opcode].form == "ret":
            returned = last.operands[0].type if last.operands else VOID
            result = result or returned
            if returned != result:
                raise InputError(f"this returns {returned}, but the function's result is {result}", last.place)
    return result or VOID


def _check_use(scope: Scope, use: Use, dominators: Dominators | None) -> None:
    name, type_ = use.local.name, use.local.type
    definition = scope.values.get(name)
    if definition is None:
        problem = "is a block, not a value" if name in scope.blocks else "is never defined"
        if name in scope.copies:
            problem = "is used above its definition"
    elif definition.type != type_:
        if name in scope.inferred and isinstance(type_, StructType) and (kept := find_padding(type_, definition.type)):
            raise PaddingFound(type_, kept)
        problem = f"is {definition.type}, but is used as {type_}"
    else:
        block = use.site.block if use.edge is None else scope.blocks[use.edge]
        if definition.site.block != block:
            if dominators is None or dominators.dominates(definition.site.block, block):
                return
            problem = "is not defined on every path to " + (f"the end of {use.edge}" if use.edge else "this use")
        elif use.edge or definition.site < use.site or (dominators and not dominators.reachable(block)):
            return
        else:
            problem = "is used in its own definition" if definition.site == use.site else "is used above its definition"
    raise InputError(f"{name} {problem}", scope.cursor.place(use.position))


def _check_phi(phi: Instruction, block: Block, incoming: Counter[str]) -> None:
    values: dict[str, Operand] = {}
    for label, operand in zip(phi.labels, phi.operands, strict=True):
        if label not in incoming:
            raise InputError(f"the phi has a value for {label}, which does not branch to {block.label}", phi.place)
        if values.setdefault(label, operand) != operand:
            raise InputError(f"the phi has two different values for {label}", phi.place)
    written = Counter(phi.labels)
    for label, count in incoming.items():
        if not written[label]:
            raise InputError(f"the phi has no value for the edge from {label}", phi.place)
        if written[label] != count:
            message = f"the phi needs one value for each edge from {label}: {count}, not {written[label]}"
            raise InputError(message, phi.place)


def check_callees(blocks: Iterable[Block], opaque: str) -> None:
    """Without a declaration, the calls of one function must at least agree with each other."""
    seen: dict[str, tuple[Type, list[Type]]] = {}
    for block in blocks:
        for instruction in block.instructions:
            if instruction.call and instruction.opcode == opaque and not instruction.call.pointer:
                callee = instruction.call.callee
                called = (
                    instruction.type,
                    [each.type for each in instruction.operands[: instruction.call.fixed_arguments]],
                )
                if seen.setdefault(callee, called) != called:
                    message = f"{callee} is called as {describe(*called)} here, and as {describe(*seen[callee])} before"
                    raise InputError(message, instruction.place)
