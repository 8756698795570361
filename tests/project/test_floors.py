"""A module imports from its own floor or below."""

import ast
import graphlib
import subprocess
import sys
from importlib.util import resolve_name

import pytest

from course.lessons import ROOT

FLOORS = [
    {"inputs", "text"},
    {"counts"},
    {"matrix", "averaging", "thresholds", "uncertainty"},
    {"plots", "tables", "reading", "datasets"},
    {"explore", "practice", "report", "launch"},
    {"__init__"},  # a name taken from the package itself could come from any floor
]
FLOOR_OF = {module: floor for floor, modules in enumerate(FLOORS) for module in modules}


def imported(node, package):
    """The full name of everything imported under a node, however the import is spelt."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        origin = resolve_name("." * node.level + (node.module or ""), package)
        yield from (f"{origin}.{alias.name}" for alias in node.names)
    elif isinstance(node, ast.Call) and "import" in ast.unparse(node.func):
        named = [argument for argument in node.args[:1] if isinstance(argument, ast.Constant)]
        yield from (resolve_name(name.value, package) for name in named)
    for child in ast.iter_child_nodes(node):
        is_display_hook = getattr(child, "name", None) == "_repr_html_"
        for name in imported(child, package):
            if not (is_display_hook and name == "helpers.tables"):
                yield name


def rooms_used(source, package="helpers"):
    names = [f"{name}.".split(".") for name in imported(ast.parse(source), package)]
    assert "sklearn" not in [name[0] for name in names], "the metrics are the subject"
    return {
        name[1] if name[1] in FLOOR_OF else "__init__" for name in names if name[0] == "helpers"
    }


def test_modules_import_from_their_own_floor_or_below_and_in_no_circle():
    uses = {module: set() for module in FLOOR_OF}
    for path in (ROOT / "helpers").rglob("*.py"):
        parts = path.relative_to(ROOT).with_suffix("").parts
        used = rooms_used(path.read_text(encoding="utf-8"), ".".join(parts[:-1]))
        uses[parts[1]] |= used - {parts[1]}
    for module in graphlib.TopologicalSorter(uses).static_order():
        assert [used for used in uses[module] if FLOOR_OF[used] > FLOOR_OF[module]] == [], module


@pytest.mark.parametrize(
    ("source", "rooms"),
    [
        ("import helpers.reading", {"reading"}),
        ("import os, helpers.reading.files as files", {"reading"}),
        ("from helpers import reading", {"reading"}),
        ("from . import reading", {"reading"}),
        ("from .reading import files", {"reading"}),
        ("def f():\n    from helpers.reading import files", {"reading"}),
        ("if True:\n    import helpers.reading", {"reading"}),
        ("importlib.import_module('helpers.reading')", {"reading"}),
        ("from helpers import read_predictions", {"__init__"}),
        ("import helpers", {"__init__"}),
        ("def _repr_html_():\n    from helpers import plots, tables", {"plots"}),
    ],
)
def test_every_kind_of_import_is_seen(source, rooms):
    assert rooms_used(source) == rooms


@pytest.mark.parametrize("module", sorted(FLOORS[1] | FLOORS[2]))
def test_the_formulas_build_no_messages(module):
    tree = ast.parse((ROOT / "helpers" / f"{module}.py").read_text(encoding="utf-8"))
    assert not any(isinstance(node, ast.Raise) for node in ast.walk(tree))
    assert not {"inspect", "warnings"} & set(imported(tree, "helpers"))


def test_import_loads_nothing_heavy():
    code = "import sys, helpers.practice as p; p.all_exercises(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    heavy = {"matplotlib", "pandas", "scipy", "IPython", "sklearn", "openpyxl", "bs4"}
    assert not heavy & set(loaded)
