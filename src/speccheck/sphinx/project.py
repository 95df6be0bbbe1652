"""What a Sphinx project's settings give the directives: a catalogue, options, and the files that a page rests on."""

from __future__ import annotations

from collections.abc import Set
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.errors import ConfigError
from sphinx.util import logging

from speccheck import shipped
from speccheck.api.check import yaml_files
from speccheck.batch.options import TIMEOUT, Options
from speccheck.checks.plan import BASELINE_COLUMN, Header
from speccheck.compiled import code_version
from speccheck.errors import InputError, nearest
from speccheck.model.catalogue.collection import Catalogue, shipped_catalogue
from speccheck.model.catalogue.column import BASELINE, Column, column_of, read_source
from speccheck.sphinx.elements import DOMAIN

logger = logging.getLogger(__name__)


def check_settings(app: Sphinx, config: Config) -> None:
    """`-D` gives strings. A fault here stops the build, since every directive would repeat it."""
    for name, kind in (("speccheck_timeout", float), ("speccheck_jobs", int)):
        try:
            if config[name] is not None and not (number := kind(config[name])) > 0:
                raise ValueError
        except (TypeError, ValueError):
            raise ConfigError(f"{name} must be a number above 0, not {config[name]!r}") from None
        config[name] = config[name] and number
    for path in config.speccheck_paths:
        if not Path(app.srcdir, path).exists():
            raise ConfigError(f"speccheck_paths names `{path}`, but there is no such file or folder in {app.srcdir}")


def own_files(env: BuildEnvironment) -> list[str]:
    paths = [Path(env.srcdir, path) for path in env.config.speccheck_paths]
    return [file for path in paths for file in (yaml_files(str(path)) if path.is_dir() else [str(path)])]


def catalogue_of(env: BuildEnvironment) -> Catalogue:
    return shipped_catalogue().extended(map(read_source, own_files(env)))


def options_of(env: BuildEnvironment) -> Options:
    config = env.config
    return Options(timeout=config.speccheck_timeout or TIMEOUT, jobs=config.speccheck_jobs, warn=logger.info)


def header_of(text: str, catalogue: Catalogue) -> Header:
    """The column for a wording's name, or for several joined by `+`."""
    names = [name for name in text.split("+") if name != BASELINE]
    for name in names:
        if name not in catalogue.wordings:
            raise InputError(f"there is no wording `{name}`{nearest(name, catalogue.wordings)}")
    parts = (part for name in names for part in column_of(catalogue.wording_sources[name], name).parts)
    column = Column(text, tuple(dict.fromkeys(parts))) if names else BASELINE_COLUMN
    return Header(column, catalogue.wordings[names[0]] if len(names) == 1 else None)


def _inputs(env: BuildEnvironment) -> list[str]:
    return [*yaml_files(str(shipped.SEMANTICS)), *yaml_files(str(shipped.SPEC)), *own_files(env)]


def _stamps(env: BuildEnvironment) -> dict[str, object]:
    stamps: dict[str, object] = env.domaindata[DOMAIN]["stamps"]
    return stamps


def note_inputs(env: BuildEnvironment) -> None:
    """Make the page depend on every input file: an edit to any of them can add a wording or property to it."""
    files = _inputs(env)
    for file in files:
        env.note_dependency(file)
    _stamps(env)[env.docname] = _stamp(files)


def _stamp(files: list[str]) -> object:
    return code_version(), files


def outdated(app: Sphinx, env: BuildEnvironment, added: Set[str], changed: Set[str], removed: Set[str]) -> list[str]:
    """The pages to rebuild because an input file was added or speccheck changed. Sphinx notices edits by itself."""
    stamps = {name: stamp for name, stamp in _stamps(env).items() if name not in removed}
    now = _stamp(_inputs(env)) if stamps else None
    return [name for name, stamp in stamps.items() if stamp != now]
