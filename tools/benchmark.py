"""Time helpers beside its peers: uv run --group benchmark python tools/benchmark.py

Prints the tables of docs/speed.md. Stops if any answer disagrees with a peer's.
"""

import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import fast_stats
import numpy as np
import pandas as pd
import rapidstats.metrics
import scipy.stats
from sklearn import metrics as sklearn

from helpers import ConfusionMatrix, Counts, ThresholdSweep, bootstrap_interval, read_predictions

Work = Callable[[], Any]


class Race(NamedTuple):
    title: str
    ours: Work
    peers: dict[str, tuple[Work, float]]  # each with the speed ratio that we aim for
    tolerance: float = 1e-9


def seconds(work: Work, most_runs: int = 15, budget: float = 4.0) -> float:
    """The median of at least three runs."""
    times: list[float] = []
    while len(times) < 3 or (len(times) < most_runs and sum(times) < budget):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def labels(rows: int, classes: int) -> tuple[Any, Any]:
    """Even classes, with a fifth of the predictions replaced at random."""
    generator = np.random.default_rng(0)
    truth, guesses = generator.integers(classes, size=(2, rows))
    return truth, np.where(generator.random(rows) < 0.8, truth, guesses)


def scored(rows: int) -> tuple[Any, Any]:
    truth = labels(rows, 2)[0]
    return truth, 1 / (1 + np.exp(-np.random.default_rng(1).normal(truth - 0.5)))


def two_by_two(truth: Any, predicted: Any) -> tuple[int, int, int]:
    counts = Counts.from_labels(truth, predicted)
    return counts.tp, counts.fp, counts.fn


def matrix(truth: Any, predicted: Any) -> Any:
    return ConfusionMatrix.from_labels(truth, predicted).table


def areas(truth: Any, scores: Any) -> tuple[float, float]:
    sweep = ThresholdSweep.from_scores(truth, scores)
    return sweep.roc_auc, sweep.average_precision


def races() -> Iterator[Race]:
    pair = labels(2_000_000, 2)
    yield Race(
        "`Counts.from_labels`, 2 million 0/1 labels",
        lambda: two_by_two(*pair),
        {
            "scikit-learn": (lambda: sklearn.confusion_matrix(*pair).flat[[3, 1, 2]], 20),
            "fast-stats": (lambda: fast_stats.binary_tp_fp_fn(*pair), 0.5),
        },
    )
    pair = labels(2_000_000, 10)
    yield Race(
        "`ConfusionMatrix.from_labels`, 2 million, 10 integer classes",
        lambda: matrix(*pair),
        {
            "scikit-learn": (lambda: sklearn.confusion_matrix(*pair), 12),
            "fast-stats": (lambda: fast_stats.confusion_matrix(*pair), 1),
        },
    )
    names = np.array([f"class {letter}" for letter in "abcdefghij"])
    text = [names[column] for column in labels(500_000, 10)]
    yield Race(
        "The same, 500,000 text labels",
        lambda: matrix(*text),
        {"scikit-learn": (lambda: sklearn.confusion_matrix(*text), 3)},
    )
    pair = scored(2_000_000)
    rapid = rapidstats.metrics
    yield Race(
        "Sweep with ROC AUC and average precision, 2 million scores",
        lambda: areas(*pair),
        {
            "scikit-learn": (
                lambda: (sklearn.roc_auc_score(*pair), sklearn.average_precision_score(*pair)),
                8,
            ),
            "rapidstats": (lambda: (rapid.roc_auc(*pair), rapid.average_precision(*pair)), 2),
        },
        tolerance=1e-6,
    )
    pair = labels(20_000, 2)
    options = {"n_resamples": 1_000, "paired": True, "method": "percentile", "rng": 0}
    by_rows = partial(scipy.stats.bootstrap, pair, sklearn.f1_score, vectorized=False, **options)
    yield Race(
        "F1 interval, 20,000 rows, 1,000 resamples",
        lambda: bootstrap_interval(Counts.from_labels(*pair), "f1", resamples=1_000),
        {"scipy over `f1_score`": (lambda: by_rows().confidence_interval, 500)},
        tolerance=1e-3,  # two sets of random draws
    )


def print_races() -> None:
    print("| work | helpers | peer | its time | ratio | aim |\n|---|--:|---|--:|--:|--:|")
    for race in races():
        answer, ours = race.ours(), seconds(race.ours)
        for peer, (work, aim) in race.peers.items():
            np.testing.assert_allclose(answer, work(), rtol=0, atol=race.tolerance, err_msg=peer)
            theirs = seconds(work)
            missed = "" if theirs / ours >= aim else " (missed)"
            print(
                f"| {race.title} | {ours * 1e3:,.1f} ms | {peer} | {theirs * 1e3:,.1f} ms "
                f"| {theirs / ours:,.1f}x | {aim}x{missed} |"
            )


def peak_megabytes(work: Work) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def reading(rows: int, folder: Path) -> Work:
    truth, scores = scored(rows)
    names, path = np.array(["ham", "spam"]), folder / f"{rows}.csv"
    table = {"actual": names[truth], "predicted": names[(scores >= 0.5) * 1], "score": scores}
    pd.DataFrame(table).to_csv(path, index=False, float_format="%.6f")
    return partial(read_predictions, path)


def print_growth(folder: Path) -> None:
    print("\n| work | 1 million rows | 10 million rows | time | memory |\n|---|--:|--:|--:|--:|")
    jobs: dict[str, Callable[[int], Work]] = {
        "`Counts.from_labels`": lambda rows: partial(two_by_two, *labels(rows, 2)),
        "`ConfusionMatrix.from_labels`": lambda rows: partial(matrix, *labels(rows, 10)),
        "Sweep": lambda rows: partial(areas, *scored(rows)),
        "`read_predictions`, CSV": lambda rows: reading(rows, folder),
    }
    for title, prepare in jobs.items():
        works = map(prepare, (10**6, 10**7))
        small, large = [(seconds(work), peak_megabytes(work)) for work in works]
        sizes = " | ".join(f"{took * 1e3:,.1f} ms, {peak:,.0f} MB" for took, peak in (small, large))
        print(f"| {title} | {sizes} | {large[0] / small[0]:.1f}x | {large[1] / small[1]:.1f}x |")


def print_import_times() -> None:
    print()
    for module in ("numpy", "helpers"):
        took = seconds(partial(subprocess.check_call, [sys.executable, "-c", f"import {module}"]))
        print(f"python -c 'import {module}': {took * 1e3:.0f} ms")


if __name__ == "__main__":
    print_races()
    with tempfile.TemporaryDirectory() as scratch:
        print_growth(Path(scratch))
    print_import_times()
