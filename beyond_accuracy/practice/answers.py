"""Exercises answered with a number, several numbers, or letters.

Each key is a list of rules, of which the first that fits gives the verdict. The site carries the
same lists, and so gives the same verdicts without Python.
"""

import math
from abc import abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any, NamedTuple

from beyond_accuracy.practice.feedback import (
    PERCENTAGE,
    UNTOUCHED,
    Exercise,
    Feedback,
    band,
    is_blank,
    lies_in,
    wrong,
)
from beyond_accuracy.practice.typed import as_letter, as_number

TOO_LARGE = (
    "The answer is a share, so it cannot exceed 1. If yours is a count, it still needs dividing. "
    "If it is a percentage, divide it by 100."
)
IF_A_PERCENTAGE = (
    "The answer is a share, so it cannot exceed 1. If yours is a count, it still needs dividing. "
    "If you meant it as a percentage, there is another slip."
)
UNKNOWN = "That is not one of the usual slips, so go through the steps again, or open the hint."
UNREADABLE = "The {part} must be one number, such as 0.75, or a calculation, such as 3 / 4."
COMMA = (
    " Python reads a comma as a gap between two numbers, so write decimals with a point, and "
    "thousands without a comma."
)
UNFILLED = "Fill in {parts} too."
ONLY_PART = "answer"


class Rule(NamedTuple):
    """The verdict when each part named in `needs` is that letter, or lies in that band."""

    needs: Mapping[str, Any]
    verdict: Feedback


@dataclass(frozen=True, kw_only=True)
class Ruled(Exercise):
    """An exercise whose parts are read one by one, and then held against its rules."""

    @property
    @abstractmethod
    def parts(self) -> list[str]: ...

    @abstractmethod
    def rules(self) -> Iterator[Rule]:
        """In order. The last needs nothing, so that one always fits."""

    def read(self, given: Any) -> Any:
        return as_number(given)

    def check(self, given: Any) -> Feedback:
        if is_blank(given):
            return UNTOUCHED
        if len(self.parts) == 1 and not isinstance(given, Mapping):
            given = {self.parts[0]: given}
        if not isinstance(given, Mapping) or set(given) != set(self.parts):
            named = ", ".join(f"{part}=..." for part in self.parts)
            return wrong(f"Answer by name, so that the parts cannot be mixed up: {named}.")
        if blank := [part for part in self.parts if is_blank(given[part])]:
            return (
                UNTOUCHED if blank == self.parts else wrong(UNFILLED.format(parts=_listed(blank)))
            )
        values = {part: self.read(given[part]) for part in self.parts}
        for part, value in values.items():
            if value is None:
                name = part if part == ONLY_PART else f"value of {part}"
                return wrong(UNREADABLE.format(part=name) + COMMA * isinstance(given[part], tuple))
        return next(
            verdict
            for needs, verdict in self.rules()
            if all(_fits(values[part], need) for part, need in needs.items())
        )


