"""Exercises answered with a number, several numbers, or letters."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from helpers.practice.feedback import (
    PERCENTAGE,
    UNTOUCHED,
    Exercise,
    Feedback,
    agrees,
    is_blank,
    is_number,
    wrong,
)

TOO_LARGE = "The answer is a share, so it cannot exceed 1. Check your fraction."
UNKNOWN = "That is not one of the usual slips, so go through the steps again, or open the hint."


@dataclass(frozen=True, kw_only=True)
class Number(Exercise):
    """One number. `mistakes` maps a diagnosis to the value that the mistake gives.

    An int must be met exactly. A float may be rounded to `decimals` places, or lie `within` reach.
    `otherwise` is said to a wrong answer that matches no mistake.
    """

    answer: float
    mistakes: Mapping[str, float] = field(default_factory=dict)
    decimals: int = 2
    within: float = 0
    otherwise: str = UNKNOWN

    def check(self, given: Any) -> Feedback:
        if is_blank(given):
            return UNTOUCHED
        if (value := _as_number(given)) is None:
            return wrong(f"This exercise takes one number, and that is {_described(given)}.")
        if agrees(value, self.answer, self.decimals) or abs(value - self.answer) < self.within:
            return Feedback("right", self.praise)
        if diagnosis := self._diagnose(value):
            return wrong(diagnosis)
        is_share = isinstance(self.answer, float) and abs(self.answer) <= 1
        if is_share and abs(value) > 1:
            if agrees(value / 100, self.answer, self.decimals):
                return wrong(PERCENTAGE)
            return wrong(self._diagnose(value / 100) or TOO_LARGE)
        nearly = abs(value - self.answer) < 10**-self.decimals
        is_rounded = isinstance(self.answer, float) and not self.within
        if is_rounded and (nearly or agrees(value, self.answer, 1)):
            return wrong(
                f"That is near. If you rounded, keep {self.decimals} decimals or more; "
                "if not, check your method."
            )
        return wrong(self.otherwise)

    def _diagnose(self, value: float) -> str | None:
        for diagnosis, result in self.mistakes.items():
            if agrees(value, result, self.decimals):
                return diagnosis
        return None


@dataclass(frozen=True, kw_only=True)
class Numbers(Exercise):
    """Several named numbers. `mistakes` maps a diagnosis to all the values that it gives."""

    answer: Mapping[str, float]
    mistakes: Mapping[str, Mapping[str, float]] = field(default_factory=dict)

    def check(self, given: Any) -> Feedback:
        if unfinished := _unfinished(given, self.answer):
            return unfinished
        values = {}
        for name, part in given.items():
            if (value := _as_number(part)) is None:
                return wrong(f"{name} takes a number, and that is {_described(part)}.")
            values[name] = value

        def differing(target: Mapping[str, float], scale: int = 1) -> list[str]:
            return [name for name in target if not agrees(values[name] / scale, target[name])]

        if not differing(self.answer):
            return Feedback("right", self.praise)
        for diagnosis, results in self.mistakes.items():
            if not differing(results):
                return wrong(diagnosis)
        shares = all(isinstance(value, float) for value in self.answer.values())
        if shares and not set(differing(self.answer)) & set(differing(self.answer, 100)):
            return wrong(PERCENTAGE)
        return wrong(f"Look again at {' and '.join(differing(self.answer))}.")


@dataclass(frozen=True, kw_only=True)
class Choice(Exercise):
    """A letter for each named part. `mistakes` gives each part's wrong letters a diagnosis."""

    answer: Mapping[str, str]
    mistakes: Mapping[str, Mapping[str, str]]

    def check(self, given: Any) -> Feedback:
        if len(self.answer) == 1 and not isinstance(given, Mapping):
            given = dict.fromkeys(self.answer, given)
        if unfinished := _unfinished(given, self.answer):
            return unfinished
        for part, right in self.answer.items():
            letter = str(given[part]).strip(" .()").upper()
            if letter in self.mistakes[part]:
                return wrong(self.mistakes[part][letter])
            if letter != right:
                letters = ", ".join(f'"{x}"' for x in sorted([right, *self.mistakes[part]]))
                return wrong(f"For {part}, give one of {letters}, in quotation marks.")
        return Feedback("right", self.praise)


def _unfinished(given: Any, names: Iterable[str]) -> Feedback | None:
    if is_blank(given):
        return UNTOUCHED
    if not isinstance(given, Mapping) or set(given) != set(names):
        return wrong(f"Answer by name: {', '.join(f'{name}=...' for name in names)}.")
    blank = [name for name in names if is_blank(given[name])]
    if len(blank) == len(given):
        return UNTOUCHED
    return wrong(f"Fill in {' and '.join(blank)} too.") if blank else None


def _as_number(given: Any) -> float | None:
    """A number, also from text such as "0.5", "50%" or "undefined"."""
    with suppress(ValueError, OverflowError):
        if is_number(given):
            return float(given)
        if isinstance(given, str):
            text = given.strip().lower()
            if text == "undefined":
                return math.nan
            return float(text[:-1]) / 100 if text.endswith("%") else float(text)
    return None


def _described(given: Any) -> str:
    if isinstance(given, tuple):
        return "several. Write decimals with a point, and thousands without a comma"
    return f"of type {type(given).__name__}"
