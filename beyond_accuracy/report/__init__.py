"""A report on your own predictions, for a notebook or as one HTML file."""

import warnings
from collections.abc import Iterable
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from beyond_accuracy.report.cases import doubts
from beyond_accuracy.report.cases.evidence import Evidence
from beyond_accuracy.report.cases.gathering import gather
from beyond_accuracy.report.figures.comparison import compare
from beyond_accuracy.report.figures.groups import by_group
from beyond_accuracy.report.figures.prices import priced
from beyond_accuracy.report.findings.general import find
from beyond_accuracy.report.page import saving as page
from beyond_accuracy.report.page import tables as sections
from beyond_accuracy.report.page.account import what_was_read
from beyond_accuracy.report.page.parts import Answer, Finding, Part, Section
from helpers.inputs import cautions
from helpers.inputs.arguments import check_prices
from helpers.inputs.errors import briefly
from helpers.inputs.labels import Label

__all__ = ["Finding", "Report", "make_report"]


class Report:
    """Any doubts, what was read, what it means, and the tables and pictures behind that."""

    def __init__(self, evidence: Evidence) -> None:
        self.matrix, self.sweep = evidence.matrix, evidence.sweep
        with cautions.silenced():  # the findings and the tables say these things
            with briefly():
                answers = _answers(evidence)
            found = [*find(evidence), *(each for findings, _ in answers for each in findings)]
            self._parts: list[Part] = [
                what_was_read(evidence),
                Section("Findings", found),
                *sections.positive_class(evidence),
                *(section for _, section in answers),
            ]
        self._parts += sections.details(evidence)
        if evidence.doubts:
            self._parts.insert(0, Section("Check these first", evidence.doubts, is_warning=True))
        self.findings = [*evidence.doubts, *found]

    def save(self, path: str | PathLike[str], *, overwrite: bool = False) -> Path:
        """Write one HTML file that needs no other."""
        target = Path(path).expanduser()
        with briefly():
            page.save(self._parts, target, overwrite)
        return target

    def __repr__(self) -> str:
        return "\n\n".join(map(repr, self._parts))

    def _ipython_display_(self) -> None:
        from IPython.display import display

        display(*self._parts)


def _answers(evidence: Evidence) -> list[Answer]:
    cases, answers = evidence.cases, []
    if cases and cases.rival is not None:
        answers.append(compare(evidence, cases))
    if cases and cases.groups:
        answers.append(by_group(evidence, cases, cases.groups))
    if evidence.prices:
        answers.append(priced(evidence, **evidence.prices))
    return answers


def make_report(
    source: Any,
    y_pred: Any = None,
    *,
    scores: Any = None,
    positive: Label | None = None,
    threshold: float | None = None,
    by: Any = None,
    against: Any = None,
    false_alarm: float | None = None,
    miss: float | None = None,
    labels: Iterable[Label] | None = None,
    **reading: Any,
) -> Report:
    """Judge a file, a DataFrame, a Counts, a ConfusionMatrix, or true labels with predictions.

    `by` splits the cases into groups, and `against` holds a second model's labels or scores. Each
    is a column's name or, with arrays, a value for each case. `false_alarm` and `miss` are the
    prices of the two errors. `labels` names the columns of a table of probabilities in `scores`.
    Other keywords are those of `read_predictions`.
    """
    with briefly():
        prices = {}
        if (false_alarm is None) != (miss is None):
            raise TypeError("Give both prices: false_alarm= and miss=.")
        if false_alarm is not None and miss is not None:
            check_prices(false_alarm, miss)
            prices = {"false_alarm": false_alarm, "miss": miss}
    arrays = {"y_pred": y_pred, "scores": scores, "labels": labels}
    evidence = gather(source, arrays, {"by": by, "against": against}, reading, positive, threshold)
    for doubt in evidence.doubts:
        if doubt.text.startswith(doubts.CONTRADICTION):
            warnings.warn(doubt.text, stacklevel=2)
    return Report(replace(evidence, prices=prices))
