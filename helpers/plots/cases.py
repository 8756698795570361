"""Cases as dots that can be counted.

A circle is an actual positive and a square an actual negative. A filled shape was flagged.
"""

import math
from collections import Counter
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.colors import to_rgba
from matplotlib.patches import Rectangle
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, AffineDeltaTransform

from helpers.counts import Counts
from helpers.inputs.arguments import whole_number
from helpers.language import named, phrase, say
from helpers.plots.canvas import COLOURS, INK, OUTCOME_NAMES, PALE, SMALL_TEXT, finish, start, write
from helpers.text import formatted, heading
from helpers.thresholds import ThresholdSweep

MOST_DOTS = 2_500
CIRCLE = Path.circle(radius=0.38)
SQUARE = Path.unit_rectangle().transformed(Affine2D().translate(-0.5, -0.5).scale(0.64))
# The outcome on top of each fraction, and the one that joins it underneath.
FRACTIONS = {"precision": ("tp", "fp"), "recall": ("tp", "fn"), "specificity": ("tn", "fp")}


def crowd(
    positives: int,
    total: int,
    names: tuple[str, str] = ("rare", "common"),
    *,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """A crowd of cases with the rare class scattered through it."""
    _check_countable(whole_number(total, "total", low=1))
    if whole_number(positives, "positives") > total:
        raise ValueError(f"positives ({positives}) cannot exceed total ({total}).")
    ax = start(ax)
    across = 50 if total > 200 else 20
    places = _grid(total, across)[np.random.RandomState(3).permutation(total)]
    _scatter(ax, places[positives:], "tn", linewidth=0.5)
    _scatter(ax, places[:positives], "fn", linewidth=2.2)
    down = math.ceil(total / across)
    for x, outcome, count, name in zip(
        (0.3, 0.7), ("fn", "tn"), (positives, total - positives), names, strict=True
    ):
        text = f"{'○' if outcome == 'fn' else '□'} {count:,} {name}"
        write(ax, x * across, down + 1, text, color=COLOURS[outcome], fontweight="bold")
    _frame(ax, (-1, across), (down + 2, -1))
    summary = say(
        "{count:,} {name} among {total:,} cases", count=positives, name=names[0], total=total
    )
    return finish(ax, title or summary, say("Dots: {summary}", summary=summary))


def dots(
    counts: Counts,
    names: tuple[str, str] = ("positive", "negative"),
    highlight: str | None = None,
    *,
    room: tuple[int, int] | None = None,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Every case in its outcome's block. `highlight` lights up a metric's denominator.

    `room` reserves space for so many dots in a top and a bottom block, to keep a slider steady.
    """
    if highlight not in (None, *FRACTIONS):
        raise ValueError(f"highlight must be one of {', '.join(FRACTIONS)}, not {highlight!r}.")
    _check_countable(counts.total)
    names = named(names[0]), named(names[1])
    room = room or (max(counts.tp, counts.fn), max(counts.fp, counts.tn))
    across = 10 if sum(room) <= 120 else 40
    ax = start(ax, (7.4, 4.5 if across == 10 else 5.1))
    unit = across / 10  # the text is of fixed size, so it takes more dot-widths as dots shrink
    heights = [max(1, math.ceil(most / across)) + 1.7 * unit for most in room]
    width = across + 1.2 * unit
    lit = FRACTIONS[highlight] if highlight else tuple(COLOURS)
    for place, outcome in enumerate(("tp", "fn", "fp", "tn")):
        row, column = divmod(place, 2)
        left, top = column * width, row * heights[0]
        count, alpha = getattr(counts, outcome), 1 if outcome in lit else 0.3
        fill = to_rgba(PALE, 0.45) if highlight and outcome in lit else "none"
        ax.add_patch(Rectangle((left, top), width, heights[row], fc=fill, ec="#C9CED4", zorder=0))
        corner = (left + 0.6 * unit + 0.5, top + 1.35 * unit + 0.5)
        _scatter(ax, _grid(count, across) + corner, outcome, alpha, 1.4 / math.sqrt(unit))
        label = f"{outcome.upper()} {count:,}: {say(OUTCOME_NAMES[outcome])}"
        colour = to_rgba(INK, max(alpha, 0.5))
        write(
            ax,
            left + 0.7 * unit,
            top + 0.75 * unit,
            label,
            ha="left",
            color=colour,
            fontsize=SMALL_TEXT,
        )
    for at, name in enumerate(names):
        write(ax, (at + 0.5) * width, -0.7 * unit, say("predicted {name}", name=name))
        middle = at * heights[0] + heights[at] / 2
        write(ax, -0.5 * unit, middle, say("actual\n{name}", name=name), ha="right")
    bottom = sum(heights)
    description = say(
        "Dots with {name} as positive: {counts}", name=names[0], counts=spelt_out(counts)
    )
    if highlight:
        write(ax, width, bottom + 1.1 * unit, formula(counts, highlight))
        description += f"; {formula(counts, highlight)}"
    _frame(
        ax, (-3.5 * unit, 2 * width + 1), (bottom + (2 if highlight else 0.2) * unit, -1.4 * unit)
    )
    return finish(
        ax, title or say("{total:,} cases, four outcomes", total=counts.total), description
    )


def score_dots(
    sweep: ThresholdSweep,
    threshold: float = 0.5,
    names: tuple[str, str] = ("positive", "negative"),
    *,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Each case at its score, a threshold through them, and the precision and recall it gives."""
    counts = sweep.at(threshold)
    _check_countable(counts.total, most=200)
    ax = start(ax)
    low, high = min(0, sweep.thresholds[-1]), max(1, sweep.thresholds[0])
    reach = 0.03 * (high - low)
    rows = (
        (sweep.positive_scores, 1, "o", "tp", "fn"),
        (sweep.negative_scores, 0, "s", "fp", "tn"),
    )
    for scores, level, shape, flagged, left_alone in rows:
        y = level + 0.16 * _stacked(scores, reach) - 0.15
        for outcome, chosen, x, side in (
            (flagged, scores >= threshold, high, "right"),
            (left_alone, scores < threshold, low, "left"),
        ):
            face = COLOURS[outcome] if outcome == flagged else "white"
            style: Any = {"mfc": face, "mec": COLOURS[outcome], "mew": 1.6, "markersize": 10}
            ax.plot(scores[chosen], y[chosen], shape, zorder=3, **style)
            label = f"{outcome.upper()} {getattr(counts, outcome)}"
            write(ax, x, level + 0.35, label, ha=side, fontweight="bold")
    line = min(max(threshold, low - reach), high + reach)
    ax.add_patch(Rectangle((line, -0.4), high + reach - line, 2, color=PALE, alpha=0.4, lw=0))
    ax.plot([line, line], [-0.4, 1.6], color=INK, linewidth=2, zorder=2)
    ax.plot([low - reach, high + reach], [0.6, 0.6], color="#C9CED4", linewidth=1)
    ax.set(xlim=(low - reach, high + reach), ylim=(-0.4, 1.6))
    ax.set_yticks([1.1, 0.1], [f"actual\n{name}" for name in names])
    sums = [formula(counts, metric) for metric in ("precision", "recall")]
    ax.set_xlabel("score (the shaded side is flagged)", color=INK, fontsize=SMALL_TEXT)
    below: Any = {
        "xycoords": "axes fraction",
        "textcoords": "offset points",
        "fontsize": SMALL_TEXT,
    }
    ax.annotate("\n".join(sums), (0.08, 0), (0, -46), va="top", linespacing=1.5, color=INK, **below)
    description = f"Scores as dots, threshold {threshold:g}: {spelt_out(counts)}"
    title = title or f"Threshold {threshold:g} flags {counts.flagged} of {counts.total}"
    return finish(ax, title, description, tick_names=True)


def formula(counts: Counts, metric: str) -> str:
    """A metric's fraction with the counts filled in."""
    top, other = FRACTIONS[metric]
    a, b = getattr(counts, top), getattr(counts, other)
    return (
        f"{heading(metric)} = {top.upper()} / ({top.upper()} + {other.upper()}) "
        f"= {a:,} / ({a:,} + {b:,}) = {formatted(getattr(counts, metric), '.1%')}"
    )


def spelt_out(counts: Counts) -> str:
    return ", ".join(f"{name.upper()} {count:,}" for name, count in vars(counts).items())


def _check_countable(total: int, most: int = MOST_DOTS) -> None:
    if total > most:
        fault = phrase("{total:,} cases are too many to draw as dots; the limit is {most:,}.")
        raise ValueError(say(fault, total=total, most=most))


def _grid(count: int, across: int) -> Any:
    return np.column_stack([np.arange(count) % across, np.arange(count) // across])


def _stacked(scores: Any, reach: float) -> Any:
    """For sorted scores, the lowest level at which each dot clears the one before."""
    last_at: Counter[int] = Counter()
    levels = []
    for score in scores - scores[:1] + reach:
        level = next(at for at in range(len(scores)) if score - last_at[at] >= reach * 0.9)
        last_at[level] = score
        levels.append(level)
    return np.array(levels) * min(1, 3 / max([1, *levels]))


def _scatter(ax: Axes, places: Any, outcome: str, alpha: float = 1, linewidth: float = 1) -> None:
    colour = to_rgba(COLOURS[outcome], alpha)
    shapes = PathCollection(
        [CIRCLE if outcome in ("tp", "fn") else SQUARE] if len(places) else [],
        offsets=places,
        offset_transform=ax.transData,
        # Sized in data units, so that they never touch.
        transform=AffineDeltaTransform(ax.transData),  # type: ignore[arg-type]
        facecolors=[colour] if outcome in ("tp", "fp") else "none",
        edgecolors=[colour],
        linewidths=linewidth,
        label=outcome,
    )
    ax.add_collection(shapes, autolim=False)


def _frame(ax: Axes, x: tuple[float, float], y: tuple[float, float]) -> None:
    ax.set(xlim=x, ylim=y, aspect="equal", anchor="N")  # centred, its title could be cut off
    ax.set_axis_off()
