"""Run jobs: from the cache where it has them, otherwise in workers here or on a cluster."""

from __future__ import annotations

import contextlib
import importlib
import warnings
from collections.abc import Generator, Sequence
from functools import partial
from importlib.util import find_spec

from speccheck.batch.dump import make_folder, write_queries
from speccheck.batch.options import Options
from speccheck.batch.pool import map_in_workers
from speccheck.batch.worker import CAN_FORK, Limits, Lost
from speccheck.checks.job import Job
from speccheck.errors import InputError
from speccheck.refine.result import INTERRUPTED, Result
from speccheck.solve.settings import Settings

_MANY_JOBS = 32


def run_jobs(jobs: Sequence[Job], options: Options) -> list[Result]:
    """One result for each job, in their order. Load their models first, so that workers inherit them."""
    if options.solver == "bitwuzla" and not options.scheduler and not find_spec("bitwuzla"):
        raise InputError("Bitwuzla is not installed; use `--solver z3`, or `pip install bitwuzla`")
    if options.dump_smt:
        make_folder(options.dump_smt)
    warn = options.warn or warnings.warn
    progress = options.progress or (lambda done, total: None)
    results: dict[int, Result] = {}
    try:
        progress(0, len(jobs))
        with contextlib.closing(_results(jobs, options)) as arriving:
            for index, result in arriving:
                results[index] = result
                if options.dump_smt:
                    write_queries(options.dump_smt, index, result, warn)
                progress(len(results), len(jobs))
    except KeyboardInterrupt:
        if not options.partial:
            raise
    finally:
        progress(len(jobs), len(jobs))
    return [results.get(index) or _unknown(job, INTERRUPTED) for index, job in enumerate(jobs)]


def _results(jobs: Sequence[Job], options: Options) -> Generator[tuple[int, Result], None, None]:
    with contextlib.ExitStack() as stack:
        cache = None
        if options.cache and jobs:
            from speccheck.batch.cache import Cache

            cache = stack.enter_context(contextlib.closing(Cache(options.settings, options.warn or warnings.warn)))
        missing = []
        for index, job in enumerate(jobs):
            key = cache.key(job) if cache else ""
            # The cache holds no queries.
            if cache and not options.dump_smt and (result := cache.get(key, job)):
                yield index, result
            else:
                missing.append((index, key))
        if not missing:
            return
        answers = stack.enter_context(contextlib.closing(_answers([jobs[index] for index, _ in missing], options)))
        for position, answer in answers:
            index, key = missing[position]
            result = _unknown(jobs[index], answer.reason, answer.seconds) if isinstance(answer, Lost) else answer
            # A crash says more about the machine than about the job, so the next run tries again.
            if cache and not (isinstance(answer, Lost) and answer.kind != "timeout"):
                cache.put(key, result)
            yield index, result


def _answers(jobs: Sequence[Job], options: Options) -> Generator[tuple[int, Result | Lost], None, None]:
    settings = options.settings
    # A job watches the timeout itself and can say more about it, so it gets a moment to do so.
    limits = Limits(settings.timeout + min(1.0, 0.25 + settings.timeout / 20), options.memory)
    run = partial(_run, settings)
    if options.scheduler:
        from speccheck.batch.cluster import map_on_cluster

        return map_on_cluster(run, jobs, limits, options.scheduler, options.warn or warnings.warn)
    # A few jobs may well be settled without Z3, whose import costs more than they do.
    if CAN_FORK and len(jobs) >= _MANY_JOBS:
        for solver in ("z3",) if settings.solver == "z3" else ("z3", "bitwuzla"):
            with contextlib.suppress(ImportError):
                importlib.import_module(solver)
    return map_in_workers(run, jobs, limits, workers=options.jobs)


def _run(settings: Settings, job: Job) -> Result:
    return job.run(settings)


def _unknown(job: Job, message: str, seconds: float = 0.0) -> Result:
    return Result(job.file, job.name, job.wording, "unknown", message=message, seconds=seconds)
