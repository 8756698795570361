"""Is B better than A?"""

import math

from beyond_accuracy.practice.answers import Choice, Number, Numbers
from helpers import datasets

SPAM = datasets.load("spam")


def tossed_p_value(emails: int, *, within: float) -> Number:
    """The key to a simulated p-value for the two spam filters, on their first emails."""
    logistic, forest = (
        SPAM.predict(model)[:emails] == SPAM.y_true[:emails] for model in ("logistic", "forest")
    )
    fewer, more = sorted([int(sum(logistic > forest)), int(sum(forest > logistic))])
    coins = fewer + more

    def as_uneven_as(losses: int) -> float:
        """Counted here because `mcnemar_p_value` needs SciPy, which the site's Python lacks."""
        return 2 * sum(math.comb(coins, wins) for wins in range(losses + 1)) / 2.0**coins

    p_value = as_uneven_as(fewer)
    slips = {
        "That counts uneven splits in one direction only. Count both.": p_value / 2,
        "That is how often the split is more even than ours. We want the rest.": 1 - p_value,
        "A split exactly as uneven as the table's counts too.": as_uneven_as(fewer - 1),
        "That is one filter's share of the disagreements. Toss coins for them.": fewer / coins,
    }
    return Number(
        answer=p_value,
        within=within,
        mistakes={why: value for why, value in slips.items() if abs(value - p_value) > within},
        otherwise=(
            "Check that you play ten thousand rounds, with one coin for each disagreement, and "
            "that a split exactly as uneven as the table's counts too, whichever side wins it."
        ),
        praise="Those few emails decide the test, and all the others play no part in it.",
    )


EXERCISES = {
    "count_disagreements": Numbers(
        answer={"only_a": 85 - 80, "only_b": 91 - 80},
        mistakes={
            "Those are the wrong way round. B is right more often, so it wins more.": {
                "only_a": 91 - 80,
                "only_b": 85 - 80,
            },
            "Those are all of each model's right answers. Take away the shared ones.": {
                "only_a": 85,
                "only_b": 91,
            },
            "That supposes that A never beats B. But A is right on more than the shared cases.": {
                "only_a": 0,
                "only_b": 91 - 85,
            },
            "Those are each model's errors, and some of them are made by both.": {
                "only_a": 100 - 85,
                "only_b": 100 - 91,
            },
        },
        praise="A lead of six can hide sixteen disagreements.",
    ),
    "p_value_by_hand": Number(
        answer=2 / 2**5,
        mistakes={
            "That is the chance that B wins them all. A clean sweep by A is just as uneven.": 1
            / 2**5,
            "That is the chance for one toss. All five must fall the same way.": 1 / 2,
            "That takes every score from 0 to 5 as equally likely, but most tosses split.": 2 / 6,
            "That is the chance of any other split. We want the chance of one this uneven.": 1
            - 2 / 2**5,
        },
        praise="Even a clean sweep of five falls short of the customary 0.05.",
    ),
    # Ten thousand fair rounds stray further than this about once in ten thousand tries.
    "spam_coin_tosses": tossed_p_value(250, within=0.015),
    "worth_the_switch": Choice(
        answer={"decision": "B", "reason": "C"},
        mistakes={
            "decision": {
                "A": "Set the interval beside the gain that would pay for the change.",
                "C": "The interval is already narrow enough to answer the question that was asked.",
            },
            "reason": {
                "A": "That shows that the gain is real, and not that it is large enough.",
                "B": "The test cannot give the exact gain, but every plausible one is too small.",
            },
        },
        praise="A large test set can prove a gain that is not worth having.",
    ),
    "choose_after_test": Choice(
        answer={"decision": "C", "reason": "B"},
        mistakes={
            "decision": {
                "A": "Look at the p-value: equally good models often split this unevenly.",
                "B": "No evidence of a difference is not evidence that there is none.",
            },
            "reason": {
                "A": "A p-value is how often equal models give such a split, not the chance that "
                "they are equal.",
                "C": "Cases on which both models agree say nothing about which is better.",
                "D": "Sharing the cases removes some luck, but not the luck of which cases were "
                "drawn.",
            },
        },
        praise="This test has not told them apart, which does not make them equal.",
    ),
}
