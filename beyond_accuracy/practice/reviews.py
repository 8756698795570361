"""Write a notebook of the five questions that a learner most needs."""

import os
from dataclasses import dataclass
from datetime import date
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import quote

from beyond_accuracy import course
from beyond_accuracy.files import beside_others, write_whole
from beyond_accuracy.practice import schedule
from beyond_accuracy.practice.asking import problem_for, ticket_for
from beyond_accuracy.practice.finding_problems import Placed, kinds
from beyond_accuracy.practice.problems import Problem
from beyond_accuracy.practice.saved_work import progress
from helpers.language import ENGLISH, current, phrase, say, using
from helpers.text import as_html

OPENING = phrase(
    "Run the next cell, and then answer each question from memory. Only your first try counts, "
    "unless it is not understood. Give a share from 0 to 1, to two decimals or more, or as a "
    "calculation such as `3 / 4`."
)
CLOSING = phrase(
    "Now press **Ctrl + S**, because your next review is chosen from what this one has saved. "
    "You can start it from [the first page]({address})."
)
NOT_BEGUN = phrase(
    "There is nothing to review yet. Answer an exercise in a lesson, save it, and come back."
)
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


@dataclass(frozen=True, repr=False)
class Review:
    path: Path | None  # None if there was nothing to review
    said: list[str]

    def __repr__(self) -> str:
        return "\n".join([*self.said, *([str(self.path)] if self.path else [])])

    def _repr_html_(self) -> str:
        lines = [as_html(line) for line in self.said]
        if self.path:
            address = quote(_from_here(self.path).as_posix())
            lines.append(f'<a href="{address}"><b>{as_html(self.path.name)}</b></a>')
        return "".join(f"<p>{line}</p>" for line in lines)


def review(folder: str | PathLike[str] = ".", *, lesson: int | None = None) -> Review:
    """Write five questions under `reviews`, from the lessons that are begun, or just one."""
    if isinstance(lesson, bool) or not isinstance(lesson, int | None):
        raise TypeError(say("Give the lesson as a whole number, as in review(lesson=3)."))
    so_far = progress(folder)
    ideas, placed, today = so_far.ideas, kinds(), schedule.this_day()
    wanted = {x: own for x, own in ideas.standings.items() if lesson in (None, placed[x].lesson)}
    with using(so_far.language):
        said = [*(f"{x.path.name}: {x.fault}" for x in so_far.lessons if x.fault), *ideas.warnings]
        if not ideas.standings:
            return Review(None, [*said, say(NOT_BEGUN)])
        if not wanted:
            begun = ", ".join(map(str, sorted({placed[x].lesson for x in ideas.standings})))
            advice = say("Choose a lesson that you have begun: {lessons}.", lessons=begun)
            return Review(None, [*said, advice])
        # Until something is answered the questions stay the same, so no unused reviews pile up.
        dice = Random(f"{today} {lesson} {current().code} {wanted}")
        asked = _drawn([placed[name] for name in schedule.chosen(wanted, today, dice)], dice)
        reviews = so_far.folder / course.REVIEWS
        if not (path := _waiting(reviews, list(asked), ideas.damaged)):
            new = {reviews / f"review-{today}.ipynb": _notebook(asked, today)}
            ((path, content),) = beside_others(new).items()
            reviews.mkdir(exist_ok=True)
            write_whole(path, content)
        return Review(path, [*said, ideas.summary, say("Open your five questions:")])


def _waiting(folder: Path, tickets: list[str], damaged: list[Path]) -> Path | None:
    """The review that already asks just these questions."""
    for path in sorted(set(folder.glob("[!.]*.ipynb")) - set(damaged)):
        content = path.read_bytes()
        if all(ticket.encode() in content for ticket in tickets):
            return path
    return None


def _from_here(path: Path) -> Path:
    try:
        return Path(os.path.relpath(path))
    except ValueError:  # on another drive
        return path


def _drawn(chosen: list[Placed], dice: Random) -> dict[str, Problem]:
    """By ticket. A kind that is asked twice gets another story, if it has one."""
    asked: dict[str, Problem] = {}
    for placed in chosen:
        for seed in dice.sample(range(10**9), 20):
            problem = problem_for(placed, seed)
            if problem.story not in [each.story for each in asked.values()]:
                break
        asked[ticket_for(placed, seed)] = problem
    return asked


def _notebook(asked: dict[str, Problem], today: date) -> bytes:
    import nbformat  # which the checker must run without

    text, code = nbformat.v4.new_markdown_cell, nbformat.v4.new_code_cell
    set_up = "from beyond_accuracy.practice import Question, check"
    if current() is not ENGLISH:
        choice = f'set_language("{current().code}")'
        set_up = f"from beyond_accuracy import set_language\n{set_up}\n\n{choice}"
    cells: list[Any] = [
        text(f"# {say('Review of {day}', day=today)}\n\n{say(OPENING)}"),
        code(set_up),
    ]
    for number, (ticket, problem) in enumerate(asked.items(), 1):
        (part,) = problem.parts
        hint = f"""  # {say('a letter in quotation marks, such as "A"')}""" * bool(part.options)
        cells += [
            text(f"## {say('Question {number}', number=number)}\n\n{_as_markdown(problem)}"),
            code(
                f'answer = ...{hint}\ncheck(Question("{ticket}"), answer)',
                metadata={"tags": ["answer"]},
            ),
        ]
    cells.append(text(say(CLOSING, address=f"../{course.FIRST_PAGE}")))
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNEL})
    return f"{nbformat.writes(notebook)}\n".encode()


def _as_markdown(problem: Problem) -> str:
    """In HTML blocks, inside which no character is taken for Markdown."""
    (part,) = problem.parts
    blocks = [
        f"<p>{as_html(problem.story)}</p>",
        problem.table._repr_html_() if problem.table else "",
        f"<p>{as_html(part.question)}</p>",
        *(f"<p><b>{letter}.</b> {as_html(option)}</p>" for letter, option in part.lettered.items()),
    ]
    return "\n\n".join(filter(None, blocks))
