import csv
import datetime
import io
import os
import random
import zipfile
from itertools import combinations, pairwise

import pytest
from openpyxl import Workbook, load_workbook

import homework
import mark
from beyond_accuracy.practice.problems import Part, Problem
from helpers.text import formatted
from releases import FOLDER
from sheets import keys
from sheets.joining import same_problems
from sheets.judging import Key, Kind
from sheets.leaning import earlier_parts
from sheets.marking import FIRST_KEYS
from sheets.ownership import Owners
from sheets.problems import PROBLEMS
from sheets.sheet import Sheet, sheet_for
from sheets.spreadsheets import as_csv, as_workbook
from sheets.students import Student

PARTS = [
    Part("Precision?", "", 90 / 160, {"Giving the recall.": 0.9}),
    Part("Cost, in euros?", "", 1_250),
    Part("Which is higher?", "", "the accuracy", {"Naming the lower.": "the baseline"}),
]
HEADER = ["Timestamp", "Your student number", "1a. Precision?", "Q1(b)", "Question 1 c"]


def as_text(rows, mark=",", encoding="utf-8"):
    csv.writer(file := io.StringIO(), delimiter=mark).writerows(rows)
    return file.getvalue().encode(encoding)


def key_of(part):
    return Key(part.answer, part.mistakes, part.question)


def keys_of(sheets):
    return keys.table({Student(sheet.student): sheet for sheet in sheets})


@pytest.fixture
def marked(tmp_path, capsys):
    sheets = [Sheet(student, [Problem("", "", PARTS)]) for student in ("1", "2", "007", "Ab4")]
    (tmp_path / "keys.csv").write_bytes(keys_of(sheets))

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
    assert rows[2][4:8] == (
        0,
        0,
        0,
        "You scored 0 out of 3. 1a: You gave '0.90'. The likely slip: Giving the recall. "
        "1b: Left blank. 1c: You gave 'baseline'. The likely slip: Naming the lower.",
    )
    assert "mistakes:\n  1a, 2 students: Giving the recall.\n  1c, 1 student:" in said


def test_what_cannot_be_marked_is_named_and_has_no_total(marked):
    answers = [
        [1, 0.563, 1250, "accuracy"],
        ["01", 0.5, 1250, "accuracy"],
        [99, 0.563, 1250, "accuracy"],
        [2, datetime.datetime(2026, 9, 16), 1250, "not the accuracy"],
    ]
    rows, said = marked(as_workbook([HEADER, *(["", *row] for row in answers)]))
    assert [row[:2] for row in rows] == [(id, None) for id in ("1", "2", "007", "Ab4")]
    assert rows[1][4:7] == (None, 1, None)
    for named in (
        "Lines 2, 3 are for '1', and differ in 1a. This row earns 2.",
        "Line 4, '99': The id '99' is not in the keys. The answers fit the sheet of",
        "looks like a date",
        "'not the accuracy'",
    ):
        assert named in said


def test_a_forms_own_row_numbers_are_not_taken_for_students(marked, capsys):
    answers = [[1, 2, 0.563], [2, 1, 0.9]]
    rows, said = marked(as_text([["ID", "Student ID", "1a"], *answers]))
    assert [row[:3] for row in rows[:2]] == [("1", 0, 1), ("2", 1, 1)]
    assert "No column holds 1b, 1c" in said
    assert marked(as_text([["ID", "Who are you?", "1a"], *answers]))[0] == rows
    with pytest.raises(SystemExit):
        marked(names := as_text([["ID", "Who are you?", "1a"], [1, "Bo", 0.9], [2, "Al", 0.563]]))
    assert "--id-column" in capsys.readouterr().err
    assert marked(names, "--id-column", "ID")[0] == rows


def test_students_text_stays_text(marked, tmp_path):
    answers = as_text([["id", "1a"], [1, "=1+1"], ["=2+2", 1], ["@x\x1b[2J", 1]])
    _, said = marked(answers)
    book = load_workbook(tmp_path / "answers-marks.xlsx")
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert "=2+2" in [cell.value for cell in cells] and "\x1b" not in said
    assert all(cell.data_type != "f" for cell in cells)
    marked(answers, "--output", str(tmp_path / "marks.csv"))
    both = "".join(path.read_text(encoding="utf-8-sig") for path in tmp_path.glob("marks*.csv"))
    rows = csv.reader(both.splitlines())
    assert "=2+2" in both
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "@"))]


