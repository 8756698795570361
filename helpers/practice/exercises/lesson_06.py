"""Macro and micro averages."""

from statistics import mean

from helpers.averaging import average
from helpers.counts import Counts, share
from helpers.practice.answers import Choice, Number
from helpers.practice.functions import Function

SHOPS = [Counts(tp=90, fp=10, fn=60, tn=0), Counts(tp=2, fp=8, fn=3, tn=0)]
MACRO = "That is the macro average: you averaged the precisions. Micro pools the counts first."
COUNT_LISTS = [
    ([0], [0]),
    ([0], [3]),
    ([1], [1]),
    ([1, 0], [0, 0]),
    ([1, 1], [0, 2]),
    ([8, 6, 20], [11, 5, 3]),
]

EXERCISES = {
    "macro_by_hand": Number(
        answer=average(SHOPS, "precision", "macro"),
        mistakes={
            "That is the micro average: you pooled the counts. Macro averages the precisions.": (
                average(SHOPS, "precision", "micro")
            ),
            "That is macro recall. Precision uses FP, not FN.": average(SHOPS, "recall", "macro"),
            "That is the sum of the precisions. Divide by how many there are.": 0.9 + 0.2,
        },
        praise="The small shop had half of the say.",
    ),
    "write_micro_precision": Function(
        answer=lambda tps, fps: share(sum(tps), sum(tps) + sum(fps)),
        inputs=COUNT_LISTS,
        mistakes={
            MACRO: lambda tps, fps: mean(tp / (tp + fp) for tp, fp in zip(tps, fps, strict=True)),
            "You divide by the false positives alone. The flagged cases are TP and FP together.": (
                lambda tps, fps: sum(tps) / sum(fps)
            ),
        },
        praise="Add first, divide once.",
    ),
    "averages_report": Choice(
        answer={"flaw": "B"},
        mistakes={
            "flaw": {
                "A": "That is common: it happens whenever the small classes fare worse.",
                "C": "That is allowed: precision and recall have different denominators.",
            }
        },
        praise="With one label per case, micro F1 is accuracy. One of those two figures is wrong.",
    ),
    "choose_average": Choice(
        answer={"decision": "A", "reason": "C"},
        mistakes={
            "decision": {
                "B": "Micro gives each request one vote, so the largest language drowns the rest.",
                "C": "Weighting by size hands the say back to the largest language.",
            },
            "reason": {
                "A": "That describes micro: one vote per request.",
                "B": "Macro can be higher or lower. Choose by who should have a say.",
            },
        },
        praise="Show the figure for each language beside it.",
    ),
}
