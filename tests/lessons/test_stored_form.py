"""What every stored notebook must be, judged without running it."""

import ast
import copy
import re
from functools import cache

import nbformat
import pytest

import quoted_numbers
from beyond_accuracy.discovery import lesson_modules, load_each
from beyond_accuracy.practice import all_exercises
from course import contents, lesson_notes, lessons, twins
from refresh_notebooks import make_stable

stored = cache(lessons.read)
IN_ANY_LANGUAGE = [*lessons.NOTEBOOKS, *twins.every()]


def named(path):
    return f"{path.parent.name}/{path.stem}".removeprefix("notebooks/")


def each(paths):
    notebooks = list(map(stored, paths))
    return pytest.mark.parametrize("notebook", notebooks, ids=list(map(named, paths)))


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def pictures(cells):
    outputs = [output for cell in cells for output in cell.outputs]
    return [
        out for out in outputs if "image/png" in out.get("data", {}) or lessons.is_explorer(out)
    ]


@each(IN_ANY_LANGUAGE)
def test_every_cell_ran_in_order_and_cleanly(notebook):
    nbformat.validate(notebook)
    for count, cell in enumerate(code_cells(notebook), start=1):
        assert cell.execution_count == (
            None if cell in lessons.tagged(notebook, "unrun") else count
        )
        assert all(o.output_type != "error" and o.get("name") != "stderr" for o in cell.outputs)
        assert not re.search(
            r"<Axes|<Figure|np\.(float|int|str_)| at 0x", quoted_numbers.printed(cell)
        )


@each(IN_ANY_LANGUAGE)
def test_stored_in_the_stable_form(notebook):
    stable = copy.deepcopy(notebook)
    make_stable(stable)
    assert notebook == stable, "run tools/refresh_notebooks.py"


@each(IN_ANY_LANGUAGE)
def test_nothing_hides_from_nbval(notebook):
    assert not re.search("nbval|raises-exception", nbformat.writes(notebook), re.IGNORECASE)


def test_nbval_is_strict(pytestconfig):
    option = pytestconfig.option
    assert option.nbval and not option.nbval_lax and not option.nbval_sanitize_with


@each(lessons.NOTEBOOKS)
def test_links_resolve_inside_the_notebooks_folder(notebook):
    """A link that left it would break under `jupyter lab notebooks`, and in a learner's copy."""
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    targets = re.findall(r"\]\((?!https?:|attachment:)([^)#]+)", prose)
    assert all(".." not in t and (lessons.ROOT / "notebooks" / t).is_file() for t in targets)


@each(lessons.NOTEBOOKS)
def test_quoted_numbers_come_from_the_cells(notebook):
    unsupported = quoted_numbers.unsupported(notebook)
    assert not unsupported, "\n".join(
        ['See "Numbers in the text" in docs/changing-lessons.md. No cell gives:']
        + [f"{written}, in the cell that begins {start!r}" for written, start in unsupported]
    )


@pytest.mark.lessons(3)
@pytest.mark.parametrize("drifts", ["markdown", "code"])
def test_a_number_that_drifts_is_caught(drifts):
    notebook = lessons.read(lessons.numbered(3))
    for cell in notebook.cells:
        if drifts == cell.cell_type == "markdown":
            cell.source = cell.source.replace("87.5%", "88.5%")
        for output in pictures([cell]) if drifts == cell.cell_type == "code" else []:
            output.data["text/plain"] = output.data["text/plain"].replace("87.5%", "88.5%")
    assert len(quoted_numbers.unsupported(notebook)) == 1


@each(lessons.LESSONS)
def test_a_lesson_has_its_parts(notebook):
    assert len(pictures(code_cells(notebook))) >= 3
    assert lessons.explorers(notebook)
    assert len(lessons.tagged(notebook, "goals")) == len(lessons.tagged(notebook, "discuss")) == 1
    assert all(re.search(r"\d", out.data["text/plain"]) for out in pictures(code_cells(notebook)))
    assert all("slideshow" in cell.metadata for cell in notebook.cells)


@each(lessons.STEPS)
def test_each_exercise_is_a_task_an_untouched_stub_and_a_folded_solution(notebook):
    tasks = lessons.tagged(notebook, "exercise")
    assert len([task for task in tasks if task in lessons.main_road(notebook)]) >= 3
    numbers = [re.match(r"##+ (?:Exercise|Question) (\d+)", task.source)[1] for task in tasks]
    assert numbers == [str(n + 1) for n in range(len(tasks))]
    for task in tasks:
        stub, solution = notebook.cells[notebook.cells.index(task) + 1 :][:2]
        assert "answer" in stub.metadata.tags and "solution" in solution.metadata.tags
        assert "not attempted yet" in quoted_numbers.printed(stub)
        folds = "/".join(re.findall("<summary>(.*)</summary>", solution.source))
        assert re.fullmatch("Hint(/Another hint)*/Worked solution", folds)
        (name,) = re.findall(r'check\("(\w+)"', stub.source)
        assert f'check("{name}"' in solution.source


@each([*lessons.LESSONS, *lessons.LABS])
def test_an_answer_cannot_disturb_the_rest_of_the_lesson(notebook):
    assigned_by_answers = set()
    for cell in code_cells(notebook):
        nodes = list(ast.walk(ast.parse(cell.source)))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        stored = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        if "answer" in cell.metadata.get("tags", []):
            assigned_by_answers |= stored | {
                n.name for n in nodes if isinstance(n, ast.FunctionDef)
            }
        else:
            assigned_by_answers -= stored
            assert not assigned_by_answers & {name.id for name in names}


def test_every_answer_key_is_used_once_by_its_own_lesson():
    for path in lessons.STEPS:
        used = [lessons.exercise_name(c) for c in lessons.tagged(lessons.read(path), "answer")]
        folder = f"lesson_{path.name.partition('_')[0]}"
        keys, _ = load_each(lesson_modules(f"{folder}/keys.py"), "EXERCISES")
        assert {name for each in keys.values() for name in each} <= set(used), folder
        assert len(set(used)) == len(used) and set(used) <= all_exercises().keys(), folder


def test_the_first_page_claims_nothing_before_it_has_run():
    assert [cell.outputs for cell in code_cells(lessons.read(lessons.NOTEBOOKS[0]))] == [[]] * 3


@each(lessons.LESSONS)
def test_each_quiz_option_explains_itself_and_one_is_right(notebook):
    questions = lessons.tagged(notebook, "quiz")
    assert len(questions) >= 3
    for question in questions:
        _, verdicts, reasons = zip(*lessons.quiz_options(question), strict=True)
        assert len(set(reasons)) == question.source.count("<details>") >= 3
        assert [v for v in verdicts if not v.startswith("The mistake: ")] == ["Right."]
        assert lessons.right_options(question) == [verdict == "Right." for verdict in verdicts]


def test_whatever_lists_the_lessons_is_up_to_date():
    advice = "run tools/refresh_notebooks.py"
    assert lesson_notes.PATH.read_text(encoding="utf-8") == lesson_notes.text(), advice
    assert contents.README.read_text(encoding="utf-8") == contents.readme(), advice
    assert [p for p in IN_ANY_LANGUAGE if lessons.read(p) != contents.current(p)] == [], advice
