"""Turn rows of text into labels and scores."""

import math
import re
import unicodedata
from array import array
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from helpers.inputs.columns import is_missing
from helpers.inputs.labels import MAX_CLASSES, Label, find_twins, folded
from helpers.reading.header import Header, Row
from helpers.text import quoted

# No leading zero, so that 01 stays apart from 1; and 1,000 is not taken for a decimal comma.
WHOLE = re.compile(r"([+-]?(?:0|[1-9]\d*))(?:\.0+|,(?!000$)0+)?", re.ASCII)
DECIMAL = re.compile(r"[+-]?(?:\d*[.,]\d+|\d(?=e))(?:e[+-]?\d+)?%?", re.ASCII | re.IGNORECASE)
THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
MISSING_WORDS = {"na", "n/a", "none", "null", "nan", "<na>", "?", "-"}
SPREADSHEET_ERROR = re.compile(r"#(N/A|(DIV/0|VALUE|REF|NUM|NULL|SPILL)!|NAME\?)")


class LabelColumn:
    """Each distinct cell once, with the line where it first stood, and a code for every row."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.code_of: dict[str, int] = {}
        self.codes = array("H")
        self.texts: list[str] = []
        self.first_line: dict[str, int] = {}

    def add(self, cell: str, line: int) -> None:
        code = self.code_of.get(cell)
        self.codes.append(self._learn(cell, line) if code is None else code)

    def _learn(self, cell: str, line: int) -> int:
        text = unicodedata.normalize("NFC", cell.strip().strip("\ufeff\u200b"))
        if is_missing(text) or SPREADSHEET_ERROR.fullmatch(text):
            raise ValueError(
                f"On line {line}, column {self.name!r} is {repr(text) if text else 'empty'}. "
                "Fill the label in, or delete that row."
            )
        if "\n" in text or "\r" in text:
            raise ValueError(f"On line {line}, a label spans lines. Look for a stray quote above.")
        if text not in self.first_line:
            self.first_line[text] = line
            self.texts.append(text)
        if len(self.texts) > MAX_CLASSES:
            self.refuse_scores()
            raise ValueError(
                f"Column {self.name!r} has more distinct labels than the limit of "
                f"{MAX_CLASSES:,} classes. Is this an ID column?"
            )
        return self.code_of.setdefault(cell, self.texts.index(text))

    def where(self, text: str) -> str:
        return f"On line {self.first_line[text]}, column {self.name!r} holds {text!r}"

    def refuse_scores(self) -> None:
        fractions = [text for text in self.texts if isinstance(_typed(text), float)]
        if fractions and not any(isinstance(_typed(text), str) for text in self.texts):
            raise ValueError(
                f"{self.where(fractions[0])}: these look like scores, not labels. "
                f"If they are, pass score={self.name!r}."
            )


class ScoreColumn:
    """Numbers with a decimal point or a decimal comma, but not both."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.values = array("d")
        self.first_point: tuple[int, str] | None = None
        self.first_comma: tuple[int, str] | None = None
        self.comma_is_decimal = False

    def add(self, cell: str, line: int) -> None:
        try:
            value = float(cell)
        except ValueError:
            value = self._spelt_otherwise(cell.strip(), line)
        if not math.isfinite(value) or "_" in cell:
            raise ValueError(
                f"On line {line}, column {self.name!r} is {repr(cell) if cell else 'empty'}, "
                "but a score must be a plain number. Correct it, or delete that row."
            )
        if self.first_point is None and "." in cell:
            self.first_point = line, cell
        self.values.append(value)

    def _spelt_otherwise(self, text: str, line: int) -> float:
        if "," in text:
            self.first_comma = self.first_comma or (line, text)
            self.comma_is_decimal = self.comma_is_decimal or not THOUSANDS.fullmatch(text)
        number = text.replace(",", ".").replace("−", "-")
        try:
            return float(number[:-1].rstrip() + "e-2" if number.endswith("%") else number)
        except ValueError:
            return math.nan

    def finish(self) -> NDArray[np.float64]:
        if self.first_comma and (self.first_point or not self.comma_is_decimal):
            line, text = self.first_comma
            rival = "; line {} has {!r}".format(*self.first_point) if self.first_point else ""
            raise ValueError(
                f"On line {line}, the comma in the score {text!r} could mark decimals or "
                f"thousands{rival}. Save the scores with decimal points and no thousands marks."
            )
        return np.frombuffer(self.values)


