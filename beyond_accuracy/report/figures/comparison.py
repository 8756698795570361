"""Is the model better than a second one, on the same cases? One measure gives the verdict."""

import math
from typing import NamedTuple

import numpy as np

from beyond_accuracy.report.cases.evidence import Evidence
from beyond_accuracy.report.figures.estimates import Estimate, Verdict
from beyond_accuracy.report.figures.labels import Classes, Labelled
from beyond_accuracy.report.figures.ranking import Ranked
from beyond_accuracy.report.figures.resampling import Column, Resampler, tallied
from helpers.counts import Counts
from helpers.inputs.encoding import Encoded


class Gap(NamedTuple):
    first: float
    second: float
    difference: Estimate


class Comparison(NamedTuple):
    gaps: dict[str, Gap]
    decided_by: str  # the measure that gives the verdict, chosen before any figure is seen
    seem_reversed: tuple[bool, bool]  # the first model's answers, and the second's

    @property
    def verdict(self) -> Verdict | None:
        """None if a model seems to have been read the wrong way round."""
        return None if any(self.seem_reversed) else self.gaps[self.decided_by].difference.verdict

    @property
    def contrary(self) -> list[str]:
        """The other measures on which the model that is behind does better."""
        lead = self.gaps[self.decided_by].difference.value
        return [name for name, gap in self.gaps.items() if gap.difference.value * lead < 0]


def compare(evidence: Evidence) -> Comparison | None:
    cases = evidence.cases
    if cases is None or cases.rival is None:
        return None
    if isinstance(cases.rival, Encoded):
        return _of_labels(evidence, cases.rival)
    assert cases.scores is not None
    resampler = Resampler(len(cases.scores), evidence.units, evidence.can_judge)
    is_positive = cases.actual.equals(evidence.positive)
    first, second = (Ranked(resampler, is_positive, each) for each in (cases.scores, cases.rival))
    one, other, lead = first.ranking(), second.ranking(), first.lead_over(second)
    gaps = {
        name: Gap(a.value, b.value, gap)
        for name, a, b, gap in zip(("AUC", "average precision"), one, other, lead, strict=True)
    }
    # A model that loses, but would not if it were turned round, has not been shown to be worse.
    is_decided = lead.auc.verdict in (Verdict.AHEAD, Verdict.BEHIND)
    a, b = (
        ours.seems_reversed or (is_decided and ours.auc.value < min(0.5, 1 - theirs.auc.value))
        for ours, theirs in ((one, other), (other, one))
    )
    return Comparison(gaps, "AUC", (a, b))


def _of_labels(evidence: Evidence, rival: Encoded) -> Comparison:
    labels = evidence.matrix.labels
    answers = rival.among(labels) % (len(labels) + 1)  # any other answer takes one last place
    resampler, count, actual, *predicted = tallied(
        evidence.units, evidence.can_judge, *evidence.codes, answers
    )
    first, second = (Labelled(resampler, count, actual, each) for each in predicted)
    one, other = (float(each.right.sum() / count.sum()) for each in (first, second))
    gaps = {"accuracy": Gap(one, other, resampler.lead(first.right, second.right, count))}
    if evidence.positive is None:
        gaps["macro F1"] = _in_macro_f1(Classes(evidence, first), Classes(evidence, second))
        return Comparison(gaps, "accuracy", _swapped(first, second, len(labels)))
    at = labels.index(evidence.positive)
    flagged = [count * (each == at) for each in predicted]
    gaps = _for_one_class(resampler, count, count * (actual == at), *flagged) | gaps
    return Comparison(gaps, "F1", _swapped(first, second, len(labels)))


def _swapped(first: Labelled, second: Labelled, classes: int) -> tuple[bool, bool]:
    """Whether each model gives the other of two labels far more often than guessing would."""

    def is_swapped(table: Labelled) -> bool:
        cases = np.bincount(table.actual, table.cases, 2)
        other = np.bincount(table.actual, table.cases * (table.predicted == 1 - table.actual), 2)
        return classes == 2 and bool(cases.all() and np.mean(other / cases) > 0.6)

    return is_swapped(first), is_swapped(second)


def _in_macro_f1(first: Classes, second: Classes) -> Gap:
    (one, drawn, step), (other, theirs, _) = (x.resampled("f1", "macro") for x in (first, second))
    if math.isnan(step):
        return Gap(one, other, Estimate(one - other))
    return Gap(
        one, other, first.resampler.estimate(one - other, drawn - theirs, step, step, (-1, 1))
    )


def _for_one_class(
    resampler: Resampler, count: Column, positives: Column, *flagged: Column
) -> dict[str, Gap]:
    found = [np.minimum(positives, each) for each in flagged]
    first, second = (
        Counts.from_margins(tp.sum(), positives.sum(), flags.sum(), count.sum())
        for tp, flags in zip(found, flagged, strict=True)
    )
    wholes = {
        "precision": flagged,
        "recall": (positives, positives),
        "F1": [(positives + flags) / 2 for flags in flagged],
    }
    gaps = {}
    for metric, both in wholes.items():
        one, other = (getattr(counts, metric.lower()) for counts in (first, second))
        difference = Estimate(one - other)
        if all(whole.any() for whole in both):
            a, b = (resampler.totals(found[at]) / resampler.totals(both[at]) for at in (0, 1))
            step = max(resampler.typical(whole)[0] / whole.sum() for whole in both)
            difference = resampler.estimate(one - other, a - b, step, step, (-1, 1))
        gaps[metric] = Gap(one, other, difference)
    return gaps
