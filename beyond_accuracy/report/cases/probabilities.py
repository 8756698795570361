"""A probability for each class, as predict_proba gives them."""

import re
import warnings
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from beyond_accuracy.reading.cells import as_numbers, read_scores, typed
from beyond_accuracy.reading.source import Source
from helpers.inputs.columns import checked_scores
from helpers.inputs.encoding import Encoded
from helpers.inputs.labels import Label, checked_list, folded, inferred_positive
from helpers.text import counted, quoted

ByClass = dict[Label, NDArray[Any]]
WORD = r"(?:y_)?(?:probability|proba|prob|pred|score|logit|class|p)"
# How a header wraps its class's name, as in prob_cat, P(cat), .pred_cat, cat_score and plain cat.
WRAPPINGS = (
    rf"\.?(?:{WORD}[ _.:(\[-] ?)+(.+?)[)\]]?",
    rf"(.+?)[ _.-]+{WORD}",
    rf"{WORD}(\d+|[a-z])",
    r"(.+)",
)
SLACK = 0.03  # probabilities that were rounded need not add up to exactly 1


def in_table(source: Source, classes: list[Label]) -> ByClass:
    """The columns that are named after the classes, if every class has one."""
    known = {_spelt(label): label for label in classes}
    taken = [at for role, at in source.places.items() if role != "score"]
    free = {at: name for at, name in enumerate(source.names) if at not in taken}
    for wrapping in WRAPPINGS:
        matches = {at: re.fullmatch(wrapping, name, re.IGNORECASE) for at, name in free.items()}
        inner = {at: match[1] for at, match in matches.items() if match}
        places = {known[_spelt(name)]: at for at, name in inner.items() if _spelt(name) in known}
        if len(places) < len(set(classes)):
            continue
        if source.places.get("score") in places.values():  # as proba is, beside probb
            del source.places["score"]
        elif {"score", "predicted"} <= source.places.keys():
            return {}
        numbers = {at: as_numbers(source.frame.iloc[:, at]) for at in inner}
        # A class that no case has can still have a column, and can still be predicted.
        absent = {
            name if isinstance(classes[0], str) else typed(name): at
            for at, name in inner.items()
            if at not in places.values() and np.nanmax(np.abs(numbers[at]), initial=0) <= 1
        }
        adds_up, would = (
            _add_up([numbers[at] for at in x.values()]) for x in (places, places | absent)
        )
        if would and not adds_up:
            places |= absent  # type: ignore[arg-type]
        if len(places) < 2 or all(np.isin(numbers[at], (0, 1)).all() for at in places.values()):
            continue  # columns of only 0 and 1 are likelier to be the truth, one-hot encoded
        if "predicted" in source.places and not all(
            np.isfinite(numbers[at]).all() for at in places.values()
        ):
            continue
        source.places |= {f"probability of {label!r}": at for label, at in places.items()}
        return _weighed(
            {label: read_scores(source, f"probability of {label!r}") for label in places}
        )
    return {}


def as_table(scores: Any, y_true: Any) -> pd.DataFrame | None:
    """`scores` as a DataFrame, if it has several columns."""
    if np.ndim(scores) != 2 or np.shape(scores)[1] < 2:
        return None
    index = y_true.index if isinstance(y_true, pd.Series) and len(y_true) == len(scores) else None
    return scores if isinstance(scores, pd.DataFrame) else pd.DataFrame(scores, index=index)


def in_array(table: pd.DataFrame, classes: list[Label], order: Any) -> ByClass:
    if order is None and not isinstance(table.columns, pd.RangeIndex):
        order = table.columns.tolist()
    elif order is None:
        order = sorted(classes)
        warnings.warn(
            f"The columns of scores were taken to be {quoted(order)}, in that order, as "
            "scikit-learn sorts them. To be sure, pass labels=model.classes_.",
            stacklevel=2,
        )
    labels = checked_list(order)
    if len(labels) != table.shape[1] or not set(classes) <= set(labels):
        raise ValueError(
            f"scores has {table.shape[1]} columns, which must stand for all of the classes "
            f"({quoted(classes)}). Name them in order with labels=, such as model.classes_."
        )
    return _weighed(
        {label: checked_scores(table.iloc[:, at].to_numpy()) for at, label in enumerate(labels)}
    )


def likeliest(by_class: ByClass, positive: Label | None) -> Encoded:
    """A tie goes to the positive class, as at a threshold, whatever the columns' order."""
    first = inferred_positive(list(by_class)) if positive is None else positive
    order = sorted(by_class, key=lambda label: (label != first, label))
    chances = np.array([by_class[label] for label in order])
    if tied := int(np.sum(np.sum(chances == chances.max(axis=0), axis=0) > 1)):
        warnings.warn(
            f"In {tied:,} of the {counted(chances.shape[1], 'row')}, several classes are tied for "
            "the highest probability. Each tie went to the first of them in this order: "
            f"{quoted(order)}. If the model settles ties otherwise, give its own predictions.",
            stacklevel=2,
        )
    return Encoded(order, chances.argmax(axis=0))


def _spelt(label: Label) -> str:
    value = typed(str(label))
    return re.sub(r"_|(?<=\w)-", "", folded(int(value) if isinstance(value, bool) else str(value)))


def _add_up(columns: list[NDArray[Any]]) -> bool:
    return bool(np.allclose(np.sum(columns, axis=0), 1, atol=SLACK))


def _weighed(by_class: ByClass) -> ByClass:
    if not _add_up(list(by_class.values())):
        warnings.warn(
            f"The columns for {quoted([*by_class])} do not add up to 1, so they are not one "
            "model's probabilities for all the classes. Check that the highest one is its answer.",
            stacklevel=2,
        )
    return by_class
