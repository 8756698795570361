"""Thresholds for a slider to stop at. Each is short, and typing it gives the counts shown."""

import math
from collections.abc import Iterable
from decimal import ROUND_FLOOR, Context, Decimal

import numpy as np

from helpers.thresholds import ThresholdSweep


def short_threshold(sweep: ThresholdSweep, score: float) -> float:
    """The number with the fewest digits, from two up, that flags the same cases as this score."""
    exact = Decimal(str(score))
    shorter = (float(Context(digits, ROUND_FLOOR).plus(exact)) for digits in range(2, 18))
    return next((at for at in shorter if sweep.at(at) == sweep.at(score)), float(score))


def above_every_score(sweep: ThresholdSweep) -> float:
    """A threshold that flags nothing."""
    highest = float(sweep.thresholds[0])
    if highest < 1:
        return 1.0
    step = 10.0 ** (math.floor(math.log10(highest)) - 2)
    return float(f"{(highest // step + 2) * step:.3g}")


def through_the_scores(sweep: ThresholdSweep, most: int) -> list[float]:
    """Every score, or if there are too many, some that are spread evenly along the ROC curve."""
    places: Iterable[int] = range(len(sweep.thresholds))
    if len(sweep.thresholds) > most:
        walked = np.nan_to_num(sweep.recall) + np.nan_to_num(sweep.false_positive_rate)
        places = np.searchsorted(walked, np.linspace(0, walked[-1], most))
    scores = {short_threshold(sweep, sweep.thresholds[place]) for place in places}
    return sorted({*scores, above_every_score(sweep)})


def captioned(thresholds: Iterable[float]) -> dict[str, float]:
    """In order, each under a caption that keeps all its digits."""
    return {repr(float(at)).removesuffix(".0"): at for at in sorted(set(thresholds))}
