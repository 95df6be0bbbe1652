import socket

import psutil
import pytest
from batch import loopback
from batch.fake_jobs import ENVIRONMENT, jobs, survivors

from speccheck import InputError, Options
from speccheck.batch import cluster
from speccheck.batch.run import run_jobs
from speccheck.batch.worker import Limits


def test_a_cluster_from_start_to_ruin(monkeypatch):
    """One test, since each stage uses up the cluster that the one before it left."""
    with loopback.cluster(2, ENVIRONMENT) as (address, (_, first, second)):

        def run(batch, **options):
            return run_jobs(batch, Options(scheduler=address, cache=False, **options))

        with monkeypatch.context() as patch:
            patch.setattr(cluster, "code_version", lambda: "another")
            with pytest.raises(InputError, match="install the same speccheck"):
                run(jobs("prove"))

        faulty = run(jobs("prove", "hang", "crash", "prove"), timeout=3)
        assert [result.message[:11] for result in faulty] == ["", "out of time", "the worker ", ""]

        orphans = []

        def kill_at(victim, count):
            def progress(done, total):
                if done == count:
                    orphans.extend(psutil.Process(victim.pid).children())
                    victim.kill()

            return progress

        results = run(jobs(*["nap"] * 24), progress=kill_at(first, 6))
        assert [(result.name, result.verdict) for result in results] == [(f"job{n}", "proved") for n in range(24)]

        monkeypatch.setattr(cluster, "_DESERTED_SECONDS", 1)
        deserted = run(jobs("prove", "hang"), timeout=100, progress=kill_at(second, 1))
        assert [result.verdict for result in deserted] == ["proved", "unknown"]
        assert "no workers" in deserted[1].message
        assert orphans
        assert not survivors(orphans)


def test_a_worker_that_joins_late_with_other_code_runs_nothing():
    [answer] = cluster._run_chunk([b"not even a pickle"], Limits(1, 1), "another")
    assert "install the same speccheck" in answer.reason


def test_no_scheduler_at_the_address(monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match="cannot reach a Dask scheduler"):
            run_jobs(jobs("prove"), Options(cache=False, scheduler=f"tcp://127.0.0.1:{deaf.getsockname()[1]}"))
