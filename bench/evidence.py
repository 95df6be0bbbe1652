"""The longer forms of the tests that docs/evidence.md describes. Exits 1 if anything disagrees.

python bench/evidence.py [PART]... [--seconds 60] [--seed 0] [--family NAME]...
"""

# ruff: noqa: E402
import argparse
import sys
import time
from collections import Counter
from functools import partial
from itertools import count, cycle, product
from pathlib import Path

from harness import print_table

# In place of this folder, where this file would hide the tests' package of the same name.
sys.path[0] = str(Path(__file__).parents[1] / "tests")

from evidence import against_llvm, brute_force, memory_brute_force, memory_jit
from evidence.generator.pairs import FAMILIES
from execute import flag_formulas
from solve import stages
from term import exact, operators, plain, rules

from speccheck.term.node import forget
from speccheck.term.softfloat import Format

ROUTES = {"auto": {}, "z3": {"solver": "z3"}, "reference": {"reference": True}}


def within(seconds, items):
    """Until this much processor time has gone, so that a busy machine gives the same counts."""
    end = time.process_time() + seconds
    for item in items:
        if time.process_time() > end:
            return
        forget()
        yield item


def against_enumeration(seconds, first, families=FAMILIES):
    # Every other pair is under the baseline.
    wordings = {
        family: cycle([each for other in brute_force.wordings(family)[1:] for each in ("llvm-22", other)])
        for family in families
    }
    counts, wrong = Counter(), []
    # Nine routes, so that each family and wording meets them all.
    routes = cycle(["auto"] * 6 + ["z3"] * 2 + ["reference"])
    for seed, route in within(seconds, zip(count(first, 20), routes)):
        for family in families:
            wording = next(wordings[family])
            chosen = next(brute_force.seeds(wording, family, seed))
            verdict, complaint = brute_force.compare(family, chosen, wording, timeout=1, **ROUTES[route])
            counts.update(
                (group, verdict) for group in (family, route, "baseline" if wording == "llvm-22" else "others")
            )
            wrong += filter(None, [complaint])
    verdicts = ("proved", "refuted", "in part", "bounded", "unknown")
    groups = (*families, "baseline", "others", *ROUTES)
    print_table(("pairs", *verdicts), [(group, *(counts[group, each] for each in verdicts)) for group in groups])
    return wrong


def memory(seconds, first):
    counts, wrong = Counter(), []
    for seed, route in within(seconds, zip(count(first), cycle(["auto"] * 3 + ["z3"]))):
        verdict, complaint = memory_brute_force.compare(seed, timeout=2, **ROUTES[route])
        counts[verdict] += 1
        if verdict == "unconfirmed":
            # The failure may need an input that the sample lacks, so it is shown and not counted as wrong.
            print(complaint)
        elif complaint:
            wrong.append(complaint)
    print_table(("pairs over memory", "count"), counts.most_common())
    return wrong


def memory_in_the_jit(seconds, first):
    counts, wrong = Counter(), []
    for start in within(seconds, count(first, 20)):
        for verdict, complaint in memory_jit.compare(range(start, start + 20)):
            counts[verdict] += 1
            wrong += filter(None, [complaint])
    print_table(("functions over memory", "count"), counts.most_common())
    return wrong


def terms(seconds, first):
    findings = rules.prove_rules(widths=(5,), effort=2)
    rows = [("statements in the constructors", len(list(rules.rule_lines())))]
    rows += [("cases compared by the interpreter", findings.compared), ("cases proved by the solver", findings.proved)]
    points, wrong = Counter(), findings.wrong + findings.unreached()
    every = product(range(first, first + 1000), (*operators.WIDTHS, *operators.FORMATS), plain.SOLVERS)
    for seed, name, solver in within(seconds / 2, every):
        tried, differing = operators.compare(name, solver, 30, seed)
        points[f"{solver} against the interpreter"] += tried
        wrong += differing
    machine = [operators.FORMATS[name] for name in ("half", "float", "double")]
    for fmt in (Format(4, 3), *machine):
        tried, differing = exact.compare(fmt, machine, 5000 if fmt in machine else 2**16)
        points["floats against the machine" if fmt in machine else "floats against fractions"] += tried
        wrong += differing
    print_table(("terms", "count"), [*rows, *points.items()])
    return wrong


def solving(seconds, first):
    others = [Format(2, 1), Format(2, 5), Format(3, 3), Format(5, 2), Format(5, 10)]
    statements = [each for fmt in (Format(3, 2), Format(4, 3)) for each in stages.float_statements(fmt, others, 18)]
    statements += [*stages.congruences(Format(2, 1), 16), *stages.integer_statements(4)]
    answers = list(stages.always(statements))
    wrong = [statement for statement, (_, holds) in zip(statements, answers, strict=True) if not holds]
    rows = [("facts, congruences and circuits", len(answers)), ("their assignments", sum(n for n, _ in answers))]
    for name, is_right in {
        "normal forms and splits": stages.keeps_meaning,
        "formulas through every stage": lambda seed: not stages.stages_that_lose_a_solution(seed),
        "claims with four quantifiers": lambda seed: stages.decides_rightly(seed)[1],
    }.items():
        outcomes = {seed: is_right(seed) for seed in within(seconds / 6, count(first))}
        rows.append((name, len(outcomes)))
        wrong += [f"{name}: seed {seed}" for seed, outcome in outcomes.items() if not outcome]
    print_table(("stages", "count"), rows)
    return wrong


def llvm(seconds, first):
    comparison = against_llvm.compare(max(8, int(seconds / 2)), first)
    counts = Counter((case.route or "neither", case.verdict) for case in comparison.cases)
    print_table(("route", "verdict", "cases"), [(*key, number) for key, number in sorted(counts.items())])
    unreached = comparison.unreached()
    print(f"{len(comparison.names) - len(unreached)} of {len(comparison.names)} confirmed; not", *unreached, "\n")
    return [f"{case.verdict}: {case}" for case in comparison.disagreements()]


def flags(seconds, first):
    compared, points, wrong = flag_formulas.compare(widths=(3, 6), float_names=("float",))
    print_table(("flags of instructions", "points"), [(compared, points)])
    return wrong


def main():
    parts = {"brute-force": against_enumeration, "memory": memory, "terms": terms, "stages": solving, "llvm": llvm}
    parts |= {"memory-jit": memory_in_the_jit, "flags": flags}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(parts)}; all of them by default")
    parser.add_argument("--seconds", type=float, default=60, help="roughly, for the random cases of each part")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--family", action="append", choices=FAMILIES, help="of the pairs for brute-force")
    options = parser.parse_args()
    parts["brute-force"] = partial(against_enumeration, families=options.family or FAMILIES)
    if unknown := set(options.parts) - parts.keys():
        parser.error(f"there is no part {min(unknown)}")
    wrong = [each for name in options.parts or parts for each in parts[name](options.seconds, options.seed)]
    print(*wrong, f"{len(wrong)} disagreements", sep="\n")
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
