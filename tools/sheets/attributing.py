"""Give each student their own row of answers, and say what is wrong with every other row."""

from collections.abc import Sequence
from typing import NamedTuple

from helpers.text import quoted
from sheets.judging import is_blank
from sheets.keys import ClassKeys
from sheets.ownership import Owners
from sheets.students import SHORTENED, WAS_SHORTENED, Student, same_form
from sheets.submissions import Submission


class Stray(NamedTuple):
    submission: Submission
    reason: str
    concerns: list[Student]  # whose marks it may change
    fits_a_sheet: bool = True


def attribute(
    keys: ClassKeys, submissions: Sequence[Submission]
) -> tuple[dict[Student, Submission], list[Stray]]:
    known = {same_form(s.address): s for s in keys.by_student if s.address}
    known |= {same_form(student.id): student for student in keys.by_student}
    once: dict[tuple[Student | str, ...], Submission] = {}
    # A quiz also lists the attempts that were never begun or never finished.
    for row in (row for row in submissions if not all(map(is_blank, row.answers.values()))):
        sender = known.get(form := same_form(row.student), form)
        once.setdefault((sender, *row.answers.values()), row)

    owners, strays = Owners(keys), []
    sent: dict[Student, list[Submission]] = {}
    for row in once.values():
        claimed = known.get(same_form(row.student))
        fitting = owners.of(row.answers, claimed)
        if claimed and not fitting:
            sent.setdefault(claimed, []).append(row)
        else:
            strays.append(Stray(row, _cause(row.student, claimed), fitting))
    strays = [_with_owners(stray, sent, known) for stray in strays]
    for student, rows in sent.items():
        if len(rows) > 1:
            reason = f"Lines {quoted([row.line for row in rows])} have this id, and they differ."
            strays += [Stray(row, reason, [student]) for row in rows]
    own = {student: rows[0] for student, rows in sent.items() if len(rows) == 1}
    return own, sorted(strays, key=lambda stray: stray.submission.line)


def _cause(typed: str, claimed: Student | None) -> str:
    if claimed:
        return f"The answers do not suit the sheet of {quoted([claimed.id])}."
    if SHORTENED.fullmatch(typed):
        return WAS_SHORTENED.format(typed)
    return f"The id {quoted([typed])} is not in the keys." if typed else "The row has no id."


def _with_owners(
    stray: Stray, sent: dict[Student, list[Submission]], known: dict[str, Student]
) -> Stray:
    """Of several sheets that fit, those with no row of their own are the likelier."""
    owners = [student for student in stray.concerns if student not in sent] or stray.concerns
    fit = f"The answers fit the sheet of {quoted([student.id for student in owners])}."
    claimed = known.get(same_form(stray.submission.student))
    # A copy of a student's own row cannot change that student's mark.
    open_for = [
        student
        for student in owners
        if [row.answers for row in sent.get(student, [])] != [stray.submission.answers]
    ]
    return Stray(
        stray.submission,
        f"{stray.reason} {fit if owners else 'The answers fit no sheet.'}",
        [*open_for, *([claimed] if claimed and claimed not in sent else [])],
        bool(owners),
    )
