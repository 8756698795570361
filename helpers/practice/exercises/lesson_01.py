"""The imbalance trap."""

from collections import Counter

from helpers.practice.answers import Choice, Number
from helpers.practice.functions import Function

LABEL_LISTS = [list(letters) for letters in ("a", "ab", "abb", "aab", "bbba", "abcc", "caabbcb")]


def baseline(y_true: list[str]) -> float:
    return max(Counter(y_true).values()) / len(y_true)


EXERCISES = {
    "fraud_accuracy": Number(
        answer=(400 - 24) / 400,
        mistakes={
            "That is the share it gets wrong. Accuracy is the share it gets right.": 24 / 400,
            "That is its share of the frauds found. Accuracy counts the honest payments too.": 0,
            "That is how many it gets right. Now divide by the number of payments.": 400 - 24,
        },
        praise="A high accuracy, and not one fraud stopped.",
    ),
    "write_baseline": Function(
        answer=baseline,
        inputs=[(labels,) for labels in LABEL_LISTS],
        mistakes={
            "That is the share of the rarest class. The baseline answers with the commonest.": (
                lambda y: min(Counter(y).values()) / len(y)
            ),
            "That is the size of the largest class. Divide it by the number of cases.": (
                lambda y: max(Counter(y).values())
            ),
            "That is blind guessing among the classes. The baseline knows which is commonest.": (
                lambda y: 1 / len(set(y))
            ),
            "You count the first label in the list, which need not be the commonest.": (
                lambda y: y.count(y[0]) / len(y)
            ),
        },
        praise="It needs only the true labels, so you can work it out before any model exists.",
    ),
    "weld_report": Choice(
        answer={"flaw": "B"},
        mistakes={
            "flaw": {
                "A": "The division is correct. Ask what passing every weld would score.",
                "C": "A coin is the wrong rival. Compare with always giving the commonest answer.",
            }
        },
        praise="Passing every weld would score higher, so this accuracy is nothing to boast of.",
    ),
    "choose_by_baseline": Choice(
        answer={"decision": "B", "reason": "C"},
        mistakes={
            "decision": {
                "A": "You compared the two accuracies. Compare each with its own baseline."
            },
            "reason": {
                "A": "Balanced data does not make a model good. It only makes the baseline low.",
                "B": "A high accuracy is not suspect in itself. It depends on the baseline.",
            },
        },
        praise="An accuracy is evidence of learning only so far as it beats its own baseline.",
    ),
}
