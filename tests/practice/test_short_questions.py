"""The short questions. tests/slow proves them on a thousand draws each."""

import os
import re
from random import Random

import pytest

from beyond_accuracy import languages, set_language
from beyond_accuracy.practice import all_exercises
from beyond_accuracy.practice.finding_problems import calling_up_nothing, kinds
from beyond_accuracy.practice.problems import Kind, Part, drawn, judgement, question
from course import lessons, twins
from proving_questions import draws_of, prove, prove_its_verdicts

KINDS = kinds()
ours = pytest.mark.skipif(not os.environ.get("WHOLE_COURSE"), reason="a fork has its own rules")


@pytest.mark.parametrize("name", KINDS)
def test_no_mistake_passes_and_the_answer_is_right(name):
    prove(KINDS[name].kind, 20)


@pytest.mark.parametrize("name", KINDS)
def test_it_links_to_a_heading_of_its_lesson(name):
    kind, lesson, _ = KINDS[name]
    cells = lessons.read(lessons.numbered(lesson)).cells
    assert kind.passage in re.findall(r"(?m)^#+ (.*)$", "\n".join(cell.source for cell in cells))


@pytest.mark.parametrize("lesson", sorted({each.lesson for each in KINDS.values()}))
def test_the_quizzes_that_problems_py_names_are_there(lesson):
    own = [each.kind for each in KINDS.values() if each.lesson == lesson]
    quizzes = range(1, len(lessons.tagged(lessons.read(lessons.numbered(lesson)), "quiz")) + 1)
    assert {number for kind in own for number in kind.quizzes} - set(quizzes) == set()


@pytest.mark.chinese
@pytest.mark.parametrize("name", KINDS)
def test_in_chinese_it_has_the_same_figures_and_no_english(name):
    kind, _, notebook = KINDS[name]
    english = draws_of(kind, 20)
    set_language("zh")
    twin = next((path for path in twins.of_language("zh") if path.stem == notebook), None)
    for problem, original in zip(draws_of(kind, 20), english, strict=True):
        (part,), (same,) = problem.parts, original.parts
        assert [part.answer, *part.mistakes.values()] == [same.answer, *same.mistakes.values()]
        if twin and os.environ.get("WHOLE_COURSE"):
            prove_its_verdicts(part)
            said = problem.story, problem.table or "", part.question, part.worked, *part.options
            assert not re.search("[a-z]{2,} [a-z]{2,}", " ".join(map(str, [*said, *part.mistakes])))
            heading = languages.load("zh").messages[kind.passage]
            assert re.search(f'# {re.escape(heading)}(\\\\n|")', twin.read_text(encoding="utf-8"))


@ours
@pytest.mark.parametrize("lesson", range(1, 16))
def test_a_lesson_has_three_kinds_and_a_judgement(lesson):
    own = [each.kind for each in KINDS.values() if each.lesson == lesson]
    assert len(own) >= 3 and any(draws_of(kind, 1)[0].parts[0].options for kind in own)
    assert {name for kind in own for name in kind.exercises} <= set(all_exercises())
    assert calling_up_nothing(lesson) == []


@ours
@pytest.mark.parametrize("name", KINDS)
def test_it_has_thirty_different_draws_or_varied_settings(name):
    problems = draws_of(KINDS[name].kind, 60)
    texts = {f"{each.story}{each.table}{each.parts[0].question}" for each in problems}
    assert len({re.sub(r"[\d.,\s]+", "", text) for text in texts}) >= 3
    assert len(texts) >= (30 if problems[0].parts[0].is_number else 9)


def test_the_proof_fails_a_wrong_working_and_a_judgement_that_never_changes():
    def miscounted(_):
        return question("", Part("How many?", "Add: 2 + 2", 5, {"Slip.": 3}))

    def constant(dice):
        return question("", judgement(dice, "Which?", "This", "Since.", {"That": "No."}))

    for draw in miscounted, constant:
        with pytest.raises(AssertionError):
            prove(Kind(draw, "", ""), 5)


def test_figures_that_never_keep_a_mistake_apart_are_an_error():
    def muddled(_):
        return question("", Part("What share?", "1 / 2", 0.5, {"Slip.": 0.501}))

    with pytest.raises(ValueError, match="muddled never draws"):
        drawn(muddled, Random(0))
