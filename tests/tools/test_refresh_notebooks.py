import argparse
import subprocess
import sys

import nbformat
import pytest

from course import lessons
from refresh_notebooks import notebook_named, refresh

SOURCES = [
    "from helpers import ThresholdSweep, explore, plots\nplots.crowd(3, 100)",
    "explore.threshold(ThresholdSweep.from_scores([1, 0, 0], [0.9, 0.6, 0.11]))",
    "explore.sliders(lambda ax, n: plots.crowd(n, 10, ax=ax), explore.Slider('n', [1, 2], 1))",
]


def stored(tmp_path):
    path = tmp_path / "lesson.ipynb"
    cells = list(map(nbformat.v4.new_code_cell, SOURCES))
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)
    refresh(path)
    return path


def test_a_second_run_changes_nothing(tmp_path):
    path = stored(tmp_path)
    first = path.read_bytes()
    refresh(path)
    assert path.read_bytes() == first
    assert b"image/png" in first and b"widget" not in first


# The second change alters no count of the first state, and so not the explorer's plain text.
@pytest.mark.parametrize("change", [(b"crowd(3,", b"crowd(4,"), (b"0.11]))", b"0.13]))")])
def test_nbval_fails_when_a_pictures_data_changes(tmp_path, change):
    path = stored(tmp_path)
    path.write_bytes(path.read_bytes().replace(*change))
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", path.name]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "1 failed, 2 passed" in result.stdout


def test_a_lesson_is_named_by_its_number_or_its_path():
    third = lessons.ROOT / "notebooks" / "03_precision_recall.ipynb"
    assert {notebook_named(name) for name in ("03", "3", str(third))} == {third}
    with pytest.raises(argparse.ArgumentTypeError, match="99 is neither a file nor the number"):
        notebook_named("99")
