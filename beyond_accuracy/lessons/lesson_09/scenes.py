"""The luck in a test set: other sets that might have been drawn, and the ranges they suggest."""

import math
import random
from typing import Any

import numpy as np

from beyond_accuracy.explore.cases import dot
from beyond_accuracy.explore.charts import Chart, Scale
from beyond_accuracy.explore.controls import Slider
from beyond_accuracy.explore.explorer import Explorer, Scene
from beyond_accuracy.explore.piles import ROUNDS, Pile, button
from beyond_accuracy.explore.shapes import (
    HEIGHT,
    area,
    disc,
    group,
    handle,
    line,
    panel,
    placed,
    text,
)
from helpers.counts import Counts
from helpers.inputs.arguments import require, successes_of
from helpers.text import formatted
from helpers.uncertainty import wilson_interval

__all__ = ["catches", "draws", "plausible", "resamples", "sample_size"]

TRUE_RECALL, PATIENTS = 0.7, 20


def _test_sets(how_many: int) -> list[list[bool]]:
    """Whether each ill patient is found, in one invented test set after another."""
    dice = random.Random(8)
    return [[dice.random() < TRUE_RECALL for _ in range(PATIENTS)] for _ in range(how_many)]


def _patients(number: int, found: list[bool], stops: list[int]) -> Any:
    dots = (
        placed(34 + 28 * (at % 10), 66 + 34 * (at // 10), dot("tp" if is_found else "fn", 20))
        for at, is_found in enumerate(found)
    )
    return panel(
        "The ill patients of one test set, filled if the model found them.",
        text(160, 24, f"test set {number:,}", "bold"),
        group(dots),
        text(160, 146, f"{sum(found)} found (filled), {found.count(False)} missed"),
        button("Draw another test set", stops, number),
    )


def draws() -> Explorer:
    """How far does one model's recall move from test set to test set?"""
    sets = _test_sets(ROUNDS[-1])
    recalls = [sum(found) / PATIENTS for found in sets]
    pile = Pile(recalls, Scale("recall on the test set", (0, 0.25, 0.5, 0.75, 1), ".0%"), 21)
    truth = placed(
        pile.across(TRUE_RECALL),
        0,
        line([(0, 22), (0, pile.FLOOR)], "thin dashed"),
        text(0, 10, f"true recall {TRUE_RECALL:.0%}"),
    )

    def scene(n: int) -> Scene:
        return [
            _patients(n, sets[n - 1], ROUNDS),
            pile.draw("The recalls of all the test sets so far, piled up.", n, truth),
            f"This time, recall = {sum(sets[n - 1])} / {PATIENTS} = {recalls[n - 1]:.0%}. "
            f"So far it has run from {min(recalls[:n]):.0%} to {max(recalls[:n]):.0%}.",
        ]

    hint = "Press the button for a new test set. The model never changes."
    return Explorer(scene, Slider("test sets drawn", ROUNDS, 1), hint=hint)


def plausible(found: int, positives: int) -> Explorer:
    """Which true recalls could well have given the result that we saw?"""
    found, n = successes_of(found, positives)
    require(0 < n <= 40, "A bar for each result needs from 1 to 40 positives.")
    stops, wide = range(2, 100, 2), 276 / n
    ticks = [text(22 + wide * k, 150, f"{k}", "small") for k in range(0, n + 1, math.ceil(n / 5))]
    frame = group(
        [
            *ticks,
            text(160, 168, f"number found, out of {n}", "small"),
            line([(22 + wide * found, 20), (22 + wide * found, 140)], "thin dashed"),
            text(min(max(22 + wide * found, 40), 280), 10, f"we saw {found}", "bold"),
            line([(22, 196), (298, 196)], "thin"),
        ]
    )

    def scene(percent: int) -> Scene:
        p = percent / 100
        chances = [math.comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(n + 1)]
        usual = [k for k in range(n + 1) if min(sum(chances[: k + 1]), sum(chances[k:])) > 0.025]
        bars = []
        for k, chance in enumerate(chances):
            left, right = 22 + wide * (k - 0.42), 22 + wide * (k + 0.42)
            top = 140 - 110 * chance / max(chances)
            corners = [(left, 140), (left, top), (right, top), (right, 140)]
            bars.append(area(corners, "green" if k in usual else "tn shade"))
        return [
            panel(
                "How often each result would come up, if the true recall were as supposed.",
                group(bars),
                frame,
                text(160, 220, f"suppose that the true recall is {percent}%"),
                handle(22 + 276 * p, 196, along="x"),
            ),
            f"A true recall of {percent}% usually gives from {usual[0]} to {usual[-1]} finds.",
            f"Our {found} is among them, so {percent}% is plausible."
            if found in usual
            else f"Our {found} would be a surprise, so we rule {percent}% out.",
        ]

    hint = "Drag the dot. The green bars are the usual results, and the grey ones are rare."
    return Explorer(scene, Slider("supposed true recall, %", stops, 30), hint=hint)


def catches() -> Explorer:
    """How often does a test set's 95% interval catch the true recall?"""
    stops = list(range(1, 41))
    sets = _test_sets(len(stops))
    chart = Chart(Scale("test set", (0, 10, 20, 30, 40)), Scale("recall", style=".0%"))
    intervals = [wilson_interval(sum(found), PATIENTS) for found in sets]
    caught = [low <= TRUE_RECALL <= high for low, high in intervals]
    drawn = [
        group(
            [
                chart.line([n, n], ends, "green" if is_caught else "thick"),
                placed(*chart.point(n, sum(found) / PATIENTS), disc(2.5)),
                None if is_caught else chart.note(n, ends[0], "×", "bold", down=10),
            ]
        )
        for n, found, ends, is_caught in zip(stops, sets, intervals, caught, strict=True)
    ]
    truth = chart.line([0, 40], [TRUE_RECALL] * 2, "thin dashed")
    key = text(chart.right, 10, f"dashed: the truth, {TRUE_RECALL:.0%}", "end small")

    def scene(n: int) -> Scene:
        return [
            _patients(n, sets[n - 1], stops),
            chart.draw("Each test set's interval, beside the truth.", truth, key, group(drawn[:n])),
            f"This interval, {formatted(intervals[n - 1], '.0%')}, "
            f"{'catches' if caught[n - 1] else 'misses'} the truth. "
            f"Caught so far: {sum(caught[:n])} of {n}.",
        ]

    hint = "Press the button for a new test set, and a new interval."
    return Explorer(scene, Slider("test sets drawn", stops, 1), hint=hint)


def resamples(counts: Counts) -> Explorer:
    """What does F1 do when a small test set is redrawn from its own cases?"""
    require(2 <= counts.total <= 12, "To show every case, the table must hold from 2 to 12.")
    cases = [outcome for outcome in ("tp", "fn", "fp", "tn") for _ in range(vars(counts)[outcome])]
    dice, pitch = random.Random(3), 300 / len(cases)
    picks = [dice.choices(range(len(cases)), k=len(cases)) for _ in range(ROUNDS[-1])]
    tables = [
        Counts(**{outcome: [cases[at] for at in rows].count(outcome) for outcome in vars(counts)})
        for rows in picks
    ]
    f1s = [table.f1 for table in tables]
    require(not np.isnan(f1s).any(), "F1 is undefined in some resamples. Use fewer true negatives.")
    pile = Pile(f1s, Scale("F1 of the resample", (0, 0.25, 0.5, 0.75, 1)), 21)
    originals = group(
        placed(
            10 + pitch * (at + 0.5), 48, dot(outcome, 18), text(0, -20, outcome.upper(), "small")
        )
        for at, outcome in enumerate(cases)
    )
    headings = (
        text(160, 8, "the test set", "bold"),
        text(160, 78, "copies in this resample", "bold"),
    )

    def scene(n: int) -> Scene:
        rows, table = picks[n - 1], tables[n - 1]
        copies = (
            group(
                placed(10 + pitch * (at + 0.5), 102 + 19 * copy, dot(outcome, 15))
                for copy in range(rows.count(at))
            )
            for at, outcome in enumerate(cases)
        )
        low, high = np.quantile(f1s[:n], [0.025, 0.975]).tolist()
        return [
            panel(
                "The cases, and below each one its copies in this resample.",
                *headings,
                originals,
                group(copies),
                button("Draw another resample", ROUNDS, n),
            ),
            pile.draw("The F1s of all the resamples so far, piled up.", n),
            f"This resample has TP {table.tp}, FN {table.fn} and FP {table.fp}, "
            f"so its F1 is {table.f1:.2f}.",
            f"The middle 95% of the pile runs from {low:.2f} to {high:.2f}."
            if n >= 100
            else f"The test set itself has an F1 of {counts.f1:.2f}.",
        ]

    hint = "Press the button. A case may be drawn several times, or not at all."
    return Explorer(scene, Slider("resamples drawn", ROUNDS, 1), hint=hint)


def sample_size() -> Explorer:
    """How many positives does it take to pin recall down?"""
    stops = [
        10,
        20,
        30,
        40,
        50,
        60,
        80,
        100,
        150,
        200,
        250,
        300,
        400,
        500,
        700,
        1_000,
        1_500,
        2_000,
    ]
    chart = Chart(
        Scale("positives tested", (10, 100, 500, 2_000), stretch=math.log),
        Scale("recall, when 80% are found", (0.4, 0.6, 0.8, 1), ".0%"),
    )
    lows, highs = zip(*(wilson_interval(n * 8 // 10, n) for n in stops), strict=True)
    funnel = chart.area([*stops, *stops[::-1]], [*lows, *highs[::-1]], "green shade")

    def across(recall: float) -> float:
        return 16 + 284 * recall

    axis = group(
        placed(
            across(tick), 0, line([(0, 30), (0, 188)], "rule"), text(0, 200, f"{tick:.0%}", "small")
        )
        for tick in (0, 0.25, 0.5, 0.75, 1)
    )

    def scene(n: int) -> Scene:
        rows = []
        for row, tenths in enumerate((5, 8, 10)):
            found = n * tenths // 10
            interval = line([(across(end), 0) for end in wilson_interval(found, n)], "green thick")
            caption = text(16, -18, f"{found:,} of {n:,} found", "start")
            estimate = placed(across(found / n), 0, disc(4, "green"))
            rows.append(placed(0, 54 + 56 * row, caption, interval, estimate))
        low, high = wilson_interval(n * 8 // 10, n)
        return [
            chart.draw(
                "The 95% interval narrows as more positives are tested.",
                funnel,
                chart.line([n, n], [low, high], "thick"),
                chart.handle(n, 0.8),
            ),
            panel(
                "The intervals for three results.", axis, *rows, text(160, HEIGHT - 10, "recall")
            ),
            f"With {n * 8 // 10:,} of {n:,} found, "
            f"the 95% interval is {formatted((low, high), '.1%')}.",
            f"Half its width, the margin, is {50 * (high - low):.1f} points.",
        ]

    return Explorer(
        scene, Slider("positives tested", stops, 20), hint="Drag the dot along the funnel."
    )
