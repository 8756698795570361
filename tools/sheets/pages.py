"""Sheets and their worked keys, as pages to print."""

import re
from collections.abc import Sequence
from html import escape
from urllib.parse import quote

from beyond_accuracy import course
from beyond_accuracy.practice.problems import Part
from helpers.text import formatted
from sheets.sheet import Sheet
from sheets.students import same_form

COURSE = escape(course.title())
HAND_OUT = "hand-out"
PER_SIDE = 2  # problems; they fit both A4 and Letter
PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>{title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<style>
@page {{ margin: 18mm }}
body {{ font: 11pt/1.4 system-ui, sans-serif; max-width: 46em; margin: auto; padding: 0 1em }}
h1 {{ font-size: 17pt }} h2 {{ font-size: 12pt; margin: 1.2em 0 .3em }} p {{ margin: .4em 0 }}
section {{ overflow-x: auto }} li {{ margin-bottom: .3em }}
table {{ border-collapse: collapse; font-size: 10pt }}
th, td {{ border: 1px solid #999; padding: .15em .35em }}
@media screen {{ :root {{ color-scheme: light dark }} header, .spare {{ display: none }} }}
@media print {{
  .side {{ break-before: page; height: 240mm }}
  .side, section, ol {{ display: flex; flex-direction: column }}
  section, ol, li {{ flex: 1 0 auto; overflow: visible }} table {{ align-self: start }}
  li:not(:has(div)) {{ max-height: 9em }} ol {{ margin: .4em 0 }}
}}
</style></head><body>
{sheets}
</body></html>
"""
INSTRUCTIONS = (
    "Name: ______________________________</p><p>"
    "Show your working, and round only at the end. Give shares from 0 to 1, to three decimals. "
    "Where a question offers a choice, answer in one word, or with its letter. "
    "All the figures are invented."
)


def _asked(part: Part) -> str:
    options = (f"<div>{letter}. {escape(words)}</div>" for letter, words in part.lettered.items())
    return escape(part.question) + "".join(options)


def _worked(part: Part) -> str:
    if part.options:
        return f"The answer is <b>{part.answer}</b>. {escape(part.working)}"
    joint = ", so " if isinstance(part.answer, str) else " = "
    working = f"{escape(part.working)}{joint}" if part.working else ""
    return f"<br>{working}<b>{escape(formatted(part.answer))}</b>"


def _title(sheet: Sheet, with_answers: bool) -> str:
    return f"{COURSE}: {'key to ' * with_answers}problem sheet {escape(sheet.student)}"


def _article(sheet: Sheet, with_answers: bool, is_in_a_pile: bool) -> str:
    sections = []
    for number, problem in enumerate(sheet.problems, 1):
        table = problem.table._repr_html_() if problem.table else ""
        parts = "".join(
            f"<li>{_asked(part)}{_worked(part) if with_answers else ''}</li>"
            for part in problem.parts
        )
        sections.append(
            f"<section><h2>{number}. {escape(problem.title)}</h2>"
            f'<p>{escape(problem.story)}</p>{table}<ol type="a">{parts}</ol></section>'
        )
    instructions = "Each answer follows its working." if with_answers else INSTRUCTIONS
    top = f"<h1>{_title(sheet, with_answers)}</h1><p>{instructions}</p>"
    # The sides are laid out here, because browsers will not add a blank one to start on a front.
    sides = ["\n".join(sections[at : at + PER_SIDE]) for at in range(0, len(sections), PER_SIDE)]
    sides = sides or ["<p>No lesson of this course has a problem yet.</p>"]  # on a fork's site
    sides += ["<p class=spare>This side is for your working.</p>"] * (
        is_in_a_pile and len(sides) % 2
    )
    rest = (
        f"<header>{_title(sheet, with_answers)}, side {number}</header>{side}"
        for number, side in enumerate(sides[1:], 2)
    )
    shown = "\n".join(f"<div class=side>{side}</div>" for side in [top + sides[0], *rest])
    return f"<article>\n{shown}\n</article>"


def page(sheets: Sequence[Sheet], with_answers: bool = False) -> bytes:
    """Each sheet starts on a front side, and every side says whose it is."""
    return PAGE.format(
        title=_title(sheets[0], with_answers) if len(sheets) == 1 else f"{COURSE}: all sheets",
        sheets="\n".join(_article(sheet, with_answers, len(sheets) > 1) for sheet in sheets),
    ).encode()


def own_pages(sheet: Sheet, hand_out: str = ".") -> dict[str, bytes]:
    """A student's sheet and its key, by file name. The sheet goes in the folder `hand_out`."""
    # Escaping a hyphen before "key" keeps the student 1-key apart from the key of student 1.
    name = re.sub(r"[^\w@.+-]", lambda mark: quote(mark[0], safe=""), same_form(sheet.student))
    name = re.sub("-key$", "%2Dkey", name)
    return {
        f"{hand_out}/homework-{name}.html": page([sheet]),
        f"homework-{name}-key.html": page([sheet], with_answers=True),
    }


def alike(page: bytes, other: bytes) -> bool:
    """Whether two pages set the same problems, even if the title or the layout has changed."""
    first, second = (
        re.findall(rb"<section>.*?</section>", each, re.DOTALL) for each in (page, other)
    )
    return first == second
