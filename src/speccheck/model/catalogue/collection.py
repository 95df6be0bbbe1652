"""Every question, wording and property: those shipped in `spec/`, and those in a user's files."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from speccheck import shipped
from speccheck.errors import InputError, nearest
from speccheck.model.catalogue.column import Column, Source, documents_in, named_in, shipped_source, wordings_in
from speccheck.model.catalogue.property import Property, read_chain
from speccheck.model.semantics.wording import Question, Wording, document_kind, read_question
from speccheck.record import record


@lru_cache(maxsize=512)
def properties_in(source: Source) -> dict[str, Property]:
    return named_in(source, "property", read_chain)


def questions_in(source: Source) -> list[Question]:
    return [read_question(document) for document in documents_in(source) if document_kind(document) == "question"]


@record
class Catalogue:
    questions: Mapping[str, Question]
    wordings: Mapping[str, Wording]
    properties: Mapping[str, Property]
    wording_sources: Mapping[str, Source]
    property_sources: Mapping[str, Source]

    def wordings_of(self, question: str) -> list[Wording]:
        return [wording for wording in self.wordings.values() if wording.question == question]

    def properties_of(self, question: str) -> list[Property]:
        listed = [text.value for text in self.questions[question].properties] if question in self.questions else []
        return [prop for prop in self.properties.values() if prop.question == question or prop.name in listed]

    def extended(self, sources: Iterable[Source]) -> Catalogue:
        """This catalogue with more files. What they define takes the place of anything that has the same name."""
        questions, wordings, properties = dict(self.questions), dict(self.wordings), dict(self.properties)
        wording_sources, property_sources = dict(self.wording_sources), dict(self.property_sources)
        added: set[tuple[str, str]] = set()
        for source in dict.fromkeys(sources):
            questions |= {question.name: question for question in questions_in(source)}
            for kind, found in (("wording", wordings_in(source)), ("property", properties_in(source))):
                homes = wording_sources if kind == "wording" else property_sources
                for name, item in found.items():
                    if (kind, name) in added and homes[name].text != source.text:
                        raise InputError(f"the {kind} `{name}` is defined in {homes[name].file} too", item.place)
                    added.add((kind, name))
                    homes[name] = source
            wordings |= wordings_in(source)
            properties |= properties_in(source)
        for text in (text for question in questions.values() for text in question.properties):
            if text.value not in properties:
                raise InputError(f"there is no property `{text.value}`{nearest(text.value, properties)}", text.place)
        return Catalogue(questions, wordings, properties, wording_sources, property_sources)


def catalogue_with(columns: Iterable[Column]) -> Catalogue:
    """The shipped catalogue, and the files that these columns come from."""
    return shipped_catalogue().extended(part.source for column in columns for part in column.parts)


@cache
def shipped_catalogue() -> Catalogue:
    paths = [
        *sorted((shipped.SPEC / "questions").glob("*/*.yaml")),
        *sorted((shipped.SPEC / "properties").rglob("*.yaml")),
    ]
    return Catalogue({}, {}, {}, {}, {}).extended(map(shipped_source, paths))
