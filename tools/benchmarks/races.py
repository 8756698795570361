"""The same work done by helpers and by its peers."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import fast_stats
import numpy as np
import rapidstats.metrics
import scipy.stats
from sklearn import metrics as sklearn

from benchmarks.measuring import Work, seconds
from benchmarks.workloads import areas, labels, matrix, scored, two_by_two
from helpers import Counts, bootstrap_interval


class Race(NamedTuple):
    title: str
    ours: Work
    peers: dict[str, tuple[Work, float]]  # each with the speed ratio that we aim for
    tolerance: float = 1e-9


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
