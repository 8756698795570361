"""Tables in and out, with every cell as text."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import pandas as pd
from bs4 import UnicodeDammit
from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

from beyond_accuracy.reading.delimited import GUESSES
from helpers.text import quoted

Rows = Sequence[Sequence[Any]]
HEADINGS_FIRST = "If a title stands above the headings, delete its row."


def read_rows(path: Path) -> dict[int, list[str]]:
    """The rows of a CSV file or a workbook's first sheet, by row, all as wide as the first."""
    data = path.read_bytes()
    try:
        found = _workbook_rows(data) if data.startswith(b"PK") else _text_rows(data)
    except (BadZipFile, csv.Error, KeyError, ValueError) as error:
        raise ValueError(f"{path.name} cannot be read as CSV or .xlsx: {error}.") from None
    rows = {
        line: [c.strip() for c in cells] for line, cells in found.items() if "".join(cells).strip()
    }
    if not rows:
        raise ValueError(f"{path.name} is empty.")
    width = len(next(iter(rows.values())))
    if ragged := [line for line, cells in rows.items() if len(cells) < width or any(cells[width:])]:
        raise ValueError(
            f"In {path.name}, row {quoted(ragged)} does not have the first row's {width} cells."
        )
    return {line: cells[:width] for line, cells in rows.items()}


def _workbook_rows(data: bytes) -> dict[int, list[str]]:
    cells = pd.read_excel(
        io.BytesIO(data), engine="openpyxl", header=None, dtype=object, na_filter=False
    )
    return dict(enumerate(cells.fillna("#N/A").map(str).to_numpy().tolist(), 1))


def _text_rows(data: bytes) -> dict[int, list[str]]:
    if not data:  # some versions of bs4 would decode this as "b''"
        return {}
    text = UnicodeDammit(data, user_encodings=[*GUESSES]).unicode_markup or ""
    if "\0" in text:
        raise ValueError("it is not text")
    mark = max(
        ",;\t", key=lambda mark: len(next(csv.reader(io.StringIO(text, ""), delimiter=mark), []))
    )
    reader = csv.reader(io.StringIO(text, ""), delimiter=mark, strict=True)
    return dict(enumerate(reader, 1))


def column_named(name: str, header: list[str], path: Path) -> int:
    if header.count(name) != 1:
        raise ValueError(
            f"{path.name} needs one column {name!r}. It has {quoted(header)}. {HEADINGS_FIRST}"
        )
    return header.index(name)


def as_csv(rows: Rows) -> bytes:
    """An apostrophe goes before text that a spreadsheet would run as a formula."""
    file = io.StringIO()
    csv.writer(file).writerows(
        [f"'{c}" if isinstance(c, str) and c.startswith(tuple("=+-@\t\r")) else c for c in row]
        for row in rows
    )
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def as_workbook(rows: Rows) -> bytes:
    book, file = Workbook(), io.BytesIO()
    for line, row in enumerate(rows, 1):
        for place, value in enumerate(row, 1):
            cell = book.worksheets[0].cell(line, place)
            if isinstance(value, str):
                cell.value, cell.data_type = ILLEGAL_CHARACTERS_RE.sub("\ufffd", value), "s"
            else:
                cell.value = value
    book.save(file)
    return file.getvalue()
