"""Curves traced by a moving threshold."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba

from helpers.plots.canvas import (
    COLOURS,
    INK,
    PALE,
    SMALL_TEXT,
    add_legend,
    draw_lines,
    draw_reference,
    finish,
    mark,
    name_axes,
    start,
    write,
)
from helpers.text import apart, formatted
from helpers.thresholds import ThresholdSweep

SQUARE = (5.4, 4.3)
MOST_POINTS = 4_000


def roc(
    sweep: ThresholdSweep,
    threshold: float | None = None,
    *,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """The ROC curve and the chance line, with a dot at `threshold`."""
    ax = start(ax, SQUARE)
    x, y = _roc_points(sweep)
    name = f"AUC {apart([sweep.roc_auc, 0.5])[0]}"
    draw_lines(ax, {name: (x, y)})
    ax.fill_between(x, y, color=PALE, alpha=0.4, linewidth=0)
    draw_reference(ax, [0, 1], [0, 1], "chance")
    _unit_square(ax, "false positive rate", "recall", "lower right")
    description = f"ROC curve through {len(sweep.thresholds):,} thresholds, {name}"
    if threshold is not None:
        counts = sweep.at(threshold)
        mark(ax, 1 - counts.specificity, counts.recall)
        description += f"; threshold {threshold:g} gives TP {counts.tp:,}, FP {counts.fp:,}"
    return finish(ax, title or "ROC curve", description)


def roc_curves(
    sweeps: Mapping[str, ThresholdSweep], *, title: str | None = None, ax: Axes | None = None
) -> Axes:
    """Several models' ROC curves in one picture."""
    ax = start(ax, SQUARE)
    lines = {
        f"{name}, AUC {formatted(sweep.roc_auc, '.2f')}": _roc_points(sweep)
        for name, sweep in sweeps.items()
    }
    draw_lines(ax, lines)
    draw_reference(ax, [0, 1], [0, 1], "chance")
    _unit_square(ax, "false positive rate", "recall", "lower right")
    return finish(ax, title or "ROC curves", f"ROC curves: {'; '.join(lines)}")


def _roc_points(sweep: ThresholdSweep) -> tuple[Any, Any]:
    x, y = _thinned(np.append(0, sweep.false_positive_rate), np.append(0, sweep.recall))
    return x, y


