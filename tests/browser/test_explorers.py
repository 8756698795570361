"""Every explorer on the site, and one in a deck, opened from disk with no Python behind them."""

import driving
import pytest
from playwright.sync_api import expect
from visiting import resize, unfold

from benchmarks import browsing
from beyond_accuracy import explore
from beyond_accuracy.explore import shapes
from course import lessons
from helpers import ConfusionMatrix

PHONE = {"width": 360, "height": 740}
EVERY = [
    pytest.param(
        path,
        at,
        id=f"{path.name[:2]}-{cell.source.split('(')[0]}",
        marks=pytest.mark.xdist_group(path.stem),  # so that one worker runs the lesson's code
    )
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
# The place in a part that is farthest from its handles, or from its slider's knob.
CLEAR_SPOT = """(part) => {
    part.scrollIntoView({block: "center", behavior: "instant"});
    const {x, y, width, height} = part.getBoundingClientRect(), input = part.querySelector("input");
    if (input) return [x + width * (input.value > input.max / 2 ? 0.1 : 0.9), y + height / 2];
    const grips = [...part.querySelectorAll("[data-moves]")].map((grip) => grip.getScreenCTM());
    const room = ([x, y]) => Math.min(...grips.map(({e, f}) => Math.hypot(e - x, f - y)));
    return [0.25, 0.75].flatMap((a) => [0.3, 0.6].map((b) => [x + a * width, y + b * height]))
        .sort((a, b) => room(b) - room(a))[0];
}"""


def opened(page, site, path, at):
    page.goto((site / "notebooks" / f"{path.stem}.html").as_uri())
    page.evaluate("async () => { await document.fonts.ready }")
    unfold(page)
    return page.locator(".explorer").nth(at), driving.explorers_of(path)[at]


def on_its_slide(page, site, path, at):
    page.goto((site / "slides" / f"{path.stem}.html").as_uri())
    host = page.locator(".explorer").nth(at)
    host.evaluate(TO_ITS_SLIDE)
    return host, driving.explorers_of(path)[at]


def swipes_scroll_and_change_nothing(host, explorer):
    page, chosen = host.page, driving.checked_state(host, explorer)
    for part in host.locator(".panels > svg, .control > :has([type=range])").all():
        x, y = part.evaluate(CLEAR_SPOT)
        top = page.evaluate("scrollY")
        driving.finger(page, (x, y), (x + 25, y - 120))
        page.wait_for_function("top => scrollY > top + 50", arg=top)
        assert driving.checked_state(host, explorer) == chosen


@pytest.mark.parametrize(("path", "at"), EVERY)
def test_by_key_then_by_touch_on_a_phone(strict_page, site, path, at):
    strict_page.emulate_media(reduced_motion="reduce")
    host, explorer = opened(strict_page, site, path, at)
    assert driving.checked_state(host, explorer) == [stops.first for stops in explorer.stops]
    driving.by_key(host, explorer)
    resize(strict_page, PHONE)
    driving.by_pointer(host, explorer, driving.finger)
    swipes_scroll_and_change_nothing(host, explorer)
    for key in ("Home", "End"):
        for track in host.get_by_role("slider").all():
            track.press(key)
        assert host.evaluate(TEXT_FAULTS, 12) == []


def test_a_thumb_holds_a_grip_from_beside_it_and_taps_anywhere(strict_page):
    def scene(n):
        return [shapes.panel("A dot.", shapes.handle(60 + 20 * n, 100, along="x"))]

    explorer = explore.Explorer(scene, explore.Slider("n", range(11), 0))
    strict_page.set_viewport_size(PHONE)
    strict_page.set_content(f'{explorer._repr_html_()}<p style="height: 300vh">')
    host = strict_page.locator(".explorer")
    panel, track = host.locator("svg"), host.get_by_role("slider").bounding_box()

    def stroke(start, end):
        driving.finger(strict_page, start, end)
        return driving.checked_state(host, explorer)

    def at(x, y):
        return panel.evaluate(driving.ON_THE_PAGE, [x, y])

    def along(share):
        return track["x"] + share * track["width"], track["y"] + track["height"] / 2

    assert stroke(at(75, 115), at(135, 30)) == [3]
    assert strict_page.evaluate("scrollY") == 0
    assert stroke(at(260, 200), at(260, 200)) == [10]
    assert stroke(along(0.97), along(0.5)) == [5]
    assert stroke(along(0.02), along(0.02)) == [0]
    assert stroke(along(0.9), along(0.4)) == stroke(at(260, 200), at(160, 200)) == [0]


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
    after_its_moves = driving.checked_state(host, explorer)
    driving.by_key(host, explorer)
    for drag in (driving.mouse, driving.finger):
        driving.by_pointer(host, explorer, drag)
    assert driving.checked_state(host, explorer) != after_its_moves
    assert strict_page.evaluate("Reveal.getIndices().h") == slide
    strict_page.keyboard.press("PageDown")
    assert strict_page.evaluate("Reveal.getIndices().h") == slide + 1
    strict_page.keyboard.press("ArrowLeft")
    assert strict_page.evaluate("Reveal.getIndices().h") == slide
    assert driving.checked_state(host, explorer) == after_its_moves


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_dots_glide_unless_the_reader_prefers_not(strict_page, site, motion, glides):
    strict_page.emulate_media(reduced_motion=motion)
    host, _ = opened(strict_page, site, lessons.numbered(3), 0)
    host.evaluate(
        "host => host.shadowRoot.addEventListener('transitionrun', () => self.glided = 1)"
    )
    host.get_by_role("slider").press("Home")
    strict_page.evaluate(browsing.TWO_FRAMES)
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
