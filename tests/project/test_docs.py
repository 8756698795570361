"""The docs cover the product, and what they show works."""

import importlib
import re

import pytest

from course.lessons import ROOT

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(
    "name", ["", "datasets", "explore", "plots", "practice", "report", "tables"]
)
def test_the_reference_covers_every_public_name(name):
    reference = (ROOT / "docs" / "helpers.md").read_text(encoding="utf-8")
    public = importlib.import_module(f"helpers.{name}".rstrip(".")).__all__
    assert [item for item in public if not re.search(rf"[`.]{item}\b", reference)] == []


@pytest.mark.parametrize("page", DOCS, ids=lambda path: path.name)
def test_links_in_the_docs_resolve(page):
    text = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!http)([^)#]+)", text)
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("name", ["helpers", "changing-lessons"])
def test_the_examples_in_the_docs_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})


def test_each_lecture_plan_adds_up_to_90_minutes():
    guide = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    plans = [table for table in guide.split("\n\n") if table.startswith("| Minutes | Deck")]
    minutes = [re.findall(r"^\| (\d+) ", plan, re.MULTILINE) for plan in plans]
    assert [sum(map(int, parts)) for parts in minutes] == [90] * 4
