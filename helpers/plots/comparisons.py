"""A few named values, side by side."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from helpers import language
from helpers.averaging import Tables, average
from helpers.counts import Counts, share
from helpers.inputs.tallies import named_tables
from helpers.language import say
from helpers.plots.canvas import GREEN, INK, PALE, RULE, SMALL_TEXT, finish, name_axes, start, write
from helpers.plots.fonts import width_in_ems
from helpers.text import apart, formatted, heading, shortened

ON_WHITE = {"fc": "white", "ec": "none", "pad": 1}  # so that no line runs through a label


def bars(
    values: Mapping[Any, float],
    measure: str,
    *,
    style: str = ".1%",
    top: float | None = 1,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """One bar per value, from zero to `top` (None: to the largest). `measure` names the axis."""
    ax = _rows(ax, values)
    lengths = np.nan_to_num(list(values.values()))
    top = top or max(lengths.max(), 1e-9)
    ax.barh(range(len(values)), lengths, height=0.62, color=GREEN)
    for row, (length, text) in enumerate(zip(lengths, apart(values.values(), style), strict=True)):
        write(ax, length + 0.012 * top, row, text, ha="left")
    ax.set(xlim=(0, 1.16 * top), xticks=[])
    ax.spines["bottom"].set_visible(False)
    name_axes(ax, measure, "")
    description = say("Bars of {measure}: {values}", measure=measure, values=_listed(values, style))
    return finish(ax, title or measure.capitalize(), description, tick_names=True)


def averages(
    tables: Tables, metric: str, *, title: str | None = None, ax: Axes | None = None
) -> Axes:
    """Each table's metric as a bar, crossed by the macro and the micro average."""
    named = named_tables(tables, Counts)
    values = {name: getattr(counts, metric) for name, counts in named.items()}
    ax = _rows(ax, values, extra=0.7)
    ax.barh(range(len(values)), np.nan_to_num(list(values.values())), height=0.62, color=PALE)
    for row, text in enumerate(apart(values.values(), ".2f")):
        write(ax, 0.015, row, text, ha="left")
    means = {method: average(named, metric, method) for method in ("macro", "micro")}
    for level, (method, colour, dashes) in enumerate((("macro", INK, "--"), ("micro", GREEN, "-"))):
        value, y = means[method], -1.25 + 0.5 * level
        ax.plot([value, value], [y, len(values) - 0.5], dashes, color=colour, linewidth=2.2)
        label = f" {say(method)} {apart(means.values(), '.2f')[level]} "
        x = np.nan_to_num(value)
        write(ax, x, y - 0.1, label, color=colour, fontweight="bold", bbox=ON_WHITE)
    ax.set(xlim=(0, 1.08), ylim=(len(values) - 0.5, -1.7), xticks=np.linspace(0, 1, 6))
    name_axes(ax, heading(metric), "")
    means = {say(method): value for method, value in means.items()}
    listed = f"{_listed(values, '.3f')}; {_listed(means, '.3f')}"
    description = say("Bars of {measure}: {values}", measure=heading(metric), values=listed)
    return finish(ax, title or say("Macro and micro averages"), description, tick_names=True)


def weights(tables: Tables, *, title: str | None = None, ax: Axes | None = None) -> Axes:
    """How much say each table has in the macro and in the micro average of precision."""
    named = named_tables(tables, Counts)
    flagged = sum(counts.flagged for counts in named.values())
    says = {
        "macro": {name: 1 / len(named) for name in named},
        "micro": {name: share(counts.flagged, flagged) for name, counts in named.items()},
    }
    ax = _rows(ax, named, extra=0.6)
    for side, (method, colour) in zip((-1, 1), (("macro", INK), ("micro", GREEN)), strict=True):
        rows, parts = np.arange(len(named)) + 0.19 * side, list(says[method].values())
        ax.barh(rows, np.nan_to_num(parts), height=0.34, color=colour)
        for row, part, text in zip(rows, parts, apart(parts, ".0%"), strict=True):
            label = f"{method} {text}"
            write(ax, np.nan_to_num(part) + 0.01, row, label, ha="left", color=colour)
    ax.set(xlim=(0, 1.15), xticks=[])
    ax.spines["bottom"].set_visible(False)
    name_axes(ax, "share of the vote", "")
    description = "; ".join(f"{method}: {_listed(votes, '.1%')}" for method, votes in says.items())
    return finish(ax, title or "Who gets a say", f"Weights in {description}", tick_names=True)


def intervals(
    estimates: Mapping[Any, tuple[float, tuple[float, float]]],
    measure: str,
    *,
    limits: tuple[float, float] = (0, 1),
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """For each name, a (value, (low, high)) drawn as a dot on a line."""
    ax = _rows(ax, estimates, extra=0.3)
    ax.grid(axis="x", color=RULE)
    span = limits[1] - limits[0]
    said = []
    for row, (name, (value, (low, high))) in enumerate(estimates.items()):
        ax.plot([low, high], [row, row], color=GREEN, linewidth=4, solid_capstyle="butt")
        ax.plot(value, row, "o", color=INK, markersize=8, clip_on=False)
        text = formatted((low, high), ".2f" if span >= 1 else ".3f")
        middle = np.mean(limits) if math.isnan(low) else (low + high) / 2
        x = float(np.clip(middle, limits[0] + 0.1 * span, limits[1] - 0.1 * span))
        write(ax, x, row - 0.3, text, fontsize=SMALL_TEXT, bbox=ON_WHITE)
        said.append(f"{name} {formatted(value)} ({formatted((low, high))})")
    if limits[0] < 0 < limits[1]:
        ax.axvline(0, color=INK, linestyle=":")
    ax.set(xlim=(limits[0] - 0.02 * span, limits[1] + 0.02 * span))
    ax.set(ylim=(len(estimates) - 0.5, -0.7))
    name_axes(ax, measure, "")
    description = f"Intervals for {measure}: {'; '.join(said)}"
    return finish(ax, title or "Estimates and their intervals", description, tick_names=True)


def _rows(ax: Axes | None, named: Iterable[Any], extra: float = 0) -> Axes:
    names = [shortened(str(language.named(name))) for name in named]
    if not names:
        raise ValueError("There is nothing to draw. Give at least one value.")
    width = max(7.4, 5 + 0.17 * max(map(width_in_ems, names)))
    ax = start(ax, (width, 1.1 + extra + 0.5 * len(names)))
    ax.set_yticks(range(len(names)), names, parse_math=False)
    ax.set_ylim(len(names) - 0.5, -0.5)
    return ax


def _listed(values: Mapping[Any, float], style: str) -> str:
    texts = apart(values.values(), style)
    return ", ".join(
        f"{language.named(name)} {text}" for name, text in zip(values, texts, strict=True)
    )
