"""The tables and pictures that every report has."""

import math
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, cast

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes

from beyond_accuracy.report.cases.evidence import Evidence
from beyond_accuracy.report.figures.estimates import (
    NONE,
    RESAMPLES,
    Estimate,
    caption,
    from_resamples,
    of_counts,
    of_ranking,
    of_share,
)
from beyond_accuracy.report.page.parts import Part, Section
from helpers import plots
from helpers.averaging import Method, average
from helpers.counts import Counts
from helpers.inputs import cautions
from helpers.matrix import ConfusionMatrix
from helpers.plots.canvas import Picture
from helpers.plots.grids import MOST_CLASSES
from helpers.tables import Table
from helpers.text import apart, heading, quoted, shortened
from helpers.uncertainty import resampled

METRICS = ("precision", "recall", "f1")
METHODS: tuple[Method, ...] = ("macro", "weighted")
CURVE_SIZE = (4.2, 3.9)  # inches: two fit side by side on a page, and one across a phone


def positive_class(evidence: Evidence) -> Iterator[Section]:
    if evidence.positive is None:
        return
    c = evidence.matrix.per_class[evidence.positive]
    lazy = Counts(tp=c.positives, fp=c.negatives, fn=0, tn=0)
    found = {
        "precision": (of_share(c.tp, c.flagged), lazy.precision),
        "recall": (of_share(c.tp, c.positives), lazy.recall),
        "F1": (of_counts(c, lambda c: c.f1), lazy.f1),
        "false positive rate": (of_share(c.fp, c.negatives), 1 - lazy.specificity),
    }
    if evidence.sweep and not math.isnan(evidence.sweep.roc_auc):
        ranking = of_ranking(evidence.sweep)
        found["AUC"] = ranking["AUC"], 0.5
        found["average precision"] = ranking["average precision"], c.prevalence
    table = _beside("flagging everything", found)
    yield Section(f"The positive class, {quoted([evidence.positive])}", table=table)


def _accuracy(matrix: ConfusionMatrix) -> Table:
    accuracy = of_share(int(matrix.table.trace()), matrix.total)
    return _beside("majority baseline", {"accuracy": (accuracy, matrix.baseline)})


def _beside(baseline: str, found: Mapping[str, tuple[Estimate, float]]) -> Table:
    """Each figure beside what could be had with no model."""
    rows = [
        [name, ours.text(beside=theirs), apart([theirs, ours.value])[0], ours.method]
        for name, (ours, theirs) in found.items()
    ]
    return Table(
        ["", "model", baseline, "interval by"],
        rows,
        caption("In brackets: the 95% interval.", rows),
    )


def details(evidence: Evidence) -> Iterator[Part]:
    matrix, sweep = evidence.matrix, evidence.sweep
    yield Section("Accuracy and its baseline", table=_accuracy(matrix))
    shown = _with_unusable_pooled(evidence)
    if len(shown.labels) <= MOST_CLASSES:
        title = f"Wrong on {matrix.total - int(matrix.table.trace()):,} of {matrix.total:,} cases"
        positive = evidence.positive if len(matrix.labels) == 2 else None
        picture = _picture(plots.heatmap(shown, positive=positive, title=title))
        if len(shown.labels) == 2 and max(len(str(label)) for label in shown.labels) <= 10:
            picture.set_figwidth(CURVE_SIZE[0])
        yield picture
    else:
        rows = [[shortened(str(a)), shortened(str(p)), n] for a, p, n in matrix.most_confused(20)]
        yield Section("Commonest errors", table=Table(["actual", "predicted", "cases"], rows))
    if sweep and not math.isnan(sweep.roc_auc):
        for draw in (plots.roc, plots.precision_recall):
            yield _picture(draw(sweep, ax=plots.panels(1, CURVE_SIZE)[0]))
    # Each resample costs more as classes are added.
    resamples = RESAMPLES if len(shown.labels) <= MOST_CLASSES else RESAMPLES // 5
    with cautions.silenced():  # the findings and the tables say these things
        each, means = (
            _per_class(evidence, resamples),
            _averages(shown, len(evidence.real_classes), resamples),
        )
    yield Section("Each class against the rest", table=each)
    yield Section("Averages over the classes", table=means)


def _with_unusable_pooled(evidence: Evidence) -> ConfusionMatrix:
    """The real classes first, and then one class for all the answers that name none of them."""
    matrix, real, unusable = evidence.matrix, evidence.real_classes, evidence.unusable
    if not unusable:
        return matrix
    place = {label: at for at, label in enumerate(real)}
    places = np.array([place.get(label, len(real)) for label in matrix.labels])
    table = np.zeros((len(real) + 1,) * 2, dtype=np.int64)
    np.add.at(table, (places[:, None], places), matrix.table)
    names = [str(label) for label in real]
    pooled = str(unusable[0]) if len(unusable) == 1 else f"({len(unusable):,} other answers)"
    return ConfusionMatrix(table, [*names, pooled])


def _picture(ax: Axes) -> Picture:
    picture = cast(Picture, ax.figure)
    plt.close(picture)  # or a notebook would show it once more by itself
    return picture


def _per_class(evidence: Evidence, resamples: int) -> Table:
    def cells(c: Counts) -> list[Any]:
        found = (
            of_share(c.tp, c.flagged),
            of_share(c.tp, c.positives),
            of_counts(c, lambda c: c.f1, resamples),
        )
        return [c.positives, *(each.text() for each in found)]

    classes = evidence.matrix.per_class
    rows = [[shortened(str(label)), *cells(classes[label])] for label in evidence.real_classes]
    said = "95% intervals: Wilson for precision and recall, bootstrap for F1."
    return Table(["class", "cases", *map(heading, METRICS)], rows, caption(said, rows))


def _averages(matrix: ConfusionMatrix, real: int, resamples: int) -> Table:
    def real_classes(table: ConfusionMatrix) -> list[Counts]:
        return list(table.per_class.values())[:real]

    measures = {
        f"{method} {metric}": partial(average, metric=metric, method=method)
        for method in METHODS
        for metric in METRICS
    }
    redrawn = map(real_classes, resampled(matrix, resamples, seed=0))
    found = from_resamples(measures, real_classes(matrix), redrawn)
    said = "95% intervals: Wilson for micro, which equals accuracy; bootstrap for the others."
    # A resample lacks a class of n cases about once in e**n times.
    if sum(math.exp(-c.positives) for c in real_classes(matrix) if c.positives) > 0.05:
        found |= {
            name: found[name]._replace(interval=NONE) for name in found if name.startswith("macro")
        }
        said += " Some classes have so few cases that a resample often lacks them."
    rows = [
        [method, *(found[f"{method} {metric}"].text() for metric in METRICS)] for method in METHODS
    ]
    rows.insert(
        1, ["micro", *[of_share(int(matrix.table.trace()), matrix.total).text()] * len(METRICS)]
    )
    return Table(["average", *map(heading, METRICS)], rows, caption(said, rows))
