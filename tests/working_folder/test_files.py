"""Which files the start command replaces, and what it keeps of each."""

import errno
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from beyond_accuracy import course, working_folder
from course import lessons
from studying import LESSON, change, contents, run_all, type_in

BACKUP = f"{working_folder.BACKUPS}/{LESSON}"


def sources(path):
    return {cell.id: cell.source for cell in lessons.read(path).cells}


def is_signed(path):
    notary = NotebookNotary()
    try:
        return notary.check_signature(lessons.read(path))
    finally:
        notary.store.close()


def test_the_file_as_it_was_is_kept_and_a_second_start_changes_nothing(
    folder, lesson, publish, start
):
    mine = type_in(lesson, answer="answer = 3")
    assert start() == [] and lesson.read_bytes() == mine
    publish(prose="Second.")
    (said,) = start()
    assert f"carried over: {LESSON}." in said and str(folder / working_folder.BACKUPS) in said
    after = contents(folder)
    assert after[BACKUP] == mine
    assert start() == [] and contents(folder) == after


def test_work_is_carried_from_a_file_whose_format_number_is_lost(lesson, publish, start):
    def spoil(notebook):
        notebook.cells.append(new_code_cell("1", outputs=[new_output("display_data", {})]))
        notebook.nbformat = None

    type_in(lesson, answer="answer = 3")
    change(lesson, spoil)
    publish(prose="Second.")
    start()
    assert sources(lesson)["answer"] == "answer = 3" and not is_signed(lesson)


def test_one_backup_never_replaces_another(folder, lesson, publish, start):
    versions = []
    for prose in ("Second.", "Third."):
        versions.append(type_in(lesson, answer=f"# before {prose}"))
        publish(prose=prose)
        start()
    assert sorted(contents(folder / working_folder.BACKUPS).values()) == sorted(versions)


def test_a_run_and_an_editors_metadata_are_not_work(folder, lesson, publish, start):
    for changes in ({"prose": "Second."}, {"prose": "Second.", "output": "0.50"}):
        mine = change(lesson, run_all)
        assert start() == [] and lesson.read_bytes() == mine
        newer = publish(**changes)
        assert start() == [f"Updated: {LESSON}."] and BACKUP not in contents(folder)
        shown = [
            [(cell.source, cell.get("outputs")) for cell in notebook.cells]
            for notebook in (lessons.read(lesson), newer)
        ]
        assert shown[0] == shown[1]


def test_a_lesson_that_was_open_during_an_update_is_updated_again(lesson, publish, start):
    still_open = type_in(lesson, answer="answer = 3")
    publish(prose="Second.")
    start()
    lesson.write_bytes(still_open.replace(b"= 3", b"= 4"))
    start()
    assert {"prose": "Second.", "answer": "answer = 4"}.items() <= sources(lesson).items()


def test_a_renamed_lesson_is_carried_forward_under_its_own_name(lesson, publish, start):
    type_in(lesson, answer="answer = 3")
    renamed = lesson.rename(lesson.with_name("my first try.ipynb"))
    newer = publish(prose="Second.")
    assert "my first try.ipynb" in start()[0]
    assert lessons.read(lesson).cells == newer.cells
    assert sources(renamed) == sources(lesson) | {"answer": "answer = 3"}


def test_a_lesson_that_its_lecturer_renames_or_drops(lesson, publish, start):
    type_in(lesson, answer="answer = 3")
    publish(prose="Second.")
    ours = (course.ROOT / "notebooks" / LESSON).rename(course.ROOT / "notebooks" / "02_new.ipynb")
    start()
    assert {"prose": "Second.", "answer": "answer = 3"}.items() <= sources(lesson).items()
    mine = lesson.read_bytes()
    ours.unlink()
    assert start() == [] and lesson.read_bytes() == mine


def only_one_cell_of_ours(notebook):
    """As after Save As, to start a notebook of one's own."""
    notebook.cells[1:] = [new_code_cell("from helpers import explore"), new_code_cell("mine = 1")]


