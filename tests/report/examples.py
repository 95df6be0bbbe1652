"""Results to render: one written out, and any number made up."""

from typing import get_args

from hypothesis import strategies as st

from speccheck.execute.steps import Memory, MemoryObject
from speccheck.refine.result import Counterexample, Failure, Result, Step, Trace, Verdict

REFUTED = Result(
    "folds.ll",
    "phi-to-select",
    "on-arms",
    "refuted",
    "poison",
    Counterexample(
        {"%c": "true", "%a": "0.0", "%b": "NaN"},
        Trace((Step("br i1 %c, label %then, label %join", "%then"), Step("%r = phi nnan half", "0.0")), "0.0"),
        Trace(
            (Step("%r = select nnan i1 %c, half %a, half %b", "poison", "select.fast_math.checks", "%b is NaN"),),
            "poison",
        ),
        "half, flags nnan",
    ),
)

_PIECES = [*"ab_*`|\\<>[]()#@&!~$-+.1: \n\t\r", "\x1b[2J", "\u202e", "é", "漢", "```", "<b>", "[red]", "\udc80"]
hostile = st.lists(st.sampled_from(_PIECES), max_size=8).map("".join)
_steps = st.builds(Step, hostile, hostile, st.none() | hostile, st.none() | hostile)
_traces = st.none() | st.builds(Trace, st.lists(_steps, max_size=3).map(tuple), hostile)
_texts = st.lists(hostile, max_size=2).map(tuple)
_objects = st.builds(
    MemoryObject, hostile, st.integers(0, 9), st.integers(0, 99), _texts, st.just(0), _texts, st.booleans()
)
_memories = st.none() | st.builds(Memory, st.lists(_objects, max_size=2).map(tuple), _texts, hostile)
results = st.builds(
    Result,
    hostile,
    hostile,
    hostile,
    st.sampled_from(get_args(Verdict)),
    st.none() | st.sampled_from(get_args(Failure)),
    st.none()
    | st.builds(
        Counterexample, st.dictionaries(hostile, hostile, max_size=2), _traces, _traces, hostile, memory=_memories
    ),
    message=hostile,
    instances=st.lists(hostile, max_size=2).map(tuple),
    seconds=st.floats(0, 10),
)