def test_marks_that_were_edited_are_kept(marked, tmp_path):
    (tmp_path / "answers-marks.xlsx").write_bytes(b"mine")
    assert "answers-marks-2.xlsx" in marked(b"id,1a\n1,0.5")[1]
    assert (tmp_path / "answers-marks.xlsx").read_bytes() == b"mine"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"id,1a\n1,0,563", "line 2 is ragged"),
        (b"id,1a,1a again\n1,1,1", "Two columns seem to hold 1a"),
        (b"id,1a,2a\n1,1,1", "no such parts"),
        (b"id,first\n1,1", "such as 1a"),
        (b"id,Response 1,Response 2\n1,1,1", "with the questions' text"),
        (b"id,1a\n98,1\n99,1", "No column is sure"),
        (b"id,1a\n2.02E+11,1", "shortened the id"),
        ("名字,第一题\n王喆,1".encode("gbk"), "--encoding gbk"),
        (b"id,1a\n", "no answers"),
        (b"PK\x03\x04 broken", "damaged"),
    ],
)
def test_a_file_that_cannot_be_marked_is_explained(marked, capsys, data, cause):
    with pytest.raises(SystemExit):
        marked(data)
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("part", "typed", "points"),
    [
        *((0, text, 1) for text in ("p = 0.563", "=0.563", "≈0.56", "0.5630")),
        *((0, text, 1) for text in ("0.56 / 56%", "90/160 = 0.563", "9/8/2", "0.562")),
        *((1, text, 1) for text in ("1.250", "€1.250", "1 250", "1250 euros", "1250 false alarms")),
        *(
            (0, text, 0)
            for text in ("-0.563", "56.3", "5.630", "0.5649", "9/16.5", "90/161", "(空)")
        ),
        (1, "1.25", 0),
        *((0, text, 1) for text in ("0.5629999999999999", "0.5600000000000001")),
        (0, "0.5639999999999999", 0),
        *((0, text, 0) for text in ("no idea", "Don’t know.", "不会", "0.9 (90/100)")),
        *((0, text, None) for text in ("P = 0.9, R = 0.563", "P = 0.563, R = 0.9", "0.563 - 9/16")),
        (0, "9/16.1", 1),
        (1, "2000-600-150\n1250", 1),
        (1, "1250 out of 2000", None),
        *((1, text, None) for text in ("1250 thousand", "not 1250", "1250 or 1300", "!=1250")),
        *((0, text, None) for text in ("0.673 +- 0.093", "90/100 = 0.563", "0.560", "#NAME?")),
        *((0, text, None) for text in ("2026-03-04", "9/16/2027", "16.9.27", "46389", "16-Sep")),
        *((0, text, None) for text in ("9 May", "Sep-16", "9月16日", "2027/9/16 0:00")),
        *((2, text, 1) for text in ("The accuracy is higher.", "“Accuracy”")),
        *((2, text, 0) for text in ("the majority baseline", "Baseline is higher")),
        *((2, text, None) for text in ("accuracy (0.976 > 0.944)", "accuracy is lower")),
        *((2, text, None) for text in ("accuracy?", "accuracy, baseline", "baseline, I think")),
        *((0, text, None) for text in ("it isn't: 0.563", "less than: 0.563", "0.563以下")),
        *((0, text, None) for text in ("0.1, 0.2, maybe: 0.563", "0.563 pct", "0.(5)", "0,(6)")),
        *((0, text, 1) for text in ("Ans:- 0.563", "56.3%（90/160）", "precision 0.563")),
        *((0, text, 0) for text in ("1e-310", "undefined")),
        *((2, text, None) for text in ("not the accuracy", "accuracy or baseline", "0.975")),
    ],
)
def test_an_answer_as_students_and_spreadsheets_write_it(part, typed, points):
    assert key_of(PARTS[part]).mark(typed).points == points


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        *((text, 1) for text in ("No.", "not significant", "No, not significant", "否", "n")),
        *((text, 0) for text in ("yes", "significant", "Yes, it is significant", "是")),
        *((text, None) for text in ("y, n", "n, y", "no?", "no, I guess", "no (p < 0.05)")),
        *((text, None) for text in ("Yes, p < 0.05", "no 1", "not, significant", "no,")),
        *((text, None) for text in ("no clue", "yes or no", "maybe", "0.07", "not sure")),
        *((text, None) for text in ("n.a.", "no time", "true or false", "yes, not significant")),
        *((text, None) for text in ("no, it is significant", "No, it is.", "yes it isn't")),
    ],
)
def test_a_yes_or_a_no(typed, points):
    assert Key("no", {"Misjudging.": "yes"}, "Is the gap significant?").mark(typed).points == points


