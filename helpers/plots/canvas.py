"""The one visual style, and figures that describe themselves in words."""

import base64
import io
from collections.abc import Mapping
from itertools import cycle
from typing import Any, cast

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

from helpers.language import phrase, say
from helpers.plots.fonts import lettering
from helpers.text import shortened, wrapped

# Told apart under the common kinds of colour blindness, and always backed by a name or a shape.
COLOURS = {"tp": "#0067A5", "fn": "#AA3377", "fp": "#D98200", "tn": "#7C8591"}
OUTCOME_NAMES = {
    "tp": phrase("found"),
    "fn": phrase("missed"),
    "fp": phrase("false alarm"),
    "tn": phrase("left alone"),
}
# Anything that is not an outcome takes one of these.
INK, GREEN, PALE, RULE = "#24292F", "#00876C", "#B7DDD3", "#E3E6EA"
LINE_STYLES = ((GREEN, "-"), (INK, "--"), ("#8C6D31", "-."))
SIZE = (7.4, 3.9)
TEXT_SIZE, SMALL_TEXT = 13, 12  # in points: anything smaller is lost from the back of a room


class Picture(Figure):
    """A figure whose plain-text form says what it shows, for tests and for screen readers."""

    def __repr__(self) -> str:
        return " ".join(str(ax.get_label()) for ax in self.axes).strip() or super().__repr__()

    @property
    def shown_width(self) -> int:
        """In a browser's pixels, of which there are 96 to the inch."""
        return round(self.get_figwidth() * 96)

    def base64_png(self) -> str:
        file = io.BytesIO()
        self.savefig(file, format="png", dpi=150, facecolor="white", metadata={"Software": None})
        return base64.b64encode(file.getvalue()).decode("ascii")

    def show_in_notebook(self, also: Mapping[str, Any] | None = None) -> None:
        from IPython.display import display

        bundle = {"image/png": self.base64_png(), "text/plain": repr(self), **(also or {})}
        display(bundle, raw=True, metadata={"image/png": {"width": self.shown_width}})
        plt.close(self)

    def _ipython_display_(self) -> None:
        self.show_in_notebook()


class Panel(Axes):
    """Axes that, as a cell's last value, show their picture in place of `<Axes: ...>`."""

    def _ipython_display_(self) -> None:
        cast(Picture, self.figure).show_in_notebook()


def panels(count: int, size: tuple[float, float] = (8.6, 4.1)) -> list[Axes]:
    """Axes side by side in one picture, to pass as `ax=`."""
    figure = plt.figure(FigureClass=Picture, figsize=size, dpi=100, layout="constrained")
    return [figure.add_subplot(1, count, place + 1, axes_class=Panel) for place in range(count)]


def start(ax: Axes | None, size: tuple[float, float] = SIZE) -> Axes:
    ax = ax or panels(1, size)[0]
    if ax.get_label():  # drawn on before, and so styled already
        return ax
    ax.spines[["top", "right"]].set_visible(False)
    ax.spines[["left", "bottom"]].set_color(COLOURS["tn"])
    ax.tick_params(colors=INK, labelsize=SMALL_TEXT, length=0, which="both", pad=5)
    return ax


def name_axes(ax: Axes, x: str, y: str) -> None:
    ax.set_xlabel(x, fontsize=TEXT_SIZE, color=INK)
    ax.set_ylabel(y, fontsize=TEXT_SIZE, color=INK)


def write(ax: Axes, x: float, y: float, text: str, **options: Any) -> Text:
    defaults: dict[str, Any] = {"ha": "center", "va": "center", "color": INK, "fontsize": TEXT_SIZE}
    return ax.text(x, y, text, **(defaults | options))


def draw_lines(ax: Axes, lines: Mapping[str, tuple[Any, Any]], **options: Any) -> None:
    ax.grid(color=RULE)
    ax.set_axisbelow(True)
    for (name, (x, y)), (colour, dashes) in zip(lines.items(), cycle(LINE_STYLES)):
        ax.plot(x, y, color=colour, linestyle=dashes, linewidth=2.2, label=name, **options)


def draw_reference(ax: Axes, x: Any, y: Any, name: str) -> None:
    ax.plot(x, y, color=COLOURS["tn"], linestyle=":", linewidth=1.8, label=name)


def mark(ax: Axes, x: float, y: float, text: str = "", below: bool = False) -> None:
    """A dot, with its note on the side that has room."""
    ax.plot(x, y, "o", color=INK, markersize=8, markeredgecolor="white", zorder=5, clip_on=False)
    if text:
        on_right = ax.transAxes.inverted().transform(ax.transData.transform((x, y)))[0] > 0.7
        ax.annotate(
            text,
            (x, y),
            xytext=(-8 if on_right else 8, -9 if below else 8),
            textcoords="offset points",
            ha="right" if on_right else "left",
            va="top" if below else "bottom",
            fontsize=SMALL_TEXT,
            color=INK,
        )


def add_legend(ax: Axes, place: Any = "best") -> None:
    # Naming the lines outright keeps those whose name starts with an underscore.
    named = [line for line in ax.lines if not str(line.get_label()).startswith("_child")]
    names = [shortened(str(line.get_label())) for line in named]
    ax.legend(named, names, loc=place, fontsize=SMALL_TEXT, edgecolor=RULE, framealpha=0.95)


def finish(ax: Axes, title: str, description: str, tick_names: bool = False) -> Axes:
    """Title the picture, attach its description, and keep all text as it was typed."""
    figure, spec = cast(Figure, ax.get_figure(root=True)), ax.get_subplotspec()
    inches = figure.get_figwidth() / (spec.get_gridspec().ncols if spec else 1)
    lines = ["\n".join(wrapped(line, max(20, int(inches * 7.3)))) for line in title.split("\n")]
    ax.set_title("\n".join(lines), fontsize=TEXT_SIZE + 1, fontweight="bold", color=INK, pad=10)
    ax.set_label(say("{description}.", description=description))

    legend = ax.get_legend()
    ticks = [ax.get_xticklabels(), ax.get_yticklabels()] if tick_names else [[], []]
    texts = [ax.title, ax.xaxis.label, ax.yaxis.label, *ax.texts, *ticks[0], *ticks[1]]
    texts += legend.get_texts() if legend else []
    typed = [text.get_text() for text in texts]
    drawable, options = lettering(typed)
    for text, string in zip(texts, drawable, strict=True):
        text.set(text=string, **options)
    if tick_names and drawable != typed:  # an axis would put its own copy of the names back
        for axis, labels in zip((ax.xaxis, ax.yaxis), ticks, strict=True):
            axis.set_ticks(axis.get_ticklocs(), [label.get_text() for label in labels])
    return ax
