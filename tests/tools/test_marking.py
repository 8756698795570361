import csv
import datetime
import io

import pytest
from openpyxl import load_workbook

import mark
from sheets import keys
from sheets.parts import Part, Problem
from sheets.sheet import Sheet, sheet_for
from sheets.spreadsheets import as_workbook

PARTS = [
    Part("Precision?", "", 90 / 160, {"Giving the recall.": 0.9}),
    Part("Cost, in euros?", "", 1_250),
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


@pytest.mark.parametrize(
    ("part", "typed", "status"),
    [
        *((0, text, "right") for text in ("p = 0.563", "=0.563", "≈0.56", "+-0.563", "±0.563")),
        *((1, text, "right") for text in ("1.250", "€1.250", "1 250", "1250 euros")),
        *((0, text, "wrong") for text in ("-0.563", "56.3", "5.630")),
        (1, "1.25", "wrong"),
        *((1, text, None) for text in ("1250 thousand", "not 1250", "1250 or 1300", "!=1250")),
    ],
)
def test_what_people_write_round_a_number(part, typed, status):
    verdict = keys.Key(PARTS[part].answer, {}, PARTS[part].question).verdict(typed)
    assert (verdict and verdict.status) == status


def test_the_headings_of_moodle_and_of_a_google_quiz(marked):
    header = ["id", "Q01_1a", "(1b) Cost?", "1c", "1c [Score]", "1c [Feedback]"]
    rows, _ = marked(as_text([header, [1, 0.563, 1250, "N/A", "0 / 1", ""]]))
    assert rows[0][:7] == ("1", 2, 3, None, 1, 1, 0)


def mark_a_class(tmp_path, ids, secret="right", answer=lambda part: part.answer):
    """Forty students answer their own sheets, and `ids` says which of them mistype their id."""
    sheets = [sheet_for(str(n), range(7), "right") for n in range(40)]
    header = ["id", *(label for label, _ in sheets[0].parts())]
    answers = [
        [ids.get(sheet.student, sheet.student), *(answer(part) for _, part in sheet.parts())]
        for sheet in sheets
        if sheet.student not in ids.values()
    ]
    files = tmp_path / "answers.csv", tmp_path / "keys.csv"
    files[0].write_bytes(as_text([header, *answers]))
    files[1].write_bytes(keys.table(sheet_for(str(n), range(7), secret) for n in range(40)))
    mark.main(list(map(str, files)))
    return list(load_workbook(tmp_path / "answers-marks.xlsx").active.values)[1:]


def test_a_slip_into_a_classmates_id_gives_the_classmate_no_total(tmp_path, capsys):
    rows = mark_a_class(tmp_path, {"12": "21"})
    assert {row[0] for row in rows if row[1] != row[2]} == {"12", "21"}
    assert {row[1] for row in rows if row[0] in ("12", "21")} == {None}
    assert "fit the sheet of '12' better" in capsys.readouterr().out


def test_keys_made_with_another_secret_are_doubted(tmp_path, capsys):
    assert all(row[3] for row in mark_a_class(tmp_path, {}, secret="Right"))
    assert "check that the keys were made with the sheets" in capsys.readouterr().out


def test_a_class_that_makes_the_usual_mistakes_raises_no_doubt(tmp_path):
    rows = mark_a_class(tmp_path, {}, answer=lambda part: next(iter(part.mistakes.values())))
    assert {row[3] for row in rows} == {None} and max(row[1] for row in rows) < 5
