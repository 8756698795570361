"""Turn a table's cells into labels and scores."""

import re
import unicodedata
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from beyond_accuracy.reading.header import roles_filled
from beyond_accuracy.reading.source import Source
from beyond_accuracy.reading.workbooks import UNSAVED
from helpers.inputs.arguments import check_option
from helpers.inputs.columns import MULTI_LABEL, is_missing
from helpers.inputs.encoding import Encoded
from helpers.inputs.labels import MAX_CLASSES, Label, find_twins, folded, refuse_too_many
from helpers.text import quoted

# No leading zero, so that 01 stays apart from 1; and 1,000 is not taken for a decimal comma.
WHOLE = re.compile(r"([+-]?(?:0|[1-9]\d*))(?:\.0+|,(?!000$)0+)?", re.ASCII)
DECIMAL = re.compile(r"[+-]?(?:\d*[.,]\d+|\d(?=e))(?:e[+-]?\d+)?", re.ASCII | re.IGNORECASE)
THOUSANDS = r"[+-]?[1-9]\d{0,2},\d{3}"
MISSING_WORDS = {"na", "n/a", "none", "null", "nan", "<na>", "?", "-"}
# Such as #DIV/0!, #CALC!, #NAME? and #WERT!, or the #### of a column that was too narrow.
SPREADSHEET_ERROR = re.compile(r"#(N/A|NV|GETTING_DATA|#{3,}|[^\sa-z#]{2,}[!?])|Err:\d{3}")


def distinct_cells(column: pd.Series) -> tuple[list[str], NDArray[Any]]:
    """The distinct cells as text, in order of appearance, and each row's place among them."""
    if column.dtype == "category" and not column.hasnans:  # numbered already, in another order
        early = column.iloc[:1_000].unique()
        if len(early) == len(early.categories):
            return [*map(_text, early.tolist())], np.argsort(early.codes).take(column.array.codes)
    try:
        codes, cells = pd.factorize(column)
    except TypeError:
        raise ValueError(f"A column of labels holds lists. {MULTI_LABEL}") from None
    if codes.min() < 0:  # giving missing cells a code is slower, so only if there are any
        codes, cells = pd.factorize(column, use_na_sentinel=False)
    return [*map(_text, cells[: MAX_CLASSES + 1].tolist())], codes


def _text(cell: Any) -> str:
    text = "" if pd.isna(cell) is True else str(cell)
    return unicodedata.normalize("NFC", text.strip().strip("\ufeff\u200b"))


def typed(text: str) -> Label | float:
    if text.casefold() in ("true", "false"):
        return text.casefold() == "true"
    if whole := WHOLE.fullmatch(text):
        return int(whole[1])
    if DECIMAL.fullmatch(text) and not re.fullmatch(THOUSANDS, text):
        number = float(text.replace(",", "."))
        if not number.is_integer():
            return number
        return int(number) if "e" in text.lower() else text  # numpy saves 1 as 1.000e+00
    return text


def look_like_scores(texts: list[str]) -> bool:
    kinds = {type(typed(text)) for text in texts if text}
    return float in kinds and str not in kinds


