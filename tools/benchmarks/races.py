"""The same work done by helpers and by its peers."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
import scipy.stats
from sklearn import metrics as sklearn

from benchmarks.measuring import Work, seconds
from benchmarks.workloads import areas, labels, matrix, scored, two_by_two
from helpers import Counts, bootstrap_interval


class Race(NamedTuple):
    title: str
    ours: Work
    peer: str
    theirs: Work
    tolerance: float = 1e-9


def races() -> Iterator[Race]:
    pair = labels(2_000_000, 2)
    yield Race(
        "`Counts.from_labels`, 2 million 0/1 labels",
        lambda: two_by_two(*pair),
        "scikit-learn",
        lambda: sklearn.confusion_matrix(*pair).flat[[3, 1, 2]],
    )
    names = np.array([f"class {letter}" for letter in "abcdefghij"])
    for title, columns in {
        "`ConfusionMatrix.from_labels`, 2 million, 10 integer classes": labels(2_000_000, 10),
        "The same, 500,000 text labels": [names[column] for column in labels(500_000, 10)],
    }.items():
        theirs = partial(sklearn.confusion_matrix, *columns)
        yield Race(title, partial(matrix, *columns), "scikit-learn", theirs)
    pair = scored(2_000_000)
    yield Race(
        "Sweep with ROC AUC and average precision, 2 million scores",
        lambda: areas(*pair),
        "scikit-learn",
        lambda: (sklearn.roc_auc_score(*pair), sklearn.average_precision_score(*pair)),
    )
    pair = labels(20_000, 2)
    options = {"n_resamples": 1_000, "paired": True, "method": "percentile", "rng": 0}
    by_rows = partial(scipy.stats.bootstrap, pair, sklearn.f1_score, vectorized=False, **options)
    yield Race(
        "F1 interval, 20,000 rows, 1,000 resamples",
        lambda: bootstrap_interval(Counts.from_labels(*pair), "f1", resamples=1_000),
        "scipy over `f1_score`",
        lambda: by_rows().confidence_interval,
        tolerance=1e-3,  # two sets of random draws
    )


def print_races() -> None:
    print("| work | helpers | peer | its time | ratio |\n|---|--:|---|--:|--:|")
    for race in races():
        np.testing.assert_allclose(
            race.ours(), race.theirs(), 0, race.tolerance, err_msg=race.title
        )
        ours, theirs = seconds(race.ours), seconds(race.theirs)
        print(
            f"| {race.title} | {ours * 1e3:,.1f} ms | {race.peer} | {theirs * 1e3:,.1f} ms "
            f"| {theirs / ours:,.1f}x |"
        )
