"""Exercises answered with a function, which is tried on many inputs."""

import contextlib
import copy
import dis
import inspect
import io
import math
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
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

Arguments = tuple[Any, ...]
ZERO_FOR_UNDEFINED = (
    'You take 0/0 as 0. With nothing to divide by there is no answer: return float("nan").'
)
ADVICE = {
    "ZeroDivisionError": " What should happen when the denominator is 0?",
    "for ^": " In Python a power is written **, as in beta**2.",
}


@dataclass(frozen=True, kw_only=True)
class Function(Exercise):
    """A function that must agree with `answer` on all `inputs`. Each mistake is a function too."""

    answer: Callable[..., float]
    inputs: Sequence[Arguments]
    mistakes: Mapping[str, Callable[..., float]] = field(default_factory=dict)

    def check(self, given: Any) -> Feedback:
        if is_blank(given) or _has_empty_body(given):
            return UNTOUCHED
        if not callable(given):
            return wrong("Pass the function itself: its name, with no brackets after it.")
        inputs = sorted(self.inputs, key=_size)
        results = [_run(given, arguments) for arguments in inputs]
        if all(result is ... for result in results):
            return UNTOUCHED
        if all(result is None for result in results):
            return wrong("Your function returns nothing. It needs a return statement.")
        expected = [self.answer(*arguments) for arguments in inputs]
        failures = [at for at, result in enumerate(results) if not _same(result, expected[at])]
        if not failures:
            return Feedback("right", self.praise)
        if diagnosis := self._diagnose(inputs, results, expected, failures):
            return wrong(diagnosis)
        return wrong(self._show(inputs[failures[0]], results[failures[0]]))

    def _diagnose(
        self,
        inputs: list[Arguments],
        results: list[Any],
        expected: list[float],
        failures: list[int],
    ) -> str | None:
        if all(math.isnan(expected[at]) and _same(results[at], 0) for at in failures):
            return ZERO_FOR_UNDEFINED
        for diagnosis, mistake in self.mistakes.items():
            theirs = [_run(mistake, arguments) for arguments in inputs]
            # Compare only where both have a value, to know a formula however it treats 0/0.
            telling = [
                at
                for at in range(len(inputs))
                if _is_defined(theirs[at]) and _is_defined(expected[at])
            ]
            if set(telling) & set(failures) and all(
                _same(results[at], theirs[at]) for at in telling
            ):
                return diagnosis
        scaled = [(results[at] / 100, expected[at]) for at in failures if _is_defined(results[at])]
        if len(scaled) > 1 and all(_same(*pair) for pair in scaled if _is_defined(pair[1])):
            return PERCENTAGE if any(_is_defined(target) for _, target in scaled) else None
        return None

    def _show(self, arguments: Arguments, result: Any) -> str:
        names = inspect.signature(self.answer).parameters
        shown = ", ".join(
            f"{name}={value!r}" for name, value in zip(names, arguments, strict=False)
        )
        if isinstance(result, BaseException):
            error = " ".join(f"{type(result).__name__}: {result}".split())[:200]
            advice = "".join(text for sign, text in ADVICE.items() if sign in error)
            return f"With {shown}, your function raises {error}.{advice}"
        if not is_number(result):
            return f"With {shown}, your function returns {result!r:.60}, which is not a number."
        return (
            f"The smallest input that fails is {shown}: your function returns {_brief(result)}. "
            "Work that case out by hand, and compare."
        )


def count_grid(how_many: int) -> list[Arguments]:
    """Every combination of a few small counts, zeros included, and of some larger ones."""
    return [*product(range(3), repeat=how_many), *product((7, 40, 113), repeat=how_many)]


def _run(function: Callable[..., Any], arguments: Arguments) -> Any:
    """The result, or the exception. A learner's prints would otherwise repeat for every input."""
    with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return function(*copy.deepcopy(arguments))
        except (Exception, SystemExit) as error:
            return error


def _brief(number: Any) -> str:
    return f"{number!s:.20}" if isinstance(number, int) else f"{float(number):.6g}"


def _same(result: Any, target: float) -> bool:
    return is_number(result) and agrees(result, target)


def _is_defined(result: Any) -> bool:
    return is_number(result) and abs(result) < 1e15


def _has_empty_body(function: Any) -> bool:
    if not inspect.isfunction(function):
        return False
    steps = [
        step for step in dis.get_instructions(function) if step.opname not in ("RESUME", "NOP")
    ]
    return len(steps) <= 2 and all(step.argval is None for step in steps)


def _size(value: Any) -> tuple[int, float]:
    """How many items an input holds, then how large its numbers are."""
    if isinstance(value, list | tuple):
        sizes = [_size(item) for item in value]
        return sum(items for items, _ in sizes), sum(total for _, total in sizes)
    return 1, abs(value) if is_number(value) else 0
