"""Give `infer` the folds of `pull-requests.yaml` without their conditions, and compare its answers with the authors'.

python bench/infer.py [--timeout SECONDS] [GLOB]...
"""

import argparse
import re
import time
from fnmatch import fnmatchcase
from pathlib import Path

from speccheck.checks.infer.job import InferJob
from speccheck.checks.properties.job import PropertyJob
from speccheck.model.catalogue.collection import properties_in
from speccheck.model.catalogue.column import BASELINE, Source, resolve_column
from speccheck.solve.settings import Settings

FOLDS = Path(__file__).with_name("pull-requests.yaml")
GIVEN = re.compile(r"^given: (.*)\n", re.MULTILINE)
RELATIONS = {(True, True): "the same", (True, False): "weaker", (False, True): "stronger", (False, False): "neither"}


def implies(fold, name, a, b, settings):
    source = Source(FOLDS.name, f"{fold}given: ({a}) and not ({b})\n")
    return PropertyJob(source, name, resolve_column(BASELINE)).run(settings).verdict == "vacuous"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("globs", nargs="*", default=["*"])
    parser.add_argument("--timeout", type=float, default=Settings().timeout)
    given = parser.parse_args()
    settings = Settings(timeout=given.timeout)
    for text in FOLDS.read_text(encoding="utf-8").split("---\n"):
        authors, fold = GIVEN.search(text)[1], GIVEN.sub("", text)
        (name,) = properties_in(source := Source(FOLDS.name, fold))
        if any(fnmatchcase(name, glob) for glob in given.globs):
            started = time.process_time()
            result = InferJob(source, name, resolve_column(BASELINE), 0).run(settings)
            seconds, found = time.process_time() - started, result.details.get("precondition", "false")
            relation = RELATIONS[
                implies(fold, name, authors, found, settings), implies(fold, name, found, authors, settings)
            ]
            weakest = ", the weakest" * result.details.get("weakest", False)
            print(f"{name}: {result.verdict}, {relation}{weakest}, {seconds:.1f} s\n  {authors}\n  {found}", flush=True)


if __name__ == "__main__":
    main()
