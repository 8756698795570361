"""Each plot draws the data that it was given, and describes it."""

import math

import numpy as np
import pytest
from pytest import approx

from helpers import Counts, ThresholdSweep, plots

COUNTS = Counts(tp=20, fp=10, fn=5, tn=65)
SWEEP = ThresholdSweep.from_scores([1, 0, 1, 0], [0.9, 0.7, 0.6, 0.2])


def dots_drawn(ax):
    return {shapes.get_label(): len(shapes.get_offsets()) for shapes in ax.collections}


def test_one_dot_per_case():
    assert dots_drawn(plots.dots(COUNTS)) == vars(COUNTS)
    assert dots_drawn(plots.crowd(3, 1_000)) == {"fn": 3, "tn": 997}


@pytest.mark.parametrize(
    ("metric", "lit"),
    [("precision", {"tp", "fp"}), ("recall", {"tp", "fn"}), ("specificity", {"tn", "fp"})],
)
def test_the_denominator_is_lit(metric, lit):
    ax = plots.dots(COUNTS, highlight=metric)
    assert {c.get_label() for c in ax.collections if c.get_edgecolor()[0][3] == 1} == lit
    assert f"{getattr(COUNTS, metric):.1%}" in repr(ax.figure)


def test_the_threshold_is_a_line_through_the_scores():
    assert list(plots.score_dots(SWEEP, 0.7).lines[4].get_xdata()) == [0.7, 0.7]


def test_an_undefined_value_has_no_bar():
    ax = plots.bars({"a": 0.25, "b": math.nan}, "recall")
    assert [bar.get_width() for bar in ax.patches] == [0.25, 0]
    assert repr(ax.figure) == "Bars of recall: a 25.0%, b undefined."


@pytest.mark.parametrize(
    ("plot", "points"),
    [
        (plots.roc, [[0, 0], [0, 0.5], [0.5, 0.5], [0.5, 1], [1, 1]]),
        (plots.precision_recall, [[0, 1], [0.5, 1], [0.5, 0.5], [1, 2 / 3], [1, 0.5]]),
        (plots.trade_off, [[0.9, 1], [0.7, 0.5], [0.6, 2 / 3], [0.2, 0.5]]),
        (lambda s: plots.calibration({"a": s}), [[0.2, 0], [0.6, 1], [0.7, 0], [0.9, 1]]),
    ],
)
def test_threshold_curves(plot, points):
    np.testing.assert_allclose(plot(SWEEP).lines[0].get_xydata(), points)


def test_a_long_curve_is_thinned_but_keeps_its_ends():
    random = np.random.default_rng(0)
    sweep = ThresholdSweep.from_scores(random.random(50_000) < 0.5, random.random(50_000))
    points = plots.roc(sweep).lines[0].get_xydata()
    assert len(points) <= 4_000 and points[[0, -1]].tolist() == [[0, 0], [1, 1]]


def test_resamples():
    ax = plots.resamples([*range(201), math.nan], "F1")
    assert sum(bar.get_height() for bar in ax.patches) == 201
    assert [line.get_xdata()[0] for line in ax.lines] == approx([5, 195])


def test_too_many_dots_are_refused():
    with pytest.raises(ValueError, match="too many"):
        plots.dots(Counts(tp=1, fp=1, fn=1, tn=1_000_000))
