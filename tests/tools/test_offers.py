"""What a page loses when a lesson or a language is dropped."""

import pytest

from course import lessons, offers

GONE, THERE = "<!-- needs 1-3 -->", "<!-- needs 1-2 17 -->"


@pytest.mark.parametrize(
    ("page", "left"),
    [
        ("One. See [a.md](a.md),\ntoo.@ Three.\n", "One. Three.\n"),
        ("One. Two.@\n\nThree.\n", "One.\n\nThree.\n"),
        ("One. Two.@\nThree.\n", "One. Three.\n"),
        ("# A\n\nOne.@ Two.@\n\nThree.\n", "# A\n\nThree.\n"),
        ("One.& Two.@ Three.", "One.& Three."),
        ("一。&二。@三。", "一。&三。"),
        ("- One.\n- Two.@ And\n  more.@\n- Three.\n", "- One.\n- Three.\n"),
        ("- One.\n- Two. More.@\n- Three.\n", "- One.\n- Two.\n- Three.\n"),
        ("| A |\n|:--|\n| One@ |\n| Two |\n", "| A |\n|:--|\n| Two |\n"),
        ("One.\n\n| A |\n|:--|\n| Two@ |\n\nThree.\n", "One.\n\nThree.\n"),
        ("## A@\n\n```sh\n# a\n```\n\n### B\n\nOne.\n\n## C\n", "## C\n"),
        ("## A\n\n### B@\n\nOne.\n\n### C\n\nTwo.\n", "## A\n\n### C\n\nTwo.\n"),
        ("## A\n\nOne.@\n\n### B@\n\nTwo.\n\n### C@\n\nThree.\n\n## D\n", "## D\n"),
        ("One. Two.<!-- needs xx --> Three.", "One. Three."),
        ("Write `@` there.", "Write `@` there."),
    ],
)
def test_a_sentence_a_row_or_a_section_goes(page, left, monkeypatch):
    monkeypatch.setattr(lessons, "OURS", {1, 2, 17})
    page, left = (text.replace("@", GONE).replace("&", THERE) for text in (page, left))
    assert offers.trimmed(page) == left
