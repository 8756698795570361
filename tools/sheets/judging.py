"""The mark for one typed answer. The lessons' checker reads and judges the numbers."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from beyond_accuracy.practice import Number
from beyond_accuracy.practice.answers import ONLY_PART, Rule
from beyond_accuracy.practice.digits import ROUGH, Typed, digits_of, target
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
NOISY_FROM = 13  # decimals; a program may write the 0.941 that was typed as 0.9409999999999999
FILLER = {"the", "in", "majority", "is", "it", "higher", "towards", "gap"}
# The word alone, or before a reason, but not as in "no time" or "n.a.".
THEN = r"(\W*$|\s*[\d,.;:!(。-]\s*(?![a-z]\.?$)|\s+(it|the|because|since|as|not|p|significant)\b)"
# Nor before a reason that may say the opposite.
DENIAL = r".*(\bno\b|\bnot\b|n['’]t\b|insignificant|不)"
ASSENT = r".*(\byes\b|\b(is|does)( significant|\W*$))"
YES_OR_NO = {
    "yes": re.compile(rf"\W*(yes|y|true|是)(?!{DENIAL}){THEN}", re.DOTALL),
    "no": re.compile(rf"\W*(no|n|false|否|不是)(?!{ASSENT}){THEN}", re.DOTALL),
}
MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
DATE = re.compile(
    rf"(\d{{4}}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3(\d\d){{1,2}})([ t]\d\d?:.*)?"
    rf"|.*(?<![a-z])({MONTH})(uary|ruary|ch|il|e|y|ust|t?ember|ober)?(?![a-z]).*|.*\d月.*"
)
DAY_NUMBERS = range(36_526, 73_051)  # how a spreadsheet counts the days from 2000 to 2099
FAR_FROM_DAYS = 1_000  # no slip in working out a smaller answer comes to such a number


class Mark(NamedTuple):
    """`points` is None if the lecturer must decide, and `remark` then says why."""

    points: int | None
    remark: str = ""
    slips: tuple[str, ...] = ()  # the usual mistakes that fit the answer, even a right one


@dataclass(frozen=True, kw_only=True)
class StoredNumber(Number):
    blur: float  # how far a stored mistake may lie from the true one
    typed: float  # only the mistakes near it need a rule

    def slips(self) -> Iterator[Rule]:
        for why, value in self.mistakes.items():
            if abs(value - self.typed) > ROUGH:
                continue
            aim = _target(value)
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
        # Most answers can be read in only one way, and are then remembered for the whole class.
        is_open = isinstance(self.answer, int) and not typed.isdecimal()  # as 1.250 is
        return _as_typed(typed, self.answer if is_open or typed.endswith((")", "]")) else 0)

    def mark(self, typed: str) -> Mark:
        plain = _plain(typed)
        if is_blank(typed):
            return Mark(0, BLANK)
        if typed == UNSAVED:
            return Mark(None, "is a formula with no saved value. Open the file and save it again")
        if isinstance(self.answer, str):
            return self._mark_words(plain)
        value = self.read(typed)
        is_day = self.answer < FAR_FROM_DAYS and _is_day_number(plain)
        mark = self._mark_number(value) if isinstance(value, Typed) else None
        is_right_sum = isinstance(value, Typed) and value.places is None and mark and mark.points
        if (is_day or _is_date(plain)) and not is_right_sum:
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
        if value.places and value.places >= NOISY_FROM:
            value = digits_of(round(value.value, NOISY_FROM - 1))
        # A form may fill a number up with zeros, which the student never typed.
        while value.places and value.places > 3 and _ends_in_zero(value):
            value = value._replace(places=value.places - 1)
        # Nearly every answer is right and far from any mistake, and making the rules is slow.
        is_clear = all(abs(slip - value.value) > ROUGH for slip in self.mistakes.values())
        if is_clear and _target(self.answer).fits(value):
            return Mark(1)
        key = StoredNumber(
            answer=self.answer,  # type: ignore[arg-type]
            mistakes=self.mistakes,
            otherwise=UNUSUAL,
            blur=0.0005 * self.are_mistakes_rounded,
            typed=value.value,
        )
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


remembered = lru_cache(maxsize=100_000)  # a class types the same few thousand numbers
_target = lru_cache(maxsize=100_000, typed=True)(target)  # the count 1 is not the share 1.0
_as_typed = remembered(as_typed)


@remembered
def _is_date(plain: str) -> bool:
    return bool(DATE.fullmatch(plain))


def _is_day_number(plain: str) -> bool:
    return plain.isdecimal() and DAY_NUMBERS.start <= float(plain) < DAY_NUMBERS.stop


@remembered
def is_blank(typed: str) -> bool:
    return bool(BLANKS.fullmatch(_plain(typed)))


@remembered
def _plain(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).casefold()


def _ends_in_zero(typed: Typed) -> bool:
    return f"{typed.value:.{typed.places}f}".endswith("0")


@remembered
def _gist(words: str) -> tuple[str, ...]:
    found = re.findall(r"[^\s.,;:!?()。\"'\d%]+", words.casefold())
    return tuple(word for word in found if word not in FILLER)