def read_columns(
    header: Header, rows: Iterable[Row], case: str, notes: list[str]
) -> tuple[NDArray[Any], NDArray[Any] | None, NDArray[Any] | None]:
    """The true labels, predicted labels and scores."""
    names, places = header.names, header.places
    labels = {at: LabelColumn(names[at]) for role, at in places.items() if role != "score"}
    scores = {at: ScoreColumn(names[at]) for role, at in places.items() if role == "score"}
    adders = [(at, column.add) for group in (labels, scores) for at, column in group.items()]
    width = len(names)
    named_width = max(at for at, name in enumerate(names) if name) + 1
    for line, cells in rows:
        if not "".join(cells).strip():
            continue
        if len(cells) != width and (len(cells) < named_width or "".join(cells[width:]).strip()):
            raise ValueError(
                f"The row on line {line} is ragged: it has {len(cells)} cells, and the header "
                f"{width}. Look there for a missing cell, an extra separator or a stray note."
            )
        for at, add in adders:
            add(cells[at], line)

    columns = list(labels.values())
    if not columns[0].codes:
        raise ValueError("There is a header but no rows below it.")
    meaning = _interpret(columns, case, notes)
    kind = object if any(isinstance(label, str) for label in meaning.values()) else None
    y_true, *y_pred = (
        np.array([meaning[text] for text in column.texts], dtype=kind)[np.asarray(column.codes)]
        for column in columns
    )
    values = [column.finish() for column in scores.values()]
    return y_true, y_pred[0] if y_pred else None, values[0] if values else None


def _typed(text: str) -> Label | float:
    if text.casefold() in ("true", "false"):
        return text.casefold() == "true"
    if whole := WHOLE.fullmatch(text):
        return int(whole[1])
    if DECIMAL.fullmatch(text) and not THOUSANDS.fullmatch(text) and not text.endswith("%"):
        number = float(text.replace(",", "."))
        if not number.is_integer():
            return number
        return int(number) if "e" in text.lower() else text  # numpy saves 1 as 1.000e+00
    return text


def _interpret(columns: list[LabelColumn], case: str, notes: list[str]) -> dict[str, Label]:
    """What each distinct cell means. Both columns are read together, and so alike."""
    for column in columns:
        column.refuse_scores()
    line, *others = (column.first_line.get(column.name) for column in columns)
    if line is not None and others == [line]:
        raise ValueError(f"On line {line} the header appears again. Delete that row.")
    place = {text: column.where(text) for column in columns for text in column.texts}
    typed = {text: _typed(text) for text in place}
    words = [text for text, value in typed.items() if isinstance(value, str | float)]
    if not words:
        kind = bool if all(isinstance(value, bool) for value in typed.values()) else int
        return {text: kind(value) for text, value in typed.items()}

    missing = [text for text in words if text.casefold() in MISSING_WORDS]
    if len(missing) == len(words) < len(typed):
        raise ValueError(f"{place[missing[0]]} among numbers. Fill it in, or delete that row.")
    notes += [f"{place[text]}, read as a label. If it means missing, mend it." for text in missing]
    if len(words) < len(typed):
        if len(columns) == 2 and not set(columns[0].texts) & set(columns[1].texts):
            sides = " but ".join(f"{c.name!r} holds {quoted(c.texts, 3)}" for c in columns)
            raise ValueError(f"The labels set numbers against text: {sides}. Spell them alike.")
        notes.append(f"{place[words[0]]}, so all labels were read as text, numbers included.")

    first_spelling: dict[tuple[type, Any], str] = {}  # 1 and 1.0 are one label even among text
    spelt = {text: first_spelling.setdefault((type(v), v), text) for text, v in typed.items()}
    if case == "error" and (twins := find_twins(spelt.values())):
        raise ValueError(
            f"{place[str(twins[1])]}, which differs from {twins[0]!r} only by case, spaces or "
            "the like. Pass case='merge' if they are one class, or case='keep' if they are two."
        )
    merged: dict[str, str] = {}
    return {
        text: merged.setdefault(folded(label), label) if case == "merge" else label
        for text, label in spelt.items()
    }
