"""Open the course in Chromium, for the browser tests and the slider benchmark."""

import os
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Locator, Page, Request, expect, sync_playwright

from course import lessons

NO_CALLING_HOME = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
]
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
JUPYTER_OPTIONS = [
    "--no-browser",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]


@contextmanager
def chromium() -> Iterator[Browser]:
    # The shell opens a page in half the time, since it draws no browser round it.
    path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    if path is None:
        raise RuntimeError("There is no chromium on the PATH. On Debian: apt-get install chromium")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=[*NO_CALLING_HOME, "--disable-gpu"]
        )


def offline_page(browser: Browser, faults: list[str]) -> Page:
    """The browser cannot leave this machine, and this page adds each attempt to `faults`."""

    def note(request: Request) -> None:
        if re.match(r"https?://(?!(localhost|127\.0\.0\.1)[:/])", request.url):
            faults.append(f"outside request: {request.url}")

    context = browser.new_context(viewport={"width": 1280, "height": 720}, has_touch=True)
    context.on("requestfailed", note)
    return context.new_page()


@contextmanager
def running_course(folder: Path, settings: str = "", *options: str) -> Iterator[str]:
    """Start the course with the README's command, and give the link that it prints."""
    command = ["uv", "run", "beyond-accuracy", str(folder), *options, *JUPYTER_OPTIONS]
    with tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch, "log")
        # Leave the user's own Jupyter settings, open tabs and trusted notebooks alone.
        private = {f"JUPYTER_{kind}_DIR": f"{scratch}/{kind}" for kind in ("CONFIG", "DATA")}
        Path(scratch, "CONFIG").mkdir()
        Path(scratch, "CONFIG", "jupyter_server_config.py").write_text(settings, encoding="utf-8")
        with log.open("wb") as file:
            server = subprocess.Popen(
                command, cwd=lessons.ROOT, env=os.environ | private, stdout=file, stderr=file
            )
        try:
            deadline = time.monotonic() + 180
            pattern = r"http://(localhost|127\.0\.0\.1):\d+/\S*token=\w+\s"
            while not (link := re.search(pattern, log.read_text(encoding="utf-8"))):
                if server.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"It did not start:\n{log.read_text(encoding='utf-8')}")
                time.sleep(0.2)
            yield link[0].strip()
        finally:
            server.terminate()
            server.wait(60)


def open_lesson(page: Page, link: str, name: str) -> None:
    parts = urlsplit(link)
    workspace = f"lab/workspaces/{time.monotonic_ns()}"  # a new one, with no tabs left open
    page.goto(f"http://{parts.netloc}/{workspace}/tree/{name}?{parts.query}")
    expect(page.get_by_text(re.compile(r"\| Idle$"))).to_be_visible()


def choose(page: Page, menu: str, item: str) -> None:
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(".lm-Menu").get_by_text(item, exact=True).click()


def run_all(page: Page) -> None:
    choose(page, "Run", "Run All Cells")
    expect(page.locator(".jp-InputPrompt", has_text="*").first).to_be_attached()
    expect(page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0)
    expect(page.get_by_text(re.compile(r"\| Idle$"))).to_be_visible()


def follow_link_in(cell: Locator) -> None:
    """Not by the mouse, from under which a notebook may still scroll after Run All."""
    expect(link := cell.get_by_role("link")).to_have_attribute("href", re.compile("/files/"))
    link.dispatch_event("click")


def write_in(cell: Locator, code: str) -> None:
    """Replace a cell's code. The editor must select it itself, or it may keep some of the old."""
    editor = cell.locator(".cm-content")
    editor.click()
    editor.press("ControlOrMeta+a")
    cell.page.keyboard.insert_text(code)
    expect(editor.locator(".cm-line")).to_have_text(code.splitlines())
