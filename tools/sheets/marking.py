"""Mark a class's answers. Whatever cannot be marked is named, and left for the lecturer."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from helpers.text import counted, quoted
from sheets.keys import UNUSUAL, Key
from sheets.ownership import likelier_owner
from sheets.students import same_form
from sheets.submissions import Submission

MOST_MISTAKES = 10
BLANKS = {"", "-", "?", "n/a"}
WRONG_KEYS = (
    "Most of the class's numbers fit neither the keys nor any usual mistake. Before you use these "
    "marks, check that the keys were made with the sheets, and that the columns' labels are right."
)


class Marks:
    """A row for every submission, and for every student who sent none."""

    def __init__(
        self, keys: Mapping[str, Mapping[str, Key]], submissions: Sequence[Submission]
    ) -> None:
        set_parts, asked = list(next(iter(keys.values()))), submissions[0].answers
        if extra := [label for label in asked if label not in set_parts]:
            raise ValueError(
                f"The answers have columns for {quoted(extra)}, and these keys have no such parts."
            )
        self.parts = [label for label in set_parts if label in asked]
        self.unasked = [label for label in set_parts if label not in asked]
        self.rows: list[list[Any]] = [
            ["id", "total", "out of", "to check", *self.parts, "feedback"]
        ]
        self.to_check: list[str] = []
        self.mistakes: Counter[tuple[str, str]] = Counter()
        self.numbers = 0  # how many answers were judged as numbers

        known = {same_form(student): student for student in keys}
        lines: dict[str, list[int]] = {}
        for submission in submissions:
            lines.setdefault(same_form(submission.student), []).append(submission.line)
        for submission in submissions:
            line, typed = submission.line, submission.student
            if (student := known.get(same_form(typed))) is None:
                self._set_aside(typed, f"The id on row {line} is not in the keys.")
            elif len(own := lines[same_form(typed)]) > 1:
                self._set_aside(
                    student, f"Row {line} is one of several with this id: {quoted(own)}."
                )
            elif owner := likelier_owner(student, submission.answers, keys):
                self._set_aside(
                    student, f"The answers on row {line} fit the sheet of {quoted([owner])} better."
                )
            else:
                self._mark(student, submission, keys[student])
        self.warning = self._doubt_about_keys()
        self.absent = [student for form, student in known.items() if form not in lines]
        for student in self.absent:
            self._add_unmarked(student, "No answers were sent.")

    def _doubt_about_keys(self) -> str | None:
        """It goes beside every total too, since the file of marks outlives what is printed."""
        unusual = sum(n for (_, why), n in self.mistakes.items() if why == UNUSUAL)
        if unusual <= max(10, self.numbers / 2):
            return None
        for row in self.rows[1:]:
            row[3] = row[3] or WRONG_KEYS
        return WRONG_KEYS

    def _add_unmarked(self, student: str, reason: str) -> None:
        self.rows.append([student, None, len(self.parts), reason, *[None] * len(self.parts), None])

    def _set_aside(self, student: str, reason: str) -> None:
        self.to_check.append(f"{quoted([student])}: {reason}")
        self._add_unmarked(student, reason)

    def _mark(self, student: str, submission: Submission, keys: Mapping[str, Key]) -> None:
        marks: list[int | None] = []
        doubts, feedback = [], []
        for label in self.parts:
            if (typed := submission.answers[label]).casefold() in BLANKS:
                marks.append(0)
                feedback.append(f"{label}: Left blank.")
            elif (verdict := keys[label].verdict(typed)) is None:
                marks.append(None)
                doubts.append(f"The answer to {label}, {quoted([typed])}, cannot be read.")
            else:
                marks.append(int(verdict.status == "right"))
                self.numbers += not isinstance(keys[label].answer, str)
                if verdict.status != "right":
                    self.mistakes[label, verdict.message] += 1
                    feedback.append(f"{label}: {verdict.message}")
        self.to_check += [f"{quoted([student])}, row {submission.line}: {why}" for why in doubts]
        total = None if doubts else marks.count(1)
        to_check = (
            " ".join([*doubts, f"The other parts earn {marks.count(1)}."]) if doubts else None
        )
        self.rows.append([student, total, len(self.parts), to_check, *marks, " ".join(feedback)])

    def summary(self) -> Iterator[str]:
        if self.warning:
            yield f"{self.warning}\n"
        marked = sum(row[1] is not None for row in self.rows[1:])
        who = counted(marked, "student has", "students have")
        yield f"{who} a total. Full marks are {len(self.parts)}."
        if self.unasked:
            yield f"No column holds {', '.join(self.unasked)}, so the marks leave that out."
        if self.absent:
            yield f"No answers came from {quoted(self.absent, most=len(self.absent))}."
        if self.to_check:
            yield "\nThese have no total until you have checked them:"
            yield from (f"  {doubt}" for doubt in self.to_check)
        usual = [(slip, n) for slip, n in self.mistakes.most_common() if slip[1] != UNUSUAL]
        if usual:
            yield "\nThe commonest mistakes:"
        for (label, why), students in usual[:MOST_MISTAKES]:
            yield f"  {label}, {counted(students, 'student')}: {why}"
        if others := self.mistakes.total() - sum(n for _, n in usual):
            yield f"\nWrong in no usual way: {counted(others, 'answer')}."
