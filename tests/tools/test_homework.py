import csv
import re
from functools import cache

import pytest

import homework
from helpers.text import formatted
from sheets import keys
from sheets.judging import Key, Kind
from sheets.problems import PROBLEMS
from sheets.sheet import sample, sheet_for
from sheets.spreadsheets import as_workbook
from sheets.students import Student


@cache
def many_sheets():
    return [sheet_for(str(seed)) for seed in range(300)]


def stories(sheet):
    return tuple(problem.story for problem in sheet.problems)


@pytest.fixture(autouse=True)
def whichever_lessons_are_there(monkeypatch):
    monkeypatch.setattr(homework, "NUMBERS", list(PROBLEMS))


def run(folder, *arguments):
    homework.main([*map(str, arguments), "--folder", str(folder)])
    return sorted(path.name for path in folder.glob("*.*"))


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_the_key_earns_each_mark_and_no_named_mistake_does():
    """tests/slow/test_many_sheets.py tries a thousand sheets."""
    for _, part in (each for n in range(10) for each in sheet_for(f"s{n}").parts()):
        key = Key(part.answer, part.mistakes, part.question)
        assert key.mark(formatted(part.answer)) == (Kind.RIGHT, "", ())
        for why, value in part.mistakes.items():
            assert key.mark(formatted(value))[::2] == (Kind.SLIP, (why,))


@pytest.mark.our_homework
def test_two_sets_with_one_secret_do_not_repeat_figures():
    for student in map(str, range(100)):
        early, late = (sheet_for(student, range(n + 1), "one") for n in (2, 6))
        assert early.problems[0].story != late.problems[0].story


@pytest.mark.our_homework
def test_questions_with_two_answers_get_both():
    for label in ("1f", "6c", "8c"):
        assert len({dict(sheet.parts())[label].answer for sheet in many_sheets()}) == 2


def test_an_id_always_gives_the_same_sheet_and_no_other_id_does():
    assert len(set(map(stories, many_sheets()))) == len(many_sheets())
    assert stories(sheet_for("007")) == stories(many_sheets()[7])
    assert stories(sheet_for("AB12")) == stories(sheet_for(" ａb12")) != stories(sheet_for("ab13"))


def test_no_id_gives_the_sample():
    assert stories(sample()) not in map(stories, [*many_sheets(), sheet_for("sample")])


def test_a_secret_changes_every_sheet_and_is_never_shown(tmp_path, capsys):
    for sheet in many_sheets()[:50]:
        others = (sheet_for(sheet.student, secret=secret) for secret in ("one", "two"))
        assert len({stories(sheet), *map(stories, others)}) == 3
    run(tmp_path, "ab1", "--secret", "swordfish")
    for slip in (["--secrte", "swordfish"], ["--secret", "my", "swordfish"], ["--secret", ""]):
        with pytest.raises(SystemExit):
            run(tmp_path, "ab2", *slip)
    written = "".join(f"{path}{data.decode()}" for path, data in contents(tmp_path).items())
    assert "swordfish" not in written + "".join(capsys.readouterr())
    assert stories(sheet_for("ab1", secret="swordfish"))[0] in written


def test_only_the_keys_hold_answers(tmp_path):
    run(tmp_path, 3, "x/../<b>")
    sheet, key, everyone = (
        (tmp_path / f"{name}.html").read_text(encoding="utf-8")
        for name in ("hand-out/homework-3", "homework-3-key", "all-sheets")
    )
    assert "<b>" not in sheet + everyone
    assert len(re.findall("<b>", key)) == sheet.count("<li>") == everyone.count("<li>") / 2
    assert len(contents(tmp_path)) == 8


def test_a_second_batch_replaces_nothing(tmp_path):
    assert run(tmp_path, 1) == run(tmp_path, 1)
    assert {"all-keys.csv", "all-keys-2.csv", "all-sheets-2.html"} < set(run(tmp_path, "1-key"))
    (tmp_path / "hand-out/homework-1.html").write_bytes(b"my changes")
    with pytest.raises(SystemExit):
        run(tmp_path, 2, 1)
    assert (tmp_path / "hand-out/homework-1.html").read_bytes() == b"my changes"
    assert not (tmp_path / "hand-out/homework-2.html").exists()


