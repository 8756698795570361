"""Thresholds and curves."""

from itertools import product

from beyond_accuracy.practice.answers import Choice, Number, Numbers
from beyond_accuracy.practice.functions import Function
from beyond_accuracy.practice.inputs import lists_of, seeded
from helpers.counts import share
from helpers.thresholds import ThresholdSweep

FIVE = ThresholdSweep.from_scores([1, 0, 1, 0, 0], [0.9, 0.7, 0.6, 0.4, 0.2])
AT, ABOVE = FIVE.at(0.6), FIVE.at(0.61)
SCORES = [hundredths / 100 for hundredths in range(0, 101, 2)]
SCORE_LISTS = [
    *product(lists_of((0.0, 0.5, 0.9), longest=2), repeat=2),
    *seeded(lambda dice: tuple(dice.choices(SCORES, k=dice.randint(3, 9)) for _ in range(2))),
]


def pair_share(positives: list[float], negatives: list[float], tie: float = 0.5) -> float:
    wins = [tie if p == n else p > n for p in positives for n in negatives]
    return share(sum(wins), len(wins))


EXERCISES = {
    "roc_point": Numbers(
        answer={"false_positive_rate": 1 - AT.specificity, "recall": AT.recall},
        mistakes={
            "You left out the case that scores exactly the threshold. It is flagged too.": {
                "false_positive_rate": 1 - ABOVE.specificity,
                "recall": ABOVE.recall,
            },
            "That is specificity. The false positive rate is the share of negatives flagged.": {
                "false_positive_rate": AT.specificity,
                "recall": AT.recall,
            },
            "Those are the counts, FP and TP. Divide each by the size of its class.": {
                "false_positive_rate": AT.fp,
                "recall": AT.tp,
            },
            "You divided FP by all the cases. Divide by the actual negatives.": {
                "false_positive_rate": AT.fp / AT.total,
                "recall": AT.recall,
            },
        },
        praise="That is one corner of this model's ROC curve.",
    ),
    "write_auc": Function(
        answer=pair_share,
        inputs=SCORE_LISTS,
        mistakes={
            "You count a tie as a loss. It is worth half.": lambda p, n: pair_share(p, n, tie=0),
            "You count a tie as a win. It is worth half.": lambda p, n: pair_share(p, n, tie=1),
            "You count the pairs that the negative wins.": lambda p, n: pair_share(n, p),
            "You divide by the number of cases. Divide by the number of pairs.": (
                lambda p, n: pair_share(p, n) * len(p) * len(n) / (len(p) + len(n))
            ),
        },
        praise="You found the area under a curve without drawing it.",
    ),
    "average_precision_by_hand": Number(
        answer=(1 / 2 + 2 / 3 + 3 / 6) / 3,
        workings=["(1 / 2 + 2 / 3 + 3 / 6) / 3"],
        mistakes={
            "You averaged over every case. Take precision only where a positive is found.": (
                (0 + 1 / 2 + 2 / 3 + 2 / 4 + 2 / 5 + 3 / 6) / 6
            ),
            "You divided by all the cases. Divide by the number of positives.": (
                (1 / 2 + 2 / 3 + 3 / 6) / 6
            ),
            "That is the precision of flagging everything, which is the chance line.": 3 / 6,
            "That is the AUC. Average precision averages precisions, not pairs.": 4 / 9,
        },
        praise="One precision for each positive, then their mean.",
    ),
    "auc_report": Choice(
        answer={"flaw": "A"},
        mistakes={
            "flaw": {
                "B": "The order is right: the true labels come first. Look at the second argument.",
                "C": "AUC needs no balance, because each of its rates stays within one class.",
            }
        },
        praise="Labels have lost the ranking. Pass the scores.",
    ),
    "choose_a_curve": Choice(
        answer={"decision": "B", "reason": "B"},
        mistakes={
            "decision": {
                "A": "A tiny false positive rate can still be most of the alerts here.",
                "C": (
                    "The ROC curve does not show how rare attacks are, and the wasted time "
                    "depends on that."
                ),
            },
            "reason": {
                "A": (
                    "That is the false positive rate. The analysts see only the alerts, so "
                    "start from those."
                ),
                "C": (
                    "The scores are the same, but the denominators are not. Only one curve "
                    "divides by the alerts."
                ),
            },
        },
        praise="Precision is what the analysts live with.",
    ),
}
