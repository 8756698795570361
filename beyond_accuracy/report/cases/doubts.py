"""Reasons to think that the report has misread the data. They stand at its top."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from beyond_accuracy.reading.cells import distinct_cells, typed
from beyond_accuracy.reading.header import USUAL_NAMES, plain
from beyond_accuracy.reading.source import Source
from beyond_accuracy.report.cases.columns import MOST_GROUPS, Cases
from beyond_accuracy.report.cases.evidence import Doubt, Evidence
from beyond_accuracy.report.cases.units import FEWEST_UNITS, Sampling, repeating_ids
from helpers.inputs.columns import MULTI_LABEL, RECIPES
from helpers.text import apart, formatted, quoted

# What a column's header suggests that it holds.
WEIGHTS = re.compile(
    r"(sample|case|survey)?(weights?|wt)|counts?|freq(uency)?|n|cases|权重|数量|频数"
)
STACKS = re.compile(r"(model|classifier|method|split|run|seed|repeat|epoch|prompt)(name|id)?|模型")
FIRST_ROWS = 2_000  # enough to see what kind of thing an unused column holds


def about_columns(cases: Cases, source: Source) -> Iterator[str]:
    classes = {typed(str(label)) for label in cases.actual.classes}
    truth_names = set.union(*USUAL_NAMES["actual"])
    for at, name in unused_columns(source).items():
        column, said = source.frame.iloc[:, at], f"Column {name!r} was not used"
        if WEIGHTS.fullmatch(plain(name)) or _could_be_counts(cases, name, column):
            if column.astype(str).nunique() > 1 or str(column.iloc[0]) not in ("1", "1.0"):
                yield (
                    f"{said}, and each row was counted as one case. If it says how many cases a "
                    f"row stands for, or what a row weighs, these figures are wrong: see {RECIPES}."
                )
        elif STACKS.fullmatch(plain(name)) and 1 < column.astype(str).nunique() <= MOST_GROUPS:
            yield (
                f"{said}, so its rows are blended into one set of figures. To judge each of "
                f"{quoted(distinct_cells(column.astype(str))[0], 4)} by itself, pass by={name!r}."
            )
        elif name and _values(column) == classes and len(classes) > 1:
            truth = cases.name_of("actual", "")
            if cases.predicted is None:
                yield (
                    f"{said}, but it holds the same classes as {truth}, which was taken for the "
                    "truth, and no predictions were found. If one of the two is the model's "
                    "answer, name both with actual= and predicted=."
                )
            elif plain(name) in truth_names and not source.asked["actual"]:
                yield f"{said}, and {truth} was taken for the truth. If not, pass actual={name!r}."


def unused_columns(source: Source) -> dict[int, str]:
    return {at: name for at, name in enumerate(source.names) if at not in source.places.values()}


def _values(column: pd.Series) -> set[Any]:
    if column.head(FIRST_ROWS).astype(str).nunique() > FIRST_ROWS / 2:
        return set()
    cells = column.astype(str) if column.dtype == object else column
    return {typed(text) for text in distinct_cells(cells)[0]}


def _could_be_counts(cases: Cases, name: str, column: pd.Series) -> bool:
    """Whether whole numbers stand beside each pair of labels once, as in a table of counts."""
    if not name or cases.predicted is None or not 4 <= len(column) <= len(cases.classes) ** 2:
        return False
    pairs = set(zip(cases.actual.codes, cases.predicted.codes, strict=True))
    numbers = [value for value in _values(column) if type(value) is int]
    return len(pairs) == len(column) < max(numbers, default=0)


def about_units(cases: Cases, are_independent: bool) -> tuple[Sampling, list[Doubt]]:
    """`are_independent` is the user's word that the rows are so, whatever their ids suggest."""
    source, rows = cases.source, len(cases.actual.codes)
    unused = unused_columns(source).items() if source and not are_independent else []
    found = {name: repeating_ids(name, source.frame.iloc[:, at]) for at, name in unused if source}
    repeats = {name: int(ids.max()) + 1 for name, ids in found.items() if ids is not None}
    if cases.units is None:
        return Sampling.UNKNOWN if repeats else Sampling.ROWS, [
            Doubt(
                f"The ids in column {name!r} repeat: the {rows:,} cases come from only {count:,} "
                "sources. Cases from one source may be much alike, so this report gives no "
                "intervals and makes no claim about luck. The analyst should make the "
                f"report again with unit={name!r}, or with unit=False if such cases have only the "
                "id in common.",
                9,
            )
            for name, count in repeats.items()
        ]
    units, named = int(cases.units.max()) + 1, cases.name_of("unit", "unit=")
    if units < min(FEWEST_UNITS, rows):
        return Sampling.TOO_FEW_UNITS, [
            Doubt(
                f"There are too few units in {named}: {units}, where it takes {FEWEST_UNITS} to "
                "show how much they differ. So this report gives no intervals and makes no claim "
                "about luck. More rows from the same units would not help.",
                9,
            )
        ]
    return Sampling.UNITS, [
        Doubt(
            f"The ids in column {name!r} repeat too, and there are only {count:,} of them. If rows "
            f"that share one are alike, the intervals are too narrow: pass unit={name!r}.",
            9,
        )
        for name, count in repeats.items()
        if count < units
    ]


