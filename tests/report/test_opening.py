"""The opening leaves nothing out: groups, second models, assumptions, prices and reversals."""

import re

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from beyond_accuracy.report import make_report
from beyond_accuracy.report.cases.gathering import gather
from beyond_accuracy.report.figures import figures_of
from beyond_accuracy.report.figures.estimates import Verdict
from beyond_accuracy.report.figures.prices import Plan, priced
from helpers import Counts, datasets

SAMPLE = pd.read_csv(datasets.SAMPLE_FILE)
ACTUAL = np.arange(80) < 40
GOOD = np.where(np.arange(80) % 20 == 0, ~ACTUAL, ACTUAL)
FAIR = np.where(np.arange(80) % 4 == 0, ~ACTUAL, ACTUAL)


def opening(*arguments, **options):
    return repr(make_report(*arguments, **options).brief)


def sites(*found):
    """Each has 20 positives, of which so many are found, and 20 negatives that get no flag."""
    place = np.tile(np.arange(40), len(found))
    flagged = place < np.repeat(found, 40)
    return place < 20, flagged, np.repeat(list("ABCDEFGHIJKL"[: len(found)]), 40)


def test_a_group_does_not_hide_behind_a_worse_one():
    actual, flagged, site = sites(12, 0, 20, 20, 19)
    (trailing,) = figures_of(gather(actual, flagged, by=site)).groups.trailing
    assert trailing == ("recall", {"B": 0, "A": 0.6}, ["C", "D", "E"], approx(59 / 60))
    text = opening(actual, flagged, by=site)
    assert "100% of what it should find in the group 'B' and 40% in 'A', against 2% in" in text
    assert "worse in the groups 'B' and 'A' before" in text


def test_many_trailing_groups_are_all_named_in_one_sentence():
    actual, flagged, site = sites(1, 2, 3, 4, 5, 6, *[20] * 6)
    assert (
        "misses from 70% to 95% of what it should find in the groups 'A', 'B', 'C', 'D', 'E' and "
        "'F', against 0% in 6 other groups together."
    ) in opening(actual, flagged, by=site)


def test_a_group_with_no_large_unit_allows_for_one_if_other_groups_have_them():
    unit = np.append(np.arange(60), np.repeat([60, 61], 40))
    group = np.where(unit < 30, "a", "b")
    evidence = gather(unit >= 0, unit < 60, by=group, unit=unit, positive=True)
    recall = figures_of(evidence).groups.figures["recall"][0]
    assert recall.value == 1 and recall.interval[0] < 30 / 70  # as it would be with one


def test_scores_that_rank_alike_are_also_compared_at_the_threshold():
    frame = SAMPLE.assign(halved=SAMPLE.score * 0.505)
    text = opening(frame, positive="ill", threshold=0.5, against="halved")
    assert "compared their rankings" in text and "rank alike" in text and "identical" not in text
    assert "'score' finds 22 of the 36 (61%) with 6 false alarms" in text
    assert "'halved' finds 8 of the 36 (22%) with 4 false alarms" in text


def test_scores_on_another_scale_are_not_cut_at_the_threshold():
    text = opening(ACTUAL, scores=0.2 + 0.6 * FAIR, threshold=0.5, against=20.5 + 60 * GOOD)
    assert "different scales" in text and "both are cut" not in text


@pytest.mark.parametrize(("column", "what"), [("score", "score"), ("predicted", "answer")])
def test_identical_models_are_called_identical(column, what):
    frame = SAMPLE.assign(twin=SAMPLE[column])
    text = repr(make_report(frame, positive="ill", against="twin"))
    assert f"'twin' are identical here: they give every case the same {what}" in text
    assert "could be luck" not in text and "does not show whether" not in text


def test_each_model_goes_by_its_name():
    shy = ACTUAL & (np.arange(80) < 8)
    frame = pd.DataFrame({"actual": ACTUAL * 1, "new": shy * 1, "old": GOOD * 1})
    report = make_report(frame, predicted="new", against="old", false_alarm=1, miss=2)
    text = repr(report).split("What was read")[0]
    assert "compared their answers, by how well each finds 1 without false alarms" in text
    assert "the model 'old' is better than the model 'new', by more than luck" in text
    assert "the model 'new' is ahead on precision" in text
    assert re.search("the model 'new' +the model 'old' +difference", text)
    assert not re.findall(r"(?i)(?:the|this|that|other|first|second) model\b(?! ')", text)


def test_only_our_own_threshold_is_called_assumed():
    options = {"scores": 0.2 + 0.6 * FAIR, "false_alarm": 1, "miss": 1}
    assumed, given = (repr(make_report(ACTUAL, threshold=x, **options)) for x in (None, 0.5))
    assert "we assumed a threshold of 0.5" in assumed and "assumed" not in given
    assert not re.search("present setting|set now|own predictions|as (it|they) stand", assumed)


