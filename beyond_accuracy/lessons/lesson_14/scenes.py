"""Behind the totals: the very cases that went wrong, and the groups that they belong to."""

import itertools
import math
from collections.abc import Mapping
from typing import Any

import numpy as np
import svg
from numpy.typing import ArrayLike, NDArray

from beyond_accuracy.explore.controls import Slider
from beyond_accuracy.explore.explorer import Explorer, Scene
from beyond_accuracy.explore.shapes import (
    box,
    fitted,
    group,
    handle,
    line,
    panel,
    placed,
    tappable,
    text,
)
from helpers.counts import Counts, share
from helpers.inputs.arguments import check_probabilities, require
from helpers.matrix import ConfusionMatrix
from helpers.text import counted, formatted
from helpers.thresholds import ThresholdSweep

__all__ = ["errors", "groups"]

SHADES, MOST_PICTURES = 4, 12
MOST_DOTS, ACROSS = 235, 30  # so a group takes at most nine rows
ALARMS = "false positive rate"


def _picture(image: NDArray[Any], darkest: float) -> svg.Element:
    """A path for each shade of grey takes far less room than a square for each pixel."""
    shades, paths = np.rint(SHADES * image / darkest), []
    for shade in range(1, SHADES + 1):
        outline: Any = "".join(f"M{x} {y}h1v1h-1z" for y, x in np.argwhere(shades == shade))
        paths.append(svg.Path(d=outline, fill_opacity=shade / SHADES))
    drawn = group([box(0, 0, image.shape[1], image.shape[0], "hollow edge"), *paths])
    drawn.style = f"transform:scale({64 / max(image.shape):.3g})"
    return drawn


