"""Python in the browser: how it is bundled, fetched and started, and what runs in it."""

import ast
import gzip
import io
import json
import re
import subprocess
import zipfile

import pytest
from answering import MINE, answered
from playwright.sync_api import expect

import audit_mends
import build_site
from beyond_accuracy.practice import all_exercises
from beyond_accuracy.practice.answers import Ruled
from course import lessons
from website import forms, page_imports, python_bundle, sources


@pytest.mark.parametrize("lacking", ["npm", "checker"])
def test_a_build_that_requires_code_boxes_fails_without_them(site, tmp_path, monkeypatch, lacking):
    (earlier := tmp_path / "site").mkdir()
    (earlier / "index.html").touch()
    monkeypatch.setattr(build_site, "SITE", earlier)
    if lacking == "npm":
        monkeypatch.setenv("PATH", "")
        monkeypatch.setattr(python_bundle, "PACKAGE", tmp_path / "absent")
    else:
        monkeypatch.setattr(python_bundle, "_copy_course", lambda _: None)
    with pytest.raises(SystemExit, match=f"code boxes would not run, because (the )?{lacking}"):
        build_site.main(["--require-code-boxes"])
    assert [path.name for path in earlier.iterdir()] == ["index.html"]


def test_a_second_build_fetches_nothing(site, tmp_path, monkeypatch):
    monkeypatch.setattr(python_bundle, "_fetch", lambda *_: pytest.fail("it fetched again"))
    monkeypatch.setattr(python_bundle, "_precompile", lambda _: None)
    assert sources.bundle_python(tmp_path)


@pytest.mark.parametrize(
    ("archive", "compiled"),
    [
        ("python_stdlib.zip", "dataclasses."),
        ("packages.zip", "numpy/__pycache__/__init__."),
        ("packages.zip", "helpers/__pycache__/counts."),
    ],
)
def test_what_a_start_imports_comes_compiled(site, archive, compiled):
    content = gzip.decompress((site / "_static" / "python" / f"{archive}.bin").read_bytes())
    names = zipfile.ZipFile(io.BytesIO(content)).namelist()
    assert [name for name in names if name.startswith(compiled) and name.endswith(".pyc")]


IN_PYODIDE = """
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const { packages, tests, cells } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadPyodide();
const extractDir = python.runPython("import site; site.getsitepackages()[0]");
python.unpackArchive(new Uint8Array(gunzipSync(readFileSync(packages))), "zip", { extractDir });
python.FS.writeFile(`${extractDir}/audit_mends.py`, readFileSync(`${tests}/audit_mends.py`));
const { run_cell } = python.pyimport("in_browser");
console.log(JSON.stringify(cells.map((cell) => JSON.parse(run_cell(...cell)))));
"""


def run_in_the_sites_python(site, cells):
    """What comes of each cell, which is its code and perhaps its page's imports."""
    packages = site / "_static" / "python" / "packages.zip.bin"
    given = {"packages": str(packages), "tests": str(lessons.ROOT / "tests"), "cells": cells}
    done = subprocess.run(
        ["node", "--input-type=module", "--eval", IN_PYODIDE],
        input=json.dumps(given),
        cwd=python_bundle.HERE,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stderr[-2_000:]
    return json.loads(done.stdout)


@pytest.mark.lessons(16)
def test_the_audit_judges_mends_in_the_sites_python_as_in_a_notebook(site):
    call = "from audit_mends import *\ncheck({0!r}, {1}[{0!r}][{2}]{3})"
    expected = {}
    for name, mends in audit_mends.SOUND.items():
        for at in range(len(mends)):
            expected[call.format(name, "SOUND", at, "")] = "right", ""
        for at, (reason, _) in enumerate(audit_mends.UNSOUND[name]):
            expected[call.format(name, "UNSOUND", at, "[1]")] = "wrong", reason
    outcomes = run_in_the_sites_python(site, [[code] for code in expected])
    for (code, (status, reason)), outcome in zip(expected.items(), outcomes, strict=True):
        verdict = outcome["verdict"]
        assert verdict["status"] == status and reason in verdict["message"], (code, verdict)


def calls_suggested_in(markdown):
    """Those that can be typed just as they stand, since their arguments are plain values."""
    for span in re.findall(r"(?<!`)`([\w.]+\([^`\n]+\))`", markdown):
        if sum(isinstance(node, ast.Name) for node in ast.walk(ast.parse(span))) == 1:
            yield span


@pytest.mark.lessons(12)
def test_a_box_runs_its_solution_and_whatever_that_suggests(site):
    solutions, suggestions = [], []
    for notebook in map(lessons.read, lessons.ANSWERED_ON_SITE):
        imports, tasks = page_imports.imports_of(notebook), lessons.exercises(notebook)
        for (task, _), solution in zip(tasks, lessons.tagged(notebook, "solution"), strict=True):
            key = all_exercises()[lessons.exercise_name(solution)]
            if forms.has_working(task) or not isinstance(key, Ruled):
                solutions.append([lessons.worked_code(solution), imports])
                suggestions += [[call, imports] for call in calls_suggested_in(solution.source)]
    cells = solutions + suggestions
    outcomes = run_in_the_sites_python(site, cells)
    ran = {code: outcome for (code, _), outcome in zip(cells, outcomes, strict=True)}
    assert [code for code, _ in solutions if ran[code]["verdict"]["status"] != "right"] == []
    assert [ran[code]["verdict"] for code, _ in suggestions if ran[code]["verdict"]] == []
    assert float(ran["mcnemar_p_value(4, 10)"]["printed"]) == 2 * 1_471 / 2**14


@pytest.mark.lessons(16)
def test_a_box_is_handed_its_pages_imports(strict_page, served):
    strict_page.goto(f"{served}/notebooks/{lessons.numbered(16).stem}.html")
    code = 'check("fifth_mend", lambda y: np.zeros_like(y))'
    expect(answered(strict_page, "fifth_mend", code=code)).to_contain_text("Right.", timeout=60_000)
    expect(answered(strict_page, "fifth_mend", code="KFold(5)")).to_contain_text("not sklearn")


@pytest.mark.chinese
@pytest.mark.lessons(3)
def test_a_chinese_page_explains_errors_in_chinese(strict_page, served):
    strict_page.goto(f"{served}/zh/notebooks/{lessons.numbered(3).stem}.html")
    for line, said in [("TP/(TP+FP)", "你想写的是 tp 吗"), ("tp、（tp+fp）", "第 2 行的“、”")]:
        status = answered(strict_page, "write_precision", code=MINE.format(f"return {line}"))
        expect(status).to_contain_text(said, timeout=60_000)
