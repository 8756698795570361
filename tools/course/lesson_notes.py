"""The teaching guide's notes on each lesson, taken from the notebooks."""

import re
from typing import Any

from course import contents, lessons

PATH = lessons.ROOT / "docs" / "lesson-notes.md"
INTRODUCTION = """# Notes on each lesson

<!-- Written by tools/refresh_notebooks.py. To change it, change the notebooks. -->

The second half of the [teaching guide](teaching.md). Each misconception is a wrong option in
that lesson's quiz, so the quiz will tell you who holds it.
"""


def text() -> str:
    parts = [INTRODUCTION]
    for notebook in map(lessons.read, lessons.LESSONS):
        goals = re.findall(r"^- .*", _words(notebook, "goals"), re.MULTILINE)
        verdicts = [
            verdict.removeprefix("The mistake: ")
            for cell in lessons.tagged(notebook, "quiz")
            for (_, verdict, _), is_right in zip(
                lessons.quiz_options(cell), lessons.right_options(cell), strict=True
            )
            if not is_right
        ]
        mistakes = [f"- {verdict[0].upper()}{verdict[1:]}" for verdict in dict.fromkeys(verdicts)]
        parts += [
            f"## {lessons.title(notebook)}\n",
            "**Goals.** Afterwards a student can:\n",
            "\n".join(goals) + "\n",
            "**Misconceptions to expect:**\n",
            "\n".join(mistakes) + "\n",
            _words(notebook, "discuss") + "\n",
        ]
    return contents.without_dead_links("\n".join(parts))


def _words(notebook: Any, tag: str) -> str:
    """Empty if the lesson has no such cell, as a draft may not."""
    return "\n\n".join(lessons.without_comments(c.source) for c in lessons.tagged(notebook, tag))
