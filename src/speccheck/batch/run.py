"""Run jobs, in workers here or on a cluster, unless another column or the cache has their result."""

from __future__ import annotations

import contextlib
import importlib
import warnings
from collections import deque
from collections.abc import Generator, Sequence
from dataclasses import replace
from functools import partial
from importlib.util import find_spec

from speccheck.batch.dump import make_folder, write_queries
from speccheck.batch.options import Options
from speccheck.batch.pool import map_in_workers
from speccheck.batch.sharing import Sharing
from speccheck.batch.worker import CAN_FORK, Limits, Lost
from speccheck.checks.job import Job
from speccheck.errors import InputError
from speccheck.model.semantics.reads import EVERYTHING, Reads, recording
from speccheck.refine.result import Result
from speccheck.solve.settings import Settings

_MANY_JOBS = 32
_ALL: Reads = frozenset({EVERYTHING})


def run_jobs(jobs: Sequence[Job], options: Options) -> list[Result]:
    """One result for each job, in their order."""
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
    return [
        results.get(index) or replace(_unknown(job, "interrupted"), cause="interrupted")
        for index, job in enumerate(jobs)
    ]


def _results(jobs: Sequence[Job], options: Options) -> Generator[tuple[int, Result], None, None]:
    with contextlib.ExitStack() as stack:
        cache = None
        if options.cache and jobs:
            from speccheck.batch.cache import Cache

            cache = stack.enter_context(contextlib.closing(Cache(options.settings, options.warn or warnings.warn)))
        # The cache does not store queries, so a run that must write them out cannot be served from it.
        sharing = Sharing(jobs, None if options.dump_smt else cache, options.settings.timeout)
        for note in dict.fromkeys(note for model in dict.fromkeys(sharing.models) if model for note in model.notes):
            (options.warn or warnings.warn)(note)
        yield from sharing.start()
        if not sharing.queue:
            return
        for index, answer in stack.enter_context(contextlib.closing(_answers(jobs, sharing.queue, options))):
            job = jobs[index]
            result, reads = (_unknown(job, answer.reason, answer.seconds), _ALL) if isinstance(answer, Lost) else answer
            # A crash says more about the machine than about the job, so the next run tries again.
            if cache and not (isinstance(answer, Lost) and answer.kind != "timeout"):
                cache.put(job.key(), sharing.models[index], result, reads)
            yield from sharing.finish(index, result, reads)


def _answers(
    jobs: Sequence[Job], queue: deque[int], options: Options
) -> Generator[tuple[int, tuple[Result, Reads] | Lost], None, None]:
    settings = options.settings
    # A job that stops itself at the timeout gives a better message, so its worker is killed a little later.
    limits = Limits(settings.timeout + min(1.0, 0.25 + settings.timeout / 20), options.memory)
    run = partial(_run, settings)
    if options.scheduler:
        from speccheck.batch.cluster import map_on_cluster

        return map_on_cluster(run, jobs, limits, options.scheduler, options.warn or warnings.warn, queue)
    # Workers inherit a solver that is imported here. With few jobs, none may need one, so the import is put off.
    if CAN_FORK and len(queue) >= _MANY_JOBS:
        for solver in ("z3",) if settings.solver == "z3" else ("z3", "bitwuzla"):
            with contextlib.suppress(ImportError):
                importlib.import_module(solver)
    return map_in_workers(run, jobs, limits, workers=options.jobs, queue=queue)


def _run(settings: Settings, job: Job) -> tuple[Result, Reads]:
    with recording(alone=True) as reads:
        result = job.run(settings)
    # A fault in a clause is reported at its place in a wording's file, and places are not among the answers to reads.
    return result, _ALL if result.place and result.place.file != job.file else frozenset(reads)


def _unknown(job: Job, message: str, seconds: float = 0.0) -> Result:
    return Result(job.file, job.name, job.wording, "unknown", message=message, seconds=seconds)
