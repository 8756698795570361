"""Lesson 10, pointed at a learner's own file."""

import numpy as np
import pandas as pd
import pytest

from course import lessons

pytestmark = pytest.mark.lessons(10)
MINE = """
path = "churn.csv"
positive = 1
options = {"actual": "left", "score": "risk", "by": "region", "against": "old", "unit": "who"}
"""


def run_all(prices):
    variables = {}
    for cell in lessons.read(lessons.numbered(10)).cells:
        if cell.cell_type == "code":
            source = MINE if cell.source.startswith("path = ") else cell.source
            exec(source.replace('"miss": 20', prices), variables)
    return variables


def test_through_prices_and_saving_twice(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    random, left = np.random.default_rng(0), np.arange(600) % 3 == 0
    risk = np.clip(random.normal(0.3 + 0.4 * left, 0.1), 0.01, 0.99)
    # The column named "score" is another model's, which a cell that lost the options would price.
    columns = {"left": left * 1, "risk": risk, "score": 1 - risk, "old": random.random(600)}
    columns |= {"region": list("ns") * 300, "who": np.arange(600) // 4}
    pd.DataFrame(columns).to_csv("churn.csv")

    report = run_all('"miss": 20')["my_report"]
    assert report.sweep.roc_auc > 0.95 and "flagging everybody" in repr(report.costs)
    (page,) = tmp_path.glob("*.html")
    saved = page.read_text(encoding="utf-8")
    assert all(x in saved for x in ("churn.csv", "What the errors cost", "Each group", "150 whole"))
    run_all('"miss": 3')
    assert page.read_text(encoding="utf-8") == saved and len(list(tmp_path.glob("*.html"))) == 2
