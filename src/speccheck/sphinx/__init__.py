"""The Sphinx extension: add `speccheck.sphinx` to a project's `extensions`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import speccheck

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.config import Config
    from sphinx.util.typing import ExtensionMetadata

__all__ = ["setup"]


def setup(app: Sphinx) -> ExtensionMetadata:
    from speccheck.sphinx import directives, domain, elements, lexer, project

    app.add_config_value("speccheck_paths", [], "env", types=(list, tuple))
    # `-D` cannot override a setting whose default is a float.
    app.add_config_value("speccheck_timeout", None, "env", types=(int, float, str, type(None)))
    app.add_config_value("speccheck_jobs", None, "", types=(int, str, type(None)))
    app.add_domain(domain.SpeccheckDomain)
    for name, directive in directives.DIRECTIVES.items():
        app.add_directive_to_domain(elements.DOMAIN, name, directive)
    app.add_node(elements.Details, html=elements.html_tag("details"))
    app.add_node(elements.Summary, html=elements.html_tag("summary"))
    app.add_lexer(lexer.LANGUAGE, lexer.IrLexer)
    app.add_css_file("speccheck.css")
    app.add_js_file("speccheck.js")
    app.connect("config-inited", _add_static_files)
    app.connect("config-inited", project.check_settings)
    app.connect("env-get-outdated", project.outdated)
    app.connect("missing-reference", domain.keep_unlinked)
    return {"version": speccheck.__version__, "env_version": 1, "parallel_read_safe": True, "parallel_write_safe": True}


def _add_static_files(app: Sphinx, config: Config) -> None:
    config.html_static_path = [*config.html_static_path, str(Path(__file__).with_name("static"))]
