import matplotlib
import numpy as np
import pytest

from helpers import ConfusionMatrix, Counts, plots
from helpers.plots import fonts
from picture_checks import layout_faults


def cells(ax):
    return {(int(t.get_position()[1]), int(t.get_position()[0])): t for t in ax.texts}


def names(labels):
    return [label.get_text() for label in labels]


def test_cells_margins_and_axis_titles():
    ax = plots.heatmap(ConfusionMatrix([[1, 2], [4, 8]], ["a", "b"]))
    drawn = [[cells(ax)[row, column].get_text() for column in range(3)] for row in range(3)]
    assert drawn == [["1", "2", "3"], ["4", "8", "12"], ["5", "10", "15"]]
    assert (ax.get_ylabel(), ax.get_xlabel()) == ("actual", "predicted")
    assert ax.collections[0].get_array().ravel().tolist() == [1 / 8, 2 / 8, 4 / 8, 1]


def test_large_counts_are_printed_whole_inside_their_cells():
    ax = plots.heatmap(ConfusionMatrix([[120, 12_345_678], [3, 4]], ["a", "b"]))
    assert layout_faults(ax.figure) == []
    assert names([cells(ax)[0, 0], cells(ax)[0, 1]]) == ["120", "12,345,678"]
    box = cells(ax)[0, 1].get_window_extent().transformed(ax.transData.inverted())
    assert 1 < box.xmin < box.xmax < 2


def test_an_undefined_row_says_so():
    matrix = ConfusionMatrix.from_labels(list("aabb"), list("aabz"))
    ax = plots.heatmap(matrix, normalize="actual")
    assert names([cells(ax)[1, 2], cells(ax)[2, 2]]) == ["50%", "undefined"]
    assert layout_faults(ax.figure) == []


def test_one_against_the_rest():
    ax = plots.heatmap(ConfusionMatrix(np.ones((3, 3), int), ["a", "b", "c"]), positive="b")
    kinds = [cells(ax)[row, column].get_text()[:2] for row in range(3) for column in range(3)]
    assert " ".join(kinds) == "TN FP TN FN TP FN TN FP TN"


@pytest.mark.parametrize("count", [3, 40])
def test_every_long_name_is_shown_and_nothing_overlaps(count):
    labels = [f"a class with a rather long name, number {n}" for n in range(count)]
    ax = plots.heatmap(ConfusionMatrix(np.eye(count, dtype=int) * 120, labels))
    assert names(ax.get_xticklabels())[:-1] == names(ax.get_yticklabels())[:-1] == labels
    assert layout_faults(ax.figure) == []


def test_the_layout_check_sees_text_that_overlaps_or_is_cut_off():
    (ax,) = plots.panels(1)
    ax.set_axis_off()
    for x, y, words in [(0.5, 0.5, "one"), (0.5, 0.9, "up"), (0.51, 0.51, "two"), (2, 0.5, "out")]:
        ax.text(x, y, words, in_layout=False)
    assert layout_faults(ax.figure) == ["out", ("one", "two")]


def test_names_are_shown_as_typed():
    labels = ["$", "$$", "<b>x</b>", "a|b", r"$\nonsense$"]
    ax = plots.heatmap(ConfusionMatrix(np.eye(5, dtype=int), labels), title="$a^$")
    assert layout_faults(ax.figure) == []
    assert names(ax.get_yticklabels())[:-1] == labels
    assert not any(label.get_parse_math() for label in ax.get_yticklabels())


def test_chinese_uses_an_installed_font():
    if fonts._families_for(frozenset("猫犬"))[1]:
        pytest.skip("no font for Chinese is installed")
    ax = plots.heatmap(ConfusionMatrix([[1, 2], [3, 4]], ["猫", "犬"]))
    assert layout_faults(ax.figure) == []  # a missing glyph would warn, and so fail
    assert names(ax.get_yticklabels())[:2] == ["猫", "犬"]


def test_without_such_a_font_there_is_one_message(monkeypatch):
    monkeypatch.setattr(fonts, "_families_for", lambda characters: ((), characters))
    with pytest.warns(UserWarning, match="Noto Sans CJK") as raised:
        ax = plots.heatmap(ConfusionMatrix([[1, 2], [3, 4]], ["猫", "犬"]))
        ax.figure.draw_without_rendering()
    assert len(raised) == 1


@pytest.mark.parametrize(
    ("layout", "order", "rows"),
    [
        ("course", "TP 1, FN 3, FP 2, TN 4", "actual"),
        ("transposed", "TP 1, FP 2, FN 3, TN 4", "predicted"),
        ("scikit-learn", "TN 4, FP 2, FN 3, TP 1", "actual"),
    ],
)
def test_the_three_layouts(layout, order, rows):
    ax = plots.outcomes(Counts(tp=1, fp=2, fn=3, tn=4), layout=layout)
    assert (", ".join(names(ax.texts)[::2]), ax.get_ylabel()) == (order, rows)


def test_given_axes_are_used_and_no_setting_changes():
    before = dict(matplotlib.rcParams)
    ax = matplotlib.pyplot.subplots()[1]
    assert plots.heatmap(ConfusionMatrix([[1]], ["a"]), ax=ax) is ax
    assert dict(matplotlib.rcParams) == before


@pytest.mark.filterwarnings("ignore:No installed font")
def test_one_missing_glyph_does_not_cost_the_others_their_font():
    if fonts._families_for(frozenset("好评差"))[1]:
        pytest.skip("no font for Chinese is installed")
    ax = plots.heatmap(ConfusionMatrix([[1, 2], [3, 4]], ["好评👍", "差评\U0010fffd"]))
    assert layout_faults(ax.figure) == []
    first, second = ax.get_yticklabels()[:2]
    assert first.get_text().startswith("好评") and second.get_text() == "差评[U+10FFFD]"
    if "Noto Sans CJK SC" in matplotlib.font_manager.get_font_names():
        assert first.get_fontfamily()[1] == "Noto Sans CJK SC"


def test_a_very_long_name_is_shortened_at_the_usual_size():
    name = "I think that this review is mostly positive " * 50
    for ax in (
        plots.heatmap(ConfusionMatrix([[1, 2], [3, 4]], [name, "b"]), positive=name),
        plots.bars({name: 0.5}, "share"),
    ):
        assert max(ax.figure.get_size_inches()) < 12
        assert "…" in ax.get_yticklabels()[0].get_text()
