"""Keys that this lesson no longer calls, but that learners' older copies do."""

from beyond_accuracy.practice.answers import Number
from helpers import datasets

FOREST = datasets.load("offers").counts("forest")

EXERCISES = {
    "forest_right_answers": Number(
        answer=FOREST.tp + FOREST.tn,
        mistakes={
            "That is its accuracy, which is a share. How many customers is that?": FOREST.accuracy,
            'That is what always answering "declines" gets. What does the forest change?': (
                FOREST.negatives
            ),
            "You counted its gains. Each flagged customer who declines is a loss too.": (
                FOREST.negatives + FOREST.tp
            ),
            "You counted its losses. Each flagged customer who buys is a gain too.": FOREST.tn,
            "That counts every buyer whom it leaves alone as a right answer.": FOREST.total
            - FOREST.fp,
        },
        praise="So this model too ends just below the baseline.",
    ),
}
