"""Make the report's figures on test sets from a world, and hold each claim against the truth."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from beyond_accuracy.report.cases.gathering import gather
from beyond_accuracy.report.figures import Figures, figures_of
from beyond_accuracy.report.figures.comparison import Comparison, compare
from beyond_accuracy.report.figures.estimates import Estimate, Verdict
from beyond_accuracy.report.figures.prices import Costs, Plan
from helpers import ConfusionMatrix, Counts, ThresholdSweep, average
from simulations.worlds import TwoClasses, World

LEADS = Verdict.AHEAD, Verdict.BEHIND


class Tally(NamedTuple):
    """For each claim, a yes or a no from every trial in which it could be made."""

    covered: dict[tuple[str, str], list[bool]]  # by the kind of interval, and which one it is
    false: dict[str, list[bool]]
    made: dict[str, list[bool]]


class Truth:
    """From a test set so large that its figures are the world's own."""

    def __init__(self, world: World, rows: int) -> None:
        cases = world.draw(np.random.default_rng(0), int(rows / world.rows))
        self.matrix = ConfusionMatrix.from_labels(cases.actual, cases.predicted)
        self.first_class = self.matrix.per_class[self.matrix.labels[0]]
        self.averages = {
            (method, metric): average(self.matrix.per_class, metric, method)
            for method in ("macro", "weighted")
            for metric in ("precision", "recall", "f1")
        }
        if "score" in cases:
            self.sweep = ThresholdSweep.from_scores(cases.actual, cases.score)
            self.ranking = self.sweep.roc_auc, self.sweep.average_precision

    def saving(self, costs: Costs) -> float:
        bill, c = costs.deciding, self.first_class
        if costs.with_model is Plan.THRESHOLD:
            c = self.sweep.at(costs.threshold or 0)
        without = min(c.positives * bill.prices["miss"], c.negatives * bill.prices["false_alarm"])
        return (without - c.cost(**bill.prices)) * bill.cases / c.total


def simulate(world: World, trials: int, population: int = 2_000_000) -> Tally:
    truth, random = Truth(world, population), np.random.default_rng(1)
    tally = Tally(defaultdict(list), defaultdict(list), defaultdict(list))
    for _ in range(trials):
        figures, comparisons = _figures(world, world.draw(random, world.units))
        for kind, name, estimate, value in _intervals(truth, figures, comparisons):
            if estimate.has_interval:
                low, high = estimate.interval
                tally.covered[kind, name].append(low <= value <= high)
        for claim, is_made, is_true in _verdicts(world, truth, figures, comparisons):
            tally.made[claim].append(is_made)
            tally.false[claim].append(is_made and not is_true)
    return tally


def _figures(world: World, cases: pd.DataFrame) -> tuple[Figures, list[Comparison]]:
    options: dict[str, Any] = {"unit": cases.unit if world.rows > 1 else None}
    others = []
    if isinstance(world, TwoClasses):
        options |= {"scores": cases.score, "positive": 1}
        others = [compare(gather(cases.actual, cases.predicted, against=cases.rival, **options))]
        options |= {"false_alarm": 1, "miss": world.miss}
    evidence = gather(cases.actual, cases.predicted, by=cases.group, against=cases.other, **options)
    figures = figures_of(evidence)
    return figures, [each for each in (figures.comparison, *others) if each]


def _intervals(
    truth: Truth, figures: Figures, comparisons: list[Comparison]
) -> Iterator[tuple[str, str, Estimate, float]]:
    labels, c = figures.labels, truth.first_class
    true = _shares_of(c) | {"accuracy": truth.matrix.accuracy}
    own = labels.per_class.get(truth.matrix.labels[0], {}) | {"accuracy": labels.accuracy}
    if labels.false_positive_rate:
        own["false positive rate"] = labels.false_positive_rate
    for name, estimate in own.items():
        yield "F1" if name == "f1" else "shares", name, estimate, true[name]
    for (method, metric), value in truth.averages.items():
        yield "averages", f"{method} {metric}", labels.averages[method][metric], value
    if figures.ranking:
        true["AUC"] = truth.ranking[0]
        yield "AUC", "", figures.ranking.auc, truth.ranking[0]
        yield "AP", "", figures.ranking.average_precision, truth.ranking[1]
    for comparison in comparisons:
        yield from (("gaps", name, gap.difference, 0) for name, gap in comparison.gaps.items())
    if figures.groups:
        for name, estimates in figures.groups.figures.items():
            yield "groups", name, estimates[0], true.get(name, math.nan)
    if figures.costs:
        yield "saving", "", figures.costs.saving, truth.saving(figures.costs)


def _shares_of(c: Counts) -> dict[str, float]:
    named = {name: getattr(c, name) for name in ("precision", "recall", "f1")}
    return named | {"false positive rate": 1 - c.specificity}


def _verdicts(
    world: World, truth: Truth, figures: Figures, comparisons: list[Comparison]
) -> Iterator[tuple[str, bool, bool]]:
    """Each verdict: whether it was given, and whether it would be true."""
    # An edge that is no larger than the error in the truth itself counts as none.
    is_better = truth.matrix.accuracy > truth.matrix.baseline + 0.003
    yield "beats", figures.labels.over_baseline.verdict is Verdict.AHEAD, is_better
    for claim, comparison in zip(("leads, labels", "leads, scores"), comparisons, strict=False):
        is_true = world.rival_lag > 0 and comparison.verdict is not Verdict.BEHIND
        yield claim, comparison.verdict in LEADS, is_true
    if figures.groups:
        named = {each.group for each in figures.groups.trailing}
        yield "trails", bool(named), world.group_lag > 0 and named <= {"0"}
    if costs := figures.costs:
        is_real = truth.saving(costs) > 0.02 * costs.deciding.cost(costs.deciding.without)
        yield "saves", costs.saving.verdict is Verdict.AHEAD, is_real
    if figures.ranking:
        yield "reversed", figures.ranking.seems_reversed, False
