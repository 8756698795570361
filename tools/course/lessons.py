"""Where the lessons are, and how to read their parts."""

import re
from html import unescape
from itertools import pairwise
from pathlib import Path
from typing import Any

import nbformat

from beyond_accuracy import course
from beyond_accuracy.practice.saved_work import CALL
from helpers import language

ROOT = Path(__file__).resolve().parents[2]
FIRST_PAGE = ROOT / "notebooks" / course.FIRST_PAGE
_FOUND = sorted((ROOT / "notebooks").rglob("*.ipynb"))
STRAYS = [path for path in _FOUND if course.is_stray(path.relative_to(ROOT / "notebooks"))]
NOTEBOOKS = [path for path in _FOUND if path not in STRAYS and path.parent == ROOT / "notebooks"]
STEPS = [path for path in NOTEBOOKS if not path.name.startswith("00")]  # all that has exercises
SELF_TESTS = [path for path in STEPS if path.stem.endswith("_self_test")]
LABS = [path for path in STEPS if path.stem.endswith("_lab")]
ANSWERED_ON_SITE = [path for path in STEPS if path not in LABS]  # a browser has no scikit-learn
LESSONS = [path for path in ANSWERED_ON_SITE if path not in SELF_TESTS]


def number_of(name: str) -> int:
    return int(re.split(r"\D", name)[0])


NUMBERS = [number_of(path.name) for path in LESSONS]
# What plans, offers and tests mean by a number. A fork may give it to a lesson of its own.
OUR_NAMES = """
    01_imbalance_trap 02_four_outcomes 03_precision_recall 04_f_beta 05_confusion_matrix
    06_macro_vs_micro 07_thresholds_and_curves 08_prevalence_and_cost 09_how_sure_are_we
    10_your_own_predictions 11_was_the_test_fair 12_is_b_better 13_scores_as_probabilities
    14_where_it_fails 15_language_models 16_audit 17_lab
""".split()  # noqa: SIM905
OURS = {number_of(path.name) for path in STEPS if path.stem in OUR_NAMES}


def numbered(number: int) -> Path:
    return LESSONS[NUMBERS.index(number)]


def in_language(path: Path) -> Path:
    """A notebook's twin in the current language, or else the notebook itself."""
    twin = path.parent / language.current().code / path.name
    return twin if twin.is_file() else path


def english(path: Path) -> Path:
    return ROOT / "notebooks" / path.name if path.parent.name in course.translations() else path


def read(path: Path) -> Any:
    """Unlike nbformat.read, this does not spend half its time on the schema. A test checks that."""
    return nbformat.convert(nbformat.reader.reads(path.read_text(encoding="utf-8")), 4)


def tagged(notebook: Any, tag: str) -> list[Any]:
    return [cell for cell in notebook.cells if tag in cell.metadata.get("tags", [])]


def main_road(notebook: Any) -> list[Any]:
    """The cells before the optional part."""
    return [cell for cell in notebook.cells if "optional" not in cell.metadata.get("tags", [])]


def title(notebook: Any) -> str:
    return str(notebook.cells[0].source.splitlines()[0].removeprefix("# "))


def without_comments(markdown: str) -> str:
    return re.sub(r"\s*<!--.*?-->", "", markdown, flags=re.DOTALL)


def words_in(cells: list[Any]) -> int:
    """The words of Markdown that a reader meets without unfolding anything."""
    prose = "\n".join(without_comments(c.source) for c in cells if c.cell_type == "markdown")
    return len(re.sub(r"<details>.*?</details>", "", prose, flags=re.DOTALL).split())


def quiz_options(cell: Any) -> list[tuple[str, str, str]]:
    """Each option of a quiz question as (text, verdict in bold, explanation)."""
    option = r"<details><summary>(.*?)</summary><p><b[^>]*>(.*?)</b>\s*(.*?)</p></details>"
    return [
        (unescape(text), unescape(verdict), unescape(why))
        for text, verdict, why in re.findall(option, cell.source, flags=re.DOTALL)
    ]


def right_options(cell: Any) -> list[bool]:
    """Which of a question's options is marked as right, by its class or by its word alone."""
    verdicts = re.findall(r"</summary><p>(<b[^>]*>.*?</b>)", cell.source, flags=re.DOTALL)
    return [each.startswith(('<b class="right">', "<b>Right.</b>")) for each in verdicts]


def is_explorer(output: Any) -> bool:
    return 'class="explorer"' in output.get("data", {}).get("text/html", "")


def explorers(notebook: Any) -> list[Any]:
    """The cells that show an explorer."""
    return [cell for cell in notebook.cells if any(map(is_explorer, cell.get("outputs", [])))]


def exercises(notebook: Any) -> list[tuple[Any, Any]]:
    """Each exercise's task, with the answer cell below it."""
    pairs = pairwise(notebook.cells)
    return [pair for pair in pairs if "answer" in pair[1].metadata.get("tags", [])]


def exercise_name(answer: Any) -> str:
    """The name that an answer cell passes to `check`, or "" if it passes a key of its own."""
    return next(iter(CALL.findall(answer.source)), "")


def worked_code(solution: Any) -> str:
    (code,) = re.findall(r"```python\n(.*?)\n```", solution.source, re.DOTALL)
    return str(code)


def choices(task: Any) -> list[dict[str, str]]:
    """The lettered options of a task, as one dict for each question that it asks."""
    found: list[dict[str, str]] = []
    for letter, words in re.findall(
        r"\*\*([A-Z])\.\*\* (.*?)(?= \*\*[A-Z]\.\*\*|$)", task.source, re.MULTILINE
    ):
        if letter == "A" or not found:
            found.append({})
        found[-1][letter] = words
    return found