@pytest.mark.parametrize("form", ["{} ({})", "{} [{}]", "{1}\n{0}", "{1} -> {0}", "{1} → {0}"])
def test_working_and_a_result_with_no_equals_sign_are_marked_if_they_agree(form):
    key = key_of(PARTS[0])
    assert key.mark(form.format("0.563", "90/(90+70)")).points == 1
    assert key.mark(form.format("0.9", "90/100")).slips == ("Giving the recall.",)
    assert key.mark(form.format("0.563", "90/100")).points is None


def test_a_second_guess_in_brackets_earns_no_mark():
    assert key_of(PARTS[0]).mark("0.563 (maybe 0.9)").points is None
    assert key_of(PARTS[1]).mark("1250 (perhaps 1300)").points is None


def test_three_decimals_are_not_thousands_where_the_answer_has_decimals():
    assert Key(16.97, {"Halving.": 12.345}, "").mark("12.345 (24.69/2)").slips == ("Halving.",)


def test_a_unit_is_passed_over_only_if_the_question_counts_it():
    bottles, margin = Key(685, {}, "How many bottles?"), Key(0.091, {}, "The margin of error?")
    assert [key.mark("685 bottles").points for key in (bottles, margin)] == [1, None]
    assert [key.mark("±0.091").points for key in (bottles, margin)] == [None, 1]
    assert bottles.mark("800 - 70 - 45\n685").points == 1  # and not 800 - 70 - 45,685


def test_a_calculation_that_comes_to_a_mistake_is_that_mistake():
    f1 = Key(0.552, {"Taking the plain mean.": 0.554}, "")
    assert f1.mark("(0.52 + 0.588) / 2")[::2] == (Kind.SLIP, ("Taking the plain mean.",))
    assert f1.mark("2 * 0.52 * 0.59 / (0.52 + 0.59)").kind is Kind.RIGHT


def test_a_counts_working_that_became_a_day_is_named():
    assert "date" in Key(9, {}, "").mark("46359").remark  # 12-3
    assert Key(46_000, {}, "").mark("46359").points == 0


def test_a_column_that_nobody_answered_is_named(marked):
    assert "Nobody answered 1b," in marked(b"id,1a,1b\n1,0.563,\n2,,-\n")[1]


def test_keys_of_the_first_kind_say_what_they_lack(marked, tmp_path):
    assert FIRST_KEYS not in marked(b"id,1a\n1,0.5")[1]
    (tmp_path / "keys.csv").write_bytes(as_text([keys.FIRST_HEADER, [1, "1a", "", 0.5, 0.5, {}]]))
    assert FIRST_KEYS in marked(b"id,1a\n1,0.5")[1]


def test_rounded_steps_are_not_told_to_keep_fewer_decimals_than_were_typed():
    remark = key_of(PARTS[0]).mark("0.566").remark
    assert "round only at the last step" in remark and "2 decimals" not in remark


def test_an_attempt_with_no_answers_is_no_submission(marked):
    rows, said = marked(b"id,1a,1b\n1,-,-\n1,0.563,1250\n2,-,\n")
    assert [row[1:4] for row in rows[:2]] == [(2, 2, None), (None, 2, "No answers were sent.")]
    assert "decision" not in said


def test_a_formula_that_was_never_worked_out_is_named(marked):
    book, file = Workbook(), io.BytesIO()
    for row in (["id", "1a"], [1, "=9/16"]):
        book.active.append(row)
    book.save(file)
    rows, _ = marked(file.getvalue())
    assert rows[0][1] is None and "no saved value" in rows[0][3]


def test_a_released_keys_rounded_mistake_is_named_or_noted():
    key = Key(0.9744, {"Giving the baseline.": 0.972}, "", are_mistakes_rounded=True)
    assert key.mark("0.9719") == (Kind.SLIP, "Giving the baseline.", ("Giving the baseline.",))
    assert key.mark("0.97") == (Kind.RIGHT, "", ("Giving the baseline.",))
    assert key.mark("0.974") == (Kind.RIGHT, "", ())


