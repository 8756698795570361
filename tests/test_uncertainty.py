import math

import numpy as np
import pytest
import scipy.stats
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn import metrics

from helpers import (
    ConfusionMatrix,
    Counts,
    ThresholdSweep,
    average,
    bootstrap_interval,
    mcnemar_p_value,
    paired_bootstrap_interval,
    wilson_interval,
)

RANDOM = np.random.default_rng(0)
TRUTH = RANDOM.random(400) < 0.3
FIRST, SECOND = (TRUTH ^ (RANDOM.random(400) < rate) for rate in (0.1, 0.25))


def f1(truth, flagged):
    return 2 * np.sum(truth * flagged, -1) / (np.sum(truth, -1) + np.sum(flagged, -1))


def gain_in(metric):
    return lambda truth, first, second: metric(truth, first) - metric(truth, second)


def by_rows(statistic, *columns, resamples=9_999):
    data = [column.astype(float) for column in columns]
    options = {"n_resamples": resamples, "paired": True, "method": "percentile", "rng": 0}
    result = scipy.stats.bootstrap(data, lambda *rows, axis: statistic(*rows), **options)
    return tuple(result.confidence_interval)


def test_wilson_at_the_ends():
    assert wilson_interval(10, 10) == (approx(0.7225, abs=5e-5), 1)
    assert wilson_interval(9, 10) == approx((0.596, 0.982), abs=5e-4)
    assert wilson_interval(0, 10)[0] == 0
    assert all(map(math.isnan, wilson_interval(0, 0)))


@given(st.integers(0, 500), st.integers(1, 500), st.floats(0.5, 0.999))
def test_wilson_and_mcnemar_agree_with_scipy(a, b, confidence):
    test = scipy.stats.binomtest(a, a + b)
    assert wilson_interval(a, a + b, confidence) == approx(test.proportion_ci(confidence, "wilson"))
    assert mcnemar_p_value(a, b) == approx(test.pvalue)


def test_no_disagreement_is_no_evidence():
    assert mcnemar_p_value(0, 0) == 1


@pytest.mark.parametrize("arguments", [(11, 10), (-1, 10), (0.8, 10), (8, 10, 95), (8, 10, 0)])
def test_bad_wilson_input(arguments):
    with pytest.raises(ValueError, match="successes|confidence"):
        wilson_interval(*arguments)


def test_resampling_counts_matches_resampling_rows():
    expected = approx(by_rows(f1, TRUTH, FIRST), abs=0.004)
    assert bootstrap_interval(Counts.from_labels(TRUTH, FIRST), "f1") == expected
    matrix = ConfusionMatrix.from_labels(TRUTH, FIRST)
    assert bootstrap_interval(matrix, lambda m: m.per_class[True].f1, 4_000) == expected


def test_paired_bootstrap_matches_resampling_rows():
    expected = by_rows(gain_in(f1), TRUTH, FIRST, SECOND)
    assert paired_bootstrap_interval(TRUTH, FIRST, SECOND, "f1") == approx(expected, abs=0.004)


def test_the_seed_decides_the_result():
    counts = Counts.from_labels(TRUTH, FIRST)
    first, again, other = (bootstrap_interval(counts, "f1", 200, seed=seed) for seed in (1, 1, 2))
    assert first == again != other


def test_zero_width_warns_and_points_to_wilson():
    with pytest.warns(UserWarning, match="no certainty.*Wilson"):
        assert bootstrap_interval(Counts(tp=20, fp=3, fn=0, tn=50), "recall") == (1, 1)


def test_undefined_resamples_are_dropped_with_a_warning():
    with pytest.warns(UserWarning, match="undefined in .* dropped"):
        assert bootstrap_interval(Counts(tp=1, fp=1, fn=5, tn=50), "precision") == (0, 1)


def test_a_metrics_own_warning_comes_once():
    matrix = ConfusionMatrix([[9, 1], [3, 1]], ["a", "b"])
    with pytest.warns(UserWarning, match="In some resamples") as raised:
        bootstrap_interval(matrix, lambda m: average(m.per_class, "precision", "macro"), 300)
    assert len(raised) == 1


