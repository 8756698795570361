"""The mark for one typed answer. The lessons' checker reads and judges the numbers."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from beyond_accuracy.practice import Number
from beyond_accuracy.practice.answers import ONLY_PART, Rule
from beyond_accuracy.practice.digits import Typed, target
from beyond_accuracy.practice.feedback import wrong
from beyond_accuracy.practice.typed import Disagreement, as_typed
from beyond_accuracy.reading.workbooks import UNSAVED

UNUSUAL = "This is not the answer, nor one of the usual slips. Compare it with the worked key."
NEAR = (
    "That is near. If you rounded, round only at the last step, and give three decimals. "
    "If not, check your method."
)
BLANK = "Left blank."
BLANKS = re.compile(r"[-?]*|n/a|\((空|跳过)\)|(no idea|(i )?don['’]?t know|idk|不会|不知道)[.。]?")
FIGURE = re.compile(r"\d*\.?\d+(?:,\d+)*%?")
EARLIER_RESULT = re.compile(rf"=\s*({FIGURE.pattern})\s*(?:[,;\n]|and)\s*[a-z]")
FILLER = {"the", "in", "majority", "is", "it", "higher", "towards", "gap"}
# The word alone, or before a reason, but not as in "no time" or "n.a.".
THEN = r"(\W*$|\s*[\d,.;:!(。-]\s*(?![a-z]\.?$)|\s+(it|the|because|since|as|not|p|significant)\b)"
YES_OR_NO = {
    "yes": re.compile(rf"\W*(yes|y|true|是){THEN}(?!.*(\bno\b|not significant))"),
    "no": re.compile(rf"\W*(no|n|false|否|不是){THEN}(?!.*\byes\b)"),
}
MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
DATE = re.compile(
    rf"(\d{{4}}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3(\d\d){{1,2}})([ t]\d\d?:.*)?"
    rf"|.*(?<![a-z])({MONTH})(uary|ruary|ch|il|e|y|ust|t?ember|ober)?(?![a-z]).*|.*\d月.*"
)
DAY_NUMBERS = range(36_526, 73_051)  # how a spreadsheet counts the days from 2000 to 2099


class Mark(NamedTuple):
    """`points` is None if the lecturer must decide, and `remark` then says why."""

    points: int | None
    remark: str = ""
    slips: tuple[str, ...] = ()  # the usual mistakes that fit the answer, even a right one


@dataclass(frozen=True, kw_only=True)
class StoredNumber(Number):
    blur: float  # how far a stored mistake may lie from the true one

    def slips(self) -> Iterator[Rule]:
        for why, value in self.mistakes.items():
            aim = target(value)
            aim = aim._replace(within=max(aim.within, self.blur * isinstance(value, float)))
            yield Rule({ONLY_PART: aim}, wrong(why))


class Key(NamedTuple):
    answer: float | str
    mistakes: Mapping[str, Any]
    question: str
    are_mistakes_rounded: bool = False

    @classmethod
    def checked(cls, answer: Any, mistakes: Any, question: str, rounded: bool) -> "Key":
        kind = str if isinstance(answer, str) else int | float
        if not all(isinstance(value, kind) for value in (answer, *dict.values(mistakes))):
            raise TypeError
        return cls(answer, mistakes, question, rounded)

    def read(self, typed: str) -> Typed | Disagreement | None:
        return _read(typed, self.answer if isinstance(self.answer, int) else 0)

    def mark(self, typed: str) -> Mark:
        plain = _plain(typed)
        if is_blank(typed):
            return Mark(0, BLANK)
        if typed == UNSAVED:
            return Mark(None, "is a formula with no saved value. Open the file and save it again")
        if isinstance(self.answer, str):
            return self._mark_words(plain)
        value = self.read(typed)
        is_day = isinstance(self.answer, float) and plain.isdecimal() and int(plain) in DAY_NUMBERS
        mark = self._mark_number(value) if isinstance(value, Typed) else None
        is_right_sum = isinstance(value, Typed) and value.places is None and mark and mark.points
        if (is_day or DATE.fullmatch(plain)) and not is_right_sum:
            return Mark(None, "looks like a date, which a spreadsheet may make of a fraction")
        if isinstance(value, Disagreement):
            return Mark(None, f"has working that comes to {value.working:.6g}, and another result")
        if mark and self._says_otherwise(plain, bool(mark.points)):
            return Mark(None, "holds the right number among others")
        return mark or Mark(None, "cannot be read")

    def _says_otherwise(self, plain: str, is_right: bool) -> bool:
        """As "0.75 (3/4)" does, if it is read as a product, or "P = 0.9, R = 0.75" for P."""
        if len(figures := FIGURE.findall(plain)) < 2:
            return False
        values = map(self.read, EARLIER_RESULT.findall(plain) if is_right else figures)
        marks = (self._mark_number(value) for value in values if isinstance(value, Typed))
        return any(mark.slips if is_right else mark.points for mark in marks)

    def _mark_number(self, value: Typed) -> Mark:
        key = StoredNumber(
            answer=self.answer,  # type: ignore[arg-type]
            mistakes=self.mistakes,
            otherwise=UNUSUAL,
            blur=0.0005 * self.are_mistakes_rounded,
        )
        # A form may fill a number up with zeros, which the student never typed.
        while value.places and value.places > 3 and _ends_in_zero(value):
            value = value._replace(places=value.places - 1)
        slips = tuple(key.slips_fitting({ONLY_PART: value}))
        if (verdict := key.judge({ONLY_PART: value})).status == "right":
            return Mark(1, slips=slips)
        is_padded = value.places == 3 and _ends_in_zero(value)
        if is_padded and not slips and key.right()[ONLY_PART].fits(value._replace(places=2)):
            return Mark(None, "is right only if its last zero was added by the form")
        # With two decimals, rounded steps land on a slip near by too often to blame that slip.
        near = key.near()[ONLY_PART]
        is_close = value.places in (1, 2) and near.fits(value._replace(places=None))
        if is_close or (near.fits(value) and not slips):
            return Mark(0, NEAR)
        return Mark(0, verdict.message, slips)

    def _mark_words(self, plain: str) -> Mark:
        words = _gist(plain)
        if self.answer in ("yes", "no") and words:
            asked = _gist(self.question)[-1:]  # as in "is the gap significant?"
            echoes = {asked: "yes", ("not", *asked): "no"}
            said = tuple(word for word, form in YES_OR_NO.items() if form.match(plain))
            words = (echoes[words],) if words in echoes else said
        if words == _gist(str(self.answer)):
            return Mark(1)
        slips = tuple(why for why, word in self.mistakes.items() if words == _gist(word))
        return Mark(0, slips[0], slips) if slips else Mark(None, "cannot be read")


_read = lru_cache(maxsize=100_000)(as_typed)  # a class types the same few thousand numbers


def is_blank(typed: str) -> bool:
    return bool(BLANKS.fullmatch(_plain(typed)))


def _plain(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).casefold()


def _ends_in_zero(typed: Typed) -> bool:
    return f"{typed.value:.{typed.places}f}".endswith("0")


def _gist(words: str) -> tuple[str, ...]:
    found = re.findall(r"[^\s.,;:!?()。\"'\d%]+", words.casefold())
    return tuple(word for word in found if word not in FILLER)
