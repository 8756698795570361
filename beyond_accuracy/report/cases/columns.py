"""A user's cases, checked once, whether they came as a table or as arrays."""

from dataclasses import dataclass, field
from typing import Any

import pandas as pd
from numpy.typing import NDArray

from beyond_accuracy.reading.cells import distinct_cells, look_like_scores, read_labels, read_scores
from beyond_accuracy.reading.source import Source
from beyond_accuracy.report.cases import probabilities
from helpers.inputs.columns import checked_scores, paired_columns
from helpers.inputs.encoding import Encoded, encode, holds_scores
from helpers.inputs.labels import Label, order_classes
from helpers.text import quoted

MOST_GROUPS = 100
Scores = NDArray[Any]


@dataclass(frozen=True)
class Cases:
    classes: list[Label]  # of the truth and the predictions
    actual: Encoded
    predicted: Encoded | None
    scores: Scores | None
    by_class: dict[Label, Scores]  # a probability for each class, if there are any
    rival: Encoded | Scores | None  # a second model's labels or scores
    groups: Encoded | None
    source: Source | None = None
    facts: dict[str, str] = field(default_factory=dict)

    def line(self, row: Any) -> str:
        return self.source.line(row) if self.source else f"position {row}"

    def name_of(self, role: str, otherwise: str) -> str:
        """A role's column, for a sentence."""
        source = self.source
        return (
            repr(source.names[source.places[role]])
            if source and role in source.places
            else otherwise
        )


def from_table(source: Source, case: str) -> Cases:
    roles, rival = ["actual", "predicted"], None
    if "against" in source.places and look_like_scores(distinct_cells(source.column("against"))[0]):
        rival = read_scores(source, "against")
    else:
        roles.append("against")
    labels = read_labels(source, roles, case)
    scores = read_scores(source, "score") if "score" in source.places else None
    by_class: dict[Label, Scores] = {}
    if source.asked["score"] is None and (scores is None or "predicted" not in labels):
        by_class = probabilities.in_table(source, labels["actual"].classes)
    if not by_class:
        source.require_answers()
    groups = _groups(source.column("by")) if "by" in source.places else None
    return _checked(labels, scores, by_class, rival, groups, source, keep_twins=case == "keep")


def from_arrays(y_true: Any, y_pred: Any, scores: Any, by: Any, against: Any, labels: Any) -> Cases:
    if y_pred is None and scores is None:
        raise ValueError("There is nothing to judge: give predicted labels, scores or both.")
    if isinstance(by, str) or isinstance(against, str):
        raise TypeError("With arrays, by= and against= take a value for each case, not a name.")
    score_table = probabilities.as_table(scores, y_true)
    first_scores = scores if score_table is None else score_table.iloc[:, 0]
    given = {"y_pred": y_pred, "scores": first_scores, "by": by, "against": against}
    columns = {}
    for name, values in given.items():
        if values is not None:
            columns["y_true"], columns[name] = paired_columns(y_true, values, name)
    rival = None
    if "against" in columns and holds_scores(columns["against"]):
        rival = checked_scores(columns.pop("against"))
    roles = {"y_true": "actual", "y_pred": "predicted", "against": "against"}
    encoded = {role: encode(columns[name], name) for name, role in roles.items() if name in columns}
    groups = _groups(pd.Series(columns["by"])) if "by" in columns else None
    if score_table is not None:
        by_class = probabilities.in_array(score_table, encoded["actual"].occurring(), labels)
        return _checked(encoded, None, by_class, rival, groups)
    if labels is not None:
        raise TypeError("labels= names the columns of a table of probabilities, given as scores=.")
    return _checked(
        encoded, None if scores is None else checked_scores(columns["scores"]), {}, rival, groups
    )


def _checked(
    labels: dict[str, Encoded],
    scores: Scores | None,
    by_class: dict[Label, Scores],
    rival: Scores | None,
    groups: Encoded | None,
    source: Source | None = None,
    keep_twins: bool = False,
) -> Cases:
    facts = {}
    if by_class and "predicted" not in labels:
        labels = labels | {"predicted": probabilities.likeliest(by_class)}
        facts["predictions"] = "the class with the highest probability"
    found = {role: column.occurring() for role, column in labels.items()}
    listed = sorted({x for each in found.values() for x in each}) if keep_twins else None
    ordered = order_classes(found, listed if listed and isinstance(listed[0], str) else None)
    own = {*found["actual"], *found.get("predicted", [])}
    classes = [label for label in ordered if label in own]
    second = labels.get("against", rival)
    return Cases(
        classes,
        labels["actual"],
        labels.get("predicted"),
        scores,
        by_class,
        second,
        groups,
        source,
        facts,
    )


def _groups(column: pd.Series) -> Encoded:
    texts, codes = distinct_cells(column)
    if len(texts) > MOST_GROUPS:
        raise ValueError(
            f"by= makes more than {MOST_GROUPS} groups, such as {quoted(texts[:3])}. If it is a "
            "measurement, cut it into bands first, as with pandas.cut."
        )
    found = Encoded([text.removesuffix(".0") or "(empty)" for text in texts], codes)
    names = sorted(
        set(found.classes), key=lambda name: (len(str(name)) if str(name).isdigit() else 0, name)
    )
    return Encoded(names, found.among(names))
