"""Re-run notebooks and store them in a stable form: uv run python tools/refresh_notebooks.py"""

import argparse
import time
from pathlib import Path
from typing import Any

import matplotlib.font_manager  # noqa: F401  (builds the font cache now, and not inside a lesson)
import nbformat
from nbclient import NotebookClient

from beyond_accuracy.files import print_any_name, write_whole
from beyond_accuracy.practice.finding_problems import calling_up_nothing
from beyond_accuracy.save_hook import drop_slider_views
from course import contents, lesson_notes, lessons, own_data, twins

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def refresh(path: Path) -> None:
    store(rerun(lessons.read(path), path.parent), path)


def rerun(notebook: Any, folder: Path) -> Any:
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=120,
        record_timing=False,
        coalesce_streams=True,
        store_widget_state=False,
        resources={"metadata": {"path": folder}},
    )
    client.config.KernelManager.transport_encryption = "auto"  # or each kernel gives a warning
    client.execute()
    make_stable(notebook)
    return notebook


def store(notebook: Any, path: Path) -> None:
    write_whole(path, f"{nbformat.writes(notebook)}\n".encode())


def refresh_lists() -> None:
    """Bring all that names a lesson in step with the lessons that are there."""
    for path in reversed([*twins.every(), *lessons.NOTEBOOKS]):  # a first page lists the others
        if (notebook := contents.current(path)) != lessons.read(path):
            store(notebook, path)
            print(f"{path.name}: its length and its links were brought up to date")
        if gone := contents.dropped_but_named(notebook):
            print(f"{path.name} speaks of lessons that you have dropped: {', '.join(gone)}")
    write_whole(contents.README, contents.readme().encode())
    for path in lessons.ROOT.glob("README.*.md"):
        write_whole(path, contents.as_it_stands(path.read_text(encoding="utf-8")).encode())
    write_whole(lesson_notes.PATH, lesson_notes.text().encode())


def make_stable(notebook: Any) -> None:
    """Drop what differs from run to run or from machine to machine."""
    notebook.metadata.pop("widgets", None)
    notebook.metadata.update(METADATA)
    for cell in lessons.tagged(notebook, "unrun"):  # its output is about the reader's own machine
        cell.update(outputs=[], execution_count=None)
    for cell in notebook.cells:
        for key in ("execution", "trusted", "collapsed", "scrolled"):
            cell.metadata.pop(key, None)
    drop_slider_views(notebook)


def notebook_named(name: str) -> Path:
    """A notebook by its path, or by its number, such as 03."""
    if Path(name).is_file():
        return Path(name)
    found = [path for path in lessons.NOTEBOOKS if path.stem.split("_")[0] == name.zfill(2)]
    if len(found) != 1:
        raise argparse.ArgumentTypeError(f"{name} is neither a file nor the number of one lesson")
    return found[0]


def main() -> None:
    print_any_name()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "notebooks",
        nargs="*",
        type=notebook_named,
        default=[*lessons.NOTEBOOKS, *twins.every()],
        help="numbers or paths (default: all, with their twins)",
    )
    notebooks = parser.parse_args().notebooks
    try:
        for description in own_data.refresh():
            print(description)
    except (OSError, ValueError) as error:
        parser.exit(2, f"{error}\n")
    for path in notebooks:
        start = time.perf_counter()
        refresh(path)
        print(f"{path.name}: {time.perf_counter() - start:.1f} s")
    refresh_lists()
    for lesson in lessons.NUMBERS:
        for name in calling_up_nothing(lesson):
            print(
                f"A mistake in {name} will call up no idea for review, until you add that name "
                f"to the exercises of a Kind in lesson_{lesson:02}/problems.py."
            )


if __name__ == "__main__":
    main()
