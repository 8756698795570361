"""Time explorers in JupyterLab: uv run --group browser python tools/benchmark_sliders.py"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Locator

from course import browsing, lessons

KEYS = {"steps": (["ArrowRight"] * 4 + ["ArrowLeft"] * 4) * 2, "jumps": ["End", "Home"] * 8}
PAUSE_MS = 400  # long enough for the dots to come to rest
# From the key press until the next frame has been painted. A message posted from an animation
# frame arrives just after that frame's paint.
START_STOPWATCH = """() => {
    window.took = new Promise(done => addEventListener("keydown", ({timeStamp}) => {
        const {port1, port2} = new MessageChannel();
        port1.onmessage = () => done(performance.now() - timeStamp);
        requestAnimationFrame(() => port2.postMessage(0));
    }, {once: true, capture: true}));
}"""


def milliseconds(slider: Locator, keys: list[str]) -> list[float]:
    times, page = [], slider.page
    slider.press("Home")
    for at, key in enumerate(keys):
        page.evaluate(START_STOPWATCH)
        page.wait_for_timeout(PAUSE_MS + 7 * at)  # or each press meets the frame at the same point
        page.keyboard.press(key)
        page.wait_for_timeout(50)  # driving the browser is work too, so keep it clear
        times.append(page.evaluate("window.took"))
    return times


def main() -> None:
    print("| lesson | explorer | size | step | jump | slowest |\n|---|---|--:|--:|--:|--:|")
    with (
        tempfile.TemporaryDirectory() as folder,
        browsing.running_course(Path(folder)) as link,
        browsing.chromium() as browser,
    ):
        for path in lessons.LESSONS:
            page = browsing.offline_page(browser, [])
            browsing.open_lesson(page, link, path.name)
            page.wait_for_timeout(3_000)  # JupyterLab is still laying out the other outputs
            for stored in lessons.explorers(lessons.read(path)):
                name = stored.source.split("(")[0]
                cell = page.locator(".jp-CodeCell", has_text=f"{name}(").first
                cell.scroll_into_view_if_needed()
                slider = cell.get_by_role("slider").first
                steps, jumps = (milliseconds(slider, keys) for keys in KEYS.values())
                size = len(stored.outputs[0].data["text/html"].encode()) / 1_000
                print(
                    f"| {path.name[:2]} | `{name.removeprefix('explore.')}` | {size:.0f} kB "
                    f"| {statistics.median(steps):.0f} ms | {statistics.median(jumps):.0f} ms "
                    f"| {max(steps + jumps):.0f} ms |"
                )
            browsing.choose(page, "Kernel", "Shut Down Kernel")
            page.context.close()


if __name__ == "__main__":
    main()
