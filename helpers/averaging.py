"""One number from several tables: macro, micro and weighted averages."""

import math
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, Literal

from helpers.counts import Counts, Metric, metric_function, share
from helpers.labels import quoted

Tables = Mapping[Any, Counts] | Iterable[Counts]
Method = Literal["macro", "micro", "weighted"]


def average(
    tables: Tables, metric: Metric, method: Method, undefined: Literal["zero", "skip"] = "zero"
) -> float:
    """Average a metric over classes or data sets.

    "macro" gives each table one vote, "weighted" one vote per actual positive, and "micro" pools
    the counts first. An undefined value counts as 0, with a warning, unless `undefined="skip"`.
    """
    if method not in ("macro", "micro", "weighted"):
        raise ValueError(f"method must be 'macro', 'micro' or 'weighted', not {method!r}.")
    if undefined not in ("zero", "skip"):
        raise ValueError(f"undefined must be 'zero' or 'skip', not {undefined!r}.")
    named, measure = named_tables(tables), metric_function(metric)
    if method == "micro":
        return float(measure(sum(named.values())))

    total, votes, zeroed = 0.0, 0, {}
    for name, counts in named.items():
        value = measure(counts)
        if math.isnan(value):
            if undefined == "skip" or counts.tn == counts.total:  # never occurs, never predicted
                continue
            value, zeroed[name] = 0, counts
        weight = counts.positives if method == "weighted" else 1
        total += weight * value
        votes += weight
    if zeroed:
        warnings.warn(_explain_zeros(zeroed, metric, method), stacklevel=2)
    return float(share(total, votes))


def named_tables(tables: Tables) -> dict[Any, Counts]:
    """A dict of Counts. The tables of a list are named by their position."""
    if not isinstance(tables, Iterable):
        raise TypeError(
            f"tables must be a list or a dict of Counts, not {type(tables).__name__}. "
            "For a ConfusionMatrix, pass its .per_class."
        )
    named = dict(tables) if isinstance(tables, Mapping) else dict(enumerate(tables))
    if not named:
        raise ValueError("tables is empty. Give at least one Counts.")
    for name, counts in named.items():
        if not isinstance(counts, Counts):
            raise TypeError(f"tables[{name!r}] must be a Counts, not {type(counts).__name__}.")
    return named


def _explain_zeros(zeroed: dict[Any, Counts], metric: Metric, method: str) -> str:
    name, counts = next(iter(zeroed.items()))
    cause = (
        f"was never predicted ({counts.fn:,} missed)"
        if not counts.flagged
        else f"has {counts.positives:,} actual cases and was predicted for {counts.flagged:,}"
    )
    return (
        f"{metric if isinstance(metric, str) else 'The metric'} is undefined (0/0) for "
        f"{quoted(list(zeroed))}: {name!r} {cause}. The {method} average counts that as 0; "
        "pass undefined='skip' to leave it out."
    )
