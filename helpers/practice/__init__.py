"""Exercises that check themselves. Each lesson's answer keys are in `exercises/`."""

import difflib
import importlib
import pkgutil
from functools import cache
from typing import Any

from helpers.practice import exercises
from helpers.practice.answers import Choice, Number, Numbers
from helpers.practice.feedback import Exercise, Feedback
from helpers.practice.functions import Function

__all__ = ["Choice", "Feedback", "Function", "Number", "Numbers", "check"]


def check(exercise: str | Exercise, answer: Any = ..., /, **parts: Any) -> Feedback:
    """Say whether an answer is right and, if it is a known mistake, which one."""
    if isinstance(exercise, str):
        known = all_exercises()
        if exercise not in known:
            nearest = difflib.get_close_matches(exercise, known, n=1, cutoff=0)[0]
            raise ValueError(f"There is no exercise {exercise!r}. Did you mean {nearest!r}?")
        exercise = known[exercise]
    if not isinstance(exercise, Exercise):
        raise TypeError("check takes the exercise's name first, and then your answer.")
    return exercise.check(parts or answer)


@cache
def all_exercises() -> dict[str, Exercise]:
    """Every entry of every EXERCISES dict in the `exercises` folder."""
    found: dict[str, Exercise] = {}
    for module in pkgutil.iter_modules(exercises.__path__, f"{exercises.__name__}."):
        for name, exercise in importlib.import_module(module.name).EXERCISES.items():
            if found.setdefault(name, exercise) is not exercise:
                raise ValueError(f"Two exercises are named {name!r}. Rename it in {module.name}.")
    return found
