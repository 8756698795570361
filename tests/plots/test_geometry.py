"""Each mark lies where the axes and the labels say that its value is."""

from fractions import Fraction

import numpy as np
import pytest
from matplotlib.colors import to_rgba
from numpy.testing import assert_allclose
from pytest import approx

from helpers import ConfusionMatrix, Counts, ThresholdSweep, plots
from helpers.plots.canvas import COLOURS
from helpers.plots.grids import TINTS

# No two counts or rates are equal, so that no swap can hide. SWEEP gives COUNTS at 0.6.
POSITIVES, NEGATIVES = [0.35, 0.6, 0.92, 0.96], [0.1, 0.12, 0.2, 0.32, 0.4, 0.6, 0.8]
SWEEP = ThresholdSweep.from_scores([1] * 4 + [0] * 7, POSITIVES + NEGATIVES)
COUNTS = Counts(tp=3, fn=1, fp=2, tn=5)
TABLES = {"a": COUNTS, "b": Counts(tp=3, fn=0, fp=12, tn=5)}
MATRIX = ConfusionMatrix([[9, 3, 0], [1, 6, 2], [5, 7, 4]], ["x", "y", "z"])
CLASSES = {"tp": ("ill", "ill"), "fn": ("ill", "well"), "fp": ("well", "ill"), "tn": ("well",) * 2}
DIAGONAL = [(0, 0), (0.3, 0.3), (1, 1)]

# The plot, words from its two axis titles, its dots, and points on each line of its legend.
CHARTS = {
    "roc": (
        lambda: plots.roc(SWEEP, 0.6),
        ("false positive rate", "recall"),
        [(2 / 7, 3 / 4)],
        {"AUC": [(0.5 / 7, 0.5), (2 / 7, 3 / 4)], "chance": DIAGONAL},
    ),
    "roc_curves": (
        lambda: plots.roc_curves({"a": SWEEP, "b": ThresholdSweep([0.2], [0.7])}),
        ("false positive rate", "recall"),
        [],
        {"a,": [(2 / 7, 3 / 4)], "b,": [(0.5, 0)], "chance": DIAGONAL},
    ),
    "precision_recall": (
        lambda: plots.precision_recall(SWEEP, 0.6),
        ("recall", "precision"),
        [(3 / 4, 3 / 5)],
        {"AP": [(0.55, 3 / 5), (0.8, 4 / 7)], "chance": [(0, 4 / 11), (1, 4 / 11)]},
    ),
    "trade_off": (
        lambda: plots.trade_off(SWEEP),
        ("threshold", "precision or recall"),
        [],
        {"precision": [(0.5, 3 / 5), (0.7, 2 / 3)], "recall": [(0.5, 3 / 4), (0.7, 1 / 2)]},
    ),
    "cost": (
        lambda: plots.cost(SWEEP, false_alarm=2, miss=5),
        ("threshold", "cost"),
        [(0.35, 6)],
        {"total": [(0, 14), (0.5, 9), (1, 20)]},
    ),
    "calibration": (
        lambda: plots.calibration({"a": SWEEP}),
        ("mean score", "share really positive"),
        [],
        {"a": [(0.335, 0.5), (0.94, 1)], "calibrated": DIAGONAL},
    ),
    "baseline": (
        lambda: plots.baseline({"a": 0.2}),
        ("how rare", "accuracy"),
        [(5, 0.8)],
        {"baseline": [(5, 0.8), (100, 0.99)]},
    ),
    "means": (
        lambda: plots.means(0.8),
        ("precision", "mean"),
        [],
        {"harmonic": [(0.2, 0.32)], "plain": [(0.2, 0.5)]},
    ),
    "fbeta": (
        lambda: plots.fbeta({"a": COUNTS}, 2),
        ("beta", "F-beta"),
        [(2, 15 / 21)],
        {"a:": [(0.5, 15 / 24), (2, 15 / 21)]},
    ),
    "prevalence": (
        lambda: plots.prevalence(COUNTS, {"a": 0.1}),
        ("prevalence", "precision"),
        [(0.1, 7 / 31)],
        {"precision": [(0.1, 7 / 31), (4 / 11, 3 / 5)], "recall": [(0.01, 3 / 4)]},
    ),
    "coverage": (
        lambda: plots.coverage([0.5, 0.9], {"a": [0.9, 0.7]}),
        ("true recall", "share of intervals"),
        [],
        {"a": [(0.5, 0.9), (0.9, 0.7)], "the promised": [(0.5, 0.95), (0.9, 0.95)]},
    ),
}


def ticks(axis):
    return dict(
        zip(axis.get_ticklocs(), (t.get_text() for t in axis.get_ticklabels()), strict=True)
    )


def name_at(axis, place):
    """The nearest tick's label."""
    return min(ticks(axis).items(), key=lambda tick: abs(tick[0] - place))[1]


def number(label):
    label = label.replace("1 in ", "").replace(",", "").replace("−", "-")
    return float(Fraction(label.rstrip("%"))) / (100 if "%" in label else 1)


