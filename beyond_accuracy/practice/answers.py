"""Exercises answered with a number, several numbers, or letters.

A key says what is right, which slips it knows, and by which rules it answers anything else. The
site carries the same three, and so gives the same verdicts without Python.
"""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import combinations
from typing import Any, NamedTuple

from beyond_accuracy.practice.arithmetic import without_brackets
from beyond_accuracy.practice.digits import Target, Typed, roughly, target
from beyond_accuracy.practice.feedback import (
    PERCENTAGE,
    UNTOUCHED,
    Exercise,
    Feedback,
    is_blank,
    not_understood,
    wrong,
)
from beyond_accuracy.practice.typed import Disagreement, Unread, as_letter, as_number, as_typed
from helpers.language import phrase, say
from helpers.text import heading

TOO_LARGE = phrase(
    "The answer is a share, so it cannot exceed 1. If yours is a count, it still needs dividing. "
    "If it is a percentage, divide it by 100."
)
IF_A_PERCENTAGE = phrase(
    "The answer is a share, so it cannot exceed 1. If yours is a count, it still needs dividing. "
    "If you meant it as a percentage, there is another slip."
)
UNKNOWN = phrase(
    "That is not one of the usual slips, so go through the steps again, or open the hint."
)
NEAR = phrase(
    "That is near. If you rounded on the way, round only at the last step. If not, check your "
    "method. The answer is judged to {decimals} decimals, or to as many more as you give."
)
ROUNDED = phrase("If you rounded on the way, that may be all: round only at the last step.")
SEVERAL = phrase("More than one slip gives that number, so see which is yours.")
ALIKE = phrase(
    "To so few digits a usual slip gives the same number, so give one more if you want to be sure."
)
BRACKETS = phrase(
    "That is what comes of leaving out brackets. Multiplying and dividing are done before adding "
    "and subtracting, so a sum above or below the line needs brackets round it."
)
UNREADABLE = phrase(
    "It is not clear what “{text}” means here. The answer must be one number, such as 0.75, or a "
    "calculation, such as 3 / 4."
)
UNREADABLE_PART = phrase(
    "It is not clear what “{text}” means here. The value of {part} must be one number, such as "
    "0.75, or a calculation, such as 3 / 4."
)
DISAGREES = phrase(
    "Your working comes to {working}, but you give {result}. If those are separate steps, give "
    "only the last. If they should be equal, check both, and any brackets."
)
COMMA = phrase(
    "Python reads a comma as a gap between two numbers, so write decimals with a point, and "
    "thousands without a comma."
)
UNFILLED = phrase("Fill in {parts} too.")
GIVE_A_LETTER = phrase('That {part} is not understood. Give the letter of one option, such as "A".')
GIVE_ONE_OF = phrase("That {part} is not understood. Give one of {options}.")
AND = phrase("{first} and {second}")
ONLY_PART = "answer"
ABOVE_ONE = Target(1 + 1e8, 9, within=1e8 - 1e-6)
TELLING = 4  # with this many decimals, rounded steps will hardly land on a slip by chance

Needs = Mapping[str, Target | str]


class Rule(NamedTuple):
    """The verdict when each part named in `needs` is that letter, or fits that target."""

    needs: Needs
    verdict: Feedback


