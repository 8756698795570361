"""Numbers and users' text, made ready to show."""

import math
import numbers
from collections.abc import Sequence
from html import escape
from typing import Any

HEADINGS = {"tp": "TP", "fp": "FP", "fn": "FN", "tn": "TN", "f1": "F1", "mcc": "MCC", "npv": "NPV"}


def formatted(value: Any, style: str = ".3f") -> str:
    """A count in full, a share in the given style, an interval as a range, 0/0 as "undefined"."""
    if isinstance(value, tuple):
        low, high = value
        return "undefined" if math.isnan(low) else f"{low:{style}} to {high:{style}}"
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        return str(value)
    if isinstance(value, numbers.Integral):
        return f"{int(value):,}"
    return "undefined" if math.isnan(value) else format(float(value), style)


def heading(metric: str) -> str:
    return HEADINGS.get(metric, metric.replace("_", " "))


def as_html(text: Any) -> str:
    """Text that stays text. A dollar sign gets its own element, so that no pair opens a formula."""
    return escape(str(text)).replace("$", "<span>$</span>")


def quoted(labels: Sequence[Any], most: int = 12) -> str:
    """Labels for a message, cut short if there are many."""
    more = f" and {len(labels) - most:,} more" if len(labels) > most else ""
    return ", ".join(map(repr, labels[:most])) + more