def about_classes(cases: Cases) -> Iterator[str]:
    if len(cases.classes) <= 2:
        return
    actual = cases.actual.among(cases.classes)
    predicted = actual if cases.predicted is None else cases.predicted.among(cases.classes)
    met = np.bincount(np.append(actual, predicted[predicted != actual]))
    if len(lone := np.flatnonzero(met == 1)):
        rows = {at: np.argmax((actual == at) | (predicted == at)) for at in lone[:5]}
        listed = ", ".join(
            f"{quoted([cases.classes[at]])} on {cases.line(rows[at])}" for at in rows
        )
        more = f", and {len(lone) - len(rows):,} more" if len(lone) > len(rows) else ""
        yield (
            f"A class that is met in only one row may be no class at all: {listed}{more}. If such "
            "a row is a total, a note or a second header, take it out."
        )
    real = [str(label) for label in cases.actual.classes]
    for label in real:
        tags = [tag.strip("[]() '\"") for tag in re.split("[;,|，；、]", label)]
        if len(tags) > 1 and (set(tags) & set(real) or label.startswith("[")):
            yield f"{quoted([label])} was taken as one class, but looks like a list. {MULTI_LABEL}"
            return


def about_answers(evidence: Evidence) -> Iterator[str]:
    if unusable := evidence.unusable:
        classes, total = evidence.matrix.per_class, evidence.matrix.total
        commonest = sorted(unusable, key=lambda label: -classes[label].flagged)
        count = sum(classes[label].flagged for label in unusable)
        yield (
            f"{count:,} of the {total:,} answers ({formatted(count / total, '.1%')}) are unusable, "
            f"as they name no class that a case really has: {quoted(commonest, 4)}. They count as "
            f"errors, and the averages are over the {len(evidence.real_classes):,} real classes."
        )


def about_scores(evidence: Evidence) -> Iterator[Doubt]:
    """Signs that a higher score does not mean "more likely positive"."""
    cases, positive = evidence.cases, quoted([evidence.positive])
    if not cases or cases.scores is None or not cases.predicted or not evidence.sweep:
        return
    scores, flagged = cases.scores, cases.predicted.equals(evidence.positive)
    rule = f"Higher must mean more likely {positive}."
    if flagged.any() and not flagged.all():
        lowest, highest = scores[flagged].min(), scores[~flagged].max()
        # Among many classes the top score wins, which need not be any one threshold.
        if highest > (lowest if len(cases.classes) == 2 else max(lowest, 0.5)):
            low, high = apart([lowest, highest], ".2f")
            yield Doubt(
                f"The scores contradict the predictions: a case scored {low} was called "
                f"{positive}, and one scored {high} was not. {rule} If these are the other class's "
                "scores, or the confidence in whichever class was predicted, the curves are wrong.",
                7,
                is_warning=True,
            )
            return
    if 0.5 <= scores.min() < scores.max() <= 1 and len(evidence.sweep.negative_scores):
        yield Doubt(
            f"No score is below 0.5, so {cases.name_of('score', 'the score')} may be the "
            f"confidence in whichever class was predicted. {rule} If it is a confidence, whatever "
            "rests on the scores is wrong: use 1 minus it wherever the other class was predicted.",
            7,
        )
