"""Set-up shared by the unit tests and by nbval's notebooks."""

import os

import matplotlib.pyplot as plt  # builds the font cache now, or a lesson would print that it did
import pytest
from hypothesis import settings

from course import lessons

collect_ignore = list(map(str, lessons.STRAYS))

plt.switch_backend("agg")
os.environ.pop("MPLBACKEND", None)  # a kernel needs its own backend to show pictures

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")