def mark_a_class(tmp_path, ids, secret="right", answer=lambda part: part.answer):
    """Forty students answer their own sheets, and `ids` says which of them mistype their id."""
    sheets = [sheet_for(str(n), range(7), "right") for n in range(101, 141)]
    header = ["id", *(label for label, _ in sheets[0].parts())]
    answers = [
        [ids.get(sheet.student, sheet.student), *(answer(part) for _, part in sheet.parts())]
        for sheet in sheets
        if sheet.student not in ids.values()
    ]
    files = tmp_path / "answers.csv", tmp_path / "keys.csv"
    files[0].write_bytes(as_text([header, *answers]))
    files[1].write_bytes(keys_of(sheet_for(str(n), range(7), secret) for n in range(101, 141)))
    mark.main(list(map(str, files)))
    return list(load_workbook(tmp_path / "answers-marks.xlsx").active.values)[1:]


def test_a_slip_into_a_classmates_id_gives_the_classmate_no_total(tmp_path, capsys):
    rows = mark_a_class(tmp_path, {"112": "121"})
    assert {row[0] for row in rows if row[1] != row[2]} == {"112", "121"}
    assert {row[1] for row in rows if row[0] in ("112", "121")} == {None}
    assert "fit the sheet of '112'" in capsys.readouterr().out


@pytest.mark.parametrize("lesson", [2, 7, 14])
@pytest.mark.our_homework
def test_a_classmates_id_is_noticed_on_a_sheet_of_one_problem(lesson):
    sheets = [sheet_for(f"s{n}", [lesson]) for n in range(60)]
    by_student = {
        Student(sheet.student): {at: key_of(part) for at, part in sheet.parts()} for sheet in sheets
    }
    owners, students = Owners(keys.ClassKeys(by_student, "2")), list(by_student)
    noticed = 0
    for student, classmate in pairwise(students):
        answers = {at: formatted(key.answer) for at, key in by_student[student].items()}
        assert not owners.of(answers, student)
        noticed += student in owners.of(answers, classmate)
    assert noticed >= 52  # a few answers suit both sheets by chance


def test_keys_made_with_another_secret_are_doubted(tmp_path, capsys):
    assert all(row[3] for row in mark_a_class(tmp_path, {}, secret="Right"))
    assert "check that the keys were made with the sheets" in capsys.readouterr().out


def test_a_class_that_makes_the_usual_mistakes_raises_no_doubt(tmp_path):
    rows = mark_a_class(tmp_path, {}, answer=lambda part: next(iter(part.mistakes.values())))
    assert {row[3] for row in rows} == {None} and max(row[1] for row in rows) < 5


@pytest.mark.parametrize("typed", ["1012", "", "S112", "1.12E+11"])
def test_a_stray_row_is_traced_to_its_sheet(tmp_path, typed):
    rows = mark_a_class(tmp_path, {"112": typed})
    assert [row[0] for row in rows] == list(map(str, range(101, 141)))
    (row,) = (row for row in rows if row[1] != row[2])
    assert row[:2] == ("112", None) and "fit the sheet of '112'" in row[3]
    case = dict(
        zip(*load_workbook(tmp_path / "answers-marks.xlsx")["To decide"].values, strict=True)
    )
    assert case["line"] == 13 and case["why"] in row[3]


@pytest.fixture
def week(tmp_path, capsys):
    """Set homework from a class list, and mark rows of (id as typed, whose right answers)."""

    def set_for(*students):
        lines = [f"Name {n},u{n},u{n}@example.org" for n in students]
        (tmp_path / "class").write_text("\n".join(["Name,Username,Email", *lines]), "utf-8")
        options = ["--class-list", tmp_path / "class", "--folder", tmp_path, "--through", 2]
        homework.main([*map(str, options), "--secret", "lilac"])

    def marks_of(*rows, keys="all-keys.csv"):
        parts = {owner: dict(sheet_for(owner, [2], "lilac").parts()) for _, owner in rows}
        answers = [[typed, *(p.answer for p in parts[owner].values())] for typed, owner in rows]
        (tmp_path / "a.csv").write_bytes(as_text([["Who", *parts[rows[0][1]]], *answers]))
        mark.main([str(tmp_path / "a.csv"), str(tmp_path / keys)])
        header, *found = load_workbook(tmp_path / "a-marks.xlsx").active.values
        return [dict(zip(header, row, strict=True)) for row in found], capsys.readouterr().out

    set_for(3, 1, 2)
    return set_for, marks_of


