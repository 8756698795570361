"""Read a user's CSV, TSV or Excel file of predictions, or say exactly why not."""

import warnings
from contextlib import closing
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from numpy.typing import NDArray

from helpers.reading.cells import read_columns
from helpers.reading.files import open_table

__all__ = ["Predictions", "read_predictions"]


@dataclass(frozen=True, eq=False)
class Predictions:
    """What a file held. `columns` says which column played each role; `notes` lists any guess."""

    y_true: NDArray[Any]
    y_pred: NDArray[Any] | None
    scores: NDArray[Any] | None
    columns: dict[str, str]
    notes: tuple[str, ...]


def read_predictions(
    path: str | PathLike[str],
    actual: str | None = None,
    predicted: str | None = None,
    score: str | None = None,
    *,
    encoding: str | None = None,
    sheet: str | int | None = None,
    case: Literal["error", "merge", "keep"] = "error",
) -> Predictions:
    """Read true labels with predicted labels, scores or both. Columns left unnamed are found."""
    if case not in ("error", "merge", "keep"):
        raise ValueError(f"case must be 'error', 'merge' or 'keep', not {case!r}.")
    asked = {"actual": actual, "predicted": predicted, "score": score}
    for role, name in asked.items():
        if name is not None and not isinstance(name, str):
            raise TypeError(f"{role} must be a column's name, not {name!r}.")
    file = Path(path).expanduser()
    notes: list[str] = []
    try:
        with open_table(file, asked, encoding, sheet, notes) as (header, rows), closing(rows):
            y_true, y_pred, scores = read_columns(header, rows, case, notes)
    except ValueError as error:
        raise ValueError(f"{file.name}: {error}") from None
    for note in notes:
        warnings.warn(f"{file.name}: {note}", stacklevel=2)
    columns = {role: header.names[at] for role, at in header.places.items()}
    return Predictions(y_true, y_pred, scores, columns, tuple(notes))
