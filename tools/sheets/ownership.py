"""Whose sheet a row of answers came from. One mistyped digit can turn an id into a classmate's."""

from collections.abc import Mapping

from sheets.keys import Key

NEAR = 0.006  # as near as rounding to two decimals leaves an answer
FEWEST = 3  # in a large class, one or two answers will fit some sheet by chance


def likelier_owner(
    student: str, answers: Mapping[str, str], keys: Mapping[str, Mapping[str, Key]]
) -> str | None:
    """Another student, if most of these numbers are right for that sheet and few suit this one."""
    own = keys[student]
    typed = {
        label: number
        for label, text in answers.items()
        if not isinstance(own[label].answer, str)
        and (number := own[label].number_in(text)) is not None
    }

    def right_for(other: str) -> int:
        return sum(abs(x - float(keys[other][label].answer)) < NEAR for label, x in typed.items())

    explained = sum(
        any(abs(x - float(y)) < NEAR for y in (own[label].answer, *own[label].mistakes.values()))
        for label, x in typed.items()
    )
    best = max(keys, key=right_for)
    return best if right_for(best) >= max(FEWEST, len(typed) / 2, 2 * explained + 1) else None
