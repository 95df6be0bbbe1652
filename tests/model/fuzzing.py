"""Seeded changes to YAML and IR, and the whole path that such a file takes. bench/fuzz.py runs many more."""

import re
from functools import cache

from ir.mutate import mangle, mutate
from ir.samples import MODULES, PASTES

from speccheck import shipped
from speccheck.checks.laws.job import LawJob
from speccheck.checks.laws.law import laws_of
from speccheck.checks.properties.job import PropertyJob
from speccheck.checks.verify import VerifyJob
from speccheck.errors import InputError
from speccheck.ir.find import find_pairs
from speccheck.ir.pair import Pair
from speccheck.model.catalogue.collection import Catalogue, properties_in
from speccheck.model.catalogue.column import (
    BASELINE,
    Column,
    Source,
    baseline_model,
    column_of,
    load_model,
    wordings_in,
)
from speccheck.model.language.builtins import BUILTINS
from speccheck.model.prose.edited import describe_edits
from speccheck.model.semantics.schema import KEYS
from speccheck.solve.settings import Settings

SETTINGS = Settings(timeout=0.3)
_WORD = re.compile(r"[\w$]+")
_WORDS = [
    *BUILTINS,
    *(key for keys in KEYS.values() for key in keys),
    *re.findall(
        r"\S+", "a b x c T N value lane true false 0 1 -1 1.5 99999 i1 i8 half select br ret options fast_math"
    ),
    *re.findall(r"\S+", "int any whole lanes binary cast indexed intrinsic phi call attribute rule function void"),
]
_VALUES = ["", "[]", "{}", "[a, b]", "{a: b}", "[[a]]", "~", "*x", "&x y", "|", "true", "0", "'s'", "[x for x in a]"]


@cache
def seeds():
    """Each shipped wording and example file, and the first properties of each other file."""
    examples = sorted((shipped.ROOT / "examples").glob("*.yaml"))
    texts = [path.read_text() for path in examples] * 8
    for path in sorted([*shipped.SPEC.glob("questions/*/*.yaml"), *shipped.SPEC.glob("properties/**/*.yaml")]):
        texts.append("\n---\n".join(path.read_text().split("\n---\n")[:2]))
    return texts


def mutate_yaml(text, random):
    for _ in range(random.choice((1, 1, 1, 2, 3))):
        lines, roll = text.split("\n"), random.random()
        words, row = list(_WORD.finditer(text)), random.randrange(len(lines))
        if roll < 0.45 and words:
            word = random.choice(words)
            new = random.choice(_WORDS if roll < 0.25 else [each[0] for each in words])
            text = text[: word.start()] + new + text[word.end() :]
        elif roll < 0.6:
            other = random.choice(random.choice(seeds()).split("\n"))
            value = random.choice(_VALUES) if roll < 0.53 else other.partition(": ")[2]
            text = "\n".join([*lines[:row], f"{lines[row].partition(':')[0]}: {value}", *lines[row + 1 :]])
        elif roll < 0.67:
            moved = random.choice(("  " + lines[row], lines[row][2:], "\t" + lines[row]))
            text = "\n".join([*lines[:row], moved, *lines[row + 1 :]])
        else:
            text = (mutate if roll < 0.85 else mangle)(text, random)
    return text


def survive_yaml(text):
    """The verdicts, or `refused`. Anything but an `InputError` escapes."""
    source = Source("fuzz.yaml", text)
    try:
        Catalogue({}, {}, {}, {}, {}).extended([source])
        columns = [column_of(source, name) for name in wordings_in(source)] or [Column(BASELINE)]
        model = load_model(columns[0])
        describe_edits(model, baseline_model())
        edited = sorted(filter(model.is_edited, model.syntax.signatures))[:2]
        jobs = [LawJob(law, columns[0]) for law in (laws_of(model, *edited) if edited else ())]
        jobs += [PropertyJob(source, name, columns[0]) for name in properties_in(source)]
    except InputError as error:
        assert error.place.file, error
        return ["refused"]
    return [job.run(SETTINGS).verdict for job in jobs] or ["read"]


def survive_ir(text):
    try:
        found = find_pairs("fuzz.ll", text.encode(), lone_functions=True)
    except InputError:
        return ["refused"]
    pairs = [*found.pairs, *(Pair(each.name, each, each) for each in found.unpaired)]
    return [VerifyJob(pair, Column(BASELINE)).run(SETTINGS).verdict for pair in pairs] or ["read"]


def case(random):
    """A function to survive, and its text. Two in three are YAML."""
    if random.random() < 1 / 3:
        return survive_ir, random.choice((mutate, mangle))(random.choice(MODULES + PASTES), random)
    return survive_yaml, mutate_yaml(random.choice(seeds()), random)