def precision_recall(
    sweep: ThresholdSweep,
    threshold: float | None = None,
    *,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """The precision-recall curve as steps, and the chance line, with a dot at `threshold`."""
    ax = start(ax, SQUARE)
    x, y = _thinned(np.append(0, sweep.recall), np.append(sweep.precision[0], sweep.precision))
    chance = float(sweep.precision[-1])
    area, by_chance = apart([sweep.average_precision, chance])
    name = f"AP {area}"
    draw_lines(ax, {name: (x, y)}, drawstyle="steps-pre")
    ax.fill_between(x, y, step="pre", color=PALE, alpha=0.4, linewidth=0)
    draw_reference(ax, [0, 1], [chance, chance], f"chance {by_chance}")
    _unit_square(ax, "recall", "precision", "lower left" if chance > 0.25 else "best")
    description = f"Precision-recall curve, {name} against {by_chance} by chance"
    if threshold is not None:
        counts = sweep.at(threshold)
        mark(ax, counts.recall, counts.precision)
        description += f"; threshold {threshold:g} gives precision {formatted(counts.precision)}"
    return finish(ax, title or "Precision-recall curve", description)


def trade_off(sweep: ThresholdSweep, *, title: str | None = None, ax: Axes | None = None) -> Axes:
    """Precision and recall against the threshold."""
    ax = start(ax)
    x, precision, recall = _thinned(sweep.thresholds, sweep.precision, sweep.recall)
    draw_lines(ax, {"precision": (x, precision), "recall": (x, recall)}, drawstyle="steps-post")
    ax.set_ylim(0, 1.03)
    name_axes(ax, "threshold", "precision or recall")
    add_legend(ax)
    ends = " to ".join(
        f"{formatted(precision[at])} and {formatted(recall[at])} at {x[at]:.3g}"
        for at in (-1, len(x) // 2, 0)
    )
    return finish(ax, title or "The trade-off", f"Precision and recall run from {ends}")


def cost(
    sweep: ThresholdSweep,
    *,
    false_alarm: float,
    miss: float,
    threshold: float | None = None,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """The cost of each kind of error against the threshold, with a dot there or at the cheapest."""
    cheapest = sweep.cheapest(false_alarm=false_alarm, miss=miss)
    threshold = cheapest if threshold is None else threshold
    total = sweep.at(threshold).cost(false_alarm=false_alarm, miss=miss)
    ax = start(ax)
    x = np.linspace(min(0, sweep.thresholds[-1]), max(1, sweep.thresholds[0]), 201)
    tables = [sweep.at(value) for value in x]
    alarms = np.array([counts.fp * false_alarm for counts in tables])
    both = np.array([counts.cost(false_alarm=false_alarm, miss=miss) for counts in tables])
    ax.fill_between(x, alarms, facecolor=to_rgba(COLOURS["fp"], 0.45), label="false alarms")
    hatched: dict[str, Any] = {"hatch": "//", "edgecolor": "white", "linewidth": 0}
    ax.fill_between(x, alarms, both, fc=to_rgba(COLOURS["fn"], 0.35), label="misses", **hatched)
    ax.plot(x, both, color=INK, linewidth=2, label="total")
    top = 1.28 * max(both.max(), 1e-9)
    ax.set(xlim=(x[0], x[-1]), ylim=(0, top))
    at = min(threshold, x[-1])
    mark(ax, at, total)
    name_axes(ax, "threshold", "cost")
    ax.legend(loc="upper center", ncols=3, fontsize=SMALL_TEXT, frameon=False)
    point = f"threshold {threshold:.3g} costs {total:,.6g}"
    ax.vlines(at, total, 0.82 * top, color=INK, linewidth=0.8)
    side = ("left", "center", "right")[int(np.digitize((at - x[0]) / np.ptp(x), [0.2, 0.8]))]
    write(ax, at, 0.82 * top, point, ha=side, va="bottom")
    description = (
        f"Cost at {false_alarm:g} a false alarm and {miss:g} a miss runs from {both[0]:,.6g} "
        f"to {both[-1]:,.6g}; {point}"
    )
    return finish(ax, title or "Cost and the threshold", description)


def calibration(
    sweeps: Mapping[str, ThresholdSweep], *, title: str | None = None, ax: Axes | None = None
) -> Axes:
    """A reliability diagram. A lone model's bands show how many cases each of them holds."""
    ax = start(ax, (7.4, 4.8) if len(sweeps) == 1 else SQUARE)
    lines = {}
    for name, sweep in sweeps.items():
        bands = sweep.calibration()
        lines[name] = ([b.mean_score for b in bands], [b.positives / b.cases for b in bands])
    draw_lines(ax, lines, marker="o")
    draw_reference(ax, [0, 1], [0, 1], "calibrated")
    _unit_square(ax, "mean score in the band", "share really positive", "upper left")
    if len(sweeps) == 1:
        _count_the_bands(ax, *sweeps.values())
    said = "; ".join(
        f"{name}: "
        + ", ".join(" gives ".join(apart(pair, ".2f")) for pair in zip(*xy, strict=True))
        for name, xy in lines.items()
    )
    return finish(ax, title or "Reliability diagram", f"Score against share positive, for {said}")


def _count_the_bands(ax: Axes, sweep: ThresholdSweep) -> None:
    """Bars below the diagram, since a point made from few cases deserves less trust."""
    bands = sweep.calibration()
    most = max(band.cases for band in bands)
    for band in bands:
        middle, high = (min(int(10 * band.mean_score), 9) + 0.5) / 10, 0.16 * band.cases / most
        ax.bar(middle, high, width=0.085, bottom=-0.42, color=PALE)
        write(ax, middle, high - 0.41, f"{band.cases:,}", va="bottom", fontsize=SMALL_TEXT)
    write(ax, 0.5, -0.1, "cases in each band", fontsize=SMALL_TEXT)
    ax.set(ylim=(-0.42, 1.03), yticks=[0, 0.25, 0.5, 0.75, 1])
    ax.grid(False, axis="x")


def _unit_square(ax: Axes, x: str, y: str, legend: str) -> None:
    ax.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.03))
    name_axes(ax, x, y)
    add_legend(ax, legend)


def _thinned(*series: Any) -> list[Any]:
    """No more points than a picture can show, and most at the start, where steps are large."""
    count = len(series[0])
    if count <= MOST_POINTS:
        return list(series)
    spacings = (space(1, count, MOST_POINTS // 2) for space in (np.linspace, np.geomspace))
    kept = np.unique(np.concatenate(list(spacings)).round().astype(int)) - 1
    return [values[kept] for values in series]
