"""Checks that need a lesson's variables: its solutions, its claims and its pictures."""

import shutil

import pytest

from course import lessons, own_data, twins
from replaying import replayed


@pytest.mark.parametrize("path", lessons.STEPS, ids=lambda path: path.stem)
def test_a_lesson_holds_true(path, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    if own_data.FOLDER.exists():  # as it does in a learner's folder
        shutil.copytree(own_data.FOLDER, own_data.FOLDER.name)
    before = set(tmp_path.rglob("*"))
    faults = replayed(path, capsys)[1]
    assert not faults, "\n".join(map(str, faults))
    assert set(tmp_path.rglob("*")) == before, "a lesson must leave no file behind"


@pytest.mark.parametrize("path", twins.every()[1:], ids=lambda path: path.stem)
def test_a_twins_solutions_are_right_and_its_labels_fit(path, capsys):
    assert replayed(path, capsys)[1] == []
