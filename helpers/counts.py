"""The four outcomes, and every two-class formula that is built from them."""

import inspect
import math
import numbers
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from operator import attrgetter
from typing import Any

from numpy.typing import ArrayLike

from helpers.labels import Label, choose_positive, tabulate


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
        classes, table = tabulate(y_true, y_pred)
        positive = choose_positive(classes, positive)
        if positive not in classes:
            return cls(tp=0, fp=0, fn=0, tn=table.sum())
        at = classes.index(positive)
        tp, actual, predicted = table[at, at], table[at].sum(), table[:, at].sum()
        return cls.from_margins(tp, actual, predicted, table.sum())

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
        if not (self.positives and self.negatives):
            raise ValueError("Recall and specificity must be known: the table needs both classes.")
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


Metric = str | Callable[[Any], float]


def metric_function(metric: Metric, of: type = Counts) -> Callable[[Any], float]:
    """A metric as a function, whether it came as one or as a property's name."""
    if callable(metric):
        return metric
    if not isinstance(metric, str):
        raise TypeError(f"metric must be a name such as 'recall' or a function, not {metric!r}.")
    properties = [name for name, item in vars(of).items() if isinstance(item, property)]
    known = [*inspect.get_annotations(of), *properties]
    if metric not in known:
        raise ValueError(
            f"{of.__name__} has no metric {metric!r}. Choose from {', '.join(known)}, "
            "or pass a function, such as lambda c: c.fbeta(2)."
        )
    return attrgetter(metric)


def real_number(value: Any, name: str, low: float = -math.inf) -> float:
    """`value` as a float, if it is a number no lower than `low`."""
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {value!r}.")
    if not float(value) >= low:
        wanted = "a number" if low == -math.inf else f"{low:g} or more"
        raise ValueError(f"{name} must be {wanted}, not {value}.")
    return float(value)


def whole_number(value: Any, name: str, low: int = 0) -> int:
    """`value` as an int, if it is a count no lower than `low`."""
    if not real_number(value, name, low).is_integer():
        raise ValueError(f"{name} is a count, so it must be a whole number, not {value}.")
    return int(value)


def check_prices(false_alarm: float, miss: float) -> None:
    for name, price in (("false_alarm", false_alarm), ("miss", miss)):
        if real_number(price, name, low=0) == math.inf:
            raise ValueError(f"{name} must be a finite price.")
