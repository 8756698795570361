"""What a report is made of: findings in words, and sections of tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from helpers.plots.canvas import Picture
from helpers.tables import Table
from helpers.text import as_html


class Finding(NamedTuple):
    """One thing worth knowing, and the number of the lesson that explains it."""

    text: str
    lesson: int

    def __str__(self) -> str:
        return f"{self.text} (Lesson {self.lesson:02d})"


@dataclass(frozen=True, repr=False)
class Section:
    title: str
    lines: Sequence[object] = ()
    table: Table | None = None
    is_warning: bool = False

    def __repr__(self) -> str:
        listed = "\n- ".join([self.title, *map(str, self.lines)])
        return f"{listed}\n{self.table!r}" if self.table else listed

    def html(self, heading: str, table: str) -> str:
        items = "".join(f"<li>{as_html(line)}</li>" for line in self.lines)
        body = heading.format(as_html(self.title)) + (items and f"<ul>{items}</ul>") + table
        framed = f'<div style="border-left:4px solid #B3541E;padding-left:12px">{body}</div>'
        return framed if self.is_warning else body

    def _repr_html_(self) -> str:
        table = self.table._repr_html_() if self.table else ""
        return self.html("<p><strong>{}</strong></p>", table)


Part = Section | Picture
Answer = tuple[list[Finding], Section]  # to one of the questions that a user can add
