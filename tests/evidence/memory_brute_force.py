"""The checker against the enumerator, on one random pair over memory at a time."""

from evidence.checking import verify
from evidence.enumerator.memory_refinement import failures
from evidence.generator.memory import random_pair
from evidence.programs import pair_text
from evidence.shrinking import shrunk

# A failure mostly shows in the first few worlds, so the long search is rare.
WORLDS_FOR_A_PROOF, WORLDS_FOR_A_REFUTATION = 1500, 30000


def judged(source, target, settings):
    """The checker's verdict, or "unconfirmed" for a refutation that no world of the sample shows; and any fault."""
    result = verify(pair_text(source, target), **settings)
    if result.verdict == "proved":
        kind = next(failures(source, target, WORLDS_FOR_A_PROOF), None)
        return "proved", kind and f"the checker says proved, and enumeration finds {kind}"
    if result.verdict == "refuted":
        kind = "ub" if result.failure == "ub" else "value"
        return "refuted" if kind in failures(source, target, WORLDS_FOR_A_REFUTATION) else "unconfirmed", None
    return (
        result.verdict,
        None if result.verdict == "unknown" else f"the checker says {result.verdict}: {result.message}",
    )


def compare(seed, **settings):
    """The verdict as `judged` gives it; and if that is wrong or unconfirmed, a remark with the pair shrunk."""
    pair = random_pair(seed)
    verdict, fault = judged(*pair, settings)
    if not fault and verdict != "unconfirmed":
        return verdict, None
    if fault:
        pair = shrunk(pair, lambda *smaller: judged(*smaller, settings) == (verdict, fault))
    return verdict, f"; memory {seed} {settings}: {fault or verdict}\n{pair_text(*pair)}"
