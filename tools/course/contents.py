"""Lists of lessons, and links to them, made to match the notebooks that are there.

The first page groups the lessons into parts and gives each its question. All else is read from
the lessons themselves.
"""

import re
from pathlib import Path
from typing import Any, NamedTuple

from beyond_accuracy import course
from course import lessons

README = lessons.ROOT / "README.md"
ENTRY = r"- \[.*?\]\((\d[^)]*)\.ipynb\)(?:: (.*?))?(?: \(about \d+ minutes\))?$"
PART = re.compile(rf"^### (.*)\n\n(?:(?!- |#)(.+)\n\n)?((?:{ENTRY}\n?)+)\n*", re.MULTILINE)
LENGTH = re.compile(r"\n\n\*About \d+ minutes\.\*")
LINK = re.compile(r"\[([^\]]*)\]\((?:\.\./)?(?:notebooks/)?(\d[^)/]*)\.ipynb(?:#[^)]*)?\)")


class Entry(NamedTuple):
    path: Path
    title: str
    question: str
    minutes: int


class Part(NamedTuple):
    name: str
    about: str
    entries: list[Entry]


def parts() -> list[Part]:
    """The parts that have a lesson. One that is not yet listed joins the lesson before it."""
    found, listed = [], {}
    for match in PART.finditer(lessons.read(lessons.FIRST_PAGE).cells[0].source):
        found.append(Part(match[1], match[2] or "", []))
        for name, question in re.findall(ENTRY, match[3], re.MULTILINE):
            listed[_label(name)] = found[-1], question
    found = found or [Part("The lessons", "", [])]
    part = found[0]
    for path in lessons.STEPS:
        part, question = listed.get(_label(path.name), (part, ""))
        notebook = lessons.read(path)
        part.entries.append(Entry(path, lessons.title(notebook), question, minutes(notebook)))
    return [part for part in found if part.entries]


def _label(name: str) -> str:
    """Such as 06, or 06b for the self-test that follows it."""
    return name.partition("_")[0]


def minutes(notebook: Any) -> int:
    """To the nearest five: 100 words a minute, and a set time for each thing to do or look at."""
    cells = lessons.main_road(notebook)
    total = lessons.words_in(cells) / 100
    for cell in cells:
        tags = cell.metadata.get("tags", [])
        if "answer" in tags or "quiz" in tags:
            total += 3 if "answer" in tags else 1
        elif outputs := cell.get("outputs"):
            total += 2 if any(map(lessons.is_explorer, outputs)) else 0.5
    return max(5, 5 * round(total / 5))


def without_dead_links(markdown: str) -> str:
    """A link to a lesson that has been dropped becomes its own words."""
    there = {_label(path.name) for path in lessons.NOTEBOOKS}
    return LINK.sub(lambda link: link[0 if _label(link[2]) in there else 1], markdown)


def current(path: Path) -> Any:
    """A notebook, with its length, its list of lessons and its links as they should be."""
    notebook = lessons.read(path)
    if path.resolve() == lessons.FIRST_PAGE:
        notebook.cells[0].source = _with_parts(notebook.cells[0].source)
    elif path.resolve() in lessons.STEPS:
        notebook.cells[0].source = _with_length(notebook)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = without_dead_links(cell.source)
    return notebook


def _with_length(notebook: Any) -> str:
    """The first cell, with how long the notebook takes under its heading."""
    heading, _, rest = LENGTH.sub("", notebook.cells[0].source).partition("\n")
    notebook.cells[0].source = f"{heading}\n\n*About 0 minutes.*\n{rest}"  # its words count too
    return f"{heading}\n\n*About {minutes(notebook)} minutes.*\n{rest}".strip()


def _with_parts(source: str) -> str:
    written = {part.name: _as_list(part) for part in parts()}
    source = PART.sub(lambda match: written.pop(match[1], ""), source)
    return "\n\n".join([source.strip(), *written.values()]).strip()


def _as_list(part: Part) -> str:
    lines = [
        f"- [{title}]({path.name}){question and ': '}{question} (about {minutes} minutes)"
        for path, title, question, minutes in part.entries
    ]
    return "\n\n".join(filter(None, [f"### {part.name}", part.about, "\n".join(lines)])) + "\n\n"


def readme() -> str:
    """The README, under the course's title and with its table of lessons as it should be."""
    rows = ["| Lesson | Its question | Minutes |", "|:--|:--|--:|"]
    for part in parts():
        rows.append(f"| **{part.name}** | {part.about and f'*{part.about}*'} | |")
        rows += [
            f"| [{title}](notebooks/{path.name}) | {question} | {minutes} |"
            for path, title, question, minutes in part.entries
        ]
    text = README.read_text(encoding="utf-8")
    text = re.sub(r"\A# .*", lambda _: f"# {course.title()}", text)
    table = re.compile(r"^\| Lesson \|.*(\n\|.*)*", re.MULTILINE)
    return without_dead_links(table.sub(lambda _: "\n".join(rows), text))
