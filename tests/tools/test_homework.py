import re

import pytest
from pytest import approx

from sheets import pages


def worked_out(working):
    """Do the key's arithmetic as a marker would."""
    symbols = {",": "", "×": "*", "−": "-", "√": "sqrt"}
    return eval(working.translate(str.maketrans(symbols)), {"sqrt": lambda x: x**0.5})


def test_every_variant_is_well_posed_and_its_working_gives_its_answer():
    for seed in range(500):
        for problem in pages.problems_for(seed):
            for part in problem.parts:
                if isinstance(part.answer, str):
                    continue
                assert worked_out(part.working) == approx(part.answer), (seed, part)
                assert part.answer > 0 and (isinstance(part.answer, int) or part.answer <= 1)
            if problem.title == "Scores":
                assert len(set(problem.table.header)) == 9, "tied scores"


def test_questions_with_two_answers_get_both():
    answers = {p.answer for seed in range(60) for x in pages.problems_for(seed) for p in x.parts}
    assert {"yes", "no", "the accuracy", "the baseline"} <= answers


def test_a_seed_always_gives_the_same_sheet_and_no_other_seed_does():
    sheets = [[problem.story for problem in pages.problems_for(seed)] for seed in range(200)]
    assert len(set(map(tuple, sheets))) == 200
    assert sheets[7][0].startswith("Of 2,900 bottles, 50 are cracked")
    assert [problem.story for problem in pages.problems_for(7, through=6)] == sheets[7][:3]


def test_only_the_key_holds_answers(tmp_path):
    sheet, key = (path.read_text(encoding="utf-8") for path in pages.write(3, tmp_path))
    assert "<b>" not in sheet
    assert len(re.findall("<b>", key)) == sheet.count("<li>")


def test_an_edited_sheet_is_not_overwritten(tmp_path):
    sheet, _ = pages.write(3, tmp_path)
    sheet.write_bytes(b"my changes")
    with pytest.raises(FileExistsError, match="different sheet"):
        pages.write(3, tmp_path)
    assert sheet.read_bytes() == b"my changes"
