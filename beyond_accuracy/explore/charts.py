"""Axes to draw on, and bars. They turn a scene's values into places in a panel."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import svg
from matplotlib.ticker import MaxNLocator

from beyond_accuracy.explore import shapes
from beyond_accuracy.explore.shapes import HEIGHT, WIDTH, Point, box, group, panel, text


@dataclass(frozen=True)
class Scale:
    """An axis from its first tick to its last. `stretch` spaces it unevenly, as `math.log` does."""

    title: str
    ticks: Sequence[float] = (0, 0.5, 1)
    style: str = ",g"
    stretch: Callable[[float], float] = float

    def along(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        low, high = self.stretch(self.ticks[0]), self.stretch(self.ticks[-1])
        return (self.stretch(value) - low) / (high - low)


def round_ticks(low: float, high: float, most: int = 5) -> list[float]:
    """Round numbers that reach from `low` to `high`, or a little beyond."""
    ticks = MaxNLocator(most, steps=[1, 2, 5, 10]).tick_values(low, high if high > low else low + 1)
    return [float(f"{tick:.12g}") + 0 for tick in ticks]


class Chart:
    """Two scales. Its methods take values on those scales, and `draw` makes the panel."""

    def __init__(self, x: Scale, y: Scale, width: int = WIDTH) -> None:
        self.x, self.y, self.width = x, y, width
        names = [format(tick, y.style) for tick in y.ticks]
        self.left, self.right = 14 + 8 * max(map(len, names)), width - 18
        self.top, self.bottom = 32, HEIGHT - 46
        frame: list[Any] = [
            text(2, 10, y.title, "start"),
            text((self.left + self.right) / 2, HEIGHT - 10, x.title),
        ]
        for tick in x.ticks:
            frame.append(self.line([tick, tick], [y.ticks[0], y.ticks[-1]], "rule"))
            at = self.point(tick, y.ticks[0])[0]
            frame.append(text(at, self.bottom + 16, format(tick, x.style), "small"))
        for tick, name in zip(y.ticks, names, strict=True):
            frame.append(self.line([x.ticks[0], x.ticks[-1]], [tick, tick], "rule"))
            frame.append(text(self.left - 9, self.point(x.ticks[0], tick)[1], name, "small end"))
        self._frame = group(frame)

    def point(self, x: float, y: float) -> Point:
        return (
            self.left + self.x.along(x) * (self.right - self.left),
            self.bottom - self.y.along(y) * (self.bottom - self.top),
        )

    def line(self, xs: Iterable[float], ys: Iterable[float], kind: str = "green") -> svg.Element:
        return shapes.line(map(self.point, xs, ys), kind)

    def area(
        self, xs: Iterable[float], ys: Iterable[float], kind: str = "green tint"
    ) -> svg.Element:
        return shapes.area(map(self.point, xs, ys), kind)

    def note(self, x: float, y: float, words: str, kind: str = "", down: float = 0) -> svg.Element:
        """Words at a point, or so many units of the panel below it."""
        return shapes.placed(*self.point(x, y), text(0, down, words, f"small {kind}"))

    def handle(self, x: float, y: float, moves: Sequence[int] = (0,), along: str = "x") -> Any:
        """The dot that the reader drags: along "x", or "xy" where it also goes straight up."""
        return shapes.handle(*self.point(x, y), moves=moves, along=along)

    def draw(self, description: str, *drawn: Any) -> svg.SVG:
        return panel(description, self._frame, *drawn, width=self.width)


class Bars:
    """Bars on one scale, each below its caption and made of parts of several kinds."""

    def __init__(self, longest: float, rows: int) -> None:
        self.longest, self.height = longest or 1, max(HEIGHT - 60, 56 * rows + 10)
        self._pitch = (self.height - 10) / rows

    def end(self, row: int, length: float) -> Point:
        """The middle of a bar's far end."""
        return 4 + (WIDTH - 28) * length / self.longest, (row + 0.5) * self._pitch + 14

    def draw(
        self, description: str, rows: Sequence[tuple[str, Mapping[str, float]]], *more: Any
    ) -> Any:
        drawn = []
        for row, (caption, parts) in enumerate(rows):
            start, middle = self.end(row, 0)
            bar: list[Any] = [text(start, middle - 24, caption, "start")]
            for kind, length in parts.items():
                width = 0 if math.isnan(length) else (WIDTH - 28) * length / self.longest
                bar.append(box(start, middle - 11, width, 22, kind))
                start += width
            drawn.append(group(bar))
        return panel(description, *drawn, *more, height=self.height)
