"""A download of Python that fails, is cut, stalls or crawls. The page's clock is the test's."""

import queue
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from answering import answered, form_of, status_of
from playwright.sync_api import expect

pytestmark = pytest.mark.lessons(3)
NAME, CODE = "write_precision", "print(6 * 7)"
FIRST, WASM, LAST = "pyodide.mjs", "pyodide.asm.wasm", "packages.zip"
SILENT_WORKER = """window.RealWorker = Worker;
    window.Worker = class { constructor() { window.silent = this } postMessage() {} terminate() {} }
"""
COUNTED_WORKER = """window.signs = 0;
    window.Worker = class extends RealWorker {
        constructor(...all) { super(...all); this.addEventListener("message", () => signs++) }
    }
"""


class PoorLine(SimpleHTTPRequestHandler):
    """Serves the site. A file named in `server.faults` is served by that method instead, once."""

    def do_GET(self):
        file = Path(self.translate_path(self.path))
        self.server.asked.append(file.stem)
        if fault := self.server.faults.pop(file.stem, None):
            fault(self, file.read_bytes())
        else:
            super().do_GET()

    def begin(self, length=None):
        self.send_response(200)
        self.send_header("Cache-Control", "max-age=600")
        if length:
            self.send_header("Content-Length", length)
        self.end_headers()

    def missing(self, content):
        self.send_error(503)

    def cut(self, content):
        self.begin(len(content))
        self.wfile.write(content[: len(content) // 2])

    def cut_unannounced(self, content):
        self.begin()
        self.wfile.write(content[: len(content) // 2])

    def sign_in_page(self, content):
        self.begin(7)
        self.wfile.write(b"Sign in")

    def crawl(self, content):
        """A megabyte for each True in `server.steps`."""
        self.begin(len(content))
        while self.server.steps.get():
            self.wfile.write(content[:1_000_000])
            content = content[1_000_000:]


@pytest.fixture
def line(site, page):
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), lambda *request: PoorLine(*request, directory=site)
    ) as server:
        server.faults, server.asked, server.steps = {}, [], queue.Queue()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page.context.unroute_all()  # routing turns the browser's cache off
        page.clock.install(time=0)
        page.goto(f"http://127.0.0.1:{server.server_port}/notebooks/03_precision_recall.html")
        page.clock.pause_at(3_600)
        yield server
        server.steps.put(False)
        server.shutdown()


def megabytes(site, pattern, more=0):
    size = sum(file.stat().st_size for file in site.glob(f"_static/python/{pattern}.bin"))
    return f"{(size + more) / 1e6:.1f}"


def test_the_size_is_given_before_anything_is_fetched(page, line, site):
    expect(form_of(page, NAME)).to_contain_text(f"Python, which is {megabytes(site, '*')} MB.")
    expect(form_of(page, "filter_recall")).not_to_contain_text("MB")
    assert FIRST not in line.asked


def test_each_broken_download_is_reported_and_a_retry_works(page, line):
    for file, fault in [
        (FIRST, PoorLine.sign_in_page),
        (WASM, PoorLine.missing),
        (WASM, PoorLine.cut),
        ("python_stdlib.zip", PoorLine.cut_unannounced),
        (LAST, PoorLine.cut),
    ]:
        line.faults[file] = fault
        expect(answered(page, NAME, code=CODE)).to_contain_text("could not be downloaded")
        assert not line.faults
        expect(form_of(page, NAME).get_by_role("textbox")).to_have_value(CODE)
    line.faults["python-worker"] = PoorLine.missing
    expect(answered(page, NAME, code=CODE)).to_contain_text("could not be started")
    line.asked.clear()
    form_of(page, NAME).get_by_role("button", name="Try again").click()
    expect(status_of(page, NAME)).to_contain_text("42")
    assert line.asked == ["python-worker"]


def test_a_slow_download_goes_on_and_a_stalled_one_is_reported(page, line, site):
    line.faults[LAST] = PoorLine.crawl
    status = answered(page, NAME, code=CODE)
    for step in (1, 2, 3):
        line.steps.put(True)
        done = megabytes(site, "py*", step * 1_000_000)
        expect(status).to_contain_text(f"{done} of {megabytes(site, '*')} MB")
        page.clock.fast_forward(19_000)
    expect(status).to_contain_text("Fetching Python")
    page.clock.fast_forward(20_000)
    expect(status).to_contain_text("has not moved for 20 seconds")
    line.faults[LAST] = PoorLine.missing
    expect(answered(page, NAME, code=CODE)).to_contain_text("could not be downloaded")


def test_a_slow_start_goes_on_and_a_hung_one_is_reported(page, line):
    page.evaluate(f"() => {{ {SILENT_WORKER} }}")
    status = answered(page, NAME, code=CODE)
    for _ in range(3):
        expect(status).to_contain_text("Starting Python")
        page.clock.fast_forward(55_000)
        page.evaluate("silent.onmessage({data: {stage: 'starting'}})")
    expect(status).to_contain_text("Starting Python")
    page.clock.fast_forward(60_000)
    expect(status).to_contain_text("no progress in starting for 60 seconds")
    page.evaluate(f"() => {{ {COUNTED_WORKER} }}")
    expect(answered(page, NAME, code=CODE)).to_contain_text("42")
    assert page.evaluate("signs") > 100
