"""Exercises that check themselves. Each lesson's answer keys are in `exercises/`."""

from typing import Any

from helpers.practice.answers import Choice, Number, Numbers
from helpers.practice.feedback import Exercise, Feedback
from helpers.practice.functions import Function
from helpers.practice.keys import all_exercises as all_exercises
from helpers.practice.keys import key_named
from helpers.practice.saved_work import progress

__all__ = ["Choice", "Feedback", "Function", "Number", "Numbers", "check", "progress"]


def check(exercise: str | Exercise, answer: Any = ..., /, *unnamed: Any, **parts: Any) -> Feedback:
    """Say whether an answer is right and, if it is a known mistake, which one."""
    key = key_named(exercise) if isinstance(exercise, str) else exercise
    if not isinstance(key, Exercise):
        raise TypeError("check takes the exercise's name first, and then your answer.")
    if list(parts) == ["answer"] and "answer" not in getattr(key, "parts", []):
        return key.check(parts["answer"])
    return key.check(parts or ((answer, *unnamed) if unnamed else answer))
