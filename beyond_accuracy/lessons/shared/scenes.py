"""Scenes that several lessons show, so that dropping one lesson takes nothing from another."""

import math

import numpy as np

from beyond_accuracy.explore.charts import Bars, Chart, Scale, round_ticks
from beyond_accuracy.explore.controls import Slider
from beyond_accuracy.explore.explorer import Explorer, Scene
from beyond_accuracy.explore.stops import above_every_score, captioned, short_threshold
from helpers.thresholds import ThresholdSweep

__all__ = ["cost"]


def cost(sweep: ThresholdSweep, *, false_alarm: float, miss: float) -> Explorer:
    """What does each threshold cost at these prices? The cheapest is named only once reached."""
    nothing = above_every_score(sweep)
    best = short_threshold(sweep, min(sweep.cheapest(false_alarm=false_alarm, miss=miss), nothing))
    scale, spread = _round_the_cheapest(sweep, best, nothing)
    first = 0.5 if 0.5 in spread else spread[len(spread) // 2]
    stops = captioned([*spread, best, nothing])
    costs = {at: sweep.at(at).cost(false_alarm=false_alarm, miss=miss) for at in stops.values()}
    # The costlier of "flag all" and "flag none" can dwarf the rest, so the curve may leave the top.
    ends = sorted([costs[spread[0]], costs[nothing]])
    ticks = round_ticks(
        0, min(max(costs.values()), max(1.3 * ends[0], 2 * costs[best])) or ends[1], 4
    )
    chart = Chart(scale, Scale("total cost", ticks, ",.12g"))
    heights = {at: min(total, ticks[-1]) for at, total in costs.items()}
    within = [total if total <= ticks[-1] else math.nan for total in costs.values()]
    curve = [chart.line(heights, heights.values(), "green thin dotted"), chart.line(costs, within)]
    label_down = 24 if costs[best] > ticks[-1] / 5 else -24
    bars = Bars(ticks[-1], rows=2)

    def scene(at: float) -> Scene:
        counts, found = sweep.at(at), costs[at] <= costs[best]
        label = chart.note(at, heights[at], "cheapest" if found else "", down=label_down)
        rows = [
            (f"{name}: {count:,} × {price:,.12g}", {outcome: min(count * price, ticks[-1])})
            for name, outcome, count, price in (
                ("false alarms", "fp", counts.fp, false_alarm),
                ("misses", "fn", counts.fn, miss),
            )
        ]
        return [
            chart.draw("The cost at each threshold.", *curve, label, chart.handle(at, heights[at])),
            bars.draw("What the false alarms cost, and what the misses cost.", rows),
            f"cost = {counts.fp:,} × {false_alarm:,.12g} + {counts.fn:,} × {miss:,.12g} "
            f"= {costs[at]:,.12g}",
            f"Cases flagged: {counts.flagged:,} of {counts.total:,}."
            + (" No threshold is cheaper." if found else ""),
        ]

    return Explorer(scene, Slider("threshold", stops, first), hint="Drag the dot along the curve.")


def _round_the_cheapest(
    sweep: ThresholdSweep, best: float, nothing: float
) -> tuple[Scale, list[float]]:
    """A scale, and thresholds along it. Probabilities are stretched to give a small `best` room."""
    low = float(sweep.thresholds[-1])
    if low < 0 or sweep.thresholds[0] > 1:
        ticks = round_ticks(low, nothing)
        return Scale("threshold", ticks), round_ticks(ticks[0], ticks[-1], most=60)
    power = 1 if best > 0.3 else 1 / 2 if best > 0.1 else 1 / 3
    ticks = {
        1: [0, 0.25, 0.5, 0.75, 1],
        1 / 2: [0, 0.05, 0.2, 0.5, 1],
        1 / 3: [0, 0.01, 0.05, 0.2, 0.5, 1],
    }[power]
    title = "threshold" if power == 1 else "threshold (small ones spread out)"
    evenly = np.linspace(0, 1, 61) ** (1 / power)
    spread = sorted({*ticks, *(round(float(f"{at + 1e-9:.2g}"), 4) for at in evenly)})
    return Scale(title, ticks, stretch=lambda at: at**power), spread
