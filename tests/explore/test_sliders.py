"""`explore.sliders`, for a lecturer's own matplotlib."""

import numpy as np
import pytest

from beyond_accuracy import explore


@pytest.mark.parametrize(
    "draw",
    [
        lambda ax, n: ax.set_title(f"{n}", loc="left"),
        lambda ax, n: ax.twinx().plot([0, n, 1]),
        lambda ax, n: ax.plot([0, 10**-n]),
        lambda ax, n: ax.figure.colorbar(ax.imshow([[0, n]])),
    ],
    ids=["left title", "twinx", "autoscale", "colour bar"],
)
def test_a_move_gives_the_picture_that_starting_there_would(draw):
    moved, fresh = (explore.sliders(draw, explore.Slider("n", [1, 2, 3], n)) for n in (1, 3))
    assert moved.image.value != fresh.image.value
    for stop in "23":
        moved.controls[0].value = stop
    assert moved.image.value == fresh.image.value


@pytest.mark.parametrize("kind", [list, np.array, set])
@pytest.mark.parametrize("named", [True, False])
def test_a_stop_may_be_anything(kind, named):
    stops, seen = [kind([1, 2]), kind([3, 4, 5])], []
    slider = explore.Slider(
        "data", dict(zip("ab", stops, strict=True)) if named else stops, kind([3, 4, 5])
    )
    explore.sliders(lambda ax, data: seen.append(len(data)), slider).controls[0].index = 0
    assert seen == [3, 2]


def test_a_start_that_is_no_stop_is_named():
    with pytest.raises(ValueError, match="'n' has no stop at 3"):
        explore.sliders(print, explore.Slider("n", [1, 2], 3))
