"""Programs and notebooks written against a release keep working."""

import inspect
from pathlib import Path
from pkgutil import resolve_name

from helpers.practice import all_exercises

LINES = Path(__file__).with_name("released.txt").read_text(encoding="utf-8").splitlines()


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


def test_every_released_name_takes_its_parameters():
    entries = [
        line.removesuffix(")").partition("(") for line in LINES if line.startswith("helpers")
    ]
    found = [(name, resolve_name(name), called, parameters) for name, called, parameters in entries]
    assert [name for name, item, called, old in found if called and not takes(item, old)] == []


def test_a_changed_signature_is_noticed():
    assert takes(lambda a, b=1, c=2, *, d=3: None, "a, b=, *, d=")
    for changed in (lambda b, a=1: 0, lambda a, b: 0, lambda a, *, b=1: 0, lambda a, b=1, *, c: 0):
        assert not takes(changed, "a, b=")


def test_every_released_exercise_is_kept():
    released = {line.split()[1] for line in LINES if line.startswith("exercise ")}
    assert released and released <= all_exercises().keys()
