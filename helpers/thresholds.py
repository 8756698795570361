"""What happens at every threshold: the ROC and precision-recall curves, cost and calibration."""

import math
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from helpers.counts import Counts, share
from helpers.inputs.arguments import check_prices, check_probabilities, real_number, whole_number
from helpers.inputs.encoding import scored_cases
from helpers.inputs.labels import Label


class ScoreBand(NamedTuple):
    """The cases whose scores lie in one range."""

    mean_score: float
    positives: int
    cases: int


class ThresholdSweep:
    """A model's scores, sorted so that any threshold can be tried. Build it with `from_scores`."""

    def __init__(self, positive_scores: NDArray[Any], negative_scores: NDArray[Any]) -> None:
        self.positive_scores = np.sort(positive_scores)
        self.negative_scores = np.sort(negative_scores)

    @classmethod
    def from_scores(
        cls, y_true: ArrayLike, scores: ArrayLike, positive: Label | None = None
    ) -> "ThresholdSweep":
        """Take a score for each case, where higher means more likely to be `positive`."""
        is_positive, values = scored_cases(y_true, scores, positive)
        return cls(values.compress(is_positive), values.compress(~is_positive))

    def at(self, threshold: float) -> Counts:
        """The counts when every case with score >= threshold is flagged."""
        threshold = real_number(threshold, "threshold")
        tp = int(np.count_nonzero(self.positive_scores >= threshold))
        fp = int(np.count_nonzero(self.negative_scores >= threshold))
        return Counts(
            tp=tp, fp=fp, fn=len(self.positive_scores) - tp, tn=len(self.negative_scores) - fp
        )

    @cached_property
    def _steps(self) -> tuple[NDArray[Any], NDArray[np.int64], NDArray[np.int64]]:
        """Walk down the scores, keeping a running count of each class."""
        scores = np.concatenate([self.positive_scores, self.negative_scores])
        order = np.argsort(scores, kind="stable")[::-1]  # quick, as both halves are sorted
        scores = scores[order]
        last_of_tie = np.flatnonzero(np.append(scores[:-1] != scores[1:], True))
        tp: NDArray[Any] = np.cumsum(order < len(self.positive_scores))[last_of_tie]
        return scores[last_of_tie], tp, last_of_tie + 1 - tp

    @property
    def thresholds(self) -> NDArray[Any]:
        """Every distinct score, highest first."""
        return self._steps[0]

    @property
    def tp(self) -> NDArray[np.int64]:
        """The true positives at each threshold."""
        return self._steps[1]

    @property
    def fp(self) -> NDArray[np.int64]:
        """The false positives at each threshold."""
        return self._steps[2]

    @property
    def precision(self) -> NDArray[np.float64]:
        """The precision at each threshold."""
        return self.tp / (self.tp + self.fp)

    @property
    def recall(self) -> NDArray[np.float64]:
        """The recall at each threshold."""
        return self.tp / (len(self.positive_scores) or math.nan)

    @property
    def false_positive_rate(self) -> NDArray[np.float64]:
        """The share of actual negatives flagged at each threshold."""
        return self.fp / (len(self.negative_scores) or math.nan)

    @property
    def roc_auc(self) -> float:
        """The share of positive-negative pairs that the positive wins; a tie is half a win."""
        tied_positives, new_negatives = np.diff(self.tp, prepend=0), np.diff(self.fp, prepend=0)
        wins = int(new_negatives @ self.tp) - int(new_negatives @ tied_positives) / 2
        return share(wins, len(self.positive_scores) * len(self.negative_scores))

    @property
    def average_precision(self) -> float:
        """The precision at the moment each positive is found, averaged over the positives."""
        newly_found = np.diff(self.tp, prepend=0)
        return share(float(np.sum(newly_found * self.precision)), len(self.positive_scores))

    def cheapest(self, *, false_alarm: float, miss: float) -> float:
        """The highest threshold with the lowest cost; infinity if that is to flag nothing."""
        check_prices(false_alarm, miss)
        tp, fp = np.append(0.0, self.tp), np.append(0.0, self.fp)
        costs = fp * false_alarm + (len(self.positive_scores) - tp) * miss
        # Prices such as 0.1 leave rounding errors, which must not break a tie.
        best = np.argmax(costs <= costs.min() * (1 + 1e-12))
        return float(np.append(math.inf, self.thresholds)[best])

    def calibration(self, bands: int = 10) -> list[ScoreBand]:
        """Cut the scores from 0 to 1 into equal bands, and describe those that hold a case."""
        check_probabilities(self.thresholds, "Calibration")
        scores = np.concatenate([self.positive_scores, self.negative_scores])
        # In the scores' own type, so that a float32 0.7 lies on the edge and not just below it.
        edges = (np.arange(whole_number(bands, "bands", low=1)) / bands).astype(scores.dtype)
        band_of = np.searchsorted(edges, scores, side="right") - 1
        sums, cases = np.bincount(band_of, weights=scores), np.bincount(band_of)
        positives = np.bincount(band_of[: len(self.positive_scores)], minlength=len(cases))
        return [
            ScoreBand(float(sums[band] / cases[band]), int(positives[band]), int(cases[band]))
            for band in np.flatnonzero(cases)
        ]

    @property
    def brier(self) -> float:
        """The mean squared gap between a score and the truth, taken as 1 or 0. Lower is better."""
        check_probabilities(self.thresholds, "The Brier score")
        return float(np.mean((1 - self._chances_given_to_the_truth()) ** 2))

    @property
    def log_loss(self) -> float:
        """The mean of minus the logarithm of the chance given to the truth. Lower is better."""
        check_probabilities(self.thresholds, "Log loss")
        # A chance of 0 would cost infinity, but in a saved file it is usually a rounded one.
        hair = np.finfo(np.result_type(self.thresholds, np.float16)).eps
        chances = np.maximum(self._chances_given_to_the_truth(), hair)
        return float(np.mean(0 - np.log(chances)))

    def _chances_given_to_the_truth(self) -> NDArray[np.float64]:
        """A positive's score, and what a negative's score leaves over."""
        return np.concatenate([self.positive_scores, 1 - self.negative_scores.astype(float)])

    def __repr__(self) -> str:
        return (
            f"<ThresholdSweep of {len(self.positive_scores):,} positives and "
            f"{len(self.negative_scores):,} negatives at {len(self.thresholds):,} thresholds>"
        )
