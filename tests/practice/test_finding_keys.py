"""Keys and scenes are found in the lessons' folders, and keys also where a release kept them."""

import importlib
import sys

import pytest

from beyond_accuracy import discovery, explore, lessons
from beyond_accuracy.practice import check, exercises, keys

KEY = "from helpers.practice import Number\nEXERCISES = {{{!r}: Number(answer={})}}"
SCENE = "__all__ = ['{0}']\ndef {0}(): return 'drawn'"


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Adds a file to the lessons' folders, or to the folder that the releases kept keys in."""
    for package in (lessons, exercises):
        (folder := tmp_path / package.__name__.rpartition(".")[2]).mkdir()
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(folder)])
    monkeypatch.setattr(discovery, "FOLDERS", [*discovery.FOLDERS, tmp_path / "lessons"])
    monkeypatch.setattr(keys, "gathered", keys.gathered.__wrapped__)

    def write(name, source):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(source, encoding="utf-8")
        importlib.invalidate_caches()

    write("lessons/lesson_90/keys.py", KEY.format("sound", 1))
    write("lessons/lesson_90/scenes.py", SCENE.format("sound"))
    yield write
    for name in [name for name in sys.modules if ".lesson_9" in name or ".exercises." in name]:
        del sys.modules[name]


def test_our_own_keys_all_load():
    assert keys.gathered()[1] == []


@pytest.mark.parametrize("file", ["lessons/lesson_91/keys.py", "exercises/mine.py"])
@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("EXERCISES = {", "{} cannot be loaded: SyntaxError"),
        ("EXERCISES = 1 / 0", "{} cannot be loaded: ZeroDivisionError"),
        ("EXERCISES = [1]", "In {}, EXERCISES is not a dict"),
        ("", "has no attribute 'EXERCISES'"),
        (KEY.format("mine", 1), "Two exercises are named 'mine'"),
    ],
)
def test_a_broken_file_breaks_only_its_own_exercises(write, file, source, said):
    write(file, source)
    if "mine" in source:
        write("lessons/lesson_92/keys.py", source)
    assert check("sound", 1).status == "right"
    with pytest.raises(ValueError, match=said.format(file.removeprefix("lessons/"))):
        check("mine", 1)


def test_a_lecturers_keys_are_found_where_the_releases_kept_them(write):
    write("exercises/mine.py", KEY.format("mine", 7).replace("helpers.practice", "..answers"))
    assert [check("mine", answer).status for answer in (7, 1)] == ["right", "wrong"]
    assert "mine" in importlib.import_module("helpers.practice.exercises.mine").EXERCISES


def test_their_edition_of_a_lessons_keys_wins(write):
    write("exercises/lesson_90.py", KEY.format("sound", 2))
    assert [check("sound", answer).status for answer in (2, 1)] == ["right", "wrong"]


def test_a_broken_file_breaks_only_its_own_explorers(write):
    write("lessons/lesson_91/scenes.py", "def mine(")
    assert explore.sound() == "drawn" and "sound" in dir(explore)
    with pytest.raises(AttributeError, match="lesson_91/scenes.py cannot be loaded: SyntaxError"):
        explore.mine()


def test_two_explorers_of_one_name_are_refused(write):
    write("lessons/lesson_91/scenes.py", SCENE.format("sound"))
    with pytest.raises(AttributeError, match="lesson_90/scenes.py and lesson_91/scenes.py"):
        explore.sound()
