"""Keys that this lesson no longer calls, but that learners' older copies do."""

from beyond_accuracy.practice.answers import Number
from helpers import datasets

OFFERS = datasets.load("offers").counts("logistic", 0.1)

EXERCISES = {
    "offers_false_positive_rate": Number(
        answer=1 - OFFERS.specificity,
        decimals=3,  # at two, the precision happens to be the same
        mistakes={
            "That is the precision. Count the false alarms instead.": OFFERS.precision,
            "You divided by all the customers. Divide by those who decline.": (
                OFFERS.fp / OFFERS.total
            ),
            "That is the share of flags that are wrong. Divide by all who decline.": (
                1 - OFFERS.precision
            ),
            "That is the specificity. We want the share of the negatives that are flagged.": (
                OFFERS.specificity
            ),
            "That is the recall, which is the dot's height. How far across is it?": OFFERS.recall,
            "That counts every flag. Take away those that were right.": (
                OFFERS.flagged / OFFERS.negatives
            ),
        },
        praise="The same flags look mild on this curve, and dreadful on the other.",
    ),
}
