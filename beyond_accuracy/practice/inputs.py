"""What a function is tried on: every small input, where the slips hide, and some larger ones."""

import random
from collections.abc import Callable, Iterable
from itertools import product
from typing import Any

Arguments = tuple[Any, ...]


def seeded(make: Callable[[random.Random], Arguments], how_many: int = 40) -> list[Arguments]:
    """Random inputs that are the same on every run."""
    dice = random.Random(0)
    return [make(dice) for _ in range(how_many)]


def lists_of(values: Iterable[Any], longest: int, shortest: int = 0) -> list[list[Any]]:
    """Every list of these values, from the shortest length to the longest."""
    values = list(values)
    return [list(x) for size in range(shortest, longest + 1) for x in product(values, repeat=size)]


def count_grid(how_many: int) -> list[Arguments]:
    """Every combination of the counts 0, 1 and 2, and some larger ones."""
    larger = seeded(lambda dice: tuple(dice.choices(range(200), k=how_many)))
    return [*product(range(3), repeat=how_many), *larger]
