"""`beyond-accuracy --language`, and work that follows the learner."""

import re

import nbformat
import pytest
from IPython.core.formatters import DisplayFormatter

from beyond_accuracy import launch, set_language
from beyond_accuracy.practice import check, progress
from course import lessons

pytestmark = [
    pytest.mark.chinese,
    pytest.mark.lessons(2, 3),
    pytest.mark.usefixtures("own_signatures"),
]
SECOND, THIRD = "02_four_outcomes.ipynb", "03_precision_recall.ipynb"


def start(folder, *options):
    launch.main([*options, str(folder), "--copy-only"])


def language_of(path):
    return lessons.read(path).metadata.get("written_in", "en")


def answer_the_first_exercise(path, name, *answer, **parts):
    notebook = lessons.read(path)
    cell = lessons.tagged(notebook, "answer")[0]
    cell.source = cell.source.replace("...", "1")
    shown, _ = DisplayFormatter().format(check(name, *answer, **parts))
    cell.outputs = [nbformat.v4.new_output("execute_result", shown, execution_count=1)]
    nbformat.write(notebook, path)
    return cell


def test_the_core_is_in_chinese_the_rest_in_english_and_every_link_holds(tmp_path, capsys):
    start(tmp_path, "--language", "zh")
    assert "你的课程在" in capsys.readouterr().out
    assert sorted(p.name for p in tmp_path.glob("*.ipynb")) == [p.name for p in lessons.NOTEBOOKS]
    for path in tmp_path.glob("*.ipynb"):
        assert language_of(path) == ("zh" if lessons.number_of(path.name) <= 6 else "en")
        prose = "\n".join(c.source for c in lessons.read(path).cells if c.cell_type == "markdown")
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", prose):
            assert (tmp_path / target).is_file(), (path.name, target)


def test_an_english_folder_holds_no_chinese_file(tmp_path):
    start(tmp_path)
    assert [path for path in tmp_path.rglob("*") if "zh" in path.name] == []


@pytest.mark.usefixtures("short_course")
def test_the_language_is_remembered_until_another_is_named(tmp_path):
    found = []
    for options in (["--language=zh"], [], ["--language", "en"], []):
        start(tmp_path, *options)
        found.append(language_of(tmp_path / THIRD))
    assert found == ["zh", "zh", "en", "en"]


@pytest.mark.usefixtures("short_course")
def test_work_follows_the_learner_there_and_back(tmp_path, capsys):
    start(tmp_path)
    english = answer_the_first_exercise(tmp_path / THIRD, "filter_precision", 0.75)
    start(tmp_path, "--language", "zh")
    assert re.search(f"你的作答.*{THIRD}", capsys.readouterr().out)
    assert language_of(tmp_path / THIRD) == "zh"
    set_language("zh")
    chinese = answer_the_first_exercise(tmp_path / SECOND, "count_outcomes", tp=3, fp=2, fn=1, tn=4)
    assert repr(progress(tmp_path)).count("题中答对 1 题") == 2

    start(tmp_path, "--language", "en")
    set_language("en")
    for name, answer in {THIRD: english, SECOND: chinese}.items():
        expected = lessons.read(lessons.ROOT / "notebooks" / name)
        lessons.tagged(expected, "answer")[0].update(
            source=answer.source, outputs=answer.outputs, execution_count=answer.execution_count
        )
        assert lessons.read(tmp_path / name).cells == expected.cells
    assert len(re.findall(r"\b1 of \d right", repr(progress(tmp_path)))) == 2


@pytest.mark.usefixtures("short_course")
def test_a_renamed_chinese_lesson_comes_back_in_english_and_still_counts(tmp_path):
    start(tmp_path, "--language", "zh")
    answer_the_first_exercise(tmp_path / THIRD, "filter_precision", 0.75)
    renamed = (tmp_path / THIRD).rename(tmp_path / "第三课.ipynb")
    start(tmp_path, "--language", "en")
    assert language_of(renamed) == "en"
    assert re.findall(r"(.*): 1 of \d right", repr(progress(tmp_path))) == [THIRD, renamed.name]


def test_an_unknown_language_lists_the_known_ones_and_copies_nothing(tmp_path, capsys):
    with pytest.raises(SystemExit):
        start(tmp_path, "--language", "fr")
    assert re.search("fr.*en.*zh", capsys.readouterr().err)
    assert list(tmp_path.iterdir()) == []
