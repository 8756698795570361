"""Read a user's predictions from a CSV, TSV or Excel file or a DataFrame, or say why not."""

import warnings
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal

from numpy.typing import NDArray

if TYPE_CHECKING:
    from pandas import DataFrame

__all__ = ["Predictions", "read_predictions"]


@dataclass(frozen=True, eq=False)
class Predictions:
    """What a table held. `columns` says which column played each role; `notes` lists any guess."""

    y_true: NDArray[Any]
    y_pred: NDArray[Any] | None
    scores: NDArray[Any] | None
    columns: dict[str, str]
    notes: tuple[str, ...]


def read_predictions(
    path: "str | PathLike[str] | DataFrame",
    actual: str | None = None,
    predicted: str | None = None,
    score: str | Literal[False] | None = None,
    *,
    encoding: str | None = None,
    sheet: str | int | None = None,
    case: Literal["error", "merge", "keep"] = "error",
) -> Predictions:
    """Read true labels with predicted labels, scores or both. Columns left unnamed are found."""
    from beyond_accuracy.reading import (  # these load pandas, which `import helpers` does not
        cells,
        files,
    )

    asked = {"actual": actual, "predicted": predicted, "score": score}
    with files.opened(path, asked, encoding, sheet) as source:
        source.require_answers()
        labels = cells.read_labels(source, ["actual", "predicted"], case)
        scores = cells.read_scores(source, "score") if "score" in source.places else None
    for note in source.notes:
        warnings.warn(f"{source.name}: {note}", stacklevel=2)
    y_pred = labels["predicted"].decoded() if "predicted" in labels else None
    columns = {role: source.names[at] for role, at in source.places.items()}
    return Predictions(labels["actual"].decoded(), y_pred, scores, columns, tuple(source.notes))
