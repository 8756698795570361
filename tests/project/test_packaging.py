"""What the project says that it needs."""

import tomllib

import yaml

from course.lessons import ROOT


def test_conda_and_uv_list_the_same_packages():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    conda = yaml.safe_load((ROOT / "environment.yml").read_text(encoding="utf-8"))
    *packages, pip = conda["dependencies"]
    wanted = [*project["project"]["dependencies"], *project["dependency-groups"]["dev"]]
    python = "python" + project["project"]["requires-python"]
    assert sorted(packages) == sorted([python, "pip", *wanted])
    assert pip == {"pip": ["-e ."]}
