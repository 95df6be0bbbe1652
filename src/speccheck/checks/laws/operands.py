"""Make a function's parameters stand for any operands: the options that limit arguments do not apply to a law."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from speccheck.execute.inputs import Input, World, new_lane
from speccheck.ir.function import Local
from speccheck.ir.types import lane_types
from speccheck.term.node import FALSE, OUTER, RARE, TRUE, Term, Variable, variable

FLAGS = "$F"


def declare(flags: Sequence[str], parameters: Sequence[Local], world: World, *, undef: bool) -> Term:
    undef = undef and not world.without_undef
    world.functions_are_inputs = world.ignores_exceptions = True
    if flags:
        world.flag_sets = {FLAGS: {flag: variable(1, OUTER, Variable(flag, None, RARE)) for flag in flags}}
    for position, parameter in enumerate(parameters):
        lanes = [
            new_lane(parameter.name, type_, index, undef_bits=type_.stored_bits * undef, poison=True)
            for index, type_ in enumerate(lane_types(parameter.type, world.vscale))
        ]
        world.inputs[position] = Input(parameter.name, parameter.type, lanes)
    return FALSE


def refine_lane(
    flags: Sequence[str], parameters: Sequence[Local], position: int, lane: int, what: str, world: World, *, undef: bool
) -> Term:
    """Make the last parameter a copy of the one at `position`, with the poison or undef of one lane refined."""
    declare(flags, parameters, world, undef=undef)
    before, after = world.inputs[position], world.inputs[len(parameters) - 1]
    old, new = before.lanes[lane], after.lanes[lane]
    if what == "poison":
        # The bits under the poison stay free, so that a result which depends on them is caught.
        old = replace(old, poison=TRUE, domain=None)
    else:
        # Without its domain, the lane is just its base, which is any one of the values that it may read as.
        old, new = replace(old, poison=FALSE), replace(old, poison=FALSE, domain=None)
    for key, given, changed in ((position, before, old), (len(parameters) - 1, after, new)):
        world.inputs[key] = replace(given, lanes=[*before.lanes[:lane], changed, *before.lanes[lane + 1 :]])
    return FALSE
