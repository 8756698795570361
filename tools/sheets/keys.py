"""A class's keys as one table, and the verdict that a key gives on a typed answer."""

import json
import math
import re
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from beyond_accuracy.practice import Number
from beyond_accuracy.practice.digits import Typed
from beyond_accuracy.practice.feedback import Feedback, wrong
from beyond_accuracy.practice.typed import as_typed
from helpers.text import formatted
from sheets.parts import Part
from sheets.sheet import Sheet
from sheets.spreadsheets import as_csv, read_rows
from sheets.students import same_form

HEADER = ["id", "part", "question", "answer", "exact answer", "usual mistakes"]
UNUSUAL = "This is not the answer, nor one of the usual slips. Compare it with the worked key."
FILLER = {"the", "in", "majority", "is", "higher"}


class Key(NamedTuple):
    answer: float | str
    mistakes: Mapping[str, Any]
    question: str

    def number_in(self, typed: str) -> float | None:
        read = as_typed(typed, float(self.answer))
        return read.value if isinstance(read, Typed) else None

    def verdict(self, typed: str) -> Feedback | None:
        """None if the answer cannot be read."""
        if isinstance(self.answer, str):
            verdicts = {_gist(word): wrong(why) for why, word in self.mistakes.items()}
            return (verdicts | {_gist(self.answer): Feedback("right", "")}).get(_gist(typed))
        key = Number(answer=self.answer, mistakes=self.mistakes, otherwise=UNUSUAL)
        return None if self.number_in(typed) is None else key.check(typed)


def _gist(words: str) -> tuple[str, ...]:
    found = re.findall(r"[^\s.,!。\"']+", unicodedata.normalize("NFKC", words).casefold())
    return tuple(word for word in found if word not in FILLER)


def _telling_mistakes(part: Part) -> dict[str, Any]:
    """As a student would write them, less any that a right answer might be rounded to."""
    if not isinstance(answer := part.answer, float):
        return {why: value for why, value in part.mistakes.items() if value != answer}
    written = {
        why: float(formatted(float(x))) for why, x in part.mistakes.items() if not math.isnan(x)
    }
    rounded = float(formatted(answer, ".2f"))
    return {why: x for why, x in written.items() if abs(x - answer) > 0.001 and x != rounded}


def table(sheets: Iterable[Sheet]) -> bytes:
    rows = [
        [
            sheet.student,
            label,
            part.question,
            formatted(part.answer),
            json.dumps(part.answer),
            json.dumps(_telling_mistakes(part)),
        ]
        for sheet in sheets
        for label, part in sheet.parts()
    ]
    return as_csv([HEADER, *rows])


def read_keys(path: Path) -> dict[str, dict[str, Key]]:
    """Each student's keys, by the label of the part."""
    (_, header), *rows = read_rows(path).items()
    if header != HEADER or not rows:
        raise ValueError(f"{path.name} is not a table of keys from tools/homework.py.")
    keys: dict[str, dict[str, Key]] = {}
    spelling: dict[str, str] = {}
    for line, (student, label, question, _, answer, mistakes) in rows:
        student = spelling.setdefault(same_form(student), student.removeprefix("'"))
        try:
            key = Key(json.loads(answer), json.loads(mistakes), question)
        except ValueError:
            raise ValueError(f"The key on row {line} of {path.name} has been damaged.") from None
        keys.setdefault(student, {})[label] = key
    return keys
