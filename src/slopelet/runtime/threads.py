"""Run kernels on several threads. Each task writes its own results, so their order is fixed."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import Any, TypeVar

from slopelet.errors import whole_number

Task = TypeVar("Task")
Result = TypeVar("Result")


def thread_count(n_jobs: int | None) -> int:
    """scikit-learn's convention (None is 1, -1 is all), capped at the cores there are."""
    if n_jobs is None or n_jobs == 1:
        return 1
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    cores = cores or 1
    return cores if n_jobs == -1 else min(cores, whole_number("n_jobs, unless -1,", n_jobs, 1))


def map_tasks(
    work: Callable[[Task], Result], tasks: Sequence[Task], n_jobs: int | None
) -> list[Result]:
    threads = min(thread_count(n_jobs), len(tasks))
    if threads <= 1:
        return [work(task) for task in tasks]
    pool = ThreadPoolExecutor(threads)
    try:
        return list(pool.map(work, tasks))
    finally:
        pool.shutdown(cancel_futures=True)


def over_ranges(work: Callable[..., Any], count: int, n_jobs: int | None, *shared: Any) -> None:
    """Call `work(first, stop, *shared)` on ranges that cover 0 … count."""
    threads = thread_count(n_jobs)
    if threads == 1:
        work(0, count, *shared)
        return
    pieces = min(count, 8 * threads)
    edges = [count * piece // max(pieces, 1) for piece in range(pieces + 1)]
    map_tasks(lambda span: work(*span, *shared), list(pairwise(edges)), threads)
