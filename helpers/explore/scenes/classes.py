"""Many classes: reading a confusion matrix, and averaging over its tables."""

import math
from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np

from helpers.averaging import average
from helpers.counts import Counts, share
from helpers.explore.cases import Boxes
from helpers.explore.charts import Bars, Scale, round_ticks
from helpers.explore.controls import Slider
from helpers.explore.explorer import Explorer, Scene
from helpers.explore.shapes import (
    WIDTH,
    area,
    box,
    disc,
    fitted,
    group,
    handle,
    line,
    panel,
    placed,
    text,
)
from helpers.matrix import ConfusionMatrix
from helpers.plots.cases import formula
from helpers.plots.fonts import width_in_ems
from helpers.text import apart, formatted, shortened


class _Grid:
    """A matrix's cells, with the actual classes down the side and the predicted along the top."""

    def __init__(self, matrix: ConfusionMatrix) -> None:
        self.matrix, self.size = matrix, len(matrix.labels)
        names = [fitted(label, 112) for label in matrix.labels]
        longest = 11 * max(map(width_in_ems, names))
        self.left, self.top = max(longest + 8, 46), 34 + 0.6 * longest
        self.wide, self.high = (WIDTH - 2 - self.left) / self.size, max(150 / self.size, 16)
        self.height = math.ceil(self.top + self.size * self.high) + 4
        labels: list[Any] = [
            text(self.left - 6, self.top - 8, "actual", "end bold"),
            text((self.left + WIDTH) / 2, 8, "predicted", "bold"),
        ]
        for at, name in enumerate(names):
            x, y = self.middle(at, at)
            slanted = text(0, 0, name, "small end")
            slanted.style = "transform:rotate(38deg)"
            labels += [text(self.left - 6, y, name, "small end")]
            labels += [placed(x + 4, self.top - 8, slanted)] if self.wide >= 18 else []
        self.labels = group(labels)

    def middle(self, row: float, column: float) -> tuple[float, float]:
        return self.left + (column + 0.5) * self.wide, self.top + (row + 0.5) * self.high

    def cells(self, row: int, column: int, kind: str, rows: int = 1, columns: int = 1) -> Any:
        x, y = self.middle(row - 0.5, column - 0.5)
        return box(x, y, columns * self.wide - 1, rows * self.high - 1, kind)

    def numbers(self, by: Any) -> Any:
        """Every cell's shade, and its number where there is room."""
        values = self.matrix.normalized(by) if by else self.matrix.table
        largest, drawn = 1 if by else max(values.max(), 1), []
        for (row, column), value in np.ndenumerate(values):
            shade = self.cells(row, column, "")
            shade.style = f"opacity:{0.04 + 0.3 * np.nan_to_num(value) / largest:.2f}"
            words = "–" if np.isnan(value) else formatted(value, ".0%")
            fits = 11 * width_in_ems(words) <= self.wide
            drawn += [shade, text(*self.middle(row, column), words if fits else "…", "small")]
        return group(drawn if self.wide >= 18 else drawn[::2])

    def outcomes(self, at: int) -> Any:
        """One class's row and column, tinted as its misses, its false alarms and its finds."""
        after = self.size - at - 1
        spans = [
            (at, 0, "fn shade", 1, at),
            (at, at + 1, "fn shade", 1, after),
            (0, at, "fp shade", at, 1),
            (at + 1, at, "fp shade", after, 1),
            (at, at, "tp shade", 1, 1),
        ]
        return group(self.cells(*span) if min(span[3:]) else None for span in spans)


