"""Two slips stop a notebook's cell before `check` is reached, so they are named after its error."""

import re
import sys
from typing import Any

from beyond_accuracy.practice.feedback import Feedback, wrong
from helpers.language import phrase, say

UNQUOTED = phrase(
    'Python takes a bare {letter} for a variable. Put it in quotation marks: "{letter}".'
)
FOREIGN = phrase(
    "Python does not know the sign {sign}. Type quotation marks, brackets, commas and points in "
    'their plain English forms, as in "B" and (0.9 + 0.2) / 2.'
)


def diagnosis(error: BaseException | None, cell: str) -> Feedback | None:
    if not re.search(r"\bcheck[(（]", cell):
        return None
    letter = error.name if isinstance(error, NameError) else None
    if letter in [*"ABCDEFGHabcdefgh"] and re.search(rf"(?m)[=,]\s*{letter}\s*([,)#]|$)", cell):
        return wrong(say(UNQUOTED, letter=letter))
    if isinstance(error, SyntaxError) and error.text and error.offset:
        sign = error.text[error.offset - 1 : error.offset]
        if not sign.isascii() and not sign.isalpha():
            return wrong(say(FOREIGN, sign=sign))
    return None


def watch_for_missing_quotes() -> None:
    ipython = sys.modules.get("IPython")  # not imported here, since the checker also runs without
    if not ipython or not (shell := ipython.get_ipython()):
        return

    def explain(result: Any) -> None:
        error = result and (result.error_before_exec or result.error_in_exec)
        if error and (verdict := diagnosis(error, result.info.raw_cell or "")):
            ipython.display.display(verdict)

    shell.events.register("post_run_cell", explain)
