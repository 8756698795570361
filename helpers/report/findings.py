"""What the numbers mean, in plain words."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from helpers.matrix import ConfusionMatrix
from helpers.report.evidence import Evidence
from helpers.text import formatted, quoted
from helpers.thresholds import ThresholdSweep
from helpers.uncertainty import wilson_interval

FEW_CASES = 50
RARE = 0.1
MOST_NAMED = 3  # of the classes with few cases


class Finding(NamedTuple):
    """One thing worth knowing, and the number of the lesson that explains it."""

    text: str
    lesson: int

    def __str__(self) -> str:
        return f"{self.text} (Lesson {self.lesson:02d})"


def find(evidence: Evidence) -> list[Finding]:
    found = [Finding(caution, 10) for caution in evidence.cautions]
    if evidence.contradiction:
        found.append(Finding(evidence.contradiction, 7))
    found += [*_against_baseline(evidence.matrix), *_about_classes(evidence.matrix)]
    found += _about_errors(evidence)
    if evidence.sweep:
        found += _about_scores(evidence.sweep)
    return found


def _against_baseline(matrix: ConfusionMatrix) -> Iterator[Finding]:
    always = f"always answering {matrix.labels[matrix.table.sum(axis=1).argmax()]!r}"
    ours, theirs = f"Accuracy is {matrix.accuracy:.1%}", f"{always} ({matrix.baseline:.1%})"
    if matrix.accuracy <= matrix.baseline:
        yield Finding(f"{ours}: no better than {theirs}.", 1)
    elif wilson_interval(int(matrix.table.trace()), matrix.total)[0] <= matrix.baseline:
        yield Finding(f"{ours}, above {theirs}, but its interval reaches down to that.", 9)
    else:
        yield Finding(f"{ours}, which beats {theirs}.", 1)


def _about_classes(matrix: ConfusionMatrix) -> Iterator[Finding]:
    classes = matrix.per_class
    occurring = {label: counts for label, counts in classes.items() if counts.positives}
    if never := [label for label, counts in occurring.items() if not counts.flagged]:
        subject = f"Class {never[0]!r} was" if len(never) == 1 else f"Classes {quoted(never)} were"
        yield Finding(
            f"{subject} never predicted: recall is 0 and precision is undefined, which the "
            "averages count as 0.",
            3,
        )
    if absent := [label for label in classes if label not in occurring]:
        yield Finding(f"No case is actually {quoted(absent)}, so recall is undefined there.", 3)
    smallest = sorted(occurring.items(), key=lambda item: item[1].positives)
    for label, counts in smallest[:MOST_NAMED]:
        if counts.positives < FEW_CASES:
            low, high = wilson_interval(counts.tp, counts.positives)
            cases = "1 case is" if counts.positives == 1 else f"{counts.positives} cases are"
            yield Finding(
                f"Only {cases} actually {label!r}: its recall could be anywhere from {low:.0%} "
                f"to {high:.0%}.",
                9,
            )
    label, counts = smallest[0]
    if counts.prevalence < RARE and len(classes) == 2:
        yield Finding(
            f"{label!r} is rare ({100 * counts.prevalence:.2g}% of cases), so accuracy says little "
            "about it. Its precision holds only where it is about this rare.",
            8,
        )


def _about_errors(evidence: Evidence) -> Iterator[Finding]:
    matrix = evidence.matrix
    if evidence.positive is not None:
        c = matrix.per_class[evidence.positive]
        yield Finding(
            f"The model finds {c.tp:,} of the {c.positives:,} actual {evidence.positive!r} cases. "
            f"Misses: {c.fn:,}. False alarms: {c.fp:,}.",
            2,
        )
    if len(matrix.labels) > 2:
        for actual, predicted, count in matrix.most_confused(1):
            text = f"The commonest error is calling {actual!r} {predicted!r} (count: {count:,})."
            yield Finding(text, 5)
        if matrix.accuracy - matrix.balanced_accuracy > 0.1:
            yield Finding(
                f"Balanced accuracy is only {matrix.balanced_accuracy:.1%}: the small classes "
                "fare worse than the large ones, which a micro average hides.",
                6,
            )


def _about_scores(sweep: ThresholdSweep) -> Iterator[Finding]:
    if math.isnan(sweep.roc_auc):
        yield Finding("Only one class occurs, so there are no curves and AUC is undefined.", 7)
    elif sweep.roc_auc < 0.5:
        yield Finding(
            f"AUC is {sweep.roc_auc:.3f}, below the 0.5 of chance. Check that a higher score "
            "means the positive class.",
            7,
        )
    else:
        yield Finding(
            f"AUC is {sweep.roc_auc:.3f} against 0.5 by chance, and average precision "
            f"{formatted(sweep.average_precision)} against {sweep.precision[-1]:.3f}.",
            7,
        )
