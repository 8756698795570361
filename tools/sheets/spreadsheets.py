"""Tables in and out, with every cell as text."""

import csv
import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

from beyond_accuracy.reading.files import text_table
from helpers.text import quoted

Rows = Sequence[Sequence[Any]]


class Table(NamedTuple):
    name: str
    header: list[str]
    header_line: int
    rows: dict[int, list[str]]  # by line
    notes: list[str]  # whatever was guessed in reading it

    def column(self, at: int) -> list[str]:
        return [cells[at] for cells in self.rows.values()]

    def place_of(self, heading: str) -> int:
        if self.header.count(heading) != 1:
            raise self.fault(f"It needs one column {heading!r}, and has {quoted(self.header)}.")
        return self.header.index(heading)

    def fault(self, cause: str) -> ValueError:
        """With the guesses, since garbled headings may be the real cause."""
        return ValueError(" ".join([f"{self.name}: {cause}", *self.notes]))

    def remarks(self) -> list[str]:
        return [f"{self.name}: {note}" for note in self.notes]


def read_table(path: Path, encoding: str | None = None) -> Table:
    source = text_table(path, encoding, "--encoding {}")
    rows = dict(zip(source.frame.index.tolist(), source.frame.to_numpy().tolist(), strict=True))
    return Table(source.name, source.names, source.header_line, rows, source.notes)


def as_csv(rows: Rows) -> bytes:
    """An apostrophe goes before text that a spreadsheet would run as a formula."""
    file = io.StringIO()
    csv.writer(file).writerows(
        [f"'{c}" if isinstance(c, str) and c.startswith(tuple("=+-@\t\r")) else c for c in row]
        for row in rows
    )
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def as_workbook(rows: Rows, more_sheets: Mapping[str, Rows] | None = None) -> bytes:
    book, file = Workbook(), io.BytesIO()
    sheets = [book.worksheets[0], *map(book.create_sheet, more_sheets or {})]
    for sheet, table in zip(sheets, [rows, *(more_sheets or {}).values()], strict=True):
        for line, row in enumerate(table, 1):
            for place, value in enumerate(row, 1):
                cell = sheet.cell(line, place)
                if isinstance(value, str):
                    cell.value, cell.data_type = ILLEGAL_CHARACTERS_RE.sub("\ufffd", value), "s"
                else:
                    cell.value = value
    book.save(file)
    return file.getvalue()
