"""Many inputs: on every core once that pays, with results in the order of the inputs."""

import os
import signal
import time
from collections.abc import Iterator, Sequence
from functools import partial

import gusum
from gusum_tui.arguments import STANDARD_INPUT
from gusum_tui.report import Job, Report, failure, report_on

_WORTH_WORKERS = 0.7
"""Seconds of work left, above which new processes repay their start."""
_MOST_A_CHUNK = 8


def report_on_all(paths: Sequence[str], job: Job) -> Iterator[Report]:
    # The first input is done here in any case: it fetches the model, with progress, just once.
    yield report_on(paths[0], job)
    may_share = _cores() > 1 and not (job.request.options.embedder or "").startswith("sbert")
    began, last_piped = time.monotonic(), _last_index(paths, STANDARD_INPUT)
    for done in range(1, len(paths)):
        left = len(paths) - done
        expected = left * (time.monotonic() - began) / max(done - 1, 1)
        if may_share and done > last_piped and left > 1 and expected > _WORTH_WORKERS:
            yield from _on_workers(paths[done:], job)
            return
        yield report_on(paths[done], job)


def _on_workers(paths: Sequence[str], job: Job) -> Iterator[Report]:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    workers = min(_cores(), len(paths))
    chunk = max(1, min(_MOST_A_CHUNK, len(paths) // (4 * workers)))
    # Spawning works alike on every system, and is safe beside the model's threads.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _prepare_worker)
    done = 0
    try:
        for report in pool.map(partial(report_on, job=job), paths, chunksize=chunk):
            done += 1
            yield report
    except BrokenProcessPool:
        error = gusum.InputError("a worker process died at or near this file; try it alone")
        yield failure(paths[done], error)
        if paths[done + 1 :]:
            yield from _on_workers(paths[done + 1 :], job)
    finally:
        for child in multiprocessing.active_children() if done < len(paths) else ():
            child.terminate()
        pool.shutdown(cancel_futures=True)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends its workers


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _last_index(paths: Sequence[str], path: str) -> int:
    return max((at for at, each in enumerate(paths) if each == path), default=-1)
