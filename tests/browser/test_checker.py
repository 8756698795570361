"""The page judges a typed answer as Python does."""

import random

import pytest

from beyond_accuracy.practice import Number, Numbers, all_exercises, check
from course import lessons
from typed_answers import TYPED
from website.exporting import exported

SCRIPT = lessons.ROOT / "tools" / "website" / "source" / "static" / "typed.js"
FIGURES = "0.75|75%|18|24|3|4|0|1,000|.6|0,6|1e2|¾|nan"
SIGNS = " (|->|\n|²|。|/|/|*|+|-|(|)|=|=|x|√|^|±|≈|:|,|.| | |about | or | emails|F1|约|个| out of "
PIECES = f"{FIGURES}|{SIGNS}".split("|")


@pytest.fixture
def agree_on(strict_page):
    strict_page.add_script_tag(path=SCRIPT)

    def agree_on(name, answers):
        key = all_exercises()[name]
        parts = [each if isinstance(each, dict) else {key.parts[0]: each} for each in answers]
        verdicts = strict_page.evaluate(
            "([key, all]) => all.map((typed) => verdictOn(key, typed))", [exported(key), parts]
        )
        wanted = [check(name, typed) for typed in answers]
        assert not [
            (typed, verdict, python)
            for typed, verdict, python in zip(answers, verdicts, wanted, strict=True)
            if verdict != {"status": python.status, "message": python.message}
        ]

    return agree_on


def test_on_answers_as_people_type_them(agree_on):
    for name, typed, _ in TYPED:
        agree_on(name, [typed])


def test_on_jumbles_of_what_people_type(agree_on):
    dice = random.Random(0)
    jumbles = {"".join(dice.choices(PIECES, k=dice.randint(1, 6))) for _ in range(10_000)}
    agree_on("filter_precision", sorted(filter(str.strip, jumbles)))


def test_on_every_keys_answer_and_slips_to_any_number_of_digits(agree_on):
    for name, key in all_exercises().items():
        if isinstance(key, Number | Numbers):
            figures = [key.answer, *key.mistakes.values()]
            named = figures if isinstance(key, Numbers) else [{"answer": x} for x in figures]
            answers = [
                {part: f"{scale * value + nudge:.{places}f}" for part, value in each.items()}
                for each in named
                for places in range(5)
                for scale, nudge in [(1, 0), (1, 0.001), (1, -0.006), (100, 0)]
            ]
            agree_on(name, answers)
