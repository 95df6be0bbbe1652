"""A verdict, and the counterexample or reason behind it."""

from __future__ import annotations

from collections.abc import Sequence

from docutils import nodes

from speccheck.refine.result import HEADLINES, Counterexample, Result, Step, Trace
from speccheck.report.counterexample import object_text
from speccheck.sphinx.elements import (
    Content,
    box,
    bullets,
    cell,
    clause_link,
    code,
    joined,
    link,
    paragraph,
    quoting,
    span,
    strong,
    table,
)
from speccheck.sphinx.lexer import LANGUAGE


def badge(verdict: str) -> nodes.inline:
    """The style sheet adds a sign of its own to each kind, so that colour is never needed."""
    return span(verdict, style=f"verdict {verdict if verdict in ('proved', 'refuted') else 'undecided'}")


def has_reason(result: Result) -> bool:
    return result.verdict != "proved" and result.cause != "absent"


def reason(result: Result, wording: str, *after: nodes.Node, claim: Sequence[nodes.Node] = ()) -> nodes.container:
    """`claim` says what was to hold, where the trace does not show that."""
    why = result.message or (HEADLINES[result.failure] if result.failure else "")
    under = link("wording", wording)
    headline = paragraph(code(result.name), " is ", badge(result.verdict), " under ", under, style="headline")
    headline.extend(paragraph(": " if why else "", *quoting(why)).children)
    example = _counterexample(result.counterexample, wording) if result.counterexample else []
    return box(headline, *claim, *example, *after, style="reason")


def _counterexample(example: Counterexample, wording: str) -> list[nodes.Node]:
    made: list[nodes.Node] = []
    inputs = joined((code(f"{name} = {value}") for name, value in (example.inputs | example.computed).items()), " ")
    if example.instance or inputs:
        at = f"At {example.instance}{': ' if inputs else '.'}" if example.instance else "With "
        made.append(paragraph(at, *inputs, style="inputs"))
    if (memory := example.memory) and (held := [*map(object_text, memory.objects), *memory.callees]):
        made.append(bullets(([line] for line in held), "memory"))
    sides = [("source", example.source), ("target", example.target)]
    traces = [_trace(side if example.target else "run", trace, wording) for side, trace in sides if trace]
    made += [box(*traces, style="traces")] if traces else []
    made += [paragraph(memory.difference, style="doubt")] if memory and memory.difference else []
    return made + ([paragraph(example.note, style="faint")] if example.note else [])


def _trace(side: str, trace: Trace, wording: str) -> nodes.table:
    steps = list(trace.steps)
    if not steps or steps[-1].value != trace.outcome:
        steps.append(Step("result", trace.outcome))
    return table([cell(side), cell("value")], (_step(step, wording) for step in steps), "trace")


def _step(step: Step, wording: str) -> list[nodes.entry]:
    # These classes and `language` are what Sphinx highlights inline code by.
    instruction = code(step.instruction.strip())
    instruction["classes"] += ["code", "highlight"]
    instruction["language"] = LANGUAGE
    why: list[Content] = [clause_link(step.clause, wording)] if step.clause else []
    why += quoting(f": {step.reason}") if step.reason else []
    why += quoting(f"{'; ' * bool(why)}fresh reading: {step.readings}") if step.readings else []
    is_bad = step.value in ("poison", "UB")
    value = cell(span(step.value, style="bad") if is_bad else strong(step.value) if step.value else "")
    return [cell(instruction, *([span(" ", *why, style="why")] if why else [])), value]
