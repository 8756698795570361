"""Results that come in one round at a time, and pile up."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import svg

from beyond_accuracy.explore.charts import Scale
from beyond_accuracy.explore.shapes import (
    HEIGHT,
    WIDTH,
    box,
    disc,
    group,
    line,
    panel,
    placed,
    tappable,
    text,
)

ONE_BY_ONE = 20
ROUNDS = [*range(1, ONE_BY_ONE + 1), 30, 50, 100, 200, 500, 1_000]


def button(caption: str, stops: Sequence[int], now: int) -> svg.Element:
    """Moves the first slider on by one stop, or back to its start."""
    following = (stops.index(now) + 1) % len(stops)
    if not following:
        caption = "Start again"
    elif stops[following] > now + 1:
        caption = f"Go on to {stops[following]:,}"
    face = box(70, HEIGHT - 40, 180, 36, "green shade"), text(160, HEIGHT - 22, caption, "bold")
    return tappable(*face, slider=0, stop=following)


class Pile:
    """A dot for each round while they can be counted, and after that a bar for each result."""

    FLOOR, DEPTH = HEIGHT - 46, 148

    def __init__(
        self,
        results: Sequence[float],
        scale: Scale,
        places: int,
        kind: Callable[[float], str] = lambda _: "green",
    ) -> None:
        """The scale is cut into so many `places`, and a result goes to the nearest."""
        self.scale, self._places = scale, places
        self._at = [round(scale.along(result) * (places - 1) + 1e-9) for result in results]
        self._kinds = dict(zip(self._at, map(kind, results), strict=True))
        self._wide = min(13, (WIDTH - 40) / places)
        pitch = min(self._wide + 1, self.DEPTH / max(Counter(self._at[:ONE_BY_ONE]).values()))
        self._spots = [
            (self._x(at), self.FLOOR - (self._at[:done].count(at) + 0.6) * pitch)
            for done, at in enumerate(self._at[:ONE_BY_ONE])
        ]
        self._dots = [
            placed(*spot, disc(0.42 * pitch, self._kinds[at]))
            for spot, at in zip(self._spots, self._at, strict=False)
        ]
        ticks = (
            text(self.across(tick), self.FLOOR + 15, format(tick, scale.style), "small")
            for tick in scale.ticks
        )
        floor = line([(8, self.FLOOR), (WIDTH - 8, self.FLOOR)], "thin")
        self._frame = group([floor, text(WIDTH / 2, HEIGHT - 10, scale.title), *ticks])

    def across(self, result: float) -> float:
        return 22 + (WIDTH - 44) * self.scale.along(result)

    def draw(self, description: str, rounds: int, *more: Any) -> svg.SVG:
        if rounds <= ONE_BY_ONE:
            dots, bars = self._dots[:rounds], []
            latest = placed(*self._spots[rounds - 1], disc(self._wide / 2 + 2, "hollow"))
        else:
            dots, latest, counted = [], None, Counter(self._at[:rounds])
            heights = {at: self.DEPTH * counted[at] / max(counted.values()) for at in self._kinds}
            bars = [
                box(self._x(at) - self._wide / 2, self.FLOOR - high, self._wide, high, kind)
                for (at, high), kind in zip(heights.items(), self._kinds.values(), strict=True)
            ]
        return panel(description, self._frame, group(dots), group(bars), latest, *more)

    def _x(self, place: int) -> float:
        return 22 + (WIDTH - 44) * place / (self._places - 1)
