"""Whose sheet a row of answers came from. One mistyped digit can turn an id into a classmate's."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np

from beyond_accuracy.practice.digits import Typed
from sheets.keys import ClassKeys
from sheets.students import Student

FEWEST = 2  # one answer will fit some sheet by chance


def _reach(typed: Typed) -> float:
    """How far rounding can have moved an answer."""
    return 0.006 if typed.places in (1, 2) else 0.001


class Owners:
    def __init__(self, keys: ClassKeys) -> None:
        self.keys = keys.by_student
        self.students = list(self.keys)
        first = self.keys[self.students[0]]
        self.numbers = {
            label: key for label, key in first.items() if not isinstance(key.answer, str)
        }

    @cached_property
    def _answers(self) -> np.ndarray:
        rows = [[own[label].answer for label in self.numbers] for own in self.keys.values()]
        return np.array(rows, dtype=float)

    def of(self, answers: Mapping[str, str], claimed: Student | None = None) -> list[Student]:
        """Those for whom most of these numbers are right, if few of them suit the claimed sheet."""
        typed = {
            label: read
            for label, key in self.numbers.items()
            if isinstance(read := key.read(answers.get(label, "")), Typed)
        }
        own = self.keys[claimed] if claimed else {}
        explained = sum(
            any(
                abs(x.value - float(y)) < _reach(x)
                for y in (own[label].answer, *own[label].mistakes.values())
            )
            for label, x in typed.items()
            if own
        )
        needed = max(min(FEWEST, len(self.numbers)), len(typed) / 2, 2 * explained + 1)
        if needed > len(typed):  # as for nearly every row, so a class is not searched for each
            return []
        row = [typed.get(label, Typed(np.nan)) for label in self.numbers]
        right = (np.abs(self._answers - [x.value for x in row]) < [*map(_reach, row)]).sum(axis=1)
        return [self.students[at] for at in np.flatnonzero(right >= max(needed, right.max()))]
