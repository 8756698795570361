"""The homework that a released version stored still marks, and takes a late joiner."""

import csv
import zipfile

import pytest

import homework
import mark
from releases import FOLDER

# Each release's own tools/homework.py wrote these folders, for a1 and b2 with --through 4, and
# with --secret lilac unless the name says otherwise. 7930a1c then added c3. fd8c20a's is for 101.
EDITION_1 = ["7930a1c/lilac", "29e94d8/first-edition"]
EDITION_2 = {"29e94d8/lilac": ["--secret", "lilac"], "29e94d8/no-secret": []}


@pytest.mark.parametrize("slips", [0, 1])
def test_a_released_table_of_keys_still_marks(slips, tmp_path):
    keys, answers, marks = FOLDER / "7930a1c/all-keys.csv", tmp_path / "a.csv", tmp_path / "m.csv"
    rows = list(csv.DictReader(keys.read_text(encoding="utf-8-sig").splitlines()))
    given = {row["part"]: row["answer"] for row in rows} | ({"1a": "11"} if slips else {})
    with answers.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["Student ID", *given], ["ab123", *given.values()]])
    mark.main([str(answers), str(keys), "--output", str(marks)])
    (row,) = csv.DictReader(marks.read_text(encoding="utf-8-sig").splitlines())
    assert (row["id"], row["total"], row["out of"]) == ("ab123", f"{len(rows) - slips}", "43")
    assert ("Swapping FP and FN." in row["feedback"]) == bool(slips)


def unpacked(name, into):
    release, folder = name.split("/")
    with zipfile.ZipFile(FOLDER / release / "homework-folders.zip") as archive:
        archive.extractall(into / release)
    return into / release / folder


def rows_of(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


def totals_for_right_answers(folder):
    given = {}
    for row in (row for path in folder.glob("all-keys*.csv") for row in rows_of(path)):
        given.setdefault(row["id"], {"id": row["id"]})[row["part"]] = row["answer"]
    answers, marks = folder.with_name("answers.csv"), folder.with_name("marks.csv")
    with answers.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([given["a1"], *(row.values() for row in given.values())])
    mark.main([str(answers), str(folder), "--output", str(marks)])
    return {row["id"]: row["total"] for row in rows_of(marks)}


def add(folder, *arguments):
    homework.main([*arguments, "--through", "4", "--folder", str(folder)])


def test_the_keys_in_a_released_folder_are_joined(tmp_path):
    folder = unpacked("7930a1c/lilac", tmp_path)
    fuller = unpacked("29e94d8/first-edition", tmp_path) / "all-keys.csv"
    fuller.rename(folder / "all-keys-3.csv")  # the same answers, with more mistakes
    assert totals_for_right_answers(folder) == {"a1": "11", "b2": "11", "c3": "11"}


def test_the_keys_of_two_editions_conflict(tmp_path, capsys):
    folder = unpacked("29e94d8/lilac", tmp_path)
    (unpacked("7930a1c/lilac", tmp_path) / "all-keys-2.csv").rename(folder / "all-keys-2.csv")
    with pytest.raises(SystemExit):
        totals_for_right_answers(folder)
    assert "set different problems" in capsys.readouterr().err


@pytest.mark.our_homework
@pytest.mark.parametrize("students", [["c3"], ["a1", "b2", "c3"]], ids=["alone", "with the class"])
@pytest.mark.parametrize("name", EDITION_2)
def test_a_released_folder_takes_a_late_joiner(name, students, tmp_path, capsys):
    add(folder := unpacked(name, tmp_path), *students, *EDITION_2[name])
    assert ("has no secret" in capsys.readouterr().out) == (not EDITION_2[name])
    assert totals_for_right_answers(folder) == {"a1": "11", "b2": "11", "c3": "11"}
    assert not (folder / "homework-secret.txt").exists()
    assert (folder / ".gitignore").read_bytes().endswith(b"\n*\n")


@pytest.mark.our_homework
@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        *((name, "d4", "edition 1") for name in EDITION_1),
        *((name, "a1 d4 --secret lilac", "edition 1") for name in EDITION_1),
        ("fd8c20a/plain", "102", "no all-keys.csv"),
        ("fd8c20a/plain", "101 102", "holds a different sheet"),
        ("29e94d8/lilac", "d4", "give it with --secret"),
        ("29e94d8/lilac", "d4 --secret lilca", "The secret differs"),
        ("29e94d8/no-secret", "d4 --secret lilac", "leave out --secret"),
    ],
)
def test_a_released_folder_gets_no_sheet_of_another_set(name, arguments, cause, tmp_path, capsys):
    before = set((folder := unpacked(name, tmp_path)).rglob("[!.]*"))
    with pytest.raises(SystemExit):
        add(folder, *arguments.split())
    assert cause in capsys.readouterr().err and set(folder.rglob("[!.]*")) == before
