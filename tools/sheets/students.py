"""Students, as they are listed, and their ids as they are typed."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from helpers.text import quoted
from sheets.spreadsheets import Table

STUDENT_ID = re.compile(r"student.?(id|no|number)(?![a-z])|学号")
ID_HEADING = re.compile(
    r"(student|sis|sis user|user|candidate|matric|matriculation)?[ _-]*(id|no\.?|number|id number)"
    r"|student|matric|学号"
)
ACCOUNT = re.compile(r"user.?name|login|用户名|账号")
NAME = re.compile(r"((first|given|last|family|full|student).?)?name|surname|student|姓名")
WORDS = re.compile(r"\s[^\W\d]{3}")  # as in a footer that says "120 students"
SHORTENED = re.compile(r"\d([.,]\d+)?e\+\d+", re.IGNORECASE)
WAS_SHORTENED = (
    "A spreadsheet has shortened the id to {}. Export the file again, and do not save it from a "
    "spreadsheet unless the ids' column is set to text."
)


class Student(NamedTuple):
    id: str
    name: str = ""
    address: str = ""


def same_form(student: str) -> str:
    """Alike for AB12 and ab12, and for 007 and the 7 that a spreadsheet makes of it."""
    text = unicodedata.normalize("NFKC", student).strip().removeprefix("'").casefold()
    with suppress(ValueError):
        return str(int(text))
    return text


def counts_rows(cells: Sequence[str]) -> bool:
    """Whether these run 1, 2, 3 or back down, perhaps with the gaps that deleted rows leave."""
    if not all(cell.isdecimal() and not cell.startswith("0") for cell in cells):
        return False
    numbers = [int(cell) for cell in cells]
    in_order = sorted(set(numbers)) in (numbers, numbers[::-1])
    return in_order and max(numbers, default=0) <= 2 * len(numbers)


def class_list(table: Table, id_column: str | None) -> tuple[list[Student], str]:
    """The students in order, and an account of which columns and rows were taken."""
    headings = [heading.casefold() for heading in table.header]
    if len(headings) == 1 and not id_column and not _could_head_ids(headings[0]):
        # With no heading to go by, only a digit or an address marks the first line as an id.
        if not re.search(r"[\d@]", headings[0]):
            raise table.fault(
                f"It begins with {table.header[0]!r}, which could be an id or a heading. Put the "
                "heading 'id' above the ids, or name their heading with --id-column."
            )
        table = table._replace(rows={table.header_line: table.header} | table.rows)
        _check_ids(table, 0)
        return [Student(cell) for cell in table.column(0)], "Each line was taken for an id."
    ids = table.place_of(id_column) if id_column else _place_of_ids(table, headings)
    # A gradebook also has rows for the points possible, for tutors and for a test student.
    no_id = {line: cells for line, cells in table.rows.items() if not cells[ids]}
    if 2 * len(no_id) > len(table.rows):
        raise table.fault(f"There is no id on line {quoted(list(no_id))}.")
    table = table._replace(rows={n: cells for n, cells in table.rows.items() if n not in no_id})
    _check_ids(table, ids)
    names = [at for at, heading in enumerate(headings) if NAME.fullmatch(heading) and at != ids]
    addresses = [
        at
        for at in range(len(headings))
        if 2 * sum("@" in cell for cell in table.column(at)) > len(table.rows)
    ][:1]
    students = [
        Student(cells[ids], *(" ".join(cells[at] for at in part) for part in (names, addresses)))
        for cells in table.rows.values()
    ]
    roles = {"ids": [ids], "names": names, "addresses": addresses}
    taken = (
        f"{role} from {quoted([table.header[at] for at in places])}"
        for role, places in roles.items()
        if places
    )
    passed_over = (
        f"\nLine {line} has no id, so it gets no sheet: {quoted([*filter(None, cells)][:2])}."
        for line, cells in no_id.items()
    )
    return students, f"Taken: {'; '.join(taken)}.{''.join(passed_over)}"


def _could_head_ids(heading: str) -> bool:
    return bool(ID_HEADING.fullmatch(heading) or ACCOUNT.fullmatch(heading))


def _place_of_ids(table: Table, headings: list[str]) -> int:
    if len(headings) == 1 or not table.rows:
        return 0
    headed = [at for at, heading in enumerate(headings) if ID_HEADING.fullmatch(heading)]
    accounts = [at for at, heading in enumerate(headings) if ACCOUNT.fullmatch(heading)]
    # "No." may only number the rows, and "Student" may hold first names.
    likely = [
        at
        for at in headed
        if not counts_rows(cells := table.column(at))
        and any(re.search(r"[\d@]" if headings[at] == "student" else ".", cell) for cell in cells)
    ]
    places = [at for at in headed if STUDENT_ID.search(headings[at])] or likely or accounts
    if len(places) != 1:
        raise table.fault(f"Name the ids' column with --id-column. It has {quoted(table.header)}.")
    return places[0]


def _check_ids(table: Table, at: int) -> None:
    ids = dict(zip(table.rows, table.column(at), strict=True))
    if not ids:
        raise table.fault("It has headings, but no students below them.")
    for line, student in ids.items():
        if SHORTENED.fullmatch(student):
            raise table.fault(f"Look at line {line}. {WAS_SHORTENED.format(student)}")
        if WORDS.search(student) or student.startswith("#"):
            raise table.fault(
                f"Line {line} has words where an id should be: {quoted([student])}. "
                "Keep only the headings and a row for each student."
            )
    counts = Counter(map(same_form, ids.values()))
    if repeated := [student for student in ids.values() if counts[same_form(student)] > 1]:
        raise table.fault(f"It lists an id more than once: {quoted(repeated)}.")