@pytest.mark.parametrize(
    "data",
    [
        b"007\nab12\n\n",
        b"id\r007\rab12",
        "Name;Student ID\r\nZoë, A;007\r\nBo;ab12\r\n".encode("cp1252"),
        "姓名\t学号\n甲\t007\n乙\tab12\n".encode("utf-16"),
        as_workbook([["Name", "ID"], ["A", "007"], ["B", "ab12"]]),
        b"No.,Student ID\n1,007\n2,ab12",
        b"No.,Name,Matric\n1,Aa,007\n2,Bb,ab12",
        b"Student,Username\nAlpha,007\nBravo,ab12",
        b"Class of 2027,\nname,id\nA,007\nB,ab12",
        b'"First name","Last name","ID number",Groups\nA,Aa,007,\nTutor,Tt,,\nB,Bb,ab12,',
    ],
    ids=[
        "bare",
        "headed",
        "semicolons",
        "utf-16",
        "xlsx",
        "numbered",
        "matric",
        "names",
        "title",
        "Moodle",
    ],
)
def test_a_class_list_as_people_save_it(tmp_path, data):
    (tmp_path / "class").write_bytes(data)
    run(tmp_path, "--class-list", tmp_path / "class")
    rows = csv.DictReader((tmp_path / "all-keys.csv").read_text(encoding="utf-8-sig").splitlines())
    assert {row["id"] for row in rows} == {"007", "ab12"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id\nab1\nAB1", "more than once: 'ab1', 'AB1'"),
        ("name,id\nA,1\nB,\nC,", "no id on line 3, 4"),
        ("name,code\nA,1", "--id-column"),
        ("Code\nab1", "an id or a heading"),
        ("name,id\nA,1\nTotal,120 students", "words where an id should be: '120 students'"),
        ("No.,Name\n1,Aa\n2,Bb", "--id-column"),
        ("Student,Class\nAlpha,x\nBravo,y", "--id-column"),
        ("Student ID,Name\n2.02E+11,Aa", "shortened the id to 2.02E+11"),
        ("id,name\n", "no students"),
        ("", "is empty"),
    ],
)
def test_a_faulty_class_list_is_explained(tmp_path, capsys, text, cause):
    (tmp_path / "class").write_text(text, encoding="utf-8")
    with pytest.raises(SystemExit):
        run(tmp_path, "--class-list", tmp_path / "class")
    assert cause in capsys.readouterr().err


def test_a_gradebooks_rows_with_no_id_are_named_and_passed_over(tmp_path, capsys):
    (path := tmp_path / "class").write_text(
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (501)\n    Points Possible,,,,,10.00\n"
        '"Aa, Al",31,u1,al,S1,\n"Bb, Bo",32,u2,bo,S1,\n"Student, Test",99,,5f3c,S1,\n',
        "utf-8",
    )
    run(tmp_path, "--class-list", path, "--id-column", "SIS User ID")
    students = list(keys.read_keys(tmp_path / "all-keys.csv").by_student)
    assert students == [Student("u1", "Aa, Al"), Student("u2", "Bb, Bo")]
    said = capsys.readouterr().out
    assert "Line 2 has no id, so it gets no sheet: 'Points Possible'" in said
    assert "Line 5 has no id, so it gets no sheet: 'Student, Test'" in said


def test_a_workbooks_other_sheets_are_not_left_out_in_silence(tmp_path, capsys):
    (path := tmp_path / "class").write_bytes(
        as_workbook([["id"], ["a1"]], {"Group B": [["id"], ["b1"]], "Empty": []})
    )
    run(tmp_path, "--class-list", path)
    assert "Only the sheet 'Marks' was read, and not 'Group B'." in capsys.readouterr().out


