"""Programs and notebooks written against a release keep working."""

import inspect
import subprocess
import sys
from importlib import import_module
from pkgutil import resolve_name

import pytest

from beyond_accuracy.practice import all_exercises
from releases import lines_of, needing


def takes(function, released):
    """Whether every call that the released parameters allowed is still allowed."""
    before = eval(f"lambda {released.replace('=', '=None')}: None")
    old, new = (inspect.signature(f).parameters for f in (before, function))
    in_order = [name for name, p in old.items() if p.kind <= p.POSITIONAL_OR_KEYWORD]
    was_needed = {name for name, p in old.items() if p.default is p.empty}
    is_needed = {name for name, p in new.items() if p.default is p.empty and "*" not in str(p)}
    return (
        list(new)[: len(in_order)] == in_order
        and all(
            name in new and new[name].kind in (p.kind, p.POSITIONAL_OR_KEYWORD)
            for name, p in old.items()
        )
        and is_needed <= was_needed
    )


def entry(line):
    name, is_called, parameters = line.removesuffix(")").partition("(")
    marks = [needing(name.removeprefix("helpers.explore."))]
    return pytest.param(name, parameters if is_called else None, marks=marks, id=line)


@pytest.mark.parametrize(("name", "parameters"), list(map(entry, lines_of("names.txt"))))
def test_a_released_name_takes_its_parameters(name, parameters):
    found = resolve_name(name)
    assert parameters is None or takes(found, parameters)


def test_a_changed_signature_is_noticed():
    assert takes(lambda a, b=1, c=2, *, d=3: None, "a, b=, *, d=")
    for changed in (lambda b, a=1: 0, lambda a, b: 0, lambda a, *, b=1: 0, lambda a, b=1, *, c: 0):
        assert not takes(changed, "a, b=")


@pytest.mark.parametrize(
    "name",
    [pytest.param(n, marks=needing(n)) for _, n in map(str.split, lines_of("exercises.txt"))],
)
def test_a_released_exercise_is_kept(name):
    assert name in all_exercises()


def test_every_released_import_works_in_a_new_python():
    code = "\n".join(lines_of("imports.txt"))
    result = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert (result.returncode, result.stderr.decode()) == (0, "")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(
            (name, name)
            for name in ["explore", "launch", "practice", "reading", "report", "report.page"]
        ),
        ("practice.exercises.earlier_wordings", "lessons.earlier_wordings"),
        pytest.param(
            "practice.exercises.lesson_03", "lessons.lesson_03.keys", marks=pytest.mark.lessons(3)
        ),
    ],
)
def test_an_old_name_gives_the_very_module_of_its_new_home(old, new):
    module = import_module(f"helpers.{old}")
    assert module is import_module(f"beyond_accuracy.{new}")
    assert module.__spec__.name == f"beyond_accuracy.{new}"


@pytest.mark.parametrize("name", ["helpers.nothing", "helpers.report.nothing"])
def test_a_name_that_never_was_is_not_forwarded(name):
    with pytest.raises(ModuleNotFoundError, match=name):
        import_module(name)
