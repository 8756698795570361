"""The answers that a form has collected: whose each row is, and which part each column holds."""

import re
import unicodedata
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from helpers.text import quoted
from sheets.spreadsheets import column_named, read_rows
from sheets.students import STUDENT_ID, same_form

# Such as "1a", "Q1(a)", "Question 1.a: How many...", and Moodle's "(1a) How many..." and "Q02_1a".
LABEL = re.compile(r"(?:q\d+_|q|question|problem|part)?[\s(]*(\d+)[\s.(_-]*([a-z])(?![a-z])")
FORMS_OWN = ("[Score]", "[Feedback]")  # the columns that Google Forms adds to a quiz


class Submission(NamedTuple):
    line: int
    student: str
    answers: dict[str, str]


def read_submissions(
    path: Path, students: Collection[str], id_column: str | None
) -> list[Submission]:
    (_, header), *rows = read_rows(path).items()
    places: dict[str, int] = {}
    for at, name in enumerate(header):
        if name.endswith(FORMS_OWN):
            continue
        if found := LABEL.match(unicodedata.normalize("NFKC", name).casefold()):
            if (label := found[1] + found[2]) in places:
                twins = quoted([header[places[label]], name])
                raise ValueError(f"In {path.name}, two columns seem to hold {label}: {twins}.")
            places[label] = at
    if not places:
        raise ValueError(
            f"No heading in the first row of {path.name} begins with a part's label, such as 1a. "
            f"It has {quoted(header)}. Put each part's label at the top of its column."
        )
    if not rows:
        raise ValueError(f"{path.name} has headings, but no answers below them.")
    if id_column:
        ids = column_named(id_column, header, path)
    else:
        others = {
            at: [cells[at] for _, cells in rows]
            for at in range(len(header))
            if at not in places.values()
        }
        ids = _place_of_ids(header, others, students)
    return [
        Submission(line, cells[ids], {label: cells[at] for label, at in places.items()})
        for line, cells in rows
    ]


def _place_of_ids(
    header: list[str], columns: dict[int, list[str]], students: Collection[str]
) -> int:
    """A form may number its rows in a column called ID, and those numbers can pass for students."""
    known = set(map(same_form, students))
    fitting = [at for at, cells in columns.items() if known & set(map(same_form, cells))]
    named = [at for at in columns if STUDENT_ID.search(header[at].casefold())]
    if len(places := named or fitting) != 1:
        problem = "Several columns could hold" if places else "No column holds any of"
        raise ValueError(
            f"{problem} the ids in these keys. Check the keys' file, or choose one of "
            f"{quoted([header[at] for at in columns])} with --id-column."
        )
    return places[0]
