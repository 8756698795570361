"""A translated notebook, held to its English twin cell by cell."""

import ast
import hashlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from beyond_accuracy import course
from course import contents, guesses, lessons, moves, offers

OWN_CELL = "language"  # the id of the one cell that has no twin: it calls set_language
STAMP = "english"  # in a cell's metadata, the fingerprint of the source that it translates
SHARED = "tags", "slideshow"
CODE = re.compile(r"```python\n(.*?)\n```", re.DOTALL)
NO_FIGURES = re.compile(r"<!--.*?-->|\]\([^)]*\)", re.DOTALL)
FIGURE = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?%?", re.ASCII)
OFTEN_WORDS = {"0", "1", "2"}


def of_language(code: str) -> list[Path]:
    """A twin whose lesson has been dropped goes with it."""
    twins = (path.parent / code / path.name for path in lessons.NOTEBOOKS)
    return [twin for twin in twins if twin.is_file()]


def every() -> list[Path]:
    return [twin for code in course.translations() for twin in of_language(code)]


def _translated_part(cell: Any) -> str:
    """Not the course's title, nor the lengths, links, lists and offers that the refresh changes."""
    text = offers.trimmed(cell.source, of_everything=True).replace(f"# {course.title()}: ", "")
    text = contents.without_length(contents.PART.sub("", text))
    return contents.LINK.sub(r"\1", text).strip()


def fingerprint(cell: Any) -> str:
    return hashlib.sha256(_translated_part(cell).encode()).hexdigest()[:12]


def faults(twin: Any, original: Any) -> Iterator[str]:
    """Each names its cell by its place and its first words."""
    cells = [cell for cell in twin.cells if cell.id != OWN_CELL]
    theirs = {cell.id: cell for cell in cells}
    for place, cell in enumerate(original.cells, 1):
        named = f"English cell {place} (id {cell.id}, {cell.source[:40]!r})"
        if cell.id not in theirs:
            yield f"{named} has no twin"
        else:
            yield from (f"{named}: {fault}" for fault in _differences(theirs[cell.id], cell))
    ids = [cell.id for cell in original.cells]
    yield from (f"The cell with id {id} has no English twin" for id in theirs if id not in ids)
    if set(ids) == set(theirs) and ids != list(theirs):
        yield "The cells are not in the English order"
    try:
        if _moves_in(twin) != _moves_in(original):
            yield "Its explorers are not given the same moves as the English ones"
    except moves.BadMove as fault:
        yield str(fault)


def _moves_in(notebook: Any) -> list[list[tuple[int, ...]]]:
    return [[move.stops for move in each] for each in moves.of_lesson(notebook).values()]


def _differences(twin: Any, cell: Any) -> Iterator[str]:
    if twin.metadata.get(STAMP) != fingerprint(cell):
        yield "it has changed since its twin was accepted"
    if any(twin.metadata.get(key) != cell.metadata.get(key) for key in SHARED):
        yield "its tags or its slide type differ from its twin's"
    if lessons.right_options(twin) != lessons.right_options(cell):
        yield "another option is marked as right"
    if len(guesses.options(twin)) != len(guesses.options(cell)):
        yield "it offers another number of options for a guess"
    if twin.cell_type != cell.cell_type or _code_in(twin) != _code_in(cell):
        yield "the code differs in more than strings and comments"
    elif odd := _figures_in(twin) ^ _figures_in(cell):
        yield f"only one of the two has {', '.join(sorted(odd))}"


def _code_in(cell: Any) -> list[str]:
    blocks = [cell.source] if cell.cell_type == "code" else CODE.findall(cell.source)
    return [ast.dump(_WithoutWords().visit(ast.parse(block))) for block in blocks]


class _WithoutWords(ast.NodeTransformer):
    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return ast.Constant("") if isinstance(node.value, str) else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """Another language may want the blanks of an f-string in another order."""
        blanks = [
            self.visit(each.value) for each in node.values if isinstance(each, ast.FormattedValue)
        ]
        return ast.JoinedStr(sorted(blanks, key=ast.dump))


def _figures_in(cell: Any) -> set[str]:
    """Those of its text, or of what it shows when it runs."""
    shown = (
        o.get("text") or o.get("data", {}).get("text/plain", "") for o in cell.get("outputs", [])
    )
    text = " ".join(shown) if cell.cell_type == "code" else _without_lists_or_title(cell)
    return set(FIGURE.findall(NO_FIGURES.sub("", text))) - OFTEN_WORDS


def _without_lists_or_title(cell: Any) -> str:
    return contents.PART.sub("", cell.source).replace(f"# {course.title()}: ", "")


def accepted(twin: Any, original: Any) -> Any:
    """Stamped as up to date. A new cell takes the id of the English one that lies in its place."""
    cells = [cell for cell in twin.cells if cell.id != OWN_CELL]
    if len(cells) != len(original.cells):
        raise ValueError(
            f"It has {len(cells)} cells besides the one that sets the language, and the English "
            f"has {len(original.cells)}. Add or remove cells until they match."
        )
    ids = {cell.id for cell in original.cells}
    for cell, model in zip(cells, original.cells, strict=True):
        if cell.id in ids and cell.id != model.id:
            raise ValueError(f"The cell that begins {cell.source[:40]!r} is out of order.")
        cell.id = model.id
        cell.metadata = {key: model.metadata[key] for key in SHARED if key in model.metadata}
        cell.metadata[STAMP] = fingerprint(model)
    return twin
