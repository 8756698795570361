"""Confusion matrices as pictures."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, ListedColormap, to_rgba
from matplotlib.patches import Rectangle

from helpers.counts import Counts
from helpers.inputs.labels import Label
from helpers.language import named, phrase, say
from helpers.matrix import ConfusionMatrix, Side
from helpers.plots.canvas import (
    COLOURS,
    INK,
    OUTCOME_NAMES,
    SMALL_TEXT,
    finish,
    name_axes,
    start,
    write,
)
from helpers.plots.cases import spelt_out
from helpers.plots.fonts import width_in_ems
from helpers.text import formatted, quoted, shortened

MOST_CLASSES = 60
SHADES = LinearSegmentedColormap.from_list("shades", ["#F3F8F6", "#6DBBA7", "#005A48"])
TINTS = {name: tuple(0.68 + 0.32 * np.array(to_rgba(colour))) for name, colour in COLOURS.items()}
LAYOUTS = {
    phrase("course"): ("tp", "fn", "fp", "tn"),
    phrase("transposed"): ("tp", "fp", "fn", "tn"),
    "scikit-learn": ("tn", "fp", "fn", "tp"),
}
SHOWN_AS = {
    None: phrase("counts"),
    "actual": phrase("shares of each actual class"),
    "predicted": phrase("shares of each predicted class"),
}


def outcomes(
    counts: Counts,
    names: tuple[str, str] = ("positive", "negative"),
    layout: str = "course",
    *,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """The four outcomes as four named boxes, in one of the layouts found in the wild."""
    if layout not in LAYOUTS:
        raise ValueError(f"layout must be one of {quoted([*LAYOUTS])}, not {layout!r}.")
    ax = start(ax, (6.2, 3.6))
    for place, outcome in enumerate(LAYOUTS[layout]):
        row, column = divmod(place, 2)
        ax.add_patch(Rectangle((column, row), 1, 1, fc=TINTS[outcome], ec="white", lw=3))
        number = f"{outcome.upper()} {getattr(counts, outcome):,}"
        write(ax, column + 0.5, row + 0.4, number, fontweight="bold")
        write(ax, column + 0.5, row + 0.66, say(OUTCOME_NAMES[outcome]), fontsize=SMALL_TEXT)
    ax.set(xlim=(0, 2), ylim=(2, 0))
    names = named(names[0]), named(names[1])
    sides = [say("predicted"), say("actual")][:: -1 if layout == "transposed" else 1]
    _name_classes(ax, list(names[::-1] if layout == "scikit-learn" else names), *sides)
    blanks = {"layout": say(layout), "name": names[0], "counts": spelt_out(counts)}
    description = say("Four boxes in the {layout} layout, {name} positive: {counts}", **blanks)
    return finish(ax, title or say("The four outcomes"), description, tick_names=True)


def heatmap(
    matrix: ConfusionMatrix,
    normalize: Side | None = None,
    positive: Label | None = None,
    *,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """A matrix with its margins, as counts or as shares of each actual or predicted class.

    `positive` colours the cells by outcome, with that class against the rest.
    """
    import seaborn  # slow to import, and only needed here

    look = HeatmapLook(matrix, normalize, positive)
    ax = start(ax, look.size) if ax is None else look.fit(start(ax))
    style = {"linewidths": 1.5, "cbar": False, "xticklabels": False, "yticklabels": False}
    seaborn.heatmap(look.shade, cmap=look.palette, vmin=0, vmax=1, ax=ax, **style)
    return look.annotate(ax, title)


class HeatmapLook:
    """The shade and text of every cell, and a size at which they fit."""

    def __init__(
        self, matrix: ConfusionMatrix, normalize: Side | None, positive: Label | None
    ) -> None:
        self.matrix, self.normalize, self.positive = matrix, normalize, positive
        self.names = [shortened(str(named(label))) for label in matrix.labels]
        count = len(self.names)
        if count > MOST_CLASSES:
            raise ValueError(
                f"{count:,} classes are too many to draw; the limit is {MOST_CLASSES}. "
                "Try matrix.most_confused()."
            )
        values = matrix.table if normalize is None else matrix.normalized(normalize)
        self.cells = [[formatted(value, ".0%") for value in row] for row in values.tolist()]
        self.shade = np.nan_to_num(values / (1 if normalize else max(1, values.max())))
        self.palette: Any = SHADES
        self.kinds = np.full((count, count), "", dtype=object)
        if positive is not None:
            if positive not in matrix.labels:
                raise ValueError(f"positive={positive!r} is not among {quoted(matrix.labels)}.")
            other = np.array([label != positive for label in matrix.labels])
            place = 2 * other[:, None] + other[None, :]
            self.kinds = np.array([name.upper() for name in LAYOUTS["course"]])[place]
            self.palette = ListedColormap([TINTS[name] for name in LAYOUTS["course"]])
            self.shade = place / 3

        self.font = float(SMALL_TEXT) if count <= 8 else 8.0
        widest = max(map(width_in_ems, [f"of {matrix.total:,}", "total", *np.ravel(self.cells)]))
        longest = max(map(width_in_ems, self.names))
        longest_word = max(width_in_ems(name.replace(" ", "\n")) for name in self.names)
        self.upright = count <= 6 and longest <= 12
        self.cell_ems = max(widest + 1, longest_word if self.upright else 0, 8 - count)
        self.row_ems = 4.4 if count <= 3 else 3.2 if count <= 8 else 2.6
        em = self.font / 72
        self.size = (
            max(6.0, 0.8 + em * (1.1 * longest + (count + 1) * self.cell_ems)),
            1.3 + em * ((0 if self.upright else 1.1 * longest) + (count + 1) * self.row_ems),
        )

    def fit(self, ax: Axes) -> Axes:
        """Shrink the text to suit axes that someone else has sized."""
        box, per_point = ax.get_window_extent(), ax.figure.dpi / 72 * (len(self.names) + 1)
        fits = min(box.width / self.cell_ems, box.height / self.row_ems) / per_point
        self.font = min(self.font, fits)
        return ax

    def annotate(self, ax: Axes, title: str | None) -> Axes:
        matrix, count, font = self.matrix, len(self.names), self.font
        for (row, column), kind in np.ndenumerate(self.kinds):
            is_dark = not kind and self.shade[row, column] > 0.68
            text = f"{kind}\n{self.cells[row][column]}".strip()
            style = {"color": "white" if is_dark else INK, "fontsize": font}
            write(ax, column + 0.5, row + 0.5, text, in_layout=False, **style)
        margin = {"color": "#57606A", "fontsize": font, "in_layout": False}
        # Shares show only the totals that they are shares of.
        of = say("of {:,}") if self.normalize else "{:,}"
        for at in range(count):
            if self.normalize != "predicted":
                write(ax, count + 0.5, at + 0.5, of.format(matrix.table[at].sum()), **margin)
            if self.normalize != "actual":
                write(ax, at + 0.5, count + 0.5, of.format(matrix.table[:, at].sum()), **margin)
        write(ax, count + 0.5, count + 0.5, f"{matrix.total:,}", **margin)
        ax.set(xlim=(0, count + 1), ylim=(count + 1, 0))
        _name_classes(ax, [*self.names, say("total")], say("predicted"), say("actual"))
        if self.upright:
            stacked = [name.replace(" ", "\n") for name in (*self.names, say("total"))]
            ax.set_xticks(np.arange(count + 1) + 0.5, stacked, parse_math=False)
        middle = count / (count + 1) / 2  # of the cells, leaving the totals aside
        ax.xaxis.label.set_x(middle)
        ax.yaxis.label.set_y(1 - middle)
        ax.tick_params(labelsize=font)
        ax.tick_params(axis="x", labelrotation=0 if self.upright else 90)

        shown = say(SHOWN_AS[self.normalize])
        if self.positive is not None:
            name = shortened(str(named(self.positive)))
            shown = say("{shown}, {name} against the rest", shown=shown, name=name)
        rows = "; ".join(
            f"{name}: {', '.join(row)}" for name, row in zip(self.names, self.cells, strict=True)
        )
        description = say(
            "Confusion matrix as {shown}, a row for each actual class ({rows})",
            shown=shown,
            rows=rows,
        )
        return finish(ax, title or shown[0].upper() + shown[1:], description, tick_names=True)


def _name_classes(ax: Axes, names: list[str], x: str, y: str) -> None:
    middles = np.arange(len(names)) + 0.5
    names = [shortened(str(name)) for name in names]
    ax.xaxis.tick_top()
    ax.xaxis.set_label_position("top")
    ax.set_xticks(middles, names, parse_math=False)
    ax.set_yticks(middles, names, parse_math=False, rotation=0)
    ax.spines[:].set_visible(False)
    name_axes(ax, x, y)
    ax.xaxis.labelpad = 7
