"""The checker against the enumerator, on one random pair at a time."""

from itertools import count

from evidence import enumerator
from evidence.checking import verify
from evidence.generator import random_pair
from evidence.programs import pair_text

from speccheck.checks.verify import read_rewrite
from speccheck.ir.find import find_pairs
from speccheck.model.catalogue.column import load_model, resolve_column
from speccheck.refine.loops.induction import holds_by_induction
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


def seeds(wording, family, first=0):
    """Those that concern the wording, and every twentieth regardless: a straight function never has a branch."""
    return (seed for seed in count(first) if (seed - first) % 20 == 19 or concerns(wording, family, seed))


def proved_by_induction(text, wording):
    """In the whole pipeline, a counterexample in the first rounds would hide a wrong proof."""
    forget()
    (pair,) = find_pairs("pair.ll", text.encode()).pairs
    budget = Budget(Settings(timeout=2))
    try:
        return holds_by_induction(read_rewrite(pair, load_model(resolve_column(wording)), budget), budget)
    except Undecided:
        return False


def compare(family, seed, wording, **settings):
    """The checker's verdict, or "too large" for the enumerator; and a complaint if they disagree."""
    source, target = random_pair(family, seed)
    try:
        failure = enumerator.failure(source, target, frozenset(wording.split("+")))
    except enumerator.TooLarge:
        return "too large", None
    text = pair_text(source, target)
    if failure and family == "loops" and proved_by_induction(text, wording):
        return "proved", f"; {family} {seed} under {wording}: induction proves what enumeration refutes\n{text}"
    result = verify(text, wording, **settings)
    if result.verdict in ("unknown", "bounded"):
        return result.verdict, None
    agrees = result.verdict == ("refuted" if failure else "proved")
    # A failure of an earlier kind may be missed only for want of time.
    is_exact = not failure or result.seconds < settings.get("timeout", 20) / 2
    kinds = [failure] if is_exact else enumerator.FAILURES[enumerator.FAILURES.index(failure) :]
    if agrees and result.failure in kinds:
        return result.verdict, None
    return result.verdict, (
        f"; {family} {seed} under {wording} {settings}: enumeration finds failure {failure}, "
        f"the checker says {result.verdict} {result.failure} {result.message}\n{text}"
    )
