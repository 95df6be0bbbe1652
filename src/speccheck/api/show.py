"""Look names up in the semantics, the catalogue and a user's files."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence

from speccheck.api.inputs import PathName, load_columns
from speccheck.errors import InputError, Place
from speccheck.model.catalogue.collection import catalogue_with, properties_in, questions_in
from speccheck.model.catalogue.column import YAML_SUFFIXES, read_source, wordings_in
from speccheck.report.show import Shown
from speccheck.report.show import show as show_name


def show(names: Sequence[str], wordings: Iterable[PathName]) -> list[Shown]:
    """A YAML file stands for all that it defines."""
    columns = load_columns(wordings)
    catalogue, shown = catalogue_with(columns), []
    for name in names:
        if not name.lower().endswith(YAML_SUFFIXES) and os.sep not in name:
            shown += show_name(name, columns, catalogue)
            continue
        source = read_source(name)
        defined = [*(each.name for each in questions_in(source)), *wordings_in(source), *properties_in(source)]
        if not defined:
            raise InputError("this file is empty", Place(name))
        extended = catalogue.extended([source])
        shown += [each for own in dict.fromkeys(defined) for each in show_name(own, [], extended)]
    return shown
