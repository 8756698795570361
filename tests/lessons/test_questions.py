"""The questions cannot be guessed, and a learner who is stuck is told the result."""

import re
from collections import Counter

import pytest

import quoted_numbers
from beyond_accuracy.practice import Choice, Number, Numbers, all_exercises
from course import lessons

NOTEBOOKS = [lessons.read(path) for path in lessons.STEPS]
KEYS = all_exercises()
# Each question, as its options and the place of the right one.
EXERCISES = [
    (list(options.values()), list(options).index(right))
    for notebook in NOTEBOOKS
    for task, answer in lessons.exercises(notebook)
    if isinstance(key := KEYS[lessons.exercise_name(answer)], Choice) and lessons.choices(task)
    for options, right in zip(lessons.choices(task), key.answer.values(), strict=True)
]
QUIZZES = [
    [
        ([text for text, _, _ in options], [verdict for _, verdict, _ in options].index("Right."))
        for options in map(lessons.quiz_options, lessons.tagged(notebook, "quiz"))
    ]
    for notebook in map(lessons.read, lessons.LESSONS)
]
# A few lessons have too few questions for these shares to mean anything.
WHOLE_COURSE = pytest.mark.lessons(*range(1, 16))
BOTH = pytest.mark.parametrize("questions", [EXERCISES, sum(QUIZZES, [])], ids=["tasks", "quizzes"])


@BOTH
@WHOLE_COURSE
@pytest.mark.parametrize("pick", [max, min])
def test_length_is_no_clue(questions, pick):
    worded = [question for question in questions if max(map(len, question[0])) > 25]
    won = []
    for options, right in worded:
        lengths = list(map(len, options))
        won.append((lengths[right] == pick(lengths)) / lengths.count(pick(lengths)))
    assert 0.15 < sum(won) / len(won) < 0.45


@BOTH
@WHOLE_COURSE
def test_no_letter_is_a_good_bet(questions):
    rights = Counter(right for _, right in questions)
    assert all(0.2 < rights[place] / len(questions) < 0.45 for place in range(3))


@WHOLE_COURSE
def test_earlier_answers_do_not_give_away_a_quizs_last():
    each_letter_once = [len({right for _, right in quiz}) == len(quiz) for quiz in QUIZZES]
    assert sum(each_letter_once) <= len(QUIZZES) / 3


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lessons.title)
def test_every_option_has_a_diagnosis(notebook):
    for task, answer in lessons.exercises(notebook):
        if isinstance(key := KEYS[lessons.exercise_name(answer)], Choice):
            for (part, right), options in zip(
                key.answer.items(), lessons.choices(task), strict=False
            ):
                assert {right, *key.mistakes[part]} == set(options)


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lessons.title)
def test_a_worked_solution_states_its_result(notebook):
    for solution in lessons.tagged(notebook, "solution"):
        key = KEYS[lessons.exercise_name(solution)]
        words = (
            lessons.without_comments(solution.source).split("Worked solution")[1].split("```")[0]
        )
        if isinstance(key, Choice):
            assert re.findall(r"\*\*([A-Z])\*\*", words) == list(key.answer.values())
        elif isinstance(key, Number | Numbers):
            written = quoted_numbers.numbers_in(words)
            if len(key.parts) == 1:
                assert any(key.check(number).status == "right" for number in written), words
            for value in quoted_numbers.results(solution) if len(key.parts) > 1 else []:
                assert any(quoted_numbers.rounds_to(value, number) for number in written), words
