"""A translated notebook is held to its English twin."""

import os
import re

import nbformat
import pytest

import quoted_numbers
import translate
from beyond_accuracy import course
from course import lessons, twins

pytestmark = pytest.mark.chinese
each_twin = pytest.mark.parametrize("path", twins.every(), ids=lambda path: path.stem)
ENGLISH_WORDS = re.compile(r"[a-z]{2,} [a-z]{2,} [a-z]{2,}")


@each_twin
def test_a_twin_is_true_to_its_english(path):
    faults = list(twins.faults(lessons.read(path), lessons.read(lessons.english(path))))
    assert faults == [], f"mend it, and run: uv run python tools/translate.py accept {path}"


@pytest.mark.skipif(not os.environ.get("WHOLE_COURSE"), reason="a fork may drop a twin")
def test_the_whole_core_has_twins():
    core = [path.name for path in lessons.NOTEBOOKS if lessons.number_of(path.name) <= 6]
    assert [path.name for path in twins.of_language("zh")] == core


@each_twin
def test_a_twin_shows_no_english_sentence(path):
    for cell in lessons.read(path).cells:
        shown = quoted_numbers.printed(cell) if cell.cell_type == "code" else cell.source
        shown = re.sub(r"```.*?```|`.*?`|（.*?）", "", shown, flags=re.DOTALL)
        assert not ENGLISH_WORDS.search(shown), shown


@each_twin
def test_a_twins_links_resolve_and_say_when_they_lead_to_english(path):
    prose = "\n".join(c.source for c in lessons.read(path).cells if c.cell_type == "markdown")
    for words, target in re.findall(r"\[([^\]\[]*)\]\(([^)#]+)", prose):
        assert (path.parent / target).is_file()
        assert target.startswith("../") == words.endswith("（英文）"), target


@pytest.fixture
def pair():
    english = lessons.numbered(3)
    return lessons.read(english.parent / "zh" / english.name), lessons.read(english)


def replace(notebook, old, new):
    cell = next(cell for cell in notebook.cells if old in cell.source)
    cell.source = cell.source.replace(old, new)
    return cell


@pytest.mark.lessons(3)
@pytest.mark.parametrize(
    ("which", "old", "new", "fault"),
    [
        (1, "Misses pull it down", "Misses lower it", "has changed since"),
        (1, "The cautious model", "A careful model", "has changed since"),
        (0, "tp=12", "tp=13", "the code differs"),
        (0, "18 / 24", "18 / 30", "the code differs"),
        (0, "{pupils.precision:", "{pupils.recall:", "the code differs"),
        (0, "87.5%", "78.5%", "only one of the two has 78.5%, 87.5%"),
        (0, '<b class="right">', "<b>", "another option"),
    ],
)
def test_a_change_on_one_side_is_named_until_it_is_mended(pair, which, old, new, fault):
    cell = replace(pair[which], old, new)
    (found,) = twins.faults(*pair)
    assert cell.id in found and fault in found
    is_mended = list(twins.faults(twins.accepted(*pair), pair[1])) == []
    assert is_mended == (which == 1), "accepting must not excuse other code or other figures"


@pytest.mark.lessons(3)
def test_strings_and_comments_are_the_translators_own(pair):
    replace(pair[0], '"谨慎的模型")', '"小心的模型")  # 注释')
    assert list(twins.faults(*pair)) == []


@pytest.mark.lessons(3)
def test_a_new_english_cell_needs_a_twin(pair):
    twin, english = pair
    english.cells.append(nbformat.v4.new_markdown_cell("One more thing."))
    (found,) = twins.faults(twin, english)
    assert "One more thing" in found and "has no twin" in found
    with pytest.raises(ValueError, match="Add or remove cells"):
        twins.accepted(twin, english)
    twin.cells.append(nbformat.v4.new_markdown_cell("还有一件事。"))
    assert list(twins.faults(twins.accepted(twin, english), english)) == []


def test_only_a_twin_can_be_accepted(capsys):
    with pytest.raises(SystemExit):
        translate.main(["accept", str(lessons.FIRST_PAGE)])
    assert "is no twin" in capsys.readouterr().err


def test_the_glossary_has_each_term_of_the_core():
    def core_terms(path):
        rows = r"^\| (.*?) \|.*\| (0[1-6]) \|$"
        return re.findall(rows, path.read_text(encoding="utf-8"), re.MULTILINE)

    folder = course.ROOT / "notebooks"
    assert core_terms(folder / "zh" / "glossary.zh.md") == core_terms(folder / "glossary.md") != []
