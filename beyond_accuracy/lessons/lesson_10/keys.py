"""Your own predictions."""

import numpy as np

from beyond_accuracy.practice.answers import Choice, Number
from beyond_accuracy.practice.functions import Function
from beyond_accuracy.practice.inputs import count_grid
from helpers import datasets
from helpers.counts import Counts, share

PLANNING = datasets.load("offers").halves()[0].sweep("forest")
COSTS = {t / 1_000: PLANNING.at(t / 1_000).cost(false_alarm=5, miss=60) for t in range(1_001)}
LEAST = min(COSTS.values())
NEARLY_CHEAPEST = [t for t, cost in COSTS.items() if cost <= 1.07 * LEAST]
LOW, HIGH = min(NEARLY_CHEAPEST), max(NEARLY_CHEAPEST)
ROWS = np.loadtxt(datasets.SAMPLE_FILE, dtype=str, delimiter=",", skiprows=1, encoding="utf-8")
SAMPLE = Counts.from_labels(ROWS[:, 0], ROWS[:, 1], positive="ill")

EXERCISES = {
    "read_the_report": Number(
        answer=SAMPLE.precision,
        otherwise="Look under 'The positive class', for the share of flags that are right.",
        workings=["22 / (22 + 6)"],
        mistakes={
            "That is recall. She starts from a flag, not from an ill patient.": SAMPLE.recall,
            "That is accuracy, or a figure for the well. She asks about the ill.": SAMPLE.accuracy,
            "That is the macro average. She asks about one class.": (
                (SAMPLE.precision + SAMPLE.npv) / 2
            ),
            "That is the prevalence, before the model has spoken.": SAMPLE.prevalence,
        },
        praise="That is the precision for ill. Quote its interval with it.",
    ),
    "confidence_column": Choice(
        answer={"flaw": "B"},
        mistakes={
            "flaw": {
                "A": "Every prediction in the table is right. Look at the well cases' scores.",
                "C": "Then the ill cases would score low, and they do not.",
            }
        },
        praise="For the rows predicted well, the score for ill is 1 minus that confidence.",
    ),
    "write_cost_per_case": Function(
        answer=lambda tp, fp, fn, tn: share(5 * fp + 60 * fn, tp + fp + fn + tn),
        inputs=count_grid(4),
        mistakes={
            "You swapped FP and FN. A wasted call is a false positive.": (
                lambda tp, fp, fn, tn: (60 * fp + 5 * fn) / (tp + fp + fn + tn)
            ),
            "You charge for every call. A call to a buyer is not wasted.": (
                lambda tp, fp, fn, tn: (5 * (tp + fp) + 60 * fn) / (tp + fp + fn + tn)
            ),
            "That is the total cost. Divide by the number of customers.": (
                lambda tp, fp, fn, tn: 5 * fp + 60 * fn
            ),
            "You divide by the errors. Divide by all the customers.": (
                lambda tp, fp, fn, tn: (5 * fp + 60 * fn) / (fp + fn)
            ),
        },
        praise="A cost per customer can be compared between lists of different lengths.",
    ),
    "case_metric": Choice(
        answer={"decision": "D", "reason": "B"},
        mistakes={
            "decision": {
                "A": "Calling nobody has a high accuracy here, and sells nothing.",
                "B": "F1 takes no notice of the two prices, and you know what they are.",
                "C": "AUC judges the whole ranking. It cannot tell you where to cut.",
            },
            "reason": {
                "A": "Cost does depend on prevalence. Its merit is that it uses the real prices.",
                "C": "Cost does need a threshold. That is why it can help you to choose one.",
                "D": "That is said of F1. A rare class tells you nothing of what an error costs.",
            },
        },
        praise="When you know the prices, use them.",
    ),
    "case_threshold": Number(
        answer=(LOW + HIGH) / 2,
        within=(HIGH - LOW) / 2 + 0.0005,
        mistakes={
            "That is the habit, not a choice. It calls almost nobody and loses the buyers.": 0.5,
            "The prices are swapped: costly misses should lower the threshold.": 60 / 65,
            "That calls everybody. The scores can do better.": 0,
        },
        otherwise="A cheaper threshold exists. Drag the dot to the bottom of the cost curve.",
        praise="The cost curve is fairly flat here, so nearby thresholds do about as well.",
    ),
}
