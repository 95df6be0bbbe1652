"""The report of `show`: whatever has a given name, as JSON fields and as blocks."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from speccheck import shipped
from speccheck.checks.langref.coverage import anchor_of, langref_url
from speccheck.checks.laws.law import laws_of
from speccheck.checks.plan import Header
from speccheck.errors import InputError, nearest
from speccheck.model.catalogue.collection import Catalogue
from speccheck.model.catalogue.column import BASELINE, Column, column_of, documents_in, load_model
from speccheck.model.language.builtins import BUILTINS
from speccheck.model.prose.english import Speaker
from speccheck.model.prose.sentences import clause_prose, paragraphs
from speccheck.model.prose.spelling import notes, spelling
from speccheck.model.semantics.model import Model
from speccheck.model.semantics.signature import words
from speccheck.model.yamlfile import string_of
from speccheck.report.check import edits_in_words, prose_blocks
from speccheck.report.counterexample import listed
from speccheck.report.document import Block, Bullets, Heading, Listing, Paragraph, Span, Table, Text

_IN_THE_SYNTAX = ("kind", "langref", "says", "phrase", "types", "operands", "result", "form")
_WIDTH = 78


@dataclass(frozen=True, slots=True)
class Shown:
    fields: dict[str, Any]
    blocks: Sequence[Block]


def show(name: str, columns: Sequence[Column], catalogue: Catalogue) -> list[Shown]:
    """Everything that has this name. A definition or clause is shown once for each column, since it may differ."""
    found = [each for column in columns for each in _of_the_semantics(name, column)]
    found += _of_the_catalogue(name, catalogue)
    if not found and name in BUILTINS:
        builtin = BUILTINS[name]
        call = f"{name}({', '.join(builtin.parameters)})"
        says = Speaker().noun(ast.parse(call, mode="eval").body)
        found.append(Shown({"kind": "builtin", "name": name, "says": says}, [Paragraph((_code(call), f": {says}."))]))
    found = found or list(_of_the_tables(name))
    if not found:
        models = [load_model(column) for column in columns]
        if owners := _flagged(name, models):
            raise InputError(f"`{name}` is a flag: show one of {', '.join(owners)}")
        names = [
            each for model in models for each in (*model.tree, *model.clauses(), *(x.name for x in laws_of(model)))
        ]
        names += [*catalogue.questions, *catalogue.wordings, *catalogue.properties, *BUILTINS]
        hint = nearest(name, names) or "; `speccheck list` says what there is"
        raise InputError(f"nothing is called `{name}`{hint}")
    return found


def _of_the_tables(name: str) -> Iterator[Shown]:
    """A section of a file of `semantics/` that holds no definitions, as it is written."""
    for path in (shipped.VOCABULARY, shipped.PHRASES):
        text = path.read_text(encoding="utf-8")
        if section := re.search(rf"^{re.escape(name)}:.*(?:\n+ .*)*", text, re.MULTILINE):
            line = text.count("\n", 0, section.start()) + 1
            listing = Listing(f"semantics/{path.name}:{line}", section[0].splitlines())
            yield Shown({"kind": "table", "name": name, "yaml": section[0]}, [listing])


def _flagged(flag: str, models: Sequence[Model]) -> list[str]:
    """The instructions and rules that declare it."""
    entries = ((name, entry) for model in models for name, entry in model.tree.items())
    return list(dict.fromkeys(name for name, entry in entries if flag in words(entry, "flags")))


def _code(text: str) -> Span:
    return Span(text, "code")


def _prose(text: str) -> str:
    return " ".join(text.replace("``", "`").split())


def _of_the_semantics(name: str, column: Column) -> Iterator[Shown]:
    model = load_model(column)
    name = name.removeprefix("@")
    for law in laws_of(model) if name.startswith("law.") else ():
        if law.name == name:
            fields = {"kind": "law", "name": name, "wording": column.label, "says": law.says}
            yield Shown(fields, [Heading(_code(name)), Paragraph(law.says)])
    alias = model.syntax.aliases.get(name)
    for path in (name, f"llvm.{name}", alias.name if alias else name.removesuffix("()")):
        owners = [entry for entry in model.tree if f"{path}.".startswith(f"{entry}.")]
        for entry in sorted(owners, key=len, reverse=True):
            if clauses := _clauses(model, entry, path):
                yield _entry(model, column, entry, path, clauses)
                return


def _clauses(model: Model, entry: str, path: str) -> list[dict[str, Any]]:
    sentences = clause_prose(model, entry)
    written = model.clauses(entry)
    edited = [f"{change.name}." for change in model.changes]
    return [
        {
            "path": each,
            "value": written.get(each),
            "prose": sentences.get(each, ""),
            "edited": any(f"{each}.".startswith(change) or change.startswith(f"{each}.") for change in edited),
        }
        for each in {**written, **sentences}
        if f"{each}.".startswith(f"{path}.")
    ]


def _entry(model: Model, column: Column, entry: str, path: str, clauses: list[dict[str, Any]]) -> Shown:
    signature, anchor = model.syntax.signatures.get(entry), anchor_of(model, entry)
    fields: dict[str, Any] = {
        "kind": model.kinds[entry] if path == entry else "clause",
        "name": path,
        "wording": column.label,
        "says": _prose(string_of(model.tree[entry].get("says"), "`says`")),
        "syntax": spelling(model, entry) if signature else "",
        "langref": langref_url(anchor) if anchor else "",
        "prose": paragraphs(model, entry),
        "clauses": clauses,
        "uses": sorted(model.uses(entry)),
        "laws": [law.name for law in laws_of(model, entry)] if signature else [],
    }
    under = () if column.label == BASELINE else (" under ", _code(column.label))
    blocks: list[Block] = [Heading((_code(path), *under))]
    if path == entry:
        clauses = [each for each in clauses if each["path"][len(entry) + 1 :].split(".")[0] not in _IN_THE_SYNTAX]
        if signature:
            blocks += [Listing("", [fields["syntax"]])] * bool(fields["syntax"])
            blocks += [Paragraph("".join(f"{note}. " for note in notes(signature)))]
        blocks += map(Paragraph, [fields["says"], *fields["prose"]])
    blocks.append(Listing("", [line for clause in clauses for line in _clause_lines(clause)]))
    if path != entry:
        blocks += map(Paragraph, dict.fromkeys(clause["prose"] for clause in clauses))
    if path == entry and fields["uses"]:
        blocks.append(Paragraph(("It uses ", *listed(fields["uses"]), ".")))
    if path == entry and fields["laws"]:
        blocks.append(Paragraph(("Its laws are ", *listed([name.split(".")[1] for name in fields["laws"]]), ".")))
    return Shown(fields, [*blocks, Paragraph(fields["langref"])])


def _clause_lines(clause: dict[str, Any]) -> Iterator[Text]:
    import textwrap

    value = clause["value"]
    text = "(by default)" if value is None else f"[{', '.join(value)}]" if isinstance(value, list) else str(value)
    line = f"{clause['path']}: {text}" + "   # edited" * clause["edited"]
    first, *rest = textwrap.wrap(line, _WIDTH, subsequent_indent="  ", break_long_words=False)
    yield (Span(clause["path"], "strong"), first[len(clause["path"]) :])
    yield from rest


def _of_the_catalogue(name: str, catalogue: Catalogue) -> Iterator[Shown]:
    if question := catalogue.questions.get(name):
        wordings, properties = catalogue.wordings_of(name), [prop.name for prop in catalogue.properties_of(name)]
        fields: dict[str, Any] = {"kind": "question", "name": name, "title": question.title, "text": question.text}
        fields |= {"links": question.links, "wordings": [each.name for each in wordings], "properties": properties}
        blocks: list[Block] = [Heading((_code(name), f": {question.title}")), Paragraph(_prose(question.text))]
        blocks.append(Table(["wording", "status"], [[_code(each.name), each.status] for each in wordings]))
        blocks += [Paragraph(("Its properties are ", *listed(properties), "."))] * bool(properties)
        yield Shown(fields, [*blocks, Bullets(question.links)])
    if wording := catalogue.wordings.get(name):
        column = column_of(catalogue.wording_sources[name], name)
        expect = {key: each.verdict for key, each in wording.expect.items()}
        said = edits_in_words(column)
        edits = [{"path": each.path, "prose": each.text} for each in said]
        fields = {"kind": "wording", "name": name, "question": wording.question, "status": wording.status}
        fields |= {"text": wording.text, "links": wording.links, "edits": edits, "expect": expect}
        blocks = [*prose_blocks(Header(column, wording), everything=True), _source(catalogue, name, "wording")]
        yield Shown(fields, blocks)
    if prop := catalogue.properties.get(name):
        source = _source(catalogue, name, "property")
        fields = {"kind": prop.kind, "name": name, "says": prop.says, "question": prop.question, "theme": prop.theme}
        fields |= {"expect": prop.expect and prop.expect.verdict, "yaml": "\n".join(map(str, source.lines))}
        yield Shown(fields, [source])


def _source(catalogue: Catalogue, name: str, kind: str) -> Listing:
    """The YAML document that defines this wording or property, as its author wrote it."""
    source = (catalogue.wording_sources if kind == "wording" else catalogue.property_sources)[name]
    documents = documents_in(source)
    own = next(each for each in documents if string_of(each.get(kind), kind) == name)
    end = min((each.span.row for each in documents if each.span.row > own.span.row), default=None)
    lines = list(own.span.lines[own.span.row : end])
    while lines[1:] and (lines[-1].strip() in ("", "---") or lines[-1].startswith("#")):
        lines.pop()
    return Listing(f"{source.file}:{own.span.row + 1}", lines)
