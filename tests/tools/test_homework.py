import csv
import re

import pytest
from pytest import approx

import homework
from helpers.text import formatted
from sheets import keys
from sheets.problems import PROBLEMS
from sheets.sheet import sample, sheet_for
from sheets.spreadsheets import as_workbook

SHEETS = [sheet_for(str(seed)) for seed in range(300)]


def worked_out(working):
    """Do the key's arithmetic as a marker would."""
    symbols = {",": "", "×": "*", "−": "-", "√": "sqrt", "^": "**"}
    return eval(
        working.split(": ")[-1].translate(str.maketrans(symbols)), {"sqrt": lambda x: x**0.5}
    )


def stories(sheet):
    return tuple(problem.story for problem in sheet.problems)


@pytest.fixture(autouse=True)
def whichever_lessons_are_there(monkeypatch):
    monkeypatch.setattr(homework, "NUMBERS", list(PROBLEMS))


def run(folder, *arguments):
    homework.main([*map(str, arguments), "--folder", str(folder)])
    return sorted(path.name for path in folder.glob("*.*"))


def test_every_variant_is_well_posed_and_its_working_gives_its_answer():
    for sheet in SHEETS:
        for _, part in sheet.parts():
            if not isinstance(part.answer, str):
                assert worked_out(part.working) == approx(part.answer), (sheet.student, part)
                assert part.answer > 0 and (isinstance(part.answer, int) or part.answer <= 1)
        assert len(set(sheet.problems[3].table.header)) == 9, "tied scores"


def test_the_printed_key_is_right_and_a_usual_mistake_is_not(tmp_path):
    (path := tmp_path / "keys.csv").write_bytes(keys.table(SHEETS))
    stored, named, slips = keys.read_keys(path), 0, 0
    for sheet in SHEETS:
        for label, part in sheet.parts():
            key = stored[sheet.student][label]
            for typed in (formatted(part.answer), formatted(part.answer, ".2f"), str(part.answer)):
                assert key.verdict(typed).status == "right", (sheet.student, label, typed)
            for why, value in key.mistakes.items():
                verdict = key.verdict(formatted(value))
                assert verdict.status == "wrong", (sheet.student, label, why)
                named, slips = named + (verdict.message == why), slips + 1
    assert named > 0.95 * slips  # now and then, two slips lead to the same figure


def test_questions_with_two_answers_get_both():
    for label in ("1f", "6c", "8c"):
        assert len({dict(sheet.parts())[label].answer for sheet in SHEETS}) == 2


def test_an_id_always_gives_the_same_sheet_and_no_other_id_does():
    assert len(set(map(stories, SHEETS))) == len(SHEETS)
    assert stories(SHEETS[7])[0].startswith("Of 2,900 bottles, 50 are cracked")
    assert stories(sheet_for("007", range(4, 7))) == stories(SHEETS[7])[1:3]
    assert stories(sheet_for("AB12")) == stories(sheet_for(" ａb12")) != stories(sheet_for("ab13"))


def test_no_id_gives_the_sample():
    assert stories(sample()) not in map(stories, [*SHEETS, sheet_for("sample")])


def test_a_secret_changes_every_sheet_and_is_never_shown(tmp_path, capsys):
    for sheet in SHEETS[:50]:
        others = (sheet_for(sheet.student, secret=secret) for secret in ("one", "two"))
        assert len({stories(sheet), *map(stories, others)}) == 3
    run(tmp_path, "ab1", "--secret", "swordfish")
    for slip in (["--secrte", "swordfish"], ["--secret", "my", "swordfish"], ["--secret", ""]):
        with pytest.raises(SystemExit):
            run(tmp_path, "ab2", *slip)
    written = "".join(path.name + path.read_text(encoding="utf-8") for path in tmp_path.iterdir())
    assert "swordfish" not in written + "".join(capsys.readouterr())
    assert stories(sheet_for("ab1", secret="swordfish"))[0] in written


def test_only_the_keys_hold_answers(tmp_path):
    run(tmp_path, 3, "x/../<b>")
    sheet, key, everyone = (
        (tmp_path / f"{name}.html").read_text(encoding="utf-8")
        for name in ("homework-3", "homework-3-key", "all-sheets")
    )
    assert "<b>" not in sheet + everyone
    assert len(re.findall("<b>", key)) == sheet.count("<li>") == everyone.count("<li>") / 2
    assert len(list(tmp_path.iterdir())) == 6


def test_a_second_batch_replaces_nothing(tmp_path):
    assert run(tmp_path, 1) == run(tmp_path, 1)
    assert {"all-keys.csv", "all-keys-2.csv", "all-sheets-2.html"} < set(run(tmp_path, "1-key"))
    (tmp_path / "homework-1.html").write_bytes(b"my changes")
    with pytest.raises(SystemExit):
        run(tmp_path, 2, 1)
    assert (tmp_path / "homework-1.html").read_bytes() == b"my changes"
    assert not (tmp_path / "homework-2.html").exists()


@pytest.mark.parametrize(
    "data",
    [
        b"007\nab12\n\n",
        b"id\r007\rab12",
        "Name;Student ID\r\nZoë, A;007\r\nBo;ab12\r\n".encode("cp1252"),
        "姓名\t学号\n甲\t007\n乙\tab12\n".encode("utf-16"),
        as_workbook([["Name", "ID"], ["A", "007"], ["B", "ab12"]]),
        b"No.,Student ID\n1,007\n2,ab12",
    ],
    ids=["bare", "headed", "semicolons", "utf-16", "xlsx", "numbered"],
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
        ("name,id\nA,1\nB,", "no id on row 3"),
        ("name,code\nA,1", "--id-column"),
        ("Login\nab1", "an id or a heading"),
        ("name,id\nA,1\nTotal,120 students", "words where an id should be: '120 students'"),
        ("Class of 2027,\nname,id\nA,1", "a title stands above"),
        ("", "is empty"),
    ],
)
def test_a_faulty_class_list_is_explained(tmp_path, capsys, text, cause):
    (tmp_path / "class").write_text(text, encoding="utf-8")
    with pytest.raises(SystemExit):
        run(tmp_path, "--class-list", tmp_path / "class")
    assert cause in capsys.readouterr().err


def test_a_secret_that_is_asked_for_must_be_typed_twice_alike(tmp_path, capsys, monkeypatch):
    typed = iter(["open sesame", "open sesme"])
    monkeypatch.setattr(homework, "getpass", lambda prompt: next(typed))
    with pytest.raises(SystemExit):
        run(tmp_path, "1", "--secret")
    said = capsys.readouterr().err
    assert "differ" in said and "open" not in said and not list(tmp_path.iterdir())


def test_no_problem_is_set_on_a_lesson_that_was_dropped(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(homework, "NUMBERS", [1, 2, 3, 12])
    run(tmp_path, "ab1")
    sheet = (tmp_path / "homework-ab1.html").read_text(encoding="utf-8")
    assert re.findall("<h2>(.*?)</h2>", sheet) == ["1. The baseline", "2. Two models"]
    with pytest.raises(SystemExit):
        run(tmp_path, "ab2", "--since", 4, "--through", 9)
    assert "These do: 2, 12." in capsys.readouterr().err
