"""Leave out of a page whatever offers a lesson or a language that the course has dropped.

A comment such as <!-- needs 1-7 17 zh --> ends a heading, a table's row or a sentence. If any of
those is missing, the heading's section goes, or the row, or the sentence.
"""

import re

from beyond_accuracy import course
from course import lessons

NEEDS = re.compile(r"<!-- needs ([\w -]+?) -->")
BEFORE_A_SENTENCE = re.compile(r"\n\n|\n- |(?:[.?!]|-->)\s(?!- |\n)|。(?:<!--.*?-->)?")
EMPTY_TABLE = re.compile(r"(?m)^\|.*\n\|[-:|]+\n(?!\|)")
CODE = re.compile(r"(?ms)^```.*?^```|`[^`\n]+`")


def trimmed(markdown: str, of_everything: bool = False) -> str:
    """The comments on what stays are kept, since more may be dropped later."""
    has = (lambda _: False) if of_everything else _has
    while found := next((x for x in NEEDS.finditer(_prose(markdown)) if not has(x[1])), None):
        start, end = _reach(_prose(markdown), found)
        before, after = markdown[:start], markdown[end:]
        if after.startswith("\n") and not before.endswith("\n"):
            before = before.rstrip(" ")
        markdown = re.sub(r"\n{3,}", "\n\n", EMPTY_TABLE.sub("", before + after))
    return markdown


def _prose(markdown: str) -> str:
    """With code blotted out, where a # is no heading and a comment is only an example."""
    return CODE.sub(lambda code: "x" * len(code[0]), markdown)


def _has(needs: str) -> bool:
    for need in needs.split():
        if span := re.fullmatch(r"(\d+)(?:-(\d+))?", need):
            if not set(range(int(span[1]), int(span[2] or span[1]) + 1)) <= lessons.OURS:
                return False
        elif need not in course.translations():
            return False
    return True


def _reach(text: str, comment: re.Match[str]) -> tuple[int, int]:
    """Where that which a comment ends begins, and where the next thing does."""
    start = text.rfind("\n", 0, comment.start()) + 1
    line = text[start:].partition("\n")[0]
    if line.startswith("|"):
        return start, start + len(line) + 1
    if heading := re.match(r"#+(?= )", line):
        return _section(text, start, len(heading[0]))
    body = text[: comment.start()].rstrip(".?!。")
    start = max((end.end() for end in BEFORE_A_SENTENCE.finditer(body)), default=0)
    rest = re.match(r" *(\n(?!- |\n|$))?", text[comment.end() :])
    end = comment.end() + len(rest[0] if rest else "")
    if text[:start].endswith("\n- ") and text[end : end + 1] in ("\n", ""):
        return start - 3, end
    return start, end


def _section(text: str, start: int, level: int) -> tuple[int, int]:
    """With the heading above it, if nothing else stands under that."""
    following = re.compile(rf"(?m)^(#{{1,{level}}}) ").search(text, start + level)
    end, next_level = (following.start(), len(following[1])) if following else (len(text), 0)
    above = re.search(r"(?m)^(#+) .*\n+\Z", text[:start])
    if above and next_level <= len(above[1]) < level:
        return above.start(), end
    return start, end
