"""The figures that need only the true and the predicted labels."""

import math
from typing import NamedTuple

import numpy as np

from beyond_accuracy.report.cases.evidence import Evidence
from beyond_accuracy.report.figures.estimates import Estimate, as_f1
from beyond_accuracy.report.figures.resampling import Column, Resampler, tallied
from helpers.averaging import average
from helpers.counts import Counts
from helpers.inputs.labels import Label

METRICS = "precision", "recall", "f1"
FEWEST_IN_A_CLASS = 10  # cases or units. With fewer, an average over the classes has no interval.


class Labelled(NamedTuple):
    """Each kind of case once, with how many there are. A label is its place in the matrix."""

    resampler: Resampler
    cases: Column
    actual: Column
    predicted: Column

    @property
    def right(self) -> Column:
        return self.cases * (self.actual == self.predicted)


class LabelFigures(NamedTuple):
    accuracy: Estimate
    commonest: Label
    over_baseline: Estimate
    per_class: dict[Label, dict[str, Estimate]]
    false_positive_rate: Estimate | None
    averages: dict[str, dict[str, Estimate]]  # by method, and then by metric


def label_figures(evidence: Evidence) -> LabelFigures:
    matrix, table = evidence.matrix, labelled(evidence)
    resampler, count, actual, predicted = table
    (accuracy,) = resampler.shares(table.right, count)
    sizes = matrix.table.sum(axis=1)
    commonest = int(np.flatnonzero(sizes == sizes.max())[-1])  # the positive class stands first
    false_positive_rate = None
    if evidence.positive is not None:
        at = matrix.labels.index(evidence.positive)
        negatives = count * (actual != at)
        (false_positive_rate,) = resampler.shares(negatives * (predicted == at), negatives)
    classes, per_class = Classes(evidence, table), _per_class(table, len(matrix.labels))
    return LabelFigures(
        accuracy,
        matrix.labels[commonest],
        resampler.lead(table.right, count * (actual == commonest), count),
        {matrix.labels[at]: per_class[at] for at in classes.real},
        false_positive_rate,
        {
            "macro": {metric: classes.averaged(metric, "macro") for metric in METRICS},
            "micro": dict.fromkeys(METRICS, accuracy),
            "weighted": {metric: classes.averaged(metric, "weighted") for metric in METRICS}
            | {"recall": accuracy},  # which it equals
        },
    )


def labelled(evidence: Evidence) -> Labelled:
    if evidence.units is not None:
        return Labelled(*tallied(evidence.units, evidence.can_judge, *evidence.codes))
    actual, predicted = np.nonzero(evidence.matrix.table)
    count = evidence.matrix.table[actual, predicted]
    return Labelled(
        Resampler(len(count), None, evidence.can_judge, count), count, actual, predicted
    )


def _per_class(table: Labelled, width: int) -> list[dict[str, Estimate]]:
    resampler, count, actual, predicted = table
    # An error counts against two classes, so for F1 the table stands twice.
    units = None if resampler.units is None else np.tile(resampler.units, 2)
    overlaps = Resampler(2 * len(count), units, resampler.can_judge).shares(
        np.append(table.right, 0 * count),
        np.append(count, count - table.right),
        np.append(actual, predicted),
        width,
    )
    precisions = resampler.shares(table.right, count, predicted, width)
    recalls = resampler.shares(table.right, count, actual, width)
    rows = zip(precisions, recalls, map(as_f1, overlaps), strict=True)
    return [dict(zip(METRICS, row, strict=True)) for row in rows]


class Classes:
    """Averages over the real classes. An answer beyond the matrix's labels is simply wrong."""

    def __init__(self, evidence: Evidence, table: Labelled) -> None:
        self.resampler, count, actual, predicted = table
        labels, real = evidence.matrix.labels, set(evidence.real_classes)
        self.real = [at for at, label in enumerate(labels) if label in real]
        sides = [(table.right, actual), (count, actual), (count, predicted)]
        width = len(labels) + 1
        self.drawn = [self.resampler.totals(*side, width)[self.real] for side in sides]
        self.counted = [np.bincount(bins, values, width)[self.real] for values, bins in sides]
        # A class with a few large units is as hard to judge as one with a few cases.
        self.actual_units, self.flagged_units = (
            counted / self.resampler.typical(*side, width)[self.real]
            for counted, side in zip(self.counted[1:], sides[1:], strict=True)
        )
        margins = np.transpose(self.counted).astype(int).tolist()
        self.tables = [Counts.from_margins(tp, a, p, int(count.sum())) for tp, a, p in margins]

    def averaged(self, metric: str, method: str) -> Estimate:
        value, drawn, step = self.resampled(metric, method)
        if math.isnan(step):
            return Estimate(value)
        return self.resampler.estimate(value, drawn, step * value, step * (1 - value))

    def resampled(self, metric: str, method: str) -> tuple[float, Column, float]:
        """The average, its resamples, and how far one unit can move it: nan if too far."""
        value = average(self.tables, metric, method)  # type: ignore[arg-type]
        units = self.flagged_units if metric == "precision" else self.actual_units
        if (fewest := units.min()) < FEWEST_IN_A_CLASS:
            return value, np.zeros(1), math.nan
        right, actual, flagged = self.drawn
        whole = {"precision": flagged, "recall": actual, "f1": (actual + flagged) / 2}[metric]
        votes = actual if method == "weighted" else np.ones_like(actual)
        drawn = np.average(right / whole, axis=0, weights=votes)
        # Small classes bias the average, and the resamples by as much again. They also vary less.
        bias, spread = drawn.mean() - value, math.sqrt((fewest + 1) / (fewest - 1))
        say = votes.mean(axis=1) / votes.mean(axis=1).sum()
        return value, value - bias + (drawn - drawn.mean()) * spread, float((say / units).max())
