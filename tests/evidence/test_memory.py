"""On memory, the checker agrees with an independent enumerator and with LLVM's JIT."""

from collections import Counter

from evidence import memory_brute_force, memory_jit


def tally(answers):
    answers = list(answers)
    assert not "\n".join(complaint for _, complaint in answers if complaint)
    return Counter(verdict for verdict, _ in answers)


def test_random_pairs():
    counts = tally(memory_brute_force.compare(seed, timeout=2) for seed in range(8))
    assert counts["proved"] >= 3 and counts["refuted"] >= 1


def test_random_functions_in_the_jit():
    assert tally(memory_jit.compare(range(8)))["allowed, and a wrong byte is not"] >= 3


def test_a_checker_that_proves_everything_is_caught(monkeypatch):
    verify = memory_brute_force.verify
    proof = verify("define void @src() {\nret void\n}\ndefine void @tgt() {\nret void\n}\n")
    monkeypatch.setattr(memory_brute_force, "verify", lambda *_, **__: proof)
    faults = [memory_brute_force.judged(*memory_brute_force.random_pair(seed), {})[1] for seed in range(6)]
    assert any("says proved, and enumeration finds" in fault for fault in filter(None, faults))
