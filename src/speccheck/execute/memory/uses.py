"""What the text of a function says about the uses of its values."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from speccheck.execute.flow import instructions_of, locals_of
from speccheck.execute.history import IN_REACH, access_of
from speccheck.ir import vocabulary
from speccheck.ir.callees import by_name, is_c_allocator
from speccheck.ir.function import Function, GlobalVariable, Instruction, find_attribute
from speccheck.ir.syntax import Syntax
from speccheck.ir.types import RecordType, Type, lane_types


def has_pointer(type_: Type) -> bool:
    return any(lane.space is not None for lane in set(lane_types(type_)))


def _instructions(function: Function) -> Iterator[Instruction]:
    return (each for block in function.blocks for each in block.instructions)


def uses_records(function: Function) -> bool:
    """Whether it has a pointer, a value of any other declared type, or metadata about memory."""
    types = {function.type, *(each.type for each in function.parameters)}
    for instruction in instructions_of(function):
        if any(vocabulary.METADATA.get(kind) == "modelled" for kind, _ in instruction.metadata):
            return True
        types.update((instruction.type, *(operand.type for operand in instruction.operands)))
        if instruction.call and (instruction.call.pointer or instruction.call.bundles):
            types.update(operand.type for _, operands in instruction.call.bundles for operand in operands)
            types.update([instruction.call.pointer.type] if instruction.call.pointer else [])
    return any(isinstance(lane, RecordType) for type_ in types for lane in set(lane_types(type_)))


class Uses:
    def __init__(self, function: Function, syntax: Syntax) -> None:
        self._syntax = syntax
        self.definitions = {each.name: each for each in _instructions(function) if each.name}
        self._users: dict[str, list[Instruction]] = {}
        for instruction in _instructions(function):
            for name in locals_of(instruction):
                self._users.setdefault(name, []).append(instruction)
        self.casts = [name for name, each in self.definitions.items() if self.looks_at_addresses(each)]
        """The names of the integers and truth values that are computed from pointers."""

    def looks_at_addresses(self, instruction: Instruction) -> bool:
        """Whether it turns a pointer into something else, or the reverse, other than through memory."""
        if self._syntax.signatures[instruction.opcode].form in ("load", "call", "alloca") or not lane_types(
            instruction.type
        ):
            return False
        return has_pointer(instruction.type) != any(has_pointer(each.type) for each in instruction.operands)

    def is_used(self, name: str | None) -> bool:
        return name in self._users

    def is_used_by(self, name: str | None, opcode: str) -> bool:
        return any(each.opcode == opcode for each in self._users.get(name or "", ()))

    def is_passed_on(self, name: str | None) -> bool:
        """Whether the value has a part in what is stored, returned or passed to an opaque call. A constant may have."""
        reached = [name] if name else []
        for each in reached:
            for user in self._users.get(each, ()):
                form = self._syntax.signatures[user.opcode].form
                if form in ("store", "call", "ret") or (user.call and any(has_pointer(x.type) for x in user.operands)):
                    return True
                reached += [user.name] if user.name and user.name not in reached else []
        return not name


def left_out(callee: str, function: Function, other: Function) -> list[Instruction]:
    """As many of a function's calls of this callee as the other side lacks. Names tell which they are likely to be."""
    ours, theirs = (
        [x for x in _instructions(side) if x.call and x.call.callee == callee] for side in (function, other)
    )
    kept = {(each.name, each.operands) for each in theirs}
    return sorted(ours, key=lambda each: (each.name, each.operands) in kept)[: max(len(ours) - len(theirs), 0)]


def has_writer_that_returns(function: Function, globals_: Iterable[GlobalVariable]) -> bool:
    """Whether an opaque call may write memory, itself or by a bundle, and yet cannot run forever."""
    written = list(_instructions(function))
    declared = [each for each in globals_ if each.declaration]
    direct = [by_name(x, each) for x in written if x.call and x.call.pointer for each in declared]
    return any(
        find_attribute((*each.call.function_attributes, *function.attributes), "willreturn")
        and (each.call.bundles or access_of(each.call.function_attributes).writes & IN_REACH)
        for each in (*written, *direct)
        if each and each.call and not each.opcode.startswith("llvm.") and not is_c_allocator(each)
    )
