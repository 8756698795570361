"""The core as a learner who reads no English meets it, on a phone and in JupyterLab."""

import re

import pytest
from answering import LESSON, MINE, SOLVED, answered, field_of, status_of
from playwright.sync_api import expect
from visiting import SITE, content_faults, unfold, visit

from benchmarks import browsing
from beyond_accuracy.practice import progress
from course import lessons, twins

pytestmark = [pytest.mark.chinese, pytest.mark.usefixtures("site")]
PHONE = {"width": 375, "height": 740}
CORE = [f"notebooks/{path.stem}" for path in twins.of_language("zh")]
DECKS = [f"slides/{path.stem}" for path in twins.of_language("zh") if path.stem[:2] != "00"][:-1]
# All that is shown or spoken, folded or not, except code, what is marked as English, and
# the button that reveal.js puts on a blacked-out screen.
WORDS = """() => {
    const roots = [...document.querySelectorAll(".explorer")].map(host => host.shadowRoot);
    const passed = "script, style, pre, code, kbd, textarea, .formula, [lang=en]";
    return [document.body, ...roots].flatMap(root => [...root.querySelectorAll("*")])
        .filter(element => !element.closest(`${passed}, .resume-button`))
        .flatMap(element => [
            ...[...element.childNodes].filter(node => node.nodeType === 3).map(node => node.data),
            ...["alt", "aria-label", "title", "placeholder"].map(key => element.getAttribute(key)),
        ]).filter(Boolean);
}"""
NAMES = r"（.*?）|Speech and Language Processing|Macro F1 and Macro F1|Sentient Machine Research"


@pytest.mark.parametrize(
    "name", ["index", "installing", "search", "notebooks/glossary.zh", *CORE, *DECKS]
)
def test_no_english_and_no_raw_markdown_is_left(strict_page, name):
    visit(strict_page, f"zh/{name}")
    unfold(strict_page)
    assert content_faults(strict_page) == []
    assert strict_page.locator("html").get_attribute("lang").startswith("zh")
    strict_page.locator("main td:first-child").evaluate_all(
        "cells => location.href.includes('glossary') && cells.forEach(cell => cell.remove())"
    )
    words = [re.sub(NAMES, "", each).strip() for each in strict_page.evaluate(WORDS)]
    english = re.compile(r"\*\*|[A-Za-z]{2,} [a-z]{2,} [a-z]{2,}|^[A-Z][a-z]{3,}( [a-z]+)*$")
    assert set(filter(english.search, words)) == set()


@pytest.mark.parametrize("name", ["index", *CORE])
def test_a_page_and_its_twin_link_to_each_other(page, name):
    visit(page, name)
    page.get_by_role("link", name="中文", exact=True).click()
    expect(page).to_have_url((SITE / "zh" / f"{name}.html").as_uri())
    page.get_by_role("link", name="English", exact=True).click()
    expect(page).to_have_url((SITE / f"{name}.html").as_uri())


@pytest.mark.parametrize(
    ("words", "lesson"),
    [("召回率", "03"), ("召回", "03"), ("混淆矩阵", "05"), ("矩阵", "05"), ("宏平均 F1", "06")],
)
def test_search_from_disk_finds_a_term_or_a_part_of_one(strict_page, words, lesson):
    strict_page.goto(f"{(SITE / 'zh' / 'search.html').as_uri()}?q={words}")
    expect(strict_page.locator(f'#search-results a[href*="/{lesson}_"]').first).to_be_visible()


def test_a_search_for_another_name_lands_on_the_glossary(strict_page):
    strict_page.goto(f"{(SITE / 'zh' / 'search.html').as_uri()}?q=查全率")
    expect(strict_page.locator(".search-summary")).to_contain_text("搜索完成")
    strict_page.locator("#search-results a").first.click()
    expect(strict_page.locator("tr:target")).to_contain_text("正例中，被报出的比例")


@pytest.mark.parametrize("words", ["TPR", "敏感度", "特异性", "精准率", "样本不均衡"])
def test_another_name_finds_its_row_and_the_lessons_that_use_ours(strict_page, words):
    strict_page.goto(f"{(SITE / 'zh' / 'search.html').as_uri()}?q={words}")
    expect(strict_page.locator(".search-summary")).to_contain_text("搜索完成")
    expect(strict_page.locator('#search-results a[href*="notebooks/0"]').first).to_be_visible()
    strict_page.locator("#search-results a").first.click()
    expect(strict_page.locator("tr:target")).to_contain_text(words)


