"""The imbalance trap: how well a model can do by ignoring the rare class."""

import math

import numpy as np
import svg

from beyond_accuracy.explore.cases import dot
from beyond_accuracy.explore.charts import Chart, Scale
from beyond_accuracy.explore.controls import Slider
from beyond_accuracy.explore.explorer import Explorer, Scene
from beyond_accuracy.explore.shapes import group, line, panel, placed, text
from helpers.counts import Counts
from helpers.language import say
from helpers.text import formatted

__all__ = ["rarity"]


def rarity() -> Explorer:
    """How accurate is "always good" as bad reviews become rare?"""
    stops = [1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 75, 100, 150, 200, 300, 400, 500]
    lazy = {bad: Counts(tp=0, fp=0, fn=bad, tn=1_000 - bad) for bad in stops}
    chart = Chart(
        Scale(say("bad reviews in 1,000"), (1, 10, 100, 500), stretch=math.log),
        Scale(say('accuracy of "always good"'), (0.5, 0.75, 1), ".0%"),
    )
    curve = chart.line(stops, [counts.accuracy for counts in lazy.values()])
    # The reviews that turn bad together share one unseen line, with a marker at each of its points.
    seats = [
        (4 + at % 40 * 8, 5 + at // 40 * 8) for at in np.random.RandomState(3).permutation(1_000)
    ]
    batches = {
        first: seats[first:end] for first, end in zip([0, *stops], [*stops, 1_000], strict=True)
    }
    markers = group(
        svg.Marker(
            id=outcome, elements=[dot(outcome, 5.5)], style=style, markerUnits="userSpaceOnUse"
        )
        for outcome, style in (
            ("fn", "overflow:visible;--edge:2.4"),
            ("tn", "overflow:visible;--edge:.5"),
        )
    )

    def scene(bad: int) -> Scene:
        counts, crowd = lazy[bad], []
        for first, places in batches.items():
            crowd.append(line(places if len(places) > 1 else places * 2, "unseen"))
            crowd[-1].style = f"marker:url(#{'fn' if first < bad else 'tn'})"
        key = [
            placed(60, 218, dot("fn", 9), text(10, 0, say("{count} bad", count=bad), "start")),
            placed(
                180, 218, dot("tn", 9), text(10, 0, say("{count} good", count=counts.tn), "start")
            ),
        ]
        return [
            panel(say("A thousand reviews, with the bad ones as circles."), markers, *crowd, *key),
            chart.draw(say("Accuracy against rarity."), curve, chart.handle(bad, counts.accuracy)),
            f"{say('accuracy')} = {counts.tn} / 1,000 = {formatted(counts.accuracy, '.1%')}",
            say('Bad reviews that "always good" finds: 0 of {bad}.', bad=bad),
        ]

    slider = Slider(say("bad reviews in 1,000"), stops, 300)
    return Explorer(scene, slider, hint=say("Drag the dot along the curve."))
