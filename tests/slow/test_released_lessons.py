"""A learner's copy of each released lesson still runs, and still accepts its worked solutions."""

import matplotlib.pyplot as plt
import pytest

from course import lessons
from releases import RELEASES, unpack_working_folder


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_lesson_runs_with_its_solutions_typed_in(release, tmp_path, monkeypatch):
    monkeypatch.chdir(unpack_working_folder(release, tmp_path))
    verdicts = []
    for path in sorted(tmp_path.glob("*.ipynb")):
        if lessons.number_of(path.name) not in (0, *lessons.NUMBERS):
            continue
        variables = {}
        for cell in lessons.read(path).cells:
            if cell.cell_type == "code":
                exec(cell.source, variables)
                plt.close("all")
            elif "solution" in cell.metadata.get("tags", []):
                work, _, call = lessons.worked_code(cell).rpartition("\n")
                exec(work, variables)
                verdicts.append((call, eval(call, variables).status))
    assert verdicts and [verdict for verdict in verdicts if verdict[1] != "right"] == []
