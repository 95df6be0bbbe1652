"""Build the site: compute everything, have Sphinx lay it out in a temporary folder, and copy that into place."""

from __future__ import annotations

import io
import os
import re
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective, docutils_namespace, patch_docutils

import speccheck
from speccheck import shipped
from speccheck.api.inputs import PathName
from speccheck.batch.options import Options
from speccheck.batch.pool import usable_cores
from speccheck.checks.langref.gaps import shipped_gaps
from speccheck.errors import InputError
from speccheck.refine.result import Result
from speccheck.sphinx.elements import SITE_PATH, section, slug
from speccheck.sphinx.playground import files as playground_files
from speccheck.sphinx.playground.files import Served
from speccheck.sphinx.playground.link import State
from speccheck.sphinx.playground.page import playground_page
from speccheck.sphinx.site import folds, langref, manual, questions, reference
from speccheck.sphinx.site.findings import Extent, Findings, find, front_matter
from speccheck.sphinx.site.folder import claim, publish
from speccheck.sphinx.site.search import lookup_script

Page = Callable[[], nodes.section]

LOOKUP = "_static/definitions.js"
_COLOUR = re.compile(r"\x1b\[[\d;]*m")

SETTINGS: dict[str, Any] = {
    "project": "speccheck",
    "release": speccheck.__version__,
    "language": "en",
    "extensions": ["myst_parser", "sphinx_copybutton", "sphinx.ext.githubpages", "speccheck.sphinx"],
    "myst_heading_anchors": 4,
    "smartquotes": False,
    "highlight_language": "none",
    # The manual shows faulty input and placeholders, which no lexer takes.
    "suppress_warnings": ["misc.highlighting_failure"],
    "pygments_style": "a11y-high-contrast-light",
    "pygments_dark_style": "a11y-dark",
    "html_theme": "furo",
    "html_title": "speccheck",
    "html_static_path": [str(Path(__file__).with_name("static"))],
    "html_css_files": ["site.css"],
    "html_js_files": ["menu.js"],
    "html_theme_options": {"top_of_page_buttons": []},
    "html_copy_source": False,
    "html_use_index": False,
    "html_show_copyright": False,
    # Search summaries are fetched by script, which browsers forbid for a page opened from disk.
    "html_show_search_summary": False,
    "copybutton_prompt_text": "$ ",
}


@dataclass(frozen=True, slots=True)
class Built:
    pages: int
    verdicts: int
    errors: tuple[Result, ...]
    """Faults in a user's properties. The site shows them too."""


def build_site(
    folder: PathName,
    arguments: Iterable[PathName] = (),
    *,
    extent: Extent | None = None,
    docs: Path | None = shipped.DOCS,
    commands: Sequence[manual.CommandHelp] = (),
    options: Options | None = None,
) -> Built:
    """`arguments` are those of `check`, and the wordings among them come first."""
    # Half a site is of no use, so Ctrl-C ends the build.
    options = replace(options or Options(), partial=False)
    claim(Path(folder))
    extent = extent or Extent()
    # First, so that a failure to fetch wastes no solving.
    served = playground_files.served() if extent.playground else None
    found = find([os.fspath(each) for each in arguments], options, extent)
    if options.warn:
        for result in found.report.results:
            if result.expected and result.verdict not in (result.expected, "error"):
                options.warn(f"`{result.name}` is {result.verdict} under {result.wording}, not {result.expected}")
    with tempfile.TemporaryDirectory(prefix="speccheck-site-") as name:
        sources, built = Path(name, "sources"), Path(name, "html")
        sources.mkdir()
        written = manual.copy_manual(docs, sources) if docs else []
        pages, menu, definitions = _pages(found, commands, served, has_tutorial=f"{manual.FOLDER}/tutorial" in written)
        menu["Manual"] = [*written, *menu["Manual"]]
        _write_stubs(sources, pages, menu)
        _run_sphinx(sources, built, pages, options.jobs or usable_cores())
        texts = found.files() | folds.fold_files(found) | {LOOKUP: lookup_script(found, definitions)}
        for path, data in (
            {path: text.encode() for path, text in texts.items()} | (served.files if served else {})
        ).items():
            (built / path).parent.mkdir(parents=True, exist_ok=True)
            (built / path).write_bytes(data)
        publish(built, Path(folder))
    results = found.report.results
    return Built(len(pages) + len(written), len(results), tuple(each for each in results if each.verdict == "error"))


