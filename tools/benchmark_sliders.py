"""Time sliders in Chromium: uv run --group browser python tools/benchmark_sliders.py"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Locator

from course import browsing, lessons

MOST_PRESSES = 12
PAUSE_MS = 200
# From the key press to the first animation frame after the new picture has loaded.
START_STOPWATCH = """picture => {
    let pressed;
    addEventListener("keydown", event => pressed = event.timeStamp, {once: true, capture: true});
    window.took = new Promise(done => picture.addEventListener(
        "load", () => requestAnimationFrame(() => done(performance.now() - pressed)), {once: true}
    ));
}"""


def milliseconds(handle: Locator, picture: Locator) -> list[float]:
    """Step towards the further end, so that no picture has been shown before."""
    at, last = (int(float(handle.get_attribute(f"aria-value{x}") or 0)) for x in ("now", "max"))
    key, room = ("ArrowRight", last - at) if last - at >= at else ("ArrowLeft", at)
    times, page = [], picture.page
    handle.focus()
    for _ in range(min(room, MOST_PRESSES)):
        picture.evaluate(START_STOPWATCH)
        page.wait_for_timeout(PAUSE_MS)  # driving the browser is work too, so keep it clear
        page.keyboard.press(key)
        page.wait_for_timeout(PAUSE_MS)
        times.append(page.evaluate("window.took"))
    return times


def main() -> None:
    print("| lesson | sliders | key presses | median | slowest |\n|---|---|--:|--:|--:|")
    with (
        tempfile.TemporaryDirectory() as folder,
        browsing.running_course(Path(folder)) as link,
        browsing.chromium() as browser,
    ):
        for path in lessons.LESSONS:
            page = browsing.offline_page(browser, [])
            browsing.open_lesson(page, link, path.name)
            browsing.run_all(page)
            for box in page.locator(".widget-vbox").all():
                picture = box.locator("img")
                picture.scroll_into_view_if_needed()
                page.wait_for_timeout(5_000)  # JupyterLab is still laying out the other outputs
                handles = box.get_by_role("slider").all()
                times = [took for handle in handles for took in milliseconds(handle, picture)]
                names = ", ".join(box.locator(".widget-label").all_inner_texts())
                print(
                    f"| {path.name[:2]} | {names} | {len(times)} "
                    f"| {statistics.median(times):.0f} ms | {max(times):.0f} ms |"
                )
            browsing.choose(page, "Kernel", "Shut Down Kernel")
            page.context.close()


if __name__ == "__main__":
    main()
