"""The confusion matrix, for any number of classes."""

import math
from collections.abc import Iterable
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from helpers.counts import Counts, share
from helpers.inputs.arguments import check_option, whole_number
from helpers.inputs.encoding import tabulate
from helpers.inputs.labels import Label, checked_list
from helpers.inputs.tallies import square_of_counts

Side = Literal["actual", "predicted"]


class ConfusionMatrix:
    """How often each actual class (a row) was predicted as each class (a column)."""

    def __init__(self, table: ArrayLike, labels: Iterable[Label], rows: Side = "actual") -> None:
        """Take a table of counts. Say `rows="predicted"` if its rows are the predictions."""
        check_option(rows, "rows", "actual", "predicted")
        self.labels = tuple(checked_list(labels))
        counts = square_of_counts(table, self.labels)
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
        check_option(by, "by", "actual", "predicted")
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
