"""A figure with its 95% interval, and the name of the method behind that."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np

from beyond_accuracy.report.figures import ranking as large_samples
from helpers.counts import Counts, share
from helpers.text import apart
from helpers.thresholds import ThresholdSweep
from helpers.uncertainty import Interval, middle, resampled, wilson_interval

RESAMPLES = 1_000
MOST_RESAMPLED = 10_000  # cases with scores. Beyond that, sorting every resample takes too long.
NONE = (math.nan, math.nan)
Measures = Mapping[str, Callable[[Any], float]]
RANKING: Measures = {"AUC": lambda s: s.roc_auc, "average precision": lambda s: s.average_precision}
NO_INTERVAL = (
    '"No interval" means that the cases are too few or too alike for the method to show how far '
    "the figure could move. It does not mean that the figure is certain."
)


class Estimate(NamedTuple):
    value: float
    interval: Interval
    method: str

    @property
    def has_interval(self) -> bool:
        low, high = self.interval
        return low < high and low <= self.value <= high

    def text(self, style: str = ".3f", beside: float = math.nan) -> str:
        value, low, high, _ = apart([self.value, *self.interval, beside], style)
        if math.isnan(self.value):
            return value
        return f"{value} ({low} to {high})" if self.has_interval else f"{value} (no interval)"


def caption(text: str, rows: Iterable[Iterable[Any]]) -> str:
    lacks_one = any(str(cell).endswith("(no interval)") for row in rows for cell in row)
    return f"{text} {NO_INTERVAL}" if lacks_one else text


def of_share(successes: int, n: int) -> Estimate:
    return Estimate(share(successes, n), wilson_interval(successes, n), "Wilson")


def of_counts(
    counts: Counts, measure: Callable[[Counts], float], resamples: int = RESAMPLES
) -> Estimate:
    return from_resamples({"": measure}, counts, resampled(counts, resamples, seed=0))[""]


def of_ranking(sweep: ThresholdSweep, may_resample: bool = True) -> dict[str, Estimate]:
    if math.isnan(sweep.roc_auc):
        return dict.fromkeys(RANKING, Estimate(math.nan, NONE, "none"))
    if may_resample and sweep.tp[-1] + sweep.fp[-1] <= MOST_RESAMPLED:
        return from_resamples(RANKING, sweep, resampled(sweep, RESAMPLES, seed=0))
    return {
        name: Estimate(
            measure(sweep),
            large_samples.interval(sweep, name, measure(sweep)),
            large_samples.METHODS[name],
        )
        for name, measure in RANKING.items()
    }


def from_resamples(
    measures: Measures, original: Any, resamples: Iterable[Any], method: str = "bootstrap"
) -> dict[str, Estimate]:
    """Several measures from one run of resamples."""
    values = np.array([[measure(each) for measure in measures.values()] for each in resamples])
    found = {}
    for (name, measure), column in zip(measures.items(), values.T, strict=True):
        value = measure(original)
        found[name] = Estimate(value, middle(column.tolist(), value, 0.025), method)
    return found
