"""A report's tables and pictures, in reading order."""

import math
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes

from helpers import plots
from helpers.averaging import Method, average
from helpers.counts import Counts, share
from helpers.matrix import ConfusionMatrix
from helpers.plots.canvas import Picture
from helpers.plots.grids import MOST_CLASSES
from helpers.report.evidence import Evidence
from helpers.report.findings import Finding
from helpers.tables import Table
from helpers.text import as_html, formatted, heading
from helpers.uncertainty import Interval, bootstrap_interval, resampled, wilson_interval

METRICS = ("precision", "recall", "f1")
METHODS: tuple[Method, ...] = ("macro", "weighted")


@dataclass(frozen=True, repr=False)
class Section:
    title: str
    content: Table | Sequence[str]

    def __repr__(self) -> str:
        if isinstance(self.content, Table):
            return f"{self.title}\n{self.content!r}"
        return "\n- ".join([self.title, *self.content])

    def _repr_html_(self) -> str:
        if isinstance(self.content, Table):
            body = self.content._repr_html_()
        else:
            body = f"<ul>{''.join(f'<li>{as_html(line)}</li>' for line in self.content)}</ul>"
        return f"<p><strong>{as_html(self.title)}</strong></p>{body}"


def build_sections(evidence: Evidence, findings: list[Finding]) -> list[Section | Picture]:
    matrix, sweep = evidence.matrix, evidence.sweep
    classes = len(matrix.labels)
    resamples = 1_000 if classes <= MOST_CLASSES else 200  # each costs more as classes are added
    parts: list[Section | Picture] = [
        Section("What was read", [f"{name}: {fact}" for name, fact in evidence.facts.items()]),
        Section("Findings", [str(finding) for finding in findings]),
        Section("Accuracy and its baseline", _accuracy(matrix)),
    ]
    if classes <= MOST_CLASSES:
        errors = matrix.total - int(matrix.table.trace())
        title = f"Wrong on {errors:,} of {matrix.total:,} cases"
        positive = evidence.positive if classes == 2 else None
        parts.append(_picture(plots.heatmap(matrix, positive=positive, title=title)))
    else:
        commonest = [[str(a), str(p), count] for a, p, count in matrix.most_confused(20)]
        parts.append(
            Section("Commonest errors", Table(["actual", "predicted", "cases"], commonest))
        )
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)  # the findings and the tables say these things
        parts.append(Section("Each class against the rest", _per_class(matrix, resamples)))
        parts.append(Section("Averages over the classes", _averages(matrix, resamples)))
    if sweep and not math.isnan(sweep.roc_auc):
        left, right = plots.panels(2)
        plots.roc(sweep, ax=left)
        parts.append(_picture(plots.precision_recall(sweep, ax=right)))
    return parts


def _picture(ax: Axes) -> Picture:
    picture = cast(Picture, ax.figure)
    plt.close(picture)  # or a notebook would show it once more by itself
    return picture


def _with_interval(value: float, interval: Interval) -> str:
    if math.isnan(value):
        return "undefined"
    has_width = interval[0] < interval[1]
    return f"{value:.3f} ({formatted(interval) if has_width else 'no interval'})"


def _share(successes: int, n: int) -> str:
    return _with_interval(share(successes, n), wilson_interval(successes, n))


def _accuracy(matrix: ConfusionMatrix) -> Table:
    row = ["accuracy", _share(int(matrix.table.trace()), matrix.total), matrix.baseline]
    return Table(["", "model (95% interval)", "majority baseline"], [row])


def _per_class(matrix: ConfusionMatrix, resamples: int) -> Table:
    def cells(c: Counts) -> list[str]:
        f1 = _with_interval(c.f1, bootstrap_interval(c, "f1", resamples))
        return [_share(c.tp, c.flagged), _share(c.tp, c.positives), f1]

    rows = [[str(label), c.positives, *cells(c)] for label, c in matrix.per_class.items()]
    caption = "95% intervals: Wilson for precision and recall, bootstrap for F1."
    return Table(["class", "cases", *map(heading, METRICS)], rows, caption)


def _averages(matrix: ConfusionMatrix, resamples: int) -> Table:
    def measure(table: ConfusionMatrix) -> list[list[float]]:
        classes = table.per_class
        return [[average(classes, metric, method) for metric in METRICS] for method in METHODS]

    values = measure(matrix)
    redrawn = [measure(table) for table in resampled(matrix, resamples, seed=0)]
    lows, highs = np.quantile(redrawn, [0.025, 0.975], axis=0).tolist()
    rows = [
        [method, *map(_with_interval, values[at], zip(lows[at], highs[at], strict=True))]
        for at, method in enumerate(METHODS)
    ]
    rows.insert(1, ["micro", *[_share(int(matrix.table.trace()), matrix.total)] * len(METRICS)])
    caption = "95% intervals: Wilson for micro, which equals accuracy; bootstrap for the others."
    return Table(["average", *map(heading, METRICS)], rows, caption)
