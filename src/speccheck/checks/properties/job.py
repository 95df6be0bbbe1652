"""The job that checks one generic property under one wording, at each of its instances."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from speccheck.checks.answering import answer
from speccheck.checks.properties.instance import check_instance, check_parts, rewrite_of
from speccheck.checks.properties.premises import applies
from speccheck.errors import InputError
from speccheck.execute.inputs import World
from speccheck.execute.validate import validate
from speccheck.ir.reader import read_fragment
from speccheck.model.catalogue.collection import properties_in
from speccheck.model.catalogue.column import Column, Source, is_shipped, load_model
from speccheck.model.catalogue.instances import Instance, every_width_variables, header, instances
from speccheck.model.catalogue.property import Example, Property, with_functions
from speccheck.model.semantics.model import Model
from speccheck.record import record
from speccheck.refine.facts import check_example
from speccheck.refine.refinement import Finding
from speccheck.refine.result import Result
from speccheck.solve.budget import Budget
from speccheck.solve.settings import Settings

__all__ = ["PropertyJob", "RowJob", "check_instance", "check_parts", "check_property", "instances_of", "rewrite_of"]


@record
class PropertyJob:
    source: Source
    property_name: str
    column: Column

    @property
    def prop(self) -> Property:
        written = properties_in(self.source)[self.property_name]
        return written if is_shipped(self.source) else with_functions(written, load_model(self.column).renamed)

    @property
    def file(self) -> str:
        return self.source.file

    @property
    def name(self) -> str:
        return self.property_name

    @property
    def wording(self) -> str:
        return self.column.label

    def key(self) -> str:
        return repr(("property", self.file, properties_in(self.source)[self.property_name].written))

    def run(self, settings: Settings) -> Result:
        return answer(self, settings, self._work)

    def _work(self, result: Result, budget: Budget) -> Result:
        return check_property(self.prop, load_model(self.column), result, budget)


@record
class RowJob(PropertyJob):
    """For a question whose answer depends on the instructions, which the words of `each` may change."""

    row: int

    @property
    def one_row(self) -> Property:
        return replace(self.prop, rows=(self.prop.rows[self.row],))

    @property
    def name(self) -> str:
        words = self.prop.rows[self.row].values()
        return self.property_name + (f" ({', '.join(words)})" if words else "")

    def key(self) -> str:
        return repr((PropertyJob.key(self), self.row))


def instances_of(prop: Property, model: Model) -> list[Instance]:
    return [instance for instance in instances(prop, model.syntax) if applies(prop, instance, World(model))]


def _parts(prop: Property, model: Model, budget: Budget) -> Iterator[tuple[str, Callable[[], Finding]]]:
    for instance in instances_of(prop, model):
        if prop.kind != "example":
            yield instance.label, partial(check_instance, prop, instance, model, budget)
        for example in prop.examples:
            yield (
                instance.fill(example.lines[-1][1]).strip(),
                partial(_check_example, prop, example, instance, model, budget),
            )


def check_property(prop: Property, model: Model, result: Result, budget: Budget) -> Result:
    if every_width_variables(prop):
        from speccheck.checks.properties.widths.check import check_every_width

        return check_every_width(prop, model, result, budget)
    checked = check_parts(
        list(_parts(prop, model, budget)), result, budget, otherwise="its `where` lets no instance through"
    )
    return replace(checked, instances=()) if prop.kind == "example" and checked.verdict != "refuted" else checked


def _check_example(prop: Property, example: Example, instance: Instance, model: Model, budget: Budget) -> Finding:
    function = read_fragment(instance.lines(example.lines), example.place.file or "", model.syntax, symbols=True)
    if prop.attributes:
        function = replace(function, attributes=header(prop, instance, model.syntax)[1])
    validate(function, model, budget)
    try:
        return check_example(function, [instance.fill(result) for result in example.results], model, budget)
    except InputError as error:
        raise (error if error.place.file else InputError(error.message, example.place)) from None
