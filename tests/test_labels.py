import tracemalloc

import numpy as np
import pandas as pd
import pytest

from helpers import ConfusionMatrix, Counts

BOTH = pytest.mark.parametrize("count", [Counts.from_labels, ConfusionMatrix.from_labels])


@BOTH
@pytest.mark.parametrize(
    ("y_true", "y_pred", "message"),
    [
        (["spam", "ham"], ["Spam", "Ham"], "'Ham' and 'ham'"),
        (["a b", "c"], ["a b ", "c"], "'a b' and 'a b '"),
        (["ham", "spam"], ["ｈａｍ", "spam"], "'ham' and 'ｈａｍ'"),
        (["ham", "spam"], ["ham.", "spam"], "'ham' and 'ham.'"),
        ([1, 0, 1], ["1", "0", "1"], "numbers against text"),
        ([1, "a"], [1, "a"], "numbers against text"),
        ([1, None, 0], [1, 0, 0], "y_true has a missing label .* position 1"),
        ([1, 0, 0], np.array([1, 0, np.nan]), "y_pred has a missing label .* position 2"),
        (["a", float("nan")], ["a", "b"], "missing label .* position 1"),
        (np.array(["a", np.nan]), ["a", "b"], "missing label .* position 1"),
        (pd.Series(["a", pd.NA], dtype="string"), ["a", "b"], "missing label .* position 1"),
        (pd.Series([1, pd.NA], dtype="Int64"), [1, 0], "missing label .* position 1"),
        (pd.Categorical(["a", None]), ["a", "b"], "missing label .* position 1"),
        (np.ma.array([1, 0], mask=[0, 1]), [1, 0], "missing label .* position 1"),
        ([0, 1, 0], [0.2, 0.9, 0.4], "look like scores.*threshold"),
        (np.zeros(5_000, int), np.linspace(0, 1, 5_000), "look like scores"),
        ([0, 1], [[0, 1], [1, 0]], r"shape \(2, 2\)"),
        ([0, 1], [[0, 1], [1]], "holds lists"),
        ([[1, 1], [0, 1]], [[1, 0], [0, 1]], "multi-label.*recipe"),
        ([], [], "empty"),
        ([0, 1], [0], "2 values but y_pred has 1"),
        (pd.Series([0, 1]), pd.Series([0, 1], index=[1, 0]), "by position and by index"),
    ],
)
def test_bad_labels_name_their_cause(count, y_true, y_pred, message):
    with pytest.raises(ValueError, match=message):
        count(y_true, y_pred)


@BOTH
@pytest.mark.parametrize("wrong", ["ab", {"a", "b"}, {"a": 1}, 3, None, [b"a", b"b"]])
def test_wrong_types(count, wrong):
    with pytest.raises(TypeError, match="y_true"):
        count(wrong, ["a", "b"])


@pytest.mark.parametrize(
    "form",
    [
        tuple,
        pd.Series,
        pd.Categorical,
        pd.DataFrame,
        lambda x: np.array(x).reshape(-1, 1),
        lambda x: [[item] for item in x],
        lambda x: [float(item) for item in x],
        lambda x: [bool(item) for item in x],
        *(lambda x, kind=kind: np.array(x, kind) for kind in ["?", "i1", "u1", "u8", "f4", "O"]),
    ],
)
def test_every_container_and_number_type_counts_alike(form):
    assert Counts.from_labels([1, 0, 1, 0], form([1, 1, 1, 0])) == Counts(tp=2, fp=1, fn=0, tn=1)


@pytest.mark.parametrize(("yes", "no"), [(True, False), (1, 0), (1, -1)])
def test_conventional_positive_is_inferred_and_stands_first(yes, no):
    assert Counts.from_labels([yes, no], [yes, yes]) == Counts(tp=1, fp=1, fn=0, tn=0)
    assert ConfusionMatrix.from_labels([no, yes], [yes, yes]).labels == (yes, no)


@pytest.mark.parametrize(("labels", "listed"), [(["a", "b"], "'a', 'b'"), ([1, 2], "1, 2")])
def test_other_labels_need_a_positive(labels, listed):
    with pytest.raises(ValueError, match=f"positive=.*{listed}"):
        Counts.from_labels(labels, labels)


@pytest.mark.parametrize(
    ("labels", "positive", "meant"),
    [(["ill", "well"], "Ill", "'ill'"), (["spam", "ham"], "spma", "'spam'"), ([0, 1], "1", "1")],
)
def test_a_near_miss_is_suggested(labels, positive, meant):
    with pytest.raises(ValueError, match=f"Did you mean {meant}"):
        Counts.from_labels(labels, labels, positive)


@pytest.mark.parametrize(
    ("labels", "positive"), [(["normal"] * 2, "abnormal"), (["type 1", "type 2"], "type 3")]
)
def test_an_absent_positive_only_warns(labels, positive):
    with pytest.warns(UserWarning, match=positive):
        assert Counts.from_labels(labels, labels, positive) == Counts(tp=0, fp=0, fn=0, tn=2)


def test_twins_are_allowed_when_both_are_listed():
    matrix = ConfusionMatrix.from_labels(["a", "A"], ["A", "A"], labels=["a", "A"])
    assert matrix.table.tolist() == [[0, 1], [0, 1]]


def test_an_unlisted_label_is_never_dropped():
    with pytest.raises(ValueError, match="'Dog'"):
        ConfusionMatrix.from_labels(["cat", "Dog"], ["cat", "dog"], labels=["cat", "dog"])


@pytest.mark.parametrize("ids", [np.arange(30_000), [f"id{n}" for n in range(30_000)]])
def test_an_id_column_is_refused_in_small_memory(ids):
    tracemalloc.start()
    with pytest.raises(ValueError, match="2,000 classes. Is this an ID column"):
        ConfusionMatrix.from_labels(ids, ids)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20e6


@pytest.mark.parametrize(
    "classes",
    [
        np.array([0, 10**12]),
        np.array([-7, -2, 5]),
        np.arange(200, dtype=np.uint8),
        np.array([-128, 127], dtype=np.int8),
        np.array([2, 2**64 - 1], dtype=np.uint64),
    ],
)
def test_extreme_integers(classes):
    matrix = ConfusionMatrix.from_labels(classes, np.roll(classes, -1))
    assert matrix.labels == tuple(classes.tolist())
    assert np.array_equal(matrix.table, np.roll(np.eye(len(classes)), 1, axis=1))


def test_two_sets_of_names_warn_but_one_wrong_case_does_not():
    columns = ["negative", "positive"], ["LABEL_0", "LABEL_1"]
    with pytest.warns(UserWarning, match="share no class"):
        Counts.from_labels(*columns, positive="positive")
    with pytest.warns(UserWarning, match="share no class"):
        ConfusionMatrix.from_labels(*columns)
    assert Counts.from_labels(["ill"], ["well"], "ill").fn == 1
    assert Counts.from_labels([1, 1], [0, 0]).fn == 2
