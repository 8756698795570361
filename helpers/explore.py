"""Sliders. Each function answers one question of a lesson; `sliders` turns any plot into one."""

import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, cast

import ipywidgets
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from PIL import Image

from helpers import plots
from helpers.counts import Counts
from helpers.matrix import ConfusionMatrix
from helpers.plots.canvas import SIZE, Picture, start
from helpers.plots.grids import HeatmapLook
from helpers.tables import formatted
from helpers.thresholds import ThresholdSweep
from helpers.uncertainty import wilson_interval

__all__ = [
    "Slider",
    "beta",
    "class_size",
    "cost",
    "curves",
    "four_counts",
    "matrix_views",
    "prevalence",
    "rarity",
    "sample_size",
    "sliders",
    "threshold",
]


class Slider(NamedTuple):
    """A slider's caption, its stops (values, or a dict from caption to value) and where it starts."""

    caption: str
    stops: Iterable[Any]
    start: Any


class Explorer:
    """Sliders above a picture. Where no kernel runs, the first picture stands alone."""

    def __init__(
        self, draw: Callable[..., Any], controls: Sequence[Slider], axes: list[Axes]
    ) -> None:
        self._draw, self._axes = draw, axes
        self.figure = cast(Picture, axes[0].figure)
        self._stops = [_captioned(control.stops) for control in controls]
        self.controls = list(map(_widget, controls, self._stops))
        self._frame = lru_cache(maxsize=256)(self._render)
        self.image = ipywidgets.Image(value=self._render(self._values()), format="png")
        self.image.layout = {"width": f"{self.figure.get_figwidth() * 96}px", "max_width": "100%"}
        self.figure.set_layout_engine("none")  # laid out once, so that frames are quick and steady
        for control in self.controls:
            control.observe(self._update, "value")

    def _values(self) -> tuple[Any, ...]:
        pairs = zip(self._stops, self.controls, strict=True)
        return tuple(stops[control.value] for stops, control in pairs)

    def _update(self, _change: Any) -> None:
        self.image.value = self._frame(self._values())

    def _redraw(self, values: tuple[Any, ...]) -> None:
        for ax in self._axes:  # much quicker than ax.clear(), which rebuilds every tick
            for artist in [*ax.lines, *ax.collections, *ax.patches, *ax.texts]:
                artist.remove()
            ax.containers.clear()
        self._draw(*self._axes, *values)

    def _render(self, values: tuple[Any, ...]) -> bytes:
        self._redraw(values)
        canvas, file = FigureCanvasAgg(self.figure), io.BytesIO()
        canvas.draw()
        pixels = Image.frombuffer("RGBA", canvas.get_width_height(), canvas.buffer_rgba())
        pixels.convert("RGB").save(file, "png", compress_level=1)
        return file.getvalue()

    def _ipython_display_(self) -> None:
        self._redraw(self._values())
        box = ipywidgets.VBox([*self.controls, self.image])
        view = {"version_major": 2, "version_minor": 0, "model_id": box.model_id}
        self.figure.show_in_notebook(also={"application/vnd.jupyter.widget-view+json": view})


def _captioned(stops: Iterable[Any]) -> dict[str, Any]:
    if isinstance(stops, Mapping):
        return dict(stops)
    return {stop if isinstance(stop, str) else f"{stop:,g}": stop for stop in stops}


def _widget(slider: Slider, stops: dict[str, Any]) -> Any:
    if slider.start not in stops.values():
        raise ValueError(f"The slider {slider.caption!r} has no stop at {slider.start!r}.")
    return ipywidgets.SelectionSlider(
        description=slider.caption,
        options=list(stops),
        index=list(stops.values()).index(slider.start),
        style={"description_width": "12em"},
        layout={"width": "40em", "max_width": "98%"},
    )


def sliders(
    draw: Callable[..., Any], *controls: Slider, size: tuple[float, float] = SIZE, panels: int = 1
) -> Explorer:
    """Call `draw(ax, value, ...)` whenever a slider moves: one ax per panel, one value per slider."""
    return Explorer(draw, controls, [start(ax) for ax in plots.panels(panels, size)])


def _threshold_slider(steps: int = 50) -> Slider:
    return Slider("threshold", [step / steps for step in range(steps + 1)], 0.5)


def rarity() -> Explorer:
    """How accurate is "always good" as bad reviews become rare?"""

    def draw(ax: Axes, bad: int) -> None:
        accuracy = Counts(tp=0, fp=0, fn=bad, tn=1_000 - bad).accuracy
        title = f'"Always good" is {accuracy:.1%} accurate, and finds 0 of {bad}'
        plots.crowd(bad, 1_000, ("bad", "good"), title=title, ax=ax)

    stops = [1, 2, 5, 10, 20, 30, 50, 75, 100, 150, 200, 300, 400, 500]
    return sliders(draw, Slider("bad reviews in 1,000", stops, 300))


def four_counts() -> Explorer:
    """What does each of the four counts do to accuracy?"""

    def draw(ax: Axes, tp: int, fn: int, fp: int, tn: int) -> None:
        counts = Counts(tp=tp, fp=fp, fn=fn, tn=tn)
        title = f"accuracy = ({tp} + {tn}) / {counts.total} = {formatted(counts.accuracy, '.1%')}"
        plots.dots(counts, ("girl", "boy"), room=(30, 80), title=title, ax=ax)

    ranges = {"TP": (30, 20), "FN": (30, 0), "FP": (80, 10), "TN": (80, 70)}
    controls = [Slider(name, range(most + 1), first) for name, (most, first) in ranges.items()]
    return sliders(draw, *controls, size=(7.4, 4.4))