@dataclass(frozen=True, kw_only=True)
class Ruled(Exercise):
    """An exercise whose parts are read one by one, and then held against its rules.

    `things` are the words for what the question counts, which an answer may put beside its number.
    """

    things: Sequence[str] = ()

    @property
    def parts(self) -> list[str]:
        return list(self.right())

    @abstractmethod
    def right(self) -> Needs: ...

    @abstractmethod
    def rules(self) -> Iterator[Rule]:
        """For what is neither right nor a slip. The last needs nothing, so one always fits."""

    def slips(self) -> Iterator[Rule]:
        return iter(())

    def near(self) -> Needs:
        """Where the right method may end if its steps are rounded."""
        return self.right()

    def read(self, given: Any) -> Any:
        return as_number(given)

    def check(self, given: Any) -> Feedback:
        if is_blank(given):
            return UNTOUCHED
        if len(self.parts) == 1 and not isinstance(given, Mapping):
            given = {self.parts[0]: given}
        if not isinstance(given, Mapping) or set(given) != set(self.parts):
            named = ", ".join(f"{part}=..." for part in self.parts)
            return not_understood(
                say("Answer by name, so that the parts cannot be mixed up: {parts}.", parts=named)
            )
        if blank := [part for part in self.parts if is_blank(given[part])]:
            unfilled = not_understood(say(UNFILLED, parts=_listed(blank)))
            return UNTOUCHED if blank == self.parts else unfilled
        values: dict[str, Typed | str] = {}
        for part, need in self.right().items():
            value = (
                as_letter(given[part])
                if isinstance(need, str)
                else as_typed(given[part], need.value, tuple(self.things))
            )
            if isinstance(value, Unread):
                sentence = UNREADABLE if part == ONLY_PART else UNREADABLE_PART
                fault = say(sentence, part=label(part), text=value.text)
                is_split = isinstance(given[part], tuple)
                return not_understood(f"{fault} {say(COMMA)}" if is_split else fault)
            if isinstance(value, Disagreement):
                working, result = (f"{number:z.6f}".rstrip("0").rstrip(".") for number in value)
                return not_understood(say(DISAGREES, working=working, result=result))
            values[part] = value
        return self.judge(values)

    def slips_fitting(self, values: Mapping[str, Typed | str]) -> list[str]:
        found = [rule for rule in self.slips() if _fit(values, rule.needs)]
        if _has_rounded_steps(values) and _fit(values, self.near()):
            right = self.right()
            found = [rule for rule in found if _gap(values, rule.needs) < _gap(values, right)]
        return list(dict.fromkeys(rule.verdict.message for rule in found))

    def judge(self, values: Mapping[str, Typed | str]) -> Feedback:
        causes = self.slips_fitting(values)
        # A calculation has all its digits, and so shows which of the two it comes to.
        if _fit(values, self.right()) and not (causes and _has_rounded_steps(values)):
            return Feedback(
                "right", f"{say(self.praise)} {say(ALIKE)}".strip() if causes else self.praise
            )
        if not causes:
            return next(verdict for needs, verdict in self.rules() if _fit(values, needs))
        numbers = [value for value in values.values() if isinstance(value, Typed)]
        is_short = all(
            x.is_rounded or (x.places is not None and x.places < TELLING) for x in numbers
        )
        if is_short and _fit(values, self.near()) and not self._comes_to_a_slip(values):
            causes.append(ROUNDED)
        listed = " ".join(f"({number}) {say(cause)}" for number, cause in enumerate(causes, 1))
        return wrong(f"{say(SEVERAL)} {listed}" if causes[1:] else causes[0])

    def _comes_to_a_slip(self, values: Mapping[str, Typed | str]) -> bool:
        gaps = (_gap(values, rule.needs) for rule in self.slips())
        return _has_rounded_steps(values) and any(gap < 1e-9 for gap in gaps)


@dataclass(frozen=True, kw_only=True)
class Number(Ruled):
    """One number. `mistakes` maps a diagnosis to the value that the mistake gives.

    An int must be met exactly. A float may be rounded to `decimals` places, or lie `within` reach.
    `workings` are calculations that give the answer; leaving out their brackets is a slip too.
    `otherwise` is said to a wrong answer that matches no mistake.
    """

    answer: float
    mistakes: Mapping[str, float] = field(default_factory=dict)
    decimals: int = 2
    within: float = 0
    otherwise: str = UNKNOWN
    workings: Sequence[str] = ()

    def right(self) -> dict[str, Target]:
        return {ONLY_PART: target(self.answer, self.decimals)}

    def near(self) -> dict[str, Target]:
        return {ONLY_PART: roughly(self.answer, self.decimals)}

    def slips(self) -> Iterator[Rule]:
        bare = (as_number(text) for each in self.workings for text in without_brackets(each))
        answer = self.right()[ONLY_PART]
        for why, value in [*self.mistakes.items(), *((BRACKETS, x) for x in bare if x is not None)]:
            if not answer.fits(Typed(value)):  # or no digits could tell them apart
                yield Rule({ONLY_PART: target(value, min(2, self.decimals))}, wrong(why))

    def rules(self) -> Iterator[Rule]:
        right = self.right()[ONLY_PART].loosened(self.within)
        yield Rule({ONLY_PART: right}, Feedback("right", self.praise))
        if isinstance(self.answer, float) and self.within < self.near()[ONLY_PART].within:
            yield Rule(self.near(), wrong(say(NEAR, decimals=right.decimals)))
        for why, value in self.mistakes.items():  # made with figures that were rounded
            reach = 0 if isinstance(value, int) else 0.002
            yield Rule({ONLY_PART: target(value).loosened(reach)}, wrong(why))
        if isinstance(self.answer, float) and abs(self.answer) <= 1:
            as_percentages = [(right, PERCENTAGE)] + [
                (target(value), f"{say(IF_A_PERCENTAGE)} {say(why)}")
                for why, value in self.mistakes.items()
            ]
            for share, message in as_percentages:
                if 0.01 < abs(share.value) <= 1:  # or it would be a share even as a percentage
                    yield Rule({ONLY_PART: share.times_100()}, wrong(message))
            yield Rule({ONLY_PART: ABOVE_ONE}, wrong(TOO_LARGE))
        yield Rule({}, wrong(self.otherwise))


