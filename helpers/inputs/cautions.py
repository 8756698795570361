"""Warnings about inputs that give an answer, but one that could mislead."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import numpy as np
from numpy.typing import NDArray

from helpers.inputs.labels import Label, named_apart
from helpers.text import formatted, quoted


def about_names(actual: Sequence[Label], predicted: Sequence[Label]) -> None:
    if doubt := named_apart(actual, predicted):
        warnings.warn(doubt, stacklevel=4)


def about_scores(scores: NDArray[Any]) -> None:
    if np.all((scores == 0) | (scores == 1)):
        warnings.warn(
            "Every score is 0 or 1: these look like labels. A curve needs the scores from "
            "before the threshold, such as predict_proba(X)[:, 1].",
            stacklevel=4,
        )


def about_zeros(zeroed: Mapping[Any, Any], metric: Any, method: str) -> None:
    """`zeroed` holds the Counts on which an average took 0/0 as 0."""
    if not zeroed:
        return
    name, counts = next(iter(zeroed.items()))
    cause = (
        f"was never predicted ({counts.fn:,} missed)"
        if not counts.flagged
        else f"has {counts.positives:,} actual cases and was predicted for {counts.flagged:,}"
    )
    warnings.warn(
        f"{metric if isinstance(metric, str) else 'The metric'} is undefined (0/0) for "
        f"{quoted(list(zeroed))}: {name!r} {cause}. The {method} average counts that as 0; "
        "pass undefined='skip' to leave it out.",
        stacklevel=3,
    )


def about_interval(
    estimate: float, low: float, high: float, undefined: int, resamples: int
) -> None:
    if undefined:
        warnings.warn(
            f"The metric was undefined in {undefined:,} of {resamples:,} resamples, "
            "which were dropped. The test set has too few cases of some kind.",
            stacklevel=4,
        )
    if low == high:
        warnings.warn(
            "The interval has zero width, but that is no certainty: resampling cannot show an "
            "outcome that the test set never held. For a share, use the Wilson interval "
            "(wilson_interval).",
            stacklevel=4,
        )
    elif estimate < low or estimate > high:
        warnings.warn(
            f"The interval does not hold the measured value, {formatted(estimate)}, so do not "
            "quote it. That happens when classes have so few cases that resamples often lack them.",
            stacklevel=4,
        )


@contextmanager
def once_for_all_resamples() -> Iterator[None]:
    """Pass on a metric's first warning, and not one for every resample."""
    with warnings.catch_warnings(record=True) as raised:
        warnings.simplefilter("always")
        yield
    if raised:
        warnings.warn(f"In some resamples: {raised[0].message}", stacklevel=5)


def silenced() -> AbstractContextManager[None]:
    """For work whose warnings are given in some other way."""
    return warnings.catch_warnings(action="ignore", category=UserWarning)