def test_a_secret_that_is_asked_for_must_be_typed_twice_alike(tmp_path, capsys, monkeypatch):
    typed = iter(["open sesame", "open sesme"])
    monkeypatch.setattr(homework, "getpass", lambda prompt: next(typed))
    with pytest.raises(SystemExit):
        run(tmp_path, "1", "--secret")
    said = capsys.readouterr().err
    assert "differ" in said and "open" not in said and not list(tmp_path.iterdir())


@pytest.mark.our_homework
def test_no_problem_is_set_on_a_lesson_that_was_dropped(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(homework, "NUMBERS", [1, 2, 3, 12])
    run(tmp_path, "ab1")
    sheet = (tmp_path / "hand-out/homework-ab1.html").read_text(encoding="utf-8")
    assert re.findall("<h2>(.*?)</h2>", sheet) == ["1. The baseline", "2. Two models"]
    with pytest.raises(SystemExit):
        run(tmp_path, "ab2", "--since", 4, "--through", 9)
    assert "These do: 2, 12." in capsys.readouterr().err
    with pytest.raises(SystemExit):
        run(tmp_path, "ab2", "--since", 3, "--through", 2)
    assert "--since 3 comes after --through 2." in capsys.readouterr().err


def test_the_hand_out_holds_the_sheets_and_nothing_else(tmp_path):
    beside = run(tmp_path, "a1", "b2")
    assert beside == [
        ".gitignore",
        "all-keys.csv",
        "all-sheets.html",
        "homework-a1-key.html",
        "homework-b2-key.html",
        "homework-secret.txt",
    ]
    handed = {path.name: path.read_bytes() for path in (tmp_path / "hand-out").iterdir()}
    assert set(handed) == {"homework-a1.html", "homework-b2.html"}
    assert not any(b"<b>" in page for page in handed.values())


def test_the_first_edition_is_refused_with_advice(tmp_path, capsys):
    with pytest.raises(SystemExit):
        run(tmp_path, "a1", "--edition", 1)
    assert "leave out --edition" in capsys.readouterr().err and not contents(tmp_path)


@pytest.mark.parametrize("stop", range(1, 9))
def test_after_an_interruption_the_same_command_finishes(tmp_path, monkeypatch, capsys, stop):
    def interrupt(_):
        if next(writes) == stop:
            raise KeyboardInterrupt

    arguments, writes = ("a1", "b2"), iter(range(1, 99))
    monkeypatch.setattr("sheets.secret.token_hex", lambda size: "5e" * size)
    run(tmp_path / "whole", *arguments)
    monkeypatch.setattr("os.fsync", interrupt)
    with pytest.raises(SystemExit):
        run(tmp_path / "cut", *arguments)
    assert "same command" in capsys.readouterr().err
    assert contents(tmp_path / "cut").items() < contents(tmp_path / "whole").items()
    if (tmp_path / "cut/homework-secret.txt").exists():
        monkeypatch.setattr("sheets.secret.token_hex", lambda size: "07" * size)
    run(tmp_path / "cut", *arguments)
    assert contents(tmp_path / "cut") == contents(tmp_path / "whole")


def test_a_sheet_in_an_older_layout_is_kept(tmp_path):
    run(tmp_path, "a1")
    older = (sheet := tmp_path / "hand-out/homework-a1.html").read_bytes().replace(b"18mm", b"20mm")
    sheet.write_bytes(older)
    assert "homework-b2-key.html" in run(tmp_path, "a1", "b2") and sheet.read_bytes() == older


def test_garbled_headings_lead_to_the_encoding(tmp_path, capsys):
    (path := tmp_path / "class").write_bytes("学号,姓名\n7001,王喆\n7002,李四\n".encode("gbk"))
    with pytest.raises(SystemExit):
        run(tmp_path, "--class-list", path)
    assert "--encoding gbk" in capsys.readouterr().err
    run(tmp_path, "--class-list", path, "--encoding", "gbk")
    assert Student("7001", "王喆") in keys.read_keys(tmp_path / "all-keys.csv").by_student