def _pages(
    found: Findings, commands: Sequence[manual.CommandHelp], served: Served | None, *, has_tutorial: bool
) -> tuple[dict[str, Page], dict[str, list[str]], dict[str, str]]:
    """Each generated page by its document's name, the sidebar's groups, and each definition's document."""
    pages: dict[str, Page] = {}

    def add(folder: str, name: str, page: Page) -> str:
        # Some file systems ignore case.
        document = folder + slug(name).lower()
        while document in pages:
            document += "-"
        pages[document] = page
        return document

    add("", "index", partial(questions.front_page, found, has_tutorial=has_tutorial))
    themes = reference.themes(found)
    # These stay out of the sidebar, since a copy of it is in every page.
    definitions = {
        name: add("instructions/", name, partial(reference.definition_page, found, name)) for name in found.definitions
    }
    headers = {header.column.label: header for each in found.questions for header in each.headers[1:]}
    for header in (each for each in headers.values() if questions.has_folds(found, each)):
        add("folds/", questions.base_names(header.name), partial(folds.folds_page, found, header))
    for theme, properties in themes.items():
        add("properties/", theme, partial(reference.theme_page, found, theme, properties))
    commands_page = partial(section, "Commands", *manual.command_reference(commands))
    menu = {
        "Try it": [add("", "playground", partial(playground_page, served.imports, _first_state(found)))]
        if served
        else [],
        "Questions": [
            add("questions/", questions.name_of(each), partial(questions.question_page, found, each))
            for each in found.questions
        ],
        "Reference": [
            add("", "instructions", partial(reference.definition_index, found)),
            add("", "properties", partial(reference.theme_index, found, themes)),
            add("", "coverage", langref.coverage_page),
            add("", "gaps", partial(langref.gaps_page, shipped_gaps(), found.witnesses, found.reproducer)),
        ],
        "Manual": [add("", "commands", commands_page)] if commands else [],
    }
    return pages, menu, definitions


def _first_state(found: Findings) -> State:
    """What the playground opens with: the first proposal, or else a rival of the front page's question."""
    featured = sorted(found.questions, key=lambda x: (not found.proposed_in(x), x.name != front_matter()["question"]))
    for question in featured:
        for header in found.proposed_in(question) or question.headers[1:]:
            if any(part.wording.edits for part in header.column.parts):
                return found.state_of(question, header)
    return {"check": "property"}


def _write_stubs(sources: Path, pages: Mapping[str, Page], menu: Mapping[str, Sequence[str]]) -> None:
    """Sphinx wants a file for each page. These hold no user's text, only names that `slug` has made."""
    listed = {name for names in menu.values() for name in names}
    for name in pages:
        fields = ":hide-toc:\n" if name in ("index", "playground") else "" if name in listed else ":orphan:\n"
        text = f"{fields}\n.. generated-page::\n"
        for caption, names in menu.items() if name == "index" else ():
            if names:
                text += f"\n.. toctree::\n   :hidden:\n   :caption: {caption}\n\n"
                text += "".join(f"   {each}\n" for each in names)
        (sources / name).parent.mkdir(exist_ok=True)
        (sources / f"{name}.rst").write_text(text, encoding="utf-8")


def _mend_sidebar(
    shared: dict[str, str], app: Sphinx, name: str, template: str, context: dict[str, Any], document: object
) -> None:
    """Speed up the build: unlisted pages in one folder all get the same sidebar, so it is rendered once."""
    make = context["toctree"]

    def toctree(**settings: object) -> str:
        key = name.rpartition("/")[0] + "/" if "orphan" in app.env.metadata.get(name, ()) else name
        if key not in shared:
            # Sphinx gives a caption the role of a heading, and no level.
            shared[key] = make(**settings).replace('role="heading">', 'role="heading" aria-level="2">')
        return shared[key]

    context["toctree"] = toctree


def _add_lookup(app: Sphinx, name: str, template: str, context: dict[str, Any], document: object) -> None:
    if name == "search":
        app.add_js_file(LOOKUP.removeprefix("_static/"))
        app.add_js_file("lookup.js")


def _run_sphinx(sources: Path, built: Path, pages: Mapping[str, Page], jobs: int) -> None:
    class GeneratedPage(SphinxDirective):
        def run(self) -> list[nodes.Node]:
            page = pages[self.env.docname]()
            page["classes"].append("sc-shown")
            for each in page.findall(nodes.reference):
                if each.attributes.pop(SITE_PATH, False):
                    each["refuri"] = "../" * self.env.docname.count("/") + each["refuri"]
            return [page]

    (sources / "conf.py").write_text(
        "".join(f"{key} = {value!r}\n" for key, value in SETTINGS.items()), encoding="utf-8"
    )
    warnings = io.StringIO()
    with patch_docutils(sources), docutils_namespace():
        app = Sphinx(
            sources, sources, built, built.with_name("doctrees"), "html", status=None, warning=warnings, parallel=jobs
        )
        app.add_directive("generated-page", GeneratedPage)
        app.connect("doctree-read", manual.unlink_repository)
        app.connect("html-page-context", partial(_mend_sidebar, {}), priority=400)
        app.connect("html-page-context", _add_lookup)
        app.build()
    if text := _COLOUR.sub("", warnings.getvalue()).strip():
        raise InputError(f"Sphinx warned, so no site was written:\n{text.replace(str(sources) + os.sep, '')}")
