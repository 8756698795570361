"""Students' ids, as they are typed and as they are listed."""

import re
import unicodedata
from collections import Counter
from contextlib import suppress
from pathlib import Path

from helpers.text import quoted
from sheets.spreadsheets import HEADINGS_FIRST, column_named, read_rows

ID_HEADING = re.compile(
    r"(student|sis|user|candidate|matriculation)?[ _-]*(id|no\.?|number|id number)|student|学号"
)
STUDENT_ID = re.compile(r"student.?(id|no|number)|学号")
WORDS = re.compile(r"\s[^\W\d]{3}")  # as in a footer that says "120 students"


def same_form(student: str) -> str:
    """Alike for AB12 and ab12, and for 007 and the 7 that a spreadsheet makes of it."""
    text = unicodedata.normalize("NFKC", student).strip().removeprefix("'").casefold()
    with suppress(ValueError):
        return str(int(text))
    return text


def class_list(path: Path, id_column: str | None) -> list[str]:
    """The ids in a table's id column, or in a bare list with one on each line."""
    rows = read_rows(path)
    (_, header), *below = rows.items()
    if id_column:
        places = [column_named(id_column, header, path)]
    else:
        places = [at for at, name in enumerate(header) if ID_HEADING.fullmatch(name.casefold())]
        # Beside "Student ID", a column called "No." only numbers the rows.
        places = [at for at in places if STUDENT_ID.search(header[at].casefold())] or places
    if not places and len(header) == 1:
        # With no heading to go by, only a digit or an address marks the first line as an id.
        if not re.search(r"[\d@]", header[0]):
            raise ValueError(
                f"{path.name} begins with {header[0]!r}, which could be an id or a heading. Put "
                "the heading 'id' above the ids, or name their heading with --id-column."
            )
        places, below = [0], list(rows.items())
    if len(places) != 1:
        raise ValueError(
            f"Name the ids' column with --id-column. {path.name} has {quoted(header)}. "
            f"{HEADINGS_FIRST}"
        )
    students = {line: cells[places[0]] for line, cells in below}
    if blank := [line for line, student in students.items() if not student]:
        raise ValueError(f"{path.name} has no id on row {quoted(blank)}.")
    for line, student in students.items():
        if WORDS.search(student):
            raise ValueError(
                f"Row {line} of {path.name} has words where an id should be: {quoted([student])}. "
                "Keep only the headings and a row for each student."
            )
    counts = Counter(map(same_form, students.values()))
    if repeated := [student for student in students.values() if counts[same_form(student)] > 1]:
        raise ValueError(f"{path.name} lists an id more than once: {quoted(repeated)}.")
    return list(students.values())
