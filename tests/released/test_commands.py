"""The released commands take their flags, and what they stored still holds."""

import csv
import json
import re

import pytest

import homework
import mark
import refresh_notebooks
from beyond_accuracy import launch
from course.lessons import ROOT
from releases import FOLDER, RELEASES
from sheets.problems import PROBLEMS

FLAGS = {
    launch: "--copy-only --no-browser --port",
    homework: "--class-list --folder --id-column --secret --since --through",
    mark: "--id-column --output",
    refresh_notebooks: "--help",
}
TOOLS = (
    "ask_language_model benchmark benchmark_sliders build_site draw_images homework mark "
    "rebuild_data refresh_notebooks"
)
SHEETS = [
    pytest.param(command, figures, id=f"{release} {command}")
    for release in RELEASES
    for command, figures in json.loads((FOLDER / release / "homework.json").read_bytes()).items()
]


@pytest.mark.parametrize("command", FLAGS, ids=lambda module: module.__name__)
def test_every_flag_is_still_offered(command, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["command", "--help"])
    with pytest.raises(SystemExit):
        command.main()
    assert set(FLAGS[command].split()) <= set(re.findall(r"--[a-z-]+", capsys.readouterr().out))


def test_every_command_is_where_it_was():
    assert set(TOOLS.split()) <= {path.stem for path in (ROOT / "tools").glob("*.py")}


def figures_on(page):
    """The numbers in each problem, under its title."""
    return {
        title: " ".join(re.findall(r"\d(?:[\d,.]*\d)?", re.sub(r"<[^>]*>|&#?\w+;", " ", rest)))
        for title, rest in re.findall(r"<h2>\d+\. (.*?)</h2>(.*?)</section>", page, re.DOTALL)
    }


@pytest.mark.lessons(*PROBLEMS)
@pytest.mark.parametrize(("command", "released"), SHEETS)
def test_an_id_and_a_secret_give_the_released_figures(command, released, tmp_path):
    homework.main([*command.split(), "--folder", str(tmp_path)])
    sheet = tmp_path / f"homework-{command.split()[0].lower()}.html"
    figures = figures_on(sheet.read_text(encoding="utf-8"))
    assert released and list(figures.items())[: len(released)] == list(released.items())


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
