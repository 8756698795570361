"""What must hold for every draw of a short question."""

import os
import re
from collections import Counter
from random import Random

import pytest

from beyond_accuracy.practice import check
from beyond_accuracy.practice.problems import drawn
from reference_answers import reference_for

COMPARED = 200  # draws whose answer scikit-learn works out too, which is slow


def draws_of(kind, count):
    return [drawn(kind.draw, Random(seed)) for seed in range(count)]


def ways_to_type(value):
    if isinstance(value, float):
        return [value, *(f"{value:.{places}f}" for places in (2, 3, 4)), f"{value:.1%}"]
    return [value, str(value)]


def prove(kind, count):
    problems = draws_of(kind, count)
    for problem in {repr(each.parts): each for each in problems}.values():
        prove_its_verdicts(*problem.parts)
    for problem in problems[:COMPARED]:
        prove_its_answer(kind, problem)
    if problems[0].parts[0].options:
        right = Counter(part.lettered[part.answer] for each in problems for part in each.parts)
        assert max(right.values()) < 0.8 * count, "the right option must change with the draw"


def prove_its_verdicts(part):
    key = part.key()
    assert part.mistakes and type(part.answer) in (int, float, str)
    for typed in ways_to_type(part.answer):
        assert check(key, typed).status == "right", (part, typed)
    for why, value in part.mistakes.items():
        for typed in ways_to_type(value):
            verdict = check(key, typed)
            assert verdict.status == "wrong" and why in verdict.message, (part, typed)
    if part.is_number:  # the working ends in a calculation, which a learner could type
        assert check(key, re.split(": |：", part.working)[-1]).status == "right", part


def prove_its_answer(kind, problem):
    (part,), reference = problem.parts, reference_for(kind.name)
    if not reference:
        is_ours = os.environ.get("WHOLE_COURSE")
        assert not (is_ours and (part.is_number or problem.figures)), "give it a reference answer"
    elif part.is_number:
        assert part.answer == pytest.approx(reference(**problem.figures)), problem
    else:
        words = reference(**problem.figures)
        assert [x for x, option in part.lettered.items() if words in option] == [part.answer], (
            problem
        )
