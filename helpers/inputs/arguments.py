"""Single arguments: numbers, options and the names of metrics."""

import inspect
import math
import numbers
from collections.abc import Callable
from operator import attrgetter
from typing import Any

from helpers.language import phrase, say

Metric = str | Callable[[Any], float]


def metric_names(of: type) -> list[str]:
    """The attributes of a class that are one number each."""
    getters = {name: item.fget for name, item in vars(of).items() if isinstance(item, property)}
    kinds = inspect.get_annotations(of) | {
        name: getter.__annotations__["return"] for name, getter in getters.items()
    }
    return [name for name, kind in kinds.items() if kind in (int, float)]


def metric_function(metric: Metric, of: type) -> Callable[[Any], float]:
    """A metric as a function, whether it came as one or as a property's name."""
    if callable(metric):
        return metric
    if not isinstance(metric, str):
        raise TypeError(f"metric must be a name such as 'recall' or a function, not {metric!r}.")
    if metric not in (known := metric_names(of)):
        hint = {
            "Counts": say("or pass a function, such as lambda c: c.fbeta(2)"),
            "ConfusionMatrix": "or pass a function. A metric of one class needs positive=",
            "ThresholdSweep": "or pass a function, such as lambda sweep: sweep.at(0.5).f1",
        }[of.__name__]
        blanks = {"kind": of.__name__, "metric": metric, "known": ", ".join(known), "hint": hint}
        raise ValueError(
            say("{kind} has no metric {metric!r}. Choose from {known}, {hint}.", **blanks)
        )
    return attrgetter(metric)


def real_number(value: Any, name: str, low: float = -math.inf) -> float:
    """`value` as a float, if it is a number no lower than `low`."""
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(say("{name} must be a number, not {value!r}.", name=name, value=value))
    if not float(value) >= low:
        require(low > -math.inf, f"{name} must be a number, not {value}.")
        raise ValueError(
            say("{name} must be {low:g} or more, not {value}.", name=name, low=low, value=value)
        )
    return float(value)


def whole_number(value: Any, name: str, low: int = 0) -> int:
    """`value` as an int, if it is a count no lower than `low`."""
    if not real_number(value, name, low).is_integer():
        fault = phrase("{name} is a count, so it must be a whole number, not {value}.")
        raise ValueError(say(fault, name=name, value=value))
    return int(value)


def check_prices(false_alarm: float, miss: float) -> None:
    for name, price in (("false_alarm", false_alarm), ("miss", miss)):
        if real_number(price, name, low=0) == math.inf:
            raise ValueError(f"{name} must be a finite price.")


def tail_share(confidence: float) -> float:
    """The share that an interval leaves out on each side."""
    if not 0 < real_number(confidence, "confidence") < 1:
        raise ValueError(f"confidence must lie between 0 and 1, such as 0.95, not {confidence}.")
    return (1 - confidence) / 2


def check_option(value: Any, name: str, *options: str) -> None:
    if value not in options:
        fault = phrase("{name} must be {first} or {last!r}, not {value!r}.")
        first = ", ".join(map(repr, options[:-1]))
        raise ValueError(say(fault, name=name, first=first, last=options[-1], value=value))


def kind_of(value: Any, name: str, *kinds: type) -> type:
    """Which of these types the value has."""
    for kind in kinds:
        if isinstance(value, kind):
            return kind
    wanted = " or ".join(f"a {kind.__name__}" for kind in kinds)
    raise TypeError(f"{name} must be {wanted}, not {type(value).__name__}.")


def require(condition: Any, message: str) -> None:
    if not condition:
        raise ValueError(message)


def successes_of(successes: Any, n: Any) -> tuple[int, int]:
    successes, n = whole_number(successes, "successes"), whole_number(n, "n")
    if successes > n:
        raise ValueError(f"successes ({successes}) cannot exceed n ({n}). Are they swapped?")
    return successes, n


def check_probabilities(scores: Any, measure: str) -> None:
    are_shares = scores.min() >= 0 and scores.max() <= 1
    require(are_shares, f"{measure} is about probabilities: scores must lie from 0 to 1.")
