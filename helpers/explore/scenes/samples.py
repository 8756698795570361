"""How the size of a test set limits what it can tell us."""

import math

from helpers.explore.charts import Chart, Scale
from helpers.explore.controls import Slider
from helpers.explore.explorer import Explorer, Scene
from helpers.explore.shapes import HEIGHT, disc, group, line, panel, placed, text
from helpers.text import formatted
from helpers.uncertainty import wilson_interval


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
