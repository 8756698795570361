"""The recipes in docs/your-files.md, run as they are printed there."""

import re
from pathlib import Path

import pandas as pd
import pytest

from course.lessons import ROOT
from helpers import Counts

GUIDE = (ROOT / "docs" / "your-files.md").read_text(encoding="utf-8")
START = """
import pandas as pd
from beyond_accuracy.report import make_report
from helpers import Counts
"""
CASES = pd.DataFrame(
    {
        "id": ["01", "1", "2", "3", "4"],
        "actual": ["spam", "spam", "spam", "ham", "ham"],
        "predicted": ["spam", "spam", "ham", "ham", "ham"],
    }
)
OUTCOMES = Counts(tp=2, fp=0, fn=1, tn=2)


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def follow(text):
    (recipe,) = (code for code in re.findall(r"```python\n(.*?)```", GUIDE, re.S) if text in code)
    exec(START + recipe, names := {})
    return names


def outcomes(text):
    return follow(text)["report"].matrix.per_class["spam"]


def test_the_opening_example():
    assert follow("SAMPLE_FILE")["report"].matrix.total == 800
    assert Path("report.html").is_file()


def test_json_lines():
    CASES.to_json("predictions.jsonl", orient="records", lines=True)
    assert outcomes("read_json") == OUTCOMES


def test_parquet():
    CASES.to_parquet("predictions.parquet")
    assert outcomes("read_parquet") == OUTCOMES


def test_two_files_are_joined_by_id_and_no_case_is_lost():
    CASES[["id", "actual"]].to_csv("truth.csv", index=False)
    CASES[["id", "predicted"]][::-1].to_csv("answers.csv", index=False)
    assert outcomes("merge") == OUTCOMES
    CASES[["id", "predicted"]][1:].to_csv("answers.csv", index=False)
    with pytest.raises(ValueError, match="'predicted' is empty"):
        follow("merge")


@pytest.mark.parametrize("absent", [False, True], ids=["every cell", "a class never predicted"])
def test_counts(absent):
    lines = "actual,predicted,count\nham,ham,900\nspam,ham,10\n"
    lines += "" if absent else "spam,spam,85\nham,spam,5\n"
    Path("counts.csv").write_text(lines, encoding="utf-8")
    flagged = {"tp": 0, "fp": 0} if absent else {"tp": 85, "fp": 5}
    assert outcomes("pivot_table") == Counts(fn=10, tn=900, **flagged)


def test_weights(capsys):
    CASES.assign(weight=[0.5, 0.5, 3, 1, 1]).to_csv("weighted.csv")
    follow("sample_weight")
    assert re.search(r"spam +1.00 +0.25", capsys.readouterr().out)


def test_tags():
    lines = "actual,predicted\ncat;dog,cat\ndog,dog;fox\n,cat\n"
    Path("tags.csv").write_text(lines, encoding="utf-8")
    assert follow("get_dummies")["per_tag"] == {
        "cat": Counts(tp=1, fp=1, fn=0, tn=1),
        "dog": Counts(tp=1, fp=0, fn=1, tn=1),
        "fox": Counts(tp=0, fp=1, fn=0, tn=2),
    }
