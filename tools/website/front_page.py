"""What the front page shows: an explorer from the lessons, and the course in its parts."""

import json
from collections.abc import Iterator
from html import escape
from typing import Any

from docutils.nodes import make_id

from beyond_accuracy.practice import all_exercises, answers
from course import contents, lessons
from website import forms
from website.exporting import exported

OPENING = """Here is a spam filter's score for each of twenty emails. Can you place the threshold so
that it catches all the spam, and none of the real mail, which is called ham?

```{{raw}} html
{}
```

Wherever you put it, some errors remain, and somebody has to choose which ones to live with. The
lessons show you how to count those errors, how to weigh them, and how far to trust the result."""


def opening() -> str:
    """The first threshold explorer, as a lesson stores it, unless that lesson has been dropped."""
    cells = (cell for path in lessons.LESSONS for cell in lessons.explorers(lessons.read(path)))
    chosen = [cell for cell in cells if "explore.threshold" in cell.source]
    return OPENING.format(chosen[0].outputs[0].data["text/html"]) if chosen else ""


def parts() -> str:
    """The parts that the start page lists, each with its lessons and their exercises."""
    cards = [
        f"<div><h3>{escape(name)}</h3><p>{escape(about)}</p>"
        f"<ul>{''.join(map(_lesson, entries))}</ul></div>"
        for name, about, entries in contents.parts()
    ]
    listed = {
        name: exercise
        for _, _, entries in contents.parts()
        for entry in entries
        for name, exercise in _exercises(entry)
    }
    data = json.dumps(listed, separators=(",", ":")).replace("<", "\\u003c")
    return (
        f'<div class="parts">{"".join(cards)}</div>'
        f'<script type="application/json" id="course-exercises">{data}</script>'
    )


def _page(entry: contents.Entry) -> str:
    return f"notebooks/{entry.path.stem}.html"


def _lesson(entry: contents.Entry) -> str:
    counted = [
        name
        for _, answer in lessons.exercises(lessons.read(entry.path))
        if "optional" not in answer.metadata.tags  # progress does not wait for it
        and (name := lessons.exercise_name(answer)) in all_exercises()
    ]
    return (
        f'<li><a href="{_page(entry)}">{escape(entry.title)}</a>{escape(entry.question)} '
        f"(about {entry.minutes} minutes)"
        f'<div data-exercises="{escape(json.dumps(counted))}"></div></li>'
    )


def _exercises(entry: contents.Entry) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each form of a lesson, with what progress.js needs to judge a saved answer."""
    for task, answer in lessons.exercises(lessons.read(entry.path)):
        name, heading = lessons.exercise_name(answer), task.source.splitlines()[0].lstrip("# ")
        address = f"{_page(entry)}#{make_id(heading)}"
        place = {"lesson": entry.title, "heading": heading, "address": address}
        if isinstance(key := all_exercises().get(name), answers.Ruled):
            yield name, {**place, "key": exported(key)}
        else:
            yield name, {**place, "starter": answer.source}
        if forms.has_working(task):
            yield forms.working_name(name), {**place, "starter": forms.WORKING, "working": True}
