"""Labels as small integers, which can be counted quickly."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from helpers.inputs import cautions
from helpers.inputs.columns import MULTI_LABEL, as_column, checked_scores, paired_columns
from helpers.inputs.labels import Label, checked_labels, choose_positive, order_classes


class Encoded(NamedTuple):
    """A column in which case i has the label `classes[codes[i]]`. A class may have no case."""

    classes: list[Label]
    codes: NDArray[Any]

    def equals(self, label: Label | None) -> NDArray[np.bool_]:
        """Whether each case has this label."""
        return np.array([each == label for each in self.classes])[self.codes]

    def decoded(self) -> NDArray[Any]:
        """Each case's label."""
        kind = object if isinstance(self.classes[0], str) else None
        return np.array(self.classes, dtype=kind).take(self.codes)

    def occurring(self) -> list[Label]:
        """The classes that some case has."""
        return [self.classes[code] for code in np.flatnonzero(np.bincount(self.codes))]

    def among(self, classes: Sequence[Label]) -> NDArray[np.intp]:
        """Each case's place in another list of classes, which holds all that occur."""
        place = {label: at for at, label in enumerate(classes)}
        return np.array([place.get(label, -1) for label in self.classes])[self.codes]


def tabulate(
    y_true: ArrayLike, y_pred: ArrayLike, labels: Iterable[Label] | None = None
) -> tuple[list[Label], NDArray[np.int64]]:
    """The classes, and how often each actual class (row) met each predicted class (column)."""
    true_column, predicted_column = paired_columns(y_true, y_pred, "y_pred")
    actual, predicted = encode(true_column, "y_true"), encode(predicted_column, "y_pred")
    pairs = count_pairs(actual, predicted)
    rows, columns = np.flatnonzero(pairs.any(axis=1)), np.flatnonzero(pairs.any(axis=0))
    row_labels = [actual.classes[row] for row in rows]
    column_labels = [predicted.classes[column] for column in columns]

    classes = order_classes({"y_true": row_labels, "y_pred": column_labels}, labels)
    if len(true_column) > 1:
        cautions.about_names(row_labels, column_labels)
    place = {label: index for index, label in enumerate(classes)}
    table = np.zeros((len(classes), len(classes)), dtype=np.int64)
    cells = np.ix_([place[x] for x in row_labels], [place[x] for x in column_labels])
    table[cells] = pairs[np.ix_(rows, columns)]
    return classes, table


def count_pairs(actual: Encoded, predicted: Encoded) -> NDArray[np.int64]:
    height, width = len(actual.classes), len(predicted.classes)
    if height == width == 2:  # counting bits is several times faster than bincount
        left, right = actual.codes.astype(bool), predicted.codes.astype(bool)
        rows, columns, both = (np.count_nonzero(bits) for bits in (left, right, left & right))
        return np.array([[len(left) - rows - columns + both, columns - both], [rows - both, both]])
    cell = actual.codes * width
    cell += predicted.codes
    return np.bincount(cell, minlength=height * width).reshape(height, width)


def classes_in(column: Encoded, name: str) -> list[Label]:
    """The classes that occur in one column, checked and in order."""
    return order_classes({name: column.occurring()})


def encode(column: NDArray[Any], name: str) -> Encoded:
    """Number the distinct labels of a column, refusing values that cannot be labels."""
    if column.dtype.kind == "b":
        return Encoded([False, True], column.astype(np.intp))
    if column.dtype.kind in "iu" and column.dtype != np.uint64:
        # Or-ing the values bounds them in one pass. Only a wide or negative column needs two more.
        low, high = 0, int(np.bitwise_or.reduce(column))
        if not 0 <= high < 256:
            low, high = int(column.min()), int(column.max())
        if high - low < 256:  # integers this close together can serve as their own codes
            codes = column.astype(np.intp, copy=False)
            return Encoded(list(range(low, high + 1)), codes - low if low else codes)
    if column.dtype.kind in "iufU":
        distinct = np.unique(column)
        classes = checked_labels(distinct.tolist(), column, name)
        return Encoded(classes, np.searchsorted(distinct, column))
    if column.dtype.kind not in "OT":
        raise TypeError(f"{name} holds {column.dtype} values. Use text, whole numbers or bools.")
    values = column.tolist()
    try:
        code_of = {value: code for code, value in enumerate(dict.fromkeys(values))}
    except TypeError:
        raise ValueError(f"{name} holds lists or arrays. {MULTI_LABEL}") from None
    classes = checked_labels(list(code_of), column, name)
    return Encoded(classes, np.fromiter(map(code_of.__getitem__, values), np.intp, len(values)))


def margins_of(y_true: ArrayLike, y_pred: ArrayLike, positive: Label | None) -> tuple[int, ...]:
    """For the positive class: TP, its actual cases, its predicted cases, and all the cases."""
    classes, table = tabulate(y_true, y_pred)
    positive = choose_positive(classes, positive)
    if positive not in classes:
        return 0, 0, 0, table.sum()
    at = classes.index(positive)
    return table[at, at], table[at].sum(), table[:, at].sum(), table.sum()


def scored_cases(
    y_true: ArrayLike, scores: ArrayLike, positive: Label | None
) -> tuple[NDArray[np.bool_], NDArray[Any]]:
    """Whether each case is positive, and its score."""
    labels, values = paired_columns(y_true, scores, "scores")
    actual, values = encode(labels, "y_true"), checked_scores(values)
    positive = choose_positive(classes_in(actual, "y_true"), positive)
    cautions.about_scores(values)
    return actual.equals(positive), values


def encode_together(y_true: ArrayLike, **others: ArrayLike) -> tuple[list[Label], list[Encoded]]:
    """The classes of several columns on the same cases, and each column encoded."""
    columns = {}
    for name, other in others.items():
        columns["y_true"], columns[name] = paired_columns(y_true, other, name)
    encoded = {name: encode(column, name) for name, column in columns.items()}
    classes = order_classes({name: classes_in(column, name) for name, column in encoded.items()})
    return classes, list(encoded.values())


def holds_scores(*columns: ArrayLike) -> bool:
    """Whether any column has a fraction in it, which no label can be."""
    arrays = (as_column(column, "A model's column").tolist() for column in columns)
    return any(isinstance(x, float) and x % 1 > 0 for array in arrays for x in array)
