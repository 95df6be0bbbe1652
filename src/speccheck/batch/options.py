"""How a batch of jobs is to be run."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from speccheck.errors import InputError
from speccheck.solve.settings import Settings, SolverName

TIMEOUT = Settings().timeout
MEMORY = 2048


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """Limits and resources for one run. The defaults are those of the command line."""

    timeout: float = TIMEOUT
    """Seconds for one pair or property under one wording."""
    jobs: int | None = None
    """Worker processes; by default, one for each usable core."""
    solver: SolverName = "auto"
    cache: bool = True
    memory: int = MEMORY
    """MiB that one worker may hold."""
    scheduler: str | None = None
    """The address of a Dask scheduler, whose workers then run the jobs."""
    dump_smt: Path | None = None
    """A folder that receives each query as SMT-LIB."""
    reference: bool = False
    """Whether to skip every shortcut and hand Z3 the quantified formula."""
    unroll: int = Settings().unroll
    """The most back edges that a run follows, where induction does not settle a loop."""
    partial: bool = False
    """Whether Ctrl-C makes what is unfinished `unknown`, instead of raising `KeyboardInterrupt`."""
    progress: Callable[[int, int], None] | None = None
    """Called with the jobs finished and their total, at the start and as results arrive."""
    warn: Callable[[str], None] | None = None
    """Called with trouble that changes no result, such as a cache that cannot be written."""

    def __post_init__(self) -> None:
        if not self.timeout > 0:
            raise InputError(f"the timeout must be more than 0 seconds, not {self.timeout:g}")
        if self.jobs is not None and self.jobs < 1:
            raise InputError(f"the number of jobs must be at least 1, not {self.jobs}")
        if self.unroll < 0:
            raise InputError(f"the loop bound must be at least 0, not {self.unroll}")
        if self.memory < 1:
            raise InputError(f"the memory limit must be at least 1 MiB, not {self.memory}")

    @property
    def settings(self) -> Settings:
        # Solvers count milliseconds in 32 bits, so `inf` becomes a month.
        timeout = min(self.timeout, 30 * 86400.0)
        return Settings(timeout, self.solver, self.unroll, dump_smt=self.dump_smt is not None, reference=self.reference)
