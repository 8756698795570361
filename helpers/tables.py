"""Results as tables that read well in a notebook and as plain text."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from helpers.averaging import Tables, average
from helpers.counts import Counts
from helpers.inputs.arguments import Metric, metric_function
from helpers.inputs.tallies import named_tables
from helpers.language import named, phrase, say
from helpers.matrix import ConfusionMatrix
from helpers.text import apart, as_html, heading, width

__all__ = ["Table", "averages", "metrics", "printed_warnings"]

METHODS: tuple[Any, ...] = phrase("macro"), phrase("micro"), phrase("weighted")


class Table:
    """Rows under a header. The first cell of a row names it."""

    def __init__(
        self, header: Sequence[Any], rows: Iterable[Sequence[Any]], caption: str = ""
    ) -> None:
        self.header = [str(name) for name in header]
        cells = [list(row) for row in rows]
        if any(len(row) != len(self.header) for row in cells):
            raise ValueError(f"Every row needs {len(self.header)} cells, as the header has.")
        columns = [apart(column) for column in zip(*cells, strict=True)]
        self.rows = [list(row) for row in zip(*columns, strict=True)]
        self.caption = caption

    def __repr__(self) -> str:
        lines = [self.header, *self.rows]
        widths = [max(map(width, column)) for column in zip(*lines, strict=True)]
        aligned = []
        for line in lines:
            first, *rest = (
                n - width(cell) + len(cell) for cell, n in zip(line, widths, strict=True)
            )
            aligned.append("  ".join([line[0].ljust(first), *map(str.rjust, line[1:], rest)]))
        return "\n".join([self.caption, *aligned] if self.caption else aligned)

    def _repr_html_(self) -> str:
        def cell(tag: str, text: str, column: int) -> str:
            side = "right" if column else "left"
            return f'<{tag} style="text-align:{side}">{as_html(text)}</{tag}>'

        def line(row: list[str], tag: str) -> str:
            cells = (cell(tag if at else "th", text, at) for at, text in enumerate(row))
            return f"<tr>{''.join(cells)}</tr>"

        head, body = line(self.header, "th"), "\n".join(line(row, "td") for row in self.rows)
        caption = f"<p>{as_html(self.caption)}</p>" if self.caption else ""
        return f"{caption}<table><thead>{head}</thead><tbody>\n{body}\n</tbody></table>"


def metrics(tables: Tables, *names: str, **functions: Metric) -> Table:
    """A row for each Counts, and a column for each named property and each keyword's function."""
    columns: dict[str, Metric] = {heading(name): name for name in names} | functions
    if not columns:
        raise ValueError(say("Name at least one metric, as in metrics(tables, 'precision')."))
    measures = [metric_function(metric, Counts) for metric in columns.values()]
    rows = [
        [str(named(name)), *(measure(counts) for measure in measures)]
        for name, counts in named_tables(tables, Counts).items()
    ]
    return Table(["", *columns], rows)


def averages(tables: Tables) -> Table:
    """Precision, recall and F1, averaged in each of the three ways."""
    tables, names = named_tables(tables, Counts), ("precision", "recall", "f1")
    rows = [[say(method), *(average(tables, name, method) for name in names)] for method in METHODS]
    return Table([say("average"), *map(heading, names)], rows)


def outcomes(counts: Counts) -> Table:
    c = counts
    rows: list[list[Any]] = [
        [say("actual positive"), f"TP {c.tp:,}", f"FN {c.fn:,}", c.positives],
        [say("actual negative"), f"FP {c.fp:,}", f"TN {c.tn:,}", c.negatives],
        [say("total"), c.flagged, c.fn + c.tn, c.total],
    ]
    return Table(["", say("predicted positive"), say("predicted negative"), say("total")], rows)


def confusion(matrix: ConfusionMatrix) -> Table:
    rows = [
        [say("actual {name}", name=named(label)), *row, sum(row)]
        for label, row in zip(matrix.labels, matrix.table.tolist(), strict=True)
    ]
    rows.append([say("total"), *matrix.table.sum(axis=0).tolist(), matrix.total])
    header = [say("predicted {name}", name=named(label)) for label in matrix.labels]
    return Table(["", *header, say("total")], rows)


@contextmanager
def printed_warnings() -> Iterator[None]:
    """Print each warning as a plain line, without the file name and line number."""
    with warnings.catch_warnings():
        warnings.simplefilter("always")
        warnings.showwarning = lambda message, *_, **__: print(f"Warning: {message}")
        yield
