"""Export rewrites of the catalogue, and compare their verdicts with those that a real alive-tv gives the pairs.

python bench/export.py ALIVE_TV [--count N] [--seed N]
"""

import argparse
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import speccheck
from speccheck.model.catalogue.collection import shipped_catalogue

MOST_PAIRS = 16


def alive_verdict(program, text):
    with tempfile.TemporaryDirectory() as place:
        (file := Path(place, "pairs.ll")).write_text(text)
        try:
            said = subprocess.run([program, "--smt-to=2000", file], capture_output=True, text=True, timeout=10).stdout
        except subprocess.TimeoutExpired:
            return "out of time"
    # It prints no summary for a single pair, so the pairs' own verdicts are counted.
    if "=>" not in said or "doesn't type check" in said:
        return "not read"
    if "Transformation doesn't verify" in said:
        return "refuted"
    return "proved" if said.count("seems to be correct") == text.count(" @src_") else "undecided"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("alive_tv")
    parser.add_argument("--count", type=int, default=50, help="how many both must decide")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    catalogue, outcomes = shipped_catalogue(), Counter()
    rewrites = [
        prop
        for name, prop in sorted(catalogue.properties.items())
        if prop.kind == "rewrite" and not prop.question and "/examples/" not in catalogue.property_sources[name].file
    ]
    random.Random(given.seed).shuffle(rewrites)
    for prop in rewrites:
        try:
            text = speccheck.export(prop.name)
        except speccheck.InputError as error:
            outcome, detail = "not exported", error.message
        else:
            theirs = alive_verdict(given.alive_tv, text) if text.count(" @src_") <= MOST_PAIRS else "too many pairs"
            detail = f"{prop.expect.verdict} here, {theirs} there"
            is_decided = theirs in ("proved", "refuted")
            outcome = theirs if not is_decided else f"both {theirs}" if theirs == prop.expect.verdict else "differs"
        outcomes[outcome] += 1
        if not outcome.startswith("both"):
            print(f"{prop.name}: {outcome}: {detail}", flush=True)
        if outcomes["both proved"] + outcomes["both refuted"] + outcomes["differs"] == given.count:
            break
    print(", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common()))
    sys.exit(bool(outcomes["differs"] or outcomes["not read"]))


if __name__ == "__main__":
    main()
