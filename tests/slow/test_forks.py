"""A lecturer follows "Make the course your own", in docs/changing-lessons.md."""

import gzip
import io
import re
import shutil
import sys
import zipfile
from copy import deepcopy

import nbformat
import pytest
from pypdf import PdfReader

from beyond_accuracy import course
from course import lessons
from forking import (
    build_without_npm,
    copy_of_the_course,
    drop_chinese,
    keep_only,
    run,
    share_what_was_fetched,
)

pytestmark = [pytest.mark.usefixtures("own_signatures"), pytest.mark.lessons(*range(1, 7))]
TITLE = "STAT 214: Models & <Their> Errors"
HOMEWORK_TESTS = "tools/test_homework.py", "tools/test_marking.py", "tools/test_pinned_figures.py"
BIRDS = "Owls in May\r\nactual;predicted\r\n" + "owl;owl\r\nowl;bat\r\nowl;bat\r\nbat;owl\r\n" * 7
READ_BIRDS = """birds = datasets.columns("birds")
owls = Counts.from_labels(birds["actual"], birds["predicted"], positive="owl")
print(owls.tp, "of", owls.positives)"""


@pytest.fixture
def fork(tmp_path):
    return copy_of_the_course(tmp_path)


def tool(fork, name, *arguments):
    return run(fork, sys.executable, f"tools/{name}.py", *arguments)


def assert_that_the_tests_pass(fork, *more):
    """Those that know which lessons there are. Our own lessons' cells have been run already."""
    tests = (
        f"tests/{name}"
        for name in ("lessons", "languages", "practice", "explore", "released", *more)
    )
    options = "--quiet", "-n0", "-k", "not (test_replayed and not 07_mine) and not test_sliders"
    assert " passed" in run(fork, sys.executable, "-m", "pytest", *options, *tests)


def text_of(path):
    return path.read_text(encoding="utf-8")


def add_the_guides_example(file, word):
    """A key or a problem, after those that the file has."""
    guide = text_of(lessons.ROOT / "docs/changing-lessons.md")
    (example,) = (each for each in re.findall(r"(?s)```py\w*\n(.*?)```", guide) if word in each)
    added = example.replace("EXERCISES =", "EXERCISES |=").replace("QUESTIONS =", "QUESTIONS +=")
    file.write_text(text_of(file) + added, encoding="utf-8")


def add_an_exercise_on_the_birds(notebook):
    task, answer, solution = deepcopy(notebook.cells[-6:-3])
    task.source = (
        "### Exercise 6: owls\n\nHow many owls in [the table](data/birds.csv) were missed?"
    )
    answer.source = 'answer = ...\ncheck("owl_misses", answer)'
    solution.source = (
        "<details><summary>Hint</summary>\n\nCount as in lesson 05.\n\n</details>\n"
        "<details><summary>Worked solution</summary>\n\nIt missed **14**.\n\n"
        '```python\nanswer = 21 - 7\ncheck("owl_misses", answer)\n```\n\n</details>'
        "\n<!-- 14 = owls.fn -->"
    )
    reading = nbformat.v4.new_code_cell(
        READ_BIRDS, metadata=answer.metadata | {"tags": ["optional"]}
    )
    for cell in (task, answer, solution):
        cell.id += "-owls"
    notebook.cells += [reading, task, answer, solution]


def test_the_core_alone_under_a_title_of_its_own(fork):
    keep_only(fork, range(1, 7))
    first_page = fork / "notebooks" / course.FIRST_PAGE
    first_page.write_text(text_of(first_page).replace(course.title(), TITLE), encoding="utf-8")
    add_the_guides_example(fork / "beyond_accuracy/lessons/lesson_02/problems.py", "missed_owls")
    built = build_without_npm(fork)  # which does not wait for the refresh
    assert built.returncode == 0, built.stderr
    tool(fork, "refresh_notebooks", "00")
    tool(fork, "draw_images")
    assert_that_the_tests_pass(fork, "project", *HOMEWORK_TESTS, "test_launch.py")
    tool(fork, "homework", "ab1")

    sheet, site = fork / "homework/hand-out/homework-ab1.html", fork / "_site"
    assert re.findall(r"<h2>(\d)", text_of(sheet)) == ["1", "2", "3", "4"]
    assert sorted(int(path.name[:2]) for path in site.glob("slides/*")) == [*range(1, 7)]
    for page in (sheet, site / "index.html", site / "homework" / "homework-sample.html"):
        assert "Models &amp; &lt;Their&gt; Errors" in text_of(page)
    assert TITLE in PdfReader(fork / "images" / "cheat-sheet.pdf").pages[0].extract_text()
    for path in [fork / "README.md", *fork.glob("notebooks/*.*"), *site.rglob("*.html")]:
        assert not re.search(r"\b(0[7-9]|1\d)b?_\w+\.(ipynb|html)", text_of(path)), path
        assert course.title() not in text_of(path), path
    for page in site.rglob("notebooks/0[0-6]*.html"):
        assert not re.search(r"07 Thresholds|[Ll]esson 0[78]|0[78] 课|07 阈值", text_of(page)), page
    plans = text_of(site / "docs" / "teaching.html")
    assert re.findall(r"<h3>Lecture (\d)", plans) == ["1", "2", "3"]
    for page in (fork / "README.md", site / "index.html", site / "docs" / "teaching.html"):
        assert not re.search(r"\blab\b|Eight lectures", text_of(page)), page
    assert "README.zh-CN.md" in text_of(fork / "README.md")


