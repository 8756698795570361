"""How far a learner has come, read from the verdicts in their saved notebooks."""

import json
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from beyond_accuracy import course, languages
from beyond_accuracy.practice import schedule
from beyond_accuracy.practice.first_tries import DAMAGE
from beyond_accuracy.practice.ideas import Ideas, ideas_in
from beyond_accuracy.practice.saved_cells import Outcome, SavedCell, Status, code_cells
from helpers.language import ENGLISH, Language, current, say, using
from helpers.text import as_html

CALL = re.compile(r"""^[^#\n]*\bcheck\(\s*["'](\w+)["']""", re.MULTILINE)
BEST_LAST = ["untouched", "wrong", "unrun", "right"]


class Lesson(NamedTuple):
    path: Path
    exercises: dict[Any, tuple[str, Outcome]]  # by name, each with its heading
    stopped_at: SavedCell | None = None  # the error that kept later answers from running
    fault: str = ""
    optional: dict[str, Outcome] = {}  # progress does not wait for these

    def having(self, *statuses: Status) -> list[tuple[str, Outcome]]:
        return [pair for pair in self.exercises.values() if pair[1].status in statuses]

    @property
    def tally(self) -> str:
        right, unrun, count = (
            len(self.having("right")),
            len(self.having("unrun")),
            len(self.exercises),
        )
        if unrun:
            return say(
                "{right} of {count} right, and {unrun} answered but waiting to be run",
                right=right,
                count=count,
                unrun=unrun,
            )
        return self.fault or say("{right} of {count} right", right=right, count=count)

    @property
    def advice(self) -> str:
        if cell := self.stopped_at:
            return say(
                "The run stopped at an error ({error}) under “{heading}”. "
                "Your later answers are still there, and only need running again. "
                "Mend that cell, choose Run All Cells, and save.",
                error=cell.error["ename"],
                heading=cell.heading,
            )
        if self.having("unrun"):
            return say("Your answers are still there. Choose Run All Cells, and save.")
        return ""


@dataclass(frozen=True, repr=False)
class Progress:
    folder: Path
    lessons: list[Lesson]
    ideas: Ideas
    language: Language
    when: str

    def _next(self) -> str:
        for lesson in self.lessons:
            for heading, _ in lesson.having("wrong", "untouched", "unrun"):
                heading = lesson.stopped_at.heading if lesson.stopped_at else heading
                return say("Next: {lesson}, {heading}.", lesson=lesson.path.name, heading=heading)
        if not self.lessons:
            return say("There are no lessons in {folder}.", folder=self.folder.resolve())
        if any(lesson.fault for lesson in self.lessons):
            return say("Every exercise that could be read is right.")
        return say("Every exercise is right. Well done.")

    def __repr__(self) -> str:
        with using(self.language):
            return self._as_text()

    def _repr_html_(self) -> str:
        with using(self.language):
            return self._as_html()

    def _as_text(self) -> str:
        lines = [self._next()]
        for lesson in self.lessons:
            lines.append(f"{lesson.path.name}: {lesson.tally}")
            lines += [f"    {lesson.advice}"] if lesson.advice else []
            lines += [
                f"    {_ended(heading)} {verdict.said}"
                for heading, verdict in lesson.having("wrong")
            ]
        return "\n".join([*lines, repr(self.ideas)]).strip()

    def _as_html(self) -> str:
        items = []
        for lesson in self.lessons:
            link = f'<a href="{quote(lesson.path.as_posix())}">{as_html(lesson.path.stem)}</a>'
            right = ", ".join(
                re.split("[:：]", heading)[0] for heading, _ in lesson.having("right")
            )
            notes = f"<li>{as_html(lesson.advice)}</li>" if lesson.advice else ""
            notes += "".join(
                f"<li><b>{as_html(_ended(heading))}</b> {as_html(verdict.said)}</li>"
                for heading, verdict in lesson.having("wrong")
            )
            said = as_html(lesson.tally + (f" ({right})" if right else ""))
            items.append(f"<li>{link}: {said}{notes and f'<ul>{notes}</ul>'}</li>")
        lessons = f"<p><b>{as_html(self._next())}</b></p><ul>{''.join(items)}</ul>"
        # The page is saved with this output, and may next be opened after much more work.
        dated = say(
            "This list was made on {day} at {time}. Run the cell again to bring it up to date.",
            day=self.when[:10],
            time=self.when[11:16],
        )
        return f"<div><p>{as_html(dated)}</p>{lessons}{self.ideas._repr_html_()}</div>"


