"""Corrections reach a learner, and their work is never touched."""

import json
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from beyond_accuracy import course, launch, working_folder
from course import lessons
from releases import RELEASES, unpack_working_folder

pytestmark = pytest.mark.usefixtures("own_signatures")
LESSON = "01_lesson.ipynb"


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def change(path, edit):
    notebook = lessons.read(path)
    edit(notebook)
    path.write_text(json.dumps(notebook), encoding="utf-8")
    return path.read_bytes()


def run_all(notebook):
    """All that JupyterLab changes when a learner only runs, looks and saves."""
    notebook.metadata.update(
        widgets={"state": {}}, language_info={"name": "python", "version": "3"}
    )
    for cell in notebook.cells:
        blanks = {"editable": True, "tags": [], "slideshow": {"slide_type": ""}, "scrolled": True}
        cell.metadata = blanks | cell.metadata
        if cell.cell_type == "code":
            cell.update(execution_count=70, outputs=[new_output("stream", text="mine")])
    notebook.cells.append(new_code_cell())


@pytest.fixture
def start(tmp_path, capsys):
    def start():
        launch.main([str(tmp_path / "mine"), "--copy-only"])
        return capsys.readouterr().out.splitlines()[1:]

    return start


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """Stands a course of one lesson and a glossary in place of ours."""
    (notebooks := tmp_path / "course" / "notebooks").mkdir(parents=True)
    monkeypatch.setattr(course, "ROOT", notebooks.parent)
    monkeypatch.setattr(course, "HANDOUTS", ())

    def publish(words, output="0.5"):
        shown = new_code_cell("1 / 2", outputs=[new_output("stream", text=output)], id="b")
        answer = new_code_cell("answer = ...", metadata={"tags": ["answer"]}, id="c")
        cells = [new_markdown_cell(words, id="a"), shown, answer]
        nbformat.write(new_notebook(cells=cells), notebooks / LESSON)
        (notebooks / "glossary.md").write_text(words, encoding="utf-8")
        return (notebooks / LESSON).read_bytes()

    publish("first")
    return publish


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("was_run", [False, True], ids=["unopened", "run"])
def test_a_released_folder_is_updated_but_for_the_learners_work(release, was_run, tmp_path, start):
    folder = unpack_working_folder(release, tmp_path / "mine")
    for path in folder.glob("*.ipynb") if was_run else []:
        change(path, run_all)
    note = new_markdown_cell("My note")
    mine = change(folder / course.FIRST_PAGE, lambda notebook: notebook.cells.append(note))
    updated, kept, advice = start()
    assert updated.startswith("Updated") and course.FIRST_PAGE not in updated
    assert kept.endswith(f"newer version exists: {course.FIRST_PAGE}.") and "rename" in advice
    expected = {place: source.read_bytes() for source, place in course.files()}
    expected[Path(course.FIRST_PAGE)] = mine
    if release == "fd8c20a":
        expected[Path("docs/glossary.md")] = expected[Path("glossary.md")]
    assert expected.items() <= contents(folder).items()
    assert start() == [kept, advice]


WORK = {
    "an answer": lambda notebook: notebook.cells[2].update(source="answer = 3"),
    "a space": lambda notebook: notebook.cells[0].update(source="first "),
    "a note": lambda notebook: notebook.cells.append(new_markdown_cell("why?")),
    "a cell deleted": lambda notebook: notebook.cells.pop(1),
    "a cell moved": lambda notebook: notebook.cells.reverse(),
    "a cell's kind": lambda notebook: notebook.cells[0].update(cell_type="raw"),
    "a tag": lambda notebook: notebook.cells[0].metadata.update(tags=["revise"]),
    "a picture": lambda notebook: notebook.cells[0].update(attachments={"a": {"image/png": "AA"}}),
    "their name": lambda notebook: notebook.metadata.update(authors=[{"name": "me"}]),
    "damage": lambda notebook: notebook.pop("cells"),
}


@pytest.mark.parametrize("work", WORK)
def test_any_work_is_kept_and_the_newer_version_comes_beside_it(work, tmp_path, publish, start):
    start()
    mine = change(path := tmp_path / "mine" / LESSON, WORK[work])
    assert start() == []
    newer = publish("second")
    assert start()[:2] == [
        "Updated what you had not changed: glossary.md.",
        f"Kept your changes, though a newer version exists: {LESSON}.",
    ]
    renamed = path.rename(path.with_stem("01_mine"))
    assert start() == [] and (path.read_bytes(), renamed.read_bytes()) == (newer, mine)


def test_a_run_is_kept_until_there_is_a_correction_even_of_an_output(tmp_path, publish, start):
    start()
    for words, output in [("second", "0.5"), ("second", "0.50"), ("third", "0.50")]:
        mine = change(path := tmp_path / "mine" / LESSON, run_all)
        assert start() == [] and path.read_bytes() == mine
        newer = publish(words, output)
        assert LESSON in start()[0] and path.read_bytes() == newer


def test_notes_in_the_glossary_are_kept(tmp_path, publish, start):
    start()
    (glossary := tmp_path / "mine" / "glossary.md").write_bytes(b"first, and my own word")
    publish("second")
    assert "exists: glossary.md" in start()[1] and glossary.read_bytes().endswith(b"own word")


@pytest.mark.parametrize("record", [b"", b"[]", b'{"01_lesson.ipynb": 3}', b"\xff"])
def test_a_damaged_record_costs_no_work(record, tmp_path, publish, start):
    start()
    mine = change(path := tmp_path / "mine" / LESSON, WORK["an answer"])
    (tmp_path / "mine" / working_folder.RECORD).write_bytes(record)
    assert start() == []
    publish("second")
    assert LESSON in start()[1] and path.read_bytes() == mine


@pytest.mark.parametrize("writes", [0, 1, 2])
def test_an_interrupted_update_leaves_each_file_whole(
    writes, tmp_path, publish, start, monkeypatch
):
    start()
    old, left = contents(tmp_path / "mine"), iter(range(writes))
    publish("second")

    def interrupt(_):
        if next(left, None) is None:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("os.fsync", interrupt)
        start()
    between = contents(tmp_path / "mine")
    start()
    new = contents(tmp_path / "mine")
    assert between.keys() == old.keys() and new[Path("glossary.md")] == b"second"
    assert sum(between[place] != old[place] for place in old) == writes
    assert all(between[place] in (old[place], new[place]) for place in old)


def test_a_file_that_is_open_elsewhere_does_not_stop_the_start(publish, start, monkeypatch):
    def refuse(*_):
        raise PermissionError

    start()
    publish("second")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", refuse)
        assert start()[0].startswith("Could not update")
    assert start()[0].startswith("Updated")


def test_no_stray_file_reaches_a_learner(tmp_path, publish, start):
    notebooks = course.ROOT / "notebooks"
    strays = ["01_lesson-Copy1", "01_lesson - Copy", "01_lesson copy 2", "01_lesson (1)", "notes"]
    strays += ["Untitled", "Untitled Folder/02_x", ".ipynb_checkpoints/01_lesson-checkpoint"]
    for name in [*(f"{stem}.ipynb" for stem in strays), "glossary-Copy1.md", "figures/ward.svg"]:
        (notebooks / name).parent.mkdir(exist_ok=True)
        (notebooks / name).write_bytes((notebooks / LESSON).read_bytes())
    start()
    wanted = {LESSON, "glossary.md", "figures/ward.svg", working_folder.RECORD}
    assert {place.as_posix() for place in contents(tmp_path / "mine")} == wanted
