"""Check properties and laws under wordings: `plan_check` solves nothing, and `run_plan` does the rest."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from speccheck import shipped
from speccheck.api.inputs import PathName
from speccheck.batch.options import Options
from speccheck.batch.run import run_jobs
from speccheck.checks.laws.law import laws_of
from speccheck.checks.plan import BASELINE_COLUMN, Header, Plan, Request, make_plan
from speccheck.errors import InputError, Place, nearest
from speccheck.model.catalogue.collection import Catalogue, properties_in, questions_in, shipped_catalogue
from speccheck.model.catalogue.column import (
    BASELINE,
    YAML_SUFFIXES,
    Column,
    Source,
    base_of,
    baseline_model,
    column_of,
    load_model,
    read_source,
    resolve_column,
    wordings_in,
)
from speccheck.report.checked import CheckReport, assemble

_STATUS_ORDER = ("current", "merged", "proposed", "tool", "historical", "rejected")


def check(
    arguments: PathName | Iterable[PathName] = (), *, only: str | Iterable[str] = (), options: Options | None = None
) -> CheckReport:
    """Check properties and laws under each wording, its rivals and the baseline.

    An argument is a wording (a shipped name, a path, or several joined by `+`), a file of properties, a folder, or
    the name of a question, property or law. With none, the whole catalogue is checked. `only` keeps the rows whose
    names match one of its patterns.

    A bad file or name gets the verdict `error`, and the others are still checked.
    """
    return run_plan(plan_check(arguments, only=only), options)


def run_plan(plan: Plan, options: Options | None = None) -> CheckReport:
    return assemble(plan, run_jobs(plan.jobs, options or Options()))


def plan_check(
    arguments: PathName | Iterable[PathName] = (),
    *,
    only: str | Iterable[str] = (),
    whole: bool = False,
    rivals: bool = True,
) -> Plan:
    """With `whole`, the catalogue is checked as well as the arguments. Without `rivals`, those get no column."""
    words = [os.fspath(each) for each in ([arguments] if isinstance(arguments, str | os.PathLike) else arguments)]
    asked = _Asked(shipped_catalogue())
    # Files first, so that a name may be one that they define.
    for word in sorted(dict.fromkeys(words), key=lambda word: not os.path.exists(word)):
        asked.take(word)
    if whole or not words:
        asked.take_everything()
    requests = [
        replace(each, headers=(each.headers[0], *(header for header in each.headers[1:] if rivals or header.asked)))
        for each in asked.requests()
    ]
    plan = make_plan(asked.catalogue, requests, [only] if isinstance(only, str) else list(only))
    return replace(plan, faults=(*asked.faults, *plan.faults))


def yaml_files(folder: str) -> list[str]:
    files = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = [os.path.join(parent, name) for name in sorted(names) if not name.startswith(".")]
        files += [path for path in paths if path.lower().endswith(YAML_SUFFIXES)]
    type_sets = os.path.realpath(shipped.SPEC / "types.yaml")
    return [file for file in files if os.path.realpath(file) != type_sets]


@dataclass
class _Asked:
    """What the arguments ask for."""

    catalogue: Catalogue
    headers: dict[str, Header] = field(default_factory=dict)
    """The wordings that were named, by their labels."""
    questions: list[str] = field(default_factory=list)
    """The questions that were named. All their wordings count as asked for, and so does the baseline."""
    loose: list[str] = field(default_factory=list)
    """Properties from files that hold no wording."""
    named: list[str] = field(default_factory=list)
    """The properties and laws that were asked for by name."""
    sources: list[Source] = field(default_factory=list)
    baseline: bool = False
    faults: list[InputError] = field(default_factory=list)

    def take_everything(self) -> None:
        self.baseline = True
        self.questions += [wording.question for wording in self.catalogue.wordings.values() if wording.question]
        self.questions += [prop.question for prop in self.catalogue.properties.values() if prop.question]

    def take(self, word: str) -> None:
        try:
            if os.path.isdir(word) and not self._is_name(word):
                if not (files := yaml_files(word)):
                    raise InputError(f"the folder holds no file that ends in {' or '.join(YAML_SUFFIXES)}", Place(word))
                for file in files:
                    self.take(file)
            elif os.path.exists(word) and not self._is_name(word):
                self._take_file(read_source(word))
            else:
                self._take_name(word)
        except InputError as error:
            self.faults.append(error)

    def _is_name(self, word: str) -> bool:
        return word == BASELINE or word in shipped_catalogue().wordings

    def _add(self, source: Source) -> None:
        self.catalogue = shipped_catalogue().extended([*self.sources, source])
        self.sources.append(source)

    def _take_file(self, source: Source) -> None:
        names, questions = list(wordings_in(source)), questions_in(source)
        if not (names or questions or properties_in(source)):
            raise InputError("this file is empty; `speccheck new NAME` writes a wording", Place(source.file))
        columns = [replace(column_of(source, name), label=source.file + f":{name}" * bool(names[1:])) for name in names]
        for column in columns:
            load_model(column)
        self._add(source)
        self.headers |= {each.label: Header(each, each.parts[-1].wording, asked=True) for each in columns}
        if not names:
            self.loose += properties_in(source)
            self.questions += [question.name for question in questions]

    def _take_name(self, word: str) -> None:
        catalogue = self.catalogue
        if word == BASELINE:
            self.baseline = True
        elif word in catalogue.wordings:
            self.headers.setdefault(word, replace(self._header(word), asked=True))
        elif word in catalogue.questions or catalogue.wordings_of(word):
            self.questions.append(word)
        elif word in catalogue.properties or word in self._law_names():
            self.named.append(word)
        elif any(mark in word for mark in ("+", ":", os.sep)) or word.lower().endswith(YAML_SUFFIXES):
            self._take_column(resolve_column(word))
        else:
            names = [BASELINE, *catalogue.wordings, *catalogue.questions, *catalogue.properties, *self._law_names()]
            hint = nearest(word, names) or "; `speccheck list` names the shipped ones"
            raise InputError(f"there is no wording, question, property or file `{word}`{hint}")

    def _law_names(self) -> list[str]:
        models = [baseline_model(), *(load_model(header.column) for header in self.headers.values())]
        return [law.name for model in models for law in laws_of(model)]

    def _take_column(self, column: Column) -> None:
        load_model(column)
        shipped_sources = shipped_catalogue().wording_sources
        for part in column.parts:
            if part.source != shipped_sources.get(part.name) and part.source not in self.sources:
                self._add(part.source)
        is_one = bool(column.parts) and "+" not in column.label
        self.headers[column.label] = Header(column, column.parts[-1].wording if is_one else None, asked=True)

    def _header(self, name: str) -> Header:
        column = column_of(self.catalogue.wording_sources[name], name)
        return Header(column, self.catalogue.wordings[name])

    def requests(self) -> list[Request]:
        groups: dict[str, list[Header]] = {question: [] for question in self.questions}
        for header in self.headers.values():
            groups.setdefault(_group_of(header), []).append(header)
        if self.named and not groups and not self.baseline:
            return self._named_requests()
        requests = [self._request(name, headers) for name, headers in groups.items()]
        if self.baseline or (self.loose and not groups):
            alone = (Header(BASELINE_COLUMN, asked=True),)
            given = self.named or self.loose
            requests.append(
                Request(BASELINE, alone, given=tuple(given), complete=self.baseline, narrow=bool(self.named))
            )
        return requests

    def _named_requests(self) -> list[Request]:
        """A property that is named alone is checked under the wordings of its question."""
        homes: dict[str, list[str]] = {}
        for name in (*self.named, *self.loose):
            prop = self.catalogue.properties.get(name)
            homes.setdefault((prop and prop.question) or BASELINE, []).append(name)
        self.questions += homes
        return [replace(self._request(home, []), given=tuple(names), narrow=True) for home, names in homes.items()]

    def _request(self, name: str, asked: Sequence[Header]) -> Request:
        catalogue, is_whole = self.catalogue, name in self.questions
        questions = [name]
        for header in asked:
            if header.wording is None:
                included = {each for part in header.column.parts for each in part.builds_on}
                questions += [part.wording.question for part in header.column.parts if part.name not in included]
        questions = list(dict.fromkeys(filter(None, questions)))
        taken = {header.name for header in asked}
        bases = {base_of(header.column) for header in asked}
        base = bases.pop() if len(bases) == 1 else BASELINE_COLUMN
        rivals = [
            replace(self._header(wording.name), asked=is_whole)
            for question in questions
            for wording in catalogue.wordings_of(question)
            if wording.name not in taken
        ]
        if base.parts:
            # A wording that changes something else is no rival: the two would differ by more than their answers.
            rivals = [header for header in rivals if base_of(header.column).digest == base.digest]
        # One column for a wording that was named twice, once by its path.
        distinct = {(header.name, header.column.digest): header for header in asked}
        headers = sorted([*distinct.values(), *rivals], key=_position)
        central = [prop.name for question in questions for prop in catalogue.properties_of(question)]
        own = [each for header in asked for part in header.column.parts for each in properties_in(part.source)]
        loose = [each for each in self.loose if catalogue.properties[each].question in ("", *questions) or asked]
        return Request(
            name,
            (Header(base, asked=is_whole), *headers),
            tuple(central),
            tuple(self.named or dict.fromkeys((*own, *loose))),
            narrow=bool(self.named),
        )


def _group_of(header: Header) -> str:
    """Wordings with no question are rivals of the others in their file."""
    if header.wording is None:
        return header.column.label
    source = header.column.parts[-1].source
    return header.wording.question or (source.file if len(wordings_in(source)) > 1 else header.name)


def _position(header: Header) -> tuple[int, bool]:
    if header.wording is None:
        return len(_STATUS_ORDER), True
    return _STATUS_ORDER.index(header.wording.status), bool(header.wording.edits or header.wording.includes)
