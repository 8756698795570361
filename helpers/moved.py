"""Names that were released under `helpers`, and now live in `beyond_accuracy`."""

import re
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType
from typing import Any

MODULES = "explore", "launch", "practice", "reading", "report"
# The first that leads somewhere counts.
HOMES = [
    (r"explore\.scenes", "lessons"),
    (r"explore\.scenes\.\w+", "explore"),
    (rf"(({'|'.join(MODULES)})(\..+)?)", r"\1"),
    (r"practice\.exercises\.(\w+)", r"lessons.\1.keys"),
    (r"practice\.exercises\.(\w+)", r"lessons.\1"),
]


class Forwarder:
    """Tells `import` to give the very same module under its old name."""

    def find_spec(self, name: str, *_: Any, **__: Any) -> ModuleSpec | None:
        for old, new in HOMES:
            match = re.fullmatch(rf"helpers\.{old}", name)
            if match and _exists(home := match.expand(f"beyond_accuracy.{new}")):
                return ModuleSpec(name, self, loader_state=home)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, stand_in: ModuleType) -> None:
        assert stand_in.__spec__
        sys.modules[stand_in.__name__] = import_module(stand_in.__spec__.loader_state)


def _exists(module: str) -> bool:
    try:
        return find_spec(module) is not None
    except ModuleNotFoundError:
        return False


def forwarded(name: str) -> Any:
    if name == "read_predictions":
        return import_module("beyond_accuracy.reading").read_predictions
    if name in MODULES:
        return import_module(f"helpers.{name}")
    raise AttributeError(f"module 'helpers' has no attribute {name!r}")


sys.meta_path.insert(0, Forwarder())
