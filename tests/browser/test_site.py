"""The built site and decks, opened from disk as a lecturer with no network would."""

import re
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect

from course import lessons
from helpers import datasets
from helpers.report import make_report

pytestmark = pytest.mark.usefixtures("site", "strict_page")

SITE = lessons.ROOT / "_site"
PHONE = {"width": 375, "height": 740}
DOCS = sorted(path.stem for path in (lessons.ROOT / "docs").glob("*.md"))
PAGES = [
    *("index", "kit", "search", "homework/homework-sample", "homework/homework-sample-key"),
    *(f"docs/{name}" for name in DOCS),
    *(f"notebooks/{path.stem}" for path in lessons.NOTEBOOKS),
    "notebooks/glossary",
]
RAW_TEX = re.compile(r"\$\$|\$\S[^$\n]*\$|\\[a-z]{3,}|\\[(\[]")
PROSE = """() => {
    const copy = document.body.cloneNode(true);
    copy.querySelectorAll("script, style, pre, code, textarea, mjx-container")
        .forEach(e => e.remove());
    return copy.textContent;
}"""
BAD_PICTURES = """() => [...document.images]
    .filter(image => !image.naturalWidth || image.alt.trim().split(" ").length < 4)
    .map(image => image.src.slice(0, 200))"""
# With every fragment shown, and each quiz option opened in turn.
SLIDE_FAULTS = """() => Reveal.getSlides().flatMap((slide, at) => {
    Reveal.slide(at, 0, 99);
    const faults = new Set();
    for (const option of [null, ...slide.querySelectorAll(".part details")]) {
        if (option) option.open = true;
        for (const element of slide.querySelectorAll(".part, .part :not(mjx-container *)")) {
            const box = element.getBoundingClientRect();
            if (box.width && (box.top < 50 || box.bottom > 700 || box.left < 0 || box.right > 1280))
                faults.add("overflows");
            if (element.matches(".picture") && box.height < 380) faults.add("has a small picture");
        }
    }
    if (!slide.querySelector(".part > *")) faults.add("is empty");
    return [...faults].map(fault => `slide ${at + 1} ${fault}`);
})"""


def visit(page, name):
    page.goto((SITE / f"{name}.html").as_uri())
    page.evaluate("async () => { await window.MathJax?.startup?.promise }")


def resolves(link):
    parts = urlsplit(link)
    target = Path(url2pathname(parts.path))
    if not target.is_file() or SITE not in target.parents:
        return False
    names_an_anchor = re.match(r"\w", parts.fragment)
    return not names_an_anchor or f'id="{parts.fragment}"' in target.read_text(encoding="utf-8")


def broken_links(page):
    links = set(page.evaluate("[...document.links].map(link => link.href)"))
    return [link for link in links if link.startswith("file:") and not resolves(link)]


def content_faults(page):
    maths_errors = page.locator("[data-mjx-error]").all_text_contents()
    raw_tex = RAW_TEX.findall(page.evaluate(PROSE))
    return [*maths_errors, *raw_tex, *page.evaluate(BAD_PICTURES), *broken_links(page)]


def scrolls_sideways_on_a_phone(page):
    page.set_viewport_size(PHONE)
    return page.evaluate("document.documentElement.scrollWidth") > PHONE["width"]


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_whole_and_fits_a_phone(page, name):
    visit(page, name)
    assert content_faults(page) == []
    assert not scrolls_sideways_on_a_phone(page)


@pytest.mark.parametrize("path", lessons.LESSONS, ids=lambda path: path.stem)
def test_a_deck_is_whole_and_every_slide_fits(page, path):
    visit(page, f"slides/{path.stem}")
    assert page.locator(".slides > section").count() > 10
    assert content_faults(page) + page.evaluate(SLIDE_FAULTS) == []


def test_these_checks_can_fail(page):
    visit(page, f"slides/{lessons.LESSONS[0].stem}")
    spoilt = r'<p style="height: 900px">$\beta$ <a href="lost.html">link</a> <img></p>'
    page.locator(".part").first.evaluate("(part, html) => part.innerHTML = html", spoilt)
    assert len(content_faults(page)) == 3
    assert page.evaluate(SLIDE_FAULTS) == ["slide 1 overflows"]


def test_a_deck_holds_back_an_answer_and_has_speaker_notes(page):
    visit(page, "slides/03_precision_recall")
    slide = page.locator("section", has_text="What are their precision and recall?")
    slide.evaluate("slide => Reveal.slide(Reveal.getIndices(slide).h)")
    expect(slide.locator(".fragment")).to_be_hidden()
    page.keyboard.press("Space")
    expect(slide.locator(".fragment")).to_be_visible()
    with page.expect_popup() as opened:
        page.keyboard.press("s")
    expect(opened.value.locator(".speaker-controls-notes")).to_contain_text("what accuracy hid")


def test_a_lesson_has_maths_folded_solutions_and_its_download(page):
    path = lessons.LESSONS[2]
    visit(page, f"notebooks/{path.stem}")
    expect(page.locator("mjx-container").first).to_be_visible()
    solution = page.locator("details", has_text="Worked solution").first
    expect(solution.locator("pre")).to_be_hidden()
    solution.locator("summary").click()
    expect(solution.locator("pre")).to_contain_text("18 / 24")
    download = page.get_by_role("link", name="Download this notebook").get_attribute("href")
    assert (SITE / "notebooks" / download).read_bytes() == path.read_bytes()


def test_the_menu_opens_on_a_phone(page):
    page.set_viewport_size(PHONE)
    visit(page, "kit")
    page.locator(".primary-toggle:visible").click()
    page.get_by_role("link", name="Glossary").click()
    expect(page.get_by_role("heading", name="Glossary")).to_be_visible()


def test_search_finds_a_lesson(page):
    page.goto(f"{(SITE / 'search.html').as_uri()}?q=harmonic")
    expect(page.locator("#search-results").get_by_role("link", name="04 F-beta")).to_be_visible()


def test_a_saved_report_needs_no_other_file(page, tmp_path):
    page.goto(make_report(datasets.SAMPLE_FILE, positive="ill").save(tmp_path / "a.html").as_uri())
    assert page.locator("img").count() >= 2
    assert content_faults(page) == []
    assert not scrolls_sideways_on_a_phone(page)