def in_view(ax, points):
    shares = (ax.transData - ax.transAxes).transform(points)
    return bool(np.all(abs(shares - 0.5) < 0.5 + 1e-9))


def height_at(line, x):
    points = line.get_path().vertices  # with the corners of its steps
    return np.interp(x, *(points if points[0, 0] < points[-1, 0] else points[::-1]).T)


def text_starting(ax, words):
    (found,) = (text for text in ax.texts if text.get_text().startswith(words))
    return found


@pytest.mark.parametrize(("draw", "titles", "dots", "lines"), CHARTS.values(), ids=CHARTS)
def test_dots_and_lines_are_read_off_the_axes(draw, titles, dots, lines):
    ax = draw()
    for axis, title in zip((ax.xaxis, ax.yaxis), titles, strict=True):
        assert title in axis.get_label_text() and not axis.get_inverted()
        assert list(map(number, ticks(axis).values())) == approx(list(ticks(axis)))
    assert_allclose([x.get_xydata()[0] for x in ax.lines if len(x.get_xdata()) == 1], dots)
    for name, points in lines.items():
        (line,) = (line for line in ax.lines if line.get_label().startswith(name))
        assert [height_at(line, x) for x, _ in points] == approx([y for _, y in points], abs=1e-3)
    assert all(in_view(ax, x.get_xydata()) for x in ax.lines if x.get_transform() is ax.transData)


@pytest.mark.parametrize(
    ("plot", "area"),
    [(plots.roc, 23.5 / 28), (plots.precision_recall, (1 + 1 + 3 / 5 + 4 / 7) / 4)],
)
def test_the_shaded_area_is_the_figure_in_the_legend(plot, area):
    x, y = plot(SWEEP).collections[0].get_paths()[0].vertices.T
    assert abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2 == approx(area)


def test_the_cost_of_misses_is_stacked_on_that_of_false_alarms():
    ax = plots.cost(SWEEP, false_alarm=2, miss=5, threshold=0.5)
    for name, span in {"false alarms": [0, 4], "misses": [4, 9]}.items():
        (x, y), *_ = (c.get_paths()[0].vertices.T for c in ax.collections if c.get_label() == name)
        assert sorted(y[np.isclose(x, 0.5)]) == span
    assert ax.lines[-1].get_xydata().tolist() == [[0.5, 9]]


def test_fbeta_runs_between_lines_at_precision_and_recall():
    ax = plots.fbeta({"a": COUNTS})
    assert [line.get_ydata()[0] for line in ax.lines[-2:]] == [3 / 5, 3 / 4]
    assert text_starting(ax, "precision").get_position() == approx((1 / 8, 3 / 5), abs=0.02)
    assert text_starting(ax, "recall").get_position() == approx((8, 3 / 4), abs=0.02)


def test_each_bands_count_stands_under_that_band():
    ax = plots.calibration({"a": ThresholdSweep.from_scores([0, 1, 1], [0.21, 0.22, 0.79])})
    assert [bar.get_center()[0] for bar in ax.patches] == approx([0.25, 0.75])
    assert ax.patches[0].get_height() == approx(2 * ax.patches[1].get_height())
    assert [text_starting(ax, count).get_position()[0] for count in "21"] == approx([0.25, 0.75])


@pytest.mark.parametrize(
    ("draw", "expected"),
    [
        (
            lambda: plots.bars({"a": 0.25, "b": 1.0, "c": 0.5}, "recall"),
            [("a", 0.25, "25.0%"), ("b", 1, "100.0%"), ("c", 0.5, "50.0%")],
        ),
        (lambda: plots.averages(TABLES, "precision"), [("a", 0.6, "0.60"), ("b", 0.2, "0.20")]),
        (
            lambda: plots.weights(TABLES),
            [
                ("a", 0.5, "macro 50%"),
                ("a", 0.25, "micro 25%"),
                ("b", 0.5, "macro 50%"),
                ("b", 0.75, "micro 75%"),
            ],
        ),
    ],
    ids=["bars", "averages", "weights"],
)
def test_from_the_top_each_bar_is_level_with_its_name_and_its_figure(draw, expected):
    ax, found = draw(), []
    for bar in sorted(ax.patches, key=lambda bar: -bar.get_window_extent().ymax):
        row = bar.get_center()[1]
        (figure,) = (t.get_text() for t in ax.texts if t.get_position()[1] == approx(row))
        found.append((name_at(ax.yaxis, row), approx(bar.get_width()), figure))
        assert bar.get_x() == 0 == ax.get_xlim()[0] and in_view(ax, bar.get_corners())
    assert found == expected


def test_each_average_is_named_at_its_own_line():
    ax = plots.averages(TABLES, "precision")
    for line, name, value in zip(ax.lines, ("macro", "micro"), (0.4, 0.3), strict=True):
        label = text_starting(ax, f" {name}")
        assert [*line.get_xdata(), label.get_position()[0]] == approx([value] * 3)
        assert label.get_color() == line.get_color()


