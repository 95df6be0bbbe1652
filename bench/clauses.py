"""Mutate each clause of `semantics/` in turn, and list the mutants that no example notices.

python bench/clauses.py [GLOB]...
"""

import argparse
import sys
from collections import Counter
from fnmatch import fnmatchcase
from pathlib import Path

from harness import print_table

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))
from spec.clause_mutants import all_mutants
from spec.clause_witnesses import equivalents, examples, fate_of, undecided

OUTCOMES = (
    "noticed by an example",
    "noticed by an undecided pair",
    "every candidate is ill-typed",
    "equivalent",
    "survived",
    "listed as equivalent, but noticed",
)
FAULTS = OUTCOMES[4:]


def outcome_of(fate):
    if fate.mutant is None:
        return "every candidate is ill-typed"
    if fate.mutant.name in equivalents():
        return "listed as equivalent, but noticed" if fate.witness else "equivalent"
    if fate.witness is None:
        return "survived"
    return "noticed by an undecided pair" if fate.witness in undecided() else "noticed by an example"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("globs", nargs="*", default=["*"], help="clause paths, such as 'select.*'")
    globs = parser.parse_args().globs
    # A witness that fails already would seem to notice everything.
    if failing := [w.name for w in (*examples(), *undecided()) if w.on_baseline().verdict != w.expect]:
        sys.exit(f"these fail without any mutation: {', '.join(failing)}")
    chosen = [each for each in all_mutants() if any(fnmatchcase(each[0].clause, glob) for glob in globs)]
    counts, ill_formed = Counter(), 0
    for candidates in chosen:
        fate = fate_of(candidates)
        outcome = outcome_of(fate)
        counts[outcome] += 1
        ill_formed += fate.ill_formed
        if outcome != OUTCOMES[0]:
            name = (fate.mutant or candidates[0]).name
            why = fate.witness.name if fate.witness else equivalents().get(name)
            print(f"{outcome}: {name}" + (f" ({why})" if why else ""), flush=True)
    print()
    rows = [("clauses", len({each[0].clause for each in chosen})), ("mutants", len(chosen))]
    rows += [(outcome, counts[outcome]) for outcome in OUTCOMES]
    print_table(("", "count"), [*rows, ("candidates set aside as ill-formed", ill_formed)])
    sys.exit(any(counts[fault] for fault in FAULTS))


if __name__ == "__main__":
    main()