@dataclass(frozen=True, kw_only=True)
class Numbers(Ruled):
    """Several named numbers. `mistakes` maps a diagnosis to all the values that it gives."""

    answer: Mapping[str, float]
    mistakes: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    decimals: int = 2

    def right(self) -> dict[str, Target]:
        return {part: target(value, self.decimals) for part, value in self.answer.items()}

    def near(self) -> dict[str, Target]:
        return {part: roughly(value, self.decimals) for part, value in self.answer.items()}

    def slips(self) -> Iterator[Rule]:
        for why, values in self.mistakes.items():
            yield Rule({part: target(value) for part, value in values.items()}, wrong(why))

    def rules(self) -> Iterator[Rule]:
        right = {part: aim.loosened() for part, aim in self.right().items()}
        yield Rule(right, Feedback("right", self.praise))
        yield Rule(self.near(), wrong(say(NEAR, decimals=self.decimals)))
        # Each set of parts that could be at fault, the smallest first.
        faults = [set(c) for size in range(len(right)) for c in combinations(right, size + 1)]
        if all(isinstance(value, float) for value in self.answer.values()):
            for parts in faults:
                scaled = {part: right[part].times_100() for part in parts}
                yield Rule(right | scaled, wrong(PERCENTAGE))
        for parts in faults:
            others = {part: aim for part, aim in right.items() if part not in parts}
            named = _listed([part for part in right if part in parts])
            yield Rule(others, wrong(say("Look again at {parts}.", parts=named)))


@dataclass(frozen=True, kw_only=True)
class Choice(Ruled):
    """A letter for each named part. `mistakes` gives each part's wrong letters a diagnosis."""

    answer: Mapping[str, str]
    mistakes: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    def right(self) -> dict[str, str]:
        return {part: as_letter(letter) for part, letter in self.answer.items()}

    def read(self, given: Any) -> Any:
        return as_letter(given)

    def rules(self) -> Iterator[Rule]:
        yield Rule(self.right(), Feedback("right", self.praise))
        earlier: dict[str, str] = {}
        unread = []
        for part, right in self.answer.items():
            name = say(part if len(self.answer) > 1 else phrase("answer"))
            known = {as_letter(x): why for x, why in self.mistakes.get(part, {}).items()}
            right, options = as_letter(right), [*known]
            if len(right) == 1:  # a key need not have a diagnosis for every option
                known = (
                    dict.fromkeys("ABCDEFGH", say("That is not the right {part}.", part=name))
                    | known
                )
            for letter in (letter for letter in known if letter != right):
                yield Rule(earlier | {part: letter}, wrong(known[letter]))
            advice = GIVE_ONE_OF if len(right) > 1 and options else GIVE_A_LETTER
            words = ", ".join(sorted([right, *options]))
            unread.append(Rule(earlier, not_understood(say(advice, part=name, options=words))))
            earlier = earlier | {part: right}
        yield from reversed(unread)


def _fit(values: Mapping[str, Any], needs: Needs) -> bool:
    return all(
        values[part] == need if isinstance(need, str) else need.fits(values[part])
        for part, need in needs.items()
    )


def _has_rounded_steps(values: Mapping[str, Typed | str]) -> bool:
    return any(isinstance(value, Typed) and value.is_rounded for value in values.values())


def _gap(values: Mapping[str, Any], needs: Mapping[str, Any]) -> float:
    return sum(abs(values[part].value - need.value) for part, need in needs.items())


def label(part: str) -> str:
    """A part's name in a sentence, by which both its box and its variable can be found."""
    return heading(part) if "_" in part else say(part)


def _listed(parts: list[str]) -> str:
    return reduce(lambda first, second: say(AND, first=first, second=second), map(label, parts))