@pytest.mark.parametrize("name", ["index", CORE[-1]] if CORE else [])
def test_installing_is_explained_in_chinese(strict_page, name):
    visit(strict_page, f"zh/{name}")
    strict_page.locator(".bd-article").get_by_role("link", name="安装").click()
    (wheel,) = SITE.glob("download/*.whl")
    expect(strict_page.locator("pre")).to_have_text(
        f"pip install {wheel.name} beyond-accuracy --language zh"
    )


def test_an_answer_in_one_language_stands_in_the_other(strict_page, served):
    page = strict_page
    page.set_viewport_size(PHONE)
    page.goto(f"{served}/zh/{LESSON}")
    expect(answered(page, "filter_precision", answer="０。６")).to_contain_text("这是召回率")
    expect(answered(page, "filter_precision", answer="（１８）／２４")).to_contain_text("答对了")
    wrong = MINE.format("return tp / （tp + fn） if tp + fn else float(“nan”)")
    expect(answered(page, "write_precision", code=wrong)).to_contain_text("这是召回率")
    expect(answered(page, "write_precision", code=SOLVED)).to_contain_text("答对了")

    page.get_by_role("link", name="English", exact=True).click()
    expect(field_of(page, "filter_precision")).to_have_value("（１８）／２４")
    expect(status_of(page, "filter_precision")).to_contain_text("Right. That is how far")
    expect(status_of(page, "write_precision")).to_contain_text("Right.")
    assert status_of(page, "write_precision").inner_text().isascii()
    expect(answered(page, "filter_recall", answer="0.6")).to_contain_text("Right.")

    page.goto(f"{served}/zh/index.html")
    expect(page.locator(".parts li", has_text="03 精确率")).to_contain_text("4 题中答对 3 题")


def test_a_wrong_answer_in_the_self_test_leads_to_the_chinese_passage(strict_page):
    visit(strict_page, "zh/notebooks/06b_self_test")
    answered(strict_page, "orchard_flags", answer="0.75").get_by_role("link").click()
    expect(strict_page.locator(":target h2")).to_contain_text("报出来的，可信吗？")


@pytest.mark.xdist_group("JupyterLab")
def test_jupyterlab_has_chinese_menus_and_a_lesson_can_be_worked_and_saved(page, tmp_path):
    with browsing.running_course(tmp_path, "", "--language", "zh") as link:
        page.goto(link)
        page.get_by_role("link", name="03 精确率与召回率").first.click()
        expect(page.get_by_role("heading", name="03 精确率与召回率")).to_be_visible()
        expect(page.get_by_text(re.compile(r"\| 空闲$"))).to_be_visible()
        cell = page.locator(".jp-Cell", has_text="filter_precision").first
        cell.scroll_into_view_if_needed()
        browsing.write_in(cell, 'check("filter_precision", 18 / 24)')
        browsing.choose(page, "运行", "运行所有单元格")  # as the first page words it
        expect(cell).to_contain_text("答对了")
        with page.expect_response(
            lambda response: response.request.method == "PUT" and "api/contents" in response.url
        ):
            page.keyboard.press("Control+s")
        page.get_by_role("menuitem", name="内核", exact=True).click()
        expect(page.locator(".lm-Menu").get_by_text("中断内核", exact=True)).to_be_visible()
    assert f"{lessons.numbered(3).name}: 4 题中答对 1 题" in repr(progress(tmp_path))


@pytest.mark.xdist_group("JupyterLab")
def test_in_jupyterlab_too_a_wrong_answer_leads_to_the_chinese_passage(page, tmp_path):
    with browsing.running_course(tmp_path, "", "--language", "zh") as link:
        page.goto(link)
        page.get_by_role("link", name="自测：评价指标").click()
        expect(page.get_by_role("heading", name="自测：评价指标")).to_be_visible()
        expect(page.get_by_text(re.compile(r"\| 空闲$"))).to_be_visible()
        cell = page.locator(".jp-Cell", has_text="orchard_flags").first
        cell.scroll_into_view_if_needed()
        browsing.write_in(cell, 'check("orchard_flags", 0.75)')
        browsing.choose(page, "运行", "运行所有单元格")
        expect(page.locator(".jp-Cell .jp-OutputArea-output a")).to_be_attached()
        expect(page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0)
        browsing.follow_link_in(cell)
        expect(page.get_by_role("heading", name="报出来的，可信吗？")).to_be_in_viewport()
        expect(page.get_by_role("heading", name="03 精确率与召回率")).not_to_be_in_viewport()