@pytest.mark.lessons(2)
@pytest.mark.our_homework
def test_the_marks_follow_the_class_list(week):
    rows, said = week[1](("u1", "u1"), ("u3", "u3"), ("U1", "u1"), ("u3@example.org", "u3"))
    assert [(row["id"], row["name"], row["address"], row["total"]) for row in rows] == [
        ("u3", "Name 3", "u3@example.org", 6),
        ("u1", "Name 1", "u1@example.org", 6),
        ("u2", "Name 2", "u2@example.org", None),
    ]
    assert rows[2]["to check"] == "No answers were sent." and "decision" not in said


@pytest.mark.lessons(2)
@pytest.mark.our_homework
def test_a_row_under_the_id_of_a_classmate_who_also_sent_one(week):
    rows, _ = week[1](("u1", "u1"), ("u1", "u2"))
    assert [row["total"] for row in rows] == [None, 6, None]
    assert "Line 3" in rows[2]["to check"] and "fit the sheet of 'u2'" in rows[2]["to check"]


@pytest.mark.lessons(2)
@pytest.mark.our_homework
def test_a_student_whose_answers_were_copied_keeps_their_total(week):
    rows, _ = week[1](("u1", "u1"), ("u2", "u1"))
    assert [row["total"] for row in rows] == [None, 6, None]
    assert "fit the sheet of 'u1'" in rows[2]["to check"]


@pytest.mark.our_homework
def test_a_student_who_joined_late_is_not_left_out_in_silence(week, tmp_path):
    week[0](3, 1, 2, 4)
    (tmp_path / "all-keys-3.csv").write_bytes(b"")
    said = week[1](("u1", "u1"))[1]
    assert "all-keys-2.csv lies beside these keys, and adds 'u4'. To mark everybody" in said
    assert "all-keys-3.csv lies beside these keys and cannot be read" in said


@pytest.mark.lessons(2)
@pytest.mark.our_homework
def test_a_folders_keys_are_joined(week, tmp_path):
    week[0](4)
    week[0](0, 1, 2, 3)
    homework.main(["U3", "--folder", str(tmp_path), "--through", "2", "--secret", "lilac"])
    rows, said = week[1](("u4", "u4"), ("u3@example.org", "u3"), ("u0", "u0"), keys=".")
    assert [(row["name"][-1], row["total"]) for row in rows] == [
        ("3", 6),
        ("1", None),
        ("2", None),
        ("4", 6),
        ("0", 6),
    ]
    assert "all-keys-2.csv, all-keys-3.csv, all-keys-4.csv" in said and "beside" not in said


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        (keys_of([sheet_for("U1", [13], "lilca")]), "have different answers for 'U1'"),
        (keys_of([sheet_for("u2", [14], "lilac")]), "set different problems"),  # labelled alike
        (keys_of([sheet_for("u2", [13, 14], "lilac")]), "set different problems"),
        (b"id,mark\nu1,3\n", "all-keys-2.csv: This is not a table of keys"),
    ],
    ids=["secret", "lesson", "more lessons", "foreign"],
)
@pytest.mark.our_homework
def test_keys_that_conflict_mark_nothing(tmp_path, capsys, other, cause):
    (tmp_path / "all-keys.csv").write_bytes(keys_of([sheet_for("u1", [13], "lilac")]))
    (tmp_path / "all-keys-2.csv").write_bytes(other)
    (tmp_path / "a.csv").write_bytes(b"id,1a,1b,1c\nu1,0.1,0.2,0.3\n")
    with pytest.raises(SystemExit):
        mark.main([str(tmp_path / "a.csv"), str(tmp_path)])
    assert cause in capsys.readouterr().err and not list(tmp_path.glob("*marks*"))


def test_a_folder_with_no_keys_is_explained(tmp_path, capsys):
    with pytest.raises(SystemExit):
        mark.main([str(tmp_path / "a.csv"), str(tmp_path)])
    assert "has no all-keys.csv" in capsys.readouterr().err


