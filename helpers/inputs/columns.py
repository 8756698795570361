"""Lists, arrays and Series, as flat arrays with one value per case."""

import math
import numbers
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from helpers.language import phrase, say

BITS = {"0", "1", "0.0", "1.0", "False", "True"}
RECIPES = "the recipe in docs/your-files.md"
MULTI_LABEL = (
    "If a case can have several labels at once, the task is multi-label, and each tag needs its "
    f"own Counts: see {RECIPES}."
)


def paired_columns(
    y_true: ArrayLike, other: ArrayLike, name: str
) -> tuple[NDArray[Any], NDArray[Any]]:
    """Both inputs as flat arrays, once it is certain that they describe the same cases."""
    left, right = as_column(y_true, "y_true"), as_column(other, name)
    if len(left) != len(right):
        fault = phrase(
            "y_true has {left:,} values but {name} has {right:,}. Give one of each for every case."
        )
        raise ValueError(say(fault, left=len(left), name=name, right=len(right)))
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
    if column.ndim == 2 and set(map(str, column.flat)) <= BITS and (column.sum(axis=1) != 1).any():
        raise ValueError(
            f"{name} is a table of 0s and 1s, with shape {column.shape}. {MULTI_LABEL}"
        )
    if column.ndim != 1:
        raise ValueError(
            f"{name} has shape {column.shape}, but needs one value per case. With a column per "
            "class, take argmax(axis=1) for labels, or the positive class's column for scores."
        )
    if len(column) == 0:
        raise ValueError(f"{name} is empty: there is nothing to count.")
    return column


def is_missing(value: Any) -> bool:
    """None, NaN, pandas' NA, a blank, or the text that numpy makes of a NaN among text."""
    if isinstance(value, str):
        return value == "nan" or not value.strip()
    if isinstance(value, numbers.Real):
        return bool(value != value)
    return value is None or type(value).__name__ in ("NAType", "NaTType")


def checked_scores(column: NDArray[Any]) -> NDArray[Any]:
    """Scores as finite floats. A float32 stays one, so its 0.7 still meets a threshold of 0.7."""
    if column.dtype.kind not in "biuf":
        values = column.tolist()
        for position, value in enumerate(values):
            if is_missing(value):
                values[position] = math.nan
            elif not isinstance(value, float | numbers.Real | np.bool_):
                raise TypeError(f"scores must be numbers, but position {position} holds {value!r}.")
        column = np.array(values, dtype=float)
    scores = column if column.dtype.kind == "f" else column.astype(float)
    if not np.isfinite(scores).all():
        position = int(np.argmin(np.isfinite(scores)))
        raise ValueError(
            f"scores has a missing (NaN) or infinite value at position {position}, counting "
            "from 0. Give that case a score. Leaving out a case that the model could not score "
            "may flatter the model."
        )
    return scores
