import pytest

from course import browsing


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
