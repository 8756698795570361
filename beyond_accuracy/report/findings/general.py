"""What the numbers mean, in plain words."""

import math
from collections.abc import Iterator

from beyond_accuracy.report.cases.evidence import Evidence
from beyond_accuracy.report.page.parts import Finding
from helpers.matrix import ConfusionMatrix
from helpers.text import apart, counted, formatted, quoted
from helpers.thresholds import ThresholdSweep
from helpers.uncertainty import wilson_interval

FEW_CASES = 50
RARE = 0.1
MOST_NAMED = 3  # of the classes with few cases


def find(evidence: Evidence) -> Iterator[Finding]:
    if evidence.positive is not None:
        c = evidence.matrix.per_class[evidence.positive]
        yield Finding(
            f"The model finds {c.tp:,} of the "
            f"{counted(c.positives, 'case that is', 'cases that are')} "
            f"actually {quoted([evidence.positive])}. It misses {c.fn:,}, and raises "
            f"{counted(c.fp, 'false alarm')}.",
            2,
        )
    yield _against_baseline(evidence.matrix)
    yield from _about_classes(evidence)
    if len(evidence.real_classes) > 2:
        yield from _about_errors(evidence.matrix)
    if evidence.sweep:
        yield _about_scores(evidence.sweep)
        yield from _as_probabilities(evidence.sweep)
    yield Finding(
        "All of this holds only if the test was fair, which a report cannot see. These cases, and "
        "any copies of them, must have played no part in making or choosing the model.",
        11,
    )


def _against_baseline(matrix: ConfusionMatrix) -> Finding:
    largest = matrix.labels[matrix.table.sum(axis=1).argmax()]
    accuracy, baseline = apart([matrix.accuracy, matrix.baseline], ".1%")
    ours, theirs = f"Accuracy is {accuracy}", f"always answering {quoted([largest])} ({baseline})"
    if matrix.accuracy <= matrix.baseline:
        return Finding(f"{ours}: no better than {theirs}.", 1)
    if wilson_interval(int(matrix.table.trace()), matrix.total)[0] <= matrix.baseline:
        return Finding(f"{ours}, above {theirs}, but its interval reaches down to that.", 9)
    return Finding(f"{ours}, which beats {theirs}.", 1)


def _about_classes(evidence: Evidence) -> Iterator[Finding]:
    classes, real = evidence.matrix.per_class, evidence.real_classes
    occurring = {label: counts for label, counts in classes.items() if counts.positives}
    if never := [label for label, counts in occurring.items() if not counts.flagged]:
        subject = (
            f"Class {quoted(never)} was" if len(never) == 1 else f"Classes {quoted(never)} were"
        )
        yield Finding(
            f"{subject} never predicted: recall is 0 and precision is undefined, which the "
            "averages count as 0.",
            3,
        )
    if absent := [label for label in real if label not in occurring]:
        yield Finding(f"No case is actually {quoted(absent)}, so recall is undefined there.", 3)
    smallest = sorted(
        occurring.items(), key=lambda item: (item[0] != evidence.positive, item[1].positives)
    )
    for label, counts in [item for item in smallest if item[1].positives < FEW_CASES][:MOST_NAMED]:
        yield Finding(
            f"Only {counted(counts.positives, 'case is', 'cases are')} actually {quoted([label])}: "
            "its recall could be anywhere from "
            f"{formatted(wilson_interval(counts.tp, counts.positives), '.0%')}."
            + (" With so few, the interval for AUC may be too narrow." if evidence.sweep else ""),
            9,
        )
    label, counts = min(smallest, key=lambda item: item[1].positives)
    if counts.prevalence < RARE and len(real) == 2:
        yield Finding(
            f"{quoted([label])} is rare ({formatted(counts.prevalence, '.1%')} of cases), so "
            "accuracy says "
            "little about it. Its precision holds only where it is about this rare.",
            8,
        )


def _about_errors(matrix: ConfusionMatrix) -> Iterator[Finding]:
    for actual, predicted, count in matrix.most_confused(1):
        error = f"calling {quoted([actual])} {quoted([predicted])}"
        yield Finding(
            f"The commonest error is {error} (count: {count:,}). Look at those cases.", 14
        )
    if matrix.accuracy - matrix.balanced_accuracy > 0.1:
        yield Finding(
            f"Balanced accuracy is only {formatted(matrix.balanced_accuracy, '.1%')}: the small "
            "classes fare worse than the large ones, which a micro average hides.",
            6,
        )


def _about_scores(sweep: ThresholdSweep) -> Finding:
    if math.isnan(sweep.roc_auc):
        return Finding("Only one class occurs, so there are no curves and AUC is undefined.", 7)
    auc = apart([sweep.roc_auc, 0.5])[0]
    if sweep.roc_auc < 0.5:
        return Finding(
            f"AUC is {auc}, below the 0.5 of chance. Check that a higher score means the positive "
            "class.",
            7,
        )
    precision, chance = apart([sweep.average_precision, sweep.precision[-1]])
    return Finding(
        f"AUC is {auc} against 0.5 by chance, and average precision {precision} against {chance}.",
        7,
    )


def _as_probabilities(sweep: ThresholdSweep) -> Iterator[Finding]:
    prevalence = float(sweep.precision[-1])
    if sweep.thresholds[-1] >= 0 and sweep.thresholds[0] <= 1 and 0 < prevalence < 1:
        brier, baseline = apart([sweep.brier, prevalence * (1 - prevalence)])
        yield Finding(
            f"If the scores are meant as probabilities, their Brier score is {brier}, against "
            f"{baseline} for giving every case the same chance. Lower is better.",
            13,
        )