@dataclass(frozen=True, kw_only=True)
class Number(Ruled):
    """One number. `mistakes` maps a diagnosis to the value that the mistake gives.

    An int must be met exactly. A float may be rounded to `decimals` places, or lie `within` reach.
    `otherwise` is said to a wrong answer that matches no mistake.
    """

    answer: float
    mistakes: Mapping[str, float] = field(default_factory=dict)
    decimals: int = 2
    within: float = 0
    otherwise: str = UNKNOWN

    @property
    def parts(self) -> list[str]:
        return [ONLY_PART]

    def rules(self) -> Iterator[Rule]:
        for ends, verdict in self._bands():
            yield Rule({ONLY_PART: ends}, verdict)
        yield Rule({}, wrong(self.otherwise))

    def _bands(self) -> Iterator[tuple[tuple[float, float], Feedback]]:
        answer, right = self.answer, band(self.answer, self.decimals)
        roundings = [round(answer, places) for places in range(self.decimals, 17)]
        for diagnosis, value in self.mistakes.items():  # a mistake may lie very near the answer
            if lies_in(value, right) and value not in roundings:
                yield band(value, 7), wrong(diagnosis)
        yield right, Feedback("right", self.praise)
        for rounded in (x for x in roundings if x == x and not lies_in(x, right)):
            yield band(rounded, 7), Feedback("right", self.praise)
        if self.within:
            reach = self.within - 1e-9
            yield (answer - reach, answer + reach), Feedback("right", self.praise)
        for diagnosis, value in self.mistakes.items():
            yield band(value, self.decimals), wrong(diagnosis)
        if not isinstance(answer, float):
            return
        if abs(answer) <= 1:
            as_percentages = [(right, PERCENTAGE)] + [
                (band(value, self.decimals), f"{IF_A_PERCENTAGE} {diagnosis}")
                for diagnosis, value in self.mistakes.items()
                if abs(value) <= 1
            ]
            for (low, high), message in as_percentages:
                if low > 0.01 or high < -0.01:  # or it would be a share even as a percentage
                    yield (100 * low, 100 * high), wrong(message)
            yield (1 + 1e-9, math.inf), wrong(TOO_LARGE)
        if not self.within:
            near = wrong(
                f"That is near. If you rounded, round to the nearest and keep {self.decimals} "
                "decimals or more; if not, check your method."
            )
            yield (answer - 10**-self.decimals, answer + 10**-self.decimals), near
            yield band(round(answer, 1), 7), near


@dataclass(frozen=True, kw_only=True)
class Numbers(Ruled):
    """Several named numbers. `mistakes` maps a diagnosis to all the values that it gives."""

    answer: Mapping[str, float]
    mistakes: Mapping[str, Mapping[str, float]] = field(default_factory=dict)

    @property
    def parts(self) -> list[str]:
        return list(self.answer)

    def rules(self) -> Iterator[Rule]:
        right = {part: band(value) for part, value in self.answer.items()}
        yield Rule(right, Feedback("right", self.praise))
        for diagnosis, values in self.mistakes.items():
            yield Rule({part: band(value) for part, value in values.items()}, wrong(diagnosis))
        # Each set of parts that could be at fault, the smallest first.
        faults = [set(c) for size in range(len(right)) for c in combinations(right, size + 1)]
        if all(isinstance(value, float) for value in self.answer.values()):
            for parts in faults:
                scaled = {part: (100 * right[part][0], 100 * right[part][1]) for part in parts}
                yield Rule(right | scaled, wrong(PERCENTAGE))
        for parts in faults:
            others = {part: ends for part, ends in right.items() if part not in parts}
            named = _listed([part for part in right if part in parts])
            yield Rule(others, wrong(f"Look again at {named}."))


@dataclass(frozen=True, kw_only=True)
class Choice(Ruled):
    """A letter for each named part. `mistakes` gives each part's wrong letters a diagnosis."""

    answer: Mapping[str, str]
    mistakes: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    @property
    def parts(self) -> list[str]:
        return list(self.answer)

    def read(self, given: Any) -> Any:
        return as_letter(given)

    def rules(self) -> Iterator[Rule]:
        yield Rule(
            {p: as_letter(x) for p, x in self.answer.items()}, Feedback("right", self.praise)
        )
        earlier: dict[str, str] = {}
        unread = []
        for part, right in self.answer.items():
            name = part if len(self.answer) > 1 else "answer"
            known = {as_letter(x): why for x, why in self.mistakes.get(part, {}).items()}
            right, options = as_letter(right), 'the letter of one option, such as "A"'
            if len(right) == 1:  # a key need not have a diagnosis for every option
                known = dict.fromkeys("ABCDEFGH", f"That is not the right {name}.") | known
            elif known:
                options = f"one of {', '.join(sorted([right, *known]))}"
            for letter in (letter for letter in known if letter != right):
                yield Rule(earlier | {part: letter}, wrong(known[letter]))
            unread.append(Rule(earlier, wrong(f"That {name} is not understood. Give {options}.")))
            earlier = earlier | {part: right}
        yield from reversed(unread)


def _fits(value: Any, need: Any) -> bool:
    return value == need if isinstance(need, str) else lies_in(value, need)


def _listed(parts: list[str]) -> str:
    return " and ".join(parts)
