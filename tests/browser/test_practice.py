"""Answering on the site: choices and numbers from disk, and functions from a plain file server."""

import json
import re
from collections.abc import Mapping

import driving
import pytest
from answering import LESSON, MINE, OWN_STORE, answered, clear, form_of, status_of, store, stored
from playwright.sync_api import expect
from visiting import unfold

from beyond_accuracy.practice import Number, all_exercises
from beyond_accuracy.practice.answers import Ruled
from course import lessons


def right_answer(key):
    """By the names of the form's fields."""
    parts = key.answer if isinstance(key.answer, Mapping) else {key.parts[0]: key.answer}
    return {part: f"{x:.6f}" if isinstance(x, float) else x for part, x in parts.items()}


def test_every_exercise_can_be_got_right(strict_page, site):
    """test_python.py runs each code box's solution in the site's Python, which is slow to start."""
    keys, typed = all_exercises(), {"code": "solved"}
    solved = {"typed": typed, "verdict": {"status": "right", "message": "", "typed": typed}}
    strict_page.goto((site / "index.html").as_uri())
    store(strict_page, {name: solved for name, key in keys.items() if not isinstance(key, Ruled)})
    for path in lessons.ANSWERED_ON_SITE:
        strict_page.goto((site / "notebooks" / f"{path.stem}.html").as_uri())
        unfold(strict_page)
        for name in map(lessons.exercise_name, lessons.tagged(lessons.read(path), "solution")):
            if isinstance(key := keys[name], Ruled):
                status = answered(strict_page, name, **right_answer(key))
                expect(status).to_contain_text(f"Right. {key.praise}".strip())
            else:
                expect(status_of(strict_page, name)).to_contain_text("Right.")
    strict_page.goto((site / "index.html").as_uri())
    expect(strict_page.locator("#progress")).to_contain_text("Every exercise is right.")
    assert strict_page.locator(".parts li").count() == len(lessons.STEPS)


@pytest.mark.parametrize("path", lessons.LABS, ids=lambda path: path.stem)
def test_a_lab_is_shown_to_read_and_download(strict_page, site, path):
    strict_page.goto((site / "notebooks" / f"{path.stem}.html").as_uri())
    expect(strict_page.get_by_text("You can read this lab here, but not answer it")).to_be_visible()
    expect(strict_page.get_by_role("link", name="Download this notebook")).to_be_visible()
    assert strict_page.locator("form.exercise").count() == 0
    assert (site / "download" / path.name).is_file()


def test_a_box_shows_what_it_reads_and_blames_nothing_that_it_cannot(strict_page, site):
    strict_page.goto((site / LESSON).as_uri())
    form = form_of(strict_page, "filter_precision")
    form.get_by_role("textbox").fill("2/(1.11+3.33)")
    expect(form.get_by_role("textbox")).to_have_accessible_description("= 0.4505")
    status = answered(strict_page, "filter_precision", answer="less than: 0.750")
    expect(status).to_contain_text("Not understood. It is not clear what “less than:” means")
    expect(form.locator(".reading")).not_to_contain_text("0.75")
    saved = stored(strict_page)["filter_precision"]["verdict"]
    assert (saved["status"], saved["understood"]) == ("wrong", False)
    strict_page.reload()
    expect(status).to_contain_text("Not understood.")


def test_from_disk_on_a_phone_mistakes_are_named_and_remembered(strict_page, site):
    page = strict_page
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto((site / "notebooks/02_four_outcomes.html").as_uri())
    swapped = answered(page, "count_outcomes", tp=3, fp=1, fn=2, tn=4)
    expect(swapped).to_contain_text("Not yet. You swapped FP and FN.")
    page.goto((site / LESSON).as_uri())
    expect(answered(page, "filter_precision", answer="18/24")).to_contain_text("Right.")
    expect(answered(page, "filter_recall", answer="75%")).to_contain_text("That is precision")
    choice = form_of(page, "flipped_report")
    choice.get_by_label("B").tap()
    choice.get_by_role("button").tap()
    expect(choice).to_contain_text("accuracy is (TP + TN)")
    expect(answered(page, "write_precision", code="1")).to_contain_text("python -m http.server")
    form_of(page, "write_precision").get_by_role("textbox").fill("# half-way <b>there")

    page.reload()
    expect(form_of(page, "filter_precision").get_by_role("textbox")).to_have_value("18/24")
    expect(form_of(page, "filter_recall")).to_contain_text("That is precision")
    expect(choice.get_by_label("B")).to_be_checked()
    expect(form_of(page, "write_precision").get_by_role("textbox")).to_have_value(
        "# half-way <b>there"
    )

    page.goto((site / "index.html").as_uri())
    lesson = page.locator(".parts li", has_text="03 Precision")
    expect(lesson).to_contain_text(re.compile(r"1 of \d right \(Exercise 1\)"))
    expect(lesson).to_contain_text("Exercise 2: recall by hand. Not yet. That is precision")
    page.locator("#progress").get_by_role("link", name="01 The imbalance trap, Exercise 1").click()
    expect(page.locator(":target h3").first).to_contain_text("Exercise 1")
    page.go_back()
    clear(page)
    expect(lesson).not_to_contain_text("1 of ")
    assert stored(page) == {}


