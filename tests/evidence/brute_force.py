"""The checker against the enumerator, on one random pair at a time."""

from itertools import count

from evidence import enumerator
from evidence.checking import verify
from evidence.generator import random_pair
from evidence.programs import pair_text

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
    return (seed for seed in count(first) if concerns(wording, family, seed))


def compare(family, seed, wording, **settings):
    """The checker's verdict, or "too large" for the enumerator; and a complaint if they disagree."""
    source, target = random_pair(family, seed)
    try:
        failure = enumerator.failure(source, target, frozenset(wording.split("+")))
    except enumerator.TooLarge:
        return "too large", None
    text = pair_text(source, target)
    result = verify(text, wording, **settings)
    if result.verdict in ("unknown", "bounded"):
        return result.verdict, None
    agrees = result.verdict == ("refuted" if failure else "proved")
    # A failure of an earlier kind may lie beyond the rounds that were unrolled, or the time that was spent on it.
    is_exact = not failure or (family != "loops" and result.seconds < settings.get("timeout", 20) / 8)
    kinds = [failure] if is_exact else enumerator.FAILURES[enumerator.FAILURES.index(failure) :]
    if agrees and result.failure in kinds:
        return result.verdict, None
    return result.verdict, (
        f"; {family} {seed} under {wording} {settings}: enumeration finds failure {failure}, "
        f"the checker says {result.verdict} {result.failure} {result.message}\n{text}"
    )
