"""Every name that users' files and scripts can rely on, one a line.

At a release, `python tests/compat/names.py > spec/formats/N.txt` records them for the current format N.
"""

import io
import re
from contextlib import redirect_stdout

from speccheck import __all__ as exported
from speccheck.checks.laws.law import laws_of
from speccheck.cli import main
from speccheck.ir.types import FLOAT_TYPES
from speccheck.model.catalogue.collection import shipped_catalogue
from speccheck.model.catalogue.column import baseline_model
from speccheck.model.language.builtins import BUILTINS
from speccheck.model.semantics.definition import PREDEFINED
from speccheck.model.semantics.edits import leaves
from speccheck.model.semantics.type_sets import type_sets
from speccheck.model.yamlfile import Items, Text


def paths(tree):
    """All that an edit can name: entries, sections, clauses, and the words of a list."""
    for path, node in leaves(tree):
        yield from (path[:end] for end in range(1, len(path) + 1))
        if isinstance(node, Items):
            yield from ((*path, item.value) for item in node.items if isinstance(item, Text))


def options():
    for command in main.COMMANDS:
        with redirect_stdout(io.StringIO()) as shown:
            main.run([command, "--help"])
        yield from (f"{command} {option}" for option in re.findall(r" (--[a-z-]+)", shown.getvalue()))


def names():
    catalogue, model = shipped_catalogue(), baseline_model()
    kinds = {
        "api": exported,
        "function": BUILTINS,
        "law": [law.name for law in laws_of(model)],
        "option": options(),
        "path": map(".".join, paths(model.tree)),
        "property": catalogue.properties,
        "question": catalogue.questions,
        "types": type_sets(),
        "value": [*PREDEFINED, *FLOAT_TYPES],
        "wording": catalogue.wordings,
    }
    return {f"{kind} {name}" for kind, found in kinds.items() for name in found}


if __name__ == "__main__":
    print(*sorted(names()), sep="\n")
