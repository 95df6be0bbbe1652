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
from speccheck.sphinx.elements import section, slug
from speccheck.sphinx.site import langref, manual, questions, reference
from speccheck.sphinx.site.findings import Extent, Findings, find
from speccheck.sphinx.site.folder import claim, publish

Page = Callable[[], nodes.section]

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
    found = find([os.fspath(each) for each in arguments], options, extent or Extent())
    if options.warn:
        for result in found.report.results:
            if result.expected and result.verdict not in (result.expected, "error"):
                options.warn(f"`{result.name}` is {result.verdict} under {result.wording}, not {result.expected}")
    with tempfile.TemporaryDirectory(prefix="speccheck-site-") as name:
        sources, built = Path(name, "sources"), Path(name, "html")
        sources.mkdir()
        written = manual.copy_manual(docs, sources) if docs else []
        pages, menu = _pages(found, commands)
        menu["Manual"] = [*written, *menu["Manual"]]
        _write_stubs(sources, pages, menu)
        _run_sphinx(sources, built, pages, options.jobs or usable_cores())
        publish(built, Path(folder))
    results = found.report.results
    return Built(len(pages) + len(written), len(results), tuple(each for each in results if each.verdict == "error"))


def _pages(found: Findings, commands: Sequence[manual.CommandHelp]) -> tuple[dict[str, Page], dict[str, list[str]]]:
    """Each generated page by its document's name, and the sidebar's groups."""
    pages: dict[str, Page] = {}

    def add(folder: str, name: str, page: Page) -> str:
        # Some file systems ignore case.
        document = folder + slug(name).lower()
        while document in pages:
            document += "-"
        pages[document] = page
        return document

    add("", "index", partial(questions.front_page, found))
    themes = reference.themes(found)
    # These stay out of the sidebar, since a copy of it is in every page.
    for name in found.definitions:
        add("instructions/", name, partial(reference.definition_page, found, name))
    for theme, properties in themes.items():
        add("properties/", theme, partial(reference.theme_page, found, theme, properties))
    commands_page = partial(section, "Commands", *manual.command_reference(commands))
    return pages, {
        "Questions": [
            add("questions/", questions.name_of(each), partial(questions.question_page, found, each))
            for each in found.questions
        ],
        "Reference": [
            add("", "instructions", partial(reference.definition_index, found)),
            add("", "properties", partial(reference.theme_index, found, themes)),
            add("", "coverage", langref.coverage_page),
            add("", "gaps", partial(langref.gaps_page, shipped_gaps(), found.witnesses)),
        ],
        "Manual": [add("", "commands", commands_page)] if commands else [],
    }


def _write_stubs(sources: Path, pages: Mapping[str, Page], menu: Mapping[str, Sequence[str]]) -> None:
    """Sphinx wants a file for each page. These hold no user's text, only names that `slug` has made."""
    listed = {name for names in menu.values() for name in names}
    for name in pages:
        fields = ":hide-toc:\n" if name == "index" else "" if name in listed else ":orphan:\n"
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


def _run_sphinx(sources: Path, built: Path, pages: Mapping[str, Page], jobs: int) -> None:
    class GeneratedPage(SphinxDirective):
        def run(self) -> list[nodes.Node]:
            page = pages[self.env.docname]()
            page["classes"].append("sc-shown")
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
        app.build()
    if text := _COLOUR.sub("", warnings.getvalue()).strip():
        raise InputError(f"Sphinx warned, so no site was written:\n{text.replace(str(sources) + os.sep, '')}")
