"""A figure with its 95% interval, and what an interval for a gap allows us to say."""

import math
from enum import Enum, auto
from typing import NamedTuple

from helpers.counts import share
from helpers.uncertainty import Interval, wilson_interval

# The mean of a Poisson count that reaches 1, or 2, once in twenty times.
FEW_EVENTS = {1: 0.0513, 2: 0.3554}


class Verdict(Enum):
    AHEAD = auto()
    BEHIND = auto()
    COULD_BE_LUCK = auto()
    WITHHELD = auto()  # there is no interval to go by


class Estimate(NamedTuple):
    value: float
    interval: Interval = (math.nan, math.nan)

    @property
    def has_interval(self) -> bool:
        return not any(map(math.isnan, (self.value, *self.interval)))

    @property
    def verdict(self) -> Verdict:
        """For a gap: whether it lies on one side of zero by more than luck."""
        if not self.has_interval:
            return Verdict.WITHHELD
        low, high = self.interval
        return Verdict.AHEAD if low > 0 else Verdict.BEHIND if high < 0 else Verdict.COULD_BE_LUCK


def of_share(part: int, whole: int) -> Estimate:
    """Wilson's interval, mended for one or two events as in Brown, Cai and DasGupta (2001)."""
    low, high = wilson_interval(part, whole)
    if part in FEW_EVENTS:
        low = min(low, FEW_EVENTS[part] / whole)
    if whole - part in FEW_EVENTS:
        high = max(high, 1 - FEW_EVENTS[whole - part] / whole)
    return Estimate(share(part, whole), (low, high))


def as_f1(overlap: Estimate) -> Estimate:
    """F1 is 2J / (1 + J), where J = TP / (TP + FP + FN) is a plain share, with its interval."""
    value, low, high = (2 * j / (1 + j) for j in (overlap.value, *overlap.interval))
    return Estimate(value, (low, high))
