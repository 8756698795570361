"""Time and memory."""

import statistics
import time
import tracemalloc
from collections.abc import Callable
from typing import Any

Work = Callable[[], Any]


def seconds(work: Work, most_runs: int = 15, budget: float = 4.0) -> float:
    """The median of at least three runs."""
    times: list[float] = []
    while len(times) < 3 or (len(times) < most_runs and sum(times) < budget):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def peak_megabytes(work: Work) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6
