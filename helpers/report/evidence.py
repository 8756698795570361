"""From a file or arrays to the counts that a report rests on."""

import warnings
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from helpers.inputs.arguments import real_number
from helpers.inputs.columns import checked_scores, paired_columns
from helpers.inputs.labels import Label, choose_positive, inferred_positive
from helpers.matrix import ConfusionMatrix
from helpers.reading import read_predictions
from helpers.text import quoted
from helpers.thresholds import ThresholdSweep


@dataclass
class Evidence:
    matrix: ConfusionMatrix
    positive: Label | None
    sweep: ThresholdSweep | None
    facts: dict[str, str]  # what was read
    cautions: list[str]  # guesses and oddities met on the way
    contradiction: str | None


def gather(
    source: Any,
    y_pred: Any,
    scores: Any,
    positive: Label | None,
    threshold: float | None,
    reading: dict[str, Any],
) -> Evidence:
    with warnings.catch_warnings(record=True) as raised:  # these belong in the report itself
        warnings.simplefilter("always", UserWarning)
        y_true, facts, labels = source, {}, None
        if isinstance(source, str | PathLike):
            if y_pred is not None or scores is not None:
                raise TypeError("With a file, name its columns with predicted= and score=.")
            file = read_predictions(source, **reading)
            y_true, y_pred, scores = file.y_true, file.y_pred, file.scores
            facts["file"] = Path(source).name
            facts["columns"] = ", ".join(f"{role}: {name!r}" for role, name in file.columns.items())
            if reading.get("case") == "keep" and y_true.dtype == object:
                labels = sorted({*y_true, *(() if y_pred is None else y_pred)})
        elif "score" in reading:
            raise TypeError("score= names a column in a file. Pass an array as scores=.")
        elif reading:
            raise TypeError(f"{quoted([*reading])} is not an option for arrays.")
        evidence = _weigh(y_true, y_pred, scores, positive, threshold, labels)
    evidence.facts = facts | evidence.facts
    said = [str(warning.message) for warning in raised if warning.category is UserWarning]
    evidence.cautions += dict.fromkeys(said)
    return evidence


def _weigh(
    y_true: Any,
    y_pred: Any,
    scores: Any,
    positive: Label | None,
    threshold: float | None,
    labels: list[Label] | None,
) -> Evidence:
    if y_pred is None and scores is None:
        raise ValueError("There is nothing to judge: give predicted labels, scores or both.")
    if threshold is not None and scores is None:
        raise ValueError("threshold= needs scores, and there are only predicted labels.")
    matrix = ConfusionMatrix.from_labels(y_true, y_true if y_pred is None else y_pred, labels)
    classes, cautions = list(matrix.labels), []
    judges_every_class = len(classes) > 2 and positive is None and threshold is None
    if scores is not None and y_pred is not None and judges_every_class:
        cautions.append(
            "The scores were not used: one score per case describes two classes. To judge "
            "one class against the rest, name it with positive=."
        )
        scores = None
    if positive is not None or scores is not None or inferred_positive(classes) is not None:
        positive = choose_positive(classes, positive)
        classes = [positive, *(label for label in classes if label != positive)]
        matrix = _reordered(matrix, classes)

    sweep = contradiction = None
    rule = {}
    if scores is not None:
        truth, values = paired_columns(y_true, scores, "scores")
        sweep = ThresholdSweep.from_scores(truth == positive, values)
        if y_pred is None or threshold is not None:
            threshold = _threshold_for(sweep, threshold)
            c = sweep.at(threshold)
            rest = classes[1] if len(classes) == 2 else f"not {positive}"
            names = [positive, rest] if len(classes) == 2 else [str(positive), rest]
            matrix = ConfusionMatrix([[c.tp, c.fn], [c.fp, c.tn]], names)  # type: ignore[arg-type]
            positive = matrix.labels[0]
            rule["predictions"] = f"made from the scores, with the threshold {threshold:g}"
        else:
            flagged = paired_columns(y_true, y_pred, "y_pred")[1] == positive
            contradiction = _contradiction(checked_scores(values), flagged, positive, len(classes))
    facts = {
        "rows": f"{matrix.total:,}",
        "classes": f"{len(classes):,}: {quoted(classes)}",
        "positive class": "none named: each takes its turn" if positive is None else repr(positive),
    }
    return Evidence(matrix, positive, sweep, facts | rule, cautions, contradiction)


def _reordered(matrix: ConfusionMatrix, classes: list[Label]) -> ConfusionMatrix:
    places = [classes.index(label) for label in matrix.labels]
    table = np.zeros((len(classes), len(classes)), dtype=np.int64)
    table[np.ix_(places, places)] = matrix.table
    return ConfusionMatrix(table, classes)


def _threshold_for(sweep: ThresholdSweep, threshold: float | None) -> float:
    if threshold is not None:
        return real_number(threshold, "threshold")
    low, high = sweep.thresholds[-1], sweep.thresholds[0]
    if low < 0 or high > 1:
        raise ValueError(
            f"The scores run from {low:g} to {high:g}, so 0.5 is no natural place to cut. "
            "Choose one with threshold=."
        )
    return 0.5


def _contradiction(scores: Any, flagged: Any, positive: Label | None, classes: int) -> str | None:
    """Why no threshold on these scores can have made these predictions, if none can."""
    if flagged.all() or not flagged.any():
        return None
    lowest, highest = scores[flagged].min(), scores[~flagged].max()
    # Among many classes the top score wins, which need not be any one threshold; it is never low.
    if highest <= (lowest if classes == 2 else max(lowest, 0.5)):
        return None
    return (
        f"The scores contradict the predictions: a case scored {lowest:.3g} was called "
        f"{positive!r}, and one scored {highest:.3g} was not. Higher must mean more likely "
        f"{positive!r}. If these are the other class's scores, or the confidence in whichever "
        "class was predicted, the curves are wrong."
    )
