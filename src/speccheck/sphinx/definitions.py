"""An entry of the semantics: its syntax, its clauses beside their generated prose, and its laws."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from docutils import nodes

from speccheck.checks.langref.coverage import anchor_of, langref_url
from speccheck.model.prose.sentences import clause_prose, paragraphs
from speccheck.model.prose.spelling import notes, spelling
from speccheck.model.semantics.model import Model
from speccheck.model.yamlfile import string_of
from speccheck.report.checked import CheckedRow
from speccheck.sphinx.elements import (
    Content,
    box,
    cell,
    code,
    joined,
    link,
    listing,
    paragraph,
    quoting,
    span,
    table,
    target,
    web_link,
)
from speccheck.sphinx.lexer import LANGUAGE
from speccheck.sphinx.matrix import verdict_link
from speccheck.sphinx.prose import inline
from speccheck.sphinx.wordings import written

# The introduction shows these, so they get no row among the clauses.
_INTRODUCED = re.compile(
    r"(kind|langref|says|phrase|form|types|operands|result|flags|aliases|lifted|broadcast|immediates)\b"
)


def introduction(model: Model, name: str) -> nodes.container:
    says, anchor = string_of(model.tree[name].get("says"), "`says`"), anchor_of(model, name)
    made: list[nodes.Node] = [paragraph(*inline(says))] if says else []
    facts: dict[str, Sequence[Content]] = {}
    if signature := model.syntax.signatures.get(name):
        made += [listing(line, LANGUAGE)] if (line := spelling(model, name)) else []
        made.append(paragraph("".join(f"{note}. " for note in notes(signature))))
        facts["Constants"] = [code(operand) for operand in signature.immediates]
        facts["May be one scalar for all lanes"] = [code(operand) for operand in signature.broadcast]
    else:
        facts["Flags"] = [code(flag) for flag in model.clauses(name).get(f"{name}.flags", ())]
    facts["It uses"] = [link("definition", used) for used in sorted(model.uses(name))]
    facts["In the LangRef"] = [web_link(langref_url(anchor), f"#{anchor}")] if anchor else []
    made += [
        paragraph(span(f"{title}: ", style="faint"), *joined(items, " ")) for title, items in facts.items() if items
    ]
    shown = box(*made, style="introduction")
    for path in model.clauses(name):
        if _is_introduced(name, path):
            target(shown, "clause", path)
    return shown


def semantics(model: Model, name: str) -> list[nodes.Node]:
    return [paragraph(*quoting(text)) for text in paragraphs(model, name)]


def _is_introduced(name: str, path: str) -> bool:
    key = path.removeprefix(f"{name}.")
    return key == "laws" or bool(_INTRODUCED.match(key))


def clause_table(model: Model, name: str) -> nodes.table:
    clauses = {path: value for path, value in model.clauses(name).items() if not _is_introduced(name, path)}
    sentences = clause_prose(model, name)
    rows = []
    for path in dict.fromkeys([*(path for path in sentences if path not in clauses), *clauses]):
        value = clauses.get(path, {})
        expression = span(" ", code(written(value)), style="expression") if value != {} else ""
        key = path.removeprefix(f"{name}.")
        said = quoting(sentences.get(path, ""))
        if model.kinds.get(rule := key.partition(".")[0]) == "rule" and path != name:
            said = [*said, " " * bool(said[0]), "It follows the rule ", link("definition", rule), "."]
        heading = cell(span(link("clause", path, path), style="path"), expression)
        rows.append([target(heading, "clause", path), cell(*said)])
    return table([cell("clause"), cell("in words")], rows, "clauses")


def law_table(
    rows: Sequence[CheckedRow], scope: str, wording: str, elsewhere: Mapping[str, Sequence[Content]]
) -> nodes.table:
    """The table of a definition's laws, with the verdict in the last column of each of `rows`.

    `elsewhere` gives, for each law, the other wordings under which its verdict differs.
    """
    body = [
        [
            target(
                cell(code(row.subject.name), span(" ", *quoting(row.subject.says), style="says")),
                "property",
                row.subject.name,
            ),
            cell(verdict_link(row.results[-1], scope, wording)),
            *([cell(*elsewhere.get(row.subject.name, ()))] if elsewhere else []),
        ]
        for row in rows
    ]
    return table([cell("law"), cell(wording), *([cell("under other wordings")] if elsewhere else [])], body)
