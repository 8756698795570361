"""The imbalance trap."""

from collections import Counter

from beyond_accuracy.practice.answers import Choice, Number
from beyond_accuracy.practice.functions import Function
from beyond_accuracy.practice.inputs import lists_of, seeded

LABEL_LISTS = [
    *((labels,) for labels in lists_of("abc", longest=4, shortest=1)),
    *seeded(
        lambda dice: (dice.choices(["ham", "spam", "cat", "dog", "fox"], k=dice.randint(5, 30)),)
    ),
    ([0, 0, 1],),
    ([2, 7, 7, 7],),
]


def baseline(y_true: list[str]) -> float:
    return max(Counter(y_true).values()) / len(y_true)


EXERCISES = {
    "fraud_accuracy": Number(
        answer=(400 - 24) / 400,
        workings=["(400 - 24) / 400"],
        mistakes={
            "That is the share it gets wrong. Accuracy is the share it gets right.": 24 / 400,
            "That is its share of the frauds found. Accuracy counts the honest payments too.": 0,
            "That is how many it gets right. Now divide by the number of payments.": 400 - 24,
        },
        praise="A high accuracy, and not one fraud stopped.",
    ),
    "write_baseline": Function(
        answer=baseline,
        inputs=LABEL_LISTS,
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
    "judge_two_teams": Choice(
        answer={"decision": "B", "reason": "A"},
        mistakes={
            "decision": {
                "A": (
                    "You compared the two accuracies with each other. Compare each with its "
                    "own baseline."
                ),
                "C": (
                    "One of these accuracies could be had with no model at all. Work out each"
                    " team's baseline."
                ),
            },
            "reason": {
                "B": (
                    "A coin is the wrong rival. Where one class is common, always naming it "
                    "beats a coin with no skill at all."
                ),
                "C": (
                    "Few errors are easy to come by when one class is rare, so the error rate"
                    " depends on the data as well as on the model."
                ),
            },
        },
        praise=("An accuracy is evidence of learning only so far as it beats its own baseline."),
    ),
}
