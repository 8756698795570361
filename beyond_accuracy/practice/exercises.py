"""Stands for helpers/practice/exercises, where a lecturer may still keep keys of their own."""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

import helpers

__path__ = [str(Path(helpers.__file__).parent / "practice" / "exercises")]


def __getattr__(name: str) -> ModuleType:
    """For `from helpers.practice.exercises import lesson_03`."""
    if name.startswith("_") or not find_spec(released := f"helpers.practice.exercises.{name}"):
        raise AttributeError(name)
    return import_module(released)
