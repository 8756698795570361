"""Check labels and turn them into small integers. No other module does either."""

import difflib
import numbers
import re
import unicodedata
import warnings
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Label = str | int | bool
MAX_CLASSES = 2_000


class Encoded(NamedTuple):
    """A column in which case i has the label `classes[codes[i]]`. A class may have no case."""

    classes: list[Label]
    codes: NDArray[Any]


def tabulate(
    y_true: ArrayLike, y_pred: ArrayLike, labels: Iterable[Label] | None = None
) -> tuple[list[Label], NDArray[np.int64]]:
    """The classes, and how often each actual class (row) met each predicted class (column)."""
    true_column, predicted_column = paired_columns(y_true, y_pred, "y_pred")
    actual, predicted = encode(true_column, "y_true"), encode(predicted_column, "y_pred")
    pairs = _count_pairs(actual, predicted)
    rows, columns = np.flatnonzero(pairs.any(axis=1)), np.flatnonzero(pairs.any(axis=0))
    row_labels = [actual.classes[row] for row in rows]
    column_labels = [predicted.classes[column] for column in columns]

    classes = order_classes({"y_true": row_labels, "y_pred": column_labels}, labels)
    place = {label: index for index, label in enumerate(classes)}
    table = np.zeros((len(classes), len(classes)), dtype=np.int64)
    cells = np.ix_([place[x] for x in row_labels], [place[x] for x in column_labels])
    table[cells] = pairs[np.ix_(rows, columns)]
    return classes, table


def _count_pairs(actual: Encoded, predicted: Encoded) -> NDArray[np.int64]:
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
    sizes = np.bincount(column.codes, minlength=len(column.classes))
    return order_classes({name: [column.classes[code] for code in np.flatnonzero(sizes)]})


def paired_columns(
    y_true: ArrayLike, other: ArrayLike, name: str
) -> tuple[NDArray[Any], NDArray[Any]]:
    """Both inputs as flat arrays, once it is certain that they describe the same cases."""
    left, right = as_column(y_true, "y_true"), as_column(other, name)
    if len(left) != len(right):
        raise ValueError(
            f"y_true has {len(left):,} values but {name} has {len(right):,}. "
            "Give one of each for every case."
        )
    indexes: list[Any] = [getattr(values, "index", None) for values in (y_true, other)]
    if all(hasattr(index, "equals") for index in indexes) and not indexes[0].equals(indexes[1]):
        raise ValueError(
            f"y_true and {name} have different indexes, so pairing by position and by index "
            "disagree. Align them with .reindex(), or pass .to_numpy() to pair by position."
        )
    return left, right


def as_column(values: Any, name: str) -> NDArray[Any]:
    """A flat, non-empty array."""
    if np.ma.isMaskedArray(values):
        values = values.tolist()  # a masked entry becomes None, and so is reported as missing
    # Left to itself, numpy would quietly turn the list [1, "a"] into text.
    column = np.asarray(values, dtype=None if hasattr(values, "__array__") else object)
    if column.ndim == 0:
        raise TypeError(
            f"{name} must be a list, array or Series with one value per case, "
            f"not {type(values).__name__}."
        )
    if column.ndim == 2 and column.shape[1] == 1:
        column = column[:, 0]
    if column.ndim != 1:
        raise ValueError(
            f"{name} has shape {column.shape}, but needs one value per case. With a column per "
            "class, take argmax(axis=1) for labels, or the positive class's column for scores."
        )
    if len(column) == 0:
        raise ValueError(f"{name} is empty: there is nothing to count.")
    return column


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
        classes = _checked(distinct.tolist(), column, name)
        return Encoded(classes, np.searchsorted(distinct, column))
    if column.dtype.kind not in "OT":
        raise TypeError(f"{name} holds {column.dtype} values. Use text, whole numbers or bools.")
    values = column.tolist()
    try:
        code_of = {value: code for code, value in enumerate(dict.fromkeys(values))}
    except TypeError:
        raise ValueError(f"{name} holds lists or arrays. Give one label per case.") from None
    classes = _checked(list(code_of), column, name)
    return Encoded(classes, np.fromiter(map(code_of.__getitem__, values), np.intp, len(values)))


def _checked(distinct: list[Any], column: NDArray[Any], name: str) -> list[Label]:
    # One more than the limit is enough to tell missing values and scores from IDs.
    suspects = distinct[: MAX_CLASSES + 1]
    if any(map(is_missing, suspects)):
        position = next(i for i, value in enumerate(column.tolist()) if is_missing(value))
        raise ValueError(
            f"{name} has a missing label ({column[position]!s}) at position {position}, "
            "counting from 0. Fill it in, or remove that case from every input."
        )
    classes = [as_label(value, name) for value in suspects]
    refuse_too_many(len(distinct), name)
    return classes


def is_missing(value: Any) -> bool:
    """None, NaN, pandas' NA, a blank, or the text that numpy makes of a NaN among text."""
    if isinstance(value, str):
        return value == "nan" or not value.strip()
    if isinstance(value, numbers.Real):
        return bool(value != value)
    return value is None or type(value).__name__ in ("NAType", "NaTType")


