"""A saved report on a phone and on paper."""

import pandas as pd
import pytest
from pypdf import PdfReader

from beyond_accuracy.report import make_report
from helpers import datasets

PHONE = {"width": 360, "height": 740}
WITHIN_THE_SCREEN = """cells => cells.filter(cell => {
    const box = cell.getBoundingClientRect();
    return box.width && (box.left < 0 || box.right > innerWidth);
}).map(cell => cell.textContent)"""


def every_question():
    offers = datasets.load("offers")
    cases = pd.DataFrame({"actual": offers.y_true, **offers.scores})
    cases["site"] = [f"site {row % 7}" for row in range(len(cases))]
    first, second = offers.scores
    prices = {"false_alarm": 5, "miss": 60}
    return make_report(cases, score=first, against=second, by="site", positive="buys", **prices)


REPORTS = {
    "the sample": lambda: make_report(datasets.SAMPLE_FILE, positive="ill"),
    "every question": every_question,
    "many classes": lambda: make_report(datasets.load("page_blocks").matrix("forest")),
}


@pytest.fixture(scope="module", params=REPORTS)
def saved(request, tmp_path_factory):
    return REPORTS[request.param]().save(tmp_path_factory.mktemp("report") / "a.html").as_uri()


def test_on_a_phone_every_figure_is_on_the_screen_and_pictures_are_large(page, saved):
    page.set_viewport_size(PHONE)
    page.goto(saved)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert page.locator("td, th").evaluate_all(WITHIN_THE_SCREEN) == []
    for picture in page.locator("img").all():
        least = 300 if "curve" in picture.get_attribute("alt") else 200
        assert picture.bounding_box()["height"] > least


@pytest.mark.parametrize("paper", ["A4", "Letter", "A5"])
def test_no_printed_page_ends_in_a_heading(page, saved, paper, tmp_path):
    page.goto(saved)
    page.pdf(path=tmp_path / "a.pdf", format=paper)
    pages = [each.extract_text().splitlines() for each in PdfReader(tmp_path / "a.pdf").pages]
    headings = set(page.locator("h2").all_text_contents())
    assert "Findings" in headings & {line for lines in pages for line in lines}
    assert [lines[-1] for lines in pages if lines and lines[-1] in headings] == []


BROKEN_INTERVALS = r"""() => [...document.querySelectorAll("p, li, td")].flatMap(block => {
    const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT), found = [];
    for (let node; node = walker.nextNode();)
        for (const match of node.data.matchAll(/\d%? to [-+]?\d/g)) {
            const range = new Range();
            range.setStart(node, match.index);
            range.setEnd(node, match.index + match[0].length);
            found.push(range.getClientRects().length > 1);
        }
    return found;
})"""


def test_no_interval_breaks_across_lines(page, saved):
    page.goto(saved)
    for width in range(300, 900, 40):
        page.set_viewport_size({"width": width, "height": 740})
        assert set(page.evaluate(BROKEN_INTERVALS)) == {False}
