"""How far a result could move on another sample: intervals, and tests between two models."""

import math
from collections.abc import Iterator, Sequence
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike, NDArray

from helpers.counts import Counts
from helpers.inputs import cautions
from helpers.inputs.arguments import (
    Metric,
    check_kind,
    metric_function,
    require,
    successes_of,
    tail_share,
    whole_number,
)
from helpers.inputs.encoding import encode_together
from helpers.inputs.labels import Label, choose_positive
from helpers.matrix import ConfusionMatrix

Interval = tuple[float, float]


def wilson_interval(successes: int, n: int, confidence: float = 0.95) -> Interval:
    """The true shares that could plausibly give `successes` out of `n`. Undefined if n is 0."""
    successes, n = successes_of(successes, n)
    z = -NormalDist().inv_cdf(tail_share(confidence))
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
    tail = tail_share(confidence)
    return _middle(bootstrap_values(table, metric, resamples, seed), tail)


def bootstrap_values(
    table: Counts | ConfusionMatrix, metric: Metric, resamples: int = 10_000, seed: int | None = 0
) -> list[float]:
    """The metric on each resample; nan where it is undefined."""
    check_kind(table, "table", Counts, ConfusionMatrix)
    measure = metric_function(metric, Counts if isinstance(table, Counts) else ConfusionMatrix)
    with cautions.once_for_all_resamples():
        tables = (
            resampled_counts(table, resamples, seed)
            if isinstance(table, Counts)
            else resampled_matrices(table, resamples, seed)
        )
        return [float(measure(resample)) for resample in tables]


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
    tail, measure = tail_share(confidence), metric_function(metric, Counts)
    classes, columns = encode_together(y_true, first=first, second=second)
    positive = choose_positive(classes, positive)
    truth, a, b = (column.equals(positive) for column in columns)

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
    require(total, "The table is empty: there are no cases to resample.")
    generator, shares = np.random.default_rng(seed), np.array(cells) / total
    batch = max(1, 1_000_000 // len(cells))  # keeps memory small for a large matrix
    for done in range(0, resamples, batch):
        yield generator.multinomial(total, shares, size=min(batch, resamples - done))


def _middle(values: list[float], tail: float) -> Interval:
    defined = [value for value in values if not math.isnan(value)]
    low, high = np.quantile(defined or [math.nan], [tail, 1 - tail]).tolist()
    cautions.about_interval(low, high, len(values) - len(defined), len(values))
    return low, high