def threshold(sweep: ThresholdSweep, names: tuple[str, str] = ("positive", "negative")) -> Explorer:
    """What happens to precision and recall as a threshold moves through scores from 0 to 1?"""
    return sliders(lambda ax, at: plots.score_dots(sweep, at, names, ax=ax), _threshold_slider())


def beta(tables: Mapping[str, Counts]) -> Explorer:
    """At which beta do models change places?"""

    def draw(ax: Axes, value: float) -> None:
        scores = {name: counts.fbeta(value) for name, counts in tables.items()}
        leaders = " and ".join(name for name in scores if scores[name] == max(scores.values()))
        plots.fbeta(tables, value, title=f"Ahead at beta = {value:g}: {leaders}", ax=ax)

    stops = [0.125, 0.25, 0.33, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 2, 3, 4, 8]
    return sliders(draw, Slider("beta", stops, 0.5))


def matrix_views(matrix: ConfusionMatrix) -> Explorer:
    """What does each normalisation show, and where are one class's four outcomes?"""

    def draw(ax: Axes, normalize: Any, positive: Any) -> None:
        look = HeatmapLook(matrix, normalize, positive)
        # seaborn would draw the whole figure once more, so make its mesh directly.
        ax.pcolormesh(look.shade, cmap=look.palette, vmin=0, vmax=1, edgecolors="white", lw=1.5)
        look.annotate(ax, None)

    views = {"nothing": None, "row total": "actual", "column total": "predicted"}
    classes = {"none": None} | {str(label): label for label in matrix.labels}
    controls = (
        Slider("divide by", views, None),
        Slider("positive class", classes, matrix.labels[-1]),
    )
    return sliders(draw, *controls, size=HeatmapLook(matrix, None, None).size)


def class_size(tables: Mapping[Any, Counts], name: Any) -> Explorer:
    """What happens to macro and micro precision when one table grows and its precision does not?"""

    def draw(ax: Axes, times: int) -> None:
        grown = Counts(**{cell: count * times for cell, count in vars(tables[name]).items()})
        title = f"{name} has {grown.flagged:,} flagged cases"
        plots.averages({**tables, name: grown}, "precision", title=title, ax=ax)

    stops = [1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 100]
    return sliders(draw, Slider(f"copies of {name}", stops, 1), size=(7.4, 3.4))


def curves(sweep: ThresholdSweep) -> Explorer:
    """Where does a threshold sit on each curve?"""

    def draw(left: Axes, right: Axes, at: float) -> None:
        counts = sweep.at(at)
        plots.roc(sweep, at, title=f"ROC: TP {counts.tp}, FP {counts.fp}", ax=left)
        title = f"Precision: {counts.tp} of {counts.flagged}"
        plots.precision_recall(sweep, at, title=title, ax=right)

    stops = {f"{score:g}": score for score in sweep.thresholds.tolist()[::-1]}
    middle = list(stops.values())[len(stops) // 2]
    return sliders(draw, Slider("threshold", stops, middle), size=(7.4, 3.5), panels=2)


def prevalence(counts: Counts) -> Explorer:
    """What is one test's precision where the condition is rarer, or more common?"""

    def draw(ax: Axes, percent: float) -> None:
        ill = round(1_000 * percent)
        there = counts.in_population(positives=ill, negatives=100_000 - ill)
        title = f"In 100,000 people: {there.tp:,} found, {there.fp:,} false alarms"
        plots.prevalence(counts, {f"at {percent:g}%": percent / 100}, title=title, ax=ax)

    stops = [0.1, 0.2, 0.5, 1, 1.5, 2, 3, 5, 7, 10, 12, 15, 20, 30, 50, 70]
    return sliders(draw, Slider("prevalence, %", stops, 1.5))


def cost(sweep: ThresholdSweep, *, false_alarm: float, miss: float) -> Explorer:
    """What does each threshold cost at these prices?"""

    def draw(ax: Axes, at: float) -> None:
        counts = sweep.at(at)
        title = f"{counts.flagged:,} flagged: {counts.fp:,} false alarms, {counts.fn:,} misses"
        plots.cost(sweep, false_alarm=false_alarm, miss=miss, threshold=at, title=title, ax=ax)

    return sliders(draw, _threshold_slider(steps=100))


def sample_size() -> Explorer:
    """How many positives does it take to pin recall down?"""

    def draw(ax: Axes, n: int) -> None:
        found = {f"{tenths}0% found": n * tenths // 10 for tenths in (5, 8, 10)}
        estimates = {name: (tp / n, wilson_interval(tp, n)) for name, tp in found.items()}
        plots.intervals(estimates, "recall", title=f"95% intervals from {n:,} positives", ax=ax)

    stops = [10, 20, 30, 50, 70, 100, 150, 200, 250, 300, 400, 500, 1_000, 2_000]
    return sliders(draw, Slider("positives tested", stops, 20), size=(7.4, 3))
