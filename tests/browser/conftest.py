import os
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from course import browsing, lessons

pytest.register_assert_rewrite("driving")  # so that a failure there shows its values


@pytest.fixture(scope="session")
def browser():
    with browsing.chromium() as chromium:
        yield chromium


@pytest.fixture
def faults():
    """Whatever is added here fails the test."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def page(browser, faults):
    page = browsing.offline_page(browser, faults)
    yield page
    page.context.close()


@pytest.fixture
def strict_page(page, faults):
    """A page on which an error, or a file that does not load, fails the test."""
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(str(error)))

    def failed(request):
        if request.failure != "net::ERR_ABORTED":  # as when the test moves on to another page
            faults.append(f"not loaded: {request.url}")

    page.on("requestfailed", failed)
    return page


def pytest_configure(config):
    # Once, before any worker starts.
    if not hasattr(config, "workerinput") and not os.environ.get("SITE_IS_BUILT"):
        subprocess.check_call([sys.executable, lessons.ROOT / "tools" / "build_site.py"])


@pytest.fixture(scope="session")
def site():
    return lessons.ROOT / "_site"


@pytest.fixture(scope="session")
def served(site):
    handler = partial(SimpleHTTPRequestHandler, directory=site)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
