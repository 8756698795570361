import openpyxl
import pytest

from beyond_accuracy.reading import files, read_predictions
from beyond_accuracy.report import make_report

TABLE = [["actual", "predicted", "score"], [1, 1.0, 0.9], [0, True, 0.6]]


@pytest.fixture
def save(tmp_path):
    def save(**sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return save


def test_the_table_is_found_past_a_cover_sheet_a_title_and_blanks(save):
    rows = [["Results"], [], *([None, *row] for row in TABLE), []]
    p = read_predictions(save(Cover=[["Read me"]], Data=rows))
    assert (p.y_true.tolist(), p.y_pred.tolist(), p.scores.tolist()) == ([1, 0], [1, 1], [0.9, 0.6])


def test_two_fitting_sheets_need_a_choice(save):
    path = save(Train=TABLE, Test=TABLE[:2])
    with pytest.raises(ValueError, match="'Train', 'Test' with sheet="):
        read_predictions(path)
    assert [len(read_predictions(path, sheet=sheet).y_true) for sheet in ("Test", 0)] == [1, 2]
    with pytest.raises(ValueError, match="no sheet 'Other'"):
        read_predictions(path, sheet="Other")


def test_an_empty_cell_is_reported_by_its_row(save):
    with pytest.raises(ValueError, match="line 5, column 'score' is empty"):
        read_predictions(save(Data=[*TABLE, [], [1, 1]]))


def test_the_limit_is_on_the_unpacked_size(save, monkeypatch):
    path = save(Data=TABLE + TABLE[1:] * 1_000)
    monkeypatch.setattr(files, "MAX_BYTES", 2 * path.stat().st_size)
    with pytest.raises(ValueError, match="Unpacked.*size limit"):
        read_predictions(path)


def test_a_hidden_sheet_is_read_only_when_named(save):
    path = save(Shown=[["diagnosis", "model"], [1, 0]], Hidden=TABLE)
    with pytest.raises(ValueError, match="'diagnosis', 'model'"):
        read_predictions(path)
    assert read_predictions(path, sheet="Hidden").y_true.tolist() == [1, 0]
    assert "sheet 'Shown'" in repr(make_report(path, actual="diagnosis", predicted="model"))


@pytest.mark.parametrize("row", [[1, "=A3", 0.5], ["=A2", "=B2", "=C2"]])
def test_a_formula_with_no_saved_value_is_neither_empty_nor_dropped(save, row):
    with pytest.raises(ValueError, match="line 4.*formula with no saved value. Open and save it"):
        read_predictions(save(Data=[*TABLE, row]))


def test_a_formula_in_a_column_that_is_not_used_does_no_harm(save):
    assert len(read_predictions(save(Data=[[*row, "=1+1"] for row in TABLE])).y_true) == 2


def test_a_second_table_further_down_is_refused(save):
    with pytest.raises(ValueError, match="line 5.*two tables"):
        read_predictions(save(Data=[*TABLE, [], ["y_pred", "y_true"], [1, 0]]))
