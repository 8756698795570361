"""Checks that need a lesson's variables: its solutions, its claims and its pictures."""

import ast

import matplotlib.pyplot as plt
import pytest

import helpers
import quoted_numbers
from course import lessons
from picture_checks import layout_faults


def verdict_on(solution, variables):
    """Run the code that the learner sees when they unfold a solution."""
    work, _, call = lessons.worked_code(solution).rpartition("\n")
    scratch = dict(variables)
    exec(work, scratch)
    return eval(call, scratch)


@pytest.mark.parametrize("path", lessons.LESSONS, ids=lambda path: path.stem)
def test_solutions_claims_and_pictures(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    variables, faults = {}, []
    for cell in lessons.read(path).cells:
        if cell.cell_type == "code":
            exec(cell.source, variables)
            faults += [fault for n in plt.get_fignums() for fault in layout_faults(plt.figure(n))]
            plt.close("all")
            continue
        is_solution = "solution" in cell.metadata.get("tags", [])
        if is_solution and (verdict := verdict_on(cell, variables)).status != "right":
            faults.append(verdict)
        for written, expression in quoted_numbers.claims(cell)[0]:
            value = eval(expression, vars(helpers) | variables)
            if not quoted_numbers.rounds_to(value, written):
                faults.append(f"{expression} is {value}, not {written}")
    assert faults == []
    assert list(tmp_path.iterdir()) == [], "a lesson must leave no file behind"


def shown_by(cell, variables, capsys):
    """What a cell prints, and its last value as text."""
    *steps, last = ast.parse(cell.source).body
    is_shown = isinstance(last, ast.Expr)
    exec(ast.unparse(ast.Module(steps if is_shown else [*steps, last], [])), variables)
    value = eval(ast.unparse(last), variables) if is_shown else None
    plt.close("all")
    return capsys.readouterr().out, repr(value.figure if isinstance(value, plt.Axes) else value)


@pytest.mark.parametrize("path", lessons.LESSONS, ids=lambda path: path.stem)
def test_after_the_lesson_any_cell_gives_the_same_result_again(path, capsys):
    cells, variables = [cell for cell in lessons.read(path).cells if cell.cell_type == "code"], {}
    first = [shown_by(cell, variables, capsys) for cell in cells]
    for cell, shown in zip(cells, first, strict=True):
        assert shown_by(cell, dict(variables), capsys) == shown, cell.source
