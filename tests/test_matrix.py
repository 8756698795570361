import math

import numpy as np
import pandas as pd
import pytest

from helpers import ConfusionMatrix, Counts


def test_rows_are_actual():
    assert ConfusionMatrix.from_labels(list("aaab"), list("abbb")).table.tolist() == [
        [1, 2],
        [0, 1],
    ]


def test_the_other_layout_is_turned_round():
    matrix = ConfusionMatrix([[1, 2], [3, 4]], ["a", "b"], rows="predicted")
    assert matrix == ConfusionMatrix([[1, 3], [2, 4]], ["a", "b"])
    assert matrix.per_class["a"] == Counts(tp=1, fp=2, fn=3, tn=4)


def test_labels_set_the_order_and_may_be_unused():
    matrix = ConfusionMatrix.from_labels(list("aab"), list("abb"), labels=["c", "b", "a"])
    assert matrix.table.tolist() == [[0, 0, 0], [0, 1, 0], [0, 1, 1]]


def test_a_class_that_never_occurs_has_an_undefined_row():
    matrix = ConfusionMatrix.from_labels(list("aabb"), list("aabz"))
    np.testing.assert_equal(matrix.normalized("actual"), [[1, 0, 0], [0, 0.5, 0.5], [math.nan] * 3])
    assert matrix.normalized("predicted")[1].tolist() == [0, 1, 1]
    assert matrix.most_confused() == [("b", "z", 1)]


def test_the_table_cannot_change_afterwards():
    table = np.array([[1, 2], [3, 4]])
    matrix = ConfusionMatrix(table, [1, 0])
    table[0, 0] = 9
    assert matrix.table[0, 0] == 1
    with pytest.raises(ValueError, match="read-only"):
        matrix.table[0, 0] = 9


def test_mcc_does_not_overflow():
    table = np.array([[9, 1], [1, 9]], dtype=np.int32) * 200_000_000
    assert ConfusionMatrix(table, [1, 0]).mcc == pytest.approx(0.8)


@pytest.mark.parametrize(
    ("table", "labels", "message"),
    [
        ([[1, 2, 3], [4, 5, 6]], ["a", "b"], "square"),
        ([[1, 2], [3]], ["a", "b"], "square"),
        ([[1, -2], [3, 4]], ["a", "b"], r"table\[0\]\[1\] is -2"),
        ([[0.5, 0.5], [0, 1]], ["a", "b"], "normalised"),
        ([[1, 2], [3, 4]], ["a"], "2 rows but 1 labels"),
        ([[1, 2], [3, 4]], ["a", "a"], "twice"),
    ],
)
def test_bad_tables(table, labels, message):
    with pytest.raises(ValueError, match=message):
        ConfusionMatrix(table, labels)


TRUTH, PREDICTED = np.array([1, 1, 1, 0, 0, 0, 0, 0]), np.array([1, 0, 0, 0, 0, 0, 0, 0])


@pytest.mark.parametrize(
    "table",
    [
        pd.crosstab(TRUTH, PREDICTED),
        pd.crosstab(TRUTH == 1, PREDICTED == 1),
        pd.crosstab(TRUTH, PREDICTED).rename(columns=str).iloc[::-1],
        pd.DataFrame([[1, 2], [0, 5]]),
        pd.DataFrame([[2, 1], [5, 0]], index=["yes", "no"], columns=["no", "yes"]),
    ],
)
def test_a_labelled_table_is_aligned_by_its_labels(table):
    assert ConfusionMatrix(table, [1, 0]).per_class[1] == Counts(tp=1, fp=0, fn=2, tn=5)


def test_a_crosstab_may_lack_a_column_but_not_have_totals():
    assert ConfusionMatrix(pd.crosstab(TRUTH, 0 * TRUTH), [1, 0]).table.tolist() == [[0, 3], [0, 5]]
    with pytest.raises(ValueError, match="'All'.*leave out any totals"):
        ConfusionMatrix(pd.crosstab(TRUTH, PREDICTED, margins=True), [1, 0])