def test_bad_bootstrap_input():
    with pytest.raises(ValueError, match="empty"):
        bootstrap_interval(Counts(tp=0, fp=0, fn=0, tn=0), "f1")
    with pytest.raises(ValueError, match="resamples"):
        bootstrap_interval(Counts(tp=1, fp=1, fn=1, tn=1), "f1", resamples=0)
    with pytest.raises(TypeError, match="Counts or a ConfusionMatrix"):
        bootstrap_interval([1, 2], "f1")


SCORES = [np.round(RANDOM.normal(TRUTH * gap), 1) for gap in (1.5, 1.0)]  # rounded, to make ties


# scikit-learn's metrics, for every resample at once.
def roc_auc(truth, scores):
    positives, negatives = truth.sum(-1), (1 - truth).sum(-1)
    ranks = np.sum(truth * scipy.stats.rankdata(scores, axis=-1), -1)
    return (ranks - positives * (positives + 1) / 2) / (positives * negatives)


def average_precision(truth, scores):
    flagged = scipy.stats.rankdata(-scores, "max", axis=-1)
    found = scipy.stats.rankdata(np.where(truth, -scores, np.inf), "max", axis=-1)
    return np.sum(truth * found / flagged, -1) / truth.sum(-1)


def accuracy(truth, predicted):
    return np.mean(truth == predicted, -1)


def macro_f1(truth, predicted):
    return np.mean([f1(truth == label, predicted == label) for label in range(3)], axis=0)


@pytest.mark.parametrize(
    ("theirs", "by_sklearn"),
    [(roc_auc, metrics.roc_auc_score), (average_precision, metrics.average_precision_score)],
)
def test_intervals_for_scores_match_resampling_rows(theirs, by_sklearn):
    assert theirs(TRUTH, SCORES[0]) == approx(by_sklearn(TRUTH, SCORES[0]))
    metric, sweep = theirs.__name__, ThresholdSweep.from_scores(TRUTH, SCORES[0])
    expected = by_rows(theirs, TRUTH, SCORES[0], resamples=2_000)
    assert bootstrap_interval(sweep, metric, 2_000) == approx(expected, abs=0.012)
    expected = by_rows(gain_in(theirs), TRUTH, *SCORES, resamples=2_000)
    labels = np.where(TRUTH, "bad", "good")
    paired = paired_bootstrap_interval(labels, *SCORES, metric, positive="bad", resamples=2_000)
    assert paired == approx(expected, abs=0.015)


def test_a_function_of_scores_is_given_the_sweep():
    by_name = paired_bootstrap_interval(TRUTH, *SCORES, "roc_auc", resamples=50)
    assert paired_bootstrap_interval(TRUTH, *SCORES, lambda s: s.roc_auc, resamples=50) == by_name


@pytest.mark.parametrize(
    ("ours", "theirs", "by_sklearn"),
    [
        ("accuracy", accuracy, metrics.accuracy_score),
        (
            lambda m: average(m.per_class, "f1", "macro"),
            macro_f1,
            lambda t, p: metrics.f1_score(t, p, average="macro"),
        ),
    ],
)
def test_paired_intervals_for_many_classes_match_resampling_rows(ours, theirs, by_sklearn):
    random = np.random.default_rng(2)
    truth, guesses = random.choice(3, (2, 400), p=[0.6, 0.3, 0.1])
    a, b = (np.where(random.random(400) < rate, guesses, truth) for rate in (0.2, 0.4))
    assert theirs(truth, a) == approx(by_sklearn(truth, a))
    expected = by_rows(gain_in(theirs), truth, a, b, resamples=2_000)
    named = (np.array(["cat", "dog", "emu"])[column] for column in (truth, a, b))
    assert paired_bootstrap_interval(*named, ours, resamples=2_000) == approx(expected, abs=0.012)


def test_a_metric_of_the_wrong_kind_is_explained():
    with pytest.raises(ValueError, match="needs positive="):
        paired_bootstrap_interval(["a", "b"], ["a", "b"], ["a", "a"], "f1")
    with pytest.raises(ValueError, match="roc_auc, average_precision"):
        bootstrap_interval(ThresholdSweep.from_scores(TRUTH, SCORES[0]), "recall")


def test_an_interval_that_misses_its_own_estimate_says_so():
    table = np.zeros((41, 41), dtype=int)
    table[:, 0], table[0, 0] = 1, 300
    with pytest.warns(UserWarning, match="does not hold the measured value, 0.024"):
        bootstrap_interval(ConfusionMatrix(table, range(41)), "balanced_accuracy", 200)
