"""Run a lesson with no kernel, so that its variables can be looked at."""

import ast

import matplotlib.pyplot as plt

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


def shown_by(cell, variables, capsys):
    """What a cell prints, and its last value as text."""
    capsys.readouterr()  # a solution may have printed
    *steps, last = ast.parse(cell.source).body
    is_shown = isinstance(last, ast.Expr)
    exec(ast.unparse(ast.Module(steps if is_shown else [*steps, last], [])), variables)
    value = eval(ast.unparse(last), variables) if is_shown else None
    return capsys.readouterr().out, repr(value.figure if isinstance(value, plt.Axes) else value)


def faults_in_text(cell, variables):
    is_solution = "solution" in cell.metadata.get("tags", [])
    if is_solution and (verdict := verdict_on(cell, variables)).status != "right":
        yield f"The solution of {lessons.exercise_name(cell)} is told: {verdict}"
    for written, expression in quoted_numbers.claims(cell)[0]:
        value = eval(expression, vars(helpers) | variables)
        if not quoted_numbers.rounds_to(value, written):
            yield f"{expression} is {value}, not {written}"


def replayed(path, capsys):
    """Its variables, its faults, and what each cell showed."""
    variables, faults, first_run = {}, [], []
    for cell in lessons.read(path).cells:
        if cell.cell_type == "code":
            first_run.append((cell, shown_by(cell, variables, capsys)))
            faults += [fault for n in plt.get_fignums() for fault in layout_faults(plt.figure(n))]
            plt.close("all")
        else:
            faults += faults_in_text(cell, variables)
    return variables, faults, first_run
