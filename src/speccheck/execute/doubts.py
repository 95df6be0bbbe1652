"""Doubts: the ways in which a run is not exact, each with the direction in which it is still sound.

A new kind takes one line, where the approximation is made: `side.doubt("what the answer would hang on", "proving")`.
"""

from __future__ import annotations

from enum import Enum, auto
from typing import Literal

from speccheck.record import record
from speccheck.term.node import TRUE, Term

Direction = Literal["proving", "refuting", "neither"]


class Remedy(Enum):
    """Another way to run. It avoids one doubt, and mostly brings one that is sound in the other direction."""

    NO_UNDEF_INPUTS = auto()
    UNKNOWN_APPROXIMATIONS = auto()
    """A result under `reassoc` or the like is an unknown function of the operands, on both sides."""
    FREE_SOURCE_APPROXIMATIONS = auto()
    """Such a result is any value."""
    FREE_TARGET_APPROXIMATIONS = auto()
    EVERY_FUNCTION = auto()
    """A counterexample must be one whatever `sin` and the like compute."""
    PINNED_ARGUMENTS = auto()
    """A call of the target's that is not observed takes one reading of its arguments."""
    CALLEES_CHOOSE = auto()
    """A callee that cannot write may still answer two equal calls differently."""
    MATCHED_EXCEPTIONS = auto()
    """Each operation that may raise a floating-point exception must have a twin on the other side."""
    EXACT_MEMORY = auto()
    """Objects lie wherever they may, and callees do only what they certainly can."""
    EXPOSED_BITS = auto()
    """The bits under poison are read as undef."""


@record
class Doubt:
    about: str
    """It completes "the answer hangs on ...", or for a bound "no counterexample ..."."""
    sound_for: Direction
    remedy: Remedy | None = None
    when: Term = TRUE
    """The doubt is dropped if a solver shows that this can never hold."""
    is_bound: bool = False
    """Whether it only limits how far was looked, which makes the verdict `bounded` and not `unknown`."""

    @property
    def is_shortcut(self) -> bool:
        """Whether it is only a quicker first try, and so nothing to tell a user of."""
        return self.remedy is Remedy.EXACT_MEMORY
