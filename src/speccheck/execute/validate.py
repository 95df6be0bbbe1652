"""Refuse instructions that break a `requires` clause, which the reader's table of syntax cannot express."""

from __future__ import annotations

from speccheck.errors import InputError
from speccheck.execute.flow import instructions_of
from speccheck.execute.inputs import World
from speccheck.execute.instructions import Stepper
from speccheck.execute.side import TARGET, Side
from speccheck.execute.state import State
from speccheck.ir.function import (
    Function,
    Symbol,
    find_attribute,
)
from speccheck.model.prose.english import Speaker
from speccheck.model.semantics.effect import Use, binding_of, unmet
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.typecheck import blank_lanes
from speccheck.solve.budget import Budget


def vscale_range(function: Function) -> tuple[int, int | None] | None:
    """Its least and greatest `vscale`, where it states them."""
    found = find_attribute(function.attributes, "vscale_range")
    return (found.numbers[0], found.numbers[-1] or None) if found else None


def validate(function: Function, model: Model, budget: Budget) -> None:
    vscale = (vscale_range(function) or (1,))[0]
    stepper = Stepper(function, Side(World(model, vscale), TARGET), budget)
    for instruction in instructions_of(function):
        definition = model.definition(instruction.opcode)
        if not definition.requires or definition.signature.form in ("call", "phi", "br", "switch", "ret", "attribute"):
            continue
        types = tuple(operand.type for operand in instruction.operands)
        operands = [
            stepper.constant(operand, State(), "poison")
            if name in definition.signature.immediates and not isinstance(operand, Symbol)
            else blank_lanes(operand.type, vscale)
            for name, operand in zip(definition.signature.operands, instruction.operands, strict=True)
        ]
        use = Use(definition, binding_of(definition, types, instruction.type), types, strings=instruction.strings)
        if clause := unmet(use, operands, stepper.context()):
            needed = Speaker().statement(clause.expression.tree).replace("`", "")
            raise InputError(
                f"this {instruction.opcode} is not well formed: {clause.path} asks that {needed}", instruction.place
            )
