"""A second model, groups and prices."""

import re

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from sklearn.metrics import roc_auc_score

from beyond_accuracy.report import make_report
from beyond_accuracy.report.figures import comparison, estimates, groups
from helpers import ThresholdSweep, bootstrap_interval, mcnemar_p_value, paired_bootstrap_interval
from helpers.inputs.encoding import Encoded


def cases(rows, prevalence=0.2, seed=0):
    random = np.random.default_rng(seed)
    actual = random.random(rows) < prevalence
    shared = random.normal(2 * actual - 1.5)
    a, b = (np.round(1 / (1 + np.exp(-random.normal(shared, noise))), 3) for noise in (0.3, 1.2))
    return pd.DataFrame(
        {"actual": actual * 1, "score": a, "other": b, "site": random.choice(list("xyz"), rows)}
    )


def row(report, section, name):
    """The numbers in one row of one section."""
    text = repr(report).split(f"\n\n{section}")[1]
    (line, *_) = re.findall(rf"^{name}  .*", text, re.MULTILINE)
    return [
        float(x.replace(",", "")) for x in re.findall(r"[-+]?\d[\d,]*\.?\d*", line[len(name) :])
    ]


def said(report):
    return " ".join(finding.text for finding in report.findings)


@pytest.mark.parametrize("prevalence", [0.03, 0.4])
def test_the_large_sample_intervals_agree_with_resampling_rows(prevalence, monkeypatch):
    frame = cases(4_000, prevalence)
    actual, a, b = (frame[name].to_numpy() for name in ("actual", "score", "other"))
    sweep = ThresholdSweep.from_scores(actual, a)
    monkeypatch.setattr(comparison, "MOST_RESAMPLED", 0)
    single, paired = (
        estimates.of_ranking(sweep, may_resample=False),
        comparison._of_rankings(actual == 1, a, b),
    )
    for name, metric in (("AUC", "roc_auc"), ("average precision", "average_precision")):
        for ours, (low, high) in (
            (single[name], bootstrap_interval(sweep, metric, 1_500)),
            (paired[name][2], paired_bootstrap_interval(actual, a, b, metric, resamples=1_500)),
        ):
            assert "bootstrap" not in ours.method
            assert ours.interval == approx((low, high), abs=0.1 * (high - low))


def test_many_scores_name_their_method():
    text = repr(make_report(cases(10_001), against="other"))
    assert all(name in text for name in ("  DeLong", "  delta method", "paired DeLong"))


def test_against_a_second_models_scores():
    frame = cases(1_000)
    report = make_report(frame, against="other")
    first, second = (roc_auc_score(frame.actual, frame[name]) for name in ("score", "other"))
    interval = paired_bootstrap_interval(
        frame.actual, frame.score, frame.other, "roc_auc", resamples=1_000
    )
    assert row(report, "Against", "AUC") == approx(
        [first, second, first - second, *interval], abs=6e-4
    )
    assert "the first model leads by more than luck" in said(report)
    assert "'score' leads by more" in said(make_report(frame, score="other", against="score"))


def test_against_a_second_models_labels_of_many_classes():
    actual = np.array(list("abc") * 40)
    first, second = actual.copy(), actual.copy()
    first[:6], second[3:24] = "a", "?"
    report = make_report(actual, first, against=second)
    assert row(report, "Against", "accuracy")[:3] == approx(
        [116 / 120, 99 / 120, 17 / 120], abs=6e-4
    )
    assert "right on 19 cases, and only the second model on 2" in said(report)
    assert mcnemar_p_value(19, 2) < 0.001 and "first model is more accurate" in said(report)


def test_a_few_disagreements_settle_nothing():
    actual = np.array([1, 0] * 10)
    report = make_report(actual, actual, against=np.append(1 - actual[:5], actual[5:]))
    assert "more than luck" not in said(report)


def test_each_group_has_its_own_figures_and_a_real_gap_is_named():
    frame = cases(3_000)
    assert "No group in 'site'" in said(make_report(frame, by="site"))
    frame.loc[(frame.site == "y") & (frame.actual == 1), "score"] *= 0.7
    report, there = make_report(frame, by="site"), frame[frame.site == "y"]
    figures = row(report, "Each group", "y")
    recall = (there.score[there.actual == 1] >= 0.5).mean()
    assert figures[:2] == [len(there), there.actual.sum()]
    assert [figures[5], figures[11]] == approx(
        [recall, roc_auc_score(there.actual, there.score)], abs=6e-4
    )
    assert re.search(rf"on recall is 'y': {recall:.3f}", said(report))


def test_among_many_equal_groups_one_is_seldom_blamed():
    random, sizes = np.random.default_rng(0), np.full(20, 60)
    names = Encoded(list(range(20)), np.arange(20))
    blamed = [
        any(groups._worst({"recall": (random.binomial(sizes, 0.7), sizes)}, names, "g"))
        for _ in range(200)
    ]
    assert 0 < np.mean(blamed) <= 0.05


def test_a_missing_group_is_a_group_and_a_measurement_is_refused():
    frame = cases(400).assign(fold=[1, 2, 10, None] * 100)
    assert re.findall(r"^(\S+) +100 ", repr(make_report(frame, by="fold")), re.M) == [
        "(empty)",
        "1",
        "2",
        "10",
    ]
    with pytest.raises(ValueError, match="pandas.cut"):
        make_report(frame, by="other")


def test_a_threshold_is_chosen_on_one_half_and_costed_on_the_other():
    frame, prices = cases(2_000), {"false_alarm": 5, "miss": 60}
    report = make_report(frame, **prices)
    (threshold,) = re.findall(r"cost of the threshold (\S+)", said(report))
    alarms, misses, cost = row(report, "What the errors cost", f"the threshold {threshold}")
    positives, negatives = frame.actual.sum() // 2, (1 - frame.actual).sum() // 2
    assert cost == 5 * alarms + 60 * misses
    assert row(report, "What the errors cost", "flagging nobody") == [0, positives, 60 * positives]
    assert row(report, "What the errors cost", "flagging everybody") == [
        negatives,
        0,
        5 * negatives,
    ]
    # Typed in, the printed threshold gives the same cost. The order of the rows plays no part.
    again = make_report(frame[::-1], threshold=float(threshold), **prices)
    assert row(again, "What the errors cost", "the predictions above") == [alarms, misses, cost]


def test_a_threshold_fitted_to_noise_gets_no_credit():
    frame = cases(400, 0.5).assign(score=np.random.default_rng(1).random(400))
    assert re.search("saves nothing|could be luck", said(make_report(frame, false_alarm=1, miss=1)))


def test_prices_need_each_other_and_a_positive_class():
    with pytest.raises(TypeError, match="both prices"):
        make_report([1, 0], [1, 1], miss=3)
    with pytest.raises(ValueError, match="positive="):
        make_report(["a", "b"], ["a", "a"], false_alarm=1, miss=3)
    assert "the predictions above is 2 on 2 cases" in said(
        make_report([1, 0], [1, 1], false_alarm=2, miss=3)
    )
