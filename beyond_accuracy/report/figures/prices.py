"""What do the errors cost, and at which threshold would they cost least?"""

import math
import zlib
from decimal import ROUND_FLOOR, Decimal
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from beyond_accuracy.report.cases.evidence import Evidence
from beyond_accuracy.report.figures.estimates import Estimate
from beyond_accuracy.report.figures.labels import labelled
from beyond_accuracy.report.figures.resampling import Column, Resampler, tallied
from helpers.counts import Counts
from helpers.thresholds import ThresholdSweep


class Plan(Enum):
    AS_IT_IS = auto()
    THRESHOLD = auto()
    NOBODY = auto()
    EVERYBODY = auto()


class Bill(NamedTuple):
    """Several plans on the same cases."""

    prices: dict[str, float]
    outcomes: dict[Plan, Counts]

    @property
    def cases(self) -> int:
        return self.outcomes[Plan.AS_IT_IS].total

    def cost(self, plan: Plan) -> float:
        return self.outcomes[plan].cost(**self.prices)

    @property
    def without(self) -> Plan:
        """The cheapest plan that needs no model."""
        return min((Plan.NOBODY, Plan.EVERYBODY), key=self.cost)


class Costs(NamedTuple):
    whole: Bill
    half: Bill | None  # the cases that played no part in choosing the threshold
    threshold: float | None
    with_model: Plan  # the cheapest plan that uses the model
    saving: Estimate  # of that plan, on the deciding bill

    @property
    def deciding(self) -> Bill:
        """The model's own predictions were not fitted to these cases, so all of them count."""
        return self.half if self.half and self.with_model is Plan.THRESHOLD else self.whole


class Tally(NamedTuple):
    resampler: Resampler
    cases: Column
    actual: Column
    flagged: Column

    @property
    def counts(self) -> Counts:
        tp, positives, flagged = (
            int(self.cases @ x) for x in (self.actual * self.flagged, self.actual, self.flagged)
        )
        return Counts.from_margins(tp, positives, flagged, int(self.cases.sum()))


def priced(evidence: Evidence) -> Costs | None:
    if not (prices := evidence.prices):
        return None
    own = _as_it_is(evidence)
    whole, (threshold, tallies) = _bill(prices, {Plan.AS_IT_IS: own}), _on_halves(evidence)
    half = _bill(prices, tallies) if tallies else None
    if half and half.cost(Plan.THRESHOLD) < half.cost(Plan.AS_IT_IS):
        saving = _saving(tallies[Plan.THRESHOLD], **prices)
        return Costs(whole, half, threshold, Plan.THRESHOLD, saving)
    return Costs(whole, half, threshold, Plan.AS_IT_IS, _saving(own, **prices))


def _bill(prices: dict[str, float], tallies: dict[Plan, Tally]) -> Bill:
    outcomes = {plan: tally.counts for plan, tally in tallies.items()}
    c = outcomes[Plan.AS_IT_IS]
    outcomes[Plan.NOBODY] = Counts(tp=0, fp=0, fn=c.positives, tn=c.negatives)
    outcomes[Plan.EVERYBODY] = Counts(tp=c.positives, fp=c.negatives, fn=0, tn=0)
    return Bill(prices, outcomes)


def _as_it_is(evidence: Evidence) -> Tally:
    resampler, cases, actual, predicted = labelled(evidence)
    at = evidence.matrix.labels.index(evidence.positive)
    return Tally(resampler, cases, (actual == at) * 1, (predicted == at) * 1)


def _on_halves(evidence: Evidence) -> tuple[float | None, dict[Plan, Tally]]:
    """The cheapest threshold on one half, and how it and the model's answers do on the other."""
    if evidence.cases is None or (scores := evidence.cases.scores) is None:
        return None, {}
    at, units = evidence.matrix.labels.index(evidence.positive), evidence.units
    actual, flagged = (each == at for each in evidence.codes)
    costing = _random_half(actual, flagged, scores, units)
    if not all(0 < actual[half].sum() < half.sum() for half in (costing, ~costing)):
        return None, {}
    choosing = ThresholdSweep(scores[actual & ~costing], scores[~actual & ~costing])
    threshold = _in_few_digits(choosing.cheapest(**evidence.prices), choosing.thresholds)
    units = None if units is None else units[costing]
    return threshold, {
        plan: Tally(*tallied(units, evidence.can_judge, actual[costing], flags[costing]))
        for plan, flags in {Plan.THRESHOLD: scores >= threshold, Plan.AS_IT_IS: flagged}.items()
    }


def _random_half(actual: Column, flagged: Column, scores: Column, units: Column | None) -> Column:
    """Half of the units that hold a positive, and half of the others."""
    # Seeded by the scores, as a fixed shuffle would always put the same ranks in the same half.
    generator = np.random.default_rng(zlib.crc32(np.sort(scores).astype(float).tobytes()))
    if units is None:  # taken in order, so that the order of the rows changes nothing
        order, has_positive = np.lexsort((flagged, scores)), actual
    else:
        has_positive = np.bincount(units, actual) > 0
        order = np.arange(len(has_positive))
    chosen = np.zeros(len(order), dtype=bool)
    for side in (has_positive, ~has_positive):
        chosen[generator.permutation(order[side[order]])[1::2]] = True
    return chosen if units is None else chosen[units]


def _saving(tally: Tally, *, false_alarm: float, miss: float) -> Estimate:
    """Over the cheaper of flagging nobody and flagging everybody."""
    resampler, count, actual, flagged = tally
    positives, negatives = count * actual, count * (1 - actual)
    cost = miss * positives * (1 - flagged) + false_alarm * negatives * flagged
    savings = miss * positives - cost, false_alarm * negatives - cost
    a_miss = miss * resampler.typical(positives)[0]
    an_alarm = false_alarm * resampler.typical(negatives)[0]
    scale = count.sum() / resampler.totals(count)
    # Beside flagging nobody, the worst that a unit can be is a false alarm, and the best is a find.
    over_each = [
        resampler.estimate(
            float(np.round(saving.sum(), 9)),
            resampler.totals(saving) * scale,
            down,
            up,
            (-math.inf, math.inf),
        )
        for saving, (down, up) in zip(
            savings, [(an_alarm, a_miss), (a_miss, an_alarm)], strict=True
        )
    ]
    value, low, high = np.min([(each.value, *each.interval) for each in over_each], axis=0).tolist()
    return Estimate(value, (low, high))


def _in_few_digits(threshold: float, scores: Column) -> float:
    """A short number that flags the same scores, so that typing it gives the same result."""
    if threshold == math.inf:
        return threshold
    for places in range(2, 17):
        short = float(
            (Decimal(repr(threshold)).scaleb(places).to_integral_value(ROUND_FLOOR)).scaleb(-places)
        )
        if np.array_equal(scores >= short, scores >= threshold):
            return short
    return threshold
