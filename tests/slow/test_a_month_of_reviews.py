from collections import Counter
from datetime import datetime

import pytest

from beyond_accuracy.practice import progress, review, schedule
from reviewing import Clock, answer, asked_in, rightly, save_lesson, wrongly


@pytest.mark.lessons(1, 2, 3, 4)
def test_what_is_always_confused_returns_most_often_and_fades_once_it_is_right(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(schedule, "datetime", Clock)
    monkeypatch.setattr(Clock, "moment", datetime(2027, 3, 1, 9))
    begun = {
        "fraud_accuracy": "?",
        "count_outcomes": "?",
        "filter_precision": 0.75,
        "f1_by_hand": 0.45,
    }
    save_lesson(tmp_path / "lessons.ipynb", **begun)
    muddled = {"precision_of_flags", "recall_of_positives"}

    def confusing(part):
        is_muddled = part.question in ("What is the precision?", "What is the recall?")
        return wrongly(part) if is_muddled else part.answer

    def month(answer_to):
        for _ in range(30):
            Clock.wait(1)
            due = progress(tmp_path).ideas.standings
            answer(path := review(tmp_path).path, answer_to)
            yield from (
                x
                for x in {name for _, name, _ in asked_in(path)}
                if schedule.is_due(due[x], schedule.this_day())
            )

    first, second = Counter(month(confusing)), Counter(month(rightly))
    assert min(first[x] for x in muddled) > 4 * max(first[x] for x in first.keys() - muddled)
    assert [second[name] for name in muddled] == [4, 4]  # on days 1, 2, 5 and 14
    assert {idea.state for idea in progress(tmp_path).ideas.standings.values()} == {"solid"}
