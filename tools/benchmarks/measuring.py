"""Time and memory."""

import statistics
import time
import timeit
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


def seconds_in_turn(*works: Work, runs: int = 15) -> list[float]:
    """The median of each. Taking turns, they share the machine's slow and fast spells."""
    rounds = [[timeit.timeit(work, number=1) for work in works] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def peak_megabytes(work: Work) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6
