"""Was the test fair?"""

from beyond_accuracy.practice.answers import Choice, Number
from beyond_accuracy.practice.functions import Function
from beyond_accuracy.practice.inputs import lists_of, seeded
from helpers.counts import share


def leaked_share(train: list[str], test: list[str]) -> float:
    return share(sum(group in train for group in test), len(test))


EXERCISES = {
    "write_leaked_share": Function(
        answer=leaked_share,
        inputs=[
            *((train, test) for train in lists_of("ab", 2) for test in lists_of("abc", 3)),
            *seeded(
                lambda dice: tuple(dice.choices("abcdefg", k=dice.randint(3, 9)) for _ in "12")
            ),
        ],
        mistakes={
            "You count groups. Count the test cases, so that a group with many counts for more.": (
                lambda train, test: len(set(train) & set(test)) / len(set(test))
            ),
            "You look through the training cases. It is the test cases that get an easy ride.": (
                lambda train, test: leaked_share(test, train)
            ),
            "That is the share of test cases from a new group. We want the others.": (
                lambda train, test: 1 - leaked_share(train, test)
            ),
            "That is a count. Divide it by the number of test cases.": (
                lambda train, test: sum(group in train for group in test)
            ),
        },
        praise="If your model must work for new groups, this should be 0 on every split.",
    ),
    "find_the_leak": Choice(
        answer={"flaw": "B"},
        mistakes={
            "flaw": {
                "A": "That step works on each row by itself, so it learns nothing from the others.",
                "C": "A random split suits cases that are independent. Which step read the labels?",
                "D": "The scaler is inside the pipeline, so it sees only the training cases.",
            }
        },
        praise="Whatever learns from the data belongs inside the pipeline.",
    ),
    "lucky_guessers": Number(
        answer=1 - 0.95**20,
        workings=["1 - (1 - 0.05) ** 20"],
        mistakes={
            "That is the chance for one model. There are twenty tries.": 0.05,
            "That adds the chances up, which counts twice the times when two are lucky.": 1.0,
            "That is the chance that none of them is lucky. We want the opposite.": 0.95**20,
        },
        praise="With enough tries, a lucky winner is more likely than not.",
    ),
    "choose_a_split": Choice(
        answer={"decision": "C", "reason": "A"},
        mistakes={
            "decision": {
                "A": "Then most test days have a neighbour to copy. In use, they lie weeks ahead.",
                "B": "That asks about new shops, and still lets the model see the test weeks.",
            },
            "reason": {
                "B": "A like mix sounds fair, but next month will not be a mix of past months.",
                "C": "That matters if the model must serve new shops. These shops stay the same.",
            },
        },
        praise="Make the test set differ from the training set as real use will.",
    ),
}
