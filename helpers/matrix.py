"""The confusion matrix, for any number of classes."""

import math
from collections.abc import Iterable
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from helpers.counts import Counts, share, whole_number
from helpers.labels import Label, checked_list, tabulate

Side = Literal["actual", "predicted"]


class ConfusionMatrix:
    """How often each actual class (a row) was predicted as each class (a column)."""

    def __init__(self, table: ArrayLike, labels: Iterable[Label], rows: Side = "actual") -> None:
        """Take a table of counts. Say `rows="predicted"` if its rows are the predictions."""
        _check_side(rows, "rows")
        self.labels = tuple(checked_list(labels))
        counts = _square_of_counts(table, len(self.labels))
        self.table = counts if rows == "actual" else counts.T
        self.table.flags.writeable = False

    @classmethod
    def from_labels(
        cls, y_true: ArrayLike, y_pred: ArrayLike, labels: Iterable[Label] | None = None
    ) -> "ConfusionMatrix":
        """Count every pair of actual and predicted label. `labels` sets the order."""
        classes, table = tabulate(y_true, y_pred, labels)
        return cls(table, classes)

    @property
    def total(self) -> int:
        """All the cases."""
        return int(self.table.sum())

    @property
    def per_class(self) -> dict[Label, Counts]:
        """Each class against the rest."""
        total = self.total
        return {
            label: Counts.from_margins(right, actual, predicted, total)
            for label, right, actual, predicted in zip(self.labels, *self._margins(), strict=True)
        }

    @property
    def accuracy(self) -> float:
        """The share of cases on the diagonal."""
        return share(int(self.table.trace()), self.total)

    @property
    def baseline(self) -> float:
        """The accuracy of always answering with the largest class."""
        return share(int(self.table.sum(axis=1).max()), self.total)

    @property
    def balanced_accuracy(self) -> float:
        """The mean recall of the classes that occur."""
        recalls = [counts.recall for counts in self.per_class.values() if counts.positives]
        return share(sum(recalls), len(recalls))

    @property
    def mcc(self) -> float:
        """Matthews correlation coefficient, in its form for any number of classes."""
        right, actual, predicted = self._margins()
        total = self.total
        by_chance = sum(a * p for a, p in zip(actual, predicted, strict=True))
        actual_spread = total**2 - sum(a * a for a in actual)
        predicted_spread = total**2 - sum(p * p for p in predicted)
        return share(sum(right) * total - by_chance, math.sqrt(actual_spread * predicted_spread))

    def normalized(self, by: Side) -> NDArray[np.float64]:
        """Each cell as a share of its row (`"actual"`) or of its column (`"predicted"`)."""
        _check_side(by, "by")
        totals = self.table.sum(axis=1 if by == "actual" else 0, keepdims=True)
        return self.table / np.where(totals == 0, np.nan, totals)

    def most_confused(self, n: int = 3) -> list[tuple[Label, Label, int]]:
        """The `n` commonest errors, as (actual, predicted, count)."""
        errors = [
            (self.labels[row], self.labels[column], int(self.table[row, column]))
            for row, column in np.argwhere(self.table)
            if row != column
        ]
        return sorted(errors, key=lambda error: -error[2])[: whole_number(n, "n")]

    def _margins(self) -> tuple[list[int], list[int], list[int]]:
        """The diagonal, the row totals and the column totals."""
        table = self.table
        return table.diagonal().tolist(), table.sum(axis=1).tolist(), table.sum(axis=0).tolist()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, ConfusionMatrix):
            return NotImplemented
        return self.labels == other.labels and np.array_equal(self.table, other.table)

    def __repr__(self) -> str:
        return f"ConfusionMatrix({self.table.tolist()}, labels={list(self.labels)})"

    def _repr_html_(self) -> str:
        from helpers import tables

        return tables.confusion(self)._repr_html_()


def _check_side(side: str, name: str) -> None:
    if side not in ("actual", "predicted"):
        raise ValueError(f"{name} must be 'actual' or 'predicted', not {side!r}.")


def _square_of_counts(table: Any, size: int) -> NDArray[np.int64]:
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
