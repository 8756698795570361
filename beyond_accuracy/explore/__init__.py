"""Pictures to grab. `Explorer` makes one, and each lesson's own are found here by name."""

import sys
from typing import Any

from beyond_accuracy.discovery import file_of, lesson_modules, load_each
from beyond_accuracy.explore.charts import Chart as Chart
from beyond_accuracy.explore.charts import Scale as Scale
from beyond_accuracy.explore.controls import Slider as Slider
from beyond_accuracy.explore.explorer import Explorer as Explorer
from beyond_accuracy.explore.sliding import sliders as sliders

_ENGINE = ["Chart", "Explorer", "Scale", "Slider", "sliders"]


def __getattr__(name: str) -> Any:
    if name.startswith("_") and name != "__all__":
        raise AttributeError(name)
    listed, faults = load_each(lesson_modules("*/scenes.py"), "__all__")
    if name == "__all__":
        return sorted({*_ENGINE, *(each for names in listed.values() for each in names)})
    homes = [module for module, names in listed.items() if name in names]
    if len(homes) > 1:
        raise AttributeError(f"{' and '.join(map(file_of, homes))} both have {name!r}. Rename one.")
    if not homes:
        raise AttributeError(" ".join([f"No lesson has an explorer named {name!r}.", *faults]))
    return getattr(sys.modules[homes[0]], name)


def __dir__() -> list[str]:
    return [*globals(), *__getattr__("__all__")]
