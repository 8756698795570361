"""F-beta."""

from beyond_accuracy.practice.answers import Choice, Number
from beyond_accuracy.practice.functions import Function
from beyond_accuracy.practice.inputs import count_grid
from helpers import datasets
from helpers.counts import Counts

EVERYONE = datasets.load("thyroid").counts("logistic", 0)
MODEL = Counts(tp=9, fp=1, fn=21, tn=0)
P, R = MODEL.precision, MODEL.recall
ARITHMETIC = "That is the arithmetic (plain) mean. F1 is the harmonic mean."
WRONG_SIDE = "Beta is on the wrong side: your result favours precision when beta is above 1."
NOT_SQUARED = "Beta is not squared. The weight is beta times beta."


def fbeta(tp: int, fp: int, fn: int, beta: float) -> float:
    return Counts(tp=tp, fp=fp, fn=fn, tn=0).fbeta(beta)


EXERCISES = {
    "f1_by_hand": Number(
        answer=MODEL.f1,
        workings=["2 * 0.9 * 0.3 / (0.9 + 0.3)", "2 / (1 / 0.9 + 1 / 0.3)"],
        mistakes={
            ARITHMETIC: (P + R) / 2,
            "That is half of F1: you left out the 2.": MODEL.f1 / 2,
            "That is the root of their product. F1 is the harmonic mean, lower still.": (P * R)
            ** 0.5,
            "That is the mean of 1/P and 1/R. Turn it upside down to finish.": 1 / MODEL.f1,
        },
        praise="F1 lies nearer the weaker of the two.",
    ),
    "f2_by_hand": Number(
        answer=MODEL.fbeta(2),
        workings=["(1 + 4) * 0.9 * 0.3 / (4 * 0.9 + 0.3)"],
        mistakes={
            WRONG_SIDE: MODEL.fbeta(0.5),
            NOT_SQUARED: MODEL.fbeta(2**0.5),
            "That is F1. With beta = 2, recall counts for more.": MODEL.f1,
            "That is the recall. F2 leans towards it, but precision still counts.": R,
            "That is a weighted arithmetic mean. F-beta is a harmonic one.": (P + 4 * R) / 5,
        },
        praise="F2 moved towards recall, which is this model's weak side.",
    ),
    "write_fbeta": Function(
        answer=fbeta,
        inputs=[(*counts, beta) for counts in count_grid(3) for beta in (0.5, 1, 2, 3)],
        mistakes={
            "Beta is on the wrong side, or FP and FN are swapped: the weight belongs on FN.": (
                lambda tp, fp, fn, beta: fbeta(tp, fn, fp, beta)
            ),
            NOT_SQUARED: lambda tp, fp, fn, beta: fbeta(tp, fp, fn, beta**0.5),
            "That is F1 whatever beta is. Use beta in the weights.": (
                lambda tp, fp, fn, beta: fbeta(tp, fp, fn, 1)
            ),
            ARITHMETIC: lambda tp, fp, fn, beta: (tp / (tp + fp) + tp / (tp + fn)) / 2,
        },
        praise="From counts it works even where precision is undefined.",
    ),
    "f1_report": Choice(
        answer={"model": "B"},
        mistakes={
            "model": {
                "A": "That row holds: when precision and recall are equal, every mean equals them.",
                "C": "That row holds: a harmonic mean should lie near the smaller value.",
            }
        },
        praise="That row reports the plain mean. F1 would be much nearer its recall.",
    ),
    "choose_a_beta": Choice(
        answer={"decision": "A", "reason": "B"},
        mistakes={
            "decision": {
                "B": "F1 weighs a miss and a false alarm alike, and here they are not alike.",
                "C": "A beta above 1 favours recall, so it would reward deleting more.",
            },
            "reason": {
                "A": (
                    "You swapped the two errors. A false negative is a duplicate that was "
                    "kept, which only wastes space."
                ),
                "C": (
                    "You need no exact prices to see that one error is worse, and weighing "
                    "them alike is a choice too."
                ),
            },
        },
        praise="False alarms do the lasting harm, so precision gets the larger weight.",
    ),
    "thyroid_f1_baseline": Number(
        answer=EVERYONE.f1,
        workings=["2 * 151 / (2 * 151 + 3012)", "2 * 151 / 3163 / (1 + 151 / 3163)"],
        mistakes={
            "That is the precision of flagging everyone. Combine it with the recall.": (
                EVERYONE.precision
            ),
            "That is the plain mean of precision and recall. F1 is the harmonic mean.": (
                EVERYONE.precision + 1
            )
            / 2,
            "That is the baseline for accuracy, which flags nobody.": EVERYONE.baseline,
            "That is half of F1: you left out the 2.": EVERYONE.f1 / 2,
        },
        praise="On so rare a class, an F1 of 0.8 is a real achievement.",
    ),
}
