"""Behind the totals: the very cases that went wrong, and the groups that they belong to."""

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
    return {"recall": counts.recall, "false positive rate": alarms, "precision": counts.precision}


def groups(sweeps: Mapping[str, ThresholdSweep]) -> Explorer:
    """With a threshold for each of two groups, can all their rates be made to match?"""
    require(len(sweeps) == 2, "Give the sweeps of exactly two groups.")
    for sweep in sweeps.values():
        check_probabilities(sweep.thresholds, "This explorer")
    names, stops = list(sweeps), [twentieths / 20 for twentieths in range(1, 20)]
    rates = [{at: _rates(sweep.at(at)) for at in stops} for sweep in sweeps.values()]

    def side(which: int, threshold: float, others: dict[str, float]) -> svg.SVG:
        rows = (
            placed(
                10,
                86 + 54 * row,
                text(0, -12, f"{metric} {formatted(value, '.2f')}", "start"),
                box(0, 0, 300, 18, "tn tint"),
                box(0, 0, 300 * np.nan_to_num(value), 18, "green"),
                placed(300 * others[metric], 0, line([(0, -2), (0, 25)], "thick")),
            )
            for row, (metric, value) in enumerate(rates[which][threshold].items())
        )
        return panel(
            f"The rates for {names[which]}, with a mark at the other group's.",
            text(160, 10, f"{fitted(names[which], 140)}: threshold {threshold:g}", "bold"),
            line([(10, 38), (310, 38)], "thin"),
            handle(10 + 300 * threshold, 38, moves=[which], along="x"),
            *rows,
        )

    def scene(first: float, second: float) -> Scene:
        one, other = rates[0][first], rates[1][second]
        gaps = (f"{name} {formatted(abs(one[name] - other[name]), '.2f')}" for name in one)
        return [side(0, first, other), side(1, second, one), f"The gaps: {', '.join(gaps)}."]

    sliders = (Slider(f"threshold for {name}", stops, 0.5) for name in names)
    hint = "Drag either threshold. The upright marks show the other group's figures."
    return Explorer(scene, *sliders, hint=hint)
