"""Find every message that the translated lessons can show, and list them in a catalogue."""

import ast
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from beyond_accuracy import course
from beyond_accuracy.files import write_whole
from beyond_accuracy.languages import NAMES
from beyond_accuracy.practice import Choice
from beyond_accuracy.practice.keys import key_named
from course import lessons, twins
from handouts import drawing
from helpers import datasets
from helpers.text import heading

MARKERS = "say", "phrase", "sayAround"
SOURCES = "helpers", "beyond_accuracy", "tools"


def wanted(code: str) -> Iterator[tuple[str | None, str, str]]:
    """Each message's context, its English, and where it comes from."""
    for path in (path for folder in SOURCES for path in sorted((lessons.ROOT / folder).rglob("*"))):
        if "node_modules" not in path.parts and path.suffix in (".py", ".js"):
            place = path.relative_to(lessons.ROOT).as_posix()
            yield from ((None, message, place) for message in marked_in(path))
    yield from ((None, words, "cheat sheet") for row in drawing.metric_guide() for words in row)
    for twin in twins.of_language(code):
        notebook, place = lessons.read(lessons.english(twin)), f"notebooks/{twin.name}"
        for _, answer in lessons.exercises(notebook):
            messages = _said_by(key_named(lessons.exercise_name(answer)))
            yield from ((None, message, place) for message in messages if message)
        source = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
        for name in (name for name in datasets.CLASSES if f'"{name}"' in source):
            yield from ((NAMES, label, place) for label in (name, *datasets.load(name).labels))


def marked_in(path: Path) -> list[str]:
    if path.suffix == ".js":
        found = extract_from_file("javascript", path, dict.fromkeys(MARKERS))
        return [str(message) for _, message, *_ in found]
    # Babel's own reader of Python misses a call inside an f-string before Python 3.12.
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    return [
        str(call.args[0].value)
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset))
        if ast.unparse(call.func).rpartition(".")[2] in MARKERS
        and call.args
        and isinstance(call.args[0], ast.Constant)
    ]


def _said_by(key: Any) -> Iterator[str]:
    """Keys mark nothing, since whatever they say is translated on its way out."""
    yield from (key.praise, getattr(key, "otherwise", ""), *(key.passage or ())[1:])
    if isinstance(key, Choice):
        yield from (why for wrong in key.mistakes.values() for why in wrong.values())
    else:
        yield from key.mistakes
    yield from (heading(part) for part in getattr(key, "parts", []) if not part.isalpha())
    yield from (part for part in getattr(key, "parts", []) if isinstance(key, Choice))


def stored(code: str) -> Catalog:
    with course.catalogue(code).open("rb") as file:
        return read_po(file)


def updated(code: str) -> bytes:
    """The catalogue with a blank for each new message, and without those that have gone."""
    known = {(each.context, each.id): each.string for each in stored(code)}
    new = Catalog(code, charset="utf-8", fuzzy=False)
    for context, english, place in wanted(code):
        new.add(english, known.get((context, english), ""), [(place, None)], context=context)  # type: ignore[list-item]
    for message in new:
        message.flags.clear()
    write_po(file := io.BytesIO(), new, width=100, include_lineno=False, omit_header=True)
    header = course.catalogue(code).read_bytes().partition(b"\n\n")[0].strip()
    return header + b"\n\n" + file.getvalue()


def update(code: str) -> list[str]:
    """Returns the messages that are still to be translated."""
    write_whole(course.catalogue(code), updated(code))
    return [str(message.id) for message in stored(code) if message.id and not message.string]
