"""F1 and F-beta: how precision and recall are blended."""

import math
from collections.abc import Callable, Mapping
from functools import cache, reduce
from itertools import cycle
from typing import Any

import numpy as np

from beyond_accuracy.explore.charts import Chart, Scale, round_ticks
from beyond_accuracy.explore.controls import Slider
from beyond_accuracy.explore.explorer import Explorer, Scene
from beyond_accuracy.explore.shapes import disc, fitted, group, line, panel, placed, text
from helpers.counts import Counts
from helpers.language import say
from helpers.text import apart, formatted, shortened

__all__ = ["beta", "f1_square"]

LINE_KINDS = ("green", "dashed", "tn dotted")


def f1_square() -> Explorer:
    """Where in the square of precision and recall do F1 and the plain mean part company?"""
    chart = Chart(Scale(say("recall")), Scale(say("precision")), width=250)
    # For each mean: the precision that, at a given recall, brings that mean to a given level.
    f1_lines = _levels(
        chart,
        lambda level, recall: level * recall / (2 * recall - level),
        lambda level: level / (2 - level),
    )
    plain_lines = _levels(
        chart, lambda level, recall: 2 * level - recall, lambda level: max(0, 2 * level - 1)
    )

    def scene(recall: int, precision: int) -> Scene:  # in hundredths, so that counts can give both
        counts = Counts(
            tp=precision * recall,
            fp=recall * (100 - precision),
            fn=precision * (100 - recall),
            tn=0,
        )
        p, r = counts.precision, counts.recall
        f1, plain = formatted(counts.f1), formatted((p + r) / 2)
        panels = [
            chart.draw(
                say(
                    "The square of precision and recall, with lines where {name} is equal.",
                    name=name,
                ),
                levels,
                text(chart.right, 10, f"{name} {value}", "end bold"),
                chart.handle(r, p, moves=(0, 1), along="xy"),
            )
            for name, levels, value in (
                ("F1", f1_lines, f1),
                (say("plain mean"), plain_lines, plain),
            )
        ]
        return [
            *panels,
            f"F1 = 2 × {p:.2f} × {r:.2f} / ({p:.2f} + {r:.2f}) = {f1}",
            f"{say('plain mean')} = ({p:.2f} + {r:.2f}) / 2 = {plain}",
        ]

    stops = {f"{hundredths / 100:.2f}": hundredths for hundredths in (1, *range(5, 101, 5))}
    return Explorer(
        scene,
        Slider(say("recall"), stops, 80),
        Slider(say("precision"), stops, 50),
        hint=say("Drag the dot anywhere in either square. A stronger green is a higher score."),
    )


def _levels(
    chart: Chart, precision_at: Callable[..., Any], least_recall: Callable[..., Any]
) -> Any:
    """One layer of shade for each level that a mean passes, and the level's name at its edge."""
    layers = []
    for level in (0.2, 0.4, 0.6, 0.8):
        low = least_recall(level)
        recalls = low + (1 - low) * np.linspace(0, 1, 24) ** 2
        precisions = np.maximum(precision_at(level, recalls), 0)
        layers += [
            chart.area([low, *recalls, 1], [1, *precisions, 1]),
            chart.note(level, level, f"{level:g}"),
        ]
    return group(layers)


def beta(tables: Mapping[str, Counts]) -> Explorer:
    """At which beta do models change places?"""
    stops = [0.125, 0.17, 0.25, 0.33, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
    stops += [1, 1.1, 1.25, 1.5, 2, 3, 4, 6, 8]
    lowest = np.nan_to_num([[c.precision, c.recall] for c in tables.values()]).min()
    scores = Scale("F-beta", round_ticks(min(lowest, 0.9), 1))
    chart = Chart(Scale("beta", (0.125, 0.5, 1, 2, 8), stretch=math.log), scores)
    kinds = dict(zip(tables, cycle(LINE_KINDS)))
    curves = group(
        chart.line(stops, map(counts.fbeta, stops), kinds[name]) for name, counts in tables.items()
    )

    @cache
    def track(name: str) -> Any:
        """A model's precision and recall on one line, between which its F-beta slides."""
        counts = tables[name]
        ends = sorted([(counts.precision, "P"), (counts.recall, "R")])
        drawn: list[Any] = [line([(across(value), 0) for value, _ in ends], kinds[name])]
        for (value, letter), side, gap in zip(ends, ("end", "start"), (-10, 10), strict=True):
            label = text(gap, 0, f"{letter} {formatted(value, '.2f')}", f"small {side}")
            drawn.append(placed(across(value), 0, line([(0, -6), (0, 6)], "thin"), label))
        return group(drawn)

    def across(score: float) -> float:
        return 56 + 208 * scores.along(score)

    def scene(value: float) -> Scene:
        found = {name: counts.fbeta(value) for name, counts in tables.items()}
        shown = dict(zip(tables, apart(found.values()), strict=True))
        best = max(np.nan_to_num(list(found.values())))
        tied = [shortened(str(name)) for name in found if found[name] == best] or [say("none")]
        leaders = reduce(lambda a, b: say("{first} and {second}", first=a, second=b), tied)
        rows = [
            placed(
                0,
                50 + 70 * row,
                text(160, -26, f"{fitted(name, 220)}: {shown[name]}", "bold"),
                track(name),
                placed(across(found[name]), 0, disc(6.5), kind="glides"),
            )
            for row, name in enumerate(tables)
        ]
        return [
            chart.draw(
                say("Each model's F-beta as beta grows."),
                curves,
                chart.line([value] * 2, [scores.ticks[0], 1], "thin"),
                *(chart.handle(value, score) for score in np.nan_to_num([*found.values()])),
            ),
            panel(
                say("Each F-beta, between precision (P) and recall (R)."),
                *rows,
                height=70 * len(rows) + 10,
            ),
            say(
                "Votes for recall: {beta:g}² = {votes:.3g}. Votes for precision: 1.",
                beta=value,
                votes=value**2,
            ),
            say(
                "Ahead at beta = {beta:g}: {leaders}, with {score}.",
                beta=value,
                leaders=leaders,
                score=formatted(float(best)),
            ),
        ]

    return Explorer(scene, Slider("beta", stops, 0.5), hint=say("Drag a dot along its curve."))
