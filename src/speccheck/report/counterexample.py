"""A refutation: what failed, at which inputs, and a trace of each side."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence

from speccheck.execute.steps import Memory, MemoryObject
from speccheck.refine.result import HEADLINES, Counterexample, Result, Step, Trace
from speccheck.report.document import Listing, Span, Text, cells, count, visible

_WIDTH = 78
_MARGIN = len("source  ")
_MOST_STEPS = 30


def refutation(result: Result, name: str = "", wordings: Sequence[str] = ()) -> Listing:
    """`name` and `wordings` replace the result's own in the caption."""
    caption: list[str | Span] = [Span(name or result.name, "code"), " is ", Span("refuted", "bad"), " under "]
    caption += listed(wordings or [result.wording])
    if why := result.message or (HEADLINES[result.failure] if result.failure else ""):
        caption.append(f": {why}")
    return Listing(tuple(caption), counterexample_lines(result.counterexample) if result.counterexample else [])


def listed(names: Sequence[str]) -> list[str | Span]:
    """The names as an English list: `a`, `b` and `c`."""
    pieces: list[str | Span] = []
    for position, name in enumerate(names):
        pieces += ["" if position == 0 else " and " if position == len(names) - 1 else ", ", Span(name, "code")]
    return pieces


def some(names: Sequence[str], most: int = 3) -> list[str | Span]:
    """As `listed`, but a list of more than `most` ends with a count of the rest."""
    if len(names) <= most:
        return listed(names)
    pieces = [piece for name in names[: max(most - 1, 1)] for piece in (", ", Span(name, "code"))]
    return [*pieces[1:], f" and {len(names) - len(pieces) // 2:,} more"]


def counterexample_lines(counterexample: Counterexample, sides: Sequence[str] = ("source", "target")) -> list[Text]:
    traces = zip(sides, (counterexample.source, counterexample.target), strict=True)
    lines: list[Text] = [*_inputs(counterexample)]
    memory = counterexample.memory or Memory((), (), "")
    lines += [line for text in (*map(object_text, memory.objects), *memory.callees) for line in _fold(text, _WIDTH)]
    lines += trace_lines([(side, trace) for side, trace in traces if trace])
    lines += [Span(line, "doubt") for line in textwrap.wrap(memory.difference, _WIDTH)]
    return lines + [Span(line, "faint") for line in textwrap.wrap(counterexample.note, _WIDTH)]


def object_text(o: MemoryObject) -> str:
    text = ", ".join((f"{o.name} is {count(o.size, 'byte')} at {o.address:#x}", *o.traits))
    held = " ".join((*o.bytes, *["..."] * o.has_more))
    return f"{text}; {f'from +{o.offset} it ' * bool(o.offset)}holds {held}" if o.bytes else text


def trace_lines(traces: Sequence[tuple[str, Trace]]) -> list[Text]:
    """Labelled traces, with their values in one column."""
    steps = [step for _, trace in traces for step in _shortened(trace)]
    widest = max(_WIDTH - _MARGIN - 2 - max((len(step.value) for step in steps), default=0), _WIDTH // 2)
    sizes = [cells(visible(step.instruction)) for step in steps]
    column = max((size for size in sizes if size <= widest), default=2) + 2
    lines: list[Text] = []
    for side, trace in traces:
        body = [line for step in _shortened(trace) for line in _step(step, column)]
        lines += [(Span(("" if row else side).ljust(_MARGIN), "strong"), *line) for row, line in enumerate(body)]
    return lines


def _inputs(counterexample: Counterexample) -> Iterator[str]:
    line = (
        f"{counterexample.instance}:  "
        if counterexample.instance and counterexample.inputs
        else counterexample.instance
    )
    for name, value in (counterexample.inputs | counterexample.computed).items():
        item = f"{name} = {value}"
        if line and len(line + item) > _WIDTH:
            yield line
            line = ""
        line += f"{item}   "
    if line:
        yield line


def _shortened(trace: Trace) -> Iterator[Step]:
    """A long trace keeps its ends and the first steps that name a clause. JSON has them all."""
    steps = trace.steps
    kept = set(range(len(steps)))
    if len(steps) > _MOST_STEPS:
        third = _MOST_STEPS // 3
        blamed = [index for index, step in enumerate(steps) if step.clause][:third]
        kept = {*range(third), *blamed, *range(len(steps) - third, len(steps))}
    previous = -1
    for index in sorted(kept):
        if index > previous + 1:
            yield Step(f"... {count(index - previous - 1, 'step')}", "")
        yield steps[index]
        previous = index
    if not steps or steps[-1].value != trace.outcome:
        yield Step("result", trace.outcome)


def _step(step: Step, column: int) -> Iterator[tuple[str | Span, ...]]:
    """The instruction, its value and the clause share a line for as long as there is room."""
    room = _WIDTH - _MARGIN
    instruction = visible(step.instruction.strip())
    lead = instruction + " " * max(column - cells(instruction), 2)
    value = Span(step.value, "bad" if step.value in ("poison", "UB") else "strong")
    because = ": ".join(filter(None, (step.clause, step.reason)))
    why = "; ".join(filter(None, (step.readings and f"fresh reading: {step.readings}", because)))
    left = room - cells(lead) - len(step.value)
    if why and len(why) + 3 <= left:
        yield (lead, value, "   ", Span(why, "doubt"))
        return
    if left >= 0:
        yield (lead, value)
    else:
        yield from ((line,) for line in _fold(instruction, room))
        indent = column if column + len(step.value) <= room else 4
        yield from ((" " * indent, Span(line, value.style)) for line in _fold(step.value, room - indent))
    yield from (("    ", Span(line, "doubt")) for line in _fold(why and f"^ {why}", room - 4))


def _fold(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, width, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False)
