"""The families of pairs, and the pair that a seed stands for."""

import random
from contextlib import suppress
from functools import lru_cache

from evidence.enumerator.refinement import behaviours
from evidence.enumerator.values import POISON, UB, OutOfReach
from evidence.generator.floats import Floats
from evidence.generator.mutations import Mutator
from evidence.generator.scalable import Scalable
from evidence.generator.unobserved import Unobserved

FAMILIES = dict.fromkeys(("straight", "branches", "vectors", "calls", "loops"), Mutator)
FAMILIES |= {"floats": Floats, "unobserved": Unobserved, "scalable": Scalable}


@lru_cache(maxsize=16)
def random_pair(family, seed):
    maker = FAMILIES[family](family, random.Random(f"{family} {seed}"))
    while not (_is_lively(source := maker.function()) or maker.chance(0.03)):
        pass
    target = source
    for _ in range(maker.random.choice((1, 1, 2))):
        while (changed := maker.mutated(target)) in (None, source, target) or not maker.well_formed(changed):
            pass
        target = changed
    return (source, target) if maker.chance(0.7) else (target, source)


def _is_lively(function):
    """Most random functions give UB, poison or one constant whatever they are passed, and so would test little."""
    seen = set()
    with suppress(OutOfReach):
        for outcome in behaviours(function):
            if outcome != UB and not any(POISON in reading for reading in outcome.result or ()):
                seen.add(outcome)
            if len(seen) > 1:
                return True
    return False
