"""The checker against the enumerator, on one random pair at a time."""

from itertools import count

from evidence.checking import verify
from evidence.enumerator.refinement import FAILURES, failures
from evidence.enumerator.values import OutOfReach
from evidence.generator.pairs import random_pair
from evidence.programs import FLOAT_NAME, pair_text
from evidence.shrinking import shrunk
from evidence.tiny_float import verify_with_tiny_float

from speccheck.checks.verify import read_rewrite
from speccheck.ir.find import find_pairs
from speccheck.model.catalogue.column import load_model, resolve_column
from speccheck.refine.loops.induction import by_induction
from speccheck.solve.budget import Budget, Undecided
from speccheck.solve.settings import Settings
from speccheck.term.node import forget

WORDINGS = (
    "llvm-22",
    "alive2",
    "no-undef-inputs",
    "undef-frozen",
    "undef-removed",
    "branch-poison-jumps",
    "select-poison-cond-ub",
    "select-poison-either-arm",
    "select-poison-cond-picks",
    "select-poison-cond-ub+select-poison-either-arm",
    "shift-overflow-undef",
    "branch-poison-jumps+no-undef-inputs",
)
# The instruction without which a wording would be the baseline over again.
_CONCERNS = {"branch-": ("br i1", "switch"), "select-": ("select",), "shift-": ("shl", "shr"), "undef-": (" undef",)}


def concerns(wording, family, seed):
    text = pair_text(*random_pair(family, seed))
    return all(any(map(text.count, words)) for start, words in _CONCERNS.items() if wording.startswith(start))


def wordings(family):
    """Those under which the enumerator knows this family's instructions."""
    return ("llvm-22", "no-undef-inputs", "undef-frozen", "undef-removed") if family == "floats" else WORDINGS


def seeds(wording, family, first=0):
    """Those that concern the wording, and every twentieth regardless: a straight function never has a branch."""
    return (seed for seed in count(first) if (seed - first) % 20 == 19 or concerns(wording, family, seed))


def proved_by_induction(text, wording):
    """In the whole pipeline, a counterexample in the first rounds would hide a wrong proof."""
    forget()
    (pair,) = find_pairs("pair.ll", text.encode()).pairs
    budget = Budget(Settings(timeout=2))
    try:
        finding = by_induction(read_rewrite(pair, load_model(resolve_column(wording)), budget), budget)
        return bool(finding and finding.verdict == "proved")
    except Undecided:
        return False


def enumerated(source, target, wording, is_enough):
    """The kinds of failure up to the first that `is_enough`, and whether the search was cut short for its size."""
    kinds = set()
    try:
        for kind in failures(source, target, frozenset(wording.split("+"))):
            kinds.add(kind)
            if is_enough(kind):
                break
    except OutOfReach:
        return kinds, True
    return kinds, False


def judged(source, target, wording, settings):
    """The checker's verdict, or "in part" if it stands on all the inputs that were in reach; and any fault."""
    text, has_loop = pair_text(source, target), "head" in source.blocks
    if has_loop and proved_by_induction(text, wording) and enumerated(source, target, wording, bool)[0]:
        return "proved", "induction proves what enumeration refutes"
    result = (verify_with_tiny_float if FLOAT_NAME in text else verify)(text, wording, **settings)
    if result.verdict == "bounded" and not has_loop and enumerated(source, target, wording, bool)[0]:
        return "bounded", "the checker says bounded, and enumeration finds a failure at a small vscale"
    if result.verdict in ("unknown", "bounded"):
        return result.verdict, None
    if result.verdict not in ("proved", "refuted"):
        return result.verdict, f"the checker says {result.verdict}: {result.message}"
    # At the inputs that it shows, the checker may miss a failure of an earlier kind only for want of time.
    is_hurried = result.seconds > settings.get("timeout", 20) / 2

    def explains(kind):
        return kind == result.failure or (is_hurried and kind in FAILURES[: FAILURES.index(result.failure)])

    kinds, is_cut_short = enumerated(source, target, wording, explains if result.failure else bool)
    if any(map(explains, kinds)) if result.failure else not (kinds or is_cut_short):
        return result.verdict, None
    if is_cut_short:
        return "in part", None
    found = " or ".join(sorted(kinds)) or "no failure"
    return result.verdict, f"the checker says {result.failure or result.verdict}, and enumeration finds {found}"


def compare(family, seed, wording, **settings):
    """The verdict as `judged` gives it; and if that is wrong, a complaint with the pair shrunk."""
    pair = random_pair(family, seed)
    verdict, fault = judged(*pair, wording, settings)
    if not fault:
        return verdict, None
    pair = shrunk(pair, lambda *smaller: judged(*smaller, wording, settings) == (verdict, fault))
    return verdict, f"; {family} {seed} under {wording} {settings}: {fault}\n{pair_text(*pair)}"
