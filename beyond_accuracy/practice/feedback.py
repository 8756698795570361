"""What a learner is told, and when two numbers count as the same."""

import math
import numbers
from abc import ABC, abstractmethod
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal

import numpy as np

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
        return self._framed(as_html(self.message))

    def _framed(self, html: str) -> str:
        verdict, colour = LOOKS[self.status]
        return (
            f'<div style="border-left:4px solid {colour};padding:6px 12px">'
            f"<b>{verdict}</b> {html}</div>"
        )


@dataclass(frozen=True, repr=False)
class Referral(Feedback):
    """A verdict that points to the passage which teaches the matter."""

    notebook: str  # its name, without .ipynb
    heading: str

    @property
    def place(self) -> str:
        return f"lesson {self.notebook.partition('_')[0]}, “{self.heading}”"

    def __repr__(self) -> str:
        return f"{super().__repr__()} See {self.place}."

    def _repr_html_(self) -> str:
        address = as_html(f"{self.notebook}.ipynb#{self.heading.replace(' ', '-')}")
        link = f'<a href="{address}">{as_html(self.place)}</a>'
        return self._framed(f"{as_html(self.message)} See {link}.")


UNTOUCHED = Feedback("untouched", "Replace each ... with your answer, then run the cell.")
PERCENTAGE = "That is the right value as a percentage. Give it as a fraction of 1: divide by 100."


def wrong(message: str) -> Feedback:
    return Feedback("wrong", message)


@dataclass(frozen=True, kw_only=True)
class Exercise(ABC):
    """An answer key. `praise` is what a right answer is told.

    `passage` is the notebook and the heading that a wrong answer is sent to.
    """

    praise: str = ""
    passage: tuple[str, str] | None = None

    @abstractmethod
    def check(self, given: Any) -> Feedback: ...


def is_blank(value: Any) -> bool:
    return value is ... or value is None


def is_number(value: Any) -> bool:
    if isinstance(value, np.ndarray) and value.shape == ():  # as np.where gives
        value = value.item()
    return isinstance(value, numbers.Real | Decimal) and not isinstance(value, bool)


def band(target: float, decimals: int = 2) -> tuple[float, float]:
    """The values that count as `target`. A count must be met exactly.

    A float may be rounded to `decimals` places, or cut off after one more. Whatever lies as near as
    that is right too, however it was reached. Very near 0 or 1 it takes more places, since 0.001
    and 0.004 are far apart.
    """
    reach = 1e-9
    if not isinstance(target, numbers.Integral) and math.isfinite(target):
        while decimals < 6 and min(abs(target), abs(1 - target)) < 10**-decimals:
            decimals += 1
        reach += max(abs(round(target, decimals) - target), 10 ** -(decimals + 1))
    return target - reach, target + reach


def lies_in(given: float, ends: tuple[float, float]) -> bool:
    """Whether a value is in a band. Only nan is in the band of nan."""
    return given != given if math.isnan(ends[0]) else ends[0] <= given <= ends[1]


def agrees(given: float, target: float, decimals: int = 2) -> bool:
    roundings = (round(target, places) for places in range(decimals, 7))
    return lies_in(given, band(target, decimals)) or given in roundings
