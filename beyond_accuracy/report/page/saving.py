"""The report as one HTML file, for a screen, a phone or paper."""

import re
from collections.abc import Sequence
from html import escape
from pathlib import Path

from beyond_accuracy import course
from beyond_accuracy.files import write_whole
from beyond_accuracy.report.page.parts import Part, Section
from helpers.plots.fonts import width_in_ems
from helpers.tables import Table
from helpers.text import as_html

PHONE_EMS = 20
PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"><title>Report on predictions</title>
<style>
{style}</style></head><body><h1>Report on predictions</h1>
{body}
<p>The lessons named above are those of the course {course}.</p></body></html>
"""


def save(parts: Sequence[Part], target: Path, overwrite: bool) -> None:
    if target.suffix.lower() not in (".html", ".htm"):
        raise ValueError(
            f"The report is a web page, so end its name in .html, not {target.name!r}."
        )
    if target.exists() and not overwrite:
        raise FileExistsError(
            f"{target} already exists. Choose another name, or pass overwrite=True."
        )
    if not target.parent.is_dir():
        raise FileNotFoundError(f"There is no folder {target.parent} to save the report in.")
    style = Path(__file__).with_name("page.css").read_text(encoding="utf-8")
    page = PAGE.format(
        style=style, course=escape(course.title()), body="\n".join(map(_html, parts))
    )
    write_whole(target.resolve(), page.encode())


def _html(part: Part) -> str:
    if isinstance(part, Section):
        table = _table(part.table) if part.table else ""
        return f"<section>{part.html('<h2>{}</h2>', table)}</section>"
    address = f"data:image/png;base64,{part.base64_png()}"
    picture = f'<img alt="{escape(repr(part))}" width="{part.shown_width}" src="{address}">'
    return f'<figure style="--width:{part.shown_width}px">{picture}</figure>'


def _table(table: Table) -> str:
    """Each cell carries its column's name, so that on a phone a wide row can become a card."""

    def row(cells: list[str]) -> str:
        named = zip(table.header[1:], cells[1:], strict=True)
        rest = "".join(f'<td data-name="{escape(name)}">{_cell(cell)}</td>' for name, cell in named)
        return f'<tr><th scope="row">{as_html(cells[0])}</th>{rest}</tr>'

    widths = [
        max(map(width_in_ems, column)) + 1.2
        for column in zip(table.header, *table.rows, strict=True)
    ]
    is_wide = sum(widths) > PHONE_EMS
    head = "".join(f'<th scope="col">{as_html(name)}</th>' for name in table.header)
    caption = f'<p class="caption">{as_html(table.caption)}</p>' if table.caption else ""
    return (
        f'{caption}<table class="{"wide" if is_wide else "narrow"}"><thead><tr>{head}</tr></thead>'
        f"<tbody>{''.join(map(row, table.rows))}</tbody></table>"
    )


def _cell(text: str) -> str:
    """A line may break before an interval, but not inside it."""
    return re.sub(r"\(\S+ to \S+\)$", lambda match: match[0].replace(" ", "&nbsp;"), as_html(text))
