"""The checker agrees with an independent enumerator, on the verdict and on the kind of failure."""

from collections import Counter
from itertools import cycle, islice

import pytest
from evidence import brute_force
from evidence.generator.pairs import random_pair

LOOP_FREE = ["straight", "branches", "vectors", "calls"]


def verdicts(families, pairs, wording="llvm-22", first=0, **settings):
    streams = [(family, brute_force.seeds(wording, family, first)) for family in families]
    answers = [brute_force.compare(f, next(seeds), wording, **settings) for f, seeds in islice(cycle(streams), pairs)]
    assert not "\n".join(complaint for _, complaint in answers if complaint)
    return Counter(verdict for verdict, _ in answers)


@pytest.mark.parametrize("family", LOOP_FREE)
def test_the_baseline(family):
    counts = verdicts([family], 30, timeout=3)
    assert counts["proved"] >= 12 and counts["refuted"] >= 3


@pytest.mark.parametrize("wording", brute_force.WORDINGS[1:])
def test_other_wordings(wording):
    counts = verdicts(LOOP_FREE, 12, wording, 100 + 50 * brute_force.WORDINGS.index(wording), timeout=3)
    assert counts["proved"] + counts["refuted"] >= 9


@pytest.mark.parametrize("settings", [{"solver": "z3"}, {"reference": True}], ids=["z3", "reference"])
def test_other_routes(settings):
    counts = verdicts(LOOP_FREE, 28, first=1000, timeout=1, **settings)
    assert counts["proved"] >= 8 and counts["refuted"] >= 3


@pytest.mark.parametrize("wording", ["llvm-22", "no-undef-inputs"])
def test_loops(wording):
    counts = verdicts(["loops"], 16, wording, len(wording) * 100, timeout=1)
    assert counts["proved"] >= 3


@pytest.mark.parametrize(("family", "pairs"), [("floats", 12), ("scalable", 20), ("unobserved", 16)])
def test_beyond_integers(family, pairs):
    counts = verdicts([family], pairs, timeout=10)
    assert counts["proved"] >= 4 and counts["refuted"] >= 2


def test_a_checker_under_the_wrong_wording_is_caught():
    def parts_them(seed):
        pair = random_pair("straight", seed)
        with_undef, without = (brute_force.enumerated(*pair, each, bool)[0] for each in ("llvm-22", "no-undef-inputs"))
        return with_undef and not without

    seed = next(filter(parts_them, range(200)))
    with pytest.MonkeyPatch.context() as patch:
        verify = brute_force.verify
        patch.setattr(brute_force, "verify", lambda text, _: verify(text, "no-undef-inputs"))
        complaint = brute_force.compare("straight", seed, "llvm-22")[1]
    assert "says proved, and enumeration finds" in complaint
    assert len(complaint.partition("\n")[2]) < len(brute_force.pair_text(*random_pair("straight", seed)))
