"""The names of one function: their definitions, their uses and LLVM's numbering."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from speccheck.errors import InputError
from speccheck.ir.function import Local, Operand, Parameter
from speccheck.ir.parse.attributes import at_value_attribute, take_value_attributes
from speccheck.ir.parse.constants import parse_constant
from speccheck.ir.parse.cursor import Cursor, is_digits, is_name, plain_name
from speccheck.ir.parse.header import Header
from speccheck.ir.parse.module import Module
from speccheck.ir.parse.types import parse_type
from speccheck.ir.types import Type


class Site(NamedTuple):
    block: int
    offset: int


BEFORE_ENTRY = Site(0, -1)


class Definition(NamedTuple):
    type: Type
    site: Site


class Use(NamedTuple):
    local: Local
    site: Site
    position: int
    edge: str | None = None
    """For a phi's operand, the block that it comes from."""


@dataclass(slots=True)
class Scope:
    cursor: Cursor
    module: Module
    name: str = ""
    """The function's, with its sigil. A fragment has none."""
    site: Site = BEFORE_ENTRY
    """Of the instruction that is being read."""
    parameters: dict[str, Parameter] = field(default_factory=dict)
    values: dict[str, Definition] = field(default_factory=dict)
    blocks: dict[str, int] = field(default_factory=dict)
    uses: list[Use] = field(default_factory=list)
    label_uses: list[tuple[str, int]] = field(default_factory=list)
    copies: dict[str, Operand] = field(default_factory=dict)
    """Names that only stand for another operand."""
    inferred: set[str] = field(default_factory=set)
    """Values whose type was not written, since Alive2 printed them."""
    callees: dict[str, Header | None] = field(default_factory=dict)
    next_number: int = 0
    taken: frozenset[str] = frozenset()
    """Where numbers need not be in order: those that an unnamed value must avoid."""

    def claim(self, name: str | None, position: int, *, label: bool = False) -> str:
        """The name of a new value or block."""
        in_order = self.name and not self.module.alive2
        if not name:
            while f"%{self.next_number}" in self.taken:
                self.next_number += 1
            name = f"%{self.next_number}"
            self.next_number += 1
        elif in_order and is_digits(name[1:]) and len(name) < 12 and name not in self.values:
            if int(name[1:]) < self.next_number:
                message = f"{name} is out of order: the next number is %{self.next_number}, counting unnamed blocks"
                raise InputError(message, self.cursor.place(position))
            self.next_number = int(name[1:]) + 1
        as_value, as_block = name in self.values or name in self.copies, name in self.blocks
        # Alive2 once numbered blocks and values apart.
        if (as_block if label else as_value) or (not self.module.alive2 and (as_value or as_block)):
            raise InputError(f"{name} is defined twice", self.cursor.place(position))
        return name

    def add_parameter(self, parameter: Parameter, position: int) -> None:
        name = self.claim(parameter.name, position)
        self.parameters[name] = Parameter(parameter.type, name, parameter.attributes)
        self.values[name] = Definition(parameter.type, BEFORE_ENTRY)

    def operand(self, type_: Type) -> Operand:
        cursor = self.cursor
        if not is_name(cursor.token, "%"):
            if not at_value_attribute(cursor, self.module):
                return parse_constant(cursor, self.module, type_)
            self._skip_repeated_attributes()
        position = cursor.at
        local = Local(type_, plain_name(cursor.take()))
        if self.copies and (copied := self.copies.get(local.name)):
            if copied.type != type_:
                raise cursor.error(f"{local.name} is {copied.type}, but is used as {type_}", position)
            if not isinstance(copied, Local):
                return copied
            local = copied
        self.use(local, self.site, position)
        return local

    def use(self, local: Local, site: Site, position: int) -> None:
        self.uses.append(Use(local, site, position))

    def typed_operand(self) -> Operand:
        return self.operand(parse_type(self.cursor, self.module))

    def _skip_repeated_attributes(self) -> None:
        """Alive2 prints a parameter's attributes again at each use."""
        cursor, start = self.cursor, self.cursor.at
        written = take_value_attributes(cursor, self.module)
        parameter = self.parameters.get(plain_name(cursor.token)) if is_name(cursor.token, "%") else None
        if parameter is None or any(item.attribute not in parameter.attributes for item in written):
            raise cursor.error("an operand cannot have attributes", start)

    def label(self) -> str:
        cursor = self.cursor
        if not is_name(cursor.token, "%"):
            raise cursor.expected("the name of a block")
        self.label_uses.append((plain_name(cursor.token), cursor.at))
        return plain_name(cursor.take())
