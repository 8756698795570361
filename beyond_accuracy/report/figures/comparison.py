"""Is the model better than a second one, on the same cases?"""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from beyond_accuracy.report.cases.columns import Cases, Scores
from beyond_accuracy.report.cases.evidence import Evidence, threshold_for, two_classes
from beyond_accuracy.report.figures import ranking as large_samples
from beyond_accuracy.report.figures.estimates import (
    MOST_RESAMPLED,
    RANKING,
    RESAMPLES,
    Estimate,
    Measures,
    caption,
    from_resamples,
)
from beyond_accuracy.report.page.parts import Answer, Finding, Section
from helpers.averaging import average
from helpers.inputs.arguments import require
from helpers.inputs.encoding import Encoded
from helpers.inputs.labels import named_apart
from helpers.matrix import ConfusionMatrix
from helpers.tables import Table
from helpers.text import apart, counted, formatted
from helpers.uncertainty import mcnemar_p_value, paired_counts, paired_matrices, paired_sweeps

FEWEST = 10  # disagreements, or cases of a class. With fewer, a resampled gap is too easily "real".
Gaps = dict[
    str, tuple[float, float, Estimate]
]  # the first model's figure, the second's, and the gap


def compare(evidence: Evidence, cases: Cases) -> Answer:
    name = cases.name_of("against", "the second model")
    gaps: Gaps = {}
    findings, notes, rival = [], [], cases.rival
    if isinstance(rival, np.ndarray):
        require(
            evidence.positive is not None,
            "against= holds scores, so name their class with positive=.",
        )
        if cases.scores is not None and evidence.sweep and not math.isnan(evidence.sweep.roc_auc):
            gaps = _of_rankings(cases.actual.equals(evidence.positive), cases.scores, rival)
            fewest = min(evidence.sweep.tp[-1], evidence.sweep.fp[-1])
            findings += [_verdict(metric, gaps[metric], name, fewest >= FEWEST) for metric in gaps]
        # Two models' scores need not be on one scale, so cut them alike only if both are shares.
        are_shares = rival.min() >= 0 and rival.max() <= 1
        if not gaps or (evidence.threshold is not None and are_shares):
            require(
                len(cases.classes) == 2,
                "against= holds scores, but the first model has none to compare them with.",
            )
            require(
                are_shares,
                "against= holds scores beyond 0 to 1, and the first model has none. Turn them into "
                "labels first.",
            )
            cut = threshold_for(rival, evidence.threshold)
            rival = two_classes(rival >= cut, cases.classes)
            notes.append(f"The scores of {name} were cut at {cut}, which need not suit that model.")
    if isinstance(rival, Encoded):
        of_labels, found = _of_labels(evidence, replace(cases, rival=rival), rival, name)
        gaps, findings = of_labels | gaps, found + findings
    rows = [
        [metric, *apart([a, b]), gap.text("+.3f"), gap.method]
        for metric, (a, b, gap) in gaps.items()
    ]
    said = " ".join(
        [
            f"The difference is the first model's figure minus that of {name}, with its 95% "
            "interval.",
            *notes,
        ]
    )
    header = ["", "first", "second", "difference", "interval by"]
    return findings, Section(
        "Against the second model", table=Table(header, rows, caption(said, rows))
    )


def _of_labels(
    evidence: Evidence, cases: Cases, rival: Encoded, name: str
) -> tuple[Gaps, list[Finding]]:
    assert cases.predicted is not None
    if len(set(rival.occurring()) - set(cases.classes)) and (
        fault := named_apart(cases.actual.occurring(), rival.occurring())
    ):
        raise ValueError(f"In against=: {fault}")
    # Every answer that is no real class is simply wrong, so they can share one last place.
    real = evidence.real_classes
    columns = (cases.actual, cases.predicted, rival)
    truth, a, b = (column.among(real) % (len(real) + 1) for column in columns)

    def macro_f1(matrix: ConfusionMatrix) -> float:
        return average(list(matrix.per_class.values())[:-1], "f1", "macro")

    measures: dict[str, Callable[[Any], float]] = {"accuracy": lambda matrix: matrix.accuracy}
    if evidence.positive is None:
        measures["macro F1"] = macro_f1
    resamples = RESAMPLES if len(real) <= 60 else RESAMPLES // 5
    gaps = _resampled(
        measures, paired_matrices(truth, a, b, range(len(real) + 1), resamples, seed=0)
    )
    lead, differing = "macro F1", a != b
    if evidence.positive is not None:
        flags = [column.equals(evidence.positive) for column in columns]
        measures = {
            "precision": lambda c: c.precision,
            "recall": lambda c: c.recall,
            "F1": lambda c: c.f1,
        }
        gaps = (
            _resampled(measures, paired_counts(flags[0], flags[1], flags[2], RESAMPLES, seed=0))
            | gaps
        )
        lead, differing = "F1", flags[1] != flags[2]

    first, second = (
        int(np.sum((one == truth) & (other != truth))) for one, other in ((a, b), (b, a))
    )
    p = mcnemar_p_value(first, second)
    chance = "below 0.001" if p < 0.001 else apart([p, 0.05])[0]
    on_accuracy = (
        f"Only the first model is right on {counted(first, 'case')}, and only {name} on "
        f"{second:,}. McNemar's p-value for that is {chance}, so "
        + (
            f"{'the first model' if first > second else name} is more accurate by more than luck."
            if p < 0.05
            else "these cases do not show which is more accurate."
        )
    )
    return gaps, [
        _verdict(lead, gaps[lead], name, differing.sum() >= FEWEST),
        Finding(on_accuracy, 12),
    ]


def _of_rankings(is_positive: Scores, a: Scores, b: Scores) -> Gaps:
    pairs = paired_sweeps(is_positive, a, b, RESAMPLES, seed=0)
    if len(a) <= MOST_RESAMPLED:
        return _resampled(RANKING, pairs)
    first, second = next(pairs)
    of_a, of_b = (
        large_samples.case_influences(*each)
        for each in ((first, is_positive, a), (second, is_positive, b))
    )
    gaps = {}
    for metric, measure in RANKING.items():
        one, other = measure(first), measure(second)
        interval = large_samples.paired_interval(one - other, of_a[metric], of_b[metric])
        gaps[metric] = (
            one,
            other,
            Estimate(one - other, interval, f"paired {large_samples.METHODS[metric]}"),
        )
    return gaps


def _resampled(measures: Measures, pairs: Iterator[Any]) -> Gaps:
    def gap_in(measure: Callable[[Any], float]) -> Callable[[Any], float]:
        return lambda pair: measure(pair[0]) - measure(pair[1])

    first, second = next(pairs)
    of_pairs = {name: gap_in(measure) for name, measure in measures.items()}
    gaps = from_resamples(of_pairs, (first, second), pairs, "paired bootstrap")
    return {
        name: (measure(first), measure(second), gaps[name]) for name, measure in measures.items()
    }


def _verdict(
    metric: str, figures: tuple[float, float, Estimate], name: str, has_enough: bool
) -> Finding:
    one, other, gap = figures
    first, second = apart([one, other])
    said = f"The first model's {metric} is {first}, against {second} for {name}."
    if not (has_enough and gap.has_interval):
        return Finding(f"{said} Too few cases tell the two apart to say which is better.", 12)
    said += f" The interval for the difference runs from {formatted(gap.interval, '+.3f')}, so"
    if gap.interval[0] <= 0 <= gap.interval[1]:
        return Finding(f"{said} it could be luck.", 12)
    return Finding(
        f"{said} {'the first model' if one > other else name} leads by more than luck.", 12
    )
