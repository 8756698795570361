"""A review in JupyterLab, from the first page's link to the history that it saves."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks import browsing
from beyond_accuracy.practice import progress
from reviewing import asked_in, save_lesson, wrongly


def save(page):
    with page.expect_response(lambda x: x.request.method == "PUT" and "api/contents" in x.url):
        page.keyboard.press("Control+s")


@pytest.mark.lessons(3)
@pytest.mark.xdist_group("JupyterLab")
def test_a_mistake_is_kept_though_the_outputs_are_cleared_and_links_to_its_passage(page, tmp_path):
    with browsing.running_course(tmp_path) as link:
        page.goto(link)
        expect(page.get_by_text(re.compile(r"\| Idle$"))).to_be_visible()
        save_lesson(tmp_path / "mine.ipynb", filter_recall=0.75)
        browsing.run_all(page)
        expect(page.get_by_text("Recall (shaky, due)")).to_be_attached()
        page.get_by_role("link", name=re.compile(r"^review-.*ipynb$")).click()
        expect(page.get_by_role("heading", name="Review of")).to_be_visible()
        expect(page.get_by_text(re.compile(r"\| Idle$"))).to_be_visible()

        (path,) = tmp_path.glob("reviews/*.ipynb")
        _, (ticket, name, part), *_ = asked_in(path)
        assert progress(tmp_path).ideas.standings[name].state == "new"
        cell = page.locator(".jp-Cell", has_text=ticket)
        cell.scroll_into_view_if_needed()
        browsing.write_in(cell, f'check(Question("{ticket}"), {wrongly(part)!r})')
        browsing.choose(page, "Run", "Run All Cells")
        expect(cell).to_contain_text(part.worked)
        expect(page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0)
        save(page)
        browsing.choose(page, "Edit", "Clear Outputs of All Cells")
        save(page)
        assert "data-first-try" not in path.read_text(encoding="utf-8")
        assert progress(tmp_path).ideas.standings[name].state == "shaky"

        browsing.choose(page, "Run", "Run All Cells")
        expect(cell).to_contain_text("Your first try, on")
        expect(page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0)
        browsing.follow_link_in(cell)
        expect(page.get_by_role("tab", name="03_precision_recall.ipynb")).to_be_visible()
