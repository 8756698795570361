"""How a formula behaves as one of its inputs moves."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from helpers.counts import Counts, share
from helpers.language import phrase, say
from helpers.plots.canvas import (
    COLOURS,
    add_legend,
    draw_lines,
    finish,
    mark,
    name_axes,
    start,
    write,
)
from helpers.text import apart, formatted, heading


def baseline(
    examples: Mapping[str, float], *, title: str | None = None, ax: Axes | None = None
) -> Axes:
    """The majority baseline against rarity. `examples` marks the rare class's share in each."""
    if not all(0 < rare <= 0.5 for rare in examples.values()):
        raise ValueError("Each example is the rare class's share: above 0, and at most 0.5.")
    ax = start(ax)
    one_in = np.geomspace(2, 20_000, 200)
    draw_lines(ax, {"baseline": (one_in, 1 - 1 / one_in)})
    _log_axis(ax, {n: say("1 in {n:,}", n=n) for n in (2, 10, 100, 1_000, 10_000)}, (1.7, 24_000))
    ax.set_ylim(0.48, 1.12)
    _percent_ticks(ax, np.linspace(0.5, 1, 6))
    scores = {
        name: re.sub(r"\.?0+%", "%", formatted(1 - rare, ".2%")) for name, rare in examples.items()
    }
    for place, (name, rare) in enumerate(sorted(examples.items(), key=lambda item: item[1])):
        mark(ax, 1 / rare, 1 - rare, f"{name}\n{scores[name]}", below=place % 2 == 0)
    name_axes(ax, say("how rare the rare class is"), say("accuracy of the baseline"))
    marked = ", ".join(f"{name} {score}" for name, score in scores.items())
    description = say("The baseline's accuracy rises with rarity: {marked}", marked=marked)
    return finish(ax, title or say("The majority baseline"), description)


def means(recall: float = 1.0, *, title: str | None = None, ax: Axes | None = None) -> Axes:
    """The plain and the harmonic mean as precision moves and recall stays put."""
    ax = start(ax)
    precision = np.linspace(0.001, 1, 200)
    lines = {
        "harmonic mean (F1)": (precision, 2 * precision * recall / (precision + recall)),
        "plain mean": (precision, (precision + recall) / 2),
    }
    draw_lines(ax, lines)
    ax.set(xlim=(-0.01, 1), ylim=(-0.02, 1.02))
    name_axes(ax, f"precision (recall stays at {recall:g})", "mean of the two")
    add_legend(ax, "lower right")
    ends = ", ".join(
        f"{name} from {formatted((y[0], y[-1]), '.2f')}" for name, (_, y) in lines.items()
    )
    return finish(ax, title or "Two means", f"As precision rises from 0 to 1: {ends}")


def fbeta(
    tables: Mapping[str, Counts],
    beta: float = 1,
    *,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Each table's F-beta as beta runs from 1/8 to 8, with a dot at `beta`."""
    ax = start(ax)
    betas = np.geomspace(1 / 8, 8, 49)
    scores = dict(zip(tables, apart(c.fbeta(beta) for c in tables.values()), strict=True))
    lines = {
        f"{name}: {scores[name]}": (betas, [counts.fbeta(b) for b in betas])
        for name, counts in tables.items()
    }
    draw_lines(ax, lines)
    ticks = {1 / 8: "1/8", 1 / 4: "1/4", 1 / 2: "1/2", 1: "1", 2: "2", 4: "4", 8: "8"}
    _log_axis(ax, ticks, (1 / 8.5, 8.5))
    lowest = np.nan_to_num([y for _, y in lines.values()]).min()
    ax.set_ylim(max(0, lowest - 0.15), 1.07)
    for counts in tables.values():
        mark(ax, beta, counts.fbeta(beta))
        if len(tables) == 1:
            for name, x, side in (("precision", 1 / 8, "left"), ("recall", 8, "right")):
                limit = getattr(counts, name)
                ax.axhline(limit, color=COLOURS["tn"], linestyle=":")
                is_upper = limit == max(counts.precision, counts.recall)  # keep clear of the curve
                label = f"{heading(name)} {formatted(limit)}"
                y, edge = (limit, "bottom") if is_upper else (limit - 0.01, "top")
                write(ax, x, y, label, ha=side, va=edge)
    leaning = say("← precision matters more          beta          recall matters more →")
    name_axes(ax, leaning, "F-beta")
    add_legend(ax, "lower center")
    run = phrase("{name} runs from {first} to {last} and is {score} at {beta:g}")
    said = "; ".join(
        say(
            run,
            name=name,
            first=formatted(y[0]),
            last=formatted(y[-1]),
            score=scores[name],
            beta=beta,
        )
        for name, (_, y) in zip(tables, lines.values(), strict=True)
    )
    description = say("F-beta for beta from 1/8 to 8: {curves}", curves=said)
    return finish(ax, title or say("F-beta as beta moves"), description)


def prevalence(
    counts: Counts,
    examples: Mapping[str, float],
    *,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """The precision of one test as prevalence moves. `examples` marks some prevalences."""

    def precision_at(rate: float) -> float:
        found, false_alarms = rate * counts.recall, (1 - rate) * (1 - counts.specificity)
        return share(found, found + false_alarms)

    ax = start(ax)
    rates = np.geomspace(0.001, 0.9, 200)
    lines = {
        "precision": (rates, [precision_at(rate) for rate in rates]),
        "recall": (rates, np.full_like(rates, counts.recall)),
    }
    draw_lines(ax, lines)
    _log_axis(ax, {0.001: "0.1%", 0.01: "1%", 0.1: "10%", 0.5: "50%"}, (0.0009, 1))
    ax.set_ylim(0, 1.03)
    _percent_ticks(ax, np.linspace(0, 1, 6))
    notes = {name: formatted(precision_at(rate), ".0%") for name, rate in examples.items()}
    for name, rate in examples.items():
        value = precision_at(rate)
        mark(ax, rate, value, f"{name}: {notes[name]}", below=0.08 < value < 0.7)
    name_axes(ax, "prevalence", "precision or recall")
    add_legend(ax, "upper left")
    said = ", ".join(f"{name} {note}" for name, note in notes.items())
    description = f"Recall stays at {formatted(counts.recall, '.0%')} while precision moves: {said}"
    return finish(ax, title or "Precision and prevalence", description)


def _log_axis(ax: Axes, ticks: Mapping[Any, str], limits: tuple[float, float]) -> None:
    if ax.get_xscale() != "log":
        ax.set_xscale("log")
        ax.minorticks_off()
    ax.set_xticks(list(ticks), list(ticks.values()))
    ax.set_xlim(*limits)


def _percent_ticks(ax: Axes, ticks: Any) -> None:
    ax.set_yticks(ticks, [f"{tick:.0%}" for tick in ticks])
