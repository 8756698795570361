"""The colleague's study in numpy alone, so that a learner's mend can be tried in a browser."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from helpers import Counts, average, datasets

Array = NDArray[Any]
Split = tuple[Array, Array]  # the rows to train on and to test on; a row may be repeated

KS = (1, 3, 5, 9, 15, 25, 45)
# What GroupKFold(5, shuffle=True, random_state=0) tests in each fold.
TESTED_SPEAKERS = ((2, 7, 9), (5, 10, 15), (3, 11, 14), (4, 8, 12), (1, 6, 13))


@cache
def _file() -> Array:
    return np.loadtxt(datasets.FOLDER / "vowels.csv", delimiter=",", skiprows=1, encoding="utf-8")


@cache
def vowels() -> Array:
    """The table that a learner's function is given."""
    table = np.empty(len(_file()), dtype=[("speaker", int), ("vowel", int)])
    table["speaker"], table["vowel"] = _file()[:, :2].T
    return table


def labels() -> Array:
    return np.asarray(vowels()["vowel"] == 10)


def rows_of(speakers: Iterable[int]) -> Array:
    return np.flatnonzero(np.isin(vowels()["speaker"], list(speakers)))


def other_speakers(speakers: Iterable[int]) -> list[int]:
    return sorted(set(vowels()["speaker"].tolist()) - set(speakers))


def splits() -> list[Split]:
    return [(rows_of(other_speakers(tested)), rows_of(tested)) for tested in TESTED_SPEAKERS]


def oversampled(rows: Array) -> Array:
    return np.repeat(rows, np.where(labels()[rows], 10, 1))


@cache
def _by_nearness() -> Array:
    x = _file()[:, 2:]
    return np.asarray(((x**2).sum(axis=1) - 2 * x @ x.T).argsort(axis=1))


def predictions(train: Array, test: Array) -> dict[int, Array]:
    """The vote of the k nearest training rows on each test row, for each k."""
    copies = np.bincount(train, minlength=len(labels()))
    tested, place = np.unique(test, return_inverse=True)
    order = _by_nearness()[tested]
    nearest = order[(copies > 0)[order]].reshape(len(tested), -1)[:, : max(KS)]
    votes, is_positive = copies[nearest], labels()[nearest]
    nearer = votes.cumsum(axis=1) - votes
    return {k: ((np.clip(k - nearer, 0, votes) * is_positive).sum(1) > k / 2)[place] for k in KS}


def counted(actual: Array, flagged: Array) -> Counts:
    return Counts.from_margins(
        tp=int((actual & flagged).sum()),
        actual=int(actual.sum()),
        predicted=int(flagged.sum()),
        total=len(actual),
    )


def weighted(counts: Counts, metric: str) -> float:
    return average([counts, counts.flipped()], metric, "weighted", undefined="skip")


def best_on_the_test(
    folds: Iterable[Split], merit: Callable[[Counts], float] = lambda c: weighted(c, "f1")
) -> tuple[Array, Array]:
    """The labels of all the test rows, and the predictions of the k that suits them best."""
    runs = [(labels()[test], predictions(train, test)) for train, test in folds]
    actual = np.concatenate([truth for truth, _ in runs])
    flagged = (np.concatenate([by_k[k] for _, by_k in runs]) for k in KS)
    return actual, max(flagged, key=lambda each: merit(counted(actual, each)))


@lru_cache(maxsize=256)
def f1_by_k(folds: tuple[frozenset[int], ...]) -> dict[int, float]:
    """Cross-validate among some speakers, and pool the folds. Only training is oversampled."""
    everyone = frozenset().union(*folds)
    runs = [predictions(oversampled(rows_of(everyone - fold)), rows_of(fold)) for fold in folds]
    actual = labels()[np.concatenate([rows_of(fold) for fold in folds])]
    return {k: counted(actual, np.concatenate([by_k[k] for by_k in runs])).f1 for k in KS}


def flagged_with(ks: Iterable[int]) -> Array:
    """The prediction for every snippet, when each fold has a k of its own."""
    flagged = np.zeros_like(labels())
    for k, (train, test) in zip(ks, splits(), strict=True):
        flagged[test] = predictions(oversampled(train), test)[k]
    return flagged


@cache
def audited() -> Array:
    """The predictions once k is chosen on four inner folds, as in the lesson."""
    scores = [
        f1_by_k(tuple(frozenset(train[start::4]) for start in range(4)))
        for train in map(other_speakers, TESTED_SPEAKERS)
    ]
    return flagged_with(max(KS, key=f1.__getitem__) for f1 in scores)
