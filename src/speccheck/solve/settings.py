"""What a user can ask of the solvers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

SolverName = Literal["auto", "z3", "bitwuzla"]


@dataclass(frozen=True, slots=True)
class Settings:
    timeout: float = 10.0
    """Seconds for one pair or property under one wording."""
    solver: SolverName = "auto"
    unroll: int = 256
    """The most back edges that a run follows, where induction does not settle a loop."""
    dump_smt: bool = False
    """Whether a result carries the SMT-LIB text of its queries."""
    reference: bool = False
    """Whether to skip every shortcut and hand Z3 the quantified formula."""
