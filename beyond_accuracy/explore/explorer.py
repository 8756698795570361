"""An explorer: one HTML output that holds every state of a picture, and so needs no kernel."""

import base64
import hashlib
import json
from collections.abc import Callable, Sequence
from html import escape
from itertools import product, zip_longest
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import svg

from beyond_accuracy.explore.controls import Slider, Stops
from beyond_accuracy.explore.shapes import box, text
from beyond_accuracy.explore.states import StateTable, attributes_of
from helpers.language import say
from helpers.plots.canvas import COLOURS, GREEN, INK
from helpers.text import wrapped

Scene = Sequence[svg.SVG | str]  # panels, which lie side by side, and the lines of text below them

SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
STYLE = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
PALETTE = "".join(f".{name}{{--hue:{hue}}}" for name, hue in (COLOURS | {"green": GREEN}).items())
# An element can be defined only once in a page, where a lesson saved long ago may also be open.
TAG = f"course-explorer-{hashlib.sha256(SCRIPT.encode()).hexdigest()[:6]}"
MOST_BUTTONS = 4


class Explorer:
    """Call `scene(value, ...)` for every setting of the sliders, and show the reader's choice."""

    def __init__(self, scene: Callable[..., Scene], *sliders: Slider, hint: str = "") -> None:
        self.scene, self.sliders, self.hint = scene, sliders, hint
        self.stops = list(map(Stops, sliders))
        self._panels, self._lines = _parts(scene(*(s.values[s.first] for s in self.stops)))

    def __repr__(self) -> str:
        settings = ", ".join(
            f"{slider.caption}: {stops.captions[stops.first]}"
            for slider, stops in zip(self.sliders, self.stops, strict=True)
        )
        pictures = [attributes_of(panel).get("aria-label", "") for panel in self._panels]
        return "\n".join([say("Explorer ({settings})", settings=settings), *pictures, *self._lines])

    def _repr_html_(self) -> str:
        states = json.dumps(self._states(), ensure_ascii=False, separators=(",", ":"))
        quoted = escape(states, quote=False).replace("'", "&#39;")
        still = base64.b64encode(self._still().encode()).decode()
        # An untrusted notebook keeps only the <img>. The two bare attributes ask JupyterLab to
        # leave the arrow keys alone, and a deck not to take a drag for a swipe.
        return (
            f'<div><{TAG} class="explorer" data-lm-suppress-shortcuts data-prevent-swipe\n'
            f"data-states='{quoted}'>\n"
            f'<img src="data:image/svg+xml;base64,{still}"\nalt="{escape(repr(self))}"></{TAG}>\n'
            f"<script>{SCRIPT.replace('course-explorer', TAG)}</script></div>"
        )

    def _states(self) -> dict[str, Any]:
        settings = product(*(stops.values for stops in self.stops))
        panels, lines = zip(*(_parts(self.scene(*values)) for values in settings), strict=True)
        table = StateTable([len(stops.values) for stops in self.stops])
        return {
            "style": PALETTE + STYLE,
            "hint": self.hint,
            "controls": list(map(_control, self.sliders, self.stops)),
            "panels": [table.node(versions) for versions in zip_longest(*panels)],
            "lines": [table.text(versions) for versions in zip_longest(*lines, fillvalue="")],
            "columns": table.columns,
        }

    def _still(self) -> str:
        """The first state as one SVG file. It is on white, as it cannot see the page's colours."""
        parts: list[svg.Element] = []
        left = bottom = 10
        for panel in self._panels:
            _, _, width, height = map(int, str(panel.viewBox).split())
            parts.append(svg.SVG(x=left, y=10, width=width, height=height, elements=panel.elements))
            left, bottom = left + width + 16, max(bottom, height + 20)
        for words in (part for line in self._lines for part in wrapped(line, left // 8)):
            parts.append(text(10, bottom + 10, words, "start"))
            bottom += 22
        paper = box(0, 0, left, bottom + 6, "paper")
        style = svg.Style(text=f"{PALETTE}{STYLE}svg{{color:{INK}}}")
        whole = svg.SVG(
            width=left,
            viewBox=svg.ViewBoxSpec(0, 0, left, bottom + 6),
            elements=[style, paper, *parts],
        )
        return ElementTree.tostring(_escaped(whole), encoding="unicode")


def _parts(scene: Scene) -> tuple[list[svg.SVG], list[str]]:
    lines = [part for part in scene if isinstance(part, str)]
    return [part for part in scene if not isinstance(part, str)], lines


def _control(slider: Slider, stops: Stops) -> dict[str, Any]:
    are_words = not any(caption[:1].isdigit() for caption in stops.captions)
    return {
        "caption": slider.caption,
        "stops": stops.captions,
        "first": stops.first,
        "buttons": are_words and len(stops.captions) <= MOST_BUTTONS,
    }


def _escaped(element: svg.Element) -> ElementTree.Element:
    """svg.py would write text as it stands, so that a label could pass for markup."""
    node = ElementTree.Element(element.element_name, attributes_of(element))
    node.text = "".join(letter if letter.isprintable() else " " for letter in element.text or "")
    node.extend([_escaped(child) for child in element.elements or [] if child])
    return node
