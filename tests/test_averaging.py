import math

import pytest
from pytest import approx

from helpers import ConfusionMatrix, Counts, average


def classes(y_true, y_pred, labels=None):
    return ConfusionMatrix.from_labels(list(y_true), list(y_pred), labels).per_class


def test_undefined_counts_as_zero_with_a_warning_or_is_skipped():
    tables = classes("aabbc", "aabbb")
    with pytest.warns(UserWarning, match=r"'c' was never predicted \(1 missed\)"):
        assert average(tables, "precision", "macro") == approx(5 / 9)
    assert average(tables, "precision", "macro", undefined="skip") == approx(5 / 6)


@pytest.mark.parametrize(
    ("y_true", "y_pred", "labels", "expected"),
    [
        ("aabbc", "aabbb", None, 3 / 5),
        ("aabb", "aabb", ["a", "b", "c"], 1),
        ("aabb", "aabz", None, 5 / 9),
        ("aaab", "abbb", None, 1 / 2),
    ],
)
def test_macro_f1(y_true, y_pred, labels, expected):
    assert average(classes(y_true, y_pred, labels), "f1", "macro") == approx(expected)


def test_a_table_of_true_negatives_counts_wherever_it_is_defined():
    tables = [Counts(tp=1, fp=1, fn=0, tn=0), Counts(tp=0, fp=0, fn=0, tn=8)]
    assert average(tables, "precision", "macro") == 0.5
    assert average(tables, "accuracy", "macro") == 0.75
    assert average(tables, "accuracy", "micro") == 0.9
    assert math.isnan(average(tables[1:], "f1", "macro"))


def test_a_function_is_a_metric():
    tables = classes("aaab", "abbb")
    assert average(tables, lambda c: c.fbeta(math.inf), "weighted") == 0.5


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("precison", "macro"), "no metric 'precison'"),
        (("fbeta", "macro"), "lambda"),
        (("f1", "mean"), "method"),
        (("f1", "macro", "drop"), "undefined"),
    ],
)
def test_bad_options(arguments, message):
    with pytest.raises(ValueError, match=message):
        average(classes("ab", "ab"), *arguments)


def test_bad_tables():
    with pytest.raises(ValueError, match="empty"):
        average([], "f1", "macro")
    with pytest.raises(TypeError, match="per_class"):
        average(ConfusionMatrix([[1]], ["a"]), "f1", "macro")
