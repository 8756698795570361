"""The docs cover the product, and what they show works."""

import importlib
import os
import re

import pytest

from course import contents, lessons
from course.lessons import ROOT

DOCS = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
if not (ROOT / "notebooks" / "zh").exists():  # in a fork
    DOCS = [page for page in DOCS if page.name != "README.zh-CN.md"]


@pytest.mark.parametrize(
    "name",
    [
        *(f"helpers{part}" for part in ("", ".datasets", ".plots", ".tables")),
        *(f"beyond_accuracy.{part}" for part in ("explore", "practice", "reading", "report")),
    ],
)
def test_the_reference_covers_every_public_name(name):
    reference = (ROOT / "docs" / "helpers.md").read_text(encoding="utf-8")
    public = importlib.import_module(name).__all__
    if name.endswith("explore") and not os.environ.get("WHOLE_COURSE"):
        public = [item for item in public if item[0].isupper()]  # a fork need not list its scenes
    assert [item for item in public if not re.search(rf"[`.]{item}\b", reference)] == []


@pytest.mark.parametrize("page", DOCS, ids=lambda path: path.name)
def test_links_in_the_docs_resolve(page):
    text = page.read_text(encoding="utf-8")
    text = text if os.environ.get("WHOLE_COURSE") else contents.as_it_stands(text)
    text = re.sub(r"```.*?```|`[^`]*`", "", text, flags=re.DOTALL)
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


def lecture_plans():
    guide = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    tables = [table for table in guide.split("\n\n") if table.startswith("| Minutes | Deck")]
    return [[row.split("|")[1:-1] for row in table.splitlines()[2:]] for table in tables]


def test_each_lecture_plan_adds_up_to_90_minutes():
    assert {sum(int(row[0]) for row in plan) for plan in lecture_plans()} == {90}


def test_the_plans_name_only_what_is_on_the_slides():
    rows = [row for plan in lecture_plans() for row in plan if row[1].strip()]
    assert rows
    for _, deck, show, does in (row for row in rows if int(row[1]) in lessons.OURS):
        path = lessons.numbered(int(deck))
        shown = "\n".join(
            cell.source
            for cell in lessons.read(path).cells
            if cell.metadata.slideshow.slide_type not in ("skip", "notes")
        )
        exercises = " ".join(re.findall(r"[Ee]xercises? ([\d, and]+)", does))
        named = [f"### Exercise {number}:" for number in re.findall(r"\d", exercises)]
        named += [f"## {heading}" for heading in re.findall(r'"(.*?)"', show)]
        assert [name for name in named if name not in shown] == [], path.name
