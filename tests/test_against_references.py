"""The metrics against published figures and against scikit-learn."""

import json
import math
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn import metrics as sklearn

from helpers import (
    ConfusionMatrix,
    Counts,
    ThresholdSweep,
    average,
    mcnemar_p_value,
    wilson_interval,
)

PUBLISHED = json.loads(Path(__file__).with_name("published.json").read_text(encoding="utf-8"))
FIGURES = [
    pytest.param(case["input"], name, figure, id=f"{source}: {case['name']}: {name}")
    for source in sorted(PUBLISHED.keys() - {"about"})
    for case in PUBLISHED[source]["cases"]
    for name, figure in case["published"].items()
]
# Both libraries warn about undefined values, which random labels are full of.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def computed(given, name):
    if name == "roc_auc":
        return ThresholdSweep.from_scores(given["y_true"], given["score"]).roc_auc
    if name.startswith("wilson"):
        return wilson_interval(**given)[name == "wilson_high"]
    if name == "p_exact":
        return mcnemar_p_value(given["paired_table"][0][1], given["paired_table"][1][0])
    classes = ConfusionMatrix(given["matrix"], given["labels"]).per_class
    if name == "f1_of_macro_averages":
        return 2 / sum(1 / average(classes, metric, "macro") for metric in ("precision", "recall"))
    if "[" in name:
        metric, label = name.rstrip("]").split("[")
        return getattr(classes[label], metric)
    return average(classes, *name.split("_"))


@pytest.mark.parametrize(("inputs", "name", "figure"), FIGURES)
def test_published_figure(inputs, name, figure):
    assert computed(inputs, name) == approx(figure["value"], abs=figure["tolerance"])


def columns(first, second):
    rows = st.lists(st.tuples(first, second), min_size=1, max_size=40)
    return rows.map(lambda pairs: [list(column) for column in zip(*pairs, strict=True)])


def zero_if_undefined(value):
    return 0 if math.isnan(value) else value


@given(columns(st.integers(0, 1), st.integers(0, 1)), st.floats(0.1, 10))
def test_two_classes(pair, beta):
    c = Counts.from_labels(*pair)
    table = sklearn.confusion_matrix(*pair, labels=[1, 0])
    assert table.tolist() == [[c.tp, c.fn], [c.fp, c.tn]]
    options = {"beta": beta, "labels": [1, 0], "zero_division": np.nan}
    precision, recall, fbeta, _ = sklearn.precision_recall_fscore_support(*pair, **options)
    ours = [c.precision, c.npv, c.recall, c.specificity, c.fbeta(beta)]
    assert ours == approx([*precision, *recall, fbeta[0]], nan_ok=True)
    assert zero_if_undefined(c.mcc) == approx(sklearn.matthews_corrcoef(*pair))


@given(columns(st.sampled_from("abcd"), st.sampled_from("abcde")))
def test_many_classes(pair):
    matrix = ConfusionMatrix.from_labels(*pair)
    assert np.array_equal(matrix.table, sklearn.confusion_matrix(*pair))
    assert matrix.accuracy == approx(sklearn.accuracy_score(*pair))
    assert matrix.balanced_accuracy == approx(sklearn.balanced_accuracy_score(*pair))
    assert zero_if_undefined(matrix.mcc) == approx(sklearn.matthews_corrcoef(*pair))
    for method in ("macro", "micro", "weighted"):
        ours = [average(matrix.per_class, name, method) for name in ("precision", "recall", "f1")]
        assert ours == approx(sklearn.precision_recall_fscore_support(*pair, average=method)[:3])


@given(columns(st.integers(0, 1), st.integers(-5, 5)).filter(lambda pair: len(set(pair[0])) == 2))
def test_curves(pair):
    sweep = ThresholdSweep.from_scores(*pair)
    assert sweep.roc_auc == approx(sklearn.roc_auc_score(*pair))
    assert sweep.average_precision == approx(sklearn.average_precision_score(*pair))
    theirs = np.array(sklearn.roc_curve(*pair, drop_intermediate=False))[:, 1:]
    np.testing.assert_allclose([sweep.false_positive_rate, sweep.recall, sweep.thresholds], theirs)
