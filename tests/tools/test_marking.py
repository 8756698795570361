import csv
import datetime
import io

import pytest
from openpyxl import load_workbook

import mark
from sheets import keys
from sheets.parts import Part, Problem
from sheets.sheet import Sheet
from sheets.spreadsheets import as_workbook

PARTS = [
    Part("Precision?", "", 90 / 160, {"Giving the recall.": 0.9}),
    Part("Cost?", "", 1_250),
    Part("Which?", "", "the accuracy", {"Naming the lower.": "the baseline"}),
]
HEADER = ["Timestamp", "Your student number", "1a. Precision?", "Q1(b)", "Question 1 c"]


def as_text(rows, mark=",", encoding="utf-8"):
    csv.writer(file := io.StringIO(), delimiter=mark).writerows(rows)
    return file.getvalue().encode(encoding)


@pytest.fixture
def marked(tmp_path, capsys):
    sheets = [Sheet(student, [Problem("", "", PARTS)]) for student in ("1", "2", "007", "Ab4")]
    (tmp_path / "keys.csv").write_bytes(keys.table(sheets))

    def run(data, *options):
        (tmp_path / "answers").write_bytes(data)
        mark.main([str(tmp_path / "answers"), str(tmp_path / "keys.csv"), *options])
        said = capsys.readouterr().out
        if options[:1] == ("--output",):
            return said
        _, *rows = load_workbook(said.split(" are in ")[1].strip()).active.values
        return rows, said

    return run


@pytest.mark.parametrize(
    "save",
    [
        as_text,
        lambda rows: as_text(rows, ";", "cp1252"),
        lambda rows: as_text(rows, "\t", "utf-16"),
        as_workbook,
    ],
    ids=["csv", "semicolons", "utf-16", "xlsx"],
)
def test_a_class_is_marked_however_its_answers_were_typed_and_saved(marked, save):
    answers = [
        [1, 0.563, 1250, "accuracy"],
        [2, "56,25 %", "€1,250", "The accuracy."],
        [7, "0.90", "", "baseline"],
        [" aB4 ", "9/10", 1251, "Accuracy"],
    ]
    rows, said = marked(save([HEADER, *(["two\nlines", *row] for row in answers)]))
    assert [row[:3] for row in rows] == [("1", 3, 3), ("2", 3, 3), ("007", 0, 3), ("Ab4", 1, 3)]
    assert rows[2][4:] == (0, 0, 0, "1a: Giving the recall. 1b: Left blank. 1c: Naming the lower.")
    assert "mistakes:\n  1a, 2 students: Giving the recall.\n  1c, 1 student:" in said


def test_what_cannot_be_marked_is_named_and_has_no_total(marked):
    answers = [
        [1, 0.563, 1250, "accuracy"],
        ["01", 0.5, 1250, "accuracy"],
        [99, 0.563, 1250, "accuracy"],
        [2, datetime.datetime(2026, 9, 16), 1250, "not the accuracy"],
    ]
    rows, said = marked(as_workbook([HEADER, *(["", *row] for row in answers)]))
    assert [row[:2] for row in rows] == [(id, None) for id in ("1", "1", "99", "2", "007", "Ab4")]
    assert rows[3][4:7] == (None, 1, None)
    for named in (
        "with this id: 2, 3",
        "'99': The id on row 4",
        "'not the accuracy'",
        "'007', 'Ab4'",
    ):
        assert named in said


def test_a_forms_own_row_numbers_are_not_taken_for_students(marked, capsys):
    answers = [[1, 2, 0.563], [2, 1, 0.9]]
    rows, said = marked(as_text([["ID", "Student ID", "1a"], *answers]))
    assert [row[:3] for row in rows[:2]] == [("2", 1, 1), ("1", 0, 1)]
    assert "No column holds 1b, 1c" in said
    with pytest.raises(SystemExit):
        marked(unclear := as_text([["ID", "Who are you?", "1a"], *answers]))
    assert "--id-column" in capsys.readouterr().err
    assert marked(unclear, "--id-column", "Who are you?")[0] == rows


def test_students_text_stays_text(marked, tmp_path):
    answers = as_text([["id", "1a"], [1, "=1+1"], ["=2+2", 1], ["@x\x1b[2J", 1]])
    _, said = marked(answers)
    cells = [cell for row in load_workbook(tmp_path / "answers-marks.xlsx").active for cell in row]
    assert "=2+2" in [cell.value for cell in cells] and "\x1b" not in said
    assert all(cell.data_type != "f" for cell in cells)
    marked(answers, "--output", str(tmp_path / "marks.csv"))
    rows = csv.reader((tmp_path / "marks.csv").read_text(encoding="utf-8-sig").splitlines())
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "@"))]


def test_marks_that_were_edited_are_kept(marked, tmp_path):
    (tmp_path / "answers-marks.xlsx").write_bytes(b"mine")
    assert "answers-marks-2.xlsx" in marked(b"id,1a\n1,0.5")[1]
    assert (tmp_path / "answers-marks.xlsx").read_bytes() == b"mine"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"id,1a\n1,0,563", "row 2 does not have"),
        (b'id,1a\n1,"0.5\n2,0.6', "cannot be read"),
        (b"id,1a,1a again\n1,1,1", "two columns seem to hold 1a"),
        (b"id,1a,2a\n1,1,1", "no such parts"),
        (b"id,first\n1,1", "such as 1a"),
        (b"id,1a\n98,1\n99,1", "No column holds any"),
        (b"id,1a\n", "no answers"),
        (b"PK\x03\x04 broken", "cannot be read"),
    ],
)
def test_a_file_that_cannot_be_marked_is_explained(marked, capsys, data, cause):
    with pytest.raises(SystemExit):
        marked(data)
    assert cause in capsys.readouterr().err
