"""Start the two other browser engines under Selenium, as narrow as they will go."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver

PHONE = {"width": 390, "height": 844}
FIREFOX_STAYS_HOME = {
    "network.dns.disabled": True,  # the site is served at an address that needs no look-up
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def program(name, source):
    """A missing engine fails its test: a skip would let it pass unnoticed."""
    return shutil.which(name) or pytest.fail(f"There is no {name} on the PATH. Install {source}.")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "Debian's firefox-esr")
    options.add_argument("--headless")
    options.preferences.update(FIREFOX_STAYS_HOME)
    service = webdriver.FirefoxService(program("geckodriver", "conda-forge's geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(**PHONE)
        yield driver


@contextmanager
def webkit():
    path = program("WebKitWebDriver", "Debian's webkit2gtk-driver")
    with virtual_screen() as display:
        service = webdriver.WebKitGTKService(path, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            driver.set_window_size(**PHONE)
            yield driver


@contextmanager
def virtual_screen():
    command = [program("Xvfb", "Debian's xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
