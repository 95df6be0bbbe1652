import os
import signal

import psutil
import pytest
from batch.fake_jobs import FakeJob, jobs, start, survivors, wait_until_done
from hypothesis import given, settings
from hypothesis import strategies as st

from speccheck import InputError, Options
from speccheck.batch.pool import map_in_workers
from speccheck.batch.run import run_jobs
from speccheck.batch.worker import Limits


def run(batch, **options):
    return run_jobs(batch, Options(**{"jobs": 2, "cache": False} | options))


@settings(max_examples=15)
@given(st.lists(st.sampled_from(["prove", "prove", "crash", "exit", "raise"]), max_size=8), st.integers(1, 3))
def test_a_fault_costs_its_own_result_and_the_order_holds(actions, workers):
    results = run(jobs(*actions), jobs=workers)
    expected = [(f"job{n}", "proved" if action == "prove" else "unknown") for n, action in enumerate(actions)]
    assert [(result.name, result.verdict) for result in results] == expected


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("crash", "the worker crashed (SIGKILL)"),
        ("exit", "the worker crashed (exit status 7)"),
        ("raise", "internal error: KeyError: 'lost' (fake_jobs.py:"),
    ],
)
def test_a_fault_gives_its_reason(action, reason):
    assert run(jobs(action))[0].message.startswith(reason)


def test_the_timeout_holds_when_the_job_ignores_it():
    hung, after = run(jobs("hang", "prove"), jobs=1, timeout=0.5)
    assert (hung.verdict, after.verdict) == ("unknown", "proved")
    assert hung.message.startswith("out of time")
    assert hung.seconds >= 0.5


def test_the_memory_limit_holds():
    limit = psutil.Process().memory_info().rss // 2**20 + 200
    swollen, after = run(jobs("swell", "prove"), jobs=1, memory=limit, timeout=60)
    assert swollen.message == f"out of memory: the worker passed {limit} MiB"
    assert after.verdict == "proved"


def test_workers_are_reused_and_then_ended():
    pids = {result.details["pid"] for result in run(jobs(*["prove"] * 20))}
    assert len(pids) == 2
    assert os.getpid() not in pids
    assert not any(map(psutil.pid_exists, pids))


def test_a_platform_without_fork():
    assert dict(map_in_workers(abs, [-1, -2, 3], Limits(60, 2048), workers=1, fork=False)) == {0: 1, 1: 2, 2: 3}


def test_a_job_cannot_write_to_standard_output(capfd):
    run(jobs("print"))
    assert capfd.readouterr() == ("", "noise\n")


@pytest.mark.usefixtures("empty_cache")
def test_ctrl_c_keeps_what_is_finished_and_leaves_no_process():
    with start("prove", "prove", "hang", "hang", "prove") as batch:
        wait_until_done(batch, 2)
        workers = psutil.Process(batch.pid).children()
        os.killpg(batch.pid, signal.SIGINT)
        printed, complaints = batch.communicate()
    assert printed.split() == ["proved"] * 2 + ["interrupted"] * 3
    assert "Traceback" not in complaints
    assert len(workers) == 2
    assert not survivors(workers)


def test_a_library_caller_gets_ctrl_c():
    def interrupt(done, total):
        if done == 1:
            raise KeyboardInterrupt

    before = psutil.Process().children()
    with pytest.raises(KeyboardInterrupt):
        run(jobs("prove", "hang"), progress=interrupt)
    assert psutil.Process().children() == before


@pytest.mark.usefixtures("empty_cache")
def test_a_killed_run_leaves_no_process_and_the_next_resumes():
    with start("prove", "prove", "hang", "hang") as batch:
        wait_until_done(batch, 2)
        workers = psutil.Process(batch.pid).children()
        batch.kill()
    assert len(workers) == 2
    assert not survivors(workers)
    resumed = run(jobs("prove", "prove", "prove"), cache=True)
    assert [result.details.get("cached") for result in resumed] == [True, True, None]


def test_queries_are_dumped_inside_the_folder_even_when_cached(tmp_path):
    batch = [FakeJob(name="../../up\n", file="x/a.ll", wording="../w.yaml")]
    run(batch, cache=True)
    run(batch, cache=True, dump_smt=tmp_path / "smt")
    [dumped] = (tmp_path / "smt").iterdir()
    assert dumped.read_text().splitlines()[1:] == ["(check-sat)"]


@pytest.mark.parametrize("bad", [{"timeout": 0}, {"timeout": float("nan")}, {"jobs": 0}, {"memory": 0}])
def test_bad_options_are_refused(bad):
    with pytest.raises(InputError, match="must be"):
        Options(**bad)


@pytest.mark.parametrize("moment", [1, 7, 30])
def test_a_worker_killed_from_outside_costs_at_most_one_result(moment):
    before = set(psutil.Process().children())

    def kill_one(done, total):
        if done == moment:
            (set(psutil.Process().children()) - before).pop().kill()

    verdicts = [result.verdict for result in run(jobs(*["prove"] * 60), progress=kill_one)]
    assert verdicts.count("proved") >= 59
