"""Each release's whole folder is carried forward, and its worked lessons still run."""

import matplotlib.pyplot as plt
import pytest
from nbformat.v4 import new_output

from beyond_accuracy import set_language, working_folder
from beyond_accuracy.practice import progress
from beyond_accuracy.working_folder import Fate
from course import lessons
from releases import for_each_working_folder, unpack_working_folder
from studying import change, contents, run_all, solve

pytestmark = pytest.mark.usefixtures("own_signatures")


def still_taught(folder):
    return [folder / path.name for path in lessons.NOTEBOOKS if (folder / path.name).exists()]


def shown(notebook):
    return [(cell.id, cell.source, cell.get("outputs")) for cell in notebook.cells]


@for_each_working_folder
def test_a_folder_that_was_only_run_becomes_todays(archive, tmp_path):
    old, fresh = unpack_working_folder(archive, tmp_path / "old"), tmp_path / "fresh"
    for path in old.glob("*.ipynb"):
        change(path, run_all)
    fates = working_folder.fill(old).fates
    assert set(fates.values()) <= {Fate.UPDATED, Fate.COPIED, Fate.CURRENT}
    for place in working_folder.fill(fresh, working_folder.language_of(old)).fates:
        if place.endswith(".ipynb"):
            assert shown(lessons.read(old / place)) == shown(lessons.read(fresh / place))
        else:
            assert (old / place).read_bytes() == (fresh / place).read_bytes()


@for_each_working_folder
def test_a_worked_folder_keeps_every_answer_and_verdict(archive, tmp_path):
    def work(notebook):
        solve(notebook)
        for cell in lessons.tagged(notebook, "answer"):
            cell.outputs = [new_output("execute_result", {"text/plain": "Right. Well done."})]

    paths = still_taught(unpack_working_folder(archive, tmp_path))
    before = {path.name: change(path, work) for path in paths}
    answers = {path: lessons.tagged(lessons.read(path), "answer") for path in paths}
    working_folder.fill(tmp_path)
    assert contents(tmp_path / working_folder.BACKUPS) == before
    counted = {lesson.path: lesson.exercises for lesson in progress(tmp_path).lessons}
    for path in paths:
        notebook = lessons.read(path)
        text = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
        now = {lessons.exercise_name(c): c.source for c in lessons.tagged(notebook, "answer")}
        assert "A note of my own." in text
        for cell in answers[path]:
            assert cell.source in now.get(name := lessons.exercise_name(cell), text)
            assert name not in counted[path] or counted[path][name][1].status == "right"
    after = contents(tmp_path)
    assert set(working_folder.fill(tmp_path).fates.values()) == {Fate.CURRENT}
    assert contents(tmp_path) == after


@for_each_working_folder
def test_a_worked_lesson_runs_once_carried_forward(archive, tmp_path, monkeypatch):
    monkeypatch.chdir(unpack_working_folder(archive, tmp_path))
    paths = [tmp_path / path.name for path in lessons.STEPS if (tmp_path / path.name).exists()]
    if working_folder.language_of(tmp_path) != "en":  # the others are as in the English folder
        paths = [path for path in paths if "written_in" in lessons.read(path).metadata]
    for path in paths:
        change(path, solve)
    working_folder.fill(tmp_path)
    verdicts = []
    for path in paths:
        set_language("en")
        variables = {}
        for cell in lessons.read(path).cells:
            if cell.cell_type == "code" and cell.source.startswith("# my answer"):
                work, _, call = cell.source.rpartition("\n")
                exec(work, variables)
                verdicts.append((call, eval(call, variables).status))
            elif cell.cell_type == "code":
                exec(cell.source, variables)
                plt.close("all")
    assert verdicts and [verdict for verdict in verdicts if verdict[1] != "right"] == []