def test_a_wrong_answer_in_a_self_test_leads_to_its_passage(strict_page, site):
    path = lessons.SELF_TESTS[0]
    names = [lessons.exercise_name(cell) for _, cell in lessons.exercises(lessons.read(path))]
    name = next(name for name in names if isinstance(all_exercises()[name], Number))
    strict_page.goto((site / "notebooks" / f"{path.stem}.html").as_uri())
    answered(strict_page, name, answer=-77).get_by_role("link").click()
    expect(strict_page.locator(":target > h2")).to_contain_text(all_exercises()[name].passage[1])
    strict_page.goto((site / "index.html").as_uri())
    expect(strict_page.locator(".parts li", has_text="Self-test").first).to_contain_text("0 of 10")


def test_code_is_diagnosed_and_an_endless_loop_is_survived(strict_page, served):
    page, asked = strict_page, []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(f"{served}/{LESSON}")
    assert not [url for url in asked if "/python/" in url or "worker" in url]
    form_of(page, "write_precision").get_by_role("button").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(form_of(page, "write_precision")).to_contain_text("not attempted yet")
    for code, said in [
        (MINE.format("return tp / (tp + fn)"), "That is recall"),
        (MINE.format("while True: pass"), "With tp=0, fp=0, fn=0, tn=0, your function was still"),
        (MINE.format("return tp +"), "Python cannot read line 2"),
        (MINE.format("return tp ／ （tp + fp） if tp + fp else float(“nan”)"), "Right."),
        ("print(f'{abs（1）}')", "cannot read the （ in line 1. Type ( there."),
        ("import pandas", "and not pandas"),
        ("while True: pass", "still running after 10 seconds"),
        ("print('<i>')\nwilson_interval(18, 24)", "<i>\n(0.551"),
    ]:
        expect(answered(page, "write_precision", code=code)).to_contain_text(said)


def test_answers_saved_by_a_later_version_are_left_alone_until_cleared(strict_page, site):
    later = json.dumps({"version": 3, "work": "precious"})
    strict_page.goto((site / LESSON).as_uri())
    strict_page.evaluate(f"later => {OWN_STORE} = later", later)
    expect(answered(strict_page, "filter_recall", answer=0.6)).to_contain_text("could not save")
    assert strict_page.evaluate(OWN_STORE) == later
    strict_page.goto((site / "index.html").as_uri())
    expect(strict_page.locator("#progress")).to_contain_text("Your answers cannot be read.")
    clear(strict_page)
    expect(strict_page.locator("#progress")).to_be_empty()


def test_no_page_asks_for_a_cell_to_be_run(strict_page, site):
    order = re.compile(r"\b([Rr]un|[Cc]hange)\b[^.]*\bcells?\b|[Dd]ouble-click|new cell")
    assert order.search(lessons.NOTEBOOKS[0].read_text(encoding="utf-8"))
    for path in lessons.NOTEBOOKS:
        strict_page.goto((site / "notebooks" / f"{path.stem}.html").as_uri())
        assert not order.search(strict_page.locator("article").text_content())


def test_the_front_page_opens_with_a_live_explorer(strict_page, site):
    strict_page.goto((site / "index.html").as_uri())
    (explorer,) = driving.explorers_of(lessons.numbered(3))
    driving.by_pointer(strict_page.locator(".explorer"), explorer, driving.mouse)
