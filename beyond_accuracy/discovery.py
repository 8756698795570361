"""Load what the lessons' folders hold. A fault in one file leaves the others working."""

import importlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

FOLDERS = [Path(__file__).with_name("lessons")]


def lesson_modules(pattern: str) -> list[str]:
    """The names that import the files under `lessons` which match."""
    return [
        ".".join(["beyond_accuracy.lessons", *path.relative_to(folder).with_suffix("").parts])
        for folder in FOLDERS
        for path in sorted(folder.glob(pattern))
    ]


def load_each(modules: Iterable[str], name: str) -> tuple[dict[str, Any], list[str]]:
    """What each module calls `name`, and why any of them could not give it."""
    found, faults = {}, []
    for module in modules:
        try:
            found[module] = getattr(importlib.import_module(module), name)
        except Exception as error:
            faults.append(f"{file_of(module)} cannot be loaded: {type(error).__name__}: {error}.")
    return found, faults


def file_of(module: str) -> str:
    """Such as lesson_03/keys.py."""
    return "/".join(module.split(".")[-2:]) + ".py"
