import numpy as np
import pandas as pd
import pytest
from pytest import approx

from helpers import Counts, average, datasets


@pytest.mark.parametrize(
    ("name", "rows", "positives", "figures"),
    [
        ("reviews", 5_000, 1_742, {"accuracy": 0.80, "precision": 0.76, "recall": 0.62}),
        ("rare_reviews", 3_291, 33, {"accuracy": 0.99, "recall": 0}),
        ("spam", 4_601, 1_813, {"precision": 0.89, "recall": 0.74}),
        ("thyroid", 3_163, 151, {"accuracy": 0.98, "precision": 0.88, "recall": 0.74}),
        ("offers", 5_822, 348, {"accuracy": 0.937, "baseline": 0.940}),
    ],
)
def test_two_class_sets(name, rows, positives, figures):
    data = datasets.load(name)
    counts = data.counts("logistic")
    assert (counts.total, counts.positives, len(data.scores)) == (rows, positives, 2)
    assert {metric: getattr(counts, metric) for metric in figures} == approx(figures, abs=0.005)
    assert counts == Counts.from_labels(data.y_true, data.predict("logistic"), data.labels[0])


def test_page_blocks():
    matrix = datasets.load("page_blocks").matrix("logistic")
    assert matrix.table.sum(axis=1).tolist() == [4_913, 329, 115, 87, 28]
    assert average(matrix.per_class, "f1", "macro") == approx(0.78, abs=0.005)


def test_halves_share_out_every_case_evenly():
    whole = datasets.load("offers")
    first, second = (half.counts("forest", 0.1) for half in whole.halves())
    assert first + second == whole.counts("forest", 0.1)
    assert first.positives == second.positives


def test_mistakes_are_named():
    with pytest.raises(ValueError, match="'spam'"):
        datasets.load("spm")
    with pytest.raises(ValueError, match="'logistic', 'forest'"):
        datasets.load("spam").counts("bayes")
    with pytest.raises(ValueError, match="more than two classes"):
        datasets.load("page_blocks").counts("forest")
    with pytest.raises(ValueError, match="threshold"):
        datasets.load("spam").predict("forest", np.nan)


def test_the_language_model_answered_the_first_reviews_in_a_few_words():
    answers = pd.read_csv(datasets.FOLDER / "answers.csv", dtype=str, keep_default_na=False)
    assert answers["actual"].tolist() == datasets.load("reviews").y_true[:1_000].tolist()
    assert answers.map(lambda answer: len(answer.split())).max(axis=None) <= 4


def test_changing_a_loaded_data_set_leaves_the_next_one_whole():
    mine = datasets.load("spam")
    before = mine.counts("logistic")
    mine.y_true[:], mine.scores["logistic"][:] = "ham", 0
    assert datasets.load("spam").counts("logistic") == before
