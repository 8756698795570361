"""Find the answer keys. A fault in one file of them leaves the others working."""

import difflib
import importlib
import pkgutil
from functools import cache

from helpers.practice import exercises
from helpers.practice.feedback import Exercise


@cache
def gathered() -> tuple[dict[str, Exercise], list[str]]:
    """Every entry of every EXERCISES dict in the `exercises` folder, and what was wrong there."""
    found: dict[str, Exercise] = {}
    twice, faults = set(), []
    for module in pkgutil.iter_modules(exercises.__path__):
        try:
            keys = dict(importlib.import_module(f"{exercises.__name__}.{module.name}").EXERCISES)
        except Exception as error:
            faults.append(f"{module.name}.py cannot be loaded: {type(error).__name__}: {error}.")
            continue
        for name, exercise in keys.items():
            if found.setdefault(name, exercise) is not exercise:
                twice.add(name)
                faults.append(f"Two exercises are named {name!r}. Rename it in {module.name}.py.")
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
    raise ValueError(f"There is no exercise {name!r}. Did you mean {nearest!r}?")
