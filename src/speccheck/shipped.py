"""Where the shipped `semantics/`, `spec/` and `docs/` are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel holds copies under `data/`; a checkout has them at its top level.
ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent.parent
SEMANTICS = ROOT / "semantics"
VOCABULARY = SEMANTICS / "vocabulary.yaml"
PHRASES = SEMANTICS / "phrases.yaml"
"""These two files hold no definitions."""
SPEC = ROOT / "spec"
EXAMPLES = SPEC / "properties" / "examples"
"""They pin down each clause of the baseline."""
DOCS = ROOT / "docs"


def definition_files() -> list[Path]:
    return sorted(set(SEMANTICS.glob("*.yaml")) - {VOCABULARY, PHRASES})
