import asyncio
import io

import numpy as np
import pytest
from PIL import Image

from helpers import ConfusionMatrix, Counts, ThresholdSweep, explore, plots
from helpers.explore import sliding

TABLES = {"a": Counts(tp=8, fp=1, fn=8, tn=40), "b": Counts(tp=15, fp=15, fn=1, tn=26)}
SWEEP = ThresholdSweep.from_scores([1, 0, 1, 0], [0.9, 0.7, 0.6, 0.2])
MATRIX = ConfusionMatrix([[5, 3, 0], [1, 7, 2], [0, 4, 6]], ["x", "y", "z"])


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"), dtype=int)


@pytest.mark.parametrize(
    ("make", "stop", "expected"),
    [
        (explore.rarity, "10", "99.0% accurate"),
        (explore.four_counts, "0", "(0 + 70) / 80 = 87.5%"),
        (lambda: explore.threshold(SWEEP), "0.8", "recall = TP / (TP + FN) = 1 / (1 + 1)"),
        (lambda: explore.beta(TABLES), "2", "Ahead at beta = 2: b"),
        (lambda: explore.matrix_views(MATRIX), "row total", "x: 62%, 38%, 0%"),
        (lambda: explore.class_size(TABLES, "a"), "10", "macro 0.694, micro 0.792"),
        (lambda: explore.curves(SWEEP), "0.2", "Precision: 2 of 4"),
        (lambda: explore.prevalence(TABLES["b"]), "50", "46,875 found"),
        (lambda: explore.cost(SWEEP, false_alarm=1, miss=5), "0.65", "0.65 costs 6"),
        (explore.sample_size, "100", "0.800 (0.711 to 0.867)"),
    ],
)
def test_moving_a_slider_redraws_the_right_picture(make, stop, expected):
    explorer = make()
    before = bytes(explorer.image.value)
    explorer.controls[0].value = stop
    texts = [text.get_text() for ax in explorer.figure.axes for text in (ax.title, *ax.texts)]
    assert expected in " ".join([repr(explorer.figure), *texts])
    assert bytes(explorer.image.value) != before

    # The quick way of painting must give what a full redraw gives.
    file = io.BytesIO()
    explorer.figure.savefig(file, dpi=100)
    difference = np.abs(pixels(explorer.image.value) - pixels(file.getvalue())).max(axis=2)
    assert np.mean(difference > 60) < 0.002


def test_a_new_slider_takes_one_call_and_may_change_its_axes():
    def draw(ax, name):
        plots.bars({name: 0.5}, "share", title="Same title", ax=ax)

    explorer = explore.sliders(draw, explore.Slider("name", ["one", "two"], "one"))
    before = bytes(explorer.image.value)
    explorer.controls[0].value = "two"
    assert bytes(explorer.image.value) != before


@pytest.mark.parametrize(("moves", "drawn"), [("2", [2, 3]), ("0", [0]), ("23", [2, 3, 4])])
def test_in_a_kernel_the_next_stop_is_drawn_ahead_but_not_shown(moves, drawn):
    seen = []
    explorer = explore.sliders(
        lambda ax, n: seen.append(n) or ax.set_title(n), explore.Slider("n", range(5), 1)
    )
    seen.clear()

    async def slide():
        for stop in moves:
            explorer.controls[0].value = stop
            shown = bytes(explorer.image.value)
            await asyncio.sleep(2 * sliding.SENDING_SECONDS)
            assert bytes(explorer.image.value) == shown

    asyncio.run(slide())
    assert seen == drawn


def test_a_start_that_is_no_stop_is_refused():
    with pytest.raises(ValueError, match="no stop at 3"):
        explore.sliders(print, explore.Slider("n", [1, 2], 3))
