import warnings

import pytest

from helpers import ConfusionMatrix, Counts, tables


def test_undefined_is_a_word_and_counts_are_whole():
    table = tables.metrics({"lazy": Counts(tp=0, fp=0, fn=120, tn=12_345_678)}, "precision", "tn")
    assert table.rows == [["lazy", "undefined", "12,345,678"]]
    assert repr(table).splitlines()[1].split() == table.rows[0]


def test_counts_show_with_their_margins():
    rows = tables.outcomes(Counts(tp=1, fp=2, fn=4, tn=8)).rows
    assert [row[1:] for row in rows] == [
        ["TP 1", "FN 4", "5"],
        ["FP 2", "TN 8", "10"],
        ["3", "12", "15"],
    ]


def test_users_text_stays_text():
    names = ["$", "$$", "<b>x</b>", "a|b"]
    html = ConfusionMatrix.from_labels(names, names)._repr_html_()
    assert "&lt;b&gt;x&lt;/b&gt;" in html and "<b>" not in html and "a|b" in html
    assert "$" not in html.replace("<span>$</span>", "")


def test_a_ragged_table_is_refused():
    with pytest.raises(ValueError, match="2 cells"):
        tables.Table(["a", "b"], [[1]])


def test_warnings_print_as_plain_lines(capsys):
    with tables.printed_warnings():
        warnings.warn("mind the gap", stacklevel=1)
    assert capsys.readouterr().out == "Warning: mind the gap\n"


def test_chinese_characters_keep_the_columns_straight():
    table = tables.Table(["类别", "n"], [["猫", 1], ["tiger", 22]])
    assert repr(table).splitlines() == ["类别    n", "猫      1", "tiger  22"]
