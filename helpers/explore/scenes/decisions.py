"""Taking a model into the world: how common the positives are, and what the errors cost."""

import math
from typing import Any

import numpy as np

from helpers.counts import Counts
from helpers.explore.cases import dot
from helpers.explore.charts import Bars, Chart, Scale, round_ticks
from helpers.explore.controls import Slider
from helpers.explore.explorer import Explorer, Scene
from helpers.explore.shapes import disc, group, line, panel, placed, text
from helpers.explore.stops import above_every_score, captioned, short_threshold
from helpers.inputs.arguments import check_prices, require
from helpers.plots.cases import formula
from helpers.text import counted, formatted
from helpers.thresholds import ThresholdSweep


def prevalence(counts: Counts) -> Explorer:
    """What is one test's precision where the condition is rarer, or more common?"""
    stops = [0.1, 0.15, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 5, 7, 10, 12, 15, 20, 30, 40, 50, 70]
    towns = {
        percent: counts.in_population(positives=ill, negatives=100_000 - ill)
        for percent, ill in ((percent, round(1_000 * percent)) for percent in stops)
    }
    chart = Chart(
        Scale("prevalence, %", (0.1, 1, 10, 70), stretch=math.log),
        Scale("precision", style=".0%"),
    )
    curve = chart.line(stops, [town.precision for town in towns.values()])
    bars = Bars(1, rows=3)

    def scene(percent: float) -> Scene:
        town = towns[percent]
        rows = [
            (
                f"{town.positives:,} ill, of whom {town.tp:,} are found",
                {"tp": town.tp, "fn tint": town.fn},
            ),
            (
                f"{town.negatives:,} well, with {town.fp:,} false alarms",
                {"fp": town.fp, "tn tint": town.tn},
            ),
        ]
        shares = [
            (caption, {kind: n / town.total for kind, n in parts.items()})
            for caption, parts in rows
        ]
        flags = (
            f"the {town.flagged:,} flags, magnified",
            {"tp": town.precision, "fp": 1 - town.precision},
        )
        return [
            chart.draw(
                "Precision against prevalence.", curve, chart.handle(percent, town.precision)
            ),
            bars.draw(
                "A town of 100,000 people: the ill, the well, and the flags.", [*shares, flags]
            ),
            formula(town, "precision"),
            f"The test is the same everywhere: recall {formatted(counts.recall, '.1%')}, "
            f"specificity {formatted(counts.specificity, '.1%')}.",
        ]

    hint = "Drag the dot along the curve. The bars show a town of 100,000 people."
    return Explorer(scene, Slider("prevalence, %", stops, 1.5), hint=hint)


def cost(sweep: ThresholdSweep, *, false_alarm: float, miss: float) -> Explorer:
    """What does each threshold cost at these prices?"""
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
    curve = [
        chart.line(heights, heights.values(), "green thin dotted"),
        chart.line(costs, within),
        placed(*chart.point(best, costs[best]), disc(5, "green")),
        chart.note(best, costs[best], "cheapest", down=18 if costs[best] > ticks[-1] / 6 else -20),
    ]
    bars = Bars(ticks[-1], rows=2)

    def scene(at: float) -> Scene:
        counts = sweep.at(at)
        rows = [
            (f"{name}: {count:,} × {price:,.12g}", {outcome: min(count * price, ticks[-1])})
            for name, outcome, count, price in (
                ("false alarms", "fp", counts.fp, false_alarm),
                ("misses", "fn", counts.fn, miss),
            )
        ]
        return [
            chart.draw("The cost at each threshold.", *curve, chart.handle(at, heights[at])),
            bars.draw("What the false alarms cost, and what the misses cost.", rows),
            f"cost = {counts.fp:,} × {false_alarm:,.12g} + {counts.fn:,} × {miss:,.12g} "
            f"= {costs[at]:,.12g}",
            f"Cases flagged: {counts.flagged:,} of {counts.total:,}.",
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


def break_even(*, false_alarm: float, miss: float) -> Explorer:
    """For a hundred cases with the same chance of being positive, is it cheaper to flag them?"""
    check_prices(false_alarm, miss)
    require(false_alarm and miss, "Both errors must have a price, or the two plans never cross.")
    most = min(100, 10 * math.ceil(30 * false_alarm / (false_alarm + miss)))
    ticks = round_ticks(0, max(100 * false_alarm, most * miss), 4)
    chart = Chart(Scale("chance of being positive, %", (0, most / 2, most)), Scale("cost", ticks))
    lines = [
        chart.line([0, most], [100 * false_alarm, (100 - most) * false_alarm], "fp"),
        chart.line([0, most], [0, most * miss], "fn dashed"),
        placed(96, 10, line([(0, 0), (20, 0)], "fp"), text(25, 0, "flag all", "start small")),
        placed(
            196, 10, line([(0, 0), (20, 0)], "fn dashed"), text(25, 0, "flag none", "start small")
        ),
    ]

    def hundred(left: int, heading: str, positives: int, outcomes: tuple[str, str]) -> Any:
        spots = [(left + 14 * (at % 10), 48 + 16 * (at // 10)) for at in range(100)]
        classes = (
            group(placed(*spot, dot(outcome, 10)) for spot in part)
            for outcome, part in zip(
                outcomes, (spots[:positives], spots[positives:][::-1]), strict=True
            )
        )
        return group([text(left + 63, 20, heading, "bold"), *classes])

    def scene(positives: int) -> Scene:
        of_all, of_none = (100 - positives) * false_alarm, positives * miss
        return [
            panel(
                "The same hundred cases, all flagged and none flagged.",
                hundred(14, "flag all", positives, ("tp", "fp")),
                hundred(180, "flag none", positives, ("fn", "tn")),
                text(77, 216, counted(100 - positives, "false alarm")),
                text(243, 216, counted(positives, "miss", "misses")),
            ),
            chart.draw(
                "What each plan costs.", *lines, chart.handle(positives, min(of_all, of_none))
            ),
            f"Flagging all costs {100 - positives} × {false_alarm:,.12g} = {of_all:,.12g}. "
            f"Flagging none costs {positives} × {miss:,.12g} = {of_none:,.12g}.",
        ]

    hint = "Drag the dot. It follows whichever plan is cheaper."
    return Explorer(scene, Slider("chance, %", range(most + 1), 1), hint=hint)
