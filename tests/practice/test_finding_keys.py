import sys

import pytest

from helpers.practice import check, exercises, keys

KEY = "from helpers.practice import Number\nEXERCISES = {{{!r}: Number(answer=1)}}"


def test_our_own_keys_all_load():
    assert keys.gathered()[1] == []


@pytest.mark.parametrize(
    ("source", "asked", "said"),
    [
        ("EXERCISES = {", "mine", "mine.py cannot be loaded: SyntaxError"),
        ("EXERCISES = 1 / 0", "mine", "mine.py cannot be loaded: ZeroDivisionError"),
        ("", "mine", "has no attribute 'EXERCISES'"),
        (KEY.format("weld_report"), "weld_report", "Two exercises are named 'weld_report'"),
    ],
)
def test_a_broken_file_breaks_only_its_own_exercises(source, asked, said, tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(source, encoding="utf-8")
    monkeypatch.setattr(exercises, "__path__", [*exercises.__path__, str(tmp_path)])
    monkeypatch.setattr(keys, "gathered", keys.gathered.__wrapped__)
    sys.modules.pop(f"{exercises.__name__}.mine", None)
    assert check("fraud_accuracy", 0.94).status == "right"
    with pytest.raises(ValueError, match=said):
        check(asked, 1)
