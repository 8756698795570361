"""Runs a code box as a notebook would run a cell. This file is sent to the reader's browser."""

import ast
import contextlib
import dataclasses
import io
import json
import linecache
import traceback
from typing import Any

import helpers
from beyond_accuracy.practice import Feedback, all_exercises, check
from beyond_accuracy.practice.feedback import wrong

FILE = "your code"
MOST_PRINTED = 2_000

all_exercises()  # now, so that loading the keys does not count against the reader's time


def run_cell(code: str) -> str:
    """What the code printed, and the verdict of its last check, as JSON."""
    verdicts: list[Feedback] = []

    def checking(*arguments: Any, **parts: Any) -> Feedback:
        verdicts.append(check(*arguments, **parts))
        return verdicts[-1]

    names = {name: getattr(helpers, name) for name in helpers.__all__}
    names |= {"__name__": "__main__", "check": checking}
    linecache.cache[FILE] = len(code), None, code.splitlines(keepends=True), FILE
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        try:
            if not isinstance(value := _last_value(code, names), Feedback | None):
                print(repr(value))
        except (Exception, SystemExit) as error:
            verdicts.append(wrong(_explained(error)))
    verdict = dataclasses.asdict(verdicts[-1]) if verdicts else None
    text = printed.getvalue()[:MOST_PRINTED]
    nothing = "The code ran, but it printed nothing and did not call check."
    return json.dumps({"verdict": verdict, "printed": text or ("" if verdict else nothing)})


def _last_value(code: str, names: dict[str, Any]) -> Any:
    cell = ast.parse(code, FILE)
    last = cell.body.pop() if cell.body and isinstance(cell.body[-1], ast.Expr) else None
    exec(compile(cell, FILE, "exec"), names)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), FILE, "eval"), names)
    return None


def _explained(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return f"Python cannot read line {error.lineno}: {error.msg}."
    if isinstance(error, ModuleNotFoundError):
        return f"This page has only Python's own library and numpy, and not {error.name}."
    lines = [at.lineno for at in traceback.extract_tb(error.__traceback__) if at.filename == FILE]
    return f"Line {lines[-1] if lines else 1} raises {type(error).__name__}: {error}"
