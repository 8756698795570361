"""Scores read as chances: checking them band by band, pricing them, and mending them."""

import math

import numpy as np

from beyond_accuracy.explore.cases import MOST_DOTS, dot
from beyond_accuracy.explore.charts import Chart, Scale, round_ticks
from beyond_accuracy.explore.controls import Slider
from beyond_accuracy.explore.explorer import Explorer, Scene
from beyond_accuracy.explore.shapes import box, disc, group, line, panel, placed, tappable, text
from helpers.inputs.arguments import check_prices, check_probabilities, require
from helpers.text import formatted
from helpers.thresholds import ThresholdSweep

__all__ = ["bands", "penalties", "repair"]

BANDS = 5


def _diagram() -> Chart:
    return Chart(Scale("mean score in the band"), Scale("share really positive"))


def bands(sweep: ThresholdSweep) -> Explorer:
    """In one band of scores after another, what share of the cases is positive?"""
    found = sweep.calibration(BANDS)
    total = sum(band.cases for band in found)
    require(total <= MOST_DOTS, f"To show every case, give at most {MOST_DOTS}.")
    places = [min(int(band.mean_score * BANDS), BANDS - 1) for band in found]
    stops = {f"{at / BANDS:g} to {(at + 1) / BANDS:g}": n for n, at in enumerate(places)}
    pitch = min(14, 160 / math.ceil(max(band.cases for band in found) / 4))
    heaps = [
        group(
            (
                placed(
                    19 + 60 * at + 14 * (rank % 4),
                    184 - pitch * (rank // 4 + 0.5),
                    dot("tp" if rank < band.positives else "tn", 0.75 * pitch),
                )
                for rank in range(band.cases)
            ),
            "untouched",
        )
        for at, band in zip(places, found, strict=True)
    ]
    ticks = [text(10 + 60 * at, 200, f"{at / BANDS:g}", "small") for at in range(BANDS + 1)]
    key = [
        placed(70, 10, dot("tp", 10), text(10, 0, "positive", "start")),
        placed(180, 10, dot("tn", 10), text(10, 0, "negative", "start")),
    ]
    frame, chart = group([*ticks, *key, text(160, 220, "score")]), _diagram()
    points = [chart.point(band.mean_score, band.positives / band.cases) for band in found]
    diagonal = chart.line([0, 1], [0, 1], "thin dotted")

    def scene(chosen: int) -> Scene:
        band = found[chosen]
        columns = (
            tappable(
                box(11 + 60 * at, 22, 58, 166, "green tint" if n == chosen else "clear"),
                slider=0,
                stop=n,
            )
            for n, at in enumerate(places)
        )
        return [
            panel("The cases, heaped by their band of scores.", frame, *columns, *heaps),
            chart.draw(
                "A point for each band so far.",
                diagonal,
                line(points[: chosen + 1], "green"),
                group(placed(*point, disc(4.5, "green")) for point in points[: chosen + 1]),
                placed(*points[chosen], disc(8, "hollow")),
            ),
            f"The scores in this band average {band.mean_score:.2f}. "
            f"Share positive = {band.positives} / {band.cases} = {band.positives / band.cases:.2f}",
        ]

    return Explorer(scene, Slider("band", stops, 0), hint="Tap each band in turn, from the left.")


def penalties() -> Explorer:
    """Of ten cases that look alike, seven are positive. Which score for them is punished least?"""
    stops = [0.01, *(twentieths / 20 for twentieths in range(1, 20)), 0.99]
    sweeps = {score: ThresholdSweep(np.full(7, score), np.full(3, score)) for score in stops}
    across = Scale("the score that you give all ten")
    brier = Chart(across, Scale("Brier score", (0, 0.35, 0.7)))
    loss = Chart(across, Scale("log loss", (0, 1, 2, 3, 4)))
    brier_curve = brier.line(stops, [sweep.brier for sweep in sweeps.values()])
    loss_curve = loss.line(stops, [sweep.log_loss for sweep in sweeps.values()])

    def scene(score: float) -> Scene:
        sweep, rest = sweeps[score], f"{1 - score:.2f}"
        return [
            brier.draw("The Brier score.", brier_curve, brier.handle(score, sweep.brier)),
            loss.draw("The log loss.", loss_curve, loss.handle(score, sweep.log_loss)),
            f"Brier score = (7 × {rest}² + 3 × {score:.2f}²) / 10 = {sweep.brier + 1e-9:.3f}",
            f"log loss = (7 × {-math.log(score):.2f} + 3 × {-math.log(1 - score):.2f}) / 10 "
            f"= {sweep.log_loss:.2f}",
        ]

    return Explorer(scene, Slider("score", stops, 0.2), hint="Drag the dot along either curve.")


def repair(sweep: ThresholdSweep, *, false_alarm: float, miss: float) -> Explorer:
    """What changes as scores that are too sure are pulled towards one half, and what does not?"""
    check_probabilities(sweep.thresholds, "A repair")
    check_prices(false_alarm, miss)
    require(false_alarm + miss, "At least one of the errors must have a price.")
    stops, threshold = (
        [1, 1.25, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 8],
        false_alarm / (false_alarm + miss),
    )

    def softened(divisor: float) -> ThresholdSweep:
        # Taking a root of the odds divides their logarithm, and needs no care at 0 or 1.
        scores, root = (sweep.positive_scores, sweep.negative_scores), 1 / divisor
        return ThresholdSweep(*(s**root / (s**root + (1 - s) ** root) for s in scores))

    sweeps = {divisor: softened(divisor) for divisor in stops}
    costs = {
        divisor: each.at(threshold).cost(false_alarm=false_alarm, miss=miss)
        for divisor, each in sweeps.items()
    }
    diagram, briers = _diagram(), [each.brier for each in sweeps.values()]
    chart = Chart(
        Scale("divide the log-odds by", (1, 2, 4, 8), stretch=math.log),
        Scale("Brier score", round_ticks(min(briers), max(briers), 3)),
    )
    diagonal, curve = diagram.line([0, 1], [0, 1], "thin dotted"), chart.line(stops, briers)

    def scene(divisor: float) -> Scene:
        now = sweeps[divisor]
        points = [diagram.point(b.mean_score, b.positives / b.cases) for b in now.calibration()]
        dots = group(placed(*point, disc(3.5, "green")) for point in points)
        return [
            diagram.draw("The reliability diagram.", diagonal, line(points, "green"), dots),
            chart.draw("The Brier score.", curve, chart.handle(divisor, now.brier)),
            f"Brier score {now.brier:.3f}, AUC {formatted(now.roc_auc)}. "
            f"The break-even threshold of {threshold:.3f} costs {costs[divisor]:,.12g}.",
        ]

    hint = "Drag the dot to the right, and watch the diagram."
    return Explorer(scene, Slider("divide the log-odds by", stops, 1), hint=hint)
