"""Set-up shared by the unit tests and by nbval's notebooks."""

import os

import matplotlib.pyplot as plt  # builds the font cache now, or a lesson would print that it did
import pytest
from hypothesis import settings

import less_collecting
from beyond_accuracy import course
from beyond_accuracy.practice.finding_problems import homework
from course import lessons, twins
from helpers import language

ORPHANS = set(lessons.ROOT.glob("notebooks/??/*.ipynb")) - set(twins.every())
collect_ignore = list(map(str, [*lessons.STRAYS, *ORPHANS]))
OUR_HOMEWORK = dict.fromkeys([2, 4, 6, 7, 8, 9, 11, 12, 13, 14, 15], 1)  # problems, by lesson

plt.switch_backend("agg")
os.environ["OMP_NUM_THREADS"] = "1"  # each worker has a core, and threads would only fight for it
os.environ["PYTHONSTARTUP"] = less_collecting.__file__
os.environ.pop("MPLBACKEND", None)  # a kernel needs its own backend to show pictures

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def tidy_up():
    yield
    plt.close("all")
    language.use(language.ENGLISH)  # a twin's code sets another


@pytest.fixture
def own_signatures(tmp_path_factory, monkeypatch):
    """Leave the user's list of trusted notebooks alone."""
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path_factory.mktemp("jupyter")))


@pytest.fixture
def short_course(monkeypatch):
    """Hand out only the first three lessons, which is quicker."""
    later = {path.name for path in lessons.STEPS if lessons.number_of(path.name) > 3}
    kept = [(source, place) for source, place in course.all_files() if place.name not in later]
    monkeypatch.setattr(course, "all_files", lambda: iter(kept))


def pytest_runtest_setup(item):
    """A fork may drop lessons, and their tests go with them. WHOLE_COURSE says that none has."""
    needed = {number for mark in item.iter_markers("lessons") for number in mark.args}
    stop = pytest.fail if os.environ.get("WHOLE_COURSE") else pytest.skip
    if absent := sorted(needed - lessons.OURS):
        stop(f"the course has dropped lesson {absent[0]:02}")
    if item.get_closest_marker("chinese") and "zh" not in course.translations():
        stop("the course has no Chinese")
    if item.get_closest_marker("our_homework"):
        set_on = {n: len(draws) for n, draws in homework().items() if n in lessons.NUMBERS}
        if set_on != OUR_HOMEWORK:
            stop("the course has dropped or added a homework problem")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker runs all of a notebook's cells, in order, since they share a kernel.

    It takes a file of quick tests whole too, as handing them out singly costs more than they do.
    """
    for item in items:
        if item.path.parent.name not in ("browser", "slow"):
            item.add_marker(pytest.mark.xdist_group(item.path.parent.name + item.path.stem))
