"""Open a text file or a workbook as a header and numbered rows of text."""

import codecs
import csv
import warnings
import zipfile
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any

from helpers.reading.encoding import choose_encoding
from helpers.reading.header import Asked, Header, Row, best_fit, find_header
from helpers.text import quoted

MAX_BYTES = 2 * 1024**3
HEADER_WITHIN = 100  # rows
LONGEST_CELL = 1 << 24  # characters; the csv module's default is too short for a column of articles
Rows = Generator[Row, None, None]


@contextmanager
def open_table(
    path: Path, asked: Asked, encoding: str | None, sheet: str | int | None, notes: list[str]
) -> Iterator[tuple[Header, Rows]]:
    """The header, and the rows below it. The file's contents decide its kind, not its name."""
    if not path.exists():
        raise FileNotFoundError(f"There is no file at {path.resolve()}. Check the path.")
    if not path.is_file():
        raise ValueError("This is not a file. Give the path of a CSV, TSV or .xlsx file.")
    _check_size(path.stat().st_size, "The file")
    with path.open("rb") as file:
        start = file.read(4)
    if start == b"\xd0\xcf\x11\xe0":
        raise ValueError("This is an old .xls or a locked workbook. Save it as plain .xlsx or CSV.")
    if start == b"PK\x03\x04":
        with _workbook(path) as book:
            chosen = _choose_sheet(book, sheet, asked)
            header = find_header(_top(_sheet_rows(chosen)), asked)
            yield header, _sheet_rows(chosen, header.line, len(header.names))
        return
    if sheet is not None:
        raise ValueError("sheet= is for Excel workbooks, and this is a text file.")
    if start.startswith((b"%PDF", b"\x89PNG", b"\x1f\x8b", b"\xff\xd8\xff", b"PAR1")):
        raise ValueError("This is not a table in CSV, TSV or .xlsx form. Save it as one of those.")
    encoding = _known(encoding) if encoding is not None else choose_encoding(path, notes)
    previous_limit = csv.field_size_limit(LONGEST_CELL)
    try:
        tops = {mark: _top(_text_rows(path, encoding, mark, strict=False)) for mark in ",;\t|"}
        mark = max(tops, key=lambda mark: (best_fit(tops[mark], asked), _even_rows(tops[mark])))
        header = find_header(tops[mark], asked)
        yield header, _text_rows(path, encoding, mark, after=header.line)
    finally:
        csv.field_size_limit(previous_limit)


def _check_size(size: int, what: str) -> None:
    if size > MAX_BYTES:
        raise ValueError(
            f"{what} is {size / 1024**3:.2f} GiB, past the size limit of {MAX_BYTES / 1024**3:g} "
            "GiB. Save just the label and score columns as CSV, or pass them as arrays."
        )


def _known(encoding: str) -> str:
    try:
        name = codecs.lookup(encoding).name
    except LookupError:
        raise ValueError(f"Unknown encoding={encoding!r}. Try 'utf-8' or 'gbk'.") from None
    return "utf-8-sig" if name == "utf-8" else name


def _top(rows: Rows) -> list[Row]:
    with closing(rows):
        return list(islice(rows, HEADER_WITHIN))


def _even_rows(rows: Iterable[Row]) -> int:
    """How many rows share the commonest width, of those split into several cells."""
    widths = [len(cells) for _, cells in rows if len(cells) > 1]
    return max(map(widths.count, widths), default=0)


def _text_rows(path: Path, encoding: str, mark: str, after: int = 0, strict: bool = True) -> Rows:
    with path.open(encoding=encoding, newline="") as file:
        line = len(list(islice(file, after)))
        # Only strict reading notices a quote that is never closed, and would swallow later rows.
        reader = csv.reader(file, delimiter=mark, skipinitialspace=True, strict=strict)
        try:
            for cells in reader:
                line = after + reader.line_num
                if not strict and any("\0" in cell for cell in cells):
                    raise ValueError("This is not a table: it holds binary data, not text.")
                yield line, cells
        except csv.Error as error:
            raise ValueError(
                f"The row that starts on line {line + 1} cannot be read ({error}). "
                "Look there for a stray quotation mark, or text after a closing one."
            ) from None
        except UnicodeError:
            raise ValueError(
                f"The text after line {line} is not valid {encoding}. Name the right one with "
                "encoding=, or save the file as UTF-8."
            ) from None


@contextmanager
def _workbook(path: Path) -> Iterator[Any]:
    import openpyxl

    with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        _check_size(sum(member.file_size for member in archive.infolist()), "Unpacked, the file")
    with path.open("rb") as file, warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")  # about styles, which we do not read
        with _damage_named():
            book = openpyxl.load_workbook(file, read_only=True, data_only=True)
        with closing(book):
            yield book


@contextmanager
def _damage_named() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the zip and XML layers each have errors of their own
        raise ValueError(
            f"This is not a table that can be read: a damaged workbook, or another kind of zip "
            f"file ({error}). Save it again as .xlsx or CSV."
        ) from None


def _choose_sheet(book: Any, sheet: str | int | None, asked: Asked) -> Any:
    sheets = {each.title: each for each in book.worksheets}
    if sheet is not None:
        by_name_or_place = {**sheets, **dict(enumerate(sheets.values()))}
        if sheet not in by_name_or_place:
            raise ValueError(f"There is no sheet {sheet!r}. The sheets are {quoted([*sheets])}.")
        return by_name_or_place[sheet]
    tops = {name: _top(_sheet_rows(each)) for name, each in sheets.items()}
    fitting = [name for name, top in tops.items() if best_fit(top, asked) >= 2]
    choices = fitting or [name for name, top in tops.items() if top] or [*sheets][:1]
    if len(choices) != 1:
        raise ValueError(f"Choose one of the sheets {quoted(choices)} with sheet=.")
    return sheets[choices[0]]


def _sheet_rows(sheet: Any, after: int = 0, width: int | None = None) -> Rows:
    sheet.reset_dimensions()  # some programs record a wrong size, which would cut rows off
    with _damage_named():
        rows = sheet.iter_rows(min_row=after + 1, max_col=width, values_only=True)
        for line, values in enumerate(rows, after + 1):
            yield line, ["" if value is None else str(value) for value in values]
