"""What a finding is, and the phrases that several of them share."""

from enum import IntEnum, auto
from typing import NamedTuple

from beyond_accuracy.report.cases.evidence import Evidence
from beyond_accuracy.report.figures.prices import Costs, Plan


class Finding(NamedTuple):
    """One thing worth knowing, and the number of the lesson that explains it."""

    text: str
    lesson: int

    def __str__(self) -> str:
        return f"{self.text} (Lesson {self.lesson:02d})"


class Weight(IntEnum):
    """The order in which findings are shown."""

    FAULT = auto()
    ASKED = auto()  # the answer to a question that the user added
    MAIN = auto()
    DETAIL = auto()
    IN_BRIEF = auto()  # not shown, as the opening sentences say all of it


Weighed = tuple[Weight, Finding]


def money(amount: float) -> str:
    return f"{amount:,.2f}".removesuffix(".00") if abs(amount) >= 1 else f"{amount:z.3g}"


def rough_money(amount: float) -> str:
    """For the end of an interval, whose last digits mean nothing."""
    return money(round(amount) if abs(amount) >= 10 else float(f"{amount:.2g}"))


def plan_name(plan: Plan, costs: Costs) -> str:
    return {
        Plan.AS_IT_IS: "the model's own predictions",
        Plan.THRESHOLD: "a threshold above every score"
        if costs.threshold == float("inf")
        else f"the threshold {costs.threshold}",
        Plan.NOBODY: "flagging nobody",
        Plan.EVERYBODY: "flagging everybody",
    }[plan]


def rival_name(evidence: Evidence) -> str:
    assert evidence.cases
    return evidence.cases.name_of("against", "the second model")
