"""A report on your own predictions, for a notebook or as one HTML file."""

import warnings
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any

from numpy.typing import ArrayLike

from helpers.inputs.labels import Label
from helpers.plots.canvas import Picture
from helpers.report.evidence import Evidence, gather
from helpers.report.findings import Finding, find
from helpers.report.sections import Section, build_sections

__all__ = ["Finding", "Report", "make_report"]

PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"><title>Report on predictions</title>
<style>
body {{ font: 16px/1.5 system-ui, sans-serif; color: #24292f; max-width: 52em; margin: auto;
        padding: 1em }}
section {{ overflow-x: auto }} img {{ max-width: 100% }} table {{ border-collapse: collapse }}
th, td {{ padding: .3em .8em; border-bottom: 1px solid #e3e6ea }}
</style></head><body><h1>Report on predictions</h1>
{body}
<p>The lessons named above are those of the course Beyond Accuracy.</p></body></html>
"""


class Report:
    """What was read, what it means, and the tables and pictures behind that."""

    def __init__(self, evidence: Evidence) -> None:
        self.matrix, self.sweep = evidence.matrix, evidence.sweep
        self.findings = find(evidence)
        self._parts = build_sections(evidence, self.findings)

    def save(self, path: str | PathLike[str], *, overwrite: bool = False) -> Path:
        """Write one HTML file that needs no other."""
        target = Path(path).expanduser()
        if target.suffix.lower() not in (".html", ".htm"):
            raise ValueError(f"The report is a web page, so end its name in .html, not {path!r}.")
        body = "\n".join(f"<section>{_as_html(part)}</section>" for part in self._parts)
        try:
            with target.open("w" if overwrite else "x", encoding="utf-8") as file:
                file.write(PAGE.format(body=body))
        except FileExistsError:
            advice = "Choose another name, or pass overwrite=True."
            raise FileExistsError(f"{target} already exists. {advice}") from None
        return target

    def __repr__(self) -> str:
        return "\n\n".join(map(repr, self._parts))

    def _ipython_display_(self) -> None:
        from IPython.display import display

        display(*self._parts)


def _as_html(part: Section | Picture) -> str:
    if isinstance(part, Section):
        return part._repr_html_()
    alt, width = escape(repr(part)), part.shown_width
    return f'<img alt="{alt}" width="{width}" src="data:image/png;base64,{part.base64_png()}">'


def make_report(
    source: str | PathLike[str] | ArrayLike,
    y_pred: ArrayLike | None = None,
    *,
    scores: ArrayLike | None = None,
    positive: Label | None = None,
    threshold: float | None = None,
    **reading: Any,
) -> Report:
    """Judge a file of predictions, or the true labels in `source` with `y_pred`, `scores` or both.

    Other keywords go to `read_predictions`.
    """
    evidence = gather(source, y_pred, scores, positive, threshold, reading)
    if evidence.contradiction:
        warnings.warn(evidence.contradiction, stacklevel=2)
    return Report(evidence)
