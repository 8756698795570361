"""Intervals for AUC and average precision, where there are too many scores to resample.

Each case has an influence: how far the metric moves for each extra copy of that case. The squares
of the influences add up to the variance that a bootstrap would find. For AUC this is the method of
DeLong, DeLong and Clarke-Pearson (1988).
"""

import math
from statistics import NormalDist
from typing import Any

import numpy as np
from numpy.typing import NDArray

from helpers.thresholds import ThresholdSweep
from helpers.uncertainty import Interval

METHODS = {"AUC": "DeLong", "average precision": "delta method"}
Z = NormalDist().inv_cdf(0.975)
Column = NDArray[Any]


def interval(sweep: ThresholdSweep, metric: str, value: float) -> Interval:
    if not 0 < value < 1:
        return value, value
    of_positive, of_negative = _influences(sweep, metric)
    variance = (
        np.diff(sweep.tp, prepend=0) @ of_positive**2
        + np.diff(sweep.fp, prepend=0) @ of_negative**2
    )
    # Worked out on the odds, so that the interval stays between 0 and 1.
    factor = math.exp(min(50, Z * math.sqrt(variance) / (value * (1 - value))))
    odds = value / (1 - value)
    return odds / (odds + factor), odds / (odds + 1 / factor)


def case_influences(
    sweep: ThresholdSweep, is_positive: Column, scores: Column
) -> dict[str, Column]:
    step = len(sweep.thresholds) - 1 - np.unique(scores, return_inverse=True)[1]
    both = {metric: _influences(sweep, metric) for metric in METHODS}
    return {metric: np.where(is_positive, p[step], n[step]) for metric, (p, n) in both.items()}


def paired_interval(gap: float, first: Column, second: Column) -> Interval:
    reach = Z * float(np.linalg.norm(first - second))
    return gap - reach, gap + reach


def _influences(sweep: ThresholdSweep, metric: str) -> tuple[Column, Column]:
    """The influence of a positive case, and of a negative one, at each distinct score."""
    tp, fp = sweep.tp, sweep.fp
    new_tp, new_fp, positives, negatives = (
        np.diff(tp, prepend=0),
        np.diff(fp, prepend=0),
        tp[-1],
        fp[-1],
    )
    if metric == "AUC":
        wins, losses = 1 - (fp - new_fp / 2) / negatives, (tp - new_tp / 2) / positives
        auc = sweep.roc_auc
        return (wins - auc) / positives, (losses - auc) / negatives

    def below(values: Column) -> Column:
        """A case is flagged at its own score and all lower ones, so it moves their precisions."""
        return np.cumsum((values * new_tp / (tp + fp))[::-1])[::-1]

    precision = sweep.precision
    own = precision - sweep.average_precision
    return (own + below(1 - precision)) / positives, -below(precision) / positives
