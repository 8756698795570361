"""The `beyond-accuracy` command: copy the lessons to a working folder and open JupyterLab."""

import argparse
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import nbformat
from nbformat.sign import NotebookNotary

FIRST_PAGE = "00_start_here.ipynb"
PACKAGE = Path(__file__).resolve().parent
# A wheel carries the course inside the package; in a checkout it lies beside it.
COURSE = PACKAGE / "course" if (PACKAGE / "course").is_dir() else PACKAGE.parent


def course_files() -> Iterator[tuple[Path, Path]]:
    """Each file of the course, and its place in a working folder."""
    for folder, place in (("notebooks", ""), ("images", "images")):
        for source in sorted((COURSE / folder).rglob("*")):
            inside = source.relative_to(COURSE / folder)
            is_stray = any(part.startswith((".", "Untitled")) for part in inside.parts)
            if source.is_file() and not is_stray:
                yield source, place / inside
    for name in ("data.md", "your-files.md"):
        yield COURSE / "docs" / name, Path("docs", name)


def copy_course(folder: Path) -> tuple[int, int]:
    """Copy the files that `folder` lacks. Returns how many were copied and how many were kept."""
    if folder.resolve() in (COURSE, COURSE / "notebooks"):
        raise ValueError("it holds the original lessons")
    copied = kept = 0
    for source, place in list(course_files()):
        target, content = folder / place, source.read_bytes()
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            file = target.open("xb")
        except FileExistsError:
            kept += 1
            continue
        try:
            with file:
                file.write(content)
        except BaseException:
            target.unlink()  # half a lesson would pass for the learner's work next time
            raise
        copied += 1
        if target.suffix == ".ipynb":
            _sign(content)
    return copied, kept


def default_folder() -> Path:
    """The working folder that we are already inside, or else a new one here."""
    lessons = [place for _, place in course_files() if place.suffix == ".ipynb"]
    for folder in (Path.cwd(), *Path.cwd().parents):
        has_handouts = (folder / "images" / "cheat-sheet.pdf").is_file()
        if has_handouts and any((folder / lesson).is_file() for lesson in lessons):
            return folder
    return Path("my-course")


def _sign(lesson: bytes) -> None:
    """Tell Jupyter to trust our own lesson, so that its explorers are live before any cell runs."""
    notary = NotebookNotary()
    notary.sign(nbformat.reads(lesson.decode(), as_version=4))
    notary.store.close()


def split_arguments(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """Ours and JupyterLab's. In `--port 9000`, the 9000 is not a folder."""
    ours: list[str] = []
    theirs: list[str] = []
    for previous, argument in zip(["", *arguments], arguments, strict=False):
        is_value = theirs[-1:] == [previous] and _takes_value(previous)
        is_ours = argument in ("--copy-only", "--help", "-h") or not (
            argument.startswith("-") or is_value
        )
        (ours if is_ours else theirs).append(argument)
    return ours, theirs


def _takes_value(option: str) -> bool:
    from jupyterlab.labapp import LabApp

    return option.startswith("-") and "=" not in option and option.lstrip("-") not in LabApp.flags


def drop_slider_views(notebook: dict[str, Any]) -> None:
    """Without its kernel `explore.sliders` shows an error, which hides the picture beside it."""
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            if "image/png" in output.get("data", {}):
                output["data"].pop("application/vnd.jupyter.widget-view+json", None)


def before_saving(model: dict[str, Any], **_: Any) -> None:
    if model.get("type") == "notebook":
        drop_slider_views(model.get("content") or {})


def jupyter_arguments(folder: Path, options: Sequence[str]) -> list[str]:
    """The user's options, after those of ours that they leave alone."""
    defaults = [f"--LabApp.default_url=/lab/tree/{FIRST_PAGE}"]
    if not any(option.startswith("--notebook-dir") for option in options):
        defaults.append(f"--ServerApp.root_dir={folder.resolve()}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        defaults.append("--allow-root")
    given = {option.split("=")[0] for option in options}
    return [*(option for option in defaults if option.split("=")[0] not in given), *options]


def start_jupyter(arguments: list[str]) -> None:
    from jupyter_core.application import NoStart
    from jupyterlab.labapp import LabApp

    with suppress(NoStart):  # as after --generate-config
        server = LabApp.initialize_server(argv=arguments)
        server.contents_manager.register_pre_save_hook(before_saving)  # beside any of the user's
        server.start()


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="beyond-accuracy",
        description="Copy the lessons to a working folder and open them in JupyterLab. "
        "A file that is already there is never overwritten.",
        epilog="Any other option goes to JupyterLab, such as --no-browser or --port 9000.",
    )
    parser.add_argument(
        "folder",
        nargs="?",
        help="where you work (default: the working folder you are in, or my-course)",
    )
    parser.add_argument(
        "--copy-only", action="store_true", help="copy, and do not start JupyterLab"
    )
    ours, theirs = split_arguments(sys.argv[1:] if arguments is None else arguments)
    options = parser.parse_args(ours)
    folder = Path(options.folder).expanduser() if options.folder else default_folder()
    try:
        copied, kept = copy_course(folder)
    except (OSError, ValueError) as error:
        parser.error(f"cannot work in {folder}: {error}. Name another folder.")
    print(f"Your course is in {folder}: {copied} files copied, {kept} already there and kept.")
    if kept:
        print("For a fresh or updated copy of a lesson, rename yours and run this again.")
    if not options.copy_only:
        sys.stdout.flush()
        start_jupyter(jupyter_arguments(folder, theirs))
