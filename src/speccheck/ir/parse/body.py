"""Read the blocks of a function or of a fragment."""

from __future__ import annotations

import re
from dataclasses import replace

from speccheck import limits
from speccheck.errors import InputError
from speccheck.ir.function import Block, Instruction, Local, Operand
from speccheck.ir.parse import alive2
from speccheck.ir.parse.cursor import is_digits, is_name, is_word, plain_name
from speccheck.ir.parse.instructions import parse_instruction
from speccheck.ir.parse.metadata import Attached, at_attachment, parse_attachment, with_attachments
from speccheck.ir.parse.scope import Definition, Scope, Site
from speccheck.ir.parse.types import starts_type
from speccheck.ir.printer import format_operand
from speccheck.ir.syntax import TERMINATORS, Form
from speccheck.ir.types import VOID, Type, lane_types

_LABEL = re.compile(r'%?(?:[-\w$.#]+|".*")', re.ASCII)
_CONSTANT_WORDS = ("poison", "undef", "true", "false", "zeroinitializer", "splat", "nan", "NaN", "inf", "null")
_DEBUG_RECORDS = ("#dbg_assign", "#dbg_declare", "#dbg_declare_value", "#dbg_label", "#dbg_value")


class Body:
    """A fragment's last block may stay open, and then its last value is returned."""

    def __init__(self, scope: Scope, result: Type | None = None) -> None:
        self.scope = scope
        self.result = result
        """In a fragment, the type of a last value that is written without one."""
        self.blocks: list[Block] = []
        self.label: str | None = None
        self.open: list[Instruction] = []
        self.last: Operand | None = None
        self.count = 0

    def parse(self) -> tuple[Block, ...]:
        scope, cursor = self.scope, self.scope.cursor
        end = "}" if scope.name else ""
        while cursor.token != end:
            if not cursor.token:
                raise cursor.expected("`}`")
            if cursor.ahead() == ":" and _LABEL.fullmatch(cursor.token):
                self._end_block()
                position, token = cursor.at, cursor.take()
                cursor.take()
                self._start_block(plain_name(token if token[0] == "%" else "%" + token), position)
            elif cursor.token in _DEBUG_RECORDS and cursor.ahead() == "(":
                cursor.take()
                cursor.skip_group()
            elif cursor.token == "uselistorder" and self.label is None:
                self._skip_use_list_order()
            else:
                if self.label is None:
                    self._start_block(None, cursor.at)
                self._instruction()
        if not scope.name and self.label is not None:
            self._return_last()
        self._end_block()
        if not self.blocks:
            raise cursor.error("there is no instruction here")
        return tuple(self.blocks)

    def _skip_use_list_order(self) -> None:
        """`uselistorder i8 %x, { 1, 0 }` only orders a list inside LLVM."""
        cursor = self.scope.cursor
        while cursor.token and not (cursor.token == "{" and is_digits(cursor.ahead())):
            if cursor.take() and cursor.starts_line:
                break
        cursor.expect("{")
        for _ in cursor.items("}"):
            cursor.number()

    def _start_block(self, label: str | None, position: int) -> None:
        self.label = self.scope.claim(label, position, label=True)
        self.scope.blocks[self.label] = len(self.blocks)

    def _end_block(self) -> None:
        if self.label is None:
            return
        if not self.open or not alive2.is_unreachable(self.open[-1]):
            place = self.open[-1].place if self.open else self.scope.cursor.place(self.scope.cursor.at - 1)
            raise InputError(f"the block {self.label} does not end in a terminator, such as `ret` or `br`", place)
        self._terminate("unreachable", ())

    def _return_last(self) -> None:
        if isinstance(self.last, Local):
            self.scope.use(self.last, Site(len(self.blocks), len(self.open)), self.scope.cursor.at)
        self._terminate("ret", (self.last,) if self.last else ())

    def _terminate(self, form: Form, operands: tuple[Operand, ...]) -> None:
        opcode = self.scope.module.signature(form).name
        shown = [f"{operand.type} {format_operand(operand)}" for operand in operands] or ["void"] * (form == "ret")
        place = self.open[-1].place if self.open else self.scope.cursor.place()
        self._append(Instruction(opcode, VOID, operands, text=" ".join([opcode, *shown]), place=place))

    def _append(self, instruction: Instruction) -> None:
        assert self.label is not None
        signatures = self.scope.module.syntax.signatures
        form = signatures[instruction.opcode].form
        if form == "phi" and self.open and signatures[self.open[-1].opcode].form != "phi":
            raise InputError("a phi must come before the other instructions of its block", instruction.place)
        self.open.append(instruction)
        if form in TERMINATORS:
            self.blocks.append(Block(self.label, tuple(self.open)))
            self.label, self.open = None, []

    def _instruction(self) -> None:
        scope, cursor = self.scope, self.scope.cursor
        start, name = cursor.at, None
        self.count += 1
        if self.count > limits.INSTRUCTIONS:
            raise cursor.error(f"this function has more instructions than the limit of {limits.INSTRUCTIONS}")
        if is_name(cursor.token, "%") and (cursor.ahead() or scope.name):
            name = plain_name(cursor.take())
            if name[1].isdigit() and not name[1:].isdigit() and scope.name and not scope.module.alive2:
                raise cursor.error(f"{name} starts with a digit, so it must be a number or stand in quotes", start)
            cursor.expect("=")
        scope.site = Site(len(self.blocks), len(self.open))
        if (scope.module.alive2 or not scope.name) and self._copy(name, start):
            return
        parsed = parse_instruction(scope)
        alive2.refuse_options(scope)
        text, place = cursor.text(start, cursor.at), cursor.place(start, cursor.at)
        form = scope.module.syntax.signatures[parsed.opcode].form if parsed else "call"
        # Of two attachments of one kind, the last wins.
        attached: dict[str, Attached] = {}
        while at_attachment(cursor):
            before = cursor.at
            kind, found = parse_attachment(
                cursor,
                scope.module,
                form,
                parsed.type if parsed else VOID,
                is_indirect=bool(parsed and parsed.call and parsed.call.pointer),
            )
            attached[kind] = found
            if found != Attached():
                text += cursor.text(before, cursor.at)
        if parsed is None:
            return
        if parsed.type != VOID:
            name = scope.claim(name, start)
            scope.values[name] = Definition(parsed.type, scope.site)
            self.last = Local(parsed.type, name)
            if parsed.call and not parsed.call.pointer and "@" not in text:
                scope.inferred.add(name)
        elif name:
            raise InputError(f"{name} cannot name an instruction that yields nothing", cursor.place(start))
        elif any(lane.space is not None for each in parsed.operands for lane in lane_types(each.type)):
            # A fragment that ends in a store or the like is about memory, not about the last value that it named.
            self.last = None
        attributes, metadata = with_attachments(cursor, scope.module, parsed.attributes, attached)
        head = (parsed.opcode, parsed.type, parsed.operands, name, parsed.flags, parsed.predicate, parsed.indices)
        memory = (parsed.element_type, parsed.align, metadata)
        callees = tuple(each for found in attached.values() for each in found.callees)
        call = replace(parsed.call, callees=callees) if parsed.call and callees else parsed.call
        self._append(Instruction(*head, parsed.labels, attributes, call, text, place, *memory))

    def _copy(self, name: str | None, start: int) -> bool:
        """Read `%x = i8 1`, or in a fragment a last line such as `%x = poison` or `%y`."""
        scope, cursor = self.scope, self.scope.cursor
        if starts_type(cursor, scope.module) and (name or not scope.name):
            operand = scope.typed_operand()
        elif (
            scope.name
            or not cursor.token
            or (is_word(cursor.token) and cursor.token not in _CONSTANT_WORDS and cursor.token[:3] != "f0x")
            or cursor.token.startswith("!")
        ):
            return False
        elif known := scope.values.get(cursor.token):
            operand = scope.operand(known.type)
        elif self.result is None or self.result == VOID:
            raise cursor.expected("an instruction, or a type before this value")
        else:
            operand = scope.operand(self.result)
        if name:
            scope.copies[scope.claim(name, start)] = operand
        elif cursor.token:
            raise cursor.expected("nothing after the last value")
        self.last = operand
        return True
