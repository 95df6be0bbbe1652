"""The LangRef's contradictions and gaps, each with the jobs that show it."""

from __future__ import annotations

from functools import cache

from speccheck import shipped
from speccheck.checks.job import Job
from speccheck.checks.langref.check import ExampleJob
from speccheck.checks.langref.document import CodeBlock
from speccheck.checks.langref.examples import examples_in
from speccheck.checks.properties.job import PropertyJob
from speccheck.errors import InputError, nearest
from speccheck.model.catalogue.collection import properties_in
from speccheck.model.catalogue.column import (
    BASELINE,
    Column,
    Source,
    column_of,
    documents_in,
    resolve_column,
    shipped_source,
    wordings_in,
)
from speccheck.model.semantics.wording import EXPECTABLE
from speccheck.model.yamlfile import Fields, Items, Node, choice_of, fields_of, string_of, text_of, texts_of
from speccheck.record import record
from speccheck.refine.result import Result

_FOLDER = shipped.SPEC / "langref"


@record
class Witness:
    """A property under several wordings, or a faulty example under the baseline."""

    name: str
    """The property's, or the example with its comment."""
    says: str
    jobs: tuple[Job, ...]
    expected: tuple[str, ...]
    """For each job, what `outcome` must say of its result."""


@record
class Gap:
    name: str
    title: str
    text: str
    """Plain text, with names in backticks."""
    anchors: tuple[str, ...]
    """Of the sections concerned: `coverage.langref_url` gives their addresses."""
    witnesses: tuple[Witness, ...]

    @property
    def jobs(self) -> list[Job]:
        return [job for witness in self.witnesses for job in witness.jobs]


def outcome(result: Result) -> str:
    """An example's faults, such as `unparseable, stale`, or else the verdict."""
    return ", ".join(result.details.get("faults", ())) or result.verdict


def witness_source() -> Source:
    """The properties that the witnesses name, and the wordings that are not in the catalogue."""
    return shipped_source(_FOLDER / "witnesses.yaml")


@cache
def shipped_gaps() -> tuple[Gap, ...]:
    return tuple(map(_gap, documents_in(shipped_source(_FOLDER / "gaps.yaml"))))


def _gap(document: Fields) -> Gap:
    document.allow(("gap", "title", "anchors", "text", "witnesses"), "a gap")
    name, title, text = (
        " ".join(string_of(document.need(key, "a gap"), key).split()) for key in ("gap", "title", "text")
    )
    listed = document.get("witnesses")
    return Gap(
        name,
        title,
        text,
        tuple(anchor.value for anchor in texts_of(document.need("anchors", "a gap"), "`anchors`")),
        tuple(map(_witness, listed.items if isinstance(listed, Items) else ())),
    )


def _witness(node: Node) -> Witness:
    fields = fields_of(node, "a witness")
    return _example(fields) if fields.get("example") else _property(fields)


def _property(fields: Fields) -> Witness:
    fields.allow(("property", "under"), "a witness")
    name, source = text_of(fields.need("property", "a witness"), "`property`"), witness_source()
    properties = properties_in(source)
    if name.value not in properties:
        raise InputError(f"there is no property `{name.value}`{nearest(name.value, properties)}", name.place)
    under = fields_of(fields.need("under", "a witness"), "`under`").values
    columns = [column_of(source, each) if each in wordings_in(source) else resolve_column(each) for each in under]
    return Witness(
        name.value,
        properties[name.value].says,
        tuple(PropertyJob(source, name.value, column) for column in columns),
        tuple(choice_of(verdict, "a verdict", EXPECTABLE) for verdict in under.values()),
    )


def _example(fields: Fields) -> Witness:
    fields.allow(("example", "says", "faults"), "a witness")
    text = text_of(fields.values["example"], "`example`")
    examples = [each for each in examples_in(CodeBlock(((text.span.row + 1, text.value),))) if each.stated]
    if not examples:
        raise InputError("this example states no result", text.place)
    return Witness(
        text.value,
        string_of(fields.get("says"), "`says`"),
        (ExampleJob(text.span.file, examples[0], Column(BASELINE)),),
        (", ".join(fault.value for fault in texts_of(fields.need("faults", "an example"), "`faults`")),),
    )
