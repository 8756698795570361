"""A clicker makes each move that the room has predicted, and takes it back."""

import pytest
from playwright.sync_api import expect
from test_decks import TWINS, speakers_window, turn_to
from visiting import visit

from course import lessons, moves

pytestmark = pytest.mark.usefixtures("site", "strict_page")
needs_the_kitchens = pytest.mark.lessons(7)

# As the room reads them: each slider's caption and stop.
SETTINGS = """host => [...host.shadowRoot.querySelectorAll(".control")].map(row =>
    `${row.firstChild.textContent}: ${row.querySelector("b, label:has(:checked)").textContent}`)"""
SLIDE = "Reveal.getIndices().h"


def before_its_first_move(page, part):
    slide = part.evaluate("part => Reveal.getIndices(part.closest('section')).h")
    page.evaluate("slide => Reveal.slide(slide, 0, -1)", slide)
    step = int(part.locator(".move").first.get_attribute("data-fragment-index"))
    for _ in range(step):
        page.keyboard.press("PageDown")
    return slide


@pytest.mark.parametrize("path", [*lessons.LESSONS, *TWINS], ids=lambda path: path.stem)
def test_each_press_makes_the_move_that_the_notebook_names_and_going_back_undoes_it(page, path):
    visit(page, f"{path.parent.name if path in TWINS else '.'}/slides/{path.stem}")
    parts = page.locator(".part:has(.move)").all()
    for part, planned in zip(parts, moves.of_lesson(lessons.read(path)).values(), strict=True):
        host, slide = part.locator(".explorer"), before_its_first_move(page, part)
        seen = [host.evaluate(SETTINGS)]
        for number, move in enumerate(planned):
            page.keyboard.press(["PageDown", "Space"][number % 2])
            seen.append(host.evaluate(SETTINGS))
            assert set(move.words.split("; ")) <= set(seen[-1]) != set(seen[-2])
            assert move.words in page.locator("section.present .notes").text_content()
        for earlier in reversed(seen[:-1]):
            page.keyboard.press("PageUp")
            assert host.evaluate(SETTINGS) == earlier
        assert page.evaluate(SLIDE) == slide


def kitchens(page):
    """An explorer that starts at 0.54, and is moved to 0.53, 0.52 and 0.51."""
    visit(page, "slides/07_thresholds_and_curves")
    return turn_to(page, ".part:has-text('move each dot')").locator(".explorer")


def stands_at(stop, *hosts):
    for host in hosts:
        expect(host.get_by_role("slider", include_hidden=True)).to_have_attribute(
            "aria-valuetext", stop
        )


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def drag(host):
    host.locator(".track").click(position={"x": 1, "y": 5})
    stands_at("0.1", host)


@needs_the_kitchens
def test_a_press_returns_to_the_plan_after_a_drag(page):
    host = kitchens(page)
    presses = [("PageDown", "0.53"), ("Space", "0.52"), ("PageUp", "0.53"), ("PageUp", "0.54")]
    for key, stop in presses:
        drag(host)
        press(page, key)
        stands_at(stop, host)


@needs_the_kitchens
def test_a_slide_opens_before_its_moves_from_the_front_and_after_them_from_behind(page):
    host = kitchens(page)
    drag(host)
    press(page, "PageUp", "PageDown")
    stands_at("0.54", host)
    press(page, *["PageDown"] * 3)
    drag(host)
    press(page, "PageDown", "PageUp")
    stands_at("0.51", host)
    press(page, "PageUp")
    page.wait_for_url("**/0/1")
    page.reload()
    stands_at("0.52", host)


@needs_the_kitchens
def test_the_clicker_works_in_either_window(page):
    projected = kitchens(page)
    drag(projected)
    window, frame = speakers_window(page)
    near = frame.locator("section.present .explorer")
    coming = window.frame_locator("#upcoming-slide iframe").locator("section.present .explorer")
    stands_at("0.1", projected, near)
    press(window, "PageDown", "Space")
    stands_at("0.52", projected, near)
    stands_at("0.51", coming)
    drag(near)
    stands_at("0.1", projected)
    press(window, "PageUp")
    stands_at("0.53", projected, near)
    press(page, "PageUp")
    stands_at("0.54", projected, near)


@needs_the_kitchens
def test_printing_leaves_an_explorer_where_it_was(page):
    host = kitchens(page)
    drag(host)
    page.pdf()
    stands_at("0.1", host)


@needs_the_kitchens
def test_the_room_sees_the_list_that_it_must_walk(page):
    path = lessons.numbered(7)
    code = next(cell.source for cell in lessons.read(path).cells if "y_true = [" in cell.source)
    labels = code.split("[")[1].split("]")[0].split(", ")
    visit(page, f"slides/{path.stem}")
    listed = turn_to(page, ".part:has-text('A walk down the list')").locator("p:has(br)")
    assert listed.inner_text().replace(",", "").rstrip(".").split() == [
        {"1": "dirty", "0": "clean"}[label] for label in labels
    ]


@needs_the_kitchens
def test_opening_the_notes_part_way_through_a_slide_undoes_nothing(page):
    projected = kitchens(page)
    press(page, "PageDown", "PageDown")
    window, frame = speakers_window(page)
    near = frame.locator("section.present .explorer")
    stands_at("0.52", projected, near)
    press(window, "PageDown")
    stands_at("0.51", projected, near)
