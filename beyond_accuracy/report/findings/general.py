"""The findings that every report has."""

import math
from collections.abc import Iterator

from beyond_accuracy.report.cases.evidence import Evidence
from beyond_accuracy.report.figures import Figures
from beyond_accuracy.report.figures.estimates import Verdict
from beyond_accuracy.report.figures.labels import LabelFigures
from beyond_accuracy.report.findings.wording import Finding, Weighed, Weight, capital, model_name
from helpers.matrix import ConfusionMatrix
from helpers.text import apart, counted, formatted, quoted
from helpers.thresholds import ThresholdSweep

FEW_CASES = 50
RARE = 0.1
MOST_NAMED = 3  # of the classes with few cases
FAIR_TEST = (
    "All of this holds only if the test was fair, which a report cannot see. These cases, and any "
    "copies of them, must have played no part in making or choosing the model."
)


def general_findings(evidence: Evidence, figures: Figures) -> Iterator[Weighed]:
    if figures.labels is None:
        return
    model = model_name(evidence)
    if evidence.positive is not None:
        c = evidence.matrix.per_class[evidence.positive]
        yield (
            Weight.IN_BRIEF,
            Finding(
                f"{capital(model)} finds {c.tp:,} of the "
                f"{counted(c.positives, 'case that is', 'cases that are')} "
                f"actually {quoted([evidence.positive])}. It misses {c.fn:,}, and raises "
                f"{counted(c.fp, 'false alarm')}.",
                2,
            ),
        )
    yield Weight.IN_BRIEF, _against_baseline(evidence.matrix, figures.labels)
    yield from _about_classes(evidence, figures.labels)
    if len(evidence.real_classes) > 2:
        yield from ((Weight.MAIN, finding) for finding in _about_errors(evidence.matrix))
    if evidence.sweep and figures.ranking:
        yield Weight.MAIN, _about_ranking(evidence.sweep, model)
        yield from ((Weight.DETAIL, finding) for finding in _as_probabilities(evidence.sweep))
    elif evidence.sweep and math.isnan(evidence.sweep.roc_auc):
        text = "Only one class occurs, so there are no curves and AUC is undefined."
        yield Weight.FAULT, Finding(text, 7)
    yield Weight.IN_BRIEF, Finding(FAIR_TEST, 11)


def _against_baseline(matrix: ConfusionMatrix, labels: LabelFigures) -> Finding:
    accuracy, baseline = apart([matrix.accuracy, matrix.baseline], ".1%")
    rival = f"always answering {quoted([labels.commonest])} ({baseline})"
    if labels.over_baseline.value <= 0:
        return Finding(f"On these cases accuracy is {accuracy}: no better than {rival}.", 1)
    return {
        Verdict.AHEAD: Finding(f"Accuracy is {accuracy}, which beats {rival}.", 1),
        Verdict.COULD_BE_LUCK: Finding(
            f"Accuracy is {accuracy}, above {rival}, but that could be luck.", 9
        ),
        Verdict.WITHHELD: Finding(f"On these cases accuracy is {accuracy}, above {rival}.", 1),
    }[labels.over_baseline.verdict]


def _about_classes(evidence: Evidence, labels: LabelFigures) -> Iterator[Weighed]:
    classes, real = evidence.matrix.per_class, evidence.real_classes
    occurring = {label: counts for label, counts in classes.items() if counts.positives}
    if never := [label for label, counts in occurring.items() if not counts.flagged]:
        subject = (
            f"Class {quoted(never)} was" if len(never) == 1 else f"Classes {quoted(never)} were"
        )
        yield (
            Weight.FAULT,
            Finding(
                f"{subject} never predicted: recall is 0 and precision is undefined, which the "
                "averages count as 0.",
                3,
            ),
        )
    if absent := [label for label in real if label not in occurring]:
        text = f"No case is actually {quoted(absent)}, so recall is undefined there."
        yield Weight.FAULT, Finding(text, 3)
    smallest = sorted(
        occurring.items(), key=lambda item: (item[0] != evidence.positive, item[1].positives)
    )
    few = [item for item in smallest if item[1].positives < FEW_CASES][:MOST_NAMED]
    # The opening covers the positive class, but a list without it would blame the other classes.
    weight = Weight.IN_BRIEF if [label for label, _ in few] == [evidence.positive] else Weight.MAIN
    for label, counts in few:
        if (recall := labels.per_class[label]["recall"]).has_interval:
            yield (
                weight,
                Finding(
                    f"Only {counted(counts.positives, 'case is', 'cases are')} actually "
                    f"{quoted([label])}: its recall could be anywhere from "
                    f"{formatted(recall.interval, '.0%')}.",
                    9,
                ),
            )
    label, counts = min(smallest, key=lambda item: item[1].positives)
    if counts.prevalence < RARE and len(real) == 2:
        yield (
            Weight.MAIN,
            Finding(
                f"Only {formatted(counts.prevalence, '.1%')} of cases are {quoted([label])}, so "
                "accuracy says little about them. If they get rarer, expect a larger share "
                f"of the cases called {quoted([label])} to be wrong.",
                8,
            ),
        )


def _about_errors(matrix: ConfusionMatrix) -> Iterator[Finding]:
    for actual, predicted, count in matrix.most_confused(1):
        yield Finding(
            f"The commonest error is to answer {quoted([predicted])} for a case that is actually "
            f"{quoted([actual])} ({counted(count, 'case')}).",
            14,
        )
    if matrix.accuracy - matrix.balanced_accuracy > 0.1:
        yield Finding(
            "On these cases the small classes fare worse than the large ones, which accuracy "
            f"hides. With an equal say for each class, it falls to "
            f"{formatted(matrix.balanced_accuracy, '.1%')} (balanced accuracy).",
            6,
        )


def _about_ranking(sweep: ThresholdSweep, model: str) -> Finding:
    auc = apart([sweep.roc_auc, 0.5])[0]
    precision, chance = apart([sweep.average_precision, sweep.precision[-1]])
    return Finding(
        f"For how well {model} ranks the cases, AUC is {auc} against 0.5 by chance, and average "
        f"precision {precision} against {chance}. The best possible is 1.",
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
