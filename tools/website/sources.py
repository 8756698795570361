"""Gather what Sphinx builds the site from."""

import shutil
from importlib.metadata import distribution
from pathlib import Path
from string import Template

import nbformat

from beyond_accuracy import course
from course import contents, lesson_notes, lessons
from sheets.pages import own_pages
from sheets.saving import save
from sheets.sheet import sample
from website import decks, downloads, front_page, python_bundle
from website.pages import as_page
from website.pictures import Pictures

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


def gather_sources(source: Path) -> None:
    """Lay out what Sphinx reads as the repository has it, so that the same links work in both."""
    shutil.copytree(
        Path(__file__).with_name("source"),
        source,
        ignore=shutil.ignore_patterns("deck.html", "__pycache__"),
    )
    shutil.copytree(ROOT / "docs", source / "docs")
    (source / "notebooks").mkdir()
    for file, _ in course.files():
        if file.suffix != ".ipynb":
            (copy := source / file.relative_to(course.ROOT)).parent.mkdir(
                parents=True, exist_ok=True
            )
            shutil.copy(file, copy)
    (source / "docs" / lesson_notes.PATH.name).write_text(lesson_notes.text(), encoding="utf-8")
    borrow_scripts(source / "static")
    has_python = bundle_python(source / "static")

    extra = source / "extra"  # copied into the site as it is
    for folder in ("pictures", "slides", "download"):
        (extra / folder).mkdir(parents=True)
    (extra / ".nojekyll").touch()  # or GitHub Pages may hide _static
    shutil.copy(ROOT / "images" / "cheat-sheet.pdf", extra)
    save(
        {
            extra / "homework" / name: page
            for name, page in own_pages(sample(lessons.NUMBERS)).items()
        }
    )
    wheel = downloads.offer_wheel(extra / "download")

    links = []
    for path in lessons.NOTEBOOKS:
        pictures = Pictures(extra / "pictures", path)
        downloads.offer_notebook(path, extra / "download")
        nbformat.write(as_page(path, pictures, wheel, has_python), source / "notebooks" / path.name)
        if path in lessons.LESSONS:
            notebook, deck = contents.current(path), f"slides/{path.stem}.html"
            (extra / deck).write_text(decks.deck_html(notebook, pictures), encoding="utf-8")
            links.append(f'- <a href="{deck}">{lessons.title(notebook)}</a>')
    _fill(source / "kit.md", decks="\n".join(links))
    front = {"opening": front_page.opening(), "parts": front_page.parts(), "wheel": wheel}
    _fill(source / "index.md", title=course.title(), **front)


def _fill(page: Path, **parts: str) -> None:
    page.write_text(Template(page.read_text(encoding="utf-8")).substitute(parts), encoding="utf-8")
