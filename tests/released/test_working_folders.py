"""Lessons from earlier releases open today. tests/slow carries each whole folder forward."""

import pytest

from beyond_accuracy import course, launch, working_folder
from beyond_accuracy.working_folder import Fate
from course import lessons
from releases import FOLDER, unpack_working_folder
from studying import type_in

pytestmark = pytest.mark.usefixtures("own_signatures")


@pytest.mark.lessons(10)
@pytest.mark.parametrize(
    ("release", "id"), [("fd8c20a", "c10-007"), ("7930a1c", "66fbf5cb"), ("29e94d8", "66fbf5cb")]
)
def test_the_learners_own_file_is_still_the_one_reported_on(release, id, tmp_path):
    unpack_working_folder(FOLDER / release / "working-folder.zip", tmp_path)
    path = tmp_path / lessons.numbered(10).name
    type_in(path, **{id: 'path = "mine.csv"', "c10-040": "Call them all."})
    launch.main([str(tmp_path), "--copy-only"])
    settings, *_, written = lessons.tagged(lessons.read(path), "yours")
    exec(settings.source, names := {})
    assert (names["path"], names["options"], written.source) == ("mine.csv", {}, "Call them all.")


def test_a_lesson_that_came_without_a_record_is_known_by_its_cells(tmp_path):
    """As one from the repository, or one whose editor has dropped the notebook's metadata."""
    (path := tmp_path / "download.ipynb").write_bytes(lessons.FIRST_PAGE.read_bytes())
    assert working_folder.fill(tmp_path).fates[path.name] is Fate.UPDATED
    assert path.read_bytes() == (tmp_path / course.FIRST_PAGE).read_bytes()