def as_label(value: Any, name: str) -> Label:
    """The plain Python form of one label, in which 1.0 is 1."""
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, str | int):
        return value
    if not isinstance(value, float):
        raise TypeError(
            f"{name} holds {value!r}, a {type(value).__name__}. Use text, whole numbers or bools."
        )
    if not value.is_integer():
        raise ValueError(
            f"{name} holds values such as {value:g}: these look like scores, not labels. "
            "Choose a threshold first, as in scores >= 0.5."
        )
    return int(value)


def refuse_too_many(count: int, name: str) -> None:
    if count > MAX_CLASSES:
        raise ValueError(
            f"Found {count:,} distinct labels in {name}, and the limit is {MAX_CLASSES:,} "
            "classes. Is this an ID column?"
        )


def checked_list(labels: Iterable[Label]) -> list[Label]:
    """A user's `labels=`, as distinct labels of one kind."""
    if isinstance(labels, str | Set) or not isinstance(labels, Iterable):
        raise TypeError(f"labels must be a list of classes in order, not {labels!r}.")
    column = as_column(list(labels), "labels")
    listed = _checked(column.tolist(), column, "labels")
    _refuse_mixed_kinds({"labels": listed})
    if len(set(listed)) < len(listed):
        repeated = next(label for label in listed if listed.count(label) > 1)
        raise ValueError(f"labels lists {repeated!r} twice. Name each class once.")
    return listed


def order_classes(
    found: Mapping[str, Sequence[Label]], labels: Iterable[Label] | None = None
) -> list[Label]:
    """The order of `labels`; without it, an inferred positive class first, otherwise sorted."""
    seen = [label for column in found.values() for label in column]
    if labels is not None:
        listed = checked_list(labels)
        _refuse_mixed_kinds({**found, "labels": listed})
        if unlisted := sorted(set(seen) - set(listed)):
            raise ValueError(
                f"The data holds {quoted(unlisted)}, which labels= ({quoted(listed)}) does not "
                "list. Add or correct it: no case is ever dropped."
            )
        return listed
    _refuse_mixed_kinds(found)
    if not all(isinstance(label, bool) for label in seen):
        seen = [int(label) if isinstance(label, bool) else label for label in seen]
    classes = sorted(set(seen))
    refuse_too_many(len(classes), " and ".join(found))
    if twins := find_twins(classes):
        raise ValueError(
            f"The labels {twins[0]!r} and {twins[1]!r} differ only by case, spaces or the like. "
            "Spell them alike or, for two classes, list both in a ConfusionMatrix's labels=."
        )
    return classes[::-1] if inferred_positive(classes) is not None else classes


def _refuse_mixed_kinds(found: Mapping[str, Sequence[Label]]) -> None:
    example = {
        isinstance(label, str): f"{label!r} in {name}"
        for name, column in reversed(list(found.items()))
        for label in column
    }
    if len(example) > 1:
        raise ValueError(
            f"The labels set numbers against text: {example[False]}, but {example[True]}. "
            "Convert them to one kind."
        )


def folded(label: Label) -> str:
    """A label's spelling with case, spaces, letter width and a closing full stop taken out."""
    text = "".join(unicodedata.normalize("NFKC", str(label)).casefold().split())
    return re.sub(r"(?<=\w)[.。]$", "", text)


def find_twins(classes: Iterable[Label]) -> tuple[Label, Label] | None:
    """Two labels that differ only by case, spaces or the like, if there are any."""
    first: dict[str, Label] = {}
    for label in classes:
        if (twin := first.setdefault(folded(label), label)) != label:
            return twin, label
    return None


def inferred_positive(classes: Sequence[Label]) -> Label | None:
    """True or 1 where convention settles it: bools, {0, 1} and {-1, 1}."""
    if set(classes) <= {0, 1} or set(classes) <= {-1, 1}:
        return True if isinstance(classes[0], bool) else 1
    return None


def choose_positive(classes: Sequence[Label], positive: Label | None) -> Label:
    """The class to look for: the one named, once checked, or else the conventional one."""
    if positive is None:
        if (inferred := inferred_positive(classes)) is None:
            raise ValueError(
                f"Say which class you are looking for with positive=. "
                f"The labels are {quoted(classes)}."
            )
        return inferred
    positive = as_label(positive, "positive")
    if positive in classes:
        return classes[classes.index(positive)]
    absent = f"positive={positive!r} is not among the labels ({quoted(classes)})"
    if (near := _near_match(positive, classes)) is not None:
        raise ValueError(f"{absent}. Did you mean {near!r}?")
    _refuse_mixed_kinds({"the data": classes, "positive": [positive]})
    warnings.warn(f"{absent}, so every case counts as negative.", stacklevel=3)
    return positive


def _near_match(positive: Label, classes: Sequence[Label]) -> Label | None:
    spellings = {folded(label): label for label in classes}
    if folded(positive) in spellings:
        return spellings[folded(positive)]
    # A batch that is all "normal" has not misspelt "abnormal", nor is "type 3" a slip for "type 2".
    if len(classes) > 1 and not re.search(r"\d", str(positive)):
        for close in difflib.get_close_matches(folded(positive), spellings, n=1, cutoff=0.75):
            return spellings[close]
    return None


def quoted(labels: Sequence[Any], most: int = 12) -> str:
    """Labels for a message, cut short if there are many."""
    more = f" and {len(labels) - most:,} more" if len(labels) > most else ""
    return ", ".join(map(repr, labels[:most])) + more