def test_each_interval_is_level_with_its_name():
    estimates = {"a": (0.5, (0.3, 0.8)), "b": (-0.1, (-0.4, 0.1))}
    ax = plots.intervals(estimates, "gain", limits=(-0.5, 1))
    *lines, zero = ax.lines
    found = [(name_at(ax.yaxis, y), x) for line in lines for x, y in line.get_xydata()]
    assert found == [("a", 0.3), ("a", 0.8), ("a", 0.5), ("b", -0.4), ("b", 0.1), ("b", -0.1)]
    assert name_at(ax.yaxis, text_starting(ax, "0.30").get_position()[1]) == "a"
    assert list(zero.get_xdata()) == [0, 0] and all(in_view(ax, x.get_xydata()) for x in lines)


@pytest.mark.parametrize("counts", [COUNTS, Counts(tp=31, fn=90, fp=170, tn=45)], ids=str)
def test_each_dot_has_its_own_place_in_the_block_of_its_outcome(counts):
    ax = plots.dots(counts, ("ill", "well"), highlight="recall")
    for dots in ax.collections:
        outcome, places = dots.get_label(), np.asarray(dots.get_offsets())
        label = text_starting(ax, f"{outcome.upper()} {len(places)}:").get_position()
        (patch,) = (patch for patch in ax.patches if patch.get_bbox().contains(*label))
        block, (actual, predicted) = patch.get_bbox(), CLASSES[outcome]
        assert all(block.padded(-0.4).contains(*place) for place in places)
        assert len(np.unique(places, axis=0)) == len(places) and in_view(ax, places)
        assert block.containsy(text_starting(ax, f"actual\n{actual}").get_position()[1])
        assert block.containsx(text_starting(ax, f"predicted {predicted}").get_position()[0])
        assert (patch.get_facecolor()[3] > 0) == (actual == "ill")
    assert ax.yaxis_inverted() and not ax.xaxis_inverted()


def test_no_one_in_a_crowd_is_hidden():
    ax = plots.crowd(7, 230)
    places = np.concatenate([dots.get_offsets() for dots in ax.collections])
    assert len(np.unique(places, axis=0)) == 230 and in_view(ax, places)


def test_scores_lie_in_their_classs_row_and_the_flagged_ones_in_the_shade():
    ax = plots.score_dots(SWEEP, 0.6, ("ill", "well"))
    shade = ax.patches[0].get_bbox()
    assert_allclose(shade.get_points().T, [(0.6, ax.get_xlim()[1]), ax.get_ylim()])
    scores = {"tp": POSITIVES[1:], "fn": POSITIVES[:1], "fp": NEGATIVES[5:], "tn": NEGATIVES[:5]}
    for outcome, (actual, predicted) in CLASSES.items():
        (dots,) = (line for line in ax.lines if line.get_markeredgecolor() == COLOURS[outcome])
        x, y = text_starting(ax, outcome.upper()).get_position()
        assert list(dots.get_xdata()) == scores[outcome] and in_view(ax, dots.get_xydata())
        assert {name_at(ax.yaxis, at) for at in (y, *dots.get_ydata())} == {f"actual\n{actual}"}
        assert shade.containsx(x) == (predicted == "ill")


def classes_at(ax, x, y):
    """The actual and the predicted class of a place in a grid."""
    sides = {ax.get_xlabel(): name_at(ax.xaxis, x), ax.get_ylabel(): name_at(ax.yaxis, y)}
    return sides["actual"], sides["predicted"]


@pytest.mark.parametrize("layout", ["course", "transposed", "scikit-learn"])
def test_each_outcomes_box_is_where_its_classes_cross(layout):
    ax = plots.outcomes(COUNTS, ("ill", "well"), layout)
    for outcome, classes in CLASSES.items():
        place = text_starting(ax, outcome.upper()).get_position()
        (box,) = (box for box in ax.patches if box.get_bbox().contains(*place))
        assert classes_at(ax, *place) == classes
        assert box.get_facecolor() == approx(to_rgba(TINTS[outcome]))
    assert ax.yaxis_inverted() and not ax.xaxis_inverted()


def test_a_heatmaps_numbers_and_tints_are_where_their_classes_cross():
    ax = plots.heatmap(MATRIX, positive="x")
    written = {classes_at(ax, *text.get_position()): text.get_text() for text in ax.texts}
    assert [written[cell] for cell in [("x", "y"), ("z", "x"), ("y", "z"), ("z", "total")]] == [
        "FN\n3",
        "FP\n5",
        "TN\n2",
        "16",
    ]
    (mesh,) = ax.collections
    middles = mesh.get_coordinates()[:-1, :-1].reshape(-1, 2) + 0.5
    for middle, colour in zip(middles, mesh.to_rgba(mesh.get_array().ravel()), strict=True):
        assert colour == approx(TINTS[written[classes_at(ax, *middle)][:2].lower()])
    assert ax.yaxis_inverted() and not ax.xaxis_inverted()
