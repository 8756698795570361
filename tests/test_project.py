"""Rules about the project as a whole."""

import ast
import graphlib
import importlib
import re
import subprocess
import sys
import tomllib

import pytest
import yaml

from course.lessons import ROOT

FLOORS = [
    {"inputs", "text"},
    {"counts"},
    {"matrix", "averaging", "thresholds", "uncertainty"},
    {"plots", "tables", "reading", "datasets"},
    {"explore", "practice", "report", "launch"},
]
FLOOR_OF = {module: floor for floor, modules in enumerate(FLOORS) for module in modules}
DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_conda_and_uv_list_the_same_packages():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    conda = yaml.safe_load((ROOT / "environment.yml").read_text(encoding="utf-8"))
    *packages, pip = conda["dependencies"]
    wanted = [*project["project"]["dependencies"], *project["dependency-groups"]["dev"]]
    python = "python" + project["project"]["requires-python"]
    assert sorted(packages) == sorted([python, "pip", *wanted])
    assert pip == {"pip": ["-e ."]}


def test_import_loads_nothing_heavy():
    code = "import sys, helpers; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"matplotlib", "pandas", "scipy", "IPython", "sklearn", "openpyxl"} & set(loaded)


def test_modules_import_from_their_own_floor_or_below_and_in_no_circle():
    uses = {module: set() for module in FLOOR_OF}
    for path in set((ROOT / "helpers").rglob("*.py")) - {ROOT / "helpers" / "__init__.py"}:
        module = path.relative_to(ROOT / "helpers").parts[0].removesuffix(".py")
        source = path.read_text(encoding="utf-8")
        assert "sklearn" not in re.findall(r"(?:import|from) (\w+)", source)
        for node in ast.parse(source).body:
            if isinstance(node, ast.ImportFrom) and node.module.startswith("helpers"):
                names = node.module.split(".")[1:2] or [alias.name for alias in node.names]
                uses[module] |= set(names) & FLOOR_OF.keys() - {module}
    for module in graphlib.TopologicalSorter(uses).static_order():
        assert all(FLOOR_OF[used] <= FLOOR_OF[module] for used in uses[module]), module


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


@pytest.mark.parametrize("name", ["helpers", "your-files", "changing-lessons"])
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
