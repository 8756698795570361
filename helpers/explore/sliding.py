"""Sliders above a picture that redraws quickly. The lessons' own sliders are in `explore`."""

import asyncio
import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple, cast

import ipywidgets
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backends.backend_agg import FigureCanvasAgg
from PIL import Image

from helpers.plots.canvas import GREEN, SIZE, Picture, start

SENDING_SECONDS = 0.015  # left free for the kernel to send a frame


class Slider(NamedTuple):
    """A caption, the stops (values, or a dict from caption to value) and the first value."""

    caption: str
    stops: Iterable[Any]
    start: Any


class Explorer:
    """Sliders above a picture. Where no kernel runs, the first picture stands alone.

    Ticks and axis titles are most of the cost of a frame, so they are painted only when they
    change. So is whatever the axes held before the first `draw`.
    """

    def __init__(
        self, draw: Callable[..., Any], controls: Sequence[Slider], axes: list[Axes]
    ) -> None:
        self._draw, self._axes = draw, axes
        self.figure = cast(Picture, axes[0].figure)
        self._canvas = FigureCanvasAgg(self.figure)
        captioned = [_captioned(control.stops) for control in controls]
        self._stops = [list(stops.values()) for stops in captioned]
        self.controls = list(map(_widget, controls, captioned))
        self._still = {artist for ax in axes for artist in ax.get_children()}
        self._scales: Any = None
        self._redraw(self._values())
        self._canvas.draw()
        self.figure.set_layout_engine("none")  # laid out once, so that frames are steady

        self._frame = lru_cache(maxsize=256)(self._render)
        size = {"width": f"{self.figure.shown_width}px", "max_width": "100%"}
        self.image = ipywidgets.Image(value=self._frame(self._values()), format="png", layout=size)
        for control in self.controls:
            control.observe(self._update, "index")

    def _values(self) -> tuple[Any, ...]:
        pairs = zip(self._stops, self.controls, strict=True)
        return tuple(stops[control.index] for stops, control in pairs)

    def _update(self, change: Any) -> None:
        self.image.value = self._frame(self._values())
        moved = self.controls.index(change.owner)
        step = 1 if change.new > change.old else -1
        # While this frame travels to the browser, draw the one that is likely to come next.
        with suppress(RuntimeError):  # outside a kernel there is no event loop
            asyncio.get_running_loop().call_later(SENDING_SECONDS, self._draw_ahead, moved, step)

    def _draw_ahead(self, slider: int, step: int) -> None:
        stops, ahead = self._stops[slider], self.controls[slider].index + step
        if 0 <= ahead < len(stops):
            values = list(self._values())
            values[slider] = stops[ahead]
            self._frame(tuple(values))

    def _moving(self) -> list[Artist]:
        artists = [artist for ax in self._axes for artist in ax.get_children()]
        return sorted((a for a in artists if a not in self._still), key=Artist.get_zorder)

    def _redraw(self, values: tuple[Any, ...]) -> None:
        for artist in self._moving():
            artist.remove()
        for ax in self._axes:
            ax.containers.clear()
            ax.set_prop_cycle(None)
        self._draw(*self._axes, *values)

    def _paint_backdrop(self, moving: list[Artist]) -> None:
        for artist in moving:
            artist.set_animated(True)  # which an ordinary draw leaves out
        self._canvas.draw()
        self._backdrop = self._canvas.copy_from_bbox(self.figure.bbox)
        self._title_places = [ax.title.get_position() for ax in self._axes]
        for artist in moving:
            artist.set_animated(False)

    def _render(self, values: tuple[Any, ...]) -> bytes:
        self._redraw(values)
        moving = [*self._moving(), *(ax.title for ax in self._axes)]
        scales = [_scale(axis) for ax in self._axes for axis in (ax.xaxis, ax.yaxis)]
        if scales != self._scales:
            self._scales = scales
            self._paint_backdrop(moving)
        self._canvas.restore_region(self._backdrop)
        for ax, place in zip(self._axes, self._title_places, strict=True):
            ax.title.set_position(place)
        for artist in moving:
            artist.draw(self._canvas.get_renderer())
        size, pixels = self._canvas.get_width_height(), self._canvas.buffer_rgba()
        file = io.BytesIO()
        Image.frombuffer("RGBA", size, pixels).convert("RGB").save(file, "png", compress_level=1)
        return file.getvalue()

    def _ipython_display_(self) -> None:
        for slider, step in product(range(len(self.controls)), (-1, 1)):
            self._draw_ahead(slider, step)
        self._redraw(self._values())
        box = ipywidgets.VBox([*self.controls, self.image])
        view = {"version_major": 2, "version_minor": 0, "model_id": box.model_id}
        self.figure.show_in_notebook(also={"application/vnd.jupyter.widget-view+json": view})


def _scale(axis: Axis) -> tuple[Any, ...]:
    names = axis.get_major_formatter().format_ticks(list(axis.get_majorticklocs()))
    return *axis.get_view_interval(), axis.get_label_text(), *names


def _captioned(stops: Iterable[Any]) -> dict[str, Any]:
    if isinstance(stops, Mapping):
        return dict(stops)
    return {stop if isinstance(stop, str) else f"{stop:,.12g}": stop for stop in stops}


def _widget(slider: Slider, stops: dict[str, Any]) -> Any:
    if slider.start not in stops.values():
        raise ValueError(f"The slider {slider.caption!r} has no stop at {slider.start!r}.")
    return ipywidgets.SelectionSlider(
        description=slider.caption,
        options=list(stops),
        index=list(stops.values()).index(slider.start),
        style={"description_width": "12em", "handle_color": GREEN},
        layout={"width": "40em", "max_width": "98%"},
    )


def sliders(
    draw: Callable[..., Any], *controls: Slider, size: tuple[float, float] = SIZE
) -> Explorer:
    """Call `draw(ax, value, ...)`, with one value per slider, whenever a slider moves."""
    return Explorer(draw, controls, [start(None, size)])
