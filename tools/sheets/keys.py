"""A class's keys as one table, and the verdict that a key gives on a typed answer."""

import json
import math
import re
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from beyond_accuracy.practice import Number
from beyond_accuracy.practice.feedback import Feedback, wrong
from beyond_accuracy.practice.typed import as_number
from helpers.text import formatted
from sheets.parts import Part
from sheets.sheet import Sheet
from sheets.spreadsheets import as_csv, read_rows
from sheets.students import same_form

HEADER = ["id", "part", "question", "answer", "exact answer", "usual mistakes"]
UNUSUAL = "This is not the answer, nor one of the usual slips. Compare it with the worked key."
FILLER = {"the", "in", "majority", "is", "higher"}
DRESSING = re.compile(r"^\s*(?:[^\W\d]\w{0,11}\s*)?[=≈]|^\s*(?:±|\+/?-|~|about )")
GROUPED = re.compile(r"€?\s*[1-9]\d{0,2}(?:[.\s]\d{3})+\s*€?")


class Key(NamedTuple):
    answer: float | str
    mistakes: Mapping[str, Any]
    question: str

    def number_in(self, typed: str) -> float | None:
        """As the checker reads it, once the dressing that people add on a form is taken off."""
        text = DRESSING.sub("", typed.replace("。", ".")).strip()
        number, _, unit = text.rpartition(" ")
        if len(unit) > 3 and unit.casefold() in re.findall(r"[a-z]+", self.question.casefold()):
            text = number
        # A count has no decimals, so a point in it marks the thousands.
        if isinstance(self.answer, int) and GROUPED.fullmatch(text):
            text = re.sub(r"\D", "", text)
        return as_number(text)

    def verdict(self, typed: str) -> Feedback | None:
        """None if the answer cannot be read."""
        if isinstance(self.answer, str):
            verdicts = {_gist(word): wrong(why) for why, word in self.mistakes.items()}
            return (verdicts | {_gist(self.answer): Feedback("right", "")}).get(_gist(typed))
        value = self.number_in(typed)
        key = Number(answer=self.answer, mistakes=self.mistakes, otherwise=UNUSUAL)
        return None if value is None else key.check(value)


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
