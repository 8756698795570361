"""Find the problems in the lessons' folders."""

import re
from collections import Counter
from functools import wraps
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from beyond_accuracy import course
from beyond_accuracy.discovery import lesson_modules, load_each
from beyond_accuracy.practice.problems import Draw, Kind

FILES = "lesson_[0-9][0-9]/problems.py"


class Placed(NamedTuple):
    kind: Kind
    lesson: int
    notebook: str  # its name, without .ipynb


def homework() -> dict[int, list[Draw]]:
    """A file that cannot be loaded is an error, since a problem less would change every sheet."""
    found = {_lesson_of(x): _set_by(import_module(x)) for x in lesson_modules(FILES)}
    return {lesson: draws for lesson, draws in found.items() if draws}


def _set_by(module: ModuleType) -> list[Draw]:
    short = [_titled(kind) for kind in getattr(module, "QUESTIONS", []) if kind.is_homework]
    return [*getattr(module, "HOMEWORK", []), *short]


def _titled(kind: Kind) -> Draw:
    return wraps(kind.draw)(lambda dice: kind.draw(dice)._replace(title=kind.idea))


def kinds() -> dict[str, Placed]:
    """The short questions of the lessons that are there, by name, in the course's order."""
    found = [
        Placed(kind, _lesson_of(module), path.stem)
        for module, listed in load_each(lesson_modules(FILES), "QUESTIONS")[0].items()
        if (path := _notebook(_lesson_of(module)))
        for kind in listed
    ]
    for name, count in Counter(each.kind.name for each in found).items():
        if count > 1:
            raise ValueError(f"Two kinds of question are named {name!r}. Rename the newer one.")
    return {each.kind.name: each for each in found}


def exercises_of(lesson: int) -> list[str]:
    loaded, _ = load_each([f"beyond_accuracy.lessons.lesson_{lesson:02}.keys"], "EXERCISES")
    return [name for keys in loaded.values() for name in keys]


def calling_up_nothing(lesson: int) -> list[str]:
    """Its exercises that no kind names, if it has kinds at all."""
    placed = kinds().values()
    if lesson not in {each.lesson for each in placed}:
        return []
    named = {name for each in placed for name in each.kind.exercises}
    return [name for name in exercises_of(lesson) if name not in named]


def _notebook(lesson: int) -> Path | None:
    paths = sorted((course.ROOT / "notebooks").glob(f"{lesson:02}_*.ipynb"))
    return next((path for path in paths if not course.is_stray(Path(path.name))), None)


def _lesson_of(module: str) -> int:
    return int(re.findall(r"lesson_(\d+)", module)[0])