def errors(images: ArrayLike, y_true: ArrayLike, y_pred: ArrayLike) -> Explorer:
    """Which small grey pictures lie in each cell off the diagonal of the matrix?"""
    matrix, pixels = ConfusionMatrix.from_labels(y_true, y_pred), np.asarray(images)
    require(
        pixels.ndim == 3 and len(pixels) == matrix.total, "Give one grey picture for each case."
    )
    require(len(matrix.labels) <= 10, "To show every cell, there must be at most 10 classes.")
    cells = [(row, column) for row, column in np.argwhere(matrix.table).tolist() if row != column]
    require(cells, "The model makes no errors, so there is nothing to look at.")
    names, size = [fitted(label, 20) for label in matrix.labels], len(matrix.labels)
    wide, high, darkest = 280 / size, 190 / size, pixels.max()

    def square(row: int, column: int, kind: str) -> list[Any]:
        x, y, count = 38 + wide * column, 38 + high * row, matrix.table[row, column]
        return [box(x, y, wide - 1, high - 1, kind), text(x + wide / 2, y + high / 2, f"{count}")]

    upright = text(0, 0, "actual")
    upright.style = "transform:rotate(-90deg)"
    frame = group(
        [
            text(178, 8, "predicted"),
            placed(8, 133, upright),
            *(text(38 + wide * (at + 0.5), 28, name, "small") for at, name in enumerate(names)),
            *(text(27, 38 + high * (at + 0.5), name, "small") for at, name in enumerate(names)),
            *(group(square(at, at, "tn tint"), "small") for at in range(size)),
        ]
    )
    taps = [tappable(*square(*at, "green shade"), slider=0, stop=n) for n, at in enumerate(cells)]

    def scene(cell: tuple[int, int]) -> Scene:
        actual, predicted = (matrix.labels[at] for at in cell)
        inside = pixels[(np.asarray(y_true) == actual) & (np.asarray(y_pred) == predicted)]
        pictures = (
            placed(16 + 75 * (at % 4), 6 + 75 * (at // 4), _picture(image, darkest))
            for at, image in enumerate(inside[:MOST_PICTURES])
        )
        how_many = counted(len(inside), "picture")
        ring = square(*cell, "hollow thick untouched")[0]
        cut = f" The first {MOST_PICTURES} are shown." if len(inside) > MOST_PICTURES else ""
        return [
            panel("The confusion matrix, a row for each actual class.", frame, *taps, ring),
            panel("The pictures in the chosen cell.", group(pictures)),
            f"Labelled {actual}, but called {predicted} by the model ({how_many}).{cut}",
        ]

    stops = {f"{matrix.labels[at[0]]} called {matrix.labels[at[1]]}": at for at in cells}
    commonest = max(cells, key=lambda at: matrix.table[at])
    return Explorer(scene, Slider("cell", stops, commonest), hint="Tap a green cell.")


def _rates(counts: Counts) -> dict[str, float]:
    alarms = share(counts.fp, counts.negatives)
    return {"recall": counts.recall, ALARMS: alarms, "precision": counts.precision}


def _people_per_dot(largest: int) -> int:
    """The smallest round number at which the larger group fits its panel."""
    rounds = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    return next(each for each in rounds if largest <= MOST_DOTS * each)


def _crowd(counts: Counts, each: int) -> list[svg.Element]:
    """Circles for the positives and squares for the negatives, filled if they are flagged."""
    drawn: list[svg.Element] = []
    top = 55
    for name, outcomes, flagged, size in (
        ("positives", ("tp", "fn"), counts.tp, counts.positives),
        ("negatives", ("fp", "tn"), counts.fp, counts.negatives),
    ):
        drawn.append(text(10, top, f"{name}: {flagged:,} of {size:,} flagged", "start"))
        dots, filled = round(size / each), round(flagged / each)
        for at in range(dots):
            x, y = 15 + 10 * (at % ACROSS), top + 15 + 10 * (at // ACROSS)
            kind = f"case {outcomes[at >= filled]}"
            if name == "positives":
                drawn.append(svg.Circle(cx=x, cy=y, r=3.4, class_=kind.split()))
            else:
                drawn.append(box(x - 3, y - 3, 6, 6, kind))
        top += 21 + 10 * math.ceil(dots / ACROSS)
    return drawn


def groups(sweeps: Mapping[str, ThresholdSweep]) -> Explorer:
    """With a threshold for each of two groups, can all their rates be made to match?"""
    require(len(sweeps) == 2, "Give the sweeps of exactly two groups.")
    for sweep in sweeps.values():
        check_probabilities(sweep.thresholds, "This explorer")
    names, stops = list(sweeps), [twentieths / 20 for twentieths in range(1, 20)]
    counts = [{at: sweep.at(at) for at in stops} for sweep in sweeps.values()]
    each = _people_per_dot(max(table[0.5].total for table in counts))
    crowds = [{at: group(_crowd(table[at], each)) for at in stops} for table in counts]

    def side(which: int, threshold: float, others: dict[str, float]) -> svg.SVG:
        rows = (
            placed(
                170,
                190 + 20 * row,
                text(-160, 6, metric, "start"),
                text(-6, 6, formatted(value, ".3f"), "end"),
                box(0, 0, 140, 12, "tn tint"),
                box(0, 0, 140 * np.nan_to_num(value), 12, "green"),
                placed(140 * others[metric], 0, line([(0, -2), (0, 14)], "thick")),
            )
            for row, (metric, value) in enumerate(_rates(counts[which][threshold]).items())
        )
        return panel(
            f"The group {names[which]} as dots, and its rates with a mark at the other group's.",
            text(160, 9, f"{fitted(names[which], 140)}: threshold {threshold:g}", "bold"),
            line([(10, 32), (310, 32)], "thin"),
            handle(10 + 300 * threshold, 32, moves=[which], along="x"),
            crowds[which][threshold],
            *rows,
            height=248,
        )

    def scene(first: float, second: float) -> Scene:
        one, other = _rates(counts[0][first]), _rates(counts[1][second])
        gaps = (f"{name} {formatted(abs(one[name] - other[name]), '.2f')}" for name in one)
        ratio = one[ALARMS] / other[ALARMS] if other[ALARMS] else math.nan
        return [
            side(0, first, other),
            side(1, second, one),
            f"The gaps: {', '.join(gaps)}.",
            f"Ratio of the false positive rates, {names[0]} to {names[1]}: "
            f"{formatted(ratio, '.2f')}.",
        ]

    sliders = (Slider(f"threshold for {name}", stops, 0.5) for name in names)
    dot_is = "one person" if each == 1 else f"about {each:,} people"
    hint = f"Drag either threshold. A dot is {dot_is}. Upright marks show the other group."
    return Explorer(scene, *sliders, hint=hint)