def test_a_problem_is_known_by_its_questions_whatever_its_figures():
    drawn = [
        (lesson, {at: key_of(part) for at, part in sheet.parts()})
        for lesson in PROBLEMS
        for sheet in (sheet_for(f"s{n}", [lesson]) for n in range(10))
    ]
    for (lesson, one), (other_lesson, other) in combinations(drawn, 2):
        if lesson == other_lesson or os.environ.get("WHOLE_COURSE"):  # a fork's may have one part
            assert same_problems(one, other) == (lesson == other_lesson), (lesson, other_lesson)


def test_no_separator_makes_a_formula_of_a_students_text():
    typed = ["x;=1+1;", "x\t@SUM(1)", 'x;"=1+1"', "x\n+1", "x; -1", " =1"]
    text = as_csv([["id", each] for each in typed]).decode("utf-8-sig")
    for separator in ",;\t":
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
        assert not [x for row in rows for x in row if x.strip(' "').startswith(tuple("=+-@"))]


def test_a_table_inside_a_zip_is_to_be_unzipped(marked, capsys):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("Homework.csv", "id,1a\n1,0.5\n")
    with pytest.raises(SystemExit):
        marked(file.getvalue())
    assert "holds 'Homework.csv'. Unzip it" in capsys.readouterr().err


def feedback_with_released_keys(tmp_path, **given):
    """On that sheet FP is 60, FN 11, TN 1,390, the accuracy 0.953 and the baseline 0.967."""
    answers = {"a": 60, "b": 11, "c": 1390, "d": 0.953, "e": 0.967, "f": "baseline"} | given
    rows = [["id", *(f"1{letter}" for letter in answers)], ["ab123", *answers.values()]]
    (tmp_path / "a.csv").write_bytes(as_text(rows))
    mark.main([str(tmp_path / "a.csv"), str(FOLDER / "7930a1c/all-keys.csv")])
    return dict(zip(*load_workbook(tmp_path / "a-marks.xlsx").active.values, strict=True))[
        "feedback"
    ]


@pytest.mark.lessons(2)
@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"c": 1411, "d": 0.967}, "1d: You gave '0.967'. This may follow from your answer to 1c,"),
        ({"c": 1401, "d": 0.96}, "1d: You gave '0.96'. This may follow from your answer to 1c,"),
        ({"e": 0.033, "f": "accuracy"}, "'accuracy'. This may follow from your answer to 1e,"),
        ({"d": 0.967}, "(1) Giving the baseline."),
        ({"c": "", "d": 0.967}, "(1) Giving the baseline."),
        ({"c": 1450, "f": "accuracy"}, "1f: You gave 'accuracy'. The likely slip:"),
        ({"c": 1450, "d": 95.3}, "1d: You gave '95.3'. That is the right value as a percentage."),
    ],
)
def test_a_part_that_leans_on_a_wrong_one_points_there(tmp_path, capsys, given, said):
    assert said in feedback_with_released_keys(tmp_path, **given)
    assert ("Giving the baseline" in capsys.readouterr().out) == ("Giving the baseline" in said)


@pytest.mark.our_homework
def test_released_keys_lean_as_todays_do():
    sheet = sheet_for("anyone")
    declared = {
        at: [at[:-1] + letter for letter in part.leans_on]
        for at, part in sheet.parts()
        if part.leans_on
    }
    assert earlier_parts({at: key_of(part) for at, part in sheet.parts()}) == declared
    released = keys.read_keys(FOLDER / "7930a1c/all-keys.csv").anyones
    assert earlier_parts(released) == {at: declared[at] for at in declared if at in released}


@pytest.mark.lessons(2, 4, 6)
def test_a_weak_student_is_known_by_their_slips_and_is_not_taken_for_a_classmate():
    dice = random.Random(1)
    by_student = {
        Student(f"s{n}"): {at: key_of(part) for at, part in sheet_for(f"s{n}", [2, 4, 6]).parts()}
        for n in range(60)
    }
    owners = Owners(keys.ClassKeys(by_student, "2"))
    for student, classmate in pairwise(by_student):
        own = by_student[student]
        slips = {at: formatted(dice.choice([*key.mistakes.values()])) for at, key in own.items()}
        assert owners.of(slips, classmate) == [student] and not owners.of(slips, student)
        astray = {at: formatted(own[at].answer * dice.uniform(0.6, 1.4)) for at in owners.numbers}
        assert not owners.of(astray, student)
