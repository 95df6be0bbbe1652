"""What a check answers: plain data, fit to pickle, cache and print."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

from speccheck.errors import InputError, Place
from speccheck.execute.steps import Memory as Memory
from speccheck.execute.steps import Step as Step
from speccheck.execute.steps import Trace as Trace

Verdict = Literal["proved", "refuted", "bounded", "vacuous", "unknown", "unsupported", "error", "ran"]
"""`ran` is the answer of a job that decides nothing, such as one that only interprets."""
Failure = Literal["ub", "poison", "undef", "value"]

Cause = Literal["absent", "interrupted", "doubt"]
"""Why a result is undecided, where reports treat it apart: syntax that only other wordings have, the user's interrupt,
or something that is not modelled."""

DECIDED = ("proved", "refuted")
NOT_IN_THIS_WORDING = "not in this wording"

HEADLINES: dict[Failure, str] = {
    "ub": "the target has UB and the source has none",
    "poison": "the target is more poisonous",
    "undef": "the target is more undefined",
    "value": "the target's result differs",
}


@dataclass(frozen=True, slots=True)
class Counterexample:
    inputs: dict[str, str]
    """Arguments by name, then symbolic constants and what callees did."""
    source: Trace | None = None
    target: Trace | None = None
    """A fact or example has a source trace alone."""
    instance: str = ""
    """The types and flags at which a generic property fails: `half, flags nnan`."""
    note: str = ""
    """What the traces cannot show, such as that the source has other runs and none of them matches."""
    computed: dict[str, str] = field(default_factory=dict)
    """What a property's computed constants come to at these inputs."""
    memory: Memory | None = None


@dataclass(frozen=True, slots=True)
class Result:
    """The verdict on one pair, property or law under one wording."""

    file: str
    name: str
    wording: str
    verdict: Verdict
    failure: Failure | None = None
    counterexample: Counterexample | None = None
    message: str = ""
    """Why it is undecided, what is wrong with the input, a note on a proof, or a refuted fact's headline."""
    place: Place | None = None
    """Of an error, or of an unsupported construct."""
    foreign_syntax: bool = False
    """Whether the input uses syntax that this wording lacks and another may have."""
    instances: tuple[str, ...] = ()
    """The types at which a generic property was checked."""
    expected: Verdict | None = None
    seconds: float = 0.0
    stage: str = ""
    """The stage that settled it."""
    timings: dict[str, float] = field(default_factory=dict)
    """Seconds by stage."""
    queries: tuple[str, ...] = ()
    """SMT-LIB scripts, when they were asked for."""
    details: dict[str, Any] = field(default_factory=dict)
    """Further JSON fields that one command adds, such as `maximal`."""
    cause: Cause | None = None


def error_result(error: InputError, file: str, name: str, wording: str) -> Result:
    return Result(file, name, wording, "error", message=error.message, place=error.place)
