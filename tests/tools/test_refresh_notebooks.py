import subprocess
import sys

import nbformat

from refresh_notebooks import refresh

SOURCE = "from helpers import explore, plots\nplots.crowd(3, 100)"


def stored(tmp_path):
    path = tmp_path / "lesson.ipynb"
    cells = [nbformat.v4.new_code_cell(source) for source in (SOURCE, "explore.rarity()")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)
    refresh(path)
    return path


def test_a_second_run_changes_nothing(tmp_path):
    path = stored(tmp_path)
    first = path.read_bytes()
    refresh(path)
    assert path.read_bytes() == first
    assert b"image/png" in first and b"widget" not in first


def test_nbval_fails_when_a_pictures_data_changes(tmp_path):
    path = stored(tmp_path)
    path.write_bytes(path.read_bytes().replace(b"crowd(3,", b"crowd(4,"))
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", path.name]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "1 failed, 1 passed" in result.stdout
