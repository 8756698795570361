"""How sure are we?"""

import math

from beyond_accuracy.practice.answers import Choice, Number, Numbers
from beyond_accuracy.practice.functions import Function
from beyond_accuracy.practice.inputs import seeded
from helpers import datasets
from helpers.uncertainty import wilson_interval

THYROID = datasets.load("thyroid").counts("logistic")


def ends(low: float, high: float) -> dict[str, float]:
    return {"low": low, "high": high}


def margin(successes: int, n: int) -> float:
    return 1.96 * math.sqrt(successes / n * (1 - successes / n) / n) if n else math.nan


EXERCISES = {
    "recall_interval": Numbers(
        answer=ends(*wilson_interval(18, 24)),
        mistakes={
            "That is the interval for precision. For recall, n is the actual positives.": ends(
                *wilson_interval(18, 30)
            ),
            "That is the interval for accuracy. For recall, n is the actual positives.": ends(
                *wilson_interval(982, 1_000)
            ),
            "You took all the cases as n. Only the actual positives tell us about recall.": ends(
                *wilson_interval(750, 1_000)
            ),
            "That share is TP out of all the cases. For recall, n is the actual positives.": ends(
                *wilson_interval(18, 1_000)
            ),
        },
        praise="A large test set, but few positives, so a wide interval.",
    ),
    "write_margin": Function(
        answer=margin,
        inputs=[
            *((successes, n) for n in range(9) for successes in range(n + 1)),
            *seeded(lambda dice: tuple(sorted(dice.choices(range(300), k=2)))),
        ],
        mistakes={
            "You left out the 1.96, which widens the margin to 95%.": (
                lambda k, n: margin(k, n) / 1.96
            ),
            "You left out the square root.": lambda k, n: margin(k, n) ** 2 / 1.96,
            "That is the whole width. The margin is the distance to one side.": (
                lambda k, n: 2 * margin(k, n)
            ),
            "The division by n belongs inside the square root.": (
                lambda k, n: margin(k, n) / math.sqrt(n)
            ),
        },
        praise="Try it on a perfect result: the margin vanishes, which is this shortcut's flaw.",
    ),
    "perfect_report": Choice(
        answer={"flaw": "B"},
        mistakes={
            "flaw": {
                "A": "More resamples redraw the same cases, and none of them is a miss.",
                "C": "A higher confidence changes nothing when every resample is the same.",
            }
        },
        praise="Use the Wilson interval here.",
    ),
    "cases_needed": Number(
        answer=50 * 3**2 * 100 // 2,
        mistakes={
            "That is the number of positives. How many cases hold that many?": 50 * 3**2,
            "The margin shrinks with the square root of n, so tripling n is not enough.": 7_500,
            "That triples the positives. Mind the square root, and then the prevalence.": 150,
        },
        praise="Narrow intervals on a rare class take a great deal of data.",
    ),
    "thyroid_precision_interval": Numbers(
        answer=ends(*wilson_interval(THYROID.tp, THYROID.flagged)),
        mistakes={
            "That is the interval for recall. She starts from a flag, not an ill patient.": ends(
                *wilson_interval(THYROID.tp, THYROID.positives)
            ),
            "That is the interval for accuracy, which is mostly about patients with no flag.": ends(
                *wilson_interval(THYROID.tp + THYROID.tn, THYROID.total)
            ),
            "That share is TP out of all the cases. For precision, n is the flags.": ends(
                *wilson_interval(THYROID.tp, THYROID.total)
            ),
        },
        praise="So she can trust somewhere from 81 to 93 of every 100 flags.",
    ),
}
