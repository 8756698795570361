"""Lists of lessons, and links to them, made to match the notebooks that are there.

The first page groups the lessons into parts and gives each its question. All else is read from
the lessons themselves.
"""

import re
from pathlib import Path
from typing import Any, NamedTuple

from beyond_accuracy import course, languages
from course import lessons, offers
from helpers import language
from helpers.language import phrase, say

README = lessons.ROOT / "README.md"
# A title, a file, a question, and last a number in brackets, which is how long it takes.
ENTRY = (
    r"- \[(.*?)\]\((?:\.\./)?(\d[^)]*)\.ipynb\)(?:(?:: |：)(.*?))?"
    r"(?: ?[(（][^\d\n(（]*\d+[^\d\n)）]*[)）])?$"
)
PART = re.compile(rf"^### (.*)\n\n(?:(?!- |#)(.+)\n\n)?((?:{ENTRY}\n?)+)\n*", re.MULTILINE)
LENGTH = phrase("*About {minutes} minutes.*")
LINK = re.compile(r"\[([^\]]*)\]\((?:\.\./)?(?:notebooks/(?:\w+/)?)?(\d[^)/]*)\.ipynb(?:#[^)]*)?\)")
LISTED = re.compile(rf"^- {LINK.pattern}\n", re.MULTILINE)  # an item that is only a link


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
    first_page = lessons.in_language(lessons.FIRST_PAGE)
    for match in PART.finditer(lessons.read(first_page).cells[0].source):
        found.append(Part(match[1], match[2] or "", []))
        for title, name, question in re.findall(ENTRY, match[3], re.MULTILINE):
            listed[name] = found[-1], title, question
    found = found or [Part("The lessons", "", [])]
    part = found[0]
    for path in lessons.STEPS:
        part, title, question = listed.get(path.stem, (part, "", ""))
        shown = lessons.in_language(path)
        if shown.parent == first_page.parent:
            title = lessons.title(lessons.read(shown))
        elif not title:  # or the list has it translated
            title = say("{title} (in English)", title=lessons.title(lessons.read(shown)))
        part.entries.append(Entry(shown, title, question, _minutes_of(path)))
    return [part for part in found if part.entries]


def minutes(notebook: Any, for_an_exercise: int = 3) -> int:
    """To the nearest five: 100 words a minute, and a set time for each thing to do or look at."""
    cells = lessons.main_road(notebook)
    total = lessons.words_in(cells) / 100
    for cell in cells:
        tags = cell.metadata.get("tags", [])
        if "answer" in tags or "quiz" in tags:
            total += for_an_exercise if "answer" in tags else 1
        elif outputs := cell.get("outputs"):
            total += 2 if any(map(lessons.is_explorer, outputs)) else 0.5
    return max(5, 5 * round(total / 5))


def without_dead_links(markdown: str) -> str:
    """A link to a lesson that has been dropped becomes its own words."""
    there = {path.stem for path in lessons.NOTEBOOKS}
    return LINK.sub(lambda link: link[0 if link[2] in there else 1], markdown)


def dropped_but_named(notebook: Any) -> list[str]:
    """The lessons that are gone, and of which its text still speaks."""
    text = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    named = set(re.findall(r"[Ll]essons? (\d\d)\b", text))
    return sorted(named - {path.name[:2] for path in lessons.NOTEBOOKS})


def as_it_stands(markdown: str) -> str:
    """A page that neither offers nor links to what has been dropped."""
    return without_dead_links(offers.trimmed(LISTED.sub(_if_there, markdown)))


def _if_there(item: re.Match[str]) -> str:
    return item[0] if without_dead_links(item[0]) == item[0] else ""


def current(path: Path) -> Any:
    """A notebook, with its length, its list of lessons and its links as they should be."""
    notebook, english = lessons.read(path), lessons.english(path.resolve())
    first = notebook.cells[0]
    with language.using(languages.load(notebook.metadata.get("written_in", "en"))):
        if english == lessons.FIRST_PAGE:
            first.source = _with_parts(first.source)
        elif english in lessons.STEPS:
            first.source = _with_length(first.source, _minutes_of(english))
    for cell in [cell for cell in notebook.cells if cell.cell_type == "markdown" and cell.source]:
        cell.source = without_dead_links(offers.trimmed(cell.source))
        if not cell.source.strip():
            notebook.cells.remove(cell)
    return notebook


def _minutes_of(path: Path) -> int:
    notebook = lessons.read(path)
    with language.using(language.ENGLISH):  # the words that give the length count too
        notebook.cells[0].source = _with_length(notebook.cells[0].source, 0)
    return minutes(notebook, 6 if path in lessons.LABS else 3)


def without_length(source: str) -> str:
    return re.sub("\n\n" + re.escape(say(LENGTH, minutes=0)).replace("0", r"\d+"), "", source)


def _with_length(source: str, minutes: int) -> str:
    """A first cell, with how long the notebook takes under its heading."""
    heading, _, rest = without_length(source).partition("\n")
    return f"{heading}\n\n{say(LENGTH, minutes=minutes)}\n{rest}".strip()


def _with_parts(source: str) -> str:
    written = {part.name: _as_list(part) for part in parts()}
    source = PART.sub(lambda match: written.pop(match[1], ""), source)
    return "\n\n".join([source.strip(), *written.values()]).strip()


def _as_list(part: Part) -> str:
    lines, folder = [], lessons.in_language(lessons.FIRST_PAGE).parent
    for path, title, question, minutes in part.entries:
        link = f"[{title}]({'' if path.parent == folder else '../'}{path.name})"
        lesson = say("{link}: {question}", link=link, question=question) if question else link
        lines.append(f"- {with_minutes(lesson, minutes)}")
    return "\n\n".join(filter(None, [f"### {part.name}", part.about, "\n".join(lines)])) + "\n\n"


def with_minutes(lesson: str, minutes: int) -> str:
    return say("{lesson} (about {minutes} minutes)", lesson=lesson, minutes=minutes)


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
    return as_it_stands(table.sub(lambda _: "\n".join(rows), text))
