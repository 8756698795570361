"""Numbers and letters as people type them, in a lesson, on the site and in homework.

The site's typed.js is sent these patterns, so they keep to what JavaScript reads in the same way.
"""

import math
import re
import unicodedata
from typing import Any, NamedTuple

from beyond_accuracy.practice.arithmetic import calculated
from beyond_accuracy.practice.digits import Target, Typed, digits_of, is_number

LONGEST = 200
HAN = "\u4e00-\u9fff"
# Before NFKC, which would turn 2⁵ into 25 and 1¾ into 13/4.
RAISED = [(r"([⁻⁰¹²³⁴-⁹]+)", r"**(\1)"), (r"([¼-¾⅐-⅞])", r" \1")]
REWRITES = [
    (r"(\d)。(\d)", r"\1.\2"),
    (r"(^|[^\d.])0·(\d)", r"\g<1>0.\2"),
    (r"[.。]+$|[€$£¥_]|\b(?:eur|usd|gbp)\b", ""),
    (r"百分之\s*([\d.]+)", r"\1%"),
    (r"\s*per ?cent\b", "%"),
    (r"−|^–|\s–", "-"),
    (r"[÷⁄∕]|\bout of\b", "/"),
    (r"[×·∙⋅]", "*"),
    (r"([\d)%])\s*x\s*(?=[\d(.√])", r"\1*"),
    (r"\^", "**"),
    (r"sqrt", "√"),
    (r"[\[{]", "("),
    (r"[\]}]", ")"),
    (r"[≈≃~:是为→⇒]|[-=]>|\bis\b|等于", "="),
    (r"([^-+*/(\s])\s*\n\s*(?![-+*/)\s])(?=[^=]*\d)", r"\1="),  # a result on a line of its own
    (r"(^|=)\s*(?:about|around|roughly|approx(?:imately|\.)?|大?约|大概|±|\+/?-)", r"\1"),
    # The same answer twice over: 0.92 / 92%, 92% or 0.92, and 18/24 (0.75).
    (r"^\s*(\d*[.,]\d+)\s*(?:[/;(或]|, |or)\s*([\d.,]+\s*%)\)?$", r"\1=\2"),
    (r"^\s*([\d.,]+\s*%)\s*(?:[/;(或]|, |or)\s*(\d*[.,]\d+)\)?$", r"\1=\2"),
    (r"([\d%)])\s+\(([\d.,]+\s*%?)\)$", r"\1=\2"),
]
# As in 0.75 (18/24). A word before a figure, as in 0.75 (maybe 0.6), may be a second guess.
GUESS = rf"[a-z{HAN}][^=]*[^a-z\d=]\d"
RESULT_FIRST = [(rf"(^|=)\s*([\d.,]+%?)\s+\((?!.*{GUESS})(.+)\)$", r"\1\3=\2")]
LETTER = r"^(?:答案?|我?选择?)?[是为:]?\s*([A-H])\s*(?:选项)?$"
# Words and signs that change what the number beside them means.
REFUSED = (
    r"[!<>≠±不或百千万亿成]|\+/?-|(?:^|[^a-z])(?:not|or|least|most|squared|cubed|times|mille|[mb]n"
    r"|(?:hundred|thousand|[mb]illion|dozen|half|halve|third|quarter|fifth|ten)(?:th)?s?)\b"
)
UNIT = rf"([\d%).])\s*(?:[a-z]{{2}}|[{HAN}])[a-z{HAN}'’ -]*$"
LABEL = rf"[a-zα-ω{HAN}]|^\s*$"
UNDEFINED = r"^\s*(?:undefined|nan|[未无没]有?定义)\s*$"
MAY_BE_ROUNDED = r"\.\d|\d,\d|%"
THOUSANDS_OR_DECIMALS = r"^\s*([1-9]\d{0,2})[.,](\d{3})\s*$"


class Disagreement(NamedTuple):
    working: float
    result: float


def as_letter(given: Any) -> str:
    text = unicodedata.normalize("NFKC", str(given)).strip(" \t\n.,()。、\"'“”‘’").upper()
    return re.sub(LETTER, r"\1", text)


def as_typed(given: Any, expected: float = 0) -> Typed | Disagreement | None:
    """A number, also from text such as "50%", "18/24 = 0.75", "435 parcels" or "undefined".

    `expected` only settles whether 1.250 has thousands or decimals, and whether 0.5 (1 - 0.5)
    is a product or a result with its working.
    """
    if is_number(given):
        return digits_of(given)
    if not isinstance(given, str) or len(given) > LONGEST:
        return None
    text = unicodedata.normalize("NFKC", _rewritten(given, RAISED)).lower().strip()
    if re.search(REFUSED, text := _rewritten(text, REWRITES), re.ASCII):
        return None
    as_written = _equation(text, expected)
    is_expected = isinstance(as_written, Typed) and abs(as_written.value - expected) < 1e-9
    if is_expected or (turned := _rewritten(text, RESULT_FIRST)) == text:
        return as_written
    restated = _equation(turned, expected)
    return restated if isinstance(restated, Typed) else as_written


def as_number(given: Any) -> float | None:
    typed = as_typed(given)
    return typed.value if isinstance(typed, Typed) else None


def _equation(text: str, expected: float) -> Typed | Disagreement | None:
    sides = [(side, _side(side, expected)) for side in text.split("=")]
    if sides[-1][1] is None or any(
        not typed and not re.search(LABEL, side) for side, typed in sides
    ):
        return None
    *workings, (last, result) = [(side, typed) for side, typed in sides if typed]
    for at, (side, working) in enumerate(workings):
        if "%" in last and _agree(share := Typed(working.value / 100), result):
            workings[at] = side, share  # as in 18 / 24 * 100 = 75%
        elif not _agree(working, result) and not _agree(result, working):
            return Disagreement(working.value, result.value)
    # A calculation with whole numbers has not been rounded, so it says more than its result.
    side, working = workings[0] if workings else (last, result)
    return working if working.places is None and not re.search(MAY_BE_ROUNDED, side) else result


def _agree(exact: Typed, rounded: Typed) -> bool:
    decimals = 2 if abs(rounded.value) <= 1 else 0
    return Target(exact.value, decimals, 1e-9, may_be_cut=True).fits(rounded)


def _rewritten(text: str, rewrites: list[tuple[str, str]]) -> str:
    for pattern, replacement in rewrites:
        text = re.sub(pattern, replacement, text, flags=re.ASCII)
    return text


def _side(text: str, expected: float) -> Typed | None:
    if re.search(UNDEFINED, text):
        return Typed(math.nan)
    text = re.sub(UNIT, r"\1", text, flags=re.ASCII)
    if parts := re.search(THOUSANDS_OR_DECIMALS, text, re.ASCII):
        is_small = abs(expected) <= 1 or (expected % 1 and abs(expected) < 1000)
        has_decimals = is_small or abs(expected - int(parts[1])) <= 2
        text = ("." if has_decimals else "").join(parts.groups())
    return calculated(text)
