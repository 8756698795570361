"""Every exercise, against every mistake that it lists."""

import ast
import math
import re

import pytest

from beyond_accuracy.practice import Choice, Function, Number, Numbers, all_exercises, check
from beyond_accuracy.practice.answers import BRACKETS
from beyond_accuracy.practice.arithmetic import without_brackets
from beyond_accuracy.practice.digits import agrees
from course import lessons


def of_kind(*kinds):
    chosen = {name: item for name, item in all_exercises().items() if isinstance(item, kinds)}
    return pytest.mark.parametrize("exercise", chosen.values(), ids=chosen)


@of_kind(Number, Numbers, Function)
def test_each_mistake_gets_its_own_message(exercise):
    assert exercise.mistakes
    for diagnosis, answer in exercise.mistakes.items():
        feedback = check(exercise, answer)
        assert feedback.status == "wrong" and diagnosis in feedback.message


@of_kind(Choice)
def test_each_wrong_letter_gets_its_own_message(exercise):
    for part, mistakes in exercise.mistakes.items():
        assert len(set(mistakes.values())) == len(mistakes)
        for letter, diagnosis in mistakes.items():
            feedback = check(exercise, **{**exercise.answer, part: letter})
            assert (feedback.status, feedback.message) == ("wrong", diagnosis)


def rounded(values, places):
    if isinstance(values, dict):
        return {part: round(value, places) for part, value in values.items()}
    return round(values, places)


@of_kind(Number, Numbers)
def test_a_slip_is_named_to_any_number_of_digits(exercise):
    for places in range(exercise.decimals, 7):
        assert check(exercise, rounded(exercise.answer, places)).status == "right"
        for diagnosis, values in exercise.mistakes.items():
            if rounded(values, places) == 0 != values:
                continue
            feedback = check(exercise, rounded(values, places))
            if (
                exercise is all_exercises().get("town_precision")
                and rounded(values, places) == 0.15
            ):
                assert "a usual slip gives the same number" in feedback.message
            else:
                assert feedback.status == "wrong" and diagnosis in feedback.message


def arithmetic_in(solution):
    """The line `answer = ...` of a worked solution, if it holds nothing but figures."""
    found = re.search(r"(?m)^answer = ([\d_ .+*/()-]+)$", lessons.worked_code(solution))
    return found[1] if found else None


WORKINGS = [
    *(
        (name, each)
        for name, key in all_exercises().items()
        for each in getattr(key, "workings", [])
    ),
    *(
        (lessons.exercise_name(solution), working)
        for path in lessons.STEPS
        for solution in lessons.tagged(lessons.read(path), "solution")
        if (working := arithmetic_in(solution))
    ),
]


def with_rounded_steps(node):
    """Each division is rounded to two decimals before it is used."""
    if not isinstance(node, ast.BinOp):
        return eval(ast.unparse(node))
    sides = [ast.Constant(with_rounded_steps(side)) for side in (node.left, node.right)]
    value = eval(ast.unparse(ast.BinOp(sides[0], node.op, sides[1])))
    return round(value, 2) if isinstance(node.op, ast.Div) else value


@pytest.mark.parametrize(("name", "working"), WORKINGS)
def test_a_working_is_right_and_its_missing_brackets_are_named(name, working):
    assert check(name, working).status == check(name, eval(working)).status == "right"
    for bare in without_brackets(working):
        if eval(bare) != pytest.approx(eval(working)):
            assert BRACKETS in check(name, bare).message, bare
            assert BRACKETS in check(name, eval(bare)).message, bare


@pytest.mark.parametrize(("name", "working"), WORKINGS)
def test_rounded_steps_pass_or_are_named(name, working):
    feedback = check(name, with_rounded_steps(ast.parse(working, mode="eval").body))
    assert feedback.status == "right" or "round only at the last step" in feedback.message


@of_kind(Number)
def test_no_diagnosis_gives_the_answer_away(exercise):
    quoted = re.findall(r"\d[\d,]*\.?\d*", " ".join(exercise.mistakes))
    values = [float(number.replace(",", "")) for number in quoted]
    assert not any(agrees(value / scale, exercise.answer) for value in values for scale in (1, 100))


@of_kind(Function)
def test_no_constant_passes(exercise):
    results = {exercise.answer(*arguments) for arguments in exercise.inputs[:30:6]}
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
