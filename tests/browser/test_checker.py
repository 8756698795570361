"""The page judges a typed answer as Python does."""

from beyond_accuracy.practice import all_exercises, check
from typed_answers import TYPED
from website.exporting import exported

LESSON = "notebooks/03_precision_recall.html"


def test_the_page_and_python_give_the_same_verdicts(strict_page, site):
    strict_page.goto((site / LESSON).as_uri())
    for name, typed, _ in TYPED:
        key = all_exercises()[name]
        parts = typed if isinstance(typed, dict) else {key.parts[0]: typed}
        verdict = strict_page.evaluate("given => verdictOn(...given)", [exported(key), parts])
        assert verdict == vars(check(name, typed)), typed