def matrix_views(matrix: ConfusionMatrix, positive: Any = None) -> Explorer:
    """What does one cell say, and where are one class's four outcomes?"""
    grid, tables = _Grid(matrix), list(matrix.per_class.values())
    names = [shortened(str(label)) for label in matrix.labels]
    numbers, outcomes = cache(grid.numbers), cache(grid.outcomes)
    outline = box(-grid.wide / 2, -grid.high / 2, grid.wide - 1, grid.high - 1, "hollow thick")

    @cache
    def folded(at: int) -> Any:
        boxes = Boxes(tables[at].positives, tables[at].negatives, (names[at], "other"), dots=False)
        return boxes.draw(tables[at])

    def scene(label: Any, predicted: Any, by: Any) -> Scene:
        row, column = matrix.labels.index(label), matrix.labels.index(predicted)
        count, counts = int(matrix.table[row, column]), tables[row]
        said = f"Actual {names[row]}, predicted {names[column]}: {count:,}"
        if by:
            total, side = (
                (counts.positives, "row") if by == "actual" else (tables[column].flagged, "column")
            )
            said += f" of the {total:,} in its {side}, or {formatted(share(count, total), '.1%')}"
        drawn = grid.labels, outcomes(row), numbers(by)
        grip = handle(*grid.middle(row, column), outline, moves=(0, 1))
        return [
            panel(
                "The confusion matrix, a row for each actual class.",
                *drawn,
                grip,
                height=grid.height,
            ),
            folded(row),
            f"{said}.",
            formula(counts, "precision" if by == "predicted" else "recall"),
        ]

    classes = {str(label): label for label in matrix.labels}
    first = matrix.labels[0] if positive is None else positive
    return Explorer(
        scene,
        Slider("positive class", classes, first),
        Slider("predicted as", classes, first),
        Slider(
            "divide by", {"nothing": None, "row total": "actual", "column total": "predicted"}, None
        ),
        hint="Tap any cell. The class of its row becomes the positive one.",
    )


def class_size(tables: Mapping[Any, Counts], name: Any) -> Explorer:
    """What happens to macro and micro precision when one table grows and its precision does not?"""
    stops = [1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 18, 20, 25, 30, 35, 40]
    largest = max(stops[-1] * tables[name].flagged, *(counts.flagged for counts in tables.values()))
    bars, row = Bars(largest, len(tables)), list(tables).index(name)
    precisions = np.nan_to_num([counts.precision for counts in tables.values()])
    low, high = max(0, precisions.min() - 0.05), min(1, precisions.max() + 0.05)
    scale = Scale("precision", round_ticks(low, high))

    def across(precision: float) -> float:
        return 30 + 260 * scale.along(precision)

    beam = group(
        [
            line([(30, 112), (290, 112)], "thick"),
            *(text(across(tick), 200, f"{tick:g}", "small") for tick in scale.ticks),
            *(line([(across(tick), 112), (across(tick), 188)], "rule") for tick in scale.ticks),
            text(160, 220, "precision (a disc's area is its flags)"),
        ]
    )

    def scene(times: int) -> Scene:
        grown = {**tables, name: sum([tables[name]] * (times - 1), tables[name])}
        macro, micro = (average(grown, "precision", method) for method in ("macro", "micro"))
        said_macro, said_micro = apart([macro, micro])
        rows, weights = [], []
        for each, counts in grown.items():
            caption = f"{fitted(each, 90)}: {counts.tp:,} right of {counts.flagged:,} flags"
            rows.append((caption, {"tp": counts.tp, "fp": counts.fp}))
            radius = 36 * math.sqrt(counts.flagged / (largest or 1))
            weight = placed(0, -radius, disc(radius, "green shade"))
            label = text(0, -2 * radius - 10, fitted(each, 90))
            weights.append(placed(across(counts.precision), 110, weight, label))
        end, middle = bars.end(row, grown[name].flagged)
        pivot = area([(0, 0), (-9, 16), (9, 16)]), text(0, 28, f"micro {said_micro}", "bold")
        marker = area([(0, 40), (-7, 52), (7, 52)], "hollow"), text(0, 63, f"macro {said_macro}")
        pooled = sum(grown.values(), Counts(tp=0, fp=0, fn=0, tn=0))
        # A table with no positives and no flags has no vote.
        votes = [
            value for value, c in zip(precisions, tables.values(), strict=True) if c.tn < c.total
        ]
        each_precision = " + ".join(map(formatted, votes))
        return [
            bars.draw(
                "Each table's flags, split into right and wrong.",
                rows,
                handle(end + 12, middle, along="x"),
            ),
            panel(
                "The tables as weights on a beam, which balances at the micro average.",
                beam,
                *weights,
                placed(across(macro), 114, *marker),
                placed(across(micro), 114, *pivot, kind="glides"),
            ),
            f"macro precision = ({each_precision}) / {len(votes)} = {said_macro}",
            f"micro precision = {pooled.tp:,} / {pooled.flagged:,} = {said_micro}",
        ]

    slider = Slider(f"copies of {shortened(str(name), 24)}", stops, 1)
    return Explorer(scene, slider, hint="Drag the end of the bar to make that table grow.")
