"""What chance does to a result."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes

from helpers.plots.canvas import (
    INK,
    PALE,
    add_legend,
    draw_lines,
    draw_reference,
    finish,
    name_axes,
    start,
)
from helpers.text import formatted


def coverage(
    truths: Sequence[float],
    caught: Mapping[str, Sequence[float]],
    *,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """How often each kind of 95% interval held the true recall, for each true recall."""
    ax = start(ax)
    draw_lines(ax, {name: (truths, shares) for name, shares in caught.items()}, marker=".")
    draw_reference(ax, [min(truths), max(truths)], [0.95, 0.95], "the promised 0.95")
    ax.set_ylim(0, 1.03)
    name_axes(ax, "true recall", "share of intervals that hold it")
    add_legend(ax, "lower left")
    said = "; ".join(
        f"{name} averages {formatted(np.mean(shares), '.2f')} "
        f"and falls to {formatted(min(shares), '.2f')}"
        for name, shares in caught.items()
    )
    return finish(ax, title or "Coverage", f"Coverage of 95% intervals: {said}")


def resamples(
    values: Sequence[float], measure: str, *, title: str | None = None, ax: Axes | None = None
) -> Axes:
    """A histogram of a metric over resamples, with the middle 95% marked."""
    defined = np.array(values)[~np.isnan(values)]
    if not len(defined):
        raise ValueError(f"{measure} is undefined in every resample: there is nothing to draw.")
    ax = start(ax)
    low, high = np.quantile(defined, [0.025, 0.975]).tolist()
    ax.hist(defined, bins=30, color=PALE, edgecolor="white")
    middle = f"middle 95%: {formatted((low, high), '.2f')}"
    ax.axvline(low, color=INK, linestyle="--", label=middle)
    ax.axvline(high, color=INK, linestyle="--")
    ax.margins(y=0.22)
    name_axes(ax, measure, "resamples")
    add_legend(ax, "upper center")
    description = f"Histogram of {measure} in {len(defined):,} resamples; {middle}"
    return finish(ax, title or "The bootstrap", description)
