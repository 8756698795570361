"""A lecturer adds a lesson of their own to a copy of the course, and builds the site."""

import base64
import shutil
import sys
import zipfile

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from playwright.sync_api import expect
from visiting import content_faults, visit

from course import lessons
from forking import build_without_npm, copy_of_the_course, drop_chinese, keep_only, run
from website import forms

pytestmark = pytest.mark.xdist_group("own lesson")
PNG = (lessons.ROOT / "images" / "icon.png").read_bytes()
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"><circle r="50"/></svg>'
LINKS = "Try [`this`](../README.md#top), [that](translating.md), [it](../tools) or [ours](site.md)."
OUTPUTS = [
    {"text/markdown": "Words from **a Markdown output**", "text/plain": "<Markdown object>"},
    {"text/latex": r"$$\frac{a}{b}$$", "text/plain": "<Latex object>"},
    {"text/latex": r"\begin{align}a &= b\end{align}", "text/plain": "<Latex object>"},
    {"image/svg+xml": SVG, "text/plain": "a circle, as an output"},
]


def on_a_slide(cell):
    cell.metadata["slideshow"] = {"slide_type": "slide"}
    return cell


def course_with_a_lesson(root, *cells, kept=()):
    keep_only(copy_of_the_course(root), kept)
    drop_chinese(root)
    mine = new_notebook(cells=[new_markdown_cell("# 30 My own"), *map(on_a_slide, cells)])
    mine.metadata = lessons.read(lessons.LESSONS[0]).metadata
    nbformat.write(mine, root / "notebooks" / "30_my_own.ipynb")


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    root = tmp_path_factory.mktemp("course")
    attached = {"pasted 1.png": {"image/png": base64.b64encode(PNG).decode()}}
    course_with_a_lesson(
        root,
        new_markdown_cell("![a picture in a folder](figures/my%20ward.png)"),
        new_markdown_cell('<img src="figures/circle.svg" alt="a drawing in a folder">'),
        new_markdown_cell(
            "![a picture pasted in](attachment:pasted%201.png)", attachments=attached
        ),
        new_markdown_cell("Write `![words](not-a-file.png)` to show one."),
        *(new_code_cell("show()", outputs=[new_output("display_data", d)]) for d in OUTPUTS),
        kept=[3],
    )
    notebooks = root / "notebooks"
    (notebooks / "figures").mkdir()
    (notebooks / "figures" / "my ward.png").write_bytes(PNG)
    (notebooks / "figures" / "circle.svg").write_text(SVG, encoding="utf-8")
    nbformat.write(new_notebook(cells=[new_code_cell("1 / 0")]), notebooks / "Untitled.ipynb")
    (notebooks / "Untitled1.ipynb").touch()
    shutil.copy(lessons.numbered(3), notebooks / "03_precision_recall-Copy1.ipynb")
    with (root / "docs" / "data.md").open("a", encoding="utf-8") as page:
        page.write(f"\n{LINKS}\n")
    result = build_without_npm(root)
    assert result.returncode == 0, result.stderr
    return root, result.stdout


@pytest.mark.parametrize("folder", ["slides", "notebooks"])
def test_their_pictures_and_outputs_appear(own, strict_page, folder):
    visit(strict_page, f"{folder}/30_my_own", own[0] / "_site")
    assert content_faults(strict_page) == []
    shown = strict_page.locator(".slides, .bd-article")
    expect(shown.locator("img")).to_have_count(4)
    expect(shown.locator(".formula")).to_have_count(2)
    expect(shown.locator("strong")).to_have_text("a Markdown output")


def test_a_link_to_what_only_the_repository_has_becomes_plain_text(own, strict_page):
    visit(strict_page, "docs/data", own[0] / "_site")
    sentence = strict_page.locator("p", has_text="Try this, that, it or ours.")
    expect(sentence.get_by_role("link")).to_have_text(["ours"])


def test_without_npm_the_build_says_so_in_one_line(own):
    root, said = own
    (line,) = (line for line in said.splitlines() if "code boxes" in line)
    assert "npm is not installed" in line
    page = root / "_site" / "notebooks" / f"{lessons.numbered(3).stem}.html"
    assert forms.NO_PYTHON in page.read_text(encoding="utf-8")


def test_stray_notebooks_are_named_and_neither_published_nor_tested(own):
    root, said = own
    assert "Untitled.ipynb is left out" in said and "-Copy1.ipynb is left out" in said
    (wheel,) = root.glob("_site/download/*.whl")
    published = [*map(str, root.glob("_site/**/*")), *zipfile.ZipFile(wheel).namelist()]
    collect = [sys.executable, "-m", "pytest", "--collect-only", "--quiet", "notebooks"]
    tested = run(root, *collect).splitlines()
    for names in (published, tested):
        assert [name for name in names if "30_my_own" in name]
        assert not [name for name in names if "Untitled" in name or "Copy1" in name]


@pytest.mark.parametrize(
    "picture", ["![a](lost.png)", '<img src="lost.png">', "![a](attachment:lost.png)"]
)
def test_a_missing_picture_fails_the_build_by_name(tmp_path, picture):
    course_with_a_lesson(tmp_path, new_markdown_cell(picture))
    result = build_without_npm(tmp_path)
    assert result.returncode == 1 and "Traceback" not in result.stderr
    assert "30_my_own.ipynb shows the picture lost.png" in result.stderr


def test_a_formula_that_cannot_be_set_fails_the_build_by_name(tmp_path):
    course_with_a_lesson(tmp_path, new_markdown_cell(r"$\nosuch$"))
    result = build_without_npm(tmp_path)
    assert result.returncode == 1 and "Traceback" not in result.stderr
    assert "30_my_own.ipynb has a formula that cannot be set" in result.stderr
