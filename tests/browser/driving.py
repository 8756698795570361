"""Move an explorer as a reader would, and compare the page with what Python says of that state."""

import json
import re
import time
from functools import cache

import matplotlib.pyplot as plt

from beyond_accuracy.explore.states import attributes_of
from course import lessons

SHOWN = """host => {
    const tree = (node) => node.getAttribute("display") === "none" ? [] : [[
        node.tagName,
        Object.fromEntries([...node.attributes].map(({name, value}) => [name, value])),
        node.children.length ? "" : node.textContent,
        [...node.children].flatMap(tree),
    ]];
    const all = (selector) => [...host.shadowRoot.querySelectorAll(selector)];
    return {
        chosen: all("[type=range], :checked").map((input) => +input.value),
        panels: all(".panels > svg").map((panel) => [...panel.children].flatMap(tree)),
        lines: all("[role=status] p").map((line) => line.textContent).filter(Boolean),
    };
}"""
ON_THE_PAGE = """(panel, [x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(panel.getScreenCTM());
    return [point.x, point.y];
}"""


@cache
def explorers_of(path):
    """The lesson's explorers, made afresh by its own code."""
    notebook, variables, made = lessons.read(path), {}, []
    shown = lessons.explorers(notebook)
    for cell in notebook.cells[: notebook.cells.index(shown[-1]) + 1]:
        if cell in shown:
            made.append(eval(cell.source, variables))
        elif cell.cell_type == "code":
            exec(cell.source, variables)
    plt.close("all")
    return made


def scene_at(explorer, chosen):
    return explorer.scene(*(s.values[at] for s, at in zip(explorer.stops, chosen, strict=True)))


def set_attributes(element):
    """The page leaves out an empty one, such as the outline of a shade that a picture lacks."""
    return {name: value for name, value in attributes_of(element).items() if value}


def trees(elements):
    return [
        [each.element_name, set_attributes(each), each.text or "", trees(each.elements)]
        for each in elements or []
        if each and not each.display
    ]


def checked_state(host, explorer):
    """Where the controls stand, having checked every shape and figure against Python's."""
    shown = json.loads(host.evaluate(f"host => JSON.stringify(({SHOWN})(host))"))  # for speed
    scene = scene_at(explorer, shown["chosen"])
    assert shown["lines"] == [part for part in scene if isinstance(part, str)]
    assert shown["panels"] == [trees(part.elements) for part in scene if not isinstance(part, str)]
    return shown["chosen"]


def by_key(host, explorer):
    for at, slider in enumerate(explorer.sliders):
        last = len(explorer.stops[at].values) - 1
        track = host.get_by_role("slider", name=slider.caption, exact=True)
        if not track.count():
            host.get_by_role("radiogroup", name=slider.caption).get_by_role("radio").first.click()
            moves = [("ArrowRight", 1)]
        else:
            track.locator("..").click()
            moves = [("End", last), ("ArrowLeft", last - 1), ("Home", 0), ("ArrowRight", 1)]
        for key, expected in moves:
            host.page.keyboard.press(key)
            assert checked_state(host, explorer)[at] == expected
        if track.count():
            assert track.get_attribute("aria-valuetext") == explorer.stops[at].captions[1]


def mouse(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()


def finger(page, start, end):
    screen = page.context.new_cdp_session(page)
    shares = [] if start == end else [0.3, 0.7, 1]
    path = [[a + share * (b - a) for a, b in zip(start, end, strict=True)] for share in shares]
    touches = [("touchStart", [start]), *(("touchMove", [at]) for at in path), ("touchEnd", [])]
    for moment, (kind, points) in enumerate(touches):
        touch = {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
        # Stamped as a slow stroke, after which the page does not glide on.
        screen.send("Input.dispatchTouchEvent", touch | {"timestamp": time.time() + moment / 10})
    page.evaluate("new Promise(requestAnimationFrame)")
    screen.detach()


def first_handle(panel):
    return next((each for each in panel.elements if each and "moves" in (each.data or {})), None)


def place_of(handle):
    return [float(number) for number in re.findall(r"-?[\d.]+", handle.style)]


def by_pointer(host, explorer, drag):
    """Drag each panel's handle to where Python puts it in another state, and tap what can be."""
    moved = 0
    for place, panel in enumerate(host.locator(".panels > svg").all()):
        panel.evaluate("panel => panel.scrollIntoView({block: 'center', behavior: 'instant'})")
        chosen = checked_state(host, explorer)
        if handle := first_handle(scene_at(explorer, chosen)[place]):
            for at in json.loads(handle.data["moves"]):
                count = len(explorer.stops[at].values)
                chosen[at] = count // 4 if chosen[at] > count // 2 else 3 * count // 4
            aim = place_of(first_handle(scene_at(explorer, chosen)[place]))
            drag(host.page, *(panel.evaluate(ON_THE_PAGE, at) for at in (place_of(handle), aim)))
            landed = checked_state(host, explorer)
            assert (
                place_of(first_handle(scene_at(explorer, landed)[place])) == aim != place_of(handle)
            )
            moved += 1
        for target in panel.locator("[data-tap]").all():
            at, stop = json.loads(target.get_attribute("data-tap"))
            box = target.bounding_box()
            middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            drag(host.page, middle, middle)
            assert checked_state(host, explorer)[at] == stop
            moved += 1
    assert moved, "an explorer needs something to grab"