def test_a_model_that_costs_more_than_none_is_said_to():
    text = opening(ACTUAL, scores=0.2 + 0.6 * FAIR, false_alarm=1, miss=20)
    assert "assumed threshold of 0.5, the model costs more than having no model" in text
    assert "errors cost 210, against 40 for flagging everybody" in text
    assert "No threshold was shown to beat flagging everybody" in text and "sav" not in text


def test_a_better_threshold_is_named_and_its_saving_says_on_what():
    text = opening(ACTUAL, scores=0.1 + 0.3 * ACTUAL, false_alarm=1, miss=3)
    assert "costs more than having no model" in text and "the threshold 0.4 did best" in text
    assert re.search(r"flagging everybody costs 20, expect .* between \S+ and 20 of that", text)


def test_without_scores_no_other_threshold_could_be_tried():
    assert "no other threshold could be tried" in opening(ACTUAL, GOOD, false_alarm=1, miss=2)


@pytest.mark.parametrize("counts", [(9, 0, 0, 300), (40, 1, 1, 40), (1, 0, 0, 9), (0, 2, 0, 9)])
def test_no_saving_exceeds_the_whole_bill(counts):
    table = Counts(**dict(zip(("tp", "fp", "fn", "tn"), counts, strict=True)))
    costs = priced(gather(table, false_alarm=1, miss=1.4))
    assert not costs.saving.interval[1] > costs.whole.cost(costs.whole.without)


def test_rounding_does_not_lift_a_saving_above_the_bill():
    text = opening(Counts(tp=9, fp=0, fn=0, tn=300), false_alarm=1, miss=1.4)
    assert re.search(r"flagging nobody costs 12.60, .* and 12.60 of that", text)


def test_no_loss_exceeds_that_of_getting_every_case_wrong():
    text = opening(Counts(tp=4, fp=1, fn=2, tn=13), false_alarm=1, miss=5)
    assert re.search(r"flagging everybody costs 14, .* or cost 30 more", text)  # 14 + 6 × 5 in all


def test_a_larger_class_is_not_called_small_unless_the_positive_one_is_too():
    page = repr(make_report(Counts(tp=10, fp=4, fn=5, tn=41)))
    assert re.findall(r"Only (\d+) cases are actually", page) == ["15", "45"]


def test_a_sure_saving_is_not_given_up_for_an_unsure_one():
    actual = np.arange(200) < 11
    scores = np.where(actual, 0.9, np.where(np.arange(200) < 13, 0.6, 0.1))
    costs = priced(gather(actual, scores=scores, false_alarm=1, miss=1))
    assert costs.half.cost(Plan.THRESHOLD) < costs.half.cost(Plan.AS_IT_IS)
    assert costs.with_model is Plan.AS_IT_IS and costs.saving.verdict is Verdict.AHEAD


@pytest.mark.parametrize("positives", [1, 2])
def test_so_few_positives_never_seem_reversed(positives):
    actual, scores = np.arange(100) < positives, np.linspace(0, 1, 100)
    for rival in (scores**2, scores > 0.1 * positives):
        assert figures_of(gather(actual, scores=scores, against=rival)).reversals == []


@pytest.mark.parametrize("given", [{"scores": 0.8 - 0.6 * GOOD}, {"y_pred": ~GOOD}])
def test_a_reversed_model_gets_no_figures(given):
    report = make_report(ACTUAL, **given, by=list("ab") * 40, false_alarm=1, miss=2)
    first, _ = report.brief.paragraphs.values()
    assert re.match("The (scores|answers) of the model seem reversed", first)
    above = repr(report).split("What was read")[0]
    assert set(re.findall(r"\d\.\d+|\d+%", above)) <= {"0.950"} and report.costs is None


@pytest.mark.parametrize(("rival", "what"), [(0.8 - 0.6 * GOOD, "scores"), (~GOOD, "answers")])
def test_a_reversed_rival_is_not_compared_and_does_not_lose(rival, what):
    text = repr(make_report(ACTUAL, scores=0.2 + 0.6 * FAIR, against=rival))
    assert text.index(f"{what} of the second model seem reversed") < text.index("found 30 (75%)")
    assert not re.search("model is better|leads|difference|0.050", text)


def test_sound_answers_are_judged_without_their_reversed_scores():
    flagged = np.zeros(80, dtype=bool)  # which no scores can contradict
    report = make_report(
        ACTUAL, flagged, scores=0.4 - 0.3 * GOOD, by=list("ab") * 40, false_alarm=1, miss=2
    )
    text = repr(report)
    assert "scores of the model seem reversed" in text and "missed 40" in text
    assert text.count("AUC") == 1 and not re.search("Brier|curve|the threshold", text)
