"""How far a result could move on another sample: intervals, and tests between two models."""

import math
import warnings
from collections.abc import Iterator, Sequence
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike, NDArray

from helpers.counts import Counts, Metric, metric_function, real_number, whole_number
from helpers.labels import Label, choose_positive, classes_in, encode, order_classes, paired_columns
from helpers.matrix import ConfusionMatrix

Interval = tuple[float, float]


def wilson_interval(successes: int, n: int, confidence: float = 0.95) -> Interval:
    """The true shares that could plausibly give `successes` out of `n`. Undefined if n is 0."""
    successes, n = whole_number(successes, "successes"), whole_number(n, "n")
    if successes > n:
        raise ValueError(f"successes ({successes}) cannot exceed n ({n}). Are they swapped?")
    z = -NormalDist().inv_cdf(_tail(confidence))
    if n == 0:
        return math.nan, math.nan
    centre = (successes + z**2 / 2) / (n + z**2)
    reach = z * math.sqrt(successes * (n - successes) / n + z**2 / 4) / (n + z**2)
    return (0.0 if successes == 0 else centre - reach, 1.0 if successes == n else centre + reach)


def bootstrap_interval(
    table: Counts | ConfusionMatrix,
    metric: Metric,
    resamples: int = 10_000,
    confidence: float = 0.95,
    seed: int | None = 0,
) -> Interval:
    """The middle of the values that a metric takes when the cases are redrawn with replacement."""
    tail = _tail(confidence)
    return _middle(bootstrap_values(table, metric, resamples, seed), tail)


def bootstrap_values(
    table: Counts | ConfusionMatrix, metric: Metric, resamples: int = 10_000, seed: int | None = 0
) -> list[float]:
    """The metric on each resample; nan where it is undefined."""
    if not isinstance(table, Counts | ConfusionMatrix):
        raise TypeError(f"table must be a Counts or a ConfusionMatrix, not {type(table).__name__}.")
    measure = metric_function(metric, Counts if isinstance(table, Counts) else ConfusionMatrix)
    with warnings.catch_warnings(record=True) as raised:  # one warning, not one per resample
        warnings.simplefilter("always")
        tables = (
            resampled_counts(table, resamples, seed)
            if isinstance(table, Counts)
            else resampled_matrices(table, resamples, seed)
        )
        values = [float(measure(resample)) for resample in tables]
    if raised:
        warnings.warn(f"In some resamples: {raised[0].message}", stacklevel=3)
    return values


def resampled_counts(counts: Counts, resamples: int, seed: int | None) -> Iterator[Counts]:
    cells = [counts.tp, counts.fp, counts.fn, counts.tn]
    for batch in _redraw(cells, resamples, seed):
        for tp, fp, fn, tn in batch.tolist():
            yield Counts(tp=tp, fp=fp, fn=fn, tn=tn)


def resampled_matrices(
    matrix: ConfusionMatrix, resamples: int, seed: int | None
) -> Iterator[ConfusionMatrix]:
    filled = np.nonzero(matrix.table)
    table = np.zeros_like(matrix.table)
    for batch in _redraw(matrix.table[filled].tolist(), resamples, seed):
        for cells in batch:
            table[filled] = cells
            yield ConfusionMatrix(table, matrix.labels)


def paired_bootstrap_interval(
    y_true: ArrayLike,
    first: ArrayLike,
    second: ArrayLike,
    metric: Metric,
    positive: Label | None = None,
    resamples: int = 10_000,
    confidence: float = 0.95,
    seed: int | None = 0,
) -> Interval:
    """An interval for the first model's metric minus the second's, on the same resampled cases."""
    tail, measure = _tail(confidence), metric_function(metric)
    columns = dict(zip(("y_true", "first"), paired_columns(y_true, first, "first"), strict=True))
    columns["second"] = paired_columns(y_true, second, "second")[1]
    encoded = {name: encode(column, name) for name, column in columns.items()}
    classes = order_classes({name: classes_in(column, name) for name, column in encoded.items()})
    positive = choose_positive(classes, positive)
    truth, a, b = (
        np.array([label == positive for label in column.classes])[column.codes]
        for column in encoded.values()
    )

    def score(table: list[list[int]]) -> float:
        (tn, fp), (fn, tp) = table
        return measure(Counts(tp=tp, fp=fp, fn=fn, tn=tn))

    # A case is one of eight kinds: positive or not, and flagged or not by each model.
    kinds = np.bincount(4 * truth + 2 * a + b, minlength=8)
    differences: list[float] = []
    for batch in _redraw(kinds.tolist(), resamples, seed):
        cubes = batch.reshape(-1, 2, 2, 2)
        pairs = zip(cubes.sum(axis=3).tolist(), cubes.sum(axis=2).tolist(), strict=True)
        differences += [score(of_first) - score(of_second) for of_first, of_second in pairs]
    return _middle(differences, tail)


def mcnemar_p_value(only_first_right: int, only_second_right: int) -> float:
    """How often equally accurate models would split their disagreements at least this unevenly."""
    from scipy.stats import binom

    a = whole_number(only_first_right, "only_first_right")
    b = whole_number(only_second_right, "only_second_right")
    return min(1.0, 2 * float(binom.cdf(min(a, b), a + b, 0.5)))


def _redraw(cells: Sequence[int], resamples: int, seed: int | None) -> Iterator[NDArray[np.int64]]:
    """Redrawing the cases only changes how many land in each cell, so draw those counts."""
    resamples, total = whole_number(resamples, "resamples", low=1), sum(cells)
    if total == 0:
        raise ValueError("The table is empty: there are no cases to resample.")
    generator, shares = np.random.default_rng(seed), np.array(cells) / total
    batch = max(1, 1_000_000 // len(cells))  # keeps memory small for a large matrix
    for done in range(0, resamples, batch):
        yield generator.multinomial(total, shares, size=min(batch, resamples - done))


def _tail(confidence: float) -> float:
    """The share that an interval leaves out on each side."""
    if not 0 < real_number(confidence, "confidence") < 1:
        raise ValueError(f"confidence must lie between 0 and 1, such as 0.95, not {confidence}.")
    return (1 - confidence) / 2


def _middle(values: list[float], tail: float) -> Interval:
    defined = [value for value in values if not math.isnan(value)]
    if dropped := len(values) - len(defined):
        warnings.warn(
            f"The metric was undefined in {dropped:,} of {len(values):,} resamples, "
            "which were dropped. The test set has too few cases of some kind.",
            stacklevel=3,
        )
    if not defined:
        return math.nan, math.nan
    low, high = np.quantile(defined, [tail, 1 - tail]).tolist()
    if low == high:
        warnings.warn(
            "The interval has zero width, but that is no certainty: resampling cannot show an "
            "outcome that the test set never held. For a share, use the Wilson interval "
            "(wilson_interval).",
            stacklevel=3,
        )
    return low, high
