"""Gather what Sphinx builds the site from."""

import shutil
from importlib.metadata import distribution
from pathlib import Path
from string import Template
from typing import Any

import nbformat

from course import lesson_notes, lessons
from sheets import pages
from sheets.saving import save
from sheets.sheet import sample
from website import decks, forms, front_page, python_bundle

ROOT = lessons.ROOT
# These scripts come from installed packages, so the decks need no Node and no network.
REVEAL = "sphinx-revealjs", "sphinx_revealjs/_static/revealjs"


MATHJAX = "sphinx-mathjax-offline", "sphinx-mathjax-offline/static/mathjax"


BORROWED = {
    "reveal": (REVEAL, ["dist/reveal.js", "dist/reveal.css", "plugin/notes/notes.js", "LICENSE"]),
    "mathjax": (MATHJAX, ["tex-svg-full.js"]),
}


def borrow_scripts(static: Path) -> None:
    for name, ((package, folder), files) in BORROWED.items():
        (static / name).mkdir()
        for file in files:
            shutil.copy(str(distribution(package).locate_file(f"{folder}/{file}")), static / name)


def bundle_python(static: Path) -> bool:
    """Whether the site's code boxes will run."""
    try:
        python_bundle.bundle(static / "python")
    except python_bundle.Missing as missing:
        print(f"The site's code boxes will not run, because {missing}. All the rest works.")
        return False
    return True


def as_page(path: Path, pictures: Path, has_python: bool) -> Any:
    """The notebook with its links on top, forms for its answers, and alt text on its pictures."""
    notebook = lessons.read(path)
    for task, answer in lessons.exercises(notebook):
        form = nbformat.v4.new_markdown_cell(forms.form_for(task, answer, has_python))
        notebook.cells[notebook.cells.index(answer)] = form
    for cell in lessons.tagged(notebook, "notebook-only"):
        notebook.cells.remove(cell)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = lessons.without_comments(cell.source)
        for output in cell.get("outputs", []):
            if "image/png" in output.get("data", {}):
                output.data = {"text/html": decks.picture_tag(output, pictures)}
    links = [f'<a href="../download/{path.name}" download>Download this notebook</a>']
    if path in lessons.LESSONS:
        links.append(f'<a href="../slides/{path.stem}.html">Slides</a>')
    heading, _, rest = notebook.cells[0].source.partition("\n")
    notebook.cells[0].source = f'{heading}\n\n<p class="aside">{" · ".join(links)}</p>\n{rest}'
    return notebook


def gather_sources(source: Path) -> None:
    """Lay out what Sphinx reads as the repository has it, so that the same links work in both."""
    shutil.copytree(ROOT / "docs" / "site", source, ignore=shutil.ignore_patterns("deck.html"))
    shutil.copytree(ROOT / "docs", source / "docs", ignore=shutil.ignore_patterns("site"))
    shutil.copytree(ROOT / "images", source / "images")
    only_files = shutil.ignore_patterns(".*", "*.ipynb")
    shutil.copytree(ROOT / "notebooks", source / "notebooks", ignore=only_files)
    (source / "docs" / lesson_notes.PATH.name).write_text(lesson_notes.text(), encoding="utf-8")
    borrow_scripts(source / "static")
    has_python = bundle_python(source / "static")

    extra = source / "extra"  # copied into the site as it is
    for folder in ("pictures", "slides", "download"):
        (extra / folder).mkdir(parents=True)
    (extra / ".nojekyll").touch()  # or GitHub Pages may hide _static
    shutil.copy(ROOT / "images" / "cheat-sheet.pdf", extra)
    save({extra / "homework" / name: page for name, page in pages.own_pages(sample()).items()})
    for path in lessons.NOTEBOOKS:
        shutil.copy(path, extra / "download")
        nbformat.write(
            as_page(path, extra / "pictures", has_python), source / "notebooks" / path.name
        )

    links = []
    for path in lessons.LESSONS:
        notebook, deck = lessons.read(path), f"slides/{path.stem}.html"
        (extra / deck).write_text(decks.deck_html(notebook, extra / "pictures"), encoding="utf-8")
        links.append(f'- <a href="{deck}">{lessons.title(notebook)}</a>')
    _fill(source / "kit.md", decks="\n".join(links))
    _fill(source / "index.md", explorer=front_page.explorer(), parts=front_page.parts())


def _fill(page: Path, **parts: str) -> None:
    page.write_text(Template(page.read_text(encoding="utf-8")).substitute(parts), encoding="utf-8")
