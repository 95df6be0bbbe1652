"""From the text of one property to its result, in this process."""

from speccheck.checks.properties.job import PropertyJob
from speccheck.model.catalogue.column import BASELINE, Source, column_of, resolve_column
from speccheck.solve.settings import Settings

SETTINGS = Settings(timeout=120)


def source_of(text):
    return Source("fold.yaml", f"property: p\n{text}")


def column(edits=""):
    """The baseline, or a wording with these edits."""
    return column_of(Source("wording.yaml", f"wording: w\n{edits}"), "w") if edits else resolve_column(BASELINE)


def fold(source, target, *, types="{T: [i4, i8]}", inputs="{x: T}", **keys):
    """A `;` starts a line of IR."""
    sides = {"source": source, "target": target}
    blocks = [f"{key}: |\n  " + text.replace("; ", "\n  ") for key, text in sides.items() if text]
    return "\n".join([f"types: {types}", f"inputs: {inputs}", *(f"{k}: {v}" for k, v in keys.items()), *blocks, ""])


def checked(text, edits=""):
    return PropertyJob(source_of(text), "p", column(edits)).run(SETTINGS)
