"""The review in JupyterLab."""

import json
import os
import re
import shutil
from datetime import date, datetime
from types import SimpleNamespace

import nbformat
import pytest
from nbclient import NotebookClient

from beyond_accuracy import set_language, working_folder
from beyond_accuracy.practice import Question, check, progress, review, schedule
from beyond_accuracy.practice.finding_problems import kinds
from beyond_accuracy.practice.schedule import Try, standing
from beyond_accuracy.save_hook import before_saving
from reviewing import Clock, answer, asked_in, rightly, save_lesson, wrongly
from studying import contents

pytestmark = pytest.mark.lessons(1, 2, 3, 4)


@pytest.fixture(autouse=True)
def fixed_clock(monkeypatch):
    monkeypatch.setattr(Clock, "moment", datetime(2027, 3, 1, 9))
    monkeypatch.setattr(schedule, "datetime", Clock)


@pytest.fixture
def folder(tmp_path):
    save_lesson(tmp_path / "03.ipynb", filter_precision=0.75)
    return tmp_path


def begin(folder, *lessons):
    right = {1: {"fraud_accuracy": "?"}, 2: {"count_outcomes": "?"}, 4: {"f1_by_hand": 0.45}}
    for lesson in lessons:
        save_lesson(folder / f"{lesson}.ipynb", **right[lesson])


def names_in(path):
    return [name for _, name, _ in asked_in(path)]


def states(folder):
    return {name: own.state for name, own in progress(folder).ideas.standings.items()}


def test_the_rest_trebles_only_when_it_is_due_and_a_mistake_ends_it():
    def after(*days):
        return standing(Try(f"2027-01-{abs(day):02}T09", day > 0) for day in days)[:3]

    assert after() == ("new", 0, date.min)
    assert after(1, 2, 5) == ("solid", 9, date(2027, 1, 14))
    assert after(1, 1, 2, 3, 4) == ("solid", 3, date(2027, 1, 5))
    assert after(1, 2, 5, -6) == ("shaky", 0, date(2027, 1, 6))
    assert after(-6, 6, 6) == ("shaky", 1, date(2027, 1, 7))
    assert after(-6, 6, 7) == ("solid", 3, date(2027, 1, 10))


def test_with_nothing_begun_it_says_so_and_writes_nothing(tmp_path, own_signatures):
    working_folder.fill(tmp_path)
    before = contents(tmp_path)
    assert repr(review(tmp_path)).startswith("There is nothing to review yet.")
    assert contents(tmp_path) == before


def test_five_questions_from_begun_lessons_that_do_not_say_where_they_come_from(folder):
    begin(folder, 4)
    path = review(folder).path
    nbformat.validate(nbformat.read(path, 4))
    names, text = names_in(path), path.read_text(encoding="utf-8")
    assert len(set(names)) == 5 and {kinds()[name].lesson for name in names} == {3, 4}
    assert not re.search("|".join(["lesson", *names]), text)
    assert {kinds()[name].lesson for name in names_in(review(folder, lesson=4).path)} == {4}
    assert repr(review(folder, lesson=2)) == "Choose a lesson that you have begun: 3, 4."
    assert path.read_text(encoding="utf-8") == text and len(list(path.parent.iterdir())) == 2


def test_a_review_that_is_not_yet_answered_is_offered_again(folder):
    path = review(folder).path
    answer(path, lambda _: ...)  # opened, run and saved
    saved = path.read_bytes()
    assert review(folder).path == path and path.read_bytes() == saved
    answer(path, rightly)
    assert review(folder).path != path and len(list(path.parent.iterdir())) == 2


def test_progress_says_when_it_was_made(folder):
    assert "made on 2027-03-01 at 09:00. Run the cell again" in progress(folder)._repr_html_()


@pytest.mark.parametrize(("given", "state"), [(0.75, "shaky"), ("maybe 0.75", "new"), (0.6, "new")])
def test_only_an_understood_mistake_in_a_lesson_comes_first(folder, given, state):
    begin(folder, 1, 2, 4)
    save_lesson(folder / "mine.ipynb", filter_recall=given)
    assert states(folder)["recall_of_positives"] == state
    assert state == "new" or names_in(review(folder).path)[0] == "recall_of_positives"


def test_a_later_mistake_in_a_lesson_calls_a_solid_idea_up(folder):
    for _ in range(0, len(states(folder)), schedule.QUESTIONS):  # a fork may have more ideas
        answer(review(folder).path, rightly)
    assert "Nothing is due until 2027-03-02" in repr(review(folder))
    save_lesson(folder / "mine.ipynb", filter_recall=0.75)
    assert "Recall (shaky, due)" in repr(progress(folder))
    assert "Precision (solid)" in progress(folder)._repr_html_()


