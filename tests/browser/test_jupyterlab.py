"""A learner's first hour, in the JupyterLab that the README's command starts."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from course import browsing

LESSON = "03_precision_recall.ipynb"


@pytest.fixture(scope="module")
def link(tmp_path_factory):
    with browsing.running_course(tmp_path_factory.mktemp("my-course")) as link:
        yield link


def cell_with(page, text):
    cell = page.locator(".jp-Cell", has_text=text).first
    cell.scroll_into_view_if_needed()
    return cell


def test_the_link_opens_the_first_page_which_leads_to_lesson_01(page, link):
    page.goto(link)
    page.get_by_role("link", name="lesson 01").click()
    expect(page.get_by_role("heading", name="01 The imbalance trap")).to_be_visible()


def test_the_server_wants_its_token(page, link):
    assert page.request.get(f"http://{urlsplit(link).netloc}/api/contents").status == 403


def test_before_anything_runs_there_is_a_picture_and_a_quiz(page, link):
    browsing.open_lesson(page, link, LESSON)
    expect(cell_with(page, "explore.threshold").locator(".jp-RenderedImage img")).to_be_visible()
    question = cell_with(page, "A search engine returns")
    diagnosis = question.locator("b", has_text="dividing by the flagged cases")
    expect(diagnosis).to_be_hidden()
    question.locator("summary", has_text="Its recall is 80%").click()
    expect(diagnosis).to_be_visible()


def test_run_a_lesson_move_a_slider_and_answer_an_exercise(page, link):
    browsing.open_lesson(page, link, LESSON)
    browsing.run_all(page)
    expect(page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')).to_have_count(0)

    slider = cell_with(page, "explore.threshold")
    picture = slider.locator("img.widget-image")
    before, address = picture.screenshot(), picture.get_attribute("src")
    slider.get_by_role("slider").press("ArrowRight")
    expect(picture).not_to_have_attribute("src", address)
    expect(slider.locator(".widget-readout")).to_have_text("0.52")
    assert picture.screenshot() != before

    exercise = cell_with(page, 'check("filter_precision"')
    feedback = exercise.locator(".jp-OutputArea")
    expect(feedback).to_contain_text("not attempted yet")
    for answer, verdict in [("18 / 30", "That is recall: you divided by"), ("18 / 24", "Right.")]:
        exercise.locator(".cm-line").first.click()
        page.keyboard.press("End")
        page.keyboard.press("Shift+Home")
        page.keyboard.type(f"answer = {answer}")
        page.keyboard.press("Control+Enter")
        expect(feedback).to_contain_text(verdict)


def test_a_saved_lesson_reopens_with_its_picture_and_no_error(page, link):
    lesson = "04_f_beta.ipynb"
    browsing.open_lesson(page, link, lesson)
    browsing.run_all(page)
    with page.expect_response(lambda reply: reply.request.method == "PUT" and lesson in reply.url):
        page.keyboard.press("Control+s")
    browsing.choose(page, "Kernel", "Shut Down Kernel")
    browsing.open_lesson(page, link, lesson)
    expect(cell_with(page, "explore.beta").locator(".jp-RenderedImage img")).to_be_visible()


def test_labels_that_look_like_maths_are_shown_as_typed(page, link):
    labels = [r"\(x\)", r"\begin{x}", "$a$", r"\end{x}"]
    browsing.open_lesson(page, link, "00_start_here.ipynb")
    cell = page.locator(".jp-CodeCell").first
    cell.locator(".cm-content").fill(
        "from IPython.display import HTML, display\n"
        "from helpers.report import make_report\n"
        f"display(make_report({labels} * 2, {labels} * 2), HTML('$b$'))"
    )
    page.keyboard.press("Control+Enter")
    expect(cell.locator("mjx-container")).to_have_count(1)  # only the $b$, which is meant as maths
    for label in labels:
        expect(cell.locator("tbody").get_by_text(label, exact=True).first).to_be_visible()
