"""Counts that a caller made: one square table, or several tables of four."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from helpers.inputs.labels import Label
from helpers.text import quoted


def square_of_counts(table: Any, labels: Sequence[Label]) -> NDArray[np.int64]:
    """A table with a row and a column for each label, in their order."""
    size = len(labels)
    if hasattr(table, "columns") and hasattr(table, "reindex"):
        table = _aligned(table, labels)
    try:
        counts = np.asarray(table)
    except ValueError:
        raise ValueError("The table must be square, but its rows differ in length.") from None
    if counts.ndim != 2 or counts.shape[0] != counts.shape[1]:
        raise ValueError(f"The table must be square, but has shape {counts.shape}.")
    if len(counts) != size:
        raise ValueError(f"The table has {len(counts)} rows but {size} labels. Give one per row.")
    if counts.dtype.kind not in "iuf":
        raise TypeError(f"The table must hold counts, not {counts.dtype} values.")
    unfit = ~np.isfinite(counts) | (counts < 0) | (counts != np.floor(counts))
    if unfit.any():
        row, column = np.argwhere(unfit)[0]
        raise ValueError(
            f"table[{row}][{column}] is {counts[row, column]}, but counts are whole numbers, "
            "0 or more. If the table is normalised, pass the counts that it came from."
        )
    if counts.sum(dtype=float) >= 2**63:
        raise ValueError("The table's total is too large: it must be below 2**63.")
    return counts.astype(np.int64)


def _aligned(frame: Any, labels: Sequence[Label]) -> Any:
    """A DataFrame that names the classes is read by those names, and any other by position."""
    place = {name: at for at, label in enumerate(labels) for name in (label, str(label))}
    if frame.shape[0] == frame.shape[1] and set(frame.columns) == set(frame.index):
        frame = frame.reindex(columns=frame.index)
    for axis, names in enumerate(frame.axes):
        places = [place.get(name, place.get(str(name))) for name in names]
        is_unnamed = type(names).__name__ == "RangeIndex" and names.name is None
        if is_unnamed or all(at is None for at in places):
            continue
        if None in places or len(set(places)) < len(places):
            raise ValueError(
                f"The table is labelled {quoted(names.tolist())}, but labels lists "
                f"{quoted(labels)}. Name the same classes in both, and leave out any totals."
            )
        frame = frame.set_axis(places, axis=axis).reindex(
            range(len(labels)), axis=axis, fill_value=0
        )
    return frame.to_numpy().tolist()


def named_tables(tables: Any, kind: type) -> dict[Any, Any]:
    """A dict of Counts. The tables of a list are named by their position."""
    if not isinstance(tables, Iterable):
        raise TypeError(
            f"tables must be a list or a dict of Counts, not {type(tables).__name__}. "
            "For a ConfusionMatrix, pass its .per_class."
        )
    named = dict(tables) if isinstance(tables, Mapping) else dict(enumerate(tables))
    if not named:
        raise ValueError("tables is empty. Give at least one Counts.")
    for name, counts in named.items():
        if not isinstance(counts, kind):
            raise TypeError(f"tables[{name!r}] must be a Counts, not {type(counts).__name__}.")
    return named
