"""What the front page shows: an explorer from the lessons, and the course in its parts."""

import json
import re
from html import escape
from pathlib import Path

from docutils.nodes import make_id

from course import lessons


def explorer() -> str:
    """The first threshold explorer, as a lesson stores it."""
    cells = (cell for path in lessons.LESSONS for cell in lessons.explorers(lessons.read(path)))
    chosen = [cell for cell in cells if "explore.threshold" in cell.source]
    return chosen[0].outputs[0].data["text/html"] if chosen else ""


def parts() -> str:
    """The parts that the start page lists, each with its lessons and their exercises."""
    start = "\n".join(cell.source for cell in lessons.read(lessons.NOTEBOOKS[0]).cells)
    cards = []
    for name, about, listed in re.findall(
        r"^### (.*)\n\n(.*)\n\n((?:- .*\n?)+)", start, re.MULTILINE
    ):
        entries = re.findall(r"\[(.*)\]\((.*)\): (.*)", listed)
        items = "".join(_lesson(title, Path(file), question) for title, file, question in entries)
        cards.append(f"<div><h3>{escape(name)}</h3><p>{escape(about)}</p><ul>{items}</ul></div>")
    return f'<div class="parts">{"".join(cards)}</div>'


def _lesson(title: str, file: Path, question: str) -> str:
    page, exercises = f"notebooks/{file.stem}.html", []
    for task, answer in lessons.exercises(lessons.read(lessons.ROOT / "notebooks" / file)):
        heading = task.source.splitlines()[0].lstrip("# ")
        address = f"{page}#{make_id(heading)}"
        exercises.append(
            {"name": lessons.exercise_name(answer), "heading": heading, "address": address}
        )
    return (
        f'<li><a href="{page}">{escape(title)}</a>{escape(question)}'
        f'<div data-exercises="{escape(json.dumps(exercises))}"></div></li>'
    )
