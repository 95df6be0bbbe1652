"""Symbolic constants that stand for immediates: a property speaks only of the values that make its source valid IR."""

from __future__ import annotations

from dataclasses import replace

from speccheck.errors import InputError
from speccheck.execute.flow import instructions_of
from speccheck.execute.inputs import World
from speccheck.execute.instructions import Stepper
from speccheck.execute.side import TARGET, Side
from speccheck.execute.state import State
from speccheck.ir.function import Function, Instruction, Symbol
from speccheck.model.semantics.effect import Use, binding_of, requirements
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.typecheck import blank_lanes
from speccheck.refine.rewrite import Rewrite, open_world
from speccheck.solve.budget import Budget
from speccheck.solve.claims import Claim, Goal, decide
from speccheck.term.logic import all_of, not_, or_
from speccheck.term.node import FALSE, Term


def symbolic_immediates(function: Function, model: Model) -> list[tuple[Instruction, Symbol]]:
    found = []
    for instruction in instructions_of(function):
        signature = model.syntax.signatures[instruction.opcode]
        for name, operand in zip(signature.operands, instruction.operands, strict=False):
            if name in signature.immediates and isinstance(operand, Symbol):
                found.append((instruction, operand))
    return found


def _is_well_formed(instruction: Instruction, function: Function, world: World, budget: Budget) -> Term:
    definition = world.model.definition(instruction.opcode)
    stepper = Stepper(function, Side(world, TARGET), budget)
    types = tuple(operand.type for operand in instruction.operands)
    operands = [
        stepper.constant(operand, State(), "poison")
        if name in definition.signature.immediates
        else blank_lanes(operand.type, world.vscale)
        for name, operand in zip(definition.signature.operands, instruction.operands, strict=True)
    ]
    use = Use(definition, binding_of(definition, types, instruction.type), types, strings=instruction.strings)
    found = requirements(use, operands, stepper.context())
    return all_of([term for clause, term in found if clause.section == "requires"])


def with_valid_immediates(rewrite: Rewrite, budget: Budget) -> Rewrite:
    """Raises `InputError` if the target is not valid IR for some of the values that remain."""
    source, target, setup = rewrite.source, rewrite.target, rewrite.setup
    in_source, in_target = (symbolic_immediates(side, rewrite.model) for side in (source, target))

    def set_up(world: World) -> Term:
        excluded = setup(world) if setup else FALSE
        return or_(excluded, not_(all_of([_is_well_formed(each, source, world, budget) for each, _ in in_source])))

    narrowed = replace(rewrite, setup=set_up) if in_source else rewrite
    for instruction, symbol in in_target if target is not source else ():
        world, excluded = open_world(narrowed, budget)
        claim = Claim(excluded, [Goal(_is_well_formed(instruction, target, world, budget))])
        if decide(claim, budget):
            message = f"this {instruction.opcode} is not well formed for some `{symbol.name}`: bound it with a `given`"
            raise InputError(message, instruction.place)
    return narrowed
