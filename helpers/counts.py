"""The four outcomes, and every two-class formula that is built from them."""

import math
from dataclasses import dataclass
from fractions import Fraction

from numpy.typing import ArrayLike

from helpers.inputs.arguments import check_prices, real_number, require, whole_number
from helpers.inputs.encoding import margins_of
from helpers.inputs.labels import Label


@dataclass(frozen=True, kw_only=True)
class Counts:
    """How many true positives, false positives, false negatives and true negatives there were."""

    tp: int
    fp: int
    fn: int
    tn: int

    def __post_init__(self) -> None:
        # Python's own integers cannot overflow, as numpy's would in the MCC.
        for name, value in vars(self).items():
            if type(value) is not int or value < 0:
                object.__setattr__(self, name, whole_number(value, name))

    @classmethod
    def from_labels(
        cls, y_true: ArrayLike, y_pred: ArrayLike, positive: Label | None = None
    ) -> "Counts":
        """Count the outcomes, with `positive` as the class looked for and all others negative."""
        return cls.from_margins(*margins_of(y_true, y_pred, positive))

    @classmethod
    def from_margins(cls, tp: int, actual: int, predicted: int, total: int) -> "Counts":
        """Fill in the table from TP, the actual positives, the flagged cases and the total."""
        return cls(tp=tp, fp=predicted - tp, fn=actual - tp, tn=total - actual - predicted + tp)

    @property
    def total(self) -> int:
        """All the cases."""
        return self.tp + self.fp + self.fn + self.tn

    @property
    def positives(self) -> int:
        """The cases that are actually positive."""
        return self.tp + self.fn

    @property
    def negatives(self) -> int:
        """The cases that are actually negative."""
        return self.fp + self.tn

    @property
    def flagged(self) -> int:
        """The cases that the model called positive."""
        return self.tp + self.fp

    @property
    def prevalence(self) -> float:
        """The share of all cases that are actually positive."""
        return share(self.positives, self.total)

    @property
    def baseline(self) -> float:
        """The accuracy of always answering with the larger class."""
        return share(max(self.positives, self.negatives), self.total)

    @property
    def accuracy(self) -> float:
        """Of all cases, the share that the model got right."""
        return share(self.tp + self.tn, self.total)

    @property
    def precision(self) -> float:
        """Of the cases called positive, the share that are."""
        return share(self.tp, self.tp + self.fp)

    @property
    def recall(self) -> float:
        """Of the actual positives, the share called positive."""
        return share(self.tp, self.tp + self.fn)

    @property
    def specificity(self) -> float:
        """Of the actual negatives, the share called negative."""
        return share(self.tn, self.tn + self.fp)

    @property
    def npv(self) -> float:
        """Negative predictive value: of the cases called negative, the share that are."""
        return share(self.tn, self.tn + self.fn)

    @property
    def balanced_accuracy(self) -> float:
        """The mean of the two classes' recalls."""
        return (self.recall + self.specificity) / 2

    @property
    def f1(self) -> float:
        """The harmonic mean of precision and recall."""
        return share(2 * self.tp, 2 * self.tp + self.fn + self.fp)

    def fbeta(self, beta: float) -> float:
        """F1, but with a miss weighing beta squared times as much as a false alarm."""
        if real_number(beta, "beta", low=0) == math.inf:
            return self.recall
        weight = Fraction(float(beta)) ** 2  # exact, so that no beta is too large or too small
        return share((1 + weight) * self.tp, (1 + weight) * self.tp + weight * self.fn + self.fp)

    @property
    def mcc(self) -> float:
        """Matthews correlation coefficient: 1 is perfect, 0 is guessing, -1 is always wrong."""
        margins = self.positives * self.negatives * self.flagged * (self.tn + self.fn)
        return share(self.tp * self.tn - self.fp * self.fn, math.sqrt(margins))

    def cost(self, *, false_alarm: float, miss: float) -> float:
        """The total price of the errors, given the price of one of each."""
        check_prices(false_alarm, miss)
        return self.fp * false_alarm + self.fn * miss

    def flipped(self) -> "Counts":
        """The same predictions, with the other class as the positive one."""
        return Counts(tp=self.tn, fp=self.fn, fn=self.fp, tn=self.tp)

    def in_population(self, *, positives: int, negatives: int) -> "Counts":
        """The counts to expect, in whole cases, from this recall and specificity elsewhere."""
        require(self.positives and self.negatives, "The table needs cases of both classes.")
        tp = round(self.recall * whole_number(positives, "positives"))
        tn = round(self.specificity * whole_number(negatives, "negatives"))
        return Counts(tp=tp, fp=negatives - tn, fn=positives - tp, tn=tn)

    def __add__(self, other: "Counts") -> "Counts":
        """Pool two tables."""
        if not isinstance(other, Counts):
            return NotImplemented
        return Counts(**{name: count + getattr(other, name) for name, count in vars(self).items()})

    def __radd__(self, other: int) -> "Counts":
        return self if other == 0 else NotImplemented  # sum() starts from 0

    def _repr_html_(self) -> str:
        from helpers import tables

        return tables.outcomes(self)._repr_html_()


def share(part: float | Fraction, whole: float | Fraction) -> float:
    """part / whole, where 0/0 is undefined: nan."""
    return float(part / whole) if whole else math.nan
