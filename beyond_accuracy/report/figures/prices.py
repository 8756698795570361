"""What do the errors cost, and at which threshold would they cost least?"""

import math
from decimal import ROUND_FLOOR, Decimal
from typing import Any

import numpy as np

from beyond_accuracy.report.cases.evidence import Evidence
from beyond_accuracy.report.figures.estimates import of_counts
from beyond_accuracy.report.page.parts import Answer, Finding, Section
from helpers.counts import Counts
from helpers.inputs.arguments import require
from helpers.tables import Table
from helpers.text import counted
from helpers.thresholds import ThresholdSweep

AS_IT_IS = "the predictions above"


def priced(evidence: Evidence, **prices: float) -> Answer:
    require(evidence.positive is not None, "Prices need a positive class. Name it with positive=.")
    assert evidence.positive is not None
    counts = evidence.matrix.per_class[evidence.positive]
    plans, lead = {AS_IT_IS: counts}, AS_IT_IS
    said = (
        "These are all the cases. To choose a threshold takes scores, and two cases of each class."
    )
    if evidence.sweep and min(counts.positives, counts.negatives) >= 2:
        threshold, chosen, counts = _on_halves(evidence, prices)
        lead = (
            f"the threshold {threshold}"
            if threshold < math.inf
            else "a threshold above every score"
        )
        plans = {lead: chosen, AS_IT_IS: counts}
        said = (
            "The cases were split at random into halves with the same mix of classes. The cheapest "
            f"threshold was found on one half, and these are the {counts.total:,} cases of the "
            "other."
        )
    simple = {
        "flagging nobody": Counts(tp=0, fp=0, fn=counts.positives, tn=counts.negatives),
        "flagging everybody": Counts(tp=counts.positives, fp=counts.negatives, fn=0, tn=0),
    }
    costs = {plan: table.cost(**prices) for plan, table in (plans | simple).items()}
    rows = [[plan, c.fp, c.fn, _money(costs[plan])] for plan, c in (plans | simple).items()]
    best = min(simple, key=costs.__getitem__)

    def saving(c: Counts) -> float:
        without = (
            c.positives * prices["miss"]
            if best == "flagging nobody"
            else c.negatives * prices["false_alarm"]
        )
        return without - c.cost(**prices)

    gain = of_counts(plans[lead], saving)
    text = (
        f"At {_money(prices['false_alarm'])} a false alarm and {_money(prices['miss'])} a miss, "
        f"the cost of {lead} is "
        f"{_money(costs[lead])} on {counted(counts.total, 'case')}"
        f"{'' if lead == AS_IT_IS else ' that played no part in choosing it'}, against "
        f"{_money(costs[best])} for {best}."
    )
    if gain.value <= 0:
        text += " So at these prices it saves nothing."
    elif gain.has_interval:
        low, high = (round(end) if abs(end) > 100 else end for end in gain.interval)
        text += (
            f" The saving lies between {_money(low)} and {_money(high)} (95% bootstrap interval)"
        )
        text += ", so it could be luck." if low <= 0 else "."
    table = Table(["plan", "false alarms", "misses", "cost"], rows, said)
    return [Finding(text, 8)], Section("What the errors cost", table=table)


def _on_halves(evidence: Evidence, prices: dict[str, float]) -> tuple[float, Counts, Counts]:
    """The threshold from one half; then its counts, and the model's own, on the other."""
    cases = evidence.cases
    assert cases and cases.predicted and cases.scores is not None
    actual, flagged = (each.equals(evidence.positive) for each in (cases.actual, cases.predicted))
    scores, generator = cases.scores, np.random.default_rng(0)
    order = np.lexsort((flagged, scores))  # so that the order of the rows changes nothing
    positives, negatives = (generator.permutation(order[each[order]]) for each in (actual, ~actual))
    choosing, costing = (
        ThresholdSweep(scores[positives[half::2]], scores[negatives[half::2]]) for half in (0, 1)
    )
    threshold = _in_few_digits(choosing.cheapest(**prices), choosing.thresholds)
    tp, fp = (int(flagged[each[1::2]].sum()) for each in (positives, negatives))
    own = Counts(tp=tp, fp=fp, fn=len(positives[1::2]) - tp, tn=len(negatives[1::2]) - fp)
    return threshold, costing.at(threshold), own


def _in_few_digits(threshold: float, scores: Any) -> float:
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


def _money(amount: float) -> str:
    return f"{amount:,.2f}".removesuffix(".00") if abs(amount) >= 1 else f"{amount:.3g}"
