"""Python for the browser: Pyodide from npm, numpy from PyPI, and the course's own checker."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from course.lessons import ROOT

HERE = Path(__file__).parent
PACKAGE = HERE / "node_modules" / "pyodide"
FILES = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm pyodide-lock.json python_stdlib.zip"
NUMPY = HERE / "numpy-for-pyodide.txt"
FOR_PYODIDE = "--python-version 3.14 --platform pyemscripten_2026_0_wasm32 --only-binary :all:"
CACHE = ROOT / ".cache"  # so that only the first build needs the network


class Missing(Exception):
    """What this machine lacks, in a few words."""


def bundle(folder: Path) -> None:
    pyodide, numpy = _pyodide(), _numpy()
    folder.mkdir()
    for file in FILES.split():
        shutil.copy(pyodide / file, folder)
    shutil.copy(numpy, folder / "numpy.zip")
    with zipfile.ZipFile(folder / "course.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(HERE / "in_browser.py", "in_browser.py")
        for path in sorted([*ROOT.glob("beyond_accuracy/**/*"), *ROOT.glob("helpers/**/*")]):
            if path.suffix in (".py", ".csv"):
                archive.write(path, path.relative_to(ROOT))


def _pyodide() -> Path:
    pinned = json.loads((HERE / "package.json").read_bytes())["dependencies"]["pyodide"]
    installed = PACKAGE / "package.json"
    if not installed.is_file() or json.loads(installed.read_bytes())["version"] != pinned:
        npm = shutil.which("npm")
        if npm is None:
            raise Missing("npm is not installed")
        _fetch([npm, "ci", "--ignore-scripts", "--fetch-retries=0"], "npm could not fetch Pyodide")
    return PACKAGE


def _numpy() -> Path:
    version = NUMPY.read_text(encoding="utf-8").split("numpy==")[1].split()[0]
    pattern = f"numpy-{version}-*.whl"
    if not any(CACHE.glob(pattern)):
        options = ["--retries=0", "--dest", str(CACHE), "--requirement", str(NUMPY)]
        download = [sys.executable, "-m", "pip", "download", *FOR_PYODIDE.split(), *options]
        _fetch(download, "pip could not fetch numpy for Pyodide")
    return next(CACHE.glob(pattern))


def _fetch(command: list[str], failure: str) -> None:
    if subprocess.run(command, cwd=HERE, capture_output=True).returncode:
        raise Missing(failure)