def _ended(heading: str) -> str:
    return say("{description}.", description=heading)


def progress(folder: str | PathLike[str] = ".") -> Progress:
    """What is right, what is still wrong and why, where to go next, and what is due for review."""
    folder = Path(folder).expanduser()
    if not folder.is_dir():
        raise ValueError(
            say(
                "{folder} is not a folder. Name the one with your lessons.", folder=folder.resolve()
            )
        )
    names = sorted(name for name in os.listdir(folder) if name.endswith(".ipynb"))
    with using(language := _language_of(folder)):
        lessons = [_read(folder / name) for name in names if not name.startswith(".")]
    outcomes = [(name, own) for each in lessons for name, (_, own) in each.exercises.items()]
    ideas = ideas_in(folder, [*outcomes, *(x for each in lessons for x in each.optional.items())])
    lessons = [_with_its_copies(lesson, lessons) for lesson in lessons]
    lessons = [lesson for lesson in lessons if lesson.exercises or lesson.fault]
    return Progress(folder, lessons, ideas, language, schedule.now())


def _language_of(folder: Path) -> Language:
    """The one that has been set, or else that of the folder's first page."""
    if current() is ENGLISH:
        with suppress(*DAMAGE):
            metadata = json.loads((folder / course.FIRST_PAGE).read_bytes())["metadata"]
            return languages.load(metadata["written_in"])
    return current()


def _with_its_copies(lesson: Lesson, lessons: list[Lesson]) -> Lesson:
    """What is right in a renamed copy of a lesson need not be answered again."""
    right = {
        name
        for copy in lessons
        for name, (_, outcome) in copy.exercises.items()
        if isinstance(name, str) and outcome.status == "right"
    }
    exercises = {
        name: (heading, Outcome("right") if name in right and was.status == "untouched" else was)
        for name, (heading, was) in lesson.exercises.items()
    }
    return lesson._replace(exercises=exercises)


def _read(path: Path) -> Lesson:
    try:  # as plain JSON, since practice needs only numpy
        return _lesson(path, list(code_cells(json.loads(path.read_bytes())["cells"])))
    except DAMAGE as error:
        return Lesson(path, {}, fault=say("cannot be read as a notebook ({error})", error=error))


def _lesson(path: Path, cells: list[SavedCell]) -> Lesson:
    lacking = [_lacks_earlier_cell(cell, cells[:at]) for at, cell in enumerate(cells)]
    shown = [cell.outcomes(lacks) for cell, lacks in zip(cells, lacking, strict=True)]
    exercises, optional, last_unrun = {}, {}, 0
    for at, name in _homes(cells):
        tries = [Outcome("untouched"), *(each[name] for each in shown if name in each)]
        best = max(reversed(tries), key=lambda outcome: BEST_LAST.index(outcome.status))
        if "optional" in cells[at].tags:
            optional[name] = best
            continue
        exercises[name or at] = cells[at].heading or name, best
        last_unrun = at if best.status == "unrun" else last_unrun
    errors = (cell for at, cell in enumerate(cells[:last_unrun]) if cell.error and not lacking[at])
    return Lesson(path, exercises, next(errors, None), optional=optional)


def _lacks_earlier_cell(cell: SavedCell, earlier: list[SavedCell]) -> bool:
    """Whether it stopped for want of a name that a run from the top would give it."""
    name = cell.missing_name
    return name == "check" or (bool(name) and any(each.defines(name) for each in earlier))


def _homes(cells: list[SavedCell]) -> list[tuple[int, str]]:
    """The place of each exercise's own cell, and its name. That is "" if its check has gone."""
    homes: dict[str, int] = {}
    answers = [at for at, cell in enumerate(cells) if "answer" in cell.tags]
    for at in [*answers, *range(len(cells))]:
        for name in filter(None, cells[at].calls):
            homes.setdefault(name, at)
    bereft = [
        (at, "")
        for at in answers
        if cells[at].follows_heading and at not in homes.values() and "" not in cells[at].calls
    ]
    return sorted([*((at, name) for name, at in homes.items()), *bereft], key=lambda home: home[0])
