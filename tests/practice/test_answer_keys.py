"""Every exercise, against every mistake that it lists."""

import math
import re

import pytest

from beyond_accuracy.practice import Choice, Function, Number, Numbers, all_exercises, check
from beyond_accuracy.practice.feedback import agrees


def of_kind(*kinds):
    chosen = {name: item for name, item in all_exercises().items() if isinstance(item, kinds)}
    return pytest.mark.parametrize("exercise", chosen.values(), ids=chosen)


@of_kind(Number, Numbers, Function)
def test_each_mistake_gets_its_own_message(exercise):
    assert exercise.mistakes
    for diagnosis, answer in exercise.mistakes.items():
        feedback = check(exercise, answer)
        assert (feedback.status, feedback.message) == ("wrong", diagnosis)


@of_kind(Choice)
def test_each_wrong_letter_gets_its_own_message(exercise):
    for part, mistakes in exercise.mistakes.items():
        assert len(set(mistakes.values())) == len(mistakes)
        for letter, diagnosis in mistakes.items():
            feedback = check(exercise, **{**exercise.answer, part: letter})
            assert (feedback.status, feedback.message) == ("wrong", diagnosis)


@of_kind(Number)
def test_rounding_keeps_right_and_wrong_apart(exercise):
    assert check(exercise, round(exercise.answer, exercise.decimals)).status == "right"
    for diagnosis, value in exercise.mistakes.items():
        assert check(exercise, round(value, exercise.decimals)).message == diagnosis


@of_kind(Number)
def test_no_diagnosis_gives_the_answer_away(exercise):
    quoted = re.findall(r"\d[\d,]*\.?\d*", " ".join(exercise.mistakes))
    values = [float(number.replace(",", "")) for number in quoted]
    assert not any(agrees(value / scale, exercise.answer) for value in values for scale in (1, 100))


@of_kind(Function)
def test_no_constant_passes(exercise):
    results = {exercise.answer(*arguments) for arguments in exercise.inputs[:30]}
    for constant in {0, 1, math.nan, *results}:
        assert check(exercise, lambda *_, value=constant: value).status == "wrong"


@of_kind(Function)
def test_zero_and_undefined_are_told_apart(exercise):
    results = [exercise.answer(*arguments) for arguments in exercise.inputs]

    def zero_for_undefined(*arguments):
        return 0 if math.isnan(value := exercise.answer(*arguments)) else value

    if any(map(math.isnan, results)):
        assert "0/0 as 0" in check(exercise, zero_for_undefined).message
        assert check(exercise, lambda *given: exercise.answer(*given) or math.nan).status == "wrong"
    else:
        assert check(exercise, zero_for_undefined).status == "right"
