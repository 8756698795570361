"""Sliders. Each function answers one question of a lesson; `sliders` turns any plot into one."""

from collections.abc import Mapping
from typing import Any

from matplotlib.axes import Axes

from helpers import plots
from helpers.counts import Counts
from helpers.explore.sliding import Explorer, Slider, sliders
from helpers.matrix import ConfusionMatrix
from helpers.plots.canvas import mark
from helpers.plots.grids import HeatmapLook
from helpers.text import formatted
from helpers.thresholds import ThresholdSweep
from helpers.uncertainty import wilson_interval

__all__ = [
    "Slider",
    "beta",
    "class_size",
    "cost",
    "curves",
    "four_counts",
    "matrix_views",
    "prevalence",
    "rarity",
    "sample_size",
    "sliders",
    "threshold",
]


def _threshold_slider(steps: int = 50) -> Slider:
    return Slider("threshold", [step / steps for step in range(steps + 1)], 0.5)


def rarity() -> Explorer:
    """How accurate is "always good" as bad reviews become rare?"""

    def draw(ax: Axes, bad: int) -> None:
        accuracy = Counts(tp=0, fp=0, fn=bad, tn=1_000 - bad).accuracy
        title = f'"Always good" is {accuracy:.1%} accurate, and finds 0 of {bad}'
        plots.crowd(bad, 1_000, ("bad", "good"), title=title, ax=ax)

    stops = [1, 2, 5, 10, 20, 30, 50, 75, 100, 150, 200, 300, 400, 500]
    return sliders(draw, Slider("bad reviews in 1,000", stops, 300))


def four_counts() -> Explorer:
    """What does each of the four counts do to accuracy?"""

    def draw(ax: Axes, tp: int, fn: int, fp: int, tn: int) -> None:
        counts = Counts(tp=tp, fp=fp, fn=fn, tn=tn)
        title = f"accuracy = ({tp} + {tn}) / {counts.total} = {formatted(counts.accuracy, '.1%')}"
        plots.dots(counts, ("girl", "boy"), room=(30, 80), title=title, ax=ax)

    ranges = {"TP": (30, 20), "FN": (30, 0), "FP": (80, 10), "TN": (80, 70)}
    controls = [Slider(name, range(most + 1), first) for name, (most, first) in ranges.items()]
    return sliders(draw, *controls, size=(7.4, 4.4))


def threshold(sweep: ThresholdSweep, names: tuple[str, str] = ("positive", "negative")) -> Explorer:
    """What happens to precision and recall as a threshold moves through scores from 0 to 1?"""
    return sliders(lambda ax, at: plots.score_dots(sweep, at, names, ax=ax), _threshold_slider())


def beta(tables: Mapping[str, Counts]) -> Explorer:
    """At which beta do models change places?"""

    def draw(ax: Axes, value: float) -> None:
        scores = {name: counts.fbeta(value) for name, counts in tables.items()}
        leaders = " and ".join(name for name in scores if scores[name] == max(scores.values()))
        plots.fbeta(tables, value, title=f"Ahead at beta = {value:g}: {leaders}", ax=ax)

    stops = [0.125, 0.25, 0.33, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 2, 3, 4, 8]
    return sliders(draw, Slider("beta", stops, 0.5))


def matrix_views(matrix: ConfusionMatrix, positive: Any = None) -> Explorer:
    """What does each normalisation show, and where are one class's four outcomes?"""

    def draw(ax: Axes, normalize: Any, chosen: Any) -> None:
        look = HeatmapLook(matrix, normalize, chosen)
        # seaborn would draw the whole figure once more, so make its mesh directly.
        ax.pcolormesh(look.shade, cmap=look.palette, vmin=0, vmax=1, edgecolors="white", lw=1.5)
        look.annotate(ax, None)

    views = {"nothing": None, "row total": "actual", "column total": "predicted"}
    classes = {"none": None} | {str(label): label for label in matrix.labels}
    controls = (
        Slider("divide by", views, None),
        Slider("positive class", classes, positive),
    )
    return sliders(draw, *controls, size=HeatmapLook(matrix, None, None).size)


def class_size(tables: Mapping[Any, Counts], name: Any) -> Explorer:
    """What happens to macro and micro precision when one table grows and its precision does not?"""

    def draw(ax: Axes, times: int) -> None:
        grown = Counts(**{cell: count * times for cell, count in vars(tables[name]).items()})
        title = f"{name} has {grown.flagged:,} flagged cases"
        plots.averages({**tables, name: grown}, "precision", title=title, ax=ax)

    stops = [1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 100]
    return sliders(draw, Slider(f"copies of {name}", stops, 1), size=(7.4, 3.4))


def curves(sweep: ThresholdSweep, threshold: float = 0.5) -> Explorer:
    """Where does a threshold sit on each curve?"""

    left, right = plots.panels(2, (7.4, 3.5))
    drawn = [plots.roc(sweep, ax=left), plots.precision_recall(sweep, ax=right)]
    description = left.get_label()

    def draw(left: Axes, right: Axes, at: float) -> None:
        c = sweep.at(at)
        mark(left, 1 - c.specificity, c.recall)
        mark(right, c.recall, c.precision)
        left.title.set_text(f"ROC: TP {c.tp}, FP {c.fp}")
        right.title.set_text(f"Precision: {c.tp} of {c.flagged}")
        left.set_label(f"{description} Threshold {at:g} gives TP {c.tp}, FP {c.fp}.")

    scores = sweep.thresholds[:: len(sweep.thresholds) // 200 + 1]  # as many as a slider can hold
    stops = sorted({threshold, *scores.tolist()})
    return Explorer(draw, [Slider("threshold", stops, threshold)], drawn)


def prevalence(counts: Counts) -> Explorer:
    """What is one test's precision where the condition is rarer, or more common?"""

    def draw(ax: Axes, percent: float) -> None:
        ill = round(1_000 * percent)
        there = counts.in_population(positives=ill, negatives=100_000 - ill)
        title = f"In 100,000 people: {there.tp:,} found, {there.fp:,} false alarms"
        plots.prevalence(counts, {f"at {percent:g}%": percent / 100}, title=title, ax=ax)

    stops = [0.1, 0.2, 0.5, 1, 1.5, 2, 3, 5, 7, 10, 12, 15, 20, 30, 50, 70]
    return sliders(draw, Slider("prevalence, %", stops, 1.5))


def cost(sweep: ThresholdSweep, *, false_alarm: float, miss: float) -> Explorer:
    """What does each threshold cost at these prices?"""

    def draw(ax: Axes, at: float) -> None:
        counts = sweep.at(at)
        title = f"Flagged: {counts.flagged:,}. False alarms: {counts.fp:,}. Misses: {counts.fn:,}."
        plots.cost(sweep, false_alarm=false_alarm, miss=miss, threshold=at, title=title, ax=ax)

    return sliders(draw, _threshold_slider(steps=100))


def sample_size() -> Explorer:
    """How many positives does it take to pin recall down?"""

    def draw(ax: Axes, n: int) -> None:
        found = {f"{tenths}0% found": n * tenths // 10 for tenths in (5, 8, 10)}
        estimates = {name: (tp / n, wilson_interval(tp, n)) for name, tp in found.items()}
        plots.intervals(estimates, "recall", title=f"95% intervals from {n:,} positives", ax=ax)

    stops = [10, 20, 30, 50, 70, 100, 150, 200, 250, 300, 400, 500, 1_000, 2_000]
    return sliders(draw, Slider("positives tested", stops, 20), size=(7.4, 3))
