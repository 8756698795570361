"""Every threshold at once: the ROC and precision-recall curves, and the pairs behind AUC."""

from typing import Any

import numpy as np

from beyond_accuracy.explore.cases import Strip, dot
from beyond_accuracy.explore.charts import Chart, Scale
from beyond_accuracy.explore.controls import Slider
from beyond_accuracy.explore.explorer import Explorer, Scene
from beyond_accuracy.explore.shapes import area, group, handle, line, panel, placed, text
from beyond_accuracy.explore.stops import captioned, through_the_scores
from helpers.counts import Counts, share
from helpers.inputs.arguments import require
from helpers.plots.cases import formula
from helpers.text import formatted
from helpers.thresholds import ThresholdSweep

__all__ = ["curves", "pairs"]

NAMES = ("positive", "negative")
MOST_IN_A_GRID = 25


def _alarm_rate(counts: Counts) -> float:
    return share(counts.fp, counts.negatives)


def _alarm_formula(counts: Counts) -> str:
    return (
        f"false positive rate = FP / (FP + TN) = {counts.fp:,} / ({counts.fp:,} + {counts.tn:,}) "
        f"= {formatted(_alarm_rate(counts), '.1%')}"
    )


def _thresholds(sweep: ThresholdSweep, first: float) -> dict[str, float]:
    """One stop for each step of the curve, of which `first` is one."""
    others = [at for at in through_the_scores(sweep, 80) if sweep.at(at) != sweep.at(first)]
    return captioned([first, *others])


def curves(sweep: ThresholdSweep, threshold: float = 0.5) -> Explorer:
    """Where does a threshold sit on each curve?"""
    stops = _thresholds(sweep, threshold)
    strip = Strip(sweep, list(stops.values()), NAMES, width=270)
    roc = Chart(Scale("false positive rate"), Scale("recall"), width=220)
    pr = Chart(Scale("recall"), Scale("precision"), width=220)
    steps = [sweep.at(at) for at in stops.values()]
    recalls, everyone = [counts.recall for counts in steps], steps[0].prevalence
    roc_lines = [
        roc.line([0, 1], [0, 1], "thin dotted"),
        roc.line(map(_alarm_rate, steps), recalls),
        text(roc.right, 10, "ROC curve", "end bold"),
    ]
    pr_lines = [
        pr.line([0, 1], [everyone] * 2, "thin dotted"),
        pr.line(recalls, [counts.precision for counts in steps]),
        text(pr.right, 10, "PR curve", "end bold"),
    ]

    def scene(at: float) -> Scene:
        counts = sweep.at(at)
        on_roc = roc.handle(_alarm_rate(counts), counts.recall, along="xy")
        on_pr = pr.handle(counts.recall, counts.precision, along="xy")
        return [
            strip.draw(at),
            roc.draw(f"The ROC curve, with AUC {formatted(sweep.roc_auc)}.", *roc_lines, on_roc),
            pr.draw("The precision-recall curve.", *pr_lines, on_pr),
            formula(counts, "recall"),
            _alarm_formula(counts),
            formula(counts, "precision"),
        ]

    hint = "Drag the threshold, or the dot on either curve."
    return Explorer(scene, Slider("threshold", stops, threshold), hint=hint)


def pairs(
    sweep: ThresholdSweep, threshold: float = 0.5, names: tuple[str, str] = NAMES
) -> Explorer:
    """Why is the area under the ROC curve the share of pairs that the positive wins?"""
    positives, negatives = sweep.positive_scores[::-1], sweep.negative_scores[::-1]
    require(
        0 < len(positives) <= MOST_IN_A_GRID >= len(negatives) > 0,
        f"A grid of pairs needs from 1 to {MOST_IN_A_GRID} cases of each class. For more, use "
        "explore.curves.",
    )
    stops = _thresholds(sweep, threshold)
    strip = Strip(sweep, list(stops.values()), names)
    wide, high = 200 / len(negatives), 180 / len(positives)
    size = min(11, 0.7 * wide, 0.7 * high)
    # Each negative's wins for the positives: one for each higher score, and half for each tie.
    wins = [np.sum(positives > score) + np.sum(positives == score) / 2 for score in negatives]

    def point(fp: float, tp: float) -> tuple[float, float]:
        return 62 + fp * wide, 188 - tp * high

    steps = [sweep.at(at) for at in reversed(stops.values())]
    corners = [point(counts.fp, counts.tp) for counts in steps]
    across, up = len(negatives), len(positives)
    upright = text(0, 0, "positives, by score")
    upright.style = "transform:rotate(-90deg)"
    grid: list[Any] = [
        area([*corners, point(across, 0)], "green tint"),
        *(line([point(fp, 0), point(fp, up)], "rule") for fp in range(across + 1)),
        *(line([point(0, tp), point(across, tp)], "rule") for tp in range(up + 1)),
        line(corners, "green"),
        placed(26, 98, upright),
        text(162, 220, "negatives, by score"),
    ]

    def scene(at: float) -> Scene:
        counts = sweep.at(at)
        walked = [*corners[: steps.index(counts) + 1], point(counts.fp, 0)]
        edges = [
            *(
                placed(50, point(0, rank + 0.5)[1], dot("tp" if rank < counts.tp else "fn", size))
                for rank in range(up)
            ),
            *(
                placed(point(rank + 0.5, 0)[0], 200, dot("fp" if rank < counts.fp else "tn", size))
                for rank in range(across)
            ),
        ]
        return [
            strip.draw(at),
            panel(
                "The ROC curve on a grid with a square for each pair of a positive and a negative.",
                group(grid),
                area(walked, "green shade"),
                *edges,
                handle(*point(counts.fp, counts.tp)),
                width=280,
            ),
            f"The dot is {counts.tp} up and {counts.fp} across: "
            f"recall {formatted(counts.recall, '.0%')}, "
            f"false positive rate {formatted(_alarm_rate(counts), '.0%')}.",
            f"Pairs won by the positive: {sum(wins[: counts.fp]):g} so far. "
            f"AUC = {sum(wins):g} / {up * across} = {formatted(sweep.roc_auc, '.2f')}",
        ]

    hint = "Drag the threshold, or the dot on the curve. Each square is one pair."
    return Explorer(scene, Slider("threshold", stops, threshold), hint=hint)
