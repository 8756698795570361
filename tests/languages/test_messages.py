"""The catalogue, the font, and what `set_language` changes."""

import os
import re

import pytest
from fontTools.ttLib import TTFont

from beyond_accuracy import languages, set_language
from beyond_accuracy.practice import all_exercises, check
from beyond_accuracy.report import make_report
from course import lessons, twins
from helpers import Counts, datasets, plots, tables
from translating import catalogue, font

pytestmark = pytest.mark.chinese
ADVICE = "run tools/translate.py messages, and fill in what it lists"


@pytest.fixture(scope="module")
def entries():
    return {(each.context, each.id): each.string for each in catalogue.stored("zh") if each.id}


def test_the_catalogue_holds_every_message_and_no_other(entries):
    wanted = {(context, english) for context, english, _ in catalogue.wanted("zh")}
    assert [each for each in wanted if not entries.get(each)] == [], ADVICE
    if os.environ.get("WHOLE_COURSE"):
        assert entries.keys() == wanted, ADVICE


def test_a_translation_has_the_blanks_of_its_english(entries):
    def blanks(text):
        return set(re.findall(r"{.*?}", text))

    assert [words for (_, id), words in entries.items() if blanks(words) != blanks(id)] == []


def test_the_fonts_lack_no_character():
    fonts = languages.load("zh").fonts
    assert len(fonts) == 2
    for path in fonts:
        lacking = font.needed("zh") - set(map(chr, TTFont(path).getBestCmap()))
        assert lacking == set(), "run tools/translate.py font"


def test_a_picture_is_drawn_in_the_font_that_is_shipped():
    set_language("zh")
    ax = plots.dots(Counts(tp=2, fp=1, fn=1, tn=3), ("猫", "狗"), title="标题")
    assert next(name for name in ax.title.get_fontfamily() if "DejaVu" not in name) == font.FAMILY


def test_an_unknown_language_lists_the_known_ones():
    with pytest.raises(ValueError, match="no language 'cn'.*'en', 'zh'"):
        set_language("cn")


@pytest.mark.lessons(3)
def test_the_verdict_is_the_same_and_only_its_words_change():
    answers = ..., 0.75, "１８／２４", "0。75", "约 0.75", 0.6, 75, "多少"
    english = [check("filter_precision", answer) for answer in answers]
    set_language("zh")
    chinese = [check("filter_precision", answer) for answer in answers]
    statuses = ["untouched", *["right"] * 4, *["wrong"] * 3]
    assert [each.status for each in english] == [each.status for each in chinese] == statuses
    assert not re.search("[a-z]", " ".join(map(repr, chinese)))
    assert "这是召回率" in chinese[5].message
    set_language("en")
    assert check("filter_precision", 0.6).message == english[5].message


def test_a_self_test_cites_headings_that_the_twins_have():
    words = languages.load("zh").messages
    for twin in twins.of_language("zh"):
        for _, answer in lessons.exercises(lessons.read(twin)):
            passage = all_exercises()[lessons.exercise_name(answer)].passage
            if passage and (lesson := twin.with_name(f"{passage[0]}.ipynb")) in twins.every():
                assert f"## {words[passage[1]]}\\n" in lesson.read_text(encoding="utf-8")


def test_a_users_own_words_stay_as_they_are():
    set_language("zh")
    table = tables.metrics({"precision {x}": Counts(tp=0, fp=0, fn=1, tn=1)}, "precision")
    assert repr(table).split() == ["精确率", "precision", "{x}", "无定义"]


def test_the_report_stays_in_english(tmp_path):
    spam = datasets.load("spam")
    columns = spam.y_true[::10], spam.predict("logistic")[::10]
    make_report(*columns, positive="spam").save(tmp_path / "en.html")
    set_language("zh")
    make_report(*columns, positive="spam").save(tmp_path / "zh.html")
    assert (tmp_path / "zh.html").read_bytes() == (tmp_path / "en.html").read_bytes()
