"""Every explorer on the site, and one in a deck, opened from disk with no Python behind them."""

import driving
import pytest
from playwright.sync_api import expect
from visiting import unfold

from beyond_accuracy import explore
from course import lessons
from helpers import ConfusionMatrix

PHONE = {"width": 360, "height": 740}
EVERY = [
    pytest.param(path, at, id=f"{path.name[:2]}-{cell.source.split('(')[0]}")
    for path in lessons.LESSONS
    for at, cell in enumerate(lessons.explorers(lessons.read(path)))
]
TO_ITS_SLIDE = "host => Reveal.slide(Reveal.getIndices(host.closest('section')).h, 0, 99)"
TEXT_FAULTS = """(host, least) => [...host.shadowRoot.querySelectorAll("text")].flatMap((text) => {
    const box = text.getBoundingClientRect(), {a, b} = text.getScreenCTM();
    if (!box.width) return [];
    const size = parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
    return size < least || box.left < 0 || box.right > innerWidth ? [[text.textContent, size]] : [];
})"""


def opened(page, site, path, at):
    page.goto((site / "notebooks" / f"{path.stem}.html").as_uri())
    page.evaluate("async () => { await window.MathJax?.startup?.promise }")
    unfold(page)
    return page.locator(".explorer").nth(at), driving.explorers_of(path)[at]


def on_its_slide(page, site, path, at):
    page.goto((site / "slides" / f"{path.stem}.html").as_uri())
    host = page.locator(".explorer").nth(at)
    host.evaluate(TO_ITS_SLIDE)
    return host, driving.explorers_of(path)[at]


@pytest.mark.parametrize(("path", "at"), EVERY)
def test_by_mouse_and_key_then_by_touch_on_a_phone(strict_page, site, path, at):
    host, explorer = opened(strict_page, site, path, at)
    assert driving.checked_state(host, explorer) == [stops.first for stops in explorer.stops]
    driving.by_pointer(host, explorer, driving.mouse)
    driving.by_key(host, explorer)
    strict_page.set_viewport_size(PHONE)
    driving.by_pointer(host, explorer, driving.finger)
    for key in ("Home", "End"):
        for track in host.get_by_role("slider").all():
            track.press(key)
        assert host.evaluate(TEXT_FAULTS, 12) == []


@pytest.mark.parametrize("path", lessons.LESSONS, ids=lambda path: path.stem)
def test_their_text_is_large_on_a_slide(strict_page, site, path):
    strict_page.goto((site / "slides" / f"{path.stem}.html").as_uri())
    hosts = strict_page.locator(".part .explorer").all()
    assert hosts
    for host in hosts:
        host.evaluate(TO_ITS_SLIDE)
        assert host.evaluate(TEXT_FAULTS, 18) == []


def test_in_a_deck_only_the_clicker_turns_the_page(strict_page, site):
    host, explorer = on_its_slide(strict_page, site, lessons.numbered(3), 0)
    slide = strict_page.evaluate("Reveal.getIndices().h")
    driving.by_key(host, explorer)
    for drag in (driving.mouse, driving.finger):
        driving.by_pointer(host, explorer, drag)
    chosen = driving.checked_state(host, explorer)
    assert strict_page.evaluate("Reveal.getIndices().h") == slide
    strict_page.keyboard.press("PageDown")
    assert strict_page.evaluate("Reveal.getIndices().h") == slide + 1
    strict_page.keyboard.press("ArrowLeft")
    assert strict_page.evaluate("Reveal.getIndices().h") == slide
    assert driving.checked_state(host, explorer) == chosen


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_dots_glide_unless_the_reader_prefers_not(strict_page, site, motion, glides):
    strict_page.emulate_media(reduced_motion=motion)
    host, _ = opened(strict_page, site, lessons.numbered(3), 0)
    host.evaluate(
        "host => host.shadowRoot.addEventListener('transitionrun', () => self.glided = 1)"
    )
    host.get_by_role("slider").press("Home")
    strict_page.wait_for_timeout(300)
    assert strict_page.evaluate("'glided' in self") == glides


def test_labels_are_shown_as_typed(strict_page):
    names = ["<img src=x>", "$a$ &amp; '\""]
    explorer = explore.matrix_views(ConfusionMatrix([[1, 2], [3, 4]], names))
    strict_page.set_content(explorer._repr_html_())
    host = strict_page.locator(".explorer")
    driving.by_pointer(host, explorer, driving.mouse)
    expect(host.get_by_role("status")).to_contain_text(
        f"Actual {names[1]}, predicted {names[1]}: 4"
    )
