import dataclasses
import math

import numpy as np
import pytest

from helpers import Counts

PUPILS = Counts(tp=20, fp=10, fn=0, tn=70)


def test_the_pupils():
    c = PUPILS
    assert (c.accuracy, c.baseline, c.precision, c.recall, c.f1) == (0.9, 0.8, 2 / 3, 1, 0.8)
    assert (c.specificity, c.npv, c.balanced_accuracy, c.prevalence) == (7 / 8, 1, 15 / 16, 0.2)
    assert (c.fbeta(2), c.fbeta(0.5)) == (10 / 11, 5 / 7)


def test_all_negative_batch():
    c = Counts.from_labels([0, 0, 0], [0, 0, 0])
    assert (c.tn, c.accuracy) == (3, 1)
    assert all(map(math.isnan, (c.precision, c.recall, c.f1, c.fbeta(2), c.mcc)))


@pytest.mark.parametrize("kind", [int, np.int32])
def test_mcc_does_not_overflow(kind):
    assert Counts(tp=kind(90_000), tn=kind(90_000), fp=kind(10_000), fn=kind(10_000)).mcc == 0.8


@pytest.mark.parametrize(
    ("beta", "expected"),
    [(0, 1 / 2), (1e-200, 1 / 2), (2, 5 / 18), (1e200, 1 / 4), (math.inf, 1 / 4)],
)
def test_fbeta_to_its_limits(beta, expected):
    assert Counts(tp=1, fp=1, fn=3, tn=0).fbeta(beta) == expected


@pytest.mark.parametrize("beta", [1e-200, 1, 1e200])
@pytest.mark.parametrize(("fp", "fn"), [(1, 0), (0, 1)])
def test_fbeta_is_zero_with_errors_and_no_tp(beta, fp, fn):
    assert Counts(tp=0, fp=fp, fn=fn, tn=5).fbeta(beta) == 0


@pytest.mark.parametrize("beta", [-1, math.nan])
def test_bad_beta(beta):
    with pytest.raises(ValueError, match="beta"):
        PUPILS.fbeta(beta)


@pytest.mark.parametrize(
    ("fp", "error"),
    [
        (-1, ValueError),
        (0.5, ValueError),
        (math.nan, ValueError),
        (math.inf, ValueError),
        ("1", TypeError),
    ],
)
def test_bad_counts(fp, error):
    with pytest.raises(error, match="fp"):
        Counts(tp=1, fp=fp, fn=1, tn=1)


def test_immutable_and_keywords_only():
    with pytest.raises(dataclasses.FrozenInstanceError):
        PUPILS.tp = 1
    with pytest.raises(TypeError):
        Counts(1, 2, 3, 4)


def test_pooling_flipping_and_pricing():
    assert PUPILS + PUPILS == sum([PUPILS, PUPILS]) == Counts(tp=40, fp=20, fn=0, tn=140)
    assert PUPILS.flipped() == Counts(tp=70, fp=0, fn=10, tn=20)
    assert Counts(tp=9, fp=2, fn=3, tn=9).cost(false_alarm=10, miss=100) == 320


def test_another_population_keeps_recall_and_specificity():
    there = Counts(tp=2, fn=1, fp=1, tn=9).in_population(positives=300, negatives=700)
    assert there == Counts(tp=200, fn=100, fp=70, tn=630)
