"""Ask the catalogue's integer rewrites for every width, and count the verdicts.

python bench/widths.py [--timeout SECONDS] [GLOB]...
"""

import argparse
import re
import time
from collections import Counter
from dataclasses import replace
from fnmatch import fnmatchcase

from speccheck.checks.answering import answer
from speccheck.checks.properties.job import PropertyJob, check_property
from speccheck.ir.types import FLOAT_TYPES, IntType
from speccheck.model.catalogue.collection import shipped_catalogue
from speccheck.model.catalogue.column import BASELINE, baseline_model, resolve_column
from speccheck.model.catalogue.instances import EVERY_INT, instances
from speccheck.model.yamlfile import Text
from speccheck.solve.settings import Settings


def at_every_width(prop):
    """`None` unless it is a right rewrite, with no floats in its text, whose first type variable takes integers."""
    if prop.kind != "rewrite" or not prop.types or not prop.expect or prop.expect.verdict != "proved":
        return None
    name, node = next(iter(prop.types.items()))
    types = [each.types[name] for each in instances(prop, baseline_model().syntax)]
    is_integer = any(isinstance(type_, IntType) and type_.width > 1 for type_ in types)
    text = " ".join(line for _, line in (*prop.source, *prop.target))
    if not is_integer or re.search(rf"\b({'|'.join(FLOAT_TYPES)})\b", text):
        return None
    return replace(prop, types={**prop.types, name: Text(EVERY_INT, node.span)})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("globs", nargs="*", default=["*"])
    parser.add_argument("--timeout", type=float, default=4)
    given = parser.parse_args()
    catalogue, verdicts = shipped_catalogue(), Counter()
    for name, prop in catalogue.properties.items():
        source = catalogue.property_sources[name]
        wanted = "/examples/" not in source.file and any(fnmatchcase(name, glob) for glob in given.globs)
        if wanted and (general := at_every_width(prop)):
            started = time.process_time()
            result = answer(
                PropertyJob(source, name, resolve_column(BASELINE)),
                Settings(timeout=given.timeout),
                lambda blank, budget, general=general: check_property(general, baseline_model(), blank, budget),
            )
            verdicts[result.verdict] += 1
            said = result.message or ", ".join(result.instances)
            print(f"{time.process_time() - started:5.2f} s  {result.verdict:8} {name}: {said}", flush=True)
    print(f"{verdicts.total()} rewrites:", ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()))


if __name__ == "__main__":
    main()
