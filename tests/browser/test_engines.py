"""One core lesson from end to end, at phone width, in Firefox and in WebKit."""

import driving
import engines
import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from course import lessons

pytestmark = pytest.mark.lessons(3)
CSS = "css selector"
NUMBERS = {"filter_precision": "18/24", "filter_recall": "60%", "spam_specificity": "2729/2788"}
CHOICES = {"flipped_report": "C", "choose_a_screening_model": "BC"}
HAS_A_FORMULA = "return document.querySelector('.formula svg path').getBBox().width > 0"
CODE = (
    'check("write_precision", lambda tp, fp, fn, tn: tp / (tp + {0}) if tp + {0} else float("nan"))'
)


@pytest.fixture(params=[engines.firefox, engines.webkit])
def driver(request):
    with request.param() as driver:
        yield driver


def until(driver, condition):
    WebDriverWait(driver, 120, 0.2).until(lambda _: condition())


def in_view(element):
    script = "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})"
    element.parent.execute_script(script, element)
    return element


def form_of(driver, name):
    return driver.find_element(CSS, f'form[data-name="{name}"]')


def submitted(form):
    button = in_view(form.find_element(CSS, "button"))
    button.click()
    until(form.parent, lambda: not button.get_dom_attribute("aria-disabled"))
    return form.find_element(CSS, "[role=status]").get_property("textContent")


def typed(driver, name, text):
    form = form_of(driver, name)
    box = in_view(form.find_element(CSS, "input, textarea"))
    box.clear()
    box.send_keys(text)
    return submitted(form)


def explore(driver, host, explorer):
    """Move it by key and by pointer. What it shows must be what Python says of that state."""

    def state():
        shown = driver.execute_script(f"return ({driving.SHOWN})(arguments[0])", host)
        scene = driving.scene_at(explorer, shown["chosen"])
        assert shown["lines"] == [part for part in scene if isinstance(part, str)]
        return shown["chosen"]

    def inside(selector):
        script = "return arguments[0].shadowRoot.querySelector(arguments[1])"
        return in_view(driver.execute_script(script, host, selector))

    # The knob, since a finger on the rest of the line scrolls the page.
    handle, before = inside("[data-moves] circle"), state()
    # By its place, as WebKit's driver will not aim at a shape inside a shadow root.
    box = driver.execute_script("return arguments[0].getBoundingClientRect().toJSON()", handle)
    x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
    drag = ActionChains(driver)
    pointer = drag.w3c_actions.pointer_action
    pointer.move_to_location(x, y).pointer_down().move_to_location(x - 40, y).pointer_up()
    drag.perform()
    until(driver, lambda: state() != before)
    driver.execute_script("arguments[0].focus()", inside("[type=range]"))
    ActionChains(driver).send_keys(Keys.END).perform()
    until(driver, lambda: state()[0] == len(explorer.stops[0].values) - 1)


def test_a_lesson_can_be_finished(driver, served):
    lesson = lessons.numbered(3)
    driver.get(f"{served}/notebooks/{lesson.stem}.html")
    until(driver, lambda: driver.execute_script(HAS_A_FORMULA))
    for fold in driver.find_elements(CSS, "details.fold > summary"):
        in_view(fold).click()
    width, content = driver.execute_script("return [innerWidth, document.body.scrollWidth]")
    print(f"{driver.name} {driver.capabilities['browserVersion']} is {width} px wide")
    assert content <= width <= 500

    (explorer,) = driving.explorers_of(lesson)
    explore(driver, driver.find_element(CSS, ".explorer"), explorer)

    assert "That is precision" in typed(driver, "filter_recall", "0.75")
    for name, number in NUMBERS.items():
        assert "Right." in typed(driver, name, number)
    for name, letters in CHOICES.items():
        form = form_of(driver, name)
        for part, letter in zip(form.find_elements(CSS, "fieldset"), letters, strict=True):
            in_view(part.find_element(CSS, f"[value={letter}]")).click()
        assert "Right." in submitted(form)
    assert "That is recall" in typed(driver, "write_precision", CODE.format("fn"))
    assert "Right." in typed(driver, "write_precision", CODE.format("fp"))

    driver.get(served)
    until(driver, lambda: "4 of 4 right" in driver.find_element(CSS, ".parts").text)
