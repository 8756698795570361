"""The course's pictures. Each function takes `ax=None` and `title=None`, and returns the Axes."""

from helpers.plots.canvas import panels
from helpers.plots.cases import crowd, dots, score_dots
from helpers.plots.comparisons import averages, bars, intervals, weights
from helpers.plots.curves import calibration, cost, precision_recall, roc, roc_curves, trade_off
from helpers.plots.formulas import baseline, fbeta, means, prevalence
from helpers.plots.grids import heatmap, outcomes
from helpers.plots.sampling import coverage, resamples

__all__ = [
    "averages",
    "bars",
    "baseline",
    "calibration",
    "cost",
    "coverage",
    "crowd",
    "dots",
    "fbeta",
    "heatmap",
    "intervals",
    "means",
    "outcomes",
    "panels",
    "precision_recall",
    "prevalence",
    "resamples",
    "roc",
    "roc_curves",
    "score_dots",
    "trade_off",
    "weights",
]
