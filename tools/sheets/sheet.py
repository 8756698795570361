"""Which problems a student is set, and with which figures."""

import hmac
from collections.abc import Container, Iterator
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from sheets.parts import Part, Problem
from sheets.problems import PROBLEMS
from sheets.students import same_form


class Sheet(NamedTuple):
    student: str
    problems: list[Problem]

    def parts(self) -> Iterator[tuple[str, Part]]:
        """Each part with its label, such as 1a."""
        for number, problem in enumerate(self.problems, 1):
            for letter, part in zip(ascii_lowercase, problem.parts, strict=False):
                yield f"{number}{letter}", part


def sheet_for(student: str, lessons: Container[int] = PROBLEMS, secret: str | None = None) -> Sheet:
    def dice(lesson: int) -> Random:
        # One for each problem, so that its figures do not depend on which others are set.
        seed = f"{same_form(student)}/{lesson}"
        return Random(hmac.digest(secret.encode(), seed.encode(), "sha256") if secret else seed)

    return Sheet(student, [make(dice(n)) for n, make in PROBLEMS.items() if n in lessons])


def sample(lessons: Container[int] = PROBLEMS) -> Sheet:
    """A sheet that can be published: every student's seed has a slash, and these have none."""
    return Sheet(
        "sample", [make(Random(f"sample {n}")) for n, make in PROBLEMS.items() if n in lessons]
    )
