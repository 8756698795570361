"""Macro and micro averages."""

from itertools import product
from statistics import mean

from beyond_accuracy.practice.answers import Choice, Number, Numbers
from beyond_accuracy.practice.functions import Function
from beyond_accuracy.practice.inputs import lists_of, seeded
from helpers import datasets
from helpers.averaging import average
from helpers.counts import Counts, share

BLOCKS = datasets.load("page_blocks").matrix("logistic").per_class
SMALL = {name: counts for name, counts in BLOCKS.items() if name != "text"}
MEAN_OF_F1S = (2 * 1.0 * 0.25 / (1.0 + 0.25) + 2 * 0.4 * 1.0 / (0.4 + 1.0)) / 2
F1_OF_MEANS = 2 * 0.7 * 0.625 / (0.7 + 0.625)
SHOPS = [Counts(tp=90, fp=10, fn=60, tn=0), Counts(tp=2, fp=8, fn=3, tn=0)]
MACRO = "That is the macro average: you averaged the precisions. Micro pools the counts first."
COUNT_LISTS = [
    *(
        ([tp for tp, _ in tables], [fp for _, fp in tables])
        for tables in [
            *lists_of(product(range(3), repeat=2), 2),
            *lists_of(product((0, 9), (0, 1)), 3, 3),
        ]
    ),
    *seeded(lambda dice: (dice.choices(range(60), k=5), dice.choices(range(60), k=5))),
]

EXERCISES = {
    "macro_by_hand": Number(
        answer=average(SHOPS, "precision", "macro"),
        workings=["(90 / (90 + 10) + 2 / (2 + 8)) / 2"],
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
    "lead_with_an_average": Choice(
        answer={"decision": "C", "reason": "A"},
        mistakes={
            "decision": {
                "A": "Micro gives each request one vote, so the largest language drowns the rest.",
                "B": "Weighting by size hands the say back to the largest language.",
            },
            "reason": {
                "B": (
                    "That describes micro. With one vote for each request, English has nine "
                    "votes in ten."
                ),
                "C": (
                    "That describes the weighted average, which follows the imbalance and "
                    "does not correct it."
                ),
            },
        },
        praise=("Macro keeps your promise in view. Show the figure for each language beside it."),
    ),
    "small_classes_recall": Number(
        answer=average(SMALL, "recall", "macro"),
        within=0.0005,  # the report that it is read from has three decimals
        workings=["(0.571 + 0.760 + 0.461 + 0.816) / 4"],
        mistakes={
            "That is the macro recall of all five classes. Leave out the text.": average(
                BLOCKS, "recall", "macro"
            ),
            "That pools the four classes, which is micro. Give each class one vote.": average(
                SMALL, "recall", "micro"
            ),
            "That is the mean of the precisions. The editor asks how many are found.": average(
                SMALL, "precision", "macro"
            ),
            "You divided by five, but only four classes are left.": average(
                SMALL, "recall", "macro"
            )
            * 4
            / 5,
        },
        praise="Whenever you leave a class out of an average, say so.",
    ),
    "two_macro_f1s": Numbers(
        answer={"mean_of_f1s": MEAN_OF_F1S, "f1_of_means": F1_OF_MEANS},
        decimals=3,  # at two, the plain mean happens to be the same
        mistakes={
            "Those are the right figures, the wrong way round.": {
                "mean_of_f1s": F1_OF_MEANS,
                "f1_of_means": MEAN_OF_F1S,
            },
            "The second needs its own steps: average first, and then take one F1.": {
                "mean_of_f1s": MEAN_OF_F1S,
                "f1_of_means": MEAN_OF_F1S,
            },
            "The first needs its own steps: take each class's F1, and then average.": {
                "mean_of_f1s": F1_OF_MEANS,
                "f1_of_means": F1_OF_MEANS,
            },
            "The second is the plain mean of the two averages. Take their F1, the harmonic mean.": {
                "mean_of_f1s": MEAN_OF_F1S,
                "f1_of_means": (0.7 + 0.625) / 2,
            },
        },
        praise="The second is kinder, since one class's strength can cover another's weakness.",
    ),
}
