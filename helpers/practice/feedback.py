"""What a learner is told, and when two numbers count as the same."""

import math
import numbers
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Literal

from helpers.text import as_html

LOOKS = {
    "right": ("Right.", "#00876C"),
    "wrong": ("Not yet.", "#B3541E"),
    "untouched": ("Exercise not attempted yet.", "#7C8591"),
}


@dataclass(frozen=True, repr=False)
class Feedback:
    """The verdict on one answer."""

    status: Literal["right", "wrong", "untouched"]
    message: str

    def __repr__(self) -> str:
        return f"{LOOKS[self.status][0]} {self.message}"

    def _repr_html_(self) -> str:
        verdict, colour = LOOKS[self.status]
        return (
            f'<div style="border-left:4px solid {colour};padding:6px 12px">'
            f"<b>{verdict}</b> {as_html(self.message)}</div>"
        )


UNTOUCHED = Feedback("untouched", "Replace each ... with your answer, then run the cell.")
PERCENTAGE = "That is the right value as a percentage. Give it as a fraction of 1: divide by 100."


def wrong(message: str) -> Feedback:
    return Feedback("wrong", message)


@dataclass(frozen=True, kw_only=True)
class Exercise(ABC):
    """An answer key. `praise` is what a right answer is told."""

    praise: str = ""

    @abstractmethod
    def check(self, given: Any) -> Feedback: ...


def is_blank(value: Any) -> bool:
    return value is ... or value is None


def is_number(value: Any) -> bool:
    return isinstance(value, numbers.Real) and not isinstance(value, bool)


def agrees(given: float, target: float, decimals: int = 2) -> bool:
    """Whether `given` is `target`, rounded to `decimals` places or more. A count must be exact."""
    if math.isnan(target) or not abs(given) < 1e15:
        return math.isnan(target) and given != given
    if isinstance(target, int):
        return abs(given - target) < 1e-9
    # Seven places at most, so that a float's last digits do not count as written.
    written = next((n for n in range(7) if abs(round(float(given), n) - given) < 1e-12), 6)
    return abs(given - target) <= 0.5 * 10 ** -max(written, decimals) + 1e-12