def test_a_wrong_answer_names_the_slip_shows_the_working_and_returns_with_new_figures(folder):
    first = review(folder).path
    for verdict, (_, name, part) in zip(answer(first, wrongly), asked_in(first), strict=True):
        assert next(iter(part.mistakes)) in repr(verdict) and part.worked in repr(verdict)
        assert 'href="../03_precision_recall.ipynb#' in verdict._repr_html_()
        assert f"See lesson 03, “{kinds()[name].kind.passage}”" in repr(verdict)
    begin(folder, 1, 2, 4)
    second = review(folder).path
    assert set(names_in(first)) <= set(names_in(second))
    assert not {x for x, *_ in asked_in(first)} & {x for x, *_ in asked_in(second)}


def test_the_first_understood_try_and_its_date_outlast_every_later_run(folder):
    path = review(folder).path
    answer(path, lambda _: "no idea")
    assert set(states(folder).values()) == {"new"}
    answer(path, wrongly)
    counted = progress(folder).ideas
    Clock.wait(2)
    for later in (lambda _: ..., lambda _: "no idea", rightly):
        verdicts = answer(path, later)
    assert "Your first try, on 2027-03-01, was wrong" in repr(verdicts[0])
    shutil.copy(path, path.with_name("a copy.ipynb"))
    assert verdicts[0].status == "right" and progress(folder).ideas == counted


def test_first_tries_outlast_cleared_outputs_in_jupyterlab(folder):
    answer(path := review(folder).path, wrongly)
    counted, manager = progress(folder).ideas, SimpleNamespace(root_dir=folder)
    for _ in range(2):  # JupyterLab never learns of the metadata
        cleared = json.loads(path.read_bytes()) | {"metadata": {}}
        for cell in cleared["cells"]:
            cell.get("outputs", []).clear()
        before_saving({"type": "notebook", "content": cleared}, f"reviews/{path.name}", manager)
        path.write_text(json.dumps(cleared), encoding="utf-8")
    assert progress(folder).ideas == counted


def test_it_runs_in_a_kernel_and_again(folder):
    path = review(folder).path
    for answer_to in wrongly, rightly:
        notebook = nbformat.read(path, 4)
        cells = [cell for cell in notebook.cells if "Question(" in cell.source]
        for cell, (_, _, part) in zip(cells, asked_in(path), strict=True):
            cell.source = re.sub("^answer = .*", f"answer = {answer_to(part)!r}", cell.source)
        NotebookClient(notebook, resources={"metadata": {"path": path.parent}}).execute()
        nbformat.write(notebook, path)
    assert all(cell.outputs[0].data["text/plain"].startswith("Right.") for cell in cells)
    assert {states(folder)[name] for name in names_in(path)} == {"shaky"}


@pytest.mark.parametrize(
    "content",
    [b"", b'{"cells": [', b"[]", b'{"cells": [], "metadata": {"first_tries": ["a b c d"]}}'],
)
def test_a_damaged_review_is_named_and_passed_over(folder, content):
    answer(review(folder).path, wrongly)
    (folder / "reviews" / "bad.ipynb").write_bytes(content)
    made = review(folder)
    assert "reviews/bad.ipynb cannot be read" in repr(made) and made.path.is_file()
    assert "shaky" in states(folder).values()


def test_a_question_whose_figures_have_changed_is_not_judged(folder):
    ticket, _, part = next(asked_in(review(folder).path))
    kind, seed, figures = ticket.split("-")
    for other in f"{kind}-{seed}-00000000", f"gone-{seed}-{figures}", "":
        verdict = check(Question(other), part.answer)
        assert not verdict.is_understood and "cannot be checked" in verdict.message


@pytest.mark.chinese
@pytest.mark.usefixtures("short_course")
def test_a_chinese_folder_gets_a_chinese_review_which_an_update_leaves_alone(
    folder, own_signatures
):
    working_folder.fill(folder, "zh")
    path = review(folder).path
    text = " ".join(x.source for x in nbformat.read(path, 4).cells if x.cell_type == "markdown")
    assert "的复习" in text and "下一步" in repr(progress(folder))  # with no language set
    set_language("zh")
    text = re.sub("<.*?>", "", text) + repr(answer(path, wrongly))
    if os.environ.get("WHOLE_COURSE"):  # a fork need not translate its own questions
        assert not re.search("[a-z]{2,} [a-z]{2,}", text)
    saved = path.read_bytes()
    working_folder.fill(folder, "en")
    assert path.read_bytes() == saved and "shaky" in states(folder).values()
