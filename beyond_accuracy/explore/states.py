"""Every state of a picture as one tree, in which only what differs is stored more than once.

A node is `[tag, attributes, text, children]`. An attribute or a text is a string if it never
changes. Otherwise it is a list of parts to join: strings, and the numbers of columns. A column is
`[controls, runs]`: its value for each setting of the controls that it depends on, where a number
repeats the value before it so many more times.
"""

import json
import re
from collections.abc import Sequence
from itertools import groupby, zip_longest
from typing import Any

import numpy as np
import svg
from numpy.typing import NDArray

FIGURE = re.compile(r"(\d+(?:[.,]\d+)*%?|undefined)")
Picks = NDArray[
    np.intp
]  # which of several versions each state shows, with an axis for each control


def attributes_of(element: svg.Element) -> dict[str, str]:
    data = {f"data-{name}": str(value) for name, value in (element.data or {}).items()}
    return element.as_dict() | data | (element.extra or {})


class StateTable:
    def __init__(self, shape: Sequence[int]) -> None:
        self._shape = shape
        self._columns: dict[str, int] = {}

    @property
    def columns(self) -> list[Any]:
        return [json.loads(column) for column in self._columns]

    def node(self, versions: Sequence[svg.Element | None], picks: Picks | None = None) -> list[Any]:
        """One element in every state, in the order of `itertools.product`. None hides it."""
        # A scene that gives the same object again saves the work of looking into it.
        distinct = {id(element): element for element in versions}
        picks = self._among([*map(id, versions)], picks)
        shown = [element for element in distinct.values() if element]
        tags = sorted({element.element_name for element in shown})
        if len(tags) > 1:
            raise ValueError(
                f"One place in the picture holds {' and '.join(tags)} in different states. "
                "Keep the shapes in the same order, and put a list that grows in a group."
            )
        elements = [element or shown[0] for element in distinct.values()]
        settings = [
            attributes_of(element) if original else attributes_of(element) | {"display": "none"}
            for element, original in zip(elements, distinct.values(), strict=True)
        ]
        names = dict.fromkeys(name for setting in settings for name in setting)
        places = zip_longest(*(element.elements or [] for element in elements))
        return [
            tags[0],
            {name: self._value([[s.get(name, "")] for s in settings], picks) for name in names},
            self.text([element.text or "" for element in elements], picks),
            [self.node(children, picks) for children in places if any(children)],
        ]

    def text(self, versions: Sequence[str], picks: Picks | None = None) -> Any:
        """One text in every state. Its words are stored once if only its figures change."""
        distinct = dict.fromkeys(versions)
        pieces = [FIGURE.split(version) for version in distinct]
        if len(set(map(len, pieces))) > 1:
            pieces = [[version] for version in distinct]
        return self._value(pieces, self._among(versions, picks))

    def _among(self, versions: Sequence[Any], picks: Picks | None) -> Picks:
        """Each state's place among the distinct versions."""
        place: dict[Any, int] = {}
        places = np.array([place.setdefault(version, len(place)) for version in versions])
        return places.reshape(self._shape) if picks is None else places[picks]

    def _value(self, versions: list[list[str]], picks: Picks) -> Any:
        parts: list[Any] = []
        for is_fixed, pieces in groupby(zip(*versions, strict=True), lambda x: len(set(x)) == 1):
            if is_fixed:
                parts.append("".join(piece[0] for piece in pieces))
            else:
                parts += [self._column(piece, picks) for piece in pieces]
        return parts[0] if len(parts) == 1 and isinstance(parts[0], str) else parts

    def _column(self, versions: Sequence[str], picks: Picks) -> int:
        values, picks = list(dict.fromkeys(versions)), self._among(versions, picks)
        controls = [axis for axis in range(picks.ndim) if np.diff(picks, axis=axis).any()]
        picks = picks[tuple(slice(None) if axis in controls else 0 for axis in range(picks.ndim))]
        runs: list[Any] = []
        for pick, run in groupby(picks.ravel().tolist()):
            repeats = len(list(run)) - 1
            runs += [values[pick], repeats] if repeats else [values[pick]]
        return self._columns.setdefault(json.dumps([controls, runs]), len(self._columns))