@pytest.mark.parametrize("name", ["notes.ipynb", LESSON])
def test_a_notebook_that_is_not_ours_is_left_alone(name, lesson, publish, start):
    mine = change(path := lesson.rename(lesson.with_name(name)), only_one_cell_of_ours)
    publish(prose="Second.")
    said = start()
    assert path.read_bytes() == mine
    assert ["not ours" in line for line in said] == [True] * (name == LESSON)


@pytest.mark.parametrize("name", [LESSON, "glossary.md"])
def test_a_symbolic_link_is_left_alone(name, folder, lesson, tmp_path, publish, start):
    elsewhere = (folder / name).rename(tmp_path / name)
    try:
        (folder / name).symlink_to(elsewhere)
    except OSError:
        pytest.skip("this account may not make symbolic links")
    before = elsewhere.read_bytes()
    publish(glossary="second", prose="Second.")
    assert f"not ours: {name}" in start()[-1]
    assert (folder / name).is_symlink() and elsewhere.read_bytes() == before


DAMAGE = {
    "empty": lambda content: b"",
    "cut off": lambda content: content[: len(content) // 2],
    "zeros": lambda content: bytes(len(content)),
    "no cells": lambda content: nbformat.writes(new_notebook()).encode(),
    "no notebook": lambda content: b"[1]",
    "no source": lambda content: content.replace(b'"source"', b'"sauce"'),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_lesson_is_named_kept_and_replaced(damage, folder, lesson, start):
    whole = lesson.read_bytes()
    lesson.write_bytes(left := DAMAGE[damage](whole))
    (folder / "notes.ipynb").write_bytes(left)
    assert f"empty or damaged: {LESSON}." in start()[0]
    after = contents(folder)
    assert (after[LESSON], after.get(BACKUP, b""), after["notes.ipynb"]) == (whole, left, left)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_lesson_that_a_text_editor_has_saved(encoding, lesson, publish, start):
    type_in(lesson, answer="answer = 3  # 好")
    text = nbformat.writes(lessons.read(lesson))
    lesson.write_text(text, encoding=encoding, newline="\r\n")
    publish(prose="Second.")
    start()
    assert {"prose": "Second.", "answer": "answer = 3  # 好"}.items() <= sources(lesson).items()


def test_the_glossary_is_updated_unless_it_has_notes(folder, lesson, publish, start):
    publish(glossary="second")
    assert start() == ["Updated: glossary.md."]
    (glossary := folder / "glossary.md").write_bytes(b"second, and my own word")
    assert start() == []
    publish(glossary="third")
    assert "exists: glossary.md" in start()[0] and glossary.read_bytes().endswith(b"own word")


@pytest.mark.parametrize("record", [b"", b"[]", b'{"glossary.md": 3}', b"\xff"])
def test_a_damaged_record_costs_no_work(record, folder, lesson, publish, start):
    (glossary := folder / "glossary.md").write_bytes(b"my own word")
    (folder / working_folder.RECORD).write_bytes(record)
    publish(glossary="second")
    assert "glossary.md" in start()[0] and glossary.read_bytes() == b"my own word"


@pytest.mark.parametrize(
    "mishap", [KeyboardInterrupt(), OSError(errno.ENOSPC, "Disk full")], ids=repr
)
@pytest.mark.parametrize("writes", [0, 1, 2])
def test_an_interruption_or_a_full_disk_loses_nothing(
    mishap, writes, folder, lesson, publish, start, monkeypatch
):
    mine = type_in(lesson, answer="answer = 3")
    old, left = contents(folder), iter(range(writes))
    publish(glossary="second", prose="Second.")

    def write(_):
        if next(left, None) is None:
            raise mishap

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", write)
        if isinstance(mishap, OSError):
            assert start()[-1].endswith("glossary.md (Disk full). Nothing was lost.")
        else:
            pytest.raises(KeyboardInterrupt, start)
    between = contents(folder)
    start()
    new = contents(folder)
    assert mine in between.values() and new.keys() == {*old, BACKUP} and new[BACKUP] == mine
    assert all(between[place] in (old.get(place), new[place]) for place in between)
    assert (sources(lesson)["answer"], new["glossary.md"]) == ("answer = 3", b"second")


def test_a_file_that_is_open_elsewhere_does_not_stop_the_start(lesson, publish, start, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "In use")

    publish(prose="Second.")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", refuse)
        assert start() == [f"Could not update {LESSON} (In use). Nothing was lost."]
    assert start() == [f"Updated: {LESSON}."]


def test_a_save_during_the_update_is_not_overwritten(lesson, publish, start, monkeypatch):
    publish(prose="Second.")
    with monkeypatch.context() as patch:
        patch.setattr(NotebookNotary, "sign", lambda *_: type_in(lesson, answer="answer = 3"))
        assert "saved during the update" in start()[0]
    assert sources(lesson)["answer"] == "answer = 3"


def test_two_starts_at_once_both_succeed(folder):
    code = "from beyond_accuracy.launch import main; print(flush=True); input(); main()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    both = [
        subprocess.Popen([sys.executable, "-c", code, folder, "--copy-only"], **pipes) for _ in "ab"
    ]
    for each in both:  # they have loaded, and so set off together
        each.stdout.readline()
    for each in both:
        each.stdin.write(b"\n")
        each.stdin.flush()
    said = [each.communicate()[0].splitlines() for each in both]
    assert [each.returncode for each in both] == [0, 0], said
    places = {place.as_posix() for _, place in course.files()}
    assert contents(folder).keys() == {*places, working_folder.RECORD}


@pytest.mark.parametrize("was_trusted", [True, False])
def test_outputs_from_an_untrusted_file_are_not_signed(was_trusted, lesson, publish, start):
    assert is_signed(lesson)
    script = new_output("display_data", {"text/html": "<script></script>"})
    change(lesson, lambda notebook: notebook.cells.append(new_code_cell("x", outputs=[script])))
    if was_trusted:
        (notary := NotebookNotary()).sign(lessons.read(lesson))
        notary.store.close()
    publish(prose="Second.")
    start()
    assert lessons.read(lesson).cells[-1].outputs == [script] and is_signed(lesson) == was_trusted


def test_notes_alone_do_not_cost_a_lesson_its_signature(lesson, publish, start):
    change(lesson, lambda notebook: notebook.cells.append(new_markdown_cell("why?")))
    publish(prose="Second.")
    start()
    assert is_signed(lesson)


def test_where_nothing_can_be_signed_the_lessons_are_still_copied(
    folder, tmp_path, publish, start, monkeypatch
):
    (tmp_path / "a file").touch()
    with monkeypatch.context() as patch:
        patch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "a file" / "jupyter"))
        (said,) = start()
    assert "not signed" in said and not is_signed(folder / LESSON)
    assert start() == [] and is_signed(folder / LESSON)


def test_no_stray_file_reaches_a_learner(folder, publish, start):
    notebooks = course.ROOT / "notebooks"
    strays = ["01_lesson-Copy1", "01_lesson - Copy", "01_lesson copy 2", "01_lesson (1)", "notes"]
    strays += ["Untitled", "Untitled Folder/02_x", ".ipynb_checkpoints/01_lesson-checkpoint"]
    for name in [*(f"{stem}.ipynb" for stem in strays), "glossary-Copy1.md", "figures/ward.svg"]:
        (notebooks / name).parent.mkdir(exist_ok=True)
        (notebooks / name).write_bytes((notebooks / LESSON).read_bytes())
    start()
    assert contents(folder).keys() == {
        LESSON,
        "glossary.md",
        "figures/ward.svg",
        working_folder.RECORD,
    }
