import nbformat
import pytest
from nbclient import NotebookClient

from beyond_accuracy.practice import progress
from course import lessons

CELLS = [
    "from beyond_accuracy.practice import check",
    "### Exercise 1: right",
    'check("filter_precision", 0.75)',
    "### Exercise 2: <i>wrong</i>",
    'check("filter_recall", 0.75)',
    "### Exercise 3: not tried",
    '# check("fraud_accuracy", 1)\ncheck("weld_report", ...)',
    "### Exercise 4: an error",
    'check("f1_report", B)',
    "### Exercise 5: right in a cell of the learner's own",
    'check("f1_by_hand", 0.6)',
    "print(check('f1_by_hand', 0.45))",
]


@pytest.fixture(scope="module")
def worked():
    make = nbformat.v4
    cells = [(make.new_markdown_cell if "###" in x else make.new_code_cell)(x) for x in CELLS]
    return NotebookClient(make.new_notebook(cells=cells), allow_errors=True).execute()


@pytest.mark.lessons(1, 3, 4)
def test_what_is_right_what_is_wrong_and_what_is_next(worked, tmp_path):
    nbformat.write(worked, tmp_path / "03 mine.ipynb")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert repr(progress(tmp_path)).splitlines() == [
        "Next: 03 mine.ipynb, Exercise 2: <i>wrong</i>.",
        "03 mine.ipynb: 2 of 5 right",
        "    Exercise 2: <i>wrong</i>. Not yet. That is precision: you divided by those flagged. "
        "Recall divides by the actual positives.",
        "    Exercise 4: an error. Not yet. The cell stopped with an error (NameError) before its "
        "check.",
    ]
    html = progress(tmp_path)._repr_html_()
    assert "(Exercise 1, Exercise 5)" in html and "03%20mine.ipynb" in html and "<i>" not in html
    assert before == {path: path.read_bytes() for path in tmp_path.iterdir()}


def test_a_new_course_starts_at_the_first_exercise():
    first, *rows = repr(progress(lessons.ROOT / "notebooks")).splitlines()
    assert first.startswith(f"Next: {lessons.LESSONS[0].name}, Exercise 1")
    assert rows == [
        f"{path.name}: 0 of {sum(cell.metadata.get('tags') == ['answer'] for cell in cells)} right"
        for path in lessons.STEPS
        if (cells := lessons.main_road(lessons.read(path)))
    ]


@pytest.mark.lessons(3)
def test_a_damaged_notebook_is_named_and_the_rest_are_read(worked, tmp_path):
    assert "no lessons in" in repr(progress(tmp_path))
    nbformat.write(nbformat.v4.new_notebook(cells=worked.cells[:3]), tmp_path / "01.ipynb")
    assert "Every exercise is right" in repr(progress(tmp_path))
    (tmp_path / "02.ipynb").write_text('{"cells": [', encoding="utf-8")
    said = repr(progress(tmp_path))
    assert "01.ipynb: 1 of 1 right" in said and "02.ipynb: cannot be read" in said
    assert "Every exercise is right" not in said
