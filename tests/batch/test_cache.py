import random
import resource
from dataclasses import replace

import pytest
from batch.fake_jobs import FakeJob, jobs, start
from hypothesis import given, settings
from report.examples import results

from speccheck import Options, Result
from speccheck.batch import cache
from speccheck.batch.run import run_jobs
from speccheck.errors import Place
from speccheck.model.catalogue.column import baseline_model
from speccheck.solve.settings import Settings

pytestmark = pytest.mark.usefixtures("empty_cache")


def cached(batch, **options):
    return [result.details.get("cached", False) for result in run_jobs(batch, Options(jobs=1, **options))]


def test_a_result_comes_back_whole_with_its_reads():
    store = cache.Cache(Settings(), pytest.fail)

    @settings(max_examples=40)
    @given(results)
    def check(result):
        reads = frozenset({("clause", "add.value"), ("options.undef_inputs",)})
        store.put(repr(result), baseline_model(), result, reads)
        unnamed = replace(result, name="", file="", wording="", details={"cached": True})
        assert store.get(repr(result), baseline_model()) == (unnamed, reads)

    check()
    store.close()


def test_only_an_undecided_result_depends_on_the_timeout():
    batch = jobs("prove", "give up")
    assert cached(batch, timeout=5) == [False, False]
    assert cached(batch, timeout=5.0) == [True, True]
    assert cached(batch, timeout=6) == [True, False]


def test_the_solver_the_encoding_and_the_code_are_in_the_key(monkeypatch):
    batch = jobs("prove")
    assert cached(batch) == cached(batch, solver="z3") == cached(batch, reference=True) == [False]
    assert cached(batch) == [True]
    monkeypatch.setattr(cache, "code_version", lambda: "other")
    assert cached(batch) == [False]


def test_crashes_and_places_are_not_kept():
    placed = FakeJob(result=Result("a.ll", "f", "w", "error", place=Place("a.ll", 3)))
    batch = [*jobs("crash", "raise"), placed]
    assert cached(batch) == cached(batch) == [False] * 3


def test_no_cache_writes_nothing(empty_cache):
    cached(jobs("prove"), cache=False)
    assert not empty_cache.exists()


def test_a_file_of_garbage_is_replaced():
    batch, warnings = jobs("prove"), []
    cached(batch)
    cache.cache_file().write_bytes(b"garbage" * 1000)
    assert cached(batch, warn=warnings.append) == [False]
    assert cached(batch, warn=warnings.append) == [True]
    assert len(warnings) == 1
    assert "damaged" in warnings[0]


def test_a_changed_row_is_not_believed():
    batch = jobs("give up")
    cached(batch)
    file = cache.cache_file()
    assert b'"unknown"' in file.read_bytes()
    file.write_bytes(file.read_bytes().replace(b'"unknown"', b'"refuted"'))
    assert run_jobs(batch, Options())[0].verdict == "unknown"


@pytest.mark.parametrize("seed", range(12))
def test_damage_anywhere_changes_no_verdict(seed):
    batch, generator = jobs(*["prove", "give up"] * 10), random.Random(seed)
    cached(batch)
    data = bytearray(cache.cache_file().read_bytes())
    for _ in range(40):
        data[generator.randrange(len(data))] = generator.randrange(256)
    cache.cache_file().write_bytes(data[: generator.choice([len(data), len(data) // 2])])
    verdicts = [result.verdict for result in run_jobs(batch, Options(jobs=1, warn=print))]
    assert verdicts == ["proved", "unknown"] * 10


def test_a_folder_that_cannot_be_made_costs_a_warning(empty_cache):
    empty_cache.write_text("a file")
    warnings = []
    assert cached(jobs("prove"), warn=warnings.append) == [False]
    assert warnings[0].startswith("going on without the cache")


def test_a_full_disk_costs_one_warning():
    def fill_at_64_kib():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2**16, 2**16))

    printed, complaints = start(*["prove"] * 100, preexec_fn=fill_at_64_kib).communicate()
    assert printed.split() == ["proved"] * 100
    assert complaints.count("warning: going on without the cache") == 1


def test_two_runs_at_once():
    runs = [start(*[action] * 200) for action in ("prove", "give up")]
    outputs = [run.communicate() for run in runs]
    assert [printed.split() for printed, _ in outputs] == [["proved"] * 200, ["unknown"] * 200]
    assert all(cached(jobs(*["prove"] * 200) + jobs(*["give up"] * 200), timeout=100))


def test_old_results_are_dropped(monkeypatch):
    batch = jobs(*["prove"] * 5)
    cached(batch)
    monkeypatch.setattr(cache, "MOST_RESULTS", 2)
    assert cached(batch) == [False] * 3 + [True] * 2


@pytest.mark.parametrize(("seconds", "reused"), [(0.1, True), (2.0, None)])
def test_a_slow_refutation_is_sought_again_with_more_time(seconds, reused):
    batch = [FakeJob(result=Result("a.ll", "job", "w", "refuted", seconds=seconds))]
    run_jobs(batch, Options(timeout=2))
    assert run_jobs(batch, Options(timeout=2))[0].details.get("cached")
    assert run_jobs(batch, Options(timeout=20))[0].details.get("cached") is reused
