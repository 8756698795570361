"""What the front page shows: an explorer from the lessons, and the course in its parts."""

import json
from html import escape

from docutils.nodes import make_id

from course import contents, lessons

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
    return f'<div class="parts">{"".join(cards)}</div>'


def _lesson(entry: contents.Entry) -> str:
    page, exercises = f"notebooks/{entry.path.stem}.html", []
    for task, answer in lessons.exercises(lessons.read(entry.path)):
        if "optional" in answer.metadata.tags:  # progress does not wait for it
            continue
        heading = task.source.splitlines()[0].lstrip("# ")
        address = f"{page}#{make_id(heading)}"
        exercises.append(
            {"name": lessons.exercise_name(answer), "heading": heading, "address": address}
        )
    return (
        f'<li><a href="{page}">{escape(entry.title)}</a>{escape(entry.question)} '
        f"(about {entry.minutes} minutes)"
        f'<div data-exercises="{escape(json.dumps(exercises))}"></div></li>'
    )
