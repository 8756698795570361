"""Sliders above a lecturer's own matplotlib. Unlike an Explorer, they need a running kernel."""

import base64
from collections.abc import Callable, Sequence
from typing import Any, cast

import ipywidgets

from beyond_accuracy.explore.controls import Slider, Stops
from helpers.plots.canvas import GREEN, SIZE, Panel, Picture, start


class Sliders:
    """Each move clears the figure and draws it again. With no kernel, the first picture stands."""

    def __init__(
        self, draw: Callable[..., Any], controls: Sequence[Slider], size: tuple[float, float]
    ) -> None:
        self._draw, self._stops = draw, list(map(Stops, controls))
        self.figure = cast(Picture, start(None, size).figure)
        self.controls = list(map(_widget, controls, self._stops))
        width = {"width": f"{self.figure.shown_width}px", "max_width": "100%"}
        self.image = ipywidgets.Image(format="png", layout=width)
        self._redraw()
        for control in self.controls:
            control.observe(self._redraw, "index")

    def _redraw(self, _change: Any = None) -> None:
        pairs = zip(self._stops, self.controls, strict=True)
        self.figure.clear()
        ax = start(self.figure.add_subplot(axes_class=Panel))
        self._draw(ax, *(stops.values[control.index] for stops, control in pairs))
        self.image.value = base64.b64decode(self.figure.base64_png())

    def _ipython_display_(self) -> None:
        box = ipywidgets.VBox([*self.controls, self.image])
        view = {"version_major": 2, "version_minor": 0, "model_id": box.model_id}
        self.figure.show_in_notebook(also={"application/vnd.jupyter.widget-view+json": view})


def _widget(slider: Slider, stops: Stops) -> Any:
    return ipywidgets.SelectionSlider(
        description=slider.caption,
        options=stops.captions,
        index=stops.first,
        style={"description_width": "12em", "handle_color": GREEN},
        layout={"width": "40em", "max_width": "98%"},
    )


def sliders(
    draw: Callable[..., Any], *controls: Slider, size: tuple[float, float] = SIZE
) -> Sliders:
    """Call `draw(ax, value, ...)`, with one value per slider, whenever a slider moves."""
    return Sliders(draw, controls, size)
