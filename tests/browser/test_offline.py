"""The guard on which every test's claim of "no network" rests."""

import socket

import pytest

from benchmarks import browsing


def test_a_request_to_any_other_address_is_stopped_and_noted(browser):
    with socket.create_server(("127.0.0.2", 0)) as elsewhere:
        address, faults = f"http://127.0.0.2:{elsewhere.getsockname()[1]}/", []
        page = browsing.offline_page(browser, faults)
        with page.context.expect_event("requestfailed"):
            page.set_content(f'<img src="{address}">', wait_until="commit")
        page.context.close()
        assert faults == [f"outside request: {address}"]
        elsewhere.setblocking(False)
        with pytest.raises(BlockingIOError):
            elsewhere.accept()
