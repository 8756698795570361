"""How far a learner has come, read from the verdicts in their saved notebooks."""

import json
import os
import re
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from beyond_accuracy.practice.feedback import LOOKS, UNTOUCHED, Feedback, wrong
from helpers.text import as_html

CALL = re.compile(r"""^[^#\n]*\bcheck\(\s*["'](\w+)["']""", re.MULTILINE)
STATUS_OF: dict[str, Any] = {words: status for status, (words, _) in LOOKS.items()}
VERDICT = re.compile(f"^({'|'.join(map(re.escape, STATUS_OF))}) ?(.*)", re.MULTILINE)
BEST_LAST = ["untouched", "wrong", "right"]


class Lesson(NamedTuple):
    path: Path
    verdicts: dict[
        str, tuple[str, Feedback]
    ]  # by the exercise's name: its heading, and its verdict
    fault: str = ""

    def having(self, *statuses: str) -> list[tuple[str, Feedback]]:
        return [pair for pair in self.verdicts.values() if pair[1].status in statuses]

    @property
    def tally(self) -> str:
        return self.fault or f"{len(self.having('right'))} of {len(self.verdicts)} right"


@dataclass(frozen=True, repr=False)
class Progress:
    folder: Path
    lessons: list[Lesson]

    def _next(self) -> str:
        for lesson in self.lessons:
            for heading, _ in lesson.having("wrong", "untouched"):
                return f"Next: {lesson.path.name}, {heading}."
        if not self.lessons:
            return f"There are no lessons in {self.folder.resolve()}."
        if any(lesson.fault for lesson in self.lessons):
            return "Every exercise that could be read is right."
        return "Every exercise is right. Well done."

    def __repr__(self) -> str:
        lines = [self._next()]
        for lesson in self.lessons:
            lines.append(f"{lesson.path.name}: {lesson.tally}")
            lines += [f"    {heading}. {verdict!r}" for heading, verdict in lesson.having("wrong")]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        items = []
        for lesson in self.lessons:
            link = f'<a href="{quote(lesson.path.as_posix())}">{as_html(lesson.path.stem)}</a>'
            right = ", ".join(heading.split(":")[0] for heading, _ in lesson.having("right"))
            mistakes = "".join(
                f"<li><b>{as_html(heading)}.</b> {as_html(verdict)}</li>"
                for heading, verdict in lesson.having("wrong")
            )
            said = as_html(lesson.tally + (f" ({right})" if right else ""))
            items.append(f"<li>{link}: {said}{mistakes and f'<ul>{mistakes}</ul>'}</li>")
        return f"<div><p><b>{as_html(self._next())}</b></p><ul>{''.join(items)}</ul></div>"


def progress(folder: str | PathLike[str] = ".") -> Progress:
    """What is right, what is still wrong and why, and where to go next. Nothing is stored."""
    folder = Path(folder).expanduser()
    if not folder.is_dir():
        raise ValueError(f"{folder.resolve()} is not a folder. Name the one with your lessons.")
    names = sorted(name for name in os.listdir(folder) if name.endswith(".ipynb"))
    lessons = [_read(folder / name) for name in names if not name.startswith(".")]
    return Progress(folder, [lesson for lesson in lessons if lesson.verdicts or lesson.fault])


def _read(path: Path) -> Lesson:
    try:  # as plain JSON, since practice needs only numpy
        return Lesson(path, _verdicts(json.loads(path.read_bytes())["cells"]))
    except (OSError, ValueError, LookupError, TypeError) as error:
        return Lesson(path, {}, f"cannot be read as a notebook ({error})")


def _verdicts(cells: list[Any]) -> dict[str, tuple[str, Feedback]]:
    found: dict[str, tuple[str, Feedback]] = {}
    heading = ""
    optional: set[str] = set()  # progress does not wait for these
    for cell in cells:
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown" and source.startswith("#"):
            heading = source.splitlines()[0].lstrip("# ")
        names = CALL.findall(source) if cell["cell_type"] == "code" else []
        # A cell shows only its last value, so verdicts are matched with calls from the end.
        shown = _shown(cell.get("outputs", []), len(names))
        is_optional = "optional" in cell.get("metadata", {}).get("tags", [])
        optional |= set(names) if is_optional else set()
        for name, verdict in zip(names, shown, strict=True):
            first_heading, earlier = found.get(name, (heading or name, UNTOUCHED))
            best = max(verdict, earlier, key=lambda each: BEST_LAST.index(each.status))
            found[name] = first_heading, best
    return {name: found[name] for name in found if name not in optional}


def _shown(outputs: list[Any], calls: int) -> list[Feedback]:
    if errors := [output["ename"] for output in outputs if output["output_type"] == "error"]:
        return [wrong(f"The cell stopped with an error ({errors[0]}) before its check.")] * calls
    texts = (
        output.get("text") or output.get("data", {}).get("text/plain", "") for output in outputs
    )
    said = VERDICT.findall("\n".join(map("".join, texts)))
    verdicts = [UNTOUCHED] * calls + [Feedback(STATUS_OF[words], why) for words, why in said]
    return verdicts[len(verdicts) - calls :]
