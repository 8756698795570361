"""The shapes that scenes are made of. A `kind` names classes in explorer.css, or a colour."""

import json
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import svg

from helpers.language import named
from helpers.plots.fonts import width_in_ems
from helpers.text import shortened

# A panel of this width is shown at about its own size on a phone, so its text stays readable.
WIDTH, HEIGHT = 320, 230
Point = tuple[float, float]


def rounded(number: float) -> Any:
    """To a tenth of a pixel, so that every system stores the same picture."""
    tenths = round(float(number) * 10 + 1e-6)
    return tenths / 10 if tenths % 10 else tenths // 10


def panel(description: str, *shapes: Any, width: int = WIDTH, height: int = HEIGHT) -> svg.SVG:
    """One picture. Its description is what a screen reader says of it."""
    return svg.SVG(
        viewBox=svg.ViewBoxSpec(0, 0, width, height),
        elements=list(shapes),
        extra={"role": "img", "aria-label": description},
    )


def group(shapes: Iterable[Any], kind: str = "") -> svg.G:
    return svg.G(elements=list(shapes), class_=_classes(kind))


def placed(x: float, y: float, *shapes: Any, kind: str = "") -> svg.G:
    """Shapes drawn round (0, 0) and moved to a point. They are hidden if the point is undefined."""
    moved = group(shapes, kind)
    if math.isnan(x + y):
        moved.display = "none"
    else:
        moved.style = f"transform:translate({rounded(x)}px,{rounded(y)}px)"
    return moved


def handle(x: float, y: float, *shapes: Any, moves: Sequence[int] = (0,), along: str = "xy") -> Any:
    """What the reader drags. The sliders at the places in `moves` bring it nearest the pointer."""
    grip = placed(x, y, *(shapes or knob()))
    grip.data = {"moves": json.dumps(list(moves)), "along": along}
    return grip


def tappable(*shapes: Any, slider: int, stop: int) -> svg.G:
    """Shapes that, when tapped, move the slider at one place to the stop at another."""
    return svg.G(elements=list(shapes), data={"tap": f"[{slider},{stop}]"})


@lru_cache(maxsize=1)
def knob() -> tuple[svg.Circle, ...]:
    return disc(13, "tint"), disc(6.5)


def disc(radius: float, kind: str = "") -> svg.Circle:
    return svg.Circle(r=rounded(radius), class_=_classes(kind))


def text(x: float, y: float, words: str, kind: str = "") -> svg.Text:
    return svg.Text(x=rounded(x), y=rounded(y), text=words, class_=_classes(kind))


def box(x: float, y: float, width: float, height: float, kind: str = "") -> svg.Rect:
    x, y, width, height = map(rounded, (x, y, width, height))
    return svg.Rect(x=x, y=y, width=width, height=height, class_=_classes(kind))


def line(points: Iterable[Point], kind: str = "") -> svg.Polyline:
    return svg.Polyline(points=_joined(points), class_=_classes(kind))


def area(points: Iterable[Point], kind: str = "") -> svg.Polygon:
    return svg.Polygon(points=_joined(points), class_=_classes(kind))


def fitted(name: Any, room: float) -> str:
    """A user's name for something, shortened until it fits so many units of a panel."""
    versions = (shortened(str(named(name)), most) for most in range(60, 3, -1))
    return next((x for x in versions if 12 * width_in_ems(x) <= room), f"{str(name)[:1]}…")


def _joined(points: Iterable[Point]) -> Any:
    pairs = (f"{rounded(x)},{rounded(y)}" for x, y in points if not math.isnan(x + y))
    return " ".join(pairs)


def _classes(kind: str) -> list[str] | None:
    return kind.split() or None
