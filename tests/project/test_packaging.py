"""What the project says that it needs."""

import re
import sys
import tomllib
import warnings

import pytest
import yaml

from course.lessons import ROOT


def test_conda_and_uv_list_the_same_packages():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    conda = yaml.safe_load((ROOT / "environment.yml").read_text(encoding="utf-8"))
    *packages, pip = conda["dependencies"]
    wanted = [*project["project"]["dependencies"], *project["dependency-groups"]["dev"]]
    python = "python" + project["project"]["requires-python"]
    assert sorted([*packages, *pip["pip"]]) == sorted([python, "pip", "-e .", *wanted])


def test_whatever_is_imported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    needed = project["project"]["dependencies"]
    optional = [
        *needed,
        *(each for group in project["dependency-groups"].values() for each in group),
    ]
    for script in (ROOT / "tools").glob("*.py"):  # one may declare its own, in its first lines
        listed = re.findall(r"^# (dependencies = .*)", script.read_text(encoding="utf-8"), re.M)
        optional += tomllib.loads("".join(listed)).get("dependencies", [])
    tools = {path.stem for path in [*ROOT.glob("tools/*"), *ROOT.glob("tools/website/*.py")]}
    own = {
        "beyond_accuracy",
        "helpers",
        *tools,
        *(path.stem for path in (ROOT / "tests").rglob("*.py")),
    }
    packages = {
        "bs4": "beautifulsoup4",
        "PIL": "pillow",
        "sklearn": "scikit-learn",
        "svg": "svg.py",
        "jupyter_core": "jupyter_core",
        "yaml": "pyyaml",
        "markdown_it": "markdown-it-py",
    }
    folders = {"helpers": needed, "beyond_accuracy": needed, "tools": optional, "tests": optional}
    for folder, declared in folders.items():
        files = [path for path in (ROOT / folder).rglob("*.py") if "node_modules" not in path.parts]
        source = "\n".join(path.read_text(encoding="utf-8") for path in files)
        modules = set(
            re.findall(
                r"^ *(?:from|import) (\w+)(?:[\w.]*)(?: import | as |$)", source, re.MULTILINE
            )
        )
        outside = modules - own - sys.stdlib_module_names
        imported = {packages.get(name, name.lower().replace("_", "-")) for name in outside}
        assert imported and imported - {re.split("[>=]", each)[0] for each in declared} == set()


def test_the_warning_that_windows_gives_is_no_error():
    warnings.warn("Proactor event loop does not implement add_reader", RuntimeWarning, stacklevel=1)
    with pytest.raises(RuntimeWarning):
        warnings.warn("any other", RuntimeWarning, stacklevel=1)