def read_labels(source: Source, roles: list[str], case: str) -> dict[str, Encoded]:
    """The labels in these roles' columns, which are read together, and so alike."""
    check_option(case, "case", "error", "merge", "keep")
    columns = {role: distinct_cells(source.column(role)) for role in roles if role in source.places}
    first: dict[str, tuple[str, int]] = {}  # the role and the row in which each text first stands

    def where(text: str) -> str:
        return f"{source.cell(*first[text])} holds {quoted([text])}"

    for role, (texts, codes) in columns.items():
        newest = np.maximum.accumulate(codes[: codes.argmax() + 1])
        rows = np.searchsorted(newest, range(len(texts)))
        for text, row in zip(texts, rows, strict=True):
            first.setdefault(text, (role, row))
            if role == "actual" and roles_filled([text], source.asked):
                source.refuse_second_header([*map(str, source.frame.iloc[row])], source.line(row))
            if is_missing(text) or SPREADSHEET_ERROR.fullmatch(text):
                raise _unfit(source, role, row, "", "Fill the label in.")
        name = source.names[source.places[role]]
        if look_like_scores(texts):
            fraction = where(next(text for text in texts if isinstance(typed(text), float)))
            raise ValueError(f"{fraction}: these look like scores. If so, pass score={name!r}.")
        refuse_too_many(codes.max() + 1, f"column {name!r}")

    values = {text: typed(text) for text in first}
    words = [text for text, value in values.items() if isinstance(value, str | float)]
    missing = [text for text in words if text.casefold() in MISSING_WORDS]
    source.notes += [f"{where(x)}, read as a label. If it means missing, mend it." for x in missing]
    if 0 < len(words) < len(values):
        if missing == words:
            raise _unfit(source, *first[missing[0]], " among numbers", "Fill the label in.")
        truth, *others = ({values[text] for text in texts} for texts, _ in columns.values())
        if not all(truth & other for other in others):
            raise ValueError(f"{where(words[0])}: numbers against text. Spell them alike.")
        source.notes.append(f"{where(words[0])}, so the numbers were read as text too.")

    spellings: dict[Any, str] = {}  # 1 and 1.0 are one label even among text
    meaning: dict[str, Any] = {
        text: spellings.setdefault(
            folded(text) if case == "merge" and value == text else repr(value), text
        )
        for text, value in values.items()
    }
    if not words:
        kind = bool if all(isinstance(value, bool) for value in values.values()) else int
        meaning = {text: kind(value) for text, value in values.items()}
    elif case == "error" and (twins := find_twins(meaning.values())):
        raise ValueError(
            f"{where(str(twins[1]))}, which differs from {quoted(twins[:1])} only by case, spaces "
            "or the like. Pass case='merge' if they are one class, or case='keep' if they are two."
        )
    return {
        role: Encoded([meaning[text] for text in texts], codes)
        for role, (texts, codes) in columns.items()
    }


def read_scores(source: Source, role: str) -> NDArray[Any]:
    """Finite numbers, written with a decimal point or a decimal comma, but not both."""
    column = source.column(role)
    numbers = as_numbers(column)
    if not (is_finite := np.isfinite(numbers)).all():
        optional = role == "score" and "predicted" in source.places
        advice = ", or pass score=False to judge the predicted labels alone" if optional else ""
        raise _unfit(source, role, int(is_finite.argmin()), "", f"Give one plain number{advice}.")
    if column.dtype.kind not in "biuf":
        text = column.astype(str).str.strip()
        commas, points = (text.str.contains(mark, regex=False).to_numpy() for mark in ",.")
        if commas.any() and (points.any() or text[commas].str.fullmatch(THOUSANDS).all()):
            raise ValueError(
                f"{source.cell(role, commas.argmax())} has a comma that could mark decimals or "
                "thousands. Save all the scores with decimal points and no thousands marks."
            )
    return numbers


def as_numbers(column: pd.Series) -> NDArray[Any]:
    """Each cell as a float, or nan where it is not one. A float32 stays one."""
    if column.dtype.kind not in "biuf":
        text = column.astype(str).str.strip().str.replace(",", ".").str.replace("−", "-")
        column = pd.to_numeric(text.str.replace(r"\s*%$", "e-2", regex=True), errors="coerce")
    kind = f"f{column.dtype.itemsize}" if column.dtype.kind == "f" else float
    return column.to_numpy(kind, na_value=np.nan)


def _unfit(source: Source, role: str, row: int, among: str, advice: str) -> ValueError:
    text = _text(source.column(role).iloc[row])
    shown = quoted([text]) if text else "empty"
    if text == UNSAVED:
        shown, advice = "a formula with no saved value", "Open and save it in Excel."
    elif role != "actual" and text.casefold() in {"", *MISSING_WORDS}:
        advice += " Deleting the cases that a model did not answer would flatter it."
    return ValueError(f"{source.cell(role, row)} is {shown}{among}. {advice}")
