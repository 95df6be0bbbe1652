"""Read a property without running it, to learn which definitions it uses."""

from __future__ import annotations

from functools import cache

from speccheck import shipped
from speccheck.checks.bearing import attributes_read, entries_used
from speccheck.compiled import code_version, compiled
from speccheck.errors import InputError, Unsupported
from speccheck.ir.reader import read_fragment
from speccheck.model.catalogue.collection import properties_in
from speccheck.model.catalogue.column import Source, baseline_model
from speccheck.model.catalogue.instances import functions, instances
from speccheck.model.catalogue.property import Property
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.reads import Reads, recording
from speccheck.record import record


@record
class Survey:
    entries: frozenset[str] | None
    """The definitions in its IR and the functions in its expressions. `None` if it cannot be read."""
    reads: Reads
    """What reading it took."""


@cache
def shipped_surveys(source: Source) -> dict[str, Survey]:
    """Of the properties in a shipped file, under the baseline. Reading them all would take a second of each run."""

    def make() -> dict[str, Survey]:
        return {name: survey(prop, baseline_model()) for name, prop in properties_in(source).items()}

    return compiled(f"{source.file}.survey", code_version() + source.text, make, shipped.SPEC / "types.yaml")


def survey(prop: Property, model: Model) -> Survey:
    """At the first types alone, since types change no instruction's name."""
    expressions = [prop.where, prop.fact, *prop.computed.values(), *prop.given.values()]
    used = {name for expression in expressions if expression for name in expression.names()}
    used = {name for name in used if model.kinds.get(name) not in ("instruction", "attribute")}
    with recording() as reads:
        try:
            for instance, _ in zip(instances(prop, model.syntax), prop.rows, strict=False):
                fragments = [instance.lines(example.lines) for example in prop.examples]
                read = [read_fragment(lines, "", model.syntax, symbols=True) for lines in fragments]
                for function in read or functions(prop, instance, model.syntax):
                    used |= entries_used(function, model)
        except (InputError, Unsupported):
            return Survey(None, frozenset(reads))
    return Survey(frozenset(used | attributes_read(reads)), frozenset(reads))
