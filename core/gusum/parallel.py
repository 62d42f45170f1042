"""Native work that releases the GIL, spread over the cores."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from gusum.progress import track

T = TypeVar("T")
R = TypeVar("R")


def map_on_cores(task: str, work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        return list(track(task, pool.map(work, items), len(items), every=1))
    finally:
        # When the progress callback cancels, the queued items must not run.
        pool.shutdown(cancel_futures=True)
