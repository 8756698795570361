"""What a homework problem is made of."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from helpers.tables import Table


class Part(NamedTuple):
    """One question. `mistakes` names each usual slip, with the answer that it leads to."""

    question: str
    working: str
    answer: float | str
    mistakes: Mapping[str, Any] = {}


class Problem(NamedTuple):
    title: str
    story: str
    parts: list[Part]
    table: Table | None = None


def far_apart(*values: float, gap: float = 0.03) -> bool:
    """Whether a student who mixes two of these up would get a visibly different answer."""
    ordered = sorted(values)
    return all(high - low >= gap for low, high in zip(ordered, ordered[1:], strict=False))
