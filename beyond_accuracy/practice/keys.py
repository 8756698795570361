"""Find the answer keys."""

import difflib
import pkgutil
import re
from functools import cache

from beyond_accuracy.discovery import file_of, lesson_modules, load_each
from beyond_accuracy.practice import exercises
from beyond_accuracy.practice.feedback import Exercise
from helpers.language import say


@cache
def gathered() -> tuple[dict[str, Exercise], list[str]]:
    """Every entry of every EXERCISES dict, and what was wrong with the files that hold them."""
    ours = [*lesson_modules("*/*keys.py"), *lesson_modules("[!_]*.py")]
    theirs = [f"{exercises.__name__}.{m.name}" for m in pkgutil.iter_modules(exercises.__path__)]
    loaded, faults = load_each([*ours, *theirs], "EXERCISES")
    found: dict[str, Exercise] = {}
    homes: dict[str, str] = {}
    twice = set()
    for module, keys in loaded.items():
        if not isinstance(keys, dict):
            faults.append(f"In {file_of(module)}, EXERCISES is not a dict.")
            continue
        # A lecturer's exercises/lesson_03.py is their edition of lesson_03/keys.py, and so wins.
        home = re.sub(r"\.\w*keys$", "", module).rpartition(".")[2]
        for name, exercise in keys.items():
            if homes.setdefault(name, home) != home and found[name] is not exercise:
                twice.add(name)
                faults.append(f"Two exercises are named {name!r}. Rename it in {file_of(module)}.")
            found[name] = exercise
    return {name: found[name] for name in found if name not in twice}, faults


def all_exercises() -> dict[str, Exercise]:
    return gathered()[0]


def key_named(name: str) -> Exercise:
    known, faults = gathered()
    if name in known:
        return known[name]
    if faults:
        raise ValueError(f"The key of {name!r} was not found. {' '.join(faults)}")
    nearest = difflib.get_close_matches(name, known, n=1, cutoff=0)[0]
    raise ValueError(
        say("There is no exercise {name!r}. Did you mean {nearest!r}?", name=name, nearest=nearest)
    )
