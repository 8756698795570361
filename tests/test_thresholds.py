import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn.metrics import brier_score_loss, log_loss

from helpers import Counts, ThresholdSweep

sweep = ThresholdSweep.from_scores


@pytest.mark.parametrize(
    ("y_true", "scores", "positive", "auc", "ap"),
    [
        (["ill", "ill", "well", "well"], [0.9, 0.8, 0.2, 0.1], "ill", 1, 1),
        ([1, 1, 0, 0], [0.9, 0.5, 0.5, 0.1], None, 0.875, 5 / 6),
        ([1, 0, 1, 0], [0.9, 0.5, 0.5, 0.1], None, 0.875, 5 / 6),
        ([1, 0, 0, 0, 0], [0.3] * 5, None, 0.5, 0.2),
        ([1, 1], [0.2, 0.3], None, math.nan, 1),
        ([0, 0], [0.2, 0.3], None, math.nan, math.nan),
        (["a", "b", "c"], [-3, 7, 2], "c", 0.5, 0.5),
    ],
)
def test_areas(y_true, scores, positive, auc, ap):
    result = sweep(y_true, scores, positive)
    assert (result.roc_auc, result.average_precision) == approx((auc, ap), nan_ok=True)


@pytest.mark.parametrize("kind", [np.float32, np.float64])
def test_a_score_equal_to_the_threshold_is_flagged(kind):
    result = sweep([1, 0, 0], np.array([0.7, 0.7, 0.1], kind))
    assert result.at(0.7) == Counts(tp=1, fp=1, fn=0, tn=1)
    assert result.thresholds == approx([0.7, 0.1])


@pytest.mark.parametrize("bad", [math.nan, math.inf, None, pd.NA])
def test_missing_scores(bad):
    with pytest.raises(ValueError, match="position 1"):
        sweep([1, 0], [0.3, bad])


def test_other_bad_input():
    with pytest.raises(TypeError, match="must be numbers"):
        sweep([1, 0], ["0.3", "0.2"])
    with pytest.raises(ValueError, match="positive class's column"):
        sweep([1, 0], [[0.3, 0.7], [0.6, 0.4]])
    with pytest.raises(ValueError, match="positive="):
        sweep(["a", "b"], [0.3, 0.2])
    with pytest.raises(ValueError, match="threshold"):
        sweep([1, 0], [0.3, 0.2]).at(math.nan)


def test_labels_given_as_scores_warn():
    with pytest.warns(UserWarning, match="look like labels"):
        sweep([1, 0, 1], [1, 0, 0])


@given(st.lists(st.tuples(st.booleans(), st.integers(2, 9)), min_size=1), st.integers(0, 9))
def test_cheapest_is_the_highest_of_the_cheapest(cases, miss):
    result, prices = sweep(*zip(*cases, strict=True)), {"false_alarm": 3, "miss": miss}
    options = [math.inf, *result.thresholds]
    assert result.cheapest(**prices) == min(options, key=lambda t: result.at(t).cost(**prices))


def test_calibration_bands():
    bands = sweep([0, 1, 1, 1], [0.0, 0.2, 0.8, 1.0]).calibration(bands=2)
    assert bands == [(0.1, 1, 2), (0.9, 2, 2)]
    with pytest.raises(ValueError, match="from 0 to 1"):
        sweep([0, 1], [-2, 3]).calibration()


def test_narrow_floats_are_summed_exactly_and_banded_as_written():
    assert sweep([1, 0] * 2_000, np.full(4_000, 0.75, np.float16)).calibration() == [
        (0.75, 2_000, 4_000)
    ]
    for kind in (np.float16, np.float32, np.float64):
        scores = np.array([0.65, 0.7, 0.75], kind)
        assert [band.cases for band in sweep([1, 0, 1], scores).calibration()] == [1, 2]


def test_the_penalties_by_hand():
    result = sweep([1, 0, 0, 1], [0.9, 0.2, 0.6, 0.5])
    assert result.brier == approx((0.01 + 0.04 + 0.36 + 0.25) / 4)
    assert result.log_loss == approx(-math.log(0.9 * 0.8 * 0.4 * 0.5) / 4)


@given(st.lists(st.tuples(st.booleans(), st.floats(0, 1))))
def test_the_penalties_match_scikit_learn_even_when_certain_and_wrong(cases):
    y_true, scores = zip(*cases, (True, 0.5), (False, 1.0), (True, 0.0), strict=True)
    result = sweep(y_true, scores)
    assert result.brier == approx(brier_score_loss(y_true, scores))
    assert result.log_loss == approx(log_loss(y_true, scores))


@pytest.mark.parametrize("penalty", ["brier", "log_loss"])
def test_the_penalties_refuse_scores_that_are_no_probabilities(penalty):
    with pytest.raises(ValueError, match="from 0 to 1"):
        getattr(sweep([1, 0], [2.5, 0.3]), penalty)


def test_log_loss_clips_a_float32_as_scikit_learn_does():
    sweep = ThresholdSweep.from_scores([1, 0, 1, 0], np.float32([1, 1, 0.5, 0]))
    assert sweep.log_loss == pytest.approx((23 + 1) * np.log(2) / 4)