def test_a_lesson_a_table_and_a_problem_of_their_own_and_no_chinese(fork):
    """Theirs is a copy of lesson 02, with new names in it, and the number of one that has gone."""
    model, folders = lessons.read(lessons.numbered(2)), fork / "beyond_accuracy" / "lessons"
    names = [lessons.exercise_name(answer) for _, answer in lessons.exercises(model)]
    ours = re.compile(rf'(?<=")({"|".join(names)})(?=")|four_counts')
    keep_only(fork, [4])
    shutil.copytree(lessons.ROOT / "beyond_accuracy/lessons/lesson_02", folders / "lesson_07")
    for path in (folders / "lesson_07").glob("*.py"):
        path.write_text(ours.sub(r"my_\g<0>", text_of(path)), encoding="utf-8")
    for cell in model.cells:
        cell.source = ours.sub(r"my_\g<0>", cell.source).replace("# 02 Four outcomes", "# 07 Mine")
    (fork / "notebooks" / "data").mkdir(exist_ok=True)
    (fork / "notebooks" / "data" / "birds.csv").write_bytes(BIRDS.encode("utf-8-sig"))
    add_the_guides_example(folders / "lesson_07" / "keys.py", "owl_misses")
    add_the_guides_example(folders / "lesson_07" / "problems.py", "missed_owls")
    add_an_exercise_on_the_birds(model)
    nbformat.write(model, fork / "notebooks" / "07_mine.ipynb")
    drop_chinese(fork)
    share_what_was_fetched(fork)

    said = tool(fork, "refresh_notebooks", "07")
    assert "birds.csv: 28 rows" in said and "owl_misses will call up no idea" in said
    assert re.search("07_mine.ipynb speaks of lessons that you have dropped: .*05", said)
    assert "Is 0.5 the right place" not in text_of(fork / "README.md")
    more = "project/test_docs.py", "project/test_floors.py", "tools/test_own_data.py"
    assert_that_the_tests_pass(fork, "../notebooks/07_mine.ipynb", *more)
    tool(fork, "build_site")
    for listing in ("README.md", "notebooks/00_start_here.ipynb", "_site/index.html"):
        linked = re.findall(r"(\d\d)b?_\w+\.(?:ipynb|html)", text_of(fork / listing))
        assert set(linked) - {"00"} == {"04", "07"}
    assert 'data-name="my_count_outcomes"' in text_of(fork / "_site/notebooks/07_mine.html")
    assert 'class="explorer"' in text_of(fork / "_site/slides/07_mine.html")
    assert not (fork / "_site" / "zh").exists()
    assert 'hreflang="zh"' not in text_of(fork / "_site" / "index.html")
    for page in ("README.md", "_site/index.html", "_site/docs/teaching.html"):
        assert not re.search(r"中文|in Chinese|\blab\b|Lecture \d", text_of(fork / page)), page
    assert "Another timetable" in text_of(fork / "_site/docs/teaching.html")
    assert_that_the_problem_is_everywhere(fork)
    assert_that_the_table_is_everywhere(fork)


def assert_that_the_problem_is_everywhere(fork):
    tool(fork, "homework", "ab1")
    tool(fork, "question_bank", "moodle", "--variants", "2")
    questions = "".join(map(text_of, (fork / "_site" / "questions").iterdir()))
    for text in (questions, *map(text_of, (fork / "homework/all-sheets.html", fork / "bank.xml"))):
        assert "A camera is looking for owls" in text


def assert_that_the_table_is_everywhere(fork):
    (wheel,) = fork.glob("_site/download/*.whl")
    for_code_boxes = gzip.decompress((fork / "_site/_static/python/packages.zip.bin").read_bytes())
    for archive in (wheel, io.BytesIO(for_code_boxes)):
        assert "helpers/data/own/birds.json" in zipfile.ZipFile(archive).namelist()
    assert "beyond_accuracy/originals/notebooks/data/birds.csv" in zipfile.ZipFile(wheel).namelist()

    start = "from beyond_accuracy.launch import main; main(['my-course', '--copy-only'])"
    run(fork, sys.executable, "-c", start)
    corrected = f"{BIRDS}owl;bat\r\n".encode()
    (fork / "notebooks/data/birds.csv").write_bytes(corrected)
    tool(fork, "refresh_notebooks", "00")
    assert "Updated: data/birds.csv" in run(fork, sys.executable, "-c", start)
    assert (fork / "my-course/data/birds.csv").read_bytes() == corrected
    check = "from beyond_accuracy.practice import check; print(check('owl_misses', 15).status)"
    assert run(fork, sys.executable, "-c", check).strip() == "right"
