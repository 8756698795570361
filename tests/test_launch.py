import os
import subprocess
import sys

import pytest

from beyond_accuracy import launch
from beyond_accuracy.save_hook import before_saving
from course import lessons

pytestmark = pytest.mark.usefixtures("own_signatures")


def test_copy_puts_the_lessons_at_the_top(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    launch.main(["--copy-only"])
    for notebook in lessons.NOTEBOOKS:
        assert (
            lessons.read(tmp_path / "my-course" / notebook.name).cells
            == lessons.read(notebook).cells
        )
    assert (tmp_path / "my-course" / "images" / "cheat-sheet.pdf").is_file()


@pytest.mark.parametrize("inside", [".", "docs"])
@pytest.mark.usefixtures("short_course")
def test_started_inside_a_working_folder_it_opens_that_folder(inside, tmp_path, monkeypatch):
    launch.main([str(tmp_path), "--copy-only"])
    before, started = sorted(tmp_path.rglob("*")), []
    monkeypatch.chdir(tmp_path / inside)
    monkeypatch.setattr(launch, "start_jupyter", started.extend)
    launch.main([])
    assert f"--ServerApp.root_dir={tmp_path.resolve()}" in started
    assert sorted(tmp_path.rglob("*")) == before


@pytest.mark.parametrize("place", [lessons.ROOT, lessons.ROOT / "notebooks"])
def test_a_checkout_is_no_working_folder(place, monkeypatch):
    monkeypatch.chdir(place)
    assert str(launch.default_folder()) == "my-course"


def test_a_missing_lesson_is_restored(tmp_path, capsys):
    launch.main([str(tmp_path), "--copy-only"])
    (lost := tmp_path / lessons.NOTEBOOKS[1].name).unlink()
    launch.main(["--copy-only", str(tmp_path)])
    assert lost.is_file() and "1 file copied" in capsys.readouterr().out


@pytest.mark.parametrize("folder", ["notebooks", "notebooks/zh", "LICENSE"])
def test_an_unfit_folder_is_refused(folder, capsys):
    with pytest.raises(SystemExit):
        launch.main([str(lessons.ROOT / folder), "--copy-only"])
    assert "Name another folder" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "ours", "theirs"),
    [
        ("--port 9000", "", "--port 9000"),
        ("work --port 9000", "work", "--port 9000"),
        ("--port 9000 work", "work", "--port 9000"),
        ("--no-browser work --port=9000", "work", "--no-browser --port=9000"),
        ("--copy-only work", "--copy-only work", ""),
    ],
)
def test_other_options_go_to_jupyterlab(line, ours, theirs):
    assert launch.split_arguments(line.split()) == (ours.split(), theirs.split())


@pytest.mark.parametrize(("user", "extra"), [(0, ["--allow-root"]), (1000, [])])
@pytest.mark.usefixtures("short_course")
def test_the_token_and_the_address_are_left_to_jupyterlab(user, extra, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    assert launch.jupyter_arguments(tmp_path, ["--no-browser"]) == [
        "--LabApp.default_url=/lab/tree/00_start_here.ipynb",
        f"--ServerApp.root_dir={tmp_path.resolve()}",
        *extra,
        "--no-browser",
    ]


def test_saving_drops_a_widget_only_where_a_picture_stands_in():
    view = {"application/vnd.jupyter.widget-view+json": {}}
    ours, theirs = {"data": view | {"image/png": "..."}}, {"data": dict(view)}
    cells = [{"source": "my notes"}, {"outputs": [ours, theirs, {"text": "printed"}]}]
    before_saving(model={"type": "notebook", "content": {"cells": cells}}, path="a.ipynb")
    before_saving(model={"type": "file", "content": "plain text"}, path="a.txt")
    assert (ours["data"], theirs["data"]) == ({"image/png": "..."}, view)


def test_a_chinese_folder_can_be_named_through_a_western_pipe(tmp_path):
    code = "from beyond_accuracy.launch import main; main()"
    command = [sys.executable, "-c", code, "--copy-only", tmp_path / "课程"]
    said = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert b"files copied" in said and (tmp_path / "课程" / launch.FIRST_PAGE).is_file()
