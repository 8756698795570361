"""What a page is made of: sections of words and tables, and pictures."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from beyond_accuracy.report.findings.wording import Finding
from helpers.plots.canvas import Picture
from helpers.tables import Table
from helpers.text import as_html

NUMBER = r"[-+]?\d[\d,.]*%?"
INTERVAL = re.compile(rf"\(?{NUMBER} to {NUMBER}\)?|(?<=between ){NUMBER} and {NUMBER}")


def unbroken(text: object) -> str:
    """As HTML in which a line may break before an interval, but not inside it."""
    return INTERVAL.sub(r'<span style="white-space:nowrap">\g<0></span>', as_html(text))


@dataclass(frozen=True, repr=False)
class Section:
    title: str
    lines: Sequence[Finding | str] = ()
    table: Table | None = None
    paragraphs: Mapping[str, str] = field(default_factory=dict)  # each under its lead-in
    is_warning: bool = False

    def __repr__(self) -> str:
        lines = [*(f"{lead}. {text}" for lead, text in self.paragraphs.items()), *self.lines]
        listed = "\n- ".join([self.title, *map(str, lines)])
        return f"{listed}\n{self.table!r}" if self.table else listed

    def html(self, heading: str, table: str, names_lessons: bool) -> str:
        lines = (x if names_lessons or isinstance(x, str) else x.text for x in self.lines)
        items = "".join(f"<li>{unbroken(line)}</li>" for line in lines)
        paragraphs = "".join(
            f"<p><b>{as_html(lead)}.</b> {unbroken(text)}</p>"
            for lead, text in self.paragraphs.items()
        )
        body = heading.format(as_html(self.title)) + paragraphs + (items and f"<ul>{items}</ul>")
        framed = f'<div style="border-left:4px solid #B3541E;padding-left:12px">{body}</div>'
        return (framed if self.is_warning else body) + table

    def _repr_html_(self) -> str:
        table = self.table._repr_html_() if self.table else ""
        return self.html("<p><strong>{}</strong></p>", table, names_lessons=True)


Part = Section | Picture
