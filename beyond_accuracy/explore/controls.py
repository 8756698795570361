"""A slider: what it is called, where it can stop, and where it starts."""

from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any, NamedTuple

import numpy as np


class Slider(NamedTuple):
    """A caption, the stops (values, or a dict from caption to value) and the first value."""

    caption: str
    stops: Iterable[Any]
    start: Any


class Stops:
    """A slider's stops, listed once: their values, their captions, and the place of the first."""

    def __init__(self, slider: Slider) -> None:
        stops = slider.stops
        self.values = list(stops.values() if isinstance(stops, Mapping) else stops)
        names = list(stops) if isinstance(stops, Mapping) else self.values
        self.captions = [f"{float(x):,.12g}" if isinstance(x, Real) else str(x) for x in names]
        are_first = [_same(value, slider.start) for value in self.values]
        if not any(are_first):
            raise ValueError(f"The slider {slider.caption!r} has no stop at {slider.start!r}.")
        self.first = are_first.index(True)


def _same(one: Any, other: Any) -> bool:
    if hasattr(one, "shape") or hasattr(other, "shape"):  # an array's == gives another array
        return one is other or np.array_equal(one, other)
    return one is other or one == other
