"""One number from several tables: macro, micro and weighted averages."""

import math
from collections.abc import Iterable, Mapping
from typing import Any, Literal

from helpers.counts import Counts, share
from helpers.inputs import cautions
from helpers.inputs.arguments import Metric, check_option, metric_function
from helpers.inputs.tallies import named_tables

Tables = Mapping[Any, Counts] | Iterable[Counts]
Method = Literal["macro", "micro", "weighted"]


def average(
    tables: Tables, metric: Metric, method: Method, undefined: Literal["zero", "skip"] = "zero"
) -> float:
    """Average a metric over classes or data sets.

    "macro" gives each table one vote, "weighted" one vote per actual positive, and "micro" pools
    the counts first. An undefined value counts as 0, with a warning, unless `undefined="skip"`.
    """
    check_option(method, "method", "macro", "micro", "weighted")
    check_option(undefined, "undefined", "zero", "skip")
    named, measure = named_tables(tables, Counts), metric_function(metric, Counts)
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
    cautions.about_zeros(zeroed, metric, method)
    return float(share(total, votes))
