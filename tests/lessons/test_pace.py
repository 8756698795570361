"""Lessons stay short, guesses stay guesses, and the self-tests lead back to the lessons."""

import re

import pytest

from beyond_accuracy.practice import Choice, all_exercises, check
from course import lessons

CORE = range(1, 7)
each_lesson = pytest.mark.parametrize("path", lessons.LESSONS, ids=lambda path: path.stem)


def tags_of(cell):
    return cell.metadata.get("tags", [])


def headings(cells):
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    return re.findall("^## (.*)", prose, re.MULTILINE)


def words_in(path):
    return lessons.words_in(lessons.main_road(lessons.read(path)))


@each_lesson
def test_the_main_road_is_short(path):
    assert words_in(path) <= (1_350 if lessons.number_of(path.name) in CORE else 1_900)


@pytest.mark.lessons(*CORE)
def test_the_core_fits_an_afternoon():
    assert sum(words_in(lessons.numbered(number)) for number in CORE) <= 7_200


@each_lesson
def test_an_optional_part_is_short_and_comes_after_the_summary(path):
    notebook = lessons.read(path)
    road, optional = lessons.main_road(notebook), lessons.tagged(notebook, "optional")
    assert notebook.cells == road + optional and lessons.words_in(optional) <= 500
    assert "Summary" in headings(road)
    if optional:
        assert optional[0].source.startswith("## Optional: ") and len(headings(optional)) == 1


@each_lesson
def test_the_answer_to_a_guess_follows_it_and_is_held_back_on_its_slide(path):
    cells = lessons.read(path).cells
    for before, cell in zip(cells, cells[1:], strict=False):
        if "reveal" in tags_of(cell):
            assert not (cell.cell_type == "markdown" and re.search("^#", cell.source, re.MULTILINE))
            assert {"guess", "reveal", "solution"} & set(tags_of(before)), cell.source
            if "guess" in tags_of(before):
                assert cell.metadata.slideshow.slide_type != "-", cell.source


@pytest.mark.parametrize("path", lessons.SELF_TESTS, ids=lambda path: path.stem)
def test_a_wrong_answer_in_a_self_test_is_sent_to_a_passage_on_the_main_road(path):
    exercises = lessons.exercises(lessons.read(path))
    assert len(exercises) >= 8
    for task, answer in exercises:
        assert not re.search(r"[Ll]esson \d", task.source)
        key = all_exercises()[lessons.exercise_name(answer)]
        notebook, heading = key.passage
        verdict = check(key, **dict.fromkeys(key.parts, "H" if isinstance(key, Choice) else "-77"))
        assert f'href="{notebook}.ipynb#' in verdict._repr_html_() and heading in repr(verdict)
        assert "href" not in check(key, ...)._repr_html_()
        if (number := lessons.number_of(notebook)) in lessons.OURS:
            assert lessons.numbered(number).stem == notebook
            assert heading in headings(lessons.main_road(lessons.read(lessons.numbered(number))))
