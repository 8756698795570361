"""A sheet and its key, as pages to print."""

from html import escape
from pathlib import Path
from random import Random

from helpers.text import formatted
from sheets.problems import PROBLEMS, Part, Problem

PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>{title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<style>
@page {{ margin: 18mm }}
body {{ font: 11pt/1.4 system-ui, sans-serif; max-width: 46em; margin: auto; padding: 0 1em }}
h1 {{ font-size: 17pt }} h2 {{ font-size: 12pt; margin: 1.2em 0 .3em }} p {{ margin: .4em 0 }}
section {{ break-inside: avoid; overflow-x: auto }} li {{ margin-bottom: {room} }}
table {{ border-collapse: collapse }} th, td {{ border: 1px solid #999; padding: .15em .6em }}
</style></head><body><h1>{title}</h1><p>{instructions}</p>
{problems}
</body></html>
"""


INSTRUCTIONS = (
    "Name: ______________________________</p><p>"
    "Show your working, and give shares to three decimals. All the figures are invented."
)


def problems_for(seed: int, through: int = 10) -> list[Problem]:
    # A generator each, so that a problem's figures do not depend on which others are set.
    return [make(Random(f"{seed}/{n}")) for n, make in PROBLEMS.items() if n <= through]


def _worked(part: Part) -> str:
    joint = ", so " if isinstance(part.answer, str) else " = "
    working = f"{escape(part.working)}{joint}" if part.working else ""
    return f"<br>{working}<b>{escape(formatted(part.answer))}</b>"


def page(seed: int, through: int, with_answers: bool) -> str:
    sections = []
    for number, problem in enumerate(problems_for(seed, through), 1):
        table = problem.table._repr_html_() if problem.table else ""
        parts = "".join(
            f"<li>{escape(part.question)}{_worked(part) if with_answers else ''}</li>"
            for part in problem.parts
        )
        sections.append(
            f"<section><h2>{number}. {problem.title}</h2><p>{escape(problem.story)}</p>"
            f'{table}<ol type="a">{parts}</ol></section>'
        )
    return PAGE.format(
        title=f"Beyond Accuracy: {'key to ' if with_answers else ''}problem sheet {seed}",
        instructions="For the marker." if with_answers else INSTRUCTIONS,
        room=".3em" if with_answers else "2.8em",
        problems="\n".join(sections),
    )


def write(seed: int, folder: Path, through: int = 10) -> list[Path]:
    """Write the sheet and the key. A file that says something else is never replaced."""
    pages = {
        folder / f"homework-{seed}.html": page(seed, through, with_answers=False),
        folder / f"homework-{seed}-key.html": page(seed, through, with_answers=True),
    }
    for path, html in pages.items():
        if path.exists() and path.read_bytes() != html.encode():
            raise FileExistsError(f"{path} holds a different sheet. Choose another --folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for path, html in pages.items():
        path.write_bytes(html.encode())
    return list(pages)
